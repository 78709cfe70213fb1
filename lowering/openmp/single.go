package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerSingle gives the region to the first thread that arrives. copyprivate then hands
// that thread's values to the others, in place of the barrier:
//
//	if __kmpc_single → the region → __kmpc_end_single → __kmpc_copyprivate or __kmpc_barrier
func (x *syncs) lowerSingle(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to hand one thread's values to the others").End()
	g := guard{begin: "__kmpc_single", end: "__kmpc_end_single", chooses: true, block: "omp.single.region"}
	loc, copied := b.Loc, op.Group("copyprivate_vars")
	var ranIt *model.Instr // tells the runtime which thread has the values
	if len(copied) > 0 {
		ranIt = x.Scratch(b, model.Point{}, types.I32, "")
		b.Store(b.I32(0), ranIt)
		g.closing = func(rt *model.Builder) { rt.Store(rt.I32(1), ranIt) }
	}
	x.lowerGuarded(b, rt, op, g,
		"__kmpc_single lets the first thread to arrive into this region. The others go past it.")

	ending := "With nowait, no barrier follows."
	if len(copied) > 0 {
		x.exits.Meet(emit.Put(rt, rt.Point, loc))
	}
	for i, copier := range x.Declarations(op, "copyprivate_syms") {
		ident, thread := x.runtime.Caller(emit.Put(rt, rt.Point, loc))
		x.runtime.Call(rt, "__kmpc_copyprivate", ident, thread, rt.I64(0), x.Value(copied[i]), x.Symbol(copier),
			rt.Load(types.I32, ranIt, ""))
		ending = "__kmpc_copyprivate hands its values to the other threads, and is a barrier too."
	}
	if len(copied) == 0 && !op.Has("nowait") {
		x.exits.Barrier(emit.Put(rt, rt.Point, loc), rtcall.ImplicitBarrier, false)
		ending = "All threads then meet at a barrier."
	}
	b.Point = rt.Point
	x.Conclude(b, "__kmpc_end_single closes the region. %s", ending)
}
