package canon

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Bounds are those of a loop as its source states them.
type Bounds struct {
	Start, Stop, Step   model.Value
	Inclusive, Unsigned bool
}

// TripCount emits the number of iterations, with no overflow on the way.
func (r Bounds) TripCount(b *model.Builder, name string) model.Value {
	t := r.Start.Type()
	zero, one := b.Int(t, 0), b.Int(t, 1)
	low, high, stride := r.Start, r.Stop, r.Step
	wrap, below, atMost := model.NUW, enum.IPredULT, enum.IPredULE
	if !r.Unsigned {
		down := b.ICmp(enum.IPredSLT, r.Step, zero, "")
		stride = b.Select(down, b.Sub(zero, r.Step, ""), r.Step, "")
		low = b.Select(down, r.Stop, r.Start, "")
		high = b.Select(down, r.Start, r.Stop, "")
		wrap, below, atMost = model.NSW, enum.IPredSLT, enum.IPredSLE
	}
	span := b.Binary(model.OpSub, wrap, high, low, "")
	var empty, count model.Value
	if r.Inclusive {
		empty = b.ICmp(below, high, low, "")
		count = b.Add(b.Binary(model.OpUDiv, 0, span, stride, ""), one, "")
	} else {
		empty = b.ICmp(atMost, high, low, "")
		several := b.Add(b.Binary(model.OpUDiv, 0, b.Sub(span, one, ""), stride, ""), one, "")
		count = b.Select(b.ICmp(enum.IPredULE, span, stride, ""), one, several, "")
	}
	return b.Select(empty, zero, count, "omp_"+name+".tripcount")
}

// Widened emits the same bounds in 64 bits.
func (r Bounds) Widened(b *model.Builder) Bounds {
	r.Start, r.Stop, r.Step = emit.Resize(b, r.Start, types.I64), emit.Resize(b, r.Stop, types.I64),
		emit.Resize(b, r.Step, types.I64)
	return r
}

// UserIV emits, at the top of the body, the value of the source's own variable.
// It leaves the runtime cursor after it.
func (x *Loops) UserIV(rt *model.Builder, l *Loop, r Bounds) model.Value {
	defer x.Because("to work out the source's loop variable from the count").End()
	emit.MoveTo(rt, l.Body().Start())
	return rt.Add(rt.Mul(l.IV(), r.Step, ""), r.Start, "")
}

// NestBounds returns the bounds of each loop of an omp.loop_nest, outermost first.
func (x *Loops) NestBounds(nest *mlir.Op) []Bounds {
	stops, steps := nest.Group("loop_upper_bounds"), nest.Group("loop_steps")
	list := make([]Bounds, len(steps))
	for i, start := range nest.Group("loop_lower_bounds") {
		list[i] = Bounds{Start: x.Value(start), Stop: x.Value(stops[i]), Step: x.Value(steps[i]),
			Inclusive: nest.Has("loop_inclusive")}
	}
	return list
}
