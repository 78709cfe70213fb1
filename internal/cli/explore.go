package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/ui"
)

// explore opens the explorer.
func (a *app) explore(cmd *cobra.Command, args []string, at string) error {
	if !a.out.terminal {
		return usagef(
			"the explorer needs a terminal; without one, use translate, steps, show, diff, check, why, compare or run")
	}
	if len(args) == 0 && at != "" {
		return usagef("--at needs an INPUT")
	}
	err := ui.Run(cmd.Context(), ui.Options{Input: a.spec(args), Defects: a.defects, At: at, Output: a.out.raw})
	if ended, ok := errors.AsType[ui.SignalError](err); ok {
		return exitStatus(128 + int(ended.Signal))
	}
	if errors.Is(err, ui.ErrInterrupted) {
		return exitInterrupted
	}
	return err
}
