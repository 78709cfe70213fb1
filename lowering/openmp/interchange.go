package openmp

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerInterchange puts the loops of a nest in another order.
func (x *loopConstructs) lowerInterchange(b, rt *model.Builder, op *mlir.Op) {
	var order []int
	for _, number := range op.Attr("permutation").List() {
		order = append(order, int(number.Int())-1)
	}
	made := x.loops.Interchange(rt, b.Loc, x.loops.ConsumeHandles(op.Group("applyees")), order)
	x.loops.MapHandles(op.Group("generatees"), made)
	x.Mark(b, "The nest is built again around the same body. Its outermost loop is the one that was number %d.",
		order[0]+1)
}
