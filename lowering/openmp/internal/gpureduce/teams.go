package gpureduce

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Teams share no memory but the device's, so they reduce through a global
// buffer: each team folds its result into a record, and the last to finish
// gathers the records.

// BufferRecords is the number of records in the buffer.
const BufferRecords = 1024

func dataTypes(items []variable) []model.Type {
	fields := make([]model.Type, len(items))
	for i, item := range items {
		fields[i] = item.data
	}
	return fields
}

// RecordSize returns the size of a buffer record for the reductions of a teams
// construct, which may be nil. The runtime allocates the buffer from it.
func (x *Reducer) RecordSize(teams *mlir.Op) uint64 {
	if teams == nil {
		return 0
	}
	items := x.itemsOf(x.reducer.Of(teams, "reduction"))
	fields := dataTypes(items)
	if hasDescriptors(items) && x.Defect(defect.GPUReductionByRef) {
		for i, item := range items {
			fields[i] = item.Type
		}
	}
	return x.Module.Layout().Size(model.StructOf(fields...))
}

// direction says which way values go between a list and a record.
type direction bool

const (
	toBuffer   direction = true
	fromBuffer direction = false
)

// order returns own and record as destination and source.
func (d direction) order(own, record model.Value) (to, from model.Value) {
	if d == toBuffer {
		return record, own
	}
	return own, record
}

// writeBufferHelpers writes the four functions that copy or fold a list into a
// record and a record into a list, in the order that the runtime takes them:
//
//	func(buffer, index, list)
func (g *reduction) writeBufferHelpers() []model.Value {
	defer g.Because("to reduce across teams, through a global buffer").End()
	record := g.Module.NewStruct("struct._globalized_locals_ty")
	record.Opaque, record.Fields = false, dataTypes(g.items)
	g.runtime.Declare("__kmpc_reduction_get_fixed_buffer")
	helpers := []model.Value{
		g.writeBufferCopy("_omp_reduction_list_to_global_copy_func", record, toBuffer),
		g.writeBufferFold("_omp_reduction_list_to_global_reduce_func", record, toBuffer),
		g.writeBufferCopy("_omp_reduction_global_to_list_copy_func", record, fromBuffer),
		g.writeBufferFold("_omp_reduction_global_to_list_reduce_func", record, fromBuffer),
	}
	g.Part(g.rt, "buffer helpers", "Teams meet in a global buffer of %d records, each a %%%s of %d bytes. Four "+
		"helpers copy or fold a team's list into a record, and a record back into a list.",
		BufferRecords, record.Name(), g.Module.Layout().Size(record))
	return helpers
}

// recordField emits the address of field i in the buffer's record at index.
func (g *reduction) recordField(record model.Type, buffer, index model.Value, i int) model.Value {
	rt := g.rt
	return rt.GEP(model.InBounds, record, rt.GEP(model.InBounds, record, buffer, "", index), "", rt.I32(0),
		rt.I32(int64(i)))
}

// writeBufferCopy writes the helper that copies a list of values to or from one team's
// record in the runtime's buffer.
func (g *reduction) writeBufferCopy(name string, record model.Type, d direction) *model.Func {
	rt := g.rt
	h := g.openHelper(name, "", model.Ptr, types.I32, model.Ptr)
	list, buffer, index := g.param(h, 2), g.param(h, 0), g.param(h, 1)
	for i, item := range g.items {
		entry, field := g.entry(list, i), g.recordField(record, buffer, index, i)
		to, from := d.order(g.dataOf(item, entry), field)
		rt.Store(rt.Load(item.data, from, ""), to)
	}
	rt.Ret()
	return h.Func
}

// writeBufferFold lists a record's fields, so that the combiner can work on them.
func (g *reduction) writeBufferFold(name string, record model.Type, d direction) *model.Func {
	rt := g.rt
	h := g.openHelper(name, ".omp.reduction.red_list", model.Ptr, types.I32, model.Ptr)
	allocas := rt.At(h.Entry().Start())
	buffer, index := g.param(h, 0), g.param(h, 1)
	for i, item := range g.items {
		slot, entry := g.slot(h.scratch, i), g.recordField(record, buffer, index, i)
		if item.descriptor != nil {
			descriptor := castAlloca(allocas, allocas.Alloca(item.descriptor, ""))
			if !g.Defect(defect.GPUReductionByRef) {
				g.copyValue(item.descriptor, descriptor, g.entry(g.param(h, 2), i))
			}
			rt.Store(entry, g.dataField(item, descriptor))
			entry = descriptor
		}
		rt.Store(entry, slot)
	}
	g.callCombiner(d.order(g.param(h, 2), h.scratch))
	rt.Ret()
	return h.Func
}
