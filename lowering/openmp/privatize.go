package openmp

import (
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// private is one variable of a private or firstprivate clause.
type private struct {
	decl     *mlir.Op    // its omp.private
	original *mlir.Value // outside the construct
	arg      *mlir.Value // inside it
	// source, if not nil, emits the original's value at a cursor; a kernel gets
	// it through a map.
	source func(*model.Builder) model.Value
	copy   model.Value
}

func (p *private) isFirstprivate() bool {
	return p.decl.Attr("data_sharing_type").Str() == "firstprivate"
}

// privates are a construct's private variables.
type privates []*private

func (x *extension) privatesOf(op *mlir.Op) privates {
	var list privates
	for i, decl := range x.declarations(op, "private_syms") {
		list = append(list, &private{decl: decl, original: op.Group("private_vars")[i], arg: op.GroupArgs("private_vars")[i]})
	}
	return list
}

// String returns a space and a sentence about the variables, or nothing.
func (list privates) String() string {
	var plain, first variables
	for _, p := range list {
		if p.isFirstprivate() {
			first = append(first, p.original)
		} else {
			plain = append(plain, p.original)
		}
	}
	text := ""
	if len(plain) > 0 {
		text = fmt.Sprintf(" Private: %s.", plain)
	}
	if len(first) > 0 {
		text += fmt.Sprintf(" Copied in (firstprivate): %s.", first)
	}
	return text
}

func (x *extension) typeOf(decl *mlir.Op) model.Type { return x.Type(decl.Attr("type").Type()) }

func (x *extension) originalOf(b *model.Builder, p *private) model.Value {
	if p.source != nil {
		return p.source(b)
	}
	return x.Value(p.original)
}

// allocatePrivates gives each variable an alloca at the end of the alloca
// block. It returns a new block that follows that one.
func (x *extension) allocatePrivates(b *model.Builder, list privates, allocas *model.Block) *model.Block {
	after := splitBefore(allocas.Terminator(), "omp.region.after_alloca")
	at := cursorAt(b, allocas.BeforeTerminator())
	for _, p := range list {
		p.copy = generic(at, at.Alloca(x.typeOf(p.decl), "omp.private.alloc"))
	}
	return after
}

// initPrivate runs a variable's init region, if it has one, on its storage.
func (x *extension) initPrivate(b *model.Builder, p *private, storage model.Value) model.Value {
	init := p.decl.Region("init_region")
	if init == nil {
		return storage
	}
	return x.inlineValue(b, init, "omp.private.init", x.originalOf(b, p), storage)
}

// initPrivates initializes the variables at b, and binds the region's arguments to them.
func (x *extension) initPrivates(b *model.Builder, list privates) {
	if len(list) == 0 {
		return
	}
	moveToTail(b, b.SplitBlock("omp.private.init", true))
	for _, p := range list {
		p.copy = x.initPrivate(b, p, p.copy)
		x.Bind(p.arg, p.copy)
		moveToTail(b, b.Block)
	}
}

// copyFirstprivates gives the firstprivate variables their originals' values.
func (x *extension) copyFirstprivates(b, rt *model.Builder, op *mlir.Op, list privates) {
	if !slices.ContainsFunc(list, (*private).isFirstprivate) {
		return
	}
	moveToTail(b, b.SplitBlock("omp.private.copy", true))
	for _, p := range list {
		if p.isFirstprivate() {
			x.inline(b, p.decl.Region("copy_region"), "omp.private.copy", x.originalOf(b, p), p.copy)
			moveToTail(b, b.Block)
		}
	}
	// No thread may write an original back before all have read it. Where one
	// thread runs alone, the others would never reach the barrier.
	if op.Has("private_needs_barrier") && !runsOnOneThread(op) {
		x.barrier(x.followDroppingLoc(rt, b), identExplicitBarrier, true)
	}
}

func runsOnOneThread(op *mlir.Op) bool {
	for p := op.Parent(); p != nil && p.Name != "omp.parallel"; p = p.Parent() {
		if p.Name == "omp.single" || p.Name == "omp.critical" {
			return true
		}
	}
	return false
}

// privatize initializes allocated variables at b, and copies the firstprivate ones.
func (x *extension) privatize(b, rt *model.Builder, op *mlir.Op, list privates) {
	x.initPrivates(b, list)
	x.copyFirstprivates(b, rt, op, list)
}

// freePrivates runs the variables' dealloc regions at the end of b's block.
func (x *extension) freePrivates(b *model.Builder, list privates) {
	x.freePrivatesIn(b, list, "omp.private.dealloc")
}

// freePrivatesIn is freePrivates with another name for the regions' blocks.
func (x *extension) freePrivatesIn(b *model.Builder, list privates, name string) {
	for _, p := range list {
		if dealloc := p.decl.Region("dealloc_region"); dealloc != nil {
			moveBeforeTerminator(b)
			x.inline(b, dealloc, name, p.copy)
		}
	}
}

// moveBeforeTerminator moves b ahead of its block's terminator, if there is one.
func moveBeforeTerminator(b *model.Builder) {
	if end := b.Block.Terminator(); end != nil {
		moveBefore(b, end)
	}
}
