package walk

import (
	"iter"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// longDiff is how many changes are weighed: of a longer diff, the start tells enough.
const longDiff = 20000

// Highlight returns the stretch of lines that best shows the step, and the line
// in it that matters most. They are -1 if the step has nothing to show.
func (w *Walk) Highlight() (first, main, last int) {
	if line := w.spokenOf(); line >= 0 {
		if l := w.Listing.Line(line); l.Kind == llprint.Func || l.Kind == llprint.Label {
			_, last = w.Extent(l.Func) // what follows it is what is meant
		}
		return line, line, max(line, last)
	}
	step := w.Step()
	home := view.FuncAt(step)
	if step.Region != nil && step.Region.Outlined != nil && step.Region.Outlined.Live() {
		home = step.Region.Outlined
	}
	first, main, last = -1, -1, -1
	var fn *model.Func
	bestPlace, bestWeight, seen := 0, weight(-1), 0
	for line, row := range w.ownChanges() {
		seen++
		if seen > longDiff || line >= w.Listing.Len() {
			break
		}
		l := w.Listing.Line(line)
		place := placeOf(l, home)
		if place > bestPlace || place == bestPlace && first < 0 {
			first, fn, bestPlace, bestWeight = line, l.Func, place, -1
		}
		if place != bestPlace || l.Func != fn {
			continue
		}
		last = line
		if weight := weigh(l, row, step); weight > bestWeight {
			main, bestWeight = line, weight
		}
	}
	point := min(w.PointLine(), w.Listing.Len()-1)
	switch {
	case point > 0 && bestPlace == 0 && home != nil:
		return point - 1, point - 1, point
	case point > 0 && fn == home && step.Region == nil && w.Last(step.Index) > step.Index:
		last = max(last, point)
		if bestWeight < runtimeCall && step.Stage {
			main = point - 1 // a construct has opened its region there
		}
	}
	return first, main, last
}

// spokenOf returns the line that the step's words are about, if they name one: the
// first fault that verify finds, or what a lesson points at. Otherwise it is -1.
func (w *Walk) spokenOf() int {
	step := w.Step()
	if step.Kind == model.StepVerify {
		for _, f := range w.Findings {
			if line := w.LineOfEntity(f.Entity); f.Severity == source.Error && line >= 0 {
				return line
			}
		}
	}
	look := w.Lessons[step.Index].Line.Text
	if look == "" {
		return -1
	}
	for line := range w.ownChanges() {
		if line < w.Listing.Len() && strings.Contains(w.Listing.Text(line), look) {
			return line
		}
	}
	for line := range w.Listing.Len() {
		if strings.Contains(w.Listing.Text(line), look) {
			return line
		}
	}
	return -1
}

// ownChanges yields the changed lines. Of all that a stage marks, it yields those
// that the stage's own step changed, if there are any.
func (w *Walk) ownChanges() iter.Seq2[int, diff.Row] {
	p := w.Position
	if p.Base == p.Step-1 || p != w.At(p.Step) {
		return w.changed()
	}
	var lines []int
	edits := w.Run.Journal.Edits(p.Step-1, p.Step)
	for _, edit := range edits[:min(len(edits), longDiff)] {
		if line := w.Listing.Index(edit.Entity); line >= 0 && w.Change(line).Op != diff.Same {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return w.changed()
	}
	slices.Sort(lines)
	return func(yield func(int, diff.Row) bool) {
		for _, line := range slices.Compact(lines) {
			if !yield(line, w.Change(line)) {
				return
			}
		}
	}
}

// placeOf ranks where a line is: the function at hand comes before any other, and that before the rest.
func placeOf(l llprint.Line, home *model.Func) int {
	switch {
	case l.Kind == llprint.Blank, l.Kind == llprint.FuncAttrs, l.Kind == llprint.FuncEnd:
		return -1
	case l.Func == nil || l.Func.Entry() == nil:
		return 0
	case l.Func == home:
		return 2
	}
	return 1
}

// weight ranks what a changed line is.
type weight int

const (
	anyChange weight = iota
	newAlloca
	newWork
	runtimeCall
	newFunction
)

func weigh(l llprint.Line, row diff.Row, step *model.Step) weight {
	in, _ := l.Entity.(*model.Instr)
	switch {
	case row.Op != diff.Added:
	case l.Kind == llprint.Func && step.Kind != model.StepClose:
		return newFunction
	case in == nil || in.Op().IsTerminator():
	case in.Op() == model.OpAlloca:
		return newAlloca
	case in.CalledFunc() != nil && view.IsRuntime(in.CalledFunc()) &&
		in.CalledFunc().Name() != "__kmpc_global_thread_num":
		return runtimeCall
	default:
		return newWork
	}
	return anyChange
}
