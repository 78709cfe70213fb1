package openmp

import (
	"fmt"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerLoopNest builds a canonical loop for each variable, tiles and collapses
// them, and leaves the outermost for the wrappers to divide or annotate.
func (x *loopConstructs) lowerLoopNest(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to work out the loop's trip count").End()
	loc, at, counts := b.Loc, b.Point, b.Point
	var loops []*canon.Loop
	wide := x.countsWide(op)
	for i, r := range x.loops.NestBounds(op) {
		own := r.Start.Type()
		if wide {
			r = r.Widened(emit.Put(rt, counts, loc))
		}
		// Every trip count is worked out ahead of the outermost loop.
		l := x.loops.Insert(rt, at, loc, r.TripCount(emit.Put(rt, counts, loc), "loop"), "loop")
		index := x.loops.UserIV(rt, l, r)
		x.Bind(op.Regions[0].Entry().Args[i], emit.Resize(rt, index, own))
		loops = append(loops, l)
		at, counts = rt.Point, loops[0].Preheader().BeforeTerminator()
	}
	emit.MoveTo(b, at)
	after := x.EmitBody(b, op.Regions[0], "omp.loop_nest.region",
		"The loop becomes a canonical one: %%%s counts %s, and the source's variable is worked out from it.%s",
		loops[0].IV().Name(), tripCountText(loops[0]),
		explain.SentenceIf(len(loops) > 1, "Each inner loop gets the same shape."))
	emit.MoveTo(b, after.Start())

	next := loops[0].After()
	if tiles := op.Attr("tile_sizes").List(); len(tiles) > 0 {
		if len(tiles) != len(loops) {
			x.Fail(op, "omp.loop_nest has %s for %s", explain.Counted(len(tiles), "tile size"),
				explain.Counted(len(loops), "loop"))
		}
		sizes := make([]model.Value, len(tiles))
		for i, size := range tiles {
			sizes[i] = b.Int(loops[0].IVType(), size.Int())
		}
		loops = x.loops.Tile(rt, loc, loops, sizes)
	}
	collapsed := loops[:max(1, min(len(loops), int(op.Attr("collapse_num_loops").Int())))]
	x.loops.OfferNest(x.loops.Collapse(rt, loc, collapsed))
	emit.MoveTo(b, next.Start())
	x.Leave(b, "The loop is built, and still runs every iteration.%s",
		explain.SentenceIf(len(collapsed) > 1, "Its levels were collapsed into one, whose count is their product."))
}

// countsWide reports whether to count a nest's iterations in 64 bits, although its
// variables have 32: collapsed loops may have more iterations than any of them.
func (x *loopConstructs) countsWide(op *mlir.Op) bool {
	steps := op.Group("loop_steps")
	loops := min(len(steps), int(op.Attr("collapse_num_loops").Int()))
	if loops < 2 || x.Device || model.IntBits(x.Type(steps[0].Type)) != 32 {
		return false
	}
	harm, fits := x.Harm.CollapseOverflows(op, loops)
	return !fits && !x.DefectBy(defect.CollapseOverflows, harm)
}

// tripCountText says which values a loop's counter takes.
func tripCountText(l *canon.Loop) explain.Lazy {
	count := l.TripCount()
	return func() string {
		switch n, known := model.IntValue(count); {
		case known && n == 0:
			return "from 0, for no iteration at all"
		case known && n > 0:
			return fmt.Sprintf("from 0 to %d", n-1)
		}
		return "from 0 to one below the trip count"
	}
}
