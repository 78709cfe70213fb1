package share

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/model"
)

// Evenly gives each thread one run of iterations, worked out by one call.
func (x *Sharer) Evenly(rt *model.Builder, w *Loop) model.Point {
	defer x.Because("to narrow the loop to this thread's share").End()
	l, t, s := w.Loop, w.Loop.IVType(), &w.Slots
	emit.Put(rt, l.Preheader().BeforeTerminator(), w.Loc)
	ident := x.runtime.Ident(rt)
	begin, kinds := x.sized("__kmpc_for_static_init", t), []Schedule{static | unordered}
	switch w.Among {
	case AmongTeams:
		kinds[0] = TeamSchedule(false)
	case AmongTeamsAndThreads:
		begin = x.sized("__kmpc_dist_for_static_init", t)
		if w.Teams != 0 {
			kinds = append(kinds, w.Teams)
		}
	}
	x.runtime.Declare(begin)
	x.runtime.Declare("__kmpc_for_static_fini")
	emit.MoveTo(rt, emit.PastAllocas(w.Allocas.Block))
	w.allocateSlots(rt, t)

	emit.MoveToTail(rt, l.Preheader())
	zero, one := rt.Int(t, 0), rt.Int(t, 1)
	rt.Store(zero, s.lower)
	rt.Store(rt.Sub(l.TripCount(), one, ""), s.upper)
	rt.Store(one, s.stride)
	thread := x.runtime.ThreadID(rt, ident)
	for _, kind := range kinds {
		args := []model.Value{ident, thread, rt.I32(int64(kind)), s.Last, s.lower, s.upper}
		if w.Among == AmongTeamsAndThreads {
			args = append(args, x.Scratch(rt, w.Allocas, t, "p.distupperbound"))
		}
		x.runtime.Call(rt, begin, append(args, s.stride, one, zero)...)
	}
	lower := rt.Load(t, s.lower, "")
	l.SetTripCount(rt.Add(rt.Sub(rt.Load(t, s.upper, ""), lower, ""), one, ""))
	l.MapIV(func(iv model.Value) model.Value { return emit.Put(rt, l.Body().AfterPhis(), w.Loc).Add(iv, lower, "") })

	emit.MoveToTail(rt, l.Exit)
	x.runtime.Call(rt, "__kmpc_for_static_fini", ident, thread)
	x.endSharing(rt, w)
	return l.After().Start()
}

// shareInChunks deals chunks out in turn. The loop runs over one chunk, inside
// a new loop over this thread's chunks.
func (x *Sharer) shareInChunks(rt *model.Builder, w *Loop) model.Point {
	defer x.Because("to step through this thread's chunks of the loop").End()
	l, s, t := w.Loop, &w.Slots, model.Type(types.I32)
	if model.IntBits(l.IVType()) > 32 {
		t = l.IVType()
	}
	if x.DefectIf(defect.ChunkedLoopVectorized, flow.LanesCollide(query.NestOf(w.Op), flow.OfThread) == flow.Yes) {
		x.loops.AddHints(l, x.loops.MarkParallel(l.Blocks()))
	}
	begin := x.sized("__kmpc_for_static_init", t)
	x.runtime.Declare(begin)
	x.runtime.Declare("__kmpc_for_static_fini")
	w.allocateSlots(emit.Put(rt, w.Allocas, w.Loc), t)

	emit.Put(rt, l.Preheader().BeforeTerminator(), w.Loc)
	zero, one := rt.Int(t, 0), rt.Int(t, 1)
	widen := func(v model.Value, name string) model.Value {
		if v == nil {
			return zero
		}
		return rt.Resize(model.OpZExt, v, t, name)
	}
	chunk, teamChunk := widen(w.Chunk, "chunksize"), w.TeamChunk
	if w.Among == AmongTeams {
		teamChunk = w.Chunk
	}
	teamChunk = widen(teamChunk, "distschedulechunksize")
	total := widen(l.TripCount(), "tripcount")
	rt.Store(zero, s.lower)
	last := rt.Sub(total, one, "")
	if !x.Defect(defect.EmptyChunkedLoop) {
		last = rt.Select(rt.ICmp(enum.IPredEQ, total, zero, ""), zero, last, "")
	}
	rt.Store(last, s.upper)
	rt.Store(one, s.stride)
	ident, thread := x.runtime.Caller(rt)
	x.runtime.Call(rt, begin, ident, thread, rt.I32(int64(w.Schedule)), s.Last, s.lower, s.upper, s.stride, one, chunk)
	if w.Teams != 0 {
		x.runtime.Call(rt, begin, ident, thread, rt.I32(int64(w.Teams)), s.Last, s.lower, s.upper, s.stride, one,
			teamChunk)
	}
	first := rt.Load(t, s.lower, "omp_firstchunk.lb")
	size := rt.Sub(rt.Add(rt.Load(t, s.upper, "omp_firstchunk.ub"), one, ""), first, "omp_chunk.range")
	starts := canon.Bounds{Start: first, Stop: total, Step: rt.Load(t, s.stride, "omp_dispatch.stride"), Unsigned: true}

	perChunk := rt.SplitBlock("", true)
	chunks := x.loops.Insert(rt, rt.Point, w.Loc, starts.TripCount(rt, "dispatch"), "dispatch")
	start := x.loops.UserIV(rt, chunks, starts)
	emit.Redirect(chunks.After(), l.After(), w.Loc)
	emit.Redirect(l.Exit, chunks.Latch, w.Loc)
	emit.Redirect(chunks.Body(), perChunk, w.Loc)

	emit.MoveToTail(rt, perChunk)
	isLast := rt.ICmp(enum.IPredUGE, rt.Add(start, size, ""), total, "omp_chunk.is_last")
	count := rt.Select(isLast, rt.Sub(total, start, ""), size, "omp_chunk.tripcount")
	l.SetTripCount(rt.Cast(model.OpTrunc, count, l.IVType(), "omp_chunk.tripcount.trunc"))
	start = rt.Cast(model.OpTrunc, start, l.IVType(), "omp_dispatch.iv.trunc")
	l.MapIV(func(iv model.Value) model.Value { return emit.CursorAt(rt, l.Body().Start()).Add(iv, start, "") })

	emit.MoveTo(rt, chunks.Exit.Start())
	x.runtime.Call(rt, "__kmpc_for_static_fini", ident, thread)
	x.endSharing(rt, w)
	return chunks.After().Start()
}
