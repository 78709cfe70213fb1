package model

import (
	"math/big"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// signed returns an integer's value as a signed number. The caller must not
// change it.
func signed(c *constant.Int) *big.Int {
	if c.Typ.BitSize == 1 {
		return new(big.Int).Neg(c.X)
	}
	return c.X
}

// unsigned is signed for the other reading of the bits.
func unsigned(c *constant.Int) *big.Int {
	if c.X.Sign() >= 0 {
		return c.X
	}
	n := powerOfTwo(uint(c.Typ.BitSize))
	return n.Add(n, c.X)
}

func powerOfTwo(n uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), n) }

func (f folder) allOnes(t Type) Constant { return f.splat(t, f.Int(ScalarOf(t), -1)) }

func commutes(op Opcode) bool {
	return op == OpAdd || op == OpMul || op == OpAnd || op == OpOr || op == OpXor || op == OpFAdd || op == OpFMul
}

func divides(op Opcode) bool { return op == OpUDiv || op == OpSDiv || op == OpURem || op == OpSRem }

func shifts(op Opcode) bool { return op == OpShl || op == OpLShr || op == OpAShr }

// binary folds a binary operator. flags go on the expression, if one is left.
func (f folder) binary(op Opcode, flags Flags, x, y Constant) Constant {
	if f.layout != nil && (isExpr(x) || isExpr(y)) {
		if c := f.symbolic(op, x, y); c != nil {
			return c
		}
	}
	if c := f.plain().evaluate(op, x, y); c != nil {
		return c
	}
	if op == OpAdd || op == OpSub || op == OpXor {
		return &Expr{Op: op, Typ: x.Type(), Flags: flags, Operands: []Constant{x, y}}
	}
	return nil
}

// identity returns the right operand that leaves the left one as it is, or nil.
func (f folder) identity(op Opcode, t Type) Constant {
	float, _ := ScalarOf(t).(*types.FloatType)
	switch op {
	case OpAdd, OpSub, OpOr, OpXor, OpShl, OpLShr, OpAShr, OpFSub:
		return f.Zero(t)
	case OpMul, OpUDiv, OpSDiv:
		return f.splat(t, f.Int(ScalarOf(t), 1))
	case OpAnd:
		return f.allOnes(t)
	case OpFAdd:
		return f.splat(t, exact{negative: true, value: new(big.Rat)}.round(float))
	case OpFMul, OpFDiv:
		return f.splat(t, exact{value: big.NewRat(1, 1)}.round(float))
	}
	return nil
}

func (f folder) evaluate(op Opcode, x, y Constant) Constant {
	t := x.Type()
	xi, xIsInt := x.(*constant.Int)
	yi, yIsInt := y.(*constant.Int)
	if xIsInt && yIsInt {
		return f.integers(op, xi, yi)
	}
	switch id := f.identity(op, t); {
	case commutes(op) && sameConstant(x, id):
		return y
	case sameConstant(y, id):
		return x
	case isPoison(x) || isPoison(y):
		return f.Poison(t)
	case (isUndef(x) || isUndef(y)) && (!isVector(t) || isScalable(t)):
		return f.withUndef(op, x, y)
	case isVector(t) && divides(op) && IsZero(y):
		return f.Poison(t)
	case isVector(t):
		return f.lanewise(t, x, y, func(x, y Constant) Constant { return f.binary(op, 0, x, y) })
	case yIsInt:
		if c := f.withNumber(op, x, yi); c != nil {
			return c
		}
	case xIsInt && commutes(op):
		return f.binary(op, 0, y, x)
	case xIsInt && IsZero(x) && (divides(op) || shifts(op)):
		return x
	}
	if x, ok := x.(*Float); ok {
		if y, ok := y.(*Float); ok {
			return floatArithmetic(op, x, y)
		}
	}
	if e := exprOf(x, op); e != nil && op != OpSub {
		if rest := f.binary(op, 0, e.Operands[1], y); exprOf(rest, op) == nil {
			return f.binary(op, 0, e.Operands[0], rest)
		}
	} else if !isExpr(x) && isExpr(y) && commutes(op) {
		return f.evaluate(op, y, x)
	}
	if t == types.I1 {
		switch {
		case op == OpAdd || op == OpSub:
			return f.binary(OpXor, 0, x, y)
		case op == OpURem || op == OpSRem:
			return f.Zero(t)
		case divides(op) || shifts(op):
			return x
		}
	}
	return nil
}

// withUndef folds an operator with an undef operand, which may be any value
// that makes the result simple.
func (f folder) withUndef(op Opcode, x, y Constant) Constant {
	t, both := x.Type(), isUndef(x) && isUndef(y)
	switch {
	case op == OpXor && both:
		return f.Zero(t)
	case divides(op) && (isUndef(y) || IsZero(y)), shifts(op) && isUndef(y):
		return f.Poison(t)
	case divides(op), shifts(op):
		return f.Zero(t)
	case both, op == OpXor, op == OpAdd, op == OpSub:
		return f.Undef(t)
	case op == OpOr:
		return f.allOnes(t)
	case op == OpAnd:
		return f.Zero(t)
	case op == OpMul:
		for _, c := range []Constant{x, y} {
			if n, ok := c.(*constant.Int); ok && n.X.Bit(0) == 1 {
				return f.Undef(t)
			}
		}
		return f.Zero(t)
	case op == OpFSub && sameConstant(x, f.identity(OpFAdd, t)):
		return y
	}
	return f.splat(t, exact{class: notANumber}.round(ScalarOf(t).(*types.FloatType)))
}

// withNumber folds an operator whose left operand is an expression.
func (f folder) withNumber(op Opcode, x Constant, y *constant.Int) Constant {
	switch {
	case IsZero(y) && (op == OpAnd || op == OpMul), op == OpOr && sameConstant(y, f.allOnes(y.Typ)):
		return y
	case IsZero(y) && divides(op):
		return f.Poison(y.Typ)
	case (op == OpURem || op == OpSRem) && sameConstant(y, f.Int(y.Typ, 1)):
		return f.Zero(y.Typ)
	case op == OpAnd && exprOf(x, OpPtrToInt) != nil:
		align := uint64(1)
		switch s := x.(*Expr).Operands[0].(type) {
		case *Global:
			align = f.symbolAlign(s)
		case *Func:
			align = 4 // what LLVM assumes of code
		}
		if unsigned(y).Cmp(new(big.Int).SetUint64(align)) < 0 {
			return f.Zero(y.Typ)
		}
	}
	return nil
}

func (f folder) integers(op Opcode, x, y *constant.Int) Constant {
	t, z := x.Typ, new(big.Int)
	if divides(op) && IsZero(y) || shifts(op) && unsigned(y).Cmp(new(big.Int).SetUint64(t.BitSize)) >= 0 {
		return f.Poison(t)
	}
	switch op {
	case OpAdd:
		z.Add(x.X, y.X)
	case OpSub:
		z.Sub(x.X, y.X)
	case OpMul:
		z.Mul(x.X, y.X)
	case OpAnd:
		z.And(x.X, y.X)
	case OpOr:
		z.Or(x.X, y.X)
	case OpXor:
		z.Xor(x.X, y.X)
	case OpUDiv:
		z.Quo(unsigned(x), unsigned(y))
	case OpURem:
		z.Rem(unsigned(x), unsigned(y))
	case OpSDiv, OpSRem:
		z.Quo(signed(x), signed(y))
		if overflows := z.Sign() > 0 && uint64(z.BitLen()) == t.BitSize; overflows && t != types.I1 {
			return f.Poison(t)
		}
		if op == OpSRem {
			z.Rem(signed(x), signed(y))
		}
	case OpShl:
		z.Lsh(x.X, uint(unsigned(y).Uint64()))
	case OpLShr:
		z.Rsh(unsigned(x), uint(unsigned(y).Uint64()))
	case OpAShr:
		z.Rsh(signed(x), uint(unsigned(y).Uint64()))
	default:
		return nil
	}
	return f.BigInt(t, z)
}

// negate folds an fneg.
func (f folder) negate(c Constant) Constant {
	switch x, ok := c.(*Float); {
	case ok:
		return x.negated()
	case isUndef(c):
		return c
	case isVector(c.Type()):
		return f.lanewise(c.Type(), c, c, func(x, _ Constant) Constant { return f.negate(x) })
	}
	return nil
}
