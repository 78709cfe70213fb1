package openmp

import (
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Dialect returns the omp dialect, for lowering.Options.
func Dialect() lowering.Dialect {
	return lowering.Dialect{
		Name: "omp",
		Op: func(t *lowering.Translator, b *model.Builder, op *mlir.Op) {
			lowering.Extend(t, newExtension).lower(b, op)
		},
		Attr: func(t *lowering.Translator, op *mlir.Op, attr mlir.NamedAttr) {
			lowering.Extend(t, newExtension).applyAttr(op, attr)
		},
	}
}

// SideOf returns the side of an offloading program that a module is for.
func SideOf(src *mlir.Module) model.Side {
	if src.Op.Attr("omp.is_target_device").Bool() {
		return model.Device
	}
	return model.Host
}

// extension is the OpenMP state of one translation.
type extension struct {
	*lowering.Translator
	// rt is the runtime cursor.
	rt *model.Builder
	// device is true in the device pass; gpu if that device is a GPU.
	device, gpu bool

	runtime    runtimeState
	outlining  outlineState
	finalizers []*finalizer
	loops      loopState
	cancels    map[*mlir.Op]bool // the ops around a cancel or a cancellation point
	cancelLoc  *model.MDNode     // of the cancellation check being emitted
	offload    offloadState
}

func newExtension(t *lowering.Translator) *extension {
	x := &extension{
		Translator: t,
		rt:         &model.Builder{Module: t.Module},
		device:     SideOf(t.Source) == model.Device,
		gpu:        t.Source.Op.Attr("omp.is_gpu").Bool(),
	}
	x.startOffload()
	return x
}

// Finalize outlines the queued regions and emits the offload entries.
func (x *extension) Finalize() {
	x.outlineQueue(x.rt)
	x.finishOffload()
}

// rule says how an op is lowered.
type rule struct {
	// lower is nil for an op that emits nothing: another op reads it.
	lower func(x *extension, b, rt *model.Builder, op *mlir.Op)
	// refuses lists the clauses that are not lowered.
	refuses []clause
}

// lower translates one omp op.
func (x *extension) lower(b *model.Builder, op *mlir.Op) {
	r, ok := hostRules[op.Name]
	if !ok {
		r, ok = offloadRules[op.Name]
	}
	if x.device && x.lowerOutsideKernel(b, op) {
		return
	}
	if !ok {
		x.Fail(op, "%s is not lowered, here or in LLVM 22", op.Name)
	}
	x.refuse(op, r.refuses)
	if r.lower != nil {
		r.lower(x, b, x.rt, op)
	}
}
