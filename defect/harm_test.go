package defect_test

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
)

// TestMeetingIsNotSuffering holds each construct of a program to the comment above it.
func TestMeetingIsNotSuffering(t *testing.T) {
	llvmtest.Tool(t, "flang")
	in, err := input.Load(t.Context(), input.Spec{Arg: "testdata/harm.f90"})
	if err != nil {
		t.Fatal(err)
	}
	run := in.Translate(t.Context(), engine.Options{Defects: defect.LLVM22.Profile().Defects(), Lint: true})
	if run.Err != nil {
		t.Fatal(run.Err)
	}
	type place struct {
		defect defect.ID
		line   int
	}
	suffers, fails := map[place]string{}, map[place]bool{}
	for _, e := range run.Encounters {
		at := place{e.Defect, debuginfo.PositionOf(nil, e.Op).Line}
		suffers[at] = cmp.Or(string(e.Impact), "nothing")
		if e.Condition != "" {
			suffers[at] = "risk"
		}
	}
	for _, f := range run.Findings {
		if f.Fails() && f.Impact.Grave() {
			fails[place{f.Defect, debuginfo.PositionOf(f.Entity, f.Op).Line}] = true
		}
	}
	comment := regexp.MustCompile(`^ +! ([a-z-]+): (\w+)$`)
	for i, line := range strings.Split(in.Source(run.Source).Text, "\n") {
		m := comment.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		at, want := place{defect.ID(m[1]), i + 2}, m[2]
		if suffers[at] != want || fails[at] != defect.Impact(want).Grave() {
			t.Errorf("line %d suffers %q from %s, want %q; it fails: %v",
				at.line, suffers[at], at.defect, want, fails[at])
		}
	}
}
