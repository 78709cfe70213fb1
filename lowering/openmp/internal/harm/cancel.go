package harm

import "github.com/ompscope/ompscope/mlir"

// SomeCancel is the harm of a defect that needs some threads of a parallel region
// to cancel it, and others to go on. Threads that all come to a cancel, and all
// test the same shared variables there, stay together.
func (j *Judge) SomeCancel(parallel *mlir.Op, cancels []*mlir.Op) Harm {
	const mostCancels, deepest = 8, 6
	if len(cancels) > mostCancels {
		return full
	}
	for _, op := range cancels {
		if op.Block != parallel.Regions[0].Entry() || !uniform(op.Operand("if_expr"), parallel, deepest) {
			return full
		}
	}
	return Harm{condition: "the threads disagree on whether to cancel"}
}

// uniform reports whether a value, which may be nil, is worked out in a few steps
// from what all threads of a region share.
func uniform(v *mlir.Value, region *mlir.Op, steps int) bool {
	if v == nil || !definedIn(v, region) {
		return true
	}
	if v.Def == nil || steps == 0 {
		return false
	}
	switch v.Def.Name {
	case "llvm.mlir.constant", "llvm.mlir.addressof", "llvm.load", "llvm.icmp", "llvm.fcmp",
		"llvm.and", "llvm.or", "llvm.xor", "llvm.zext", "llvm.sext", "llvm.trunc":
	default:
		return false
	}
	for _, operand := range v.Def.Operands {
		if !uniform(operand, region, steps-1) {
			return false
		}
	}
	return true
}
