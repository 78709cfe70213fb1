package view

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Base returns the step that a step's changes are counted from: for a stage the
// stage before it, and otherwise the step before it. It is -1 for the first step.
func Base(steps []*model.Step, step int) int {
	base := step - 1
	for base > 0 && steps[step].Stage && !steps[base].Stage {
		base--
	}
	return base
}

// FuncAt returns the function that a step's code goes to, or nil.
func FuncAt(step *model.Step) *model.Func {
	if step.Point.Block == nil {
		return nil
	}
	return step.Point.Block.Func()
}

// Constructs ties each construct of a run to its later steps. It never changes.
type Constructs struct {
	openings map[*mlir.Op]*model.Step
	closings map[*model.Step]*model.Step
	regions  map[*mlir.Op][]*model.Region
	outlined map[*model.Func]*model.Step
	// variables holds the source's name for each value that a region captures.
	variables map[model.Value]string
}

// NewConstructs reads the steps of a run.
func NewConstructs(steps []*model.Step) *Constructs {
	c := &Constructs{
		openings:  map[*mlir.Op]*model.Step{},
		closings:  map[*model.Step]*model.Step{},
		regions:   map[*mlir.Op][]*model.Region{},
		outlined:  map[*model.Func]*model.Step{},
		variables: map[model.Value]string{},
	}
	for _, step := range steps {
		switch {
		case step.Kind == model.StepClose:
			c.closings[step.Parent] = step
		case step.Kind == model.StepOutline && step.Region != nil:
			r := step.Region
			c.regions[r.Op], c.outlined[r.Outlined] = append(c.regions[r.Op], r), step
			for i, name := range r.Names {
				c.variables[r.Captures[i]] = name
			}
		case step.Stage && c.openings[step.Op] == nil:
			c.openings[step.Op] = step
		}
	}
	return c
}

// Opening returns the first stage of a construct, or nil.
func (c *Constructs) Opening(op *mlir.Op) *model.Step { return c.openings[op] }

// Closing returns the step that closes what a step opened, or nil.
func (c *Constructs) Closing(opening *model.Step) *model.Step { return c.closings[opening] }

// Regions returns the regions that were outlined for a construct.
func (c *Constructs) Regions(op *mlir.Op) []*model.Region { return c.regions[op] }

// AtStep winds a recorded module to a step for as long as read takes.
func AtStep(j *model.Journal, step int, read func()) {
	defer j.Seek(j.At())
	j.Seek(step)
	read()
}

// born returns the index of the step that made an entity, or 0.
func born(j *model.Journal, e model.Entity) int {
	for step := range j.History(e) {
		return step.Index
	}
	return 0
}
