package export

import (
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// markKind says what a [mark] is. The script has a sign and a colour for each.
type markKind int

// The first three mark lines of the module, and the others are rows that stand ahead of one.
const (
	added markKind = iota
	changed
	movedIn
	removed
	movedOut
	point
)

// mark is what a step did at some place in the module, as against its base.
type mark struct {
	Kind markKind
	// At is the place in the listing, and Count the number of lines that are marked.
	At, Count int
	// Line is the line that was removed, or the first of those that moved out.
	Line lineID
	// Text is what the row says, or where lines moved in from.
	Text textID
}

var markKinds = map[diff.Op]markKind{diff.Added: added, diff.Changed: changed, diff.MovedIn: movedIn}

// marks returns the marks of the walk's position, each as its fields in order.
func (r *reader) marks() listID {
	w := r.walk
	var marks []mark
	for at, change := range w.Changed() {
		kind, listed := markKinds[change.Op]
		if !listed {
			continue
		}
		m := mark{Kind: kind, At: at, Count: 1}
		from := walk.FunctionOf(w.Changes.Elsewhere(change))
		if from != "" && w.Listing.Keys()[at].Kind() != llprint.Blank {
			m.Text = r.text(view.Say(view.Moved, "from "+from))
		}
		if last := len(marks) - 1; last >= 0 && marks[last].Kind == kind && marks[last].Text == m.Text &&
			marks[last].At+marks[last].Count == at {
			marks[last].Count++
		} else {
			marks = append(marks, m)
		}
	}
	for at, gone := range w.Gone() {
		m := mark{Kind: removed, At: at, Line: r.idOf(w.Changes.Old.Keys()[gone.Row.Old])}
		if gone.Moved > 0 {
			words, to := w.AwayWords(gone)
			m.Kind, m.Text = movedOut, r.text(words.Add(view.Symbol, to))
		}
		marks = append(marks, m)
	}
	if at := w.PointLine(); at >= 0 {
		marks = append(marks, mark{Kind: point, At: at, Text: r.text(w.PointWords())})
	}
	var fields []int
	var origin textID
	for _, m := range marks {
		if m.Text == origin {
			m.Text = 0 // it has been said
		} else if m.Kind == movedIn && m.Text != 0 {
			origin = m.Text
		}
		fields = append(fields, int(m.Kind), m.At, m.Count, int(m.Line), int(m.Text))
	}
	return listOf(r.pool, fields)
}
