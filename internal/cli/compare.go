package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/reference"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/source"
)

const compareHelp = `Compares our translation with a real compiler's: by default, the installed
mlir-translate's. Lines marked - are theirs and lines marked + are ours.

Numbering, local names, and the device and inode numbers in kernel names are
ignored; !dbg and constants are not. Each difference is tied to our step and
construct, and to the known defect that explains it, if one does.

OMPSCOPE_MLIR_TRANSLATE names the mlir-translate of another release.

With --without, the other side is our own translation, less one clause.

The exit status is 1 if the two differ, or if either gives no module.`

type compareFlags struct {
	with, without, function string
	context                 int
	summary, json           bool
}

func (a *app) compareCommand() *cobra.Command {
	var f compareFlags
	cmd := inputCommand("compare INPUT", "Compare our output with a real compiler's", func(cmd *cobra.Command,
		args []string) error {
		r, err := a.compare(cmd, args, f)
		if err != nil {
			return err
		}
		return a.printComparison(r, f)
	})
	cmd.Long = compareHelp
	cmd.Example = `  ompscope compare solver.f90 --summary
  ompscope compare solver-llvmir.mlir --with solver.ll --like llvm-22
  ompscope compare solver.f90 --without nowait:2`
	flags := cmd.Flags()
	flags.StringVar(&f.with, "with", "", "compare with the LLVM IR in `FILE`, or - for standard input")
	flags.StringVar(&f.without, "without", "", "show what this `CLAUSE` does; nowait:2 is the second nowait")
	flags.BoolVar(&f.summary, "summary", false, "only count the differences, by defect, with the unexplained first")
	flags.StringVar(&f.function, "function", "", "keep to the function or procedure with this `NAME`, and its regions")
	flags.BoolVar(&f.json, "json", false, "print one JSON object")
	flags.IntVarP(&f.context, "context", "U", 1, "show `N` unchanged lines around each difference in code")
	return cmd
}

// compare makes the comparison that a command line asks for.
func (a *app) compare(cmd *cobra.Command, args []string, f compareFlags) (*reference.Report, error) {
	dropsClause := cmd.Flags().Changed("without")
	switch {
	case f.context < 0:
		return nil, usagef("--context takes a number from 0 up")
	case f.with == "-" && args[0] == "-":
		return nil, usagef("INPUT and --with cannot both be standard input")
	case dropsClause && cmd.Flags().Changed("with"):
		return nil, usagef("--with and --without each name the other side; give only one")
	}
	in, err := a.load(cmd, a.spec(args))
	if err != nil {
		return nil, err
	}
	theirs, err := a.loadOther(cmd, f.with)
	if err != nil {
		return nil, err
	}
	var r *reference.Report
	if dropsClause {
		r, err = reference.Without(cmd.Context(), in, in.Defects(a.defects), f.without)
	} else {
		r, err = reference.Compare(cmd.Context(), in, in.Defects(a.defects), theirs)
	}
	if errors.Is(err, reference.ErrNothingToTranslate) {
		return nil, usagef("%v; name a second file with --with", err)
	}
	if err == nil && r.Result != nil && cmd.Flags().Changed("function") {
		err = r.KeepFunction(f.function)
	}
	return r, err
}

// printComparison prints a report, and returns what the command's status must be.
func (a *app) printComparison(r *reference.Report, f compareFlags) error {
	for _, d := range slices.Concat(r.Run.Diagnostics, r.Diagnostics) {
		a.stderr.diagnostic(d)
	}
	same := r.Result != nil && len(r.Causes) == 0
	where := textIf(f.function != "", " in "+safetext.Line(f.function))
	switch {
	case r.Result == nil && r.Refusal == nil:
	case f.json:
		if err := a.out.json(describeComparison(r, f.summary)); err != nil {
			return err
		}
	case r.Refusal != nil:
		a.out.refusal(r)
	case same && r.Clause != nil:
		a.out.printf("The output%s is the same without %s.\n", where, describeClause(r))
	case same:
		a.out.printf("No differences from %s%s.\n", safetext.Line(r.Name), where)
	case f.summary:
		a.out.sides(r)
		a.out.summary(r)
	default:
		a.out.sides(r)
		a.out.comparison(r, f.context)
	}
	if same {
		return nil
	}
	return exitFailed
}

// describeClause names the clause of a report, and says where it is.
func describeClause(r *reference.Report) string {
	op := r.Clause.Op
	at := debuginfo.PositionOf(nil, op)
	if at.Line == 0 {
		at = verdict.PositionAt(r.Run.File, op.Pos)
	}
	return safetext.Line(fmt.Sprintf("%s on the %s at %s:%d", r.Clause.Name, op.Name, filepath.Base(at.File), at.Line))
}

// sides prints what the two sides of a comparison are.
func (p *printer) sides(r *reference.Report) {
	if r.Clause != nil {
		p.styled(bold, "--- without %s\n+++ with it\n", describeClause(r))
		return
	}
	p.styled(bold, "--- theirs: %s\n+++ ours: %s\n", safetext.Line(r.Name), safetext.Line(r.Run.File.Name))
}

// loadOther reads the file that --with names. It returns nil without that flag.
func (a *app) loadOther(cmd *cobra.Command, with string) (*source.File, error) {
	switch {
	case !cmd.Flags().Changed("with"):
		return nil, nil
	case with == "":
		return nil, usagef("--with needs the name of a file")
	case with != "-":
		return input.ReadFile(with)
	}
	in, err := input.Load(cmd.Context(), input.Spec{Arg: with, Stdin: a.stdin})
	if err != nil {
		return nil, err
	}
	return in.File, nil
}

// comparison prints each difference, and then how many each defect explains.
func (p *printer) comparison(r *reference.Report, context int) {
	for i, d := range r.Result.Differences {
		p.printf("\n")
		p.difference(r, d, context)
		cause := r.Causes[i]
		for _, id := range cause.Defects {
			ours := textIf(r.Run.Options.Defects[id], ", which only ours has")
			p.detail("defect", "%s%s%s", id, ours, textIf(!cause.Whole, " (in part)"))
		}
	}
	p.tally(r)
	for _, g := range r.Groups() {
		if g.Defect != "" {
			p.printf("  %s (%d): %s\n", g.Defect, len(g.Differences), g.Defect.Info().Summary)
		}
	}
}

// tally prints how many differences there are, and how many are explained.
func (p *printer) tally(r *reference.Report) {
	n, groups := len(r.Causes), r.Groups()
	p.styled(bold, "\n%s.", counted(n, "difference"))
	switch {
	case r.Clause != nil:
		p.printf("\n")
	case groups[len(groups)-1].Defect == "":
		p.printf(" No known defect explains %s.\n", textIf(n == 1, "it")+textIf(n > 1, "them"))
	case groups[0].Defect == "":
		p.printf(" Known defects do not fully explain %d.\n", len(groups[0].Differences))
	default:
		p.printf(" Known defects explain %s.\n", textIf(n == 1, "it")+textIf(n > 1, "them all"))
	}
}

func textIf(cond bool, text string) string {
	if cond {
		return text
	}
	return ""
}

func counted(n int, noun string) string { return fmt.Sprintf("%d %s%s", n, noun, textIf(n != 1, "s")) }

func (p *printer) difference(r *reference.Report, d *compare.Difference, context int) {
	changes, rows := r.Result.Diff, d.Rows
	for ; context > 0 && d.Func != ""; context-- {
		before := rows
		if rows.Start > 0 && changes.Row(rows.Start-1).Op == diff.Same {
			rows.Start--
		}
		if rows.End < changes.Len() && changes.Row(rows.End).Op == diff.Same {
			rows.End++
		}
		if rows == before {
			break
		}
	}
	p.hunk(changes, rows)
	for _, row := range d.Related {
		p.rows(changes, diff.Range{Start: row, End: row + 1})
	}
	for _, note := range d.Notes {
		p.detail("note", "%s", note)
	}
	if d.Step == nil || r.Run.Source == nil {
		return
	}
	p.detail("step", "%d (%s)", d.Step.Index, verdict.StepPath(d.Step))
	if op := d.Construct(); op != nil {
		p.construct(r.Run.File, op)
	}
}

// construct prints an op with its place in the input, and in the source.
func (p *printer) construct(file *source.File, op *mlir.Op) {
	source := debuginfo.PositionOf(nil, op)
	p.detail("construct", "%s at %s%s", op.Name, verdict.PositionAt(file, op.Pos),
		textIf(source.Line > 0 && source.File != file.Name, ", from "+source.String()))
}

// refusal prints what a compiler said in place of a module, and why it may have.
func (p *printer) refusal(r *reference.Report) {
	const maxLines, maxWidth = 12, 200
	verb := "rejected"
	if r.Refusal.Crashed {
		verb = "crashed on"
	}
	p.styled(bold, "%s %s %s:\n", r.Refusal.Program, verb, safetext.Line(r.Run.File.Name))
	lines := strings.Split(strings.TrimSpace(r.Refusal.Messages), "\n")
	for _, line := range lines[:min(len(lines), maxLines)] {
		if len(line) > maxWidth {
			line = line[:runeStart(line, maxWidth)] + "..."
		}
		p.printf("  %s\n", line)
	}
	if len(lines) > maxLines {
		p.styled(faint, "  (and %s)\n", counted(len(lines)-maxLines, "more line"))
	}
	for _, f := range r.Refusal.Findings {
		p.printf("\nWith a known defect replayed, our module breaks too: %s\n", safetext.Line(f.Message))
		p.detail("defect", "%s: %s", f.Defect, f.Defect.Info().Summary)
		if f.Step != nil {
			p.detail("step", "%d (%s), with --defect %s", f.Step.Index, verdict.StepPath(f.Step), f.Defect)
		}
		if op := compare.ConstructOf(f.Op); op != nil {
			p.construct(r.Run.File, op)
		}
	}
	switch {
	case len(r.Refusal.Findings) > 0:
	case r.Refusal.Unimplemented():
		p.printf("\nIt does not implement this yet. ompscope translates it.\n")
	case r.Refusal.OtherRelease != "" && !r.Refusal.Crashed:
		p.printf("\nIt is of release %s, and each release spells MLIR in its own way. "+
			"Give it MLIR from a flang of that release.\n", r.Refusal.OtherRelease)
	default:
		p.printf("\nNo known defect explains this. ompscope translates the input.\n")
	}
}
