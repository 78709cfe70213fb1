package walk

import (
	"iter"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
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

// FunctionOf cuts the block from a place such as "@main, %entry".
func FunctionOf(place string) string {
	fn, _, _ := strings.Cut(place, ", ")
	return fn
}

// AwayWords returns what stands for lines that moved away. The name of where they went
// is to follow: a function or, within one, a block.
func (w *Walk) AwayWords(gone *Gone) (words view.Text, to string) {
	words, to = view.Say(view.Moved, "  "+view.Counted(gone.Moved, "line")+" moved to "), w.Changes.Elsewhere(gone.Row)
	if fn, block, ok := strings.Cut(to, ", "); ok && fn == FunctionOf(w.Changes.Elsewhere(w.Change(gone.Row.New))) {
		return words, block
	}
	return words, FunctionOf(to)
}

// PointWords returns what stands for the insertion point.
func (w *Walk) PointWords() view.Text {
	words := view.Say(view.Accent, "  ▶ insertion point")
	if loc := w.Step().Loc; loc != nil {
		return words.Add(view.Faint, " at "+view.LineAndColumn(loc))
	}
	return words
}

// Changed yields the rows that are not the same, each with the line that it is,
// or that it stood ahead of.
func (w *Walk) Changed() iter.Seq2[int, diff.Row] { return w.changed() }

// Gone yields what left the module, in order, each with the line that it stood ahead of.
func (w *Walk) Gone() iter.Seq2[int, *Gone] {
	return func(yield func(int, *Gone) bool) {
		for _, e := range w.Window.gone {
			if !yield(e.before, e.gone) {
				return
			}
		}
	}
}
