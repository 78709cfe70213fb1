package ui

import (
	"strconv"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// drawPane draws the front pane of some that share a box.
func (x *explorer) drawPane(id paneID, tabs []paneID) {
	p, c, ink := x.pane(id), &x.canvas, paint.Rule
	if id == x.focus {
		ink = paint.Accent
	}
	frozen := id.live() && x.busy()
	if frozen && p.drawn == p.box {
		c.Copy(&x.still, p.box)
	} else {
		c.Box(p.box, ink)
	}
	edge := x.drawTabs(p.box.Inset(1, 0), id, tabs)
	if frozen {
		return
	}
	inner := p.box.Inset(1, 1)
	x.drawRows(id, inner)
	c.Scrollbar(p.box, p.Top, p.Len()+inner.H-p.Height(), ink)

	top, bottom := p.content.captions(inner.W - 2)
	if len(top) > 0 && top.Width()+2 <= edge.W {
		c.PutRight(edge, padded(top))
	}
	foot := p.box.Inset(1, 0).Row(p.box.H - 1)
	if len(bottom) > 0 {
		c.PutRight(foot, padded(bottom))
	}
	if p.Left > 0 {
		c.Put(foot, paint.Textf(paint.Faint, " ← column %d ", p.Left+1))
	}
}

// drawTabs writes the panes' names on a border, and returns the rest of it.
func (x *explorer) drawTabs(edge paint.Rect, front paneID, tabs []paneID) paint.Rect {
	edge.H = 1
	for _, id := range tabs {
		name := paint.Text(paint.Faint, paneNames[id])
		switch id {
		case x.focus:
			name = paint.Text(paint.Accent, paneNames[id]).Bolded()
		case front:
			name = paint.Text(paint.Plain, paneNames[id]).Bolded()
		}
		if id != diffPane {
			name = paint.Text(paint.Rule, strconv.Itoa(int(id)+1)+" ").Join(name)
		}
		var tab paint.Rect
		tab, edge = edge.CutLeft(x.canvas.Put(edge, padded(name)))
		x.buttons = append(x.buttons, button{tab, func() { x.focusOn(id) }})
	}
	return edge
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

func (x *explorer) layRow(id paneID, i int, inner paint.Rect) laidRow {
	p := &x.panes[id]
	most := min(maxWrapped, max(inner.H/3, 1))
	r := laidRow{row: p.content.row(i, p.Left+inner.W*most)}
	if p.Left > 0 || !p.wrapped && !r.whole && (id != x.focus || i != p.Cursor || id == diffPane) {
		most = 1
	}
	lay := func(half *row, width int) []paint.Line {
		line := half.line
		if id == x.focus {
			line = x.search.mark(line)
		}
		if width -= half.gutter.Width(); half.firmTag && most > 1 {
			width -= half.tag.Width() + 2
		}
		return line.Fold(width, most)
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
func (x *explorer) drawRows(id paneID, inner paint.Rect) {
	p := &x.panes[id]
	var rows []laidRow
	used, needed := 0, p.Top
	if p.Shows(p.Cursor) {
		needed = p.Cursor
	}
	for i := p.Top; i < p.Len() && (used < inner.H || i <= needed); i++ {
		rows = append(rows, x.layRow(id, i, inner))
		for used += rows[len(rows)-1].height(); i <= needed && used > inner.H && len(rows) > 1; p.Top++ {
			used, rows = used-rows[0].height(), rows[1:]
		}
	}
	p.lost = max(min(used, inner.H)-len(rows), 0)
	if used > inner.H && len(rows) > 1 {
		p.lost++ // the last row is cut off
	}
	p.lost = min(p.lost, inner.H-1)
	p.Resize(inner.H - p.lost)

	widest := 0
	p.rowAt = p.rowAt[:0]
	for k, r := range rows {
		for part := 0; part < r.height() && len(p.rowAt) < inner.H; part++ {
			x.drawRow(id, inner.Row(len(p.rowAt)), &r, p.Top+k, part)
			p.rowAt = append(p.rowAt, p.Top+k)
		}
		if widest = max(widest, len(r.line.String())); r.left != nil {
			widest = max(widest, len(r.left.line.String()))
		}
	}
	p.Left = min(p.Left, widest/panStep*panStep)
}

// drawRow draws one line of a pane's row i.
func (x *explorer) drawRow(id paneID, at paint.Rect, r *laidRow, i, part int) {
	p, c := &x.panes[id], &x.canvas
	first, last := p.span()
	chosen := id == x.focus && first <= i && i <= last
	edge, at := at.CutLeft(1)
	if chosen {
		c.Put(edge, paint.Text(paint.Accent, "▌"))
	} else if r.linked {
		c.Put(edge, paint.Text(paint.Faint, "▌"))
	}
	half := func(at paint.Rect, r row, lines []paint.Line) {
		// The colour of a change shows through a cursor that has chosen nothing.
		if chosen && (p.anchor >= 0 || id != diffPane && (x.sel.pinned || id != modulePane)) {
			r.paper = paint.Cursor
		} else if r.linked {
			r.paper = paint.Linked
		}
		c.Fill(at, r.paper)
		gutter, at := at.CutLeft(r.gutter.Width())
		if chosen && r.paper != paint.Cursor {
			c.Fill(gutter, paint.Cursor)
		}
		if part >= len(lines) {
			return
		} else if part > 0 {
			c.Put(at, lines[part])
			return
		}
		c.Put(gutter, r.gutter)
		room := at
		if r.firmTag {
			room.W -= r.tag.Width() + 2
		}
		if used := c.PutFrom(room, lines[0], p.Left); len(r.tag) > 0 && used+r.tag.Width()+2 <= at.W {
			c.PutRight(at, r.tag.Add(paint.Plain, " "))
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
