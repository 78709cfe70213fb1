package reduce

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/lazy"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// Goal is a finding of the engine's that a reduced module must keep.
type Goal struct {
	// Finding is the one in the input.
	Finding verdict.Finding
	// Defects are those that are replayed.
	Defects defect.Set
	// sound says that the input's default translation is valid, and differs that the
	// finding's defect changes its text. A reduced module keeps both true, or it
	// would show the finding and not the fault.
	sound, differs bool
}

// NewGoal picks the first error or warning of an input, or else its first note. If
// name is not "", only the findings with a rule or a defect of that name count.
func NewGoal(ctx context.Context, file *source.File, defects defect.Set, name string) (*Goal, error) {
	if _, err := read(file); err != nil {
		return nil, err
	}
	all := findings(ctx, file, defects)
	named := slices.DeleteFunc(slices.Clone(all), func(f verdict.Finding) bool {
		return name != "" && name != string(f.Rule) && name != string(f.Defect)
	})
	switch {
	case len(all) == 0:
		return nil, fmt.Errorf("%s has no finding to keep; --test PROGRAM reduces by a test of your own", file.Name)
	case len(named) == 0:
		return nil, fmt.Errorf("%s has no finding named %q; it has %s", file.Name, name, namesOf(all))
	}
	first := slices.IndexFunc(named, func(f verdict.Finding) bool { return f.Fails() })
	g := &Goal{Finding: named[max(first, 0)], Defects: defects}
	_, g.sound = translation(ctx, file, nil)
	g.differs = g.changesText(ctx, file)
	return g, nil
}

// findings returns what the engine says of a module: about the input, and then about its translation.
func findings(ctx context.Context, file *source.File, defects defect.Set) []verdict.Finding {
	in := &input.Input{Name: file.Name, File: file}
	run := in.Translate(ctx, engine.Options{Defects: defects, Lint: true})
	return append(verdict.Diagnostics(in, run), verdict.Findings(in, run, run.Findings)...)
}

// namesOf returns the names that findings can be picked by.
func namesOf(list []verdict.Finding) string {
	names := map[string]bool{}
	for _, f := range list {
		names[cmp.Or(string(f.Defect), string(f.Rule))] = true
	}
	return strings.Join(slices.Sorted(maps.Keys(names)), ", ")
}

// translation returns a module's LLVM IR as far as it got, and whether that is whole and valid.
func translation(ctx context.Context, file *source.File, defects defect.Set) (ir string, sound bool) {
	run := engine.Translate(ctx, file, engine.Options{Defects: defects})
	return llprint.String(run.Module), run.Err == nil
}

// changesText reports whether the goal's defect alone changes a module's translation.
func (g *Goal) changesText(ctx context.Context, file *source.File) bool {
	if g.Finding.Defect == "" {
		return false
	}
	right, _ := translation(ctx, file, nil)
	wrong, _ := translation(ctx, file, defect.Set{g.Finding.Defect: true})
	return right != wrong
}

// particulars matches what a message says of values, symbols and places.
var particulars = lazy.Regexp(`[%@^!#][\w.$]+|\d+`)

func gist(message string) string { return particulars().ReplaceAllString(message, "") }

// Shown returns the finding of a module that stands for the goal's, if it has one.
func (g *Goal) Shown(ctx context.Context, file *source.File) (verdict.Finding, bool) {
	want := &g.Finding
	for _, f := range findings(ctx, file, g.Defects) {
		if f.Rule != want.Rule || f.Defect != want.Defect || f.Severity != want.Severity || f.Impact != want.Impact {
			continue
		}
		// Only its message tells one diagnostic from another.
		if f.Rule != verdict.InputRule || gist(f.Message) == gist(want.Message) {
			return f, true
		}
	}
	return verdict.Finding{}, false
}

// Test is the [Test] of the goal.
func (g *Goal) Test(ctx context.Context, file *source.File) (bool, error) {
	if _, ok := g.Shown(ctx, file); !ok {
		return false, nil
	}
	if g.sound {
		if _, sound := translation(ctx, file, nil); !sound {
			return false, nil
		}
	}
	return !g.differs || g.changesText(ctx, file), nil
}
