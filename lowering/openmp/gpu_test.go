package openmp_test

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/verify"
)

// Each of the 301 iterations adds the same step to a variable that starts at zero.
const reducingKernel = `subroutine total(s)
  %s :: s
  integer :: i
  !$omp target teams distribute parallel do reduction(+: s) map(tofrom: s)
  do i = 1, 301
    s = s + %s
  end do
end
`

// TestGPUReductionsComeOutRight runs NVIDIA code on a GPU made of threads.
// Each thread of an SPMD kernel runs what is around its parallel region, so that must bear repeating.
func TestAKernelIsSPMDOnlyIfItsCodeBearsRepeating(t *testing.T) {
	const kernel = `module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {
	llvm.func @f(%%p: !llvm.ptr) {
	  %%map = omp.map.info var_ptr(%%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
	  omp.target map_entries(%%map -> %%mapped : !llvm.ptr) {
	    %%one = llvm.mlir.constant(1 : i32) : i32
	    %%local = llvm.alloca %%one x i32 : (i32) -> !llvm.ptr
	    omp.parallel {
	      omp.wsloop {
	        omp.loop_nest (%%i) : i32 = (%%one) to (%%one) inclusive step (%%one) {
	          llvm.store %%i, %s : i32, !llvm.ptr
	          omp.yield
	        }
	      }
	      omp.terminator
	    }
	    %%got = llvm.load %s : !llvm.ptr -> i32
	    llvm.store %%got, %s : i32, !llvm.ptr
	    omp.terminator
	  }
	  llvm.return
	}}`
	for _, c := range []struct {
		inLoop, read, written, mode string
		harmed                      bool
	}{
		{"%mapped", "%mapped", "%local", "2", false},
		{"%mapped", "%local", "%mapped", "1", false},
		{"%mapped", "%mapped", "%mapped", "1", true},
		{"%local", "%local", "%local", "1", true},
	} {
		run := translateText(t, fmt.Sprintf(kernel, c.inLoop, c.read, c.written), engine.Options{Lint: true})
		if run.Err != nil {
			t.Fatal(run.Err)
		}
		mode := regexp.MustCompile(`_exec_mode = .* i8 (\d)`).FindStringSubmatch(llprint.String(run.Module))[1]
		harmed := slices.ContainsFunc(run.Findings, func(f verify.Finding) bool {
			return f.Defect == defect.TeamCodeRepeated
		})
		if mode != c.mode || harmed != c.harmed {
			t.Errorf("%v: got mode %s, and harmed %v", c, mode, harmed)
		}
	}
}

func TestGPUReductionsComeOutRight(t *testing.T) {
	for _, c := range []struct {
		decl, step string
		want       any
		// spoiledBy is a defect whose replay must change the result.
		spoiledBy defect.ID
	}{
		{decl: "integer(1)", step: "1_1", want: int8(301 % 256)},
		{decl: "real(8)", step: "0.5", want: 150.5},
		{decl: "complex(8)", step: "(1, 2)", want: complex(301, 602)},
		{"integer, dimension(5)", "[1, 2, 3, 4, 5]", []int32{301, 602, 903, 1204, 1505}, defect.GPUReductionByRef},
		{"integer(2), dimension(7)", "[integer(2) :: 1, 2, 3, 4, 5, 6, 7]",
			[]int16{301, 602, 903, 1204, 1505, 1806, 2107}, defect.GPUReductionOddBytes},
	} {
		t.Run(c.decl, func(t *testing.T) {
			t.Parallel()
			source := compileForDevice(t, toolchain.NVPTX, fmt.Sprintf(reducingKernel, c.decl, c.step))
			data, err := binary.Append(nil, binary.NativeEndian, c.want)
			if err != nil {
				t.Fatal(err)
			}
			want := hex.EncodeToString(data)
			if got := runOnThreads(t, deviceIR(t, source)); got != want {
				t.Errorf("the result is %s, want %s", got, want)
			}
			if c.spoiledBy != "" && runOnThreads(t, deviceIR(t, source, c.spoiledBy)) == want {
				t.Errorf("the result is right even with %s", c.spoiledBy)
			}
		})
	}
}

// gpuOnly matches what ties a module to NVIDIA's back end.
var gpuOnly = regexp.MustCompile(
	`(?m)^target .*|ptx_kernel | addrspace\(3\)|^@llvm.compiler.used.*|"target-(cpu|features)"="[^"]*"`)

var kernelName = regexp.MustCompile(`@__omp_offloading_\w+_l\d+\(`)

// runOnThreads links a module with testdata/gpu.c, and returns what that prints.
func runOnThreads(t *testing.T, ir string) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the simulated GPU needs POSIX barriers")
	}
	dir := t.TempDir()
	module, object, program := filepath.Join(dir, "kernel.ll"), filepath.Join(dir, "gpu.o"), filepath.Join(dir, "gpu")
	ir = kernelName.ReplaceAllString(gpuOnly.ReplaceAllString(ir, ""), "@kernel(")
	ir = regexp.MustCompile(`(?m)^(attributes #\d+ = \{) *\}`).ReplaceAllString(ir, "$1 nounwind }")
	if err := os.WriteFile(module, []byte(ir), 0o600); err != nil {
		t.Fatal(err)
	}
	llvmtest.Run(t, "", "clang", "-c", filepath.Join("testdata", "gpu.c"), "-o", object)
	llvmtest.Run(t, "", "flang", "-w", module, object, "-pthread", "-o", program)
	out, err := exec.CommandContext(t.Context(), program).Output()
	if err != nil {
		return err.Error()
	}
	return string(out)
}
