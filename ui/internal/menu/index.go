package menu

import (
	"strings"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Index is a box of entries to read, which typed text narrows by their heads. Unlike a
// [Picker]'s items, each takes only the rows that it needs.
type Index struct {
	Frame
	items  []Item
	filter *Field
	// port holds the entries as they look in theme, at the port's width.
	port  viewport.Model
	theme *paint.Theme
}

// NewIndex returns an index of some items. One with no body is a heading.
func NewIndex(frame Frame, items []Item) *Index {
	return &Index{Frame: frame, items: items, filter: NewField("  filter: "), port: viewport.New()}
}

// Update implements [Menu].
func (x *Index) Update(msg tea.Msg) tea.Msg {
	if x.closes(msg, true) {
		return Closed{}
	}
	_, scrolls := msg.(tea.MouseMsg)
	switch press, _ := msg.(tea.KeyPressMsg); press.String() {
	case "enter":
		return Closed{}
	case "up", "down", "pgup", "pgdown":
		scrolls = true
	}
	if scrolls {
		x.port, _ = x.port.Update(msg)
	} else if x.filter.Update(msg) {
		x.theme = nil
		x.port.GotoTop()
	}
	return nil
}

// paragraphs returns the entries that the filter keeps.
func (x *Index) paragraphs() (lines []paint.Line) {
	filter := strings.TrimSpace(x.filter.Text())
	for _, item := range x.items {
		switch {
		case item.Body != nil && len(allWords(filter, []string{strings.ToLower(item.Head.String())})) > 0:
			lines = append(lines, item.Head.Add(paint.Plain, "  ").Join(item.Body))
		case item.Body == nil && filter == "":
			lines = append(lines, nil, item.Head)
		}
	}
	if lines == nil {
		return []paint.Line{paint.Text(paint.Faint, "Nothing matches.")}
	}
	return lines
}

// Over implements [Menu].
func (x *Index) Over(screen string, theme *paint.Theme, width, height int) string {
	w, h := x.inside(width, height)
	if x.theme != theme || x.port.Width() != w {
		x.theme = theme
		x.port.SetWidth(w)
		x.port.SetContent(rendered(x.paragraphs(), theme, w))
	}
	x.port.SetHeight(max(h-1, 1))
	x.port.SetYOffset(x.port.YOffset())
	content := lipgloss.NewStyle().MaxHeight(h).MaxWidth(w).Render(x.filter.View(theme, w) + "\n" + x.port.View())
	return x.over(screen, content, moreBelow(x.port.TotalLineCount()-x.port.YOffset()-x.port.Height()), theme, width,
		height)
}
