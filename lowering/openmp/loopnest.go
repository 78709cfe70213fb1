package openmp

import (
	"fmt"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// nestBounds returns the bounds of each loop of an omp.loop_nest, outermost first.
func (x *extension) nestBounds(nest *mlir.Op) []bounds {
	stops, steps := nest.Group("loop_upper_bounds"), nest.Group("loop_steps")
	list := make([]bounds, len(steps))
	for i, start := range nest.Group("loop_lower_bounds") {
		list[i] = bounds{start: x.Value(start), stop: x.Value(stops[i]), step: x.Value(steps[i]), inclusive: nest.Has("loop_inclusive")}
	}
	return list
}

// nestOf returns the omp.loop_nest inside a loop wrapper.
func nestOf(wrapper *mlir.Op) *mlir.Op {
	for isLoopWrapper(wrapper) {
		wrapper = wrapper.Regions[0].Entry().Ops[0]
	}
	return wrapper
}

// lowerLoopNest builds a canonical loop for each variable, tiles and collapses
// them, and leaves the outermost for the wrappers to divide or annotate.
func (x *extension) lowerLoopNest(b, rt *model.Builder, op *mlir.Op) {
	loc, at, counts := b.Loc, b.Point, b.Point
	var loops []*loop
	for i, r := range x.nestBounds(op) {
		// Every trip count is worked out ahead of the outermost loop.
		l := x.insertLoop(rt, at, loc, r.tripCount(put(rt, counts, loc), "loop"), "loop")
		x.Bind(op.Regions[0].Entry().Args[i], x.userIV(rt, l, r))
		loops = append(loops, l)
		at, counts = rt.Point, loops[0].preheader().BeforeTerminator()
	}
	moveTo(b, at)
	after := x.emitBody(b, op.Regions[0], "omp.loop_nest.region",
		"The loop becomes a canonical one: %%%s counts from 0 up to %s, and the source's variable is worked out from it.%s",
		loops[0].iv().Name(), tripCountText(loops[0]), sentenceIf(len(loops) > 1, "Each inner loop gets the same shape."))
	moveTo(b, after.Start())

	next := loops[0].after()
	if tiles := op.Attr("tile_sizes").List(); len(tiles) > 0 {
		if len(tiles) != len(loops) {
			x.Fail(op, "omp.loop_nest has %s for %s", counted(len(tiles), "tile size"), counted(len(loops), "loop"))
		}
		sizes := make([]model.Value, len(tiles))
		for i, size := range tiles {
			sizes[i] = b.Int(loops[0].ivType(), size.Int())
		}
		loops = x.tile(rt, loc, loops, sizes)
	}
	collapsed := loops[:max(1, min(len(loops), int(op.Attr("collapse_num_loops").Int())))]
	x.loops.nest = x.collapse(rt, loc, collapsed)
	moveTo(b, next.Start())
	x.leave(b, "The loop is built, and still runs every iteration.%s",
		sentenceIf(len(collapsed) > 1, "Its levels were collapsed into one, whose count is their product."))
}

// tripCountText says how many iterations a loop has.
func tripCountText(l *loop) lazy {
	count := l.tripCount()
	return func() string {
		if n, ok := model.IntValue(count); ok {
			return fmt.Sprint(n)
		}
		return "its trip count"
	}
}

// takeNest returns the loop that a wrapper's region has just built.
func (x *extension) takeNest(wrapper *mlir.Op) *loop {
	if x.loops.nest == nil {
		x.Fail(wrapper, "%s holds no loop", wrapper.Name)
	}
	return x.loops.nest
}
