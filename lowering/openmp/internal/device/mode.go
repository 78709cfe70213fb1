package device

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/mlir"
)

// LLVM picks a kernel's mode from the nest of its constructs alone. Where all the
// threads must not run what lies outside its parallel region, the kernel is made generic.

// The threads of a block: in the widest warp, and at most.
const widestWarp, largestBlock = 64, 1024

// settleMode corrects the mode of a GPU's kernel, and the bound on its threads that follows.
func (d *Side) settleMode(k *kernel.Kernel) {
	if !d.GPU {
		return
	}
	s := &k.Shape
	if s.Mode != shape.Generic && s.Parallel != nil && k.Op.Attr("kernel_type") == nil && !d.bearsSPMD(k) {
		s.Mode = shape.Generic
		d.madeGeneric[k.Op] = true
	}
	// A generic kernel's main thread has a warp to itself, besides the threads that a clause counts.
	if s.Mode == shape.Generic && s.MaxThreads > 0 && s.MaxThreads < largestBlock &&
		query.Finds(d.Source, k.Op, query.Named("omp.parallel")) && (d.madeGeneric[k.Op] || !d.omitsMainWarp(k)) {
		s.MaxThreads = min(s.MaxThreads+widestWarp, largestBlock)
	}
}

// omitsMainWarp reports whether to bound a generic kernel by its clause alone, as LLVM does.
// The runtime takes a warp off the block's size to count the workers, and may go below zero.
func (d *Side) omitsMainWarp(k *kernel.Kernel) bool {
	warp := int64(widestWarp)
	if d.Arch() == pass.NVPTX {
		warp /= 2
	}
	unbounded := func(op *mlir.Op) bool { return op.Name == "omp.parallel" && op.Operand("num_threads") == nil }
	switch {
	case k.Shape.MaxThreads >= warp || !query.Finds(d.Source, k.Op, unbounded):
		return d.DefectAs(defect.MainWarpOmitted, defect.Cost)
	case k.Shape.Loop == nil:
		return d.DefectWhen(defect.MainWarpOmitted, leftGeneric)
	}
	return d.Defect(defect.MainWarpOmitted)
}

// bearsSPMD reports whether every thread may run a kernel from its start, or LLVM's belief in that is replayed.
func (d *Side) bearsSPMD(k *kernel.Kernel) bool {
	if possible, likely := d.harmOfRepeating(k); possible && !d.DefectIf(defect.TeamCodeRepeated, likely) {
		return false
	}
	// A region that is not active runs on each thread that comes to it.
	cond := k.Shape.Parallel.Operand("if_expr")
	return cond == nil || shape.HoldsOnDevice(k.Op, cond) || d.DefectBy(defect.SPMDIgnoresIf, d.Harm.MayBeFalse(cond))
}

// harmOfRepeating tells what comes of all a team's threads running the code around
// a kernel's parallel region, each with its own copy of the team's variables.
func (d *Side) harmOfRepeating(k *kernel.Kernel) (possible, likely bool) {
	target, parallel := k.Op, k.Shape.Parallel
	changes, likely := d.changesTeamMemory(target, parallel)
	// In a combined loop a change that only the region sees is a race of the program's own.
	possible = likely || changes && k.Shape.Mode == shape.GenericSPMD
	for root, touch := range query.TouchedIn(target, parallel) {
		if touch&query.Writes != 0 && !onTeamStack(root, target, parallel) {
			possible = true
			likely = likely || touch&query.Reads != 0
		}
	}
	for op := range target.Walk() {
		if op.Name == "llvm.call" && query.EnclosingOnDevice(op, "omp.parallel") == nil {
			possible = possible || !strings.HasPrefix(query.Callee(op), "omp_get_")
			likely = likely || strings.HasPrefix(query.Callee(op), "_FortranAio")
		}
	}
	return possible, likely
}

// changesTeamMemory tells whether a parallel region may change a variable of its team, and whether
// it surely changes one that the code around it reads. scope is the kernel or the function.
// A reduction into the team's copy of a reduction variable does not count: only the first
// thread's copy is written, and only that one is read.
func (d *Side) changesTeamMemory(scope, parallel *mlir.Op) (changes, seen bool) {
	for root, touch := range query.TouchedIn(parallel, nil) {
		reduced := definer(root).Name == "omp.teams" && slices.Contains(definer(root).GroupArgs("reduction_vars"), root)
		if reduced {
			touch &^= query.Reduces
		}
		if touch&query.MayChange != 0 && onTeamStack(root, scope, parallel) {
			changes = true
			seen = seen || touch&(query.Writes|query.Reduces) != 0 &&
				(reduced || d.isReadOutside(root, scope, parallel))
		}
	}
	return changes, seen
}

// isReadOutside reports whether a variable of a kernel or a function is read anywhere but in one
// of its outermost parallel regions.
func (d *Side) isReadOutside(root *mlir.Value, scope, parallel *mlir.Op) bool {
	if d.readers[scope] == nil {
		d.readers[scope] = readersIn(scope)
	}
	reader := d.readers[scope][root]
	return reader != nil && reader != parallel
}

// readersIn returns, for each root that is read, the one outermost parallel region that does so, or else scope.
func readersIn(scope *mlir.Op) map[*mlir.Value]*mlir.Op {
	readers := map[*mlir.Value]*mlir.Op{}
	for op := range scope.Walk() {
		reader := scope
		for p := op; p != scope; p = p.Parent() {
			if p.Name == "omp.parallel" {
				reader = p
			}
		}
		for root, touch := range query.Touches(op) {
			switch {
			case touch&(query.Reads|query.Lends) == 0:
			case readers[root] == nil || readers[root] == reader:
				readers[root] = reader
			default:
				readers[root] = scope
			}
		}
	}
	return readers
}

// onTeamStack reports whether an address is that of a variable which lives in a
// kernel or a function, scope, and outside its parallel region.
func onTeamStack(root *mlir.Value, scope, parallel *mlir.Op) bool {
	if root.Def != nil && root.Def.Name != "llvm.alloca" {
		return false
	}
	if definer(root) == scope {
		i := slices.Index(scope.GroupArgs("map_vars"), root)
		return slices.Contains(scope.GroupArgs("private_vars"), root) ||
			i >= 0 && scope.Group("map_vars")[i].Def.Attr("map_capture_type").Str() == "ByCopy"
	}
	op := definer(root)
	for op != nil && op != parallel {
		op = op.Parent()
	}
	return op == nil
}

// definer returns the op that makes a value, or whose region takes it.
func definer(v *mlir.Value) *mlir.Op {
	if v.Def != nil {
		return v.Def
	}
	return v.Block.Region.Op
}
