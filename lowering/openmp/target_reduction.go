package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// joinReductions has a target take part in the reductions of its taskgroup: each
// variable stands for this thread's copy, which the target then maps in its place.
// The returned function undoes that.
func (x *syncs) joinReductions(b *model.Builder, op *mlir.Op) (restore func()) {
	defer x.Because("to find this thread's copy of a task reduction's variable").End()
	vars := op.Group("in_reduction_vars")
	originals := x.Values(vars)
	if !op.Has("in_reduction_mapped") || op.Has("nowait") {
		x.Fail(op, "the in_reduction clause of omp.target is not lowered with block arguments or with nowait, here "+
			"or in LLVM 22")
	}
	for i, v := range vars {
		mapped := slices.ContainsFunc(op.Group("map_vars"), func(m *mlir.Value) bool {
			return m.Def.Operand("var_ptr") == v
		})
		if !mapped || op.Attr("in_reduction_byref").At(i).Bool() {
			x.Fail(op, "the in_reduction clause of omp.target needs %s to be mapped, and reduced by value",
				explain.Variable(v))
		}
		if !x.Device {
			_, thread := x.runtime.Caller(b)
			own := x.runtime.Call(b, "__kmpc_task_reduction_get_th_data", thread, b.Zero(model.Ptr),
				emit.Generic(b, originals[i]))
			x.Bind(v, b.PtrCast(own, originals[i].Type(), ""))
		}
	}
	return func() {
		for i, v := range vars {
			x.Bind(v, originals[i])
		}
	}
}
