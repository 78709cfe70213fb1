// Package menu holds the boxes that open over the panes: a list to pick from, text
// to read, and an index to look in. Bubbles scrolls and filters them, and Lip Gloss frames them and
// lays them over the screen.
package menu

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Menu is an open box.
type Menu interface {
	// Update takes a key, pasted text or the mouse. It returns [Closed], the message
	// of the item that was chosen, or nil.
	Update(tea.Msg) tea.Msg
	// Over returns a screen with the box on it.
	Over(screen string, theme *paint.Theme, width, height int) string
}

// Closed says that a menu was closed, and nothing chosen.
type Closed struct{}

// Frame is what every menu has.
type Frame struct {
	Title string
	// Hint names the keys, on the bottom border.
	Hint string
	// Opener is the key that opened the menu, if that key also closes it.
	Opener string
	// Width is the widest that the box is drawn.
	Width int

	box paint.Rect
}

// inside returns the most room that the content has on a screen.
func (f *Frame) inside(width, height int) (w, h int) {
	return max(min(f.Width, width)-2, 1), max(height-3, 1)
}

// closes reports whether a message closes the menu. While text is being typed, no letter does.
func (f *Frame) closes(msg tea.Msg, typing bool) bool {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		key := msg.String()
		return key == "esc" || !typing && (key == "q" || key == f.Opener)
	case tea.MouseClickMsg:
		return !f.box.Contains(msg.X, msg.Y)
	}
	return false
}

// over frames content of a width, with more on its bottom border, and lays it on a screen.
func (f *Frame) over(screen, content string, more paint.Line, theme *paint.Theme, width, height int) string {
	w, _ := f.inside(width, height)
	accent := theme.Look(paint.Style{Ink: paint.Accent})
	box := lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).BorderForeground(accent.GetForeground()).Width(w + 2).
		Render(content)
	h := lipgloss.Height(box)
	f.box = paint.Rect{X: max(width-w-2, 0) / 2, Y: 1 + max(height-1-h, 0)/3, W: w + 2, H: h}
	label := func(line paint.Line, x, y int) *lipgloss.Layer {
		return lipgloss.NewLayer(theme.Render(line.Truncate(w))).X(x).Y(y).Z(2)
	}
	bottom := f.box.Y + h - 1
	layers := []*lipgloss.Layer{
		lipgloss.NewLayer(screen),
		lipgloss.NewLayer(box).X(f.box.X).Y(f.box.Y).Z(1),
		label(paint.Text(paint.Accent, " "+f.Title+" ").Bolded(), f.box.X+1, f.box.Y),
		label(paint.Text(paint.Faint, " "+f.Hint+" "), f.box.X+1, bottom),
	}
	if len(more) > 0 && more.Width() < w {
		layers = append(layers, label(more, f.box.X+1+w-more.Width(), bottom).Z(3))
	}
	return lipgloss.NewCanvas(width, height).Compose(lipgloss.NewCompositor(layers...)).Render()
}

func moreBelow(n int) paint.Line {
	if n <= 0 {
		return nil
	}
	return paint.Textf(paint.Faint, " ↓ %d more ", n)
}

// margin is the room at the left of the content, where a list has its cursor.
const margin = 2

// wrap breaks paragraphs into lines for a box whose content has a width.
func wrap(paragraphs []paint.Line, width int) []paint.Line {
	var lines []paint.Line
	for _, paragraph := range paragraphs {
		for _, line := range paragraph.Wrap(width-margin-1, 2) {
			lines = append(lines, paint.Text(paint.Plain, "  ").Join(line).Truncate(width))
		}
	}
	return lines
}
