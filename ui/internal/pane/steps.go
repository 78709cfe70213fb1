package pane

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// stepsModel is the tree of steps.
type stepsModel struct {
	base
	rows []*model.Step
	// unfolded holds the steps whose finer steps the user has unfolded.
	unfolded []int
}

func (m *stepsModel) Update(e Event) tea.Msg {
	switch e.(type) {
	case Adopted:
		m.unfolded = nil
	case Headed, Arrived:
		m.follow()
	case Picked:
		if step := m.rows[m.Cursor].Index; step != m.Want.Step {
			return GoTo{step}
		}
	case Opened, Folded:
		step := m.rows[m.Cursor].Index
		if at := slices.Index(m.unfolded, step); at >= 0 {
			m.unfolded = slices.Delete(m.unfolded, at, at+1)
		} else {
			m.unfolded = append(m.unfolded, step)
		}
		m.follow()
	}
	return nil
}

// follow unfolds the tree down to the current step, and puts the cursor there.
func (m *stepsModel) follow() {
	open := slices.Clone(m.unfolded)
	for step := m.Step(); !step.Stage && step.Parent != nil; step = step.Parent {
		open = append(open, step.Parent.Index)
	}
	m.rows = m.Walk.Tree(open, m.rows)
	i, _ := slices.BinarySearchFunc(m.rows, m.Want.Step, func(s *model.Step, index int) int { return s.Index - index })
	Fit(m).Select(i)
}

func (m *stepsModel) Len() int { return len(m.rows) }

func (m *stepsModel) Text(i int) string { return m.rows[i].Title }

// maxIndent keeps deeply nested steps in sight.
const maxIndent = 8

func (m *stepsModel) row(i, _ int) row {
	step, r := m.rows[i], row{gutter: paint.Text(paint.Plain, " ")}
	fold, ink := "  ", paint.Plain
	if m.Walk.Last(step.Index) > step.Index {
		fold = "▸ "
		if i+1 < len(m.rows) && m.rows[i+1].Index == step.Index+1 && !m.rows[i+1].Stage {
			fold = "▾ "
		}
	}
	switch {
	case step.Index == m.Want.Step:
		r.gutter, r.paper, ink = paint.Text(paint.Accent, "●"), paint.Relocated, paint.Accent
	case step.Index == m.Mark:
		r.gutter = paint.Text(paint.Caution, "◆")
	case step.Index > m.Want.Step:
		ink = paint.Faint
	}
	title := paint.Text(ink, step.Title)
	if step.Stage {
		title = title.Bolded()
	}
	r.line = paint.Text(paint.Faint, strings.Repeat(" ", min(step.Depth, maxIndent))+fold).Join(title)
	if found := m.Walk.FindingsAt(step.Index); len(found) > 0 {
		r.line = r.line.Add(paint.Plain, " ").Join(severitySign(found[0].Severity))
	}
	if line := m.Walk.SourceLine(step.Op); line > 0 {
		r.tag = paint.Text(paint.Faint, ":"+strconv.Itoa(line))
	}
	return r
}

func (m *stepsModel) captions(int) (top, bottom paint.Line) {
	return paint.Textf(paint.Faint, "%d of %d", m.Want.Step, len(m.Walk.Steps)-1), nil
}
