package reference

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// Cause explains a difference.
type Cause struct {
	// Defects are those that only one side has, and that show here. One that
	// our run replays is ours; the others are theirs.
	Defects []defect.ID
	// Whole says that nothing is left of the difference once both sides have them.
	Whole bool
}

// replayer runs the engine again, with other defects than the first run had.
type replayer struct {
	ctx   context.Context
	in    *input.Input
	first *engine.Run
}

// toggled runs the engine with one defect switched the other way.
func (r replayer) toggled(set defect.Set, id defect.ID, opts engine.Options) *engine.Run {
	opts.Defects = defect.Set{}
	maps.Copy(opts.Defects, set)
	opts.Defects[id] = !set[id]
	return r.in.Translate(r.ctx, opts)
}

// met adds to a list the defects that a run met, or replayed.
func met(list []defect.ID, run *engine.Run) []defect.ID {
	seen := maps.Clone(run.Options.Defects)
	if seen == nil {
		seen = defect.Set{}
	}
	for _, e := range run.Encounters {
		seen[e.Defect] = true
	}
	for _, d := range defect.All() {
		if seen[d.ID] && !slices.Contains(list, d.ID) {
			list = append(list, d.ID)
		}
	}
	return list
}

// causes switches one defect after another, and keeps each switch that brings
// our module nearer to theirs. One defect may hide another, so those that did
// not help are tried again as long as others do. theirs is the text of their module.
func (r replayer) causes(result *compare.Result, theirs string) []Cause {
	causes := make([]Cause, len(result.Differences))
	if len(causes) == 0 {
		return nil
	}
	set, weights, candidates := r.first.Options.Defects, result.Weigh(), met(nil, r.first)
	switched := defect.Set{}
	for i, idle := 0, 0; idle < len(candidates) && weights.Total > 0 &&
		r.ctx.Err() == nil; i, idle = (i+1)%len(candidates), idle+1 {
		id := candidates[i]
		if switched[id] {
			continue
		}
		run := r.toggled(set, id, engine.Options{NoVerify: true})
		if !run.Complete() {
			continue
		}
		next := compare.Weights{Each: make([]int, len(causes))}
		if !printsAs(run, theirs) {
			next = result.WeighWith(run.Module)
		}
		if next.Total >= weights.Total {
			continue
		}
		for k := range causes {
			if next.Each[k] < weights.Each[k] {
				causes[k].Defects = append(causes[k].Defects, id)
			}
		}
		set, weights, candidates, idle = run.Options.Defects, next, met(candidates, run), 0
		switched[id] = true
	}
	for k := range causes {
		causes[k].Whole = weights.Each[k] == 0
	}
	return causes
}

// printsAs reports whether a run's output is that text. Its module need then not be matched.
func printsAs(run *engine.Run, text string) bool {
	rest := unmatched{text}
	return run.Print(&rest) == nil && rest.text == ""
}

// unmatched is a writer that takes only its own text, and holds what is left of that.
type unmatched struct{ text string }

func (u *unmatched) Write(data []byte) (int, error) {
	if len(data) > len(u.text) || u.text[:len(data)] != string(data) {
		return 0, errors.New("the text differs")
	}
	u.text = u.text[len(data):]
	return len(data), nil
}

// Refusal says why a compiler gave no module.
type Refusal struct {
	*toolchain.ToolError
	// Findings are those that the defects which apply cause in our own module,
	// the first of each. Each names its defect, and a step of that replay.
	Findings []verify.Finding
	// OtherRelease is the compiler's release, as "21", unless that is the reference.
	OtherRelease string
}

// Unimplemented reports whether the compiler says that it cannot lower the input yet.
func (r *Refusal) Unimplemented() bool { return strings.Contains(r.Messages, "not yet implemented") }

// complaints holds words that LLVM's verifier prints when a module breaks a rule.
var complaints = map[verify.Rule][]string{
	verify.CrossFunction:  {"in another function"},
	verify.Dominance:      {"does not dominate"},
	verify.AtomicOrdering: {"ordering"},
	verify.CallType:       {"Call parameter type", "Incorrect number of arguments"},
	verify.Terminator:     {"terminator", "Terminator"},
	verify.DbgScope:       {"wrong subprogram"},
	verify.DbgRecord:      {"mismatched subprogram"},
	verify.DbgInlinable:   {"must have a !dbg"},
}

// refusal finds the defects of released compilers that break the module in the
// way that this one complains of. A crash tells nothing, so any way will do.
func (r replayer) refusal(failure *toolchain.ToolError) *Refusal {
	refusal := &Refusal{ToolError: failure}
	fits := func(f verify.Finding) bool {
		return f.Severity == source.Error && (failure.Crashed ||
			slices.ContainsFunc(complaints[f.Rule], func(words string) bool {
				return strings.Contains(failure.Messages, words)
			}))
	}
	for _, id := range met(nil, r.first) {
		if len(id.Info().Releases) == 0 || r.ctx.Err() != nil {
			continue
		}
		run := r.toggled(nil, id, engine.Options{Record: true})
		if d, failed := errors.AsType[source.Diagnostic](run.Err); failed && failure.Crashed {
			steps := run.Journal.Steps()
			last := steps[len(steps)-1]
			refusal.Findings = append(refusal.Findings,
				verify.Finding{Severity: source.Error, Message: d.Message, Op: last.Op, Step: last, Defect: id})
		} else if i := slices.IndexFunc(run.Findings, fits); i >= 0 {
			run.Findings[i].Defect = id
			refusal.Findings = append(refusal.Findings, run.Findings[i])
		}
	}
	return refusal
}
