package lowering

import (
	"cmp"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// These tables are indexed by MLIR's number for a keyword.
var (
	linkages = [...]enum.Linkage{
		enum.LinkageNone, enum.LinkageAvailableExternally, enum.LinkageLinkOnce, enum.LinkageLinkOnceODR,
		enum.LinkageWeak,
		enum.LinkageWeakODR, enum.LinkageAppending, enum.LinkageInternal, enum.LinkagePrivate, enum.LinkageExternWeak,
		enum.LinkageCommon,
	}
	visibilities = [...]enum.Visibility{enum.VisibilityNone, enum.VisibilityHidden, enum.VisibilityProtected}
	unnamedAddrs = [...]enum.UnnamedAddr{enum.UnnamedAddrNone, enum.UnnamedAddrLocalUnnamedAddr,
		enum.UnnamedAddrUnnamedAddr}
	comdatKinds = [...]enum.SelectionKind{
		enum.SelectionKindAny, enum.SelectionKindExactMatch, enum.SelectionKindLargest, enum.SelectionKindNoDeduplicate,
		enum.SelectionKindSameSize,
	}
)

func (t *Translator) declareComdats(op *mlir.Op) {
	for _, block := range op.Regions[0].Blocks {
		for _, selector := range block.Ops {
			name := selector.Attr("sym_name").Str()
			if t.llvm.comdats[name] != nil {
				t.Fail(selector, "the comdat @%s is declared twice; its name must be unique across all llvm.comdat ops",
					name)
			}
			t.llvm.comdats[name] = &model.Comdat{Name: name, Kind: comdatKinds[selector.Attr("comdat").Int()]}
		}
	}
}

// symbolProps returns the properties that functions and globals have alike.
func (t *Translator) symbolProps(op *mlir.Op) model.SymbolProps {
	props := model.SymbolProps{
		Linkage:     linkages[op.Attr("linkage").Int()],
		Visibility:  visibilities[op.Attr("visibility_").Int()],
		UnnamedAddr: unnamedAddrs[op.Attr("unnamed_addr").Int()],
		DSOLocal:    op.Has("dso_local"),
		Align:       uint64(op.Attr("alignment").Int()),
		Section:     op.Attr("section").Str(),
	}
	if path := op.Attr("comdat"); path != nil {
		props.Comdat = t.llvm.comdats[path.At(len(path.List())-1).Str()]
	}
	if op.Has("thread_local_") {
		props.TLS = enum.TLSModelGeneric
	}
	return props
}

func (t *Translator) addGlobal(
	op *mlir.Op, kind model.GlobalKind, of model.Type, space int64, init model.Constant, props model.SymbolProps,
) *model.Global {
	g := t.Module.NewGlobal(kind, op.Attr("sym_name").Str(), of, types.AddrSpace(space), init, props)
	t.llvm.symbols[op] = g
	return g
}

// declareGlobal makes a variable. One with an initializer region gets its value
// later, when every symbol that the region may name is there.
func (t *Translator) declareGlobal(op *mlir.Op) {
	props, of := t.symbolProps(op), t.Type(op.Attr("global_type").Type())
	props.Constant, props.ExternallyInitialized = op.Has("constant"), op.Has("externally_initialized")
	props.Attrs.Func = t.passthrough(op, "target_specific_attrs")
	var init model.Constant
	switch value := op.Attr("value"); {
	case props.Linkage == enum.LinkageExternWeak:
	case value != nil:
		init = t.constant(of, value)
	case props.Linkage != enum.LinkageNone:
		init = t.Module.Undef(of)
	}
	g := t.addGlobal(op, model.Variable, of, op.Attr("addr_space").Int(), init, props)
	for _, description := range op.Attr("dbg_exprs").List() {
		t.llvm.debug.DescribeGlobal(g, description)
	}
}

func (t *Translator) declareAlias(op *mlir.Op) {
	space := op.Regions[0].Entry().Terminator().Operands[0].Type.AddrSpace
	props := t.symbolProps(op)
	props.DSOLocal = false // LLVM 22 does not carry it over
	t.addGlobal(op, model.Alias, t.Type(op.Attr("alias_type").Type()), int64(space), nil, props)
}

func (t *Translator) declareIFunc(op *mlir.Op) {
	of, resolver := t.Type(op.Attr("i_func_type").Type()), t.symbolNamed(op.Attr("resolver"))
	props := t.symbolProps(op)
	props.UnnamedAddr = enum.UnnamedAddrNone // LLVM 22 does not print it
	t.addGlobal(op, model.IFunc, of, op.Attr("address_space").Int(), resolver, props)
}

// initializeGlobal folds the region of a variable or an alias to its value.
func (t *Translator) initializeGlobal(op *mlir.Op) {
	region := op.Region("initializer")
	if region == nil {
		return
	}
	// What does not fold lands in a block that is in no function.
	scratch := t.Module.NewBlock("")
	b := t.newBuilder().At(scratch.End())
	ops := region.Entry().Ops
	t.Quietly(func() {
		for _, inner := range ops[:len(ops)-1] {
			t.translateOp(b, inner)
			if scratch.First() != nil {
				t.Fail(inner, "%s does not fold to a constant, so it cannot be in the initializer of @%s", inner.Name,
					op.Attr("sym_name").Str())
			}
		}
	})
	if g := t.Symbol(op).(*model.Global); g.Props().Linkage != enum.LinkageExternWeak {
		g.SetInit(t.Value(ops[len(ops)-1].Operands[0]).(model.Constant))
	}
}

// translateStructors makes @llvm.global_ctors and @llvm.global_dtors. Each holds
// the entries of all its ops, and stands where the last of those put it.
func (t *Translator) translateStructors() {
	type table struct {
		name    string
		last    *mlir.Op
		entries []model.Constant
	}
	tables := []*table{{name: "ctors"}, {name: "dtors"}}
	entry := model.StructOf(types.I32, model.PtrIn(t.Module.Layout().ProgramSpace), model.Ptr)
	for _, list := range tables {
		t.each("llvm.mlir.global_"+list.name, func(op *mlir.Op) {
			list.last = op
			for i, fn := range op.Attr(list.name).List() {
				if ref := op.Attr("data").At(i); ref.Kind() == mlir.AttrSymbol {
					t.Warn(op, "the data @%s of @%s becomes null, as it does in LLVM 22", ref.Str(), fn.Str())
				}
				priority := t.Module.I32(op.Attr("priorities").At(i).Int())
				list.entries = append(list.entries,
					t.Module.Aggregate(entry, priority, t.symbolNamed(fn), t.Module.Zero(model.Ptr)))
			}
		})
	}
	tables = slices.DeleteFunc(tables, func(list *table) bool { return list.last == nil })
	slices.SortFunc(tables, func(a, b *table) int { return cmp.Compare(a.last.Pos, b.last.Pos) })
	for _, list := range tables {
		previous, of := t.WorkOn(list.last), model.ArrayOf(uint64(len(list.entries)), entry)
		t.Module.NewGlobal(model.Variable, "llvm.global_"+list.name, of, 0, t.Module.Aggregate(of, list.entries...),
			model.SymbolProps{Linkage: enum.LinkageAppending})
		t.WorkOn(previous)
	}
}
