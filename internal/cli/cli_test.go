package cli

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
)

// TestMain puts this binary on the PATH as ompscope.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"ompscope": func() { os.Exit(Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

// TestScripts runs the commands as on a machine without LLVM.
func TestScripts(t *testing.T) {
	t.Parallel()
	runScripts(t, "testdata/script", t.TempDir())
}

// TestScriptsWithLLVM runs the commands that start flang or mlir-translate.
func TestScriptsWithLLVM(t *testing.T) {
	t.Parallel()
	llvmtest.Tool(t, "flang")
	runScripts(t, "testdata/llvm", os.Getenv("OMPSCOPE_LLVM"))
}

func runScripts(t *testing.T, dir, llvm string) {
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("OMPSCOPE_LLVM", llvm)
			flang, _ := toolchain.Find("flang") // only the scripts that need LLVM use it
			env.Setenv("FLANG", flang)
			env.Setenv("ESC", "\x1b")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "unescape": unescape},
	})
}

// exits is `exits STATUS PROGRAM ARGS...`: exec, for a program that must end with that status.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARGS...")
	}
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// unescape is `unescape FILE TEXT`: it writes a file whose bytes are spelled as in a Go string.
func unescape(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: unescape FILE TEXT")
	}
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o600))
}
