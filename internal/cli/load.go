package cli

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/heap"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/samples"
)

// engineFlags are the options that go with any command.
type engineFlags struct {
	defectNames, mendedNames []string
	like, deviceName         string
	exactFlags, verbose      bool

	// These are set by resolve.
	defects defect.Set
	device  toolchain.Device
}

func (f *engineFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringSliceVar(&f.defectNames, "defect", nil, "replay the known LLVM defect with this `NAME` (repeatable)")
	flags.StringVar(&f.like, "like", "", "replay every defect of this `RELEASE`: llvm-22")
	flags.StringSliceVar(&f.mendedNames, "no-defect", nil, "with --like, mend the defect with this `NAME` (repeatable)")
	flags.StringVar(&f.deviceName, "device", "", "pick the pass for this `DEVICE`: amdgcn, nvptx, x86_64, or host")
	flags.BoolVar(&f.exactFlags, "exact-flags", false, "give flang only the flags after --, and assume none")
	flags.BoolVar(&f.verbose, "verbose", false, "print each command that is run")
	completeFlag(root, "like", string(defect.LLVM22))
	completeFlag(root, "device", string(toolchain.AMDGCN), string(toolchain.NVPTX), string(toolchain.X86),
		samples.HostPass)
	completeFlagWith(root, "defect", defectCompletions)
	completeFlagWith(root, "no-defect", defectCompletions)
}

func (f *engineFlags) resolve() (err error) {
	f.defects = defect.Set{}
	if f.like != "" {
		set, ok := defect.Like(f.like)
		if known := defect.Release(f.like).Profile(); !ok && known.Title != "" {
			return usagef("--like takes %s; %s differs in more than its known defects, which --defect replays: %s",
				defect.LLVM22, known.Title, joinIDs(known.Defects()))
		}
		if !ok {
			return usagef("--like takes %s, not %q", defect.LLVM22, f.like)
		}
		maps.Copy(f.defects, set)
	}
	for _, name := range f.defectNames {
		d, err := defect.Lookup(name)
		if err != nil {
			return err
		}
		if d.Flang {
			return usagef("%s is already in flang's MLIR, so there is nothing to replay; check finds it", d.ID)
		}
		f.defects[d.ID] = true
	}
	if err := f.mend(); err != nil {
		return err
	}
	if f.deviceName != "" && f.deviceName != samples.HostPass {
		f.device, err = toolchain.ParseDevice(f.deviceName)
	}
	return err
}

// joinIDs lists a set of defects as --defect takes it.
func joinIDs(set defect.Set) string {
	var names []string
	for _, id := range slices.Sorted(maps.Keys(set)) {
		names = append(names, string(id))
	}
	return strings.Join(names, ",")
}

// mend takes the defects of --no-defect out of the set.
func (f *engineFlags) mend() error {
	for _, name := range f.mendedNames {
		d, err := defect.Lookup(name)
		switch {
		case err != nil:
			return err
		case d.Flang:
			return usagef("%s is already in flang's MLIR, so the engine cannot mend it", d.ID)
		case slices.Contains(f.defectNames, name):
			return usagef("both --defect and --no-defect name %s", d.ID)
		}
		delete(f.defects, d.ID)
	}
	return nil
}

func completeFlag(cmd *cobra.Command, name string, values ...string) {
	completeFlagWith(cmd, name, func() []string { return values })
}

// completeFlagWith is completeFlag for values that are too many to list at every start.
func completeFlagWith(cmd *cobra.Command, name string, values func() []string) {
	if err := cmd.RegisterFlagCompletionFunc(name, func(*cobra.Command, []string,
		string) ([]string, cobra.ShellCompDirective) {
		return values(), cobra.ShellCompDirectiveNoFileComp
	}); err != nil {
		panic(err)
	}
}

// completeInput completes a sample's name, and leaves files to the shell.
func completeInput(_ *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 || !strings.HasPrefix(prefix, input.SamplePrefix) {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var names []string
	for _, s := range samples.All() {
		if name := input.SamplePrefix + s.Name; strings.HasPrefix(name, prefix) {
			names = append(names, cobra.CompletionWithDesc(name, s.Summary))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// inputCommand returns a command that takes one INPUT, and then flags for flang.
func inputCommand(use, short string, run func(*cobra.Command, []string) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: oneInput, ValidArgsFunction: completeInput, RunE: run}
}

// oneInput accepts one INPUT, which may itself follow the "--".
func oneInput(cmd *cobra.Command, args []string) error {
	inputs := cmd.ArgsLenAtDash()
	switch {
	case len(args) == 0:
		return usagef("%s needs an INPUT: an .mlir or Fortran file, - or sample:NAME", cmd.Name())
	case inputs > 1, inputs < 0 && len(args) > 1:
		return usagef("%s takes one INPUT, but %q follows %q", cmd.Name(), args[1], args[0])
	}
	return nil
}

// spec returns what a command's arguments say to load.
func (a *app) spec(args []string) input.Spec {
	spec := input.Spec{Device: a.device, Host: a.deviceName == samples.HostPass, Stdin: a.stdin}
	if a.exactFlags {
		spec.Without = toolchain.AllAssumptions
	}
	if len(args) > 0 {
		spec.Arg, spec.Flags = args[0], args[1:]
	}
	return spec
}

// echo makes a command print each program that it starts, if --verbose asks for that.
func (a *app) echo(cmd *cobra.Command) {
	if !a.verbose {
		return
	}
	// It has a printer of its own, because programs are started on any goroutine.
	var busy sync.Mutex
	p := newPrinter(a.stderr.raw)
	cmd.SetContext(toolchain.WithEcho(cmd.Context(), func(line string) {
		busy.Lock()
		defer busy.Unlock()
		p.styled(faint, "+ %s\n", safetext.Line(line))
		_ = p.flush() // a lost line does not stop the command
	}))
}

// load loads a command's INPUT, and passes on flang's warnings.
func (a *app) load(cmd *cobra.Command, spec input.Spec) (*input.Input, error) {
	in, err := input.Load(cmd.Context(), spec)
	if err == nil {
		a.noteRead(spec.Arg)
		a.noteRead(in.Path) // which a lesson has named
		heap.Expect(len(in.File.Text))
		a.stderr.printf("%s", in.Warnings)
	}
	return in, err
}

// translate runs the engine with the defects asked for, and reports the
// diagnostics about the input. It leaves the findings to the caller.
func (a *app) translate(cmd *cobra.Command, in *input.Input, opts engine.Options) *engine.Run {
	opts.Defects = in.Defects(a.defects)
	run := in.Translate(cmd.Context(), opts)
	a.translated = in
	for _, f := range verdict.Diagnostics(in, run) {
		a.stderr.headline(f)
	}
	return run
}

// record loads a command's INPUT and returns a recorded run, which may have
// failed. An input that was refused before any step is an error.
func (a *app) record(cmd *cobra.Command, args []string) (*engine.Run, error) {
	in, err := a.load(cmd, a.spec(args))
	if err != nil {
		return nil, err
	}
	run := a.translate(cmd, in, engine.Options{Record: true})
	if run.Steps()[0].Kind == model.StepError {
		return nil, exitFailed
	}
	return run, nil
}

// resolveStep returns the step that a flag names.
func resolveStep(run *engine.Run, flag, spec string) (*model.Step, error) {
	step, err := run.Resolve(spec)
	if err != nil {
		return nil, usagef("--%s: %v", flag, err)
	}
	return step, nil
}

// outcome reports the errors of a broken module, and returns what the command's
// status must be after that run.
func (a *app) outcome(run *engine.Run) error {
	if run.Err == nil {
		return nil
	}
	a.reportBroken(run)
	return exitFailed
}
