package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerOrderedRegion lowers an ordered construct that has a body.
func (x *syncs) lowerOrderedRegion(b, rt *model.Builder, op *mlir.Op) {
	x.lowerGuarded(b, rt, op, guard{begin: "__kmpc_ordered", end: "__kmpc_end_ordered", block: "omp.ordered.region"},
		"__kmpc_ordered makes each iteration wait here until the one before it has left this region.")
	x.Conclude(b, "__kmpc_end_ordered lets the next iteration in.")
}

// lowerDoacross lowers an ordered construct with a depend clause: the end of
// this iteration's part, or a wait for each of the named iterations.
func (x *syncs) lowerDoacross(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to name an iteration that this one waits for, or releases").End()
	depth, indices := int(op.Attr("doacross_num_loops").Int()), x.Values(op.Group("doacross_depend_vars"))
	source := op.Attr("doacross_depend_type").Str() == "dependsource"
	if depth <= 0 || len(indices)%depth != 0 {
		x.Fail(op, "omp.ordered needs a whole number of iteration vectors")
	}
	if loop := op.Enclosing("omp.wsloop"); loop != nil && !x.Device && runsInTurn(loop) &&
		!x.Replays(defect.DoacrossNotStarted) {
		x.Mark(b, "The loop's iterations run one after another, so none has to wait here.")
		return
	}
	t := model.ArrayOf(uint64(depth), types.I64)
	for ; len(indices) > 0; indices = indices[depth:] {
		vector := emit.CursorAt(b, x.AllocaPoint(b)).Alloca(t, ".cnt.addr")
		vector.SetAlign(8)
		emit.Follow(rt, b)
		for i, index := range indices[:depth] {
			rt.Store(emit.Resize(rt, index, types.I64), emit.ArrayElement(rt, t, vector, i, "")).SetAlign(8)
		}
		start := emit.ArrayElement(rt, t, vector, 0, "")
		ident, thread := x.runtime.Caller(rt)
		if source {
			x.runtime.Call(rt, "__kmpc_doacross_post", ident, thread, start)
		} else {
			x.runtime.Call(rt, "__kmpc_doacross_wait", ident, thread, start)
		}
	}
	if source {
		x.Mark(b, "__kmpc_doacross_post releases the iterations that wait for this one.")
	} else {
		x.Mark(b, "__kmpc_doacross_wait holds this iteration until the ones that it names have posted.")
	}
}
