package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerTargetAlloc allocates device memory, and gives its address as an integer.
func (x *targets) lowerTargetAlloc(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to allocate device memory").End()
	alloc := x.LibraryFunc("omp_target_alloc", model.FuncOf(model.Ptr, types.I64, types.I32))
	t := x.Type(op.Attr("in_type").Type())
	size := emit.StoreSize(b, t)
	for _, factor := range slices.Concat(op.Group("typeparams"), op.Group("shape")) {
		size = b.Mul(size, emit.Resize(b, x.Value(factor), types.I64), "")
	}
	memory := b.Call(alloc, "", size, emit.Resize(b, x.Value(op.Operand("device")), types.I32))
	x.Bind(op.Results[0], b.Cast(model.OpPtrToInt, memory, types.I64, ""))
	x.Mark(b, "omp_target_alloc allocates memory on the device, in units of %s. Nothing on the host is mapped to it.",
		model.TypeString(t))
}

// lowerTargetFree frees what omp.target_allocmem allocated.
func (x *targets) lowerTargetFree(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to free device memory").End()
	free := x.LibraryFunc("omp_target_free", model.FuncOf(types.Void, model.Ptr, types.I32))
	memory := b.Cast(model.OpIntToPtr, x.Value(op.Operand("heapref")), model.Ptr, "")
	b.Call(free, "", memory, emit.Resize(b, x.Value(op.Operand("device")), types.I32))
	x.Mark(b, "omp_target_free returns memory to the device.")
}
