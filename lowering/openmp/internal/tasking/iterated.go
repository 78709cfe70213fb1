package tasking

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/iterate"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// array is a list for the runtime, on the heap since its length is known only at run time.
type array struct{ memory, count model.Value }

// Expand fills the arrays of op's clauses whose length is known only at run time,
// at b, which is ahead of op. It returns what must be freed once op is past.
//
// A device runs each task at once, and needs neither dependences nor affinity.
func (x *Tasks) Expand(b *model.Builder, op *mlir.Op, each *iterate.Expander) (heap []model.Value) {
	if x.Device {
		return nil
	}
	if iterated := op.Group("depend_iterated"); len(iterated) > 0 {
		list := x.expandDependences(b, op, each)
		x.expanded[op] = list
		heap = append(heap, list.memory)
		x.Part(b, "expand depend",
			"A loop for each iterator lists the places that it stands for, after the plain dependences.")
	}
	if op.Operand("affinity_vars") != nil || op.Operand("iterated") != nil {
		list := x.expandAffinity(b, op, each)
		x.affinities[op] = list
		heap = append(heap, list.memory)
		x.Part(b, "list affinity", "The places that the task would best run near are listed for the runtime.")
	}
	return heap
}

// fillArray allocates an array of t, and has fill store an element for each of
// the plain items and for each item of the iterators. from is the position of the
// plain item or of the iterator among them all.
func (x *Tasks) fillArray(b *model.Builder, each *iterate.Expander, t model.Type, plain, iterated []*mlir.Value,
	fill func(at *model.Builder, element model.Value, item *mlir.Value, from int)) array {
	starts := []model.Value{b.I64(int64(len(plain)))}
	spaces := make([]*iterate.Space, len(iterated))
	for i, v := range iterated {
		spaces[i] = each.Measure(b, v)
		starts = append(starts, b.Add(starts[i], spaces[i].Size, ""))
	}
	total := starts[len(iterated)]
	list := array{x.MallocArray(b, t, total, ""), emit.ResizeUnsigned(b, total, types.I32)}
	for i, item := range plain {
		fill(b, b.GEP(model.InBounds, t, list.memory, "", b.I64(int64(i))), item, i)
	}
	for i, space := range spaces {
		each.Each(b, space, func(at *model.Builder, number model.Value, item *mlir.Value) {
			fill(at, at.GEP(model.InBounds, t, list.memory, "", at.Add(starts[i], number, "")), item, len(plain)+i)
		})
	}
	return list
}

// expandDependences emits the list of a task's dependences, where iterators make its
// length known only at run time.
func (x *Tasks) expandDependences(b *model.Builder, op *mlir.Op, each *iterate.Expander) array {
	defer x.Because("to list the dependences for the runtime").End()
	kinds := slices.Concat(op.Attr("depend_kinds").List(), op.Attr("depend_iterated_kinds").List())
	return x.fillArray(b, each, x.dependInfo(), op.Group("depend_vars"), op.Group("depend_iterated"),
		func(at *model.Builder, element model.Value, item *mlir.Value, from int) {
			x.storeDependence(at, element, Dependence{address: x.Value(item), kind: dependKinds[kinds[from].Str()]})
		})
}

// expandAffinity emits the list of a task's affinity clause, as kmp_task_affinity_info.
func (x *Tasks) expandAffinity(b *model.Builder, op *mlir.Op, each *iterate.Expander) array {
	defer x.Because("to list the data that the task would best run near").End()
	word := x.Module.Layout().IndexType(0)
	info := x.Module.Struct("struct.kmp_task_affinity_info", word, word, types.I32)
	return x.fillArray(b, each, info, op.Group("affinity_vars"), op.Group("iterated"),
		func(at *model.Builder, element model.Value, item *mlir.Value, _ int) {
			address, length := x.Value(item.Def.Operand("addr")), x.Value(item.Def.Operand("len"))
			at.Store(at.Cast(model.OpPtrToInt, address, word, ""), at.FieldAddr(info, element, 0, ""))
			at.Store(emit.ResizeUnsigned(at, length, word), at.FieldAddr(info, element, 1, ""))
			at.Store(at.I32(0), at.FieldAddr(info, element, 2, ""))
		})
}

// RegisterAffinity tells the runtime of the affinity clause of a new task, if op has one.
func (x *Tasks) RegisterAffinity(rt *model.Builder, op *mlir.Op, ident, thread, record model.Value) {
	if list, ok := x.affinities[op]; ok {
		defer x.Because("to tell the runtime what data the task would best run near").End()
		x.runtime.Call(rt, "__kmpc_omp_reg_task_with_affinity", ident, thread, record, list.count, list.memory)
	}
}

// Count returns the number of dependences in a list, as an i32.
func (x *Tasks) Count(deps []Dependence) model.Value {
	if len(deps) == 1 && deps[0].all.memory != nil {
		return deps[0].all.count
	}
	return x.Module.I32(int64(len(deps)))
}
