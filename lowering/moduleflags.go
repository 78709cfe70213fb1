package lowering

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

const moduleFlags = "llvm.module.flags"

func (t *Translator) addModuleFlag(behavior int64, key string, value model.Metadata) {
	t.Module.AddNamed(moduleFlags, t.Module.Tuple(t.mdInt(types.I32, behavior), model.MDString(key), value))
}

func (t *Translator) moduleFlags(_ *model.Builder, op *mlir.Op) model.Value {
	for _, flag := range op.Attr("flags").List() {
		key := flag.At(1).Str()
		t.addModuleFlag(flag.At(0).Int(), key, t.flagValue(key, flag.At(2)))
	}
	return nil
}

func (t *Translator) flagValue(key string, a *mlir.Attr) model.Metadata {
	switch {
	case a.Kind() == mlir.AttrString:
		return model.MDString(a.Str())
	case a.Kind() == mlir.AttrInt:
		return t.mdInt(types.I32, a.Int())
	case a.Name() == "llvm.profile_summary":
		return t.profileSummary(a)
	case key != "CG Profile" || a.Kind() != mlir.AttrList:
		t.Fail(t.op, "the value of the module flag %q must be an integer or a string", key)
	}
	var edges []model.Metadata
	for _, edge := range a.List() {
		ends := make([]model.Metadata, 2, 3)
		for i, end := range [...]string{"from", "to"} {
			if ref := edge.Get(end); ref != nil {
				ends[i] = model.MDValue{Value: t.symbolNamed(ref)}
			}
		}
		edges = append(edges, t.Module.Tuple(append(ends, t.mdInt(types.I64, edge.Get("count").Int()))...))
	}
	return t.Module.FreshNode(model.Tuple, true, model.Elements(edges...)...)
}

func (t *Translator) profileSummary(a *mlir.Attr) model.Metadata {
	var entries, details []model.Metadata
	add := func(key string, value model.Metadata) {
		entries = append(entries, t.Module.Tuple(model.MDString(key), value))
	}
	add("ProfileFormat", model.MDString(a.Get("format").Str()))
	for _, r := range [...]renaming{
		{"total_count", "TotalCount"}, {"max_count", "MaxCount"}, {"max_internal_count", "MaxInternalCount"},
		{"max_function_count", "MaxFunctionCount"}, {"num_counts", "NumCounts"}, {"num_functions", "NumFunctions"},
		{"is_partial_profile", "IsPartialProfile"},
	} {
		if n := a.Get(r.from); n != nil {
			add(r.to, t.mdInt(types.I64, n.Int()))
		}
	}
	if ratio := a.Get("partial_profile_ratio"); ratio != nil {
		add("PartialProfileRatio", model.MDValue{Value: t.constant(t.Type(ratio.Type()), ratio)})
	}
	for _, d := range a.Get("detailed_summary").List() {
		number := func(name string) model.Metadata { return t.mdInt(types.I64, d.Get(name).Int()) }
		details = append(details, t.Module.Tuple(number("cut_off"), number("min_count"), number("num_counts")))
	}
	add("DetailedSummary", t.Module.Tuple(details...))
	return t.Module.Tuple(entries...)
}

// addDebugFlags adds the flags that debug info needs, unless the input set them.
// LLVM does so whether or not there is any.
func (t *Translator) addDebugFlags() {
	const warnOnConflict = 2
	add := func(key string, value int64) {
		if !slices.ContainsFunc(t.Module.Named(moduleFlags).Nodes(), func(n *model.MDNode) bool {
			return n.Fields()[1].Value == model.MDString(key)
		}) {
			t.addModuleFlag(warnOnConflict, key, t.mdInt(types.I32, value))
		}
	}
	add("Debug Info Version", 3)
	if triple := t.Module.Header().Triple; strings.Contains(triple, "-windows-msvc") ||
		strings.Contains(triple, "-win32-msvc") {
		add("CodeView", 1)
	}
	t.Step(nil, model.StepGlobals, "module flags",
		"Every body is translated. The module states its version of debug info, as it does even if it has none.")
}
