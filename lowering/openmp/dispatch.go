package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerDispatch lowers a region in which the front end has already chosen the variant to call.
func (x *syncs) lowerDispatch(b, _ *model.Builder, op *mlir.Op) {
	after := x.EmitBody(b, op.Regions[0], "omp.dispatch.region",
		"The front end has put the choice among the procedure's variants into this region, so it needs no "+
			"runtime call.")
	emit.MoveTo(b, after.Start())
	x.Leave(b, "The call is made. Code goes on in %%%s.", after.Name())
}
