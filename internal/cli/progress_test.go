//go:build unix

package cli

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

func TestProgressShowsOnATerminalAndIsGoneAfter(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "ompscope", "check", "sample:parallel", "sample:private")
	terminal, err := termtest.Start(cmd, termtest.Options{Width: 100, Height: 40})
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	screen, err := terminal.Until(func(s termtest.Screen) bool {
		return strings.Contains(s.String(), "run --sanitize")
	})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(terminal.Raw(), "Checking 2 of 2: sample:p") {
		t.Errorf("no progress was shown:\n%q", terminal.Raw())
	}
	if strings.Contains(screen.String(), "Checking") {
		t.Errorf("the progress stays on the screen:\n%s", screen)
	}
}
