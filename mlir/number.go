package mlir

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/source"
)

// floatFormat is the layout of a binary floating-point type.
type floatFormat struct {
	name     string
	width    uint32
	fraction uint // stored bits of the significand, after its leading one
	bias     int
	top      floatTop
}

// floatTop says what a format does with values too large for it.
type floatTop uint8

const (
	topInfinity floatTop = iota // as IEEE 754
	topOnes                     // no infinity; all ones is NaN
	topSign                     // no infinity and no -0, whose pattern is NaN
	topFinite                   // every pattern is a number
)

var floatFormats = [...]floatFormat{
	{"f32", 32, 23, 127, topInfinity},
	{"f64", 64, 52, 1023, topInfinity},
	{"f16", 16, 10, 15, topInfinity},
	{"bf16", 16, 7, 127, topInfinity},
	{"f80", 80, 63, 16383, topInfinity},
	{"f128", 128, 112, 16383, topInfinity},
	{"ppc_fp128", 128, 52, 1023, topInfinity},
	{"tf32", 19, 10, 127, topInfinity},
	{"f8E5M2", 8, 2, 15, topInfinity},
	{"f8E4M3", 8, 3, 7, topInfinity},
	{"f8E3M4", 8, 4, 3, topInfinity},
	{"f8E4M3FN", 8, 3, 7, topOnes},
	{"f8E8M0FNU", 8, 0, 127, topOnes},
	{"f8E5M2FNUZ", 8, 2, 16, topSign},
	{"f8E4M3FNUZ", 8, 3, 8, topSign},
	{"f8E4M3B11FNUZ", 8, 3, 11, topSign},
	{"f6E2M3FN", 6, 3, 1, topFinite},
	{"f6E3M2FN", 6, 2, 3, topFinite},
	{"f4E2M1FN", 4, 1, 1, topFinite},
}

func floatFormatOf(name string) *floatFormat {
	for i := range floatFormats {
		if floatFormats[i].name == name {
			return &floatFormats[i]
		}
	}
	return nil
}

// narrow rounds x, to nearest and ties to even, into a format of at most 32 bits.
func (f *floatFormat) narrow(x float64) uint64 {
	sign := uint64(1) << (f.width - 1)
	_, exp := math.Frexp(x)
	if f.fraction == 0 { // only an exponent, with no sign and no zero
		return uint64(min(max(exp-1+int(math.Round(math.Ldexp(math.Abs(x), 1-exp)))-1+f.bias, 0), 255))
	}
	var bits uint64
	if x != 0 {
		// A carry out of the significand lands in the exponent, where it belongs.
		field := max(exp-1+f.bias, 1)
		bits = uint64(field-1)<<f.fraction +
			uint64(math.RoundToEven(math.Ldexp(math.Abs(x), int(f.fraction)+f.bias-field)))
	}
	switch f.top {
	case topInfinity:
		bits = min(bits, sign-1<<f.fraction)
	case topSign:
		if bits == 0 || bits >= sign {
			return min(bits, sign)
		}
	default:
		bits = min(bits, sign-1)
	}
	if math.Signbit(x) {
		bits |= sign
	}
	return bits
}

// widen returns x in the format of f80 or f128, which hold every double.
func (f *floatFormat) widen(x float64) *big.Int {
	bits := new(big.Int)
	if x != 0 {
		frac, exp := math.Frexp(math.Abs(x))
		if math.IsInf(x, 0) {
			frac, exp = 0.5, f.bias+2
		}
		bits.SetUint64(uint64(math.Ldexp(frac, 53))).Lsh(bits, f.fraction-52)
		shift := uint(f.width - 16)
		bits.SetBit(bits, int(shift), 0) // f128 hides the leading one; f80 stores it, one bit lower
		field := big.NewInt(int64(exp - 1 + f.bias))
		bits.Or(bits, field.Lsh(field, shift))
	}
	if math.Signbit(x) {
		bits.SetBit(bits, int(f.width-1), 1)
	}
	return bits
}

// numberAttr gives a literal its type.
func (p *parser) numberAttr(n number, t *Type) *Attr {
	switch {
	case t.Kind == TypeFloat:
		return p.floatAttr(n, t)
	case t.Kind != TypeInt && t.Kind != TypeIndex:
		p.failAt(n.pos, "a number cannot have the type %s", brief(t))
	case n.float:
		p.failAt(n.pos, "expected an integer, as the type is %s", brief(t))
	}
	width := intWidth(t)
	if small, err := strconv.ParseInt(n.digits, n.base(), 64); err == nil &&
		(width >= 64 || width > 1 && small < 1<<(width-1)) &&
		(!n.neg || t.Name != "ui") {
		if n.neg {
			small = -small
		}
		return p.scalar(t, small)
	}
	v := p.magnitude(n, t, width)
	if n.neg {
		v.Neg(v)
	}
	signBits := new(big.Int).Rsh(v, uint(max(width, 1)-1))
	if n.neg && (t.Name == "ui" || signBits.BitLen() > 1) || !n.neg && t.Name == "si" && signBits.Sign() != 0 {
		p.outOfRange(n, t)
	}
	return p.bitsAttr(t, v)
}

func intWidth(t *Type) uint32 {
	if t.Kind == TypeIndex {
		return 64
	}
	return t.Bits
}

// magnitude returns the literal without its sign, which must fit in width bits.
func (p *parser) magnitude(n number, t *Type, width uint32) *big.Int {
	if len(n.digits) > source.MaxIntBits {
		p.outOfRange(n, t)
	}
	v, _ := new(big.Int).SetString(n.digits, n.base()) // the scanner took only digits
	if v.BitLen() > int(width) {
		p.outOfRange(n, t)
	}
	return v
}

func (p *parser) outOfRange(n number, t *Type) {
	p.failAt(n.pos, "this number does not fit in %s", brief(t))
}

// bitsAttr returns the integer or float whose bits are the low ones of v, and spoils v.
func (p *parser) bitsAttr(t *Type, v *big.Int) *Attr {
	width := intWidth(t)
	one := big.NewInt(1)
	modulus := new(big.Int).Lsh(one, uint(width))
	v.And(v, new(big.Int).Sub(modulus, one))
	kind := AttrInt
	if t.Kind == TypeFloat {
		kind = AttrFloat
		if v.IsUint64() {
			return p.scalar(t, int64(v.Uint64()))
		}
	} else if t.Name != "ui" && width > 1 && v.Bit(int(width-1)) == 1 {
		v.Sub(v, modulus)
	}
	if v.IsInt64() {
		return p.scalar(t, v.Int64())
	}
	low := new(big.Int).And(v, new(big.Int).SetUint64(math.MaxUint64))
	return p.intern(Attr{kind: kind, typ: t, big: v, num: int64(low.Uint64())})
}

// floatAttr reads a decimal literal as a double and then converts it, as MLIR
// does; a hexadecimal one gives the bits themselves.
func (p *parser) floatAttr(n number, t *Type) *Attr {
	if n.hex && !n.neg {
		return p.bitsAttr(t, p.magnitude(n, t, t.Bits))
	}
	if !n.float {
		p.failAt(n.pos, "a number of type %s needs a decimal point, or its bits in hexadecimal", brief(t))
	}
	x, _ := strconv.ParseFloat(n.digits, 64) // out of range gives infinity, as in MLIR
	if n.neg {
		x = -x
	}
	switch format := floatFormatOf(t.Name); {
	case format.fraction == 52:
		return p.scalar(t, int64(math.Float64bits(x)))
	case format.width > 64:
		a := p.bitsAttr(t, format.widen(x))
		const longest, mostExponent = 100, len("+4966")
		_, exponent, _ := strings.Cut(strings.ToLower(n.digits), "e")
		if len(n.digits) > longest || len(exponent) > mostExponent {
			return a
		}
		return p.intern(Attr{kind: AttrFloat, typ: t, num: a.num, big: a.big, name: n.digits})
	default:
		return p.scalar(t, int64(format.narrow(max(min(x, math.MaxFloat64), -math.MaxFloat64))))
	}
}

// Decimal returns the literal, without its sign, that a float wider than a double
// was written as. It may hold more than the bits do. It is "" for any other.
func (a *Attr) Decimal() string {
	if a.Kind() != AttrFloat {
		return ""
	}
	return a.name
}
