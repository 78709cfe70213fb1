package lowering

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/intrinsic"
)

// declareFunc makes a function with no body yet.
func (t *Translator) declareFunc(op *mlir.Op) {
	name, sig := op.Attr("sym_name").Str(), t.Type(op.Attr("function_type").Type()).(*types.FuncType)
	props := t.symbolProps(op)
	props.Section = "" // LLVM gives one to a definition only
	props.CallConv, props.GC = callConv(op), op.Attr("garbageCollector").Str()
	if def := intrinsic.Lookup(name); def != nil {
		if _, err := def.Match(sig.RetType, sig.Params); err == nil {
			props.Attrs = def.Attrs(t.Module, sig.RetType)
		}
	}
	props.Attrs = t.withValueAttrs(props.Attrs, op)
	props.Attrs.Func = props.Attrs.Func.With(declarationAttrs(op)...).With(t.passthrough(op, "passthrough")...)

	fn := t.Module.NewFunc(name, sig, props)
	t.llvm.symbols[op] = fn
	t.attachKernelHints(fn, op)
	if count := op.Attr("function_entry_count"); count != nil {
		fn.SetMetadata("prof", t.Module.Tuple(model.MDString("function_entry_count"), t.mdInt(types.I64, count.Int())))
	}
	if sp := t.Subprogram(op.Loc); sp != nil {
		fn.SetMetadata("dbg", sp)
	}
}

// attachKernelHints translates OpenCL's attributes of a kernel.
func (t *Translator) attachKernelHints(fn *model.Func, op *mlir.Op) {
	if a := op.Attr("vec_type_hint"); a != nil {
		hint := model.MDValue{Value: t.Module.Undef(t.Type(a.Get("hint").Type()))}
		fn.SetMetadata("vec_type_hint", t.Module.Tuple(hint, t.mdInt(types.I32, a.Get("is_signed").Int())))
	}
	for _, name := range [...]string{"work_group_size_hint", "reqd_work_group_size"} {
		if a := op.Attr(name); a != nil {
			fn.SetMetadata(name, t.Module.Tuple(t.mdI32s(a)...))
		}
	}
	if a := op.Attr("intel_reqd_sub_group_size"); a != nil {
		fn.SetMetadata("intel_reqd_sub_group_size", t.Module.Tuple(t.mdInt(types.I32, a.Int())))
	}
}

// defineFunc translates a function's body, if it has one.
func (t *Translator) defineFunc(op *mlir.Op) {
	defer t.Because("to hold the function's body").End()
	body := op.Region("body")
	if body == nil {
		t.applyDialectAttrs(op)
		return
	}
	fn := t.Symbol(op).(*model.Func)
	props := fn.Props()
	props.Section, props.Attrs.Func = op.Attr("section").Str(), props.Attrs.Func.With(definitionAttrs(op)...)
	if personality := op.Attr("personality"); personality != nil {
		props.Personality = t.symbolNamed(personality)
	}
	fn.SetProps(props)
	for i, arg := range body.Entry().Args {
		t.Bind(arg, fn.Params()[i])
	}
	for _, block := range body.Blocks {
		t.BindBlock(block, fn.NewBlock("", nil))
	}
	b := t.newBuilder().At(fn.Entry().End())
	t.markFunction(b, op)
	t.Descend()
	for _, block := range SortedBlocks(body) {
		b.Loc = nil
		t.TranslateBlock(b, block, block == body.Entry())
	}
	t.ConnectPhis(body)
	t.applyDialectAttrs(op)
	t.Ascend(nil, "Every op of @%s is translated, and each phi has its incoming values.", op.Attr("sym_name").Str())
}
