package export

import (
	"encoding/binary"

	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/glossary"
	"github.com/ompscope/ompscope/internal/view/syntax"
)

// The ids of what a page stores. 0 is none of each.
type (
	wordID    int
	rowID     int
	shapeID   int
	termID    int
	listID    int // a list of ids of one kind
	lineID    int // a line of one pass's module, at whichever step
	counterID int
)

// textID is a list of words.
type textID = listID

// word is a span of text.
type word struct {
	Text string
	// Role indexes roleNames.
	Role view.Role
	// Line is the line that defines what the word names.
	Line lineID
	// Counter has its number at the step written after Text.
	Counter counterID
	// Clutter says that the plain view leaves it out.
	Clutter bool
	// Column, if it is not 0, makes the word spaces: at least one, up to that column.
	Column int
}

// roleNames are the classes that the style sheet colours.
var roleNames = [view.Fortran]string{
	view.Faint: "faint", view.Guide: "guide", view.Heading: "heading", view.Local: "local", view.Label: "label",
	view.Symbol: "symbol", view.Node: "keyword", view.Keyword: "keyword", view.Number: "number",
	view.Directive: "directive", view.Accent: "accent", view.Moved: "moved", view.Good: "good",
	view.Caution: "caution", view.Bad: "bad", view.Type: "type", view.String: "string", view.Meta: "meta",
}

// pool holds what the passes of a page share.
type pool struct {
	Roles  []string                 `json:"roles"`
	Words  interned[word, wordID]   `json:"words"`
	Rows   interned[row, rowID]     `json:"rows"`
	Shapes interned[shape, shapeID] `json:"shapes"`
	Terms  interned[term, termID]   `json:"terms"`
	Lists  packed                   `json:"lists"`

	listIDs map[string]listID
	key     []byte
	lexer   syntax.Lexer
	code    map[view.Span]view.Text
}

func newPool() *pool {
	p := &pool{Roles: roleNames[:], Lists: packed{{}}, listIDs: map[string]listID{"": 0},
		code: map[view.Span]view.Text{}}
	for _, t := range glossary.All() {
		p.term(t)
	}
	return p
}

// listOf returns the id of a list of ids.
func listOf[ID ~int](p *pool, ids []ID) listID {
	p.key = p.key[:0]
	for _, id := range ids {
		p.key = binary.AppendVarint(p.key, int64(id))
	}
	list, known := p.listIDs[string(p.key)]
	if !known {
		stored := make([]int, len(ids))
		for i, id := range ids {
			stored[i] = int(id)
		}
		list = listID(len(p.Lists))
		p.Lists, p.listIDs[string(p.key)] = append(p.Lists, stored), list
	}
	return list
}

// appendWord appends a word's id, unless it says nothing. Characters that would not be seen, or
// would reorder the text around them, are spelled out.
func (p *pool) appendWord(words []wordID, w word) []wordID {
	if w.Text == "" && w.Counter == 0 && w.Column == 0 {
		return words
	}
	w.Text = safetext.Text(w.Text)
	return append(words, p.Words.add(w))
}

// highlighted is how many bytes of a line of code get colours.
const highlighted = 600

// appendSpan appends the words of a span, with code highlighted and the names of kernels made brief.
func (p *pool) appendSpan(words []wordID, span view.Span) []wordID {
	if span.Role < view.Fortran {
		return p.appendWord(words, word{Text: view.Brief(span.Text), Role: span.Role})
	}
	spans, known := p.code[span]
	if !known {
		spans = p.lexer.Line(span.Role, span.Text, highlighted)
		p.code[span] = spans
	}
	for _, s := range spans {
		words = p.appendWord(words, word{Text: s.Text, Role: s.Role})
	}
	return words
}

// text stores a text.
func (p *pool) text(t view.Text) textID {
	words := make([]wordID, 0, 16)
	for _, span := range t {
		words = p.appendSpan(words, span)
	}
	return listOf(p, words)
}
