//go:build linux && !race

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

// capped returns a command that runs ompscope on a large input, with an address space
// that has a few hundred MiB beyond what Go reserves.
func capped(t *testing.T, command string) *exec.Cmd {
	path := filepath.Join(t.TempDir(), "large.mlir")
	if err := os.WriteFile(path, []byte(shapes.Functions.Text(200000)), 0o600); err != nil {
		t.Fatal(err)
	}
	// Each thread takes address space too, and far more with an arena of the C library's.
	const script = `ulimit -v 1700000 && GOMAXPROCS=2 MALLOC_ARENA_MAX=1 exec ompscope $0 "$1"`
	return exec.Command("sh", "-c", script, command, path)
}

const outOfMemory = "ompscope: error: the input needs more memory than the limit of"

func TestTooLittleMemoryIsARefusal(t *testing.T) {
	t.Parallel()
	cmd := capped(t, "steps")
	out, _ := cmd.CombinedOutput()
	if status := cmd.ProcessState.ExitCode(); status != 1 || !strings.HasPrefix(string(out), outOfMemory) {
		t.Errorf("status %d, and %.300s", status, out)
	}
}

func TestTooLittleMemoryRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	terminal, err := termtest.Start(capped(t, ""), termtest.Options{Width: 200, Height: 24})
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	if screen, err := terminal.Until(func(s termtest.Screen) bool {
		return !s.Alt && strings.Contains(s.String(), outOfMemory)
	}); err != nil {
		t.Fatalf("%v:\n%s", err, screen)
	}
	if status, err := terminal.Wait(); status != 1 || err != nil {
		t.Errorf("status %d, %v", status, err)
	}
}
