package pass

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// Memcpy emits a copy of size bytes. An alignment of 0 is left unsaid.
func (x *Pass) Memcpy(b *model.Builder, to, from, size model.Value, toAlign, fromAlign uint64) *model.Instr {
	fn := x.Intrinsic("llvm.memcpy", to.Type(), from.Type(), size.Type())
	call := b.Call(fn, "", to, from, size, b.Int(types.I1, 0))
	var attrs model.Attrs
	for i, align := range [...]uint64{toAlign, fromAlign} {
		if align != 0 {
			attrs = attrs.WithParam(i, emit.AlignAttr(align))
		}
	}
	call.SetExtra(model.Extra{Attrs: attrs})
	return call
}

// PrivateConstant adds a constant whose address does not matter.
func (x *Pass) PrivateConstant(name string, value model.Constant, align uint64) *model.Global {
	return x.Module.NewGlobal(model.Variable, name, value.Type(), x.Module.Layout().GlobalsSpace, value,
		model.SymbolProps{
			Linkage: enum.LinkagePrivate, UnnamedAddr: enum.UnnamedAddrUnnamedAddr, Constant: true, Align: align,
		})
}

// CommonVariable returns the zeroed variable with that name that every
// translation unit shares, such as a critical section's lock.
func (x *Pass) CommonVariable(name string, t model.Type) *model.Global {
	if g := x.Module.Global(name); g != nil {
		return g
	}
	layout := x.Module.Layout()
	align := max(layout.Align(t), layout.Align(model.PtrIn(layout.GlobalsSpace)))
	return x.Module.NewGlobal(model.Variable, name, t, 0, x.Module.Zero(t),
		model.SymbolProps{Linkage: enum.LinkageCommon, Align: align})
}

// LibraryFunc returns a function of the C library, declaring it on first use.
func (x *Pass) LibraryFunc(name string, sig *types.FuncType) *model.Func {
	if fn := x.Module.Func(name); fn != nil {
		return fn
	}
	return x.Module.NewFunc(name, sig, model.SymbolProps{})
}

// Malloc emits the allocation of one t on the heap.
func (x *Pass) Malloc(b *model.Builder, t model.Type, name string) model.Value {
	word := x.Module.Layout().IndexType(0)
	end := &model.Expr{Op: model.OpGEP, Typ: model.Ptr, Elem: t,
		Operands: []model.Constant{b.Zero(model.Ptr), b.I32(1)}}
	size := &model.Expr{Op: model.OpPtrToInt, Typ: word, Operands: []model.Constant{end}}
	fn := x.LibraryFunc("malloc", model.FuncOf(model.Ptr, word))
	attrs := fn.Props().Attrs
	if !attrs.Result.Has("noalias") {
		attrs.Result = attrs.Result.With(model.Attr{Name: "noalias"})
		fn.SetAttrs(attrs)
	}
	return emit.TailCall(b, fn, name, size)
}
