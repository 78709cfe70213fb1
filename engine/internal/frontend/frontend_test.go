package frontend_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine/internal/frontend"
	"github.com/ompscope/ompscope/internal/testkit/damage"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

func parse(t testing.TB, text []byte) *mlir.Module {
	t.Helper()
	file, err := source.NewFile("input.mlir", text)
	if err != nil {
		t.Fatal(err)
	}
	module, diagnostics := mlir.Parse(file)
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics[0])
	}
	return module
}

// found returns the findings in MLIR text, each as "line severity: defect".
func found(t *testing.T, text []byte) []string {
	t.Helper()
	var list []string
	for _, f := range frontend.Check(parse(t, text)) {
		list = append(list, fmt.Sprintf("%d %s: %s", debuginfo.PositionOf(nil, f.Op).Line, f.Severity, f.Defect))
	}
	slices.Sort(list)
	return list
}

func hostPass(t testing.TB, id defect.ID) []byte {
	t.Helper()
	sample, _ := samples.Lookup(string(id))
	text, err := sample.MLIR(samples.HostPass)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestEachFaultIsFoundInItsSampleAndInNoOther(t *testing.T) {
	for _, sample := range samples.All() {
		text, err := sample.MLIR(sample.Passes[0])
		if err != nil {
			t.Fatal(err)
		}
		findings := frontend.Check(parse(t, text))
		if d := defect.ID(sample.Name).Info(); !d.Flang {
			for _, f := range findings {
				t.Errorf("%s: %s", sample.Name, f.Message)
			}
		} else if len(findings) != 1 || findings[0].Defect != d.ID || findings[0].Severity != source.Warning {
			t.Errorf("%s has the findings %v", sample.Name, found(t, text))
		} else if f := findings[0]; !strings.HasPrefix(f.Message, "flang ") || f.Workaround == "" {
			t.Errorf("%s: %q does not blame flang, or has no workaround", sample.Name, f.Message)
		}
	}
}

func TestOnlyFlangIsBlamed(t *testing.T) {
	text := strings.Replace(string(hostPass(t, defect.ReductionWrongType)), "fir.kindmap", "other.kindmap", 1)
	if got := found(t, []byte(text)); len(got) > 0 {
		t.Errorf("a module that is not flang's has the findings %v", got)
	}
}

func TestMapsDoNoHarmWithoutADevice(t *testing.T) {
	triples := regexp.MustCompile(`omp.target_triples = \[[^]]*\]`)
	for _, id := range []defect.ID{defect.StringMapLength, defect.DevicePtrByReference, defect.AbsentArgumentCopied} {
		if got := found(t, triples.ReplaceAll(hostPass(t, id), []byte("omp.target_triples = []"))); len(got) > 0 {
			t.Errorf("a build for no device has the findings %v", got)
		}
	}
}

// TestDamagedModulesAreSurvived holds the rules to assuming no more of a module than that it is valid.
func TestDamagedModulesAreSurvived(t *testing.T) {
	random, valid := rand.New(rand.NewPCG(1, 0)), 0
	for _, d := range defect.All() {
		if !d.Flang {
			continue
		}
		original := string(hostPass(t, d.ID))
		for range 1 + 2_000_000/len(original) {
			module, diagnostics := mlir.Parse(&source.File{Name: "damaged.mlir", Text: damage.Apply(random, original)})
			if len(diagnostics) == 0 && len(mlir.Verify(module)) == 0 {
				frontend.Check(module)
				valid++
			}
		}
	}
	if valid < 100 {
		t.Errorf("only %d of the damaged modules are valid", valid)
	}
}

// BenchmarkCheck has ever more tasks in one block, each of which starts a search.
func BenchmarkCheck(b *testing.B) {
	const (
		head = "module attributes {fir.kindmap} {\nllvm.func @f(%n: i64) {\n%t = llvm.alloca %n x i32 : (i64) -> " +
			"!llvm.ptr\n"
		task = "omp.task {\n%v = llvm.load %t : !llvm.ptr -> i32\nomp.terminator\n}\n"
	)
	for _, tasks := range []int{1000, 10_000, 100_000} {
		module := parse(b, []byte(head+strings.Repeat(task, tasks)+"omp.taskwait\nllvm.return\n}\n}\n"))
		b.Run(strconv.Itoa(tasks), func(b *testing.B) {
			for b.Loop() {
				frontend.Check(module)
			}
		})
	}
}

var (
	mark      = regexp.MustCompile(`! ((?:warning|note): [a-z-]+)`)
	flagsLine = regexp.MustCompile(`(?m)^! flags: (.*)`)
)

// TestPrograms compiles the model-written programs under testdata. A comment marks
// each line that flang 22 gets wrong; a program with none is a near miss that is right.
func TestPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles many Fortran programs")
	}
	llvmtest.Tool(t, "flang")
	archives, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(archives) == 0 {
		t.Fatal("no programs", err)
	}
	for _, path := range archives {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, program := range archive.Files {
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+program.Name, func(t *testing.T) {
				t.Parallel()
				// Every other program has locations but no debug info, on which no rule may depend.
				got := found(t, compile(t, program, []string{"-g", "-g0"}[i%2]))
				if want := marked(program); !slices.Equal(got, want) {
					t.Errorf("got %v, want %v", got, want)
				}
			})
		}
	}
}

func compile(t *testing.T, program txtar.File, debug string) []byte {
	t.Helper()
	pass := toolchain.Pass{Source: filepath.Join(t.TempDir(), program.Name), Flags: []string{debug}}
	if err := os.WriteFile(pass.Source, program.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	if flags := flagsLine.FindSubmatch(program.Data); flags != nil {
		pass.Flags = append(pass.Flags, strings.Fields(string(flags[1]))...)
	}
	text, _, err := toolchain.Compile(t.Context(), pass)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// marked returns the findings that a program's comments ask for, in the form of [found].
func marked(program txtar.File) []string {
	var list []string
	for i, line := range strings.Split(string(program.Data), "\n") {
		for _, m := range mark.FindAllStringSubmatch(line, -1) {
			list = append(list, fmt.Sprintf("%d %s", i+1, m[1]))
		}
	}
	slices.Sort(list)
	return list
}
