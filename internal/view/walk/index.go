package walk

import (
	"slices"
	"sort"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Index is what does not depend on the step that the module is at: the input,
// the tree of steps, and the ties between them.
type Index struct {
	Input *input.Input
	// Run's module and journal are live, and no part of the index.
	Run    *engine.Run
	Steps  []*model.Step
	Stages []*model.Step
	// Fortran is the source of the input, or nil.
	Fortran *source.File
	// Lessons holds a lesson's notes, by step.
	Lessons    map[int]lesson.Note
	Constructs *view.Constructs
	// Findings are the errors and warnings in the order of their steps, and then the notes.
	Findings []Finding
	// Severities counts them.
	Severities map[source.Severity]int
	// HasOtherPass says that the input has both a host and a device pass.
	HasOtherPass bool

	target   string                   // the architecture
	last     []int32                  // of each step, the last one beneath it, or itself
	ops      []*mlir.Op               // by line of MLIR: the first op there
	firsts   []int32                  // by line of MLIR: the first step of an op there, plus 1
	mlirOf   map[int][]int            // by line of Fortran: the lines of its ops
	launches map[string]*view.Launch  // by kernel
	kernels  map[*mlir.Op]*model.Func // by target
	targets  map[string]*mlir.Op      // by kernel
	foundAt  map[int][]Finding        // by step
	foundOn  map[model.Entity][]Finding
	mainRows []*model.Step // the steps that the tree always shows
}

func newIndex(in *input.Input, run *engine.Run) *Index {
	x := &Index{
		Input: in, Run: run, Steps: run.Steps(), Fortran: in.Source(run.Source),
		ops: make([]*mlir.Op, run.File.NumLines()+1), firsts: make([]int32, run.File.NumLines()+1),
		mlirOf: map[int][]int{},
	}
	x.Constructs = view.NewConstructs(x.Steps)
	x.placeNotes()
	x.last = make([]int32, len(x.Steps))
	for i, step := range slices.Backward(x.Steps) {
		x.last[i] = max(x.last[i], int32(i))
		if step.Parent != nil {
			x.last[step.Parent.Index] = max(x.last[step.Parent.Index], x.last[i])
		}
		if line := x.LineOf(step.Op); line > 0 {
			x.firsts[line] = int32(i) + 1
		}
	}
	for _, step := range x.Steps {
		if step.Stage {
			x.Stages = append(x.Stages, step)
		}
		if step.Stage || step.Parent == nil {
			x.mainRows = append(x.mainRows, step)
		}
	}
	if run.Source != nil {
		for op := range run.Source.Op.Walk() {
			if line := x.LineOf(op); line > 0 && x.ops[line] == nil {
				x.ops[line] = op
				if x.FortranLine(op) > 0 {
					x.mlirOf[x.FortranLine(op)] = append(x.mlirOf[x.FortranLine(op)], line)
				}
			}
		}
	}
	x.collectFindings()
	x.target, _, _ = strings.Cut(run.Module.Header().Triple, "-")
	x.HasOtherPass = (in.Sample != nil || toolchain.IsFortran(in.Path)) && (in.Host != nil || in.Offloads())
	return x
}

// IsLLVMIR reports whether the input is LLVM IR that was read without error.
func (x *Index) IsLLVMIR() bool { return x.Run.Source == nil && x.Run.Complete() }

// Pass names the half of the program that the input is: "host" or "device amdgcn".
func (x *Index) Pass() string {
	if x.Run.Side == model.Host || x.target == "" {
		return string(x.Run.Side)
	}
	return string(x.Run.Side) + " " + x.target
}

// StepLine returns the line of the input that a step works on or fails at, or 0.
func (x *Index) StepLine(step *model.Step) int {
	if found := x.FindingsAt(step.Index); step.Kind == model.StepError && len(found) > 0 && found[0].Line > 0 {
		return found[0].Line
	}
	return x.LineOf(step.Op)
}

// ScopeLine returns the line of Fortran at which a scope starts, or 0.
func (x *Index) ScopeLine(scope *model.MDNode) int {
	if line := int(scope.Int("line")); x.Fortran != nil && line <= x.Fortran.NumLines() {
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
func (x *Index) LineOf(op *mlir.Op) int {
	if op == nil || op.Block == nil {
		return 0
	}
	line, _ := x.Run.File.Position(op.Pos)
	return line
}

// OpAt returns the first op on a line of MLIR, or nil.
func (x *Index) OpAt(line int) *mlir.Op { return x.ops[line] }

// FortranLine returns an op's line in the Fortran source, or 0.
func (x *Index) FortranLine(op *mlir.Op) int {
	if at := location(op); at != nil && x.Fortran != nil && at.Name == x.Fortran.Name &&
		int(at.Line) <= x.Fortran.NumLines() {
		return int(at.Line)
	}
	return 0
}

// SourceLine returns an op's line in the Fortran source if that is at hand, and
// otherwise in the MLIR.
func (x *Index) SourceLine(op *mlir.Op) int {
	if x.Fortran != nil {
		return x.FortranLine(op)
	}
	return x.LineOf(op)
}

func location(op *mlir.Op) *mlir.Loc {
	if op == nil || op.Block == nil {
		return nil
	}
	return op.Loc.Find(mlir.LocFile)
}

// MLIRLines returns the lines of the ops that come from a line of Fortran.
func (x *Index) MLIRLines(fortranLine int) []int { return x.mlirOf[fortranLine] }

// StepOf returns the step to run to for some lines of MLIR: the first stage of
// an op there, or else the last of the steps that first meet one. An op with no
// step of its own goes by the op around it. It returns -1 if there is none.
func (x *Index) StepOf(lines ...int) int {
	best := -1
	for _, line := range lines {
		if step := int(x.firsts[line]) - 1; step >= 0 && x.Steps[step].Stage {
			return step
		} else if step >= 0 {
			best = max(best, step)
		}
	}
	if best < 0 && len(lines) > 0 && x.ops[lines[0]] != nil {
		if outer := x.LineOf(x.ops[lines[0]].Parent()); 0 < outer && outer < lines[0] {
			return x.StepOf(outer)
		}
	}
	return best
}

// Start returns the step to open at: the first stage, or where the run failed.
func (x *Index) Start() int {
	switch {
	case !x.Run.Complete():
		return len(x.Steps) - 1
	case len(x.Stages) > 0:
		return x.Stages[0].Index
	}
	return 0
}

// StageAt returns the index in Stages of the last stage up to a step, or -1.
func (x *Index) StageAt(step int) int {
	return sort.Search(len(x.Stages), func(i int) bool { return x.Stages[i].Index > step }) - 1
}

// NextStage returns the stage after a step, or with a negative direction the
// one before it. Past either end it returns the first or the last step.
func (x *Index) NextStage(step, direction int) int {
	i := x.StageAt(step) + 1
	if direction < 0 {
		i = x.StageAt(step - 1)
	}
	switch {
	case i < 0:
		return 0
	case i == len(x.Stages):
		return len(x.Steps) - 1
	}
	return x.Stages[i].Index
}

// Last returns the last step beneath a step, or the step itself.
func (x *Index) Last(step int) int { return int(x.last[step]) }

// Over returns the step that finishes the construct just opened, or else the next op.
func (x *Index) Over(step int) int {
	if x.Last(step) > step {
		return x.Last(step)
	}
	return x.Last(min(step+1, len(x.Steps)-1))
}

// Out returns the step that finishes the construct around a step.
func (x *Index) Out(step int) int {
	for s := x.Steps[step]; s != nil; s = s.Parent {
		if x.Last(s.Index) > step {
			return x.Last(s.Index)
		}
	}
	return x.Over(step)
}

// Tree returns the rows of the tree of steps: every stage, every step at the
// top, and the steps right beneath those that are open. The result takes
// the memory of spare.
func (x *Index) Tree(open []int, spare []*model.Step) []*model.Step {
	var finer []*model.Step
	for _, parent := range open {
		for i := parent + 1; i <= x.Last(parent); i = x.Last(i) + 1 {
			if !x.Steps[i].Stage {
				finer = append(finer, x.Steps[i])
			}
		}
	}
	slices.SortFunc(finer, func(a, b *model.Step) int { return a.Index - b.Index })
	rows, rest := spare[:0], x.mainRows
	for _, step := range slices.Compact(finer) {
		n := sort.Search(len(rest), func(i int) bool { return rest[i].Index > step.Index })
		rows, rest = append(append(rows, rest[:n]...), step), rest[n:]
	}
	return append(rows, rest...)
}
