package share

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// deviceLoops holds, for each way to share a loop, the runtime function that
// runs it and who gets its iterations.
var deviceLoops = [...]struct{ fn, among string }{
	amongThreads:         {"__kmpc_for_static_loop", "the team's threads"},
	AmongTeams:           {"__kmpc_distribute_static_loop", "the teams"},
	AmongTeamsAndThreads: {"__kmpc_distribute_for_static_loop", "the threads of all the teams"},
}

// shareOnDevice hands a loop to the device runtime, and returns the point after
// it. The host asks for bounds and loops itself; a device gives the runtime the
// body, as a function of the iteration's number, and the runtime loops.
func (x *Sharer) shareOnDevice(rt *model.Builder, w *Loop) model.Point {
	defer x.Because("to make the loop's body a region that the device runtime can call").End()
	l := w.Loop
	if width := model.IntBits(l.IVType()); width != 32 && width != 64 {
		x.Fail(w.Op, "the device runtime counts iterations in 32 or 64 bits, and this loop has %d", width)
	}
	ident := x.runtime.Ident(rt.At(l.Exit.End()).Under(w.Loc))
	p := &queue.Pending{Region: model.Region{Entry: l.Body(), AllocaBlock: w.Allocas.Block}}
	p.Exit = l.Latch.Func().NewBlock("omp.prelatch", l.Latch)
	emit.RedirectAll(l.Latch, p.Exit)
	rt.At(p.Exit.End()).Under(l.Latch.First().Loc()).Br(l.Latch)

	// A stand-in for the variable, made outside the body, becomes its first parameter.
	emit.MoveTo(rt, l.Preheader().Start())
	x.Module.Place(rt.Block, "a stand-in need only be outside the region, and is erased once that is outlined")
	slot := rt.Alloca(l.IVType(), "")
	number := rt.Load(l.IVType(), slot, "")
	p.Scaffold, p.Direct = []*model.Instr{slot, number}, []model.Value{number}
	if len(w.Op.Group("linear_vars")) > 0 {
		x.flagLastIteration(rt, w)
	}
	l.MapIV(func(model.Value) model.Value { return number })

	once := w.Among == AmongTeamsAndThreads && x.SPMD && x.runsOnePerThread(w.Op)
	p.Finish = func(rt *model.Builder, body *model.Func, standIn *model.Instr) string {
		return x.callLoopRuntime(rt, w, ident, body, standIn, once)
	}
	x.queue.Add(p)

	if w.Barrier && !meetsAnyway(w.Op) && !x.Defect(defect.DeviceLoopWithoutBarrier) {
		x.exits.Barrier(emit.Put(rt, l.Exit.BeforeTerminator(), w.Loc), rtcall.ImplicitBarrier, false)
	}
	return l.After().Start()
}

// flagLastIteration has the body note whether it ran the last iteration, which
// only the host's runtime would say.
func (x *Sharer) flagLastIteration(rt *model.Builder, w *Loop) {
	defer x.Because("to note which thread ran the last iteration").End()
	l := w.Loop
	x.Defect(defect.DeviceLinearCrash)
	w.Slots.Last = emit.CursorAt(rt, w.Allocas).Alloca(types.I32, "p.lastiter")
	before := emit.CursorAt(rt, l.Preheader().BeforeTerminator())
	before.Store(before.I32(0), w.Slots.Last)
	last := before.Sub(l.TripCount(), before.Int(l.IVType(), 1), "")
	inside := emit.CursorAt(rt, l.Body().BeforeTerminator())
	inside.Store(emit.ResizeUnsigned(inside, inside.ICmp(enum.IPredEQ, l.IV(), last, ""), types.I32), w.Slots.Last)
}

// hasSchedule reports whether a loop, or the distribute around it, asks for a schedule.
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
	return loop.Parent().Name == "omp.parallel" && ops[len(ops)-2] == loop &&
		loop.Block.Terminator().Name == "omp.terminator"
}

// callLoopRuntime replaces what is left of a loop, once its body is a function,
// with one call. With once, each thread runs a single iteration.
func (x *Sharer) callLoopRuntime(
	rt *model.Builder, w *Loop, ident model.Value, body *model.Func, standIn *model.Instr, once bool,
) string {
	defer x.Because("to have the device runtime run the loop").End()
	l := w.Loop
	preheader, trips := l.Preheader(), l.TripCount()
	enter := preheader.Terminator()
	for packing := standIn.Block(); packing.First() != standIn; {
		packing.First().MoveTo(model.Before(enter))
	}
	captures := model.Value(rt.Zero(model.Ptr))
	if standIn.NumArgs() > 1 {
		captures = standIn.Operand(1)
	}
	dead := x.queue.BlocksOf(l.Header, l.Exit)
	enter.SetOperand(0, l.Exit)
	emit.EraseUnreached(dead)

	emit.MoveBefore(rt, enter)
	name := omprt.Func(fmt.Sprintf("%s_%du", deviceLoops[w.Among].fn, model.IntBits(trips.Type())/8))
	x.runtime.Declare(name)
	args := []model.Value{ident, body, captures, trips}
	if w.Among != AmongTeams {
		args = append(args, rt.Resize(model.OpZExt, x.runtime.Call(rt, "omp_get_num_threads"), trips.Type(),
			"num.threads.cast"))
	}
	anyChunk := rt.Int(trips.Type(), 0)
	args = append(args, anyChunk)
	if w.Among == AmongTeamsAndThreads {
		args = append(args, anyChunk)
	}
	flag := rt.Int(types.I8, 0)
	if once {
		flag = rt.Int(types.I8, 1)
	}
	x.runtime.Call(rt, name, append(args, flag)...)
	return fmt.Sprintf("The loop itself is gone: %s calls the body for each iteration, dividing them among %s.%s%s",
		name, deviceLoops[w.Among].among,
		explain.SentenceIf(hasSchedule(w.Op), "It keeps to its own schedule, and is not told of the clause."),
		explain.SentenceIf(once, "This is a no-loop kernel, so each thread runs one at most."))
}

// runsOnePerThread reports whether a loop is that of a no-loop kernel.
func (x *Sharer) runsOnePerThread(wsloop *mlir.Op) bool {
	target := wsloop.Enclosing("omp.target")
	if target == nil {
		return false
	}
	s := shape.Of(x.Pass, target)
	return s.Mode == shape.NoLoop && shape.SelfOrEnclosing(s.Loop, wsloop.Name, target) == wsloop
}
