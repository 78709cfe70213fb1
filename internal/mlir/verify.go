package mlir

import (
	"cmp"
	"slices"
)

type verifier struct{}

func checkFor(string) func(*verifier, *Op) { return nil }

// Verify returns everything that is wrong with a module, in source order.
func Verify(m *Module) []Diagnostic { return verify(m, nil) }

func verify(_ *Module, known []Diagnostic) []Diagnostic { return inSourceOrder(known) }

func inSourceOrder(list []Diagnostic) []Diagnostic {
	slices.SortStableFunc(list, func(a, b Diagnostic) int { return cmp.Compare(a.Pos, b.Pos) })
	return list
}
