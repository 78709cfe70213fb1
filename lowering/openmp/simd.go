package openmp

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerSimd builds the loop and marks it for the vectorizer. One thread runs it,
// so its reductions need no runtime.
func (x *loopConstructs) lowerSimd(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to give the simd loop its variables").End()
	vars, reds := x.privates.Of(op), x.reducer.Of(op, "reduction")
	allocas := x.AllocaPoint(b)
	x.privates.Allocate(b, vars, allocas.Block)
	linear := x.allocateLinear(b, op, allocas)
	x.findIndex(op, linear, vars)
	x.reducer.Allocate(b, reds, allocas.Block)
	x.privates.Init(b, vars)
	x.reducer.Init(b, reds, allocas.Block)
	aligned := x.loadAligned(b, op)

	after := x.EmitBody(b, op.Regions[0], "omp.simd.region",
		"One thread runs this loop. It stays scalar here, and gets metadata that tells the vectorizer what it may "+
			"do.%s%s%s", vars, reds, linear)
	l := x.loops.TakeNest(op)
	if len(linear) > 0 {
		x.captureLinear(b, op, linear, l)
		x.advanceLinear(b, linear, l)
	}
	inLast, afterLoop := x.splitLinear(op, linear)
	unredirected := linear
	if len(inLast) > 0 {
		x.redirectLinear(linear, linear.blocksOf(l))
		x.storeInLastIteration(b, rt, op, inLast, l)
		unredirected = nil
	}
	emit.MoveTo(b, after.Start())
	for _, a := range aligned {
		x.assumeAligned(rt, a)
	}
	x.vectorize(rt, op, l)
	storeLinear(b, afterLoop)
	x.redirectLinear(unredirected, unredirected.blocksOf(l))
	for _, v := range afterLoop {
		if v.needsEnd && !slices.Contains(inLast, v) {
			x.storeIndex(b, op, v, l.TripCount())
		}
	}

	x.reducer.FoldIntoOriginals(b, b, reds)
	x.reducer.Free(b, reds)
	x.privates.Free(b, append(vars, linear.copies()...))
	x.Conclude(b, "!llvm.loop on the branch in %%%s carries the loop's promises.%s", l.Latch.Name(),
		explain.SentenceIf(op.Operand("if_expr") != nil,
			"The if clause picks, in each iteration, between the body and a copy that promises nothing."))
}

// alignedPointer is a pointer that an aligned clause makes a promise about.
type alignedPointer struct {
	pointer *model.Instr
	align   int64
}

// loadAligned loads the pointers of an aligned clause, before the loop.
func (x *loopConstructs) loadAligned(b *model.Builder, op *mlir.Op) []alignedPointer {
	defer x.Because("to promise the optimizer an alignment").End()
	var list []alignedPointer
	for i, variable := range x.Values(op.Group("aligned_vars")) {
		// LLVM can state only an alignment that is a power of two.
		if align := op.Attr("alignments").At(i).Int(); bits.OnesCount64(uint64(align)) == 1 {
			list = append(list, alignedPointer{b.Load(variable.Type(), variable, ""), align})
		}
	}
	return list
}

// assumeAligned emits an llvm.assume just after a pointer's load.
func (x *loopConstructs) assumeAligned(rt *model.Builder, a alignedPointer) {
	defer x.Because("to promise the optimizer an alignment").End()
	at, assume := emit.CursorAt(rt, model.After(a.pointer)), x.Intrinsic("llvm.assume")
	props := model.Props{Elem: assume.Sig(), Extra: &model.Extra{Bundles: []model.Bundle{{Tag: "align", Len: 2}}}}
	at.Emit(model.OpCall, types.Void, props, "", at.Bool(true), a.pointer, at.I64(a.align), assume)
}

// vectorize puts on a finished loop the metadata that lets the optimizer vectorize it.
// With an if clause it first makes a second version of the body, which has none.
func (x *loopConstructs) vectorize(rt *model.Builder, op *mlir.Op, l *canon.Loop) {
	defer x.Because("to tell the vectorizer what it may do").End()
	cond, width := x.Value(op.Operand("if_expr")), cmp.Or(op.Attr("simdlen"), op.Attr("safelen"))
	if query.KeepsOrder(op) {
		return
	}
	blocks := l.Blocks()
	if cond != nil {
		blocks = append(blocks, x.versionBody(rt, l, blocks, cond))
	}
	var hints []*model.MDNode
	// A safelen says that distant iterations do depend on each other.
	if (op.Has("order") || !op.Has("safelen")) && x.lanesKeepApart(op) {
		hints = append(hints, x.loops.MarkParallel(blocks))
	}
	if cond == nil { // the two versions share a back edge, so neither can ask for more
		hints = append(hints, x.loops.Hint("llvm.loop.vectorize.enable", model.MDValue{Value: x.Module.Bool(true)}))
		if width != nil {
			hints = append(hints,
				x.loops.Hint("llvm.loop.vectorize.width", model.MDValue{Value: x.Module.I64(width.Int())}))
		}
	}
	x.loops.AddHints(l, hints...)
}

// lanesKeepApart reports whether to promise that the iterations share no memory.
// They do share a private or reduced array, of which the loop has one copy.
func (x *loopConstructs) lanesKeepApart(op *mlir.Op) bool {
	isCopy := func(v *mlir.Value) bool { return v.Def == nil && query.IsLoopWrapper(v.Block.Region.Op) }
	collide := flow.LanesCollide(query.NestOf(op), isCopy)
	return collide == flow.No || x.DefectIf(defect.SimdLanesShareArray, collide == flow.Yes)
}

// versionBody makes each iteration choose between the loop's blocks and a copy
// of them. It returns the new block that now starts the originals.
func (x *loopConstructs) versionBody(
	rt *model.Builder, l *canon.Loop, blocks []*model.Block, cond model.Value,
) *model.Block {
	defer x.Because("to have a scalar copy of the body for when the if clause is false").End()
	top, fn := l.Body(), l.Header.Func()
	then, otherwise := top.NewAfter("simd.if.then"), fn.NewBlock("simd.if.else", l.Exit)
	emit.MoveTo(rt, top.AfterPhis())
	model.After(rt.CondBr(cond, then, otherwise)).MoveTail(then)
	then.TakeEdgesOf(top)

	originals := []*model.Block{then}
	for _, block := range blocks {
		if block != top && block != l.Latch {
			originals = append(originals, block)
		}
	}
	first := emit.CloneBlocks(originals, l.Exit, "simd.if.else")
	rt.Point = otherwise.End()
	rt.Br(first)

	join := fn.NewBlock("simd.pre_latch", l.Latch)
	emit.RedirectAll(l.Latch, join)
	emit.Redirect(join, l.Latch, l.Latch.First().Loc())
	return then
}
