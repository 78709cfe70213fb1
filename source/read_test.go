package source_test

import (
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ompscope/ompscope/source"
)

func TestAStreamIsReadWhole(t *testing.T) {
	text := strings.Repeat("// a line of comment\n", 20000)
	for _, size := range []int{0, 100, len(text)} {
		if file, err := source.Read("x", iotest.HalfReader(strings.NewReader(text)), int64(size)); err != nil ||
			file.Text != text {
			t.Errorf("with a stated size of %d the text differs: %v", size, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessStreamIsRefusedCheaply(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := source.Read("x", endless{}, 0)
	runtime.ReadMemStats(&after)
	if err == nil || !strings.Contains(err.Error(), "the limit of 256 MiB") {
		t.Errorf("got %v, want the limit named", err)
	}
	if took := after.TotalAlloc - before.TotalAlloc; took > 2*source.MaxInput {
		t.Errorf("refusing took %d MiB", took>>20)
	}
}
