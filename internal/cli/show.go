package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

func (a *app) showCommand() *cobra.Command {
	var at, pane string
	cmd := inputCommand("show INPUT", "Print one pane as it stands after a step", func(cmd *cobra.Command, args []string) error {
		var rows func(*model.Module, *model.Step) []view.Row
		switch pane {
		case "module":
		case "allocas":
			rows = func(m *model.Module, step *model.Step) []view.Row { return view.Allocas(m, step, nil) }
		case "scopes":
			rows = view.Scopes
		default:
			return usagef("--pane takes module, allocas or scopes, not %q", pane)
		}
		run, err := a.record(cmd, args)
		if err != nil {
			return err
		}
		status := a.outcome(run) // while the module is at its last step
		step, err := resolveStep(run, "at", at)
		if err != nil {
			return err
		}
		run.Journal.Seek(step.Index)
		if rows != nil {
			a.out.printf("%s", view.Text(rows(run.Module, step)))
		} else if err := a.output("", func(w io.Writer) error { return llprint.Write(w, run.Module) }); err != nil {
			return err
		}
		return status
	})
	cmd.Example = `  ompscope show sample:nested --at outline
  ompscope show sample:nested --at parallel --pane allocas`
	cmd.Flags().StringVar(&at, "at", "last", "the `STEP` to show")
	cmd.Flags().StringVar(&pane, "pane", "module", "the `PANE`: module, allocas or scopes")
	completeFlag(cmd, "pane", "module", "allocas", "scopes")
	return cmd
}
