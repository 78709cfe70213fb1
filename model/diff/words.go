package diff

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Text is a line with the names and numbers in it.
type Text struct {
	Line  string
	Spans []llprint.Span
}

// TextOf returns line i of a listing.
func TextOf(l *llprint.Listing, i int) Text {
	line, spans := l.Spans(i)
	return Text{line, spans}
}

// Word is a name, a number, a keyword, a string or a mark of punctuation.
type Word struct {
	Text  string
	Start int
	// Entity and Def say what a name or a number stands for; see [llprint.Span].
	Entity model.Entity
	Def    llprint.Key
}

// Numbered reports whether the word stands for something by its number, as
// %3, !7 and #0 do.
func (w Word) Numbered() bool {
	digits := strings.TrimLeft(w.Text, "%@!#")
	return w.Def != llprint.Key{} && digits != "" && '0' <= digits[0] && digits[0] <= '9'
}

// SameWord reports whether a word of an old line says what one of a new line does.
type SameWord func(before, after Word) bool

// sameIdentity is the SameWord of two steps of one run.
func sameIdentity(a, b Word) bool {
	if a.Entity != b.Entity || a.Entity == nil && a.Def != b.Def {
		return false
	}
	return a.Text == b.Text || a.Numbered() && b.Numbered()
}

// Words splits the line, and drops its spaces.
func (t Text) Words() []Word {
	words, spans := make([]Word, 0, len(t.Line)/4+1), t.Spans
	for at := 0; at < len(t.Line); {
		limit := len(t.Line)
		if len(spans) > 0 {
			limit = spans[0].Start
		}
		w := Word{Start: at}
		if at == limit {
			w.Entity, w.Def, at = spans[0].Entity, spans[0].Def, spans[0].End
			spans = spans[1:]
		} else {
			at += wordLen(t.Line[at:limit])
		}
		if w.Text = t.Line[w.Start:at]; w.Text != " " {
			words = append(words, w)
		}
	}
	return words
}

// wordLen returns the length of the word that s starts with.
func wordLen(s string) int {
	if s[0] == '"' {
		if end := strings.IndexByte(s[1:], '"'); end >= 0 {
			return end + 2
		}
	}
	n := 0
	for n < len(s) && !punctuation[s[n]] {
		n++
	}
	return max(n, 1)
}

var punctuation = [256]bool{
	' ': true, ',': true, '(': true, ')': true, '[': true, ']': true, '{': true, '}': true,
	'<': true, '>': true, '=': true, ':': true, ';': true, '"': true,
}

// maxTable bounds the work on one line. Past it, all from the first changed
// word to the last counts as changed.
const maxTable = 1 << 18

// changedWords returns the bytes of the words that are not in a longest common
// subsequence of a and b.
func changedWords(a, b []Word, same SameWord) (before, after []Range) {
	for len(a) > 0 && len(b) > 0 && same(a[0], b[0]) {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && same(a[len(a)-1], b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	keptA, keptB := make([]bool, len(a)), make([]bool, len(b))
	if len(a)*len(b) <= maxTable {
		for _, pair := range Common(len(a), len(b), func(i, j int) bool { return same(a[i], b[j]) }) {
			keptA[pair.Old], keptB[pair.New] = true, true
		}
	}
	return rangesOf(a, keptA), rangesOf(b, keptB)
}

// rangesOf returns the bytes of each stretch of words that are not kept.
func rangesOf(words []Word, kept []bool) []Range {
	var ranges []Range
	for i, w := range words {
		switch end := w.Start + len(w.Text); {
		case kept[i]:
		case i > 0 && !kept[i-1]:
			ranges[len(ranges)-1].End = end
		default:
			ranges = append(ranges, Range{w.Start, end})
		}
	}
	return slices.Clip(ranges)
}
