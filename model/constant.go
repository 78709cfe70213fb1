package model

import (
	"math/big"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// Constant is a constant value: llir's Int, Null, Undef, Poison,
// ZeroInitializer, NoneToken, Struct, Array, CharArray or Vector, or this
// package's [Float], [Expr], [BlockAddress], [InlineAsm], [Global] or [Func].
// Constants never change, and their uses of globals are not tracked.
//
// An Int holds its value as a signed number, but for i1, which holds 0 or 1.
type Constant = constant.Constant

// ownConstant gives this package's constants the methods that llir asks for.
type ownConstant struct{}

// IsConstant marks the value as a constant.
func (ownConstant) IsConstant() {}

// Ident returns a placeholder; the text form belongs to package llprint.
func (ownConstant) Ident() string { return "<constant>" }

// String returns what Ident does.
func (c ownConstant) String() string { return c.Ident() }

// Float is a floating-point constant, held as its bits.
type Float struct {
	ownConstant
	Typ    *types.FloatType
	Hi, Lo uint64 // the bit pattern; Hi is for types wider than 64 bits
}

// Type returns the constant's type.
func (c *Float) Type() Type { return c.Typ }

// Expr is a constant expression: an instruction whose operands are constants.
// With [OpDSOLocalEquivalent] or [OpNoCFI] it wraps one global.
type Expr struct {
	ownConstant
	Op       Opcode
	Typ      Type
	Elem     Type // the source element type of a getelementptr
	Flags    Flags
	InRange  string // a getelementptr's bounds as they are printed: "-16, 24"
	Operands []Constant
}

// Type returns the constant's type.
func (c *Expr) Type() Type { return c.Typ }

// BlockAddress is the address of a block.
type BlockAddress struct {
	ownConstant
	Func  *Func
	Block *Block
}

// Type returns the constant's type.
func (c *BlockAddress) Type() Type { return c.Func.Type() }

// InlineAsm is the callee of a call to inline assembly.
type InlineAsm struct {
	ownConstant
	Text, Constraints                     string
	SideEffect, AlignStack, Intel, Unwind bool
}

// Type returns the constant's type.
func (c *InlineAsm) Type() Type { return Ptr }

// constKey identifies an interned constant.
type constKey struct {
	kind byte
	typ  Type
}

func (m *Module) internConst(key constKey, build func() Constant) Constant {
	c := m.consts[key]
	if c == nil {
		c = build()
		m.consts[key] = c
	}
	return c
}

// Int returns the integer constant n, wrapped to the width of t, which must be
// an integer type. Equal constants that fit 64 bits are one value.
func (m *Module) Int(t Type, n int64) *constant.Int {
	it := t.(*types.IntType)
	if width := it.BitSize; width == 1 {
		n &= 1
	} else if width < 64 {
		n = n << (64 - width) >> (64 - width)
	}
	if uint64(n) >= smallInts || it != types.I32 && it != types.I64 {
		return m.internInt(it, n)
	}
	small := &m.smallInts[it.BitSize/64][n]
	if *small == nil {
		*small = m.internInt(it, n)
	}
	return *small
}

const smallInts = 256

func (m *Module) internInt(it *types.IntType, n int64) *constant.Int {
	key := intKey{it, n}
	c := m.ints[key]
	if c == nil {
		c = &constant.Int{Typ: it, X: big.NewInt(n)}
		m.ints[key] = c
	}
	return c
}

type intKey struct {
	typ *types.IntType
	n   int64
}

// BigInt is Int for a value of any size.
func (m *Module) BigInt(t Type, n *big.Int) *constant.Int {
	if !n.IsInt64() {
		width := uint(IntBits(t))
		modulus := new(big.Int).Lsh(big.NewInt(1), width)
		if n = new(big.Int).Mod(n, modulus); n.Bit(int(width)-1) == 1 {
			n.Sub(n, modulus)
		}
	}
	if n.IsInt64() {
		return m.Int(t, n.Int64())
	}
	return &constant.Int{Typ: t.(*types.IntType), X: n}
}

// I32 returns an i32 constant.
func (m *Module) I32(n int64) *constant.Int { return m.Int(types.I32, n) }

// I64 returns an i64 constant.
func (m *Module) I64(n int64) *constant.Int { return m.Int(types.I64, n) }

// Bool returns an i1 constant.
func (m *Module) Bool(b bool) *constant.Int {
	if b {
		return m.Int(types.I1, 1)
	}
	return m.Int(types.I1, 0)
}

// Zero returns the type's null value.
func (m *Module) Zero(t Type) Constant {
	if IntBits(t) > 0 {
		return m.Int(t, 0)
	}
	return m.internConst(constKey{kind: 'z', typ: t}, func() Constant {
		switch t := t.(type) {
		case *types.PointerType:
			return constant.NewNull(t)
		case *types.FloatType:
			return &Float{Typ: t}
		case *types.TokenType:
			return constant.None
		}
		return constant.NewZeroInitializer(t)
	})
}

// Undef returns the type's undef.
func (m *Module) Undef(t Type) Constant {
	return m.internConst(constKey{kind: 'u', typ: t}, func() Constant { return constant.NewUndef(t) })
}

// Poison returns the type's poison.
func (m *Module) Poison(t Type) Constant {
	return m.internConst(constKey{kind: 'p', typ: t}, func() Constant { return constant.NewPoison(t) })
}

// Bytes returns s as an array of i8; it adds no terminator.
func (m *Module) Bytes(s string) Constant {
	t := ArrayOf(uint64(len(s)), types.I8)
	for i := range len(s) {
		if s[i] != 0 {
			return &constant.CharArray{Typ: t, X: []byte(s)}
		}
	}
	return m.Zero(t)
}

// Aggregate returns the struct, array or vector of those members in LLVM's
// canonical form: zeroinitializer, undef or poison if all are, and a string
// for an array of i8 numbers. It keeps the slice.
func (m *Module) Aggregate(t Type, members ...Constant) Constant {
	zero, undef, poison, numbers := true, true, true, true
	for _, c := range members {
		_, isUndef := c.(*constant.Undef)
		_, isPoison := c.(*constant.Poison)
		_, isNumber := c.(*constant.Int)
		zero, undef, poison, numbers = zero && IsZero(c), undef && isUndef, poison && isPoison, numbers && isNumber
	}
	switch {
	case zero:
		return m.Zero(t)
	case poison:
		return m.Poison(t)
	case undef:
		return m.Undef(t)
	}
	switch t := t.(type) {
	case *types.StructType:
		return &constant.Struct{Typ: t, Fields: members}
	case *types.VectorType:
		return &constant.Vector{Typ: t, Elems: members}
	}
	array := t.(*types.ArrayType)
	if array.ElemType != types.I8 || !numbers {
		return &constant.Array{Typ: array, Elems: members}
	}
	text := make([]byte, len(members))
	for i, c := range members {
		text[i] = byte(c.(*constant.Int).X.Int64())
	}
	return &constant.CharArray{Typ: array, X: text}
}

// IsZero reports whether v is its type's null value.
func IsZero(v Value) bool {
	switch c := v.(type) {
	case *constant.Int:
		return c.X.Sign() == 0
	case *Float:
		return c.Hi == 0 && c.Lo == 0
	case *constant.Null, *constant.ZeroInitializer, *constant.NoneToken:
		return true
	}
	return false
}

// IntValue returns the signed value of an integer constant that fits 64 bits.
func IntValue(v Value) (n int64, ok bool) {
	if c, ok := v.(*constant.Int); ok && c.X.IsInt64() {
		return c.X.Int64(), true
	}
	return 0, false
}

// ConstantOperands returns the constants that c is made of.
func ConstantOperands(c Value) []Constant {
	switch c := c.(type) {
	case *constant.Struct:
		return c.Fields
	case *constant.Array:
		return c.Elems
	case *constant.Vector:
		return c.Elems
	case *Expr:
		return c.Operands
	}
	return nil
}
