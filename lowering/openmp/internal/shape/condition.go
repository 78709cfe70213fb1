package shape

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// HoldsOnDevice reports whether a condition inside a target is true whenever the
// region runs on a device. It is if it repeats the target's own if clause, as the
// one clause of a combined construct does.
func HoldsOnDevice(target *mlir.Op, cond *mlir.Value) bool {
	if cond.Def != nil && cond.Def.Name == "llvm.mlir.constant" {
		return cond.Def.Attr("value").Bool() || cond.Def.Attr("value").Int() != 0
	}
	own, budget := target.Operand("if_expr"), 256
	return own != nil && repeats(target, cond, own, &budget)
}

// repeats reports whether a value inside a target is computed as one outside it is.
func repeats(target *mlir.Op, inner, outer *mlir.Value, budget *int) bool {
	if i := slices.Index(target.GroupArgs("map_vars"), inner); i >= 0 {
		return target.Group("map_vars")[i].Def.Operand("var_ptr") == outer
	}
	a, b := inner.Def, outer.Def
	*budget--
	if *budget < 0 || a == nil || b == nil || a.Name != b.Name || len(a.Operands) != len(b.Operands) {
		return false
	}
	for _, name := range [...]string{"predicate", "value", "callee"} {
		if x, y := a.Attr(name), b.Attr(name); x.Int() != y.Int() || x.Str() != y.Str() {
			return false
		}
	}
	for i := range a.Operands {
		if !repeats(target, a.Operands[i], b.Operands[i], budget) {
			return false
		}
	}
	return true
}
