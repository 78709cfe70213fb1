package mlir

import (
	"strings"
	"testing"
	"unicode"

	"github.com/ompscope/ompscope/source"
)

// FuzzRead requires that no text makes the reader panic, and that each message is in the file and fit for a terminal.
func FuzzRead(f *testing.F) {
	for _, file := range readFiles(f, "testdata/*valid/*.mlir") {
		for _, part := range Split(file) {
			start, _ := part.Start()
			for piece := range strings.SplitSeq(part.Text[start:], "\n\n") {
				f.Add([]byte(piece))
			}
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := source.NewFile("a.mlir", data)
		if err != nil {
			return
		}
		m, said := read(file)
		if m == nil && firstError(said) == "" {
			t.Error("neither a module nor an error")
		}
		for _, d := range said {
			if int(d.Pos) > len(file.Text) || strings.ContainsFunc(d.Error(), unicode.IsControl) {
				t.Errorf("at %d of %d: %q", d.Pos, len(file.Text), d.Message)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	files := corpus(b)
	b.SetBytes(int64(len(strings.Join(texts(files), ""))))
	b.ReportAllocs()
	for b.Loop() {
		for _, file := range files {
			mustRead(b, file)
		}
	}
}
