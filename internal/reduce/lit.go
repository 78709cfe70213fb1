package reduce

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/lazy"
	"github.com/ompscope/ompscope/source"
)

// ErrNoDifference says that no check can tell LLVM's output from ours.
var ErrNoDifference = errors.New("LLVM 22 and the default translate this alike, so no CHECK line can tell them apart")

// maxChecked is the most lines that checks are picked from, which takes quadratic time.
const maxChecked = 4000

const runLine = "// RUN: mlir-translate -mlir-to-llvmir %s | FileCheck --match-full-lines %s\n"

// Lit returns a module as a test for LLVM's lit, with the lines that [Checks] gave.
func Lit(module string, checks []string) string {
	return runLine + "\n" + module + "\n// " + strings.Join(checks, "\n// ") + "\n"
}

// Checks returns lines for FileCheck that a module's default translation passes, and
// that with some defects replayed fails. If id is not "", they are about that defect:
// where they can, they also pass with only that one mended.
func Checks(ctx context.Context, module string, defects defect.Set, id defect.ID) ([]string, error) {
	if id.Info().Flang {
		return nil, errors.New("the fault is flang's, so this MLIR has no right translation to check for")
	}
	file := &source.File{Name: fileName, Text: module}
	rightIR, sound := translation(ctx, file, nil)
	if !sound {
		return nil, errors.New("the default translation fails too, so there is no right output to check for")
	}
	wrongIR, builds := translation(ctx, file, defects)
	others := maps.Clone(defects)
	delete(others, id)
	mendedIR, _ := translation(ctx, file, others)
	right, wrong, mended := patterns(rightIR), patterns(wrongIR), patterns(mendedIR)
	if max(len(right), len(mended)) > maxChecked {
		return nil, fmt.Errorf("the translation has over %d lines, too many to pick checks from", maxChecked)
	}
	for _, shared := range [][]string{mended, right} {
		if checks := tellApart(right, shared, wrong); checks != nil {
			return checks, nil
		}
	}
	if at := slices.IndexFunc(right, isDefinition); at >= 0 && (!builds || id.Info().Stops) {
		return []string{"CHECK: " + right[at]}, nil // LLVM prints nothing
	}
	return nil, ErrNoDifference
}

// tellApart returns checks that hold of right and of also, and not of wrong, or nil.
func tellApart(right, also, wrong []string) []string {
	if lines := commonLines(right, also); !inOrder(lines, wrong) {
		return prefixed("CHECK: ", fewest(lines, wrong))
	}
	for _, line := range wrong {
		if !slices.Contains(right, line) && !slices.Contains(also, line) {
			return []string{"CHECK-NOT: " + line}
		}
	}
	return nil
}

// commonLines returns a longest list of lines that are in both a and b, in order.
func commonLines(a, b []string) []string {
	lengths := make([][]int32, len(a)+1)
	for i := range lengths {
		lengths[i] = make([]int32, len(b)+1)
	}
	for i := range slices.Backward(a) {
		for j := range slices.Backward(b) {
			lengths[i][j] = max(lengths[i+1][j], lengths[i][j+1])
			if a[i] == b[j] {
				lengths[i][j] = lengths[i+1][j+1] + 1
			}
		}
	}
	var common []string
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] == b[j]:
			common = append(common, a[i])
			i, j = i+1, j+1
		case lengths[i+1][j] >= lengths[i][j+1]:
			i++
		default:
			j++
		}
	}
	return common
}

// inOrder reports whether text has all of the lines, in their order.
func inOrder(lines, text []string) bool {
	for _, line := range text {
		if len(lines) > 0 && lines[0] == line {
			lines = lines[1:]
		}
	}
	return len(lines) == 0
}

// fewest drops as many lines as it can while wrong lacks the rest. Those that
// say the most to a reader, the calls and the starts of functions, are dropped last.
func fewest(lines, wrong []string) []string {
	telling := func(line string) bool { return isDefinition(line) || strings.Contains(line, "call ") }
	for _, spareTelling := range []bool{true, false} {
		for i := len(lines) - 1; i >= 0; i-- {
			rest := slices.Concat(lines[:i], lines[i+1:])
			if (!spareTelling || !telling(lines[i])) && !inOrder(rest, wrong) {
				lines = rest
			}
		}
	}
	return lines
}

func isDefinition(line string) bool { return strings.HasPrefix(line, "define ") }

func prefixed(prefix string, lines []string) []string {
	out := make([]string, len(lines))
	for i, line := range lines {
		out[i] = prefix + line
	}
	return out
}

// wildcards stand for what depends on numbering, or on where the test's file is.
var wildcards = []struct {
	match func() *regexp.Regexp
	with  string
}{
	{lazy.Regexp(`%[\w.$-]+`), `%{{[^ ,)]+}}`},
	{lazy.Regexp(`([@!#])\d+`), `$1{{[0-9]+}}`},
	{lazy.Regexp(`__omp_offloading_\w+`), `__omp_offloading_{{[_a-zA-Z0-9]+}}`},
}

// unchecked matches the lines that hold a file's name or a place in it, the labels,
// and those that FileCheck would take for patterns.
var unchecked = lazy.Regexp(`^$|^;|^source_filename|^}$|^[\w.$-]+:|c";|c"__omp_offloading|!"|\{\{|\[\[`)

// patterns returns the lines of LLVM IR that can be checked, as FileCheck patterns.
func patterns(ir string) []string {
	var lines []string
	for line := range strings.Lines(ir) {
		if line = strings.TrimSpace(line); unchecked().MatchString(line) {
			continue
		}
		for _, w := range wildcards {
			line = w.match().ReplaceAllString(line, w.with)
		}
		lines = append(lines, line)
	}
	return lines
}
