package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// ErrInterrupted is the error of a job that a signal or its context ended.
var ErrInterrupted = errors.New("interrupted")

// ToolError says that one of LLVM's programs failed.
type ToolError struct {
	Program string
	// Messages is what the program printed, as it printed it.
	Messages string
	// Crashed is true if a signal ended it.
	Crashed bool
}

func (e *ToolError) Error() string {
	verb := "failed"
	if e.Crashed {
		verb = "crashed"
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s:\n%s", e.Program, verb, e.Messages))
}

// scratch is a job's own folder.
type scratch string

func (s scratch) path(name string) string { return filepath.Join(string(s), name) }

func (s scratch) write(name, text string) error {
	return os.WriteFile(s.path(name), []byte(text), 0o600)
}

// inScratch runs a job in a new folder. Meanwhile a signal ends the job and not
// this process, so that the folder is always removed.
func inScratch(ctx context.Context, job func(context.Context, scratch) error) error {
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
	err = job(ctx, scratch(dir))
	if ctx.Err() != nil {
		err = ErrInterrupted
	}
	return errors.Join(err, os.RemoveAll(dir))
}

// command prepares a program that ends, with its children, when ctx does.
func command(ctx context.Context, path string, args ...string) *exec.Cmd {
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
	if cmd.Stderr = &messages; cmd.Stdout == nil {
		cmd.Stdout = &messages
	}
	err := cmd.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = &ToolError{Program: filepath.Base(cmd.Path), Messages: messages.String(), Crashed: !exit.Exited()}
	}
	return messages.String(), err
}
