package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/mlir"
)

// singleDashFlags are mlir-translate's flags, which take one dash or two.
var singleDashFlags = [...]string{"mlir-to-llvmir", "split-input-file", "allow-unregistered-dialect"}

type translateFlags struct {
	output          string
	split, noVerify bool
}

func (a *app) translateCommand() *cobra.Command {
	var f translateFlags
	cmd := inputCommand("translate INPUT", "Print the final LLVM IR", func(cmd *cobra.Command, args []string) error {
		in, err := a.load(cmd, a.spec(args))
		if err != nil {
			return err
		}
		if f.split {
			return a.output(f.output, func(w io.Writer) error { return a.translateParts(cmd, in, f, w) })
		}
		run := a.translate(cmd, in, engine.Options{NoVerify: f.noVerify, List: true})
		if err := a.outcome(run); err != nil {
			return err
		}
		return a.output(f.output, run.Print)
	})
	cmd.Example = `  ompscope translate solver-llvmir.mlir -o solver.ll
  ompscope translate --like llvm-22 --device nvptx solver.f90 -- -O2`
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write to this `FILE`, and only if all goes well")
	flags.BoolVar(&f.noVerify, "no-verify", false, "print even a broken module")
	flags.BoolVar(&f.split, "split-input-file", false, "translate each part between '// -----' lines on its own")
	flags.Bool("mlir-to-llvmir", false, "accepted as mlir-translate does; always on")
	flags.Bool("allow-unregistered-dialect", false, "accepted as mlir-translate does; always on")
	return cmd
}

// translateParts translates each part of a split input. Like mlir-translate it
// puts an empty line between parts, and goes on after one that fails.
func (a *app) translateParts(cmd *cobra.Command, in *input.Input, f translateFlags, w io.Writer) (status error) {
	for i, file := range mlir.Split(in.File) {
		if i > 0 {
			if _, err := io.WriteString(w, "\n"); err != nil {
				return err
			}
		}
		part := *in
		part.File = file
		run := a.translate(cmd, &part, engine.Options{NoVerify: f.noVerify, List: true})
		if err := a.outcome(run); err != nil {
			status = err
		} else if err := run.Print(w); err != nil {
			return err
		}
	}
	return status
}
