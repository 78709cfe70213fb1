package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerFuse makes one loop of a run of loops that follow each other.
func (x *loopConstructs) lowerFuse(b, rt *model.Builder, op *mlir.Op) {
	loops := x.loops.ConsumeHandles(op.Group("applyees"))
	first, count := 0, len(loops)
	if op.Has("first") {
		first, count = int(op.Attr("first").Int())-1, int(op.Attr("count").Int())
	}
	fused := x.loops.Fuse(rt, b.Loc, loops[first:first+count])
	x.loops.MapHandles(op.Group("generatees"), slices.Replace(loops, first, first+count, fused))
	x.Mark(b, "%s become one, as long as the longest. Each round runs the body of every loop that has not yet ended. "+
		"The code that stood between them runs first.", explain.Counted(count, "loop"))
}
