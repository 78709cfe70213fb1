package conformance

import (
	"testing"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
)

// survivesPrinting requires that an input translates alike once we have printed
// it and mlir-opt has read that and printed it again.
func survivesPrinting(t *testing.T, in *input.Input) {
	t.Helper()
	module, diagnostics := mlir.Parse(in.File)
	if module == nil {
		t.Fatal(diagnostics)
	}
	text := llvmtest.Run(t, module.String(), "mlir-opt", "-allow-unregistered-dialect", "-mlir-print-debuginfo")
	printed := *in
	printed.File = &source.File{Name: in.File.Name, Text: text}
	got, _ := replayed(t, &printed)
	want, _ := replayed(t, in)
	sameText(t, got, want)
}
