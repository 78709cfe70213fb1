package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
)

type showFlags struct {
	at, pane, function string
	plain, json, dot   bool
}

// showing is what a pane is made from. The module is at the step.
type showing struct {
	showFlags
	cmd        *cobra.Command
	in         *input.Input
	run        *engine.Run
	step       *model.Step
	constructs *view.Constructs
}

// shown is a pane, in each form that it can be printed in.
type shown struct {
	lines []view.Text
	// raw, if it is not nil, writes the pane in place of lines.
	raw func(io.Writer) error
	// data is the pane for --json. It is made only for that.
	data paneData
}

// panes lists what --pane takes.
var panes = []struct {
	name string
	show func(*showing) (shown, error)
}{
	{"module", (*showing).module},
	{"allocas", (*showing).allocas},
	{"scopes", (*showing).scopes},
	{"calls", (*showing).calls},
	{"variables", (*showing).variables},
	{"cfg", (*showing).cfg},
	{"passes", (*showing).passes},
}

func paneNames() (names []string) {
	for _, pane := range panes {
		names = append(names, pane.name)
	}
	return names
}

func (a *app) showCommand() *cobra.Command {
	var f showFlags
	run := func(cmd *cobra.Command, args []string) error { return a.show(cmd, args, f) }
	cmd := inputCommand("show INPUT", "Print one pane as it stands after a step", run)
	cmd.Example = `  ompscope show sample:maps --at launch --plain
  ompscope show sample:nested --at parallel --pane allocas
  ompscope show sample:nested --pane calls
  ompscope show sample:nested --at outline --pane cfg --dot | dot -Tsvg > cfg.svg`
	flags := cmd.Flags()
	flags.StringVar(&f.at, "at", "last", "the `STEP` to show")
	flags.StringVar(&f.pane, "pane", "module", "the `PANE`: "+strings.Join(paneNames(), ", "))
	flags.StringVar(&f.function, "function", "", "draw the cfg of the function with this `NAME`")
	flags.BoolVar(&f.plain, "plain", false, "leave out blocks that only branch, attributes and debug info")
	flags.BoolVar(&f.json, "json", false, "print the pane as JSON")
	flags.BoolVar(&f.dot, "dot", false, "print the cfg for Graphviz")
	completeFlag(cmd, "pane", paneNames()...)
	return cmd
}

func (a *app) show(cmd *cobra.Command, args []string, f showFlags) error {
	pane := slices.Index(paneNames(), f.pane)
	switch {
	case pane < 0:
		return usagef("--pane takes module, allocas or scopes, or calls, variables, cfg or passes, not %q", f.pane)
	case f.dot && f.json:
		return usagef("give --dot or --json, not both")
	case f.pane != "cfg" && (f.dot || f.function != ""):
		return usagef("--dot and --function go with --pane cfg")
	}
	in, err := a.load(cmd, a.spec(args))
	if err != nil {
		return err
	}
	run := a.translate(cmd, in, engine.Options{Record: true})
	if run.Steps()[0].Kind == model.StepError {
		return exitFailed
	}
	status := a.outcome(run) // while the module is at its last step
	step, err := resolveStep(run, "at", f.at)
	if err != nil {
		return err
	}
	run.Journal.Seek(step.Index)
	result, err := panes[pane].show(&showing{f, cmd, in, run, step, view.NewConstructs(run.Steps())})
	switch {
	case err != nil:
	case f.json:
		result.data.Pane, result.data.Step, result.data.Title = f.pane, step.Index, step.Title
		result.data.Explanation = step.Explanation
		err = a.out.json(result.data)
	case result.raw != nil:
		err = a.output("", result.raw)
	default:
		a.out.lines(result.lines)
	}
	if err != nil {
		return err
	}
	return status
}

var roleStyles = map[view.Role]style{
	view.Faint: faint, view.Guide: faint, view.Heading: bold, view.Symbol: blue, view.Node: magenta,
	view.Directive: magenta,
	view.Accent:    cyan, view.Moved: cyan, view.Good: green, view.Caution: yellow, view.Bad: red,
}

// lines prints the lines of a pane.
func (p *printer) lines(lines []view.Text) {
	for _, line := range lines {
		left := len(strings.TrimRight(line.String(), " "))
		for _, span := range line {
			if text := span.Text[:min(len(span.Text), left)]; text != "" {
				p.styled(roleStyles[span.Role], "%s", safetext.Line(text))
				left -= len(text)
			}
		}
		p.printf("\n")
	}
}
