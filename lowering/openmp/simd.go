package openmp

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerSimd builds the loop and marks it for the vectorizer. One thread runs it,
// so its reductions need no runtime.
func (x *extension) lowerSimd(b, rt *model.Builder, op *mlir.Op) {
	vars, reds := x.privatesOf(op), x.reductionsOf(op, "reduction")
	allocas := x.AllocaPoint(b)
	x.allocatePrivates(b, vars, allocas.Block)
	linear := x.allocateLinear(b, op, allocas)
	for _, v := range linear { // the loop's own variable is private as well
		if i := slices.IndexFunc(vars, func(p *private) bool { return p.original == v.variable }); i >= 0 {
			v.original = vars[i].copy
		}
	}
	x.allocateReductions(b, reds, allocas.Block)
	x.initPrivates(b, vars)
	x.initReductions(b, reds, allocas.Block)
	aligned := x.loadAligned(b, op)

	after := x.emitBody(b, op.Regions[0], "omp.simd.region",
		"One thread runs this loop. It stays scalar here, and gets metadata that tells the vectorizer what it may do.%s%s%s", vars, reds, linear)
	l := x.takeNest(op)
	if len(linear) > 0 {
		x.captureLinear(b, linear, l)
		x.advanceLinear(b, linear, l)
	}
	moveTo(b, after.Start())
	for _, a := range aligned {
		x.assumeAligned(rt, a)
	}
	x.vectorize(rt, op, l)
	storeLinear(b, linear)
	x.redirectLinear(linear, linear.blocksOf(l))

	x.foldIntoOriginals(b, b, reds)
	x.freeReductions(b, reds)
	x.freePrivates(b, vars)
	x.leave(b, "!llvm.loop on the branch in %%%s carries the loop's promises.%s", l.latch.Name(),
		sentenceIf(op.Operand("if_expr") != nil, "The if clause picks, in each iteration, between the body and a copy that promises nothing."))
}

// alignedPointer is a pointer that an aligned clause makes a promise about.
type alignedPointer struct {
	pointer *model.Instr
	align   int64
}

func (x *extension) loadAligned(b *model.Builder, op *mlir.Op) []alignedPointer {
	var list []alignedPointer
	for i, variable := range x.Values(op.Group("aligned_vars")) {
		// LLVM can state only an alignment that is a power of two.
		if align := op.Attr("alignments").At(i).Int(); bits.OnesCount64(uint64(align)) == 1 {
			list = append(list, alignedPointer{b.Load(variable.Type(), variable, ""), align})
		}
	}
	return list
}

func (x *extension) assumeAligned(rt *model.Builder, a alignedPointer) {
	at, assume := cursorAt(rt, model.After(a.pointer)), x.Intrinsic("llvm.assume")
	props := model.Props{Elem: assume.Sig(), Extra: &model.Extra{Bundles: []model.Bundle{{Tag: "align", Len: 2}}}}
	at.Emit(model.OpCall, types.Void, props, "", at.Bool(true), a.pointer, at.I64(a.align), assume)
}

func (x *extension) vectorize(rt *model.Builder, op *mlir.Op, l *loop) {
	blocks := l.blocks()
	cond := x.Value(op.Operand("if_expr"))
	if cond != nil {
		blocks = append(blocks, x.versionBody(rt, l, blocks, cond))
	}
	var hints []*model.MDNode
	if !op.Has("safelen") || op.Has("order") { // a safelen says that distant iterations do depend on each other
		hints = append(hints, x.markParallel(blocks))
	}
	if cond == nil { // the two versions share a back edge, so neither can ask for more
		hints = append(hints, x.loopHint("llvm.loop.vectorize.enable", model.MDValue{Value: x.Module.Bool(true)}))
		if width := cmp.Or(op.Attr("simdlen"), op.Attr("safelen")); width != nil {
			hints = append(hints, x.loopHint("llvm.loop.vectorize.width", model.MDValue{Value: x.Module.I64(width.Int())}))
		}
	}
	x.hintLoop(l, hints...)
}

// versionBody makes each iteration choose between the loop's blocks and a copy
// of them. It returns the new block that now starts the originals.
func (x *extension) versionBody(rt *model.Builder, l *loop, blocks []*model.Block, cond model.Value) *model.Block {
	top, fn := l.body(), l.header.Func()
	then, otherwise := top.NewAfter("simd.if.then"), fn.NewBlock("simd.if.else", l.exit)
	moveTo(rt, top.AfterPhis())
	model.After(rt.CondBr(cond, then, otherwise)).MoveTail(then)
	then.TakeEdgesOf(top)

	originals := []*model.Block{then}
	for _, block := range blocks {
		if block != top && block != l.latch {
			originals = append(originals, block)
		}
	}
	first := cloneBlocks(originals, l.exit, "simd.if.else")
	rt.Point = otherwise.End()
	rt.Br(first)

	join := fn.NewBlock("simd.pre_latch", l.latch)
	redirectAll(l.latch, join)
	redirect(join, l.latch, l.latch.First().Loc())
	return then
}

// cloneBlocks copies blocks ahead of another, and returns the copy of the
// first, which gets the name. The copies refer to each other.
func cloneBlocks(blocks []*model.Block, before *model.Block, name string) *model.Block {
	copies := map[model.Value]model.Value{}
	var instrs []*model.Instr
	for i, block := range blocks {
		clone := before.Func().NewBlock(block.Name(), before)
		copies[block] = clone
		for in := range block.Instrs() {
			c := in.Clone()
			c.MoveTo(clone.End())
			c.SetName(in.Name())
			copies[in], instrs = c, append(instrs, c)
		}
		if i == 0 {
			clone.SetName(name)
		}
	}
	for _, in := range instrs {
		for i := range in.NumOperands() {
			if c := copies[in.Operand(i)]; c != nil {
				in.SetOperand(i, c)
			}
		}
		for _, from := range in.Incoming() {
			if c, ok := copies[from].(*model.Block); ok {
				in.ReplaceIncoming(from, c)
			}
		}
	}
	return copies[blocks[0]].(*model.Block)
}
