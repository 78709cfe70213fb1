package reduce

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// An array or an allocatable is reduced through a descriptor, and each procedure
// makes a descriptor of its own. Only the address of the data is the same for
// all, so that is what a task reduction is known by. A task inside a task asks by
// the address of a copy's data, and the runtime finds that only within the block
// that it keeps for the thread. So the block holds the data itself, beside two
// descriptors: the one that the init region made, and the original's.

// The fields of C's CFI_cdesc_t, and of each of its dimensions.
const (
	baseField, lengthField, dimsField = 0, 1, 7
	extentField, strideField          = 1, 2
)

// dataAlign is the alignment of the parts of a thread's block.
const dataAlign = 32

// boxed is the layout of a thread's block, for a variable that has a descriptor.
type boxed struct {
	typ  model.Type // of a descriptor
	rank int
	// The offsets of the data and of the descriptors. A scalar's data comes first,
	// where a procedure that has it with no descriptor looks.
	data, made, original int64
}

// boxOf returns the layout for a variable, or nil if it has no descriptor.
func (x *Reducer) boxOf(r *Var) *boxed {
	if !r.ByRef || r.Decl.Region("dataPtrPtrRegion") == nil {
		return nil
	}
	t, ok := x.copyType(r).(*types.StructType)
	if !ok || len(t.Fields) < dimsField || !model.IsPointer(t.Fields[baseField]) || t.Fields[lengthField] != types.I64 {
		return nil
	}
	padded := func(t model.Type) int64 {
		return int64(x.Module.Layout().Size(t)+dataAlign-1) / dataAlign * dataAlign
	}
	box := &boxed{typ: t, original: padded(t), data: 2 * padded(t)}
	if len(t.Fields) > dimsField {
		if dims, ok := t.Fields[dimsField].(*types.ArrayType); ok {
			box.rank = int(dims.Len)
		}
	}
	if element := r.Decl.Attr("byref_element_type"); box.rank == 0 && element != nil {
		box.data, box.made = 0, padded(x.Type(element.Type()))
		box.original += box.made
	}
	return box
}

// offset emits the address that is so many bytes into a block.
func offset(b *model.Builder, block model.Value, bytes int64) model.Value {
	return b.GEP(model.InBounds, types.I8, block, "", b.I64(bytes))
}

// packed returns a descriptor of the same shape whose elements lie side by side
// at base, and how many bytes they take.
func (box *boxed) packed(b *model.Builder, descriptor, base model.Value) (result, bytes model.Value) {
	result, bytes = b.InsertValue(descriptor, base, "", baseField), b.ExtractValue(descriptor, "", lengthField)
	for dim := range int64(box.rank) {
		result = b.InsertValue(result, bytes, "", dimsField, dim, strideField)
		bytes = b.Mul(bytes, b.ExtractValue(descriptor, "", dimsField, dim, extentField), "")
	}
	return result, bytes
}

// describe returns the address of a variable's data, and the size of a thread's block.
func (box *boxed) describe(b *model.Builder, variable model.Value) (data, size model.Value) {
	descriptor := b.Load(box.typ, variable, "")
	data = b.ExtractValue(descriptor, "", baseField)
	_, bytes := box.packed(b, descriptor, data)
	return data, b.Add(bytes, b.I64(max(box.data, box.original+int64(b.Layout().Size(box.typ)))), "")
}

// view returns the address of a descriptor like the one at an offset in a block, for the data at base.
func (box *boxed) view(b *model.Builder, block model.Value, at int64, base model.Value) model.Value {
	room := b.Alloca(box.typ, "")
	b.Store(b.InsertValue(b.Load(box.typ, offset(b, block, at), ""), base, "", baseField), room)
	return emit.Generic(b, room)
}

// transfer returns where the init region put a copy's data, where the block has it, and its size.
func (box *boxed) transfer(b *model.Builder, block model.Value) (made, inBlock, bytes model.Value) {
	descriptor := b.Load(box.typ, offset(b, block, box.made), "")
	made = b.ExtractValue(descriptor, "", baseField)
	_, bytes = box.packed(b, descriptor, made)
	return made, offset(b, block, box.data), bytes
}

// boxedHelpers is taskReductionHelpers for a variable that has a descriptor.
func (x *Reducer) boxedHelpers(r *Var, box *boxed) (start, free, combine model.Value) {
	start = x.reductionHelper(r, "init", 2, func(b *model.Builder, p []*model.Param) {
		b.Store(b.Load(box.typ, p[1], ""), offset(b, p[0], box.original))
		x.Inline(b, r.Decl.Region("initializerRegion"), "omp.reduction.neutral", p[1], offset(b, p[0], box.made))
		made, inBlock, bytes := box.transfer(b, p[0])
		x.Memcpy(b, inBlock, made, bytes, 0, 0)
	})
	combine = x.reductionHelper(r, "comb", 2, func(b *model.Builder, p []*model.Param) {
		total := box.view(b, p[1], box.original, p[0])
		part := box.view(b, p[1], box.made, offset(b, p[1], box.data))
		x.Inline(b, r.Decl.Region("reductionRegion"), "omp.reduction.nonatomic.body", total, part)
	})
	free = x.reductionHelper(r, "fini", 1, func(b *model.Builder, p []*model.Param) {
		if cleanup := r.Decl.Region("cleanupRegion"); cleanup != nil {
			made, inBlock, bytes := box.transfer(b, p[0])
			x.Memcpy(b, made, inBlock, bytes, 0, 0) // the elements may own memory
			x.Inline(b, cleanup, "omp.reduction.cleanup", offset(b, p[0], box.made))
		}
	})
	return start, free, combine
}

// adopt returns the address of a descriptor with the task's own bounds, for the
// data that the runtime returned. In a team of one that is the original's.
func (box *boxed) adopt(b *model.Builder, descriptor, key, found model.Value, allocas *model.Block) model.Value {
	room := b.At(allocas.BeforeTerminator()).Alloca(box.typ, "omp.taskred.view")
	moved, _ := box.packed(b, descriptor, b.GEP(0, types.I8, found, "", b.I64(box.data)))
	b.Store(b.Select(b.ICmp(enum.IPredEQ, found, key, ""), descriptor, moved, ""), room)
	return emit.Generic(b, room)
}
