package reference

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
)

// Clause is an OpenMP clause of one op.
type Clause struct {
	Op   *mlir.Op
	Name string
	// Spec names it to [Without]: "nowait" for the first of that name, and "nowait:2" for the second.
	Spec string
}

// Clauses returns the clauses of a valid module, in the order of its text.
func Clauses(m *mlir.Module) (clauses []Clause) {
	seen := map[string]int{}
	for op := range m.Op.Walk() {
		for _, name := range m.Clauses(op) {
			c := Clause{op, name, name}
			seen[name]++
			if seen[name] > 1 {
				c.Spec += ":" + strconv.Itoa(seen[name])
			}
			clauses = append(clauses, c)
		}
	}
	return clauses
}

// findClause returns the clause that a spec names. Its error says which there are.
func findClause(m *mlir.Module, spec string) (Clause, error) {
	all := Clauses(m)
	wanted := strings.TrimSuffix(strings.ToLower(spec), ":1")
	name, _, _ := strings.Cut(wanted, ":")
	var names []string
	var last string
	for _, c := range all {
		if c.Spec == wanted {
			return c, nil
		}
		if c.Spec == c.Name {
			names = append(names, c.Name)
		}
		if c.Name == name {
			last = c.Spec
		}
	}
	problem := fmt.Sprintf("there is no clause %q", spec)
	switch {
	case last != "":
		problem += ": the last is " + last
	case slices.Contains([]string{"shared", "default", "lastprivate", "copyin"}, name):
		problem += ": flang carries it out itself, and leaves none in the MLIR"
	case len(all) == 0:
		problem += ": the input has none at all"
	default:
		problem += ": the input has " + strings.Join(names, ", ")
	}
	return Clause{}, input.UsageError(problem)
}

// Without shows what a clause does. It translates an input as it is and without that
// clause, and compares the two; the one without stands where another compiler would.
func Without(ctx context.Context, in *input.Input, defects defect.Set, spec string) (*Report, error) {
	if engine.IsLLVMIR(in.File) {
		return nil, input.UsageError("the input is LLVM IR already, so it has no clauses")
	}
	r := &Report{Run: in.Translate(ctx, engine.Options{Defects: defects, Record: true})}
	if !r.Run.Complete() {
		return r, ctx.Err()
	}
	clause, err := findClause(r.Run.Source, spec)
	if err != nil {
		return nil, err
	}
	if clause.Op.Name == "omp.target" && clause.Name == "map" {
		return nil, errors.New("omp.target cannot do without its map: that is how variables enter the region, " +
			"and flang adds one where the source has none")
	}
	r.Clause, r.Name = &clause, "without "+clause.Spec
	other := in.Translate(ctx, engine.Options{Defects: defects, Edit: func(m *mlir.Module) {
		for op := range m.Op.Walk() {
			if op.Pos == clause.Op.Pos {
				m.DropClause(op, clause.Name)
				return
			}
		}
	}})
	if refusal, ok := errors.AsType[source.Diagnostic](other.Err); ok {
		return nil, fmt.Errorf("%s cannot do without its %s: %s", clause.Op.Name, clause.Name, refusal.Message)
	}
	r.Result = compare.Modules(other.Module, r.Run.Module, compare.Options{Feature: clause.Name})
	r.Causes = make([]Cause, len(r.Result.Differences))
	return r, ctx.Err()
}
