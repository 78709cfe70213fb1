package openmp

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// deviceLoops holds, for each way to share a loop, the runtime function that
// runs it and who gets its iterations.
var deviceLoops = [...]struct{ fn, among string }{
	amongThreads:         {"__kmpc_for_static_loop", "the team's threads"},
	amongTeams:           {"__kmpc_distribute_static_loop", "the teams"},
	amongTeamsAndThreads: {"__kmpc_distribute_for_static_loop", "the threads of all the teams"},
}

// shareOnDevice hands a loop to the device runtime, and returns the point after
// it. The host asks for bounds and loops itself; a device gives the runtime the
// body, as a function of the iteration's number, and the runtime loops.
func (x *extension) shareOnDevice(rt *model.Builder, w *workshare) model.Point {
	l := w.loop
	if width := model.IntBits(l.ivType()); width != 32 && width != 64 {
		x.Fail(w.op, "the device runtime counts iterations in 32 or 64 bits, and this loop has %d", width)
	}
	ident := x.ident(rt.At(l.exit.End()).Under(w.loc))
	p := &pending{Region: model.Region{Entry: l.body(), AllocaBlock: w.allocas.Block}}
	p.Exit = l.latch.Func().NewBlock("omp.prelatch", l.latch)
	redirectAll(l.latch, p.Exit)
	rt.At(p.Exit.End()).Under(l.latch.First().Loc()).Br(l.latch)

	// A stand-in for the variable, made outside the body, becomes its first parameter.
	moveTo(rt, l.preheader().Start())
	slot := rt.Alloca(l.ivType(), "")
	number := rt.Load(l.ivType(), slot, "")
	p.scaffold, p.direct = []*model.Instr{slot, number}, []model.Value{number}
	if len(w.op.Group("linear_vars")) > 0 {
		x.flagLastIteration(rt, w)
	}
	l.mapIV(func(model.Value) model.Value { return number })

	once := w.among == amongTeamsAndThreads && x.runsOnePerThread(w.op)
	p.finish = func(rt *model.Builder, body *model.Func, standIn *model.Instr) string {
		return x.callLoopRuntime(rt, w, ident, body, standIn, once)
	}
	x.enqueue(p)

	if w.barrier && !meetsAnyway(w.op) && !x.Defect(defect.DeviceLoopWithoutBarrier) {
		x.barrier(put(rt, l.exit.BeforeTerminator(), w.loc), identImplicitBarrier, false)
	}
	return l.after().Start()
}

// flagLastIteration has the body note whether it ran the last iteration, which
// only the host's runtime would say.
func (x *extension) flagLastIteration(rt *model.Builder, w *workshare) {
	l := w.loop
	w.slots.last = cursorAt(rt, w.allocas).Alloca(types.I32, "p.lastiter")
	before := cursorAt(rt, l.preheader().BeforeTerminator())
	before.Store(before.I32(0), w.slots.last)
	last := before.Sub(l.tripCount(), before.Int(l.ivType(), 1), "")
	inside := cursorAt(rt, l.body().BeforeTerminator())
	inside.Store(resizeUnsigned(inside, inside.ICmp(enum.IPredEQ, l.iv(), last, ""), types.I32), w.slots.last)
}

func hasSchedule(op *mlir.Op) bool {
	return op.Has("schedule_kind") || op.Has("dist_schedule_static") || op.Parent().Has("dist_schedule_static")
}

// meetsAnyway reports whether the threads wait for each other after a loop with
// no barrier of its own: in its reduction, or as the parallel region ends.
func meetsAnyway(loop *mlir.Op) bool {
	if len(loop.Group("reduction_vars")) > 0 || loop.Parent().Name == "omp.distribute" {
		return true
	}
	ops := loop.Block.Ops
	return loop.Parent().Name == "omp.parallel" && ops[len(ops)-2] == loop && loop.Block.Terminator().Name == "omp.terminator"
}

// callLoopRuntime replaces what is left of a loop, once its body is a function,
// with one call. With once, each thread runs a single iteration.
func (x *extension) callLoopRuntime(rt *model.Builder, w *workshare, ident model.Value, body *model.Func, standIn *model.Instr, once bool) string {
	l := w.loop
	preheader, trips := l.preheader(), l.tripCount()
	enter := preheader.Terminator()
	for packing := standIn.Block(); packing.First() != standIn; {
		packing.First().MoveTo(model.Before(enter))
	}
	captures := model.Value(rt.Zero(model.Ptr))
	if standIn.NumArgs() > 1 {
		captures = standIn.Operand(1)
	}
	dead := x.blocksOf(l.header, l.exit)
	enter.SetOperand(0, l.exit)
	eraseUnreached(dead)

	moveBefore(rt, enter)
	name := omprt.Func(fmt.Sprintf("%s_%du", deviceLoops[w.among].fn, model.IntBits(trips.Type())/8))
	x.declare(name)
	args := []model.Value{ident, body, captures, trips}
	if w.among != amongTeams {
		args = append(args, rt.Resize(model.OpZExt, x.call(rt, "omp_get_num_threads"), trips.Type(), "num.threads.cast"))
	}
	anyChunk := rt.Int(trips.Type(), 0)
	if args = append(args, anyChunk); w.among == amongTeamsAndThreads {
		args = append(args, anyChunk)
	}
	flag := rt.Int(types.I8, 0)
	if once {
		flag = rt.Int(types.I8, 1)
	}
	x.call(rt, name, append(args, flag)...)
	return fmt.Sprintf("The loop itself is gone: %s calls the body for each iteration, dividing them among %s.%s%s",
		name, deviceLoops[w.among].among, sentenceIf(hasSchedule(w.op), "It picks its own schedule, whatever the clause says."),
		sentenceIf(once, "This is a no-loop kernel, so each thread runs one at most."))
}

// runsOnePerThread reports whether a loop is that of a no-loop kernel.
func (x *extension) runsOnePerThread(wsloop *mlir.Op) bool {
	target := wsloop.Enclosing("omp.target")
	if target == nil {
		return false
	}
	s := x.shapeOf(target)
	return s.mode == noLoopMode && selfOrEnclosing(s.loop, wsloop.Name, target) == wsloop
}
