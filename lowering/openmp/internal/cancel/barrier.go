package cancel

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/model"
)

// Barrier emits a barrier at the runtime cursor. It is a cancellation point of
// the parallel region that it is in. check says whether LLVM treats it as one.
func (x *Exits) Barrier(rt *model.Builder, flags rtcall.Flags, check bool) {
	team := x.team()
	if team != nil && team.op != x.Op() && x.cancelledBefore(team) && !x.missesCancel(team) {
		x.meet(rt, team, flags)
		return
	}
	x.barrier(rt, flags, check)
}

// LastBarrier emits the barrier that ends a parallel region, where cancelled threads meet the others.
func (x *Exits) LastBarrier(rt *model.Builder) { x.barrier(rt, rtcall.ImplicitBarrier, false) }

// barrier emits a barrier that no thread is expected to leave from. Directly inside
// a parallel region that holds any cancel it is the runtime's cancellable one;
// with check, its answer is tested.
func (x *Exits) barrier(rt *model.Builder, flags rtcall.Flags, check bool) {
	defer x.Because("to make the team's threads wait for each other").End()
	ident, thread := x.barrierCaller(rt, flags)
	if n := len(x.open); n == 0 || x.open[n-1].op.Name != "omp.parallel" || !x.Cancellable(x.open[n-1].op) {
		x.runtime.Call(rt, "__kmpc_barrier", ident, thread)
		return
	}
	cancelled := x.runtime.Call(rt, "__kmpc_cancel_barrier", ident, thread)
	if check {
		x.LeaveIf(rt, cancelled)
	}
}

// barrierCaller returns the two arguments of a barrier.
func (x *Exits) barrierCaller(rt *model.Builder, flags rtcall.Flags) (ident, thread model.Value) {
	site := x.runtime.SiteOf(rt)
	ident = x.runtime.IdentFor(site, flags)
	return ident, x.runtime.ThreadID(rt, x.runtime.IdentFor(site, 0))
}

// LeaveIf leaves the innermost construct if the flag is not zero. It returns the branch that leaves.
func (x *Exits) LeaveIf(rt *model.Builder, flag model.Value) *model.Instr {
	defer x.Because("to leave the construct if it was cancelled").End()
	if len(x.open) == 0 {
		x.Fail(x.Op(), "%s is not inside the construct that it cancels", x.Op().Name)
	}
	block, fn := rt.Block, rt.Function()
	var onward *model.Block
	if rt.Before == nil {
		onward = fn.NewBlock(block.Name()+".cont", nil)
	} else {
		onward = rt.SplitBlock(block.Name()+".split", false)
	}
	cancelled := fn.NewBlock(block.Name()+".cncl", nil)
	rt.CondBr(rt.ICmp(enum.IPredEQ, flag, rt.Zero(flag.Type()), ""), onward, cancelled)
	x.cancelLoc = rt.Loc
	exit := x.BlockOf(rt, x.open[len(x.open)-1], fn)
	leave := rt.At(cancelled.End()).Br(exit)
	emit.MoveTo(rt, onward.Start())
	return leave
}
