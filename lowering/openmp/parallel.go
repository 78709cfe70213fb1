package openmp

import (
	"cmp"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// fork is a parallel region on its way to being a call that forks a team.
type fork struct {
	queue.Pending
	ident, thread    model.Value
	cond, numThreads model.Value // nil without the clause
	// tid is the thread's number inside the region, loaded from tidSlot.
	tidSlot, tid *model.Instr
	// launch is the block that ends by entering the region.
	launch *model.Block
	// reloads is the last instruction of the region's fixed prologue.
	reloads *model.Instr
}

// procBindKinds holds the runtime's number for each proc_bind policy.
var procBindKinds = map[string]int64{"master": 2, "close": 3, "spread": 4, "primary": 2}

// procBindIntel is the runtime's number for leaving the binding to KMP_AFFINITY.
const procBindIntel = 5

// lowerParallel emits the region in place and queues it:
//
//	launch → omp.par.entry → omp.par.region … → omp.par.pre_finalize → .fini → omp.par.exit
func (x *forks) lowerParallel(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to set up the team, and the way out of its region").End()
	vars, reds := x.privates.Of(op), x.reducer.Of(op, "reduction")
	f := &fork{cond: x.Value(op.Operand("if_expr")), numThreads: x.Value(op.Operand("num_threads"))}
	f.AllocaBlock = x.AllocaPoint(b).Block

	emit.Follow(rt, b)
	f.ident, f.thread = x.runtime.Caller(rt)
	// A region that the runtime serializes loses sight of the league, which a
	// distribute inside it needs. A team of one thread does not.
	if f.cond != nil && op.Has("omp.composite") && !x.Device &&
		!x.DefectBy(defect.SerialDistributeWrong, x.Harm.MayBeFalse(op.Operand("if_expr"))) {
		threads := model.Value(rt.I32(0)) // the runtime's choice
		if f.numThreads != nil {
			threads = emit.ResizeUnsigned(rt, f.numThreads, types.I32)
		}
		f.cond, f.numThreads = nil, rt.Select(f.cond, threads, rt.I32(1), "")
	}
	if f.numThreads != nil && !x.Device {
		x.runtime.Call(rt, "__kmpc_push_num_threads", f.ident, f.thread,
			emit.ResizeUnsigned(rt, f.numThreads, types.I32))
	}
	if bind := op.Attr("proc_bind_kind"); bind != nil {
		policy := procBindKinds[bind.Str()]
		if bind.Str() == "primary" && x.DefectIf(defect.ProcBindPrimary, !x.Device) {
			policy = procBindIntel
		}
		x.runtime.Call(rt, "__kmpc_push_proc_bind", f.ident, f.thread, rt.I32(policy))
	}
	region, last := x.openFork(rt, f, b.Block)
	if endsStraight(vars, reds) && x.exits.Cancellable(op) {
		x.Defect(defect.CancelCleanupCrash)
	}
	leave := func(block *model.Block) *model.Builder {
		at := emit.CursorAt(b, model.Before(rt.At(block.End()).Br(f.Exit)))
		x.reducer.Free(at, reds)
		x.privates.Free(at, vars)
		return at
	}
	exit := x.exits.Push(func(block *model.Block) {
		at := leave(block)
		if x.exits.Cancellable(op) { // cancelled threads meet the others here
			emit.MoveBeforeTerminator(at)
			x.exits.LastBarrier(emit.Follow(rt, at))
		}
	})

	x.privates.Allocate(b, vars, f.Entry)
	x.reducer.Allocate(b, reds, f.Entry)
	allocas := f.Entry.BeforeTerminator()
	emit.MoveTo(b, region.Start())
	x.privates.Start(b, rt, op, vars)
	x.reducer.Init(b, reds, f.Entry)
	x.reducer.StartTaskModifier(b, rt, op, reds, allocas)

	x.PushAllocas(allocas)
	after := x.EmitBody(b, op.Regions[0], "omp.par.region",
		"A team of threads will run this region. It is built in place, in @%s, and outlined later. Its allocas go to "+
			"%%%s, so each thread has its own.%s%s",
		b.Function().Name(), f.Entry.Name(), vars, reds)
	if len(reds) > 0 {
		emit.MoveToTail(b, after)
		x.reducer.FinishTaskModifier(b, rt, op, reds)
		x.reducer.Combine(b, rt, reduce.Combining{List: reds, Allocas: allocas})
	}
	x.exits.LeaveBarriers(exit, func(block *model.Block) { leave(block) })
	x.PopAllocas()

	x.passByPointer(rt, f)
	x.exits.Pop()
	fini := x.exits.BlockOf(rt, exit, f.Entry.Func())
	last.Terminator().SetOperand(0, fini)
	if op.Enclosing("omp.parallel") != nil {
		x.finished[f.Entry] = new(x.outerUsesOf(f))
	}
	f.HoistAllocas = true
	f.Finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		if x.Device {
			return x.forkOnDevice(rt, f, fn, standIn)
		}
		return x.forkOnHost(rt, f, fn, standIn)
	}
	x.queue.Add(&f.Pending)
	b.Point = f.Exit.End()
	x.Leave(b, "The region is complete and waits to be outlined. Code goes on in %%%s.", f.Exit.Name())
}

// endsStraight reports whether the last code that frees a region's copies is one block.
func endsStraight(vars private.List, reds reduce.List) bool {
	var last *mlir.Region
	for _, r := range reds {
		last = cmp.Or(r.Decl.Region("cleanupRegion"), last)
	}
	for _, p := range vars {
		last = cmp.Or(p.Decl.Region("dealloc_region"), last)
	}
	return last != nil && len(last.Blocks) == 1
}

// openFork makes the region's blocks after launch, and returns the first and
// the last of those that its body goes between.
func (x *forks) openFork(rt *model.Builder, f *fork, launch *model.Block) (first, last *model.Block) {
	defer x.Because("to give the parallel region blocks of its own, and its thread numbers").End()
	// The runtime passes two thread numbers by address. Stand-ins for them, made
	// outside and used inside, become the first two parameters.
	emit.MoveTo(rt, f.AllocaBlock.Start())
	slots := [...]*model.Instr{rt.Alloca(types.I32, "tid.addr"), rt.Alloca(types.I32, "zero.addr")}
	f.Scaffold = append(f.Scaffold, slots[:]...)
	for i, name := range [...]string{"tid.addr.ascast", "zero.addr.ascast"} {
		if x.Device && slots[i].Type() != model.Ptr {
			slots[i] = rt.Under(nil).At(model.After(slots[i])).Emit(model.OpAddrSpaceCast, model.Ptr, model.Props{},
				name, slots[i])
			f.Scaffold = append(f.Scaffold, slots[i])
		}
		f.Direct = append(f.Direct, slots[i])
	}

	end := emit.Placeholder(launch)
	f.launch, f.Entry = launch, emit.SplitBefore(end, "omp.par.entry")
	first, last = emit.SplitBefore(end, "omp.par.region"), emit.SplitBefore(end, "omp.par.pre_finalize")
	f.Exit = emit.SplitBefore(end, "omp.par.exit")
	end.Erase()

	x.Module.Place(f.Entry, queue.OwnEntry)
	emit.MoveToTail(rt, f.Entry)
	f.tidSlot = rt.Alloca(types.I32, "tid.addr.local")
	f.tid = rt.Load(types.I32, f.tidSlot, "tid")
	f.Scaffold = append(f.Scaffold, rt.Load(types.I32, slots[0], "tid.addr.use"))
	f.reloads = rt.Load(types.I32, slots[1], "zero.addr.use")
	f.Scaffold = append(f.Scaffold, f.reloads)
	return first, last
}

// passByPointer makes the region capture only pointers: any other value from
// outside is stored before the region and loaded again inside it.
func (x *forks) passByPointer(rt *model.Builder, f *fork) {
	defer x.Because("since the runtime passes a parallel region only pointers").End()
	var inputs []model.Value
	uses := map[model.Value][]operand{}
	for _, use := range x.outerUsesOf(f).uses {
		switch v := use.value(); {
		case v == f.Direct[0] || v == f.Direct[1]:
		case !model.IsPointer(v.Type()):
			if uses[v] == nil {
				inputs = append(inputs, v)
			}
			uses[v] = append(uses[v], use)
		case len(inputs) == 0:
			inputs = append(inputs, v) // a pointer matters only by coming first
		}
	}
	outer, inner := f.AllocaBlock.AfterPhis(), model.After(f.reloads)
	for _, v := range inputs {
		if uses[v] != nil {
			slot := emit.CursorAt(rt, outer).Alloca(v.Type(), v.Ident()+".reloaded")
			x.Carries(slot, v)
			emit.CursorAt(rt, f.launch.BeforeTerminator()).Store(v, slot)
			reloaded := emit.CursorAt(rt, inner).Load(v.Type(), slot, "")
			if in, ok := v.(*model.Instr); ok && in.CalledFunc() == x.runtime.Declare("__kmpc_global_thread_num") {
				reloaded = f.tid
			}
			for _, use := range uses[v] {
				use.user.SetOperand(use.index, reloaded)
			}
		}
		inner = f.Entry.BeforeTerminator()
		emit.MoveTo(rt, rt.Point) // LLVM's builder takes the location where it stands, and .fini gets it
	}
}

// forkOnHost swaps the stand-in call for __kmpc_fork_call.
func (x *forks) forkOnHost(rt *model.Builder, f *fork, fn *model.Func, standIn *model.Instr) string {
	defer x.Because("to have the runtime start a team that runs the outlined function").End()
	fn.SetAttrs(fn.Props().Attrs.WithParam(0, model.Attr{Name: "noalias"}).WithParam(1, model.Attr{Name: "noalias"}))
	fn.AddAttrs(model.Attr{Name: "nounwind"})
	standIn.Block().SetName("omp_parallel")
	emit.MoveBefore(rt, standIn)

	var captures []model.Value
	for i := 2; i < standIn.NumArgs(); i++ {
		captures = append(captures, standIn.Operand(i))
	}
	args := []model.Value{f.ident, rt.I32(int64(len(captures))), fn}
	did := "__kmpc_fork_call runs it on each thread of a new team."
	if f.cond == nil {
		x.runtime.Call(rt, "__kmpc_fork_call", append(args, captures...)...)
	} else {
		if len(captures) == 0 {
			captures = append(captures, rt.Zero(model.Ptr))
		}
		x.runtime.Call(rt, "__kmpc_fork_call_if",
			append(append(args, emit.Resize(rt, f.cond, types.I32)), captures...)...)
		did = "__kmpc_fork_call_if runs it on a new team, or on this thread alone if the condition is false."
	}
	x.enterFork(rt, f, fn, standIn)
	return did
}

// enterFork has the outlined function read its thread's number, and drops the stand-in call.
func (x *forks) enterFork(rt *model.Builder, f *fork, fn *model.Func, standIn *model.Instr) {
	defer x.Because("since the runtime calls the function, and passes it the thread's number").End()
	emit.MoveBefore(rt, f.tid)
	rt.Store(rt.Load(types.I32, fn.Params()[0], ""), f.tidSlot)
	standIn.Erase()
}
