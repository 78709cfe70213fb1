package walk

import (
	"fmt"
	"iter"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/omprt"
)

// Gone is a line that was removed, or a stretch of lines that moved away.
type Gone struct {
	// Row is its first row in the changes.
	Row diff.Row
	// Moved counts the lines of a stretch; it is 0 for a removed line.
	Moved int
}

// Change returns what became of a line of the listing.
func (w *Walk) Change(line int) diff.Row { return w.Changes.Row(w.Changes.RowOfNew(line)) }

// changed yields the rows that are not the same, each with the line that it is,
// or that it stood ahead of.
func (w *Walk) changed() iter.Seq2[int, diff.Row] {
	return func(yield func(int, diff.Row) bool) {
		for _, hunk := range w.Changes.Hunks(0) {
			line := 0
			if hunk.Start > 0 {
				line = w.Changes.Row(hunk.Start-1).New + 1
			}
			for i := hunk.Start; i < hunk.End; i++ {
				row := w.Changes.Row(i)
				if !yield(line, row) {
					return
				}
				if row.Op != diff.Removed && row.Op != diff.MovedOut {
					line++
				}
			}
		}
	}
}

func (v *Window) findGone() {
	s := v.walk
	v.gone = v.gone[:0]
	for line, row := range s.changed() {
		if row.Op != diff.Removed && row.Op != diff.MovedOut || s.Changes.Old.Keys()[row.Old].Kind() == llprint.Blank {
			continue
		}
		last := len(v.gone) - 1
		switch {
		case row.Op == diff.Removed:
			v.gone = append(v.gone, extra{line, &Gone{Row: row}})
		case last >= 0 && v.gone[last].before == line && v.gone[last].gone.Moved > 0 &&
			s.Listing.Line(v.gone[last].gone.Row.New).Func == s.Listing.Line(row.New).Func:
			v.gone[last].gone.Moved++
		default:
			v.gone = append(v.gone, extra{line, &Gone{Row: row, Moved: 1}})
		}
	}
}

// Stretches returns the first line of each stretch of changes.
func (w *Walk) Stretches() []int {
	var lines []int
	for _, hunk := range w.Changes.Hunks(1) {
		line := 0
		if first := w.Changes.Row(hunk.Start); first.Op == diff.Same {
			line = first.New + 1
		}
		if line+1 < w.Listing.Len() && w.Listing.Keys()[line].Kind() == llprint.Blank {
			line++
		}
		lines = append(lines, min(line, w.Listing.Len()-1))
	}
	return lines
}

// Highlight returns the stretch of lines that best shows the step, and the line
// in it that matters most. They are -1 if the step has nothing to show.
func (w *Walk) Highlight() (first, main, last int) {
	step := w.Step()
	var home *model.Func
	switch {
	case step.Region != nil && step.Region.Outlined != nil && step.Region.Outlined.Live():
		home = step.Region.Outlined
	case step.Point.Block != nil:
		home = step.Point.Block.Func()
	}
	const weighty = 2 // a new function or runtime call
	weigh := func(l llprint.Line, row diff.Row) (place, weight int) {
		if l.Func != nil && l.Func.Entry() != nil {
			if place = 1; l.Func == home {
				place = 2
			}
		}
		in, _ := l.Entity.(*model.Instr)
		switch {
		case l.Kind == llprint.Blank, l.Kind == llprint.FuncAttrs, l.Kind == llprint.FuncEnd:
			return -1, 0
		case row.Op == diff.Added && l.Kind == llprint.Func && step.Kind != model.StepClose:
			return place, weighty + 1
		case row.Op == diff.Added && in != nil && omprt.Lookup(omprt.Callee(in)) != nil && omprt.Callee(in) != "__kmpc_global_thread_num":
			return place, weighty
		case row.Op == diff.Added && in != nil && !in.Op().IsTerminator():
			return place, 1
		}
		return place, 0
	}
	const most = 20000 // of a long diff, the start tells enough
	first, main, last = -1, -1, -1
	var fn *model.Func
	bestPlace, bestWeight, seen := 0, -1, 0
	for line, row := range w.changed() {
		if seen++; seen > most || line >= w.Listing.Len() {
			break
		}
		l := w.Listing.Line(line)
		place, weight := weigh(l, row)
		if place > bestPlace || place == bestPlace && first < 0 {
			first, fn, bestPlace, bestWeight = line, l.Func, place, -1
		}
		if place == bestPlace && l.Func == fn {
			if last = line; weight > bestWeight {
				main, bestWeight = line, weight
			}
		}
	}
	if point := min(w.PointLine(), w.Listing.Len()-1); point > 0 && bestPlace == 0 && home != nil {
		return point - 1, point - 1, point
	} else if point > 0 && fn == home && step.Region == nil {
		if last = max(last, point); bestWeight < weighty && step.Stage {
			main = point - 1 // a construct has opened its region there
		}
	}
	return first, main, last
}

// ExplainOp says what a step with no words of its own did, from its edits.
func (w *Walk) ExplainOp() string {
	step := w.Step()
	what := step.Title
	if line := w.FortranLine(step.Op); line > 0 {
		what += fmt.Sprintf(", from line %d,", line)
	}
	var made []string
	var block *model.Block
	for _, edit := range w.Run.Journal.Edits(step.Index-1, step.Index) {
		if in, ok := edit.Entity.(*model.Instr); ok && edit.Kind == model.EditInsert && in.Func() != nil {
			made, block = append(made, in.Op().String()), in.Block()
		}
	}
	const most = 5
	switch {
	case len(made) == 0 && step.Op != nil && len(step.Op.Results) > 0:
		return what + " needs no instruction: its value is written where it is used."
	case len(made) == 0:
		return what + " needs no instruction."
	case len(made) > most:
		made = []string{fmt.Sprintf("%d instructions", len(made))}
	}
	return fmt.Sprintf("%s becomes %s in %s of %s.", what, strings.Join(made, ", "), w.Name(block), w.Name(block.Func()))
}
