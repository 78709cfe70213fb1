package reduce

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Combining describes the end of a reduction, where the copies meet.
type Combining struct {
	List    List
	Allocas model.Point
	Nowait  bool
	Teams   bool // across the teams of a league, not the threads of a team
}

// Combine folds each thread's copies into the originals, at b.
func (x *Reducer) Combine(b, rt *model.Builder, c Combining) {
	defer x.Because("to fold each copy of a reduction variable into the original").End()
	anchor := b.Unreachable()
	emit.MoveBefore(b, anchor)
	last := rt.Point
	x.FollowDroppingLoc(rt, b)
	x.exits.Meet(rt)
	var next model.Point
	if x.GPU {
		next = x.OnGPU(b, rt, c, last)
	} else {
		next = x.combineOnCPU(b, rt, c)
	}
	if next.Before == anchor {
		next.Before = anchor.Next()
	}
	anchor.Erase()
	b.Point = next
	x.Milestone(b, "combine", "Each %s copy of %s is folded into the original.", explain.Lazy(func() string {
		if c.Teams {
			return "team's"
		}
		return "thread's"
	}), explain.Lazy(func() string { return c.List.Variables().String() }))
}

// Finish ends the reductions of a worksharing or teams construct at
// b: it combines the copies, waits for the team and cleans up.
func (x *Reducer) Finish(b, rt *model.Builder, c Combining) {
	if len(c.List) == 0 {
		return
	}
	// On the host only a team's first thread is here, and the others never come to a barrier.
	if c.Teams && !x.Device && !x.hangsInTeams() {
		c.Nowait = true
		x.Combine(b, rt, c)
	} else {
		x.Combine(b, rt, c)
		x.exits.Barrier(x.FollowDroppingLoc(rt, b), rtcall.ImplicitBarrier, true)
		b.Point = rt.Point
	}
	x.Free(b, c.List)
}

// combineOnCPU asks __kmpc_reduce how this thread should go on: 1 is to combine
// plainly, under the runtime's lock; 2 to combine atomically; and 0 that the
// runtime has combined its copies already, by calling .omp.reduction.func.
func (x *Reducer) combineOnCPU(b, rt *model.Builder, c Combining) model.Point {
	block, fn := rt.Block, rt.Function()
	done := rt.Split("reduce.finalize")

	site, loc := x.runtime.SiteOf(rt), rt.Loc
	arrayType := model.ArrayOf(uint64(len(c.List)), model.Ptr)
	emit.MoveToTail(rt, c.Allocas.Block)
	array := rt.Alloca(arrayType, "red.array")
	rt.Point, rt.Loc = block.End(), cmp.Or(loc, rt.Loc)
	for i, r := range c.List {
		rt.Store(r.Copy, emit.ArrayElement(rt, arrayType, array, i, "red.array.elem."+strconv.Itoa(i)))
	}

	var flags rtcall.Flags
	atomic := !slices.ContainsFunc(c.List, func(r *Var) bool { return r.Decl.Region("atomicReductionRegion") == nil })
	if atomic {
		flags = rtcall.AtomicReduce
	}
	ident := x.runtime.IdentFor(site, flags)
	thread := x.runtime.ThreadID(rt, ident)
	helper := x.Module.NewFunc(".omp.reduction.func", model.FuncOf(types.Void, model.Ptr, model.Ptr),
		model.SymbolProps{Linkage: enum.LinkageInternal})
	lock := x.runtime.CriticalLock(".reduction")
	begin, end := omprt.Func("__kmpc_reduce"), omprt.Func("__kmpc_end_reduce")
	if c.Nowait {
		begin, end = begin+"_nowait", end+"_nowait"
	}
	layout := x.Module.Layout()
	size := rt.Int(layout.IndexType(layout.GlobalsSpace), int64(layout.StoreSize(arrayType)))
	method := x.runtime.CallNamed(rt, "reduce", begin, ident, thread, rt.I32(int64(len(c.List))), size, array, helper,
		lock)
	plainly, atomically := fn.NewBlock("reduce.switch.nonatomic", nil), fn.NewBlock("reduce.switch.atomic", nil)
	choice := rt.Switch(method, done)
	choice.AddCase(rt.I32(1), plainly)
	choice.AddCase(rt.I32(2), atomically)

	rt.Point = plainly.End()
	x.FoldIntoOriginals(b, rt, c.List)
	x.runtime.Call(rt, end, ident, thread, lock)
	rt.Br(done)

	rt.Point = atomically.End()
	if atomic && !slices.ContainsFunc(c.List, func(r *Var) bool { return r.ByRef }) {
		for _, r := range c.List {
			emit.MoveTo(b, rt.Point)
			x.recipe(b, r.Decl.Region("atomicReductionRegion"), "omp.reduction.atomic.body", x.Value(r.Original),
				r.Copy)
			emit.MoveTo(rt, b.Point)
		}
		rt.Br(done)
	} else {
		rt.Unreachable()
	}

	x.fillReductionHelper(b, rt, helper, c.List)
	rt.Point = done.End()
	return done.Start()
}

// FoldIntoOriginals combines each copy with its original, with no lock.
func (x *Reducer) FoldIntoOriginals(b, rt *model.Builder, list List) {
	defer x.Because("to fold a copy into the original, by the reduction's combiner").End()
	for i, r := range list {
		shared := x.Value(r.Original)
		total := shared
		if !r.ByRef {
			total = rt.Load(r.Type, shared, "red.value."+strconv.Itoa(i))
		}
		total = x.CombineValues(b, rt, r, total, rt.Load(r.Type, r.Copy, "red.private.value."+strconv.Itoa(i)))
		if !r.ByRef {
			rt.Store(total, shared)
		}
	}
}

// CombineValues emits a reduction's combiner at the runtime cursor, through b.
func (x *Reducer) CombineValues(b, rt *model.Builder, r *Var, lhs, rhs model.Value) model.Value {
	emit.MoveTo(b, rt.Point)
	result := x.RecipeValue(b, r.Decl.Region("reductionRegion"), "omp.reduction.nonatomic.body", lhs, rhs)
	emit.MoveTo(rt, b.Point)
	return result
}

// fillReductionHelper writes the function that folds one thread's array of
// copies into another's.
func (x *Reducer) fillReductionHelper(b, rt *model.Builder, helper *model.Func, list List) {
	defer x.Because("to let the runtime fold one thread's copies into another's").End()
	saved, savedLoc := *rt, b.Loc
	rt.Point, rt.Loc, b.Loc = helper.NewBlock("", nil).End(), x.HelperLoc(rt.Loc), x.HelperLoc(b.Loc)
	arrayType := model.ArrayOf(uint64(len(list)), model.Ptr)
	for i, r := range list {
		into := rt.Load(model.Ptr, emit.ArrayElement(rt, arrayType, helper.Params()[0], i, ""), "")
		lhs := rt.Load(r.Type, into, "")
		rhs := rt.Load(r.Type, rt.Load(model.Ptr, emit.ArrayElement(rt, arrayType, helper.Params()[1], i, ""), ""), "")
		result := x.CombineValues(b, rt, r, lhs, rhs)
		if !r.ByRef {
			rt.Store(result, into)
		}
	}
	rt.Ret()
	// LLVM goes on under the helper's last location, which is none.
	*rt = saved
	if savedLoc != nil && !x.Defect(defect.RuntimeCallsWithoutDbg) {
		b.Loc = savedLoc
	}
}
