package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/reference"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/source"
)

const compareHelp = `Compares our translation with a real compiler's: by default, the installed
mlir-translate's. Lines marked - are theirs and lines marked + are ours.

Numbering, local names, and the device and inode numbers in kernel names are
ignored; !dbg and constants are not. Each difference is tied to our step and
construct, and to the known defect that explains it, if one does.

The exit status is 1 if the two differ, or if either gives no module.`

func (a *app) compareCommand() *cobra.Command {
	var with string
	var context int
	cmd := inputCommand("compare INPUT", "Compare our output with a real compiler's", func(cmd *cobra.Command, args []string) error {
		if context < 0 {
			return usagef("--context takes a number from 0 up")
		}
		theirs, err := a.loadOther(cmd, with, args[0])
		if err != nil {
			return err
		}
		in, err := a.load(cmd, a.spec(args))
		if err != nil {
			return err
		}
		r, err := reference.Compare(cmd.Context(), in, in.Defects(a.defects), theirs)
		if errors.Is(err, reference.ErrNothingToTranslate) {
			return usagef("%v; name a second file with --with", err)
		} else if err != nil {
			return err
		}
		for _, d := range append(r.Run.Diagnostics, r.Diagnostics...) {
			a.stderr.diagnostic(d)
		}
		switch {
		case r.Refusal != nil:
			a.out.refusal(r)
		case r.Result == nil:
		case len(r.Result.Differences) == 0:
			a.out.printf("No differences from %s.\n", safetext.Line(r.Name))
			return nil
		default:
			a.out.comparison(r, context)
		}
		return exitFailed
	})
	cmd.Long = compareHelp
	cmd.Example = `  ompscope compare solver.f90
  ompscope compare solver-llvmir.mlir --with solver.ll --like llvm-22`
	cmd.Flags().StringVar(&with, "with", "", "compare with the LLVM IR in `FILE`, or - for standard input")
	cmd.Flags().IntVarP(&context, "context", "U", 1, "show `N` unchanged lines around each difference in code")
	return cmd
}

// loadOther reads the file that --with names. It returns nil without that flag.
func (a *app) loadOther(cmd *cobra.Command, with, arg string) (*source.File, error) {
	switch {
	case !cmd.Flags().Changed("with"):
		return nil, nil
	case with == "":
		return nil, usagef("--with needs the name of a file")
	case with != "-":
		return input.ReadFile(with)
	case arg == "-":
		return nil, usagef("INPUT and --with cannot both be standard input")
	}
	in, err := input.Load(cmd.Context(), input.Spec{Arg: with, Stdin: a.stdin})
	if err != nil {
		return nil, err
	}
	return in.File, nil
}

// comparison prints each difference, and then how many each defect explains.
func (p *printer) comparison(r *reference.Report, context int) {
	p.styled(bold, "--- theirs: %s\n+++ ours: %s\n", safetext.Line(r.Name), safetext.Line(r.Run.File.Name))
	explains, unexplained := map[defect.ID]int{}, 0
	for i, d := range r.Result.Differences {
		p.printf("\n")
		p.difference(r, d, context)
		cause := r.Causes[i]
		for _, id := range cause.Defects {
			explains[id]++
			p.detail("defect", "%s%s%s", id, textIf(r.Run.Options.Defects[id], ", which only ours has"), textIf(!cause.Whole, " (in part)"))
		}
		if !cause.Whole {
			unexplained++
		}
	}
	p.styled(bold, "\n%s.", counted(len(r.Causes), "difference"))
	switch {
	case len(explains) == 0:
		p.printf(" No known defect explains %s.\n", textIf(unexplained == 1, "it")+textIf(unexplained > 1, "them"))
	case unexplained > 0:
		p.printf(" Known defects do not fully explain %d.\n", unexplained)
	default:
		p.printf(" Known defects explain %s.\n", textIf(len(r.Causes) == 1, "it")+textIf(len(r.Causes) > 1, "them all"))
	}
	for _, d := range defect.All() {
		if n := explains[d.ID]; n > 0 {
			p.printf("  %s (%d): %s\n", d.ID, n, d.Summary)
		}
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
	p.detail("step", "%d (%s)", d.Step.Index, stepPath(d.Step))
	if op := d.Construct(); op != nil {
		p.construct(r.Run.File, op)
	}
}

// construct prints an op with its place in the input, and in the source.
func (p *printer) construct(file *source.File, op *mlir.Op) {
	source := debuginfo.PositionOf(nil, op)
	p.detail("construct", "%s at %s%s", op.Name, positionAt(file, op.Pos),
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
			p.detail("step", "%d (%s), with --defect %s", f.Step.Index, stepPath(f.Step), f.Defect)
		}
		if op := compare.ConstructOf(f.Op); op != nil {
			p.construct(r.Run.File, op)
		}
	}
	switch {
	case len(r.Refusal.Findings) > 0:
	case r.Refusal.Unimplemented():
		p.printf("\nIt does not implement this yet. ompscope translates it.\n")
	default:
		p.printf("\nNo known defect explains this. ompscope translates the input.\n")
	}
}
