package openmp

import (
	"os"
	"strings"
	"testing"
)

func TestTheCoveragePageHasEveryRule(t *testing.T) {
	page, err := os.ReadFile("../../docs/coverage.md")
	if err != nil {
		t.Fatal(err)
	}
	refused := map[string]string{}
	for row := range strings.Lines(string(page)) {
		if cells := strings.Split(row, "|"); len(cells) == 5 {
			for op := range strings.SplitSeq(cells[1], ",") {
				refused["omp."+strings.Trim(op, " `")] = cells[3]
			}
		}
	}
	for op, r := range rules {
		listed, ok := refused[op]
		if !ok {
			t.Errorf("the page lacks %s", op)
		}
		for _, c := range r.refuses {
			if !strings.Contains(listed, c.name) {
				t.Errorf("the page does not say that %s refuses %s", op, c.name)
			}
		}
	}
}
