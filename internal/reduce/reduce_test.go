package reduce_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/reduce"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

// tried lists a defect of each kind that the passes must cope with: of tasks, loops,
// kernels, debug info and flang, one that breaks the build and one that needs a dead load.
var tried = []defect.ID{
	defect.SharedDependArray, defect.TaskloopBounds, defect.TaskloopStepEscapes, defect.DetachIgnored,
	"linear-rewrites-outside", "reduction-foreign-line", "kernel-calls-without-dbg", "dist-schedule-overlap",
	defect.NestedTaskCapture, defect.StringMapLength,
}

func sampleOf(t *testing.T, id defect.ID) *source.File {
	t.Helper()
	sample, ok := samples.Lookup(string(id))
	if !ok {
		t.Fatalf("no defect is named %s", id)
	}
	text, err := sample.MLIR(sample.Passes[0])
	if err != nil {
		t.Fatal(err)
	}
	return &source.File{Name: "sample.mlir", Text: string(text)}
}

func TestSamplesShrinkAndKeepTheirDefect(t *testing.T) {
	like := defect.LLVM22.Profile().Defects()
	for _, id := range tried {
		t.Run(string(id), func(t *testing.T) {
			t.Parallel()
			file := sampleOf(t, id)
			goal, err := reduce.NewGoal(t.Context(), file, like, string(id))
			if err != nil {
				t.Fatal(err)
			}
			result, err := reduce.Module(t.Context(), file, goal.Test)
			if err != nil {
				t.Fatal(err)
			}
			if lines := strings.Count(result.Text, "\n"); lines > 40 {
				t.Errorf("%d lines are left:\n%s", lines, result.Text)
			}
			reduced := &source.File{Name: "small.mlir", Text: result.Text}
			if f, ok := goal.Shown(t.Context(), reduced); !ok || f.Defect != id {
				t.Errorf("the defect is lost:\n%s", result.Text)
			}
			llvmtest.Run(t, result.Text, "mlir-opt")
			if !id.Info().Flang {
				requireLitTellsApart(t, result.Text, like, id)
			}
		})
	}
}

// requireLitTellsApart runs a module's lit test on our output and on LLVM's own.
func requireLitTellsApart(t *testing.T, module string, like defect.Set, id defect.ID) {
	t.Helper()
	checks, err := reduce.Checks(t.Context(), module, like, id)
	if err != nil {
		t.Fatal(err)
	}
	test, path := reduce.Lit(module, checks), filepath.Join(t.TempDir(), "test.mlir")
	if err := os.WriteFile(path, []byte(test), 0o600); err != nil {
		t.Fatal(err)
	}
	ours := llprint.String(engine.Translate(t.Context(), &source.File{Name: path, Text: test}, engine.Options{}).Module)
	llvmtest.Run(t, ours, "FileCheck", "--match-full-lines", path)
	theirs, _, _ := llvmtest.Try(t, test, "mlir-translate", "-mlir-to-llvmir")
	if _, _, ok := llvmtest.Try(t, theirs, "FileCheck", "--match-full-lines", path); ok {
		t.Errorf("LLVM 22 passes the test:\n%s", test)
	}
}

func TestOnlyWhatTheTestNeedsIsLeft(t *testing.T) {
	hasTask := func(_ context.Context, module *source.File) (bool, error) {
		return strings.Contains(module.Text, "omp.task"), nil
	}
	result, err := reduce.Module(t.Context(), sampleOf(t, defect.SharedDependArray), hasTask)
	const want = `module {
  llvm.func @_QQmain() {
    omp.task {
      omp.terminator
    }
    llvm.return
  }
}
`
	if err != nil || result.Text != want {
		t.Errorf("got %v and\n%s", err, result.Text)
	}
}

func TestAReductionEndsOnAnErrorOrWithoutTheFault(t *testing.T) {
	file, broken := sampleOf(t, defect.TaskloopBounds), errors.New("the test broke")
	for _, want := range []error{broken, reduce.ErrLost} {
		_, err := reduce.Module(t.Context(), file, func(context.Context, *source.File) (bool, error) {
			if errors.Is(want, broken) {
				return true, broken
			}
			return false, nil
		})
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
