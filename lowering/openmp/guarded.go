package openmp

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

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
func (x *extension) lowerGuarded(b, rt *model.Builder, op *mlir.Op, g guard, format string, args ...any) {
	follow(rt, b)
	ident, thread := x.caller(rt)
	both := []model.Value{ident, thread}
	if g.shared != nil {
		both = append(both, g.shared())
	}
	first := both
	if g.extra != nil {
		first = append(first, g.extra)
	}
	entered := x.call(rt, g.begin, first...)
	x.declare(g.end)
	loc := entered.Loc()

	head := rt.Block
	anchor := placeholder(head)
	done := splitBefore(anchor, "omp_region.end")
	closing := splitBefore(head.Terminator(), "omp_region.finalize")
	moveToTail(rt, head)
	if g.chooses {
		onward, inside := head.Terminator(), head.NewAfter("omp_region.body")
		rt.CondBr(rt.ICmp(enum.IPredNE, entered, rt.Zero(entered.Type()), ""), inside, done)
		onward.MoveTo(inside.End())
		moveBefore(rt, onward)
	}

	x.pushFinalizer(nil)
	moveTo(b, rt.Point)
	x.emitBody(b, op.Regions[0], g.block, format, args...)
	x.popFinalizer()

	if moveToTail(rt, closing); g.closing != nil {
		g.closing(rt)
	}
	x.call(rt.Under(loc), g.end, both...)
	done = mergeIntoPredecessor(done)
	anchor.Erase()
	rt.Point, b.Point = done.End(), done.End()
}

func (x *extension) lowerMaster(b, rt *model.Builder, op *mlir.Op) {
	x.lowerGuarded(b, rt, op, guard{begin: "__kmpc_master", end: "__kmpc_end_master", chooses: true, block: "omp.master.region"},
		"__kmpc_master lets only thread 0 into this region. The others go past it and do not wait.")
	x.leave(b, "__kmpc_end_master closes the region. No barrier follows.")
}

func (x *extension) lowerMasked(b, rt *model.Builder, op *mlir.Op) {
	g := guard{begin: "__kmpc_masked", end: "__kmpc_end_masked", extra: b.I32(0), chooses: true, block: "omp.masked.region"}
	if filter := op.Operand("filtered_thread_id"); filter != nil {
		g.extra = resize(b, x.Value(filter), types.I32)
	}
	x.lowerGuarded(b, rt, op, g, "__kmpc_masked lets only the thread that the filter names into this region. The others go past it and do not wait.")
	x.leave(b, "__kmpc_end_masked closes the region. No barrier follows.")
}

func (x *extension) lowerCritical(b, rt *model.Builder, op *mlir.Op) {
	name := op.Attr("name").Str()
	g := guard{begin: "__kmpc_critical", end: "__kmpc_end_critical", block: "omp.critical.region"}
	g.shared = func() model.Value { return genericConstant(x.criticalLock(name)) }
	if name != "" {
		g.begin, g.extra = "__kmpc_critical_with_hint", b.I32(x.declaration(op, op.Attr("name")).Attr("hint").Int())
	}
	x.lowerGuarded(b, rt, op, g, "%s lets one thread at a time into this region, under the lock @.gomp_critical_user_%s.var.", g.begin, name)
	x.leave(b, "__kmpc_end_critical releases the lock.")
}

// lowerOrderedRegion lowers an ordered construct that has a body.
func (x *extension) lowerOrderedRegion(b, rt *model.Builder, op *mlir.Op) {
	x.lowerGuarded(b, rt, op, guard{begin: "__kmpc_ordered", end: "__kmpc_end_ordered", block: "omp.ordered.region"},
		"__kmpc_ordered makes each iteration wait here until the one before it has left this region.")
	x.leave(b, "__kmpc_end_ordered lets the next iteration in.")
}

func (x *extension) lowerSingle(b, rt *model.Builder, op *mlir.Op) {
	g := guard{begin: "__kmpc_single", end: "__kmpc_end_single", chooses: true, block: "omp.single.region"}
	loc, copied := b.Loc, op.Group("copyprivate_vars")
	var ranIt *model.Instr // tells the runtime which thread has the values
	if len(copied) > 0 {
		ranIt = x.scratch(b, model.Point{}, types.I32, "")
		b.Store(b.I32(0), ranIt)
		g.closing = func(rt *model.Builder) { rt.Store(rt.I32(1), ranIt) }
	}
	x.lowerGuarded(b, rt, op, g, "__kmpc_single lets the first thread to arrive into this region. The others go past it.")

	ending := "With nowait, no barrier follows."
	for i, copier := range x.declarations(op, "copyprivate_syms") {
		ident, thread := x.caller(put(rt, rt.Point, loc))
		x.call(rt, "__kmpc_copyprivate", ident, thread, rt.I64(0), x.Value(copied[i]), x.Symbol(copier), rt.Load(types.I32, ranIt, ""))
		ending = "__kmpc_copyprivate hands its values to the other threads, and is a barrier too."
	}
	if len(copied) == 0 && !op.Has("nowait") {
		x.barrier(put(rt, rt.Point, loc), identImplicitBarrier, false)
		ending = "All threads then meet at a barrier."
	}
	b.Point = rt.Point
	x.leave(b, "__kmpc_end_single closes the region. %s", ending)
}
