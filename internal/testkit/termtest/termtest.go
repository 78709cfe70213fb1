//go:build unix

// Package termtest runs a program in a terminal emulator, for the explorer's
// tests and for its pictures. It waits for conditions and never for a time, so
// that a slow machine changes nothing but how long it takes.
package termtest

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience is how long a condition may take to come true.
const patience = 60 * time.Second

// Options describe the terminal.
type Options struct {
	Width, Height          int
	Foreground, Background color.Color // nil for the emulator's own, white on black
	// Env follows TERM=xterm-256color and COLORTERM=truecolor, and may override them.
	Env []string
}

// Terminal is an emulator with a program running in it.
type Terminal struct {
	cmd     *exec.Cmd
	pty     *os.File
	changed chan struct{}
	drained chan struct{} // closed once the program's output has ended

	mu     sync.Mutex
	screen *vt.Emulator
	raw    bytes.Buffer
}

// Start starts a command. Its standard input is the terminal unless it has one.
func Start(cmd *exec.Cmd, opts Options) (*Terminal, error) {
	cmd.Env = []string{"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8"}
	for _, name := range []string{"PATH", "HOME", "TMPDIR", "OMPSCOPE_LLVM"} {
		if value, ok := os.LookupEnv(name); ok {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	cmd.Env = append(cmd.Env, opts.Env...)
	file, err := pty.StartWithAttrs(cmd, size(opts.Width, opts.Height),
		&syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1})
	if err != nil {
		return nil, err
	}
	t := &Terminal{
		cmd: cmd, pty: file, screen: vt.NewEmulator(opts.Width, opts.Height),
		changed: make(chan struct{}, 1), drained: make(chan struct{}),
	}
	if opts.Background != nil {
		t.screen.SetDefaultBackgroundColor(opts.Background)
		t.screen.SetDefaultForegroundColor(opts.Foreground)
	}
	go func() {
		_, _ = io.Copy(file, t.screen) // the emulator's answers to queries
		_, _ = io.Copy(io.Discard, t.screen)
	}()
	go t.read()
	return t, nil
}

func size(width, height int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
}

func (t *Terminal) read() {
	defer close(t.drained)
	buf := make([]byte, 1<<16)
	for {
		n, err := t.pty.Read(buf)
		t.mu.Lock()
		t.raw.Write(buf[:n])
		_, _ = t.screen.Write(buf[:n])
		t.mu.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

// Send types keys. A word in angle brackets, such as <right>, is that key.
func (t *Terminal) Send(keys string) error {
	// Escape is sent in its unambiguous form, or with the next key it would read as Alt.
	_, err := io.WriteString(t.pty, strings.NewReplacer(
		"<up>", "\x1b[A", "<down>", "\x1b[B", "<right>", "\x1b[C", "<left>", "\x1b[D",
		"<home>", "\x1b[H", "<end>", "\x1b[F", "<pgup>", "\x1b[5~", "<pgdown>", "\x1b[6~",
		"<enter>", "\r", "<tab>", "\t", "<shift+tab>", "\x1b[Z", "<esc>", "\x1b[27u", "<backspace>", "\x7f",
		"<ctrl+c>", "\x03", "<ctrl+u>", "\x15", "<ctrl+z>", "\x1a",
	).Replace(keys))
	return err
}

// Resize changes the terminal's size.
func (t *Terminal) Resize(width, height int) error {
	t.mu.Lock()
	t.screen.Resize(width, height)
	t.mu.Unlock()
	return pty.Setsize(t.pty, size(width, height))
}

// Screen is what the terminal shows at one moment.
type Screen struct {
	Cells [][]uv.Cell // by row
	Alt   bool        // the alternate screen is on
	// CursorHidden reports whether the program has hidden the cursor.
	CursorHidden bool
}

// Screen returns what the terminal shows.
func (t *Terminal) Screen() Screen {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := Screen{Alt: t.screen.IsAltScreen(), CursorHidden: t.screen.CursorHidden()}
	for y := range t.screen.Height() {
		row := make([]uv.Cell, t.screen.Width())
		for x := range row {
			if cell := t.screen.CellAt(x, y); cell != nil {
				row[x] = *cell
			}
		}
		s.Cells = append(s.Cells, row)
	}
	return s
}

// String returns the screen's text.
func (s Screen) String() string {
	var b strings.Builder
	for _, row := range s.Cells {
		for _, cell := range row {
			b.WriteString(cell.Content)
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// Find returns the first cell at which text stands, or -1, -1.
func (s Screen) Find(text string) (x, y int) {
	for y, row := range s.Cells {
		line := Screen{Cells: [][]uv.Cell{row}}.String()
		at := strings.Index(line, text)
		for x := 0; at >= 0; x++ {
			if at -= len(row[x].Content); at < 0 {
				return x, y
			}
		}
	}
	return -1, -1
}

// Raw returns everything that the program has written.
func (t *Terminal) Raw() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.raw.String()
}

// Until waits for the screen to meet a condition, and returns it as it last was.
func (t *Terminal) Until(met func(Screen) bool) (Screen, error) {
	deadline := time.After(patience)
	for ended := false; ; {
		s := t.Screen()
		if met(s) {
			return s, nil
		} else if ended {
			return s, errors.New("the program ended")
		}
		select {
		case <-t.changed:
		case <-t.drained:
			ended = true
		case <-deadline:
			return s, fmt.Errorf("still not so after %v", patience)
		}
	}
}

// Signal sends the program a signal.
func (t *Terminal) Signal(signal os.Signal) error { return t.cmd.Process.Signal(signal) }

// Wait waits for the program to end, and returns its exit status.
func (t *Terminal) Wait() (int, error) {
	select {
	case <-t.drained:
	case <-time.After(patience):
		return 0, fmt.Errorf("still running after %v", patience)
	}
	err := t.cmd.Wait()
	if t.cmd.ProcessState == nil {
		return 0, err
	}
	return t.cmd.ProcessState.ExitCode(), nil
}

// Close ends the program if it still runs, and frees the terminal.
func (t *Terminal) Close() {
	if t.cmd.ProcessState == nil {
		_ = t.cmd.Process.Kill()
		_ = t.cmd.Wait()
	}
	_ = t.pty.Close()
	if answers, ok := t.screen.InputPipe().(io.Closer); ok {
		_ = answers.Close()
	}
}
