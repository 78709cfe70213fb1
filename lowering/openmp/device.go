package openmp

import (
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model"
)

// deviceSide is the pass for a target device.
type deviceSide struct{ *extension }

func newDeviceSide(x *extension) *deviceSide { return &deviceSide{x} }

func (d *deviceSide) target(_ *model.Builder, k *kernel) {
	d.Fail(k.op, "omp.target is not lowered for the device")
}

func (d *deviceSide) data(_ *model.Builder, op *mlir.Op) {
	d.Fail(op, "%s is not lowered for the device", op.Name)
}

func (d *deviceSide) attribute(*mlir.Op, mlir.NamedAttr) {}

func (d *deviceSide) finish() { d.recordEntries() }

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
