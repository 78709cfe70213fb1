package openmp

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// finalizer is the way out of an open construct, for a thread that is cancelled.
type finalizer struct {
	op *mlir.Op
	// emit fills the empty block that leaves the construct. It may be nil.
	emit func(block *model.Block)
	// block is made on first use.
	block *model.Block
}

func (x *extension) pushFinalizer(emit func(*model.Block)) *finalizer {
	f := &finalizer{op: x.Op(), emit: emit}
	x.finalizers = append(x.finalizers, f)
	return f
}

func (x *extension) popFinalizer() { x.finalizers = x.finalizers[:len(x.finalizers)-1] }

// exitBlock returns the finalizer's block, making it at the end of fn.
func (x *extension) exitBlock(rt *model.Builder, f *finalizer, fn *model.Func) *model.Block {
	if f.block == nil {
		f.block = fn.NewBlock(".fini", nil)
		if saved := *rt; f.emit != nil {
			f.emit(f.block)
			*rt = saved
		}
	}
	return f.block
}

// exitThrough sends the construct's cancelled threads to an existing block.
func (f *finalizer) exitThrough(block *model.Block) {
	if f.block != nil {
		f.block.ReplaceAllUses(block)
		f.block.Erase()
	}
}

// pushLateExit opens a construct whose last block is not made yet. The returned
// function closes it, given the block that follows that one.
func (x *extension) pushLateExit(b *model.Builder) (closeAt func(after *model.Block)) {
	var branch *model.Instr
	x.pushFinalizer(func(block *model.Block) {
		branch = model.Builder{Module: b.Module, Loc: x.cancelLoc}.At(block.End()).Br(block)
	})
	return func(after *model.Block) {
		if x.popFinalizer(); branch != nil {
			branch.SetOperand(0, after.Predecessors()[0])
		}
	}
}

// cancellable reports whether a cancel or a cancellation point is inside op.
func (x *extension) cancellable(op *mlir.Op) bool {
	if x.cancels == nil {
		x.cancels = map[*mlir.Op]bool{}
		for inner := range x.Source.Op.Walk() {
			if inner.Name == "omp.cancel" || inner.Name == "omp.cancellation_point" {
				for p := inner; p != nil && !x.cancels[p]; p = p.Parent() {
					x.cancels[p] = true
				}
			}
		}
	}
	return x.cancels[op]
}

// barrier emits a barrier at the runtime cursor. Directly inside a parallel
// region that can be cancelled it is also a cancellation point; with check, a
// cancelled thread leaves from it.
func (x *extension) barrier(rt *model.Builder, flags identFlags, check bool) {
	site := x.siteOf(rt)
	ident := x.identFor(site, flags)
	thread := x.threadID(rt, x.identFor(site, 0))
	if n := len(x.finalizers); n == 0 || x.finalizers[n-1].op.Name != "omp.parallel" || !x.cancellable(x.finalizers[n-1].op) {
		x.call(rt, "__kmpc_barrier", ident, thread)
	} else if cancelled := x.call(rt, "__kmpc_cancel_barrier", ident, thread); check {
		x.leaveIf(rt, cancelled)
	}
}

// leaveIf leaves the innermost construct if the flag is not zero.
func (x *extension) leaveIf(rt *model.Builder, flag model.Value) {
	if len(x.finalizers) == 0 {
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
	exit := x.exitBlock(rt, x.finalizers[len(x.finalizers)-1], fn)
	rt.At(cancelled.End()).Br(exit)
	moveTo(rt, onward.Start())
}

// cancelKinds holds the runtime's number for each construct that can be cancelled.
var cancelKinds = map[string]int64{"parallel": 1, "loop": 2, "sections": 3, "taskgroup": 4}

func (x *extension) lowerCancel(b, rt *model.Builder, op *mlir.Op) {
	kind := op.Attr("cancel_directive").Str()
	follow(rt, b)
	end := rt.Unreachable()
	at := end
	cond := x.Value(op.Operand("if_expr"))
	if cond != nil {
		var otherwise *model.Instr
		at, otherwise = splitIfElse(cond, end)
		x.cancellationPoint(put(rt, model.Before(otherwise), b.Loc), kind)
	}
	moveBefore(rt, at)
	ident, thread := x.caller(rt)
	x.leaveIf(rt, x.call(rt, "__kmpc_cancel", ident, thread, rt.I32(cancelKinds[kind])))
	b.Point = end.Block().End()
	end.Erase()
	x.stage(b, "__kmpc_cancel asks to end the %s construct; if cancellation is on, this thread jumps to the construct's end.%s",
		kind, sentenceIf(cond != nil, "When the if clause is false it is only a cancellation point."))
}

func (x *extension) lowerCancellationPoint(b, rt *model.Builder, op *mlir.Op) {
	kind := op.Attr("cancel_directive").Str()
	b.Point = x.cancellationPoint(follow(rt, b), kind).End()
	x.stage(b, "__kmpc_cancellationpoint asks whether the %s construct was cancelled; if so, this thread jumps to its end.", kind)
}

// cancellationPoint emits the check, and returns the block that goes on.
func (x *extension) cancellationPoint(rt *model.Builder, kind string) *model.Block {
	end := rt.Unreachable()
	moveBefore(rt, end)
	ident, thread := x.caller(rt)
	x.leaveIf(rt, x.call(rt, "__kmpc_cancellationpoint", ident, thread, rt.I32(cancelKinds[kind])))
	onward := end.Block()
	end.Erase()
	rt.Point = onward.End()
	return onward
}
