package engine

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/testkit/damage"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

var (
	damageCorpus = flag.String("damage.corpus", "", "a pattern of .mlir files to damage instead of the project's")
	damageCount  = flag.Int("damage.count", 500, "how many damaged modules to translate")
	damageSeed   = flag.Uint64("damage.seed", 1, "the seed of the damage")
	damageKeep   = flag.String("damage.keep", "", "a folder in which to keep each input that fails")
)

func fuzzTexts(t testing.TB, patterns ...string) (texts []string) {
	t.Helper()
	for _, pattern := range patterns {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("no file matches %s (%v)", pattern, err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts = append(texts, string(data))
		}
	}
	return texts
}

// internalError translates text, in a way that mode picks, and returns the internal error that it met, or "".
func internalError(t testing.TB, text string, mode uint64) (message string, translated bool) {
	opts := Options{Record: mode&1 != 0, Lint: mode&2 != 0}
	if mode&4 != 0 {
		opts.Defects, _ = defect.Like("llvm-22") // a known release
	}
	run := Translate(t.Context(), &source.File{Name: "fuzz.mlir", Text: text}, opts)
	for _, d := range run.Diagnostics {
		if strings.Contains(d.Message, "internal error") {
			return d.Error(), false
		}
	}
	llprint.String(run.Module) // the explorer shows even a module that a refusal left half-built
	return "", run.Complete()
}

// FuzzTranslate requires that any text is translated or refused, and never meets an internal error.
func FuzzTranslate(f *testing.F) {
	for _, text := range fuzzTexts(f, "../mlir/testdata/valid/*.mlir", "../samples/mlir/kernel-debug.*.mlir",
		"../mlir/testdata/later/*.mlir", "../internal/conformance/testdata/later/*.mlir") {
		f.Add(text, uint8(0), uint64(0))
		f.Add(text, uint8(1), uint64(7))
	}
	f.Fuzz(func(t *testing.T, text string, edits uint8, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		for range edits % 4 {
			text = damage.Apply(random, text)
		}
		if message, _ := internalError(t, text, seed); message != "" {
			t.Error(message)
		}
	})
}

// TestDamagedInputIsTranslatedOrRefused keeps, for a while, each edit that still translates, so that edits pile up.
func TestDamagedInputIsTranslatedOrRefused(t *testing.T) {
	patterns := []string{"../mlir/testdata/valid/*.mlir", "../samples/mlir/[km-t]*.mlir"}
	if *damageCorpus != "" {
		patterns = []string{*damageCorpus}
	}
	texts, random := fuzzTexts(t, patterns...), rand.New(rand.NewPCG(*damageSeed, 0))
	text, survivors := "", 0
	for n := range *damageCount {
		if n%12 == 0 {
			text = texts[random.IntN(len(texts))]
		}
		damaged := damage.Apply(random, text)
		message, translated := internalError(t, damaged, random.Uint64())
		if message != "" {
			t.Errorf("%s\n%s%s", message, damage.Describe(text, damaged), keepFailure(t, damaged))
		} else if translated {
			text = damaged
			survivors++
		}
	}
	t.Logf("%d of %d damaged modules translate", survivors, *damageCount)
	if survivors == 0 {
		t.Error("no damage got past the verifier")
	}
}

func keepFailure(t *testing.T, text string) (note string) {
	if *damageKeep == "" {
		return ""
	}
	file, err := os.CreateTemp(*damageKeep, "*.mlir")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if _, err := file.WriteString(text); err != nil {
		t.Fatal(err)
	}
	return "\n  kept as " + file.Name()
}
