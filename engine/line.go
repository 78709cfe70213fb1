package engine

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// sameFile reports whether what a user typed names a file. The path in a location
// is that of the machine that compiled it, so the base name decides.
func sameFile(typed, name string) bool {
	return path.Base(filepath.ToSlash(typed)) == path.Base(filepath.ToSlash(name))
}

// lineIn returns an op's line in a file, which is the input or a source that the
// op's location names. It is 0 for any other file.
func (r *Run) lineIn(file string, op *mlir.Op) int {
	if op == nil || op.Block == nil {
		return 0
	}
	if at := op.Loc.Find(mlir.LocFile); at != nil && sameFile(file, at.Name) {
		return int(at.Line)
	}
	if sameFile(file, r.File.Name) {
		line, _ := r.File.Position(op.Pos)
		return line
	}
	return 0
}

// namesFile reports whether the text before a colon is meant as a file.
func (r *Run) namesFile(text string) bool {
	if strings.HasPrefix(text, "omp.") || strings.HasPrefix(text, "atomic.") || !strings.ContainsAny(text, `./\`) {
		return slices.ContainsFunc(r.Steps(), func(s *model.Step) bool { return r.lineIn(text, s.Op) > 0 })
	}
	return true
}

// StepsOfLine returns the steps of a recorded run whose ops are on a line of a
// file. If there are none, its error names the nearest line that has some.
func (r *Run) StepsOfLine(file string, line int) ([]*model.Step, error) {
	var steps []*model.Step
	nearest := 0
	distance := func(other int) int { return max(other-line, line-other) }
	for _, s := range r.Steps() {
		switch at := r.lineIn(file, s.Op); {
		case at == 0:
		case at == line:
			steps = append(steps, s)
		case nearest == 0 || distance(at) < distance(nearest):
			nearest = at
		}
	}
	switch {
	case len(steps) > 0:
		return steps, nil
	case nearest > 0:
		return nil, fmt.Errorf("no step translates %s:%d; the nearest line that has one is %d", file, line, nearest)
	}
	return nil, fmt.Errorf("no op comes from a file named %q; the input's ops come from %s", file, r.sourceNames())
}

// sourceNames lists the files that the steps' ops come from.
func (r *Run) sourceNames() string {
	const most = 4
	var names []string
	for _, s := range r.Steps() {
		if s.Op == nil || s.Op.Block == nil || len(names) == most {
			continue
		}
		if at := s.Op.Loc.Find(mlir.LocFile); at != nil && !slices.Contains(names, path.Base(at.Name)) {
			names = append(names, path.Base(at.Name))
		}
	}
	if len(names) == 0 {
		return "no file"
	}
	return strings.Join(names, ", ")
}

// stepOfLine returns the stage that opens the construct on a line or, if there is
// none, the step that ends the line's translation.
func (r *Run) stepOfLine(file string, line int) (*model.Step, error) {
	steps, err := r.StepsOfLine(file, line)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(steps, func(s *model.Step) bool { return s.Stage }); i >= 0 {
		return steps[i], nil
	}
	if steps[0].Kind == model.StepFunction {
		return steps[0], nil
	}
	return steps[len(steps)-1], nil
}
