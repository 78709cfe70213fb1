// Package cli is ompscope's command line: a file for each command, and what the
// commands share.
//
// A command loads its input and runs the engine through [app], writes through a
// [printer], which keeps the input's control characters off the terminal, and
// returns an error. [Main] alone turns errors into messages and exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/internal/heap"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
)

// commands lists the commands, in the order of the help.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.translateCommand(),
		a.stepsCommand(),
		a.showCommand(),
		a.compareCommand(),
		a.runCommand(),
		a.fcCommand(),
		a.bisectCommand(),
		a.reduceCommand(),
		a.diffCommand(),
		a.checkCommand(),
		a.whyCommand(),
		a.exportCommand(),
		a.samplesCommand(),
		a.defectsCommand(),
		a.versionCommand(),
	}
}

// app is the state of one invocation.
type app struct {
	stdin       io.Reader
	out, stderr *printer
	engineFlags
	// read holds the files that were loaded as input.
	read []os.FileInfo
	// translated is the input of the latest run.
	translated *input.Input
	// started is set once the command line is accepted; an error before that is
	// one of usage.
	started bool
}

// exitStatus is an error that has been reported already, and only sets the status.
type exitStatus int

// The exit statuses other than 0.
const (
	// exitFailed is for refused input, an error or warning found, or a difference.
	exitFailed      exitStatus = 1
	exitUsage       exitStatus = 2
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// usagef returns an error of usage.
func usagef(format string, args ...any) error { return input.UsageError(fmt.Sprintf(format, args...)) }

// Main runs a command line, without the program's name, and returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, out: newPrinter(stdout), stderr: newPrinter(stderr)}
	heap.OnFull(func(err error) { // the command is still at work, and may be using a.stderr
		p := newPrinter(stderr)
		p.message("ompscope", source.Error, err.Error())
		_ = p.flush()
		os.Exit(int(exitFailed))
	})
	cmd, err := a.execute(args)
	if failure := a.out.flush(); failure != nil {
		a.started, err = true, cannotWrite("the output", failure)
	}
	status := a.explain(cmd, err)
	_ = a.stderr.flush() // there is nowhere left to report a failure
	return int(status)
}

func (a *app) execute(args []string) (cmd *cobra.Command, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			a.started, err = true, fmt.Errorf("internal error: %v", cause)
		}
	}()
	root := a.rootCommand()
	root.SetArgs(respell(args))
	return root.ExecuteContextC(context.Background())
}

// explain reports a command's error, and returns the status for it.
func (a *app) explain(cmd *cobra.Command, err error) exitStatus {
	if status, ok := errors.AsType[exitStatus](err); ok {
		return status
	}
	if several, ok := err.(interface{ Unwrap() []error }); ok && errors.As(err, new(source.Diagnostic)) {
		for _, each := range several.Unwrap() {
			_ = a.explain(cmd, each) // together they fail the command
		}
		return exitFailed
	}
	if d, ok := errors.AsType[source.Diagnostic](err); ok {
		a.stderr.diagnostic(d)
		return exitFailed
	}
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.Is(err, toolchain.ErrInterrupted):
		return exitInterrupted
	}
	a.stderr.message("ompscope", source.Error, err.Error())
	if _, usage := errors.AsType[input.UsageError](err); usage || !a.started {
		a.stderr.printf("Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFailed
}

// respell makes arguments that users may fairly write acceptable to the flag
// parser: mlir-translate's flags with one dash, and a file that starts with one.
func respell(args []string) []string {
	args = append([]string{}, args...) // cobra takes nil to mean os.Args
	for i, arg := range args {
		if arg == "--" {
			break
		}
		name, dashed := strings.CutPrefix(arg, "-")
		flag, _, _ := strings.Cut(name, "=")
		switch {
		case dashed && slices.Contains(singleDashFlags[:], flag):
			args[i] = "-" + arg
		case dashed && strings.Contains(name, ".") && !strings.Contains(name, "="):
			if info, err := os.Stat(arg); err == nil && info.Mode().IsRegular() {
				args[i] = "./" + arg
			}
		}
	}
	return args
}
