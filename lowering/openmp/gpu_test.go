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
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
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
		{"integer(2), dimension(7)", "[integer(2) :: 1, 2, 3, 4, 5, 6, 7]", []int16{301, 602, 903, 1204, 1505, 1806, 2107}, defect.GPUReductionOddBytes},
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
var gpuOnly = regexp.MustCompile(`(?m)^target .*|ptx_kernel | addrspace\(3\)|^@llvm.compiler.used.*|"target-(cpu|features)"="[^"]*"`)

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
