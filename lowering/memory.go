package lowering

import (
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// orderings is indexed by MLIR's number for an ordering.
var orderings = [...]enum.AtomicOrdering{
	1: enum.AtomicOrderingUnordered, 2: enum.AtomicOrderingMonotonic, 4: enum.AtomicOrderingAcquire,
	5: enum.AtomicOrderingRelease, 6: enum.AtomicOrderingAcquireRelease, 7: enum.AtomicOrderingSequentiallyConsistent,
}

// alignment returns an op's alignment, or what usual gives for the type.
func alignment(op *mlir.Op, of model.Type, usual func(model.Type) uint64) uint64 {
	if align := op.Attr("alignment").Int(); align != 0 {
		return uint64(align)
	}
	return usual(of)
}

func (t *Translator) alloca(b *model.Builder, op *mlir.Op) model.Value {
	elem := t.Type(op.Attr("elem_type").Type())
	props := model.Props{Elem: elem, Align: alignment(op, elem, b.Layout().PrefAlign), Flags: flagsOf(op)}
	return b.Emit(model.OpAlloca, t.resultType(op), props, "", t.Value(op.Operands[0]))
}

func (t *Translator) gep(b *model.Builder, op *mlir.Op) model.Value {
	indices, dynamic := make([]model.Value, 0, 8), op.Operands[1:]
	for _, index := range op.Attr("rawConstantIndices").List() {
		if index.Int() == mlir.DynamicIndex {
			indices, dynamic = append(indices, t.Value(dynamic[0])), dynamic[1:]
		} else {
			indices = append(indices, b.I32(index.Int()))
		}
	}
	return b.GEP(flagsOf(op), t.Type(op.Attr("elem_type").Type()), t.Value(op.Operands[0]), "", indices...)
}

// accessProps returns the properties that every access to memory may have.
func accessProps(op *mlir.Op) model.Props {
	props := model.Props{Flags: flagsOf(op), Ordering: orderings[op.Attr("ordering").Int()]}
	if scope := op.Attr("syncscope").Str(); scope != "" {
		props.Extra = &model.Extra{SyncScope: scope}
	}
	return props
}

// access emits an op that reads or writes memory, with its metadata.
func (t *Translator) access(b *model.Builder, op *mlir.Op, code model.Opcode, props model.Props) *model.Instr {
	var few [3]model.Value
	in := b.Emit(code, t.resultType(op), props, "", t.operands(few[:0], op)...)
	t.attachMetadata(in, op)
	return in
}

func (t *Translator) load(b *model.Builder, op *mlir.Op) model.Value {
	props := accessProps(op)
	props.Align = alignment(op, t.resultType(op), b.Layout().Align)
	return t.access(b, op, model.OpLoad, props)
}

func (t *Translator) store(b *model.Builder, op *mlir.Op) model.Value {
	props := accessProps(op)
	props.Align = alignment(op, t.Type(op.Operands[0].Type), b.Layout().Align)
	return t.access(b, op, model.OpStore, props)
}

func (t *Translator) atomicRMW(b *model.Builder, op *mlir.Op) model.Value {
	props := accessProps(op)
	props.Align = alignment(op, t.resultType(op), t.atomicAlign)
	props.Extra = &model.Extra{SyncScope: op.Attr("syncscope").Str(),
		RMW: model.RMWOp(strings.TrimPrefix(op.Attr("bin_op").Str(), "_"))}
	return t.access(b, op, model.OpAtomicRMW, props)
}

func (t *Translator) cmpXchg(b *model.Builder, op *mlir.Op) model.Value {
	props := accessProps(op)
	props.Align = alignment(op, t.Type(op.Operands[1].Type), t.atomicAlign)
	props.Ordering, props.Failure = orderings[op.Attr("success_ordering").Int()],
		orderings[op.Attr("failure_ordering").Int()]
	return t.access(b, op, model.OpCmpXchg, props)
}

// atomicAlign returns the alignment of an atomic update that states none: its
// size, rounded down to a power of two.
func (t *Translator) atomicAlign(of model.Type) uint64 {
	return powerOfTwoAbove(t.Module.Layout().StoreSize(of)+1) / 2
}

func (t *Translator) fence(b *model.Builder, op *mlir.Op) model.Value {
	return b.Emit(model.OpFence, types.Void, accessProps(op), "")
}

func (t *Translator) intToPtr(b *model.Builder, op *mlir.Op) model.Value {
	v := b.Cast(model.OpIntToPtr, t.Value(op.Operands[0]), t.resultType(op), "")
	if in, ok := v.(*model.Instr); ok {
		t.attachMetadata(in, op)
	}
	return v
}
