package lowering

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// tailKinds is indexed by MLIR's number for a kind of tail call.
var tailKinds = [...]enum.Tail{enum.TailNone, enum.TailTail, enum.TailMustTail, enum.TailNoTail}

// call translates llvm.call and llvm.invoke.
func (t *Translator) call(b *model.Builder, op *mlir.Op) model.Value {
	args := t.Values(op.Group("callee_operands"))
	var callee model.Value
	var sig *types.FuncType
	if ref := op.Attr("callee"); ref != nil {
		s := t.symbolNamed(ref)
		callee = s
		sig, _ = s.ValueType().(*types.FuncType)
	} else {
		callee, args = args[0], args[1:]
	}
	if stated := op.Attr("var_callee_type"); sig == nil && stated != nil {
		sig = t.Type(stated.Type()).(*types.FuncType)
	} else if sig == nil {
		sig = model.FuncOf(t.resultType(op), typesOf(args)...)
	}
	return t.emitCall(b, op, sig, callee, args, model.Extra{
		CallConv: callConv(op),
		Tail:     tailKinds[op.Attr("TailCallKind").Int()],
		Attrs:    model.Attrs{Func: effectAttrs(op)},
	})
}

// emitCall emits a call, or an invoke if op has successors. To extra it adds
// op's bundles and the attributes of its arguments and result.
func (t *Translator) emitCall(
	b *model.Builder, op *mlir.Op, sig *types.FuncType, callee model.Value, args []model.Value, extra model.Extra,
) *model.Instr {
	operands := append(make([]model.Value, 0, 16), args...)
	for _, v := range op.Group("op_bundle_operands") {
		operands = append(operands, t.Value(v))
	}
	for i, size := range op.Attr("op_bundle_sizes").List() {
		extra.Bundles = append(extra.Bundles,
			model.Bundle{Tag: op.Attr("op_bundle_tags").At(i).Str(), Len: int(size.Int())})
	}
	operands = append(t.successors(operands, op), callee)

	props := model.Props{Elem: sig}
	if takesFastMath(sig.RetType) {
		props.Flags = flagsOf(op) & model.Fast
	}
	extra.Attrs = t.withValueAttrs(extra.Attrs, op)
	if a := extra.Attrs; extra.CallConv != "" || extra.Tail != enum.TailNone || len(extra.Bundles)+len(a.Func)+
		len(a.Result)+len(a.Params) > 0 {
		props.Extra = new(extra)
	}
	if len(op.Succs) > 0 {
		in := b.Emit(model.OpInvoke, sig.RetType, props, "", operands...)
		t.endBlock(in, op)
		return in
	}
	in := b.Emit(model.OpCall, sig.RetType, props, "", operands...)
	t.attachMetadata(in, op)
	return in
}

// takesFastMath reports whether a call or a select of that type can have
// fast-math flags: it is made of floats of one kind.
func takesFastMath(t model.Type) bool {
	if s, ok := t.(*types.StructType); ok {
		if s.TypeName != "" || len(s.Fields) == 0 || slices.ContainsFunc(s.Fields, func(f model.Type) bool {
			return f != s.Fields[0]
		}) {
			return false
		}
		return types.IsFloat(model.ScalarOf(s.Fields[0]))
	}
	for types.IsArray(t) {
		t = model.MemberType(t, 0)
	}
	return types.IsFloat(model.ScalarOf(t))
}

func (t *Translator) inlineAsm(b *model.Builder, op *mlir.Op) model.Value {
	asm := &model.InlineAsm{
		Text: op.Attr("asm_string").Str(), Constraints: op.Attr("constraints").Str(),
		SideEffect: op.Has("has_side_effects"), AlignStack: op.Has("is_align_stack"),
		Intel: op.Attr("asm_dialect").Str() == "intel",
	}
	extra := model.Extra{Tail: tailKinds[op.Attr("tail_call_kind").Int()]}
	for i, dict := range op.Attr("operand_attrs").List() {
		if elem := dict.Get("elementtype"); elem.Kind() == mlir.AttrType {
			if len(op.Results) == 0 {
				i = max(i-1, 0) // LLVM then takes the first entry for the result's
			}
			extra.Attrs = extra.Attrs.WithParam(i, model.Attr{Name: "elementtype", Type: t.Type(elem.Type())})
		}
	}
	args := t.Values(op.Operands)
	return t.emitCall(b, op, model.FuncOf(t.resultType(op), typesOf(args)...), asm, args, extra)
}
