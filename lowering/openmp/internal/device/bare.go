package device

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/model"
)

// bareConstructs are the ops that need no device runtime, and so may be in a bare kernel.
var bareConstructs = []string{
	"target", "teams", "terminator", "yield", "simd", "loop_nest", "groupprivate", "dispatch",
	"atomic.read", "atomic.write", "atomic.update", "atomic.capture", "atomic.compare",
}

// skipsRuntime reports whether a kernel neither starts nor ends the device's runtime.
// A bare kernel does not, except on a CPU, which has no grid but that runtime.
func (d *Side) skipsRuntime(k *kernel.Kernel) bool { return k.Shape.Mode == shape.Bare && d.GPU }

// enterBare starts a bare kernel, and leaves rt in the block for its region.
func (d *Side) enterBare(rt *model.Builder, k *kernel.Kernel) (userCode *model.Block) {
	defer d.Because("to start a kernel that every thread runs, with no runtime").End()
	for op := range k.Op.Walk() {
		if name := query.Construct(op); name != op.Name &&
			(!slices.Contains(bareConstructs, name) || op.Name == "omp.teams" && op.Operand("reduction_vars") != nil) {
			d.Fail(op, "this %s needs the device's runtime, which an ompx_bare kernel does not start", op.Name)
		}
	}
	if !d.skipsRuntime(k) {
		return d.enterKernel(rt, k)
	}
	k.Fn.AddAttrs(d.launchBounds(k.Shape)...)
	userCode = k.Fn.NewBlock("user_code.entry", nil)
	rt.Under(d.kernels.CallLoc(k)).Br(userCode)
	rt.Point, rt.Loc = userCode.End(), nil
	return userCode
}
