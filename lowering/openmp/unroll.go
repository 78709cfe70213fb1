package openmp

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerUnrollFull asks the optimizer to leave no loop.
func (x *loopConstructs) lowerUnrollFull(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to ask the optimizer to unroll the loop").End()
	l := x.loops.ConsumeHandle(op.Operand("applyee"))
	x.loops.AddHints(l, x.loops.Hint("llvm.loop.unroll.enable"), x.loops.Hint("llvm.loop.unroll.full"))
	x.Mark(b, "Nothing is unrolled here: !llvm.loop on the branch in %%%s asks the optimizer to unroll it all.",
		l.Latch.Name())
}

// lowerUnrollPartial asks the optimizer for several copies of the body in each round.
func (x *loopConstructs) lowerUnrollPartial(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to ask the optimizer to unroll the loop").End()
	l, factor := x.loops.ConsumeHandle(op.Operand("applyee")), min(op.Attr("unroll_factor").Int(), 1<<31-1)
	x.loops.AddHints(l, x.loops.Hint("llvm.loop.unroll.enable"),
		x.loops.Hint("llvm.loop.unroll.count", model.MDValue{Value: b.I32(factor)}))
	x.Mark(b, "Nothing is unrolled here: !llvm.loop on the branch in %%%s asks the optimizer to unroll it by %d.",
		l.Latch.Name(), factor)
}
