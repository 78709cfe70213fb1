package harm

import "github.com/ompscope/ompscope/mlir"

// SeveralTeams is the harm of a defect that needs a host league of more than one
// team, at an op that is a teams construct or is in one. With no clause the host
// runs one team, unless the environment or a routine asks for more.
func (j *Judge) SeveralTeams(op *mlir.Op) Harm {
	teams := teamsOf(op)
	switch {
	case teams == nil: // the league is the caller's
	case j.isOne(teams, "num_teams_upper"):
		return none
	case teams.Operand("num_teams_upper") != nil, j.src.Symbol("omp_set_num_teams") != nil:
		return full
	}
	return Harm{condition: "the host runs more than one team, as with OMP_NUM_TEAMS"}
}

// DistScheduleOverlap judges a loop that teams and their threads share. LLVM's
// static schedules fail within one team if a dist_schedule is given. In all other
// cases each team runs the whole loop.
func (j *Judge) DistScheduleOverlap(op *mlir.Op, staticUnderDistSchedule bool) Harm {
	if staticUnderDistSchedule {
		return full
	}
	return j.SeveralTeams(op)
}

// TeamsReductionHangs judges the barrier that ends a reduction across host teams,
// at the teams or the distribute construct that does the reduction. inLeague says
// whether the teams themselves run that barrier.
func (j *Judge) TeamsReductionHangs(op *mlir.Op, inLeague bool) Harm {
	// As many teams as this leave most hosts only one core for each.
	const crowd = 32
	teams := teamsOf(op)
	if !inLeague || op.Parent().Name == "omp.parallel" || teams != nil && j.isOne(teams, "thread_limit") {
		return none
	}
	if teams == nil {
		return full
	}
	if fewest, _, known := j.bounds(teams.Operand("num_teams_upper")); known && fewest >= crowd {
		return Harm{condition: "the host has two cores for each team"}
	}
	return full
}

// MayBeFalse is the harm of a defect that needs a clause's condition to be false.
func (j *Judge) MayBeFalse(condition *mlir.Value) Harm {
	if n, known := j.exactly(condition); known && n != 0 {
		return none
	}
	return full
}

// teamsOf returns the teams construct that op is or is in, or nil.
func teamsOf(op *mlir.Op) *mlir.Op {
	if op.Name == "omp.teams" {
		return op
	}
	return op.Enclosing("omp.teams")
}
