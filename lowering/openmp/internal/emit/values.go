package emit

import (
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/model"
)

// ArrayElement emits the address of element i of an array of type t.
func ArrayElement(b *model.Builder, t model.Type, array model.Value, i int, name string) model.Value {
	return b.GEP(model.InBounds, t, array, name, b.I64(0), b.I64(int64(i)))
}

// Resize brings an integer to another width, keeping its sign.
func Resize(b *model.Builder, v model.Value, to model.Type) model.Value {
	return b.Resize(model.OpSExt, v, to, "")
}

// ResizeUnsigned brings an integer to another width, filling with zeros.
func ResizeUnsigned(b *model.Builder, v model.Value, to model.Type) model.Value {
	return b.Resize(model.OpZExt, v, to, "")
}

// Generic casts a pointer to address space 0.
func Generic(b *model.Builder, v model.Value) model.Value { return b.PtrCast(v, model.Ptr, "") }

// GenericConstant casts a constant pointer to address space 0.
func GenericConstant(c model.Constant) model.Constant {
	if c.Type() == model.Ptr {
		return c
	}
	return &model.Expr{Op: model.OpAddrSpaceCast, Typ: model.Ptr, Operands: []model.Constant{c}}
}

// AlignAttr returns the attribute that promises an alignment.
func AlignAttr(align uint64) model.Attr {
	return model.Attr{Name: "align", Arg: strconv.FormatUint(align, 10)}
}

// StoreSize returns, as an i64, the number of bytes that a store of a t writes.
func StoreSize(b *model.Builder, t model.Type) model.Value {
	return b.I64(int64(b.Layout().StoreSize(t)))
}

// TailCall emits a call that is marked tail, as LLVM marks malloc and free.
func TailCall(b *model.Builder, fn *model.Func, name string, args ...model.Value) *model.Instr {
	call := b.Call(fn, name, args...)
	call.SetExtra(model.Extra{Tail: enum.TailTail, CallConv: fn.Props().CallConv})
	return call
}
