package share

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// shareDynamically has each thread ask the runtime for chunks until none is
// left. The runtime counts iterations from 1.
func (x *Sharer) shareDynamically(rt *model.Builder, w *Loop) model.Point {
	defer x.Because("to have each thread ask the runtime for chunks until none is left").End()
	l, t, s := w.Loop, w.Loop.IVType(), &w.Slots
	preheader, after := l.Preheader(), l.After()
	emit.Put(rt, preheader.BeforeTerminator(), w.Loc)
	ident := x.runtime.Ident(rt)
	begin, next := x.sized("__kmpc_dispatch_init", t), x.sized("__kmpc_dispatch_next", t)
	x.runtime.Declare(begin)
	x.runtime.Declare(next)
	emit.MoveTo(rt, emit.PastAllocas(w.Allocas.Block))
	w.allocateSlots(rt, t)

	emit.MoveToTail(rt, preheader)
	one := rt.Int(t, 1)
	rt.Store(one, s.lower)
	rt.Store(l.TripCount(), s.upper)
	rt.Store(one, s.stride)
	// The runtime sets the flag anew with each chunk, and only then. So it needs a
	// start, and the last chunk must be its thread's last.
	if len(w.Op.Group("linear_vars")) > 0 && !x.Defect(defect.LinearFlagUnset) {
		rt.Store(rt.I32(0), s.Last)
		if w.Schedule&nonmonotonic != 0 {
			w.Schedule ^= nonmonotonic | monotonic
		}
	}
	chunk := w.Chunk
	if chunk == nil {
		chunk = one
	}
	chunk = emit.Resize(rt, chunk, t)
	thread := x.runtime.ThreadID(rt, ident)
	x.runtime.Call(rt, begin, ident, thread, rt.I32(int64(w.Schedule)), one, l.TripCount(), one, chunk)

	ask := preheader.Func().NewBlock(preheader.Name()+".outer.cond", nil)
	rt.Point = ask.End()
	w.next = x.runtime.Call(rt, next, ident, thread, s.Last, s.lower, s.upper, s.stride)
	more := rt.ICmp(enum.IPredNE, w.next, rt.I32(0), "")
	lower := rt.Sub(rt.Load(t, s.lower, ""), one, "lb")
	rt.CondBr(more, l.Header, l.Exit)
	l.IV().ReplaceIncoming(preheader, ask)
	l.IV().SetOperand(0, lower)
	preheader.Terminator().SetOperand(0, ask)

	test := l.Cond.First()
	emit.MoveBefore(rt, test)
	test.SetOperand(1, rt.Load(t, s.upper, "ub"))
	l.Cond.Terminator().ReplaceOperand(l.Exit, ask)
	if w.Schedule&ordered != 0 {
		emit.MoveToTail(rt, l.Latch)
		x.runtime.Call(rt, x.sized("__kmpc_dispatch_fini", t), ident, thread)
	}
	if x.Device { // a GPU's runtime allocates its state of the loop
		x.runtime.Call(emit.Put(rt, l.Exit.Start(), w.Loc), "__kmpc_dispatch_deinit", ident, thread)
	}
	if w.Barrier {
		rt.Point = l.Exit.BeforeTerminator()
		x.endSharing(rt, w)
	}
	return after.Start()
}

// Drain has the threads that leave a cancelled loop by a branch, which may be
// nil, ask for its remaining chunks and drop them. The runtime has a few records
// for such loops, and frees one only when every thread has been told that it is done.
func (x *Sharer) Drain(w *Loop, leave *model.Instr) {
	if leave == nil || w.next == nil || x.Device {
		return
	}
	condition := ""
	if x.Flow.RunsOnce(w.Op) {
		condition = "another loop with a dynamic schedule follows"
	}
	if x.DefectWhen(defect.CancelledLoopNotEnded, condition) {
		return
	}
	defer x.Because("to let the runtime end a loop that was cancelled").End()
	drain := leave.Block().NewAfter("omp_loop.drain")
	at := &model.Builder{Module: x.Module, Point: drain.End(), Loc: w.Loc}
	more := at.ICmp(enum.IPredNE, at.Insert(w.next.Clone(), ""), at.I32(0), "")
	at.CondBr(more, drain, leave.Successors()[0])
	leave.SetOperand(0, drain)
}
