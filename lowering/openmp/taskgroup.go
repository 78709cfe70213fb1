package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerTaskgroup emits the region in place. It is not outlined, and the variables of its
// task_reduction stay the originals; only its tasks get copies:
//
//	__kmpc_taskgroup → the region → __kmpc_end_taskgroup
func (x *tasks) lowerTaskgroup(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to count the tasks made in the region, and wait for them").End()
	allocas := x.AllocaPoint(b)
	emit.Follow(rt, b)
	ident, thread := x.runtime.Caller(rt)
	x.runtime.Call(rt, "__kmpc_taskgroup", ident, thread)
	reds := x.reducer.Of(op, "task_reduction")
	for _, r := range reds {
		x.Bind(r.Arg, x.Value(r.Original))
	}
	x.reducer.RegisterForTasks(rt, thread, reds, allocas.Block)
	exit := rt.SplitBlock("taskgroup.exit", true)
	emit.MoveTo(b, rt.Point)
	x.EmitBody(b, op.Regions[0], "omp.taskgroup.region",
		"__kmpc_taskgroup starts to count the tasks made in this region, and their descendants.%s", reds)
	rt.Point = exit.End()
	x.runtime.Call(rt, "__kmpc_end_taskgroup", ident, thread)
	b.Point = rt.Point
	x.Conclude(b, "__kmpc_end_taskgroup waits for all of them.%s",
		explain.SentenceIf(len(reds) > 0, "It then combines the threads' copies."))
}
