package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/ompscope/ompscope/internal/lazy"
)

// ErrInterrupted is the error of a task that a signal or its context ended.
var ErrInterrupted = errors.New("interrupted")

// ToolError says that one of LLVM's programs failed.
type ToolError struct {
	Program string
	// Messages is what the program printed, as it printed it.
	Messages string
	// Crashed is true if a signal ended it.
	Crashed bool
	// Hint, if not empty, says what to do about it.
	Hint string
}

func (e *ToolError) Error() string {
	verb := "failed"
	if e.Crashed {
		verb = "crashed"
	}
	text := strings.TrimSpace(fmt.Sprintf("%s %s:\n%s", e.Program, verb, e.Messages))
	if e.Hint != "" {
		text += "\nhint: " + e.Hint
	}
	return text
}

// scratch is a task's own folder.
type scratch string

func (s scratch) path(name string) string { return filepath.Join(string(s), name) }

func (s scratch) write(name, text string) error {
	return os.WriteFile(s.path(name), []byte(text), 0o600)
}

// inScratch runs a task in a new folder. Meanwhile a signal ends the task and not
// this process, so that the folder is always removed.
func inScratch(ctx context.Context, task func(context.Context, scratch) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp(parent, "ompscope-")
	if err != nil {
		return fmt.Errorf("cannot make a scratch folder: %w", err)
	}
	err = task(ctx, scratch(dir))
	if ctx.Err() != nil {
		err = ErrInterrupted
	}
	return cmp.Or(err, os.RemoveAll(dir))
}

// InFolder runs a task with a new folder, which is removed however the task ends.
// A signal ends the task's context, and the error is then [ErrInterrupted].
func InFolder(ctx context.Context, task func(ctx context.Context, dir string) error) error {
	return inScratch(ctx, func(ctx context.Context, s scratch) error { return task(ctx, string(s)) })
}

type echoKey struct{}

// WithEcho returns a context under which echo is given each command before it is
// run, as one would type it. It may be called from several goroutines at once.
func WithEcho(ctx context.Context, echo func(line string)) context.Context {
	return context.WithValue(ctx, echoKey{}, echo)
}

var plainWord = lazy.Regexp(`^[\w@%+=:,./-][\w@%+=:,./#-]*$`)

// CommandLine spells words as one would type them to a shell.
func CommandLine(words ...string) string {
	typed := slices.Clone(words)
	for i, word := range typed {
		if !plainWord().MatchString(word) {
			typed[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(typed, " ")
}

// command prepares a program that ends, with its children, when ctx does.
func command(ctx context.Context, path string, args ...string) *exec.Cmd {
	if echo, ok := ctx.Value(echoKey{}).(func(string)); ok {
		echo(CommandLine(append([]string{path}, args...)...))
	}
	cmd := exec.CommandContext(ctx, path, args...)
	isolate(cmd)
	cmd.Cancel = func() error { return killGroup(cmd) }
	cmd.WaitDelay = time.Second
	return cmd
}

// tool prepares one of LLVM's programs, with its temporary files in s.
func (s scratch) tool(ctx context.Context, path string, args ...string) *exec.Cmd {
	cmd := command(ctx, path, args...)
	cmd.Env = append(os.Environ(), "TMPDIR="+string(s), "LLVM_DISABLE_SYMBOLIZATION=1")
	return cmd
}

// finish runs a tool and returns its messages. If it fails, the error is a
// [*ToolError].
func finish(cmd *exec.Cmd) (string, error) {
	var messages strings.Builder
	cmd.Stderr = &messages
	if cmd.Stdout == nil {
		cmd.Stdout = &messages
	}
	err := cmd.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = &ToolError{Program: filepath.Base(cmd.Path), Messages: messages.String(), Crashed: !exit.Exited()}
	}
	return messages.String(), err
}
