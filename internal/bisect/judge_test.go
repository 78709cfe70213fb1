//go:build unix

package bisect

import (
	"testing"
	"time"

	"github.com/ompscope/ompscope/internal/toolchain"
)

// verdictOn returns how a shell script fails in one trial.
func verdictOn(t *testing.T, j *Judge, script string) string {
	t.Helper()
	j.Args = []string{"-c", script}
	failure, err := j.judge(t.Context(), toolchain.Executable{Path: "/bin/sh"}, trial{least: 1})
	if err != nil {
		t.Fatal(err)
	}
	return failure.How
}

func TestAHangIsAFailure(t *testing.T) {
	const want = "hangs, or runs past 50ms"
	if got := verdictOn(t, &Judge{Limit: 50 * time.Millisecond, FixedLimit: true}, "sleep 60"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARareFailureRaisesTheRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	failsAtRun := func(n string) string { return "echo >>runs" + n + "; [ $(wc -l <runs" + n + ") -ne " + n + " ]" }
	if got := verdictOn(t, &Judge{}, failsAtRun("21")); got != "" {
		t.Errorf("a quick program is run more than %d times: it %s", mostRuns, got)
	}
	j := &Judge{Repeat: 6}
	if verdictOn(t, j, failsAtRun("6")) == "" {
		t.Fatal("the sixth of six runs was not made")
	}
	j.Repeat = 0
	if verdictOn(t, j, failsAtRun("24")) == "" {
		t.Error("after a failure that took 6 runs, a program passes with fewer than 24")
	}
}
