package harm

import (
	"fmt"

	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
)

// RecipeAllocaInLoop judges a construct that takes some hundreds of bytes of stack each time that it runs.
func (j *Judge) RecipeAllocaInLoop(op *mlir.Op) Harm {
	const overflows = 20_000
	switch rounds := j.rounds(op); {
	case rounds.most >= overflows:
		return full
	case rounds.known:
		return none
	}
	return Harm{condition: "it runs some ten thousand times in one call"}
}

// CollapseOverflows judges the first loops of an omp.loop_nest, whose iterations
// are counted together in 32 bits. fits says that they are known to.
func (j *Judge) CollapseOverflows(nest *mlir.Op, loops int) (h Harm, fits bool) {
	const limit = 1 << 32
	total := 1.0
	for i := range loops {
		trips := j.trips(nest, i)
		if !trips.known {
			return none, false
		}
		total *= float64(trips.most)
	}
	return full, total < limit
}

// LaunchIgnoresTeamsIf judges a kernel whose teams construct has an if clause. On a
// combined directive the target has the same one, and then runs on the host.
func (j *Judge) LaunchIgnoresTeamsIf(target, teams *mlir.Op) Harm {
	h := j.MayBeFalse(teams.Operand("if_expr"))
	if own := target.Operand("if_expr"); h == full && own != nil && j.MayBeFalse(own) == full {
		return Harm{condition: "the teams construct's condition is false while the target's is true"}
	}
	return h
}

// LinearZeroTrip judges a loop that is not known to have an iteration. One whose
// bounds are known, and only its step not, has none only if that points away.
func (j *Judge) LinearZeroTrip(nest *mlir.Op) Harm {
	for i, step := range nest.Group("loop_steps") {
		_, knownStart := j.exactly(nest.Group("loop_lower_bounds")[i])
		_, knownStop := j.exactly(nest.Group("loop_upper_bounds")[i])
		if _, _, knownStep := j.bounds(step); knownStep || !knownStart || !knownStop {
			return full
		}
	}
	return Harm{condition: "the step has the wrong sign"}
}

// TaskloopGrowsStack judges a taskloop that takes so many bytes of stack in each
// iteration of a task. With no clause the runtime makes ten tasks for each thread.
func (j *Judge) TaskloopGrowsStack(taskloop *mlir.Op, bytes int64) Harm {
	const stack, usualTasks = 4 << 20, 20
	trips := j.nestTrips(query.NestOf(taskloop))
	each := trips.most / usualTasks
	if tasks, known := j.exactly(taskloop.Operand("num_tasks")); known && tasks > 0 {
		each = trips.most / tasks
	}
	if grain, known := j.exactly(taskloop.Operand("grainsize")); known {
		each = grain
		if trips.known {
			each = min(grain, trips.most)
		}
		trips.known = true
	}
	switch {
	case each >= stack/bytes:
		return full
	case trips.known:
		return none
	}
	return Harm{condition: fmt.Sprintf("one task runs some %d iterations", max(stack/bytes, 1))}
}
