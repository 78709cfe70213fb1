package pane

import (
	"slices"
	"strings"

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
	// widestLast is the width of the last column.
	widestLast int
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
		m.columns, m.firsts, m.widestLast = nil, nil, 0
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
		return Select{walk.Selection{Of: walk.MLIRLine, Pinned: true, MLIR: m.Walk.LineOf(r.Op),
			Fortran: m.Walk.FortranLine(r.Op)}, m.id}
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
			cells := r.Cells(nil)
			m.firsts[r.Op], m.widestLast = i, max(m.widestLast, widthOf(cells[len(cells)-1]))
		}
	}
	return len(rows)
}

func (m *tableModel) Text(i int) string {
	text, _ := m.columns.Align(m.rows()[i], nil, widthOf)
	return text.String()
}

// laid returns a row in a width, and the indent of its later lines. The names in the
// first column give way, so that the last one need not wrap.
func (m *tableModel) laid(facts view.Row, width int) (line paint.Line, hang int) {
	const gap = 2
	cells := facts.Cells(nil)
	line = m.Ink(view.Say(view.Guide, facts.Indent("  ")).Join(cells[0]))
	for k, cell := range cells[1:] {
		column := m.columns[0][k]
		if k == 0 && m.id == Calls {
			column = min(column, max(width-m.widestLast-gap, width*11/20))
			line = fitNames(line, column)
		}
		hang += column + gap
		line = line.Add(paint.Plain, strings.Repeat(" ", max(hang-line.Width(), 1))).Join(m.Ink(cell))
	}
	return line, min(hang, width*2/3)
}

// tableGutter is the width of the mark of the construct at hand.
const tableGutter = 2

// Lines returns how many lines a pane's rows take in a box of a width, up to most.
func Lines(pane Model, width, most int) int {
	if run, ok := pane.(*RunModel); ok {
		return run.lines(width, most)
	}
	rows := Fit(pane).Rows()
	m, wraps := pane.(*tableModel)
	if !wraps || m.Busy || rows >= most {
		return min(rows, most)
	}
	lines, width := 0, width-3-tableGutter
	for _, facts := range m.rows() {
		line, hang := m.laid(facts.At(-1), width)
		lines += len(line.Fold(width, hang, 3))
	}
	return min(lines, most)
}

func (m *tableModel) row(i, _ int) row {
	facts := m.rows()[i].At(m.Want.Step)
	r := row{gutter: paint.Text(paint.Plain, "  "), whole: true}
	r.line, r.hang = m.laid(facts, m.room()-tableGutter)
	if facts.Op != nil && facts.Op == m.current {
		r.gutter, r.paper = paint.Text(paint.Accent, "▶ ").Bolded(), paint.Relocated
	}
	fn := m.Walk.FuncOf(m.Selected)
	r.linked = m.Walk.Touches(m.Selected, facts) ||
		m.id == Calls && m.Selected.Pinned && fn != nil && facts.Entity == model.Entity(fn)
	return r
}

func (m *tableModel) captions(int) (top, bottom paint.Line) { return nil, m.more() }
