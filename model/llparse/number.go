package llparse

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// maxDigits is the length of the longest integer that source.MaxIntBits can hold.
const maxDigits = source.MaxIntBits * 31 / 100

// decimal respells an integer that is written u0x1F or s0x1F, and returns any
// other text as it is. With s, the highest bit that is set is the sign.
func decimal(text string) string {
	if text[0] == 'f' || len(text) > maxDigits {
		return text
	}
	n, ok := new(big.Int).SetString(text[3:], 16)
	if !ok || n.Sign() < 0 {
		return text
	}
	if text[0] == 's' && n.Sign() > 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(n.BitLen())))
	}
	return n.String()
}

func (p *parser) number(t model.Type, tok token) model.Constant {
	switch t := t.(type) {
	case *types.IntType:
		if n, err := strconv.ParseInt(tok.text, 10, 64); err == nil {
			return p.m.Int(t, n)
		}
		if len(tok.text) > maxDigits || t.BitSize > source.MaxIntBits {
			p.fail(tok, "this integer is wider than the limit of %d bits", source.MaxIntBits)
		}
		if n, ok := new(big.Int).SetString(tok.text, 10); ok {
			return p.m.BigInt(t, n)
		}
	case *types.FloatType:
		c := floatOf(t, tok.text)
		if c == nil {
			c = p.laterFloat(t, tok)
		}
		if c != nil && model.IsZero(c) {
			return p.m.Zero(t)
		}
		if c != nil {
			return c
		}
	}
	p.fail(tok, "'%s' is not a value of the type %s", p.spelling(tok), model.TypeString(t))
	return nil
}

// floatFormats gives the letter that follows 0x when a type's own bits are
// written, or else the widths by which it is narrowed from a double.
var floatFormats = map[types.FloatKind]struct {
	letter             string
	exponent, fraction int
}{
	types.FloatKindHalf:      {"H", 5, 10},
	model.FloatKindBFloat:    {"R", 8, 7},
	types.FloatKindFloat:     {"", 8, 23},
	types.FloatKindDouble:    {"", 11, 52},
	types.FloatKindX86_FP80:  {letter: "K"},
	types.FloatKindFP128:     {letter: "L"},
	types.FloatKindPPC_FP128: {letter: "M"},
}

// floatOf returns the float that text spells exactly, or nil.
func floatOf(t *types.FloatType, text string) *model.Float {
	format := floatFormats[t.Kind]
	if digits, ok := strings.CutPrefix(text, "0x"+format.letter); ok && format.letter != "" {
		return floatOfBits(t, digits)
	}
	var double uint64
	var err error
	if digits, ok := strings.CutPrefix(text, "0x"); ok {
		double, err = strconv.ParseUint(digits, 16, 64)
	} else if strings.Contains(text, ".") && !strings.ContainsAny(text, "xX_") {
		var x float64
		x, err = strconv.ParseFloat(text, 64)
		double = math.Float64bits(x)
	} else {
		return nil
	}
	if err != nil || format.exponent == 0 {
		return nil
	}
	if bits, exact := narrow(double, format.exponent, format.fraction); exact {
		return &model.Float{Typ: t, Lo: bits}
	}
	return nil
}

// floatOfBits reads the digits after 0xH and its like. A 128-bit float has its
// low half first.
func floatOfBits(t *types.FloatType, digits string) *model.Float {
	if len(digits) != int(model.FloatBits(t)/4) {
		return nil
	}
	split := max(len(digits)-16, 0)
	first, err1 := strconv.ParseUint("0"+digits[:split], 16, 64)
	second, err2 := strconv.ParseUint(digits[split:], 16, 64)
	switch {
	case err1 != nil || err2 != nil:
		return nil
	case split == 16:
		return &model.Float{Typ: t, Lo: first, Hi: second}
	}
	return &model.Float{Typ: t, Hi: first, Lo: second}
}

// narrow returns a double's bits in a narrower format, and whether they mean
// the same.
func narrow(double uint64, exponentBits, fractionBits int) (bits uint64, exact bool) {
	const wide = 52
	if fractionBits == wide {
		return double, true
	}
	sign, top := double>>63<<(exponentBits+fractionBits), 1<<exponentBits-1
	exponent, fraction, shift := int(double>>wide&0x7ff), double&(1<<wide-1), wide-fractionBits
	switch biased := exponent - 1023 + top/2; {
	case exponent == 0:
		return sign, fraction == 0
	case exponent == 0x7ff:
		exponent = top
	case biased >= top:
		return 0, false
	case biased > 0:
		exponent = biased
	default: // subnormal
		exponent, fraction, shift = 0, fraction|1<<wide, shift+1-biased
	}
	return sign | uint64(exponent)<<fractionBits | fraction>>shift, fraction>>shift<<shift == fraction
}
