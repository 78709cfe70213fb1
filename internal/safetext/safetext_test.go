package safetext

import (
	"strings"
	"testing"
)

func TestEscaping(t *testing.T) {
	for _, c := range []struct{ in, line, text string }{
		{"plain", "plain", "plain"},
		{"größe 漢字 \ufffd", "größe 漢字 \ufffd", "größe 漢字 \ufffd"},
		{"a\tb\nc", `a b\x0ac`, "a\tb\nc"},
		{"\x1b[2J\x07\r\x7f", `\x1b[2J\x07\x0d\x7f`, `\x1b[2J\x07\x0d\x7f`},
		{"\u009b1m \x9b \u202e", `\u009b1m \x9b \u202e`, `\u009b1m \x9b \u202e`},
	} {
		if got := Line(c.in); got != c.line {
			t.Errorf("Line(%q) = %q, want %q", c.in, got, c.line)
		}
		var got strings.Builder
		if n, err := Writer(&got).Write([]byte(c.in)); err != nil || n != len(c.in) || got.String() != c.text {
			t.Errorf("writing %q gave %q, %d, %v; want %q", c.in, got.String(), n, err, c.text)
		}
	}
}
