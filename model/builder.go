package model

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Builder is a cursor: a point to insert at, and the location to insert under.
// It is a small value. Copy it to emit somewhere else for a while.
//
// A method that returns a [Value] folds constant operands as LLVM's IRBuilder
// does, and may emit nothing. A name may be "".
type Builder struct {
	*Module
	Point
	// Loc is the !dbg of what is emitted; nil is a choice to have none.
	Loc *MDNode
	// FoldWithLayout also makes the folds that need the data layout, as the
	// builder of MLIR's own translation does and the OpenMP one does not.
	FoldWithLayout bool
}

// At returns a builder at p with the same location.
func (b Builder) At(p Point) *Builder {
	b.Point = p
	return &b
}

// Under returns a builder at the same point with another location.
func (b Builder) Under(loc *MDNode) *Builder {
	b.Loc = loc
	return &b
}

// Function returns the function that the builder is in.
func (b *Builder) Function() *Func { return b.Block.fn }

// Insert puts a new instruction at the builder's point, under its location.
func (b *Builder) Insert(in *Instr, name string) *Instr {
	if b.Loc != nil {
		in.loc = b.Loc
	}
	if name != "" && in.Type() != types.Void {
		in.name = name
	}
	in.MoveTo(b.Point)
	return in
}

// Emit makes an instruction and inserts it, with no folding.
func (b *Builder) Emit(op Opcode, t Type, props Props, name string, operands ...Value) *Instr {
	return b.Insert(b.NewInstr(op, t, props, operands...), name)
}

// Op is Emit with folding.
func (b *Builder) Op(op Opcode, t Type, props Props, name string, operands ...Value) Value {
	if v := b.fold(op, t, props, operands); v != nil {
		return v
	}
	return b.Emit(op, t, props, name, operands...)
}

// Binary emits a binary operator.
func (b *Builder) Binary(op Opcode, flags Flags, x, y Value, name string) Value {
	return b.Op(op, x.Type(), Props{Flags: flags}, name, x, y)
}

// Add emits an add with no flags.
func (b *Builder) Add(x, y Value, name string) Value { return b.Binary(OpAdd, 0, x, y, name) }

// Sub emits a sub with no flags.
func (b *Builder) Sub(x, y Value, name string) Value { return b.Binary(OpSub, 0, x, y, name) }

// Mul emits a mul with no flags.
func (b *Builder) Mul(x, y Value, name string) Value { return b.Binary(OpMul, 0, x, y, name) }

// ICmp emits an integer or pointer comparison.
func (b *Builder) ICmp(pred enum.IPred, x, y Value, name string) Value {
	return b.Op(OpICmp, shapedLike(x.Type(), types.I1), Props{IPred: pred}, name, x, y)
}

// FCmp emits a floating-point comparison.
func (b *Builder) FCmp(pred enum.FPred, flags Flags, x, y Value, name string) Value {
	return b.Op(OpFCmp, shapedLike(x.Type(), types.I1), Props{FPred: pred, Flags: flags}, name, x, y)
}

// Select emits a select.
func (b *Builder) Select(cond, x, y Value, name string) Value {
	return b.Op(OpSelect, x.Type(), Props{}, name, cond, x, y)
}

// Cast emits a cast, unless v has the type already.
func (b *Builder) Cast(op Opcode, v Value, to Type, name string) Value {
	if v.Type() == to {
		return v
	}
	return b.Op(op, to, Props{}, name, v)
}

// Resize truncates an integer, or widens it with extend: OpSExt or OpZExt.
func (b *Builder) Resize(extend Opcode, v Value, to Type, name string) Value {
	if IntBits(v.Type()) > IntBits(to) {
		extend = OpTrunc
	}
	return b.Cast(extend, v, to, name)
}

// PtrCast brings a pointer into the address space of to.
func (b *Builder) PtrCast(v Value, to Type, name string) Value {
	return b.Cast(OpAddrSpaceCast, v, to, name)
}

// Alloca emits an alloca of one t, in the layout's address space for them.
func (b *Builder) Alloca(t Type, name string) *Instr {
	return b.allocaIn(b.Layout().AllocaSpace, t, b.I32(1), name)
}

// allocaIn emits an alloca of count elements, in an address space.
func (b *Builder) allocaIn(space types.AddrSpace, t Type, count Value, name string) *Instr {
	return b.Emit(OpAlloca, PtrIn(space), Props{Elem: t, Align: b.Layout().PrefAlign(t)}, name, count)
}

// Load emits a load with the type's ABI alignment.
func (b *Builder) Load(t Type, addr Value, name string) *Instr {
	return b.Emit(OpLoad, t, Props{Align: b.Layout().Align(t)}, name, addr)
}

// Store emits a store with the type's ABI alignment.
func (b *Builder) Store(v, addr Value) *Instr {
	return b.Emit(OpStore, types.Void, Props{Align: b.Layout().Align(v.Type())}, "", v, addr)
}

// GEP emits a getelementptr.
func (b *Builder) GEP(flags Flags, elem Type, base Value, name string, indices ...Value) Value {
	t := base.Type()
	for _, index := range indices {
		if t == ScalarOf(t) {
			t = shapedLike(index.Type(), t)
		}
	}
	operands := append(append(make([]Value, 0, 8), base), indices...)
	return b.Op(OpGEP, t, Props{Elem: elem, Flags: flags}, name, operands...)
}

// FieldAddr emits the address of a struct's field: getelementptr inbounds nuw.
func (b *Builder) FieldAddr(t Type, base Value, field int, name string) Value {
	return b.GEP(InBounds|NUW, t, base, name, b.I32(0), b.I32(int64(field)))
}

// ExtractValue emits an extractvalue.
func (b *Builder) ExtractValue(aggregate Value, name string, indices ...int64) Value {
	t := aggregate.Type()
	for _, i := range indices {
		t = MemberType(t, i)
	}
	return b.Op(OpExtractValue, t, Props{Extra: &Extra{Indices: indices}}, name, aggregate)
}

// InsertValue emits an insertvalue.
func (b *Builder) InsertValue(aggregate, member Value, name string, indices ...int64) Value {
	return b.Op(OpInsertValue, aggregate.Type(), Props{Extra: &Extra{Indices: indices}}, name, aggregate, member)
}

// Phi emits a phi with no edges yet.
func (b *Builder) Phi(t Type, name string) *Instr { return b.Emit(OpPhi, t, Props{}, name) }

// Call emits a direct call.
func (b *Builder) Call(fn *Func, name string, args ...Value) *Instr {
	return b.CallValue(fn.Sig(), fn, name, args...)
}

// CallValue emits a call of any callee, with the given function type.
func (b *Builder) CallValue(sig *types.FuncType, callee Value, name string, args ...Value) *Instr {
	operands := append(append(make([]Value, 0, 16), args...), callee)
	return b.Emit(OpCall, sig.RetType, Props{Elem: sig}, name, operands...)
}

// Br emits a branch.
func (b *Builder) Br(target *Block) *Instr { return b.Emit(OpBr, types.Void, Props{}, "", target) }

// CondBr emits a conditional branch.
func (b *Builder) CondBr(cond Value, then, otherwise *Block) *Instr {
	return b.Emit(OpBr, types.Void, Props{}, "", cond, then, otherwise)
}

// Switch emits a switch with no cases yet.
func (b *Builder) Switch(v Value, otherwise *Block) *Instr {
	return b.Emit(OpSwitch, types.Void, Props{}, "", v, otherwise)
}

// Ret emits a return of no value or of one.
func (b *Builder) Ret(v ...Value) *Instr { return b.Emit(OpRet, types.Void, Props{}, "", v...) }

// Unreachable emits an unreachable.
func (b *Builder) Unreachable() *Instr { return b.Emit(OpUnreachable, types.Void, Props{}, "") }

// SplitBlock splits the block at the builder's point, and returns the new block
// that holds its tail. With branch, the old block branches to the new one and
// the builder stays ahead of that branch; without, it is at the old block's end.
func (b *Builder) SplitBlock(name string, branch bool) *Block {
	if name == "" {
		name = b.Block.name
	}
	tail := b.Split(name)
	b.Point = b.Block.End()
	if branch {
		b.Before = b.Br(tail)
	}
	return tail
}
