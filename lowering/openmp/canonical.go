package openmp

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// mapHandle ties a loop to an omp.new_cli value. A handle is mapped once.
func (x *extension) mapHandle(handle *mlir.Value, l *loop) {
	if _, mapped := x.loops.handles[handle]; mapped {
		x.Fail(x.Op(), "the loop handle %s already stands for a loop", x.Source.ValueName(handle))
	}
	if x.loops.handles == nil {
		x.loops.handles = map[*mlir.Value]*loop{}
	}
	x.loops.handles[handle] = l
}

// consumeHandle returns a handle's loop, which is gone after the transformation
// that asks. A handle is consumed once.
func (x *extension) consumeHandle(handle *mlir.Value) *loop {
	l, mapped := x.loops.handles[handle]
	switch {
	case !mapped:
		x.Fail(x.Op(), "the loop handle %s stands for no loop yet", x.Source.ValueName(handle))
	case l == nil:
		x.Fail(x.Op(), "the loop behind %s was already transformed", x.Source.ValueName(handle))
	}
	x.loops.handles[handle] = nil
	return l
}

func (x *extension) lowerCanonicalLoop(b, rt *model.Builder, op *mlir.Op) {
	l := x.insertLoop(rt, b.Point, b.Loc, x.Value(op.Operand("tripCount")), "omp.loop")
	x.Bind(op.Regions[0].Entry().Args[0], l.iv())
	moveTo(b, l.body().Start())
	x.emitBody(b, op.Regions[0], "omp.loop.region",
		"A canonical loop counts %%%s from 0 up to %s.%s", l.iv().Name(), tripCountText(l),
		sentenceIf(op.Operand("cli") != nil, "Its handle lets a later op transform it."))
	moveTo(b, l.after().Start())
	if handle := op.Operand("cli"); handle != nil {
		x.mapHandle(handle, l)
	}
	x.leave(b, "The loop is built. Code goes on in %%%s.", b.Block.Name())
}

func (x *extension) lowerUnroll(b, _ *model.Builder, op *mlir.Op) {
	l := x.consumeHandle(op.Operand("applyee"))
	x.hintLoop(l, x.loopHint("llvm.loop.unroll.enable"))
	x.stage(b, "Nothing is unrolled here: !llvm.loop on the branch in %%%s asks the optimizer to do it.", l.latch.Name())
}

func (x *extension) lowerTile(b, rt *model.Builder, op *mlir.Op) {
	var nest []*loop
	for _, handle := range op.Group("applyees") {
		nest = append(nest, x.consumeHandle(handle))
	}
	made := x.tile(rt, b.Loc, nest, x.Values(op.Group("sizes")))
	for i, handle := range op.Group("generatees") {
		x.mapHandle(handle, made[i])
	}
	x.stage(b, "The nest is cut into tiles, and now has %d loops: the omp_floor ones pick a tile, and the omp_tile ones walk it.", len(made))
}
