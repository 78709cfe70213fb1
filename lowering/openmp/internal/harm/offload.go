package harm

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
)

// by returns the harm for an answer to whether it comes about.
func by(answer flow.Answer, condition string) Harm {
	switch answer {
	case flow.No:
		return none
	case flow.Maybe:
		return Harm{condition: condition}
	}
	return full
}

// FallbackSharesScalar judges a target whose host version changes a scalar that should
// be its own copy. touch is what the region does to the variable.
func (j *Judge) FallbackSharesScalar(target *mlir.Op, variable *mlir.Value, touch query.Touch) Harm {
	read := j.flow.ReadAfter(variable, target)
	if read == flow.Yes && touch&query.MayChange == query.Lends {
		return Harm{condition: "what the region calls changes the scalar"}
	}
	// With no value of the host's own to keep, the program is likelier to lack a map clause.
	if read == flow.Yes && !j.flow.IsSet(variable) {
		return Harm{condition: "the scalar had another value before the region"}
	}
	return by(read, "the scalar is read after the region")
}

// FallbackReadsLate judges a deferred target whose host version reads a scalar when its task runs.
func (j *Judge) FallbackReadsLate(target *mlir.Op, variable *mlir.Value) Harm {
	return by(j.flow.LostBeforeWait(variable, target), "the scalar changes before the target's task has run")
}

// usualThreads is how many threads a host is taken to run, unless a clause asks for more.
const usualThreads = 8

// FallbackUnlimited judges a target whose thread_limit is not applied on the host.
func (j *Judge) FallbackUnlimited(target *mlir.Op) Harm {
	limit, known := j.exactly(target.Operand("thread_limit"))
	exceeds := func(op *mlir.Op) bool {
		if n, fixed := j.exactly(op.Operand("if_expr")); fixed && n == 0 {
			return false
		}
		if op.Name != "omp.parallel" || op.Operand("num_threads") == nil {
			return op.Name == "omp.parallel"
		}
		wanted := op.Operand("num_threads")
		if i := slices.Index(target.GroupArgs("host_eval_vars"), wanted); i >= 0 {
			wanted = target.Group("host_eval_vars")[i]
		}
		n, fixed := j.exactly(wanted)
		return !known || !fixed || n > limit
	}
	switch {
	case query.Finds(j.src, target, query.CallOf("omp_get_thread_limit")):
		return full
	case !query.Finds(j.src, target, exceeds):
		return none
	}
	// Loops give the same answer on any number of threads, unless the threads are counted.
	counts := func(op *mlir.Op) bool {
		return query.CallOf("omp_get_num_threads", "omp_get_thread_num", "omp_get_max_threads")(op) ||
			op.Name == "omp.parallel" &&
				!query.Finds(j.src, op, query.Named("omp.wsloop", "omp.sections", "omp.single"))
	}
	asks := func(op *mlir.Op) bool { return op.Operand("num_threads") != nil && exceeds(op) }
	switch {
	case !query.Finds(j.src, target, counts):
		return Harm{impact: defect.Cost}
	case known && limit >= usualThreads && !query.Finds(j.src, target, asks):
		return Harm{condition: "the host runs more threads than the limit"}
	}
	return full
}
