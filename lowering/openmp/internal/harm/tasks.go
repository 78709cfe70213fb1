package harm

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
)

// SharedDependArray judges a construct whose array of dependences is in the entry
// block of its procedure or kernel. That does harm if two threads can fill it at
// once, with different addresses.
func (j *Judge) SharedDependArray(op *mlir.Op) Harm {
	alone := false // in the innermost team that has not been passed yet
	for p := op.Parent(); p != nil && p.Name != "omp.target"; p = p.Parent() {
		together := false
		switch p.Name {
		case "omp.critical":
			return none
		case "omp.master", "omp.masked", "omp.section", "omp.ordered.region":
			alone = true
		case "omp.single":
			alone = alone || !p.Has("nowait") || !query.Repeats(p)
		case "omp.parallel":
			together, alone = !alone && !j.isOne(p, "num_threads"), false
		case "omp.teams":
			together = !j.isOne(p, "num_teams_upper")
		case "omp.taskloop":
			together = true
		case "omp.task":
			together, alone = query.Repeats(p), false
		}
		if together && varyWithin(op.Group("depend_vars"), p) {
			return full
		}
	}
	return none
}

// varyWithin reports whether an address may differ between two runs of a construct's region.
func varyWithin(addresses []*mlir.Value, construct *mlir.Op) bool {
	return slices.ContainsFunc(addresses, func(v *mlir.Value) bool {
		switch op := v.Def; {
		case op != nil && op.Name == "llvm.mlir.addressof":
			return false
		case op != nil && op.Name == "llvm.getelementptr" && isConstant(op.Operands[1:]):
			return varyWithin(op.Operands[:1], construct)
		}
		return definedIn(v, construct)
	})
}

func isConstant(values []*mlir.Value) bool {
	return !slices.ContainsFunc(values, func(v *mlir.Value) bool {
		return v.Def == nil || v.Def.Name != "llvm.mlir.constant"
	})
}

// TaskloopBounds judges a taskloop whose own bounds go to the runtime, given its
// constant step. The runtime takes the last bound as inclusive, cannot split a
// range that counts down, and sees an empty one only if it ends just before its start.
func (j *Judge) TaskloopBounds(nest *mlir.Op, step int64) Harm {
	trips := j.trips(nest, 0)
	switch {
	case !nest.Has("loop_inclusive"):
		return full
	case trips.known && trips.most == 1 && j.flow.Runs(nest):
		return none
	case step <= 0:
		return full
	case j.flow.Runs(nest):
		return none
	}
	_, start, knownStart := j.bounds(nest.Group("loop_lower_bounds")[0])
	stop, _, knownStop := j.bounds(nest.Group("loop_upper_bounds")[0])
	switch {
	case knownStart && knownStop && step == 1 && stop >= start-1:
		return none
	case knownStart && knownStop:
		return full
	case step == 1:
		return Harm{condition: "the loop ends two or more below its start"}
	}
	return Harm{condition: "the loop is empty"}
}

// TaskloopAlwaysFinal judges a taskloop whose tasks are all made final. Only
// omp_in_final tells, and the tasks that they make in turn are not deferred.
func (j *Judge) TaskloopAlwaysFinal(taskloop *mlir.Op) Harm {
	calls, spawns := false, false
	for op := range taskloop.Walk() {
		calls = calls || op.Name == "llvm.call"
		spawns = spawns || op != taskloop && (op.Name == "omp.task" || op.Name == "omp.taskloop")
	}
	switch {
	case j.MayBeFalse(taskloop.Operand("final")) == none, !calls && !spawns:
		return none
	case calls && j.src.Symbol("omp_in_final") != nil:
		return full
	}
	return Harm{impact: defect.Cost}
}

// StrictIgnored judges a taskloop with a strict modifier. The runtime cuts a loop
// in the same way without it for num_tasks, and for a grainsize that divides the
// loop or exceeds it.
func (j *Judge) StrictIgnored(taskloop *mlir.Op) Harm {
	if taskloop.Operand("grainsize") == nil {
		return none
	}
	nest := query.NestOf(taskloop)
	grain, known := j.exactly(taskloop.Operand("grainsize"))
	if !known || grain <= 0 {
		return full
	}
	trips := j.nestTrips(nest)
	if grain == 1 || trips.known && (trips.most <= grain || trips.exact && trips.most%grain == 0) {
		return none
	}
	return full
}

// DetachIgnored judges a task that completes without waiting for its event. That
// shows only to what waits for the task. If the event is fulfilled by the code that
// makes the task, or by a task beside it, whatever waits for all tasks waits for that too.
func (j *Judge) DetachIgnored(task *mlir.Op) Harm {
	budget := 500
	if len(task.Group("depend_vars")) > 0 {
		return full
	}
	for _, next := range j.flow.From(task) {
		for op := range next.Walk() {
			budget--
			switch {
			case op.Name == "llvm.call" && strings.HasPrefix(op.Attr("callee").Str(), "omp_fulfill_event"):
				return Harm{condition: "something waits for the task before its event is fulfilled"}
			case budget == 0, op.Name == "omp.taskwait", op.Name == "omp.barrier":
				return full
			}
		}
	}
	return full
}
