package pass

import (
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// body is a region whose blocks are made and whose ops are still to come.
type body struct {
	region *mlir.Region
	// entry is its first block, and after is where control goes on.
	entry, after *model.Block
}

// openBody splits the block at b, and makes the region's blocks, all called
// name, between the halves. b stays ahead of the branch into the region.
func (x *Pass) openBody(b *model.Builder, r *mlir.Region, name string) body {
	defer x.Because("to make room for the region's blocks").End()
	after := b.SplitBlock("omp.region.cont", true)
	for _, block := range r.Blocks {
		x.BindBlock(block, b.Block.NewAfter(name))
	}
	entry := x.Block(r.Entry())
	b.Before.SetOperand(0, entry)
	return body{r, entry, after}
}

// fillBody translates an opened region, whose entry arguments must be bound.
// It returns phis for what the region yields, and leaves b as it was.
func (x *Pass) fillBody(b *model.Builder, body body) []model.Value {
	defer x.Because("to go on after the region").End()
	var yields []model.Value
	for _, block := range body.region.Blocks {
		if end := block.Terminator(); end.Name == "omp.yield" && yields == nil {
			phis := emit.CursorAt(b, body.after.Start())
			for _, v := range end.Operands {
				yields = append(yields, phis.Phi(x.Type(v.Type), ""))
			}
		}
	}
	for _, block := range lowering.SortedBlocks(body.region) {
		inner := *b
		x.TranslateBlock(&inner, block, block == body.region.Entry())
		end := block.Terminator()
		if end.Name == "omp.yield" || end.Name == "omp.terminator" || query.IsLoopWrapper(body.region.Op) {
			inner.Br(body.after)
		}
		if end.Name == "omp.yield" {
			for i, v := range end.Operands {
				yields[i].(*model.Instr).AddIncoming(x.Value(v), inner.Block)
			}
		}
	}
	x.ConnectPhis(body.region)
	return yields
}

// EmitBody opens a region at b, marks the construct's stage with the given
// explanation, and translates the region. It returns the block after it.
func (x *Pass) EmitBody(b *model.Builder, r *mlir.Region, name, format string, args ...any) *model.Block {
	return x.EmitBodyUnder(b, b.Loc, r, name, format, args...)
}

// EmitBodyUnder is EmitBody for a region whose code starts under another location than b's.
func (x *Pass) EmitBodyUnder(
	b *model.Builder, loc *model.MDNode, r *mlir.Region, name, format string, args ...any,
) *model.Block {
	body := x.openBody(b, r, name)
	x.Enter(b.At(body.entry.End()).Under(loc), format, args...)
	x.fillBody(b, body)
	return body.after
}

// Inline translates a region of a privatizer, a reduction or the like, with
// args for its entry arguments, and returns what it yields. It marks no steps.
//
// A region of one block goes at the end of b's block, ahead of any terminator,
// and leaves b at that end, under the region's last location.
func (x *Pass) Inline(b *model.Builder, r *mlir.Region, name string, args ...model.Value) (yields []model.Value) {
	for i, arg := range args[:min(len(args), len(r.Entry().Args))] {
		x.Bind(r.Entry().Args[i], arg)
	}
	x.Quietly(func() { yields = x.InlineSteps(b, r, name) })
	x.noteAllocas(r)
	return yields
}

// InlineSteps is Inline for a region whose arguments are bound, and whose ops are steps.
func (x *Pass) InlineSteps(b *model.Builder, r *mlir.Region, name string) (yields []model.Value) {
	if len(r.Blocks) > 1 {
		body := x.openBody(b, r, name)
		yields = x.fillBody(b, body)
		emit.MoveTo(b, body.after.AfterPhis())
		return yields
	}
	end := b.Block.Terminator()
	if end != nil {
		end.MoveTo(model.Point{})
	}
	x.BindBlock(r.Entry(), b.Block)
	x.TranslateBlock(b, r.Entry(), true)
	yields = x.Values(r.Entry().Terminator().Operands)
	if end != nil {
		end.MoveTo(b.Block.End())
	}
	return yields
}

// InlineValue is Inline for a region that yields one value.
func (x *Pass) InlineValue(b *model.Builder, r *mlir.Region, name string, args ...model.Value) model.Value {
	return x.OnlyValue(r, x.Inline(b, r, name, args...))
}

// OnlyValue returns the one value that r yielded, and fails if it yielded more or none.
func (x *Pass) OnlyValue(r *mlir.Region, yields []model.Value) model.Value {
	if len(yields) != 1 {
		x.Fail(r.Op, "a region of %s yields %d values where one is needed", r.Op.Name, len(yields))
	}
	return yields[0]
}

// InlineForItem is Inline for a region whose one omp.yield may give something with
// no value in LLVM, such as a map. It returns that, and leaves b after the region.
func (x *Pass) InlineForItem(b *model.Builder, r *mlir.Region, name string, args ...model.Value) (item *mlir.Value) {
	for i, arg := range args {
		x.Bind(r.Entry().Args[i], arg)
	}
	x.BindBlock(r.Entry(), b.Block)
	for _, block := range r.Blocks[1:] {
		x.BindBlock(block, b.Block.NewAfter(name))
	}
	x.Quietly(func() {
		for _, block := range lowering.SortedBlocks(r) {
			inner := *b
			x.TranslateBlock(&inner, block, block == r.Entry())
			if end := block.Terminator(); end.Name == "omp.yield" {
				item, b.Point = end.Operands[0], inner.Point
			}
		}
	})
	x.ConnectPhis(r)
	return item
}
