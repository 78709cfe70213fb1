package reduce

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A scan combines values as its loop runs, and not once at the end. Each move
// here emits ahead of the terminator of b's block, and leaves b ahead of one.

// Scanned returns the variables of an inscan reduction that its omp.scan names.
// [Reducer.Of] returns the others.
func (x *Reducer) Scanned(op *mlir.Op) List {
	list := slices.DeleteFunc(x.read(op, "reduction"), func(r *Var) bool { return !query.IsScanned(op, r.Arg) })
	for _, r := range list {
		if r.ByRef && r.Decl.Region("allocRegion") == nil {
			x.Fail(op, "a scan by reference needs its omp.declare_reduction to have an alloc region")
		}
	}
	return list
}

// Object returns the address of the thread's copy.
func (r *Var) Object() model.Value {
	if r.ByRef {
		return r.storage
	}
	return r.Copy
}

// Restart gives the copy its neutral value again.
func (x *Reducer) Restart(b *model.Builder, r *Var) {
	x.Free(b, List{r})
	emit.MoveToTail(b, b.Block)
	neutral := x.neutral(b, r)
	if !r.ByRef {
		b.Store(neutral, r.Copy)
	}
}

// Fold combines what is at one address with what is at another, into the first.
func (x *Reducer) Fold(b *model.Builder, r *Var, into, from model.Value) {
	lhs, rhs := into, from
	if !r.ByRef {
		lhs, rhs = b.Load(r.Type, into, ""), b.Load(r.Type, from, "")
	}
	result := x.RecipeValue(b, r.Decl.Region("reductionRegion"), "omp.scan.combine", lhs, rhs)
	emit.MoveToTail(b, b.Block)
	if !r.ByRef {
		b.Store(result, into)
	}
}

// Assign gives the copy the value that is at an address.
func (x *Reducer) Assign(b *model.Builder, r *Var, from model.Value) {
	if !r.ByRef {
		b.Store(b.Load(r.Type, from, ""), r.Copy)
		return
	}
	x.Restart(b, r) // the declaration has no way to copy, but to fold into the neutral value
	x.Fold(b, r, r.storage, from)
}
