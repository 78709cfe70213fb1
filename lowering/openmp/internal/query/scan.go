package query

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// Scans reports whether op is a loop wrapper with an inscan reduction.
func Scans(op *mlir.Op) bool {
	return (op.Name == "omp.wsloop" || op.Name == "omp.simd") && op.Attr("reduction_mod").Str() == "inscan"
}

// ScanOf returns the first omp.scan that stands directly in an omp.loop_nest, or nil.
func ScanOf(nest *mlir.Op) *mlir.Op {
	for _, block := range nest.Regions[0].Blocks {
		for _, op := range block.Ops {
			if op.Name == "omp.scan" {
				return op
			}
		}
	}
	return nil
}

// IsScanned reports whether a reduction's block argument is named by the omp.scan
// of its loop, itself or through the reduction of an omp.simd.
func IsScanned(wrapper *mlir.Op, arg *mlir.Value) bool {
	if inner := wrapper.Regions[0].Entry().Ops[0]; inner.Name == "omp.simd" {
		if i := slices.Index(inner.Group("reduction_vars"), arg); i >= 0 {
			arg = inner.GroupArgs("reduction_vars")[i]
		}
	}
	directive := ScanOf(NestOf(wrapper))
	return directive != nil &&
		(slices.Contains(directive.Group("inclusive_vars"), arg) ||
			slices.Contains(directive.Group("exclusive_vars"), arg))
}

// KeepsOrder reports whether an omp.simd has a scan or an ordered region, through
// which its iterations depend on each other.
func KeepsOrder(simd *mlir.Op) bool {
	for op := range simd.Walk() {
		if op.Name == "omp.scan" || op.Name == "omp.ordered.region" && op.Has("par_level_simd") {
			return true
		}
	}
	return false
}
