package device

import (
	"cmp"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// In a generic kernel one thread runs the region, and wakes the team's workers for
// each parallel region. They call a wrapper, which fetches the region's captures.
// A GPU's thread cannot reach another's stack, so the captures, and the variables
// that they point to, must move to memory that the team shares.

// leftGeneric is the condition of a fault that SPMD mode hides.
const leftGeneric = "the optimizer leaves the kernel generic, as at -O0"

// Prepare finds the parallel regions that may wake a GPU's workers, and the allocas
// that those reach. It must run before any region is outlined.
func (d *Side) Prepare() {
	if !d.GPU {
		return
	}
	defer d.WorkOn(d.Op())
	reached := reach{seen: map[lead]bool{}}
	for _, p := range d.queue.Regions() {
		d.WorkOn(p.Op)
		if p.Op.Name != "omp.parallel" || !d.wakesWorkers(p.Op) {
			continue
		}
		p.Wrapper = d.wrapperOf
		for _, v := range d.queue.InputsOf(p) {
			if !slices.Contains(p.Direct, v) {
				reached.value(v)
			}
		}
	}
	for _, alloca := range reached.allocas {
		d.WorkOn(cmp.Or(alloca.Origin(), d.Source.Op))
		d.markShared(alloca)
	}
}

// wakesWorkers reports whether one thread may meet a parallel region while the
// rest of its team waits, unless LLVM's neglect of that is replayed.
func (d *Side) wakesWorkers(parallel *mlir.Op) bool {
	target := parallel.Enclosing("omp.target")
	switch {
	case d.spmd[target], query.EnclosingOnDevice(parallel, "omp.parallel", "omp.task", "omp.taskloop") != nil:
		return false
	case d.madeGeneric[target]:
		return true
	case target == nil:
		return !d.DefectWhen(defect.GenericKernelStack, d.harmInProcedure(parallel))
	}
	// LLVM's optimizer makes most such kernels SPMD, which hides the fault unless the
	// threads must share a variable. It does not look into a distribute loop.
	_, shares := d.changesTeamMemory(target, parallel)
	if shares || query.EnclosingOnDevice(parallel, "omp.distribute") != nil {
		return !d.Defect(defect.GenericKernelStack)
	}
	return !d.DefectWhen(defect.GenericKernelStack, leftGeneric)
}

// harmInProcedure returns the condition under which a procedure's parallel region
// goes wrong, or "" if a kernel's distribute loop is seen to call it.
func (d *Side) harmInProcedure(parallel *mlir.Op) string {
	fn := parallel.Enclosing("llvm.func")
	_, shares := d.changesTeamMemory(fn, parallel)
	for _, call := range d.Symbol(fn).(*model.Func).Users() {
		op := call.Origin()
		if op != nil && op.Enclosing("omp.target") != nil && query.EnclosingOnDevice(op, "omp.parallel") == nil &&
			(shares || query.EnclosingOnDevice(op, "omp.distribute") != nil) {
			return ""
		}
	}
	return "a generic kernel calls the procedure"
}

// wrapperOf writes the function through which a worker enters an outlined region, and
// marks the region's struct of captures, which may be nil, as shared.
func (d *Side) wrapperOf(region *model.Func, captures *model.Instr) *model.Func {
	defer d.Because("to let the kernel's waiting threads into the region").End()
	attrs := model.Attrs{Func: region.Props().Attrs.Func}.WithParam(0, model.Attr{Name: "zeroext"})
	fn := d.Module.NewFunc(region.Name()+".wrapper", model.FuncOf(types.Void, types.I16, types.I32),
		model.SymbolProps{Linkage: enum.LinkageInternal, Attrs: attrs})
	fn.MoveAfter(region)
	fn.Params()[0].SetName("level")
	fn.Params()[1].SetName("thread")

	b := &model.Builder{Module: d.Module, Point: fn.NewBlock("entry", nil).End()}
	d.Module.Place(b.Block, "it is the wrapper's entry block")
	thread, zero := b.Alloca(types.I32, "tid.addr"), b.Alloca(types.I32, "zero.addr")
	args := []model.Value{emit.Generic(b, thread), emit.Generic(b, zero)}
	if captures != nil {
		d.markShared(captures)
		list := b.Alloca(model.Ptr, "args")
		d.runtime.Call(b, "__kmpc_get_shared_variables", list)
		args = append(args, b.Load(model.Ptr, b.Load(model.Ptr, list, ""), "captures"))
	}
	b.Store(fn.Params()[1], thread)
	b.Store(b.I32(0), zero)
	b.Call(region, "", args...)
	b.Ret()
	return fn
}
