package widget

import (
	"strings"
	"unicode/utf8"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Field is a line of text being typed.
type Field struct{ before, after string }

// Text returns what has been typed.
func (f *Field) Text() string { return f.before + f.after }

// Edit obeys an editing key, or inserts the text that the key stands for.
func (f *Field) Edit(key, text string) {
	_, back := utf8.DecodeLastRuneInString(f.before)
	_, ahead := utf8.DecodeRuneInString(f.after)
	split := func(at int) { all := f.Text(); f.before, f.after = all[:at], all[at:] }
	switch key {
	case "left":
		split(len(f.before) - back)
	case "right":
		split(len(f.before) + ahead)
	case "home", "ctrl+a":
		split(0)
	case "end", "ctrl+e":
		split(len(f.Text()))
	case "backspace", "ctrl+h":
		f.before = f.before[:len(f.before)-back]
	case "delete":
		f.after = f.after[ahead:]
	case "ctrl+u":
		f.before = ""
	case "ctrl+w":
		f.before = f.before[:strings.LastIndexByte(strings.TrimRight(f.before, " "), ' ')+1]
	default:
		f.before += text
	}
}

// Draw draws the field after a label, scrolled so that its cursor shows.
func (f *Field) Draw(c *paint.Canvas, r paint.Rect, label string) {
	_, r = r.CutLeft(c.Put(r, paint.Text(paint.Accent, label).Bolded()))
	rest := f.after + " "
	_, size := utf8.DecodeRuneInString(rest)
	line := paint.Text(paint.Plain, f.before).Join(paint.Text(paint.Plain, rest[:size]).On(paint.Badge)).Add(paint.Plain, rest[size:])
	c.PutFrom(r, line, max(paint.Width(f.before)+4-r.W, 0))
}
