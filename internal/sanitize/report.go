package sanitize

import (
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
	"github.com/ompscope/ompscope/source"
)

// report is one of a sanitizer's reports.
type report struct {
	// kind is the sanitizer's name for the fault, as "data race" or "heap-buffer-overflow".
	kind   string
	text   string
	stacks []stack
}

// stack is a stack trace, innermost first, with the line that introduces it.
type stack struct {
	title  string
	frames []frame
}

type frame struct {
	function string
	at       source.Position // the zero Position for code with no debug info
}

var (
	reportStart = lazy.Regexp(`^(?:==\d+==)?(?:WARNING|ERROR): (?:Thread|Address)Sanitizer: ` +
		`(.*?)(?: \(pid=| on (?:unknown )?(?:address )?0x|: |$)`)
	frameLine = lazy.Regexp(`^\s+#\d+ (?:0x\w+ in )?(\S+)(?: (.+?):(\d+)(?::(\d+))?(?: \(|$))?`)
)

// parse splits a sanitizer's log into reports.
func parse(log string) (reports []*report) {
	var current *report
	var title string
	start, end := 0, 0
	for line := range strings.Lines(log) {
		end += len(line)
		words := strings.TrimRight(line, "\n")
		if m := reportStart().FindStringSubmatch(words); m != nil {
			current, start = &report{kind: m[1]}, end-len(line)
			reports = append(reports, current)
		}
		if current == nil {
			continue
		}
		current.text = log[start:end]
		m := frameLine().FindStringSubmatch(words)
		if m == nil {
			title += strings.TrimSpace(words) + "\n"
			continue
		}
		if title != "" {
			current.stacks, title = append(current.stacks, stack{title: title}), ""
		}
		number, _ := strconv.Atoi(m[3]) // 0 where the frame has none
		column, _ := strconv.Atoi(m[4])
		last := &current.stacks[len(current.stacks)-1]
		last.frames = append(last.frames, frame{m[1], source.Position{File: m[2], Line: number, Column: column}})
	}
	return reports
}

// Untagged returns a sanitizer's log with the source's own columns in place of the tags.
func (x *Index) Untagged(log string) string {
	return taggedPosition().ReplaceAllStringFunc(log, func(text string) string {
		m := taggedPosition().FindStringSubmatch(text)
		line, _ := strconv.Atoi(m[2]) // the pattern has only digits there
		tag, _ := strconv.Atoi(m[3])
		s, _ := x.siteAt(source.Position{File: m[1], Line: line, Column: tag})
		return source.Position{File: m[1], Line: line, Column: s.at.Column}.String()
	})
}

var taggedPosition = lazy.Regexp(`(\S+):(\d+):(\d{5})\b`)
