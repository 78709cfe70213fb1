package gpureduce

import (
	"math/bits"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/model"
)

// sharedSpace is the address space of the memory that a team's threads share.
const sharedSpace = 3

// TransferName names the shared array through which warps hand over their results.
const TransferName = "__openmp_nvptx_data_transfer_temporary_storage"

// warpSize returns the number of threads that run in lockstep.
func (g *reduction) warpSize() uint64 {
	features, _ := g.attrs.Get("target-features")
	if g.Arch() == pass.SPIRV || g.Arch() == pass.AMDGCN && strings.Contains(features.Arg, "+wavefrontsize64") {
		return 64
	}
	return 32
}

// warpCopy is the helper that gathers the warps' results, being written.
type warpCopy struct {
	*reduction
	*helper
	transfer                 *model.Global
	list, thread, lane, warp model.Value
}

// writeWarpCopy writes the function that brings each warp's result, which is in
// its first lane, to a lane of the first warp:
//
//	func(list, warps)
func (g *reduction) writeWarpCopy() *model.Func {
	defer g.Because("to reduce across a team's warps, through shared memory").End()
	rt, m, size := g.rt, g.Module, g.warpSize()
	w := warpCopy{reduction: g, transfer: m.Global(TransferName)}
	if w.transfer == nil {
		t := model.ArrayOf(size, types.I32)
		w.transfer = m.NewGlobal(model.Variable, TransferName, t, sharedSpace, m.Undef(t),
			model.SymbolProps{Linkage: enum.LinkageWeak})
	}
	w.helper = g.openHelper("_omp_reduction_inter_warp_copy_func", "", model.Ptr, types.I32)
	const threadInBlock = "__kmpc_get_hardware_thread_id_in_block"
	w.thread = g.runtime.Call(rt, threadInBlock)
	w.lane = rt.Binary(model.OpAnd, 0, g.runtime.Call(rt, threadInBlock), rt.I32(int64(size-1)), "nvptx_lane_id")
	w.warp = rt.Binary(model.OpAShr, 0, g.runtime.Call(rt, threadInBlock), rt.I32(int64(bits.TrailingZeros64(size))),
		"nvptx_warp_id")
	w.list = g.param(w.helper, 0)
	for i, item := range g.items {
		for _, r := range runsOf(m.Layout().Size(item.data), 4) {
			w.repeat(r.count, func(index model.Value) { w.movePiece(i, r, index) })
		}
	}
	rt.Ret()
	g.Part(rt, "warp helper", "@%s reduces across warps of %d threads: the first lane of each hands its result, four "+
		"bytes at a time, through shared memory to a lane of the first warp.",
		w.Name(), size)
	return w.Func
}

// repeat emits a loop that runs body count times. A single round needs no loop,
// and has no index.
func (w warpCopy) repeat(count uint64, body func(index model.Value)) {
	if count == 1 {
		body(nil)
		return
	}
	rt, m, resume := w.rt, w.rt.Module, w.rt.Point
	emit.MoveTo(rt, w.allocas)
	counter := castAlloca(rt, rt.Alloca(types.I32, ".cnt.addr"))
	rt.Point = resume
	rt.Store(rt.I32(0), counter)
	test, round, exit := m.NewBlock("precond"), m.NewBlock("body"), m.NewBlock("exit")
	rt.Br(test)
	w.continueIn(test)
	index := rt.Load(types.I32, counter, "")
	rt.CondBr(rt.ICmp(enum.IPredULT, index, rt.I32(int64(count)), ""), round, exit)
	w.continueIn(round)
	body(index)
	rt.Store(rt.Binary(model.OpAdd, model.NSW, index, rt.I32(1), ""), counter)
	rt.Br(test)
	w.continueIn(exit)
}

// movePiece moves one integer of item i from each warp's first lane to the
// thread that has the warp's number.
func (w warpCopy) movePiece(i int, r run, index model.Value) {
	rt, t := w.rt, r.intType()
	piece := func() model.Value {
		addr := w.dataOf(w.items[i], w.entry(w.list, i))
		if r.offset > 0 && !w.Defect(defect.GPUReductionOddBytes) {
			addr = rt.GEP(0, types.I8, addr, "", rt.I64(int64(r.offset)))
		}
		if index != nil {
			addr = rt.GEP(0, t, addr, "", index)
		}
		return addr
	}
	cell := func(n model.Value) model.Value {
		return rt.GEP(model.InBounds, w.transfer.ValueType(), w.transfer, "", rt.I64(0), n)
	}
	volatile := model.Props{Flags: model.Volatile, Align: rt.Layout().Align(t)}

	w.syncTeam()
	w.when(rt.ICmp(enum.IPredEQ, w.lane, rt.I32(0), "warp_master"), func() {
		from, to := piece(), cell(w.warp)
		rt.Emit(model.OpStore, types.Void, volatile, "", rt.Load(t, from, ""), to)
	})
	w.syncTeam()
	w.when(rt.ICmp(enum.IPredULT, w.thread, w.param(w.helper, 1), "is_active_thread"), func() {
		from, to := cell(w.thread), piece()
		rt.Store(rt.Emit(model.OpLoad, t, volatile, "", from), to)
	})
}

// syncTeam emits a barrier that no cancellation leaves from.
func (w warpCopy) syncTeam() {
	rt := w.rt
	rt.Loc = nil
	site := w.runtime.SiteOf(rt)
	w.runtime.Call(rt, "__kmpc_barrier", w.runtime.IdentFor(site, rtcall.ImplicitBarrier),
		w.runtime.ThreadID(rt, w.runtime.IdentFor(site, 0)))
}
