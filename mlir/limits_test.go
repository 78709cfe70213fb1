package mlir

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/source"
)

func TestNesting(t *testing.T) {
	nest := func(before, open, core, closer, after string) func(int) string {
		return func(n int) string { return before + strings.Repeat(open, n) + core + strings.Repeat(closer, n) + after }
	}
	aliases := func(first, next string) func(int) string {
		return func(n int) string { return chain(first, next, n) }
	}
	for name, text := range map[string]func(int) string{
		"regions":           nest("llvm.func @f() {", "omp.task {", "", "omp.terminator }", "llvm.return }"),
		"generic regions":   nest("", `"a.b"() ({`, "", "}) : () -> ()", ""),
		"modules":           nest("", "module {", "", "}", ""),
		"arrays":            nest("!t = ", "!llvm.array<1 x ", "i8", ">", ""),
		"structs":           nest("!t = ", "!llvm.struct<(", "i8", ")>", ""),
		"function types":    nest("!t = ", "(", "i8", ") -> i8", ""),
		"lists":             nest("#a = ", "[", "1", "]", ""),
		"dictionaries":      nest("#a = ", "{a = ", "1", "}", ""),
		"debug types":       nest("#a = ", "#llvm.di_derived_type<baseType = ", "#llvm.di_null_type", ">", ""),
		"locations":         nest("#a = loc(", `"n"(`, "unknown", ")", ")"),
		"sparse indices":    nest("#a = sparse<", "[", "0", "]", ", 1> : tensor<1xi8>"),
		"metadata":          nest("{-# ", "a: {", "", "}", " #-}"),
		"type aliases":      aliases("!a0 = i8", "!a%d = !llvm.array<1 x !a%d>"),
		"attribute aliases": aliases("#a0 = #llvm.di_null_type", "#a%d = #llvm.di_derived_type<baseType = #a%d>"),
		"location aliases":  aliases("#a0 = loc(unknown)", `#a%d = loc("n"(#a%d))`),
	} {
		t.Run(name, func(t *testing.T) {
			mustRead(t, &source.File{Text: text(source.MaxDepth-2) + "\nmodule {}"})
			requireLimit(t, text(60_000), source.MaxDepth)
		})
	}
}

// chain defines n aliases, each in terms of the one before.
func chain(first, next string, n int) string {
	var text strings.Builder
	text.WriteString(first + "\n")
	for i := range n {
		fmt.Fprintf(&text, next+"\n", i+1, i)
	}
	return text.String()
}

func requireLimit(t *testing.T, text string, limit int) {
	t.Helper()
	if _, said := readText(text); !strings.Contains(firstError(said), fmt.Sprint("the limit of ", limit)) {
		t.Errorf("got %.200q, want an error that names the limit of %d", firstError(said), limit)
	}
}

func TestExpansion(t *testing.T) {
	requireLimit(t, chain("!a0 = i8", "!a%d = !llvm.struct<(!a%[2]d, !a%[2]d)>", 64), source.MaxExpansion)
	requireLimit(t, chain("#a0 = 1", "#a%d = [#a%[2]d, #a%[2]d]", 64), source.MaxExpansion)
	requireLimit(t, chain(`#a0 = loc("a")`, "#a%d = loc(callsite(#a%[2]d at #a%[2]d))", 64), source.MaxExpansion)
	requireLimit(t, "#a = dense<1> : tensor<4000000000xi8>", source.MaxElements)
	requireLimit(t, "#a = sparse<0, 1> : tensor<4000000000xi8>", source.MaxElements)
	requireLimit(t, strings.Repeat("llvm.mlir.global @g(dense<1> : tensor<9000000xi8>) : !llvm.array<9000000 x i8>\n",
		2), source.MaxElements)
	requireLimit(t, "!t = i9999999", source.MaxIntBits)
	mustRead(t,
		&source.File{Text: "llvm.mlir.global @g(dense<0> : tensor<4000000000xi8>) : !llvm.array<4000000000 x i8>"})
}

func TestSizeOfInput(t *testing.T) {
	if _, err := source.NewFile("a.mlir", make([]byte, source.MaxInput+1)); err == nil ||
		!strings.Contains(err.Error(), "the limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}
