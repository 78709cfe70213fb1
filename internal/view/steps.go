package view

import "github.com/ompscope/ompscope/model"

// Base returns the step that a step's changes are counted from: for a stage the
// stage before it, and otherwise the step before it. It is -1 for the first step.
func Base(steps []*model.Step, step int) int {
	base := step - 1
	for base > 0 && steps[step].Stage && !steps[base].Stage {
		base--
	}
	return base
}
