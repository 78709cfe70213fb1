package ui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// This file is about which panes are open, which has the focus, and what they agree to point at.

func (x *explorer) focusOn(id pane.ID) {
	pane.WindowOf(x.panes[x.Focus]).Anchor, x.search.scan = -1, nil
	if id != pane.Diff && !slices.Contains(x.layout.open(), id) {
		x.Extra = pane.Module
	}
	x.Focus = id
	x.layout.raise(id)
	x.layout.arrange()
	x.catchUp()
}

func (x *explorer) nextPane(direction int) {
	if x.Focus == pane.Diff {
		x.inTurn(pane.Press{Key: "d"})
		return
	}
	open := x.layout.open()
	x.focusOn(open[(slices.Index(open, x.Focus)+direction+len(open))%len(open)])
}

func (x *explorer) numberedPane(key string) {
	id := pane.ID(key[0] - '1')
	x.layout.noDetails = x.layout.noDetails && id != pane.Details
	if !x.layout.exists(id) {
		x.footer.refuse("The %s source of this input is not at hand.", id)
		return
	}
	if x.Focus == pane.Diff {
		x.toggleDiff()
	}
	x.focusOn(id)
}

// toggleExtra shows a pane with the module in place of the others, or brings those back.
func (x *explorer) toggleExtra(id pane.ID) {
	if x.Extra == id && x.Focus != pane.Diff {
		id = pane.Module
	}
	x.Extra, x.twinAt = id, walk.Position{Step: -1}
	x.Focus, x.Zoomed = id, false
	x.seek(x.Walk.At(x.Want.Step), nil)
}

func (x *explorer) toggleDetails() {
	x.layout.noDetails = !x.layout.noDetails
	if !x.layout.exists(x.Focus) {
		x.focusOn(pane.Module)
	}
}

func (x *explorer) toggleDiff() {
	at := x.Want
	if x.Focus != pane.Diff {
		x.Focus, x.diff().Left = pane.Diff, 0
	} else {
		x.focusOn(pane.Module)
		if x.Mark >= 0 {
			at = x.Walk.At(at.Step)
		}
	}
	x.seek(at, nil)
}

func (x *explorer) toggleSplit() {
	if x.Focus != pane.Diff {
		x.footer.refuse("s changes the layout of the diff, which d opens.")
		return
	}
	x.send(pane.Diff, pane.Switched{Switch: pane.Split})
	x.catchUp()
}

// flip turns a switch of the module, in both passes if both are shown.
func (x *explorer) flip(which pane.Switch) {
	event := pane.Switched{Switch: which}
	if x.Focus == pane.Diff {
		x.footer.refuse("That changes how the module is shown; d closes the diff.")
		return
	}
	x.send(pane.Module, event)
	switch x.Extra {
	case pane.Ties:
		x.send(pane.Twin, event)
	case pane.Flow:
		x.send(pane.Flow, event)
	default:
	}
}

func (x *explorer) fold() {
	switch x.Focus {
	case pane.Steps, pane.Diff, pane.Flow, pane.Twin:
		x.sendFocused(pane.Folded{})
	default:
		x.send(pane.Module, pane.Folded{})
	}
}

func (x *explorer) nextChange(direction int) {
	if x.Focus != pane.Diff && x.Focus != pane.Twin {
		x.focusOn(pane.Module)
	}
	x.send(x.Focus, pane.Skipped{Direction: direction})
}

func (x *explorer) moveCursor(key string) {
	w := x.focused()
	was, pinned := w.Cursor, x.Selected.Pinned
	x.search.scan = nil
	if w.Rows() == 0 || !w.Move(key) {
		return
	}
	x.send(x.Focus, pane.Picked{})
	if by := w.Cursor - was; x.Focus == pane.Module && (by > 1 || by < -1) && !pinned {
		x.Selected.Pinned = false // to page through the module is not yet to choose a line
	}
}

func (x *explorer) enter() { x.sendFocused(pane.Opened{Column: -1}) }

func (x *explorer) pan(direction int) { x.focused().Pan(direction) }

func (x *explorer) toggleRange() {
	if w := x.focused(); w.Anchor >= 0 {
		w.Anchor = -1
	} else {
		w.Anchor = w.Cursor
		x.footer.say("Move to the other end, and y copies the lines.")
	}
}

func (x *explorer) copyRows() {
	w, content := x.focused(), x.panes[x.Focus]
	if w.Rows() == 0 {
		return
	}
	first, last := w.Span()
	var lines []string
	w.Anchor = -1
	x.worker.work("Copying", func() {
		for i := first; i <= last; i++ {
			lines = append(lines, content.Text(i))
		}
	}, func() {
		x.ask(tea.SetClipboard(safetext.Text(strings.Join(lines, "\n"))))
		x.footer.say("Copied %s.", view.Counted(len(lines), "line"))
	})
}

// choose makes a selection in a pane, and scrolls the others to it.
func (x *explorer) choose(s walk.Selection, from pane.ID) {
	x.Selected, x.From = s, from
	if from == pane.Module && x.Focus == pane.Module && x.layout.detailsShareWithSource() {
		x.layout.raise(pane.Details)
	}
	x.link()
}

func (x *explorer) settle(s pane.Settle) {
	x.Selected = s.Selection
	if !s.Pinned {
		x.From = pane.Module
	}
	if s.Status != "" {
		x.footer.say("%s", s.Status)
	}
}

// link scrolls each pane to the selection, but the one that it was made in.
func (x *explorer) link() {
	x.broadcast(pane.Linked{}, pane.Fortran, pane.MLIR)
	x.unlinked = x.Busy
	if x.Busy {
		return
	}
	x.broadcast(pane.Linked{}, pane.Module, pane.Allocas, pane.Scopes)
	if x.Extra != pane.Module {
		x.send(x.Extra, pane.Linked{})
	}
}

// showLine is a request to select a line of the module, and to bring it and its counterparts into sight.
type showLine int

func (line showLine) act(x *explorer) { x.showLine(int(line)) }

func (x *explorer) showLine(line int) {
	if x.Focus == pane.Diff {
		x.toggleDiff()
		x.whenIdle(showLine(line))
		return
	}
	x.focusOn(pane.Module)
	x.send(pane.Module, pane.Revealed{Line: line, Top: -1})
	x.choose(x.Walk.SelectLine(line, true), pane.Module)
}

// escape undoes the most fleeting of the things that a user has turned on.
func (x *explorer) escape() {
	switch w := x.focused(); {
	case x.loader.task != nil:
		x.loader.cancel()
		x.footer.say("Cancelled.")
	case w.Anchor >= 0:
		w.Anchor = -1
	case x.Pattern != nil:
		x.search, x.Pattern = search{last: x.Pattern}, nil
	case x.Focus == pane.Diff:
		x.toggleDiff()
	case x.Zoomed:
		x.Zoomed = false
	case x.Selected.Pinned || x.Extra == pane.Ties && x.twin.Selected.Pinned:
		x.Selected, x.twin.Selected = walk.Selection{}, walk.Selection{}
		if x.Focus == pane.Module && x.layout.detailsShareWithSource() {
			x.layout.raised[pane.Details] = -1
		}
		x.showStep()
	case x.Extra != pane.Module:
		x.toggleExtra(x.Extra)
	}
}
