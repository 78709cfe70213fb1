package openmp

import (
	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model"
)

// hostSide is the pass for the host device.
type hostSide struct{ *extension }

func newHostSide(x *extension) *hostSide { return &hostSide{x} }

func (h *hostSide) target(_ *model.Builder, k *kernel) {
	h.Fail(k.op, "omp.target is not lowered for the host")
}

func (h *hostSide) data(_ *model.Builder, op *mlir.Op) {
	h.Fail(op, "%s is not lowered for the host", op.Name)
}

func (h *hostSide) attribute(*mlir.Op, mlir.NamedAttr) {}

func (h *hostSide) finish() { h.recordEntries() }
