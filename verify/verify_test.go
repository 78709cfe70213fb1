package verify_test

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llparse"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(t testing.TB, text string) *model.Module {
	t.Helper()
	m, diagnostics := llparse.Parse(&source.File{Name: "test.ll", Text: text})
	if m == nil {
		t.Fatal(diagnostics)
	}
	return m
}

// eachPart runs a test on each module of a file of test data, with tail appended.
func eachPart(t *testing.T, path, tail string, test func(t *testing.T, text string)) {
	t.Helper()
	for _, part := range strings.Split(read(t, path), "; --- ")[1:] {
		title, text, _ := strings.Cut(part, "\n")
		if strings.HasPrefix(title, "with debug info") {
			text += read(t, "testdata/debug.ll")
		}
		t.Run(title, func(t *testing.T) { test(t, text+tail) })
	}
}

var mark = regexp.MustCompile(`; (want|note) [a-z -]*[a-z]`)

// expect compares the findings with the comments in the text.
func expect(t *testing.T, text string, lint bool) {
	t.Helper()
	var want, got, messages []string
	for i, line := range strings.Split(text, "\n") {
		for _, comment := range mark.FindAllString(line, -1) {
			want = append(want, fmt.Sprintf("%d%s", i+1, comment))
		}
	}
	for _, f := range verify.Module(parse(t, text), verify.Options{Lint: lint}) {
		var line int
		word := "want"
		if !f.Fails() {
			word = "note"
		}
		if read, ok := f.Entity.(interface{ TextLine() int }); ok {
			line = read.TextLine()
		} else { // a node does not know its line
			line = strings.Count(text[:max(0, strings.LastIndex(text, "; want"))], "\n") + 1
		}
		entry := fmt.Sprintf("%d; %s %s", line, word, f.Rule)
		if lint && f.Defect != "" {
			entry += " " + string(f.Defect)
		}
		got, messages = append(got, entry), append(messages, f.Message)
		if strings.Contains(f.Message, "%!") {
			t.Errorf("a malformed message: %s", f.Message)
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q\n%s", got, want, strings.Join(messages, "\n"))
	}
}

func TestVerifierRules(t *testing.T) {
	eachPart(t, "testdata/verifier.ll", "", func(t *testing.T, text string) { expect(t, text, false) })
}

func TestLintRules(t *testing.T) {
	eachPart(t, "testdata/lint.ll", read(t, "testdata/runtime.ll"), func(t *testing.T, text string) {
		expect(t, text, true)
	})
}

func TestProtocolRules(t *testing.T) {
	eachPart(t, "testdata/protocol.ll", read(t, "testdata/runtime.ll"), func(t *testing.T, text string) {
		expect(t, text, true)
	})
}

func optAccepts(t *testing.T, text string) (bool, string) {
	t.Helper()
	_, complaint, ok := llvmtest.Try(t, text, "opt", "-disable-auto-upgrade-debug-info", "-disable-output")
	return ok, complaint
}

func TestOptAgreesOnTheTestData(t *testing.T) {
	llvmtest.Tool(t, "opt")
	eachPart(t, "testdata/verifier.ll", "", func(t *testing.T, text string) {
		if ok, complaint := optAccepts(t, text); ok == mark.MatchString(text) {
			t.Errorf("opt accepts it: %v\n%s", ok, complaint)
		}
	})
	eachPart(t, "testdata/lint.ll", read(t, "testdata/runtime.ll"), func(t *testing.T, text string) {
		if ok, complaint := optAccepts(t, text); !ok {
			t.Error(complaint)
		}
	})
}

// Every function is broken twice, and the early ones take longest, so that
// workers finish out of order.
func TestEveryFindingIsReportedInOrderAtAnyThreadCount(t *testing.T) {
	const functions = 200
	var text strings.Builder
	for i := range functions {
		fmt.Fprintf(&text, "define void @f%d(ptr %%p) {\n  %%x = add i32 %%x, 1\n%s  fence monotonic\n  ret void\n}\n",
			i, strings.Repeat("  store i32 0, ptr %p\n", 2*(functions-i)))
	}
	m := parse(t, text.String())
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, threads := range []int{1, 2, 3, 16} {
		runtime.GOMAXPROCS(threads)
		findings := verify.Module(m, verify.Options{})
		if len(findings) != 2*functions {
			t.Fatalf("%d threads: got %d findings, want %d", threads, len(findings), 2*functions)
		}
		for i, f := range findings {
			name, rule := fmt.Sprint("f", i/2), [...]verify.Rule{verify.Dominance, verify.AtomicOrdering}[i%2]
			if f.Func.Name() != name || f.Rule != rule {
				t.Fatalf("%d threads: finding %d is %s in @%s, want %s in @%s", threads, i, f.Rule, f.Func.Name(), rule,
					name)
			}
		}
	}
}

// These faults cannot be written in text, but an engine can make them.
func TestHalfBuiltModules(t *testing.T) {
	const text = `define i32 @f(i32 %a) {
  %x = add i32 %a, 1
  ret i32 %x
}
define i64 @g(i64 %b) {
  %y = call i32 @f(i32 0)
  ret i64 %b
}`
	tests := map[verify.Rule]func(f, g *model.Func){
		verify.Terminator:     func(f, _ *model.Func) { f.Entry().Last().Erase() },
		verify.MissingOperand: func(f, _ *model.Func) { f.Entry().First().Erase() },
		verify.CrossFunction:  func(f, g *model.Func) { g.Entry().First().SetOperand(0, f.Entry().First()) },
		verify.CallType:       func(_, g *model.Func) { g.Entry().First().SetOperand(0, g.Params()[0]) },
	}
	for rule, damage := range tests {
		m := parse(t, text)
		damage(m.Func("f"), m.Func("g"))
		findings := verify.Module(m, verify.Options{Lint: true})
		if len(findings) != 1 || findings[0].Rule != rule {
			t.Errorf("got %+v, want one finding of %s", findings, rule)
		}
	}
}

func TestOnlyWhatSurvivesIsBroken(t *testing.T) {
	m := parse(t, "define void @f() {\n  fence monotonic\n  ret void\n}\ndefine void @g() {\n  ret void\n}\n")
	final := verify.Module(m, verify.Options{})
	m.Func("g").Entry().Last().Erase()
	now := verify.Module(m, verify.Options{})
	verify.MarkPending(now, final)
	if len(now) != 2 || !now[0].Fails() || now[1].Fails() || !now[1].Pending {
		t.Errorf("got %+v, want the fence broken and the missing terminator pending", now)
	}
}

func TestEveryRuleIsDocumented(t *testing.T) {
	doc := read(t, "../docs/checks.md")
	for _, info := range verify.Rules() {
		if row := fmt.Sprintf("| `%s` | %s |", info.Rule, info.Reason); !strings.Contains(doc, row) {
			t.Errorf("docs/checks.md lacks the row\n%s", row)
		}
	}
}
