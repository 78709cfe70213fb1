package reduce

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/damage"
	"github.com/ompscope/ompscope/source"
)

var opName = regexp.MustCompile(`\b(omp|llvm)\.[a-z_.]+`)

// FuzzModule reduces any text for as long as it holds one of its ops. A valid
// module must end as a valid one with that op, which no second reduction shrinks.
func FuzzModule(f *testing.F) {
	for i, path := range []string{"../../mlir/testdata/valid/omp.mlir", "../../mlir/testdata/valid/llvm.mlir",
		"../../mlir/testdata/later/omp.mlir", "../../samples/mlir/tasks.host.mlir"} {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text), uint8(0), uint64(i))
	}
	f.Fuzz(func(t *testing.T, text string, edits uint8, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		for range edits % 3 {
			text = damage.Apply(random, text)
		}
		input, names := &source.File{Name: "fuzz.mlir", Text: text}, opName.FindAllString(text, -1)
		if _, invalid := read(input); invalid != nil || len(names) == 0 {
			return
		}
		name := names[random.IntN(len(names))]
		holdsName := func(_ context.Context, module *source.File) (bool, error) {
			return strings.Contains(module.Text, name), nil
		}
		first, err := Module(t.Context(), input, holdsName)
		if errors.Is(err, ErrLost) && !survivesPrinting(t, input, name) {
			return // the name was in a comment, or in an alias that nothing uses
		}
		if err != nil || !strings.Contains(first.Text, name) {
			t.Fatalf("keeping %s gives %v and\n%s", name, err, first.Text)
		}
		second, err := Module(t.Context(), &source.File{Name: "small.mlir", Text: first.Text}, holdsName)
		if err != nil || second.Text != first.Text {
			t.Errorf("keeping %s gives\n%s\nand then %v and\n%s", name, first.Text, err, second.Text)
		}
	})
}

// survivesPrinting reports whether a valid module still holds a name once it is printed, which must leave it valid.
func survivesPrinting(t *testing.T, input *source.File, name string) bool {
	t.Helper()
	m, _ := read(&source.File{Name: fileName, Text: input.Text})
	text := m.String()
	if _, err := read(&source.File{Name: fileName, Text: text}); err != nil {
		t.Errorf("printing makes the module invalid: %v\n%s", err, text)
	}
	return strings.Contains(text, name)
}
