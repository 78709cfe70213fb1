package toolchain

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
)

// job is one command of a driver's plan: a program, and then its arguments.
type job []string

// plan is what flang's or clang's driver would do with a command line.
//
// Asking the driver spares us its hundreds of flags. A job has them spelled one
// way, with files of flags read, defaults filled in, and each output named.
type plan struct {
	jobs []job
	// banner is what -v prints ahead of the jobs, and warnings are the driver's own.
	banner, warnings string
}

var (
	// A job is a line of words in double quotes, in which a backslash escapes the next character.
	jobLine    = lazy.Regexp(`(?m)^(?: "(?:[^"\\]|\\.)*")+\r?\n`)
	quotedWord = lazy.Regexp(`"((?:[^"\\]|\\.)*)"`)
	escape     = lazy.Regexp(`\\(.)`)
	diagnosis  = lazy.Regexp(`\b(warning|error|note): `)
)

// plan asks a driver what it would run. The temporary files that the jobs name
// are in s. If the driver refuses the command line, the error is a [*ToolError].
func (s scratch) plan(ctx context.Context, driver string, args ...string) (plan, error) {
	text, err := finish(s.tool(ctx, driver, append([]string{"-###"}, args...)...))
	p := parsePlan(text)
	if failure, ok := errors.AsType[*ToolError](err); ok && p.warnings != "" {
		failure.Messages = p.warnings
	}
	return p, err
}

// parsePlan reads what a driver prints for -###.
func parsePlan(text string) (p plan) {
	for _, line := range jobLine().FindAllString(text, -1) {
		var j job
		for _, word := range quotedWord().FindAllStringSubmatch(line, -1) {
			j = append(j, escape().ReplaceAllString(word[1], "$1"))
		}
		p.jobs = append(p.jobs, j)
	}
	for line := range strings.Lines(jobLine().ReplaceAllString(text, "")) {
		if diagnosis().MatchString(line) {
			p.warnings += line
		} else {
			p.banner += line
		}
	}
	return p
}

func (j job) has(flag string) bool { return slices.Contains(j, flag) }

// value returns the word after the last use of a flag, or "".
func (j job) value(flag string) string {
	for i := len(j) - 2; i > 0; i-- {
		if j[i] == flag {
			return j[i+1]
		}
	}
	return ""
}

// joined returns the rest of the last word that starts with prefix, or "".
func (j job) joined(prefix string) string {
	for _, word := range slices.Backward(j) {
		if rest, ok := strings.CutPrefix(word, prefix); ok {
			return rest
		}
	}
	return ""
}

// input returns the file that a compiler's job reads, which is its last word.
func (j job) input() string { return j[len(j)-1] }

// with returns a compiler's job with more flags, which override those that it has.
func (j job) with(flags ...string) job { return slices.Concat(j[:len(j)-1], flags, j[len(j)-1:]) }

// set returns a job with another value after each use of a flag.
func (j job) set(flag, value string) job {
	j = slices.Clone(j)
	for i := range len(j) - 1 {
		if j[i] == flag {
			j[i+1] = value
		}
	}
	return j
}

// unset returns a job without some flags, and without the value after each.
func (j job) unset(flags ...string) (rest job) {
	for i := 0; i < len(j); i++ {
		if slices.Contains(flags, j[i]) {
			i++
		} else {
			rest = append(rest, j[i])
		}
	}
	return rest
}

// without returns the words that start with none of the prefixes.
func without[Words ~[]string](words Words, prefixes ...string) Words {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return startsWithAny(word, prefixes) })
}

func startsWithAny(word string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}

// isCodeAction reports whether a word is an action of flang's front end that goes through the translation.
func isCodeAction(word string) bool {
	return slices.Contains([]string{"-emit-obj", "-S", "-emit-llvm", "-emit-llvm-bc"}, word)
}

// tempsFolder returns where a job is to keep its intermediate files, or "".
func (j job) tempsFolder() string {
	switch j.joined("-save-temps=") {
	case "":
		return ""
	case "obj":
		return filepath.Dir(j.value("-o"))
	}
	return "."
}

// translates reports whether a job takes Fortran through MLIR to LLVM IR or beyond.
func (j job) translates() bool {
	return j.has("-fc1") && strings.HasPrefix(j.value("-x"), "f95") && slices.ContainsFunc(j, isCodeAction)
}

// onDevice reports whether a job is a device pass.
func (j job) onDevice() bool { return j.has("-fopenmp-is-target-device") }

// tag is what tells the files of a device pass from the host's, as "-amdgcn".
func (j job) tag() string {
	if !j.onDevice() {
		return ""
	}
	architecture, _, _ := strings.Cut(j.value("-triple"), "-")
	return "-" + architecture
}

// links reports whether a job is a linker's. Only a linker is told of libraries,
// and flang always names its runtime.
func (j job) links() bool {
	return !j.has("-fc1") && !j.has("-cc1") && (j.joined("-L") != "" || j.joined("-l") != "")
}
