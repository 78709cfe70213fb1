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
	ops, _, _ := strings.Cut(string(page), "\n### ")
	for row := range strings.Lines(ops) {
		if cells := strings.Split(row, "|"); len(cells) == 5 {
			for op := range strings.SplitSeq(cells[1], ",") {
				refused["omp."+strings.Trim(op, " `")] = cells[3]
			}
		}
	}
	for op := range laterRules {
		if !strings.Contains(string(page), "`"+strings.TrimPrefix(op, "omp.")+"`") {
			t.Errorf("the page lacks %s", op)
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

func TestTheCoveragePageHasEveryHint(t *testing.T) {
	page, err := os.ReadFile("../../docs/coverage.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| May leave no trace |")
	for _, h := range hints {
		if h.clause != "" && h.clause != "*" && !strings.Contains(table, "`"+h.clause+"`") {
			t.Errorf("the page does not say that %s may drop %s. %s", h.ops, h.clause, h.reason)
		}
	}
}
