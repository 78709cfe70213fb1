package rtcall

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Lacks reports whether this pass's runtime is a GPU's, and does not define fn.
func (x *Runtime) Lacks(fn omprt.Func) bool { return x.GPU && omprt.GPURuntime.Lacks(fn) }

// InTurns has the lanes of a GPU's warp run some code one after the other. A lock
// cannot do that: lanes in lockstep take it together, or wait for each other for ever.
// b must be at a block's end, and body must leave it at one.
//
//	omp.turn → omp.turn.own: body … → omp.turn.next → omp.turn.done
func (x *Runtime) InTurns(b *model.Builder, body func()) {
	defer x.Because("to let the lanes of a warp in one at a time").End()
	loc := b.Loc
	lanes := x.CallNamed(b, "omp.lanes", "__kmpc_warp_active_thread_mask")
	width := x.Call(b, "__kmpc_get_warp_size")
	lane := b.Binary(model.OpURem, 0, x.Call(b, "__kmpc_get_hardware_thread_id_in_block"), width, "omp.lane")
	before, head := b.Block, b.Block.NewAfter("omp.turn")
	own := head.NewAfter("omp.turn.own")
	next := own.NewAfter("omp.turn.next")
	done := next.NewAfter("omp.turn.done")
	b.Br(head)

	b.Point = head.End()
	turn := b.Phi(types.I32, "omp.turn.number")
	turn.AddIncoming(b.I32(0), before)
	b.CondBr(b.ICmp(enum.IPredEQ, turn, lane, ""), own, next)
	b.Point = own.End()
	body()
	b.Under(loc).Br(next)

	emit.Put(b, next.End(), loc)
	x.Call(b, "__kmpc_syncwarp", lanes)
	following := b.Add(turn, b.I32(1), "")
	turn.AddIncoming(following, next)
	b.CondBr(b.ICmp(enum.IPredULT, following, width, ""), head, done)
	b.Point = done.End()
}
