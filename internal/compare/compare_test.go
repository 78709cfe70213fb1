package compare_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llparse"
	"github.com/ompscope/ompscope/source"
)

func parse(t *testing.T, text string) *model.Module {
	t.Helper()
	m, diagnostics := llparse.Parse(&source.File{Name: "x.ll", Text: text})
	if m == nil {
		t.Fatal(diagnostics)
	}
	return m
}

// notes returns what the differences say, or "" if there are none.
func notes(t *testing.T, theirs, ours string) string {
	t.Helper()
	var text strings.Builder
	for _, d := range compare.Modules(parse(t, theirs), parse(t, ours), compare.Options{}).Differences {
		text.WriteString(d.Func + ": " + strings.Join(d.Notes, "; ") + "\n")
	}
	return text.String()
}

// eachModule runs a subtest for each of LLVM's stored outputs.
func eachModule(t *testing.T, test func(t *testing.T, text string)) {
	paths, _ := filepath.Glob("../conformance/testdata/expected/*.ll")
	if len(paths) == 0 {
		t.Fatal("there is no stored output")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, string(text)) })
	}
}

func TestNamesAndNumbersAreIgnored(t *testing.T) {
	eachModule(t, func(t *testing.T, text string) {
		other := text
		for pattern, with := range map[string]string{
			`([%\n])omp\.`:              "${1}other.",
			`([%\n])omp_loop\.`:         "${1}l.",
			`!(\d+)`:                    "!1${1}",
			`#(\d+)`:                    "#7${1}",
			`offloading_deadf17e_\w{8}`: "offloading_0123abcd_4567ef01",
		} {
			other = regexp.MustCompile(pattern).ReplaceAllString(other, with)
		}
		if got := notes(t, other, text); other == text || got != "" {
			t.Errorf("a renamed module differs:\n%s", got)
		}
	})
}

func TestEveryRealChangeIsFound(t *testing.T) {
	changes := []struct{ pattern, with string }{
		{`(?m)^(  (?:store|call|br) .*), !dbg !\d+$`, "$1"},
		{`(?m)^(  store i32 )(\d+),`, "${1}7${2},"},
		{`(?m)^  store .*\n`, ""},
		{`(= !DILocation\(line: )`, "${1}9"},
		{`(?m)^(  %\S+ = )add `, "${1}sub "},
	}
	eachModule(t, func(t *testing.T, text string) {
		random := rand.New(rand.NewPCG(1, uint64(len(text))))
		for _, c := range changes {
			pattern := regexp.MustCompile(c.pattern)
			places := pattern.FindAllStringSubmatchIndex(text, -1)
			for range min(len(places), 3) {
				at := places[random.IntN(len(places))]
				changed := text[:at[0]] + string(pattern.ExpandString(nil, c.with, text, at)) + text[at[1]:]
				if notes(t, changed, text) == "" {
					t.Errorf("no difference is found when %q becomes %q", text[at[0]:at[1]], c.with)
				}
			}
		}
	})
}

func TestDifferencesAreDecoded(t *testing.T) {
	const module = `@.offload_maptypes = private unnamed_addr constant [1 x i64] [i64 35]
declare void @__kmpc_dispatch_init_4u(ptr, i32, i32, i32, i32, i32, i32)
declare void @__kmpc_barrier(ptr, i32)
define void @f(ptr %p) {
  %a = load atomic i32, ptr %p acquire, align 4
  call void @__kmpc_dispatch_init_4u(ptr null, i32 0, i32 35, i32 1, i32 %a, i32 1, i32 1)
  call void @__kmpc_barrier(ptr null, i32 0)
  store ptr @.offload_maptypes, ptr %p, align 8
  ret void
}`
	for _, c := range []struct{ ours, theirs, want string }{
		{"[i64 35]", "[i64 32]", "flags 32 against our 35: to and from lost"},
		{"i32 35", "i32 36", "guided"},
		{"acquire", "monotonic", "@f: ordering of the load: monotonic against our acquire"},
		{"align 8", "align 16", "alignment of the store: 16 against our 8"},
		{"call void @__kmpc_barrier(ptr null, i32 0)", "", "only ours calls __kmpc_barrier here"},
	} {
		if got := notes(t, strings.Replace(module, c.ours, c.theirs, 1), module); !strings.Contains(got, c.want) {
			t.Errorf("with %q for %q: got %q, want %q", c.theirs, c.ours, got, c.want)
		}
	}
}

func TestWhatTheDriverAddsIsIgnored(t *testing.T) {
	const ours = `; ModuleID = 'LLVMDialectModule'
@0 = private constant [26 x i8] c";LLVMDialectModule;f;9;7;;"
!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 52}
`
	theirs := strings.NewReplacer("LLVMDialectModule", "FIRModule", "26", "18", "!{!0}", "!{!0, !1}").Replace(ours) +
		`!llvm.ident = !{!2}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{!"flang"}`
	if got := notes(t, theirs, ours); got != "" {
		t.Errorf("flang's own module differs:\n%s", got)
	}
	for old, changed := range map[string]string{"i32 52": "i32 31", "PIC Level": "openmp-device", ";9;": ";8;"} {
		if notes(t, strings.Replace(theirs, old, changed, 1), ours) == "" {
			t.Errorf("no difference is found when %q becomes %q", old, changed)
		}
	}
}

func TestAllocasArePairedByVariable(t *testing.T) {
	module := func(variables ...string) string {
		var allocas, records, nodes string
		for i, variable := range variables {
			name, typ, _ := strings.Cut(variable, " ")
			allocas += fmt.Sprintf("  %%%d = alloca %s\n", i, typ)
			records += fmt.Sprintf("    #dbg_declare(ptr %%%d, !1%[1]d, !DIExpression(), !1)\n", i)
			nodes += fmt.Sprintf("!1%d = !DILocalVariable(name: %q, scope: !0)\n", i, name)
		}
		return "define void @f() !dbg !0 {\nentry:\n" + allocas + records + "  ret void\n}\n" + nodes +
			"!0 = distinct !DISubprogram(name: \"f\")\n!1 = !DILocation(line: 1, scope: !0)\n"
	}
	ours := module("a i32", "b i32", "c i32")
	for want, theirs := range map[string]string{
		"only ours allocates a here":                   module("b i32", "c i32"),
		"only ours allocates b here":                   module("a i32", "c i32"),
		"type of the alloca of b: i64 against our i32": module("a i32", "b i64", "c i32"),
		"theirs allocates c elsewhere":                 module("c i32", "a i32", "b i32"),
	} {
		if got := notes(t, theirs, ours); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// A struct that is spelled out many times is read and hashed as a whole.
func TestAChangeInAWideStructIsFound(t *testing.T) {
	wide := "{ " + strings.Repeat("ptr, ", 100) + "i32 }"
	use := "  %%%s = getelementptr %s, ptr %%p, i32 0, i32 1\n"
	module := func(last string) string {
		body := fmt.Sprintf(use+use+use, "a", wide, "b", wide, "c", last)
		return "define void @f(ptr %p) {\n" + body + "  ret void\n}\n"
	}
	if got := notes(t, module(wide), module(wide)); got != "" {
		t.Errorf("equal modules differ:\n%s", got)
	}
	const want = "@f: 'i64' against our 'i32'\n"
	if got := notes(t, module(strings.Replace(wide, "i32", "i64", 1)), module(wide)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
