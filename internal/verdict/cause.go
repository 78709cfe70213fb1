package verdict

import (
	"context"
	"maps"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// breach is a rule that is broken at an op.
type breach struct {
	rule verify.Rule
	op   source.Pos
}

func breachOf(f *verify.Finding) breach {
	if f.Op == nil {
		return breach{f.Rule, -1}
	}
	return breach{f.Rule, f.Op.Pos}
}

// nameCauses names the defect behind each error and warning that has none: the
// replayed one without which it is gone. That takes a run for each defect that
// the input meets, so it leaves out what the mended output has too, and stops as
// soon as all have a name.
func nameCauses(ctx context.Context, in *input.Input, run *engine.Run) {
	var open []*verify.Finding
	for i := range run.Findings {
		if f := &run.Findings[i]; f.Fails() && f.Defect == "" {
			open = append(open, f)
		}
	}
	ids := suspects(run)
	if len(open) > 0 && len(ids) > 1 {
		own := breaches(ctx, in, nil)
		open = slices.DeleteFunc(open, func(f *verify.Finding) bool { return own[breachOf(f)] })
	}
	for _, id := range ids {
		if len(open) == 0 || ctx.Err() != nil {
			return
		}
		others := maps.Clone(run.Options.Defects)
		delete(others, id)
		stays := breaches(ctx, in, others)
		open = slices.DeleteFunc(open, func(f *verify.Finding) bool {
			if stays != nil && !stays[breachOf(f)] {
				f.Defect, f.Workaround = id, workaround(f, id.Info())
			}
			return f.Defect != ""
		})
	}
}

// breaches returns the rules that an input breaks with some defects replayed, or nil if it is refused.
func breaches(ctx context.Context, in *input.Input, replayed defect.Set) map[breach]bool {
	run := in.Translate(ctx, engine.Options{Defects: replayed, Lint: true})
	if !run.Complete() {
		return nil
	}
	set := map[breach]bool{}
	for i := range run.Findings {
		if f := &run.Findings[i]; f.Fails() {
			set[breachOf(f)] = true
		}
	}
	return set
}

// suspects returns the replayed defects that a run met and that change the output, the worst first.
func suspects(run *engine.Run) []defect.ID {
	met := defect.Set{}
	for _, e := range run.Encounters {
		met[e.Defect] = run.Options.Defects[e.Defect]
	}
	var ids []defect.ID
	for _, impact := range defect.Impacts() {
		for _, d := range defect.All() {
			if met[d.ID] && d.Impact == impact && !d.Stops {
				ids = append(ids, d.ID)
			}
		}
	}
	return ids
}

// workaround returns how to avoid a finding that a defect causes.
func workaround(f *verify.Finding, cause defect.Defect) string {
	if cause.Impact == defect.Debug && f.Impact == defect.Build {
		return "Compile without -g"
	}
	return cause.Workaround
}
