package engine

import (
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model"
)

func parseLLVMIR(*mlir.File) (*model.Module, []mlir.Diagnostic) { panic("no reader") }
