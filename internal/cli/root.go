package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"
)

const rootHelp = `ompscope translates MLIR (the llvm and omp dialects) to LLVM IR as LLVM 22 does,
and lets you step through the translation.

With no command it opens the explorer on INPUT, or on a list of samples.

INPUT is an .mlir or .ll file, - for standard input, sample:NAME, a Fortran file
if flang is installed, or a lesson's .md file. Flags after -- go to flang.

STEP is an index, first, last, or a kind with an optional count: task, target,
parallel:2, launch, outline, finalize, verify. "ompscope steps" lists them.
FILE:LINE is the step that translates a line of the source.`

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = ""
	var at string
	root := &cobra.Command{
		Use:   "ompscope [INPUT] [flags] [-- FLANG-FLAGS]",
		Short: "Step through the lowering of OpenMP to LLVM IR",
		Long:  rootHelp,
		Example: `  ompscope sample:nested
  ompscope solver.f90 --device amdgcn --at target
  ompscope translate --like llvm-22 solver-llvmir.mlir -o solver.ll`,
		Version:           version(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		Args:              rootArgs,
		ValidArgsFunction: completeInput,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if err := cmd.ValidateRequiredFlags(); err != nil {
				return err
			}
			if cmd.HasParent() { // the explorer has the terminal to itself
				a.echo(cmd)
			}
			err := a.resolve()
			a.started = err == nil
			return err
		},
		RunE: func(cmd *cobra.Command, args []string) error { return a.explore(cmd, args, at) },
	}
	root.SuggestionsMinimumDistance = 2
	root.SetVersionTemplate("ompscope {{.Version}}\n")
	root.SetOut(a.out)
	root.SetErr(a.stderr)
	root.Flags().StringVar(&at, "at", "", "open at this `STEP`")
	a.register(root)
	root.AddCommand(a.commands()...)
	return root
}

// rootArgs accepts at most one INPUT, and tells a mistyped command from one.
func rootArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	word := args[0]
	if _, err := os.Stat(word); err != nil && !strings.ContainsAny(word, `.:/\`) && word != "-" {
		if near := cmd.SuggestionsFor(word); len(near) > 0 {
			return usagef("unknown command %q; did you mean %s?", word, strings.Join(near, " or "))
		}
		if len(args) > 1 {
			return usagef("unknown command %q", word)
		}
	}
	return oneInput(cmd, args)
}
