package openmp_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

var (
	nestings = flag.Uint64("nestings", 60, "how many random nestings to try")
	keep     = flag.String("keep", "", "a folder for the random nestings")
)

func translateText(t *testing.T, text string, opts engine.Options) *engine.Run {
	t.Helper()
	file, err := source.NewFile("test.mlir", []byte(text))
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
				if err := os.WriteFile(filepath.Join(*keep, fmt.Sprint(seed, ".mlir")), []byte(text),
					0o600); err != nil {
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
			t.Error(run.Err)
			for _, f := range run.Findings {
				t.Log(f.Message)
			}
		}
	})
}

func TestRandomNestingsLinkOnAGPU(t *testing.T) {
	for seed := range *nestings {
		run := translateText(t, randomGPUModule(seed), engine.Options{Lint: true})
		if run.Err != nil {
			t.Errorf("seed %d: %v", seed, run.Err)
		}
		for _, f := range run.Findings {
			if f.Fails() && f.Impact == defect.Build {
				t.Errorf("seed %d: %s", seed, f.Message)
			}
		}
	}
}

func TestRandomNestingsMatchLLVM(t *testing.T) {
	llvmtest.Tool(t, "mlir-translate")
	like, _ := defect.Like(string(defect.LLVM22))
	var failed atomic.Uint64
	t.Cleanup(func() {
		if 2*failed.Load() > *nestings {
			t.Errorf("LLVM 22 fails on %d of %d nestings, so too few were compared", failed.Load(), *nestings)
		}
	})
	eachNesting(t, func(t *testing.T, text string) {
		run := translateText(t, text, engine.Options{Defects: like})
		want, complaint, ok := llvmtest.Try(t, text, "mlir-translate", "-mlir-to-llvmir")
		if !ok {
			failed.Add(1)
			if run.Err == nil && !strings.Contains(complaint, "Stack dump") {
				t.Fatalf("LLVM 22 rejects what we accept: %.300s", complaint)
			}
			return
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
