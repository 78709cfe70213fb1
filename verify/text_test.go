package verify_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/damage"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

var (
	textCount  = flag.Int("texts", 40, "how many accepted mutants of each corpus to give to opt")
	textSeed   = flag.Uint64("texts.seed", 1, "the seed of those mutants")
	textCorpus = flag.String("texts.corpus", "", "patterns of .mlir and .ll files to mutate, in place of the samples")
)

// corpora returns texts to mutate, by the extension of their language.
func corpora(t *testing.T) map[string][]string {
	t.Helper()
	texts := map[string][]string{}
	for pattern := range strings.FieldsSeq(*textCorpus) {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			texts[filepath.Ext(path)] = append(texts[filepath.Ext(path)], read(t, path))
		}
	}
	if *textCorpus != "" {
		return texts
	}
	for _, name := range []string{"reduction", "tasks", "kernel-debug"} {
		s, _ := samples.Lookup(name)
		run := translate(t, s, s.Passes[0], engine.Options{})
		texts[".mlir"] = append(texts[".mlir"], run.File.Text)
		texts[".ll"] = append(texts[".ll"], llprint.String(run.Module))
	}
	return texts
}

// What the engine takes for sound, opt must accept: the text itself, or its
// translation. A part of the LLVM IR that the engine refuses is given to opt too.
func TestOptAgreesOnMutatedText(t *testing.T) {
	llvmtest.Tool(t, "opt")
	for ext, texts := range corpora(t) {
		random := rand.New(rand.NewPCG(*textSeed, 0))
		tried, accepted, invalid, overruled := 0, 0, 0, 0
		for ; accepted < *textCount && tried < 100**textCount; tried++ {
			before := texts[random.IntN(len(texts))]
			after := damage.Token(random, before)
			run := engine.Translate(t.Context(), &source.File{Name: "mutant" + ext, Text: after}, engine.Options{})
			if run.Err != nil && ext == ".ll" && tried%4 == 0 {
				if ok, _ := optAccepts(t, after); ok {
					overruled++
					t.Logf("only we refuse: %s\n%.600s", firstFault(run), damage.Describe(before, after))
				}
			}
			if run.Err != nil {
				continue
			}
			accepted++
			output := after
			if ext == ".mlir" {
				output = llprint.String(run.Module)
			}
			// A triple is valid IR even if this opt has no such target.
			if ok, complaint := optAccepts(t, output); !ok &&
				!strings.Contains(complaint, "unrecognized architecture") {
				invalid++
				t.Logf("%.200s\n%.600s", complaint, damage.Describe(before, after))
			}
		}
		t.Logf("%s: of %d mutants we accept %d, and opt rejects %d of those", ext, tried, accepted, invalid)
		// The verifier lacks a few of LLVM's rules, and the reader is stricter in a few places.
		if most := 2 + accepted/200; invalid > most || overruled > most+tried/100 {
			t.Errorf("%s: opt rejects %d that we accept, and accepts %d that we refuse", ext, invalid, overruled)
		}
		if accepted < *textCount {
			t.Errorf("%s: too few mutants are accepted to tell", ext)
		}
	}
}

func firstFault(run *engine.Run) string {
	if len(run.Findings) > 0 {
		return run.Findings[0].Message
	}
	return run.Err.Error()
}
