package pane

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// detailsModel says what the selected line is. Its rows are wrapped ahead, so that
// a long one can be scrolled through.
type detailsModel struct {
	base
	// lines hold for as long as about is the same.
	about detailsKey
	lines []detail
}

type detailsKey struct {
	walk     *walk.Walk
	position walk.Position
	selected walk.Selection
	width    int
}

// detail is a line of the details, and the row that it is a part of.
type detail struct {
	line paint.Line
	view.Row
}

func (m *detailsModel) Update(e Event) tea.Msg {
	if _, ok := e.(Opened); !ok {
		return nil
	}
	d := m.lines[m.Cursor]
	if d.Link != nil {
		return Follow{*d.Link}
	}
	return m.visit(d.Entity)
}

func (m *detailsModel) Len() int {
	key := detailsKey{m.Walk, m.Walk.Position, m.Selected, m.Box.W}
	if key == m.about {
		return len(m.lines)
	}
	if key.selected != m.about.selected || key.position != m.about.position {
		m.Top, m.Cursor = 0, 0
	}
	m.about, m.lines = key, nil
	rows, room := m.Walk.Details(m.Selected), max(m.room()-1, 20)
	columns := view.Measure(rows, m.Walk.Name, widthOf)
	for _, r := range rows {
		text, lead := columns.Align(r, m.Walk.Name, widthOf)
		if cells := r.Cells(m.Walk.Name); len(cells) == 2 && lead > room*2/5 && widthOf(text) > room {
			// A column would leave the words too little room.
			text, lead = view.Say(view.Guide, r.Indent("  ")).Join(cells[0]).Add(view.Plain, "  ").Join(cells[1]), 4
		}
		for _, line := range m.Ink(text).Wrap(room, min(max(lead, 2), room/2)) {
			m.lines = append(m.lines, detail{line, r})
		}
	}
	return len(m.lines)
}

func (m *detailsModel) Text(i int) string { return m.lines[i].line.String() }

func (m *detailsModel) row(i, _ int) row { return row{line: m.lines[i].line} }

func (m *detailsModel) captions(int) (top, bottom paint.Line) { return nil, m.more() }

// more says how many rows are below the window, if any are.
func (w *Window) more() paint.Line {
	if w.End() >= w.Rows() {
		return nil
	}
	return paint.Textf(paint.Faint, "↓ %d more", w.Rows()-w.End())
}
