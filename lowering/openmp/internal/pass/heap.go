package pass

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// MallocArray emits the allocation of count of t on the heap. count is an i64.
func (x *Pass) MallocArray(b *model.Builder, t model.Type, count model.Value, name string) model.Value {
	word := x.Module.Layout().IndexType(0)
	// The size is left to the back end, as the input may have no data layout.
	end := b.Emit(model.OpGEP, model.Ptr, model.Props{Elem: t}, "", b.Zero(model.Ptr), count)
	return b.Call(x.LibraryFunc("malloc", model.FuncOf(model.Ptr, word)), name, b.Cast(model.OpPtrToInt, end, word, ""))
}

// FreeHeap emits the call that frees what MallocArray allocated.
func (x *Pass) FreeHeap(b *model.Builder, memory model.Value) {
	b.Call(x.LibraryFunc("free", model.FuncOf(types.Void, model.Ptr)), "", memory)
}
