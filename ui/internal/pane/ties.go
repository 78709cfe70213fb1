package pane

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// tiesModel is the map entries of the target at hand, between the two passes.
type tiesModel struct {
	base
	twin    *Scene
	kernel  string
	ties    []walk.Tie
	rows    []view.Row
	columns view.Columns
}

func (m *tiesModel) Update(e Event) tea.Msg {
	switch e.(type) {
	case Adopted:
		m.ties, m.rows = nil, nil
	case Arrived:
		host, device := m.Walk, m.twin.Walk
		if host.Run.Side == model.Device {
			host, device = device, host
		}
		m.kernel = m.Walk.KernelAt(m.Want.Step)
		m.ties = walk.Ties(host, device, m.kernel)
		m.rows = walk.TieRows(m.ties)
		m.columns = view.Measure(m.rows, nil, widthOf)
	case Picked, Opened:
		if m.Cursor < len(m.ties) {
			return Tie{m.ties[m.Cursor]}
		}
	}
	return nil
}

func (m *tiesModel) Len() int { return len(m.rows) }

func (m *tiesModel) Text(i int) string { return m.row(i, 0).line.String() }

func (m *tiesModel) row(i, _ int) row {
	text, _ := m.columns.Align(m.rows[i], nil, widthOf)
	return row{line: m.Ink(text), whole: true}
}

func (m *tiesModel) captions(width int) (top, bottom paint.Line) {
	if m.kernel != "" {
		top = paint.Text(paint.Symbol, shortName("@"+m.kernel, min(width/2, maxName)))
	}
	return top, m.more()
}
