package openmp_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model/llprint"
)

// The host's constructs around a target, from the outside in.
var aroundKernel = [][]string{
	{"teams"},
	{"teams num_teams(to %three : i32) thread_limit(%n : i32)"},
	{"teams num_teams(to %n : i32)"},
	{"parallel"},
	{"parallel num_threads(%n : i32)"},
	{"teams thread_limit(%five : i32)", "parallel num_threads(%three : i32)"},
}

var kernelBodies = []string{
	"",
	"omp.parallel num_threads(%seven : i32) {\n omp.terminator\n}",
	"omp.teams {\n omp.terminator\n}",
	"omp.single {\n omp.terminator\n}",
	"omp.simd {\n omp.loop_nest (%i) : i32 = (%seven) to (%seven) step (%seven) {\n omp.yield\n}\n}",
}

// kernelIn returns the pass for a GPU of a function with one target.
func kernelIn(triple string, around []string, body string) string {
	var opens string
	for _, construct := range around {
		opens += "omp." + construct + " {\n"
	}
	return fmt.Sprintf(`module attributes {llvm.target_triple = %q, omp.is_gpu = true, omp.is_target_device = true} {
	llvm.func @f(%%n: i32) {
	  %%three = llvm.mlir.constant(3 : i32) : i32
	  %%five = llvm.mlir.constant(5 : i32) : i32
	  %s omp.target {
	    %%seven = llvm.mlir.constant(7 : i32) : i32
	    %s
	    omp.terminator
	  } loc("kernel.f90":1:1)
	  %s llvm.return
	}}`, triple, opens, body, strings.Repeat("omp.terminator\n}\n", len(around)))
}

func TestAKernelsBoundsAreItsOwn(t *testing.T) {
	configuration := regexp.MustCompile(`ConfigurationEnvironmentTy \{ i8 \d[^}]*`)
	for _, body := range kernelBodies {
		want := configuration.FindString(deviceIR(t, kernelIn("nvptx64-nvidia-cuda", nil, body)))
		for _, around := range aroundKernel {
			got := configuration.FindString(deviceIR(t, kernelIn("nvptx64-nvidia-cuda", around, body)))
			if got == "" || got != want {
				t.Errorf("%q inside %q has\n%s\nand alone\n%s", body, around, got, want)
			}
		}
	}
}

func TestKernelsInsideHostConstructsMatchLLVM(t *testing.T) {
	llvmtest.Tool(t, "mlir-translate")
	like, _ := defect.Like(string(defect.LLVM22))
	for _, triple := range []string{"nvptx64-nvidia-cuda", "spirv64-intel"} {
		t.Run(triple, func(t *testing.T) {
			t.Parallel()
			for _, body := range kernelBodies {
				for _, around := range aroundKernel {
					text := kernelIn(triple, around, body)
					want := llvmtest.Run(t, text, "mlir-translate", "-mlir-to-llvmir")
					if got := llprint.String(translateText(t, text, engine.Options{Defects: like}).Module); got != want {
						t.Fatalf("%q inside %q:\n%s\nLLVM 22 prints:\n%s", body, around, got, want)
					}
				}
			}
		})
	}
}
