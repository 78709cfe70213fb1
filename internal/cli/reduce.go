package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/reduce"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/source"
)

type reduceFlags struct {
	output, rule, test string
	lit                bool
}

func (a *app) reduceCommand() *cobra.Command {
	var f reduceFlags
	run := func(cmd *cobra.Command, args []string) error {
		if f.rule != "" && f.test != "" {
			return usagef("--rule and --test each say what to keep; give one")
		}
		in, err := a.load(cmd, a.spec(args))
		if err != nil {
			return err
		}
		if engine.IsLLVMIR(in.File) {
			return usagef("reduce takes MLIR or Fortran; for LLVM IR there is llvm-reduce")
		}
		return a.reduce(cmd.Context(), in, f)
	}
	cmd := inputCommand("reduce INPUT", "Shrink the MLIR while it still shows a fault", run)
	cmd.Long = `Reduce drops functions, constructs, clauses, ops and debug info from INPUT for
as long as it stays valid and keeps a finding: the first error or warning, or
else the first note. With -o it also prints a bug report, ready to paste.`
	cmd.Example = `  ompscope reduce solver.f90 --like llvm-22 -o small.mlir
  ompscope reduce solver.f90 --like llvm-22 --rule taskloop-bounds --lit -o test.mlir
  ompscope reduce solver-llvmir.mlir --test ./crashes.sh -o small.mlir`
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write the MLIR to this `FILE`, and only if all goes well")
	flags.StringVar(&f.rule, "rule", "", "keep a finding of the rule or the defect with this `NAME`")
	flags.StringVar(&f.test, "test", "", "keep the exit status that `PROGRAM` has, given the MLIR's path")
	flags.BoolVar(&f.lit, "lit", false, "add RUN and CHECK lines that fail on LLVM 22 and pass by default")
	return cmd
}

func (a *app) reduce(ctx context.Context, in *input.Input, f reduceFlags) error {
	defects := in.Defects(a.defects)
	result, finding, err := shrink(ctx, in.File, defects, f)
	if err != nil {
		return err
	}
	var id defect.ID
	if finding != nil {
		id = finding.Defect
	}
	if len(defects) == 0 {
		defects = defect.LLVM22.Profile().Defects()
	}
	text := result.Text
	checks, err := reduce.Checks(ctx, text, defects, id)
	if f.lit && err != nil {
		return err
	}
	if f.lit {
		text = reduce.Lit(text, checks)
	}
	err = a.output(f.output, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
	if err != nil || cmp.Or(f.output, "-") == "-" {
		return err
	}
	a.stderr.printf("%s: %d lines, from %d, after %d tries\n",
		safetext.Line(f.output), strings.Count(result.Text, "\n"), in.File.NumLines(), result.Tries)
	_ = a.stderr.flush() // so that it comes before the report
	report := reduce.Report{Finding: finding, Name: filepath.Base(f.output), Module: result.Text, Checks: checks}
	for line := range strings.Lines(report.String()) {
		a.out.printf("%s\n", safetext.Line(strings.TrimSuffix(line, "\n")))
	}
	return nil
}

// shrink reduces a module, and returns the finding that it kept. That is nil if a program was the test.
func shrink(
	ctx context.Context, file *source.File, defects defect.Set, f reduceFlags,
) (reduce.Result, *verdict.Finding, error) {
	if f.test != "" {
		program, err := toolchain.FindOwn(f.test)
		if err != nil {
			return reduce.Result{}, nil, usagef("--test: %v", err)
		}
		result, err := reduce.ByProgram(ctx, file, program)
		return result, nil, err
	}
	goal, err := reduce.NewGoal(ctx, file, defects, f.rule)
	if err != nil {
		return reduce.Result{}, nil, err
	}
	result, err := reduce.Module(ctx, file, goal.Test)
	if err != nil {
		return reduce.Result{}, nil, err
	}
	finding, _ := goal.Shown(ctx, &source.File{Name: "reduced.mlir", Text: result.Text})
	return result, &finding, nil
}
