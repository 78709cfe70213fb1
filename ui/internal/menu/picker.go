package menu

import (
	"io"
	"slices"
	"strings"

	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Item is an entry of a [Picker].
type Item struct {
	Head paint.Line
	// Body is wrapped beneath the head, and may be empty.
	Body paint.Line
	// Msg is what choosing the item sends. An item with none is a heading, which the cursor skips.
	Msg tea.Msg
}

// Heading returns an item that starts a section.
func Heading(text string) Item { return Item{Head: paint.Text(paint.Accent, text).Bolded()} }

// FilterValue implements [list.Item].
func (item Item) FilterValue() string {
	if item.Msg == nil {
		return ""
	}
	return strings.ToLower(item.Head.String())
}

// Picker is a box of items to pick from.
type Picker struct {
	Frame
	// Intro is some paragraphs above the items.
	Intro []paint.Line

	items []Item
	list  list.Model
	look  *delegate
	// filter is nil unless typed text narrows the list.
	filter *Field
	// top is the row of the screen that the list starts on.
	top int
}

// NewPicker returns a picker with the cursor on the first item from chosen on that can be picked.
func NewPicker(frame Frame, items []Item, chosen int) *Picker {
	p := &Picker{Frame: frame, items: items, look: &delegate{height: 1}}
	entries := make([]list.Item, len(items))
	for i, item := range items {
		entries[i] = item
	}
	p.list = list.New(entries, p.look, frame.Width, len(items))
	p.list.Filter = allWords
	p.list.SetShowTitle(false)
	p.list.SetShowFilter(false)
	p.list.SetShowStatusBar(false)
	p.list.SetShowPagination(false)
	p.list.SetShowHelp(false)
	p.list.DisableQuitKeybindings()
	p.list.KeyMap.Filter.Unbind()
	p.list.Select(chosen)
	p.skipHeadings(1)
	return p
}

// Filtered makes typed text narrow the list, in place of moving in it.
func (p *Picker) Filtered() *Picker {
	p.filter = NewField(" filter: ")
	return p
}

// Compact cuts each item's body to one line.
func (p *Picker) Compact() *Picker {
	p.look.compact = true
	return p
}

// allWords keeps the items that hold every word of the filter, in their order.
func allWords(term string, targets []string) (ranks []list.Rank) {
	words := strings.Fields(strings.ToLower(term))
	for i, target := range targets {
		if target != "" && !slices.ContainsFunc(words,
			func(word string) bool { return !strings.Contains(target, word) }) {
			ranks = append(ranks, list.Rank{Index: i})
		}
	}
	return ranks
}

// skipHeadings moves the cursor to the nearest item that can be picked, first trying in a direction.
func (p *Picker) skipHeadings(direction int) {
	items := p.list.VisibleItems()
	for _, by := range [...]int{direction, -direction} {
		for i := p.list.Index(); 0 <= i && i < len(items); i += by {
			if items[i].(Item).Msg != nil {
				p.list.Select(i)
				return
			}
		}
	}
}

func (p *Picker) chosen() tea.Msg {
	item, _ := p.list.SelectedItem().(Item)
	return item.Msg
}

// Update implements [Menu].
func (p *Picker) Update(msg tea.Msg) tea.Msg {
	if p.closes(msg, p.filter != nil) {
		return Closed{}
	}
	was := p.list.Index()
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		first, end := p.list.Paginator.GetSliceBounds(len(p.list.VisibleItems()))
		if i := first + (msg.Y-p.top)/p.look.height; msg.Y >= p.top && i < end {
			return p.list.VisibleItems()[i].(Item).Msg
		}
	case tea.MouseWheelMsg:
		if msg.Button == tea.MouseWheelUp {
			p.list.CursorUp()
		} else {
			p.list.CursorDown()
		}
	case tea.PasteMsg:
		p.narrow(msg)
	case tea.KeyPressMsg:
		switch key := msg.String(); {
		case key == "enter" || key == "space" && p.filter == nil:
			return p.chosen()
		case p.filter == nil || slices.Contains([]string{"up", "down", "pgup", "pgdown"}, key):
			p.list, _ = p.list.Update(msg)
		default:
			p.narrow(msg)
		}
	}
	if p.list.Index() < was {
		p.skipHeadings(-1)
	} else {
		p.skipHeadings(1)
	}
	return nil
}

func (p *Picker) narrow(msg tea.Msg) {
	switch {
	case p.filter == nil || !p.filter.Update(msg):
	case strings.TrimSpace(p.filter.Text()) == "":
		p.list.ResetFilter()
		p.list.ResetSelected()
	default:
		p.list.SetFilterText(p.filter.Text())
	}
}

// Over implements [Menu].
func (p *Picker) Over(screen string, theme *paint.Theme, width, height int) string {
	w, h := p.inside(width, height)
	if p.look.width != w || p.look.room != h {
		p.look.width, p.look.room, p.look.height = w, h, 1
		for _, item := range p.items {
			p.look.height = min(max(p.look.height, 1+len(p.look.body(item))), h)
		}
	}
	var above []string
	intro := wrap(p.Intro, w)
	for _, line := range intro[:min(len(intro), max(h-p.look.height, 0))] {
		above = append(above, theme.Render(line))
	}
	if p.filter != nil && h-len(above) > p.look.height {
		above = append(above, p.filter.View(theme, w))
	}
	p.look.theme = theme
	// The box keeps its size while the list narrows.
	rows := max(min((h-len(above))/p.look.height, len(p.items)), 1) * p.look.height
	p.list.SetSize(w, rows)
	body := p.list.View()
	shown := len(p.list.VisibleItems())
	if shown == 0 {
		body = lipgloss.NewStyle().Height(rows).
			Render(theme.Render(paint.Text(paint.Faint, "  Nothing matches.").Truncate(w)))
	}
	_, end := p.list.Paginator.GetSliceBounds(shown)
	screen = p.over(screen, strings.Join(append(above, body), "\n"), moreBelow(shown-end), theme, width, height)
	p.top = p.box.Y + 1 + len(above)
	return screen
}

// delegate draws the items of a list. Each takes as many rows as the tallest needs.
type delegate struct {
	theme               *paint.Theme
	width, height, room int
	compact             bool
}

func (d *delegate) Height() int                       { return d.height }
func (*delegate) Spacing() int                        { return 0 }
func (*delegate) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (d *delegate) body(item Item) []paint.Line {
	const indent = 4
	if len(item.Body) == 0 {
		return nil
	}
	body := paint.Text(paint.Plain, strings.Repeat(" ", indent)).Join(item.Body)
	if d.compact {
		return []paint.Line{body}
	}
	return body.Wrap(d.width-margin-1, indent)
}

func (d *delegate) Render(w io.Writer, m list.Model, index int, entry list.Item) {
	item := entry.(Item)
	lines := append([]paint.Line{item.Head}, d.body(item)...)
	rows := make([]string, d.height)
	if item.Msg == nil {
		lines = append(make([]paint.Line, d.height-1), item.Head) // a heading stands right above its section
	}
	for i, line := range lines[:min(len(lines), d.height)] {
		if index != m.Index() || item.Msg == nil {
			rows[i] = d.theme.Render(paint.Text(paint.Plain, "  ").Join(line).Truncate(d.width))
			continue
		}
		line = paint.Text(paint.Accent, "▌ ").Join(line).Truncate(d.width)
		rows[i] = d.theme.Render(line.Add(paint.Plain, strings.Repeat(" ", max(d.width-line.Width(), 0))).
			On(paint.Cursor))
	}
	_, _ = io.WriteString(w, strings.Join(rows, "\n")) // it writes to memory
}
