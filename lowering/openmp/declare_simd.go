package openmp

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// vectorUnits are x86's instruction sets, by their letter in the vector function
// ABI and the bits of a register.
var vectorUnits = [...]struct {
	letter string
	bits   uint64
}{{"b", 128}, {"c", 256}, {"d", 256}, {"e", 512}}

// lowerDeclareSimd gives the function an attribute for each of its vector variants:
//
//	_ZGV unit mask lanes parameters _ name
func (x *syncs) lowerDeclareSimd(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to name the function's vector variants").End()
	fn, params := b.Function(), x.simdParameters(op)
	masks := []string{"M", "N"}
	if op.Has("inbranch") {
		masks = masks[:1]
	} else if op.Has("notinbranch") {
		masks = masks[1:]
	}
	var variants []string
	switch triple := x.Module.Header().Triple; {
	case triple == "" || strings.HasPrefix(triple, "x86_64"):
		for _, unit := range vectorUnits {
			count := cmp.Or(uint64(op.Attr("simdlen").Int()), max(1, unit.bits/x.laneBits(fn, params)))
			for _, mask := range masks {
				variants = append(variants, fmt.Sprint(unit.letter, mask, count))
			}
		}
	case strings.HasPrefix(triple, "aarch64"), strings.HasPrefix(triple, "arm64"):
		variants = x.armVariants(op, fn, params, masks)
	}
	if len(variants) == 0 {
		x.Mark(b, "No vector variant is named for this target, so a simd loop calls @%s once for each lane.",
			fn.Name())
		return
	}
	names := make([]model.Attr, len(variants))
	for i, variant := range variants {
		names[i] = model.StringAttr("_ZGV"+variant+strings.Join(params, "")+"_"+fn.Name(), "")
	}
	fn.AddAttrs(names...)
	x.Mark(b, "@%s gets %s such as %s, each the name of a vector variant. No code is made for them.",
		fn.Name(), explain.Counted(len(names), "attribute"), names[0].Name)
}

// linearLetters holds the ABI's letter for each modifier of a linear parameter.
var linearLetters = map[string]string{"": "l", "val": "L", "ref": "R", "uval": "U"}

// simdParameters returns how the ABI spells each parameter: v if it has a value
// for each lane, u if it is uniform, or a linear one's letter and step.
func (x *syncs) simdParameters(op *mlir.Op) []string {
	args := op.Parent().Regions[0].Entry().Args
	position := func(v *mlir.Value) int {
		i := slices.Index(args, v)
		if i < 0 {
			x.Fail(op, "a clause of omp.declare_simd names %s, which is no parameter of its function",
				x.Source.ValueName(v))
		}
		return i
	}
	params := slices.Repeat([]string{"v"}, len(args))
	for _, v := range op.Group("uniform_vars") {
		params[position(v)] = "u"
	}
	for i, v := range op.Group("linear_vars") {
		at, step := position(v), op.Group("linear_step_vars")[i]
		letter := linearLetters[op.Attr("linear_modifiers").At(i).Str()]
		if letter == "" || letter == "L" && v.Type.Kind != mlir.TypePtr {
			letter = "l"
		}
		n, constant := model.IntValue(x.Value(step))
		if !constant {
			if step.Def != nil && step.Def.Name == "llvm.load" {
				step = step.Def.Operands[0]
			}
			params[at] = letter + "s" + strconv.Itoa(position(step))
			continue
		}
		params[at] = letter // the front end has put the step of an address in bytes
		if n != 1 {
			params[at] += strings.Replace(strconv.FormatInt(n, 10), "-", "n", 1)
		}
	}
	for i, v := range op.Group("aligned_vars") {
		params[position(v)] += "a" + strconv.FormatInt(op.Attr("alignments").At(i).Int(), 10)
	}
	return params
}

// laneBits returns the width of the type that decides how many lanes a register
// has: the result's, or that of the first parameter with a value for each lane.
func (x *syncs) laneBits(fn *model.Func, params []string) uint64 {
	t := fn.Sig().RetType
	if i := slices.IndexFunc(params, func(p string) bool { return p[0] == 'v' }); t == types.Void && i >= 0 {
		t = fn.Sig().Params[i]
	}
	switch t.(type) {
	case *types.IntType, *types.FloatType, *types.PointerType:
		return 8 * x.Module.Layout().Size(t)
	}
	return 32
}
