package cancel

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A thread that cancels a parallel region waits at a barrier at its end. The
// others meet it there, or at whichever barrier they come to first: that one
// tells them, and they leave without waiting again. So each thread comes to the
// same number of barriers.

// manyCancels is the most cancel ops of one region that are followed one by one.
const manyCancels = 8

// team returns the exit of the parallel region that a barrier here belongs to,
// if a thread can cancel that region, and otherwise nil.
func (x *Exits) team() *Exit {
	for _, f := range slices.Backward(x.open) {
		if f.op.Name == "omp.wsloop" || f.op.Name == "omp.sections" {
			continue // its own barriers come while it is open
		}
		if f.op.Name == "omp.parallel" && x.Cancellable(f.op) && len(x.cancelsOf[f.op]) > 0 && !x.Device {
			return f
		}
		break
	}
	return nil
}

// cancelledBefore reports whether a thread may have cancelled a region ahead of the current op in it.
func (x *Exits) cancelledBefore(team *Exit) bool {
	cancels, here := x.cancelsOf[team.op], flow.Around(x.Op())
	return len(cancels) > manyCancels ||
		slices.ContainsFunc(cancels, func(op *mlir.Op) bool { return x.Flow.MayFollow(op, team.op, here) })
}

// missesCancel is the switch of a barrier that a cancelled team would not leave from.
func (x *Exits) missesCancel(team *Exit) bool {
	return x.DefectBy(defect.CancelMissedAtBarrier, x.Harm.SomeCancel(team.op, x.cancelsOf[team.op]))
}

// Meet emits a barrier only if the team may have been cancelled. It goes ahead of
// a runtime call that waits for every thread, and would not notice.
func (x *Exits) Meet(rt *model.Builder) {
	team := x.team()
	if team != nil && (team.op == x.Op() || x.cancelledBefore(team)) && !x.missesCancel(team) {
		x.meet(rt, team, rtcall.ImplicitBarrier)
	}
}

// meet emits a barrier that a cancelled team leaves from, once [Exits.LeaveBarriers] has run.
func (x *Exits) meet(rt *model.Builder, team *Exit, flags rtcall.Flags) {
	defer x.Because("to make the team's threads wait for each other, and learn if one has cancelled").End()
	ident, thread := x.barrierCaller(rt, flags)
	team.barriers = append(team.barriers, x.runtime.Call(rt, "__kmpc_cancel_barrier", ident, thread))
	// The runtime looks for a cancellation after it has let the threads go, when a
	// fast one may already have come to the next cancel.
	cancels := x.cancelsOf[team.op]
	if team.op != x.Op() && (len(cancels) > manyCancels || x.Flow.MayFollow(x.Op(), team.op, flow.Around(cancels...))) {
		x.runtime.Call(rt, "__kmpc_barrier", ident, thread)
	}
}

// LeaveBarriers has the threads of a cancelled team leave from the barriers that
// tell them. fill emits what they do then, in an empty block.
func (x *Exits) LeaveBarriers(f *Exit, fill func(*model.Block)) {
	if len(f.barriers) == 0 {
		return
	}
	defer x.Because("to leave the region if it was cancelled").End()
	out := f.barriers[0].Func().NewBlock(".fini.met", nil)
	fill(out)
	for _, call := range f.barriers {
		at := &model.Builder{Module: x.Module, Point: model.After(call), Loc: call.Loc()}
		onward := at.SplitBlock("omp.barrier.passed", false)
		emit.Put(at, call.Block().End(), call.Loc())
		at.CondBr(at.ICmp(enum.IPredEQ, call, at.I32(0), ""), onward, out)
	}
}
