package conformance

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
)

// TestLaterFortran runs programs that flang 22 emits MLIR for and LLVM 22 refuses.
func TestLaterFortran(t *testing.T) {
	needFlang(t)
	eachProgram(t, "later", func(t *testing.T, _, path string) {
		host := hostPass(t, path)
		bothRefuse(t, host)
		program := toolchain.Program{Host: mended(t, host)}
		if host.Offloads() {
			program.Device = mended(t, devicePass(t, host, toolchain.X86))
			mended(t, devicePass(t, host, toolchain.AMDGCN))
		}
		printsOnAnyThreads(t, program, "")
	})
}

// TestLaterMLIR runs programs in the MLIR of later releases. Each must print what
// its second line says, and so must the same program in C, built by clang 22.
func TestLaterMLIR(t *testing.T) {
	needFlang(t)
	paths, _ := filepath.Glob("testdata/later/*.mlir")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			host := &input.Input{File: &source.File{Name: "input.mlir", Text: string(data)}}
			want := strings.TrimPrefix(host.File.Line(2), "// prints: ")
			if !strings.Contains(path, "taskloop") { // that is only another spelling
				bothRefuse(t, host)
			}
			program := toolchain.Program{Host: mended(t, host)}
			if text := strings.Replace(host.File.Text, "is_target_device = false", "is_target_device = true",
				1); text != host.File.Text {
				program.Device = mended(t,
					&input.Input{Host: host.File, File: &source.File{Name: "input.mlir", Text: text}})
			}
			printsOnAnyThreads(t, program, want)

			if c, err := os.ReadFile(strings.TrimSuffix(path, ".mlir") + ".c"); err == nil {
				ll := llvmtest.Run(t, string(c), "clang", "-fopenmp", "-fopenmp-version=60", "-fPIC", "-w", "-S",
					"-emit-llvm", "-xc", "-", "-o-")
				printsOnAnyThreads(t, toolchain.Program{Host: ll}, want)
			}
		})
	}
}

// bothRefuse checks that LLVM 22 refuses an input, and that we say so.
func bothRefuse(t *testing.T, in *input.Input) {
	t.Helper()
	if _, ok := reference(t, in); ok {
		t.Error("mlir-translate accepts the program")
	}
	if _, ok := replayed(t, in); ok {
		t.Error("nothing says that LLVM 22 refuses the program")
	}
}

// printsOnAnyThreads runs a program on 1 and on 4 threads.
func printsOnAnyThreads(t *testing.T, program toolchain.Program, want string) {
	t.Helper()
	err := program.Link(t.Context(), func(ctx context.Context, e toolchain.Executable) error {
		for _, threads := range []string{"1", "4"} {
			var stdout, stderr strings.Builder
			run := toolchain.Executable{Path: e.Path, Env: slices.Concat(e.Env, []string{"OMP_NUM_THREADS=" + threads})}
			status, err := run.Run(ctx, toolchain.RunOptions{Stdout: &stdout, Stderr: &stderr, Limit: 2 * time.Minute})
			if got := strings.Join(strings.Fields(stdout.String()), " "); err != nil || status != 0 || got != want {
				t.Errorf("on %s threads: status %d, %v; printed %q, want %q\n%s", threads, status, err, got, want,
					&stderr)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// TestAttachMaps runs flang 22's maps of descriptors, respelled as later releases have them, on the CPU device.
func TestAttachMaps(t *testing.T) {
	needFlang(t)
	t.Parallel()
	host := hostPass(t, "testdata/attach.f90")
	device := devicePass(t, host, toolchain.X86)
	host.File = withAttachMaps(host.File)
	device.Host, device.File = host.File, withAttachMaps(device.File)
	bothRefuse(t, host)
	program := toolchain.Program{Host: mended(t, host), Device: mended(t, device)}
	if !strings.Contains(program.Host, "i64 16384") {
		t.Error("no entry has the type ATTACH alone")
	}
	printsOnAnyThreads(t, program, "")
}

var (
	targetMap = regexp.MustCompile(
		`^ *(%\d+) = omp.map.info var_ptr\((%\w+) : !llvm.ptr, (\w+)\) map_clauses\([^)]*\) ` +
			`capture\(ByRef\) var_ptr_ptr\((%\w+) : !llvm.ptr\)( bounds\([^)]*\))?`)
	descriptorMap = regexp.MustCompile(
		`omp.map.info var_ptr\(%\w+ : !llvm.ptr, (.*)\) map_clauses.* members\((%\d+) : `)
	mapEntries = regexp.MustCompile(`map_entries\(([^:]*) : `)
)

// withAttachMaps adds an attach map beside each map of a descriptor's data.
func withAttachMaps(f *source.File) *source.File {
	lines := strings.Split(f.Text, "\n")
	targets := map[string]int{} // the line of each map of a pointer's target
	attached := map[string]bool{}
	for i, line := range lines {
		if m := targetMap.FindStringSubmatch(line); m != nil {
			targets[m[1]] = i
		} else if m := descriptorMap.FindStringSubmatch(line); m != nil {
			data := targetMap.FindStringSubmatch(lines[targets[m[2]]])
			pointer := fmt.Sprintf("var_ptr_ptr(%s : !llvm.ptr, %s)", data[4], data[3])
			lines[targets[m[2]]] = strings.Replace(lines[targets[m[2]]], "var_ptr_ptr("+data[4]+" : !llvm.ptr)",
				pointer, 1)
			lines[i] += fmt.Sprintf(
				"\n%%attach%s = omp.map.info var_ptr(%s : !llvm.ptr, %s) map_clauses(attach, ref_ptr, ref_ptee) "+
					"capture(ByRef) %s%s -> !llvm.ptr", m[2][1:], data[2], m[1], pointer, data[5])
			attached[m[2]] = true
		} else if m := mapEntries.FindStringSubmatch(line); m != nil {
			var items, types string
			for item := range strings.SplitSeq(m[1], ", ") {
				name, _, hasArg := strings.Cut(item, " -> ")
				if !attached[name] {
					continue
				}
				items, types = items+", %attach"+name[1:], types+"!llvm.ptr, "
				if hasArg {
					items += " -> %unused" + name[1:]
				}
			}
			lines[i] = strings.Replace(line, m[0], "map_entries("+m[1]+items+" : "+types, 1)
		}
	}
	return &source.File{Name: f.Name, Text: strings.Join(lines, "\n")}
}
