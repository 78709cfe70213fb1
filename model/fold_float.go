package model

import (
	"math"
	"math/big"

	"github.com/llir/llvm/ir/types"
)

// exactClass tells numbers from the special floating-point values.
type exactClass uint8

const (
	finite exactClass = iota
	infinite
	notANumber
)

// exact is a floating-point value of no particular format, held exactly.
type exact struct {
	class    exactClass
	negative bool
	// value is the magnitude of a finite number. For a NaN it is the fraction
	// bits as a number below 1, or nil for the default NaN.
	value *big.Rat
}

// floatFormat describes a binary format. x87's stores its leading bit.
type floatFormat struct {
	fraction, exponent uint
	leadingBit         bool
}

func formatOf(t *types.FloatType) floatFormat {
	switch t.Kind {
	case types.FloatKindHalf:
		return floatFormat{10, 5, false}
	case FloatKindBFloat:
		return floatFormat{7, 8, false}
	case types.FloatKindFloat:
		return floatFormat{23, 8, false}
	case types.FloatKindX86_FP80:
		return floatFormat{63, 15, true}
	case types.FloatKindFP128:
		return floatFormat{112, 15, false}
	}
	return floatFormat{52, 11, false}
}

func (f floatFormat) bias() int { return 1<<(f.exponent-1) - 1 }

// exponentAt returns the position of the exponent's lowest bit.
func (f floatFormat) exponentAt() uint {
	if f.leadingBit {
		return f.fraction + 1
	}
	return f.fraction
}

// FloatFromBits returns the constant of type t with that bit pattern.
func FloatFromBits(t *types.FloatType, bits *big.Int) *Float {
	if FloatBits(t) <= 64 && bits.IsInt64() {
		return &Float{Typ: t, Lo: uint64(bits.Int64()) & (math.MaxUint64 >> (64 - FloatBits(t)))}
	}
	bits = lowBits(bits, uint(FloatBits(t)))
	return &Float{Typ: t, Lo: lowBits(bits, 64).Uint64(), Hi: bits.Rsh(bits, 64).Uint64()}
}

// WithMagnitude returns the float of c's type and sign that is nearest to x.
func (c *Float) WithMagnitude(x *big.Rat) *Float {
	return exact{negative: c.exact().negative, value: x}.round(c.Typ)
}

func lowBits(n *big.Int, width uint) *big.Int {
	mask := powerOfTwo(width)
	return mask.And(n, mask.Sub(mask, big.NewInt(1)))
}

func (c *Float) bits() *big.Int {
	n := new(big.Int).SetUint64(c.Hi)
	return n.Or(n.Lsh(n, 64), new(big.Int).SetUint64(c.Lo))
}

func (c *Float) negated() *Float {
	if c.Typ.Kind == types.FloatKindPPC_FP128 {
		return &Float{Typ: c.Typ, Lo: c.Lo ^ 1<<63, Hi: c.Hi ^ 1<<63}
	}
	bits, sign := c.bits(), int(FloatBits(c.Typ))-1
	return FloatFromBits(c.Typ, bits.SetBit(bits, sign, bits.Bit(sign)^1))
}

// scaled returns x times two to the power of n.
func scaled(x *big.Rat, n int) *big.Rat {
	if n < 0 {
		return new(big.Rat).SetFrac(x.Num(), new(big.Int).Lsh(x.Denom(), uint(-n)))
	}
	return new(big.Rat).SetFrac(new(big.Int).Lsh(x.Num(), uint(n)), x.Denom())
}

func (c *Float) exact() exact {
	if c.Typ.Kind == types.FloatKindPPC_FP128 { // the sum of two doubles
		head := (&Float{Typ: types.Double, Lo: c.Lo}).exact()
		if c.Hi<<1 == 0 || head.class != finite {
			return head
		}
		return head.plus((&Float{Typ: types.Double, Lo: c.Hi}).exact())
	}
	f, bits := formatOf(c.Typ), c.bits()
	r := exact{negative: bits.Bit(int(f.exponentAt()+f.exponent)) == 1}
	exponent := int(lowBits(new(big.Int).Rsh(bits, f.exponentAt()), f.exponent).Int64())
	digits := lowBits(bits, f.fraction)
	switch special := exponent == 1<<f.exponent-1; {
	case special && digits.Sign() == 0:
		r.class = infinite
	case special:
		r.class, r.value = notANumber, scaled(new(big.Rat).SetInt(digits), -int(f.fraction))
	default:
		if exponent > 0 {
			digits.SetBit(digits, int(f.fraction), 1)
		}
		r.value = scaled(new(big.Rat).SetInt(digits), max(exponent, 1)-f.bias()-int(f.fraction))
	}
	return r
}

// round returns the nearest value of type t, ties to even. A NaN is made quiet.
func (r exact) round(t *types.FloatType) *Float {
	if t.Kind == types.FloatKindPPC_FP128 {
		head := r.round(types.Double)
		c := &Float{Typ: t, Lo: head.Lo}
		if rest := head.negated().exact(); rest.class == finite {
			c.Hi = r.plus(rest).round(types.Double).Lo
		}
		return c
	}
	f := formatOf(t)
	exponent, digits := 1<<f.exponent-1, new(big.Int)
	switch r.class {
	case notANumber:
		if r.value != nil {
			digits.Quo(digits.Lsh(r.value.Num(), f.fraction), r.value.Denom())
		}
		digits.SetBit(digits, int(f.fraction)-1, 1)
	case finite:
		if e, d := f.nearest(r.value); e < exponent {
			exponent, digits = e, lowBits(d, f.fraction)
		}
	}
	if f.leadingBit && exponent > 0 {
		digits.SetBit(digits, int(f.fraction), 1)
	}
	if r.negative {
		exponent |= 1 << f.exponent
	}
	return FloatFromBits(t, digits.Or(digits, new(big.Int).Lsh(big.NewInt(int64(exponent)), f.exponentAt())))
}

// nearest returns the biased exponent and the digits that come closest to x.
func (f floatFormat) nearest(x *big.Rat) (int, *big.Int) {
	if x.Sign() == 0 {
		return 0, new(big.Int)
	}
	power := x.Num().BitLen() - x.Denom().BitLen()
	if scaled(x, -power).Cmp(big.NewRat(1, 1)) < 0 {
		power--
	}
	power = max(power, 1-f.bias())
	x = scaled(x, int(f.fraction)-power)
	digits, rest := new(big.Int).QuoRem(x.Num(), x.Denom(), new(big.Int))
	if half := rest.Lsh(rest, 1).Cmp(x.Denom()); half > 0 || half == 0 && digits.Bit(0) == 1 {
		digits.Add(digits, big.NewInt(1))
	}
	switch length := digits.BitLen() - 1; {
	case length < int(f.fraction):
		return 0, digits
	case length > int(f.fraction):
		power++
	}
	return power + f.bias(), digits
}

func exactOf(x *big.Rat) exact { return exact{negative: x.Sign() < 0, value: new(big.Rat).Abs(x)} }

func (r exact) isZero() bool { return r.class == finite && r.value.Sign() == 0 }

// number returns a finite value with its sign.
func (r exact) number() *big.Rat {
	if r.negative {
		return new(big.Rat).Neg(r.value)
	}
	return r.value
}

// whole returns a finite value without its fraction.
func (r exact) whole() *big.Int {
	x := r.number()
	return new(big.Int).Quo(x.Num(), x.Denom())
}

func (r exact) plus(s exact) exact {
	switch {
	case r.class == infinite && s.class == infinite && r.negative != s.negative:
		return exact{class: notANumber}
	case r.class != finite:
		return r
	case s.class != finite:
		return s
	}
	sum := exactOf(new(big.Rat).Add(r.number(), s.number()))
	sum.negative = sum.negative || r.negative && s.negative
	return sum
}

func (r exact) times(s exact) exact {
	product := exact{negative: r.negative != s.negative}
	switch {
	case r.class == finite && s.class == finite:
		product.value = new(big.Rat).Mul(r.value, s.value)
	case r.isZero() || s.isZero():
		return exact{class: notANumber}
	default:
		product.class = infinite
	}
	return product
}

func (r exact) inverse() exact {
	switch {
	case r.class == infinite:
		return exact{negative: r.negative, value: new(big.Rat)}
	case r.isZero():
		return exact{negative: r.negative, class: infinite}
	}
	return exact{negative: r.negative, value: new(big.Rat).Inv(r.value)}
}

func (r exact) modulo(s exact) exact {
	switch {
	case r.class == infinite || s.isZero():
		return exact{class: notANumber}
	case s.class == infinite:
		return r
	}
	taken := new(big.Rat).SetInt(exactOf(new(big.Rat).Quo(r.value, s.value)).whole())
	return exact{negative: r.negative, value: taken.Sub(r.value, taken.Mul(taken, s.value))}
}

// order returns how r stands to s.
func (r exact) order(s exact) outcome {
	rank := func(r exact) int {
		switch {
		case r.class == finite:
			return 0
		case r.negative:
			return -1
		}
		return 1
	}
	switch {
	case r.class == notANumber || s.class == notANumber:
		return unordered
	case r.class == finite && s.class == finite:
		return outcomeOf(r.number().Cmp(s.number()))
	}
	return outcomeOf(rank(r) - rank(s))
}

func floatArithmetic(op Opcode, x, y *Float) Constant {
	r, s := x.exact(), y.exact()
	switch {
	case r.class == notANumber:
	case s.class == notANumber:
		r = s
	case op == OpFAdd:
		r = r.plus(s)
	case op == OpFSub:
		s.negative = !s.negative
		r = r.plus(s)
	case op == OpFMul:
		r = r.times(s)
	case op == OpFDiv:
		r = r.times(s.inverse())
	default:
		r = r.modulo(s)
	}
	return r.round(x.Typ)
}
