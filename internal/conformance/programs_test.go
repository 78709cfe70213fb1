package conformance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
)

// wrongInMLIR lists the programs that cannot run on a device whatever the
// translation does, because flang 22's maps are wrong.
var wrongInMLIR = map[string]string{
	"map_character":     "a deferred-length string is mapped as one i8, with no bounds",
	"map_deep_implicit": "a whole variable is marked as a partial map, so its other member is left out",
}

// eachProgram runs a parallel subtest for each program of a group.
func eachProgram(t *testing.T, group string, test func(t *testing.T, name, path string)) {
	paths, _ := filepath.Glob(filepath.Join("testdata", group, "*.f90"))
	if len(paths) == 0 {
		t.Fatalf("the group %s has no programs", group)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".f90")
		t.Run(group+"/"+name, func(t *testing.T) {
			t.Parallel()
			test(t, name, path)
		})
	}
}

func TestPrograms(t *testing.T) {
	needFlang(t)
	for _, group := range []string{"core", "fortran", "host", "offload"} {
		eachProgram(t, group, func(t *testing.T, name, path string) {
			host := hostPass(t, path)
			t.Run("host", func(t *testing.T) {
				agree(t, host)
				survivesPrinting(t, host)
			})
			if group == "core" {
				t.Run("no debug info", func(t *testing.T) { agree(t, hostPass(t, path, "-g0")) })
			}
			if host.Offloads() {
				for device, debug := range map[toolchain.Device]string{toolchain.AMDGCN: "-g", toolchain.NVPTX: "-g0"} {
					t.Run(string(device), func(t *testing.T) {
						pass := devicePass(t, host, device, debug)
						agree(t, pass)
						survivesPrinting(t, pass)
						mended(t, pass)
					})
				}
			}
			passes(t, host, host.Offloads() && wrongInMLIR[name] == "")
		})
	}
}

// TestBeyondLLVM runs valid programs that LLVM 22 refuses as not yet implemented.
func TestBeyondLLVM(t *testing.T) {
	needFlang(t)
	eachProgram(t, "refused", func(t *testing.T, _, path string) {
		host := hostPass(t, path)
		if _, ok := reference(t, host); ok {
			t.Error("mlir-translate accepts the program")
		}
		passes(t, host, host.Offloads())
	})
}

// TestTaskModifier adds to each reduction a modifier that flang 22 does not emit yet.
func TestTaskModifier(t *testing.T) {
	needFlang(t)
	t.Parallel()
	host := hostPass(t, "testdata/task_modifier.f90")
	host.File = &source.File{Name: host.File.Name,
		Text: strings.ReplaceAll(host.File.Text, " reduction(", " reduction(mod: task, ")}
	passes(t, host, false)
}

// TestWholeKindsAreMended runs programs that meet a defect in many ways at once.
func TestWholeKindsAreMended(t *testing.T) {
	needFlang(t)
	eachProgram(t, "mended", func(t *testing.T, _, path string) {
		host := hostPass(t, path, flagsOf(t, path)...)
		passes(t, host, host.Offloads())
	})
}

// flagsOf returns the flags that a program asks for in a line "! flags: ...".
func flagsOf(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(text), "\n! flags: ")
	line, _, _ := strings.Cut(rest, "\n")
	return strings.Fields(line)
}

// TestDeviceRuntime runs programs that lean on the CPU device's runtime.
func TestDeviceRuntime(t *testing.T) {
	needFlang(t)
	eachProgram(t, "device", func(t *testing.T, _, path string) { passes(t, hostPass(t, path), true) })
}

// TestGPULowering runs what only a GPU is given. There is none here, so the CPU
// device's pass is told that it is for one; the real GPUs' passes must be sound.
func TestGPULowering(t *testing.T) {
	needFlang(t)
	eachProgram(t, "gpu", func(t *testing.T, _, path string) {
		host := hostPass(t, path)
		mended(t, devicePass(t, host, toolchain.AMDGCN))
		pass := devicePass(t, host, toolchain.X86)
		for _, isGPU := range []string{"false", "true"} {
			text := strings.Replace(pass.File.Text, "omp.is_gpu = false", "omp.is_gpu = "+isGPU, 1)
			pass.File = &source.File{Name: pass.File.Name, Text: text}
			program := toolchain.Program{Host: mended(t, host), Device: mended(t, pass)}
			if marked := strings.Contains(program.Device, "mustprogress"); marked != (isGPU == "true") {
				t.Fatalf("the kernels are marked as a GPU's: %v", marked)
			}
			if words, ok := execute(t, program); !ok {
				t.Errorf("with is_gpu %s the program failed, and printed: %s", isGPU, words)
			}
		}
	})
}

// passes runs our own output for a program that checks its result.
func passes(t *testing.T, host *input.Input, offload bool) {
	t.Helper()
	program := toolchain.Program{Host: mended(t, host)}
	if offload {
		program.Device = mended(t, devicePass(t, host, toolchain.X86))
	}
	if words, ok := execute(t, program); !ok {
		t.Errorf("the program failed, and printed: %s", words)
	}
}
