package ui

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/session"
)

// counted returns "1 line" or "3 lines".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func printable(text string) string { return safetext.Text(text) }

func padded(line paint.Line) paint.Line {
	return paint.Text(paint.Plain, " ").Join(line).Add(paint.Plain, " ")
}

// lineNumber returns n as wide as most; it is blank for 0.
func lineNumber(n, most int) paint.Line {
	width := len(strconv.Itoa(most))
	if n <= 0 {
		return paint.Text(paint.Rule, strings.Repeat(" ", width))
	}
	return paint.Text(paint.Rule, fmt.Sprintf("%*d", width, n))
}

// severitySign returns a finding's sign, which tells its weight without colour too.
func severitySign(s mlir.Severity) paint.Line {
	switch s {
	case mlir.Error:
		return paint.Text(paint.Bad, "✗")
	case mlir.Warning:
		return paint.Text(paint.Caution, "▲")
	default:
		return paint.Text(paint.Moved, "•")
	}
}

func findingLine(f session.Finding) paint.Line {
	sign := severitySign(f.Severity)
	return sign.Add(sign[0].Ink, " "+string(f.Severity)+": ").Bolded().Join(prose(f.Text))
}

func findingsSummary(o *session.Outline) string {
	var parts []string
	for _, severity := range []mlir.Severity{mlir.Error, mlir.Warning, mlir.Note} {
		if n := o.Severities[severity]; n > 0 {
			parts = append(parts, counted(n, string(severity)))
		}
	}
	if len(parts) == 0 {
		return "There are no findings."
	}
	return strings.Join(parts, ", ") + ": ! goes to the first."
}

var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[@%][-\w$.]*\w`) })

var kernelIDs = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_offloading_[0-9a-f]+_[0-9a-f]+_`) })

// shortName fits a name into a width. A kernel's first loses the numbers of its
// file, which tell a reader nothing.
func shortName(name string, width int) string {
	if len(name) > width {
		name = kernelIDs().ReplaceAllString(name, "…")
	}
	return paint.Shorten(name, width)
}

// maxName is the widest that a name is written in a sentence.
const maxName = 36

// prose returns a sentence with the names in it coloured as they are in the module.
func prose(text string) paint.Line {
	var line paint.Line
	done := 0
	for _, at := range namePattern().FindAllStringIndex(text, -1) {
		name := paint.Text(paint.Label, text[at[0]:at[1]])
		if text[at[0]] == '@' {
			name = paint.Text(paint.Symbol, shortName(text[at[0]:at[1]], maxName))
		}
		line, done = line.Add(paint.Plain, text[done:at[0]]).Join(name), at[1]
	}
	return line.Add(paint.Plain, text[done:])
}
