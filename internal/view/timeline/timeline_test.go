package timeline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/timeline"
	"github.com/ompscope/ompscope/internal/view/walk"
)

func open(t *testing.T, spec input.Spec) *walk.Index {
	t.Helper()
	in, err := input.Load(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return walk.Open(t.Context(), in, engine.Options{Defects: in.Defects(nil)}).Index
}

// told returns each entry as its line, its step's title and its words.
func told(x *walk.Index, entries []timeline.Entry) string {
	var b strings.Builder
	for i, text := range view.Lines(timeline.Rows(entries), nil) {
		if e := entries[i]; e.Step >= 0 {
			fmt.Fprintf(&b, "%d [%s] ", e.Line, x.Steps[e.Step].Title)
		}
		b.WriteString(strings.Join(strings.Fields(text.String()), " ") + "\n")
	}
	return b.String()
}

func TestEachEventHasItsLineAndItsStep(t *testing.T) {
	x := open(t, input.Spec{Arg: "sample:data-region"})
	const want = `Output
20
Host Device
6 [target_data] !$omp target data map(tofrom: a)
6 [target_data] allocate a, 4000 B 1 reference
6 [target_data] copy a ─── 4000 B ──▶ a
7 [target] !$omp target
7 [launch] a is there already 2 references
7 [launch] launch ═════════════▶ the kernel runs
7 [launch] release a 1 reference
10 [target] !$omp target
10 [launch] a is there already 2 references
10 [launch] launch ═════════════▶ the kernel runs
10 [launch] release a 1 reference
6 [end target_data] the end of !$omp target data map(tofrom: a)
6 [end target_data] copy a ◀── 4000 B ─── a
6 [end target_data] free a 0 references
`
	if got := told(x, x.Timeline(x.Recording())); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func remarks(entries []timeline.Entry) (found []string) {
	for _, e := range entries {
		if e.Kind == timeline.Remark {
			_, words, _ := strings.Cut(e.Text.String(), " ")
			found = append(found, fmt.Sprintf("%d: %s", e.Line, words))
		}
	}
	return found
}

func holdTo(t *testing.T, name string, got, want []string) {
	t.Helper()
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("%s: got\n%s\nwant\n%s", name, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestRemarksOnTheLessons(t *testing.T) {
	for name, want := range map[string][]string{
		"maps":      {"10: The host reads x, but what the kernel wrote was never copied back"},
		"wrong-map": {"7: Not needed: no kernel has changed x", "12: The host reads y, but what the kernel wrote"},
		"kernels":   {"16: Not needed if a stayed on the device: the host has not used it since line 5"},
		"nested":    nil, "kernel-debug": nil, "teams": nil,
	} {
		x := open(t, input.Spec{Arg: input.SamplePrefix + name})
		holdTo(t, name, remarks(x.Timeline(x.Recording())), want)
	}
}

func TestRemarksOnARealRun(t *testing.T) {
	llvmtest.Tool(t, "flang")
	x := open(t, input.Spec{Arg: "testdata/remarks.f90"})
	recording, err := x.Input.Record(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(recording.Events) == 0 {
		t.Skip("this system has no CPU device")
	}
	var want []string
	for line := 1; line <= x.Fortran.NumLines(); line++ {
		if _, words, ok := strings.Cut(x.Fortran.Line(line), "! want: "); ok {
			want = append(want, fmt.Sprintf("%d: %s", line, words))
		}
	}
	holdTo(t, "remarks.f90", remarks(x.Timeline(recording)), want)
}

// A lesson's recording is only text, and may be of any other program.
func TestARecordingThatDoesNotFitTheProgram(t *testing.T) {
	x := open(t, input.Spec{Arg: "sample:data-region"})
	var r trace.Recording
	for line := range strings.Lines(
		"1: launch\n999: target\n999: free a, 1 byte\n7: target\n7: free z, 1 byte\n6: update") {
		r.AddLine(line)
	}
	entries := x.Timeline(&r)
	if got := told(x, entries); !strings.Contains(got, "7 [launch] free z") || remarks(entries) != nil {
		t.Errorf("got\n%s", got)
	}
}
