package view

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Fate is what became of a line of the source.
type Fate struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Text is the line itself, if the file is at hand.
	Text    string `json:"text,omitempty"`
	Summary string `json:"summary"`
	// Ops are the names of its ops, in the order that they were translated.
	Ops []string `json:"ops"`
	// Events cover the whole run.
	Events []Event `json:"events"`
	// Code is the lines that it has in the listing.
	Code []CodeLine `json:"instructions"`
}

// Event is what a step did to a line of the source.
type Event struct {
	Step    int    `json:"step"`
	Title   string `json:"step_title"`
	Message string `json:"message"`
}

// CodeLine is a line of the module.
type CodeLine struct {
	// Line counts from 1.
	Line     int    `json:"line"`
	Function string `json:"function,omitempty"`
	Text     string `json:"text"`
}

// FateOf tells what became of a line of a file, whose text may be "". The listing is
// of the run's module as it stands.
func FateOf(run *engine.Run, listing *llprint.Listing, file string, line int, text string) (*Fate, error) {
	steps, err := run.StepsOfLine(file, line)
	if err != nil {
		return nil, err
	}
	f := &Fate{File: file, Line: line, Text: strings.TrimSpace(text), Code: []CodeLine{}}
	ops := map[*mlir.Op]bool{}
	for _, step := range steps {
		if !ops[step.Op] {
			ops[step.Op], f.Ops = true, append(f.Ops, step.Op.Name)
		}
	}
	made := madeBy(run.Journal, ops)
	f.addSteps(steps)
	f.addMoves(run.Journal, made, ops)
	slices.SortStableFunc(f.Events, func(a, b Event) int { return a.Step - b.Step })
	f.addCode(listing, made)
	return f, nil
}

// madeBy returns the instructions and the symbols that some ops made.
func madeBy(j *model.Journal, ops map[*mlir.Op]bool) (made []model.Entity) {
	for _, edit := range j.Edits(-1, len(j.Steps())-1) {
		e, ok := edit.Entity.(interface{ Origin() *mlir.Op })
		if _, isBlock := edit.Entity.(*model.Block); ok && !isBlock && edit.Kind == model.EditInsert &&
			ops[e.Origin()] {
			made = append(made, edit.Entity)
		}
	}
	return made
}

// addSteps adds an event for each stage, and one for each run of single ops.
func (f *Fate) addSteps(steps []*model.Step) {
	for len(steps) > 0 {
		first, n := steps[0], 1
		for first.Kind == model.StepOp && n < len(steps) && steps[n].Kind == model.StepOp &&
			steps[n].Parent == first.Parent {
			n++
		}
		switch last := steps[n-1]; {
		case n > 1:
			message := fmt.Sprintf("Steps %d to %d translate %d ops%s.", first.Index, last.Index, n, within(first))
			f.Events = append(f.Events, Event{last.Index, last.Title, message})
		case first.Stage || first.Kind == model.StepOp || first.Kind == model.StepFunction:
			f.Events = append(f.Events, Event{first.Index, first.Title, first.Explanation})
		}
		steps = steps[n:]
	}
}

// within names the constructs around a step, innermost first.
func within(step *model.Step) string {
	const most = 5
	var names []string
	for s := step.Parent; s != nil && len(names) < most; s = s.Parent {
		switch {
		case s.Kind == model.StepFunction:
			names = append(names, s.Title)
		case s.Kind != "loop_nest":
			names = append(names, Titled(Plain, s.Op).String())
		}
	}
	if len(names) == 0 {
		return ""
	}
	return ", in " + strings.Join(names, ", in ")
}

// addMoves adds an event for each outlining of another line's construct that takes some of the code along.
func (f *Fate) addMoves(j *model.Journal, made []model.Entity, ops map[*mlir.Op]bool) {
	blocks, moves := map[*model.Block]bool{}, map[int]*model.Step{}
	AtStep(j, len(j.Steps())-1, func() {
		for _, e := range made {
			if in, ok := e.(*model.Instr); ok && in.Block() != nil {
				blocks[in.Block()] = true
			}
		}
	})
	for block := range blocks {
		for step, kind := range j.History(block) {
			if kind == model.EditMove && step.Kind == model.StepOutline && !ops[step.Op] {
				moves[step.Index] = step
			}
		}
	}
	for _, index := range slices.Sorted(maps.Keys(moves)) {
		step := moves[index]
		message := fmt.Sprintf("Its code moves with the region of %s to %s.", Titled(Plain, step.Op),
			symbolName(step.Region.Outlined))
		f.Events = append(f.Events, Event{index, step.Title, message})
	}
}

func (f *Fate) addCode(listing *llprint.Listing, made []model.Entity) {
	var lines []int
	for _, e := range made {
		if line := listing.Index(e); line >= 0 {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	instructions, functions := 0, map[*model.Func]bool{}
	for _, line := range slices.Compact(lines) {
		code, l := CodeLine{Line: line + 1, Text: strings.TrimSpace(listing.Text(line))}, listing.Line(line)
		if l.Kind == llprint.Instruction {
			code.Function, functions[l.Func] = l.Func.Name(), true
			instructions++
		}
		f.Code = append(f.Code, code)
	}
	f.Summary = fmt.Sprintf("It is %s of MLIR, and after step %d it is %s", Counted(len(f.Ops), "op"), listing.Step(),
		Counted(instructions, "instruction"))
	if len(functions) > 1 {
		f.Summary += fmt.Sprintf(" in %d functions", len(functions))
	}
	f.Summary += "."
}

// Place says where a line is.
func (c CodeLine) Place() string {
	if c.Function == "" {
		return "in the module"
	}
	return "in @" + c.Function
}
