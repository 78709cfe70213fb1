// Package syntax colours one line of LLVM IR, MLIR or Fortran, and remembers the recent ones.
package syntax

import (
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/syntax"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Language is a language that can be highlighted.
type Language = view.Role

// The languages.
const (
	LLVM    = view.LLVM
	MLIR    = view.MLIR
	Fortran = view.Fortran
)

// Inks holds the ink of each role but the languages.
var Inks = [...]paint.Ink{
	view.Plain: paint.Plain, view.Faint: paint.Faint, view.Guide: paint.Rule, view.Heading: paint.Plain,
	view.Local: paint.Local, view.Label: paint.Label, view.Symbol: paint.Symbol, view.Node: paint.Keyword,
	view.Keyword: paint.Keyword, view.Number: paint.Number, view.Directive: paint.Directive, view.Accent: paint.Accent,
	view.Moved: paint.Moved, view.Good: paint.Good, view.Caution: paint.Caution, view.Bad: paint.Bad,
	view.Type: paint.Type, view.String: paint.String, view.Meta: paint.Meta,
}

// Highlighter highlights lines and remembers the recent ones. The zero
// Highlighter is ready for use, by one goroutine at a time.
type Highlighter struct {
	lexer  syntax.Lexer
	recent map[request]paint.Line
}

type request struct {
	language Language
	text     string
	limit    int
}

const remembered = 4096

// Line returns text in its language's inks. Only the first limit bytes are
// tokenised, as a line may be far longer than the screen; the rest is plain.
// The caller must not change the result.
func (h *Highlighter) Line(language Language, text string, limit int) paint.Line {
	key := request{language, text, min(limit, len(text))}
	line, ok := h.recent[key]
	if ok {
		return line
	}
	if h.recent == nil || len(h.recent) >= remembered {
		h.recent = map[request]paint.Line{}
	}
	spans := h.lexer.Line(language, text, limit)
	line = make(paint.Line, len(spans))
	for i, span := range spans {
		line[i] = paint.Span{Text: span.Text, Style: paint.Style{Ink: Inks[span.Role]}}
	}
	h.recent[key] = line
	return line
}
