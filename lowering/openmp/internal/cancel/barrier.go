package cancel

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/model"
)

// Barrier emits a barrier at the runtime cursor. Directly inside a parallel
// region that can be cancelled it is also a cancellation point; with check, a
// cancelled thread leaves from it.
func (x *Exits) Barrier(rt *model.Builder, flags rtcall.Flags, check bool) {
	defer x.Because("to make the team's threads wait for each other").End()
	site := x.runtime.SiteOf(rt)
	ident := x.runtime.IdentFor(site, flags)
	thread := x.runtime.ThreadID(rt, x.runtime.IdentFor(site, 0))
	if n := len(x.open); n == 0 || x.open[n-1].op.Name != "omp.parallel" || !x.Cancellable(x.open[n-1].op) {
		x.runtime.Call(rt, "__kmpc_barrier", ident, thread)
	} else if cancelled := x.runtime.Call(rt, "__kmpc_cancel_barrier", ident, thread); check {
		x.LeaveIf(rt, cancelled)
	}
}

// LeaveIf leaves the innermost construct if the flag is not zero.
func (x *Exits) LeaveIf(rt *model.Builder, flag model.Value) {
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
	rt.At(cancelled.End()).Br(exit)
	emit.MoveTo(rt, onward.Start())
}
