package view_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

// TestFollowersAgreeWithAFreshLook walks at random over runs, and holds the
// listing and the census that follow the journal against ones made anew.
func TestFollowersAgreeWithAFreshLook(t *testing.T) {
	inputs := map[string]string{"functions": shapes.Functions.Text(400), "regions": shapes.Regions.Text(400)}
	for _, s := range samples.All() {
		if s.Lesson > 0 {
			text, err := s.MLIR(s.Passes[min(1, len(s.Passes)-1)])
			if err != nil {
				t.Fatal(err)
			}
			inputs[s.Name] = string(text)
		}
	}
	for name, text := range inputs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := engine.Translate(t.Context(), &source.File{Name: name + ".mlir", Text: text},
				engine.Options{Record: true})
			if run.Err != nil {
				t.Fatal(run.Err)
			}
			m, steps := run.Module, run.Steps()
			constructs := view.NewConstructs(steps)
			listing, census := llprint.NewListing(m), view.NewCensus(m, constructs)
			random, at := rand.New(rand.NewPCG(1, 2)), len(steps)-1
			for round := range 200 {
				reach := [...]int{1, 1, 1, 4, 30, len(steps)}[random.IntN(6)]
				at = min(max(at+random.IntN(2*reach+1)-reach, 0), len(steps)-1)
				run.Journal.Seek(at)
				if round%16 == 0 {
					listing = listing.Clone()
				}
				listing.Sync()
				sameListing(t, listing, llprint.NewListing(m))
				if !reflect.DeepEqual(census.Scopes(steps[at]), view.NewCensus(m, constructs).Scopes(steps[at])) {
					t.Fatalf("the scopes differ at step %d", at)
				}
			}
		})
	}
}

func sameListing(t *testing.T, got, want *llprint.Listing) {
	t.Helper()
	if got.Len() != want.Len() {
		t.Fatalf("step %d has %d lines, want %d", want.Step(), got.Len(), want.Len())
	}
	for i, key := range got.Keys() {
		if got.Text(i) != want.Text(i) || got.Find(key) != i {
			t.Fatalf("step %d, line %d, found at %d:\n got %s\nwant %s", want.Step(), i, got.Find(key), got.Text(i),
				want.Text(i))
		}
	}
}
