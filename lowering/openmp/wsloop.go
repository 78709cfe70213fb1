package openmp

import (
	"cmp"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/share"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerWsloop builds the loop as if one thread ran it all, and then divides it.
func (x *loopConstructs) lowerWsloop(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to set up the worksharing loop").End()
	w := &share.Loop{Op: op, Schedule: share.ScheduleOf(op), Barrier: !op.Has("nowait")}
	ivType := x.Type(query.NestOf(op).Group("loop_steps")[0].Type)
	if chunk := op.Operand("schedule_chunk"); chunk != nil {
		w.Chunk = emit.Resize(b, x.Value(chunk), ivType)
	}
	if parent := op.Parent(); parent.Name == "omp.distribute" {
		w.Among = share.AmongTeamsAndThreads
		if chunk := parent.Operand("dist_schedule_chunk_size"); chunk != nil {
			w.TeamChunk = emit.Resize(b, x.Value(chunk), ivType)
		}
		if parent.Has("dist_schedule_static") {
			w.Teams = share.TeamSchedule(w.TeamChunk != nil)
		}
	}

	vars, reds := x.privates.Of(op), x.reducer.Of(op, "reduction")
	w.Allocas = x.AllocaPoint(b)
	x.privates.Allocate(b, vars, w.Allocas.Block)
	x.reducer.Allocate(b, reds, w.Allocas.Block)
	x.privates.Start(b, rt, op, vars)
	x.reducer.Init(b, reds, w.Allocas.Block)
	x.reducer.StartTaskModifier(b, rt, op, reds, w.Allocas)

	closeExit := x.exits.PushLate(b)
	w.Loc = b.Loc
	linear := x.allocateLinear(b, op, w.Allocas)
	after := x.EmitBody(b, op.Regions[0], "omp.wsloop.region",
		"The %s will share this loop, under a %s schedule. It is first built as if one thread ran it all.%s%s%s",
		share.Sharers[w.Among], cmp.Or(op.Attr("schedule_kind").Str(), "static"), vars, reds, linear)
	w.Loop = x.loops.TakeNest(op)
	var handBack func(last model.Value)
	if len(linear) > 0 {
		x.captureLinear(b, op, linear, w.Loop)
		// all read the start before any writes the end
		x.exits.Barrier(x.FollowDroppingLoc(rt, b), rtcall.ExplicitBarrier, true)
		x.advanceLinear(b, linear, w.Loop)
		handBack = x.openLinearExit(b, rt, linear, w.Loop)
	}
	doacross := x.openDoacross(b, w)
	body := linear.blocksOf(w.Loop)
	emit.MoveTo(b, after.Start())

	next := x.sharer.Divide(rt, w)
	if handBack != nil {
		handBack(w.Slots.Last)
		x.redirectLinear(linear, body)
		emit.MoveTo(b, after.Start())
	}
	outlined := x.Device && !w.InPlace
	if outlined {
		next.Block = w.Loop.Latch // the body becomes a function, and can only return
	}
	x.sharer.Drain(w, closeExit(next.Block))
	if doacross {
		x.closeDoacross(b, w)
	}
	x.Milestone(b, "divide", "%s%s", explain.Lazy(func() string { return x.sharer.Describe(w) }),
		explain.SentenceIf(w.Barrier && !outlined, "A barrier follows the loop."))
	x.reducer.FinishTaskModifier(b, rt, op, reds)
	x.reducer.Finish(b, rt, reduce.Combining{List: reds, Allocas: w.Allocas, Nowait: op.Has("nowait")})
	x.privates.Free(b, append(vars, linear.copies()...))
	x.Leave(b, "The worksharing loop is complete. Code goes on in %%%s.", b.Block.Name())
}
