package pane

import (
	"strings"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Story is the words under the panes, fitted to their room.
type Story struct {
	Lines []paint.Line
	// Cut says that there is more to read.
	Cut bool
}

// moreHint ends a story that was cut.
func moreHint() paint.Line { return paint.Text(paint.Accent, " e").Bolded().Add(paint.Faint, " more") }

// Tell fits paragraphs into so many rows of a width. A lesson is never cut, and may
// take more. Of the others, those that matter least give way first.
func (s *Screen) Tell(paragraphs []walk.Paragraph, width, rows int) Story {
	var story Story
	told, left := make([][]paint.Line, len(paragraphs)), rows
	for _, telling := range [...]walk.Telling{walk.Lesson, walk.Alarm, walk.Explanation, walk.Aside} {
		for i, p := range paragraphs {
			if p.Telling != telling {
				continue
			}
			line := s.Ink(p.Text)
			if telling != walk.Explanation && len(line) > 0 {
				line[0].Bold = true
			}
			room := left
			if telling == walk.Alarm {
				room = max(left, 1)
			}
			told[i] = line.Wrap(width, 0)
			if len(told[i]) > room && telling != walk.Lesson {
				told[i] = shorten(line, width, room, !story.Cut)
				story.Cut = story.Cut || len(told[i]) > 0
			}
			left -= len(told[i])
		}
	}
	for _, lines := range told {
		story.Lines = append(story.Lines, lines...)
	}
	return story
}

// shorten returns as many whole sentences of a paragraph as fit in some rows, or else
// its start. If hint is set, it ends with the key that shows the rest.
func shorten(line paint.Line, width, rows int, hint bool) []paint.Line {
	if rows <= 0 {
		return nil
	}
	var end paint.Line
	if hint {
		end = moreHint()
	}
	text := line.String()
	text = text[:min(len(text), 4*width*rows)]
	for at := strings.LastIndex(text, ". "); at > 0; at = strings.LastIndex(text[:at], ". ") {
		lines := line.Slice(0, at+1).Wrap(width, 0)
		if last := len(lines) - 1; last < rows && lines[last].Width()+end.Width() <= width && !endsInNumber(text[:at]) {
			lines[last] = lines[last].Join(end)
			return lines
		}
	}
	lines := line.Wrap(width, 0)[:rows]
	lines[rows-1] = lines[rows-1].Add(paint.Faint, " …").Truncate(width - end.Width()).Join(end)
	return lines
}

// endsInNumber reports whether a full stop after text would be that of "1." in a list.
func endsInNumber(text string) bool {
	return strings.HasSuffix(strings.TrimRight(text, "0123456789"), ". ")
}
