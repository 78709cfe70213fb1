package ui

import (
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// diffContent is the diff of two steps, or of a comparison.
type diffContent struct {
	x *explorer
	// view is nil until it is laid out for the session's position.
	view *walk.DiffLayout
	// comparison is shown in place of the steps' diff, if it is not nil.
	comparison *comparison
	// flipped says that the user wants the layout that the width does not suggest.
	flipped bool
}

// splitColumns is the width from which a diff starts side by side.
const splitColumns = 100

func (c *diffContent) wanted() (d *diff.Diff, split bool) {
	if d = c.x.s.Changes; c.comparison != nil {
		d = c.comparison.Diff
	}
	return d, c.x.width >= splitColumns != c.flipped
}

func (c *diffContent) stale() bool {
	d, split := c.wanted()
	return c.view == nil || c.view.Diff != d || c.view.Split != split
}

// rebuild lays the diff out, and goes to the line that the cursor was on, or to the main change.
func (c *diffContent) rebuild() {
	x, line := c.x, -1
	d, split := c.wanted()
	if p := &x.panes[diffPane]; c.view != nil && c.view.Diff == d && p.Cursor < len(c.view.Rows) {
		line = c.view.Main(p.Cursor).New
	} else if c.comparison == nil {
		_, line, _ = x.s.Highlight()
	}
	var view *walk.DiffLayout
	x.work("Making the diff", func() { view = walk.NewDiffLayout(d, split) }, func() {
		c.view = view
		p, at := x.pane(diffPane), -1
		if p.Top, p.Cursor, p.anchor = 0, 0, -1; line >= 0 {
			at = view.Find(line)
		}
		for i := 0; at < 0 && i < p.Len(); i++ {
			if view.StartsChange(i) {
				at = i
			}
		}
		p.Jump(at)
		x.catchUp()
	})
}

func (x *explorer) toggleDiff() {
	at := x.want
	if x.focus != diffPane {
		x.panes[diffPane].Left = 0
		x.focus = diffPane
	} else if x.focusOn(modulePane); x.mark >= 0 {
		at = x.s.At(at.Step)
	}
	x.seek(at, nil)
}

func (x *explorer) toggleSplit() {
	if x.focus != diffPane {
		x.refuse("s changes the layout of the diff, which d opens.")
		return
	}
	x.diff.flipped = !x.diff.flipped
	x.catchUp()
}

func (c *diffContent) len() int {
	if c.view == nil {
		return 0
	}
	return len(c.view.Rows)
}

func (c *diffContent) text(i int) string {
	v, at := c.view, c.view.Rows[i]
	side := func(row int32, text func(diff.Row) string, sign string) string {
		if v.Row(int(row)).Op == diff.Same {
			sign = " "
		}
		return sign + text(v.Row(int(row)))
	}
	switch {
	case at.Folded > 0:
		return "..."
	case at.Right < 0:
		return side(at.Left, v.OldText, "-")
	case at.Left < 0 || v.Main(i).Op == diff.Same:
		return side(at.Right, v.NewText, "+")
	}
	return side(at.Left, v.OldText, "-") + "\n" + side(at.Right, v.NewText, "+")
}

func (c *diffContent) row(i, limit int) row {
	at := c.view.Rows[i]
	switch {
	case at.Folded > 0:
		return c.foldRow(at)
	case c.view.Split:
		r, left := c.side(i, true, limit/2), c.side(i, false, limit/2)
		r.left = &left
		return r
	}
	r := c.side(i, at.Right >= 0, limit)
	most, both := c.most(), c.view.Main(i)
	if at.Left < 0 {
		both.Old = -1
	} else if at.Right < 0 {
		both.New = -1
	}
	r.gutter = lineNumber(both.Old+1, most).Add(paint.Plain, " ").Join(lineNumber(both.New+1, most)).Join(r.gutter[1:])
	return r
}

func (c *diffContent) most() int { return max(c.view.Old.Len(), c.view.New.Len()) }

func (c *diffContent) foldRow(at walk.DiffRow) row {
	v := c.view
	line := paint.Text(paint.Faint, " ⋯ "+counted(int(at.Folded), "unchanged line"))
	if next := int(at.Left + at.Folded); next < v.Len() {
		if fn := v.New.Line(v.Row(next - 1).New).Func; fn != nil && fn.Entry() != nil {
			line = line.Add(paint.Faint, ", then in ").Add(paint.Symbol, v.New.Operand(fn))
		}
	}
	return row{gutter: line, paper: paint.Linked}
}

// side returns the old or the new half of row i.
func (c *diffContent) side(i int, isNew bool, limit int) row {
	v := c.view
	index := func(i int) int32 {
		if isNew {
			return v.Rows[i].Right
		}
		return v.Rows[i].Left
	}
	if index(i) < 0 {
		return row{}
	}
	change := v.Row(int(index(i)))
	op, number, listing, paper := diff.Removed, change.Old, v.Old, paint.RemovedWord
	words, newWords := v.Words(change)
	text := v.OldText
	if isNew {
		op, number, listing, paper, words, text = diff.Added, change.New, v.New, paint.AddedWord, newWords, v.NewText
	}
	if change.Op != diff.Changed {
		op = change.Op
	}
	r := changedRow(op, number+1, c.most())
	r.line = markWords(c.x.code.Line(syntax.LLVM, text(change), limit), words, paper)
	kind := listing.Keys()[number].Kind()
	if kind == llprint.Label {
		r.line = tightenLabel(r.line)
	}
	place := functionOf(v.Elsewhere(change))
	for above := i - 1; place != "" && above >= c.x.panes[diffPane].Top && v.Rows[above].Folded == 0; above-- {
		if index(above) >= 0 && functionOf(v.Elsewhere(v.Row(int(index(above))))) == place {
			place = "" // it has been said
		}
	}
	if place != "" {
		way := "moved to "
		if isNew {
			way = "moved from "
		}
		r.tag, r.firmTag = paint.Text(paint.Moved, way+shortName(place, min(maxName, c.x.width/5))).Bolded(), true
	}
	return r
}

func (c *diffContent) pick(i int) {
	if line := c.view.Main(i).New; line >= 0 && c.view.Rows[i].Folded == 0 {
		c.x.selectLine(line, false)
	}
}

func (c *diffContent) unfold(i int) {
	if c.view.Rows[i].Folded > 0 {
		c.view.Unfold(i)
	}
}

// open unfolds a fold, goes to the other end of a move, or shows a line in the module.
func (c *diffContent) open(i int) {
	switch x, change := c.x, c.view.Main(i); {
	case c.view.Rows[i].Folded > 0:
		c.unfold(i)
	case change.Op == diff.MovedOut:
		x.pane(diffPane).Jump(c.view.Find(change.New))
	case change.New >= 0:
		x.showLine(change.New)
	}
}

func (c *diffContent) nextChange(direction int) {
	p := c.x.pane(diffPane)
	for i := p.Cursor + direction; 0 <= i && i < p.Len(); i += direction {
		if c.view.StartsChange(i) {
			p.Jump(i)
			p.Frame(i, min(i+p.Height()/2, p.Len()-1))
			c.pick(i)
			return
		}
	}
	c.x.refuse("There are no more changes that way.")
}

func (c *diffContent) captions(int) (top, bottom paint.Line) {
	x := c.x
	before, after := x.stepName(x.s.Position.Base), x.stepName(x.s.Position.Step)
	switch {
	case c.view == nil:
		return nil, nil
	case c.comparison != nil:
		before, after = c.comparison.before, c.comparison.after
	case x.mark >= 0:
		before = "◆ " + before
	case x.s.Position.Base == x.s.Position.Step-1:
		before, after = "before", "after "+after
	}
	top = paint.Text(paint.Bad, before).Add(paint.Faint, " → ").Add(paint.Good, after).Add(paint.Plain, "   ")
	if c.len() == 0 {
		return top.Add(paint.Faint, "no difference"), nil
	}
	return top.Join(statsLine(c.view.Stats)), nil
}
