package outliner_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llparse"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/outliner"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

var update = flag.Bool("update", false, "rewrite the expected output")

func parse(t testing.TB, text string) *model.Module {
	t.Helper()
	m, diagnostics := llparse.Parse(&source.File{Name: "<stdin>",
		Text: "; ModuleID = '<stdin>'\nsource_filename = \"<stdin>\"\n" + text})
	if m == nil {
		t.Fatal(diagnostics)
	}
	return m
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// regionOf returns the blocks whose names start with "in.".
func regionOf(fn *model.Func) []*model.Block {
	return slices.DeleteFunc(slices.Collect(fn.Blocks()), func(b *model.Block) bool {
		return !strings.HasPrefix(b.Name(), "in.")
	})
}

// outlineAll outlines the region of each function, and requires a valid result.
func outlineAll(t *testing.T, text string, aggregate bool) *model.Module {
	t.Helper()
	m := parse(t, text)
	for _, fn := range slices.Collect(m.Funcs()) {
		if fn.Entry() == nil {
			continue
		}
		if _, err := outliner.Outline(outliner.Request{Blocks: regionOf(fn), Aggregate: aggregate}); err != nil {
			t.Fatal(err)
		}
	}
	for _, f := range verify.Module(m, verify.Options{Lint: true}) {
		t.Errorf("in @%s: %s", f.Func.Name(), f.Message)
	}
	return m
}

func eachCase(t *testing.T, test func(t *testing.T, path string)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.ll")
	if len(paths) == 0 {
		t.Fatal("no test data")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path) })
	}
}

func TestExpectedOutput(t *testing.T) {
	eachCase(t, func(t *testing.T, path string) {
		got := llprint.String(outlineAll(t, read(t, path), false)) +
			"\n; ----- with the arguments in a struct\n" + llprint.String(outlineAll(t, read(t, path), true))
		wantPath := strings.TrimSuffix(path, ".ll") + ".want"
		if *update {
			if err := os.WriteFile(wantPath, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		sameText(t, got, read(t, wantPath))
	})
}

func sameText(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range max(len(gotLines), len(wantLines)) {
		if i >= min(len(gotLines), len(wantLines)) || gotLines[i] != wantLines[i] {
			around := func(lines []string) string {
				return strings.Join(lines[max(i-12, 0):min(i+8, len(lines))], "\n")
			}
			t.Fatalf("line %d differs\n--- got\n%s\n--- want\n%s", i+1, around(gotLines), around(wantLines))
		}
	}
}

var predecessorComment = regexp.MustCompile(` *; preds = .*`)

// matchesLLVM compares the outliner with LLVM's code extractor, with loose
// arguments and with a struct of them.
func matchesLLVM(t *testing.T, text string) {
	t.Helper()
	var list strings.Builder
	for fn := range parse(t, text).Funcs() {
		var names []string
		for _, b := range regionOf(fn) {
			names = append(names, b.Name())
		}
		if len(names) > 0 {
			fmt.Fprintf(&list, "%s %s\n", fn.Name(), strings.Join(names, ";"))
		}
	}
	path := filepath.Join(t.TempDir(), "blocks")
	if err := os.WriteFile(path, []byte(list.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, aggregate := range []bool{false, true} {
		want := llvmtest.Run(t, text, "opt", "-S", "-passes=extract-blocks", "-extract-blocks-file="+path,
			fmt.Sprint("-aggregate-extracted-args=", aggregate))
		got := llprint.String(outlineAll(t, text, aggregate))
		sameText(t, predecessorComment.ReplaceAllString(got, ""), predecessorComment.ReplaceAllString(want, ""))
	}
}

func TestMatchesLLVM(t *testing.T) {
	eachCase(t, func(t *testing.T, path string) { matchesLLVM(t, read(t, path)) })
}

// randomFunction writes a function whose region has random branches, inside it,
// back to its entry and out of it. Each block merges a value from each predecessor.
func randomFunction(text *strings.Builder, r *rand.Rand, id int) {
	blocks := []string{"entry", "side"}
	inside := 1 + r.IntN(5)
	for i := range inside {
		blocks = append(blocks, fmt.Sprint("in.", i))
	}
	for i := range 1 + r.IntN(4) {
		blocks = append(blocks, fmt.Sprint("out.", i))
	}
	const head = 2
	succs, preds := make([][]int, len(blocks)), make([][]int, len(blocks))
	for i := range blocks {
		switch last := len(blocks) - 1; {
		case i == 0:
			succs[i] = []int{1, []int{head, last}[r.IntN(2)]}
		case i == last:
		case i >= head && i < head+inside:
			succs[i] = []int{i + 1}
			if r.IntN(4) > 0 {
				succs[i] = slices.Compact(append(succs[i], head+r.IntN(len(blocks)-head)))
			}
		default:
			succs[i] = []int{i + 1}
		}
		for _, succ := range succs[i] {
			preds[succ] = append(preds[succ], i)
		}
	}
	fmt.Fprintf(text, "define i32 @f%d(i32 %%a, i1 %%c) {\nentry:\n  %%v0 = mul i32 %%a, %%a\n", id)
	for i, name := range blocks {
		if i > 0 {
			var edges []string
			for _, pred := range preds[i] {
				edges = append(edges, fmt.Sprintf("[ %%v%d, %%%s ]", pred, blocks[pred]))
			}
			fmt.Fprintf(text, "%s:\n  %%m%d = phi i32 %s\n  %%v%[2]d = add i32 %%m%[2]d, %[4]s\n",
				name, i, strings.Join(edges, ", "), []string{"%a", "%v0", "1"}[r.IntN(3)])
		}
		switch to := succs[i]; len(to) {
		case 0:
			fmt.Fprintf(text, "  ret i32 %%v%d\n}\n", i)
		case 1:
			fmt.Fprintf(text, "  br label %%%s\n", blocks[to[0]])
		default:
			fmt.Fprintf(text, "  br i1 %%c, label %%%s, label %%%s\n", blocks[to[0]], blocks[to[1]])
		}
	}
}

func TestRandomRegions(t *testing.T) {
	var text strings.Builder
	r := rand.New(rand.NewPCG(1, 2))
	for id := range 3000 {
		randomFunction(&text, r, id)
	}
	outlineAll(t, text.String(), false)
	outlineAll(t, text.String(), true)
	t.Run("like LLVM", func(t *testing.T) { matchesLLVM(t, text.String()) })
}

func TestExcludedAndIncludedInputs(t *testing.T) {
	fn := parse(t, read(t, "testdata/values.ll")).Func("f")
	a, p, twice := fn.Params()[0], fn.Params()[1], fn.Entry().First()
	result, err := outliner.Outline(outliner.Request{
		Blocks: regionOf(fn), Suffix: "part", Aggregate: true, Include: []model.Value{a}, Exclude: []model.Value{p},
	})
	if err != nil {
		t.Fatal(err)
	}
	if want := []model.Value{a, p, twice}; !slices.Equal(result.Inputs, want) || len(result.Outputs) != 1 {
		t.Errorf("inputs %v and outputs %v, want %v and the sum", result.Inputs, result.Outputs, want)
	}
	if got, want := llprint.Instr(result.Call), "call void @f.part(ptr %p, ptr %structArg)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	text := read(t, "testdata/exits.ll") + "define void @g() {\nstart:\n  ret void\n}\n"
	tests := map[string]func(region []*model.Block, other *model.Block) outliner.Request{
		"its allocation block %start is in @g": func(region []*model.Block, other *model.Block) outliner.Request {
			return outliner.Request{Blocks: region, AllocaBlock: other}
		},
		"its allocation block %in.other is inside it": func(region []*model.Block, _ *model.Block) outliner.Request {
			return outliner.Request{Blocks: region, AllocaBlock: region[1]}
		},
		"%in.choose enters it at %in.leave": func(region []*model.Block, _ *model.Block) outliner.Request {
			return outliner.Request{Blocks: region[1:]}
		},
		"%start is in another function": func(region []*model.Block, other *model.Block) outliner.Request {
			return outliner.Request{Blocks: append(region, other)}
		},
		"an empty region": func([]*model.Block, *model.Block) outliner.Request { return outliner.Request{} },
	}
	for want, request := range tests {
		m := parse(t, text)
		before := llprint.String(m)
		if _, err := outliner.Outline(request(regionOf(m.Func("f")), m.Func("g").Entry())); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
		sameText(t, llprint.String(m), before)
	}
}

// BenchmarkManyRegions outlines every block of one function with debug info. The
// time for each region must not grow with their number.
func BenchmarkManyRegions(b *testing.B) {
	tail := `!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.f90", directory: "")
!2 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocalVariable(name: "p", scope: !2)
!4 = !DILocation(line: 1, scope: !2)
`
	for _, n := range []int{1000, 10000} {
		var text strings.Builder
		text.WriteString("define void @f(ptr %p) !dbg !2 {\n  #dbg_declare(ptr %p, !3, !DIExpression(), !4)\n")
		for i := range n {
			fmt.Fprintf(&text, "  br label %%in.%d\nin.%[1]d:\n  store i32 0, ptr %%p, !dbg !4\n", i)
		}
		text.WriteString("  br label %end\nend:\n  ret void\n}\n" + tail)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				regions := regionOf(parse(b, text.String()).Func("f"))
				b.StartTimer()
				for _, block := range regions {
					if _, err := outliner.Outline(outliner.Request{Blocks: []*model.Block{block},
						Aggregate: true}); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/region")
		})
	}
}
