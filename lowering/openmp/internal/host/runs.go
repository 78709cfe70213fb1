package host

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/model"
)

// An entry is one run of adjacent bytes, and a section in an update may be many.
// Its entry then covers the first run, and a loop updates the others one by one.
// The runtime's own form for such a section would do the same, but it merges
// dimensions without making its runs longer.

// runs is a section as a grid of equal runs of bytes.
type runs struct {
	*mapinfo.Mapping
	// counts and steps give, for each dimension, the number of runs and the bytes from one to the next.
	counts, steps []model.Value
	total         model.Value
}

// cutIntoRuns finds an update's sections that may have gaps, and cuts each map's size to its first run.
func (h *Side) cutIntoRuns(b *model.Builder, t *transfer) []runs {
	if t.op.Name != "omp.target_update" || h.skipped(t) != "" {
		return nil
	}
	defer h.Because("to find the runs of adjacent elements in a section").End()
	var all []runs
	for _, m := range t.maps {
		if layout := h.maps.LayoutOf(m); layout == mapinfo.Contiguous || h.ignoresGaps(layout) {
			continue
		}
		r := runs{Mapping: m, total: b.I64(1)}
		m.Size, r.steps = h.maps.Steps(b, m)
		dims, _ := h.maps.Dims(m)
		// A run takes in the leading dimensions, for as long as each goes on where the last one ended.
		var joined model.Value = b.Bool(true)
		for i, dim := range dims {
			count := h.maps.Count(b, dim)
			count = b.Select(b.ICmp(enum.IPredSGT, count, b.I64(0), ""), count, b.I64(0), "")
			adjacent := b.ICmp(enum.IPredEQ, r.steps[i], m.Size, "")
			single := b.ICmp(enum.IPredEQ, count, b.I64(1), "")
			joined = b.Binary(model.OpAnd, 0, joined, b.Binary(model.OpOr, 0, adjacent, single, ""), "")
			m.Size = b.Select(joined, b.Mul(m.Size, count, ""), m.Size, "")
			r.counts = append(r.counts, b.Select(joined, b.I64(1), count, ""))
			r.total = b.Mul(r.total, r.counts[i], "")
		}
		m.Size = b.Select(b.ICmp(enum.IPredEQ, r.total, b.I64(0), ""), b.I64(0), m.Size, "omp.run.size")
		m.InRuns = true
		all = append(all, r)
	}
	return all
}

// ignoresGaps reports whether to take a section for contiguous, as LLVM does.
func (h *Side) ignoresGaps(layout mapinfo.Layout) bool {
	switch layout {
	case mapinfo.AsItsArray:
		return h.DefectIf(defect.UpdateIgnoresGaps, false)
	case mapinfo.MaybeScattered:
		return h.DefectWhen(defect.UpdateIgnoresGaps, "the section is not contiguous")
	}
	return h.Defect(defect.UpdateIgnoresGaps)
}

// updateRuns updates all the runs of a section but the first, at the end of the runtime cursor's block.
//
//	omp.run.cond → omp.run.body → omp.run.cond
//	      ↓
//	omp.run.done
func (h *Side) updateRuns(rt *model.Builder, t *transfer, r runs, allocas model.Point) {
	defer h.Because("to update the other runs of a section that has gaps").End()
	before, cond := rt.Block, rt.Block.NewAfter("omp.run.cond")
	body := cond.NewAfter("omp.run.body")
	done := body.NewAfter("omp.run.done")
	rt.Br(cond)
	rt.Point = cond.End()
	number := rt.Phi(types.I64, "omp.run")
	number.AddIncoming(rt.I64(1), before)
	rt.CondBr(rt.ICmp(enum.IPredULT, number, r.total, ""), body, done)

	rt.Point = body.End()
	begin, rest := t.list.byOp[r.Op].begin, model.Value(number)
	for i, count := range r.counts {
		index := rest
		if i < len(r.counts)-1 {
			index, rest = rt.Binary(model.OpURem, 0, rest, count, ""), rt.Binary(model.OpUDiv, 0, rest, count, "")
		}
		begin = rt.GEP(0, types.I8, begin, "", rt.Mul(index, r.steps[i], ""))
	}
	entry := mapEntry{base: begin, begin: begin, size: r.Size, flags: r.Flags, name: r.Name, mapper: r.Mapper}
	one := *t
	one.arrays = h.emitArrays(rt, &entryList{directive: t.op.Name, entries: []mapEntry{entry}}, allocas)
	h.callWithArrays(rt, dataCalls[t.op.Name].waiting, &one, one.arrays.args(rt, one.arrays.flags))
	number.AddIncoming(rt.Add(number, rt.I64(1), ""), rt.Block)
	rt.Br(cond)
	rt.Point = done.End()
	h.Part(rt, "runs", "The elements of %s may not be adjacent. Its entry covers the first run of them, "+
		"and a loop updates each of the others.", r.Label)
}
