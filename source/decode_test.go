package source

import (
	"strings"
	"testing"
)

func TestFilesThatAreNotText(t *testing.T) {
	for data, cause := range map[string]string{
		"":                     "is empty",
		"\ufeff \r\n":          "is empty",
		"ML\xefR\x0dMLIR22":    "MLIR bytecode",
		"BC\xc0\xde\x35":       "LLVM bitcode",
		"\x7fELF\x02":          "object file",
		"\x1f\x8b\x08":         "gzip",
		"\xff\xfe\x00\x00m":    "UTF-32",
		"\xff\xfem\x00o":       "cut off",
		"abc\x00\x00\x00\x01x": "binary file",
	} {
		if _, err := NewFile("a.mlir", []byte(data)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error that says %q", data, err, cause)
		}
	}
}
