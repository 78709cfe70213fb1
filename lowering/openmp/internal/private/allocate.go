package private

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// placement is what an allocate clause says of one copy, and what came of it.
type placement struct {
	allocator *mlir.Value
	align     uint64 // 0 if the clause gives none
	// malloc is the op by which the privatizer gets an array's elements. If it is
	// set, those come from the allocator, and the descriptor stays on the stack.
	malloc *mlir.Op
	// Once emitted: the allocator, what it gave unless that is an array's elements, and the copy that holds it.
	handle, memory, owner model.Value
}

// placementOf reads item i of op's allocate clause.
func placementOf(op *mlir.Op, i int) *placement {
	return &placement{allocator: op.Group("allocator_vars")[i],
		align: uint64(op.Attr("allocate_alignments").At(i).Int())}
}

// Why an item may have to do without its allocator.
const (
	noAllocators = "a device's runtime of LLVM 22 has no allocators"
	mayBeFreed   = "the program may deallocate it, which the Fortran runtime does with free"
)

// place reads op's allocate clause into its variables. For each item that must do
// without its allocator, it calls unserved with the reason.
func (x *Privatizer) place(op *mlir.Op, list List, unserved func(v *mlir.Value, why string)) {
	for i, v := range op.Group("allocate_vars") {
		at, p := placementOf(op, i), list.named(op, i)
		if p == nil {
			if _, why := x.flangsCopy(op, v); why != "" {
				unserved(v, why)
			}
			continue
		}
		switch name := p.Decl.Attr("sym_name").Str(); {
		case x.Device:
			unserved(v, noAllocators)
		case strings.Contains(name, "_heap_") || strings.Contains(name, "_ptr_"):
			unserved(v, mayBeFreed)
		case p.Arg.Type.Kind != mlir.TypePtr:
			unserved(v, "its privatizer allocates it")
		case !strings.Contains(name, "_box_") && !strings.Contains(name, "_class_"):
			p.place = at
		case op.Name == "omp.taskloop" ||
			loneCall(p.Decl.Region("init_region"), "malloc") == nil ||
			loneCall(p.Decl.Region("dealloc_region"), "free") == nil:
			unserved(v, "its privatizer allocates its elements")
		default:
			at.malloc = loneCall(p.Decl.Region("init_region"), "malloc")
			p.place = at
		}
	}
}

// WarnOfAllocators warns of each item of op's allocate clause that does not get its allocator.
func (x *Privatizer) WarnOfAllocators(op *mlir.Op) {
	x.place(op, x.read(op, "private"), func(v *mlir.Value, why string) {
		x.Warn(op, "the allocate clause of %s has no effect on %s, since %s", op.Name, explain.Traced(x.Source, v), why)
	})
}

// named returns the variable that item i of op's allocate clause is about, or nil.
// flang 22 names an array there by its data, and in the private clause by a descriptor.
func (list List) named(op *mlir.Op, i int) *Var {
	if positions := op.Attr("allocate_private_indices"); positions != nil {
		return list[positions.At(i).Int()]
	}
	v := op.Group("allocate_vars")[i]
	if at := slices.IndexFunc(list, func(p *Var) bool { return p.Original == v }); at >= 0 {
		return list[at]
	}
	name, _ := debuginfo.Declaration(v)
	for _, p := range list {
		symbol := p.Decl.Attr("sym_name").Str()
		if name != "" && (strings.Contains(symbol, "E"+name+"_private_") ||
			strings.Contains(symbol, "E"+name+"_firstprivate_")) {
			return p
		}
	}
	return nil
}

// loneCall returns a region's call of a function, if it has exactly one. r may be nil.
func loneCall(r *mlir.Region, callee string) (call *mlir.Op) {
	if r == nil {
		return nil
	}
	for _, block := range r.Blocks {
		for _, op := range block.Ops {
			if op.Name != "llvm.call" || op.Attr("callee").Str() != callee {
				continue
			}
			if call != nil {
				return nil
			}
			call = op
		}
	}
	return call
}

// wholePlaced reports whether the copy itself comes from an allocator, and so needs no alloca.
func (p *Var) wholePlaced() bool { return p.place != nil && p.place.malloc == nil }

// settle notes that the variable's present copy is the one to give back to its allocator, if it has one.
func (p *Var) settle() {
	if p.place != nil {
		p.place.owner = p.Copy
	}
}

// obtain emits the allocation of the copy itself.
func (x *Privatizer) obtain(b *model.Builder, p *Var) model.Value {
	defer x.Because("to take a private copy from the allocator that its clause names").End()
	t, layout := x.TypeOf(p.Decl), x.Module.Layout()
	p.place.handle = x.runtime.Allocator(b, p.place.allocator)
	return x.runtime.Allocate(b, p.place.handle, b.I64(int64(layout.Size(t))), max(p.place.align, layout.Align(t)),
		"omp.private.alloc")
}

// placeElements swaps the malloc that a privatizer's init region has just emitted for a call of the allocator.
func (x *Privatizer) placeElements(p *Var) {
	defer x.Because("to take a private array from the allocator that its clause names").End()
	const asMalloc = 16
	call := x.Value(p.place.malloc.Results[0]).(*model.Instr)
	at := &model.Builder{Module: x.Module, Point: model.Before(call), Loc: call.Loc()}
	call.ReplaceAllUses(x.runtime.Allocate(at, p.place.handle, call.Operand(0), max(p.place.align, asMalloc), ""))
	call.Erase()
}

// Move puts a task's copies where their allocate clause asks, as the task starts
// at b, and binds the region's arguments to them.
func (x *Privatizer) Move(b *model.Builder, list List) {
	defer x.Because("to move a task's copy to the allocator that its clause names").End()
	for _, p := range list {
		if !p.wholePlaced() {
			p.settle()
			continue
		}
		p.place.memory = x.obtain(b, p)
		p.place.owner = p.place.memory
		if p.Decl.Region("init_region") != nil || p.isFirstprivate() {
			x.Memcpy(b, p.place.owner, p.Copy, emit.StoreSize(b, x.TypeOf(p.Decl)), 0, 0)
		}
		p.Copy = p.place.owner
		x.Bind(p.Arg, p.Copy)
	}
}

// freePlaced has dealloc emit the variable's dealloc region, and gives the
// variable's memory back to its allocator.
func (x *Privatizer) freePlaced(b *model.Builder, p *Var, dealloc func()) {
	defer x.Because("to give a private copy back to its allocator").End()
	if p.wholePlaced() {
		dealloc()
		emit.MoveBeforeTerminator(b)
		x.runtime.Release(b, p.place.handle, p.place.memory)
		return
	}
	free, earlier := x.Module.Func("free"), map[*model.Instr]bool{}
	for _, call := range free.Users() {
		earlier[call] = true
	}
	dealloc()
	for _, call := range free.Users() {
		if !earlier[call] {
			x.runtime.Release(b.At(model.Before(call)), p.place.handle, call.Operand(0))
			call.Erase()
		}
	}
}
