// Package safetext makes text from an input safe to show on a terminal.
//
// Names, strings, comments and paths may hold escape sequences. Each control
// character, bidirectional override and byte that is not UTF-8 is spelled out,
// as \x1b or \u202e, so that the reader sees it and the terminal does not obey it.
package safetext

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns s as one line of printable text. A tab becomes a space.
func Line(s string) string { return escape(s, false) }

// Text is Line for text of several lines: it keeps newlines and tabs.
func Text(s string) string { return escape(s, true) }

func escape(s string, layout bool) string {
	var out strings.Builder
	kept := 0
	for i := 0; i < len(s); {
		if c := s[i]; c >= ' ' && c <= '~' || layout && (c == '\n' || c == '\t') {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if spelled := spell(r, size, s[i]); spelled != "" {
			out.WriteString(s[kept:i])
			out.WriteString(spelled)
			kept = i + size
		}
		i += size
	}
	if kept == 0 {
		return s
	}
	out.WriteString(s[kept:])
	return out.String()
}

// spell returns what to show for a character, or "" if it is harmless.
func spell(r rune, size int, first byte) string {
	switch {
	case r == '\t':
		return " "
	case size == 1:
		return fmt.Sprintf(`\x%02x`, first)
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u2028', r == '\u2029':
		return fmt.Sprintf(`\u%04x`, r)
	}
	return ""
}

// Writer returns a writer that passes each write through [Text].
// A character must not be split between two writes.
func Writer(w io.Writer) io.Writer { return writer{w} }

type writer struct{ to io.Writer }

func (w writer) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.to, Text(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
