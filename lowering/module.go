package lowering

import (
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// llvmState is the llvm dialect's part of a translation.
type llvmState struct {
	debug *debuginfo.Translator
	// pinned, if not nil, stands in for the location of every op.
	pinned   *model.MDNode
	types    map[*mlir.Type]model.Type
	symbols  map[*mlir.Op]model.Symbol
	comdats  map[string]*model.Comdat
	branches []*model.Instr // each block's terminator, by mlir.Block.ID
	// nodes holds what TBAA, scope, access group and loop attributes became.
	nodes      map[*mlir.Attr]*model.MDNode
	intrinsics map[intrinsicKey]*model.Func
	addresses  map[blockTag]*taggedBlock
}

func newLLVMState(src *mlir.Module, m *model.Module) llvmState {
	return llvmState{
		debug:      debuginfo.NewTranslator(m),
		types:      map[*mlir.Type]model.Type{},
		symbols:    map[*mlir.Op]model.Symbol{},
		comdats:    map[string]*model.Comdat{},
		branches:   make([]*model.Instr, src.NumBlocks),
		nodes:      map[*mlir.Attr]*model.MDNode{},
		intrinsics: map[intrinsicKey]*model.Func{},
		addresses:  map[blockTag]*taggedBlock{},
	}
}

// translateModule works in LLVM's order, which decides the order of the symbols
// and of the named metadata.
func (t *Translator) translateModule() {
	defer t.Because("as the input declares it").End()
	root := t.Source.Op
	t.WorkOn(root)
	t.markParse()

	t.translateHeader(root)
	t.applyDialectAttrs(root)
	t.each("llvm.comdat", t.declareComdats)
	t.each("llvm.func", t.declareFunc)
	t.markDeclarations()

	t.each("llvm.mlir.global", t.declareGlobal)
	t.each("llvm.mlir.alias", t.declareAlias)
	t.each("llvm.mlir.ifunc", t.declareIFunc)
	t.each("llvm.mlir.global", t.initializeGlobal)
	t.translateStructors()
	t.each("llvm.mlir.global", t.applyDialectAttrs)
	t.llvm.debug.ListGlobals()
	t.each("llvm.mlir.alias", t.initializeGlobal)
	t.each("llvm.mlir.alias", t.applyDialectAttrs)
	t.translateIdentity(root)
	t.markGlobals()

	for _, op := range t.Source.Ops() {
		if !isSymbolOp(op) {
			t.translateOp(t.newBuilder(), op)
		}
	}
	t.each("llvm.func", t.defineFunc)
	t.checkBlockAddresses()
	t.addDebugFlags()
}

// each applies do to the top-level ops of one name, in order.
func (t *Translator) each(name string, do func(*mlir.Op)) {
	for _, op := range t.Source.Ops() {
		if op.Name == name {
			previous := t.WorkOn(op)
			do(op)
			t.WorkOn(previous)
		}
	}
}

// isSymbolOp reports whether a top-level op has a pass of its own.
func isSymbolOp(op *mlir.Op) bool {
	switch op.Name {
	case "llvm.func", "llvm.comdat", "llvm.mlir.global", "llvm.mlir.alias", "llvm.mlir.ifunc", "llvm.mlir.global_ctors",
		"llvm.mlir.global_dtors":
		return true
	}
	return false
}

// newBuilder returns a builder that is in no block.
func (t *Translator) newBuilder() *model.Builder {
	return &model.Builder{Module: t.Module, FoldWithLayout: true}
}

// translateHeader sets the data layout, the triple and the module's assembly.
func (t *Translator) translateHeader(root *mlir.Op) {
	header := t.Module.Header()
	text := root.Attr("llvm.data_layout").Str()
	if !root.Has("llvm.data_layout") {
		text = t.layoutText(root.Attr("dlti.dl_spec"))
	}
	layout, err := model.ParseLayout(text)
	if err != nil {
		t.Fail(root, "the module's data layout cannot be used: %v", err)
	}
	header.Layout, header.Triple = layout, root.Attr("llvm.target_triple").Str()
	asm := root.Attr("llvm.module_asm")
	if asm != nil && asm.Kind() != mlir.AttrList {
		t.Fail(root, "llvm.module_asm must be a list of strings")
	}
	for _, part := range asm.List() {
		if part.Kind() != mlir.AttrString {
			t.Fail(root, "llvm.module_asm must be a list of strings")
		}
		for line := range strings.Lines(part.Str()) {
			header.Asm = append(header.Asm, strings.TrimSuffix(line, "\n"))
		}
	}
	t.Module.SetHeader(header)
}

// translateIdentity records who made the module, and what it must be linked with.
func (t *Translator) translateIdentity(root *mlir.Op) {
	for _, name := range [...]string{"llvm.ident", "llvm.commandline"} {
		if a := root.Attr(name); a.Kind() == mlir.AttrString {
			t.Module.AddNamed(name, t.Module.Tuple(model.MDString(a.Str())))
		}
	}
	if libraries := root.Attr("llvm.dependent_libraries"); libraries != nil {
		if libraries.Kind() == mlir.AttrDialect {
			libraries = libraries.At(0)
		}
		var nodes []*model.MDNode
		for _, name := range libraries.List() {
			nodes = append(nodes, t.Module.Tuple(model.MDString(name.Str())))
		}
		t.Module.AddNamed("llvm.dependent-libraries", nodes...)
	}
}

func (t *Translator) linkerOptions(_ *model.Builder, op *mlir.Op) model.Value {
	var options []model.Metadata
	for _, option := range op.Attr("options").List() {
		options = append(options, model.MDString(option.Str()))
	}
	t.Module.AddNamed("llvm.linker.options", t.Module.Tuple(options...))
	return nil
}

func (t *Translator) nestedModule(_ *model.Builder, op *mlir.Op) model.Value {
	t.Warn(op, "a module inside the module is not translated; put it in a file of its own")
	return nil
}
