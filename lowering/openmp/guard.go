package openmp

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// guard describes a region that stays in place between two runtime calls:
// master, masked, single, critical and ordered.
type guard struct {
	begin, end omprt.Func
	// shared follows the thread in both calls, and extra follows that in the first.
	shared func() model.Value
	extra  model.Value
	// chooses means that the first call says whether this thread enters.
	chooses bool
	// closing, if not nil, emits code ahead of the second call.
	closing func(rt *model.Builder)
	block   string
}

// lowerGuarded emits the region, and leaves b and the runtime cursor after it:
//
//	begin → [omp_region.body] → region … → omp_region.finalize: end → [omp_region.end]
func (x *syncs) lowerGuarded(b, rt *model.Builder, op *mlir.Op, g guard, format string, args ...any) {
	defer x.Because("to put the region between the runtime calls that admit a thread and release it").End()
	emit.Follow(rt, b)
	ident, thread := x.runtime.Caller(rt)
	both := []model.Value{ident, thread}
	if g.shared != nil {
		both = append(both, g.shared())
	}
	first := both
	if g.extra != nil {
		first = append(first, g.extra)
	}
	entered := x.runtime.Call(rt, g.begin, first...)
	x.runtime.Declare(g.end)
	loc := entered.Loc()

	head := rt.Block
	anchor := emit.Placeholder(head)
	done := emit.SplitBefore(anchor, "omp_region.end")
	closing := emit.SplitBefore(head.Terminator(), "omp_region.finalize")
	emit.MoveToTail(rt, head)
	if g.chooses {
		onward, inside := head.Terminator(), head.NewAfter("omp_region.body")
		rt.CondBr(rt.ICmp(enum.IPredNE, entered, rt.Zero(entered.Type()), ""), inside, done)
		onward.MoveTo(inside.End())
		emit.MoveBefore(rt, onward)
	}

	x.exits.Push(nil)
	emit.MoveTo(b, rt.Point)
	copies := x.privates.Open(b, rt, op)
	after := x.EmitBody(b, op.Regions[0], g.block, format+"%s", append(args, copies)...)
	copies.Close(b.At(after.BeforeTerminator()))
	x.exits.Pop()

	emit.MoveToTail(rt, closing)
	if g.closing != nil {
		g.closing(rt)
	}
	x.runtime.Call(rt.Under(loc), g.end, both...)
	done = emit.MergeIntoPredecessor(done)
	anchor.Erase()
	rt.Point, b.Point = done.End(), done.End()
}
