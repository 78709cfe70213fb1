package menu

import (
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Reader is a box of text that scrolls.
type Reader struct {
	Frame
	// More, if it is not nil, is what the key Again sends.
	More  tea.Msg
	Again string

	render func(theme *paint.Theme, width int) string
	// port holds what render gave for theme, at the port's width.
	port  viewport.Model
	theme *paint.Theme
}

// NewReader returns a reader of some paragraphs.
func NewReader(frame Frame, paragraphs []paint.Line) *Reader {
	return &Reader{Frame: frame, port: viewport.New(), render: func(theme *paint.Theme, width int) string {
		return rendered(paragraphs, theme, width)
	}}
}

func rendered(paragraphs []paint.Line, theme *paint.Theme, width int) string {
	var lines []string
	for _, line := range wrap(paragraphs, width) {
		lines = append(lines, theme.Render(line))
	}
	return strings.Join(lines, "\n")
}

// Section is some keys under a heading.
type Section struct {
	Title string
	Keys  []key.Binding
}

// helpColumn is the width of a column of the help.
const helpColumn = 49

// NewHelp returns a reader of sections of keys, in as many columns as fit.
func NewHelp(frame Frame, sections []Section) *Reader {
	const mostColumns = 3
	frame.Width = mostColumns*helpColumn + 2
	return &Reader{Frame: frame, port: viewport.New(), render: func(theme *paint.Theme, width int) string {
		keys := help.New()
		keys.Styles.FullKey = theme.Look(paint.Style{Ink: paint.Label}).Width(len("PgUp PgDn"))
		keys.Styles.FullDesc = theme.Look(paint.Style{})
		total := 0
		for _, section := range sections {
			total += len(section.Keys) + 2
		}
		columns := make([]string, max(width/helpColumn, 1))
		done := 0
		for _, section := range sections {
			title := theme.Render(paint.Text(paint.Accent, section.Title).Bolded())
			column := &columns[min((done+len(section.Keys)/2)*len(columns)/total, len(columns)-1)]
			*column += title + "\n" + keys.FullHelpView([][]key.Binding{section.Keys}) + "\n\n"
			done += len(section.Keys) + 2
		}
		for i, column := range columns {
			columns[i] = lipgloss.NewStyle().PaddingLeft(margin).Width(helpColumn).
				Render(strings.TrimRight(column, "\n"))
		}
		return lipgloss.JoinHorizontal(lipgloss.Top, columns...)
	}}
}

// Update implements [Menu].
func (r *Reader) Update(msg tea.Msg) tea.Msg {
	if r.closes(msg, false) {
		return Closed{}
	}
	press, _ := msg.(tea.KeyPressMsg)
	if r.More != nil && press.String() == r.Again {
		return r.More
	}
	switch press.String() {
	case "g", "home":
		r.port.GotoTop()
	case "G", "end":
		r.port.GotoBottom()
	default:
		r.port, _ = r.port.Update(msg)
	}
	return nil
}

// Over implements [Menu].
func (r *Reader) Over(screen string, theme *paint.Theme, width, height int) string {
	w, h := r.inside(width, height)
	if r.theme != theme || r.port.Width() != w {
		r.theme = theme
		r.port.SetWidth(w)
		r.port.SetContent(r.render(theme, w))
	}
	r.port.SetHeight(min(h, r.port.TotalLineCount()))
	r.port.SetYOffset(r.port.YOffset())
	return r.over(screen, r.port.View(), moreBelow(r.port.TotalLineCount()-r.port.YOffset()-r.port.Height()), theme,
		width, height)
}
