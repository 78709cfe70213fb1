package verdict

import (
	"slices"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

func found(id defect.ID, severity source.Severity, line int) Finding {
	return Finding{
		Rule: verify.KnownDefect, Defect: id, Impact: id.Info().Impact, Severity: severity,
		Place: source.Position{File: "x.f90", Line: line},
	}
}

func TestSumPutsTheWorstFirstAndCountsACauseOnce(t *testing.T) {
	risk, avoided := found(defect.AllocaInLoop, source.Note, 2), found(defect.StrictIgnored, source.Note, 3)
	risk.Condition, avoided.Avoided = "it runs often", true
	byRule := found(defect.TaskloopBounds, source.Warning, 9)
	byRule.Rule = verify.RuntimeArgument
	faults := Sum([]Finding{
		avoided, risk, found(defect.MapNamesSwapped, source.Note, 1), found(defect.AtomicLoadRelease, source.Error, 4),
		byRule, found(defect.TaskloopBounds, source.Warning, 9), found(defect.TaskloopBounds, source.Warning, 20),
	})
	var order []defect.ID
	for i := range faults {
		order = append(order, faults[i].Lead().Defect)
	}
	want := []defect.ID{
		defect.TaskloopBounds, defect.AtomicLoadRelease, defect.MapNamesSwapped,
		defect.AllocaInLoop, defect.StrictIgnored,
	}
	if !slices.Equal(order, want) {
		t.Fatalf("the order is %v, want %v", order, want)
	}
	if lines := faults[0].Places(); len(lines) != 2 {
		t.Errorf("the first fault is at %v, want lines 9 and 20", lines)
	}
	if got, want := Tally(faults), "1 wrong result, 1 build failure, 1 debug-info fault, 1 risk, 1 note"; got != want {
		t.Errorf("the tally is %q, want %q", got, want)
	}
}

func TestMergeSaysWhichBuildsHaveAFinding(t *testing.T) {
	everywhere := found(defect.TaskloopBounds, source.Warning, 1)
	assumed := found(defect.MapSpanWrong, source.Warning, 2)
	r := &Result{Findings: []Finding{everywhere, assumed}}
	for _, v := range variants {
		r.merge(2, v, &Result{Findings: []Finding{everywhere, found(defect.StrictIgnored, source.Warning, 3)}})
	}
	var got []string
	for _, f := range r.Findings {
		got = append(got, f.OnlyIn)
	}
	want := []string{"", "an offloading build with -fopenmp-version=52 and -g", "a build that does not offload"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
