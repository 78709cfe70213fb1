package lowering

import (
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model"
)

// llvmState is the llvm dialect's part of a translation.
type llvmState struct{}

func (t *Translator) translateModule() { panic("not translated") }

func (t *Translator) translateLLVMOp(*model.Builder, *mlir.Op) { panic("not translated") }

// Type returns the LLVM type for an MLIR type.
func (t *Translator) Type(*mlir.Type) model.Type { panic("not translated") }

// Location returns the !dbg for a location in a function with that subprogram.
// It is nil if the location is unknown or there is no scope for it.
func (t *Translator) Location(loc *mlir.Loc, subprogram *model.MDNode) *model.MDNode {
	panic("not translated")
}

// Symbol returns the function or global that a top-level op became, or nil.
func (t *Translator) Symbol(op *mlir.Op) model.Symbol { panic("not translated") }
