package engine_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

func load(t *testing.T, name, pass string) *input.Input {
	t.Helper()
	spec := input.Spec{Arg: input.SamplePrefix + name, Host: pass == samples.HostPass}
	if !spec.Host {
		spec.Device = toolchain.Device(pass)
	}
	in, err := input.Load(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func record(t *testing.T, in *input.Input) *engine.Run {
	t.Helper()
	run := in.Translate(t.Context(), engine.Options{Record: true})
	if run.Err != nil {
		t.Fatal(run.Err)
	}
	return run
}

// TestSeekingMatchesAFreshRun takes each sample as it opens, and a device
// sample's host pass too.
func TestSeekingMatchesAFreshRun(t *testing.T) {
	done := map[string]bool{}
	for _, s := range samples.All() {
		for _, pass := range []string{s.Passes[0], samples.HostPass} {
			if source, _ := s.Fortran(); !done[source+pass] {
				done[source+pass] = true
				t.Run(s.Name+"/"+pass, func(t *testing.T) {
					t.Parallel()
					checkSeeking(t, load(t, s.Name, pass))
				})
			}
		}
	}
}

func checkSeeking(t *testing.T, in *input.Input) {
	run := record(t, in)
	fresh := make([]string, len(run.Steps()))
	for i := range fresh {
		stopped := in.Translate(t.Context(), engine.Options{Record: true, OnStep: func(s *model.Step) bool {
			return s.Index < i
		}})
		if !errors.Is(stopped.Err, engine.ErrStopped) || len(stopped.Steps()) != i+1 {
			t.Fatalf("the run to step %d ended after %d steps with: %v", i, len(stopped.Steps()), stopped.Err)
		}
		fresh[i] = llprint.String(stopped.Module)
	}
	if unrecorded := in.Translate(t.Context(),
		engine.Options{}); llprint.String(unrecorded.Module) != fresh[len(fresh)-1] {
		t.Error("recording changes the result")
	}
	check := func(direction string, i int) {
		run.Journal.Seek(i)
		if llprint.String(run.Module) != fresh[i] {
			t.Fatalf("seeking %s to step %d (%s) gives\n%s\nand a fresh run\n%s", direction, i, run.Steps()[i].Title,
				llprint.String(run.Module), fresh[i])
		}
	}
	for i := range slices.Backward(fresh) {
		check("back", i)
	}
	for i := range fresh {
		check("forward", i)
	}
}

func TestStagesOfNested(t *testing.T) {
	want := []string{"task", "target", "parallel", "outline parallel", "outline task", "finalize", "verify"}
	var titles []string
	for _, step := range record(t, load(t, "nested", samples.HostPass)).Steps() {
		titles = append(titles, step.Title)
		if step.Stage && len(want) > 0 && step.Title == want[0] {
			want = want[1:]
		}
	}
	if len(want) > 0 {
		t.Errorf("no stage %q in its place among: %s", want[0], strings.Join(titles, ", "))
	}
}

func TestEveryNoteHasItsStage(t *testing.T) {
	for _, s := range samples.All() {
		if s.Lesson > 0 && len(s.Notes) < 3 {
			t.Errorf("the lesson %s has only %d notes", s.Name, len(s.Notes))
		}
		for _, pass := range s.Passes {
			run := record(t, load(t, s.Name, pass))
			for _, note := range s.Notes {
				if note.Device != (run.Side == model.Device) {
					continue
				}
				if step, err := run.Resolve(note.Step); err != nil || !step.Stage {
					t.Errorf("%s, %s pass: %q is not a stage: %v", s.Name, pass, note.Step, err)
				}
			}
		}
	}
}

func TestInternalErrorNamesTheStepAndTheOp(t *testing.T) {
	run := load(t, "parallel", samples.HostPass).Translate(t.Context(),
		engine.Options{Record: true, OnStep: func(s *model.Step) bool {
			if s.Kind == "parallel" {
				panic("planted")
			}
			return true
		}})
	if want := `internal error in step "parallel", at omp.parallel: planted`; run.Err == nil ||
		!strings.HasSuffix(run.Err.Error(), want) {
		t.Fatalf("got %v, want %s", run.Err, want)
	}
	steps := run.Steps()
	if n := len(steps); steps[n-2].Kind != "parallel" || steps[n-1].Kind != model.StepError {
		t.Errorf("the run ends with %s and %s, want parallel and error", steps[n-2].Kind, steps[n-1].Kind)
	}
	if !strings.Contains(llprint.String(run.Module), "omp.par.entry:") {
		t.Error("the module is not as it stood")
	}
}

func TestContextStopsARun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if run := load(t, "parallel", samples.HostPass).Translate(ctx, engine.Options{Record: true}); !errors.Is(run.Err,
		engine.ErrStopped) {
		t.Errorf("got %v, want ErrStopped", run.Err)
	}
}

// A printing keeps far less than a listing does, and must come out the same, of half-built modules too.
func TestPrintingAgreesWithTheListing(t *testing.T) {
	t.Parallel()
	for _, s := range samples.All() {
		text, err := s.MLIR(samples.HostPass)
		if err != nil {
			continue
		}
		run := engine.Translate(t.Context(), &source.File{Name: s.Name, Text: string(text)},
			engine.Options{Record: true})
		steps := run.Journal.Steps()
		for _, at := range []int{len(steps) - 1, len(steps) * 3 / 4, len(steps) / 2} {
			run.Journal.Seek(at)
			var listed strings.Builder
			if err := llprint.NewListing(run.Module).Print(&listed); err != nil {
				t.Fatal(err)
			}
			if listed.String() != llprint.String(run.Module) {
				t.Errorf("%s, step %d: the two differ", s.Name, at)
			}
		}
	}
}
