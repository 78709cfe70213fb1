package lowering

import (
	"strconv"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

var floatTypes = map[string]*types.FloatType{
	"f16": types.Half, "bf16": model.BFloat, "f32": types.Float, "f64": types.Double,
	"f80": types.X86_FP80, "f128": types.FP128, "ppc_fp128": types.PPC_FP128,
}

// Type returns the LLVM type for an MLIR type. It fails if there is none.
func (t *Translator) Type(from *mlir.Type) model.Type {
	switch from.Kind {
	case mlir.TypeInt:
		return model.IntType(uint64(from.Bits))
	case mlir.TypePtr:
		return model.PtrIn(types.AddrSpace(from.AddrSpace))
	}
	to := t.llvm.types[from]
	if to == nil {
		if to = t.makeType(from); to == nil {
			t.Fail(t.op, "the type %s has no counterpart in LLVM IR", from)
		}
		t.llvm.types[from] = to
	}
	return to
}

func (t *Translator) types(list []*mlir.Type) []model.Type {
	out := make([]model.Type, len(list))
	for i, from := range list {
		out[i] = t.Type(from)
	}
	return out
}

// resultType returns the type of an op's result, or void if it has none.
func (t *Translator) resultType(op *mlir.Op) model.Type {
	if len(op.Results) == 0 {
		return types.Void
	}
	return t.Type(op.Results[0].Type)
}

func (t *Translator) makeType(from *mlir.Type) model.Type {
	switch from.Kind {
	case mlir.TypeVoid:
		return types.Void
	case mlir.TypeToken:
		return types.Token
	case mlir.TypeLabel:
		return types.Label
	case mlir.TypeMetadata:
		return types.Metadata
	case mlir.TypeFloat:
		if to := floatTypes[from.Name]; to != nil {
			return to
		}
	case mlir.TypeArray:
		return model.ArrayOf(from.Len, t.Type(from.Elem))
	case mlir.TypeVector:
		if len(from.Shape) == 1 {
			return model.VectorOf(from.Len, t.Type(from.Elem), from.Scalable)
		}
	case mlir.TypeStruct:
		return t.structType(from)
	case mlir.TypeFunc:
		if from.Variadic {
			return model.VariadicFuncOf(t.Type(from.Elem), t.types(from.Fields)...)
		}
		return model.FuncOf(t.Type(from.Elem), t.types(from.Fields)...)
	case mlir.TypeTargetExt:
		return t.targetType(from)
	case mlir.TypeOpaque:
		if from.Name == "!llvm.x86_amx" {
			return model.TargetExtOf("x86_amx")
		}
	}
	return nil
}

func (t *Translator) structType(from *mlir.Type) model.Type {
	switch {
	case from.Identified:
		to := t.Module.NewStruct(from.Name)
		t.llvm.types[from] = to
		if !from.Opaque {
			to.Opaque, to.Packed, to.Fields = false, from.Packed, t.types(from.Fields)
		}
		return to
	case from.Packed:
		return model.PackedStructOf(t.types(from.Fields)...)
	}
	return model.StructOf(t.types(from.Fields)...)
}

func (t *Translator) targetType(from *mlir.Type) model.Type {
	text := model.AppendQuoted([]byte("target("), from.Name)
	for _, param := range from.Fields {
		text = model.AppendType(append(text, ", "...), t.Type(param))
	}
	for _, n := range from.Shape {
		text = strconv.AppendInt(append(text, ", "...), n, 10)
	}
	return model.TargetExtOf(string(text) + ")")
}

func typesOf(values []model.Value) []model.Type {
	list := make([]model.Type, len(values))
	for i, v := range values {
		list[i] = v.Type()
	}
	return list
}
