package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/sanitize"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// exitSanitized is the sanitizers' own status for a program with a fault.
const exitSanitized exitStatus = 66

// printSanitized prints what a sanitizer has logged, and reports whether it found a fault.
func (a *app) printSanitized(index *sanitize.Index, kind toolchain.Sanitizer, log string, inputs []*input.Input) bool {
	findings := index.Findings(log)
	if len(findings) == 0 {
		// What is no report may yet be why the sanitizer could not start.
		a.stderr.printf("%s", log)
		return strings.Contains(log, "FATAL") || strings.Contains(log, "ERROR") || strings.Contains(log, "CHECK failed")
	}
	if a.verbose {
		a.stderr.printf("%s\n", index.Untagged(log))
	}
	faulty := false
	for i, f := range findings {
		if i > 0 {
			a.stderr.printf("\n")
		}
		a.stderr.sanitized(f, kind, inputs)
		faulty = faulty || f.Severity == source.Error
	}
	return faulty
}

// sanitized prints one finding of a sanitizer.
func (p *printer) sanitized(f sanitize.Finding, kind toolchain.Sanitizer, inputs []*input.Input) {
	place := source.Position{File: "ompscope"}
	if f.At.Line > 0 {
		place = nearby(f.At)
	}
	p.headline(verdict.Finding{
		Rule: verify.Rule("sanitize-" + kind), Severity: f.Severity, Message: f.Message,
		Place: place, Excerpt: sourceLine(inputs, f.At),
	})
	if f.Severity == source.Note {
		return
	}
	if f.Variable != "" {
		p.detail("variable", "%s", f.Variable)
	}
	for _, other := range f.Others {
		p.detail("also", "%s at %s  %s", other.Deed, nearby(other.At), strings.TrimSpace(sourceLine(inputs, other.At)))
	}
	if f.Construct != nil {
		at := debuginfo.PositionOf(nil, f.Construct)
		p.detail("construct", "%s at %s  %s", f.Construct.Name, nearby(at), strings.TrimSpace(sourceLine(inputs, at)))
	}
	p.detail("function", "@%s", f.Function)
	if f.Step != nil {
		pass := textIf(f.Run.Side == model.Device, ", with --device x86_64")
		p.detail("step", "%d (%s)%s", f.Step.Index, verdict.StepPath(f.Step), pass)
	}
}

// sourceLine returns the text at a place in the Fortran source of some inputs, or "".
func sourceLine(inputs []*input.Input, at source.Position) string {
	for _, in := range inputs {
		if file := in.SourceFile(at.File); file != nil && at.Line > 0 {
			return file.Line(at.Line)
		}
	}
	return ""
}

// nearby returns a position with its file named from the current folder, if it lies within that.
func nearby(at source.Position) source.Position {
	if here, err := os.Getwd(); err == nil {
		if path, err := filepath.Rel(here, at.File); err == nil && filepath.IsLocal(path) {
			at.File = path
		}
	}
	return at
}
