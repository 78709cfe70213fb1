package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// report is a finding as it is printed, in text or as JSON.
type report struct {
	Rule     verify.Rule     `json:"rule"`
	Severity source.Severity `json:"severity"`
	Message  string          `json:"message"`
	Function string          `json:"function"`
	Pending  bool            `json:"pending,omitempty"`
	// Instruction is the text at ModuleLine of the printed module.
	Instruction string `json:"instruction,omitempty"`
	ModuleLine  int    `json:"module_line,omitempty"`
	Op          string `json:"op,omitempty"`
	// Input is in the MLIR or LLVM IR that was read, and Source in what that came from.
	Input     source.Position `json:"input,omitzero"`
	Source    source.Position `json:"source,omitzero"`
	Step      *int            `json:"step,omitempty"`
	StepTitle string          `json:"step_title,omitempty"`
	Defect    defect.ID       `json:"defect,omitempty"`
}

// reportsOf describes findings about a run's module as it stands.
func reportsOf(run *engine.Run, findings []verify.Finding) []report {
	reports := make([]report, len(findings))
	var listing *llprint.Listing
	for i, f := range findings {
		r := &reports[i]
		*r = report{Rule: f.Rule, Severity: f.Severity, Message: f.Message, Pending: f.Pending, Defect: f.Defect}
		if f.Func != nil {
			r.Function = f.Func.Name()
		}
		if f.Step != nil {
			r.Step, r.StepTitle = &f.Step.Index, stepPath(f.Step)
		}
		if source := debuginfo.PositionOf(f.Entity, f.Op); source.Line > 0 && source.File != run.File.Name {
			r.Source = source
		}
		if f.Op != nil {
			r.Op, r.Input = f.Op.Name, positionAt(run.File, f.Op.Pos)
		} else if read, ok := f.Entity.(interface{ TextLine() int }); ok && read.TextLine() > 0 {
			text := run.File.Line(read.TextLine())
			r.Input = source.Position{File: run.File.Name, Line: read.TextLine(), Column: len(text) - len(strings.TrimLeft(text, " \t")) + 1}
			r.Instruction = strings.TrimSpace(text)
			continue
		}
		if f.Entity == nil {
			continue
		}
		if listing == nil {
			listing = llprint.NewListing(run.Module)
		}
		if line := listing.Index(f.Entity); line >= 0 {
			r.ModuleLine, r.Instruction = line+1, strings.TrimSpace(listing.Text(line))
		}
	}
	return reports
}

func positionAt(file *source.File, pos source.Pos) source.Position {
	line, column := file.Position(pos)
	return source.Position{File: file.Name, Line: line, Column: column}
}

// stepPath names a step, and the stage that it is a part of.
func stepPath(step *model.Step) string {
	for above := step.Parent; !step.Stage && above != nil; above = above.Parent {
		if above.Stage {
			return step.Title + ", in " + above.Title
		}
	}
	return step.Title
}

// finding prints a report about a file: a diagnostic, and then what is known of its cause.
func (p *printer) finding(file *source.File, r report) {
	place, severity := file.Name, r.Severity
	if r.Input.Line > 0 {
		place = r.Input.String()
	}
	if r.Pending {
		severity = "pending"
	}
	p.message(place, severity, safetext.Line(fmt.Sprintf("%s [%s]", r.Message, r.Rule)))
	if r.Input.Line > 0 {
		p.excerpt(file.Line(r.Input.Line), r.Input.Column)
	}
	if r.Function != "" {
		p.detail("function", "@%s", r.Function)
	}
	if r.ModuleLine > 0 {
		p.detail("module", "line %d: %s", r.ModuleLine, clipped(r.Instruction))
	}
	if r.Source.Line > 0 {
		p.detail("source", "%s", r.Source)
	}
	if r.Step != nil {
		p.detail("step", "%d (%s)", *r.Step, r.StepTitle)
	}
	if r.Defect != "" {
		p.detail("defect", "%s: %s", r.Defect, r.Defect.Info().Summary)
	}
}

// detail prints one labelled line under a heading.
func (p *printer) detail(label, format string, args ...any) {
	p.styled(faint, "  %-9s", label)
	p.printf(" %s\n", safetext.Line(fmt.Sprintf(format, args...)))
}

// reportBroken prints the errors that a run's module has.
func (a *app) reportBroken(run *engine.Run) {
	for _, r := range reportsOf(run, run.Findings) {
		if r.Severity == source.Error {
			a.stderr.finding(run.File, r)
		}
	}
}

// tally counts reports by weight, as in "2 errors, 1 note".
func tally(reports []report) string {
	var parts []string
	for _, kind := range []string{"error", "warning", "pending finding", "note"} {
		n := 0
		for _, r := range reports {
			if r.Pending && kind == "pending finding" || !r.Pending && kind == string(r.Severity) {
				n++
			}
		}
		if n == 1 {
			parts = append(parts, "1 "+kind)
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf("%d %ss", n, kind))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "no findings")
}
