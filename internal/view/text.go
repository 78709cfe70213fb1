package view

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/source"
)

// Role says what a span of text is, for whoever colours it.
type Role uint8

// The roles.
const (
	Plain     Role = iota
	Faint          // a detail
	Guide          // the lines of a tree or a box
	Heading        // a construct or a section
	Local          // a value
	Label          // a block
	Symbol         // a function or a global
	Node           // a scope
	Keyword        // a word of a language, quoted in a sentence
	Number         //
	Directive      // a word of OpenMP
	Accent         // where the step is
	Moved          // what moved, or is only a note
	Good           // what is in force
	Caution        // what is doubtful
	Bad            // what is wrong
	Type           // in code
	String         //
	Meta           // metadata and attributes
	Fortran        // code, to be highlighted as its language is
	MLIR           //
	LLVM           //
)

// Span is text in one role.
type Span struct {
	Role Role
	Text string
}

// Text is a phrase or a sentence. Its methods return a new one.
type Text []Span

// Say returns text in one role.
func Say(role Role, text string) Text { return Text{{role, text}} }

// Sayf is Say with a format.
func Sayf(role Role, format string, args ...any) Text { return Say(role, fmt.Sprintf(format, args...)) }

// Add returns the text with a span appended.
func (t Text) Add(role Role, text string) Text { return append(slices.Clip(t), Span{role, text}) }

// Addf is Add with a format.
func (t Text) Addf(role Role, format string, args ...any) Text {
	return t.Add(role, fmt.Sprintf(format, args...))
}

// Join returns the text with another appended.
func (t Text) Join(more Text) Text { return append(slices.Clip(t), more...) }

// String returns the words alone.
func (t Text) String() string {
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}

var namePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("[@%][-\\w$.]*\\w|\\b__(kmpc|tgt)_\\w+|`[^`]+`")
})

// Prose returns a sentence with the names in it set off, and what is in backquotes.
func Prose(sentence string) Text {
	const mostNames = 64
	var text Text
	done := 0
	for _, at := range namePattern().FindAllStringIndex(sentence, mostNames) {
		role, name := Symbol, sentence[at[0]:at[1]]
		switch name[0] {
		case '%':
			role = Label
		case '`':
			role, name = Keyword, strings.Trim(name, "`")
		}
		text, done = append(text, Span{Plain, sentence[done:at[0]]}, Span{role, name}), at[1]
	}
	return append(text, Span{Plain, sentence[done:]})
}

// Counted returns "1 line" or "3 lines".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Sign returns the sign of a severity, which tells its weight without colour too.
func Sign(s source.Severity) Span {
	switch s {
	case source.Error:
		return Span{Bad, "✗"}
	case source.Warning:
		return Span{Caution, "▲"}
	default:
		return Span{Moved, "•"}
	}
}
