package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerOrderedSimd lowers an ordered region of a simd loop. flang spells "ordered
// threads simd" alike, so in a loop with an ordered clause the threads keep order too.
func (x *syncs) lowerOrderedSimd(b, rt *model.Builder, op *mlir.Op) {
	if nest := op.Enclosing("omp.loop_nest"); nest != nil &&
		(nest.Parent().Has("ordered") || nest.Parent().Parent().Has("ordered")) {
		x.lowerOrderedRegion(b, rt, op)
		return
	}
	after := x.EmitBody(b, op.Regions[0], "omp.ordered.region",
		"The lanes of a simd loop must pass this region in order. It needs no call: the loop just makes the "+
			"vectorizer no promise.")
	emit.MoveTo(b, after.Start())
	x.Leave(b, "The ordered region ends.")
}
