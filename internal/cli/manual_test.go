package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
)

// transcript matches a command of the manual, and what it is shown to print.
var transcript = regexp.MustCompile(`(?m)^    \$ (.*)\n((?:    [^$\n].*\n|\n    [^$\n].*\n)*)`)

// TestTheWorkedExample runs the commands of the debugging page. Each must print what the
// page shows, where "..." stands for any text, and more may follow.
func TestTheWorkedExample(t *testing.T) {
	t.Parallel()
	bin, dir := t.TempDir(), t.TempDir()
	if err := os.Symlink(llvmtest.Tool(t, "flang"), filepath.Join(bin, "flang-22")); err != nil {
		t.Fatal(err)
	}
	if _, err := exec.LookPath("make"); err != nil && os.Getenv("CI") == "" {
		t.Skip("make is not installed")
	}
	if err := os.CopyFS(dir, os.DirFS("../../docs/example")); err != nil {
		t.Fatal(err)
	}
	// A module that the go command has downloaded has no executable files.
	if err := os.Chmod(filepath.Join(dir, "test.sh"), 0o700); err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("../../docs/debugging.md")
	if err != nil {
		t.Fatal(err)
	}
	steps := transcript.FindAllStringSubmatch(string(page), -1)
	if want := strings.Count(string(page), "    $ "); len(steps) != want || want == 0 {
		t.Fatalf("found %d of the page's %d commands", len(steps), want)
	}
	for _, step := range steps {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", step[1])
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), "PATH="+bin+string(filepath.ListSeparator)+os.Getenv("PATH"), "TMPDIR="+bin)
		output, _ := cmd.CombinedOutput() // most of the commands find a fault, and so fail
		if !shownAs(step[2]).Match(output) {
			t.Fatalf("%s prints\n%s\nbut the page shows\n%s", step[1], output, step[2])
		}
	}
}

// shownAs returns the pattern of the outputs that the manual may show as an indented text.
func shownAs(text string) *regexp.Regexp {
	pattern := `\A`
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "..." {
			pattern += `(?:.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(strings.TrimPrefix(line, "    ")), `\.\.\.`, `.*`)
		}
	}
	return regexp.MustCompile(pattern)
}
