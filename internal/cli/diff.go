package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

const diffHelp = `Prints what changed in the module between two steps. Renumbering is no change.

  +  added      -  removed      a changed line is a - and then a +
  >  moved here <  moved away   a line that also changed is marked >! and <!

The exit status is 1 if the steps differ.`

func (a *app) diffCommand() *cobra.Command {
	var from, to string
	var context int
	cmd := inputCommand("diff INPUT", "Print what changed between two steps", func(cmd *cobra.Command,
		args []string) error {
		if context < 0 {
			return usagef("--context takes a number from 0 up")
		}
		run, err := a.record(cmd, args)
		if err != nil {
			return err
		}
		status := a.outcome(run) // while the module is at its last step
		last, err := resolveStep(run, "to", to)
		if err != nil {
			return err
		}
		first := run.Steps()[max(view.Base(run.Steps(), last.Index), 0)]
		if cmd.Flags().Changed("from") {
			if first, err = resolveStep(run, "from", from); err != nil {
				return err
			}
		}
		d := diff.NewWalker(run.Module).Between(first.Index, last.Index)
		if d.Stats == (diff.Stats{}) {
			a.out.printf("No change from %s to %s.\n", stepLabel(first), stepLabel(last))
			return status
		}
		a.out.styled(bold, "--- %s\n+++ %s\n", stepLabel(first), stepLabel(last))
		for _, hunk := range d.Hunks(min(context, d.Len())) {
			a.out.hunk(d, hunk)
		}
		a.out.printf("%d added, %d removed, %d changed, %d moved\n", d.Stats.Added, d.Stats.Removed, d.Stats.Changed,
			d.Stats.Moved)
		return exitFailed
	})
	cmd.Long = diffHelp
	cmd.Example = `  ompscope diff sample:nested --from parallel --to outline
  ompscope diff sample:nested --to outline:2`
	cmd.Flags().StringVar(&from, "from", "", "the `STEP` to start from (default: the stage or step before --to)")
	cmd.Flags().StringVar(&to, "to", "last", "the `STEP` to end at")
	cmd.Flags().IntVarP(&context, "context", "U", 3, "show `N` unchanged lines around each change")
	return cmd
}

func stepLabel(s *model.Step) string {
	return fmt.Sprintf("step %d (%s)", s.Index, safetext.Line(s.Title))
}

// hunk prints a stretch of a diff under a line that says where it is.
func (p *printer) hunk(d *diff.Diff, hunk diff.Range) {
	p.styled(cyan, "%s", hunkHeading(d, hunk))
	p.printf("\n")
	p.rows(d, hunk)
}

// hunkHeading gives the first line and the length of a hunk in each listing, and
// the function that it starts in.
func hunkHeading(d *diff.Diff, hunk diff.Range) string {
	var oldStart, oldLen, newStart, newLen int
	function := ""
	for i := hunk.End - 1; i >= hunk.Start; i-- {
		row := d.Row(i)
		if row.Op != diff.Added && row.Op != diff.MovedIn {
			oldStart, oldLen = row.Old+1, oldLen+1
		}
		if row.Op != diff.Removed && row.Op != diff.MovedOut {
			newStart, newLen = row.New+1, newLen+1
			if line := d.New.Line(row.New); line.Kind == llprint.Instruction || line.Kind == llprint.Label {
				function = " " + d.New.Operand(line.Func)
			} else if line.Kind != llprint.Blank && line.Kind != llprint.FuncEnd {
				function = ""
			}
		}
	}
	return fmt.Sprintf("@@ -%d,%d +%d,%d @@%s", oldStart, oldLen, newStart, newLen, function)
}

// rows prints rows of a diff, each after its sign.
func (p *printer) rows(d *diff.Diff, rows diff.Range) {
	var previous diff.Row
	for i := rows.Start; i < rows.End; i++ {
		row := d.Row(i)
		before, after := d.Words(row)
		edited := ""
		if row.Edited {
			edited = "!"
		}
		switch row.Op {
		case diff.Same:
			p.marked(plain, "", d.NewText(row), nil)
		case diff.Added:
			p.marked(green, "+", d.NewText(row), nil)
		case diff.Removed:
			p.marked(red, "-", d.OldText(row), nil)
		case diff.Changed:
			p.marked(red, "-", d.OldText(row), before)
			p.marked(green, "+", d.NewText(row), after)
		case diff.MovedIn:
			p.moved(d, previous, row, "> ; moved from")
			p.marked(blue, ">"+edited, d.NewText(row), after)
		case diff.MovedOut:
			p.moved(d, previous, row, "< ; moved to")
			p.marked(magenta, "<"+edited, d.OldText(row), before)
		}
		if row.Op != diff.Added && row.Op != diff.Removed {
			previous = row
		}
	}
}

// moved names the other place of the moved code that starts at a row.
func (p *printer) moved(d *diff.Diff, previous, row diff.Row, words string) {
	function := func(place string) string {
		name, _, _ := strings.Cut(place, ", ")
		return name
	}
	place := d.Elsewhere(row)
	if place != "" && (previous.Op != row.Op || function(d.Elsewhere(previous)) != function(place)) {
		p.styled(faint, "%s %s", words, place)
		p.printf("\n")
	}
}

// marked prints a line after its sign, with some of its words in reverse.
func (p *printer) marked(s style, sign, text string, words []diff.Range) {
	const reverse = ";7"
	if text == "" {
		p.styled(s, "%s", sign)
	} else {
		p.styled(s, "%-2s", sign)
	}
	at := 0
	for _, word := range words {
		p.styled(s, "%s", text[at:word.Start])
		p.styled(s+reverse, "%s", text[word.Start:word.End])
		at = word.End
	}
	p.styled(s, "%s", text[at:])
	p.printf("\n")
}
