package llprint

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"strconv"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

func appendFloat(buf []byte, c *model.Float) []byte {
	switch c.Typ.Kind {
	case types.FloatKindDouble:
		return appendDouble(buf, c.Lo)
	case types.FloatKindFloat:
		return appendDouble(buf, widen(uint32(c.Lo)))
	case types.FloatKindHalf:
		return fmt.Appendf(buf, "0xH%04X", c.Lo)
	case types.FloatKindX86_FP80:
		return fmt.Appendf(buf, "0xK%04X%016X", c.Hi, c.Lo)
	case types.FloatKindFP128:
		return fmt.Appendf(buf, "0xL%016X%016X", c.Lo, c.Hi)
	case types.FloatKindPPC_FP128:
		return fmt.Appendf(buf, "0xM%016X%016X", c.Lo, c.Hi)
	}
	return fmt.Appendf(buf, "0xR%04X", c.Lo)
}

// widen returns the bits of a float as a double. A signalling NaN stays one,
// which a conversion in hardware does not promise.
func widen(single uint32) uint64 {
	if single>>23&0xff == 0xff {
		return uint64(single>>31)<<63 | 0x7ff<<52 | uint64(single&(1<<23-1))<<29
	}
	return math.Float64bits(float64(math.Float32frombits(single)))
}

// appendDouble uses decimal if LLVM's six digits read back as the same number.
func appendDouble(buf []byte, pattern uint64) []byte {
	x := math.Float64frombits(pattern)
	if !math.IsInf(x, 0) && !math.IsNaN(x) {
		text := strconv.FormatFloat(x, 'e', 5, 64)
		if back, _ := strconv.ParseFloat(text, 64); back == x {
			point := 1 + int(pattern>>63)
			if x == 0 || keepsSixDigits(math.Abs(x), text[point-1:point]+text[point+1:point+6]) {
				return append(append(append(buf, text[:point+6]...), '0'), text[point+6:]...)
			}
		}
	}
	return fmt.Appendf(buf, "0x%X", pattern)
}

// keepsSixDigits reports whether LLVM arrives at the right leading digits of x.
// It cuts the exact decimal expansion to about 20 bits before it rounds, so it
// may have no seventh digit to round by: 0.7 becomes 0.699999.
func keepsSixDigits(x float64, want string) bool {
	fraction, exp := math.Frexp(x)
	mantissa := uint64(fraction * (1 << 53))
	zeros := bits.TrailingZeros64(mantissa)
	n := new(big.Int).SetUint64(mantissa >> zeros)
	if exp += zeros - 53; exp >= 0 {
		n.Lsh(n, uint(exp))
	} else {
		n.Mul(n, new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(-exp)), nil))
	}
	digits := n.String()
	kept := len(digits) - max(n.BitLen()-20, 0)*59/196
	return kept > 6 || (digits[:kept] + "00000")[:6] == want
}
