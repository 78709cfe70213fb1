package openmp

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// What LLVM 22 does not lower has no output to match: scans, allocators, and the
// ops and clauses of later releases. This file sends each to its own.

// laterRules holds the ops that LLVM 22 lacks or refuses.
var laterRules = map[string]rule{
	"omp.scan":     {lower: (*extension).lowerScan},
	"omp.scope":    {lower: (*extension).lowerScope},
	"omp.dispatch": {lower: (*extension).lowerDispatch},
	"omp.error":    {lower: (*extension).lowerError},

	"omp.atomic.compare": {lower: (*extension).lowerAtomicCompare},
	"omp.declare_simd":   {lower: (*extension).lowerDeclareSimd},

	"omp.unroll_full":    {lower: (*extension).lowerUnrollFull},
	"omp.unroll_partial": {lower: (*extension).lowerUnrollPartial},
	"omp.fuse":           {lower: (*extension).lowerFuse},
	"omp.interchange":    {lower: (*extension).lowerInterchange},

	"omp.iterator":       {},
	"omp.affinity_entry": {},

	"omp.interop.init":    {lower: (*extension).lowerInterop},
	"omp.interop.use":     {lower: (*extension).lowerInterop},
	"omp.interop.destroy": {lower: (*extension).lowerInterop},

	"omp.allocate_dir":     {lower: (*extension).lowerAllocateDir},
	"omp.allocate_free":    {lower: (*extension).lowerAllocateFree},
	"omp.groupprivate":     {lower: (*extension).lowerGroupprivate},
	"omp.alloc_shared_mem": {lower: (*extension).lowerAllocShared},
	"omp.free_shared_mem":  {lower: (*extension).lowerFreeShared},
}

// ruleFor returns how an op is lowered. A clause can make another construct of it.
func ruleFor(op *mlir.Op) (r rule, ok bool) {
	if r, ok = rules[op.Name]; !ok {
		r, ok = laterRules[op.Name]
		return r, ok
	}
	switch {
	case query.Scans(op):
		r.lower = (*extension).lowerScanLoop
	case op.Name == "omp.ordered.region" && op.Has("par_level_simd"):
		r.lower = (*extension).lowerOrderedSimd
	case op.Name == "omp.atomic.capture" && comparesIn(op) != nil:
		r.lower = (*extension).lowerCompareCapture
	}
	return r, true
}

// oneValueClauses are the clauses that may list a value for each dimension.
var oneValueClauses = [...]clause{{"num_teams", "num_teams_upper"}, {"num_threads", "num_threads"},
	{"thread_limit", "thread_limit"}}

// refuseBeyondRuntime fails if op has a clause that needs a runtime after LLVM 22's.
func (x *extension) refuseBeyondRuntime(op *mlir.Op) {
	for _, c := range oneValueClauses {
		if n := len(op.Group(c.field)); n > 1 {
			x.Fail(op, "the %s clause of %s has %d dimensions, and LLVM 22's runtime takes only one", c.name, op.Name,
				n)
		}
	}
	if op.Operand("dyn_groupprivate_size") != nil {
		x.Fail(op, "the dyn_groupprivate clause of %s needs a runtime after LLVM 22's", op.Name)
	}
}

// checkIndirect notes that LLVM 22 has no indirect clause, and fails if the device has no function for it.
func (x *extension) checkIndirect(op *mlir.Op, attr mlir.NamedAttr) {
	if attr.Name != "omp.declare_target" || !attr.Attr.Get("indirect").Bool() {
		return
	}
	x.Defect(defect.NewerRefused)
	if query.Indirect(op) && !query.ForDevice(op) {
		x.Fail(op, "the indirect clause of declare target needs a function that the device has, and not "+
			"device_type(host)")
	}
}

// lowerWithClauses lowers an op, between the code that its iterators and the like
// need ahead of it and after it.
func (x *extension) lowerWithClauses(b *model.Builder, op *mlir.Op, r rule) {
	if len(op.Operands) == 0 {
		r.lower(x, b, x.rt, op)
		return
	}
	x.refuseBeyondRuntime(op)
	if op.Operand("allocate_vars") != nil {
		x.forks.privates.WarnOfAllocators(op)
	}
	if op.Name == "omp.target" && op.Operand("in_reduction_vars") != nil {
		defer x.joinReductions(b, op)()
	}
	loc, iteratesMaps := b.Loc, op.Operand("map_iterated") != nil
	heap := x.tasking.Expand(b, op, x.iterators)
	if iteratesMaps {
		if deps := x.tasking.DependencesOf(op); len(deps) > 0 && !x.Device {
			x.awaitDependences(b, x.rt, deps, false)
		}
		x.side.MapIterated(b, op, false)
	}
	r.lower(x, b, x.rt, op)
	if op.Name == "omp.loop_nest" {
		x.hoistTaskLocals(b, op)
	}
	if iteratesMaps {
		x.side.MapIterated(emit.Put(b, b.Point, loc), op, true)
	}
	for _, memory := range heap {
		freeing := x.Because("since the runtime has copied the list")
		x.FreeHeap(b.Under(loc), memory)
		freeing.End()
	}
}
