package openmp

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// sharing says among whom a loop's iterations are divided.
type sharing uint8

const (
	amongThreads sharing = iota
	amongTeams
	amongTeamsAndThreads
)

// workshare is a loop that is about to be divided.
type workshare struct {
	op      *mlir.Op // omp.wsloop, omp.distribute or omp.sections
	loop    *loop
	loc     *model.MDNode
	allocas model.Point
	among   sharing
	barrier bool

	schedule schedule
	chunk    model.Value // may be nil
	// teams is the schedule of a dist_schedule clause on a loop that threads
	// share too, or 0.
	teams     schedule
	teamChunk model.Value // may be nil

	// slots are where the runtime says which iterations are this thread's.
	slots struct{ last, lower, upper, stride *model.Instr }
}

// share divides a loop, and returns the point after it.
func (x *extension) share(rt *model.Builder, w *workshare) model.Point {
	if x.device {
		return x.shareOnDevice(rt, w)
	}
	// One runtime call divides a loop among teams and threads only if both
	// schedules are the default.
	plain := w.schedule&(scheduleBase|ordered) == static && w.teams == 0
	if w.among == amongTeamsAndThreads && !plain && !x.Defect(defect.DistScheduleOverlap) {
		return x.shareInTwoLevels(rt, w)
	}
	inOrder := w.schedule&ordered != 0 && w.teams == 0 && w.among != amongTeams
	switch {
	case inOrder || !w.schedule.isStatic() && w.among != amongTeams:
		return x.shareDynamically(rt, w)
	case w.chunk != nil || w.teamChunk != nil:
		return x.shareInChunks(rt, w)
	}
	return x.shareEvenly(rt, w)
}

// shareInTwoLevels gives each team its iterations, and then divides those among
// the team's threads.
func (x *extension) shareInTwoLevels(rt *model.Builder, w *workshare) model.Point {
	league := *w
	league.among, league.teams, league.teamChunk = amongTeams, 0, nil
	league.schedule, league.chunk = teamSchedule(w.teamChunk != nil), w.teamChunk
	after := x.share(rt, &league)
	if league.chunk == nil {
		// The threads must be done with the runtime before the team is.
		splitBefore(w.loop.exit.First(), "omp_loop.team_exit")
	}
	w.among, w.teams, w.teamChunk, w.barrier = amongThreads, 0, nil, false
	x.share(rt, w)
	return after
}

// sized returns the variant of a runtime function for an unsigned loop variable.
func (x *extension) sized(name omprt.Func, t model.Type) omprt.Func {
	switch model.IntBits(t) {
	case 32:
		return name + "_4u"
	case 64:
		return name + "_8u"
	}
	x.Fail(x.Op(), "the runtime cannot divide a loop whose variable is %s; it needs i32 or i64", model.TypeString(t))
	return ""
}

func (w *workshare) allocateSlots(rt *model.Builder, t model.Type) {
	w.slots.last = rt.Alloca(types.I32, "p.lastiter")
	w.slots.lower, w.slots.upper, w.slots.stride = rt.Alloca(t, "p.lowerbound"), rt.Alloca(t, "p.upperbound"), rt.Alloca(t, "p.stride")
}

// endSharing emits the barrier that ends a loop, if it has one, at the runtime cursor.
func (x *extension) endSharing(rt *model.Builder, w *workshare) {
	if w.barrier {
		x.barrier(put(rt, rt.Point, w.loc), identImplicitBarrier, false)
	}
}

// shareEvenly gives each thread one run of iterations, worked out by one call.
func (x *extension) shareEvenly(rt *model.Builder, w *workshare) model.Point {
	l, t, s := w.loop, w.loop.ivType(), &w.slots
	put(rt, l.preheader().BeforeTerminator(), w.loc)
	ident := x.ident(rt)
	begin, kinds := x.sized("__kmpc_for_static_init", t), []schedule{static | unordered}
	switch w.among {
	case amongTeams:
		kinds[0] = teamSchedule(false)
	case amongTeamsAndThreads:
		begin = x.sized("__kmpc_dist_for_static_init", t)
		if w.teams != 0 {
			kinds = append(kinds, w.teams)
		}
	}
	x.declare(begin)
	x.declare("__kmpc_for_static_fini")
	moveTo(rt, pastAllocas(w.allocas.Block))
	w.allocateSlots(rt, t)

	moveToTail(rt, l.preheader())
	zero, one := rt.Int(t, 0), rt.Int(t, 1)
	rt.Store(zero, s.lower)
	rt.Store(rt.Sub(l.tripCount(), one, ""), s.upper)
	rt.Store(one, s.stride)
	thread := x.threadID(rt, ident)
	for _, kind := range kinds {
		args := []model.Value{ident, thread, rt.I32(int64(kind)), s.last, s.lower, s.upper}
		if w.among == amongTeamsAndThreads {
			args = append(args, x.scratch(rt, w.allocas, t, "p.distupperbound"))
		}
		x.call(rt, begin, append(args, s.stride, one, zero)...)
	}
	lower := rt.Load(t, s.lower, "")
	l.setTripCount(rt.Add(rt.Sub(rt.Load(t, s.upper, ""), lower, ""), one, ""))
	l.mapIV(func(iv model.Value) model.Value { return put(rt, l.body().AfterPhis(), w.loc).Add(iv, lower, "") })

	moveToTail(rt, l.exit)
	x.call(rt, "__kmpc_for_static_fini", ident, thread)
	x.endSharing(rt, w)
	return l.after().Start()
}

// shareInChunks deals chunks out in turn. The loop runs over one chunk, inside
// a new loop over this thread's chunks.
func (x *extension) shareInChunks(rt *model.Builder, w *workshare) model.Point {
	l, s, t := w.loop, &w.slots, model.Type(types.I32)
	if model.IntBits(l.ivType()) > 32 {
		t = l.ivType()
	}
	x.hintLoop(l, x.markParallel(l.blocks()))
	begin := x.sized("__kmpc_for_static_init", t)
	x.declare(begin)
	x.declare("__kmpc_for_static_fini")
	w.allocateSlots(put(rt, w.allocas, w.loc), t)

	put(rt, l.preheader().BeforeTerminator(), w.loc)
	zero, one := rt.Int(t, 0), rt.Int(t, 1)
	widen := func(v model.Value, name string) model.Value {
		if v == nil {
			return zero
		}
		return rt.Resize(model.OpZExt, v, t, name)
	}
	chunk, teamChunk := widen(w.chunk, "chunksize"), w.teamChunk
	if w.among == amongTeams {
		teamChunk = w.chunk
	}
	teamChunk = widen(teamChunk, "distschedulechunksize")
	total := widen(l.tripCount(), "tripcount")
	rt.Store(zero, s.lower)
	last := rt.Sub(total, one, "")
	if !x.Defect(defect.EmptyChunkedLoop) {
		last = rt.Select(rt.ICmp(enum.IPredEQ, total, zero, ""), zero, last, "")
	}
	rt.Store(last, s.upper)
	rt.Store(one, s.stride)
	ident, thread := x.caller(rt)
	x.call(rt, begin, ident, thread, rt.I32(int64(w.schedule)), s.last, s.lower, s.upper, s.stride, one, chunk)
	if w.teams != 0 {
		x.call(rt, begin, ident, thread, rt.I32(int64(w.teams)), s.last, s.lower, s.upper, s.stride, one, teamChunk)
	}
	first := rt.Load(t, s.lower, "omp_firstchunk.lb")
	size := rt.Sub(rt.Add(rt.Load(t, s.upper, "omp_firstchunk.ub"), one, ""), first, "omp_chunk.range")
	starts := bounds{start: first, stop: total, step: rt.Load(t, s.stride, "omp_dispatch.stride"), unsigned: true}

	perChunk := rt.SplitBlock("", true)
	chunks := x.insertLoop(rt, rt.Point, w.loc, starts.tripCount(rt, "dispatch"), "dispatch")
	start := x.userIV(rt, chunks, starts)
	redirect(chunks.after(), l.after(), w.loc)
	redirect(l.exit, chunks.latch, w.loc)
	redirect(chunks.body(), perChunk, w.loc)

	moveToTail(rt, perChunk)
	isLast := rt.ICmp(enum.IPredUGE, rt.Add(start, size, ""), total, "omp_chunk.is_last")
	count := rt.Select(isLast, rt.Sub(total, start, ""), size, "omp_chunk.tripcount")
	l.setTripCount(rt.Cast(model.OpTrunc, count, l.ivType(), "omp_chunk.tripcount.trunc"))
	start = rt.Cast(model.OpTrunc, start, l.ivType(), "omp_dispatch.iv.trunc")
	l.mapIV(func(iv model.Value) model.Value { return cursorAt(rt, l.body().Start()).Add(iv, start, "") })

	moveTo(rt, chunks.exit.Start())
	x.call(rt, "__kmpc_for_static_fini", ident, thread)
	x.endSharing(rt, w)
	return chunks.after().Start()
}

// shareDynamically has each thread ask the runtime for chunks until none is
// left. The runtime counts iterations from 1.
func (x *extension) shareDynamically(rt *model.Builder, w *workshare) model.Point {
	l, t, s := w.loop, w.loop.ivType(), &w.slots
	preheader, after := l.preheader(), l.after()
	put(rt, preheader.BeforeTerminator(), w.loc)
	ident := x.ident(rt)
	begin, next := x.sized("__kmpc_dispatch_init", t), x.sized("__kmpc_dispatch_next", t)
	x.declare(begin)
	x.declare(next)
	moveTo(rt, pastAllocas(w.allocas.Block))
	w.allocateSlots(rt, t)

	moveToTail(rt, preheader)
	one := rt.Int(t, 1)
	rt.Store(one, s.lower)
	rt.Store(l.tripCount(), s.upper)
	rt.Store(one, s.stride)
	// The runtime sets the flag anew with each chunk, and only then. So it needs a
	// start, and the last chunk must be its thread's last.
	if len(w.op.Group("linear_vars")) > 0 && !x.Defect(defect.LinearFlagUnset) {
		rt.Store(rt.I32(0), s.last)
		if w.schedule&nonmonotonic != 0 {
			w.schedule ^= nonmonotonic | monotonic
		}
	}
	chunk := w.chunk
	if chunk == nil {
		chunk = one
	}
	thread := x.threadID(rt, ident)
	x.call(rt, begin, ident, thread, rt.I32(int64(w.schedule)), one, l.tripCount(), one, chunk)

	ask := preheader.Func().NewBlock(preheader.Name()+".outer.cond", nil)
	rt.Point = ask.End()
	more := rt.ICmp(enum.IPredNE, x.call(rt, next, ident, thread, s.last, s.lower, s.upper, s.stride), rt.I32(0), "")
	lower := rt.Sub(rt.Load(t, s.lower, ""), one, "lb")
	rt.CondBr(more, l.header, l.exit)
	l.iv().ReplaceIncoming(preheader, ask)
	l.iv().SetOperand(0, lower)
	preheader.Terminator().SetOperand(0, ask)

	test := l.cond.First()
	moveBefore(rt, test)
	test.SetOperand(1, rt.Load(t, s.upper, "ub"))
	l.cond.Terminator().ReplaceOperand(l.exit, ask)
	if w.schedule&ordered != 0 {
		moveToTail(rt, l.latch)
		x.call(rt, x.sized("__kmpc_dispatch_fini", t), ident, thread)
	}
	if w.barrier {
		rt.Point = l.exit.BeforeTerminator()
		x.endSharing(rt, w)
	}
	return after.Start()
}
