//go:build linux

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

// A job in the background that reads its terminal is stopped, and wait then gives 128 and more.
func TestRunInTheBackground(t *testing.T) {
	t.Parallel()
	llvmtest.Tool(t, "flang")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "nap.f90"), []byte("call sleep(1)\nstop 7\nend\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	shell := exec.Command("bash", "-mc", `ompscope run nap.f90 & wait $!; echo "status $?."; read`)
	shell.Dir = dir
	terminal, err := termtest.Start(shell, termtest.Options{Width: 80, Height: 24})
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	screen, err := terminal.Until(func(s termtest.Screen) bool { return strings.Contains(s.String(), "status ") })
	if err != nil || !strings.Contains(screen.String(), "status 7.") {
		t.Errorf("the job did not end with status 7 (%v):\n%s", err, screen)
	}
}
