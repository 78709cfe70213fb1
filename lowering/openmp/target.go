package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// side is one pass of an offloading program, which is translated once for the
// host and once for each device. The two are in packages host and device, and a
// translation has just one of them.
type side interface {
	// PassOver handles an op that this side does not run, and reports whether op is one.
	PassOver(b *model.Builder, op *mlir.Op) bool
	// Target makes the region's function, and whatever runs it.
	Target(b, rt *model.Builder, k *kernel.Kernel)
	// Data lowers omp.target_data, omp.target_enter_data, omp.target_exit_data
	// or omp.target_update.
	Data(b, rt *model.Builder, op *mlir.Op)
	// MapIterated emits the transfers of op's iterated maps that go ahead of it, or after it.
	MapIterated(b *model.Builder, op *mlir.Op, after bool)
	// Attribute applies an omp.* attribute of a module, a function or a global.
	Attribute(op *mlir.Op, attr mlir.NamedAttr)
	// Prepare looks at the whole module, before the queued regions are outlined.
	Prepare()
	// Finish completes the module, once the queued regions are outlined.
	Finish()
}

// lowerTarget reads the clauses, which both sides must read alike, and leaves the rest to the side.
func (x *targets) lowerTarget(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to work out the target's clauses").End()
	x.side.Target(b, rt, x.kernels.Read(b, op))
}

// lowerData lowers a data region or a data directive.
func (x *targets) lowerData(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to move data between the host and the device").End()
	x.side.Data(b, rt, op)
}
