package pane

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// moduleModel is the live module of one pass. Its rows are drawn in lines.go.
type moduleModel struct{ base }

func (m *moduleModel) Update(e Event) tea.Msg {
	if m.Walk == nil || Fit(m).Rows() == 0 {
		return nil
	}
	switch e := e.(type) {
	case Arrived:
		return Settle{Selection: m.showStep()}
	case Linked:
		if line := m.Walk.Find(m.Selected); line >= 0 && m.From != m.id {
			m.reveal(line)
			return Settle{Selection: m.Walk.Lead(m.Selected, line)}
		}
	case Revealed:
		m.reveal(e.Line)
		if e.Top >= 0 {
			m.Top = e.Top
			Fit(m).Select(m.Cursor)
		}
	case Picked:
		if line := m.Walk.Window.Row(m.Cursor).Line; line >= 0 {
			return Select{m.Walk.SelectLine(line, true), m.id}
		}
		return Settle{}
	case Opened:
		return m.open(e.Column)
	case Folded:
		return m.fold()
	case Switched:
		return m.flip(e.Switch)
	case Skipped:
		return m.nextChange(e.Direction)
	}
	return nil
}

func (m *moduleModel) Len() int {
	if m.Walk == nil {
		return 0
	}
	return m.Walk.Window.Len()
}

func (m *moduleModel) Text(i int) string {
	if r := m.Walk.Window.Row(i); r.Line >= 0 {
		return m.searched(r.Line)
	}
	return m.row(i, 0).line.String()
}

// searched returns a line of the listing as it is searched: in the plain view, as that has it.
func (m *moduleModel) searched(line int) string {
	switch w := m.Walk; {
	case !w.Window.Plain():
		return w.Listing.Text(line)
	case m.plainHides(line):
		return ""
	default:
		return view.PlainText(w.Listing, line, w.Step())
	}
}

func (m *moduleModel) plainHides(line int) bool {
	return m.Walk.Window.Plain() && view.PlainHides(m.Walk.Listing, line, m.Walk.Step())
}

func (m *moduleModel) reveal(line int) {
	row := m.Walk.Window.Reveal(line)
	Fit(m).Jump(row)
}

// showStep scrolls to what the step did, or to the line that is being followed, and
// returns the selection for that.
func (m *moduleModel) showStep() walk.Selection {
	w, sel, line := m.Walk, m.Selected, -1
	height := m.Cursor - m.Top
	m.Anchor = -1
	if sel.Pinned {
		line = w.Find(sel)
	}
	if line >= 0 && sel.Follows() && !m.plainHides(line) {
		row := w.Window.Reveal(line)
		m.Top = row - height // the line stays where the eye is
		Fit(m).Select(row)
		return sel
	}
	if first, main, last := w.Highlight(); main >= 0 {
		m.frame(first, main, last)
	} else if first := w.FirstBody(); !sel.Pinned && m.Cursor == 0 && first >= 0 {
		m.reveal(first)
	}
	switch {
	case !sel.Pinned:
		return w.SelectLine(w.Window.Near(m.Cursor), false)
	case line < 0 || !sel.InSource():
		return sel
	}
	if row, shown := w.Window.RowOf(line); shown && m.From == m.Focus {
		Fit(m).Jump(row)
	}
	return w.Lead(sel, line)
}

// frame shows a stretch of lines, with the cursor on the main one.
func (m *moduleModel) frame(first, main, last int) {
	window := &m.Walk.Window
	window.Approach(main)
	row := func(line int) int {
		r, _ := window.RowOf(line)
		return r
	}
	w := Fit(m)
	w.Cursor = row(main)
	w.Frame(row(first), row(last))
	if point := m.Walk.PointLine(); point > main && first < last && row(point)-w.Cursor < w.Height()-4 {
		w.Include(row(point))
	}
	w.Include(w.Cursor)
}

// keepUp has the plain view follow the window through a large module.
func (m *moduleModel) keepUp() {
	if m.Len() == 0 {
		return
	}
	window := &m.Walk.Window
	top, cursor := window.Near(m.Top), window.Near(m.Cursor)
	if window.Close(top) {
		return
	}
	window.Approach(top)
	m.Top, _ = window.RowOf(top)
	m.Cursor, _ = window.RowOf(cursor)
	Fit(m)
}

// open unfolds, or goes to where lines moved, or to a definition: that of the name at a column, if there is one.
func (m *moduleModel) open(column int) tea.Msg {
	switch at := m.Walk.Window.Row(m.Cursor); {
	case at.Folded > 0:
		return m.fold()
	case at.Gone != nil && at.Gone.Moved > 0:
		return Visit{at.Gone.Row.New}
	case at.Line < 0:
		return nil
	default:
		column -= m.row(m.Cursor, 0).gutter.Width()
		text, spans := m.Walk.Listing.Spans(at.Line)
		hit := slices.IndexFunc(spans, func(s llprint.Span) bool { return column < paint.Width(text[:s.End]) })
		if hit >= 0 && column >= paint.Width(text[:spans[hit].Start]) && !m.Walk.Window.Plain() {
			if def := m.Walk.Definition(spans[hit]); def >= 0 && def != at.Line {
				return Visit{def}
			}
		}
		return Define{at.Line}
	}
}

// holding runs a change of what is folded or hidden, and then has the line that it
// returns stand where the cursor's did.
func (m *moduleModel) holding(change func(line int) int) {
	window, height := &m.Walk.Window, m.Cursor-m.Top
	line := change(window.Near(m.Cursor))
	window.Approach(line)
	row, _ := window.RowOf(line)
	m.Top, m.Anchor = row-height, -1
	Fit(m).Select(row)
}

func (m *moduleModel) fold() (request tea.Msg) {
	m.holding(func(line int) int {
		head := m.Walk.Window.Fold(line)
		if head < 0 {
			request = refuse("Only a function or a block folds; H hides declarations and metadata.")
			return line
		}
		request = Settle{Selection: m.Walk.SelectLine(head, m.Selected.Pinned)}
		return head
	})
	return request
}

func (m *moduleModel) flip(which Switch) (request tea.Msg) {
	window := &m.Walk.Window
	says := func(on bool, ifOn, ifOff string) Say {
		if on {
			return Say{Text: ifOn}
		}
		return Say{Text: ifOff}
	}
	m.holding(func(line int) int {
		switch which {
		case FoldAll:
			window.FoldAll()
		case Terse:
			window.SetTerse(!window.Terse())
			request = says(window.Terse(), "Declarations and metadata are hidden.",
				"Declarations and metadata are shown.")
		case Plain:
			window.SetPlain(!window.Plain())
			request = says(window.Plain(), "Plain view: no blocks that only branch, attributes or !dbg.",
				"The module is shown in full.")
		case Split:
		}
		return line
	})
	return request
}

func (m *moduleModel) nextChange(direction int) tea.Msg {
	lines := m.Walk.Stretches()
	for i, line := range lines { // in the plain view, a stretch starts at its first line in sight
		for line+1 < m.Walk.Listing.Len() && m.plainHides(line) && m.Walk.Change(line+1).Op != diff.Same {
			line++
		}
		lines[i] = line
	}
	lines = slices.DeleteFunc(lines, m.plainHides)
	if len(lines) == 0 {
		return refuse("This step changes nothing in the module.")
	}
	i, on := slices.BinarySearch(lines, m.Walk.Window.Near(m.Cursor))
	if direction < 0 || on {
		i += direction
	}
	i = (i + len(lines)) % len(lines)
	m.reveal(lines[i])
	return Settle{m.Walk.SelectLine(lines[i], false), fmt.Sprintf("Change %d of %d.", i+1, len(lines))}
}

func (m *moduleModel) captions(width int) (top, bottom paint.Line) {
	w := m.Walk
	if m.Rows() == 0 {
		return nil, nil
	}
	top = statsLine(w.Changes.Stats)
	if top != nil && w.Position.Base != w.Position.Step-1 {
		since := paint.Text(paint.Faint, "since "+w.StepName(w.Position.Base)+": ").Join(top)
		if since.Width() < width*2/3 {
			top = since
		}
	}
	if w.Window.Terse() {
		top = paint.Text(paint.Faint, "code only ").Join(top)
	}
	if w.Window.Plain() {
		top = paint.Text(paint.Accent, "plain ").Join(top)
	}
	if m.Selected.Follows() {
		bottom = paint.Text(paint.Accent, "following").Add(paint.Faint, " · esc stops  ")
	}
	at := min(max(m.Cursor, m.Top), m.End()-1)
	if fn := w.Listing.Line(w.Window.Near(at)).Func; fn != nil && fn.Entry() != nil {
		bottom = bottom.Add(paint.Faint, "in ").
			Add(paint.Symbol, shortName(w.Name(fn), min(width-bottom.Width()-4, maxName)))
	}
	return top, bottom
}
