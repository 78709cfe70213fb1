package openmp

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerMasked gives the region to the thread that the filter names, which is thread 0 by
// default:
//
//	if __kmpc_masked → the region → __kmpc_end_masked
func (x *syncs) lowerMasked(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to name the thread that may enter").End()
	g := guard{begin: "__kmpc_masked", end: "__kmpc_end_masked", extra: b.I32(0), chooses: true,
		block: "omp.masked.region"}
	if filter := op.Operand("filtered_thread_id"); filter != nil {
		g.extra = x.ClauseInt32(b, x.Value(filter))
	}
	x.lowerGuarded(b, rt, op, g, "__kmpc_masked lets only the thread that the filter names into this region. The "+
		"others go past it and do not wait.")
	x.Conclude(b, "__kmpc_end_masked closes the region. No barrier follows.")
}
