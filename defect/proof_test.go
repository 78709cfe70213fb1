package defect_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/verify"
)

// A proof shows a defect's fault on its own sample: what is seen by default, and
// what is seen with that one defect replayed. Both are spelled out, because that
// they differ proves nothing. A defect may have several proofs.
type proof struct {
	defect       defect.ID
	see          symptom
	right, wrong string
}

var proofs = slices.Concat(
	coreProofs, laterProofs, atomicProofs, loopProofs, teamProofs, cancelProofs, refusedProofs,
	taskProofs, mapProofs, targetProofs, gpuProofs, debugProofs)

// A subject is a defect's sample, to be translated with some defects replayed.
type subject struct {
	*testing.T
	of       defect.Defect
	replayed defect.Set
}

// load returns a pass of the sample. The pass "" is the first.
func (s subject) load(pass string) *input.Input {
	s.Helper()
	pass = cmp.Or(pass, s.of.Example.Passes[0])
	spec := input.Spec{Arg: input.SamplePrefix + string(s.of.ID), Host: pass == samples.HostPass}
	if !spec.Host {
		spec.Device = toolchain.Device(pass)
	}
	in, err := input.Load(s.Context(), spec)
	if err != nil {
		s.Fatal(err)
	}
	return in
}

func (s subject) run(pass string) *engine.Run {
	return s.load(pass).Translate(s.Context(), engine.Options{Defects: s.replayed, Lint: true, Record: true})
}

// text returns the LLVM IR of a pass, valid or not.
func (s subject) text(pass string) string { return llprint.String(s.run(pass).Module) }

func TestProofs(t *testing.T) {
	for _, p := range proofs {
		t.Run(string(p.defect), func(t *testing.T) {
			if p.right == p.wrong {
				t.Fatal("the proof expects the same of both paths")
			}
			if got := p.see(subject{t, p.defect.Info(), nil}); got != p.right {
				t.Errorf("by default: got %q, want %q", got, p.right)
			}
			if got := p.see(subject{t, p.defect.Info(), defect.Set{p.defect: true}}); got != p.wrong {
				t.Errorf("with the defect: got %q, want %q", got, p.wrong)
			}
		})
	}
}

// TestEveryRecordIsWholeAndProved exempts flang's faults from the table of proofs:
// they have only one path, and the next test shows it.
func TestEveryRecordIsWholeAndProved(t *testing.T) {
	seen := defect.Set{}
	for _, d := range defect.All() {
		if seen[d.ID] {
			t.Errorf("%s has two records", d.ID)
		}
		seen[d.ID] = true
		if d.Summary == "" || d.Cause == "" || d.Example.Shows == "" || !slices.Contains(defect.Impacts(), d.Impact) {
			t.Errorf("%s lacks a summary, a cause, an example or an impact", d.ID)
		}
		if d.Workaround == "" && d.Impact.Grave() && len(d.Releases) > 0 {
			t.Errorf("%s leaves its user with no program, and no workaround", d.ID)
		}
		if !d.Flang && !slices.ContainsFunc(proofs, func(p proof) bool { return p.defect == d.ID }) {
			t.Errorf("%s has no proof", d.ID)
		}
	}
}

func TestCheckNamesEveryDefectOnItsSample(t *testing.T) {
	for _, d := range defect.All() {
		t.Run(string(d.ID), func(t *testing.T) {
			names := func(f verify.Finding) bool { return f.Defect == d.ID }
			run := subject{t, d, nil}.run("")
			if named := slices.ContainsFunc(run.Findings, names); named != d.In(defect.LLVM22) {
				t.Errorf("a finding names the defect: %v; LLVM 22 has it: %v", named, !named)
			}
			if run.Err != nil {
				t.Fatal(run.Err)
			}
			for _, f := range run.Findings {
				if f.Fails() && !d.Flang {
					t.Errorf("the sample is not clean by default: %s", f.Message)
				}
			}
		})
	}
}

// TestEverySampleSuffersInFull replays each defect on its own sample.
func TestEverySampleSuffersInFull(t *testing.T) {
	for _, d := range defect.All() {
		t.Run(string(d.ID), func(t *testing.T) {
			run := subject{t, d, defect.Set{d.ID: true}}.run("")
			inFull := func(f verify.Finding) bool {
				return f.Defect == d.ID && f.Impact == d.Impact && f.Condition == "" && (f.Fails() || !d.Impact.Grave())
			}
			if !slices.ContainsFunc(run.Findings, inFull) {
				t.Errorf("no finding names the defect with the impact %s, and as a warning if that is grave", d.Impact)
			}
		})
	}
}
