// Package llvmtest lets tests use LLVM 22 as an oracle. Without LLVM a test
// that asks for it is skipped, or fails if the variable CI is set.
package llvmtest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Tool returns the path of one of LLVM 22's programs.
func Tool(t testing.TB, name string) string {
	t.Helper()
	candidates := []string{filepath.Join("/usr/lib/llvm-22/bin", name), name + "-22"}
	if root := os.Getenv("OMPSCOPE_LLVM"); root != "" {
		candidates = []string{filepath.Join(root, "bin", name), filepath.Join(root, name)}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("LLVM 22's %s is not installed, and CI is set", name)
	}
	t.Skipf("LLVM 22's %s is not installed", name)
	return ""
}

// Try runs a program on input. It returns what the program printed, and
// whether it succeeded.
func Try(t testing.TB, input, name string, args ...string) (stdout, stderr string, ok bool) {
	t.Helper()
	var out, errs bytes.Buffer
	cmd := exec.Command(Tool(t, name), args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errs
	err := cmd.Run()
	return out.String(), errs.String(), err == nil
}

// Run is Try for a program that must succeed.
func Run(t testing.TB, input, name string, args ...string) string {
	t.Helper()
	stdout, stderr, ok := Try(t, input, name, args...)
	if !ok {
		t.Fatalf("%s failed:\n%s", name, stderr)
	}
	return stdout
}

// Translate returns mlir-translate's LLVM IR for an MLIR module.
func Translate(t testing.TB, mlir string) string {
	t.Helper()
	return Run(t, mlir, "mlir-translate", "-mlir-to-llvmir", "-allow-unregistered-dialect")
}
