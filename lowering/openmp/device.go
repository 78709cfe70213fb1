package openmp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// deviceSide is the pass for a target device. It gets the whole program, as the
// host's does, and keeps the kernels and what is declare target.
type deviceSide struct {
	*extension
	kernels []*model.Func
	// pointed lists the variables that are reached through a pointer.
	pointed []pointedVariable
}

func newDeviceSide(x *extension) *deviceSide {
	x.offload.entries = x.hostEntries()
	return &deviceSide{extension: x}
}

// architecture is what a family of devices asks of a kernel.
type architecture struct {
	callConv model.CallConv
	// threads is the size of a team when no clause gives one.
	threads int64
}

var (
	amdgcn      = architecture{"amdgpu_kernel", 256}
	nvptx       = architecture{"ptx_kernel", 128}
	spirv       = architecture{"spir_kernel", 256}
	otherDevice = architecture{"", 256}
)

func (x *extension) arch() architecture {
	switch triple := x.Module.Header().Triple; {
	case strings.HasPrefix(triple, "amdgcn"):
		return amdgcn
	case strings.HasPrefix(triple, "nvptx"):
		return nvptx
	case strings.HasPrefix(triple, "spirv"):
		return spirv
	}
	return otherDevice
}

func (d *deviceSide) attribute(op *mlir.Op, attr mlir.NamedAttr) {
	switch {
	case attr.Name != "omp.declare_target":
		d.applyModuleAttr(attr)
	case op.Name == "llvm.mlir.global":
		d.declareVariable(op)
	case op.Name == "llvm.func" && !forDevice(op):
		d.dropHostFunction(op)
	}
}

func (d *deviceSide) finish() {
	d.followPointers()
	for _, fn := range d.kernels {
		raiseAllocas(fn)
	}
	d.announceEntries()
	if transfer := d.Module.Global(transferName); transfer != nil {
		d.keep(transfer)
	}
	if n := len(d.kernels); n > 0 {
		d.Report(fmt.Sprintf("The device module has %s, with the allocas of fixed size moved to the top.", counted(n, "kernel")))
	}
}

// raiseAllocas moves a kernel's allocas of constant size to its entry block, each
// with the records ahead of it. A GPU lays out only those at compile time.
func raiseAllocas(fn *model.Func) {
	top := fn.Entry().AfterPhis()
	for block := fn.Entry().Next(); block != nil; block = block.Next() {
		for in := range block.Instrs() {
			if in.Op() != model.OpAlloca {
				continue
			}
			if _, fixed := model.IntValue(in.Operand(0)); !fixed {
				continue
			}
			group := []*model.Instr{in}
			for record := in.Prev(); record != nil && record.Op().IsDebugRecord(); record = record.Prev() {
				group = append(group, record)
			}
			for _, member := range slices.Backward(group) {
				member.MoveTo(top)
			}
		}
	}
}

// announceEntries records the host's table, and marks the kernels and variables
// that it lists. A GPU's loader finds them by attribute, and any other by entry.
func (d *deviceSide) announceEntries() {
	d.recordEntries()
	for _, e := range d.offload.entries.InOrder() {
		switch fn, isKernel := e.Symbol.(*model.Func); {
		case e.Symbol == nil, !isKernel && (e.Size == 0 || isLocal(e.Symbol)):
		case !d.gpu:
			d.emitEntry(e)
		case isKernel:
			fn.AddAttrs(model.StringAttr("kernel", ""), model.Attr{Name: "mustprogress"})
			if d.arch() == amdgcn {
				fn.AddAttrs(model.StringAttr("uniform-work-group-size", "true"))
			}
		}
	}
}

// isLocal reports whether a symbol cannot be found from outside the module.
func isLocal(s model.Symbol) bool {
	props := s.Props()
	return props.Linkage == enum.LinkageInternal || props.Linkage == enum.LinkagePrivate || props.Visibility == enum.VisibilityHidden
}

// keep lists a global as one that the optimizer must not remove.
func (d *deviceSide) keep(g *model.Global) {
	m, t := d.Module, model.ArrayOf(1, model.Ptr)
	m.NewGlobal(model.Variable, "llvm.compiler.used", t, m.Layout().GlobalsSpace, m.Aggregate(t, genericConstant(g)),
		model.SymbolProps{Linkage: enum.LinkageAppending, Section: "llvm.metadata"})
}

// register fills in an entry of the host's table. What the host does not list,
// it never asks for.
func register(e *entries.Entry, symbol model.Symbol, size uint64) {
	if e != nil {
		e.Symbol, e.Key, e.Size = symbol, symbol, size
	}
}
