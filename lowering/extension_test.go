package lowering_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// probe is an extension that writes down when it is made and finalized. Each
// type argument gives an extension of another type.
type probe[K first | second | late] struct{ finalize func() }

type (
	first  struct{}
	second struct{}
	late   struct{}
)

func (p *probe[K]) Finalize() { p.finalize() }

type journal struct{ events []string }

func extend[K first | second | late](j *journal, t *lowering.Translator, name string, then func()) {
	lowering.Extend(t, func(*lowering.Translator) *probe[K] {
		j.events = append(j.events, "make "+name)
		return &probe[K]{func() {
			j.events = append(j.events, "finalize "+name)
			then()
		}}
	})
}

// translateToy translates a function of ops in a dialect that the core has never heard of.
func translateToy(t *testing.T, lower func(*lowering.Translator, *mlir.Op), ops ...string) *lowering.Translator {
	t.Helper()
	text := "llvm.func @f() {\n\"" + strings.Join(ops, "\"() : () -> ()\n\"") + "\"() : () -> ()\nllvm.return\n}"
	module, diagnostics := mlir.Parse(&source.File{Name: "toy.mlir", Text: text})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	toy := lowering.Dialect{Name: "toy", Op: func(t *lowering.Translator, _ *model.Builder, op *mlir.Op) {
		lower(t, op)
	}}
	translator := lowering.New(module, lowering.Options{Dialects: []lowering.Dialect{toy}})
	if err := translator.Translate(); err != nil {
		t.Fatal(err)
	}
	return translator
}

func TestExtensionsAreMadeOnceAndFinalizeInOrder(t *testing.T) {
	j := &journal{}
	translator := translateToy(t, func(t *lowering.Translator, op *mlir.Op) {
		if op.Name == "toy.first" {
			extend[first](j, t, "first", func() {})
		} else {
			extend[second](j, t, "second", func() { extend[late](j, t, "late", func() {}) })
		}
	}, "toy.second", "toy.first", "toy.second")
	if err := translator.Finalize(); err != nil {
		t.Fatal(err)
	}
	want := []string{"make second", "make first", "finalize second", "make late", "finalize first", "finalize late"}
	if !slices.Equal(j.events, want) {
		t.Errorf("got %q, want %q", j.events, want)
	}
	if err := translator.Finalize(); err == nil || len(j.events) != len(want) {
		t.Errorf("finalizing again: error %v, after %q", err, j.events)
	}
}

func TestAFailingExtensionFailsTheTranslation(t *testing.T) {
	j := &journal{}
	translator := translateToy(t, func(t *lowering.Translator, op *mlir.Op) {
		extend[first](j, t, "first", func() { t.Fail(op, "cannot finish") })
		extend[second](j, t, "second", func() {})
	}, "toy.op")
	if err := translator.Finalize(); err == nil ||
		!strings.HasPrefix(err.Error(), "toy.mlir:2:1: error: cannot finish") {
		t.Errorf("got %v, want the extension's error at its op", err)
	}
	if slices.Contains(j.events, "finalize second") {
		t.Error("finalizing went on after the failure")
	}
}
