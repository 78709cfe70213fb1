package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/blame"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// story is the history of a line as it is printed, in text or as JSON.
type story struct {
	Line       int             `json:"line"`
	Text       string          `json:"text"`
	Function   string          `json:"function,omitempty"`
	Source     source.Position `json:"source,omitzero"`
	SourceText string          `json:"source_text,omitempty"`
	Op         string          `json:"op,omitempty"`
	Input      source.Position `json:"input,omitzero"`
	InputText  string          `json:"input_text,omitempty"`
	Events     []storyEvent    `json:"events"`
}

type storyEvent struct {
	Step      int    `json:"step"`
	StepTitle string `json:"step_title"`
	Message   string `json:"message"`
	Text      string `json:"text,omitempty"`
}

type whyFlags struct {
	line   int
	at     string
	source string
	json   bool
}

func (a *app) whyCommand() *cobra.Command {
	var f whyFlags
	cmd := inputCommand("why INPUT --line N | --source FILE:LINE",
		"Tell the history of a line of the module, or of the source", func(cmd *cobra.Command, args []string) error {
			return a.why(cmd, args, f)
		})
	cmd.Long = `Why tells where a line of the module comes from, which step made it, where it was
inserted and why, and each later move or rewrite. Lines are counted as translate
prints them or, with --at, as show does.

With --source it tells what became of a line of the source.`
	cmd.Example = `  ompscope why sample:nested --line 40
  ompscope why sample:nested --line 40 --at parallel
  ompscope why sample:nested --source nested.f90:10`
	flags := cmd.Flags()
	flags.IntVar(&f.line, "line", 0, "the line, `N`, counted from 1")
	flags.StringVar(&f.at, "at", "last", "count lines in the module as it stands after this `STEP`")
	flags.BoolVar(&f.json, "json", false, "print the history as JSON")
	flags.StringVar(&f.source, "source", "", "the line of source, as `FILE:LINE`")
	return cmd
}

func (a *app) why(cmd *cobra.Command, args []string, f whyFlags) error {
	switch line, source := cmd.Flags().Changed("line"), cmd.Flags().Changed("source"); {
	case line && source:
		return usagef("give --line or --source, not both")
	case !line && !source:
		return usagef(`required flag(s) "line" not set; give --line N, or --source FILE:LINE`)
	}
	in, err := a.load(cmd, a.spec(args))
	if err != nil {
		return err
	}
	// A broken module is what one asks about most, so it does not fail the command.
	run := a.translate(cmd, in, engine.Options{Record: true})
	if run.Steps()[0].Kind == model.StepError {
		return exitFailed
	}
	step, err := resolveStep(run, "at", f.at)
	if err != nil {
		return err
	}
	run.Journal.Seek(step.Index)
	listing := llprint.NewListing(run.Module)
	if cmd.Flags().Changed("source") {
		return a.whySource(in, run, listing, f)
	}
	if f.line < 1 || f.line > listing.Len() {
		return usagef("--line: there is no line %d; after step %d the module has lines 1 to %d", f.line, step.Index,
			listing.Len())
	}
	if listing.Line(f.line-1).Kind == llprint.Blank {
		return usagef("--line: line %d is empty", f.line)
	}
	s := storyOf(in, run, listing, f.line)
	if f.json {
		err = a.out.json(s)
	} else {
		a.out.story(s)
	}
	if err == nil && !run.Complete() {
		return exitFailed
	}
	return err
}

func storyOf(in *input.Input, run *engine.Run, listing *llprint.Listing, line int) story {
	h := blame.OfLine(run, listing, line-1)
	s := story{Line: line, Text: strings.TrimSpace(listing.Text(line - 1)), Events: []storyEvent{}}
	if fn := listing.Line(line - 1).Func; fn != nil {
		s.Function = fn.Name()
	}
	if h.Source.Line > 0 && h.Source.File != run.File.Name {
		s.Source = h.Source
		if file := in.SourceFile(h.Source.File); file != nil && h.Source.Line <= file.NumLines() {
			s.SourceText = strings.TrimSpace(file.Line(h.Source.Line))
		}
	}
	if h.Op != nil {
		s.Op, s.Input = h.Op.Name, verdict.PositionAt(run.File, h.Op.Pos)
		s.InputText = strings.TrimSpace(run.File.Line(s.Input.Line))
	}
	for _, e := range h.Events {
		s.Events = append(s.Events, storyEvent{e.Step.Index, verdict.StepPath(e.Step), e.Text, e.Line})
	}
	return s
}

func (p *printer) story(s story) {
	p.styled(bold, "line %d: %s\n", s.Line, safetext.Line(s.Text))
	if s.Function != "" {
		p.detail("function", "@%s", s.Function)
	}
	if s.Source.Line > 0 {
		p.detail("source", "%s", strings.TrimSpace(fmt.Sprintf("%s  %s", s.Source, s.SourceText)))
	}
	if s.Op != "" {
		p.detail("op", "%s at %s", s.Op, s.Input)
		p.detail("", "%s", clipped(s.InputText))
	}
	if len(s.Events) == 0 {
		p.printf("\nThe input is LLVM IR, so no step made this line.\n")
	}
	shown := ""
	for _, e := range s.Events {
		p.styled(bold, "\nstep %d (%s)\n", e.Step, safetext.Line(e.StepTitle))
		p.paragraph("  ", safetext.Line(e.Message))
		if e.Text != shown && e.Text != "" {
			p.styled(cyan, "    %s\n", safetext.Line(clipped(e.Text)))
		}
		shown = e.Text
	}
}

// clipped returns the start of a line that is too long to quote.
func clipped(line string) string {
	const limit = 160 // bytes
	if len(line) <= limit {
		return line
	}
	return line[:runeStart(line, limit)] + "..."
}
