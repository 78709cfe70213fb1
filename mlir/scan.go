package mlir

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ompscope/ompscope/source"
)

// scanner reads tokens straight from the text. MLIR's tokens depend on their
// place (4xi32 is three), so there is no token stream: the parser asks for what
// it expects.
type scanner struct {
	file *source.File
	text string
	pos  int // at the next token, or at the end
	last int // just past the previous token
}

// bailout is the panic that carries a syntax error up to Parse.
type bailout struct{ source.Diagnostic }

// The classes of a byte, as bits.
const (
	classSpace = 1 << iota
	classDigit
	classHex
	classLetter // starts a word
	classWord   // continues a word
	classSuffix // continues a name after %, ^, # or !
	classFiller // makes up most of a list of numbers, and is no bracket
)

var classes = func() (c [256]uint8) {
	mark := func(chars string, class uint8) {
		for i := range len(chars) {
			c[chars[i]] |= class
		}
	}
	mark(" \t\r\n\f\v\x00", classSpace)
	mark("0123456789", classDigit|classHex|classWord|classSuffix)
	mark("abcdefABCDEF", classHex)
	mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", classLetter|classWord|classSuffix)
	mark("$.", classWord|classSuffix)
	mark("-", classSuffix)
	mark("0123456789.eE+, ", classFiller)
	return c
}()

func is(c byte, class uint8) bool { return classes[c]&class != 0 }

// span returns where the run of bytes of that class ends.
func span(text string, at int, class uint8) int {
	for at < len(text) && is(text[at], class) {
		at++
	}
	return at
}

// suffixEnd returns where the name after a sigil ends.
func suffixEnd(text string, at int) int {
	if end := span(text, at, classDigit); end > at {
		return end
	}
	return span(text, at, classSuffix)
}

// advance ends the current token at end and moves to the next.
func (s *scanner) advance(end int) {
	s.last = end
	for {
		end = span(s.text, end, classSpace)
		if end+1 >= len(s.text) || s.text[end] != '/' || s.text[end+1] != '/' {
			s.pos = end
			return
		}
		n := strings.IndexByte(s.text[end:], '\n')
		if n < 0 {
			n = len(s.text) - end
		}
		end += n
	}
}

func (s *scanner) atEnd() bool { return s.pos >= len(s.text) }

func (s *scanner) byteAt(at int) byte {
	if at < len(s.text) {
		return s.text[at]
	}
	return 0
}

func (s *scanner) peek() byte { return s.byteAt(s.pos) }

// got consumes the punctuation c if it is next.
func (s *scanner) got(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.advance(s.pos + 1)
	return true
}

func (s *scanner) want(c byte) {
	if !s.got(c) {
		s.expected("'" + string(rune(c)) + "'")
	}
}

// at reports whether the keyword or punctuation is next.
func (s *scanner) at(token string) bool {
	return strings.HasPrefix(s.text[s.pos:], token) &&
		(!is(token[0], classLetter) || !is(s.byteAt(s.pos+len(token)), classWord))
}

func (s *scanner) gotToken(token string) bool {
	if !s.at(token) {
		return false
	}
	s.advance(s.pos + len(token))
	return true
}

func (s *scanner) wantToken(token string) {
	if !s.gotToken(token) {
		s.expected("'" + token + "'")
	}
}

// peekWord returns the next token if it is a bare word.
func (s *scanner) peekWord() string {
	if !is(s.peek(), classLetter) {
		return ""
	}
	return s.text[s.pos:span(s.text, s.pos, classWord)]
}

func (s *scanner) word(what string) string {
	w := s.peekWord()
	if w == "" {
		s.expected(what)
	}
	s.advance(s.pos + len(w))
	return w
}

// wordOrString reads a name that may be bare or in quotes.
func (s *scanner) wordOrString(what string) string {
	if s.peek() == '"' {
		return s.str()
	}
	return s.word(what)
}

// sigilName reads a name such as %x, ^bb1, #loc or !t, and returns it with its sigil.
func (s *scanner) sigilName(sigil byte, what string) string {
	start := s.pos
	if s.peek() != sigil {
		s.expected(what)
	}
	end := suffixEnd(s.text, start+1)
	if end == start+1 {
		s.pos = end
		s.expected("a name")
	}
	s.advance(end)
	return s.text[start:end]
}

// symbolName reads @name or @"name".
func (s *scanner) symbolName() string {
	if s.peek() != '@' {
		s.expected("a symbol such as @name")
	}
	s.pos++
	return s.wordOrString("a symbol's name")
}

// list reads items separated by commas up to the closing byte, which it consumes.
func (s *scanner) list(closer byte, item func()) {
	if s.got(closer) {
		return
	}
	for item(); s.got(','); {
		item()
	}
	if !s.got(closer) {
		s.expected("',' or '" + string(rune(closer)) + "'")
	}
}

// str reads a string literal. Only one with escapes is copied.
func (s *scanner) str() string {
	if s.peek() != '"' {
		s.expected("a string")
	}
	var decoded []byte
	from := s.pos + 1
	for at := from; at < len(s.text); {
		switch s.text[at] {
		case '"':
			s.advance(at + 1)
			if decoded == nil {
				return s.text[from:at]
			}
			return string(append(decoded, s.text[from:at]...))
		case '\n':
			s.failAt(s.pos, "this string has no closing quote on its line")
		case '\\':
			c, size := s.escape(at)
			decoded = append(append(decoded, s.text[from:at]...), c)
			at += size
			from = at
		default:
			at++
		}
	}
	s.cutOff("the string's closing quote")
	return ""
}

func (s *scanner) escape(at int) (c byte, size int) {
	switch c = s.byteAt(at + 1); {
	case c == '"' || c == '\\':
		return c, 2
	case c == 'n':
		return '\n', 2
	case c == 't':
		return '\t', 2
	case is(c, classHex) && is(s.byteAt(at+2), classHex):
		n, _ := strconv.ParseUint(s.text[at+1:at+3], 16, 8) // two hex digits always fit
		return byte(n), 3
	}
	s.failAt(at, "unknown escape in a string; a backslash is written \\\\")
	return 0, 0
}

// number is a numeric literal whose type is not known yet.
type number struct {
	digits          string // without the sign or 0x
	pos             int
	neg, hex, float bool
}

func (s *scanner) atNumber() bool { return is(s.peek(), classDigit) || s.peek() == '-' && !s.at("->") }

func (s *scanner) number() number {
	n := number{pos: s.pos, neg: s.got('-')}
	start := s.pos
	end := span(s.text, start, classDigit)
	switch {
	case end == start:
		s.expected("a number")
	case s.text[start:end] == "0" && s.byteAt(end) == 'x' && is(s.byteAt(end+1), classHex):
		n.hex, start = true, end+1
		end = span(s.text, start, classHex)
	case s.byteAt(end) == '.':
		n.float, end = true, span(s.text, end+1, classDigit)
		if c := s.byteAt(end); c == 'e' || c == 'E' {
			exp := end + 1
			if c = s.byteAt(exp); c == '+' || c == '-' {
				exp++
			}
			if after := span(s.text, exp, classDigit); after > exp {
				end = after
			}
		}
	}
	n.digits = s.text[start:end]
	s.advance(end)
	return n
}

func (n number) base() int {
	if n.hex {
		return 16
	}
	return 10
}

// count reads a decimal number that is no greater than limit.
func (s *scanner) count(what string, limit uint64) uint64 {
	end := span(s.text, s.pos, classDigit)
	if end == s.pos {
		s.expected(what)
	}
	n, err := strconv.ParseUint(s.text[s.pos:end], 10, 64)
	if err != nil || n > limit {
		s.failAt(s.pos, "%s is at most %d", what, limit)
	}
	s.advance(end)
	return n
}

// skipBalanced passes over <...>, whatever it holds.
func (s *scanner) skipBalanced() {
	for depth := 0; ; {
		switch c := s.peek(); {
		case s.atEnd():
			s.expected("'>'")
		case c == '"':
			s.str()
		case is(c, classFiller):
			s.advance(span(s.text, s.pos, classFiller))
		case s.gotToken("->"):
		default:
			s.advance(s.pos + 1)
			if strings.IndexByte("<([{", c) >= 0 {
				depth++
			} else if strings.IndexByte(">)]}", c) >= 0 {
				depth--
				if depth == 0 {
					return
				}
			}
		}
	}
}

func (s *scanner) diagnostic(at int, severity source.Severity, format string, args ...any) source.Diagnostic {
	return source.Diagnostic{File: s.file, Pos: source.Pos(max(at, 0)), Severity: severity,
		Message: fmt.Sprintf(format, args...)}
}

func (s *scanner) failAt(at int, format string, args ...any) {
	panic(bailout{s.diagnostic(at, source.Error, format, args...)})
}

// expected fails at the next token.
func (s *scanner) expected(what string) {
	if s.atEnd() {
		s.cutOff(what)
	}
	r, size := utf8.DecodeRuneInString(s.text[s.pos:])
	if words := source.Stray(r); words != "" {
		s.failAt(s.pos, "found %s", words)
	}
	end := span(s.text, s.pos+1, classWord)
	if c := s.peek(); c >= utf8.RuneSelf {
		end = s.pos + size
	} else if !is(c, classWord) && strings.IndexByte("%^#!@", c) < 0 {
		end = s.pos + 1
	}
	s.failAt(s.pos, "expected %s, found %s", what, quote(s.text[s.pos:end]))
}

const cutOffNote = "the file is cut off"

func (s *scanner) cutOff(what string) {
	s.failAt(len(strings.TrimRight(s.text, " \t\r\n")), "%s: it ends where %s should come", cutOffNote, what)
}

// quote makes text from the input short and harmless enough for a message.
func quote(text string) string {
	const most = 80
	if len(text) > most {
		text = text[:most] + "..."
	}
	quoted := strconv.Quote(text)
	return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`) + "'"
}
