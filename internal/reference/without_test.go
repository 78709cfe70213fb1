package reference

import (
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/samples"
)

// TestDroppingAClauseLeavesTheOthers drops each clause of each lesson in turn.
func TestDroppingAClauseLeavesTheOthers(t *testing.T) {
	dropped := map[string]bool{}
	for _, sample := range samples.All() {
		in, err := input.Load(t.Context(), input.Spec{Arg: input.SamplePrefix + sample.Name, Host: true})
		if err != nil {
			t.Fatal(err)
		}
		module, _ := mlir.Parse(in.File)
		all := Clauses(module)
		for i, clause := range all {
			if sample.Lesson == 0 && dropped[clause.Op.Name+" "+clause.Name] {
				continue
			}
			dropped[clause.Op.Name+" "+clause.Name] = true
			run := in.Translate(t.Context(), engine.Options{Edit: func(m *mlir.Module) {
				m.DropClause(Clauses(m)[i].Op, clause.Name)
			}})
			same := func(a, b Clause) bool { return a.Name == b.Name && a.Op.Pos == b.Op.Pos }
			if !slices.EqualFunc(Clauses(run.Source), slices.Delete(slices.Clone(all), i, i+1), same) {
				t.Errorf("%s: dropping %s leaves other clauses than the rest", sample.Name, clause.Spec)
			}
			if run.Err != nil && (run.Complete() || strings.Contains(run.Err.Error(), "internal error")) {
				t.Errorf("%s: without %s: %v", sample.Name, clause.Spec, run.Err)
			}
		}
	}
	if len(dropped) < 30 {
		t.Errorf("only %d kinds of clause were dropped", len(dropped))
	}
}
