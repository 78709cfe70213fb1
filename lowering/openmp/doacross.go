package openmp

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/share"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// In a doacross loop, iterations wait for each other by name. The runtime keeps
// a bit for each, so it must first be told the bounds of every loop that a name
// spans. Where the omp.loop_nest lacks some of those loops, the iterations run
// one after another instead, which honours any dependence.

// isDoacross reports whether an omp.wsloop has iterations that name each other.
func isDoacross(wsloop *mlir.Op) bool {
	if wsloop.Attr("ordered").Int() == 0 {
		return false
	}
	for op := range wsloop.Walk() {
		if op.Name == "omp.ordered" && op.Enclosing("omp.wsloop") == wsloop {
			return true
		}
	}
	return false
}

// runsInTurn reports whether a doacross loop's names span loops that its nest lacks.
func runsInTurn(wsloop *mlir.Op) bool {
	return int(wsloop.Attr("ordered").Int()) > len(query.NestOf(wsloop).Group("loop_steps"))
}

// openDoacross prepares a loop that is not yet divided, if it is a doacross loop.
// It reports whether closeDoacross must follow the loop.
func (x *loopConstructs) openDoacross(b *model.Builder, w *share.Loop) bool {
	if x.Device || !isDoacross(w.Op) || x.Defect(defect.DoacrossNotStarted) {
		return false
	}
	defer x.Because("to let the loop's iterations wait for each other").End()
	at := b.At(w.Loop.Preheader().BeforeTerminator()).Under(w.Loc)
	ident, thread := x.runtime.Caller(at)
	if runsInTurn(w.Op) {
		x.runtime.Call(at.At(w.Loop.Body().BeforeTerminator()), "__kmpc_ordered", ident, thread)
		x.runtime.Call(at.At(w.Loop.Latch.BeforeTerminator()), "__kmpc_end_ordered", ident, thread)
		return false
	}
	w.DropOrder()
	nest := x.loops.NestBounds(query.NestOf(w.Op))[:w.Op.Attr("ordered").Int()]
	dim := x.Module.Struct("struct.kmp_dim", types.I64, types.I64, types.I64)
	t := model.ArrayOf(uint64(len(nest)), dim)
	dims := at.At(w.Allocas.Block.BeforeTerminator()).Alloca(t, "omp.doacross.dims")
	for i, r := range nest {
		// The runtime wants the last value, and cannot take a loop that has none.
		count := emit.ResizeUnsigned(at, r.TripCount(at, "doacross"), types.I64)
		steps := at.Select(at.ICmp(enum.IPredEQ, count, at.I64(0), ""), count, at.Sub(count, at.I64(1), ""), "")
		first, step := emit.Resize(at, r.Start, types.I64), emit.Resize(at, r.Step, types.I64)
		item := emit.ArrayElement(at, t, dims, i, "")
		for field, v := range [...]model.Value{first, at.Add(first, at.Mul(steps, step, ""), ""), step} {
			at.Store(v, at.FieldAddr(dim, item, field, ""))
		}
	}
	x.runtime.Call(at, "__kmpc_doacross_init", ident, thread, at.I32(int64(len(nest))), dims)
	return true
}

// closeDoacross releases the runtime's bits, at b.
func (x *loopConstructs) closeDoacross(b *model.Builder, w *share.Loop) {
	defer x.Because("to end the waiting between the loop's iterations").End()
	at := b.Under(w.Loc)
	ident, thread := x.runtime.Caller(at)
	x.runtime.Call(at, "__kmpc_doacross_fini", ident, thread)
}
