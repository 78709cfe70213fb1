package host

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// iteratedCalls holds the calls that go ahead of each construct and after it, for each map of an iterator.
var iteratedCalls = map[string]struct{ before, after omprt.Func }{
	"omp.target":            {"__tgt_target_data_begin_mapper", "__tgt_target_data_end_mapper"},
	"omp.target_data":       {"__tgt_target_data_begin_mapper", "__tgt_target_data_end_mapper"},
	"omp.target_enter_data": {after: "__tgt_target_data_begin_mapper"},
	"omp.target_exit_data":  {before: "__tgt_target_data_end_mapper"},
	"omp.target_update":     {after: "__tgt_target_data_update_mapper"},
}

// MapIterated emits the transfers of op's iterated maps that go ahead of it or
// after it. The arrays of one call have a fixed length, so each map gets a call
// of its own, in a loop. None of them is a kernel's argument, and none is put off by nowait.
func (h *Side) MapIterated(b *model.Builder, op *mlir.Op, after bool) {
	defer h.Because("to move each piece of data that an iterator stands for").End()
	if op.Name == "omp.target" && op.Has("nowait") {
		h.Fail(op, "an iterated map on an omp.target with nowait is not lowered, here or in LLVM 22")
	}
	fn := iteratedCalls[op.Name].before
	if after {
		fn = iteratedCalls[op.Name].after
	}
	if fn == "" || !h.offloads {
		return
	}
	t := &transfer{op: op, allocas: h.AllocaPoint(b), device: h.deviceNumber(b, op)}
	for _, iterated := range op.Group("map_iterated") {
		space := h.each.Measure(b, iterated)
		if cond := h.Value(op.Operand("if_expr")); cond != nil {
			space.Size = b.Select(cond, space.Size, b.I64(0), "")
		}
		h.each.Each(b, space, func(at *model.Builder, _ model.Value, item *mlir.Value) {
			t.list = h.listEntries(at, "omp.target_data", h.maps.ReadOne(at, item))
			t.arrays, t.ident = h.emitArrays(at, t.list, t.allocas), h.runtime.Ident(at)
			flags := t.arrays.flags
			if after && iteratedCalls[op.Name].before != "" {
				flags = t.arrays.flagsForEnd
			}
			h.callWithArrays(at, fn, t, t.arrays.args(at, flags))
		})
	}
	h.Milestone(b, "iterated maps", "A loop calls %s once for each map that an iterator stands for.", fn)
}

// pushWhole pushes an entry that only allocates one element of a mapper's type. What
// its iterators stand for must lie in that, to keep their places on the device.
// It returns the flags that make an entry a member of it.
func (m *mapper) pushWhole(element model.Value) (member model.Value) {
	defer m.h.Because("to keep together the pieces that a mapper's iterators stand for").End()
	m.h.runtime.Call(m.b, "__tgt_push_mapper_component", m.handle, element, element, m.elementSize, m.memberOfLast(),
		m.name)
	return m.memberOfLast()
}

// pushIterated emits a loop that pushes the entries of each iterator of a mapper.
func (m *mapper) pushIterated(rt *model.Builder, info *mlir.Op, member model.Value) {
	h := m.h
	defer h.Because("to push an entry for each piece of data that an iterator stands for").End()
	for _, iterated := range info.Group("map_iterated") {
		outer := m.b
		h.each.Each(outer, h.each.Measure(outer, iterated), func(at *model.Builder, _ model.Value, item *mlir.Value) {
			maps := h.maps.ReadOne(at, item)
			if slices.ContainsFunc(maps, (*mapinfo.Mapping).ViaPointer) {
				h.Fail(item.Def, "a mapper's iterator over what a pointer points to is not lowered, here or in LLVM 22")
			}
			m.b = at
			m.push(rt, h.listEntries(at, "omp.target_data", maps), member)
		})
		m.b = outer
	}
}
