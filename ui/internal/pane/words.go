package pane

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// maxMarks bounds the work on a very long line.
const maxMarks = 64

var inks = &syntax.Inks

// Ink returns words in the colours of their roles, with the names of kernels made brief.
func (s *Screen) Ink(text view.Text) paint.Line {
	const highlighted = 300 // bytes
	line := make(paint.Line, 0, len(text))
	for _, span := range text {
		if span.Role >= view.Fortran {
			line = append(line, s.Code.Line(span.Role, span.Text, highlighted)...)
		} else {
			line = append(line, paint.Span{Text: view.Brief(span.Text),
				Style: paint.Style{Ink: inks[span.Role], Bold: span.Role == view.Heading}})
		}
	}
	return line
}

// Prose returns a sentence with the names in it coloured as they are in the module.
func (s *Screen) Prose(sentence string) paint.Line { return s.Ink(view.Prose(sentence)) }

func widthOf(text view.Text) int { return paint.Width(view.Brief(text.String())) }

func severitySign(s source.Severity) paint.Line {
	sign := view.Sign(s)
	return paint.Text(inks[sign.Role], sign.Text)
}

func padded(line paint.Line) paint.Line {
	return paint.Text(paint.Plain, " ").Join(line).Add(paint.Plain, " ")
}

// LineNumber returns n as wide as most; it is blank for 0.
func LineNumber(n, most int) paint.Line {
	width := len(strconv.Itoa(most))
	if n <= 0 {
		return paint.Text(paint.Rule, strings.Repeat(" ", width))
	}
	return paint.Text(paint.Rule, fmt.Sprintf("%*d", width, n))
}

// TightenLabel brings a label's comment, which LLVM puts at column 50, next to it.
func TightenLabel(line paint.Line) paint.Line {
	text := line.String()
	if at := strings.LastIndex(text, "  ;"); at >= 0 {
		return line.Slice(0, len(strings.TrimRight(text[:at], " "))).Join(line.Slice(at, len(text)))
	}
	return line
}

// shortName fits a name into a width.
func shortName(name string, width int) string {
	if len(name) <= width {
		return name
	}
	name = view.Brief(name)
	if head, tail, cut := strings.Cut(name, "__omp…"); cut && paint.Width(name) > width {
		runes := []rune(tail)
		return head + "…" + string(runes[min(max(len(runes)+len(head)+1-width, 0), len(runes)):])
	}
	return paint.Shorten(name, width)
}

// fitNames shortens the names of functions and scopes in a line, so that it fits a width if it can.
func fitNames(line paint.Line, width int) paint.Line {
	shortest := max(width/3, 8)
	over := line.Width() - width
	for i, span := range line {
		if over > 0 && (span.Ink == paint.Symbol || span.Ink == paint.Keyword) {
			was := paint.Width(span.Text)
			line[i].Text = shortName(span.Text, max(was-over, shortest))
			over -= was - paint.Width(line[i].Text)
		}
	}
	return line
}

// maxName is the widest that a name is written in a sentence.
const maxName = 36
