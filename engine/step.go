package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/model"
)

// Steps returns the steps of a recorded run.
func (r *Run) Steps() []*model.Step { return r.Journal.Steps() }

// Resolve returns the step of a recorded run that a STEP argument names: an
// index, "first", "last", or a kind with an optional count, as in "parallel:2".
func (r *Run) Resolve(spec string) (*model.Step, error) {
	steps := r.Steps()
	switch index, err := strconv.Atoi(spec); {
	case err == nil && (index < 0 || index >= len(steps)):
		return nil, fmt.Errorf("there is no step %d: the steps are 0 to %d", index, len(steps)-1)
	case err == nil:
		return steps[index], nil
	case spec == "first":
		return steps[0], nil
	case spec == "last":
		return steps[len(steps)-1], nil
	}
	kind, count, counted := strings.Cut(strings.TrimPrefix(spec, "omp."), ":")
	n := 1
	if counted {
		var err error
		if n, err = strconv.Atoi(count); err != nil || n < 1 {
			return nil, fmt.Errorf("in step %q, the count must be a number from 1 up", spec)
		}
	}
	switch matches := ofKind(steps, model.StepKind(kind)); {
	case len(matches) == 0:
		return nil, fmt.Errorf("there is no step %q: give an index, or one of %s", spec, strings.Join(stageKinds(steps), ", "))
	case n > len(matches):
		return nil, fmt.Errorf("there is no step %q: the last is %s:%d", spec, kind, len(matches))
	default:
		return matches[n-1], nil
	}
}

// ofKind returns the stages of a kind or, if it has none, its finer steps.
func ofKind(steps []*model.Step, kind model.StepKind) []*model.Step {
	var stages, finer []*model.Step
	for _, s := range steps {
		if s.Kind == kind && s.Stage {
			stages = append(stages, s)
		} else if s.Kind == kind {
			finer = append(finer, s)
		}
	}
	if len(stages) == 0 {
		return finer
	}
	return stages
}

func stageKinds(steps []*model.Step) []string {
	var kinds []string
	for _, s := range steps {
		if s.Stage && !slices.Contains(kinds, string(s.Kind)) {
			kinds = append(kinds, string(s.Kind))
		}
	}
	return kinds
}
