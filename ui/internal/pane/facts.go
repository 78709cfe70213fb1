package pane

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// factsModel is the alloca stack or the !dbg scopes.
type factsModel struct{ base }

func (m *factsModel) rows() []view.Row {
	if m.id == Allocas {
		return m.Walk.Allocas
	}
	return m.Walk.Scopes
}

func (m *factsModel) Update(e Event) tea.Msg {
	switch e.(type) {
	case Arrived, Linked:
		if !m.chosenHere() {
			m.showWhatMatters()
		}
	case Picked:
		r := m.rows()[m.Cursor]
		if scope := walk.ScopeOf(r); scope != nil {
			return Select{walk.Selection{Of: walk.Scope, Pinned: true, Scope: scope, Fortran: m.Walk.ScopeLine(scope)},
				m.id}
		}
		return m.selectEntity(r.Entity)
	case Opened:
		return m.visit(m.rows()[m.Cursor].Entity)
	}
	return nil
}

// selectEntity asks to select an entity's line, if it has one.
func (b *base) selectEntity(e model.Entity) tea.Msg {
	if line := b.Walk.LineOfEntity(e); line >= 0 {
		return Select{b.Walk.SelectLine(line, true), b.id}
	}
	return nil
}

// visit asks to go to an entity's line, if it has one.
func (b *base) visit(e model.Entity) tea.Msg {
	if line := b.Walk.LineOfEntity(e); line >= 0 {
		return Visit{line}
	}
	return nil
}

// showWhatMatters scrolls to the selection, or else to a fault, or else to what the step is about.
func (m *factsModel) showWhatMatters() {
	rows, fn := m.rows(), m.Walk.FuncOf(m.Selected)
	first, selected := -1, m.Selected
	// a faulty line is as good as chosen
	selected.Pinned = selected.Pinned || len(m.Walk.FindingsOn(selected.Entity)) > 0
	for _, matters := range [...]func(*view.Row) bool{
		func(r *view.Row) bool { return selected.Pinned && m.Walk.Touches(selected, *r) },
		func(r *view.Row) bool { return r.Wrong },
		func(r *view.Row) bool { return r.Current },
		func(r *view.Row) bool { return fn != nil && r.Entity == model.Entity(fn) },
	} {
		for i := 0; first < 0 && i < len(rows); i++ {
			if matters(&rows[i]) {
				first = i
			}
		}
	}
	first = max(first, 0)
	last := first
	for last+1 < len(rows) && rows[last+1].Depth > rows[first].Depth {
		last++
	}
	w := Fit(m)
	w.Top, w.Cursor = 0, first
	// A target's other location is shown too, if both fit.
	for above := first - 1; above >= 0 && last-above < w.Height(); above-- {
		if rows[above].Kind == view.Location {
			first = above
		}
	}
	w.Frame(first, last)
}

func (m *factsModel) Len() int { return len(m.rows()) }

func (m *factsModel) Text(i int) string { return view.Lines(m.rows()[i:i+1], m.Walk.Name)[0].String() }

// row puts the first cell at the left and the last at the right. One between them is shown if there is room.
func (m *factsModel) row(i, _ int) row {
	facts := m.rows()[i]
	cells := facts.Cells(m.Walk.Name)
	r := row{line: m.Ink(view.Say(view.Guide, facts.Indent(" ")).Join(cells[0])),
		linked: m.Walk.Touches(m.Selected, facts)}
	room := m.room()
	if len(cells) > 1 {
		r.tag, r.firmTag = m.Ink(cells[len(cells)-1]), true
		const countWidth = 3
		counted := paint.Textf(paint.Faint, " %*s", countWidth, r.tag.String())
		if middle := m.Ink(cells[1]); len(middle) > 0 && r.line.Width()+middle.Width()+counted.Width()+2 <= room {
			r.tag = middle.Join(counted)
		}
		room -= r.tag.Width() + 2
	}
	r.whole = facts.Kind == view.Location || facts.Kind == view.Alloca && cells[0][0].Role == view.Bad
	if r.whole {
		r.hang = paint.Width(facts.Indent(" ")) + 2
	} else if m.Left == 0 {
		r.line = fitNames(r.line, room)
	}
	if facts.Current {
		r.line = r.line.Bolded()
	}
	return r
}
