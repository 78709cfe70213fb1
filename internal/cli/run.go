package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/heap"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/sanitize"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/source"
)

const runHelp = `Build ompscope's output with flang, and run it.

Target regions run on the host, where a wrong map clause does no harm. With
--offload they run on libomptarget's CPU device, which has memory of its own.

Several sources make one program. They are compiled in the order of their modules.

With --sanitize thread each data race is reported, and with --sanitize address the
first bad use of memory. The status is then 66, unless the program's is not 0.

The program's standard output and exit status are its own. Past the time limit
the status is 124, and after a signal it is 128 plus the signal's number.`

// The statuses that a shell and timeout(1) give a program that did not exit.
const (
	exitTimeLimit exitStatus = 124
	exitSignal    exitStatus = 128
)

type runFlags struct {
	buildFlags
	trace, record bool
	limit         time.Duration
	args          []string
}

func (a *app) runCommand() *cobra.Command {
	var f runFlags
	cmd := inputCommand("run INPUT...", "Build the output and run it", func(cmd *cobra.Command, args []string) error {
		return a.run(cmd, args, f)
	})
	cmd.Args = someInputs
	cmd.Long = runHelp
	cmd.Example = `  ompscope run sample:maps
  ompscope run --offload --trace solver.f90 -- -O2
  ompscope run --sanitize thread grid.f90 solver.f90 main.f90`
	f.register(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&f.trace, "trace", false, "show the device's allocations, copies and launches on standard error")
	flags.BoolVar(&f.record, "record", false, "print the run as the recording that a lesson carries")
	flags.StringVar(&f.sanitize, "sanitize", "", "look for faults of this `KIND` as it runs: thread or address")
	completeFlag(cmd, "sanitize", string(toolchain.Thread), string(toolchain.Address))
	return cmd
}

// register adds the flags that run and bisect share.
func (f *runFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.offload, "offload", false, "run target regions on the CPU device")
	flags.DurationVar(&f.limit, "timeout", time.Minute, "end the program after this `TIME`; 0 for no limit")
	flags.StringArrayVar(&f.args, "arg", nil, "pass this `WORD` to the program (repeatable)")
}

// someInputs accepts one INPUT or more. A single one may itself follow the "--".
func someInputs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return oneInput(cmd, args)
	}
	return nil
}

// loadProgram loads the INPUTs of a command that builds them into one program.
func (a *app) loadProgram(cmd *cobra.Command, args []string, f runFlags) ([]*input.Input, error) {
	count := len(args)
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		count = max(dash, 1)
	}
	names, spec := args[:count], a.spec(args[count-1:])
	seen := map[string]bool{}
	for _, name := range names {
		if seen[filepath.Clean(name)] {
			return nil, usagef("%s is named twice", name)
		}
		seen[filepath.Clean(name)] = true
		if slices.Contains([]string{".o", ".a", ".so"}, filepath.Ext(name)) {
			return nil, usagef("%s is for the linker, so it goes after --", name)
		}
		if f.offload && !(input.Spec{Arg: name}).HasPasses() && !lesson.IsFile(name) {
			return nil, usagef("--offload needs a host and a device pass, so INPUT must be a Fortran file or a sample")
		}
	}
	spec, err := f.adjust(spec)
	if err != nil {
		return nil, err
	}
	// A file that fails takes with it those that use its modules, so it is the one to tell of.
	names = input.InOrder(names)
	inputs, errs := make([]*input.Input, count), make([]error, count)
	err = input.Each(cmd.Context(), spec, names, func(_ context.Context, i int, in *input.Input, err error) {
		inputs[i], errs[i] = in, err
	})
	if err := cmp.Or(err, cmp.Or(errs...)); err != nil {
		return nil, err
	}
	for _, in := range inputs {
		heap.Expect(len(in.File.Text))
		a.stderr.printf("%s", in.Warnings)
	}
	return inputs, nil
}

// adjust makes a spec name the passes to run: the host's, and with --offload the
// CPU device's.
func (f runFlags) adjust(spec input.Spec) (input.Spec, error) {
	switch {
	case f.limit < 0:
		return spec, usagef("--timeout cannot be negative")
	case spec.Device != "" && (spec.Device != toolchain.X86 || !f.offload):
		return spec, usagef("the only device that run has is x86_64, and --offload picks it")
	case f.offload:
		spec.Device = toolchain.X86
	}
	spec.Host = !f.offload
	return spec, nil
}

func (a *app) run(cmd *cobra.Command, args []string, f runFlags) error {
	sanitizer, err := toolchain.ParseSanitizer(f.sanitize)
	if err != nil {
		return usagef("%v", err)
	}
	inputs, err := a.loadProgram(cmd, args, f)
	if err != nil {
		return err
	}
	var index sanitize.Index
	program, err := input.Program(inputs, func(pass *input.Input) (*engine.Run, error) {
		run := a.translate(cmd, pass, engine.Options{Record: sanitizer != ""})
		if run.Err == nil && sanitizer != "" {
			sanitize.Mark(run, sanitizer)
			index.Tag(run)
		}
		return run, a.outcome(run)
	})
	if err != nil {
		return err
	}
	program.Sanitizer = sanitizer
	opts := toolchain.RunOptions{Args: f.args, Stdin: a.stdin, Stdout: a.out.raw, Stderr: a.stderr.raw, Limit: f.limit}
	if f.record {
		return a.printRecording(cmd, program, opts)
	}
	faulty := false
	opts.Reports = func(log string) { faulty = a.printSanitized(&index, sanitizer, log, inputs) }
	if f.trace && f.offload {
		opts.Trace = func(e trace.Event) { a.printEvent(e, inputs[len(inputs)-1].Name) }
	} else if f.trace {
		a.stderr.message("ompscope", source.Note,
			"target regions run on the host, so nothing is allocated, copied or launched; add --offload")
	}
	_ = a.stderr.flush() // so that warnings come first
	status, err := program.Run(cmd.Context(), opts)
	if faulty && status == 0 && err == nil {
		return exitSanitized
	}
	return a.ending(status, err, f.limit)
}

// printRecording runs a program, and prints what it did as a block of Markdown.
func (a *app) printRecording(cmd *cobra.Command, program toolchain.Program, opts toolchain.RunOptions) error {
	recording, err := input.RecordProgram(cmd.Context(), program, opts)
	if err == nil {
		a.out.printf("```recording\n%s```\n", recording)
	}
	return err
}

// ending reports how a program ended, and returns what the command's status must be.
func (a *app) ending(status int, err error, limit time.Duration) error {
	if signal, ok := errors.AsType[toolchain.SignalError](err); ok {
		if !signal.ClosedPipe() {
			a.stderr.message("ompscope", source.Error, signal.Error())
		}
		return exitSignal + exitStatus(signal.Signal)
	}
	if errors.Is(err, toolchain.ErrTimeLimit) {
		a.stderr.message("ompscope", source.Error,
			fmt.Sprintf("the program ran past the time limit of %v; --timeout changes it", limit))
		return exitTimeLimit
	}
	if err != nil || status == 0 {
		return err
	}
	return exitStatus(status)
}

// printEvent prints a line of --trace.
func (a *app) printEvent(e trace.Event, source string) {
	if e.Action == trace.Release {
		return // it moves no data
	}
	place := filepath.Base(cmp.Or(e.File, source))
	if e.Line > 0 {
		place += fmt.Sprintf(":%d", e.Line)
	}
	a.stderr.styled(faint, "%s: ", safetext.Line(place))
	name := safetext.Line(cmp.Or(e.Name, "(unnamed)"))
	switch e.Action {
	case trace.Begin:
		a.stderr.styled(bold, "%s", name)
	case trace.Launch:
		a.stderr.styled(magenta, "  %-17s", e.Action)
		a.stderr.printf(" %s", name)
	default:
		a.stderr.styled(map[trace.Action]style{trace.ToDevice: green, trace.FromDevice: cyan}[e.Action],
			"  %-17s", e.Action)
		unit := "bytes"
		if e.Bytes == 1 {
			unit = "byte"
		}
		a.stderr.printf(" %s, %d %s", name, e.Bytes, unit)
	}
	a.stderr.printf("\n")
	_ = a.stderr.flush() // a lost line of the trace does not stop the program
}
