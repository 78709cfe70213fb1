package pane

import (
	"strings"

	"github.com/ompscope/ompscope/internal/view"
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

// Tell fits paragraphs into so many rows of a width. A lesson may take more, up to
// most. Of the others, those that matter least give way first.
func (s *Screen) Tell(paragraphs []walk.Paragraph, width, rows, most int) Story {
	var story Story
	lost := false // some of a lesson
	told, left := make([][]paint.Line, len(paragraphs)), rows
	for _, telling := range [...]walk.Telling{walk.Lesson, walk.Alarm, walk.Explanation, walk.Aside} {
		for i, p := range paragraphs {
			if p.Telling != telling {
				continue
			}
			line := s.Ink(p.Text)
			if telling != walk.Explanation && len(line) > 0 && p.Text[0].Role != view.Plain {
				line[0].Bold = true
			}
			room := left
			switch telling {
			case walk.Alarm:
				room = max(left, 1)
			case walk.Lesson:
				room = left + max(most-rows, 0)
			default:
			}
			told[i] = line.Wrap(width, 0)
			if len(told[i]) > room {
				told[i] = shorten(line, width, room, !story.Cut)
				story.Cut, lost = story.Cut || len(told[i]) > 0, lost || telling == walk.Lesson
			}
			left -= len(told[i])
		}
	}
	for _, lines := range told {
		story.Lines = append(story.Lines, lines...)
	}
	if last := len(story.Lines) - 1; lost && !story.Cut && last >= 0 {
		story.Lines[last], story.Cut = story.Lines[last].Truncate(width-moreHint().Width()).Join(moreHint()), true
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
