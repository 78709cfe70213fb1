package session

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Finding is a diagnostic about the input or a finding about the module, at the
// step that caused it.
type Finding struct {
	Severity source.Severity
	Text     string
	Step     int
	// Entity is what is at fault, or nil.
	Entity model.Entity
	// Line is the line of the input that a diagnostic is about, or 0.
	Line int
}

func (o *Outline) collectFindings() {
	last := len(o.Steps) - 1
	for _, d := range o.Run.Diagnostics {
		line, col := d.File.Position(d.Pos)
		f := Finding{Severity: d.Severity, Text: fmt.Sprintf("%d:%d: %s", line, col, d.Message), Step: last, Line: line}
		if d.Severity != source.Error && d.File == o.Run.File {
			f.Step = max(o.StepOf(line), 0)
		}
		o.Findings = append(o.Findings, f)
	}
	for _, found := range o.Run.Findings {
		f := Finding{Severity: found.Severity, Text: fmt.Sprintf("%s [%s]", found.Message, found.Rule), Step: last, Entity: found.Entity}
		if found.Step != nil {
			f.Step = found.Step.Index
		}
		o.Findings = append(o.Findings, f)
	}
	rank := func(f Finding) int {
		switch f.Severity {
		case source.Error:
			return 2 * f.Step
		case source.Warning:
			return 2*f.Step + 1
		default:
			return 2*len(o.Steps) + f.Step
		}
	}
	slices.SortStableFunc(o.Findings, func(a, b Finding) int { return cmp.Compare(rank(a), rank(b)) })

	o.Severities, o.foundAt, o.foundOn = map[source.Severity]int{}, map[int][]Finding{}, map[model.Entity][]Finding{}
	for _, f := range o.Findings {
		o.Severities[f.Severity]++
		if o.foundAt[f.Step] = append(o.foundAt[f.Step], f); f.Entity != nil {
			o.foundOn[f.Entity] = append(o.foundOn[f.Entity], f)
		}
	}
}

// FindingsAt returns the findings that a step causes, notes last.
func (o *Outline) FindingsAt(step int) []Finding { return o.foundAt[step] }

// FindingsOn returns the findings about an entity that the steps so far have caused.
func (s *Session) FindingsOn(e model.Entity) []Finding {
	return slices.DeleteFunc(slices.Clone(s.foundOn[e]), func(f Finding) bool { return f.Step > s.Position.Step })
}

// Errors returns the diagnostics that failed the run.
func (o *Outline) Errors() []error {
	var errs []error
	for _, d := range o.Run.Diagnostics {
		if d.Severity == source.Error {
			errs = append(errs, d)
		}
	}
	if len(errs) == 0 {
		return []error{o.Run.Err}
	}
	return errs
}
