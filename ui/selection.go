package ui

import (
	"slices"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// selection is what the panes agree to point at.
type selection struct {
	// key is the module's selected line, and entity what it prints, or nil. For a
	// line of source or a scope, that is the first of its counterparts.
	key    llprint.Key
	entity model.Entity
	// pinned says that the user chose it. A pinned selection has its counterparts
	// highlighted and outlasts a step; any other is the step's main change.
	pinned bool
	// from is the pane that it was made in.
	from paneID
	// fortran and mlir are its lines of source, or 0.
	fortran, mlir int
	// param is set if one parameter of the selected function is meant.
	param *model.Param
	// scope is set if a scope was chosen.
	scope *model.MDNode
	// unlinked says that the live panes have yet to scroll to it.
	unlinked bool
}

// mlirLines returns the lines of MLIR that go with the selection.
func (sel *selection) mlirLines(s *walk.Walk) []int {
	switch {
	case sel.from == fortranPane:
		return s.MLIRLines(sel.fortran)
	case sel.mlir > 0:
		return []int{sel.mlir}
	}
	return nil
}

func (sel *selection) inSource() bool {
	return sel.pinned && (sel.from == fortranPane || sel.from == mlirPane)
}

// covers reports whether an entity is selected, or is a counterpart of what is.
func (x *explorer) covers(e model.Entity) bool {
	switch sel := &x.sel; {
	case !sel.pinned || e == nil:
		return false
	case sel.scope != nil:
		in, ok := e.(*model.Instr)
		return e == model.Entity(sel.scope) || ok && view.HomeScope(in.Loc()) == sel.scope
	case sel.from == fortranPane:
		return x.s.FortranLine(walk.Origin(e)) == sel.fortran
	case sel.from == mlirPane:
		return x.s.LineOf(walk.Origin(e)) == sel.mlir
	default:
		return e == sel.entity
	}
}

// selectLine selects a line of the module, and leaves the module's window alone.
func (x *explorer) selectLine(line int, pinned bool) {
	x.sel = selection{pinned: pinned, from: modulePane}
	x.lead(line)
	if op := walk.Origin(x.sel.entity); op != nil {
		x.sel.fortran, x.sel.mlir = x.s.FortranLine(op), x.s.LineOf(op)
	}
}

// lead makes a line the one that stands for the selection in the module.
func (x *explorer) lead(line int) {
	x.sel.key, x.sel.entity = x.s.Listing.Keys()[line], x.s.Listing.Line(line).Entity
}

// showLine selects a line of the module, and brings it and its counterparts into sight.
func (x *explorer) showLine(line int) {
	if x.focus == diffPane {
		x.toggleDiff()
		x.whenIdle(func() { x.showLine(line) })
		return
	}
	x.focusOn(modulePane)
	x.selectLine(line, true)
	x.revealLine(line)
	x.link()
}

func (x *explorer) revealLine(line int) {
	row := x.s.Window.Reveal(line)
	x.pane(modulePane).Jump(row)
}

// link scrolls each pane but the one that the selection was made in to its counterpart.
func (x *explorer) link() {
	sel := &x.sel
	if sel.from != fortranPane && sel.fortran > 0 {
		x.pane(fortranPane).Jump(sel.fortran - 1)
	}
	if lines := sel.mlirLines(x.s); sel.from != mlirPane && len(lines) > 0 {
		p := x.pane(mlirPane)
		p.Cursor = lines[0] - 1
		after, _ := slices.BinarySearch(lines, lines[0]+p.Height())
		p.Frame(p.Cursor, lines[after-1]-1)
	}
	if sel.unlinked = x.busy(); sel.unlinked {
		return
	}
	if line := x.counterpart(); line >= 0 && sel.from != modulePane {
		x.lead(line)
		x.revealLine(line)
	}
	x.showFacts()
}

// counterpart returns the module's line for the selection at this step, or -1.
func (x *explorer) counterpart() int {
	sel, listing := &x.sel, x.s.Listing
	switch {
	case sel.scope != nil:
		for i, key := range listing.Keys() {
			if key.Kind() == llprint.Instruction && x.covers(listing.Line(i).Entity) {
				return i
			}
		}
		return listing.Index(sel.scope)
	case sel.inSource():
		return x.s.FirstLine(x.s.Made(sel.mlirLines(x.s)...))
	}
	return listing.Find(sel.key)
}

// showOp scrolls the source panes to the step's op, unless the user is at work there.
func (x *explorer) showOp() {
	for _, id := range []paneID{fortranPane, mlirPane} {
		if line := (sourceContent{x, id}).current(); line > 0 && (id != x.focus || x.sel.from != id || !x.sel.pinned) {
			x.pane(id).Jump(line - 1)
		}
	}
}

// showStep scrolls the panes to what the step did, or to the line that is being followed.
func (x *explorer) showStep() {
	x.layOut()
	x.steps.follow()
	x.showOp()
	p := &x.panes[modulePane]
	height := p.Cursor - p.Top
	p.anchor = -1
	line := -1
	if x.sel.pinned {
		line = x.counterpart()
	}
	if line >= 0 && !x.sel.inSource() && x.sel.scope == nil {
		row := x.s.Window.Reveal(line)
		p.Top = row - height // the line stays where the eye is
		x.pane(modulePane).Select(row)
	} else if first, main, last := x.s.Highlight(); main >= 0 {
		row := func(line int) int { r, _ := x.s.Window.RowOf(line); return r }
		x.pane(modulePane).Cursor = row(main)
		p.Frame(row(first), row(last))
		if point := x.s.PointLine(); point > main && point-main < p.Height()-4 {
			p.Include(row(point))
		}
		p.Include(p.Cursor)
		if !x.sel.pinned {
			x.selectLine(main, false)
		}
	} else if !x.sel.pinned && x.pane(modulePane).Len() > 0 {
		if first := x.s.FirstBody(); p.Cursor == 0 && first >= 0 {
			x.revealLine(first)
		}
		x.selectLine(x.s.Window.Near(p.Cursor), false)
	}
	if line >= 0 && x.sel.inSource() {
		x.lead(line)
		if row, shown := x.s.Window.RowOf(line); shown && x.sel.from == x.focus {
			x.pane(modulePane).Jump(row)
		}
	}
	x.showFacts()
}

// showFacts scrolls the allocas and the scopes to the selection, or else to what the step is about.
func (x *explorer) showFacts() {
	for _, id := range []paneID{allocasPane, scopesPane} {
		if id == x.focus && id == x.sel.from && x.sel.pinned {
			continue
		}
		c := factsContent{x, id}
		rows := c.rows()
		first := slices.IndexFunc(rows, c.linked)
		if first < 0 {
			first = slices.IndexFunc(rows, func(r view.Row) bool { return r.Current })
		}
		if first < 0 {
			fn := x.selectedFunc()
			first = max(slices.IndexFunc(rows, func(r view.Row) bool { return fn != nil && r.Entity == model.Entity(fn) }), 0)
		}
		last := first
		for last+1 < len(rows) && rows[last+1].Depth > rows[first].Depth {
			last++
		}
		p := x.pane(id)
		p.Top, p.Cursor = 0, first
		p.Frame(first, last)
	}
}

// selectedFunc returns the function that the selected line is in, or nil.
func (x *explorer) selectedFunc() *model.Func {
	if line := x.s.Listing.Find(x.sel.key); line >= 0 {
		return x.s.Listing.Line(line).Func
	}
	return nil
}
