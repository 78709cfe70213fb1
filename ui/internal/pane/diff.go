package pane

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// DiffModel is the diff of two steps, or of a comparison.
type DiffModel struct {
	base
	// layout is nil until one is made for the walk's position.
	layout *walk.DiffLayout
	// comparison is shown in place of the steps' diff, if it is not nil.
	comparison *Comparison
	// flipped says that the user wants the layout that the width does not suggest.
	flipped bool
}

// Laid gives the diff the layout that it has asked for by [DiffModel.Wanted].
type Laid struct{ *walk.DiffLayout }

func newDiff(b base) *DiffModel {
	b.Wrapped = true
	return &DiffModel{base: b}
}

// splitColumns is the width from which a diff starts side by side.
const splitColumns = 100

// Wanted returns the diff to show and how, and whether its layout is still to be made.
func (m *DiffModel) Wanted() (d *diff.Diff, split, stale bool) {
	d, split = m.Walk.Changes, m.Width >= splitColumns != m.flipped
	if m.comparison != nil {
		d = m.comparison.Diff
	}
	return d, split, m.layout == nil || m.layout.Diff != d || m.layout.Split != split
}

// Update implements [Model].
func (m *DiffModel) Update(e Event) tea.Msg {
	switch e := e.(type) {
	case Adopted, Headed:
		if m.comparison != nil || m.Busy || m.Walk.Position != m.Want || e == (Adopted{}) {
			m.layout = nil
		}
		m.comparison = nil
	case Compared:
		m.comparison, m.Left = e.Comparison, 0
	case Laid:
		m.adopt(e.DiffLayout)
	case Switched:
		m.flipped = !m.flipped
	case Picked:
		return m.pick()
	case Folded:
		if m.layout.Rows[m.Cursor].Folded > 0 {
			m.layout.Unfold(m.Cursor)
		}
	case Opened:
		return m.open()
	case Skipped:
		return m.nextChange(e.Direction)
	}
	return nil
}

// adopt takes a layout, and goes to the line that the cursor was on, or to the main change.
func (m *DiffModel) adopt(layout *walk.DiffLayout) {
	line, at := -1, -1
	if old := m.layout; old != nil && old.Diff == layout.Diff && m.Cursor < len(old.Rows) {
		line = old.Main(m.Cursor).New
	} else if m.comparison == nil {
		_, line, _ = m.Walk.Highlight()
	}
	m.layout, m.Top, m.Cursor, m.Anchor = layout, 0, 0, -1
	if line >= 0 {
		at = layout.Find(line)
	}
	from := m.comparison.firstInCode()
	for i := 0; at < 0 && i < m.Len(); i++ {
		if row := layout.Rows[i]; layout.StartsChange(i) && (from == 0 || int(max(row.Left, row.Right)) >= from) {
			at = i
		}
	}
	Fit(m).Jump(at)
}

func (m *DiffModel) pick() tea.Msg {
	if line := m.layout.Main(m.Cursor).New; line >= 0 && line < m.Walk.Listing.Len() &&
		m.layout.Rows[m.Cursor].Folded == 0 {
		return Settle{Selection: m.Walk.SelectLine(line, false)}
	}
	return nil
}

// open unfolds a fold, goes to the other end of a move, or shows a line in the module.
func (m *DiffModel) open() tea.Msg {
	switch change := m.layout.Main(m.Cursor); {
	case change.Op == diff.MovedOut:
		Fit(m).Jump(m.layout.Find(change.New))
	case m.layout.Rows[m.Cursor].Folded > 0:
		m.layout.Unfold(m.Cursor)
	case change.New >= 0 && change.New < m.Walk.Listing.Len():
		return Visit{change.New}
	}
	return nil
}

func (m *DiffModel) nextChange(direction int) tea.Msg {
	w := Fit(m)
	for i := w.Cursor + direction; 0 <= i && i < w.Rows(); i += direction {
		if m.layout.StartsChange(i) {
			w.Jump(i)
			w.Frame(i, min(i+w.Height()/2, w.Rows()-1))
			return m.pick()
		}
	}
	return refuse("There are no more changes that way.")
}

// Len implements [Model].
func (m *DiffModel) Len() int {
	if m.layout == nil {
		return 0
	}
	return len(m.layout.Rows)
}

// Text implements [Model].
func (m *DiffModel) Text(i int) string {
	v, at := m.layout, m.layout.Rows[i]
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

func (m *DiffModel) row(i, limit int) row {
	at := m.layout.Rows[i]
	switch {
	case at.Folded > 0:
		return m.foldRow(i)
	case m.layout.Split:
		r, left := m.side(i, true, limit/2), m.side(i, false, limit/2)
		r.left = &left
		return r
	}
	r := m.side(i, at.Right >= 0, limit)
	most, both := m.most(), m.layout.Main(i)
	if at.Left < 0 {
		both.Old = -1
	} else if at.Right < 0 {
		both.New = -1
	}
	r.gutter = LineNumber(both.Old+1, most).Add(paint.Plain, " ").Join(LineNumber(both.New+1, most)).Join(r.gutter[1:])
	return r
}

func (m *DiffModel) most() int { return max(m.layout.Old.Len(), m.layout.New.Len()) }

func (m *DiffModel) foldRow(i int) row {
	v, at := m.layout, m.layout.Rows[i]
	if v.MovedAway(i) {
		r := changedRow(diff.MovedOut, 0, m.most())
		r.line = paint.Text(paint.Moved, view.Counted(int(at.Folded), "line")+" moved to ").
			Add(paint.Symbol, view.Brief(v.Elsewhere(v.Main(i))))
		return r
	}
	line := paint.Text(paint.Faint, " ⋯ "+view.Counted(int(at.Folded), "unchanged line"))
	if next := int(at.Left + at.Folded); next < v.Len() {
		if fn := v.New.Line(v.Row(next - 1).New).Func; fn != nil && fn.Entry() != nil {
			line = line.Add(paint.Faint, ", then in ").Add(paint.Symbol, v.New.Operand(fn))
		}
	}
	return row{gutter: line, paper: paint.Linked}
}

// side returns the old or the new half of row i.
func (m *DiffModel) side(i int, isNew bool, limit int) row {
	v := m.layout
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
	facing := change.Op == diff.MovedIn && !isNew
	if facing {
		op = diff.MovedOut
	} else if change.Op != diff.Changed {
		op = change.Op
	}
	r := changedRow(op, number+1, m.most())
	r.line = markWords(m.Code.Line(syntax.LLVM, text(change), limit), words, paper)
	if listing.Keys()[number].Kind() == llprint.Label {
		r.line = TightenLabel(r.line)
	}
	place := walk.FunctionOf(v.Elsewhere(change))
	for above := i - 1; place != "" && above >= m.Top && v.Rows[above].Folded == 0; above-- {
		if index(above) >= 0 && walk.FunctionOf(v.Elsewhere(v.Row(int(index(above))))) == place {
			place = "" // it has been said
		}
	}
	if place != "" && !facing {
		way := "moved to "
		if isNew {
			way = "moved from "
		}
		r.tag, r.firmTag = paint.Text(paint.Moved, way+shortName(place, min(maxName, m.Width/5))).Bolded(), true
	}
	return r
}

func (m *DiffModel) captions(int) (top, bottom paint.Line) {
	p := m.Walk.Position
	before, after := m.Walk.StepName(p.Base), m.Walk.StepName(p.Step)
	switch {
	case m.layout == nil:
		return nil, nil
	case m.comparison != nil:
		before, after = m.comparison.Before, m.comparison.After
	case m.Mark >= 0:
		before = "◆ " + before
	case p.Base == p.Step-1:
		before, after = "before", "after "+after
	}
	top = paint.Text(paint.Bad, before).Add(paint.Faint, " → ").Add(paint.Good, after).Add(paint.Plain, "   ")
	if m.Len() == 0 {
		return top.Add(paint.Faint, "no difference"), nil
	}
	return top.Join(statsLine(m.layout.Stats)), nil
}
