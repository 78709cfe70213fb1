package ui

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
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
func severitySign(s source.Severity) paint.Line {
	switch s {
	case source.Error:
		return paint.Text(paint.Bad, "✗")
	case source.Warning:
		return paint.Text(paint.Caution, "▲")
	default:
		return paint.Text(paint.Moved, "•")
	}
}

func findingLine(f walk.Finding) paint.Line {
	sign := severitySign(f.Severity)
	return sign.Add(sign[0].Ink, " "+string(f.Severity)+": ").Bolded().Join(prose(f.Text))
}

func findingsSummary(o *walk.Index) string {
	var parts []string
	for _, severity := range []source.Severity{source.Error, source.Warning, source.Note} {
		if n := o.Severities[severity]; n > 0 {
			parts = append(parts, counted(n, string(severity)))
		}
	}
	if len(parts) == 0 {
		return "There are no findings."
	}
	return strings.Join(parts, ", ") + ": ! goes to the first."
}

var kernelIDs = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_offloading_[0-9a-f]+_[0-9a-f]+_`) })

// brief takes from the names of kernels the numbers of their file, which tell a reader nothing.
func brief(text string) string { return kernelIDs().ReplaceAllString(text, "…") }

// shortName fits a name into a width.
func shortName(name string, width int) string {
	if len(name) <= width {
		return name
	}
	name = brief(name)
	if head, tail, cut := strings.Cut(name, "__omp…"); cut && paint.Width(name) > width {
		runes := []rune(tail)
		return head + "…" + string(runes[min(max(len(runes)+len(head)+1-width, 0), len(runes)):])
	}
	return paint.Shorten(name, width)
}

// maxName is the widest that a name is written in a sentence.
const maxName = 36

var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("[@%][-\\w$.…]*\\w|\\b__(kmpc|tgt)_\\w+|`[^`]+`") })

// prose returns a sentence with the names in it coloured as they are in the module.
func prose(text string) paint.Line {
	var line paint.Line
	done, text := 0, brief(text)
	for _, at := range namePattern().FindAllStringIndex(text, maxMarks) {
		ink, name := paint.Symbol, text[at[0]:at[1]]
		switch name[0] {
		case '%':
			ink = paint.Label
		case '`':
			ink, name = paint.Keyword, strings.Trim(name, "`")
		}
		line, done = line.Add(paint.Plain, text[done:at[0]]).Add(ink, name), at[1]
	}
	return line.Add(paint.Plain, text[done:])
}
