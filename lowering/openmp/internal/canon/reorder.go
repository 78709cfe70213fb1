package canon

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// ConsumeHandles is ConsumeHandle for each of a list.
func (x *Loops) ConsumeHandles(handles []*mlir.Value) []*Loop {
	loops := make([]*Loop, len(handles))
	for i, handle := range handles {
		loops[i] = x.ConsumeHandle(handle)
	}
	return loops
}

// MapHandles is MapHandle for each of a list, which may be empty.
func (x *Loops) MapHandles(handles []*mlir.Value, loops []*Loop) {
	for i, handle := range handles {
		x.MapHandle(handle, loops[i])
	}
}

// Fuse makes one loop of several that follow each other, where the last of them was.
func (x *Loops) Fuse(rt *model.Builder, loc *model.MDNode, loops []*Loop) *Loop {
	defer x.Because("to fuse the loops into one").End()
	last, old := loops[len(loops)-1], controlBlocks(loops)
	t := last.IVType()
	for i, l := range loops[:len(loops)-1] {
		if !leadsTo(l.After(), loops[i+1].Header) {
			x.Fail(x.Op(), "%s needs each loop to come straight after the one before it", x.Op().Name)
		}
		if model.IntBits(l.IVType()) > model.IntBits(t) {
			t = l.IVType()
		}
		emit.Redirect(l.Preheader(), l.After(), loc)
	}
	before, after := last.Preheader(), last.After()
	emit.Put(rt, before.BeforeTerminator(), loc)
	counts := make([]model.Value, len(loops))
	var longest model.Value
	for i, l := range loops {
		counts[i] = emit.ResizeUnsigned(rt, l.TripCount(), t)
		if i == 0 {
			longest = counts[i]
		} else {
			longest = rt.Select(rt.ICmp(enum.IPredUGT, counts[i], longest, ""), counts[i], longest,
				"omp_fused.tripcount")
		}
	}
	fused := x.newLoop(rt, loc, longest, before.Func(), before.Next(), after, "fused")
	emit.Redirect(before, fused.Preheader(), loc)
	emit.Redirect(fused.After(), after, loc)

	next := fused.Latch
	for i, l := range slices.Backward(loops) {
		guard := fused.Body().NewAfter("omp_fused.guard" + strconv.Itoa(i))
		emit.Put(rt, guard.End(), loc)
		iv := emit.ResizeUnsigned(rt, fused.IV(), l.IVType())
		rt.CondBr(rt.ICmp(enum.IPredULT, fused.IV(), counts[i], ""), l.Body(), next)
		emit.RedirectAll(l.Latch, next)
		l.IV().ReplaceAllUses(iv)
		next = guard
	}
	emit.Redirect(fused.Body(), next, loc)
	emit.EraseUnreached(old)
	return fused
}

// leadsTo reports whether every way on from one block, but to a stop, comes to another.
func leadsTo(from, to *model.Block) bool {
	seen := map[*model.Block]bool{from: true, to: true}
	found := false
	for work := []*model.Block{from}; len(work) > 0; work = work[1:] {
		if end := work[0].Terminator(); end == nil || end.Op() == model.OpRet {
			return false
		}
		for _, next := range work[0].Successors() {
			found = found || next == to
			if !seen[next] {
				seen[next], work = true, append(work, next)
			}
		}
	}
	return found
}

// Interchange builds a nest again, with the loop at order[i] in place i.
func (x *Loops) Interchange(rt *model.Builder, loc *model.MDNode, nest []*Loop, order []int) []*Loop {
	defer x.Because("to nest the loops in another order").End()
	old, innermost := controlBlocks(nest), nest[len(nest)-1]
	enter, resume := nest[0].Preheader(), nest[0].After()
	front, back := innermost.Body(), innermost.Exit
	made := make([]*Loop, len(nest))
	for i, from := range order {
		l := x.newLoop(rt, loc, nest[from].TripCount(), enter.Func(), front, back, "interchanged"+strconv.Itoa(i))
		emit.Redirect(enter, l.Preheader(), loc)
		emit.Redirect(l.After(), resume, loc)
		made[i], enter, resume, back = l, l.Body(), l.Latch, l.Latch
	}
	path := chain{from: enter, loc: loc}
	path.descend(nest)
	path.through(resume, nil)
	for i, from := range order {
		nest[from].IV().ReplaceAllUses(made[i].IV())
	}
	emit.EraseUnreached(old)
	return made
}
