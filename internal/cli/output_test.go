//go:build linux

package cli

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

var printingCommands = [][]string{
	{"translate", "sample:parallel"},
	{"steps", "sample:parallel", "--json"},
	{"show", "sample:parallel", "--pane", "scopes"},
	{"diff", "sample:parallel", "--from", "first", "--to", "last"},
	{"samples"},
	{"--help"},
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	for _, args := range printingCommands {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		r.Close()
		var stderr strings.Builder
		cmd := exec.Command("ompscope", args...)
		cmd.Stdout, cmd.Stderr = w, &stderr
		err = cmd.Run()
		w.Close()
		if status := cmd.ProcessState.Sys().(syscall.WaitStatus); stderr.Len() > 0 || err != nil &&
			status.Signal() != syscall.SIGPIPE {
			t.Errorf("%v: ended with %v, and printed %q", args, err, stderr.String())
		}
	}
}

func TestFullDiskIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer full.Close()
	for _, args := range append(printingCommands, []string{"translate", "sample:parallel", "-o", "/dev/full"}) {
		var stderr strings.Builder
		if status := Main(args, nil, full, &stderr); status != 1 ||
			!strings.Contains(stderr.String(), "no space left on device") {
			t.Errorf("%v: exit status %d, and printed %q", args, status, stderr.String())
		}
	}
}

func TestOutputKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target.ll"), filepath.Join(dir, "link.ll")
	if err := os.WriteFile(target, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	status := Main([]string{"translate", "sample:parallel", "-o", link}, nil, io.Discard, io.Discard)
	info, err := os.Stat(target)
	if entries, _ := os.ReadDir(dir); status != 0 || err != nil || info.Size() == 0 || info.Mode() != 0o600 ||
		len(entries) != 2 {
		t.Errorf("exit status %d; the folder holds %v, and the target is %+v (%v)", status, entries, info, err)
	}
}

// onTerminal returns what a command writes to a terminal.
func onTerminal(t *testing.T, env string, args ...string) string {
	t.Helper()
	cmd := exec.Command("ompscope", args...)
	cmd.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=", env)
	terminal, err := pty.Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	shown, _ := io.ReadAll(terminal)                        // it ends in an error once the command has gone
	if err := cmd.Wait(); err != nil && args[0] != "diff" { // a difference is status 1
		t.Fatalf("%v: %v\n%s", args, err, shown)
	}
	return string(shown)
}

func TestColourOnlyOnATerminal(t *testing.T) {
	for env, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		if got := strings.Contains(onTerminal(t, env, "samples"), "\x1b["); got != want {
			t.Errorf("with %s, colour is %v", env, got)
		}
	}
	var piped strings.Builder
	Main([]string{"samples"}, nil, &piped, io.Discard)
	if strings.Contains(piped.String(), "\x1b") {
		t.Error("there is colour in a pipe")
	}
}

func TestEscapeSequencesNeverReachTheTerminal(t *testing.T) {
	const title = "\x1b]0;x\a"
	path := filepath.Join(t.TempDir(), title+".mlir")
	text := strings.ReplaceAll(`// TITLE
module attributes {llvm.module_asm = ["TITLE"], llvm.ident = "TITLE"} {
  llvm.mlir.global constant @"gTITLE"("TITLE") {section = "TITLE"}
  llvm.func @"fTITLE"() {
    omp.parallel {
      omp.terminator
    } loc("TITLE.f90":1:1)
    llvm.return
  }
}`, "TITLE", title)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"translate"}, {"steps", "--all", "--explain"}, {"steps", "--json"}, {"check"},
		{"show", "--at", "parallel", "--pane", "allocas"}, {"show", "--pane", "scopes"},
		{"diff", "--from", "first", "--to", "last"},
	} {
		if shown := onTerminal(t, "NO_COLOR=1", append(args, path)...); strings.ContainsAny(shown, "\x1b\a") {
			t.Errorf("%v shows %q", args, shown)
		}
	}
}
