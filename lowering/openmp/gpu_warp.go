package openmp

import (
	"math/bits"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// The two helpers that move a reduction's values between the threads of a team.

// The ways in which the runtime may ask the lanes of a warp to reduce.
const (
	fullWarp       = 0 // every lane is active
	leadingLanes   = 1 // the active lanes are the first ones
	scatteredLanes = 2 // they are anywhere, and reduce in pairs
)

// sharedSpace is the address space of the memory that a team's threads share.
const sharedSpace = 3

// transferName names the shared array through which warps hand over their results.
const transferName = "__openmp_nvptx_data_transfer_temporary_storage"

// run is a part of a value that is moved as count integers of one width.
type run struct {
	offset, width, count uint64
}

func (r run) intType() model.Type { return model.IntType(8 * r.width) }

// runsOf cuts size bytes into runs of the widest integers that fit, up to widest.
func runsOf(size, widest uint64) []run {
	var runs []run
	for offset, width := uint64(0), widest; width > 0; width /= 2 {
		if count := (size - offset) / width; count > 0 {
			runs = append(runs, run{offset, width, count})
			offset += count * width
		}
	}
	return runs
}

// writeShuffle writes the function that fetches the values of the lane that is
// offset lanes higher, and folds them into this lane's:
//
//	func(list, lane, offset, algorithm)
func (g *gpuReduction) writeShuffle() *model.Func {
	rt := g.rt
	h := g.openHelper("_omp_reduction_shuffle_and_reduce_func", ".omp.reduction.remote_reduce_list", model.Ptr, types.I16, types.I16, types.I16)
	own, lane, offset, algorithm := g.param(h, 0), g.param(h, 1), g.param(h, 2), g.param(h, 3)
	for i, item := range g.items {
		entry := g.entry(own, i)
		g.fetchRemote(h, item, entry, g.slot(h.scratch, i), offset)
	}

	number := func(n int64) model.Value { return rt.Int(types.I16, n) }
	is := func(v model.Value, n int64) model.Value { return rt.ICmp(enum.IPredEQ, v, number(n), "") }
	and := func(p, q model.Value) model.Value { return rt.Binary(model.OpAnd, 0, p, q, "") }
	full := is(algorithm, fullWarp)
	leading := and(is(algorithm, leadingLanes), rt.ICmp(enum.IPredULT, lane, offset, ""))
	scattered := and(is(algorithm, scatteredLanes), is(and(lane, number(1)), 0))
	scattered = and(scattered, rt.ICmp(enum.IPredSGT, offset, number(0), ""))
	g.when(rt.Binary(model.OpOr, 0, rt.Binary(model.OpOr, 0, full, leading, ""), scattered, ""), func() {
		g.callCombiner(own, h.scratch)
	})

	// A leading lane that had no partner takes over the odd value, for the next round.
	g.when(and(is(algorithm, leadingLanes), rt.ICmp(enum.IPredUGE, lane, offset, "")), func() {
		for i, item := range g.items {
			from, to := g.entry(h.scratch, i), g.entry(own, i)
			if item.byRef && (item.descriptor == nil || !g.Defect(defect.GPUReductionByRef)) {
				g.copyValue(item.data, g.dataOf(item, to), g.dataOf(item, from))
			} else {
				rt.Store(rt.Load(item.typ, from, ""), to)
			}
		}
	})
	rt.Ret()
	g.part(rt, "shuffle helper", "@%s reduces within a warp: each lane reads the values of a higher lane straight from its registers, and folds them into its own.", h.Name())
	return h.Func
}

// fetchRemote gives slot the address of a new copy of the other lane's item.
// entry is this lane's own.
func (g *gpuReduction) fetchRemote(h *helper, item gpuItem, entry, slot, offset model.Value) {
	rt := g.rt
	allocas := rt.At(h.allocas)
	if item.descriptor == nil {
		remote := castAlloca(allocas, allocas.Alloca(item.data, ".omp.reduction.element"))
		g.shuffle(item.data, remote, entry, offset)
		rt.Store(remote, slot)
		return
	}
	descriptor := allocas.Alloca(item.descriptor, ".omp.reduction.element")
	remote := castAlloca(allocas, descriptor)
	from := g.dataOf(item, entry)
	data := allocas.Alloca(item.data, "")
	g.shuffle(item.data, data, from, offset)
	if !g.Defect(defect.GPUReductionByRef) {
		g.copyValue(item.descriptor, remote, entry) // the bounds and strides are the same in every lane
	}
	field := g.dataField(item, rt.PtrCast(descriptor, model.Ptr, ".ascast"))
	rt.Store(castAlloca(rt, data), field)
	rt.Store(remote, slot)
}

// shuffle stores at to the value of type t that the other lane has at from.
func (g *gpuReduction) shuffle(t model.Type, to, from, offset model.Value) {
	rt, layout := g.rt, g.Module.Layout()
	start, one := from, rt.Int(layout.IndexType(layout.GlobalsSpace), 1)
	for _, r := range runsOf(layout.StoreSize(t), 8) {
		end := rt.GEP(0, t, start, "", one)
		to = rt.PtrCast(to, model.Ptr, ".ascast")
		move := func(align uint64) (nextFrom, nextTo model.Value) {
			g.shufflePiece(t, r, align, to, from, offset)
			return rt.GEP(0, r.intType(), from, "", one), rt.GEP(0, r.intType(), to, "", one)
		}
		if r.count == 1 {
			from, to = move(0)
			continue
		}
		before := rt.Block
		test, body, exit := g.Module.NewBlock(".shuffle.pre_cond"), g.Module.NewBlock(".shuffle.then"), g.Module.NewBlock(".shuffle.exit")
		rt.Br(test)
		g.continueIn(test)
		source, target := rt.Phi(model.Ptr, ""), rt.Phi(model.Ptr, "")
		source.AddIncoming(from, before)
		target.AddIncoming(to, before)
		from, to = source, target
		rt.CondBr(rt.ICmp(enum.IPredSGT, bytesBetween(rt, from, end), rt.I64(int64(r.width)-1), ""), body, exit)
		g.continueIn(body)
		nextFrom, nextTo := move(layout.PrefAlign(t))
		source.AddIncoming(nextFrom, body)
		target.AddIncoming(nextTo, body)
		rt.Br(test)
		g.continueIn(exit)
	}
}

// shufflePiece moves one integer of a run in a value of type t. An alignment of
// 0 is the integer's own.
func (g *gpuReduction) shufflePiece(t model.Type, r run, align uint64, to, from, offset model.Value) {
	rt := g.rt
	carrier, fn := model.Type(types.I32), omprt.Func("__kmpc_shuffle_int32")
	if r.width > 4 {
		carrier, fn = types.I64, "__kmpc_shuffle_int64"
	}
	load := rt.Load(r.intType(), from, "")
	sent := resize(rt, load, carrier)
	got := model.Value(g.call(rt, fn, sent, offset, resize(rt, g.call(rt, "__kmpc_get_warp_size"), types.I16)))
	if width := model.IntBits(t); width > 0 && width < model.IntBits(carrier) && width <= 8*r.width {
		got = resize(rt, got, t)
	} else if r.width < 4 && !g.Defect(defect.GPUReductionOddBytes) {
		got = resize(rt, got, r.intType())
	}
	if store := rt.Store(got, to); align != 0 {
		load.SetAlign(align)
		store.SetAlign(align)
	}
}

// bytesBetween emits end minus start.
func bytesBetween(b *model.Builder, start, end model.Value) model.Value {
	next := &model.Expr{Op: model.OpGEP, Typ: model.Ptr, Elem: types.I8, Operands: []model.Constant{b.Zero(model.Ptr), b.I32(1)}}
	byteSize := &model.Expr{Op: model.OpPtrToInt, Typ: types.I64, Operands: []model.Constant{next}}
	distance := b.Sub(b.Cast(model.OpPtrToInt, end, types.I64, ""), b.Cast(model.OpPtrToInt, start, types.I64, ""), "")
	return b.Emit(model.OpSDiv, types.I64, model.Props{Flags: model.Exact}, "", distance, byteSize)
}

// warpSize returns the number of threads that run in lockstep.
func (g *gpuReduction) warpSize() uint64 {
	features, _ := g.attrs.Get("target-features")
	if g.arch() == amdgcn && strings.Contains(features.Arg, "+wavefrontsize64") {
		return 64
	}
	return 32
}

// warpCopy is the helper that gathers the warps' results, being written.
type warpCopy struct {
	*gpuReduction
	*helper
	transfer                 *model.Global
	list, thread, lane, warp model.Value
}

// writeWarpCopy writes the function that brings each warp's result, which is in
// its first lane, to a lane of the first warp:
//
//	func(list, warps)
func (g *gpuReduction) writeWarpCopy() *model.Func {
	rt, m, size := g.rt, g.Module, g.warpSize()
	w := warpCopy{gpuReduction: g, transfer: m.Global(transferName)}
	if w.transfer == nil {
		t := model.ArrayOf(size, types.I32)
		w.transfer = m.NewGlobal(model.Variable, transferName, t, sharedSpace, m.Undef(t), model.SymbolProps{Linkage: enum.LinkageWeak})
	}
	w.helper = g.openHelper("_omp_reduction_inter_warp_copy_func", "", model.Ptr, types.I32)
	const threadInBlock = "__kmpc_get_hardware_thread_id_in_block"
	w.thread = g.call(rt, threadInBlock)
	w.lane = rt.Binary(model.OpAnd, 0, g.call(rt, threadInBlock), rt.I32(int64(size-1)), "nvptx_lane_id")
	w.warp = rt.Binary(model.OpAShr, 0, g.call(rt, threadInBlock), rt.I32(int64(bits.TrailingZeros64(size))), "nvptx_warp_id")
	w.list = g.param(w.helper, 0)
	for i, item := range g.items {
		for _, r := range runsOf(m.Layout().Size(item.data), 4) {
			w.repeat(r.count, func(index model.Value) { w.movePiece(i, r, index) })
		}
	}
	rt.Ret()
	g.part(rt, "warp helper", "@%s reduces across warps of %d threads: the first lane of each hands its result, four bytes at a time, through shared memory to a lane of the first warp.",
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
	moveTo(rt, w.allocas)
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
	site := w.siteOf(rt)
	w.call(rt, "__kmpc_barrier", w.identFor(site, identImplicitBarrier), w.threadID(rt, w.identFor(site, 0)))
}
