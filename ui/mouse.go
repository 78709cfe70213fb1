package ui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/pane"
)

const wheelRows = 3

func (x *explorer) mouse(msg tea.MouseMsg) (redraw bool) {
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		x.wheel(msg)
	case tea.MouseClickMsg, tea.MouseMotionMsg:
		if msg.Mouse().Button != tea.MouseLeft {
			return false
		}
		x.inTurn(msg)
	default:
		return false
	}
	return true
}

func (l *layout) paneAt(column, row int) (pane.ID, bool) {
	for _, s := range l.arrange().slots {
		if s.box.Contains(column, row) {
			return l.front(s), true
		}
	}
	return 0, false
}

func (x *explorer) wheel(m tea.MouseWheelMsg) {
	direction := 1
	if m.Button == tea.MouseWheelUp || m.Button == tea.MouseWheelLeft {
		direction = -1
	}
	switch id, ok := x.layout.paneAt(m.X, m.Y); {
	case x.dialogs.menu != nil:
		x.toMenu(m)
	case !ok:
	case m.Button == tea.MouseWheelLeft, m.Button == tea.MouseWheelRight, m.Mod.Contains(tea.ModShift):
		x.window(id).Pan(direction)
	default:
		x.window(id).Slide(direction * wheelRows)
	}
}

// click selects a row, or opens the one that is selected already.
func (x *explorer) click(m tea.MouseClickMsg) {
	x.footer = footer{}
	if x.dialogs.menu != nil {
		x.toMenu(m)
		return
	}
	for _, b := range x.buttons {
		if b.Contains(m.X, m.Y) {
			x.carryOut(b.Msg)
			return
		}
	}
	id, ok := x.layout.paneAt(m.X, m.Y)
	if !ok {
		return
	}
	w := x.window(id)
	i, part := w.RowOn(m.Y)
	again := id == x.Focus && i == w.Cursor && (id != pane.Module || x.Selected.Pinned)
	x.focusOn(id)
	if i < 0 || i >= w.Rows() || x.Busy {
		return
	}
	w.Cursor = i
	switch {
	case again && part == 0:
		x.send(id, pane.Opened{Column: m.X - w.Box.X - 2 + w.Left})
	case again:
		x.send(id, pane.Opened{Column: -1})
	default:
		x.send(id, pane.Picked{})
	}
}

// drag stretches a range of rows from the one that was clicked.
func (x *explorer) drag(column, row int) {
	if x.Walk == nil || x.dialogs.menu != nil || x.Focus == pane.Steps {
		return
	}
	w := x.focused()
	if i, _ := w.RowOn(row); w.Box.Contains(column, row) && i >= 0 && i != w.Cursor {
		if w.Anchor < 0 {
			w.Anchor = w.Cursor
		}
		w.Cursor = max(min(i, w.Rows()-1), 0)
		x.footer.say("y copies these lines.")
	}
}
