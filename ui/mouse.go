package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// button is an area of the last picture that does something when clicked.
type button struct {
	paint.Rect
	do func()
}

const wheelRows = 3

func (x *explorer) mouse(msg tea.MouseMsg) (redraw bool) {
	m := msg.Mouse()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		x.wheel(m)
	case tea.MouseClickMsg:
		if m.Button == tea.MouseLeft {
			x.inTurn(func() { x.click(m.X, m.Y) })
		}
	case tea.MouseMotionMsg:
		if m.Button == tea.MouseLeft {
			x.inTurn(func() { x.drag(m.X, m.Y) })
		}
	default:
		return false
	}
	return true
}

func (x *explorer) paneAt(column, row int) (paneID, bool) {
	for _, s := range x.layOut().slots {
		if s.box.Contains(column, row) {
			return x.front(s), true
		}
	}
	return 0, false
}

func (x *explorer) wheel(m tea.Mouse) {
	direction := 1
	if m.Button == tea.MouseWheelUp || m.Button == tea.MouseWheelLeft {
		direction = -1
	}
	switch id, ok := x.paneAt(m.X, m.Y); {
	case x.menu != nil:
		x.menu.Wheel(direction * wheelRows)
	case !ok:
	case m.Button == tea.MouseWheelLeft, m.Button == tea.MouseWheelRight, m.Mod.Contains(tea.ModShift):
		x.panes[id].pan(direction)
	default:
		x.pane(id).Slide(direction * wheelRows)
	}
}

// rowOn returns the row that is drawn on a line of the screen, or -1, and which
// of its lines that is.
func (p *pane) rowOn(y int) (row, part int) {
	if y -= p.box.Y + 1; y < 0 || y >= len(p.rowAt) {
		return -1, 0
	}
	return p.rowAt[y], y - slices.Index(p.rowAt, p.rowAt[y])
}

// click selects a row, or opens the one that is selected already.
func (x *explorer) click(column, row int) {
	x.status = nil
	if x.menu != nil {
		if item, inside := x.menu.Click(column, row); item != nil {
			x.choose(item)
		} else if !inside && x.s != nil {
			x.menu = nil
		}
		return
	}
	x.prompt = nil
	for _, b := range x.buttons {
		if b.Contains(column, row) {
			b.do()
			return
		}
	}
	id, ok := x.paneAt(column, row)
	if !ok {
		return
	}
	p := x.pane(id)
	i, part := p.rowOn(row)
	again := id == x.focus && i == p.Cursor && (id != modulePane || x.sel.pinned)
	if x.focusOn(id); i < 0 || i >= p.Len() {
		return
	}
	switch p.Cursor = i; {
	case again && id == modulePane && part == 0:
		x.followName(i, column-p.box.X-2+p.Left)
	case again:
		p.content.open(i)
	default:
		p.content.pick(i)
	}
}

// drag stretches a range of rows from the one that was clicked.
func (x *explorer) drag(column, row int) {
	if x.s == nil || x.menu != nil || x.focus == stepsPane {
		return
	}
	p := x.focused()
	if i, _ := p.rowOn(row); p.box.Contains(column, row) && i >= 0 && i != p.Cursor {
		if p.anchor < 0 {
			p.anchor = p.Cursor
		}
		p.Cursor = max(min(i, p.Len()-1), 0)
		x.say("y copies these lines.")
	}
}
