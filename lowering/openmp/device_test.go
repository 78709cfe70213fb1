package openmp_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

func deviceRun(t *testing.T, text string, opts engine.Options) *engine.Run {
	t.Helper()
	return engine.Translate(t.Context(), &source.File{Name: "device.mlir", Text: text}, opts)
}

// deviceIR translates a module with those defects. With none, it must pass every check.
func deviceIR(t *testing.T, text string, defects ...defect.ID) string {
	t.Helper()
	opts := engine.Options{Defects: defect.Set{}, Lint: true, NoVerify: len(defects) > 0}
	for _, id := range defects {
		opts.Defects[id] = true
	}
	run := deviceRun(t, text, opts)
	if run.Err != nil {
		t.Fatalf("%v: %v", run.Err, run.Findings)
	}
	return llprint.String(run.Module)
}

func deviceSample(t *testing.T, name, pass string) string {
	t.Helper()
	sample, _ := samples.Lookup(name)
	text, err := sample.MLIR(pass)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func compileForDevice(t *testing.T, device toolchain.Device, fortran string) string {
	t.Helper()
	llvmtest.Tool(t, "flang")
	path := filepath.Join(t.TempDir(), "device.f90")
	if err := os.WriteFile(path, []byte(fortran), 0o600); err != nil {
		t.Fatal(err)
	}
	text, _, err := toolchain.Compile(t.Context(), toolchain.Pass{Source: path, Device: device, OnDevice: true})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestDeviceDefects checks each defect's mark: absent by default, there when replayed.
func TestDeviceDefects(t *testing.T) {
	for id, mark := range map[defect.ID]string{
		defect.KernelCallsWithoutDbg:       `(?m)call i32 @__kmpc_target_init\(.*%0\)$`,
		defect.HelpersInKernelScope:        `%\.addr = alloca .*!dbg`,
		defect.TeamsPrivatePointers:        `define internal .*\(ptr addrspace\(5\)`,
		defect.GPUReductionByRef:           `i32 8, i32 1024 }`,
		defect.GPUReductionOddBytes:        `sext i16 .*\n.*\n.*\n.*@__kmpc_shuffle_int32.*\n *store i32`,
		defect.DeviceLoopWithoutBarrier:    `omp_loop.exit:.*\n *br `,
		defect.DeclareTargetPointerSkipped: `load i32, ptr addrspacecast \(ptr addrspace\(1\) @_QMsettingsEfactor `,
	} {
		t.Run(string(id), func(t *testing.T) {
			text, pattern := deviceSample(t, id.Info().Sample(), "amdgcn"), regexp.MustCompile(mark)
			if found := pattern.FindString(deviceIR(t, text)); found != "" {
				t.Errorf("the default output has %q", found)
			}
			if !pattern.MatchString(deviceIR(t, text, id)) {
				t.Errorf("the replayed output lacks %s", mark)
			}
		})
	}
}

// TestKernelCallsAreInTheKernelsScope is the rule that a target has two locations.
func TestKernelCallsAreInTheKernelsScope(t *testing.T) {
	text := deviceSample(t, "kernel-debug", "amdgcn")
	calls := 0
	for fn := range deviceRun(t, text, engine.Options{}).Module.Funcs() {
		for in := range fn.Instrs() {
			if callee := in.CalledFunc(); callee != nil && strings.HasPrefix(callee.Name(), "__kmpc_target_") {
				calls++
				if in.Loc() == nil || in.Loc().Subprogram() != fn.Subprogram() {
					t.Errorf("the call of %s is not in the scope of %s", callee.Name(), fn.Name())
				}
			}
		}
	}
	if calls != 2 {
		t.Errorf("found %d of the 2 calls", calls)
	}
	if run := deviceRun(t, text, engine.Options{Defects: defect.Set{defect.KernelLocationInParent: true}}); run.Err ==
		nil {
		t.Error("the parent's location in a kernel passes the verifier")
	}
}

// withHostFile makes a device module name its host's bitcode.
func withHostFile(text, path string) string {
	return strings.Replace(text, "omp.is_gpu =", fmt.Sprintf("omp.host_ir_filepath = %q, omp.is_gpu =", path), 1)
}

func TestUnreadableHostFileIsAWarning(t *testing.T) {
	dir := t.TempDir()
	damaged := filepath.Join(dir, "damaged.bc")
	if err := os.WriteFile(damaged, []byte("BC\xc0\xde\x35\x14"), 0o600); err != nil {
		t.Fatal(err)
	}
	text := deviceSample(t, "kernel-debug", "nvptx")
	for _, path := range []string{filepath.Join(dir, "gone.bc"), damaged, dir} {
		run := deviceRun(t, withHostFile(text, path), engine.Options{})
		if run.Err != nil || len(run.Diagnostics) != 1 ||
			!strings.Contains(run.Diagnostics[0].Message, "offload entries") {
			t.Errorf("%s: got error %v and diagnostics %v, want one warning", path, run.Err, run.Diagnostics)
		} else if llprint.String(run.Module) != deviceIR(t, text) {
			t.Errorf("%s: the module is not that of a pass with no host", path)
		}
	}
}

func TestHostEntriesMarkTheKernels(t *testing.T) {
	host := &source.File{Name: "host.mlir", Text: deviceSample(t, "kernels", samples.HostPass)}
	for pass, mark := range map[string]string{"nvptx": `"kernel"`, "x86_64": "@.offloading.entry.__omp_offloading_"} {
		text := deviceSample(t, "kernels", pass)
		with := llprint.String(deviceRun(t, text, engine.Options{Host: host}).Module)
		if !strings.Contains(with, mark) || !strings.Contains(with, "!omp_offload.info") ||
			strings.Contains(deviceIR(t, text), mark) {
			t.Errorf("%s: want %s with the host's entries, and only with them", pass, mark)
		}
	}
}

// TestDeviceSamplesAgainstLLVM gives both translators the host's bitcode, and has
// the back ends compile the default output.
func TestDeviceSamplesAgainstLLVM(t *testing.T) {
	like, _ := defect.Like("llvm-22")
	for _, name := range []string{"nested", "kernels", "gpu-reduction-by-ref", "declare-target-pointer-skipped"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bitcode := filepath.Join(t.TempDir(), "host.bc")
			llvmtest.Run(t, llvmtest.Translate(t, deviceSample(t, name, samples.HostPass)), "llvm-as", "-o", bitcode)
			sample, _ := samples.Lookup(name)
			for _, pass := range slices.DeleteFunc(slices.Clone(sample.Passes), func(p string) bool {
				return p == samples.HostPass
			}) {
				text := withHostFile(deviceSample(t, name, pass), bitcode)
				if llprint.String(deviceRun(t, text, engine.Options{Defects: like}).Module) != llvmtest.Translate(t,
					text) {
					t.Errorf("the %s pass differs from LLVM 22's", pass)
				}
				llvmtest.Run(t, deviceIR(t, text), "llc", "-O1", "-o", os.DevNull)
			}
		})
	}
}

func TestDeviceStages(t *testing.T) {
	run := deviceRun(t, deviceSample(t, "nested", "amdgcn"), engine.Options{Record: true})
	var stages []string
	for _, step := range run.Journal.Steps() {
		if step.Side != model.Device {
			t.Fatalf("step %q is on the side %q", step.Title, step.Side)
		}
		if step.Stage && step.Op != nil && strings.HasPrefix(step.Op.Name, "omp.") && step.Title != "loop_nest" {
			stages = append(stages, step.Title)
		}
	}
	if want := []string{"task", "target", "parallel", "wsloop", "divide", "kernel arguments", "outline wsloop",
		"outline parallel"}; !slices.Equal(stages, want) {
		t.Errorf("the stages are %q, want %q", stages, want)
	}
}
