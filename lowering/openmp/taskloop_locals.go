package openmp

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// hoistTaskLocals gives each task, and not each iteration, the allocas of an
// omp.taskloop.context. The parser has put them at the top of the loop's body.
func (x *tasks) hoistTaskLocals(b *model.Builder, nest *mlir.Op) {
	for _, op := range nest.Regions[0].Entry().Ops {
		if op.Name != "llvm.alloca" || !op.Has("task_local") {
			continue
		}
		slot := x.Value(op.Results[0]).(*model.Instr)
		if _, fixed := model.IntValue(slot.Operand(0)); fixed {
			moving := x.Because("since a taskloop's temporary belongs to the task")
			slot.MoveTo(x.AllocaPoint(b).Block.BeforeTerminator())
			moving.End()
		}
	}
}
