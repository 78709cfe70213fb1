package model

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// address folds a getelementptr of args[0], without the layout. It keeps args.
func (f folder) address(t, elem Type, flags Flags, args []Constant) Constant {
	switch base := args[0]; {
	case isPoison(base):
		return f.Poison(t)
	case isUndef(base):
		return f.Undef(t)
	case slices.ContainsFunc(args[1:], func(i Constant) bool { return !IsZero(i) && !isUndef(i) }):
		if flags&InBounds != 0 {
			flags &^= NUSW
		}
		return &Expr{Op: OpGEP, Typ: t, Elem: elem, Flags: flags, Operands: args}
	case base.Type() != t:
		return f.splat(t, base)
	}
	return args[0]
}

// offsetOf returns how many bytes the indices of a getelementptr move by.
func (f folder) offsetOf(elem Type, indices []Constant) (offset int64, ok bool) {
	for k, index := range indices {
		n, ok := index.(*constant.Int)
		if !ok || elem == nil {
			return 0, false
		}
		i := f.BigInt(types.I64, signed(n)).X.Int64()
		record, isStruct := elem.(*types.StructType)
		if k > 0 {
			elem = MemberType(elem, i)
		}
		if k > 0 && isStruct {
			offset += int64(f.layout.Offset(record, int(i)))
		} else {
			offset += i * int64(f.layout.Size(elem))
		}
	}
	return offset, true
}

// wrapFlags returns a getelementptr's flags with those that they imply.
func wrapFlags(e *Expr) Flags {
	if e.Flags&InBounds != 0 {
		return e.Flags | NUSW
	}
	return e.Flags
}

// byteAddress rewrites a getelementptr, whose simplified operands are args, as
// one offset in bytes from a base that is no such offset itself.
func (f folder) byteAddress(e *Expr, args []Constant) Constant {
	base, flags := args[0], wrapFlags(e)
	offset, ok := f.offsetOf(e.Elem, args[1:])
	if !ok || !IsPointer(e.Typ) {
		return f.address(e.Typ, e.Elem, flags, f.widenIndices(e, args))
	}
	for inner := exprOf(base, OpGEP); inner != nil; inner = exprOf(base, OpGEP) {
		flags &= wrapFlags(inner)
		more, ok := f.offsetOf(inner.Elem, inner.Operands[1:])
		if !ok {
			break
		}
		base, offset = inner.Operands[0], offset+more
	}
	distance := f.Int(f.layout.IndexType(AddrSpaceOf(e.Typ)), offset)
	start := new(big.Int)
	if cast := exprOf(base, OpIntToPtr); cast != nil {
		if n, ok := cast.Operands[0].(*constant.Int); ok {
			start.Set(unsigned(n))
		}
	}
	if IsZero(base) || start.Sign() != 0 {
		return f.plain().cast(OpIntToPtr, f.BigInt(f.pointerInt(e.Typ), start.Add(start, distance.X)), e.Typ)
	}
	if offset = distance.X.Int64(); offset >= 0 {
		g, ok := base.(*Global)
		if ok && g.kind == Variable && g.props.Linkage != enum.LinkageExternWeak &&
			uint64(offset) <= f.layout.StoreSize(g.valueType) {
			flags |= InBounds | NUSW
		}
		if flags&NUSW != 0 {
			flags |= NUW
		}
	}
	return f.address(e.Typ, types.I8, flags, []Constant{base, distance})
}

// widenIndices gives the indices that select no field the pointer's index type.
func (f folder) widenIndices(e *Expr, args []Constant) []Constant {
	out, in := slices.Clone(args), e.Elem
	for k := 1; k < len(args); k++ {
		_, isField := in.(*types.StructType)
		if k > 1 {
			i, _ := IntValue(args[k])
			in = MemberType(in, i)
		}
		if k == 1 || !isField {
			if out[k] = f.resize(OpSExt, args[k],
				shapedLike(args[k].Type(), f.layout.IndexType(AddrSpaceOf(e.Typ)))); out[k] == nil {
				return args
			}
		}
	}
	return out
}

// stripOffsets takes the constant offsets off a pointer; with inBounds, only
// those known to stay within their object.
func (f folder) stripOffsets(c Constant, inBounds bool) (base Constant, offset int64) {
	for {
		e, ok := c.(*Expr)
		if !ok || e.Op != OpAddrSpaceCast && (e.Op != OpGEP || inBounds && e.Flags&InBounds == 0) {
			return c, offset
		}
		more, ok := f.offsetOf(e.Elem, e.Operands[1:])
		if !ok {
			return c, offset
		}
		c, offset = e.Operands[0], offset+more
	}
}

// symbolAlign returns what a variable's address is known to be a multiple of.
func (f folder) symbolAlign(g *Global) uint64 {
	layout := f.Layout()
	switch {
	case g.props.Align != 0:
		return g.props.Align
	case g.kind != Variable:
		return 1
	case g.value == nil || mayBeReplaced(g.props.Linkage) || g.props.Linkage == enum.LinkageLinkOnceODR ||
		g.props.Linkage == enum.LinkageWeakODR:
		return layout.Align(g.valueType)
	case layout.Bits(g.valueType) > 128:
		return max(layout.PrefAlign(g.valueType), 16)
	}
	return layout.PrefAlign(g.valueType)
}

// mayBeReplaced reports whether the linker may put another definition in the
// place of one with that linkage.
func mayBeReplaced(l enum.Linkage) bool {
	return l == enum.LinkageWeak || l == enum.LinkageLinkOnce || l == enum.LinkageCommon || l == enum.LinkageExternWeak
}

// symbolOffset reads an integer as a symbol's address plus an offset.
func (f folder) symbolOffset(c Constant) (Symbol, int64) {
	e := exprOf(c, OpPtrToInt)
	if e == nil {
		return nil, 0
	}
	base, offset := f.stripOffsets(e.Operands[0], false)
	if s, ok := base.(Symbol); ok && s.Type() == e.Operands[0].Type() {
		return s, offset
	}
	return nil, 0
}

// symbolic folds the difference of two addresses in one symbol, and a mask of
// the bits that a variable's alignment decides.
func (f folder) symbolic(op Opcode, x, y Constant) Constant {
	if op == OpAnd && !isExpr(x) {
		x, y = y, x
	}
	s, offset := f.symbolOffset(x)
	if other, from := f.symbolOffset(y); op == OpSub && s != nil && s == other {
		return f.Int(x.Type(), offset-from)
	}
	g, isGlobal := s.(*Global)
	mask, isNumber := y.(*constant.Int)
	if op != OpAnd || !isGlobal || !isNumber {
		return nil
	}
	known := uint(bits.TrailingZeros64(f.symbolAlign(g)))
	low := lowBits(big.NewInt(offset), known)
	if unknown := new(big.Int).Lsh(big.NewInt(-1),
		known); new(big.Int).AndNot(unknown.Or(unknown, low), mask.X).Sign() == 0 {
		return x
	}
	if uint(unsigned(mask).BitLen()) <= known {
		return f.BigInt(mask.Typ, low.And(low, mask.X))
	}
	return nil
}
