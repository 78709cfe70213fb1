//go:build unix

package ui_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

var binDir string

// binary builds ompscope, once.
var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binDir, "ompscope")
	if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", path, "..").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "ompscope-ui"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

// user is someone at a terminal. Every check waits until the screen agrees.
type user struct {
	*termtest.Terminal
	t *testing.T
}

var large = termtest.Options{Width: 160, Height: 45}

func command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	return exec.Command(path, args...)
}

func start(t *testing.T, cmd *exec.Cmd, opts termtest.Options) user {
	t.Helper()
	term, err := termtest.Start(cmd, opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(term.Close)
	return user{term, t}
}

// open starts the explorer on a large terminal, and waits for its panes.
func open(t *testing.T, args ...string) user {
	t.Helper()
	return start(t, command(t, args...), large).see("4 Module", "q quit")
}

func (u user) press(keys string) user {
	u.t.Helper()
	if err := u.Send(keys); err != nil {
		u.t.Fatal(err)
	}
	return u
}

func (u user) until(what string, met func(termtest.Screen) bool) termtest.Screen {
	u.t.Helper()
	s, err := u.Until(met)
	if err != nil {
		u.t.Fatalf("waiting for %s: %v\n%s", what, err, s)
	}
	return s
}

// holds reports whether text has all the parts, however it is spaced or
// wrapped. A part that starts with "not " must be missing.
func holds(text string, parts []string) bool {
	text = strings.Join(strings.Fields(text), " ")
	return !slices.ContainsFunc(parts, func(part string) bool {
		part, unwanted := strings.CutPrefix(part, "not ")
		return strings.Contains(text, part) == unwanted
	})
}

// see waits for text anywhere on the screen.
func (u user) see(parts ...string) user {
	u.t.Helper()
	u.until(fmt.Sprintf("%q", parts), func(s termtest.Screen) bool { return holds(s.String(), parts) })
	return u
}

// in waits for text in the box with a title.
func (u user) in(title string, parts ...string) user {
	u.t.Helper()
	u.until(fmt.Sprintf("%q in %s", parts, title), func(s termtest.Screen) bool {
		rows := box(s, title)
		return rows != nil && holds(strings.ReplaceAll(strings.Join(rows, "\n"), "▌", " "), parts)
	})
	return u
}

// marked waits for text in the rows of a box that are selected or linked.
func (u user) marked(title string, parts ...string) user {
	u.t.Helper()
	u.until(fmt.Sprintf("%q marked in %s", parts, title),
		func(s termtest.Screen) bool { return holds(markedText(s, title), parts) })
	return u
}

func markedText(s termtest.Screen, title string) (text string) {
	for _, row := range box(s, title) {
		if rest, ok := strings.CutPrefix(row, "▌"); ok {
			text += " " + rest
		}
	}
	return text
}

// box returns the rows inside the box with a title, or nil.
func box(s termtest.Screen, title string) []string {
	for top, row := range s.Cells {
		for left := range row {
			right := left + slices.IndexFunc(row[left:], func(c uv.Cell) bool { return c.Content == "╮" })
			if row[left].Content != "╭" || left+1 < len(row) && row[left+1].Content != " " || right < left ||
				!strings.Contains(text(row[left:right]), " "+title) {
				continue
			}
			var rows []string
			for _, below := range s.Cells[top+1:] {
				if below[left].Content == "╰" {
					break
				}
				rows = append(rows, text(below[left+1:right]))
			}
			return rows
		}
	}
	return nil
}

func text(cells []uv.Cell) string {
	return strings.TrimSuffix(termtest.Screen{Cells: [][]uv.Cell{cells}}.String(), "\n")
}

// where waits for text, and returns its first cell.
func (u user) where(text string) (x, y int, style uv.Style) {
	u.t.Helper()
	s := u.until(text, func(s termtest.Screen) bool { x, y = s.Find(text); return x >= 0 })
	return x, y, s.Cells[y][x].Style
}

// The buttons of the mouse, as a terminal reports them.
const (
	leftButton = 0
	leftDrag   = 32
	wheelDown  = 65
)

// point uses a button of the mouse on some text.
func (u user) point(button int, text string) user {
	u.t.Helper()
	x, y, _ := u.where(text)
	return u.press(fmt.Sprintf("\x1b[<%d;%d;%dM", button, x+1, y+1))
}

func (u user) resize(width, height int) user {
	u.t.Helper()
	if err := u.Resize(width, height); err != nil {
		u.t.Fatal(err)
	}
	return u
}

// exits waits for the program to end with a status, and with the terminal as it found it.
func (u user) exits(want int) user {
	u.t.Helper()
	if status, err := u.Wait(); err != nil || status != want {
		u.t.Fatalf("exit status %d, %v; want %d\n%s", status, err, want, u.Screen())
	}
	if s := u.Screen(); s.Alt || s.CursorHidden {
		u.t.Errorf("the terminal was not restored: alternate screen %v, cursor hidden %v", s.Alt, s.CursorHidden)
	}
	return u
}

// save writes a file as an editor does: all at once.
func save(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path+"~", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path+"~", path); err != nil {
		t.Fatal(err)
	}
	return path
}

func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	return save(t, filepath.Join(t.TempDir(), name), text)
}

// output returns what a batch command prints.
func output(t *testing.T, args ...string) string {
	t.Helper()
	out, err := command(t, args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}
