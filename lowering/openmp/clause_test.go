package openmp_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/verify"
)

// A clauseCase is one clause on one op, and the same construct without it.
type clauseCase struct {
	op, clause, with, without string
	onTarget                  bool // it is an offloading op, which stands in host code in every pass
}

// keyword matches the name of a clause.
var keyword = regexp.MustCompile(`^\w+`)

func clauseCases() (cases []clauseCase) {
	for _, c := range constructs {
		for _, row := range c.clauses {
			name, spellings, named := strings.Cut(row, " is ")
			if !named {
				name, spellings = keyword.FindString(row), row
			}
			with, without, _ := strings.Cut(spellings, " / ")
			fill := func(clause string) string {
				text := strings.Replace(c.text, "$", clause, 1)
				if strings.HasPrefix(clause, "linear") {
					return strings.Replace(text, "#", "linear_var_types = [i32]", 1)
				}
				return strings.NewReplacer("{#}", "", "#, ", "").Replace(text)
			}
			onTarget := strings.HasPrefix(c.op, "target") || strings.HasPrefix(c.op, "map") ||
				strings.Contains(c.text, "omp.target")
			cases = append(cases, clauseCase{"omp." + c.op, name, fill(with), fill(without), onTarget})
		}
	}
	return cases
}

// A clausePass is a compilation that the cases are tried in.
type clausePass struct {
	name, attributes string
	device, gpu      bool
}

var clausePasses = []clausePass{
	{"host", `llvm.target_triple = "x86_64-pc-linux-gnu", omp.target_triples = ["amdgcn-amd-amdhsa"]`, false, false},
	{"nvptx", `llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true`, true, true},
	{"x86_64", `llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_target_device = true`, true, false},
	{"no device", `llvm.target_triple = "x86_64-pc-linux-gnu"`, false, false},
}

// module puts a construct in a function: for a device, in a kernel.
func (p clausePass) module(c clauseCase, construct string) string {
	if p.device && !c.onTarget {
		construct = "omp.target {\n" + clauseValues + construct + "\nomp.terminator\n}"
	} else {
		construct = clauseValues + construct
	}
	return fmt.Sprintf("module attributes {%s} {\n%s\nllvm.func @f() {\n%s\nllvm.return\n}\n}",
		p.attributes, clauseDeclarations, expand.Replace(construct))
}

func eachClause(t *testing.T, passes []clausePass, test func(*testing.T, clausePass, clauseCase)) {
	for _, p := range passes {
		for _, c := range clauseCases() {
			t.Run(p.name+"/"+c.op+"/"+c.clause, func(t *testing.T) {
				t.Parallel()
				test(t, p, c)
			})
		}
	}
}

// refusal matches the error at a construct that is valid, and is not lowered.
var refusal = regexp.MustCompile(`is not lowered|runtime does not have`)

// TestEveryClauseCounts removes each clause in turn. That must change the output,
// unless the clause is refused or is listed as a hint.
func TestEveryClauseCounts(t *testing.T) {
	eachClause(t, clausePasses, func(t *testing.T, p clausePass, c clauseCase) {
		with := translateText(t, p.module(c, c.with), engine.Options{Lint: true})
		if with.Err != nil {
			if !refusal.MatchString(with.Err.Error()) {
				t.Fatal(with.Err, with.Findings)
			}
			return
		}
		for _, f := range with.Findings {
			if f.Rule == verify.ClauseDropped {
				t.Error(f.Message)
			}
		}
		without := translateText(t, p.module(c, c.without), engine.Options{})
		if without.Err != nil {
			t.Fatal(without.Err, without.Findings)
		}
		changes := llprint.String(with.Module) != llprint.String(without.Module)
		if !changes && !openmp.IsHint(c.op, c.clause, p.name == "host", p.device, p.gpu) {
			t.Error("the clause changes nothing, and is not listed as a hint")
		}
	})
}

// TestRefusalsAreLLVMs requires a defect that stops LLVM 22 exactly where
// mlir-translate says that a clause which we lower is not yet implemented.
func TestRefusalsAreLLVMs(t *testing.T) {
	llvmtest.Tool(t, "mlir-translate")
	if testing.Short() {
		t.Skip("it starts mlir-translate for each clause")
	}
	like, _ := defect.Like(string(defect.LLVM22))
	eachClause(t, clausePasses[:2], func(t *testing.T, p clausePass, c clauseCase) {
		text := p.module(c, c.with)
		run := translateText(t, text, engine.Options{Defects: like})
		_, complaint, ok := llvmtest.Try(t, text, "mlir-translate", "-mlir-to-llvmir")
		stops := slices.ContainsFunc(run.Encounters, func(e lowering.Encounter) bool { return e.Defect.Info().Stops })
		if says := stops || run.Err != nil; says == ok {
			t.Errorf("we say that LLVM 22 stops: %v (%v); it says: %.200s", says, run.Err, complaint)
		}
	})
}
