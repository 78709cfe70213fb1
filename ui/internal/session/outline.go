package session

import (
	"slices"
	"sort"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Outline is what does not depend on the step that the module is at: the input,
// the tree of steps, and the ties between them.
type Outline struct {
	Input *input.Input
	// Run's module and journal are live, and no part of the outline.
	Run    *engine.Run
	Steps  []*model.Step
	Stages []*model.Step
	// Fortran is the source of the input, or nil.
	Fortran *source.File
	// Lessons holds a sample's notes, by step.
	Lessons map[int]string
	// Findings are the errors and warnings in the order of their steps, and then the notes.
	Findings []Finding
	// Severities counts them.
	Severities map[source.Severity]int
	// HasOtherPass says that the input has both a host and a device pass.
	HasOtherPass bool

	target      string             // the architecture
	last        []int32            // of each step, the last one beneath it, or itself
	ops         []*mlir.Op         // by line of MLIR: the first op there
	firsts      []int32            // by line of MLIR: the first step of an op there, plus 1
	mlirOf      map[int][]int      // by line of Fortran: the lines of its ops
	launches    map[string]*Launch // by kernel
	kernelSteps map[string]int     // the step that makes each kernel
	foundAt     map[int][]Finding  // by step
	foundOn     map[model.Entity][]Finding
	mainRows    []*model.Step // the steps that the tree always shows
}

func newOutline(in *input.Input, run *engine.Run) *Outline {
	o := &Outline{
		Input: in, Run: run, Steps: run.Steps(), Fortran: in.Source(run.Source), Lessons: map[int]string{},
		ops: make([]*mlir.Op, run.File.NumLines()+1), firsts: make([]int32, run.File.NumLines()+1), mlirOf: map[int][]int{},
	}
	o.last = make([]int32, len(o.Steps))
	for i, step := range slices.Backward(o.Steps) {
		if o.last[i] = max(o.last[i], int32(i)); step.Parent != nil {
			o.last[step.Parent.Index] = max(o.last[step.Parent.Index], o.last[i])
		}
		if line := o.LineOf(step.Op); line > 0 {
			o.firsts[line] = int32(i) + 1
		}
	}
	for _, step := range o.Steps {
		if step.Stage {
			o.Stages = append(o.Stages, step)
		}
		if step.Stage || step.Parent == nil {
			o.mainRows = append(o.mainRows, step)
		}
	}
	if run.Source != nil {
		for op := range run.Source.Op.Walk() {
			if line := o.LineOf(op); line > 0 && o.ops[line] == nil {
				if o.ops[line] = op; o.FortranLine(op) > 0 {
					o.mlirOf[o.FortranLine(op)] = append(o.mlirOf[o.FortranLine(op)], line)
				}
			}
		}
	}
	o.collectFindings()
	o.target, _, _ = strings.Cut(run.Module.Header().Triple, "-")
	o.HasOtherPass = (in.Sample != nil || toolchain.IsFortran(in.Path)) && (in.Host != nil || in.Offloads())
	if in.Sample != nil {
		for _, note := range in.Sample.Notes {
			if step, err := run.Resolve(note.Step); err == nil && note.Device == (run.Side == model.Device) {
				o.Lessons[step.Index] = note.Text
			}
		}
	}
	return o
}

// IsLLVMIR reports whether the input is LLVM IR that was read without error.
func (o *Outline) IsLLVMIR() bool { return o.Run.Source == nil && o.Run.Complete() }

// Pass names the half of the program that the input is: "host" or "device amdgcn".
func (o *Outline) Pass() string {
	if o.Run.Side == model.Host || o.target == "" {
		return string(o.Run.Side)
	}
	return string(o.Run.Side) + " " + o.target
}

// StepLine returns the line of the input that a step works on or fails at, or 0.
func (o *Outline) StepLine(step *model.Step) int {
	if found := o.FindingsAt(step.Index); step.Kind == model.StepError && len(found) > 0 && found[0].Line > 0 {
		return found[0].Line
	}
	return o.LineOf(step.Op)
}

// ScopeLine returns the line of Fortran at which a scope starts, or 0.
func (o *Outline) ScopeLine(scope *model.MDNode) int {
	if line := int(scope.Int("line")); o.Fortran != nil && line <= o.Fortran.NumLines() {
		return line
	}
	return 0
}

// Origin returns the op that made an entity, or nil.
func Origin(e model.Entity) *mlir.Op {
	if made, ok := e.(interface{ Origin() *mlir.Op }); ok {
		return made.Origin()
	}
	return nil
}

// LineOf returns an op's line of MLIR; it is 0 for nil and for the module.
func (o *Outline) LineOf(op *mlir.Op) int {
	if op == nil || op.Block == nil {
		return 0
	}
	line, _ := o.Run.File.Position(op.Pos)
	return line
}

// OpAt returns the first op on a line of MLIR, or nil.
func (o *Outline) OpAt(line int) *mlir.Op { return o.ops[line] }

// FortranLine returns an op's line in the Fortran source, or 0.
func (o *Outline) FortranLine(op *mlir.Op) int {
	if at := location(op); at != nil && o.Fortran != nil && at.Name == o.Fortran.Name && int(at.Line) <= o.Fortran.NumLines() {
		return int(at.Line)
	}
	return 0
}

// SourceLine returns an op's line in the Fortran source if that is at hand, and
// otherwise in the MLIR.
func (o *Outline) SourceLine(op *mlir.Op) int {
	if o.Fortran != nil {
		return o.FortranLine(op)
	}
	return o.LineOf(op)
}

func location(op *mlir.Op) *mlir.Loc {
	if op == nil || op.Block == nil {
		return nil
	}
	return op.Loc.Find(mlir.LocFile)
}

// MLIRLines returns the lines of the ops that come from a line of Fortran.
func (o *Outline) MLIRLines(fortranLine int) []int { return o.mlirOf[fortranLine] }

// StepOf returns the step to run to for some lines of MLIR: the first stage of
// an op there, or else the last of the steps that first meet one. An op with no
// step of its own goes by the op around it. It returns -1 if there is none.
func (o *Outline) StepOf(lines ...int) int {
	best := -1
	for _, line := range lines {
		if step := int(o.firsts[line]) - 1; step >= 0 && o.Steps[step].Stage {
			return step
		} else if step >= 0 {
			best = max(best, step)
		}
	}
	if best < 0 && len(lines) > 0 && o.ops[lines[0]] != nil {
		if outer := o.LineOf(o.ops[lines[0]].Parent()); 0 < outer && outer < lines[0] {
			return o.StepOf(outer)
		}
	}
	return best
}

// Start returns the step to open at: the first stage, or where the run failed.
func (o *Outline) Start() int {
	switch {
	case !o.Run.Complete():
		return len(o.Steps) - 1
	case len(o.Stages) > 0:
		return o.Stages[0].Index
	}
	return 0
}

// StageAt returns the index in Stages of the last stage up to a step, or -1.
func (o *Outline) StageAt(step int) int {
	return sort.Search(len(o.Stages), func(i int) bool { return o.Stages[i].Index > step }) - 1
}

// NextStage returns the stage after a step, or with a negative direction the
// one before it. Past either end it returns the first or the last step.
func (o *Outline) NextStage(step, direction int) int {
	i := o.StageAt(step) + 1
	if direction < 0 {
		i = o.StageAt(step - 1)
	}
	switch {
	case i < 0:
		return 0
	case i == len(o.Stages):
		return len(o.Steps) - 1
	}
	return o.Stages[i].Index
}

// Last returns the last step beneath a step, or the step itself.
func (o *Outline) Last(step int) int { return int(o.last[step]) }

// Over returns the step that finishes the construct just opened, or else the next op.
func (o *Outline) Over(step int) int {
	if o.Last(step) > step {
		return o.Last(step)
	}
	return o.Last(min(step+1, len(o.Steps)-1))
}

// Out returns the step that finishes the construct around a step.
func (o *Outline) Out(step int) int {
	for s := o.Steps[step]; s != nil; s = s.Parent {
		if o.Last(s.Index) > step {
			return o.Last(s.Index)
		}
	}
	return o.Over(step)
}

// Tree returns the rows of the tree of steps: every stage, every step at the
// top, and the steps right beneath those that are open. The result takes
// the memory of spare.
func (o *Outline) Tree(open []int, spare []*model.Step) []*model.Step {
	var finer []*model.Step
	for _, parent := range open {
		for i := parent + 1; i <= o.Last(parent); i = o.Last(i) + 1 {
			if !o.Steps[i].Stage {
				finer = append(finer, o.Steps[i])
			}
		}
	}
	slices.SortFunc(finer, func(a, b *model.Step) int { return a.Index - b.Index })
	rows, rest := spare[:0], o.mainRows
	for _, step := range slices.Compact(finer) {
		n := sort.Search(len(rest), func(i int) bool { return rest[i].Index > step.Index })
		rows, rest = append(append(rows, rest[:n]...), step), rest[n:]
	}
	return append(rows, rest...)
}
