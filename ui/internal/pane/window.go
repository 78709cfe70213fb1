package pane

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// row is a row of a pane.
type row struct {
	// gutter stays put when line scrolls sideways.
	gutter, line paint.Line
	// tag is drawn at the right end if there is room, or if it is firm.
	tag     paint.Line
	firmTag bool
	paper   paint.Paper
	// band is the paper of the gutter, if that differs.
	band paint.Paper
	// linked marks a counterpart of the selection.
	linked bool
	// whole makes the row wrap even if its pane does not, with its later lines indented by hang.
	whole bool
	hang  int
	// left, if it is not nil, takes the left half of the row.
	left *row
}

// Window is a pane's place on the screen, and how far it is scrolled.
type Window struct {
	Scroll
	// Box is where the pane is or, if it is hidden, would be drawn.
	Box paint.Rect
	// Wrapped wraps every row, and not only the cursor's.
	Wrapped bool
	// Anchor is the other end of a range of rows that ends at the cursor, or -1.
	Anchor int

	id     ID
	screen *Screen
	// rowAt is the row on each line of the last picture, and lost how many fewer
	// rows than lines that picture held.
	rowAt []int
	lost  int
}

func (w *Window) window() *Window { return w }

// Span returns the first and the last row of the range, or the cursor's row twice.
func (w *Window) Span() (first, last int) {
	if w.Anchor < 0 {
		return w.Cursor, w.Cursor
	}
	return min(w.Anchor, w.Cursor), min(max(w.Anchor, w.Cursor), w.Rows()-1)
}

const panStep = 12

// Pan scrolls sideways.
func (w *Window) Pan(direction int) { w.Left = max(w.Left+direction*panStep, 0) }

// RowOn returns the row that is drawn on a line of the screen, or -1, and which
// of its lines that is.
func (w *Window) RowOn(y int) (row, part int) {
	y -= w.Box.Y + 1
	if y < 0 || y >= len(w.rowAt) {
		return -1, 0
	}
	return w.rowAt[y], y - slices.Index(w.rowAt, w.rowAt[y])
}

// room returns the width that a row has.
func (w *Window) room() int { return max(w.Box.W-3, 0) }

// Haystack is the lines that a search goes through.
type Haystack struct {
	Len, Cursor int
	Text        func(int) string
}

// HaystackOf returns a pane's lines. For the module they include those that are folded.
func HaystackOf(m Model) Haystack {
	w := Fit(m)
	if module, ok := m.(*moduleModel); ok && w.Rows() > 0 {
		return Haystack{module.Walk.Listing.Len(), module.Walk.Window.Near(w.Cursor), module.searched}
	}
	return Haystack{w.Rows(), w.Cursor, m.Text}
}

// ShowFound picks a line of a pane's haystack, scrolled sideways to the match in it.
func ShowFound(m Model, line int) tea.Msg {
	if _, ok := m.(*moduleModel); ok {
		m.Update(Revealed{line, -1})
	} else {
		Fit(m).Jump(line)
	}
	w := Fit(m)
	r, room := m.row(w.Cursor, 0), w.Box.W-4
	if r.left != nil {
		room /= 2
	}
	text := r.line.String()
	if at := w.screen.Pattern.FindStringIndex(text); at != nil {
		from, to := paint.Width(text[:at[0]]), paint.Width(text[:at[1]])
		w.Left = max(min(to+panStep/2-room+r.gutter.Width(), from), 0)
		if to <= (room-r.gutter.Width())*min(maxWrapped, max(w.Height()/3, 1))*2/3 { // the cursor's row wraps
			w.Left = 0
		}
	}
	return m.Update(Picked{})
}
