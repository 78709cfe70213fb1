package gpureduce

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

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
func (g *reduction) openHelper(name, scratch string, params ...model.Type) *helper {
	attrs := model.Attrs{Func: g.attrs}
	for i, t := range params {
		attrs = attrs.WithParam(i, model.Attr{Name: "noundef"})
		if t == types.I16 {
			attrs = attrs.WithParam(i, model.Attr{Name: "signext"})
		}
	}
	h := &helper{Func: g.Module.NewFunc(name, model.FuncOf(types.Void, params...),
		model.SymbolProps{Linkage: enum.LinkageInternal, Attrs: attrs})}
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
func (g *reduction) param(h *helper, i int) model.Value {
	return g.rt.Load(h.Params()[i].Type(), h.homes[i], "")
}

// slot emits the address of a list's entry.
func (g *reduction) slot(list model.Value, i int) model.Value {
	return emit.ArrayElement(g.rt, g.listType, list, i, "")
}

// entry emits a load of a list's entry.
func (g *reduction) entry(list model.Value, i int) model.Value {
	return g.rt.Load(model.Ptr, g.slot(list, i), "")
}

// dataField emits the address at which a descriptor keeps its data's address.
func (g *reduction) dataField(item variable, descriptor model.Value) model.Value {
	emit.MoveTo(g.b, g.rt.Point)
	field := g.reducer.RecipeValue(g.b, item.Decl.Region("dataPtrPtrRegion"), "omp.data_ptr_ptr.body", descriptor)
	emit.MoveTo(g.rt, g.b.Point)
	return field
}

// dataOf emits the address of an item's data, given its entry in a list.
func (g *reduction) dataOf(item variable, entry model.Value) model.Value {
	if item.descriptor == nil {
		return entry
	}
	return g.rt.Load(model.Ptr, g.dataField(item, entry), "")
}

// copyValue emits a copy of a value of any size.
func (g *reduction) copyValue(t model.Type, to, from model.Value) {
	layout := g.Module.Layout()
	g.Memcpy(g.rt, to, from, g.rt.I64(int64(layout.StoreSize(t))), layout.Align(t), layout.Align(t))
}

// callCombiner emits the call that folds the list from into the list into.
func (g *reduction) callCombiner(into, from model.Value) {
	g.rt.Call(g.combiner, "", into, from).SetExtra(model.Extra{Attrs: model.Attrs{Func: model.Keywords("nounwind")}})
}

// writeCombiner writes the function that folds its second list into its first.
func (g *reduction) writeCombiner(parent string) {
	defer g.Because("to let the runtime fold one thread's list of copies into another's").End()
	rt := g.rt
	h := g.openHelper(parent+"_omp$reduction$reduction_func", "", model.Ptr, model.Ptr)
	into, from := g.param(h, 0), g.param(h, 1)
	for i, item := range g.items {
		theirs, own := g.entry(from, i), g.entry(into, i)
		if item.ByRef {
			g.reducer.CombineValues(g.b, rt, item.Var, own, theirs)
			continue
		}
		lhs := rt.Load(item.Type, own, "")
		rt.Store(g.reducer.CombineValues(g.b, rt, item.Var, lhs, rt.Load(item.Type, theirs, "")), own)
	}
	rt.Ret()
	g.combiner = h.Func
}

// when emits a diamond on cond, with then in one arm and nothing in the other.
func (g *reduction) when(cond model.Value, then func()) {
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
func (g *reduction) continueIn(block *model.Block) {
	block.MoveTo(g.rt.Function(), g.rt.Block.Next())
	g.rt.Point = block.End()
}
