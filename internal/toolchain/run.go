package toolchain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"

	"github.com/ompscope/ompscope/internal/trace"
)

// RunOptions say how to run a [Program].
type RunOptions struct {
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Limit, if not 0, is how long the program may run, once it is built.
	Limit time.Duration
	// Trace, if not nil, is told what libomptarget reports, as it happens. Those
	// reports then do not reach Stderr.
	Trace func(trace.Event)
	// Reports, if not nil, is given all that the program's sanitizer reported, once
	// the program has ended. That then neither reaches Stderr nor sets the status.
	Reports func(text string)
}

// ErrTimeLimit is the error of a program that ran past [RunOptions.Limit].
var ErrTimeLimit = errors.New("the program ran past the time limit")

// SignalError is the error of a program that a signal ended.
type SignalError struct{ Signal syscall.Signal }

func (e SignalError) Error() string {
	return fmt.Sprintf("the program was ended by signal %d (%v)", int(e.Signal), e.Signal)
}

// ClosedPipe reports whether the program only wrote to a pipe that had no reader.
func (e SignalError) ClosedPipe() bool { return e.Signal == syscall.SIGPIPE }

// Executable is a program that is ready to run.
type Executable struct {
	Path string
	// Env is added to the environment.
	Env []string
}

// Run links a program, runs it in the current folder and returns its exit status.
// None of its processes outlives the call.
func (p Program) Run(ctx context.Context, opts RunOptions) (status int, err error) {
	closedPipe := make(chan os.Signal, 1) // which must not end this process before it has cleaned up
	signal.Notify(closedPipe, syscall.SIGPIPE)
	defer signal.Stop(closedPipe)
	err = p.Link(ctx, func(ctx context.Context, e Executable) error {
		if p.Sanitizer != "" && opts.Reports != nil {
			log := scratch(filepath.Dir(e.Path))
			e.Env = append(e.Env, p.Sanitizer.logTo(log))
			defer func() { opts.Reports(log.reports()) }()
		}
		status, err = e.Run(ctx, opts)
		return err
	})
	return status, err
}

// Run runs the executable in the current folder, and returns its exit status.
// None of its processes outlives the call.
func (e Executable) Run(ctx context.Context, opts RunOptions) (int, error) {
	limited := ctx
	if opts.Limit > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, opts.Limit)
		defer cancel()
	}
	cmd := command(limited, e.Path, opts.Args...)
	cmd.Env = append(os.Environ(), e.Env...)
	status, err := execute(cmd, opts)
	switch {
	case ctx.Err() != nil:
		return 0, ErrInterrupted
	case limited.Err() != nil:
		return 0, ErrTimeLimit
	}
	return status, err
}

func execute(cmd *exec.Cmd, opts RunOptions) (int, error) {
	cmd.Stdin, cmd.Stdout, cmd.Stderr = opts.Stdin, opts.Stdout, opts.Stderr
	if opts.Trace != nil {
		t := newTracer(opts.Trace, opts.Stderr)
		defer t.close()
		cmd.Env, cmd.Stderr = append(cmd.Env, traceVariable), t
		if sameFile(opts.Stdout, opts.Stderr) {
			cmd.Stdout = t // one pipe keeps the output in its place among the events
		}
	}
	if isTerminal(opts.Stdin) {
		// Only the foreground process group may read a terminal.
		cmd.Stdin = nil
		pipe, err := cmd.StdinPipe()
		if err != nil {
			return 0, err
		}
		go func() {
			_, _ = io.Copy(pipe, inForeground(opts.Stdin)) // it fails if the program has ended
			_ = pipe.Close()
		}()
	}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	err := cmd.Wait()
	_ = killGroup(cmd) // there is usually nothing left to kill
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited && !errors.Is(err, exec.ErrWaitDelay) {
		return 0, err
	}
	if state, ok := cmd.ProcessState.Sys().(syscall.WaitStatus); ok && state.Signaled() {
		return 0, SignalError{state.Signal()}
	}
	return cmd.ProcessState.ExitCode(), nil
}

func sameFile(a, b io.Writer) bool {
	stat := func(w io.Writer) (info os.FileInfo) {
		if f, ok := w.(*os.File); ok {
			info, _ = f.Stat()
		}
		return info
	}
	return os.SameFile(stat(a), stat(b))
}

func isTerminal(r io.Reader) bool {
	f, ok := r.(*os.File)
	return ok && term.IsTerminal(f.Fd())
}
