package pane

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/timeline"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// RunModel is the last stage: what the program printed, and the timeline of host and device.
type RunModel struct {
	base
	// ran is the run that the user has asked for, or nil. It takes the place of a lesson's recording.
	ran     *trace.Recording
	laid    bool
	entries []timeline.Entry
	rows    []view.Row
	columns view.Columns
}

// The events of the run's pane.
type (
	// Ran brings a run of the program or, with nil, says that the program has changed.
	Ran struct{ *trace.Recording }
	// Timed brings the timeline that [RunModel.Wanted] asked for.
	Timed struct{ Entries []timeline.Entry }
)

func (Ran) event()   {}
func (Timed) event() {}

// Wanted returns the run to show, which may be nil, and whether its timeline is yet to be laid out.
func (m *RunModel) Wanted() (*trace.Recording, bool) {
	if m.ran != nil {
		return m.ran, !m.laid
	}
	return m.Walk.Recording(), !m.laid
}

// Update implements [Model].
func (m *RunModel) Update(e Event) tea.Msg {
	switch e := e.(type) {
	case Adopted:
		m.laid, m.entries, m.rows = false, nil, nil
	case Ran:
		m.ran, m.laid = e.Recording, false
	case Timed:
		m.laid, m.entries, m.Top, m.Cursor = true, e.Entries, 0, 0
		if m.entries == nil {
			m.entries = []timeline.Entry{{Kind: timeline.Output, Step: -1, Text: m.invitation()}}
		}
		m.rows = timeline.Rows(m.entries)
		m.columns = view.Measure(m.rows, nil, widthOf)
	case Picked:
		if line := m.entries[m.Cursor].Line; line > 0 && m.Walk.Fortran != nil && line <= m.Walk.Fortran.NumLines() {
			return Select{walk.Selection{Of: walk.FortranLine, Pinned: true, Fortran: line}, m.id}
		}
		return Settle{}
	case Opened:
		if step := m.entries[m.Cursor].Step; step >= 0 {
			return Follow{view.Link{To: view.ToStep, Step: step}}
		}
		return refuse("No step of this pass made the code for this row.")
	}
	return nil
}

// invitation stands in for a run that there has not been.
func (m *RunModel) invitation() view.Text {
	why := "The program has not been run. "
	if l := m.Walk.Input.Lesson; l != nil && l.Recording != nil {
		why = "The lesson's recording was made with other defects. "
	}
	return view.Say(view.Plain, why).Add(view.Accent, "X").Add(view.Plain, " builds it with LLVM 22, and runs it here.")
}

// Len implements [Model].
func (m *RunModel) Len() int { return len(m.rows) }

// Text implements [Model].
func (m *RunModel) Text(i int) string {
	text, _ := m.columns.Align(m.rows[i], nil, widthOf)
	return text.String()
}

func (m *RunModel) row(i, _ int) row {
	const numbers = 999 // as wide as most lines
	e, r := m.entries[i], row{whole: true, hang: 4}
	text, _ := m.columns.Align(m.rows[i], nil, widthOf)
	r.line, r.gutter = m.Ink(text), LineNumber(0, numbers)
	if e.Kind == timeline.Construct || e.Kind == timeline.Remark {
		r.gutter = LineNumber(e.Line, numbers)
	}
	r.gutter = r.gutter.Add(paint.Plain, " ")
	if e.Step >= 0 && e.Kind != timeline.Remark && (i == m.Cursor || e.Step != m.entries[max(i-1, 0)].Step) {
		r.tag = paint.Text(paint.Faint, fmt.Sprint("step ", e.Step))
	}
	r.linked = m.From != m.id && m.Selected.Pinned && e.Line > 0 && e.Line == m.Selected.Fortran
	return r
}

// lines returns how many lines the rows take in a box of a width, up to most.
func (m *RunModel) lines(width, most int) (lines int) {
	for i := 0; i < m.Len() && lines < most; i++ {
		r := m.row(i, 0)
		lines += len(r.line.Fold(width-3-r.gutter.Width(), r.hang, 3))
	}
	return min(lines, most)
}

func (m *RunModel) captions(int) (top, bottom paint.Line) {
	if m.ran != nil {
		top = paint.Text(paint.Good, "run on this machine")
	} else if m.Walk.Recording() != nil {
		top = paint.Text(paint.Caution, walk.RecordingLabel).Add(paint.Faint, " · X runs it here")
	}
	return top, m.more()
}
