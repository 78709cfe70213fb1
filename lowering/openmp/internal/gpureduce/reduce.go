// Package gpureduce folds the copies of a reduction on a GPU.
//
// A GPU has no lock for a thousand threads to queue at, so its runtime reduces
// as a tree: within each warp, then across a team's warps, then across teams.
// The runtime knows nothing of the variables. It is given a list of pointers to
// one thread's copies, and helper functions that move and combine such lists.
package gpureduce

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Reducer writes the helpers of GPU reductions, and the calls that use them.
type Reducer struct {
	*pass.Pass
	runtime *rtcall.Runtime
	reducer *reduce.Reducer
}

// New returns the Reducer of a pass.
func New(p *pass.Pass, runtime *rtcall.Runtime, reducer *reduce.Reducer) *Reducer {
	return &Reducer{p, runtime, reducer}
}

// variable is a reduction variable as the helpers see it.
type variable struct {
	*reduce.Var
	// data is the type of the value that travels between threads.
	data model.Type
	// descriptor is the type of what the list points at, if that in turn points
	// at the data. It is nil if the list points at the data itself.
	descriptor model.Type
}

// itemsOf works out the data that each variable moves between threads: the value, or for
// one by reference what it points at. It refuses a reduction whose size it cannot tell.
func (x *Reducer) itemsOf(list reduce.List) []variable {
	items := make([]variable, len(list))
	for i, r := range list {
		items[i] = variable{Var: r, data: r.Type}
		if !r.ByRef {
			continue
		}
		allocated, element := x.allocatedType(r.Decl), r.Decl.Attr("byref_element_type").Type()
		switch {
		case allocated == nil:
			x.Fail(x.Op(),
				"a GPU cannot reduce by reference with @%s: it has no alloc region that shows the size of its data",
				r.Decl.Attr("sym_name").Str())
		case r.Decl.Region("dataPtrPtrRegion") == nil:
			items[i].data = allocated
		case element == nil:
			x.Fail(x.Op(), "a GPU cannot reduce by reference with @%s: it has no byref_element_type",
				r.Decl.Attr("sym_name").Str())
		default:
			items[i].data, items[i].descriptor = x.Type(element), allocated
		}
	}
	return items
}

// allocatedType returns what a reduction's alloc region allocates, or nil.
func (x *Reducer) allocatedType(decl *mlir.Op) (t model.Type) {
	if alloc := decl.Region("allocRegion"); alloc != nil {
		for _, block := range alloc.Blocks {
			for _, op := range block.Ops {
				if op.Name == "llvm.alloca" {
					t = x.Type(op.Attr("elem_type").Type())
				}
			}
		}
	}
	return t
}

// reduction is a reduction whose helpers are being written.
type reduction struct {
	*Reducer
	// rt writes the helpers; b is the op's cursor, for the regions of the reductions' declarations.
	b, rt    *model.Builder
	items    []variable
	listType model.Type
	// attrs are those of the function that reduces; each helper has them too.
	attrs model.AttrSet
	// combiner folds one list into another.
	combiner *model.Func
}

// Combine folds the copies into the originals, and returns the point after the reduction.
// last is where the runtime cursor was before it came to b.
func (x *Reducer) Combine(b, rt *model.Builder, c reduce.Combining, last model.Point) model.Point {
	defer x.Because("to have the device runtime fold the copies together, as a tree").End()
	fn := b.Function()
	ident := x.runtime.Ident(rt)
	g := &reduction{
		Reducer: x, b: b, rt: rt, items: x.itemsOf(c.List),
		listType: model.ArrayOf(uint64(len(c.List)), model.Ptr), attrs: fn.Props().Attrs.Func.Without("optnone"),
	}
	if in := emit.SkipRecords(last.Before); rt.Loc == nil && in != nil {
		rt.Loc = in.Loc()
	}
	after := rt.Split("reduce.finalize")
	rt.Point = rt.Block.End()

	g.inHelpers(func() { g.writeCombiner(fn.Name()) })
	resume := rt.Point
	emit.MoveTo(rt, c.Allocas)
	list := castAlloca(rt, rt.Alloca(g.listType, ".omp.reduction.red_list"))
	g.resumeAt(resume)
	var widest uint64
	for i, item := range g.items {
		slot, own := g.slot(list, i), item.Copy
		if item.ByRef {
			own = rt.Load(item.Type, own, "")
		}
		rt.Store(emit.Generic(rt, own), slot)
		widest = max(widest, x.Module.Layout().StoreSize(item.Type))
	}
	x.Part(rt, "reduction list",
		"Each thread lists the addresses of its copies of %s. @%s folds one such list into another.",
		c.List.Variables(), g.combiner.Name())

	args := []model.Value{rt.I64(int64(widest) * int64(len(g.items))), list}
	g.inHelpers(func() { args = append(args, g.writeShuffle(), g.writeWarpCopy()) })
	var result model.Value
	if c.Teams {
		g.inHelpers(func() { args = append(args, g.writeBufferHelpers()...) })
		buffer := x.runtime.CallNamed(rt, "_openmp_teams_reductions_buffer_$_$ptr", "__kmpc_reduction_get_fixed_buffer")
		result = x.runtime.Call(rt, "__kmpc_nvptx_teams_reduce_nowait_v2",
			append([]model.Value{ident, buffer, rt.I32(BufferRecords)}, args...)...)
	} else {
		result = x.runtime.Call(rt, "__kmpc_nvptx_parallel_reduce_nowait_v2", append([]model.Value{ident}, args...)...)
	}

	won := rt.ICmp(enum.IPredEQ, result, rt.I32(1), "")
	then, done := x.Module.NewBlock(".omp.reduction.then"), x.Module.NewBlock(".omp.reduction.done")
	rt.CondBr(won, then, done)
	g.continueIn(then)
	for i, item := range g.items {
		total, own := x.Value(item.Original), emit.Generic(rt, item.Copy)
		if !item.ByRef {
			total = rt.Load(item.Type, total, "red.value."+strconv.Itoa(i))
		}
		total = x.reducer.CombineValues(b, rt, item.Var, total,
			rt.Load(item.Type, own, "red.private.value"+strconv.Itoa(i)))
		if !item.ByRef {
			rt.Store(total, x.Value(item.Original))
		}
	}
	rt.Br(done)
	g.continueIn(done)
	rt.Br(after)
	rt.Point = after.End()
	x.Part(rt, "reduce", "%s folds the copies together as a tree, and returns 1 on the one thread that holds the "+
		"result. Only that thread touches %s.",
		result.(*model.Instr).CalledFunc().Name(), c.List.Variables())
	return after.BeforeTerminator()
}

// inHelpers runs write, which fills other functions, and brings the runtime
// cursor back. The helpers have no subprogram, so their code has no location.
func (g *reduction) inHelpers(write func()) {
	rt := g.rt
	resume, opLoc := *rt, g.b.Loc
	rt.Loc, g.b.Loc = g.HelperLoc(rt.Loc), g.HelperLoc(opLoc)
	write()
	// LLVM goes on under the helpers' last location.
	rt.Point = resume.Point
	if !g.Replays(defect.RuntimeCallsWithoutDbg) {
		rt.Loc, g.b.Loc = resume.Loc, opLoc
	}
}

// resumeAt brings the runtime cursor back from the allocas, whose location it
// has taken. LLVM goes on under that one.
func (g *reduction) resumeAt(p model.Point) {
	g.rt.Point = p
	if !g.Replays(defect.RuntimeCallsWithoutDbg) {
		g.rt.Loc = g.b.Loc
	}
}

// hasDescriptors reports whether any of the items has a descriptor.
func hasDescriptors(items []variable) bool {
	return slices.ContainsFunc(items, func(item variable) bool { return item.descriptor != nil })
}
