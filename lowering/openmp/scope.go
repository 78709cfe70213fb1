package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerScope lowers a region that every thread of the team runs, with copies of its own.
func (x *loopConstructs) lowerScope(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to give the scope its variables").End()
	vars, reds := x.privates.Of(op), x.reducer.Of(op, "reduction")
	allocas, loc, nowait := x.AllocaPoint(b), b.Loc, op.Has("nowait")
	x.privates.Allocate(b, vars, allocas.Block)
	x.reducer.Allocate(b, reds, allocas.Block)
	x.privates.Start(b, rt, op, vars)
	x.reducer.Init(b, reds, allocas.Block)
	x.reducer.StartTaskModifier(b, rt, op, reds, allocas)
	after := x.EmitBody(b, op.Regions[0], "omp.scope.region",
		"Every thread of the team runs this region, where it stands.%s%s", vars, reds)

	emit.Put(b, after.Start(), loc)
	x.reducer.FinishTaskModifier(b, rt, op, reds)
	x.reducer.Finish(b, rt, reduce.Combining{List: reds, Allocas: allocas, Nowait: nowait})
	if len(reds) == 0 && !nowait { // a reduction ends with a barrier of its own
		x.exits.Barrier(emit.Follow(rt, b), rtcall.ImplicitBarrier, true)
		b.Point = rt.Point
	}
	x.privates.Free(b, vars)
	x.Conclude(b, "The scope ends.%s", explain.SentenceIf(len(reds) > 0 || !nowait, "The threads meet at a barrier."))
}
