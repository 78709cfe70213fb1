// Package syntax highlights one line of LLVM IR, MLIR or Fortran.
//
// It gives chroma's core package rules of its own, because importing the stock
// lexers costs milliseconds at every start of the program, and they do not know
// ptr, llvm.mlir.constant or !$omp. The rules are compiled on first use. They
// are few, as each is tried in turn at every token: one rule takes any word,
// and a table then tells keywords from types.
package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Language is a language that can be highlighted.
type Language uint8

// The languages.
const (
	LLVM Language = iota
	MLIR
	Fortran
	numLanguages
)

const (
	quoted = `"(?:[^"\\]|\\.)*"?`
	name   = `(?:[-\w$.]+|` + quoted + `)`
	number = `-?[0-9][\w.]*(?:(?<=[eE])[-+][0-9]+)?`
)

type rule struct {
	pattern string
	token   chroma.TokenType
}

var grammars = [numLanguages]struct {
	rules []rule
	word  func(string) paint.Ink
}{
	LLVM: {[]rule{
		{`^` + name + `:`, chroma.NameLabel},
		{`[ ,=()\[\]{}<>*:|]+`, chroma.Punctuation},
		{`label %` + name, chroma.KeywordPseudo},
		{`c?` + quoted, chroma.String},
		{`[a-zA-Z_][\w.]*`, chroma.Name},
		{`%` + name, chroma.NameVariable},
		{number, chroma.Number},
		{`[!#][-\w$.]*`, chroma.NameAttribute},
		{`[@$]` + name, chroma.NameFunction},
		{`;.*`, chroma.Comment},
	}, llvmWord},
	MLIR: {[]rule{
		{`(?:->|[ ,=()\[\]{}<>*:|?])+`, chroma.Punctuation},
		{`loc\(.*|//.*`, chroma.Comment},
		{`[a-zA-Z_][\w.$]*`, chroma.Name},
		{`%[-\w$.#]+`, chroma.NameVariable},
		{`![\w$.]+`, chroma.KeywordType},
		{number, chroma.Number},
		{`"omp\.[\w.]+"`, chroma.CommentPreproc},
		{quoted, chroma.String},
		{`#[\w$.]+`, chroma.NameAttribute},
		{`@` + name, chroma.NameFunction},
		{`\^[\w$.]+`, chroma.NameLabel},
	}, mlirWord},
	Fortran: {[]rule{
		{`[ ,=()\[\]<>*:+/%&-]+`, chroma.Punctuation},
		{`[a-zA-Z_]\w*|\.[a-zA-Z]+\.`, chroma.Name},
		{number, chroma.Number},
		{`!\$[oO][mM][pP][^!]*|^#.*`, chroma.CommentPreproc},
		{`!\$(?= )`, chroma.CommentPreproc},
		{`!.*`, chroma.Comment},
		{`"[^"]*"?|'[^']*'?`, chroma.String},
	}, fortranWord},
}

func inkOf(token chroma.TokenType) paint.Ink {
	switch token {
	case chroma.NameLabel:
		return paint.Label
	case chroma.NameVariable:
		return paint.Local
	case chroma.NameFunction:
		return paint.Symbol
	case chroma.NameAttribute:
		return paint.Meta
	case chroma.KeywordType:
		return paint.Type
	case chroma.Number:
		return paint.Number
	case chroma.String:
		return paint.String
	case chroma.CommentPreproc:
		return paint.Directive
	case chroma.Comment, chroma.Punctuation:
		return paint.Faint
	default:
		return paint.Plain
	}
}

// among reports whether word is in a list that has a space around each word.
func among(word, list string) bool { return strings.Contains(list, " "+word+" ") }

func isScalarType(word string) bool {
	return len(word) > 1 && (word[0] == 'i' || word[0] == 'f') && strings.Trim(word[1:], "0123456789") == ""
}

func llvmWord(word string) paint.Ink {
	switch {
	case isScalarType(word),
		among(word, " ptr void half bfloat float double fp128 x86_fp80 ppc_fp128 metadata token x addrspace "):
		return paint.Type
	case among(word, " true false null none undef poison zeroinitializer "):
		return paint.Number
	case model.OpcodeNamed(word) != model.OpInvalid,
		among(word, " define declare global constant type attributes target source_filename distinct alias comdat "):
		return paint.Keyword
	}
	return paint.Faint
}

func mlirWord(word string) paint.Ink {
	switch {
	case strings.HasPrefix(word, "omp."):
		return paint.Directive
	case strings.Contains(word, "."), word == "module":
		return paint.Keyword
	case isScalarType(word), among(word, " ptr index bf16 array struct vector x "):
		return paint.Type
	}
	return paint.Plain
}

func fortranWord(word string) paint.Ink {
	switch word = strings.ToLower(word); {
	case among(word, " integer real complex logical character double precision type class allocatable dimension "+
		"intent parameter pointer target value save optional "):
		return paint.Type
	case word[0] == '.', among(word, " program module submodule subroutine function contains end use only implicit "+
		"none interface procedure recursive pure elemental result "+
		"do enddo while concurrent if then else elseif endif select case default where forall block associate exit "+
		"cycle goto call return stop error continue "+
		"allocate deallocate nullify print write read open close common equivalence data namelist public private "):
		return paint.Keyword
	}
	return paint.Plain
}

// Highlighter highlights lines and remembers the recent ones. The zero
// Highlighter is ready for use, by one goroutine at a time.
type Highlighter struct {
	lexers [numLanguages]*chroma.RegexLexer
	recent map[request]paint.Line
}

type request struct {
	language Language
	text     string
}

const remembered = 4096

// Line returns text in its language's inks. Only the first limit bytes are
// tokenised, as a line may be far longer than the screen; the rest is plain.
// The caller must not change the result.
func (h *Highlighter) Line(language Language, text string, limit int) paint.Line {
	if len(text) > limit {
		for limit > 0 && !utf8.RuneStart(text[limit]) {
			limit--
		}
		return h.Line(language, text[:limit], limit).Add(paint.Plain, text[limit:])
	}
	key := request{language, text}
	line, ok := h.recent[key]
	if !ok {
		if h.recent == nil || len(h.recent) >= remembered {
			h.recent = map[request]paint.Line{}
		}
		line = h.tokenise(language, text)
		h.recent[key] = line
	}
	return line
}

func (h *Highlighter) tokenise(language Language, text string) paint.Line {
	grammar := &grammars[language]
	if h.lexers[language] == nil {
		h.lexers[language] = chroma.MustNewLexer(nil, func() chroma.Rules {
			var rules []chroma.Rule
			for _, r := range grammar.rules {
				rules = append(rules, chroma.Rule{Pattern: r.pattern, Type: r.token})
			}
			return chroma.Rules{"root": rules}
		})
	}
	tokens, err := h.lexers[language].Tokenise(&chroma.TokeniseOptions{State: "root"}, text)
	if err != nil || !utf8.ValidString(text) { // chroma would change the bytes
		return paint.Text(paint.Plain, text)
	}
	var line paint.Line
	add := func(ink paint.Ink, text string) {
		if last := len(line) - 1; last >= 0 && line[last].Ink == ink {
			line[last].Text += text // keeps a character with its combining marks
		} else {
			line = append(line, paint.Span{Text: text, Style: paint.Style{Ink: ink}})
		}
	}
	for token := tokens(); token != chroma.EOF; token = tokens() {
		switch token.Type {
		case chroma.Name:
			add(grammar.word(token.Value), token.Value)
		case chroma.KeywordPseudo:
			add(paint.Faint, "label ")
			add(paint.Label, strings.TrimPrefix(token.Value, "label "))
		default:
			add(inkOf(token.Type), token.Value)
		}
	}
	return line
}
