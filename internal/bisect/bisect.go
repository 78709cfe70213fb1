// Package bisect finds which of LLVM's defects make a right program fail, and where.
//
// Our engine is both the good compiler and the bad one: with no defect replayed the
// program is right, and with all of them it is wrong. A [Replay] is a point between
// the two, and a [Subject] builds and runs the program at such a point. [Search]
// narrows the defects, then the files, and then the lines at which they are replayed.
//
// Runs are dear and translations are cheap. So only the defects that the input
// meets are tried, the likeliest first, and a replay that gives the same modules
// as an earlier one is not run again.
package bisect

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/model/llprint"
)

// Subject is a program that can be built and run with some defects replayed.
type Subject interface {
	// Baseline tries the program with no defect, and returns the passes of its source files.
	Baseline(context.Context) (Failure, []*input.Input, error)
	// Try tries it with a replay, which changes the modules of some of those passes.
	Try(ctx context.Context, r Replay, changed []*input.Input) (Failure, error)
}

// Failure says how a program went wrong. The zero Failure is that of a right one.
type Failure struct {
	// How completes "the program", as in "exits with status 1".
	How string
	// Unbuilt says that there was no program to run.
	Unbuilt bool
	// Output is the end of what the program, or its build, printed.
	Output string
}

// Wrong reports whether there was a failure.
func (f Failure) Wrong() bool { return f.How != "" }

// Result is what came of a search.
type Result struct {
	// Default and Suspect are how the program fails with no defect, and with all.
	Default, Suspect Failure
	// Causes are each enough to make it fail. With all of them mended it is right.
	Causes []Cause
}

// Cause is a least set of defects and places that make the program fail.
type Cause struct {
	Defects []defect.ID
	Failure Failure
	// Places has an encounter for each defect and line that is needed.
	Places []Encounter
	// Narrowed is false if no trial confirmed the places, which may then be more than are needed.
	Narrowed bool
}

// Encounter is a place at which one of a program's passes meets a defect.
type Encounter struct {
	lowering.Encounter
	Input *input.Input
	Site  Site
}

// Progress is told of each trial as it starts, and returns what is to be told of its end.
type Progress func(trial string) (done func(Failure))

// Search finds the causes of a subject's failure among some suspects.
func Search(ctx context.Context, subject Subject, suspects defect.Set, progress Progress) (*Result, error) {
	s := &search{ctx: ctx, subject: subject, progress: progress, tried: map[string]Failure{}}
	r := &Result{}
	done := progress("no defect")
	r.Default, s.inputs, s.err = subject.Baseline(ctx)
	if s.err != nil {
		return nil, s.err
	}
	done(r.Default)
	s.right = s.digests(Replay{})
	s.tried[fmt.Sprint(s.right)] = r.Default
	// One defect may hide the place of another, or lead to it.
	met := s.encounters(suspects, Replay{}, Replay{Defects: slices.Collect(maps.Keys(suspects))})
	left := distinct(met, func(e Encounter) defect.ID { return e.Defect })
	r.Suspect = s.try(Replay{Defects: left})
	if r.Default.Wrong() {
		return r, s.err
	}
	for s.try(Replay{Defects: left}).Wrong() {
		cause := s.narrow(left)
		r.Causes = append(r.Causes, cause)
		left = slices.DeleteFunc(left, func(id defect.ID) bool { return slices.Contains(cause.Defects, id) })
	}
	r.Causes = append(r.Causes, stops(met, left)...)
	return r, s.err
}

// stops returns a cause for each of some defects at which LLVM refuses the input or
// crashes. No trial shows those, because the engine goes on.
func stops(met []Encounter, defects []defect.ID) (causes []Cause) {
	for _, id := range defects {
		at := slices.IndexFunc(met, func(e Encounter) bool { return e.Defect == id && e.Impact == defect.Build })
		if at >= 0 && id.Info().Stops {
			failure := Failure{How: "does not build with LLVM, though ompscope goes on", Unbuilt: true}
			causes = append(causes, Cause{[]defect.ID{id}, failure, met[at : at+1], true})
		}
	}
	return causes
}

// search is a [Search] under way. After an error it tries nothing more.
type search struct {
	ctx      context.Context
	subject  Subject
	progress Progress
	inputs   []*input.Input
	right    []digest           // of each input's module, with no defect
	tried    map[string]Failure // by the digests of the modules
	err      error
}

type digest [sha256.Size]byte

// digests sums up the module that each input gives under a replay.
func (s *search) digests(r Replay) []digest {
	sums := make([]digest, len(s.inputs))
	for i, in := range s.inputs {
		opts := r.Options()
		opts.NoVerify = true
		if run := in.Translate(s.ctx, opts); run.Complete() {
			hash := sha256.New()
			_ = llprint.Write(hash, run.Module) // a hash takes all that it is given
			sums[i] = digest(hash.Sum(nil))
		}
	}
	return sums
}

// try returns how the program fails under a replay.
func (s *search) try(r Replay) Failure {
	if s.err != nil {
		return Failure{}
	}
	sums := s.digests(r)
	key := fmt.Sprint(sums)
	if failure, known := s.tried[key]; known {
		return failure
	}
	var changed []*input.Input
	for i, in := range s.inputs {
		if sums[i] != s.right[i] {
			changed = append(changed, in)
		}
	}
	done := s.progress(r.String())
	var failure Failure
	if failure, s.err = s.subject.Try(s.ctx, r, changed); s.err == nil {
		done(failure)
	}
	s.tried[key] = failure
	return failure
}

// encounters returns where the inputs meet some defects under some replays, the likeliest to do harm first.
func (s *search) encounters(defects defect.Set, replays ...Replay) (all []Encounter) {
	for _, r := range replays {
		for _, in := range s.inputs {
			opts := r.Options()
			opts.NoVerify = true
			for _, e := range in.Translate(s.ctx, opts).Encounters {
				if defects[e.Defect] {
					all = append(all, Encounter{e, in, siteOf(e.Op)})
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Encounter) int { return cmp.Compare(innocence(a), innocence(b)) })
	return all
}

// innocence ranks an encounter: the higher, the less likely it is to make a program fail.
func innocence(e Encounter) int {
	switch grave := e.Defect.Info().Impact.Grave(); {
	case e.Impact.Grave() && e.Condition == "":
		return 0
	case e.Impact.Grave():
		return 1
	case grave || e.Impact == defect.Cost:
		return 2
	}
	return 3
}

// narrow returns a cause among some defects that together make the program fail.
func (s *search) narrow(suspects []defect.ID) Cause {
	defects := least(suspects, func(some []defect.ID) bool { return s.try(Replay{Defects: some}).Wrong() })
	whole := Replay{Defects: defects}
	c := Cause{Defects: defects, Failure: s.try(whole)}
	// A defect that is replayed at only some of its places may break the module, which proves nothing.
	failsAt := func(sites []Site) bool {
		failure := s.try(Replay{defects, sites})
		return failure.Wrong() && failure.Unbuilt == c.Failure.Unbuilt
	}
	met := s.encounters(whole.Options().Defects, whole, Replay{})
	inFile := func(e Encounter) Site { return Site{File: e.Site.File} }
	atLine := func(e Encounter) Site { return e.Site }
	for _, siteOf := range []func(Encounter) Site{inFile, atLine} {
		sites := distinct(met, siteOf)
		c.Narrowed = len(sites) > 0 && failsAt(sites)
		if !c.Narrowed {
			break
		}
		sites = least(sites, failsAt)
		met = slices.DeleteFunc(met, func(e Encounter) bool { return !covers(sites, e.Site) })
	}
	for _, e := range met {
		if !slices.ContainsFunc(c.Places, func(p Encounter) bool { return p.Defect == e.Defect && p.Site == e.Site }) {
			c.Places = append(c.Places, e)
		}
	}
	return c
}

// distinct returns the keys of some encounters, each once, in order.
func distinct[Key comparable](list []Encounter, key func(Encounter) Key) (keys []Key) {
	seen := map[Key]bool{}
	for _, e := range list {
		if k := key(e); !seen[k] {
			seen[k] = true
			keys = append(keys, k)
		}
	}
	return keys
}

// least returns a part of a list that fails, as the whole does, and from which nothing
// can be dropped. It asks about k log n lists for a part of k, and about few if that part is near the front.
func least[T any](list []T, fails func([]T) bool) (needed []T) {
	for len(list) > 0 && (len(needed) == 0 || !fails(needed)) {
		// With what is needed, the first `passing` of the list pass and the first `failing` fail.
		passing, failing := 0, len(list)
		for passing+1 < failing {
			n := min(2*passing+1, (passing+failing)/2)
			if fails(slices.Concat(list[:n], needed)) {
				failing = n
			} else {
				passing = n
			}
		}
		list, needed = list[:passing], slices.Insert(needed, 0, list[passing])
	}
	return needed
}

// Explain returns a recorded run with only the cause's defects, and the place as that run met it.
func (c Cause) Explain(ctx context.Context, place Encounter) (*engine.Run, lowering.Encounter) {
	opts := Replay{Defects: c.Defects}.Options()
	opts.Record = true
	run := place.Input.Translate(ctx, opts)
	for _, e := range run.Encounters {
		if e.Defect == place.Defect && (e.Op == nil || place.Op == nil || e.Op.Pos == place.Op.Pos) {
			return run, e
		}
	}
	return run, place.Encounter
}

// String words a replay in a few words, as "taskloop-bounds at solver.f90:41".
func (r Replay) String() string {
	var defects, sites []string
	for _, id := range r.Defects {
		defects = append(defects, string(id))
	}
	for _, site := range r.Sites {
		sites = append(sites, strings.TrimSuffix(fmt.Sprintf("%s:%d", filepath.Base(site.File), site.Line), ":0"))
	}
	switch {
	case len(sites) == 0:
		return few(defects, "defects")
	case r.Sites[0].Line == 0:
		return few(defects, "defects") + " in " + few(sites, "files")
	}
	return few(defects, "defects") + " at " + few(sites, "lines")
}

// few names one or two things, and counts more.
func few(names []string, plural string) string {
	if len(names) > 2 {
		return fmt.Sprintf("%d %s", len(names), plural)
	}
	return strings.Join(names, " and ")
}
