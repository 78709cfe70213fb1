package openmp_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/defect"
	"github.com/ompscope/ompscope/internal/engine"
	"github.com/ompscope/ompscope/internal/llvmtest"
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model/llprint"
)

var (
	nestings = flag.Uint64("nestings", 60, "how many random nestings to try")
	keep     = flag.String("keep", "", "a folder for the random nestings")
)

func translateText(t *testing.T, text string, opts engine.Options) *engine.Run {
	t.Helper()
	file, err := mlir.NewFile("test.mlir", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return engine.Translate(t.Context(), file, opts)
}

func eachNesting(t *testing.T, check func(t *testing.T, text string)) {
	for seed := range *nestings {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			text := randomModule(seed)
			if *keep != "" {
				if err := os.WriteFile(filepath.Join(*keep, fmt.Sprint(seed, ".mlir")), []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			check(t, text)
		})
	}
}

func TestRandomNestingsVerify(t *testing.T) {
	eachNesting(t, func(t *testing.T, text string) {
		if run := translateText(t, text, engine.Options{}); run.Err != nil {
			t.Errorf("%v\n%+v", run.Err, run.Findings)
		}
	})
}

func TestRandomNestingsMatchLLVM(t *testing.T) {
	llvmtest.Tool(t, "mlir-translate")
	like, _ := defect.Like(string(defect.LLVM22))
	eachNesting(t, func(t *testing.T, text string) {
		run := translateText(t, text, engine.Options{Defects: like})
		want, complaint, ok := llvmtest.Try(t, text, "mlir-translate", "-mlir-to-llvmir")
		if !ok {
			t.Skipf("LLVM 22 fails on this one: %.300s", complaint)
		}
		if !run.Complete() {
			t.Fatal(run.Err)
		}
		got := strings.Split(llprint.String(run.Module), "\n")
		for i, line := range strings.Split(want, "\n") {
			if i >= len(got) || got[i] != line {
				t.Fatalf("line %d:\nwant %s\n got %s", i+1, line, got[min(i, len(got)-1)])
			}
		}
	})
}
