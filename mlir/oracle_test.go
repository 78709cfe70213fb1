package mlir

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/damage"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/source"
)

var (
	damageRounds = flag.Int("rounds", 1, "how many batches of damaged modules to compare with mlir-opt")
	damageSeed   = flag.Uint64("seed", 1, "the seed of the damage")
)

// reprint has mlir-opt print many modules in one run. One that it refuses, or crashes on, comes back empty.
func reprint(t *testing.T, modules []string, flags ...string) []string {
	t.Helper()
	const marker = "\n" + splitMarker + "\n"
	args := append([]string{"-split-input-file", "-allow-unregistered-dialect", "-mlir-disable-threading"}, flags...)
	out, errs, _ := llvmtest.Try(t, strings.Join(modules, marker), "mlir-opt", args...)
	if parts := strings.Split(out, splitMarker); len(parts) == len(modules) && !strings.Contains(errs, "Stack dump") {
		for i := range parts {
			parts[i] = strings.TrimSpace(parts[i])
		}
		return parts
	}
	if len(modules) == 1 {
		return []string{""}
	}
	half := len(modules) / 2
	return append(reprint(t, modules[:half], flags...), reprint(t, modules[half:], flags...)...)
}

func texts(files []*source.File) []string {
	list := make([]string, len(files))
	for i, f := range files {
		list[i] = f.Text
	}
	return list
}

func TestGenericAndCustomFormsReadAlike(t *testing.T) {
	files := corpus(t)
	custom := reprint(t, texts(files), "-mlir-print-debuginfo")
	generic := reprint(t, texts(files), "-mlir-print-debuginfo", "-mlir-print-op-generic")
	for i, file := range files {
		t.Run(file.Name, func(t *testing.T) {
			fromGeneric := mustRead(t, &source.File{Name: "generic", Text: generic[i]})
			requireSame(t, dump(fromGeneric, false), dump(mustRead(t, file), false))
			requireSame(t, dump(fromGeneric, true), dump(mustRead(t, &source.File{Name: "custom", Text: custom[i]}),
				true))
		})
	}
}

// TestDamagedModulesAreJudgedAsByLLVM requires that we refuse what mlir-opt
// refuses, and accept what mlir-translate translates, but for two short lists.
func TestDamagedModulesAreJudgedAsByLLVM(t *testing.T) {
	files := corpus(t)
	if *extraCorpus == "" {
		files = readFiles(t, "testdata/valid/*.mlir", "../samples/mlir/nested.host.mlir")
	}
	originals := slices.Concat(reprint(t, texts(files)), reprint(t, texts(files), "-mlir-print-op-generic"))
	random := rand.New(rand.NewPCG(*damageSeed, 0))
	accepted, refused := 0, 0
	for range *damageRounds {
		var before, after []string
		for range 300 {
			if original := originals[random.IntN(len(originals))]; original != "" {
				before, after = append(before, original), append(after, damage.Apply(random, original))
			}
		}
		for i, theirs := range reprint(t, after) {
			_, said := readText(after[i])
			switch ours := firstError(said); {
			case ours == "" && theirs != "":
				accepted++
			case ours != "" && theirs == "":
				refused++
			case ours != "" && !stricterRules.MatchString(ours):
				if _, _, ok := llvmtest.Try(t, after[i], "mlir-translate", "-mlir-to-llvmir"); ok {
					t.Errorf("only we refuse: %s\n%s", ours, damage.Describe(before[i], after[i]))
				}
			case ours == "":
				_, reason, _ := llvmtest.Try(t, after[i], "mlir-opt", "-allow-unregistered-dialect")
				if reason, _, _ = strings.Cut(reason, "\n"); !tolerated.MatchString(reason) {
					t.Errorf("only mlir-opt refuses: %s\n%s", reason, damage.Describe(before[i], after[i]))
				}
			}
		}
	}
	t.Logf("both accept %d and both refuse %d", accepted, refused)
	if accepted < 20 || refused < 20 {
		t.Error("the damage does not reach both verdicts")
	}
}

var (
	// stricterRules matches our errors about meaningless input that LLVM may translate all the same.
	stricterRules = regexp.MustCompile(
		`directly in a module|has an empty region|cannot leave the region|power of 2|which is not defined|where its region takes`)
	// tolerated matches mlir-opt's errors about input that we accept because its meaning is
	// plain, that we warn of, or that holds a foreign op, which translation refuses by name.
	tolerated = regexp.MustCompile(
		`unknown struct parameter|side effects not allowed|invalid properties|dialect-prefixed names|resolver has incorrect type|in attribute dictionary|values for i1 type`)
)
