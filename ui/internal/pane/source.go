package pane

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// SourceModel is the Fortran source or the MLIR.
type SourceModel struct {
	base
	// widest is the width of the longest directive, or 0 if it is yet to be measured.
	widest int
}

// Update implements [Model].
func (m *SourceModel) Update(e Event) tea.Msg {
	switch e.(type) {
	case Adopted:
		m.widest = 0
	case Headed, Arrived:
		if line := m.current(); line > 0 && !m.chosenHere() {
			Fit(m).Jump(line - 1)
		}
	case Linked:
		m.showSelection()
	case Picked:
		s := walk.Selection{Of: walk.FortranLine, Pinned: true, Fortran: m.Cursor + 1}
		if m.id == MLIR {
			s.Of, s.MLIR, s.Fortran = walk.MLIRLine, m.Cursor+1, m.Walk.FortranLine(m.Walk.OpAt(m.Cursor+1))
		}
		return Select{s, m.id}
	case Opened:
		return RunToLine{}
	}
	return nil
}

func (m *SourceModel) showSelection() {
	lines := m.Walk.LinesOf(m.Selected)
	switch w := Fit(m); {
	case m.From == m.id:
	case m.id == Fortran && m.Selected.Fortran > 0:
		w.Jump(m.Selected.Fortran - 1)
	case m.id == MLIR && len(lines) > 0:
		w.Cursor = lines[0] - 1
		after, _ := slices.BinarySearch(lines, lines[0]+w.Height())
		w.Frame(w.Cursor, lines[after-1]-1)
	}
}

func (m *SourceModel) file() *source.File {
	if m.id == Fortran {
		return m.Walk.Fortran
	}
	return m.Walk.Run.File
}

// current returns the line that the step works on, or 0.
func (m *SourceModel) current() int {
	if m.id == Fortran {
		return m.Walk.FortranLine(m.Step().Op)
	}
	return m.Walk.StepLine(m.Step())
}

// Needs returns the width of a box in which every directive can be read whole.
func (m *SourceModel) Needs() int {
	const trim = 4 // the borders, and the marks of the cursor and the step
	if m.widest == 0 && m.file() != nil {
		m.widest = 1
		for line := range strings.Lines(m.file().Text) {
			if strings.Contains(strings.ToLower(line), "$omp") {
				m.widest = max(m.widest, paint.Width(expandTabs(strings.TrimRight(line, " \r\n"))))
			}
		}
	}
	return m.widest + LineNumber(0, m.Len()).Width() + trim
}

func expandTabs(line string) string { return strings.ReplaceAll(line, "\t", "    ") }

// Len implements [Model].
func (m *SourceModel) Len() int {
	f := m.file()
	switch {
	case f == nil:
		return 0
	case strings.HasSuffix(f.Text, "\n"):
		return f.NumLines() - 1
	}
	return f.NumLines()
}

// Text implements [Model].
func (m *SourceModel) Text(i int) string { return m.file().Line(i + 1) }

func (m *SourceModel) row(i, limit int) row {
	line, language := i+1, syntax.MLIR
	r := row{gutter: LineNumber(line, m.Len()).Add(paint.Plain, " ")}
	if line == m.current() {
		r.gutter = paint.Text(paint.Accent, LineNumber(line, m.Len()).String()+"▶").Bolded()
		r.paper, r.whole = paint.Relocated, m.id == Fortran
	}
	if m.id == Fortran {
		language, r.linked = syntax.Fortran, m.Selected.Pinned && line == m.Selected.Fortran
	} else {
		r.linked = m.Selected.Pinned && slices.Contains(m.Walk.LinesOf(m.Selected), line)
	}
	text := expandTabs(m.Text(i))
	body := strings.TrimLeft(text, " ")
	if m.id == MLIR && !m.Zoomed {
		text = text[(len(text)-len(body)+1)/2:] // the pane is narrow, and MLIR is deep
	}
	r.line = m.Code.Line(language, text, limit)
	return r
}
