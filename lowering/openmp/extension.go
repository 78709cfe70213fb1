package openmp

import (
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp/internal/device"
	"github.com/ompscope/ompscope/lowering/openmp/internal/iterate"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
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
			x := lowering.Extend(t, newExtension)
			x.checkIndirect(op, attr)
			x.side.Attribute(op, attr)
		},
	}
}

// SideOf returns the side of an offloading program that a module is for.
func SideOf(src *mlir.Module) model.Side {
	if pass.ForDevice(src) {
		return model.Device
	}
	return model.Host
}

// UseHost has a device pass read the offload entries from the host's module, and
// not from the bitcode file that its input names. Call it before translating.
func UseHost(t *lowering.Translator, host *model.Module) { device.UseHost(t, host) }

// extension is the OpenMP state of one translation. It hands each op to the
// group of constructs that lowers it.
type extension struct {
	*pass.Pass
	*forks
	*loopConstructs
	*tasks
	*syncs
	*atomics
	*targets
	*scans
	*memories
	iterators *iterate.Expander
	queue     *queue.Queue
	// lowered holds the ops whose fields are to be accounted for.
	lowered []*mlir.Op
	// rt is the runtime cursor. It keeps its location from one op to the next, so
	// it lives here, and is passed to whoever emits.
	rt *model.Builder
}

// Title implements [lowering.Titled].
func (*extension) Title() string { return "OpenMP" }

// Finalize outlines the queued regions and emits the offload entries.
func (x *extension) Finalize() {
	x.side.Prepare()
	x.queue.OutlineAll(x.rt)
	x.HoistRecipeAllocas()
	x.side.Finish()
	x.account()
}

// lower translates one omp op.
func (x *extension) lower(b *model.Builder, op *mlir.Op) {
	if x.side.PassOver(b, op) {
		return
	}
	r, ok := ruleFor(op)
	if !ok {
		x.Fail(op, "%s is not lowered, here or in LLVM 22", op.Name)
	}
	x.refuse(op, r.refuses)
	x.noteRefusals(op)
	x.noteLaterRefusals(op)
	if len(op.Operands) > 0 && r.lower != nil || len(op.Attrs) > 0 {
		x.lowered = append(x.lowered, op)
	}
	if r.lower != nil {
		outer := x.Site
		x.Site = b.Block
		x.lowerWithClauses(b, op, r)
		x.Site = outer
	}
}
