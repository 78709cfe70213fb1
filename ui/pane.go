package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/widget"
)

// paneID names a pane. Tab goes through them in this order.
type paneID uint8

const (
	fortranPane paneID = iota
	mlirPane
	stepsPane
	modulePane
	detailsPane
	allocasPane
	scopesPane
	// diffPane takes the whole screen, and is open while it has the focus.
	diffPane
	numPanes
)

var paneNames = [numPanes]string{"Fortran", "MLIR", "Steps", "Module", "Details", "Alloca stack", "!dbg scopes", "Diff"}

// live reports whether a pane reads the live module.
func (id paneID) live() bool { return id >= modulePane }

// content is what a pane shows.
type content interface {
	len() int
	// row says how row i looks. Text past limit bytes is out of sight.
	row(i, limit int) row
	// text returns row i as it is searched and copied.
	text(i int) string
	// pick selects row i, and open is what Enter does there.
	pick(i int)
	open(i int)
	// captions returns what to write at the right of the top and bottom borders.
	captions(width int) (top, bottom paint.Line)
}

// row is a row of a pane.
type row struct {
	// gutter stays put when line scrolls sideways.
	gutter, line paint.Line
	// tag is drawn at the right end if there is room, or if it is firm.
	tag     paint.Line
	firmTag bool
	paper   paint.Paper
	// linked marks a counterpart of the selection.
	linked bool
	// whole makes the row wrap even if its pane does not.
	whole bool
	// left, if it is not nil, takes the left half of the row.
	left *row
}

// pane is a window on some content.
type pane struct {
	widget.Scroll
	content content
	// box is where the pane is or, if it is hidden, would be drawn.
	box paint.Rect
	// drawn is its box in the still picture.
	drawn paint.Rect
	// used orders the panes that share a box: the last one used is in front.
	used int
	// wrapped wraps every row, and not only the cursor's.
	wrapped bool
	// rowAt is the row on each line of the last picture, and lost how many fewer
	// rows than lines that picture held.
	rowAt []int
	lost  int
	// anchor is the other end of a range of rows that ends at the cursor, or -1.
	anchor int
}

func (x *explorer) resetPanes() {
	x.steps, x.details, x.diff = &stepsContent{x: x}, &detailsContent{x: x}, &diffContent{x: x}
	for id, c := range [numPanes]content{
		sourceContent{x, fortranPane}, sourceContent{x, mlirPane}, x.steps, moduleContent{x},
		x.details, factsContent{x, allocasPane}, factsContent{x, scopesPane}, x.diff,
	} {
		x.panes[id] = pane{content: c, anchor: -1, wrapped: paneID(id) == diffPane}
	}
	x.focus, x.zoomed, x.search = modulePane, false, search{}
}

// pane returns a pane, fitted to its box and its content as they are now.
func (x *explorer) pane(id paneID) *pane {
	p := &x.panes[id]
	if !id.live() || !x.busy() {
		p.Fit(p.content.len(), p.box.H-2-p.lost)
	}
	return p
}

func (x *explorer) focused() *pane { return x.pane(x.focus) }

// exists reports whether a pane has anything to show for this input.
func (x *explorer) exists(id paneID) bool {
	switch id {
	case fortranPane:
		return x.s.Fortran != nil
	case mlirPane:
		return !x.s.IsLLVMIR()
	case detailsPane:
		return !x.noDetails
	default:
		return true
	}
}

func (x *explorer) focusOn(id paneID) {
	x.panes[x.focus].anchor, x.search.scan = -1, nil
	x.focus = id
	for _, p := range x.panes {
		x.panes[id].used = max(x.panes[id].used, p.used+1)
	}
	x.layOut()
	x.catchUp()
}

func (x *explorer) nextPane(direction int) {
	if x.focus == diffPane {
		x.inTurn(x.toggleDiff)
		return
	}
	id := x.focus
	for first := true; first || !x.exists(id); first = false {
		id = paneID((int(id) + direction + int(diffPane)) % int(diffPane))
	}
	x.focusOn(id)
}

func (x *explorer) numberedPane(key string) {
	id := paneID(key[0] - '1')
	if x.noDetails = x.noDetails && id != detailsPane; !x.exists(id) {
		x.refuse("The %s source of this input is not at hand.", paneNames[id])
		return
	}
	if x.focus == diffPane {
		x.toggleDiff()
	}
	x.focusOn(id)
}

func (x *explorer) toggleDetails() {
	if x.noDetails = !x.noDetails; !x.exists(x.focus) {
		x.focusOn(modulePane)
	}
}

func (x *explorer) moveCursor(key string) {
	p := x.focused()
	was, pinned := p.Cursor, x.sel.pinned
	if x.search.scan = nil; p.Len() == 0 || !p.Move(key) {
		return
	}
	p.content.pick(p.Cursor)
	if by := p.Cursor - was; x.focus == modulePane && (by > 1 || by < -1) && !pinned {
		x.sel.pinned = false // to page through the module is not yet to choose a line
	}
}

const panStep = 12

func (x *explorer) pan(direction int) { x.panes[x.focus].pan(direction) }

func (p *pane) pan(direction int) { p.Left = max(p.Left+direction*panStep, 0) }

func (x *explorer) enter() {
	if p := x.focused(); p.Len() > 0 {
		p.content.open(p.Cursor)
	}
}

func (x *explorer) toggleRange() {
	if p := x.focused(); p.anchor >= 0 {
		p.anchor = -1
	} else {
		p.anchor = p.Cursor
		x.say("Move to the other end, and y copies the lines.")
	}
}

// span returns the first and the last row of the range, or the cursor's row twice.
func (p *pane) span() (first, last int) {
	if p.anchor < 0 {
		return p.Cursor, p.Cursor
	}
	return min(p.anchor, p.Cursor), min(max(p.anchor, p.Cursor), p.Len()-1)
}

func (x *explorer) copyRows() {
	p := x.focused()
	if p.Len() == 0 {
		return
	}
	first, last := p.span()
	var lines []string
	p.anchor = -1
	x.work("Copying", func() {
		for i := first; i <= last; i++ {
			lines = append(lines, p.content.text(i))
		}
	}, func() {
		x.ask(tea.SetClipboard(printable(strings.Join(lines, "\n"))))
		x.say("Copied %s.", counted(len(lines), "line"))
	})
}

func (x *explorer) toggleWrap() {
	p := x.focused()
	p.wrapped, p.Left = !p.wrapped, 0
}
