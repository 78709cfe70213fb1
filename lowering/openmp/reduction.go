package openmp

import (
	"fmt"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// reduction is one variable of a reduction clause.
type reduction struct {
	decl     *mlir.Op    // its omp.declare_reduction
	original *mlir.Value // outside the construct
	arg      *mlir.Value // inside it
	// byRef means that the regions work on a pointer, and copy holds that pointer.
	byRef bool
	typ   model.Type
	copy  model.Value
	// storage is what the alloc region of a by-reference reduction yielded.
	storage model.Value
}

// reductions are the variables of one clause.
type reductions []*reduction

// reductionsOf reads a clause: "reduction", "in_reduction" or "task_reduction".
func (x *extension) reductionsOf(op *mlir.Op, name string) reductions {
	vars := op.Group(name + "_vars")
	if len(vars) == 0 {
		return nil
	}
	if mod := op.Attr("reduction_mod").Str(); mod == "inscan" || mod == "task" && x.gpu {
		x.Fail(op, "the %s modifier of a reduction on %s is not lowered, here or in LLVM 22", mod, op.Name)
	}
	var list reductions
	for i, decl := range x.declarations(op, name+"_syms") {
		list = append(list, &reduction{
			decl: decl, original: vars[i], arg: op.GroupArgs(name + "_vars")[i],
			byRef: op.Attr(name + "_byref").At(i).Bool(), typ: x.typeOf(decl),
		})
	}
	return list
}

func (list reductions) variables() variables {
	names := make(variables, len(list))
	for i, r := range list {
		names[i] = r.original
	}
	return names
}

// String returns a space and a sentence about the variables, or nothing.
func (list reductions) String() string {
	if len(list) == 0 {
		return ""
	}
	return fmt.Sprintf(" Reduced, from copies that start at the neutral value: %s.", list.variables())
}

// allocateReductions gives each variable an alloca at the end of the alloca block.
func (x *extension) allocateReductions(b *model.Builder, list reductions, allocas *model.Block) {
	if len(list) == 0 {
		return
	}
	at := cursorAt(b, allocas.BeforeTerminator())
	for _, r := range list {
		alloc := r.decl.Region("allocRegion")
		if r.byRef && alloc == nil {
			continue
		}
		if r.byRef {
			r.storage = x.recipeValue(at, alloc, "omp.reduction.alloc")
			moveToTail(at, allocas)
		}
		r.copy = generic(at, at.Alloca(r.typ, ""))
		if r.byRef {
			r.storage = generic(at, r.storage)
			x.Bind(r.arg, r.storage)
		} else {
			x.Bind(r.arg, r.copy)
		}
	}
}

// initReductions gives each copy its neutral value, in a new block at b.
// allocas is the last block that holds allocas.
func (x *extension) initReductions(b *model.Builder, list reductions, allocas *model.Block) {
	if len(list) == 0 {
		return
	}
	init := b.SplitBlock("omp.reduction.init", true)
	moveToTail(b, allocas)
	for _, r := range list {
		if r.copy == nil {
			r.copy = b.Alloca(r.typ, "")
		}
	}
	moveToTail(b, init)
	for _, r := range list {
		if r.storage != nil {
			b.Store(r.storage, r.copy)
		}
	}
	for _, r := range list {
		region := r.decl.Region("initializerRegion")
		mold := x.Value(r.original)
		if t := region.Entry().Args[0].Type; t.Kind != mlir.TypePtr && model.IsPointer(mold.Type()) {
			mold = b.Load(x.Type(t), mold, "omp_orig")
		}
		neutral := x.recipeValue(b, region, "omp.reduction.neutral", mold, r.storage)
		moveToTail(b, b.Block)
		if r.storage != nil {
			continue // the region filled the storage in
		}
		if b.Store(neutral, r.copy); r.byRef {
			x.Bind(r.arg, neutral)
		}
	}
}

// startReductions allocates and initializes the copies.
func (x *extension) startReductions(b *model.Builder, list reductions, allocas *model.Block) {
	x.allocateReductions(b, list, allocas)
	x.initReductions(b, list, allocas)
}

// freeReductions runs the cleanup regions at the end of b's block.
func (x *extension) freeReductions(b *model.Builder, list reductions) {
	for _, r := range list {
		if cleanup := r.decl.Region("cleanupRegion"); cleanup != nil {
			moveBeforeTerminator(b)
			x.recipe(b, cleanup, "omp.reduction.cleanup", b.Load(x.Type(cleanup.Entry().Args[0].Type), r.copy, ""))
		}
	}
}

// recipe is inline for a region of an omp.declare_reduction. One declaration
// serves the whole file and carries the line of its first use, which may be in
// another procedure, so its code goes under the location at b.
func (x *extension) recipe(b *model.Builder, r *mlir.Region, name string, args ...model.Value) []model.Value {
	if b.Function().Subprogram() != nil && x.fromOtherProcedure(r.Op) && !x.Defect(defect.ReductionForeignLine) {
		defer x.PinLocation(x.PinLocation(x.constructLoc(b.Function())))
	}
	return x.inline(b, r, name, args...)
}

// recipeValue is recipe for a region that yields one value.
func (x *extension) recipeValue(b *model.Builder, r *mlir.Region, name string, args ...model.Value) model.Value {
	return x.onlyValue(r, x.recipe(b, r, name, args...))
}

// fromOtherProcedure reports whether a declaration has a location that is not
// the current construct's.
func (x *extension) fromOtherProcedure(decl *mlir.Op) bool {
	there, here := decl.Loc.Find(mlir.LocFile), x.Op().Loc.Find(mlir.LocFile)
	return there != nil && here != nil && (there.Name != here.Name || there.Line != here.Line)
}
