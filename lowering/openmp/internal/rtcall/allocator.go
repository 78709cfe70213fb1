package rtcall

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Allocator emits the handle of an OpenMP allocator, from its number. Without
// one it is omp_null_allocator, which stands for the thread's default.
func (x *Runtime) Allocator(b *model.Builder, number *mlir.Value) model.Value {
	switch v := x.Value(number); {
	case v == nil:
		return b.Zero(model.Ptr)
	case model.IsPointer(v.Type()):
		return v
	case model.IntBits(v.Type()) > 0:
		return b.Cast(model.OpIntToPtr, emit.ResizeUnsigned(b, v, types.I64), model.Ptr, "")
	}
	x.Fail(x.Op(), "an allocator must be an integer, not %s", number.Type)
	return nil
}

// Allocate emits the call that gets size bytes from an allocator.
func (x *Runtime) Allocate(b *model.Builder, allocator, size model.Value, align uint64, name string) *model.Instr {
	word := x.Module.Layout().IndexType(0)
	_, thread := x.Caller(b)
	return x.CallNamed(b, name, "__kmpc_aligned_alloc",
		thread, b.Int(word, int64(align)), emit.ResizeUnsigned(b, size, word), allocator)
}

// AllocateLike emits the call that gets from an allocator what an alloca gets from the stack.
func (x *Runtime) AllocateLike(b *model.Builder, allocator model.Value, slot *model.Instr, align uint64) *model.Instr {
	size := b.Mul(emit.ResizeUnsigned(b, slot.Operand(0), types.I64),
		b.I64(int64(x.Module.Layout().Size(slot.Props().Elem))), "")
	return x.Allocate(b, allocator, size, max(align, slot.Props().Align), "")
}

// Release emits the call that gives memory back to its allocator.
func (x *Runtime) Release(b *model.Builder, allocator, memory model.Value) {
	_, thread := x.Caller(b)
	x.Call(b, "__kmpc_free", thread, memory, allocator)
}
