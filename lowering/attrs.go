package lowering

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// renaming gives LLVM's name for an attribute of MLIR's.
type renaming struct{ from, to string }

var (
	// unitAttrs are the keywords of functions and calls.
	unitAttrs = [...]renaming{
		{"no_inline", "noinline"}, {"always_inline", "alwaysinline"}, {"inline_hint", "inlinehint"},
		{"optimize_none", "optnone"},
		{"convergent", "convergent"}, {"no_unwind", "nounwind"}, {"will_return", "willreturn"},
	}
	// definitionStrings are the string attributes that a declaration does not get.
	definitionStrings = [...]renaming{
		{"target_cpu", "target-cpu"}, {"tune_cpu", "tune-cpu"},
		{"reciprocal_estimates", "reciprocal-estimates"}, {"prefer_vector_width", "prefer-vector-width"},
		{"no_infs_fp_math", "no-infs-fp-math"}, {"no_nans_fp_math", "no-nans-fp-math"},
		{"no_signed_zeros_fp_math", "no-signed-zeros-fp-math"},
		{"denormal_fp_math", "denormal-fp-math"}, {"denormal_fp_math_f32", "denormal-fp-math-f32"},
		{"fp_contract", "fp-contract"},
		{"instrument_function_entry", "instrument-function-entry"},
		{"instrument_function_exit", "instrument-function-exit"},
	}
	// smeStrings say how a definition uses Arm's matrix unit. Of each group, the
	// first that the function has counts.
	smeStrings = [...][]renaming{
		{{"arm_streaming", "aarch64_pstate_sm_enabled"}, {"arm_locally_streaming", "aarch64_pstate_sm_body"},
			{"arm_streaming_compatible", "aarch64_pstate_sm_compatible"}},
		{
			{"arm_new_za", "aarch64_new_za"}, {"arm_in_za", "aarch64_in_za"}, {"arm_out_za", "aarch64_out_za"},
			{"arm_inout_za", "aarch64_inout_za"}, {"arm_preserves_za", "aarch64_preserves_za"},
		},
	}
)

// effectAttrs returns the function attributes that a call can have too.
func effectAttrs(op *mlir.Op) model.AttrSet {
	var set model.AttrSet
	for _, r := range unitAttrs {
		if op.Has(r.from) {
			set = append(set, model.Attr{Name: r.to})
		}
	}
	if effects := op.Attr("memory_effects"); effects != nil {
		to := func(kind string) string { return effects.Get(kind).Str() }
		text := memoryText(to("other"), to("argMem"), to("inaccessibleMem"), to("errnoMem"), to("targetMem0"),
			to("targetMem1"))
		set = append(set, model.Attr{Name: "memory", Arg: text})
	}
	return set
}

// memoryText spells memory effects as LLVM does: the access to other memory,
// then to each special kind that differs.
func memoryText(other string, special ...string) string {
	var parts []string
	for i, kind := range [...]string{"argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1"} {
		if special[i] != other {
			parts = append(parts, kind+": "+special[i])
		}
	}
	if other != "none" || len(parts) == 0 {
		parts = slices.Insert(parts, 0, other)
	}
	return strings.Join(parts, ", ")
}

// declarationAttrs returns the function attributes that need no body.
func declarationAttrs(op *mlir.Op) model.AttrSet {
	set := effectAttrs(op)
	if features := op.Attr("target_features"); features != nil {
		set = append(set, model.StringAttr("target-features", featureList(features)))
	}
	if kind := op.Attr("frame_pointer"); kind != nil {
		set = append(set, model.StringAttr("frame-pointer", kind.Str()))
	}
	switch op.Attr("uwtable_kind").Str() {
	case "sync":
		set = append(set, model.Attr{Name: "uwtable", Arg: "sync"})
	case "async":
		set = append(set, model.Attr{Name: "uwtable"})
	}
	return set
}

// featureList spells a #llvm.target_features as the value of "target-features".
func featureList(features *mlir.Attr) string {
	var words []string
	for _, feature := range features.At(0).List() {
		words = append(words, feature.Str())
	}
	return strings.Join(words, ",")
}

// definitionAttrs returns the function attributes that come with a body.
func definitionAttrs(op *mlir.Op) model.AttrSet {
	var set model.AttrSet
	for _, r := range definitionStrings {
		switch a := op.Attr(r.from); a.Kind() {
		case mlir.AttrString:
			set = append(set, model.StringAttr(r.to, a.Str()))
		case mlir.AttrInt:
			set = append(set, model.StringAttr(r.to, strconv.FormatBool(a.Bool())))
		}
	}
	for _, group := range smeStrings {
		if i := slices.IndexFunc(group, func(r renaming) bool { return op.Has(r.from) }); i >= 0 {
			set = append(set, model.StringAttr(group[i].to, ""))
		}
	}
	if a := op.Attr("vscale_range"); a != nil {
		set = append(set, model.Attr{Name: "vscale_range",
			Arg: fmt.Sprintf("%d,%d", a.Get("minRange").Int(), a.Get("maxRange").Int())})
	}
	return set
}

// withValueAttrs adds the attributes of an op's parameters and of its result.
func (t *Translator) withValueAttrs(attrs model.Attrs, op *mlir.Op) model.Attrs {
	if dicts := op.Attr("arg_attrs").List(); len(dicts) > 0 {
		params := make([]model.AttrSet, max(len(dicts), len(attrs.Params)))
		copy(params, attrs.Params)
		for i, dict := range dicts {
			params[i] = t.addValueAttrs(params[i], dict)
		}
		attrs.Params = params
	}
	attrs.Result = t.addValueAttrs(attrs.Result, op.Attr("res_attrs").At(0))
	return attrs
}

// valueAttrNames lists the attributes of a parameter or a result, without "llvm.".
var valueAttrNames = strings.Fields(`align allocalign allocptr byval byref noundef dereferenceable dereferenceable_or_null
	elementtype inalloca inreg nest noalias nocapture nofree nonnull preallocated range readnone readonly returned signext
	alignstack sret writeonly zeroext`)

func (t *Translator) addValueAttrs(set model.AttrSet, dict *mlir.Attr) model.AttrSet {
	for _, field := range dict.Fields() {
		name, ok := strings.CutPrefix(field.Name, "llvm.")
		if !ok || !slices.Contains(valueAttrNames, name) {
			t.refuseTargetAttr(t.op, field.Name)
			continue
		}
		attr := model.Attr{Name: name}
		switch a := field.Attr; a.Kind() {
		case mlir.AttrType:
			attr.Type = t.Type(a.Type())
		case mlir.AttrInt:
			if a.Int() == 0 {
				continue
			}
			attr.Arg = strconv.FormatUint(uint64(a.Int()), 10)
		case mlir.AttrDialect:
			attr.Arg = rangeText(a)
		}
		if name == "nocapture" {
			attr = model.Attr{Name: "captures", Arg: "none"}
		}
		set = set.With(attr)
	}
	return set
}

// rangeText spells a #llvm.constant_range. Its bounds are signed, even in one bit.
func rangeText(a *mlir.Attr) string {
	of, lower, upper := a.At(0).Type(), a.At(1), a.At(2)
	if of.Bits == 1 {
		return fmt.Sprintf("i1 %d, %d", -lower.Int(), -upper.Int())
	}
	return fmt.Sprintf("%s %s, %s", of, lower.Big(), upper.Big())
}

// callConvs gives LLVM's spelling of each calling convention that MLIR spells otherwise.
var callConvs = map[string]model.CallConv{
	"ccc": "", "cc_10": "ghccc", "cc_11": "cc11", "ptx_kernelcc": "ptx_kernel", "ptx_devicecc": "ptx_device",
	"spir_funccc": "spir_func", "spir_kernelcc": "spir_kernel", "avr_intrcc": "avr_intrcc ", "avr_builtincc": "cc86",
	"amdgpu_vscc": "amdgpu_vs", "amdgpu_gscc": "amdgpu_gs", "amdgpu_cscc": "amdgpu_cs",
	"amdgpu_kernelcc": "amdgpu_kernel",
	"amdgpu_hscc":     "amdgpu_hs", "amdgpu_lscc": "amdgpu_ls", "amdgpu_escc": "amdgpu_es",
	"amdgpu_gfxcc":     "amdgpu_gfx",
	"msp430_builtincc": "cc94", "aarch64_vectorcallcc": "aarch64_vector_pcs",
	"aarch64_sve_vectorcallcc": "aarch64_sve_vector_pcs",
	"wasm_emscripten_invokecc": "cc99", "m68k_intrcc": "cc101",
}

func callConv(op *mlir.Op) model.CallConv {
	word := op.Attr("CConv").Str()
	if cc, ok := callConvs[word]; ok {
		return cc
	}
	return model.CallConv(word)
}
