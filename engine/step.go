package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Steps returns the steps of a recorded run.
func (r *Run) Steps() []*model.Step { return r.Journal.Steps() }

// ValueOf returns what a value of a recorded run's input was translated to, or nil.
func (r *Run) ValueOf(v *mlir.Value) model.Value {
	if r.values == nil {
		return nil
	}
	return r.values(v)
}

// Resolve returns the step of a recorded run that a STEP argument names: an
// index, "first", "last", a kind or a part's title with an optional count, as in
// "parallel:2" and "launch", or a line of the source or the input, as in "a.f90:12".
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
	if at := strings.LastIndexByte(spec, ':'); at > 0 && len(ofKind(steps, model.StepKind(spec[:at]))) == 0 {
		if line, err := strconv.Atoi(spec[at+1:]); err == nil && r.namesFile(spec[:at]) {
			return r.stepOfLine(spec[:at], line)
		}
	}
	kind, count, counted := strings.Cut(strings.TrimPrefix(spec, "omp."), ":")
	n := 1
	if counted {
		var err error
		if n, err = strconv.Atoi(count); err != nil || n < 1 {
			return nil, fmt.Errorf("in step %q, the count must be a number from 1 up", spec)
		}
	}
	matches := ofKind(steps, model.StepKind(kind))
	if len(matches) == 0 {
		matches = ofTitle(steps, kind)
	}
	switch {
	case len(matches) == 0:
		return nil, fmt.Errorf("there is no step %q: give an index, or one of %s, or FILE:LINE", spec,
			strings.Join(stageKinds(steps), ", "))
	case n > len(matches):
		return nil, fmt.Errorf("there is no step %q: the last is %s:%d", spec, kind, len(matches))
	default:
		return matches[n-1], nil
	}
}

// ofKind returns the stages of a kind or, if it has none, its finer steps. Parts
// and closings are counted whether they are stages or not.
func ofKind(steps []*model.Step, kind model.StepKind) []*model.Step {
	var stages, finer []*model.Step
	for _, s := range steps {
		if s.Kind == kind && s.Stage && !isWithin(s) {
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

// isWithin reports whether a step is a part of its parent, or its closing. Such a step goes by its title.
func isWithin(s *model.Step) bool { return s.Kind == model.StepPart || s.Kind == model.StepClose }

// dashed returns a title as one word: "map-arrays".
func dashed(title string) string { return strings.ReplaceAll(title, " ", "-") }

func ofTitle(steps []*model.Step, title string) []*model.Step {
	var matches []*model.Step
	for _, s := range steps {
		if isWithin(s) && dashed(s.Title) == dashed(title) {
			matches = append(matches, s)
		}
	}
	return matches
}

func stageKinds(steps []*model.Step) []string {
	var kinds []string
	for _, s := range steps {
		kind := string(s.Kind)
		if s.Stage && isWithin(s) {
			kind = dashed(s.Title)
		}
		if s.Stage && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
