package gpureduce

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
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
func (g *reduction) writeShuffle() *model.Func {
	defer g.Because("to reduce within a warp").End()
	rt := g.rt
	h := g.openHelper("_omp_reduction_shuffle_and_reduce_func", ".omp.reduction.remote_reduce_list", model.Ptr,
		types.I16, types.I16, types.I16)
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
			if item.ByRef && (item.descriptor == nil || !g.Defect(defect.GPUReductionByRef)) {
				g.copyValue(item.data, g.dataOf(item, to), g.dataOf(item, from))
			} else {
				rt.Store(rt.Load(item.Type, from, ""), to)
			}
		}
	})
	rt.Ret()
	g.Part(rt, "shuffle helper", "@%s reduces within a warp: each lane reads the values of a higher lane straight "+
		"from its registers, and folds them into its own.", h.Name())
	return h.Func
}

// fetchRemote gives slot the address of a new copy of the other lane's item.
// entry is this lane's own.
func (g *reduction) fetchRemote(h *helper, item variable, entry, slot, offset model.Value) {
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
func (g *reduction) shuffle(t model.Type, to, from, offset model.Value) {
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
		test, body, exit := g.Module.NewBlock(".shuffle.pre_cond"), g.Module.NewBlock(".shuffle.then"),
			g.Module.NewBlock(".shuffle.exit")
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
func (g *reduction) shufflePiece(t model.Type, r run, align uint64, to, from, offset model.Value) {
	rt := g.rt
	carrier, fn := model.Type(types.I32), omprt.Func("__kmpc_shuffle_int32")
	if r.width > 4 {
		carrier, fn = types.I64, "__kmpc_shuffle_int64"
	}
	load := rt.Load(r.intType(), from, "")
	sent := emit.Resize(rt, load, carrier)
	got := model.Value(g.runtime.Call(rt, fn, sent, offset,
		emit.Resize(rt, g.runtime.Call(rt, "__kmpc_get_warp_size"), types.I16)))
	if width := model.IntBits(t); width > 0 && width < model.IntBits(carrier) && width <= 8*r.width {
		got = emit.Resize(rt, got, t)
	} else if r.width < 4 && !g.Defect(defect.GPUReductionOddBytes) {
		got = emit.Resize(rt, got, r.intType())
	}
	store := rt.Store(got, to)
	if align != 0 {
		load.SetAlign(align)
		store.SetAlign(align)
	}
}

// bytesBetween emits end minus start.
func bytesBetween(b *model.Builder, start, end model.Value) model.Value {
	next := &model.Expr{Op: model.OpGEP, Typ: model.Ptr, Elem: types.I8,
		Operands: []model.Constant{b.Zero(model.Ptr), b.I32(1)}}
	byteSize := &model.Expr{Op: model.OpPtrToInt, Typ: types.I64, Operands: []model.Constant{next}}
	distance := b.Sub(b.Cast(model.OpPtrToInt, end, types.I64, ""), b.Cast(model.OpPtrToInt, start, types.I64, ""), "")
	return b.Emit(model.OpSDiv, types.I64, model.Props{Flags: model.Exact}, "", distance, byteSize)
}
