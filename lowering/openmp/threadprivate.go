package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerThreadprivate finds this thread's copy of a global.
func (x *syncs) lowerThreadprivate(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to find this thread's copy of the variable").End()
	address := op.Operands[0].Def
	if address != nil && address.Name == "llvm.addrspacecast" {
		address = address.Operands[0].Def
	}
	var global *model.Global
	if address != nil && address.Name == "llvm.mlir.addressof" {
		global, _ = x.Symbol(x.Declaration(op, address.Attr("global_name"))).(*model.Global)
	}
	if global == nil {
		x.Fail(op, "omp.threadprivate needs the address of a global variable")
	}
	if x.Device {
		x.Bind(op.Results[0], global)
		x.Mark(b, "A device keeps no copy for each thread, so this is @%s itself.", global.Name())
		return
	}
	ident, thread := x.runtime.Caller(b)
	size := b.I64(int64(x.Module.Layout().StoreSize(global.ValueType())))
	cache := x.CommonVariable(global.Name()+".cache", model.Ptr)
	x.Bind(op.Results[0], x.runtime.Call(b, "__kmpc_threadprivate_cached", ident, thread, global, size, cache))
	x.Mark(b, "__kmpc_threadprivate_cached finds this thread's copy of %s, and remembers it in @%s.",
		explain.Variables(op.Operands), cache.Name())
}
