package model

import (
	"math/big"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// cast folds a cast.
func (f folder) cast(op Opcode, c Constant, to Type) Constant {
	if c.Type() == to {
		return c
	}
	if f.layout != nil {
		if e := exprOf(c, OpIntToPtr); op == OpPtrToInt && e != nil &&
			f.layout.Bits(e.Operands[0].Type()) <= f.layout.Bits(e.Typ) {
			return f.resize(OpZExt, e.Operands[0], to) // the pointer lost no bits
		}
		if folded := f.castWithLayout(op, c, to); folded != nil {
			return folded
		}
	}
	if folded := f.plain().convert(op, c, to); folded != nil {
		return folded
	}
	if op == OpTrunc || op >= OpPtrToInt {
		return &Expr{Op: op, Typ: to, Operands: []Constant{c}}
	}
	return nil
}

// resize truncates an integer, or widens it with extend.
func (f folder) resize(extend Opcode, c Constant, to Type) Constant {
	if IntBits(ScalarOf(c.Type())) > IntBits(ScalarOf(to)) {
		extend = OpTrunc
	}
	return f.cast(extend, c, to)
}

func (f folder) convert(op Opcode, c Constant, to Type) Constant {
	switch {
	case isPoison(c):
		return f.Poison(to)
	case isUndef(c) && op != OpZExt && op != OpSExt && op != OpUIToFP && op != OpSIToFP:
		return f.Undef(to)
	case isUndef(c), IsZero(c) && op != OpAddrSpaceCast:
		return f.Zero(to)
	}
	float, _ := to.(*types.FloatType)
	switch c := c.(type) {
	case *Expr:
		if joined := joinCasts(c, op); joined != OpInvalid {
			return f.cast(joined, c.Operands[0], to)
		}
	case *constant.Vector:
		if NumMembers(to) == c.Typ.Len {
			return f.build(to, func(i int64) Constant { return f.cast(op, c.Elems[i], ScalarOf(to)) })
		}
	case *constant.Int:
		switch {
		case op == OpTrunc || op == OpSExt:
			return f.BigInt(to, signed(c))
		case op == OpZExt:
			return f.BigInt(to, unsigned(c))
		case op == OpSIToFP:
			return exactOf(new(big.Rat).SetInt(signed(c))).round(float)
		case op == OpUIToFP:
			return exactOf(new(big.Rat).SetInt(unsigned(c))).round(float)
		case op == OpBitCast && float != nil && float.Kind != types.FloatKindPPC_FP128:
			return FloatFromBits(float, c.X)
		}
	case *Float:
		switch {
		case op == OpFPTrunc || op == OpFPExt:
			return c.exact().round(float)
		case op == OpFPToSI || op == OpFPToUI:
			return f.truncate(c.exact(), op == OpFPToSI, to)
		case c.Typ.Kind == types.FloatKindPPC_FP128:
		case IntBits(to) > 0:
			return f.BigInt(to, c.bits())
		case float != nil:
			return FloatFromBits(float, c.bits())
		}
	}
	return nil
}

// truncate returns r's whole part, or poison if that does not fit.
func (f folder) truncate(r exact, isSigned bool, to Type) Constant {
	if r.class == finite {
		n := r.whole()
		if c := f.BigInt(to, n); isSigned && signed(c).Cmp(n) == 0 || !isSigned && unsigned(c).Cmp(n) == 0 {
			return c
		}
	}
	return f.Poison(to)
}

// joinCasts returns the one cast that does what inner and then outer do on any
// target, or OpInvalid.
func joinCasts(inner *Expr, outer Opcode) Opcode {
	if !inner.Op.IsCast() {
		return OpInvalid
	}
	switch {
	case inner.Op == outer && (outer == OpTrunc || outer == OpBitCast || outer == OpAddrSpaceCast):
		return outer
	case inner.Op == OpPtrToInt && outer == OpTrunc:
		return OpPtrToInt
	}
	return OpInvalid
}

// pointerInt returns the integer type as wide as a pointer type.
func (f folder) pointerInt(t Type) Type {
	return shapedLike(t, IntType(f.layout.Bits(ScalarOf(t))))
}

func (f folder) castWithLayout(op Opcode, c Constant, to Type) Constant {
	switch op {
	case OpPtrToInt:
		var n Constant
		if e := exprOf(c, OpIntToPtr); e != nil {
			n = f.resize(OpZExt, e.Operands[0], f.pointerInt(e.Typ))
		} else if exprOf(c, OpGEP) != nil {
			if base, offset := f.stripOffsets(c, false); IsZero(base) {
				n = f.Int(f.layout.IndexType(AddrSpaceOf(c.Type())), offset)
			}
		}
		if n != nil {
			return f.resize(OpZExt, n, to)
		}
	case OpIntToPtr:
		if e := exprOf(c, OpPtrToInt); e != nil && e.Operands[0].Type() == to &&
			f.layout.Bits(e.Typ) >= f.layout.Bits(to) {
			return e.Operands[0]
		}
	case OpBitCast:
		if (isVector(c.Type()) || isVector(to)) && NumMembers(c.Type()) != NumMembers(to) && !isUndef(c) &&
			!isScalable(to) {
			return f.regroup(c, to)
		}
	}
	return nil
}

// regroup folds a bitcast that changes the number of lanes. A lane made only of
// undef is undef; elsewhere undef reads as zero.
func (f folder) regroup(c Constant, to Type) Constant {
	from := c.Type()
	place := func(t Type, i int64) (at, width uint) {
		if f.layout.BigEndian && isVector(t) {
			i = int64(NumMembers(t)) - 1 - i
		}
		width = uint(f.layout.Bits(ScalarOf(t)))
		return uint(i) * width, width
	}
	bits, defined := new(big.Int), new(big.Int)
	for i := range int64(max(NumMembers(from), 1)) {
		part := c
		if isVector(from) {
			part = f.member(c, i)
		}
		var n *big.Int
		switch part := part.(type) {
		case *constant.Int:
			n = unsigned(part)
		case *Float:
			n = part.bits()
		case *constant.Undef, *constant.Poison:
			continue
		default:
			return nil
		}
		at, width := place(from, i)
		bits.Or(bits, new(big.Int).Lsh(n, at))
		defined.Or(defined, new(big.Int).Lsh(lowBits(big.NewInt(-1), width), at))
	}
	piece := func(i int64) Constant {
		at, width := place(to, i)
		n := lowBits(new(big.Int).Rsh(bits, at), width)
		if NumMembers(to) > NumMembers(from) && lowBits(new(big.Int).Rsh(defined, at), width).Sign() == 0 {
			return f.Undef(ScalarOf(to))
		}
		if float, ok := ScalarOf(to).(*types.FloatType); ok {
			return FloatFromBits(float, n)
		}
		return f.BigInt(ScalarOf(to), n)
	}
	if isVector(to) {
		return f.build(to, piece)
	}
	return piece(0)
}
