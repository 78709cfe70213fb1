package device

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// locateKernels gives each instruction that has no location, in a kernel or a
// region outlined from one, that of the function's directive: it is code which
// the directive asks for. Allocas stay without. It returns how many it changed.
func (d *Side) locateKernels() (located int) {
	if d.Replays(defect.KernelCallsWithoutDbg) {
		return 0
	}
	for fn := range d.Module.Funcs() {
		op := fn.Origin()
		if op == nil || fn.Subprogram() == nil || op.Name != "omp.target" && op.Enclosing("omp.target") == nil {
			continue
		}
		var line, column uint32
		if at := op.Loc.Find(mlir.LocFile); at != nil {
			line, column = at.Line, at.Col
		}
		for in := range fn.Instrs() {
			if in.Loc() != nil || in.Op() == model.OpAlloca {
				continue
			}
			if in.Op() != model.OpCall || !d.Replays(defect.RuntimeCallsWithoutDbg) {
				in.SetLoc(d.Module.Location(line, column, fn.Subprogram(), nil))
				located++
			}
		}
	}
	return located
}
