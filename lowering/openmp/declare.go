package openmp

import (
	"fmt"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/lowering/openmp/internal/fileid"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// captureClause returns how a function or a global is declare target: "to",
// "enter", "link" or "none". It is "" for one that is not.
func captureClause(op *mlir.Op) string {
	return op.Attr("omp.declare_target").Get("capture_clause").Str()
}

// throughPointer reports whether device code reaches a declare target variable
// through a pointer that the runtime fills in, and has no copy of its own.
func (x *extension) throughPointer(global *mlir.Op) bool {
	return captureClause(global) == "link" || x.requires("unified_shared_memory")
}

// pointerName returns the name of that pointer, which both sides agree on.
func (x *extension) pointerName(global *mlir.Op) string {
	name := global.Attr("sym_name").Str()
	if global.Attr("sym_visibility").Str() == "private" {
		name += fmt.Sprintf("_%x", x.fileOf(global).File)
	}
	return name + "_decl_tgt_ref_ptr"
}

// fileOf identifies the source file of an op.
func (x *extension) fileOf(op *mlir.Op) fileid.ID {
	path := ""
	if at := op.Loc.Find(mlir.LocFile); at != nil {
		path = at.Name
	}
	id, known := x.offload.files[path]
	if !known {
		id = fileid.Of(path)
		x.offload.files[path] = id
	}
	return id
}

// emitEntry emits the record by which the runtime finds a kernel or a variable
// in code for a CPU. A variable that other units cannot see gets none.
func (x *extension) emitEntry(e *entries.Entry) {
	props := e.Symbol.Props()
	hidden := props.Linkage == enum.LinkageInternal || props.Linkage == enum.LinkagePrivate || props.Visibility == enum.VisibilityHidden
	if e.Kernel != nil || e.Size > 0 && !hidden {
		x.emitEntryFor(e.Symbol.Name(), e.Key, e.Flags, e.Size, 0)
	}
}

// emitEntryFor emits a record into the section that the linker gathers them from.
func (x *extension) emitEntryFor(name string, key model.Constant, flags entries.Flags, size uint64, data int64) {
	const version, forOpenMP = 1, 1
	m := x.Module
	text := m.Bytes(name + "\x00")
	label := m.NewGlobal(model.Variable, ".offloading.entry_name", text.Type(), m.Layout().GlobalsSpace, text, model.SymbolProps{
		Linkage: enum.LinkageInternal, UnnamedAddr: enum.UnnamedAddrUnnamedAddr, Constant: true, Section: ".llvm.rodata.offloading", Align: 1,
	})
	m.AddNamed("llvm.offloading.symbols", m.Tuple(model.MDValue{Value: label}))

	section := "llvm_offload_entries"
	if strings.Contains(m.Header().Triple, "windows") {
		section += "$OE"
	}
	t := m.Struct("struct.__tgt_offload_entry", types.I64, types.I16, types.I16, types.I32, model.Ptr, model.Ptr, types.I64, types.I64, model.Ptr)
	record := m.Aggregate(t, m.I64(0), m.Int(types.I16, version), m.Int(types.I16, forOpenMP), m.I32(int64(flags)),
		genericConstant(key), genericConstant(label), m.I64(int64(size)), m.I64(data), m.Zero(model.Ptr))
	m.NewGlobal(model.Variable, ".offloading.entry."+name, t, m.Layout().GlobalsSpace, record,
		model.SymbolProps{Linkage: enum.LinkageWeak, Constant: true, Section: section, Align: 8})
}
