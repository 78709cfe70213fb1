package export

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/shapes"
)

func shapeFile(t testing.TB, shape shapes.Shape, lines int) string {
	path := filepath.Join(t.TempDir(), "shape.mlir")
	if err := os.WriteFile(path, []byte(shape.Text(lines)), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func written(t testing.TB, arg string, opts Options) []byte {
	var page bytes.Buffer
	if err := newPage(t, arg, opts).Write(&page); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}

func TestAPageGrowsAsItsInputDoes(t *testing.T) {
	fixed := len(written(t, "testdata/numbered.ll", Options{}))
	for _, shape := range []shapes.Shape{shapes.Plain, shapes.Functions, shapes.Regions} {
		small := len(written(t, shapeFile(t, shape, 50), Options{})) - fixed
		large := len(written(t, shapeFile(t, shape, 200), Options{})) - fixed
		if large > 6*small {
			t.Errorf("%s: four times the input takes %d bytes, against %d", shape, large, small)
		}
	}
}

func TestTheSameInputGivesTheSamePage(t *testing.T) {
	if !bytes.Equal(written(t, "sample:maps", Options{}), written(t, "sample:maps", Options{})) {
		t.Error("two pages differ")
	}
}

func TestALargeInputIsRefusedButNotItsFunction(t *testing.T) {
	in := load(t, shapeFile(t, shapes.Functions, MaxLines+100))
	if _, err := New(t.Context(), in, Options{}); err == nil || !strings.Contains(err.Error(), "--function") {
		t.Errorf("the error is %v", err)
	}
	page, err := New(t.Context(), in, Options{Function: "squares7"})
	if err != nil || page.Run.Err != nil {
		t.Fatal(err, page)
	}
	for fn := range page.Run.Module.Funcs() {
		if fn.Entry() != nil && !strings.Contains(fn.Name(), "squares7") {
			t.Errorf("the page has %s", fn.Name())
		}
	}
	if p := page.data.Passes[0]; len(p.MLIR) > 100 || len(p.Flows) < 4 {
		t.Errorf("the page has %d lines of MLIR and %d functions", len(p.MLIR), len(p.Flows))
	}
}

func BenchmarkExport(b *testing.B) {
	for _, shape := range shapes.All {
		for _, lines := range []int{250, 500, 1000} {
			b.Run(fmt.Sprint(shape, "/", lines), func(b *testing.B) {
				path := shapeFile(b, shape, lines)
				b.ReportAllocs()
				for b.Loop() {
					b.ReportMetric(float64(len(written(b, path, Options{})))/1000, "kB")
				}
			})
		}
	}
}
