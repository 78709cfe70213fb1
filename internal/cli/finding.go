package cli

import (
	"fmt"
	"path"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/source"
)

// cited returns a place as a message cites it: only its file, if it has no line.
func cited(at source.Position) string {
	if at.Line == 0 {
		return at.File
	}
	return at.String()
}

// headline prints a finding as a compiler does: its place, its message, its line and a caret.
func (p *printer) headline(f verdict.Finding) {
	if f.Pending {
		f.Severity = "pending"
	}
	if f.Rule != verdict.InputRule {
		f.Message = safetext.Line(fmt.Sprintf("%s [%s]", f.Message, f.Rule))
	}
	p.message(cited(f.Place), f.Severity, f.Message)
	p.excerpt(f.Excerpt, f.Place.Column)
}

// finding prints a finding's headline, and what it means for the user.
func (p *printer) finding(f verdict.Finding) {
	p.headline(f)
	p.detail("impact", "%s", strings.Join(append([]string{string(f.Impact)}, limits(&f)...), ", "))
	if summary := f.Defect.Info(); f.Message == summary.Phrase() {
		p.detail("defect", "%s", f.Defect)
	} else if f.Defect != "" {
		p.detail("defect", "%s: %s", f.Defect, summary.Summary)
	}
	if f.Workaround != "" {
		p.detail("workaround", "%s", f.Workaround)
	}
}

// origin prints where in the translation a finding arose.
func (p *printer) origin(f verdict.Finding) {
	if f.Source.Line > 0 && path.Base(f.Source.File) != path.Base(f.Place.File) {
		p.detail("source", "%s", f.Source)
	}
	if f.Input.Line > 0 && f.Input != f.Place {
		p.detail("input", "%s: %s", f.Input, clipped(f.Op+textIf(f.Op == "", f.Instruction)))
	}
	if f.Function != "" {
		p.detail("function", "@%s", f.Function)
	}
	if f.ModuleLine > 0 {
		p.detail("module", "line %d: %s", f.ModuleLine, clipped(f.Instruction))
	}
	if f.Step != nil {
		p.detail("step", "%d (%s)", *f.Step, f.StepTitle)
	}
}

// limits returns what must hold for a finding to matter, each as a phrase.
func limits(f *verdict.Finding) []string {
	var phrases []string
	if f.OnlyIn != "" {
		phrases = append(phrases, "only in "+f.OnlyIn)
	}
	if f.Condition != "" {
		phrases = append(phrases, "only if "+f.Condition)
	}
	return phrases
}

// detail prints one labelled line under a heading.
func (p *printer) detail(label, format string, args ...any) {
	p.styled(faint, "  %-10s", label)
	p.printf(" %s\n", safetext.Line(fmt.Sprintf(format, args...)))
}

// reportBroken prints the errors that the module of the latest run has.
func (a *app) reportBroken(run *engine.Run) {
	for _, f := range verdict.Findings(a.translated, run, run.Findings) {
		if f.Severity == source.Error {
			a.stderr.finding(f)
			a.stderr.origin(f)
		}
	}
}
