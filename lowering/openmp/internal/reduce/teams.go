package reduce

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
)

// InDistribute reports whether one omp.distribute holds every use of a
// teams construct's reduction variables. That loop then does the reduction, and
// the variables' debug records, which would come before their storage, are dropped.
func (x *Reducer) InDistribute(teams *mlir.Op) bool {
	if len(x.Of(teams, "reduction")) == 0 {
		return false
	}
	args := teams.GroupArgs("reduction_vars")
	var user *mlir.Op
	var records []*mlir.Op
	for op := range teams.Walk() {
		if !query.UsesAny(op, args) {
			continue
		}
		if op.Name == "llvm.intr.dbg.declare" || op.Name == "llvm.intr.dbg.value" {
			records = append(records, op)
			continue
		}
		around := op.Enclosing("omp.distribute")
		if around == nil || user != nil && around != user {
			return false
		}
		user = around
	}
	for _, op := range records {
		x.Omit(op)
	}
	return true
}

// hangsInTeams is the switch of the barrier after a reduction across host teams.
// Where LLVM has a teams construct do the reduction itself, that barrier comes
// after the league has ended.
func (x *Reducer) hangsInTeams() bool {
	inLeague := x.Op().Name != "omp.teams" ||
		x.Replays(defect.TeamsReductionHangs) && !x.Replays(defect.TeamsShareReduction)
	return x.DefectBy(defect.TeamsReductionHangs, x.Harm.TeamsReductionHangs(x.Op(), inLeague))
}
