package openmp

import (
	"cmp"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerWsloop builds the loop as if one thread ran it all, and then divides it.
func (x *extension) lowerWsloop(b, rt *model.Builder, op *mlir.Op) {
	w := &workshare{op: op, schedule: scheduleOf(op), barrier: !op.Has("nowait")}
	ivType := x.Type(nestOf(op).Group("loop_steps")[0].Type)
	if chunk := op.Operand("schedule_chunk"); chunk != nil {
		w.chunk = resize(b, x.Value(chunk), ivType)
	}
	if parent := op.Parent(); parent.Name == "omp.distribute" {
		w.among = amongTeamsAndThreads
		if chunk := parent.Operand("dist_schedule_chunk_size"); chunk != nil {
			w.teamChunk = resize(b, x.Value(chunk), ivType)
		}
		if parent.Has("dist_schedule_static") {
			w.teams = teamSchedule(w.teamChunk != nil)
		}
	}

	vars, reds := x.privatesOf(op), x.reductionsOf(op, "reduction")
	w.allocas = x.AllocaPoint(b)
	x.allocatePrivates(b, vars, w.allocas.Block)
	x.allocateReductions(b, reds, w.allocas.Block)
	x.privatize(b, rt, op, vars)
	x.initReductions(b, reds, w.allocas.Block)
	x.startTaskModifier(b, rt, op, reds, w.allocas)

	closeExit := x.pushLateExit(b)
	w.loc = b.Loc
	linear := x.allocateLinear(b, op, w.allocas)
	after := x.emitBody(b, op.Regions[0], "omp.wsloop.region",
		"The %s will share this loop, under a %s schedule. It is first built as if one thread ran it all.%s%s%s",
		sharers[w.among], cmp.Or(op.Attr("schedule_kind").Str(), "static"), vars, reds, linear)
	w.loop = x.takeNest(op)
	var handBack func(last model.Value)
	if len(linear) > 0 {
		x.captureLinear(b, linear, w.loop)
		x.barrier(x.followDroppingLoc(rt, b), identExplicitBarrier, true) // all read the start before any writes the end
		x.advanceLinear(b, linear, w.loop)
		handBack = x.openLinearExit(b, rt, linear, w.loop)
	}
	body := linear.blocksOf(w.loop)
	moveTo(b, after.Start())

	next := x.share(rt, w)
	if handBack != nil {
		handBack(w.slots.last)
		x.redirectLinear(linear, body)
		moveTo(b, after.Start())
	}
	if x.device {
		next.Block = w.loop.latch // the body becomes a function, and can only return
	}
	closeExit(next.Block)
	x.part(b, "divide", "%s%s", lazy(func() string { return x.describeSharing(w) }), sentenceIf(w.barrier && !x.device, "A barrier follows the loop."))
	x.finishTaskModifier(b, rt, op, reds)
	x.finishReductions(b, rt, combining{list: reds, allocas: w.allocas, nowait: op.Has("nowait")})
	x.freePrivates(b, vars)
	x.leave(b, "The worksharing loop is complete. Code goes on in %%%s.", b.Block.Name())
}

var sharers = [...]string{amongThreads: "team's threads", amongTeams: "teams", amongTeamsAndThreads: "teams and their threads"}

func (x *extension) describeSharing(w *workshare) string {
	switch {
	case x.device:
		return "On a device the runtime owns the loop, so the body is queued to become a function that it calls for each iteration."
	case w.among != amongTeams && (w.schedule&ordered != 0 || !w.schedule.isStatic()):
		return "Each thread calls __kmpc_dispatch_next for a chunk, runs the loop over it, and asks again until none is left."
	case w.chunk != nil || w.teamChunk != nil:
		return "One runtime call says where this thread's first chunk is and how far apart its chunks lie; a new outer loop, omp_dispatch, steps through them."
	}
	return "One runtime call, in the preheader, narrows the bounds to one run of iterations for each of the " + sharers[w.among] + "."
}
