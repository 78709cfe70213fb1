package bisect

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
)

// Script is a [Subject] that the user's own program builds, with fc, and tests. It
// is right if that program exits with 0.
type Script struct {
	// Path is that program's.
	Path    string
	Offload bool
	// Folder is for the script's own files. It must last as long as the search.
	Folder string
	Judge

	builds int
}

const buildAfresh = "it must build afresh each time, as `make -B` does"

// Baseline implements [Subject].
func (s *Script) Baseline(ctx context.Context) (Failure, []*input.Input, error) {
	failure, kept, err := s.run(ctx, Replay{}, true)
	if err != nil {
		return failure, nil, err
	}
	inputs, err := input.Kept(kept)
	if err == nil && len(inputs) == 0 {
		err = fmt.Errorf("%s compiled nothing with `ompscope fc`; %s", s.Path, buildAfresh)
		if failure.Wrong() {
			err = fmt.Errorf("%s %s before `ompscope fc` has compiled anything:\n%s",
				s.Path, failure.How, LastLines(failure.Output))
		}
	}
	return failure, inputs, err
}

// Try implements [Subject].
func (s *Script) Try(ctx context.Context, r Replay, changed []*input.Input) (Failure, error) {
	failure, kept, err := s.run(ctx, r, false)
	if err != nil || failure.Wrong() {
		return failure, err
	}
	defer os.RemoveAll(kept)
	compiled, err := input.Kept(kept)
	for _, in := range changed {
		// A source that is gone was a probe of the build system's.
		if _, gone := os.Stat(in.Origin()); gone != nil {
			continue
		}
		sameSource := func(other *input.Input) bool { return other.Origin() == in.Origin() }
		if err == nil && !slices.ContainsFunc(compiled, sameSource) {
			err = fmt.Errorf("%s did not compile %s again; %s", s.Path, in.Origin(), buildAfresh)
		}
	}
	return failure, err
}

// run runs the script under a replay, and returns the folder in which its builds kept their MLIR.
func (s *Script) run(ctx context.Context, r Replay, baseline bool) (failure Failure, kept string, err error) {
	s.builds++
	kept = filepath.Join(s.Folder, strconv.Itoa(s.builds))
	variable, err := Order{r, kept, s.Offload}.write(kept + ".json")
	if err != nil {
		return failure, "", err
	}
	e := toolchain.Executable{Path: s.Path, Env: []string{variable}}
	failure, err = s.judge(ctx, e, trial{least: 1, baseline: baseline})
	return failure, kept, err
}

// LastLines returns the last few lines of an output, indented.
func LastLines(output string) string {
	const most, width = 6, 160
	var shown []string
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); line != "" {
			shown = append(shown, fmt.Sprintf("    %.*s", width, line))
		}
	}
	return strings.Join(shown[max(len(shown)-most, 0):], "\n")
}
