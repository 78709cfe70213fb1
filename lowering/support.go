package lowering

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Symbol returns the function or global that a top-level op became, or nil.
func (t *Translator) Symbol(op *mlir.Op) model.Symbol { return t.llvm.symbols[op] }

// Location returns the !dbg for a location in a function with that subprogram.
// It is nil if the location is unknown or there is no scope for it.
func (t *Translator) Location(loc *mlir.Loc, subprogram *model.MDNode) *model.MDNode {
	return t.llvm.debug.Location(loc, subprogram)
}

// Subprogram returns the subprogram that is fused into a location, or nil.
func (t *Translator) Subprogram(loc *mlir.Loc) *model.MDNode { return t.llvm.debug.Subprogram(loc) }

// debugNode returns the node for a #llvm.di_* attribute, or nil for any other.
func (t *Translator) debugNode(a *mlir.Attr) *model.MDNode { return t.llvm.debug.Node(a) }

// PinLocation puts the ops of the blocks translated from now on under loc, in
// place of their own locations; nil ends that. It returns the previous pin.
func (t *Translator) PinLocation(loc *model.MDNode) (previous *model.MDNode) {
	previous, t.llvm.pinned = t.llvm.pinned, loc
	return previous
}

// symbolNamed returns what the op that a reference names became.
func (t *Translator) symbolNamed(ref *mlir.Attr) model.Symbol {
	s := t.llvm.symbols[t.Source.Symbol(ref.Str())]
	if s == nil {
		t.Fail(t.op, "@%s is no function or global of this module", ref.Str())
	}
	return s
}

// Repeat translates an op of the llvm dialect a second time, at b and under its
// location, as a part of the op at work.
func (t *Translator) Repeat(b *model.Builder, op *mlir.Op) { t.translateLLVMOp(b, op) }
