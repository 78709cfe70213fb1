package engine_test

import (
	"io"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/source"
)

// BenchmarkTranslate is for profiling. scripts/bench measures the ratios.
func BenchmarkTranslate(b *testing.B) {
	for _, c := range []struct {
		shape shapes.Shape
		lines int
	}{{shapes.Plain, 100000}, {shapes.Functions, 100000}, {shapes.Regions, 10000}, {shapes.Nested, 3000}} {
		b.Run(string(c.shape), func(b *testing.B) {
			text := c.shape.Text(c.lines)
			b.ReportAllocs()
			for b.Loop() {
				run := engine.Translate(b.Context(), &source.File{Name: "bench.mlir", Text: text},
					engine.Options{List: true})
				if run.Err != nil {
					b.Fatal(run.Err)
				}
				if err := run.Print(io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
