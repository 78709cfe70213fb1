package device

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/mlir"
)

// LLVM picks a kernel's mode from the nest of its constructs alone. Where all the
// threads must not run what lies outside its parallel region, the kernel is made generic.

// settleMode corrects the mode of a GPU's kernel.
func (d *Side) settleMode(k *kernel.Kernel) {
	if !d.GPU || k.Shape.Mode == shape.Generic {
		return
	}
	if parallel := k.Shape.Parallel; parallel != nil && !d.bearsSPMD(k, parallel) {
		k.Shape.Mode = shape.Generic
		d.madeGeneric[k.Op] = true
	}
}

// bearsSPMD reports whether every thread may run a kernel from its start, or LLVM's belief in that is replayed.
func (d *Side) bearsSPMD(k *kernel.Kernel, parallel *mlir.Op) bool {
	if k.Shape.Mode == shape.GenericSPMD {
		possible, likely := d.harmOfRepeating(k.Op, parallel)
		return !possible || d.DefectIf(defect.TeamCodeRepeated, likely)
	}
	// A region that is not active runs on each thread that comes to it.
	cond := parallel.Operand("if_expr")
	return cond == nil || shape.HoldsOnDevice(k.Op, cond) || d.DefectBy(defect.SPMDIgnoresIf, d.Harm.MayBeFalse(cond))
}

// harmOfRepeating tells what comes of all a team's threads running the code around
// a parallel region, each with its own copy of the team's variables.
func (d *Side) harmOfRepeating(target, parallel *mlir.Op) (possible, likely bool) {
	possible, likely = changesTeamMemory(target, parallel)
	for root, touch := range query.TouchedIn(target, parallel) {
		if touch&(query.Writes|query.Lends) != 0 && !onTeamStack(root, target, parallel) {
			possible = true
			likely = likely || touch&query.Writes != 0 && touch&query.Reads != 0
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

// changesTeamMemory tells whether a parallel region changes a variable of its team.
// A reduction into the team's copy of a reduction variable does not count: only
// the first thread's copy is written, and only that one is read.
func changesTeamMemory(target, parallel *mlir.Op) (possible, likely bool) {
	for root, touch := range query.TouchedIn(parallel, nil) {
		if definer(root).Name == "omp.teams" && slices.Contains(definer(root).GroupArgs("reduction_vars"), root) {
			touch &^= query.Reduces
		}
		if touch&query.MayChange != 0 && onTeamStack(root, target, parallel) {
			possible = true
			likely = likely || touch&(query.Writes|query.Reduces) != 0
		}
	}
	return possible, likely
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
