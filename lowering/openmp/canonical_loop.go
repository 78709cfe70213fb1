package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerCanonicalLoop builds a loop that counts from 0, and maps the op's handle to it, so
// that one later op can transform it.
func (x *loopConstructs) lowerCanonicalLoop(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to build the loop").End()
	l := x.loops.Insert(rt, b.Point, b.Loc, x.Value(op.Operand("tripCount")), "omp.loop")
	x.Bind(op.Regions[0].Entry().Args[0], l.IV())
	emit.MoveTo(b, l.Body().Start())
	x.EmitBody(b, op.Regions[0], "omp.loop.region",
		"A canonical loop counts %%%s %s.%s", l.IV().Name(), tripCountText(l),
		explain.SentenceIf(op.Operand("cli") != nil, "Its handle lets a later op transform it."))
	emit.MoveTo(b, l.After().Start())
	if handle := op.Operand("cli"); handle != nil {
		x.loops.MapHandle(handle, l)
	}
	x.Leave(b, "The loop is built. Code goes on in %%%s.", b.Block.Name())
}

// lowerUnroll consumes a loop's handle, and leaves the unrolling to the optimizer.
func (x *loopConstructs) lowerUnroll(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to ask the optimizer to unroll the loop").End()
	l := x.loops.ConsumeHandle(op.Operand("applyee"))
	x.loops.AddHints(l, x.loops.Hint("llvm.loop.unroll.enable"))
	x.Mark(b, "Nothing is unrolled here: !llvm.loop on the branch in %%%s asks the optimizer to do it.", l.Latch.Name())
}

// lowerTile consumes the handles of a nest, and maps the op's own to the loops that
// replace it: first those over the tiles, and then those within one.
func (x *loopConstructs) lowerTile(b, rt *model.Builder, op *mlir.Op) {
	var nest []*canon.Loop
	for _, handle := range op.Group("applyees") {
		nest = append(nest, x.loops.ConsumeHandle(handle))
	}
	made := x.loops.Tile(rt, b.Loc, nest, x.Values(op.Group("sizes")))
	for i, handle := range op.Group("generatees") {
		x.loops.MapHandle(handle, made[i])
	}
	x.Mark(b, "The nest is cut into tiles, and now has %d loops: the omp_floor ones pick a tile, and the omp_tile "+
		"ones walk it.", len(made))
}
