package bisect

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ompscope/ompscope/internal/toolchain"
)

// Judge runs a program until it fails, or until a race would have shown.
type Judge struct {
	Args []string
	// Stdin is what each run reads.
	Stdin []byte
	// Repeat is how many runs a right program must pass. If it is 0, a quick
	// program is run more often than a slow one, and a rare failure raises the number.
	Repeat int
	// Limit is how long a run with no defect may take; 0 for ever.
	Limit time.Duration
	// FixedLimit makes that the limit of every run. Otherwise it follows from the time that those runs took.
	FixedLimit bool

	slowest time.Duration // of the runs with no defect
	rarity  int           // the most runs that a failure has taken to show
}

// The bounds on the runs of one trial, unless [Judge.Repeat] sets them.
const (
	mostRuns = 20
	patience = 2 * time.Second
	// margin is how many times as long as the rarest failure a program must stay right.
	margin = 4
)

// A run hangs if it takes slowdown times as long as with no defect, and grace besides.
const (
	slowdown = 5
	grace    = 5 * time.Second
)

// trial says how to judge one build.
type trial struct {
	// least is the fewest runs, unless [Judge.Repeat] sets the number.
	least int
	// baseline says that the program has no defect, and so sets the time limit of the others.
	baseline bool
	// check, if not nil, judges the standard output of each run that exits with 0.
	check func(stdout string) (Failure, error)
}

// judge runs a program until it fails, or has passed often enough.
func (j *Judge) judge(ctx context.Context, e toolchain.Executable, t trial) (Failure, error) {
	limit := j.Limit
	if !t.baseline && !j.FixedLimit {
		limit = (slowdown*j.slowest + grace).Round(time.Second)
	}
	// Until a failure has been seen, nothing tells how rare it is.
	if !t.baseline && j.rarity == 0 {
		t.least++
	}
	start := time.Now()
	for n := 1; ; n++ {
		began := time.Now()
		stdout, failure, err := j.once(ctx, e, limit)
		if t.baseline {
			j.slowest = max(j.slowest, time.Since(began))
		}
		if err == nil && !failure.Wrong() && t.check != nil {
			failure, err = t.check(stdout)
		}
		if err != nil || failure.Wrong() {
			j.rarity = max(j.rarity, n)
			return failure, err
		}
		enough := n >= t.least && (j.rarity <= 1 || n >= margin*j.rarity)
		if n == j.Repeat || j.Repeat == 0 && enough && (n >= mostRuns || time.Since(start) >= patience) {
			return Failure{}, nil
		}
	}
}

// once runs a program, and returns its standard output and how it failed.
func (j *Judge) once(ctx context.Context, e toolchain.Executable, limit time.Duration) (string, Failure, error) {
	var stdout, stderr tail
	status, err := e.Run(ctx, toolchain.RunOptions{
		Args: j.Args, Stdin: bytes.NewReader(j.Stdin), Stdout: &stdout, Stderr: &stderr, Limit: limit,
	})
	failure := Failure{Output: string(stdout) + string(stderr)}
	signal, killed := errors.AsType[toolchain.SignalError](err)
	switch {
	case killed:
		failure.How = fmt.Sprintf("is ended by signal %d (%v)", int(signal.Signal), signal.Signal)
	case errors.Is(err, toolchain.ErrTimeLimit):
		failure.How = fmt.Sprintf("hangs, or runs past %v", limit)
	case err != nil:
		return "", Failure{}, err
	case status != 0:
		failure.How = fmt.Sprintf("exits with status %d", status)
	default:
		failure = Failure{}
	}
	return string(stdout), failure, nil
}

// tail keeps the end of what is written to it.
type tail []byte

const tailSize = 8 << 20

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	if len(*t) > 2*tailSize {
		*t = append((*t)[:0], (*t)[len(*t)-tailSize:]...)
	}
	return len(p), nil
}

// lines counts how often each line of an output occurs. Threads print in any order.
type lines map[string]int

func linesOf(output string) lines {
	counts := lines{}
	for line := range strings.Lines(output) {
		counts[line]++
	}
	return counts
}

// keepCommon drops what another output lacks, such as a time.
func (l lines) keepCommon(other lines) {
	for line, n := range l {
		l[line] = min(n, other[line])
	}
}

// lacking returns the first line of the text which l was made from that another output lacks.
func (l lines) lacking(text string, other lines) (string, bool) {
	for line := range strings.Lines(text) {
		if other[line] < l[line] {
			return strings.TrimSpace(line), true
		}
	}
	return "", false
}
