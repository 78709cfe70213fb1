package export

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model/llprint"
)

const digits = "0123456789"

// code stores the text of a line of the listing. A word ends wherever a colour, a name or
// clutter starts or ends. Each name is tied to its definition, and each number to its counter.
func (r *reader) code(line int, text string, names []llprint.Span) textID {
	words, colours := make([]wordID, 0, 32), r.lexer.Line(view.LLVM, text, highlighted)
	clutter := r.clutter(line)
	gap, column := r.labelGap(line, text, names)
	role, colourEnd := view.Plain, 0
	for at := 0; at < len(text); {
		for ; colourEnd <= at; colours = colours[1:] {
			role, colourEnd = colours[0].Role, colourEnd+len(colours[0].Text)
		}
		for len(clutter) > 0 && clutter[0].End <= at {
			clutter = clutter[1:]
		}
		w, end := word{Role: role, Clutter: len(clutter) > 0 && clutter[0].Start <= at}, colourEnd
		switch {
		case at == gap:
			w.Column, end = column, column
		case len(names) > 0 && names[0].Start == at:
			r.name(&w, line, text, names[0])
			end, names = names[0].End, names[1:]
		default:
			if len(names) > 0 {
				end = min(end, names[0].Start)
			}
			if w.Clutter {
				end = min(end, clutter[0].End)
			} else if len(clutter) > 0 {
				end = min(end, clutter[0].Start)
			}
			w.Text = text[at:end]
		}
		words, at = r.appendWord(words, w), end
	}
	return listOf(r.pool, words)
}

// name makes a word the name or the number at a span of a line.
func (r *reader) name(w *word, line int, text string, s llprint.Span) {
	w.Text = text[s.Start:s.End]
	if def := r.walk.Definition(s); def != line {
		w.Line = r.idAt(def)
	}
	if isNumber(text, s) {
		w.Text, w.Counter = strings.TrimRight(w.Text, digits), r.counterOf(counted{s.Entity, s.Def})
	}
}

// clutter returns what the plain view cuts from a line that it shows. Where a branch leads
// instead changes with other lines, and is in the control flow.
func (r *reader) clutter(line int) []view.Cut {
	if r.walk.Listing.Keys()[line].Kind() >= llprint.AttrGroup {
		return nil
	}
	return slices.DeleteFunc(view.PlainCuts(r.walk.Listing, line, r.walk.Step()),
		func(c view.Cut) bool { return c.With != "" })
}

// labelGap returns where the spaces between a label and its comment start and end, which is -1 on
// any other line. There are fewer of them as the label's number grows.
func (r *reader) labelGap(line int, text string, names []llprint.Span) (start, end int) {
	if r.walk.Listing.Keys()[line].Kind() != llprint.Label || len(names) == 0 {
		return -1, -1
	}
	start = names[0].End + len(":")
	return start, len(text) - len(strings.TrimLeft(text[start:], " "))
}
