package bisect

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
)

// Sources is a [Subject] that we build ourselves. It is right if it exits with 0,
// and prints each line that all its runs with no defect print.
type Sources struct {
	Inputs []*input.Input
	Judge

	// output is of the first run with no defect, and stable what the others had of it too.
	output string
	stable lines
}

// leastRuns is the fewest runs that tell a stable line from a time.
const leastRuns = 2

// Baseline implements [Subject].
func (s *Sources) Baseline(ctx context.Context) (Failure, []*input.Input, error) {
	var passes []*input.Input
	for _, in := range s.Inputs {
		passes = append(passes, in.HostPass())
		if in.Host != nil {
			passes = append(passes, in)
		}
	}
	failure, err := s.runRight(ctx)
	return failure, passes, err
}

// runRight runs the program with no defect, and learns which of its lines are stable.
func (s *Sources) runRight(ctx context.Context) (failure Failure, err error) {
	learn := func(stdout string) (Failure, error) {
		if s.stable == nil {
			s.output, s.stable = stdout, linesOf(stdout)
		}
		s.stable.keepCommon(linesOf(stdout))
		return Failure{}, nil
	}
	err = s.link(ctx, Replay{}, func(ctx context.Context, e toolchain.Executable) error {
		failure, err = s.judge(ctx, e, trial{least: leastRuns, baseline: true, check: learn})
		return err
	})
	return failure, err
}

// Try implements [Subject].
func (s *Sources) Try(ctx context.Context, r Replay, _ []*input.Input) (failure Failure, err error) {
	err = s.link(ctx, r, func(ctx context.Context, e toolchain.Executable) error {
		check := func(stdout string) (Failure, error) { return s.compare(ctx, stdout) }
		failure, err = s.judge(ctx, e, trial{least: leastRuns, check: check})
		return err
	})
	if unbuilt, ok := errors.AsType[unbuiltError](err); ok {
		return Failure{How: "does not build", Unbuilt: true, Output: unbuilt.Error()}, nil
	}
	if tool, ok := errors.AsType[*toolchain.ToolError](err); ok {
		return Failure{How: "does not build", Unbuilt: true, Output: tool.Messages}, nil
	}
	return failure, err
}

// compare judges an output by the stable lines.
func (s *Sources) compare(ctx context.Context, stdout string) (Failure, error) {
	got := linesOf(stdout)
	_, differs := s.stable.lacking(s.output, got)
	if differs && s.rarity == 0 {
		// The line may have been the same by chance, so it must stand more runs before it counts.
		if _, err := s.runRight(ctx); err != nil {
			return Failure{}, err
		}
	}
	if line, differs := s.stable.lacking(s.output, got); differs {
		const room = 60
		return Failure{How: fmt.Sprintf("does not print %.*q", room, line), Output: stdout}, nil
	}
	return Failure{}, nil
}

// unbuiltError is the error of a translation that gave no valid module.
type unbuiltError struct{ error }

func (s *Sources) link(ctx context.Context, r Replay, use func(context.Context, toolchain.Executable) error) error {
	program, err := input.Program(s.Inputs, func(pass *input.Input) (*engine.Run, error) {
		run := pass.Translate(ctx, r.Options())
		if run.Err == nil {
			return run, nil
		}
		if errors.Is(run.Err, engine.ErrBroken) {
			return nil, unbuiltError{fmt.Errorf("%w: %s", run.Err, run.Findings[0].Message)}
		}
		return nil, unbuiltError{run.Err}
	})
	if err != nil {
		return err
	}
	return program.Link(ctx, use)
}

// Opinion is what another compiler makes of a program.
type Opinion struct {
	Failure
	// Agrees says that it prints what the program prints with no defect, but for spacing and rounding.
	Agrees bool
}

// SecondOpinion builds the sources with gfortran, and runs them. It returns nil if
// gfortran is not installed, or if an input is not a Fortran file.
func (s *Sources) SecondOpinion(ctx context.Context) (*Opinion, error) {
	var paths []string
	for _, in := range s.Inputs {
		if !toolchain.IsFortran(in.Path) {
			return nil, nil
		}
		paths = append(paths, in.Path)
	}
	var opinion Opinion
	check := func(stdout string) (Failure, error) {
		opinion.Agrees = opinion.Agrees || s.saysTheSame(stdout)
		return Failure{}, nil
	}
	run := func(ctx context.Context, e toolchain.Executable) (err error) {
		opinion.Failure, err = s.judge(ctx, e, trial{least: leastRuns, baseline: true, check: check})
		return err
	}
	err := toolchain.WithGfortran(ctx, paths, s.Inputs[0].Spec.Flags, run)
	if _, missing := errors.AsType[toolchain.MissingError](err); missing {
		return nil, nil
	}
	if tool, ok := errors.AsType[*toolchain.ToolError](err); ok {
		return &Opinion{Failure: Failure{How: "does not build", Unbuilt: true, Output: tool.Messages}}, nil
	}
	return &opinion, err
}

// saysTheSame reports whether another compiler's output has the words of ours. Compilers
// space and round a list in their own ways. An output that varies cannot be told to differ.
func (s *Sources) saysTheSame(stdout string) bool {
	if !maps.Equal(s.stable, linesOf(s.output)) {
		return true
	}
	const tolerance = 1e-5
	return slices.EqualFunc(strings.Fields(s.output), strings.Fields(stdout), func(a, b string) bool {
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		return a == b || errX == nil && errY == nil && math.Abs(x-y) <= tolerance*math.Abs(x)
	})
}
