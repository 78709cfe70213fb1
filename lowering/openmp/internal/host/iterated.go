package host

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/iterate"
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
// of its own, in a loop. None of them is a kernel's argument.
func (h *Side) MapIterated(b *model.Builder, op *mlir.Op, each *iterate.Expander, after bool) {
	defer h.Because("to move each piece of data that an iterator stands for").End()
	if op.Has("nowait") || op.Operand("depend_vars") != nil || op.Operand("depend_iterated") != nil {
		h.Fail(op, "an iterated map on an %s with nowait or depend is not lowered, here or in LLVM 22", op.Name)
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
		space := each.Measure(b, iterated)
		if cond := h.Value(op.Operand("if_expr")); cond != nil {
			space.Size = b.Select(cond, space.Size, b.I64(0), "")
		}
		each.Each(b, space, func(at *model.Builder, _ model.Value, item *mlir.Value) {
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
