package engine_test

import (
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/samples"
)

// TestEverythingSaysWhy holds, for each pass of each sample, that every step has
// an explanation and every placing of code a reason.
func TestEverythingSaysWhy(t *testing.T) {
	for _, s := range samples.All() {
		for _, pass := range s.Passes {
			t.Run(s.Name+"/"+pass, func(t *testing.T) { checkReasons(t, record(t, load(t, s.Name, pass))) })
		}
	}
}

func checkReasons(t *testing.T, run *engine.Run) {
	for _, step := range run.Steps() {
		if step.Explanation == "" {
			t.Errorf("step %d (%s) has no explanation", step.Index, step.Title)
		}
		run.Journal.Seek(step.Index)
		for _, edit := range run.Journal.Edits(step.Index-1, step.Index) {
			in, isInstr := edit.Entity.(*model.Instr)
			if !isInstr || !edit.Kind.Places() || in.Func() == nil {
				continue
			}
			reason := run.Journal.Reason(edit)
			if reason.Purpose == "" {
				t.Fatalf("step %d (%s) places a %s of %s with no purpose", step.Index, step.Title, in.Op(),
					in.Origin().Name)
			}
			// A helper function is written in one go, and its entry block is the only choice.
			inHelper := in.Block().Prev() == nil && in.Func().Origin() == in.Origin()
			if in.Op() == model.OpAlloca && edit.Kind == model.EditInsert && reason.Placement == "" && !inHelper {
				t.Fatalf("step %d (%s) does not say why %%%s, made %s, is in its block", step.Index, step.Title,
					in.Name(), reason.Purpose)
			}
		}
	}
}
