package conformance

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

var llvm22, _ = defect.Like(string(defect.LLVM22))

// needFlang skips a slow test that compiles Fortran, if it cannot or should not run.
func needFlang(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("compiling Fortran is slow")
	}
	llvmtest.Tool(t, "flang")
}

// hostPass compiles a program for the host.
func hostPass(t *testing.T, path string, flags ...string) *input.Input {
	t.Helper()
	return &input.Input{Path: path, File: compile(t, toolchain.Pass{Source: path, Flags: flags})}
}

// devicePass compiles the program of a host pass for a device.
func devicePass(t *testing.T, host *input.Input, device toolchain.Device, flags ...string) *input.Input {
	t.Helper()
	return &input.Input{Host: host.File,
		File: compile(t, toolchain.Pass{Source: host.Path, Flags: flags, Device: device, OnDevice: true})}
}

func compile(t *testing.T, pass toolchain.Pass) *source.File {
	t.Helper()
	text, _, err := toolchain.Compile(t.Context(), pass)
	if err != nil {
		t.Fatal(err)
	}
	return &source.File{Name: "input.mlir", Text: string(text)}
}

// reference returns mlir-translate's output, or false if it refuses the input.
func reference(t *testing.T, in *input.Input) (string, bool) {
	t.Helper()
	llvmtest.Tool(t, "mlir-translate")
	host := ""
	if in.Host != nil {
		host = in.Host.Text
	}
	ll, _, err := toolchain.Translate(t.Context(), in.File.Text, host)
	if _, refused := errors.AsType[*toolchain.ToolError](err); err != nil && !refused {
		t.Fatal(err)
	}
	return ll, err == nil
}

// replayed returns our output with LLVM 22's defects, or false if there is
// no sound one, or LLVM 22 would stop.
func replayed(t *testing.T, in *input.Input) (string, bool) {
	t.Helper()
	run := in.Translate(t.Context(), engine.Options{Defects: llvm22})
	stops := slices.ContainsFunc(run.Encounters, func(e lowering.Encounter) bool { return e.Defect.Info().Stops })
	return llprint.String(run.Module), run.Err == nil && !stops
}

// agree checks that we do with an input what LLVM 22 does: print the same, or
// end with a broken module.
func agree(t *testing.T, in *input.Input) {
	t.Helper()
	want, sound := reference(t, in)
	got, ours := replayed(t, in)
	if !sound && in.Host != nil {
		if _, hostSound := reference(t, in.HostPass()); !hostSound {
			return // LLVM never gets as far as this pass
		}
	}
	if ours != sound {
		t.Fatalf("our verifier accepts the module: %v; LLVM's: %v", ours, sound)
	}
	if sound {
		sameText(t, got, want)
	}
}

func sameText(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\n(the end)", "\n"), strings.Split(want+"\n(the end)", "\n")
	for i, line := range gotLines {
		if line != wantLines[i] {
			t.Errorf("line %d differs from LLVM 22's\n got: %s\nwant: %s", i+1, line, wantLines[i])
			return
		}
	}
}

// mended returns our own output, which must pass our checks and LLVM's verifier.
func mended(t *testing.T, in *input.Input) string {
	t.Helper()
	run := in.Translate(t.Context(), engine.Options{Lint: true, Record: true})
	for _, f := range run.Findings {
		if f.Severity != source.Note && !f.Defect.Info().Flang {
			t.Errorf("%s: %s", f.Severity, f.Message)
		}
	}
	if run.Err != nil {
		t.Fatal(run.Err)
	}
	ll := llprint.String(run.Module)
	llvmtest.Run(t, ll, "llvm-as", "-disable-auto-upgrade-debug-info", "-disable-output")
	return ll
}

// execute runs a program. It returns the words that the program printed, and
// whether it succeeded.
func execute(t *testing.T, program toolchain.Program) (words string, ok bool) {
	t.Helper()
	var stdout, stderr strings.Builder
	status, err := program.Run(t.Context(),
		toolchain.RunOptions{Stdout: &stdout, Stderr: &stderr, Limit: 2 * time.Minute})
	if _, killed := errors.AsType[toolchain.SignalError](err); err != nil && !killed {
		t.Fatal(err)
	}
	if stderr.Len() > 0 {
		t.Log(stderr.String())
	}
	return strings.Join(strings.Fields(stdout.String()), " "), err == nil && status == 0
}
