package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// sharedSize emits the number of bytes of an omp.alloc_shared_mem or an
// omp.free_shared_mem, and returns their alignment too.
func (x *memories) sharedSize(b *model.Builder, op *mlir.Op) (size model.Value, align uint64) {
	t, layout := x.Type(op.Attr("mem_elem_type").Type()), x.Module.Layout()
	align = max(uint64(op.Attr("mem_alignment").Int()), layout.Align(t))
	each := (layout.Size(t) + align - 1) / align * align
	return b.Mul(b.I64(int64(each)), emit.ResizeUnsigned(b, x.Value(op.Operand("mem_array_size")), types.I64), ""),
		align
}

// lowerAllocShared allocates memory that all the threads of a team can reach.
func (x *memories) lowerAllocShared(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to hold a variable where the team's other threads can reach it").End()
	size, align := x.sharedSize(b, op)
	result := op.Results[0]
	if !x.Device {
		x.Bind(result, b.PtrCast(x.runtime.Allocate(b, x.runtime.Allocator(b, nil), size, align, ""),
			x.Type(result.Type), ""))
		x.Mark(b, "On the host any memory is shared, so the default allocator gives it.")
		return
	}
	const runtimeAlign = 16
	if op.Attr("mem_alignment").Int() > runtimeAlign {
		x.Warn(op, "LLVM 22's device runtime aligns shared memory to %d bytes, and not to %d", runtimeAlign, align)
	}
	x.Bind(result, b.PtrCast(x.runtime.Call(b, "__kmpc_alloc_shared", size), x.Type(result.Type), ""))
	x.Mark(b, "A GPU thread's stack is its own. __kmpc_alloc_shared gives memory that the whole team can reach.")
}

// lowerFreeShared frees what omp.alloc_shared_mem allocated.
func (x *memories) lowerFreeShared(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to free memory that was shared with the team").End()
	size, _ := x.sharedSize(b, op)
	memory := emit.Generic(b, x.Value(op.Operand("heapref")))
	if !x.Device {
		x.runtime.Release(b, x.runtime.Allocator(b, nil), memory)
		x.Mark(b, "__kmpc_free gives the memory back to the default allocator.")
		return
	}
	x.runtime.Call(b, "__kmpc_free_shared", memory, size)
	x.Mark(b, "__kmpc_free_shared gives the memory back. It is a stack, so the runtime needs the size.")
}
