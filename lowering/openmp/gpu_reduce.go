package openmp

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A GPU has no lock for a thousand threads to queue at, so its runtime reduces
// as a tree: within each warp, then across a team's warps, then across teams.
// The runtime knows nothing of the variables. It is given a list of pointers to
// one thread's copies, and helper functions that move and combine such lists.

// gpuItem is a reduction variable as the helpers see it.
type gpuItem struct {
	*reduction
	// data is the type of the value that travels between threads.
	data model.Type
	// descriptor is the type of what the list points at, if that in turn points
	// at the data. It is nil if the list points at the data itself.
	descriptor model.Type
}

func (x *extension) gpuItems(list reductions) []gpuItem {
	items := make([]gpuItem, len(list))
	for i, r := range list {
		items[i] = gpuItem{reduction: r, data: r.typ}
		if !r.byRef {
			continue
		}
		allocated, element := x.allocatedType(r.decl), r.decl.Attr("byref_element_type").Type()
		switch {
		case allocated == nil:
			x.Fail(x.Op(), "a GPU cannot reduce by reference with @%s: it has no alloc region that shows the size of its data", r.decl.Attr("sym_name").Str())
		case r.decl.Region("dataPtrPtrRegion") == nil:
			items[i].data = allocated
		case element == nil:
			x.Fail(x.Op(), "a GPU cannot reduce by reference with @%s: it has no byref_element_type", r.decl.Attr("sym_name").Str())
		default:
			items[i].data, items[i].descriptor = x.Type(element), allocated
		}
	}
	return items
}

// allocatedType returns what a reduction's alloc region allocates, or nil.
func (x *extension) allocatedType(decl *mlir.Op) (t model.Type) {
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

// gpuReduction is a reduction whose helpers are being written.
type gpuReduction struct {
	*extension
	// rt writes the helpers; b is the op's cursor, for the regions of the reductions' declarations.
	b, rt    *model.Builder
	items    []gpuItem
	listType model.Type
	// attrs are those of the function that reduces; each helper has them too.
	attrs model.AttrSet
	// combiner folds one list into another.
	combiner *model.Func
}

// combineOnGPU is combine for a GPU: it returns the point after the reduction.
// last is where the runtime cursor was before it came to b.
func (x *extension) combineOnGPU(b, rt *model.Builder, c combining, last model.Point) model.Point {
	fn := b.Function()
	ident := x.ident(rt)
	g := &gpuReduction{
		extension: x, b: b, rt: rt, items: x.gpuItems(c.list),
		listType: model.ArrayOf(uint64(len(c.list)), model.Ptr), attrs: fn.Props().Attrs.Func.Without("optnone"),
	}
	if in := skipRecords(last.Before); rt.Loc == nil && in != nil {
		rt.Loc = in.Loc()
	}
	after := rt.Split("reduce.finalize")
	rt.Point = rt.Block.End()

	g.inHelpers(func() { g.writeCombiner(fn.Name()) })
	resume := rt.Point
	moveTo(rt, c.allocas)
	list := castAlloca(rt, rt.Alloca(g.listType, ".omp.reduction.red_list"))
	g.resumeAt(resume)
	var widest uint64
	for i, item := range g.items {
		slot, own := g.slot(list, i), item.copy
		if item.byRef {
			own = rt.Load(item.typ, own, "")
		}
		rt.Store(generic(rt, own), slot)
		widest = max(widest, x.Module.Layout().StoreSize(item.typ))
	}
	x.part(rt, "reduction list", "Each thread lists the addresses of its copies of %s. @%s folds one such list into another.",
		c.list.variables(), g.combiner.Name())

	args := []model.Value{rt.I64(int64(widest) * int64(len(g.items))), list}
	g.inHelpers(func() { args = append(args, g.writeShuffle(), g.writeWarpCopy()) })
	var result model.Value
	if c.teams {
		g.inHelpers(func() { args = append(args, g.writeBufferHelpers()...) })
		buffer := x.callNamed(rt, "_openmp_teams_reductions_buffer_$_$ptr", "__kmpc_reduction_get_fixed_buffer")
		result = x.call(rt, "__kmpc_nvptx_teams_reduce_nowait_v2", append([]model.Value{ident, buffer, rt.I32(bufferRecords)}, args...)...)
	} else {
		result = x.call(rt, "__kmpc_nvptx_parallel_reduce_nowait_v2", append([]model.Value{ident}, args...)...)
	}

	won := rt.ICmp(enum.IPredEQ, result, rt.I32(1), "")
	then, done := x.Module.NewBlock(".omp.reduction.then"), x.Module.NewBlock(".omp.reduction.done")
	rt.CondBr(won, then, done)
	g.continueIn(then)
	for i, item := range g.items {
		total, own := x.Value(item.original), generic(rt, item.copy)
		if !item.byRef {
			total = rt.Load(item.typ, total, "red.value."+strconv.Itoa(i))
		}
		if total = x.combineValues(b, rt, item.reduction, total, rt.Load(item.typ, own, "red.private.value"+strconv.Itoa(i))); !item.byRef {
			rt.Store(total, x.Value(item.original))
		}
	}
	rt.Br(done)
	g.continueIn(done)
	rt.Br(after)
	rt.Point = after.End()
	x.part(rt, "reduce", "%s folds the copies together as a tree, and returns 1 on the one thread that holds the result. Only that thread touches %s.",
		result.(*model.Instr).CalledFunc().Name(), c.list.variables())
	return after.BeforeTerminator()
}

// inHelpers runs write, which fills other functions, and brings the runtime
// cursor back. The helpers have no subprogram, so their code has no location.
func (g *gpuReduction) inHelpers(write func()) {
	rt := g.rt
	resume, opLoc := *rt, g.b.Loc
	rt.Loc, g.b.Loc = g.helperLoc(rt.Loc), g.helperLoc(opLoc)
	write()
	// LLVM goes on under the helpers' last location.
	if rt.Point = resume.Point; !g.Replays(defect.RuntimeCallsWithoutDbg) {
		rt.Loc, g.b.Loc = resume.Loc, opLoc
	}
}

// resumeAt brings the runtime cursor back from the allocas, whose location it
// has taken. LLVM goes on under that one.
func (g *gpuReduction) resumeAt(p model.Point) {
	if g.rt.Point = p; !g.Replays(defect.RuntimeCallsWithoutDbg) {
		g.rt.Loc = g.b.Loc
	}
}

// castAlloca returns an alloca's address as a generic pointer that is named after it.
func castAlloca(b *model.Builder, alloca *model.Instr) model.Value {
	return b.PtrCast(alloca, model.Ptr, alloca.Name()+".ascast")
}

// helper is a function of a reduction, open at the runtime cursor.
type helper struct {
	*model.Func
	// homes holds the stack slot of each parameter.
	homes []model.Value
	// scratch is a list of the helper's own, if it asked for one.
	scratch model.Value
	// allocas follows the allocas that the helper has so far.
	allocas model.Point
}

// openHelper starts a helper that keeps its parameters on the stack. With a
// scratch name it has a list of that name too.
func (g *gpuReduction) openHelper(name, scratch string, params ...model.Type) *helper {
	attrs := model.Attrs{Func: g.attrs}
	for i, t := range params {
		if attrs = attrs.WithParam(i, model.Attr{Name: "noundef"}); t == types.I16 {
			attrs = attrs.WithParam(i, model.Attr{Name: "signext"})
		}
	}
	h := &helper{Func: g.Module.NewFunc(name, model.FuncOf(types.Void, params...), model.SymbolProps{Linkage: enum.LinkageInternal, Attrs: attrs})}
	rt := g.rt
	rt.Point = h.NewBlock("entry", nil).End()
	var allocas []*model.Instr
	for _, t := range params {
		allocas = append(allocas, rt.Alloca(t, ".addr"))
	}
	if scratch != "" {
		allocas = append(allocas, rt.Alloca(g.listType, scratch))
	}
	for _, alloca := range allocas {
		h.homes = append(h.homes, castAlloca(rt, alloca))
	}
	h.scratch = h.homes[len(h.homes)-1]
	for i, p := range h.Params() {
		rt.Store(p, h.homes[i])
	}
	h.allocas = model.After(allocas[len(allocas)-1])
	return h
}

// param emits a load of a helper's parameter.
func (g *gpuReduction) param(h *helper, i int) model.Value {
	return g.rt.Load(h.Params()[i].Type(), h.homes[i], "")
}

// slot emits the address of a list's entry.
func (g *gpuReduction) slot(list model.Value, i int) model.Value {
	return arrayElement(g.rt, g.listType, list, i, "")
}

// entry emits a load of a list's entry.
func (g *gpuReduction) entry(list model.Value, i int) model.Value {
	return g.rt.Load(model.Ptr, g.slot(list, i), "")
}

// dataField emits the address at which a descriptor keeps its data's address.
func (g *gpuReduction) dataField(item gpuItem, descriptor model.Value) model.Value {
	moveTo(g.b, g.rt.Point)
	field := g.recipeValue(g.b, item.decl.Region("dataPtrPtrRegion"), "omp.data_ptr_ptr.body", descriptor)
	moveTo(g.rt, g.b.Point)
	return field
}

// dataOf emits the address of an item's data, given its entry in a list.
func (g *gpuReduction) dataOf(item gpuItem, entry model.Value) model.Value {
	if item.descriptor == nil {
		return entry
	}
	return g.rt.Load(model.Ptr, g.dataField(item, entry), "")
}

// copyValue emits a copy of a value of any size.
func (g *gpuReduction) copyValue(t model.Type, to, from model.Value) {
	layout := g.Module.Layout()
	g.memcpy(g.rt, to, from, g.rt.I64(int64(layout.StoreSize(t))), layout.Align(t), layout.Align(t))
}

// callCombiner emits the call that folds the list from into the list into.
func (g *gpuReduction) callCombiner(into, from model.Value) {
	g.rt.Call(g.combiner, "", into, from).SetExtra(model.Extra{Attrs: model.Attrs{Func: model.Keywords("nounwind")}})
}

// writeCombiner writes the function that folds its second list into its first.
func (g *gpuReduction) writeCombiner(parent string) {
	rt := g.rt
	h := g.openHelper(parent+"_omp$reduction$reduction_func", "", model.Ptr, model.Ptr)
	into, from := g.param(h, 0), g.param(h, 1)
	for i, item := range g.items {
		theirs, own := g.entry(from, i), g.entry(into, i)
		if item.byRef {
			g.combineValues(g.b, rt, item.reduction, own, theirs)
			continue
		}
		lhs := rt.Load(item.typ, own, "")
		rt.Store(g.combineValues(g.b, rt, item.reduction, lhs, rt.Load(item.typ, theirs, "")), own)
	}
	rt.Ret()
	g.combiner = h.Func
}

// when emits a diamond on cond, with then in one arm and nothing in the other.
func (g *gpuReduction) when(cond model.Value, then func()) {
	rt := g.rt
	yes, no, merge := g.Module.NewBlock("then"), g.Module.NewBlock("else"), g.Module.NewBlock("ifcont")
	rt.CondBr(cond, yes, no)
	g.continueIn(yes)
	then()
	rt.Br(merge)
	g.continueIn(no)
	rt.Br(merge)
	g.continueIn(merge)
}

// continueIn puts a block after the runtime cursor's, and moves the cursor there.
func (g *gpuReduction) continueIn(block *model.Block) {
	block.MoveTo(g.rt.Function(), g.rt.Block.Next())
	g.rt.Point = block.End()
}

// hasDescriptors reports whether any of the items has a descriptor.
func hasDescriptors(items []gpuItem) bool {
	return slices.ContainsFunc(items, func(item gpuItem) bool { return item.descriptor != nil })
}
