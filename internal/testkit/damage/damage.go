// Package damage makes random edits to MLIR and LLVM IR text, for tests. An edit swaps like
// for like, so that the text mostly still parses and the fault reaches the
// verifier, or gets past it to translation.
package damage

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// kinds are the kinds of token, each with some that the text may lack.
var kinds = []struct {
	pattern *regexp.Regexp
	extra   []string
}{
	{regexp.MustCompile(`%\w+`), nil},
	{regexp.MustCompile(`\^\w+`), nil},
	{regexp.MustCompile(`@\w+`), nil},
	{regexp.MustCompile(`#\w+[,>) ]`), nil},
	{regexp.MustCompile(`\bllvm\.[a-z_.]+[ "(\n]`), nil},
	{regexp.MustCompile(`\bomp\.[a-z_.]+[ "\n]`), []string{"omp.parallel ", "omp.task ", "omp.target ", "omp.teams ",
		"omp.single ",
		"omp.master ", "omp.critical ", "omp.taskgroup ", "omp.simd ", "omp.distribute ", "omp.taskloop ",
		"omp.wsloop ", "llvm.unreachable\n"}},
	{regexp.MustCompile(`!llvm\.ptr\b|\b[if]\d+\b|vector<\w+>`),
		[]string{"i1", "i7", "i128", "f80", "!llvm.ptr<5>", "vector<2xi32>", "!llvm.struct<()>", "!llvm.array<0 x i8>",
			"!llvm.token"}},
	{regexp.MustCompile(`\b\d+\b`), []string{"0", "1", "3", "-1", "2147483647", "9223372036854775807"}},
	{regexp.MustCompile(` \w+\([^()]*\)| nowait| \{[^{}\n]*\}`), []string{"", "", " nowait"}},
	{regexp.MustCompile(`, [\w.]+ = [^,<>{}()\[\]]+`), []string{""}},
	{regexp.MustCompile(`"[^"\n]*"`), []string{`""`, `"\1B[2J"`}},
	{regexp.MustCompile(`\bDW_\w+`), []string{"DW_none"}},
	{regexp.MustCompile(
		`\b(to|from|tofrom|delete|acquire|release|acq_rel|monotonic|private|firstprivate|internal|common|parallel|sections)\b`), nil},
	{regexp.MustCompile(`\b(true|false|ByRef|ByCopy|static|dynamic)\b`),
		[]string{"true", "false", "ByCopy", "VLAType", "runtime"}},
}

// Apply returns the text with one edit, or unchanged if it finds no place for one.
func Apply(random *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	for range 100 {
		from, to := random.IntN(len(lines)), random.IntN(len(lines))
		if random.IntN(2) == 0 {
			to = min(max(from+random.IntN(21)-10, 0), len(lines)-1)
		}
		if random.IntN(12) == 0 {
			return strings.Join(rearrange(random, lines, from, to), "")
		}
		kind := kinds[random.IntN(len(kinds))]
		here := kind.pattern.FindAllString(lines[from], -1)
		if len(here) == 0 {
			continue
		}
		others := kind.extra
		if len(others) == 0 || random.IntN(2) == 0 {
			others = kind.pattern.FindAllString(strings.Join(lines[max(0, to-20):to+1], ""), -1)
		}
		if len(others) == 0 {
			continue
		}
		old, other := here[random.IntN(len(here))], others[random.IntN(len(others))]
		if old == other {
			continue
		}
		switch random.IntN(5) {
		case 0:
			return strings.ReplaceAll(text, old, other)
		case 1, 2:
			lines[from] = strings.ReplaceAll(lines[from], old, other)
		default:
			lines[from] = strings.Replace(lines[from], old, other, 1)
		}
		return strings.Join(lines, "")
	}
	return text
}

// rearrange deletes, moves or copies the op that starts on a line, with its regions.
func rearrange(random *rand.Rand, lines []string, from, to int) []string {
	end := from
	for depth := 0; end < len(lines) && (end == from || depth > 0); end++ {
		depth += strings.Count(lines[end], "{") - strings.Count(lines[end], "}")
	}
	op, how := slices.Clone(lines[from:end]), random.IntN(3)
	if how != 0 {
		lines = slices.Delete(lines, from, end)
	}
	if how != 1 {
		lines = slices.Insert(lines, min(to, len(lines)), op...)
	}
	return lines
}

// Describe returns the first line that an edit changed, before and after.
func Describe(before, after string) string {
	old := strings.Split(before, "\n")
	for i, line := range strings.Split(after, "\n") {
		if i >= len(old) || line != old[i] {
			return "  was " + strings.TrimSpace(old[min(i, len(old)-1)]) + "\n  now " + strings.TrimSpace(line)
		}
	}
	return "  the end is gone"
}
