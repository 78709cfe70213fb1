package defect_test

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/verify"
)

// A symptom is a way to look at a sample. Unless it says otherwise, it looks at
// the first pass and needs no LLVM.
type symptom func(subject) string

// What a symptom says in place of a program's output.
const (
	broken = "a broken module"
	other  = "something else"
)

// only tells one answer from all others, for a fault whose wrong answer varies.
func only(answer string, see symptom) symptom {
	return func(s subject) string {
		if see(s) == answer {
			return answer
		}
		return other
	}
}

// beside looks with one more defect replayed, where its mend would hide the one to be shown.
func beside(id defect.ID, see symptom) symptom {
	return func(s subject) string {
		replayed := defect.Set{id: true}
		maps.Copy(replayed, s.replayed)
		s.replayed = replayed
		return see(s)
	}
}

// breaks is the rules that the module breaks.
func breaks(s subject) string {
	var rules []string
	for _, f := range s.run("").Findings {
		if f.Fails() && f.Rule != verify.KnownDefect {
			rules = append(rules, string(f.Rule))
		}
	}
	return distinct(rules)
}

// finds is the different texts that a pattern's first group matches in the LLVM IR, sorted.
func finds(pattern string) symptom {
	return func(s subject) string { return distinct(matches(pattern, s.text(""))) }
}

// inOrder is each text that a pattern's first group matches in the LLVM IR, in order.
func inOrder(pattern string) symptom {
	return func(s subject) string { return strings.Join(matches(pattern, s.text("")), " ") }
}

// holder is the functions whose code holds a text.
func holder(text string) symptom {
	return func(s subject) string {
		var names []string
		for _, f := range regexp.MustCompile(`(?ms)^define [^@]*@([^(]+)\((.*?)^}`).FindAllStringSubmatch(s.text(""),
			-1) {
			if strings.Contains(f[2], text) {
				names = append(names, f[1])
			}
		}
		return distinct(names)
	}
}

// lineOf is the source lines of the calls to a function.
func lineOf(callee string) symptom {
	return func(s subject) string {
		var lines []string
		text := s.text("")
		for _, node := range matches(`call .*@`+callee+`\(.*!dbg (!\d+)`, text) {
			lines = append(lines, matches(`(?m)^`+node+` = !DILocation\(line: (\d+)`, text)...)
		}
		return distinct(lines)
	}
}

// refusal is the error that ends the translation, or "".
func refusal(s subject) string {
	if run := s.run(""); !run.Complete() {
		return run.Diagnostics[len(run.Diagnostics)-1].Message
	}
	return ""
}

// prints is the words that the program prints when it runs on the host, and then
// "fails" if it does. It needs LLVM. The settings are NAME=VALUE, for its environment.
func prints(settings ...string) symptom {
	return func(s subject) string {
		if s.run(samples.HostPass).Err != nil {
			return broken
		}
		return execute(s, toolchain.Program{Host: s.text(samples.HostPass)}, settings)
	}
}

// printsOffloaded is prints, with the target regions on the CPU device.
func printsOffloaded(settings ...string) symptom {
	return func(s subject) string {
		program := toolchain.Program{Host: s.text(samples.HostPass), Device: s.text(string(toolchain.X86))}
		return execute(s, program, settings)
	}
}

func execute(s subject, program toolchain.Program, settings []string) string {
	if testing.Short() {
		s.Skip("linking is slow")
	}
	llvmtest.Tool(s, "flang")
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		s.Setenv(name, value)
	}
	var stdout, stderr strings.Builder
	status, err := program.Run(s.Context(), toolchain.RunOptions{Stdout: &stdout, Stderr: &stderr, Limit: time.Minute})
	if _, killed := errors.AsType[toolchain.SignalError](err); err != nil && !killed {
		s.Fatal(err)
	}
	if err != nil || status != 0 {
		s.Log(stderr.String())
		fmt.Fprint(&stdout, " fails")
	}
	return strings.Join(strings.Fields(stdout.String()), " ")
}

// stopsLLVM is for a defect at which LLVM 22 stops. It is "" by default, where
// ours must be a sound module. With the defect it is what a pattern's first group
// matches in the message of mlir-translate, which must fail. It needs LLVM.
func stopsLLVM(pattern string) symptom {
	return func(s subject) string {
		if len(s.replayed) == 0 {
			return refusal(s) + breaks(s)
		}
		llvmtest.Tool(s, "mlir-translate")
		in, host := s.load(""), ""
		if in.Host != nil {
			host = in.Host.Text
		}
		_, _, err := toolchain.Translate(s.Context(), in.File.Text, host)
		failure, ok := errors.AsType[*toolchain.ToolError](err)
		if !ok {
			s.Fatalf("mlir-translate does not stop: %v", err)
		}
		return distinct(matches(pattern, failure.Messages))
	}
}

func matches(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func distinct(words []string) string {
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}
