package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerBarrier lowers the barrier directive, which is also a cancellation point of its
// team.
func (x *syncs) lowerBarrier(b, rt *model.Builder, _ *mlir.Op) {
	x.exits.Barrier(x.FollowDroppingLoc(rt, b), rtcall.ExplicitBarrier, true)
	emit.MoveTo(b, rt.Point)
	x.Mark(b, "No thread goes on until every thread of the team has arrived and the team's tasks are done.")
}

// lowerFlush lowers a flush as one call, whatever variables it lists.
func (x *syncs) lowerFlush(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to order this thread's memory accesses").End()
	x.flush(x.FollowDroppingLoc(rt, b))
	x.Mark(b, "__kmpc_flush is a full memory fence.%s",
		explain.SentenceIf(len(op.Operands) > 0, "It covers all memory, not only the listed variables."))
}

func (x *syncs) flush(rt *model.Builder) { x.runtime.Call(rt, "__kmpc_flush", x.runtime.Ident(rt)) }
