package engine

import (
	"slices"

	"github.com/ompscope/ompscope/engine/internal/frontend"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/verify"
)

// flangFaults returns the faults that are already in the input, each with its
// function and with the first of the steps that translate its op.
func (r *Run) flangFaults(steps []*model.Step) []verify.Finding {
	faults := frontend.Check(r.Source)
	if len(faults) == 0 {
		return nil
	}
	first := map[*mlir.Op]*model.Step{}
	for _, step := range slices.Backward(steps) {
		first[step.Op] = step
	}
	for i := range faults {
		f := &faults[i]
		f.Step = first[f.Op]
		if fn := f.Op.Enclosing("llvm.func"); fn != nil {
			f.Func = r.Module.Func(fn.Attr("sym_name").Str())
		}
	}
	return faults
}
