package menu

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Field is a line of text being typed.
type Field struct{ input textinput.Model }

// NewField returns an empty field after a label.
func NewField(label string) *Field {
	input := textinput.New()
	input.Prompt = label
	input.KeyMap.Paste.SetEnabled(false) // it would start a program; the terminal's own paste works
	input.Focus()
	return &Field{input}
}

// Text returns what has been typed.
func (f *Field) Text() string { return f.input.Value() }

// Update takes a key or pasted text, and reports whether the text changed.
func (f *Field) Update(msg tea.Msg) bool {
	was := f.Text()
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg = tea.PasteMsg{Content: safetext.Line(paste.Content)}
	}
	f.input, _ = f.input.Update(msg)
	return f.Text() != was
}

// View returns the field, at most as wide as width if its label fits that.
func (f *Field) View(theme *paint.Theme, width int) string {
	look := textinput.StyleState{Prompt: theme.Look(paint.Style{Ink: paint.Accent, Bold: true})}
	f.input.SetStyles(textinput.Styles{Focused: look})
	f.input.SetWidth(max(width-paint.Width(f.input.Prompt)-1, 1))
	f.input.SetCursor(f.input.Position()) // scrolls to it
	return f.input.View()
}
