package host

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// mapper is the function of an omp.declare_mapper while it is being built. The
// runtime calls it in place of mapping an entry, and it pushes the entries that
// stand for each element of that entry:
//
//	entry → [allocate the array] → head → body … → exit → [delete the array] → done
type mapper struct {
	h *Side
	b *model.Builder
	// The parameters. flags are those of the entry that the mapper stands in for.
	handle, base, begin, flags, name model.Value
	count, elementSize               model.Value
	done                             *model.Block
}

// mapperFunc returns the function of an omp.declare_mapper, making it on first use.
func (h *Side) mapperFunc(rt *model.Builder, decl *mlir.Op, directive string) *model.Func {
	defer h.Because("to let the runtime ask a user's mapper for the entries of each element").End()
	name := ".omp_mapper." + decl.Attr("sym_name").Str()
	if fn := h.Module.Func(name); fn != nil {
		return fn // perhaps half built, for a type that holds itself
	}
	attrs := model.Attrs{Func: model.Keywords("noinline", "nounwind")}
	sig := model.FuncOf(types.Void, model.Ptr, model.Ptr, model.Ptr, types.I64, types.I64, model.Ptr)
	for i := range sig.Params {
		attrs = attrs.WithParam(i, model.Attr{Name: "noundef"})
	}
	fn := h.Module.NewFunc(name, sig, model.SymbolProps{Linkage: enum.LinkageInternal, Attrs: attrs})
	b, params := h.helperCursor(rt, fn), fn.Params()
	previous := h.WorkOn(decl)
	m := &mapper{h: h, b: b, handle: params[0], base: params[1], begin: params[2], flags: params[4], name: params[5],
		done: fn.NewBlock("omp.done", nil)}

	t := h.TypeOf(decl)
	m.elementSize = emit.StoreSize(b, t)
	m.count = b.Binary(model.OpUDiv, model.Exact, params[3], m.elementSize, "")
	end := b.GEP(0, t, m.begin, "", m.count)
	head := m.newBlock("omp.arraymap.head")
	m.pushArray(true, head)

	b.Point = head.End()
	body := m.newBlock("omp.arraymap.body")
	b.CondBr(b.ICmp(enum.IPredEQ, m.begin, end, "omp.arraymap.isempty"), m.done, body)
	b.Point = body.End()
	element := b.Phi(model.Ptr, "omp.arraymap.ptrcurrent")
	element.AddIncoming(m.begin, head)
	entries := m.pushElement(rt, decl, element, directive)
	next := b.GEP(0, t, element, "omp.arraymap.next", b.I32(1))
	element.AddIncoming(next, b.Block)
	exit := m.newBlock("omp.arraymap.exit")
	b.CondBr(b.ICmp(enum.IPredEQ, next, end, "omp.arraymap.isdone"), exit, body)

	b.Point = exit.End()
	m.pushArray(false, m.done)
	b.At(m.done.End()).Ret()
	h.Part(b.At(body.End()), "mapper",
		"The runtime calls @%s to map a variable of this type. For each element it pushes %s: %s.%s",
		name, entries.counted(), entries, explain.SentenceIf(
			decl.Regions[0].Entry().Terminator().Operand("map_iterated") != nil,
			"A loop pushes one more for each item of an iterator."))
	h.WorkOn(previous)
	return fn
}

func (m *mapper) newBlock(name string) *model.Block { return m.done.Func().NewBlock(name, m.done) }

// masked emits v with only the flags in mask.
func (m *mapper) masked(v model.Value, mask mapinfo.Flags) model.Value {
	return m.b.Binary(model.OpAnd, 0, v, m.b.I64(int64(mask)), "")
}

// pushArray pushes an entry that copies nothing for all the elements together:
// at the start one that allocates them, or at the end one that deletes them.
// Then it goes on to next.
func (m *mapper) pushArray(start bool, next *model.Block) {
	b, zero := m.b, m.b.I64(0)
	needed := b.ICmp(enum.IPredSGT, m.count, b.I64(1), "omp.arrayinit.isarray")
	deleting, name, pred := m.masked(m.flags, mapinfo.Delete), ".omp.array..del", enum.IPredNE
	if start { // a pointer's target needs the entry even if it is one element
		elsewhere := b.ICmp(enum.IPredNE, m.base, m.begin, "")
		pointee := b.Binary(model.OpAnd, 0, elsewhere, b.ICmp(enum.IPredNE, m.masked(m.flags, mapinfo.PtrAndObj), zero,
			""), "")
		needed, name, pred = b.Binary(model.OpOr, 0, needed, pointee, ""), ".omp.array..init", enum.IPredEQ
	}
	needed = b.Binary(model.OpAnd, 0, needed, b.ICmp(pred, deleting, zero, name+"..delete"), "")
	block := b.Block.NewAfter(name)
	b.CondBr(needed, block, next)

	b.Point = block.End()
	size := b.Binary(model.OpMul, model.NUW, m.count, m.elementSize, "")
	flags := b.Binary(model.OpOr, 0, m.masked(m.flags, ^(mapinfo.To|mapinfo.From)), b.I64(int64(mapinfo.Implicit)), "")
	m.h.runtime.Call(b, "__tgt_push_mapper_component", m.handle, m.base, m.begin, size, flags, m.name)
	b.Br(next)
}

// pushElement translates the mapper's region for one element, and pushes its entries.
func (m *mapper) pushElement(rt *model.Builder, decl *mlir.Op, element model.Value, directive string) *entryList {
	h, b, region := m.h, m.b, decl.Regions[0].Entry()
	ops := &model.Builder{Module: h.Module, FoldWithLayout: true}
	h.inMapper = ops
	h.Bind(region.Args[0], element)
	h.BindBlock(region, b.Block)
	h.Quietly(func() { h.TranslateBlock(ops, region, true) })
	l := h.listEntries(ops, directive, h.maps.Read(ops, region.Terminator()))

	b.Point = ops.Point
	info := region.Terminator()
	if info.Operand("map_iterated") == nil {
		m.push(rt, l, m.memberOfLast())
		return l
	}
	member := m.pushWhole(element)
	m.push(rt, l, member)
	m.pushIterated(rt, info, member)
	return l
}

// memberOfLast emits the flags that name as parent the entry last pushed. An
// entry names its parent by position, counted from the runtime's first entry.
func (m *mapper) memberOfLast() model.Value {
	return m.b.Binary(model.OpShl, 0, m.h.runtime.Call(m.b, "__tgt_mapper_num_components", m.handle),
		m.b.I64(mapinfo.MemberOfBits), "")
}

// push hands the runtime a list of entries, with offset added to their flags.
func (m *mapper) push(rt *model.Builder, l *entryList, offset model.Value) {
	h, b := m.h, m.b
	for _, e := range l.entries {
		flags := m.narrow(b.Binary(model.OpAdd, model.NUW, b.I64(int64(e.flags)), offset, ""))
		args := []model.Value{m.handle, e.base, e.begin, e.size, flags, emit.GenericConstant(e.name)}
		if e.mapper == nil {
			h.runtime.Call(b, "__tgt_push_mapper_component", args...)
		} else {
			b.Call(h.mapperFunc(rt, e.mapper, l.directive), "", args...).SetExtra(
				model.Extra{Attrs: model.Attrs{Func: model.Keywords("nounwind")}})
		}
	}
}

// narrow emits flags less the directions that the mapper's caller did not ask for.
func (m *mapper) narrow(flags model.Value) model.Value {
	b, directions := m.b, mapinfo.To|mapinfo.From
	blocks := make([]*model.Block, 6)
	for i, name := range [...]string{"alloc", "alloc.else", "to", "to.else", "from", "end"} {
		blocks[i] = m.newBlock("omp.type." + name)
	}
	end, asked := blocks[5], m.masked(m.flags, directions)
	result := b.At(end.End()).Phi(types.I64, "omp.maptype")
	for i, only := range [...]mapinfo.Flags{0, mapinfo.To, mapinfo.From} {
		then, otherwise := blocks[2*i], blocks[2*i+1]
		b.CondBr(b.ICmp(enum.IPredEQ, asked, b.I64(int64(only)), ""), then, otherwise)
		b.Point = then.End()
		result.AddIncoming(m.masked(flags, ^(directions&^only)), then)
		b.Br(end)
		b.Point = otherwise.End()
	}
	result.AddIncoming(flags, blocks[3])
	return result
}
