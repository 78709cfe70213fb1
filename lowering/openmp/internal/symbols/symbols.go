// Package symbols names what the host and a device must agree on: kernels,
// declare target variables and the pointers that stand for them.
//
// The two are translated apart, so each name is worked out from the source file
// and line alone. The host lists the names in its table of entries, and the
// device's pass reads that table back.
package symbols

import (
	"fmt"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/lowering/openmp/internal/fileid"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Table holds the offload entries of a pass, and what their names are made from.
type Table struct {
	*pass.Pass
	// Entries lists the kernels and the declare target variables.
	Entries *entries.Table
	// places counts the target regions met so far at each place.
	places map[entries.Place]uint32
	files  map[string]fileid.ID
}

// New returns an empty table.
func New(p *pass.Pass) *Table {
	return &Table{Pass: p, Entries: &entries.Table{}, places: map[entries.Place]uint32{}, files: map[string]fileid.ID{}}
}

// ThroughPointer reports whether device code reaches a declare target variable
// through a pointer that the runtime fills in, and has no copy of its own.
func (x *Table) ThroughPointer(global *mlir.Op) bool {
	return query.CaptureClause(global) == "link" || x.Requires("unified_shared_memory")
}

// PointerName returns the name of that pointer, which both sides agree on.
func (x *Table) PointerName(global *mlir.Op) string {
	name := global.Attr("sym_name").Str()
	if global.Attr("sym_visibility").Str() == "private" {
		name += fmt.Sprintf("_%x", x.fileOf(global).File)
	}
	return name + "_decl_tgt_ref_ptr"
}

// IndirectName returns the name of an indirect function's entry, which is made as a kernel's is.
func (x *Table) IndirectName(function *mlir.Op) string {
	return x.nextPlace(function, function).KernelName()
}

// fileOf identifies the source file of an op.
func (x *Table) fileOf(op *mlir.Op) fileid.ID {
	path := ""
	if at := op.Loc.Find(mlir.LocFile); at != nil {
		path = at.Name
	}
	id, known := x.files[path]
	if !known {
		id = fileid.Of(path)
		x.files[path] = id
	}
	return id
}

// EmitEntry emits the record by which the runtime finds a kernel or a variable
// in code for a CPU. A variable that other units cannot see gets none.
func (x *Table) EmitEntry(e *entries.Entry) {
	props := e.Symbol.Props()
	hidden := props.Linkage == enum.LinkageInternal || props.Linkage == enum.LinkagePrivate ||
		props.Visibility == enum.VisibilityHidden
	switch {
	case e.Flags == entries.Indirect:
		x.EmitEntryFor(e.Name, e.Key, e.Flags, e.Size, 0)
	case e.Kernel != nil || e.Size > 0 && !hidden:
		x.EmitEntryFor(e.Symbol.Name(), e.Key, e.Flags, e.Size, 0)
	}
}

// EmitEntryFor emits a record into the section that the linker gathers them from.
func (x *Table) EmitEntryFor(name string, key model.Constant, flags entries.Flags, size uint64, data int64) {
	defer x.Because("to let the runtime find a kernel or a variable by name").End()
	const version, forOpenMP = 1, 1
	m := x.Module
	text := m.Bytes(name + "\x00")
	label := m.NewGlobal(model.Variable, ".offloading.entry_name", text.Type(), m.Layout().GlobalsSpace, text,
		model.SymbolProps{
			Linkage: enum.LinkageInternal, UnnamedAddr: enum.UnnamedAddrUnnamedAddr, Constant: true,
			Section: ".llvm.rodata.offloading", Align: 1,
		})
	m.AddNamed("llvm.offloading.symbols", m.Tuple(model.MDValue{Value: label}))

	section := "llvm_offload_entries"
	if strings.Contains(m.Header().Triple, "windows") {
		section += "$OE"
	}
	t := m.Struct("struct.__tgt_offload_entry", types.I64, types.I16, types.I16, types.I32, model.Ptr, model.Ptr,
		types.I64, types.I64, model.Ptr)
	record := m.Aggregate(t, m.I64(0), m.Int(types.I16, version), m.Int(types.I16, forOpenMP), m.I32(int64(flags)),
		emit.GenericConstant(key), emit.GenericConstant(label), m.I64(int64(size)), m.I64(data), m.Zero(model.Ptr))
	m.NewGlobal(model.Variable, ".offloading.entry."+name, t, m.Layout().GlobalsSpace, record,
		model.SymbolProps{Linkage: enum.LinkageWeak, Constant: true, Section: section, Align: 8})
}

// RecordEntries writes the table of entries to !omp_offload.info, if it has any.
func (x *Table) RecordEntries() {
	defer x.Because("to let both passes list the entries in one order").End()
	if nodes := x.Entries.Metadata(x.Module); len(nodes) > 0 {
		x.Module.AddNamed(entries.MetadataName, nodes...)
	}
}

// PlaceOf returns the place of a target region, which its name is made from.
func (x *Table) PlaceOf(op *mlir.Op) entries.Place {
	function := op.Enclosing("llvm.func")
	if function == nil {
		x.Fail(op, "omp.target must be inside a function")
	}
	return x.nextPlace(op, function)
}

// nextPlace returns a place that none has had yet, at op's line in a function.
func (x *Table) nextPlace(op, function *mlir.Op) entries.Place {
	place := entries.Place{File: x.fileOf(op), Parent: function.Attr("sym_name").Str()}
	if at := op.Loc.Find(mlir.LocFile); at != nil {
		place.Line = at.Line
	}
	count := x.places[place]
	x.places[place]++
	place.Count = count
	return place
}
