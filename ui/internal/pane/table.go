package pane

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// tableModel is the calls or the variables: rows that hold for the whole run, of
// which those of the construct at hand are marked.
type tableModel struct {
	base
	// columns and firsts are nil until the rows are read. firsts holds the first row of each op.
	columns view.Columns
	firsts  map[*mlir.Op]int
	current *mlir.Op
}

func (m *tableModel) rows() []view.Row {
	if m.id == Calls {
		return m.Walk.Calls
	}
	return m.Walk.Variables
}

func (m *tableModel) Update(e Event) tea.Msg {
	switch e.(type) {
	case Adopted:
		m.columns, m.firsts = nil, nil
	case Arrived:
		m.findCurrent(m.Step().Op)
	case Linked:
		if m.From != m.id {
			m.findCurrent(walk.Origin(m.Selected.Entity))
		}
	case Picked:
		r := m.rows()[m.Cursor]
		if request := m.selectEntity(r.Entity); request != nil || m.Walk.LineOf(r.Op) == 0 {
			return request
		}
		return Select{walk.Selection{Of: walk.MLIRLine, Pinned: true, MLIR: m.Walk.LineOf(r.Op), Fortran: m.Walk.FortranLine(r.Op)}, m.id}
	case Opened:
		r := m.rows()[m.Cursor]
		if request := m.visit(r.Entity); request != nil && r.Since <= m.Want.Step {
			return request
		}
		return Follow{view.Link{To: view.ToStep, Step: r.Since}}
	}
	return nil
}

// findCurrent marks the rows of the nearest op around one that has any, and scrolls there.
func (m *tableModel) findCurrent(op *mlir.Op) {
	w := Fit(m)
	for m.current = op; m.current != nil; m.current = m.current.Parent() {
		if first, ok := m.firsts[m.current]; ok {
			if !m.chosenHere() {
				w.Jump(first)
			}
			return
		}
	}
}

func (m *tableModel) Len() int {
	rows := m.rows()
	if m.columns == nil && rows != nil {
		m.columns, m.firsts = view.Measure(rows, nil, widthOf), map[*mlir.Op]int{}
		for i, r := range slices.Backward(rows) {
			m.firsts[r.Op] = i
		}
	}
	return len(rows)
}

func (m *tableModel) Text(i int) string {
	text, _ := m.columns.Align(m.rows()[i], nil, widthOf)
	return text.String()
}

func (m *tableModel) row(i, _ int) row {
	facts := m.rows()[i].At(m.Want.Step)
	// One long name must not push every row's last cell out of sight.
	widths := slices.Clone(m.columns[0])
	for k := range widths {
		widths[k] = min(widths[k], m.room()*3/5)
	}
	text, lead := view.Columns{0: widths}.Align(facts, nil, widthOf)
	r := row{gutter: paint.Text(paint.Plain, "  "), line: m.Ink(text), whole: true, hang: min(lead, m.room()*3/5+2)}
	if facts.Op != nil && facts.Op == m.current {
		r.gutter, r.paper = paint.Text(paint.Accent, "▶ ").Bolded(), paint.Relocated
	}
	fn := m.Walk.FuncOf(m.Selected)
	r.linked = m.Walk.Touches(m.Selected, facts) || m.id == Calls && m.Selected.Pinned && fn != nil && facts.Entity == model.Entity(fn)
	return r
}

func (m *tableModel) captions(int) (top, bottom paint.Line) { return nil, m.more() }
