package host

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Attribute gives a declare target variable its entry. A declare target function
// is an ordinary one on the host, unless it is indirect.
func (h *Side) Attribute(op *mlir.Op, attr mlir.NamedAttr) {
	defer h.Because("to let the runtime pair a declare target variable with its copy").End()
	h.symbols.ApplyModuleAttr(attr)
	if attr.Name == "omp.declare_target" && query.Indirect(op) {
		h.registerIndirect(op)
	}
	if attr.Name != "omp.declare_target" || op.Name != "llvm.mlir.global" {
		return
	}
	if kind := attr.Attr.Get("device_type").Str(); kind != "any" && kind != "" || h.Module.Header().Triple == "" {
		return
	}
	m, symbol, flags := h.Module, h.Symbol(op), entries.To
	size := (m.Layout().Bits(symbol.ValueType()) + 7) / 8
	if h.symbols.ThroughPointer(op) {
		pointer := h.CommonVariable(h.symbols.PointerName(op), symbol.Type())
		props := pointer.Props()
		props.Linkage = enum.LinkageWeak
		pointer.SetProps(props)
		pointer.SetInit(symbol)
		symbol, size = pointer, m.Layout().Size(model.Ptr)
	}
	if query.CaptureClause(op) == "link" {
		flags = entries.Link
	}
	entry := h.symbols.Entries.AddVariable(symbol.Name(), flags)
	entry.Symbol, entry.Key, entry.Size = symbol, symbol, size
}

// registerIndirect gives an indirect function its entry, in the unit that defines it.
func (h *Side) registerIndirect(op *mlir.Op) {
	if op.Region("body") == nil {
		return
	}
	entry := h.symbols.Entries.AddVariable(h.symbols.IndirectName(op), entries.Indirect)
	entry.Symbol, entry.Key, entry.Size = h.Symbol(op), h.Symbol(op), h.Module.Layout().Size(model.Ptr)
}

// registerKernel gives a kernel its entry, and returns the variable whose
// address stands for it.
func (h *Side) registerKernel(k *kernel.Kernel) *model.Global {
	defer h.Because("to stand for the kernel, by its address").End()
	m := h.Module
	id := m.NewGlobal(model.Variable, "."+k.Place.KernelName()+".region_id", types.I8, m.Layout().GlobalsSpace,
		m.Zero(types.I8),
		model.SymbolProps{Linkage: enum.LinkageWeak, Constant: true})
	entry := h.symbols.Entries.AddKernel(k.Place)
	entry.Symbol, entry.Key = k.Fn, id
	return id
}

// requiresFlags holds the runtime's flag for each clause of a requires directive.
var requiresFlags = map[string]int64{"reverse_offload": 0x2, "unified_address": 0x4, "unified_shared_memory": 0x8,
	"dynamic_allocators": 0x10}

// Finish emits the entries by which the runtime pairs the host's kernels and
// variables with the device's.
func (h *Side) Finish() {
	list := h.symbols.Entries.InOrder()
	if len(list) == 0 {
		return
	}
	h.symbols.RecordEntries()
	kernels, functions := 0, 0
	for _, e := range list {
		if e.Kernel != nil {
			kernels++
		} else if e.Flags == entries.Indirect {
			functions++
		}
		h.symbols.EmitEntry(e)
	}
	required := int64(0)
	for _, word := range h.Source.Op.Attr("omp.requires").List() {
		required |= requiresFlags[word.Str()]
	}
	if required != 0 {
		h.symbols.EmitEntryFor(".requires", h.Module.Zero(model.Ptr), entries.Requires, 0, required)
	}
	listed := explain.Counted(kernels, "kernel")
	if variables := len(list) - kernels - functions; variables > 0 {
		listed += " and " + explain.Counted(variables, "declare target variable")
	}
	if functions > 0 {
		listed += " and " + explain.Counted(functions, "indirect function")
	}
	h.Report(fmt.Sprintf("Listed %s in the offload entries for the runtime, and in !%s for the device pass.", listed,
		entries.MetadataName))
}

// Prepare does nothing: the host's threads can all reach each other's memory.
func (*Side) Prepare() {}
