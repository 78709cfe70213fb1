// Package walk is one run of the engine as a reader steps through it: where the
// run stands, what each pane holds there, and how lines of Fortran, ops, steps and
// instructions lead to each other. It draws nothing.
//
// A walk has two halves. The [Index] never changes once it is made, and any
// goroutine may read it. The rest reads or seeks the run's one live module, and
// belongs to one goroutine at a time.
package walk

import (
	"context"
	"path"
	"slices"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/flow"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// Position is a step, and the earlier or later one that its marks are against.
type Position struct{ Step, Base int }

// At returns the position that shows a step's own edits or, for a stage, all
// those since the stage before.
func (x *Index) At(step int) Position {
	if x.IsLLVMIR() {
		return Position{step, step} // it was not made here, so nothing in it is new
	}
	return Position{step, view.Base(x.Steps, step)}
}

// Walk is a run and the module at one of its steps.
type Walk struct {
	*Index
	// Position is where the module is. Every field below describes it.
	Position Position
	Listing  *llprint.Listing
	// Changes lead from the base to the step.
	Changes *diff.Diff
	Window  Window
	Allocas []view.Row
	Scopes  []view.Row

	// Calls, Variables and Plan are nil until [Walk.Survey].
	Calls, Variables []view.Row
	Plan             *flow.Plan

	census *view.Census
	walker *diff.Walker
	made   map[int][]model.Entity  // by line of MLIR
	placed map[*model.Instr]string // why each alloca is where it is, if that was asked at its own step
}

// Open runs the engine. The walk is at no step until the first Seek.
func Open(ctx context.Context, in *input.Input, opts engine.Options) *Walk {
	opts.Record, opts.Lint = true, true
	w := &Walk{Index: newIndex(in, in.Translate(ctx, opts)), Position: Position{-1, -1}}
	w.Window.walk = w
	w.walker, w.census = diff.NewWalker(w.Run.Module), view.NewCensus(w.Run.Module, w.Constructs)
	w.Run.Journal.History(w.Run.Module) // builds its index now, and not at a key
	w.findKernels(ctx)
	w.made, w.placed = map[int][]model.Entity{}, map[*model.Instr]string{}
	for _, edit := range w.Run.Journal.Edits(-1, len(w.Steps)-1) {
		if op := Origin(edit.Entity); op != nil && edit.Kind == model.EditInsert {
			line := w.LineOf(op)
			w.made[line] = append(w.made[line], edit.Entity)
		}
	}
	return w
}

// Survey reads what is told from other steps than this one: the calls, the variables
// and the places of the blocks. It takes time in proportion to the whole run.
func (w *Walk) Survey() {
	w.Plan = flow.NewPlan(w.Run.Module, w.Constructs)
	view.AtStep(w.Run.Journal, len(w.Steps)-1, func() {
		w.Calls = view.CallRows(view.Calls(w.Run, w.Constructs))
		w.Variables = view.VariableRows(view.Variables(w.Run, w.Constructs, w.launches))
	})
}

// Fate tells what became of a line of the Fortran source, or else of the input.
func (w *Walk) Fate(s Selection) (*view.Fate, error) {
	if s.Of == FortranLine {
		return view.FateOf(w.Run, w.Listing, path.Base(w.Fortran.Name), s.Fortran, w.Fortran.Line(s.Fortran))
	}
	return view.FateOf(w.Run, w.Listing, path.Base(w.Run.File.Name), s.MLIR, w.Run.File.Line(s.MLIR))
}

// Step returns the step that the module is at.
func (w *Walk) Step() *model.Step { return w.Steps[w.Position.Step] }

// Seek brings the module and the panes to a position.
func (w *Walk) Seek(p Position) {
	if w.Position == p {
		return
	}
	w.Position, w.Changes = p, w.walker.Between(p.Base, p.Step)
	w.Listing = w.Changes.New
	w.Window.findGone()
	w.Allocas, w.Scopes = view.Allocas(w.Run.Module, w.Constructs, w.Step(), w.Allocas), w.census.Scopes(w.Step())
	w.Window.rebuild()
}

// Name returns the printed name of a value, with its sigil.
func (w *Walk) Name(v model.Value) string { return w.Listing.Operand(v) }

// Made returns what the ops on some lines of MLIR made, at any step.
func (w *Walk) Made(lines ...int) []model.Entity {
	var made []model.Entity
	for _, line := range lines {
		made = append(made, w.made[line]...)
	}
	return made
}

// LineOfEntity returns the line that defines an entity, or -1 if it is nil or not listed.
func (w *Walk) LineOfEntity(e model.Entity) int {
	if e == nil {
		return -1
	}
	return w.Listing.Index(e)
}

// FirstLine returns the first line of code among some entities or, failing
// that, the first line of any; it is -1 if none is listed.
func (w *Walk) FirstLine(entities []model.Entity) int {
	best, code := -1, false
	for _, e := range entities {
		_, isCode := e.(*model.Instr)
		if line := w.Listing.Index(e); line >= 0 && (best < 0 || isCode && !code || isCode == code && line < best) {
			best, code = line, isCode
		}
	}
	return best
}

// NextEdit returns the first step after from, or with a negative direction the
// last one before it, that edits an entity or moves the block around it. It
// returns -1 if there is none.
func (w *Walk) NextEdit(e model.Entity, from, direction int) int {
	if e == nil {
		return -1
	}
	best, born := -1, -1
	consider := func(step int) {
		if ahead := (step - from) * direction; ahead > 0 && (best < 0 || ahead < (best-from)*direction) {
			best = step
		}
	}
	for step := range w.Run.Journal.History(e) {
		consider(step.Index)
		if born < 0 {
			born = step.Index
		}
	}
	if in, ok := e.(*model.Instr); ok && in.Block() != nil {
		for step, kind := range w.Run.Journal.History(in.Block()) {
			if kind == model.EditMove && step.Index > born {
				consider(step.Index)
			}
		}
	}
	return best
}

// Uses returns the lines that name an entity, other than its own, in order.
func (w *Walk) Uses(e model.Entity) []int {
	if local, ok := e.(interface{ Users() []*model.Instr }); ok && !isSymbol(e) {
		var lines []int
		for _, user := range local.Users() {
			if line := w.Listing.Index(user); line >= 0 {
				lines = append(lines, line)
			}
		}
		slices.Sort(lines)
		return slices.Compact(lines)
	}
	// Constants and metadata keep no list of their users, so read every line.
	var lines []int
	for line := range w.Listing.Len() {
		_, spans := w.Listing.Spans(line)
		if slices.ContainsFunc(spans, func(span llprint.Span) bool { return span.Entity == e }) &&
			line != w.Listing.Index(e) {
			lines = append(lines, line)
		}
	}
	return lines
}

func isSymbol(e model.Entity) bool {
	_, ok := e.(model.Symbol)
	return ok
}

// MovedAt returns the last step so far that moved an entity, or the block around
// it, to its place; it is nil if none has.
func (w *Walk) MovedAt(e model.Entity) *model.Step {
	var last *model.Step
	born := w.NextEdit(e, -1, 1)
	consider := func(e model.Entity) {
		for step, kind := range w.Run.Journal.History(e) {
			if kind == model.EditMove && born < step.Index && step.Index <= w.Position.Step &&
				(last == nil || last.Index < step.Index) {
				last = step
			}
		}
	}
	consider(e)
	if in, ok := e.(*model.Instr); ok && in.Block() != nil {
		consider(in.Block())
	}
	return last
}

// Definition returns the line that defines a name, or -1.
func (w *Walk) Definition(span llprint.Span) int {
	if line := w.Listing.Find(span.Def); line >= 0 {
		return line
	}
	return w.LineOfEntity(span.Entity)
}
