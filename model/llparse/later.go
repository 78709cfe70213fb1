package llparse

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// referenceRelease is the release of LLVM whose grammar the reader has.
const referenceRelease = 22

// release returns the release of the compiler that the module says it is from, or 0.
func (p *parser) release() int {
	if !p.askedRelease {
		p.askedRelease = true
		if match := regexp.MustCompile(`!"[^"\n]{0,80}lang version (\d{1,3})\.`).FindStringSubmatch(p.text); match !=
			nil {
			p.stated, _ = strconv.Atoi(match[1]) // three digits always fit
		}
	}
	return p.stated
}

// mayBeLater reports whether nothing says that the module is from the reference release or before.
func (p *parser) mayBeLater() bool { return p.release() == 0 || p.release() > referenceRelease }

// referenceTriple respells a later release's "amdgpu9.0a-amd-amdhsa". Each function names the processor too.
func referenceTriple(triple string) string {
	if arch, system, ok := strings.Cut(triple, "-"); ok && strings.HasPrefix(arch, "amdgpu") {
		return "amdgcn-" + system
	}
	return triple
}

// laterAttrs lists the attributes of later releases. The model keeps them as they are.
var laterAttrs = []string{"denormal_fpenv", "nooutline", "flatten", "noipa"}

func (p *parser) isLaterAttr(word string) bool {
	return slices.Contains(laterAttrs, word) && p.mayBeLater()
}

// laterFloat reads the spellings of a float that came after the reference
// release, of which tok is the start. It returns nil for any other text.
//
//	float = "f0x" bits | sign ( "inf" | "qnan" ) | sign ( "nan" | "snan" ) "(" payload ")" | rounded
func (p *parser) laterFloat(t *types.FloatType, tok token) *model.Float {
	width := model.FloatBits(t)
	if digits, ok := strings.CutPrefix(tok.text, "f0x"); ok {
		if uint64(len(digits)) != width/4 {
			return nil
		}
		if bits, ok := new(big.Int).SetString(digits, 16); ok && bits.Sign() >= 0 {
			return model.FloatFromBits(t, bits)
		}
		return nil
	}
	shape, word := floatShapes[t.Kind], strings.TrimLeft(tok.text, "+-")
	if shape.exponent == 0 {
		return nil
	}
	bits := new(big.Int).Lsh(big.NewInt(int64(btoi(tok.text[0] == '-'))), uint(width)-1)
	switch word {
	case "nan", "snan":
		payload, ok := new(big.Int).SetString(p.parenthesized(), 0)
		if !ok || payload.Sign() < 0 || payload.BitLen() >= shape.fraction {
			return nil
		}
		bits.Or(bits, payload)
	case "inf", "qnan":
	default:
		return p.rounded(model.FloatFromBits(t, bits), word, shape.exponent)
	}
	bits.SetBit(bits, shape.fraction-1, uint(btoi(word == "nan" || word == "qnan")))
	for i := shape.fraction; i < int(width)-1; i++ {
		bits.SetBit(bits, i, 1)
	}
	return model.FloatFromBits(t, bits)
}

// floatShapes holds the widths of each type's exponent and fraction.
var floatShapes = map[types.FloatKind]struct{ exponent, fraction int }{
	types.FloatKindHalf: {5, 10}, model.FloatKindBFloat: {8, 7}, types.FloatKindFloat: {8, 23},
	types.FloatKindDouble: {11, 52}, types.FloatKindX86_FP80: {15, 63}, types.FloatKindFP128: {15, 112},
}

// rounded returns the float of zero's type and sign that is nearest to a number
// with a point, or nil if that is too large. The reference release takes only exact ones.
func (p *parser) rounded(zero *model.Float, text string, exponentBits int) *model.Float {
	const longest, precision = 200, 256
	if len(text) > longest || !strings.Contains(text, ".") || !p.mayBeLater() {
		return nil
	}
	x, _, err := big.ParseFloat(text, 0, precision, big.ToNearestEven)
	if limit := 1 << (exponentBits - 1); err != nil || x.IsInf() || x.MantExp(nil) > limit ||
		x.MantExp(nil) < -2*limit {
		return nil
	}
	magnitude, _ := x.Rat(nil)
	return zero.WithMagnitude(magnitude)
}
