package openmp

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerMaster gives the region to thread 0:
//
//	if __kmpc_master → the region → __kmpc_end_master
func (x *syncs) lowerMaster(b, rt *model.Builder, op *mlir.Op) {
	x.lowerGuarded(b, rt, op, guard{begin: "__kmpc_master", end: "__kmpc_end_master", chooses: true,
		block: "omp.master.region"},
		"__kmpc_master lets only thread 0 into this region. The others go past it and do not wait.")
	x.Conclude(b, "__kmpc_end_master closes the region. No barrier follows.")
}
