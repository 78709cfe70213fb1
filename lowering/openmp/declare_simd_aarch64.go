package openmp

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// armVariants returns the unit, the mask and the lanes of each variant that AArch64's
// vector function ABI gives a function: for SVE if it has that, and else for NEON.
func (x *syncs) armVariants(op *mlir.Op, fn *model.Func, params, masks []string) (variants []string) {
	has := func(feature string) bool {
		return slices.ContainsFunc(op.Parent().Attr("target_features").At(0).List(),
			func(a *mlir.Attr) bool { return a.Str() == feature })
	}
	widths, result := x.armLaneBits(op, fn, params), ""
	if t := fn.Sig().RetType; t != types.Void && x.scalarBits(t) == 0 {
		result = "v" // it is written through a vector of addresses, which comes first
	}
	lanes := uint64(op.Attr("simdlen").Int())
	switch total := lanes * slices.Max(widths); {
	case lanes == 1:
		x.Warn(op, "simdlen(1) names no vector variant on AArch64")
	case has("+sve") && lanes == 0:
		return []string{"sMx" + result}
	case has("+sve") && (total > 2048 || total%128 != 0):
		x.Warn(op, "simdlen(%d) names no vector variant: SVE has no register of %d bits", lanes, total)
	case has("+sve"):
		return []string{"sM" + strconv.FormatUint(lanes, 10) + result}
	case !has("+neon"):
	case bits.OnesCount64(lanes) > 1:
		x.Warn(op, "simdlen(%d) names no vector variant: NEON needs a power of 2", lanes)
	default:
		narrowest, counts := slices.Min(widths), []uint64{lanes}
		if lanes == 0 { // a half register and a whole one
			counts = slices.Compact([]uint64{max(2, 64/narrowest), max(2, 128/narrowest)})
		}
		for _, count := range counts {
			for _, mask := range masks {
				variants = append(variants, fmt.Sprintf("n%s%d%s", mask, count, result))
			}
		}
	}
	return variants
}

// armLaneBits returns the width of a lane for the result and for each parameter. That
// of an address which is no vector is the width of what it points to, where op tells it.
func (x *syncs) armLaneBits(op *mlir.Op, fn *model.Func, params []string) (widths []uint64) {
	const address = 64
	add := func(t model.Type) { widths = append(widths, cmp.Or(x.scalarBits(t), address)) }
	if t := fn.Sig().RetType; t != types.Void || len(params) == 0 {
		add(t)
	}
	for i, arg := range op.Parent().Regions[0].Entry().Args {
		pointee := op.Attr("arg_types").At(i).Type()
		if at := slices.Index(op.Group("linear_vars"), arg); pointee == nil && at >= 0 {
			pointee = op.Attr("linear_var_types").At(at).Type()
		}
		if isVector := strings.IndexByte("vL", params[i][0]) >= 0; !isVector && pointee != nil &&
			arg.Type.Kind == mlir.TypePtr {
			add(x.Type(pointee))
		} else {
			add(x.Type(arg.Type))
		}
	}
	return widths
}

// scalarBits returns the width of a type that a lane holds by value, or 0.
func (x *syncs) scalarBits(t model.Type) uint64 {
	switch t.(type) {
	case *types.IntType, *types.FloatType, *types.PointerType:
		if n := 8 * x.Module.Layout().Size(t); n <= 128 && bits.OnesCount64(n) == 1 {
			return n
		}
	}
	return 0
}
