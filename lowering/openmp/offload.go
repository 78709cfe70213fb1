package openmp

import (
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model"
)

// offloadRules holds the ops of offloading.
var offloadRules = map[string]rule{}

type offloadState struct{}

// startOffload runs when the extension is made.
func (x *extension) startOffload() {}

// finishOffload runs once the queued regions are outlined.
func (x *extension) finishOffload() {}

// applyAttr applies an omp.* attribute of a module, a function or a global.
func (x *extension) applyAttr(*mlir.Op, mlir.NamedAttr) {}

// lowerOutsideKernel handles, in the device pass, an op that is host code.
func (x *extension) lowerOutsideKernel(*model.Builder, *mlir.Op) bool { return false }

// forkOnDevice swaps a parallel region's stand-in call for the device runtime's.
func (x *extension) forkOnDevice(_ *fork, _ *model.Func, _ *model.Instr) string {
	x.Fail(x.Op(), "omp.parallel is not lowered for the device")
	return ""
}

// shareOnDevice hands a loop to the device runtime, and returns the point after it.
func (x *extension) shareOnDevice(_ *workshare) model.Point {
	x.Fail(x.Op(), "%s is not lowered for the device", x.Op().Name)
	return model.Point{}
}

// combineOnGPU is combine for a GPU: it returns the point after the reduction.
func (x *extension) combineOnGPU(_ *model.Builder, _ combining) model.Point {
	x.Fail(x.Op(), "reductions are not lowered for a GPU")
	return model.Point{}
}
