package engine_test

import (
	"slices"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/verify"
)

func TestEveryDefectShowsInItsSample(t *testing.T) {
	all := samples.All()
	for _, d := range defect.All() {
		t.Run(string(d.ID), func(t *testing.T) {
			i := slices.IndexFunc(all, func(s samples.Sample) bool { return s.Name == d.Sample() })
			if i < 0 {
				t.Fatalf("there is no sample %s", d.Sample())
			}
			in := load(t, all[i].Name, all[i].Passes[0])
			right := in.Translate(t.Context(), engine.Options{Lint: true})
			if right.Err != nil || slices.ContainsFunc(right.Findings, func(f verify.Finding) bool { return f.Fails() }) {
				t.Fatalf("the sample is not clean by default: %v, %+v", right.Err, right.Findings)
			}
			noted := slices.ContainsFunc(right.Findings, func(f verify.Finding) bool { return f.Defect == d.ID })
			if noted != d.In(defect.LLVM22) {
				t.Errorf("a note names the defect: %v; LLVM 22 has it: %v", noted, !noted)
			}
			wrong := in.Translate(t.Context(), engine.Options{Lint: true, Defects: defect.Set{d.ID: true}})
			fails := wrong.Err != nil || slices.ContainsFunc(wrong.Findings, func(f verify.Finding) bool { return f.Fails() })
			if !fails && llprint.String(wrong.Module) == llprint.String(right.Module) {
				t.Error("replaying the defect changes nothing")
			}
		})
	}
}
