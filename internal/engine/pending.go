package engine

import (
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/model"
)

// Finding will be verify.Finding.
type Finding struct {
	Severity mlir.Severity
	Message  string
}

func parseLLVMIR(*mlir.File) (*model.Module, []mlir.Diagnostic) { panic("no reader") }
func findings(*model.Module, bool) []Finding                    { return nil }
func setHost(*lowering.Translator, *model.Module)               {}
