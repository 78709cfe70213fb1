package llparse

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ompscope/ompscope/source"
)

type tokenKind uint8

// The kinds of token. A name's text has no sigil, and a label's no colon.
const (
	tokEOF     tokenKind = iota
	tokPunct             // one character, or ...
	tokWord              // a keyword, or a marker such as <badref>
	tokNumber            // an integer or a float
	tokString            // with its quotes
	tokLabel             // name:
	tokLocal             // %name
	tokGlobal            // @name
	tokComdat            // $name
	tokMeta              // !name or !7
	tokHash              // #7 or #dbg_value
	tokSummary           // ^7
)

// What LLVM prints for a value that is in no function, and for a missing operand.
const (
	badRef      = "<badref>"
	nullOperand = "<null operand!>"
)

type token struct {
	kind       tokenKind
	text       string
	start, end int
	line       int
}

var nameChars = func() (set [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._" {
		set[c] = true
	}
	return set
}()

var sigils = [256]tokenKind{'%': tokLocal, '@': tokGlobal, '$': tokComdat, '!': tokMeta, '#': tokHash, '^': tokSummary}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// next moves to the following token, and returns the one that it leaves.
func (p *parser) next() token {
	p.last = p.tok
	p.tok = p.scan(p.last.end, p.last.line)
	return p.last
}

// peek returns the token after the current one.
func (p *parser) peek() token { return p.scan(p.tok.end, p.tok.line) }

// scan returns the first token from an offset on.
func (p *parser) scan(at, line int) token {
	s := p.text
	for ; at < len(s) && (s[at] == ' ' || s[at] == ';' || s[at] == '/' || '\t' <= s[at] && s[at] <= '\r'); at++ {
		switch s[at] {
		case '/':
			comment := p.blockComment(at)
			at, line = at+len(comment)-1, line+strings.Count(comment, "\n")
		case ';':
			at += len(restOfLine(s[at:])) - 1
		case '\n':
			line++
		}
	}
	t := token{start: at, end: at, line: line}
	if at == len(s) {
		return t
	}
	switch c := s[at]; {
	case sigils[c] != tokEOF && at+1 < len(s) && startsName(c, s[at+1]):
		t.kind, t.end = sigils[c], p.nameEnd(at+1, c == '!')
		t.text = s[at+1 : t.end]
	case c == '"' || nameChars[c] || c == '+':
		p.scanWord(&t)
	case strings.HasPrefix(s[at:], badRef):
		t.kind, t.text, t.end = tokWord, badRef, at+len(badRef)
	case strings.HasPrefix(s[at:], nullOperand):
		t.kind, t.text, t.end = tokWord, nullOperand, at+len(nullOperand)
	case strings.IndexByte("()[]{}<>,=*!|:", c) >= 0:
		t.kind, t.text, t.end = tokPunct, s[at:at+1], at+1
	default:
		p.unexpected(at)
	}
	return t
}

func (p *parser) unexpected(at int) {
	r, size := utf8.DecodeRuneInString(p.text[at:])
	if words := source.Stray(r); words != "" {
		p.failAt(at, "found %s", words)
	}
	p.failAt(at, "unexpected character %+q", p.text[at:at+size])
}

// blockComment returns the comment that starts with /* at an offset.
func (p *parser) blockComment(at int) string {
	if !strings.HasPrefix(p.text[at:], "/*") {
		p.unexpected(at)
	}
	end := strings.Index(p.text[at+2:], "*/")
	if end < 0 {
		p.failAt(at, "this comment has no end")
	}
	return p.text[at : at+end+4]
}

// startsName reports whether a name follows a sigil. That of metadata may have
// escapes, and the others may have quotes.
func startsName(sigil, c byte) bool {
	if sigil == '!' {
		return nameChars[c] || c == '\\'
	}
	return nameChars[c] || c == '"'
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

func restOfLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return line
}

// scanWord scans a string, a number, a keyword or a label.
func (p *parser) scanWord(t *token) {
	s, c := p.text, p.text[t.start]
	t.end = p.nameEnd(t.start+btoi(c == '+'), false)
	numeric := isDigit(c) || c == '-' || c == '+'
	if numeric && t.end < len(s) && s[t.end] == '+' && (s[t.end-1]|0x20 == 'e' || s[t.end-1]|0x20 == 'p') {
		t.end = p.nameEnd(t.end+1, false)
	}
	switch t.text = s[t.start:t.end]; {
	case t.end < len(s) && s[t.end] == ':':
		t.kind = tokLabel
		t.end++
	case c == '"':
		t.kind = tokString
	case numeric:
		t.kind = tokNumber
	case strings.HasPrefix(t.text[1:], "0x") && (c == 'u' || c == 's' || c == 'f'):
		t.kind, t.text = tokNumber, decimal(t.text)
	case t.text == "...":
		t.kind = tokPunct
	default:
		t.kind = tokWord
	}
}

// nameEnd returns the end of the name or the string that starts at an offset.
func (p *parser) nameEnd(at int, escapes bool) int {
	s := p.text
	if at < len(s) && s[at] == '"' {
		n := strings.IndexByte(s[at+1:], '"')
		if n < 0 || strings.IndexByte(s[at+1:at+1+n], '\n') >= 0 {
			p.failAt(at, "this string does not end on its line")
		}
		return at + n + 2
	}
	for at < len(s) && (nameChars[s[at]] || escapes && s[at] == '\\') {
		at++
	}
	return at
}

// unescape returns the bytes that a string or a name stands for.
func unescape(text string) string {
	if len(text) > 1 && text[0] == '"' {
		text = text[1 : len(text)-1]
	}
	if !strings.Contains(text, `\`) {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' && strings.HasPrefix(text[i+1:], `\`) {
			i++
		} else if c == '\\' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// name is a name or a number, without its sigil. %7 and %"7" differ.
type name struct {
	text     string
	numbered bool
}

func (t token) name() name { return name{unescape(t.text), t.text != "" && isDigit(t.text[0])} }

func numberName(n int) name { return name{strconv.Itoa(n), true} }

// own returns the name that the model keeps: none, for a number.
func (n name) own() string {
	if n.numbered {
		return ""
	}
	return n.text
}

// spelling returns a token as it is written, cut short if it is long.
func (p *parser) spelling(t token) string {
	const longest = 60
	if t.end-t.start > longest {
		return strings.ToValidUTF8(p.text[t.start:t.start+longest], "") + "..."
	}
	return p.text[t.start:t.end]
}

// at reports whether the current token is that keyword or punctuation.
func (p *parser) at(text string) bool {
	return (p.tok.kind == tokWord || p.tok.kind == tokPunct) && p.tok.text == text
}

// got consumes a keyword or punctuation, if it is there.
func (p *parser) got(text string) bool {
	if !p.at(text) {
		return false
	}
	p.next()
	return true
}

func (p *parser) want(text string) {
	if !p.got(text) {
		p.expected("'" + text + "'")
	}
}

func (p *parser) wantKind(kind tokenKind, what string) token {
	if p.tok.kind != kind {
		p.expected(what)
	}
	return p.next()
}

func (p *parser) expected(what string) {
	if p.tok.kind == tokEOF {
		p.failAt(p.last.end, "expected %s, but the file ends here; is it cut off?", what)
	}
	p.fail(p.tok, "expected %s, found '%s'", what, p.spelling(p.tok))
}

// onSameLine reports whether the current token is on the line of the last one.
func (p *parser) onSameLine() bool { return p.tok.line == p.last.line }

// list reads elements with commas between them, up to and including end.
func (p *parser) list(end string, element func()) {
	if p.got(end) {
		return
	}
	for element(); !p.got(end); element() {
		if !p.got(",") {
			p.expected(fmt.Sprintf("',' or '%s'", end))
		}
	}
}

func (p *parser) str() string { return unescape(p.wantKind(tokString, "a string").text) }

// uint reads a whole number that fits in so many bits.
func (p *parser) uint(bits int) uint64 {
	t := p.wantKind(tokNumber, "a number")
	n, err := strconv.ParseUint(t.text, 10, bits)
	if err != nil {
		p.fail(t, "expected a whole number below 2^%d, found '%s'", bits, p.spelling(t))
	}
	return n
}

// keyword consumes the current word if it names one of an enum's values.
func keyword[E interface {
	~uint8
	fmt.Stringer
}](p *parser, into *E, first, last E) bool {
	for e := first; e <= last && p.tok.kind == tokWord; e++ {
		if p.got(e.String()) {
			*into = e
			return true
		}
	}
	return false
}

// parenthesized reads a list in parentheses that the model keeps as text, and
// returns what is between them.
func (p *parser) parenthesized() string {
	p.want("(")
	var text []byte
	for depth := 0; depth > 0 || !p.at(")"); p.next() {
		if p.tok.kind == tokEOF || !p.onSameLine() {
			p.expected("')'")
		}
		depth += btoi(p.at("(")) - btoi(p.at(")"))
		if len(text) > 0 && p.tok.start > p.last.end {
			text = append(text, ' ')
		}
		text = append(text, p.text[p.tok.start:p.tok.end]...)
	}
	p.next()
	return string(text)
}
