package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// fork is a parallel region on its way to being a call that forks a team.
type fork struct {
	pending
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
var procBindKinds = map[string]int64{"master": 2, "close": 3, "spread": 4, "primary": 5}

// lowerParallel emits the region in place and queues it:
//
//	launch → omp.par.entry → omp.par.region … → omp.par.pre_finalize → .fini → omp.par.exit
func (x *extension) lowerParallel(b, rt *model.Builder, op *mlir.Op) {
	vars, reds := x.privatesOf(op), x.reductionsOf(op, "reduction")
	f := &fork{cond: x.Value(op.Operand("if_expr")), numThreads: x.Value(op.Operand("num_threads"))}
	f.AllocaBlock = x.AllocaPoint(b).Block

	follow(rt, b)
	f.ident, f.thread = x.caller(rt)
	// A region that the runtime serializes loses sight of the league, which a
	// distribute inside it needs. A team of one thread does not.
	if f.cond != nil && op.Has("omp.composite") && !x.device && !x.Defect(defect.SerialDistributeWrong) {
		threads := model.Value(rt.I32(0)) // the runtime's choice
		if f.numThreads != nil {
			threads = resizeUnsigned(rt, f.numThreads, types.I32)
		}
		f.cond, f.numThreads = nil, rt.Select(f.cond, threads, rt.I32(1), "")
	}
	if f.numThreads != nil && !x.device {
		x.call(rt, "__kmpc_push_num_threads", f.ident, f.thread, resizeUnsigned(rt, f.numThreads, types.I32))
	}
	if bind := op.Attr("proc_bind_kind"); bind != nil {
		x.call(rt, "__kmpc_push_proc_bind", f.ident, f.thread, rt.I32(procBindKinds[bind.Str()]))
	}
	region, last := x.openFork(rt, f, b.Block)
	exit := x.pushFinalizer(func(block *model.Block) {
		at := cursorAt(b, model.Before(rt.At(block.End()).Br(f.Exit)))
		x.freeReductions(at, reds)
		x.freePrivates(at, vars)
		if x.cancellable(op) { // cancelled threads meet the others here
			moveBeforeTerminator(at)
			x.barrier(follow(rt, at), identImplicitBarrier, false)
		}
	})

	x.allocatePrivates(b, vars, f.Entry)
	x.allocateReductions(b, reds, f.Entry)
	allocas := f.Entry.BeforeTerminator()
	moveTo(b, region.Start())
	x.privatize(b, rt, op, vars)
	x.initReductions(b, reds, f.Entry)
	x.startTaskModifier(b, rt, op, reds, allocas)

	x.PushAllocas(allocas)
	after := x.emitBody(b, op.Regions[0], "omp.par.region",
		"A team of threads will run this region. It is emitted in place, in @%s, and outlined at finalize; its allocas go to %%%s, so that each thread has its own.%s%s",
		b.Function().Name(), f.Entry.Name(), vars, reds)
	if len(reds) > 0 {
		moveToTail(b, after)
		x.finishTaskModifier(b, rt, op, reds)
		x.combine(b, rt, combining{list: reds, allocas: allocas})
	}
	x.PopAllocas()

	x.passByPointer(rt, f)
	x.popFinalizer()
	fini := x.exitBlock(rt, exit, f.Entry.Func())
	last.Terminator().SetOperand(0, fini)
	f.hoistAllocas = true
	f.finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		if x.device {
			return x.forkOnDevice(rt, f, fn, standIn)
		}
		return x.forkOnHost(rt, f, fn, standIn)
	}
	x.enqueue(&f.pending)
	b.Point = f.Exit.End()
	x.leave(b, "The region is complete and waits to be outlined. Code goes on in %%%s.", f.Exit.Name())
}

// openFork makes the region's blocks after launch, and returns the first and
// the last of those that its body goes between.
func (x *extension) openFork(rt *model.Builder, f *fork, launch *model.Block) (first, last *model.Block) {
	// The runtime passes two thread numbers by address. Stand-ins for them, made
	// outside and used inside, become the first two parameters.
	moveTo(rt, f.AllocaBlock.Start())
	slots := [...]*model.Instr{rt.Alloca(types.I32, "tid.addr"), rt.Alloca(types.I32, "zero.addr")}
	f.scaffold = append(f.scaffold, slots[:]...)
	for i, name := range [...]string{"tid.addr.ascast", "zero.addr.ascast"} {
		if x.device && slots[i].Type() != model.Ptr {
			slots[i] = rt.Under(nil).At(model.After(slots[i])).Emit(model.OpAddrSpaceCast, model.Ptr, model.Props{}, name, slots[i])
			f.scaffold = append(f.scaffold, slots[i])
		}
		f.direct = append(f.direct, slots[i])
	}

	end := placeholder(launch)
	f.launch, f.Entry = launch, splitBefore(end, "omp.par.entry")
	first, last = splitBefore(end, "omp.par.region"), splitBefore(end, "omp.par.pre_finalize")
	f.Exit = splitBefore(end, "omp.par.exit")
	end.Erase()

	moveToTail(rt, f.Entry)
	f.tidSlot = rt.Alloca(types.I32, "tid.addr.local")
	f.tid = rt.Load(types.I32, f.tidSlot, "tid")
	f.scaffold = append(f.scaffold, rt.Load(types.I32, slots[0], "tid.addr.use"))
	f.reloads = rt.Load(types.I32, slots[1], "zero.addr.use")
	f.scaffold = append(f.scaffold, f.reloads)
	return first, last
}

// passByPointer makes the region capture only pointers: any other value from
// outside is stored before the region and loaded again inside it.
func (x *extension) passByPointer(rt *model.Builder, f *fork) {
	var inputs []model.Value
	uses := map[model.Value][]operand{}
	for _, block := range x.blocksOf(f.Entry, f.Exit) {
		for in := block.First(); in != nil; in = in.Next() {
			for i := range in.NumOperands() {
				v := in.Operand(i)
				if in.Op().IsDebugRecord() || !x.fromOutside(v) || v == f.direct[0] || v == f.direct[1] {
					continue
				}
				if model.IsPointer(v.Type()) {
					if len(inputs) == 0 {
						inputs = append(inputs, v) // it matters only by coming first
					}
					continue
				}
				if uses[v] == nil {
					inputs = append(inputs, v)
				}
				uses[v] = append(uses[v], operand{in, i})
			}
		}
	}
	outer, inner := f.AllocaBlock.AfterPhis(), model.After(f.reloads)
	for _, v := range inputs {
		if uses[v] != nil {
			slot := cursorAt(rt, outer).Alloca(v.Type(), v.Ident()+".reloaded")
			cursorAt(rt, f.launch.BeforeTerminator()).Store(v, slot)
			reloaded := cursorAt(rt, inner).Load(v.Type(), slot, "")
			if in, ok := v.(*model.Instr); ok && in.CalledFunc() == x.declare("__kmpc_global_thread_num") {
				reloaded = f.tid
			}
			for _, use := range uses[v] {
				use.user.SetOperand(use.index, reloaded)
			}
		}
		inner = f.Entry.BeforeTerminator()
		moveTo(rt, rt.Point) // LLVM's builder takes the location where it stands, and .fini gets it
	}
}

// operand is one operand of an instruction.
type operand struct {
	user  *model.Instr
	index int
}

// fromOutside reports whether v is a variable or a local value from outside
// the blocks last walked.
func (x *extension) fromOutside(v model.Value) bool {
	switch v := v.(type) {
	case *model.Instr:
		return !x.inWalk(v.Block())
	case *model.Global:
		return v.ValueType().Name() != "struct.ident_t"
	case *model.Param:
		return true
	}
	return false
}

// forkOnHost swaps the stand-in call for __kmpc_fork_call.
func (x *extension) forkOnHost(rt *model.Builder, f *fork, fn *model.Func, standIn *model.Instr) string {
	fn.SetAttrs(fn.Props().Attrs.WithParam(0, model.Attr{Name: "noalias"}).WithParam(1, model.Attr{Name: "noalias"}))
	fn.AddAttrs(model.Attr{Name: "nounwind"})
	standIn.Block().SetName("omp_parallel")
	moveBefore(rt, standIn)

	var captures []model.Value
	for i := 2; i < standIn.NumArgs(); i++ {
		captures = append(captures, standIn.Operand(i))
	}
	args := []model.Value{f.ident, rt.I32(int64(len(captures))), fn}
	did := "__kmpc_fork_call runs it on each thread of a new team."
	if f.cond == nil {
		x.call(rt, "__kmpc_fork_call", append(args, captures...)...)
	} else {
		if len(captures) == 0 {
			captures = append(captures, rt.Zero(model.Ptr))
		}
		x.call(rt, "__kmpc_fork_call_if", append(append(args, resize(rt, f.cond, types.I32)), captures...)...)
		did = "__kmpc_fork_call_if runs it on a new team, or on this thread alone if the condition is false."
	}
	x.enterFork(rt, f, fn, standIn)
	return did
}

// enterFork has the outlined function read its thread's number, and drops the stand-in call.
func (x *extension) enterFork(rt *model.Builder, f *fork, fn *model.Func, standIn *model.Instr) {
	moveBefore(rt, f.tid)
	rt.Store(rt.Load(types.I32, fn.Params()[0], ""), f.tidSlot)
	standIn.Erase()
}
