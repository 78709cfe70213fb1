package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/bisect"
	"github.com/ompscope/ompscope/internal/heap"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/sanitize"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

const fcHelp = `Stands in for flang in a build, with our engine doing the translation. All the
arguments are flang's, and nothing is assumed.

Our own options come from the environment:

  OMPSCOPE_FLAGS  any of --like RELEASE, --defect NAME, --no-defect NAME,
                  --offload, --sanitize thread|address and --verbose
  OMPSCOPE_KEEP   a folder to keep each file's MLIR in, for check and the explorer`

// The variables that fc reads.
const (
	flagsVariable = "OMPSCOPE_FLAGS"
	keepVariable  = "OMPSCOPE_KEEP"
)

// buildFlags are the options of the commands that build a program.
type buildFlags struct {
	offload  bool
	sanitize string
}

func (a *app) fcCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "fc FLANG-ARGUMENTS",
		Short: "Stand in for flang in a build",
		Long:  fcHelp,
		Example: `  make FC="ompscope fc"
  FC="ompscope fc" cmake -B build
  OMPSCOPE_FLAGS="--like llvm-22" OMPSCOPE_KEEP=$PWD/mlir make -B FC="ompscope fc"`,
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("fc needs flang's arguments")
			}
			if len(args) == 1 && (args[0] == "--help" || args[0] == "-h") {
				a.out.printf("%s\n\nUsage:\n  %s\n\nExamples:\n%s\n", cmd.Long, cmd.UseLine(), cmd.Example)
				return nil
			}
			return a.fc(cmd, args)
		},
	}
}

func (a *app) fc(cmd *cobra.Command, args []string) error {
	f, err := a.fcOptions(args)
	if err != nil {
		return err
	}
	sanitizer, err := toolchain.ParseSanitizer(f.sanitize)
	if err != nil {
		return usagef("%s: %v", flagsVariable, err)
	}
	compiler := standIn{app: a, cmd: cmd, keep: os.Getenv(keepVariable), sanitizer: sanitizer}
	order, err := bisect.ReadOrder()
	if err != nil {
		return err
	}
	if order != nil {
		opts := order.Options()
		a.defects, compiler.where, compiler.keep = opts.Defects, opts.Where, order.Keep
		f.offload = f.offload || order.Offload
	}
	a.echo(cmd)
	status, err := toolchain.Build{
		Args: args, Stdin: a.stdin, Stdout: a.out.raw, Stderr: a.stderr.raw, Offload: f.offload, Sanitizer: sanitizer,
		Translate: compiler.llvmIR,
	}.Run(cmd.Context())
	if failure, ok := errors.AsType[*toolchain.ToolError](err); ok && !failure.Crashed {
		a.stderr.printf("%s", failure.Messages) // a build's log reads as with flang
		return exitFailed
	}
	if err != nil || status == 0 {
		return err
	}
	return exitStatus(status)
}

// fcOptions reads fc's options from the environment, and refuses them among flang's arguments.
func (a *app) fcOptions(args []string) (f buildFlags, err error) {
	holder := &cobra.Command{}
	a.register(holder)
	flags := holder.PersistentFlags()
	flags.BoolVar(&f.offload, "offload", false, "")
	flags.StringVar(&f.sanitize, "sanitize", "", "")
	for _, arg := range args {
		name, _, _ := strings.Cut(arg, "=")
		if name, long := strings.CutPrefix(name, "--"); long && name != "verbose" && flags.Lookup(name) != nil {
			return f, usagef("the arguments of fc are flang's; put --%s in %s", name, flagsVariable)
		}
	}
	err = flags.Parse(strings.Fields(os.Getenv(flagsVariable)))
	switch {
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("%q is no option", flags.Arg(0))
	case a.deviceName != "":
		err = errors.New("--device picks a pass to look at; --offload builds for the CPU device")
	default:
		err = a.resolve()
	}
	if err != nil {
		return f, usagef("%s: %v", flagsVariable, err)
	}
	return f, nil
}

// standIn is our part of one fc command.
type standIn struct {
	app       *app
	cmd       *cobra.Command
	keep      string
	where     func(*mlir.Op) bool
	sanitizer toolchain.Sanitizer
}

// llvmIR translates one of flang's passes.
func (s standIn) llvmIR(pass toolchain.Lowered) (string, error) {
	a := s.app
	defer func() { _ = a.stderr.flush() }() // so that these messages stay ahead of a linker's
	a.stderr.printf("%s", pass.Warnings)
	in, err := input.FromBuild(pass, s.keep)
	if err != nil {
		return "", err
	}
	heap.Expect(len(in.File.Text))
	run := a.translate(s.cmd, in, engine.Options{Where: s.where})
	if err := a.outcome(run); err != nil {
		a.stderr.message("ompscope", source.Note, "while compiling "+safetext.Line(pass.Source))
		return "", err
	}
	if s.sanitizer != "" {
		sanitize.Mark(run, s.sanitizer)
	}
	return llprint.String(run.Module), nil
}
