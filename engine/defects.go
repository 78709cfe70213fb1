package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// explainFindings ties the findings of a translation to their steps, and adds
// one for each place that suffers from a known defect.
func (r *Run) explainFindings() {
	var steps []*model.Step
	if j := r.Module.Journal(); j != nil {
		verify.Blame(r.Findings, j)
		steps = j.Steps()
	}
	for i := range r.Findings {
		// A finding only looks like a defect that is not being replayed.
		f := &r.Findings[i]
		if d := f.Defect.Info(); !r.Options.Defects[f.Defect] && !d.Flang {
			f.Defect = ""
			if f.Workaround == d.Workaround {
				f.Workaround = ""
			}
		}
	}
	if !r.Options.Lint {
		return
	}
	r.weighFindings()
	// The defects that were replayed come first: they may explain the findings.
	var replayed, avoided []verify.Finding
	for _, e := range r.Encounters {
		switch {
		case e.Impact == "":
		case r.Options.Defects[e.Defect]:
			replayed = append(replayed, asReplayed(r.findingAt(e, steps)))
		case e.Defect.Info().In(defect.LLVM22):
			avoided = append(avoided, asAvoided(r.findingAt(e, steps)))
		}
	}
	r.Findings = slices.Concat(r.Findings, r.flangFaults(steps), replayed, avoided)
}

// weighFindings gives a warning that has the shape of a defect the weight that the
// defect's switch gave it. The switch knows the construct, and a rule only the code.
func (r *Run) weighFindings() {
	type place struct {
		defect defect.ID
		op     *mlir.Op
	}
	met := map[place]lowering.Encounter{}
	for _, e := range r.Encounters {
		met[place{e.Defect, e.Op}] = e
	}
	for i := range r.Findings {
		f := &r.Findings[i]
		if f.Severity != source.Warning || f.Defect == "" {
			continue
		}
		for op := f.Op; op != nil; op = op.Parent() {
			if e, ok := met[place{f.Defect, op}]; ok {
				f.Impact, f.Condition = cmp.Or(e.Impact, f.Impact), e.Condition
				if e.Impact == "" || e.Condition != "" {
					f.Severity = source.Note
				}
				if e.Impact == "" {
					f.Message, f.Workaround = f.Message+"; for this input that does no harm", ""
				}
				break
			}
		}
	}
}

// findingAt returns a note at the place of an encounter, with no message yet.
func (r *Run) findingAt(e lowering.Encounter, steps []*model.Step) verify.Finding {
	d := e.Defect.Info()
	f := verify.Finding{
		Rule: verify.KnownDefect, Severity: source.Note, Op: e.Op,
		Defect: d.ID, Impact: e.Impact, Condition: e.Condition, Workaround: d.Workaround,
	}
	if e.Step < len(steps) {
		f.Step = steps[e.Step]
	}
	fn := e.Op
	if fn.Name != "llvm.func" {
		fn = fn.Enclosing("llvm.func")
	}
	if fn != nil {
		f.Func = r.Module.Func(fn.Attr("sym_name").Str())
	}
	return f
}

// asReplayed words the finding of a defect that the output has. It is a warning
// if the user is left without a program that works, or pays all of a cost that
// is the defect's whole harm.
func asReplayed(f verify.Finding) verify.Finding {
	d := f.Defect.Info()
	f.Message = d.Phrase()
	if d.ID == defect.VerifyBeforeFinalize {
		f.Message = "the module was verified ahead of finalize, so what outlining made of it was never verified"
	}
	if (f.Impact.Grave() || f.Impact == defect.Cost && d.Impact == defect.Cost) && f.Condition == "" {
		f.Severity = source.Warning
	}
	return f
}

// asAvoided words the note about a defect that the output does not have.
func asAvoided(f verify.Finding) verify.Finding {
	f.Message = fmt.Sprintf("%s meets LLVM 22's defect %s, which this output avoids", f.Op.Name, f.Defect)
	return f
}
