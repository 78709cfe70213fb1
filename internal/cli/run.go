package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

const runHelp = `Build ompscope's output with flang, and run it.

Target regions run on the host, where a wrong map clause does no harm. With
--offload they run on libomptarget's CPU device, which has memory of its own.

The program's standard output and exit status are its own. Past the time limit
the status is 124, and after a signal it is 128 plus the signal's number.`

// The statuses that a shell and timeout(1) give a program that did not exit.
const (
	exitTimeLimit exitStatus = 124
	exitSignal    exitStatus = 128
)

type runFlags struct {
	offload, trace bool
	limit          time.Duration
	args           []string
}

func (a *app) runCommand() *cobra.Command {
	var f runFlags
	cmd := inputCommand("run INPUT", "Build the output and run it", func(cmd *cobra.Command, args []string) error {
		spec, err := f.adjust(a.spec(args))
		if err != nil {
			return err
		}
		in, err := a.load(cmd, spec)
		if err != nil {
			return err
		}
		program, err := a.program(cmd, in)
		if err != nil {
			return err
		}
		return a.runProgram(cmd, program, f, in.Name)
	})
	cmd.Long = runHelp
	cmd.Example = `  ompscope run sample:maps
  ompscope run --offload --trace solver.f90 -- -O2`
	flags := cmd.Flags()
	flags.BoolVar(&f.offload, "offload", false, "run target regions on the CPU device")
	flags.BoolVar(&f.trace, "trace", false, "show the device's allocations, copies and launches on standard error")
	flags.DurationVar(&f.limit, "timeout", time.Minute, "end the program after this `TIME`; 0 for no limit")
	flags.StringArrayVar(&f.args, "arg", nil, "pass this `WORD` to the program (repeatable)")
	return cmd
}

// adjust makes a spec name the passes to run: the host's, and with --offload the
// CPU device's.
func (f runFlags) adjust(spec input.Spec) (input.Spec, error) {
	switch {
	case f.limit < 0:
		return spec, usagef("--timeout cannot be negative")
	case spec.Device != "" && (spec.Device != toolchain.X86 || !f.offload):
		return spec, usagef("the only device that run has is x86_64, and --offload picks it")
	case f.offload && !spec.HasPasses():
		return spec, usagef("--offload needs a host and a device pass, so INPUT must be a Fortran file or a sample")
	case f.offload:
		spec.Device = toolchain.X86
	}
	spec.Host = !f.offload
	return spec, nil
}

// program translates each of an input's passes.
func (a *app) program(cmd *cobra.Command, in *input.Input) (p toolchain.Program, err error) {
	translate := func(pass *input.Input, side model.Side) (string, error) {
		run := a.translate(cmd, pass, engine.Options{})
		if err := a.outcome(run); err != nil {
			return "", err
		}
		if run.Side != side {
			return "", fmt.Errorf("%s is a device pass, which cannot run alone; run its Fortran source with --offload", in.Name)
		}
		return llprint.String(run.Module), nil
	}
	p.Flags = in.Spec.Flags
	if p.Host, err = translate(in.HostPass(), model.Host); err == nil && in.Host != nil {
		p.Device, err = translate(in, model.Device)
	}
	return p, err
}

func (a *app) runProgram(cmd *cobra.Command, program toolchain.Program, f runFlags, file string) error {
	opts := toolchain.RunOptions{Args: f.args, Stdin: a.stdin, Stdout: a.out.raw, Stderr: a.stderr.raw, Limit: f.limit}
	if f.trace && f.offload {
		opts.Trace = func(e toolchain.Event) { a.printEvent(e, file) }
	} else if f.trace {
		a.stderr.message("ompscope", source.Note, "target regions run on the host, so nothing is allocated, copied or launched; add --offload")
	}
	_ = a.stderr.flush() // so that warnings come first
	status, err := program.Run(cmd.Context(), opts)
	if signal, ok := errors.AsType[toolchain.SignalError](err); ok {
		if !signal.ClosedPipe() {
			a.stderr.message("ompscope", source.Error, signal.Error())
		}
		return exitSignal + exitStatus(signal.Signal)
	}
	if errors.Is(err, toolchain.ErrTimeLimit) {
		a.stderr.message("ompscope", source.Error, fmt.Sprintf("the program ran past the time limit of %v; --timeout changes it", f.limit))
		return exitTimeLimit
	}
	if err != nil || status == 0 {
		return err
	}
	return exitStatus(status)
}

// printEvent prints a line of --trace.
func (a *app) printEvent(e toolchain.Event, source string) {
	place := filepath.Base(cmp.Or(e.File, source))
	if e.Line > 0 {
		place += fmt.Sprintf(":%d", e.Line)
	}
	a.stderr.styled(faint, "%s: ", safetext.Line(place))
	name := safetext.Line(cmp.Or(e.Name, "(unnamed)"))
	switch e.Action {
	case toolchain.Begin:
		a.stderr.styled(bold, "%s", name)
	case toolchain.Launch:
		a.stderr.styled(magenta, "  %-17s", e.Action)
		a.stderr.printf(" %s", name)
	default:
		a.stderr.styled(map[toolchain.Action]style{toolchain.ToDevice: green, toolchain.FromDevice: cyan}[e.Action], "  %-17s", e.Action)
		unit := "bytes"
		if e.Bytes == 1 {
			unit = "byte"
		}
		a.stderr.printf(" %s, %d %s", name, e.Bytes, unit)
	}
	a.stderr.printf("\n")
	_ = a.stderr.flush() // a lost line of the trace does not stop the program
}
