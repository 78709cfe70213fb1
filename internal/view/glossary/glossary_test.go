package glossary

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/samples"
)

var update = flag.Bool("update", false, "rewrite docs/glossary.md")

func TestTheManualsPage(t *testing.T) {
	const path = "../../../docs/glossary.md"
	page := "# Glossary\n\nIn the explorer, `K` opens these entries, and one for each function of the runtime.\n"
	headings := map[Kind]string{General: "Terms", Construct: "Constructs", Clause: "Clauses"}
	var kind Kind
	for _, term := range All() {
		if term.Kind != kind {
			kind = term.Kind
			page += fmt.Sprintf("\n## %s\n\n| Name | Means |\n|---|---|\n", headings[kind])
		}
		page += fmt.Sprintf("| %s | %s |\n", term.Name, strings.TrimSuffix(term.Means, "."))
	}
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if stored, _ := os.ReadFile(path); strings.ReplaceAll(string(stored), "\r\n", "\n") != page {
		t.Error("docs/glossary.md is not what the tables say; run go generate ./internal/view/glossary")
	}
}

func TestIn(t *testing.T) {
	for text, want := range map[string]string{
		"  !$OMP TARGET ENTER DATA map(to: a) if(n > 0)":                   "target enter data, map, to, if",
		"  do i = 1, n; if (a(i) > 0) cycle":                               "",
		"omp.wsloop nowait schedule(static) reduction(@add %3 -> %arg0)":   "do, nowait, schedule, reduction",
		"omp.target_data map_entries(%64 : !llvm.ptr) {":                   "target data, map",
		"%structArg12 = alloca { ptr }, align 8, !dbg !7":                  "Capture, Alloca, Debug location",
		"%task = call i32 @__kmpc_single(ptr @1, i32 %gtid), !dbg !9":      "__kmpc_single, Debug location",
		"define void @__omp_offloading_1_2__QQmain_l6()":                   "Kernel",
		"It is outlined from the alloca stack to two kernels, in a queue.": "Outlining, Alloca stack, Kernel, Pending",
	} {
		var names []string
		for _, term := range In(text) {
			names = append(names, term.Name)
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

// TestEveryClauseOfTheSamples finds each word that a directive follows with a bracket.
func TestEveryClauseOfTheSamples(t *testing.T) {
	directive, bracketed := regexp.MustCompile(`!\$omp .*`), regexp.MustCompile(`\((?:[^()]|\([^()]*\))*\)`)
	for _, s := range samples.All() {
		_, program := s.Fortran()
		for _, line := range directive.FindAllString(program, -1) {
			for word := range strings.FieldsSeq(bracketed.ReplaceAllString(line, "( ")) {
				if strings.HasSuffix(word, "(") && len(word) > 1 && len(In("!$omp "+word)) == 0 {
					t.Errorf("%s: nothing explains %s)", s.Name, word)
				}
			}
		}
	}
}
