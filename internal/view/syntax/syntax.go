// Package syntax tells the role of each word in one line of LLVM IR, MLIR or Fortran.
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

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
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

var grammars = [...]struct {
	rules []rule
	word  func(string) view.Role
}{
	view.LLVM: {[]rule{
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
	view.MLIR: {[]rule{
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
	view.Fortran: {[]rule{
		{`[ ,=()\[\]<>*:+/%&-]+`, chroma.Punctuation},
		{`[a-zA-Z_]\w*|\.[a-zA-Z]+\.`, chroma.Name},
		{number, chroma.Number},
		{`!\$[oO][mM][pP][^!]*|^#.*`, chroma.CommentPreproc},
		{`!\$(?= )`, chroma.CommentPreproc},
		{`!.*`, chroma.Comment},
		{`"[^"]*"?|'[^']*'?`, chroma.String},
	}, fortranWord},
}

func roleOf(token chroma.TokenType) view.Role {
	switch token {
	case chroma.NameLabel:
		return view.Label
	case chroma.NameVariable:
		return view.Local
	case chroma.NameFunction:
		return view.Symbol
	case chroma.NameAttribute:
		return view.Meta
	case chroma.KeywordType:
		return view.Type
	case chroma.Number:
		return view.Number
	case chroma.String:
		return view.String
	case chroma.CommentPreproc:
		return view.Directive
	case chroma.Comment, chroma.Punctuation:
		return view.Faint
	default:
		return view.Plain
	}
}

// among reports whether word is in a list that has a space around each word.
func among(word, list string) bool { return strings.Contains(list, " "+word+" ") }

func isScalarType(word string) bool {
	return len(word) > 1 && (word[0] == 'i' || word[0] == 'f') && strings.Trim(word[1:], "0123456789") == ""
}

func llvmWord(word string) view.Role {
	switch {
	case isScalarType(word),
		among(word, " ptr void half bfloat float double fp128 x86_fp80 ppc_fp128 metadata token x addrspace "):
		return view.Type
	case among(word, " true false null none undef poison zeroinitializer "):
		return view.Number
	case model.OpcodeNamed(word) != model.OpInvalid,
		among(word, " define declare global constant type attributes target source_filename distinct alias comdat "):
		return view.Keyword
	}
	return view.Faint
}

func mlirWord(word string) view.Role {
	switch {
	case strings.HasPrefix(word, "omp."):
		return view.Directive
	case strings.Contains(word, "."), word == "module":
		return view.Keyword
	case isScalarType(word), among(word, " ptr index bf16 array struct vector x "):
		return view.Type
	}
	return view.Plain
}

func fortranWord(word string) view.Role {
	switch word = strings.ToLower(word); {
	case among(word, " integer real complex logical character double precision type class allocatable dimension "+
		"intent parameter pointer target value save optional "):
		return view.Type
	case word[0] == '.', among(word, " program module submodule subroutine function contains end use only implicit "+
		"none interface procedure recursive pure elemental result "+
		"do enddo while concurrent if then else elseif endif select case default where forall block associate exit "+
		"cycle goto call return stop error continue "+
		"allocate deallocate nullify print write read open close common equivalence data namelist public private "):
		return view.Keyword
	}
	return view.Plain
}

// Lexer splits lines into spans. The zero Lexer is ready for use, by one goroutine at a time.
type Lexer struct {
	lexers [len(grammars)]*chroma.RegexLexer
}

// Line returns code in the roles of its words. The language is [view.Fortran], [view.MLIR]
// or [view.LLVM]. Only the first limit bytes are tokenised, as a line may be far
// longer than the screen; the rest is plain.
func (l *Lexer) Line(language view.Role, text string, limit int) view.Text {
	if len(text) <= limit {
		return l.tokenise(language, text)
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return l.tokenise(language, text[:limit]).Add(view.Plain, text[limit:])
}

func (l *Lexer) tokenise(language view.Role, text string) view.Text {
	grammar := &grammars[language]
	if l.lexers[language] == nil {
		l.lexers[language] = chroma.MustNewLexer(nil, func() chroma.Rules {
			var rules []chroma.Rule
			for _, r := range grammar.rules {
				rules = append(rules, chroma.Rule{Pattern: r.pattern, Type: r.token})
			}
			return chroma.Rules{"root": rules}
		})
	}
	tokens, err := l.lexers[language].Tokenise(&chroma.TokeniseOptions{State: "root"}, text)
	if err != nil || !utf8.ValidString(text) { // chroma would change the bytes
		return view.Say(view.Plain, text)
	}
	var line view.Text
	add := func(role view.Role, text string) {
		if last := len(line) - 1; last >= 0 && line[last].Role == role {
			line[last].Text += text // keeps a character with its combining marks
		} else {
			line = append(line, view.Span{Role: role, Text: text})
		}
	}
	for token := tokens(); token != chroma.EOF; token = tokens() {
		switch token.Type {
		case chroma.Name:
			add(grammar.word(token.Value), token.Value)
		case chroma.KeywordPseudo:
			add(view.Faint, "label ")
			add(view.Label, strings.TrimPrefix(token.Value, "label "))
		default:
			add(roleOf(token.Type), token.Value)
		}
	}
	return line
}
