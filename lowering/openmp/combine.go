package openmp

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// combining describes the end of a reduction, where the copies meet.
type combining struct {
	list    reductions
	allocas model.Point
	nowait  bool
	teams   bool // across the teams of a league, not the threads of a team
}

// combine folds each thread's copies into the originals, at b.
func (x *extension) combine(b, rt *model.Builder, c combining) {
	anchor := b.Unreachable()
	moveBefore(b, anchor)
	last := rt.Point
	x.followDroppingLoc(rt, b)
	var next model.Point
	if x.gpu {
		next = x.combineOnGPU(b, rt, c, last)
	} else {
		next = x.combineOnCPU(b, rt, c)
	}
	if next.Before == anchor {
		next.Before = anchor.Next()
	}
	anchor.Erase()
	b.Point = next
	x.part(b, "combine", "Each %s copy of %s is folded into the original.", lazy(func() string {
		if c.teams {
			return "team's"
		}
		return "thread's"
	}), lazy(func() string { return c.list.variables().String() }))
}

// finishReductions ends the reductions of a worksharing or teams construct at
// b: it combines the copies, waits for the team and cleans up.
func (x *extension) finishReductions(b, rt *model.Builder, c combining) {
	if len(c.list) == 0 {
		return
	}
	// On the host only a team's first thread is here, and the others never come to a barrier.
	if c.teams && !x.device && !x.Defect(defect.TeamsReductionHangs) {
		c.nowait = true
		x.combine(b, rt, c)
	} else {
		x.combine(b, rt, c)
		x.barrier(x.followDroppingLoc(rt, b), identImplicitBarrier, true)
		b.Point = rt.Point
	}
	x.freeReductions(b, c.list)
}

// combineOnCPU asks __kmpc_reduce how this thread should go on: 1 is to combine
// plainly, under the runtime's lock; 2 to combine atomically; and 0 that the
// runtime has combined its copies already, by calling .omp.reduction.func.
func (x *extension) combineOnCPU(b, rt *model.Builder, c combining) model.Point {
	block, fn := rt.Block, rt.Function()
	done := rt.Split("reduce.finalize")

	site, loc := x.siteOf(rt), rt.Loc
	arrayType := model.ArrayOf(uint64(len(c.list)), model.Ptr)
	moveToTail(rt, c.allocas.Block)
	array := rt.Alloca(arrayType, "red.array")
	rt.Point, rt.Loc = block.End(), cmp.Or(loc, rt.Loc)
	for i, r := range c.list {
		rt.Store(r.copy, arrayElement(rt, arrayType, array, i, "red.array.elem."+strconv.Itoa(i)))
	}

	var flags identFlags
	atomic := !slices.ContainsFunc(c.list, func(r *reduction) bool { return r.decl.Region("atomicReductionRegion") == nil })
	if atomic {
		flags = identAtomicReduce
	}
	ident := x.identFor(site, flags)
	thread := x.threadID(rt, ident)
	helper := x.Module.NewFunc(".omp.reduction.func", model.FuncOf(types.Void, model.Ptr, model.Ptr),
		model.SymbolProps{Linkage: enum.LinkageInternal})
	lock := x.criticalLock(".reduction")
	begin, end := omprt.Func("__kmpc_reduce"), omprt.Func("__kmpc_end_reduce")
	if c.nowait {
		begin, end = begin+"_nowait", end+"_nowait"
	}
	layout := x.Module.Layout()
	size := rt.Int(layout.IndexType(layout.GlobalsSpace), int64(layout.StoreSize(arrayType)))
	method := x.callNamed(rt, "reduce", begin, ident, thread, rt.I32(int64(len(c.list))), size, array, helper, lock)
	plainly, atomically := fn.NewBlock("reduce.switch.nonatomic", nil), fn.NewBlock("reduce.switch.atomic", nil)
	choice := rt.Switch(method, done)
	choice.AddCase(rt.I32(1), plainly)
	choice.AddCase(rt.I32(2), atomically)

	rt.Point = plainly.End()
	x.foldIntoOriginals(b, rt, c.list)
	x.call(rt, end, ident, thread, lock)
	rt.Br(done)

	rt.Point = atomically.End()
	if atomic && !slices.ContainsFunc(c.list, func(r *reduction) bool { return r.byRef }) {
		for _, r := range c.list {
			moveTo(b, rt.Point)
			x.recipe(b, r.decl.Region("atomicReductionRegion"), "omp.reduction.atomic.body", x.Value(r.original), r.copy)
			moveTo(rt, b.Point)
		}
		rt.Br(done)
	} else {
		rt.Unreachable()
	}

	x.fillReductionHelper(b, rt, helper, c.list)
	rt.Point = done.End()
	return done.Start()
}

// foldIntoOriginals combines each copy with its original, with no lock.
func (x *extension) foldIntoOriginals(b, rt *model.Builder, list reductions) {
	for i, r := range list {
		shared := x.Value(r.original)
		total := shared
		if !r.byRef {
			total = rt.Load(r.typ, shared, "red.value."+strconv.Itoa(i))
		}
		total = x.combineValues(b, rt, r, total, rt.Load(r.typ, r.copy, "red.private.value."+strconv.Itoa(i)))
		if !r.byRef {
			rt.Store(total, shared)
		}
	}
}

// combineValues emits a reduction's combiner at the runtime cursor, through b.
func (x *extension) combineValues(b, rt *model.Builder, r *reduction, lhs, rhs model.Value) model.Value {
	moveTo(b, rt.Point)
	result := x.recipeValue(b, r.decl.Region("reductionRegion"), "omp.reduction.nonatomic.body", lhs, rhs)
	moveTo(rt, b.Point)
	return result
}

// fillReductionHelper writes the function that folds one thread's array of
// copies into another's.
func (x *extension) fillReductionHelper(b, rt *model.Builder, helper *model.Func, list reductions) {
	saved, savedLoc := *rt, b.Loc
	rt.Point, rt.Loc, b.Loc = helper.NewBlock("", nil).End(), x.helperLoc(rt.Loc), x.helperLoc(b.Loc)
	arrayType := model.ArrayOf(uint64(len(list)), model.Ptr)
	for i, r := range list {
		into := rt.Load(model.Ptr, arrayElement(rt, arrayType, helper.Params()[0], i, ""), "")
		lhs := rt.Load(r.typ, into, "")
		rhs := rt.Load(r.typ, rt.Load(model.Ptr, arrayElement(rt, arrayType, helper.Params()[1], i, ""), ""), "")
		if result := x.combineValues(b, rt, r, lhs, rhs); !r.byRef {
			rt.Store(result, into)
		}
	}
	rt.Ret()
	// LLVM goes on under the helper's last location, which is none.
	if *rt = saved; savedLoc != nil && !x.Defect(defect.RuntimeCallsWithoutDbg) {
		b.Loc = savedLoc
	}
}

func arrayElement(b *model.Builder, t model.Type, array model.Value, i int, name string) model.Value {
	return b.GEP(model.InBounds, t, array, name, b.I64(0), b.I64(int64(i)))
}
