package mlir

import (
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/source"
)

func TestPrintedModulesReadAlike(t *testing.T) {
	for _, file := range corpus(t) {
		t.Run(file.Name, func(t *testing.T) {
			m := mustRead(t, file)
			text := m.String()
			again := mustRead(t, &source.File{Name: "printed", Text: text})
			requireSame(t, dump(again, false), dump(m, false))
			requireSame(t, again.String(), text)
		})
	}
}

// TestLLVMReadsPrintedModulesAlike has mlir-opt print each module and our text
// for it, with their locations. Its own form gives every op a location to keep.
func TestLLVMReadsPrintedModulesAlike(t *testing.T) {
	files := corpus(t)
	want := reprint(t, reprint(t, texts(files), "-mlir-print-debuginfo"), "-mlir-print-debuginfo")
	ours := make([]string, len(files))
	for i, text := range want {
		ours[i] = mustRead(t, &source.File{Name: "theirs", Text: text}).String()
	}
	for i, got := range reprint(t, ours, "-mlir-print-debuginfo") {
		t.Run(files[i].Name, func(t *testing.T) {
			if got == "" {
				_, reason, _ := llvmtest.Try(t, ours[i], "mlir-opt", "-allow-unregistered-dialect")
				t.Fatalf("mlir-opt refuses the printed module: %.600s", reason)
			}
			requireSame(t, withoutTextLocations(got), withoutTextLocations(want[i]))
		})
	}
}

// withoutTextLocations returns a module's text as mlir-opt would without the
// locations that only say where in its input something stood.
func withoutTextLocations(text string) string {
	m, _ := readText(text)
	for op := range m.Op.Walk() {
		if op.Loc.Kind == LocFile && strings.Contains(op.Loc.Name, "<stdin>") {
			*op.Loc = Loc{}
		}
	}
	return dump(m, true)
}
