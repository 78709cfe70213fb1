// Package paint draws styled text on a grid of terminal cells.
//
// Text is styled by role, an [Ink] on a [Paper], and a [Theme] turns roles into
// colours only when a [Canvas] is rendered. Everything on the screen passes
// through [Canvas.Put] or [Theme.Render], which spell out control characters, so that
// no other code has to remember to.
package paint

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/ompscope/ompscope/internal/safetext"
)

// Style is how a piece of text looks.
type Style struct {
	Ink   Ink
	Paper Paper
	Bold  bool
}

// Span is text in one style.
type Span struct {
	Text string
	Style
}

// Line is a row of styled text.
type Line []Span

// Text returns a line in one ink.
func Text(ink Ink, text string) Line { return Line{{text, Style{Ink: ink}}} }

// Textf is Text with a format.
func Textf(ink Ink, format string, args ...any) Line { return Text(ink, fmt.Sprintf(format, args...)) }

// Add returns the line with text appended.
func (l Line) Add(ink Ink, text string) Line {
	return append(slices.Clip(l), Span{text, Style{Ink: ink}})
}

// Addf is Add with a format.
func (l Line) Addf(ink Ink, format string, args ...any) Line {
	return l.Add(ink, fmt.Sprintf(format, args...))
}

// Join returns the line with another appended.
func (l Line) Join(more Line) Line { return append(slices.Clip(l), more...) }

// On returns the line on a paper.
func (l Line) On(paper Paper) Line {
	l = slices.Clone(l)
	for i := range l {
		l[i].Paper = paper
	}
	return l
}

// Bolded returns the line in bold.
func (l Line) Bolded() Line {
	l = slices.Clone(l)
	for i := range l {
		l[i].Bold = true
	}
	return l
}

// String returns the text alone.
func (l Line) String() string {
	var b strings.Builder
	for _, s := range l {
		b.WriteString(s.Text)
	}
	return b.String()
}

// Slice returns the part of the line between two byte offsets.
func (l Line) Slice(from, to int) Line {
	var part Line
	for _, s := range l {
		if lo, hi := max(from, 0), min(to, len(s.Text)); lo < hi {
			part = append(part, Span{s.Text[lo:hi], s.Style})
		}
		from, to = from-len(s.Text), to-len(s.Text)
	}
	return part
}

// Mark returns the line with the text between two byte offsets on a paper.
func (l Line) Mark(from, to int, paper Paper) Line {
	return slices.Concat(l.Slice(0, from), l.Slice(from, to).On(paper), l.Slice(to, 1<<30))
}

// Width returns the number of cells that the line takes.
func (l Line) Width() int {
	total := 0
	for _, s := range l {
		total += Width(s.Text)
	}
	return total
}

// Width returns the number of cells that text takes.
func Width(text string) int {
	total := 0
	for _, w := range clusters(safetext.Line(text)) {
		total += w
	}
	return total
}

// clusters yields the characters of printable text, each with its width.
func clusters(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for text != "" {
			cluster, width := text[:1], 1
			if text[0] >= 0x80 || len(text) > 1 && text[1] >= 0x80 {
				cluster, width = ansi.FirstGraphemeCluster(text, ansi.WcWidth)
			}
			text = text[len(cluster):]
			if width > 0 && !yield(cluster, width) {
				return
			}
		}
	}
}

// Shorten cuts the middle out of text that is wider than width. Generated names
// differ at their ends, so more of the end is kept.
func Shorten(text string, width int) string {
	text = safetext.Line(text)
	total := Width(text)
	if total <= width || width < 4 {
		return text
	}
	head := (width - 1) / 3
	return ansi.TruncateWc(text, head, "") + "…" + ansi.TruncateLeftWc(text, total-(width-1-head), "")
}

// Wrap breaks a line into lines no wider than width, at spaces where it can.
// Those after the first are indented by hang cells.
func (l Line) Wrap(width, hang int) []Line { return l.wrap(width, hang, math.MaxInt) }

// Fold is Wrap for code: it leaves the rest on the last of at most so many lines. If
// hang is 0, it indents them past the line's own indent.
func (l Line) Fold(width, hang, most int) []Line {
	if most <= 1 {
		return []Line{l}
	}
	text := l.String()
	if hang == 0 {
		hang = min(len(text)-len(strings.TrimLeft(text, " "))+2, width/4)
	}
	return l.wrap(width, max(hang, 0), most)
}

// Truncate cuts a line that is wider than width, and ends it in an ellipsis.
func (l Line) Truncate(width int) Line {
	if l.Width() <= width {
		return l
	}
	var cut Line
	for _, s := range l {
		room := width - 1 - cut.Width()
		if room <= 0 {
			break
		}
		text := safetext.Line(s.Text)
		cut = append(cut, Span{ansi.TruncateWc(text, room, ""), s.Style})
		if Width(text) > room {
			break
		}
	}
	if width <= 0 {
		return nil
	}
	return cut.Add(Faint, "…")
}

func (l Line) wrap(width, hang, most int) []Line {
	text := l.String()
	var lines []Line
	var indent Line
	start := 0
	for room := max(width, 2); len(lines) < most-1; room = max(width-hang, 2) {
		end, next := breakAt(text[start:], room)
		if start+end == len(text) {
			break
		}
		lines = append(lines, indent.Join(l.Slice(start, start+end)))
		start, indent = start+next, Text(Plain, strings.Repeat(" ", hang))
	}
	return append(lines, indent.Join(l.Slice(start, len(text))))
}

// breakAt returns where the first line of text ends, and where the next starts.
// It breaks at the last space, unless the word after it would not fit a line either.
func breakAt(text string, width int) (end, next int) {
	used, space := 0, -1
	for at, r := range text {
		w := 1
		if r < ' ' || r > '~' {
			_, size := utf8.DecodeRuneInString(text[at:])
			w = Width(text[at : at+size])
		}
		if r == ' ' && strings.TrimSpace(text[:at]) != "" {
			space = at
		}
		if used += w; used <= width || at == 0 {
			continue
		}
		word, _, _ := strings.Cut(text[space+1:min(space+1+4*width, len(text))], " ")
		if space < 0 || Width(word) > width {
			return at, at
		}
		return space, len(text) - len(strings.TrimLeft(text[space:], " "))
	}
	return len(text), len(text)
}
