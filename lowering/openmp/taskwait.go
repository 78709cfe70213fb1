package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

func (x *tasks) lowerTaskwait(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to wait for this task's children").End()
	deps := x.tasking.DependencesOf(op)
	if len(deps) == 0 {
		x.FollowDroppingLoc(rt, b)
		ident, thread := x.runtime.Caller(rt)
		x.runtime.Call(rt, "__kmpc_omp_taskwait", ident, thread)
		x.Mark(b, "__kmpc_omp_taskwait waits for this task's children. The thread may run other tasks meanwhile.")
		return
	}
	allocas := x.AllocaPoint(b)
	emit.Follow(rt, b)
	ident, thread := x.runtime.Caller(rt)
	nowait := emit.ResizeUnsigned(rt, rt.Bool(op.Has("nowait")), types.I32)
	list := x.tasking.FillDependences(rt, deps, rt.At(allocas.Block.BeforeTerminator()))
	x.runtime.Call(rt, "__kmpc_omp_taskwait_deps_51", ident, thread, rt.I32(int64(len(deps))), list, rt.I32(0), rt.Zero(model.Ptr), nowait)
	x.Mark(b, "__kmpc_omp_taskwait_deps_51 waits only for the children that the depend clause names.")
}

func (x *tasks) lowerTaskyield(b, rt *model.Builder, _ *mlir.Op) {
	defer x.Because("to let the thread run another task").End()
	x.FollowDroppingLoc(rt, b)
	ident, thread := x.runtime.Caller(rt)
	x.runtime.Call(rt, "__kmpc_omp_taskyield", ident, thread, rt.I32(0))
	x.Mark(b, "__kmpc_omp_taskyield lets the thread set this task aside and run another.")
}
