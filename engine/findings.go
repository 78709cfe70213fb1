package engine

import (
	"fmt"
	"slices"
	"sync"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// verify verifies the module, and returns the explanation of that step.
func (r *Run) verify() string {
	if r.Options.NoVerify {
		return "The module was not verified."
	}
	finished := r.Source == nil || !r.Options.Defects[defect.VerifyBeforeFinalize]
	if r.Options.List && finished {
		var listing sync.WaitGroup
		defer listing.Wait()
		listing.Go(func() {
			defer func() { _ = recover() }() // Print meets the same fault, where it is reported
			r.listing = llprint.NewListing(r.Module)
		})
	}
	r.Findings = verify.Module(r.Module, verify.Options{Lint: r.Options.Lint && finished})
	var errs, warnings []string
	for _, f := range r.Findings {
		if f.Severity == source.Error {
			r.Err, errs = ErrBroken, append(errs, f.Message)
		} else if f.Fails() {
			warnings = append(warnings, f.Message)
		}
	}
	switch {
	case len(errs) > 0:
		return "The module is broken" + firstOf(errs)
	case len(warnings) > 0:
		return "The module passes LLVM's verifier, but a check beyond it finds fault" + firstOf(warnings)
	}
	return "The module passes the verifier: every block ends, every value dominates its uses within one function, and every !dbg has its function's scope."
}

func firstOf(messages []string) string {
	if len(messages) == 1 {
		return ": " + messages[0] + "."
	}
	return fmt.Sprintf(" in %d places. The first: %s.", len(messages), messages[0])
}

// explainFindings ties the findings of a translation to their steps, and adds
// the notes about known defects.
func (r *Run) explainFindings() {
	var steps []*model.Step
	if j := r.Module.Journal(); j != nil {
		verify.Blame(r.Findings, j)
		steps = j.Steps()
	}
	for i := range r.Findings {
		// A finding only looks like a defect that is not being replayed.
		if f := &r.Findings[i]; !r.Options.Defects[f.Defect] && !f.Defect.Info().Flang {
			f.Defect = ""
		}
	}
	if !r.Options.Lint {
		return
	}
	// The defects that were replayed come first: they may explain the findings.
	var replayed, avoided []lowering.Encounter
	for _, e := range r.Encounters {
		if r.Options.Defects[e.Defect] {
			replayed = append(replayed, e)
		} else {
			avoided = append(avoided, e)
		}
	}
	for _, e := range slices.Concat(replayed, avoided) {
		d := e.Defect.Info()
		note := verify.Finding{Rule: verify.KnownDefect, Severity: source.Note, Op: e.Op, Defect: d.ID}
		switch {
		case d.ID == defect.VerifyBeforeFinalize:
			note.Severity, note.Message = source.Warning, "the module was verified ahead of finalize, so what outlining made of it was never verified"
		case r.Options.Defects[e.Defect]:
			note.Message = fmt.Sprintf("%s replays the defect %s", e.Op.Name, d.ID)
		case d.In(defect.LLVM22):
			note.Message = fmt.Sprintf("%s meets LLVM 22's defect %s, which this output avoids", e.Op.Name, d.ID)
		default:
			continue
		}
		if e.Step < len(steps) {
			note.Step = steps[e.Step]
		}
		for op := e.Op; op != nil && note.Func == nil; op = op.Parent() {
			if op.Name == "llvm.func" {
				note.Func = r.Module.Func(op.Attr("sym_name").Str())
			}
		}
		r.Findings = append(r.Findings, note)
	}
}

// FindingsNow verifies the module at the step that it is wound to: the function
// only, or all of it if that is nil. What the rest of the run repairs is marked
// as pending. The listing may be nil.
func (r *Run) FindingsNow(only *model.Func, listing *llprint.Listing) []verify.Finding {
	now := verify.Module(r.Module, verify.Options{Only: only, Listing: listing})
	verify.MarkPending(now, r.Findings)
	verify.Blame(now, r.Journal)
	return now
}
