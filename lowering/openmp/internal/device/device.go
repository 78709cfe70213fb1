// Package device is a device's side of offloading: kernels, their arguments, and
// declare target variables.
//
// The device's pass gets the whole program, as the host's does. It walks the
// host's code only for the target regions in it, and keeps the kernels and what
// is declare target. Package host does not import this one, so host code cannot
// emit a kernel's access to its arguments.
package device

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/gpureduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/symbols"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Side is the pass for a target device.
type Side struct {
	*pass.Pass
	runtime *rtcall.Runtime
	queue   *queue.Queue
	gpu     *gpureduce.Reducer
	maps    *mapinfo.Reader
	symbols *symbols.Table
	kernels *kernel.Builder

	// made lists the kernels so far.
	made []*model.Func
	// pointed lists the variables that are reached through a pointer.
	pointed []pointedVariable
	// indirect says that the module has an indirect function.
	indirect bool
	// spmd holds the targets whose kernels are not generic, and madeGeneric those that LLVM's would not be.
	spmd, madeGeneric map[*mlir.Op]bool
	// readers holds readersIn of each kernel or function that it was wanted for.
	readers map[*mlir.Op]map[*mlir.Value]*mlir.Op
	// shared lists the allocas that a GPU's threads must all reach.
	shared []*model.Instr
}

// New returns a device's side of a pass, and fills the table with the host's entries.
func New(p *pass.Pass, runtime *rtcall.Runtime, q *queue.Queue, gpu *gpureduce.Reducer, maps *mapinfo.Reader,
	table *symbols.Table, kernels *kernel.Builder) *Side {
	d := &Side{Pass: p, runtime: runtime, queue: q, gpu: gpu, maps: maps, symbols: table, kernels: kernels}
	d.spmd, d.madeGeneric = map[*mlir.Op]bool{}, map[*mlir.Op]bool{}
	d.readers = map[*mlir.Op]map[*mlir.Value]*mlir.Op{}
	table.Entries = d.hostEntries()
	return d
}

// Attribute applies an omp.* attribute of a module, a function or a global.
func (d *Side) Attribute(op *mlir.Op, attr mlir.NamedAttr) {
	switch {
	case attr.Name != "omp.declare_target":
		d.symbols.ApplyModuleAttr(attr)
	case op.Name == "llvm.mlir.global":
		d.declareVariable(op)
	case op.Name == "llvm.func" && !query.ForDevice(op):
		d.dropHostFunction(op)
	case query.Indirect(op):
		d.declareIndirect(op)
	}
}

// Finish completes the kernels, once the regions in them are outlined.
func (d *Side) Finish() {
	d.followPointers()
	for _, fn := range d.made {
		raiseAllocas(fn)
	}
	if d.GPU {
		d.supplyRuntime()
		d.shareMemory()
	}
	d.announceEntries()
	if transfer := d.Module.Global(gpureduce.TransferName); transfer != nil {
		d.keep(transfer)
	}
	if n := len(d.made); n > 0 {
		d.Report(fmt.Sprintf("The device module has %s, with the allocas of fixed size moved to the top.",
			explain.Counted(n, "kernel")))
	}
	if n := d.locateKernels(); n > 0 {
		d.Report(fmt.Sprintf("Gave %s with no !dbg the location of their directive.",
			explain.Counted(n, "instruction")))
	}
}

// raiseAllocas moves a kernel's allocas of constant size to its entry block, each
// with the records ahead of it. A GPU lays out only those at compile time.
func raiseAllocas(fn *model.Func) {
	defer fn.Module().Because("since a GPU lays out only the entry block's allocas at compile time").End()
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
func (d *Side) announceEntries() {
	defer d.Because("to let the device's loader find the kernel").End()
	d.symbols.RecordEntries()
	for _, e := range d.symbols.Entries.InOrder() {
		switch fn, isKernel := e.Symbol.(*model.Func); {
		case e.Symbol == nil, !isKernel && (e.Size == 0 || isLocal(e.Symbol)):
		case !d.GPU:
			d.symbols.EmitEntry(e)
		case isKernel:
			fn.AddAttrs(model.StringAttr("kernel", ""), model.Attr{Name: "mustprogress"})
			if d.Arch() == pass.AMDGCN {
				fn.AddAttrs(model.StringAttr("uniform-work-group-size", "true"))
			}
		}
	}
}

// isLocal reports whether a symbol cannot be found from outside the module.
func isLocal(s model.Symbol) bool {
	props := s.Props()
	return props.Linkage == enum.LinkageInternal || props.Linkage == enum.LinkagePrivate ||
		props.Visibility == enum.VisibilityHidden
}

// keep lists a global as one that the optimizer must not remove.
func (d *Side) keep(g *model.Global) {
	defer d.Because("to keep the optimizer from removing a global that only the runtime reads").End()
	m, t := d.Module, model.ArrayOf(1, model.Ptr)
	m.NewGlobal(model.Variable, "llvm.compiler.used", t, m.Layout().GlobalsSpace,
		m.Aggregate(t, emit.GenericConstant(g)),
		model.SymbolProps{Linkage: enum.LinkageAppending, Section: "llvm.metadata"})
}

// register fills in an entry of the host's table. What the host does not list,
// it never asks for.
func register(e *entries.Entry, symbol model.Symbol, size uint64) {
	if e != nil {
		e.Symbol, e.Key, e.Size = symbol, symbol, size
	}
}
