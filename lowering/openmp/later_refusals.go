package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// newerGroups are the operand groups that LLVM 22's ops lack.
var newerGroups = [...]string{"depend_iterated", "map_iterated", "iterated", "affinity_vars"}

// noteLaterRefusals notes the defect if LLVM 22 would stop at something that is lowered only here.
func (x *extension) noteLaterRefusals(op *mlir.Op) {
	_, isLater := laterRules[op.Name]
	switch {
	case op.Name == "omp.scan":
		x.Defect(defect.ScanRefused)
	case op.Name == "omp.allocate_dir", op.Operand("allocate_vars") != nil && !isLater:
		x.Defect(defect.AllocateRefused)
	case isLater, isNewer(op):
		x.Defect(defect.NewerRefused)
	case op.Name == "omp.target" && (op.Has("bare") || op.Attr("kernel_type").Str() == "bare"):
		x.Defect(defect.BareRefused)
	}
}

// isNewer reports whether an op of LLVM 22 has something that LLVM 22 cannot read or translate.
func isNewer(op *mlir.Op) bool {
	switch op.Name {
	case "omp.ordered.region":
		return op.Has("par_level_simd")
	case "omp.atomic.capture":
		return comparesIn(op) != nil
	case "omp.teams", "omp.sections", "omp.single":
		return op.Operand("private_vars") != nil
	case "omp.wsloop", "omp.simd":
		return op.Has("linear_syms")
	case "omp.map.info":
		return op.Has("var_ptr_type")
	case "omp.target":
		if op.Operand("in_reduction_vars") != nil {
			return true
		}
	}
	return op.Has("threadset") || slices.ContainsFunc(newerGroups[:], func(g string) bool {
		return op.Operand(g) != nil
	})
}
