package pane

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Button is an area of a picture, and the request that a click on it makes.
type Button struct {
	paint.Rect
	Msg tea.Msg
}

// Draw draws the front pane of some that share a box, and returns their tabs. If
// still is not nil, the pane's rows are copied from that earlier picture.
func (s *Set) Draw(c, still *paint.Canvas, front ID, tabs []ID) []Button {
	m := s[front]
	w, ink := Fit(m), paint.Rule
	if front == w.screen.Focus {
		ink = paint.Accent
	}
	if still != nil {
		c.Copy(still, w.Box)
	} else {
		c.Box(w.Box, ink)
	}
	edge, buttons := s.drawTabs(c, w.Box.Inset(1, 0), front, tabs)
	inner := w.Box.Inset(1, 1)
	if front.Live() && w.screen.Busy || inner.W < 2 || inner.H < 1 {
		return buttons
	}
	if module, ok := m.(*moduleModel); ok {
		module.keepUp()
	}
	drawRows(c, m, inner)
	c.Scrollbar(w.Box, w.Top, w.Rows()+inner.H-w.Height(), ink)

	top, bottom := m.captions(inner.W - 2)
	if len(top) > 0 && top.Width()+2 <= edge.W {
		c.PutRight(edge, padded(top))
	}
	foot := w.Box.Inset(1, 0).Row(w.Box.H - 1)
	if len(bottom) > 0 {
		c.PutRight(foot, padded(bottom))
	}
	if w.Left > 0 {
		c.Put(foot, paint.Textf(paint.Faint, " ← column %d ", w.Left+1))
	}
	return buttons
}

// drawTabs writes the panes' names on a border, and returns the rest of it.
func (s *Set) drawTabs(c *paint.Canvas, edge paint.Rect, front ID, tabs []ID) (rest paint.Rect, buttons []Button) {
	edge.H = min(edge.H, 1)
	for _, id := range tabs {
		name := paint.Text(paint.Faint, id.String())
		switch id {
		case s[id].window().screen.Focus:
			name = paint.Text(paint.Accent, id.String()).Bolded()
		case front:
			name = paint.Text(paint.Plain, id.String()).Bolded()
		}
		if id.Key() != "" {
			name = paint.Text(paint.Rule, id.Key()+" ").Join(name)
		}
		if module, ok := s[id].(*moduleModel); ok && module.Extra == Ties && module.Walk != nil {
			name = name.Add(paint.Faint, " · ").Add(paint.Directive, module.Walk.Pass())
		}
		var tab paint.Rect
		tab, edge = edge.CutLeft(c.Put(edge, padded(name)))
		buttons = append(buttons, Button{tab, Raise{id}})
	}
	return edge, buttons
}

// laidRow is a row broken into the lines that it takes on the screen.
type laidRow struct {
	row
	// lines and leftLines hold the text of the row and of its left half.
	lines, leftLines []paint.Line
}

func (r *laidRow) height() int { return max(len(r.lines), len(r.leftLines)) }

// maxWrapped is the most lines that a row wraps to.
const maxWrapped = 6

func layRow(m Model, i int, inner paint.Rect) laidRow {
	w := m.window()
	most, focused := min(maxWrapped, max(inner.H/3, 1)), w.id == w.screen.Focus
	r := laidRow{row: m.row(i, w.Left+inner.W*max(most, 3))}
	switch {
	case w.Left > 0, w.id == Flow:
		most = 1
	case r.whole:
		most = max(most, min(3, inner.H))
	case !w.Wrapped && (!focused || i != w.Cursor || w.id == Diff):
		most = 1
	}
	lay := func(half *row, width int) []paint.Line {
		line := half.line
		if focused && w.screen.Pattern != nil {
			for _, at := range w.screen.Pattern.FindAllStringIndex(line.String(), maxMarks) {
				line = line.Mark(at[0], at[1], paint.Match)
			}
		}
		width -= half.gutter.Width()
		rest := width - half.tag.Width() - 2
		half.firmTag = half.firmTag && rest >= min(line.Width(), width/2)
		if half.firmTag && most > 1 {
			width = rest
		}
		return line.Fold(width, half.hang, most)
	}
	if r.left == nil {
		r.lines = lay(&r.row, inner.W-1)
	} else {
		r.lines, r.leftLines = lay(&r.row, (inner.W-1)/2), lay(r.left, (inner.W-2)/2)
	}
	return r
}

// drawRows draws the rows in sight. As some may wrap, it is only here that it
// turns out how many fit.
func drawRows(c *paint.Canvas, m Model, inner paint.Rect) {
	w := m.window()
	var rows []laidRow
	used, needed := 0, w.Top
	if w.Shows(w.Cursor) {
		needed = w.Cursor
	}
	for i := w.Top; i < w.Rows() && (used < inner.H || i <= needed); i++ {
		rows = append(rows, layRow(m, i, inner))
		for used += rows[len(rows)-1].height(); i <= needed && used > inner.H && len(rows) > 1; w.Top++ {
			used, rows = used-rows[0].height(), rows[1:]
		}
	}
	w.lost = max(min(used, inner.H)-len(rows), 0)
	if used > inner.H && len(rows) > 1 {
		w.lost++ // the last row is cut off
	}
	w.lost = min(w.lost, inner.H-1)
	w.resize(inner.H - w.lost)

	widest := 0
	w.rowAt = w.rowAt[:0]
	for k, r := range rows {
		for part := 0; part < r.height() && len(w.rowAt) < inner.H; part++ {
			drawRow(c, m, inner.Row(len(w.rowAt)), &r, w.Top+k, part)
			w.rowAt = append(w.rowAt, w.Top+k)
		}
		widest = max(widest, len(r.line.String()))
		if r.left != nil {
			widest = max(widest, len(r.left.line.String()))
		}
	}
	w.Left = min(w.Left, widest/panStep*panStep)
}

// drawRow draws one line of a pane's row i.
func drawRow(c *paint.Canvas, m Model, at paint.Rect, r *laidRow, i, part int) {
	w := m.window()
	first, last := w.Span()
	chosen := w.id == w.screen.Focus && first <= i && i <= last
	edge, at := at.CutLeft(1)
	if chosen {
		c.Put(edge, paint.Text(paint.Accent, "▌"))
	} else if r.linked {
		c.Put(edge, paint.Text(paint.Faint, "▌"))
	}
	// The colour of a change shows through a cursor that has chosen nothing.
	module, isModule := m.(*moduleModel)
	covered := chosen && (w.Anchor >= 0 || w.id != Diff && (!isModule || module.Selected.Pinned))
	half := func(at paint.Rect, r row, lines []paint.Line) {
		if covered {
			r.paper = paint.Cursor
		} else if r.linked {
			r.paper = paint.Linked
		}
		c.Fill(at, r.paper)
		gutter, at := at.CutLeft(r.gutter.Width())
		if chosen {
			c.Fill(gutter, paint.Cursor)
		} else if r.band != paint.Clear {
			c.Fill(gutter, r.band)
		}
		if part < len(lines) {
			drawText(c, gutter, at, r, lines[part], part == 0, w.Left)
		}
	}
	if r.left != nil {
		var left, rule paint.Rect
		left, at = at.CutLeft((at.W - 1) / 2)
		rule, at = at.CutLeft(1)
		c.Put(rule, paint.Text(paint.Rule, "│"))
		half(left, *r.left, r.leftLines)
	}
	half(at, r.row, r.lines)
}

// drawText draws a line of a row. Its first has the gutter and the tag too.
func drawText(c *paint.Canvas, gutter, at paint.Rect, r row, line paint.Line, first bool, skip int) {
	if !first {
		c.Put(at, line)
		return
	}
	c.Put(gutter, r.gutter)
	room := at
	if r.firmTag {
		room.W -= r.tag.Width() + 2
	}
	if used := c.PutFrom(room, line, skip); len(r.tag) > 0 && used+r.tag.Width()+2 <= at.W {
		c.PutRight(at, r.tag.Add(paint.Plain, " "))
	}
}
