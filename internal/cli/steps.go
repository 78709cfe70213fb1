package cli

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// stepRecord is a step as --json prints it.
type stepRecord struct {
	Index       int            `json:"index"`
	Depth       int            `json:"depth"`
	Kind        model.StepKind `json:"kind"`
	Title       string         `json:"title"`
	Stage       bool           `json:"stage"`
	Side        model.Side     `json:"side"`
	Op          string         `json:"op,omitempty"`
	Line        int            `json:"line,omitempty"`
	Source      string         `json:"source,omitempty"`
	Explanation string         `json:"explanation,omitempty"`
}

func (a *app) stepsCommand() *cobra.Command {
	var all, asJSON, explain bool
	cmd := inputCommand("steps INPUT", "List the stages of the translation", func(cmd *cobra.Command,
		args []string) error {
		run, err := a.record(cmd, args)
		if err != nil {
			return err
		}
		var records []stepRecord
		for _, step := range run.Steps() {
			if all || step.Stage {
				records = append(records, describeStep(run, step))
			}
		}
		if !asJSON {
			a.printSteps(records, explain)
		} else if err := a.out.json(records); err != nil {
			return err
		}
		return a.outcome(run)
	})
	cmd.Flags().BoolVar(&all, "all", false, "list every step, down to single ops")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array of JSON objects")
	cmd.Flags().BoolVar(&explain, "explain", false, "say under each step what it does")
	return cmd
}

func describeStep(run *engine.Run, step *model.Step) stepRecord {
	r := stepRecord{
		Index: step.Index, Depth: step.Depth, Kind: step.Kind, Title: step.Title,
		Stage: step.Stage, Side: step.Side, Explanation: step.Explanation,
	}
	if op := step.Op; op != nil && op.Parent() != nil {
		r.Op = op.Name
		r.Line, _ = run.File.Position(op.Pos)
		if loc := op.Loc.Find(mlir.LocFile); loc != nil {
			r.Source = fmt.Sprintf("%s:%d", filepath.Base(loc.Name), loc.Line)
		}
	}
	return r
}

func (a *app) printSteps(records []stepRecord, explain bool) {
	const maxIndent, maxColumn = 40, 60
	label := func(r stepRecord) string {
		return strings.Repeat("  ", min(r.Depth, maxIndent)) + safetext.Line(r.Title)
	}
	digits, column := len(strconv.Itoa(records[len(records)-1].Index)), 0
	for _, r := range records {
		column = min(max(column, len(label(r))), maxColumn)
	}
	for _, r := range records {
		a.out.styled(faint, "%*d  ", digits, r.Index)
		weight := plain
		if r.Stage {
			weight = bold
		}
		if r.Source == "" {
			a.out.styled(weight, "%s", label(r))
		} else {
			a.out.styled(weight, "%-*s", column, label(r))
			a.out.styled(faint, "  %s", safetext.Line(r.Source))
		}
		a.out.printf("\n")
		if explain && r.Explanation != "" {
			a.out.printf("%*s%s\n", digits+4+2*min(r.Depth, maxIndent), "", safetext.Line(r.Explanation))
		}
	}
}
