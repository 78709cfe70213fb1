package walk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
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

func (x *Index) collectFindings() {
	last := len(x.Steps) - 1
	for _, d := range x.Run.Diagnostics {
		line, col := d.File.Position(d.Pos)
		f := Finding{Severity: d.Severity, Text: fmt.Sprintf("%d:%d: %s", line, col, d.Message), Step: last, Line: line}
		if d.Severity != source.Error && d.File == x.Run.File {
			f.Step = max(x.StepOf(line), 0)
		}
		x.Findings = append(x.Findings, f)
	}
	for _, found := range x.Run.Findings {
		if x.withheld(found) {
			continue
		}
		f := Finding{Severity: found.Severity, Text: fmt.Sprintf("%s [%s]", found.Message, found.Rule), Step: last,
			Entity: found.Entity}
		if found.Step != nil {
			f.Step = found.Step.Index
		}
		if found.Rule == verify.CrossFunction && x.outlinesAfter(f.Step) {
			f.Text = "once all is outlined, " + f.Text // it names the functions as they are then
		}
		x.Findings = append(x.Findings, f)
	}
	rank := func(f Finding) int {
		switch f.Severity {
		case source.Error:
			return 2 * f.Step
		case source.Warning:
			return 2*f.Step + 1
		default:
			return 2*len(x.Steps) + f.Step
		}
	}
	slices.SortStableFunc(x.Findings, func(a, b Finding) int { return cmp.Compare(rank(a), rank(b)) })

	x.Severities, x.foundAt, x.foundOn = map[source.Severity]int{}, map[int][]Finding{}, map[model.Entity][]Finding{}
	for _, f := range x.Findings {
		x.Severities[f.Severity]++
		x.foundAt[f.Step] = append(x.foundAt[f.Step], f)
		if f.Entity != nil {
			x.foundOn[f.Entity] = append(x.foundOn[f.Entity], f)
		}
	}
}

// outlinesAfter reports whether a region is outlined at a later step.
func (x *Index) outlinesAfter(step int) bool {
	return slices.ContainsFunc(x.Stages[x.StageAt(step)+1:], func(s *model.Step) bool {
		return s.Kind == model.StepOutline
	})
}

// FindingsAt returns the findings that a step causes, notes last.
func (x *Index) FindingsAt(step int) []Finding { return x.foundAt[step] }

// FindingsOn returns the findings about an entity that the steps so far have caused.
func (w *Walk) FindingsOn(e model.Entity) []Finding {
	return slices.DeleteFunc(slices.Clone(w.foundOn[e]), func(f Finding) bool { return f.Step > w.Position.Step })
}

// Errors returns the diagnostics that failed the run.
func (x *Index) Errors() []error {
	var errs []error
	for _, d := range x.Run.Diagnostics {
		if d.Severity == source.Error {
			errs = append(errs, d)
		}
	}
	if len(errs) == 0 {
		return []error{x.Run.Err}
	}
	return errs
}
