// Package reduce lowers reduction clauses.
//
// Each thread gets a copy that starts at the neutral value. As the construct
// ends, the copies are folded into the original: on a CPU as __kmpc_reduce
// directs (combine.go), and on a GPU by package gpureduce. The copies of a task
// reduction belong to the runtime (task.go). The arithmetic always comes from
// the regions of an omp.declare_reduction, translated in place.
package reduce

import (
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/cancel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Reducer emits the life of reduction copies.
type Reducer struct {
	*pass.Pass
	runtime *rtcall.Runtime
	exits   *cancel.Exits
	// OnGPU folds the copies where the pass is a GPU's, and returns the point after
	// that. last is where rt was before it came to b.
	OnGPU func(b, rt *model.Builder, c Combining, last model.Point) model.Point
}

// New returns the Reducer of a pass. That of a GPU's needs OnGPU set.
func New(p *pass.Pass, runtime *rtcall.Runtime, exits *cancel.Exits) *Reducer {
	return &Reducer{Pass: p, runtime: runtime, exits: exits}
}

// Var is one variable of a reduction clause.
type Var struct {
	Decl     *mlir.Op    // its omp.declare_reduction
	Original *mlir.Value // outside the construct
	Arg      *mlir.Value // inside it
	// ByRef means that the regions work on a pointer, and Copy holds that pointer.
	ByRef bool
	Type  model.Type
	Copy  model.Value
	// storage is what the alloc region of a by-reference reduction yielded.
	storage model.Value
}

// List are the variables of one clause.
type List []*Var

// Of reads a clause: "reduction", "in_reduction" or "task_reduction".
func (x *Reducer) Of(op *mlir.Op, name string) List {
	list := x.read(op, name)
	if query.Scans(op) {
		return slices.DeleteFunc(list, func(r *Var) bool { return query.IsScanned(op, r.Arg) })
	}
	return list
}

// read returns the variables of the named clause, none of which has a copy yet.
func (x *Reducer) read(op *mlir.Op, name string) List {
	vars := op.Group(name + "_vars")
	if len(vars) == 0 {
		return nil
	}
	if mod := op.Attr("reduction_mod").Str(); mod == "inscan" && !query.Scans(op) {
		x.Fail(op, "OpenMP allows the inscan modifier on omp.wsloop and omp.simd, and not on %s", op.Name)
	}
	var list List
	for i, decl := range x.Declarations(op, name+"_syms") {
		list = append(list, &Var{
			Decl: decl, Original: vars[i], Arg: op.GroupArgs(name + "_vars")[i],
			ByRef: op.Attr(name + "_byref").At(i).Bool(), Type: x.TypeOf(decl),
		})
	}
	return list
}

// Variables returns the originals, to name in an explanation.
func (list List) Variables() explain.Variables {
	names := make(explain.Variables, len(list))
	for i, r := range list {
		names[i] = r.Original
	}
	return names
}

// String returns a space and a sentence about the variables, or nothing.
func (list List) String() string {
	if len(list) == 0 {
		return ""
	}
	return fmt.Sprintf(" Reduced, from copies that start at the neutral value: %s.", list.Variables())
}

// Allocate gives each variable an alloca at the end of the alloca block.
func (x *Reducer) Allocate(b *model.Builder, list List, allocas *model.Block) {
	defer x.Because("to hold a copy of a reduction variable").End()
	if len(list) == 0 {
		return
	}
	at := emit.CursorAt(b, allocas.BeforeTerminator())
	for _, r := range list {
		alloc := r.Decl.Region("allocRegion")
		if r.ByRef && alloc == nil {
			continue
		}
		if r.ByRef {
			r.storage = x.RecipeValue(at, alloc, "omp.reduction.alloc")
			emit.MoveToTail(at, allocas)
		}
		r.Copy = emit.Generic(at, at.Alloca(r.Type, ""))
		if r.ByRef {
			r.storage = emit.Generic(at, r.storage)
			x.Bind(r.Arg, r.storage)
		} else {
			x.Bind(r.Arg, r.Copy)
		}
	}
}

// Init gives each copy its neutral value, in a new block at b.
// allocas is the last block that holds allocas.
func (x *Reducer) Init(b *model.Builder, list List, allocas *model.Block) {
	defer x.Because("to start a reduction's copy at the neutral value").End()
	if len(list) == 0 {
		return
	}
	init := b.SplitBlock("omp.reduction.init", true)
	emit.MoveToTail(b, allocas)
	for _, r := range list {
		if r.Copy == nil {
			r.Copy = b.Alloca(r.Type, "")
		}
	}
	emit.MoveToTail(b, init)
	for _, r := range list {
		if r.storage != nil {
			b.Store(r.storage, r.Copy)
		}
	}
	for _, r := range list {
		neutral := x.neutral(b, r)
		if r.storage != nil {
			continue // the region filled the storage in
		}
		b.Store(neutral, r.Copy)
		if r.ByRef {
			x.Bind(r.Arg, neutral)
		}
	}
}

// neutral emits a variable's init region, and returns what that yields.
func (x *Reducer) neutral(b *model.Builder, r *Var) model.Value {
	region := r.Decl.Region("initializerRegion")
	mold := x.Value(r.Original)
	if t := region.Entry().Args[0].Type; t.Kind != mlir.TypePtr && model.IsPointer(mold.Type()) {
		mold = b.Load(x.Type(t), mold, "omp_orig")
	}
	neutral := x.RecipeValue(b, region, "omp.reduction.neutral", mold, r.storage)
	emit.MoveToTail(b, b.Block)
	return neutral
}

// Start allocates and initializes the copies.
func (x *Reducer) Start(b *model.Builder, list List, allocas *model.Block) {
	x.Allocate(b, list, allocas)
	x.Init(b, list, allocas)
}

// Free runs the cleanup regions at the end of b's block.
func (x *Reducer) Free(b *model.Builder, list List) {
	defer x.Because("to free what a reduction's copy holds").End()
	for _, r := range list {
		if cleanup := r.Decl.Region("cleanupRegion"); cleanup != nil {
			emit.MoveBeforeTerminator(b)
			x.recipe(b, cleanup, "omp.reduction.cleanup", b.Load(x.Type(cleanup.Entry().Args[0].Type), r.Copy, ""))
		}
	}
}

// recipe is Inline for a region of an omp.declare_reduction. One declaration
// serves the whole file and carries the line of its first use, which may be in
// another procedure, so its code goes under the location at b.
func (x *Reducer) recipe(b *model.Builder, r *mlir.Region, name string, args ...model.Value) []model.Value {
	if b.Function().Subprogram() != nil && x.fromOtherProcedure(r.Op) && !x.Defect(defect.ReductionForeignLine) {
		defer x.PinLocation(x.PinLocation(x.ConstructLoc(b.Function())))
	}
	return x.Inline(b, r, name, args...)
}

// RecipeValue is recipe for a region that yields one value.
func (x *Reducer) RecipeValue(b *model.Builder, r *mlir.Region, name string, args ...model.Value) model.Value {
	return x.OnlyValue(r, x.recipe(b, r, name, args...))
}

// fromOtherProcedure reports whether a declaration has a location that is not
// the current construct's.
func (x *Reducer) fromOtherProcedure(decl *mlir.Op) bool {
	there, here := decl.Loc.Find(mlir.LocFile), x.Op().Loc.Find(mlir.LocFile)
	return there != nil && here != nil && (there.Name != here.Name || there.Line != here.Line)
}
