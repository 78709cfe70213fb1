package openmp

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/tasking"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerTaskwait waits for all of the task's children, or with depend for those that it
// names. With nowait it is an empty task that has those dependences.
func (x *tasks) lowerTaskwait(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to wait for this task's children").End()
	deps := x.tasking.DependencesOf(op)
	if op.Has("nowait") && !x.Device {
		x.spawnEmptyTask(b, rt, deps)
		return
	}
	if len(deps) == 0 {
		x.FollowDroppingLoc(rt, b)
		ident, thread := x.runtime.Caller(rt)
		x.runtime.Call(rt, "__kmpc_omp_taskwait", ident, thread)
		x.Mark(b, "__kmpc_omp_taskwait waits for this task's children. The thread may run other tasks meanwhile.")
		return
	}
	x.awaitDependences(b, rt, deps, op.Has("nowait"))
	x.Mark(b, "__kmpc_omp_taskwait_deps_51 waits only for the children that the depend clause names.")
}

// awaitDependences emits the call that waits for the earlier tasks that deps name.
func (x *tasks) awaitDependences(b, rt *model.Builder, deps []tasking.Dependence, nowait bool) {
	defer x.Because("to wait for the tasks that the depend clause names").End()
	allocas := x.AllocaPoint(b)
	emit.Follow(rt, b)
	ident, thread := x.runtime.Caller(rt)
	list := x.tasking.FillDependences(rt, deps, rt.At(allocas.Block.BeforeTerminator()))
	x.runtime.Call(rt, "__kmpc_omp_taskwait_deps_51", ident, thread, x.tasking.Count(deps), list, rt.I32(0),
		rt.Zero(model.Ptr), emit.ResizeUnsigned(rt, rt.Bool(nowait), types.I32))
}

// spawnEmptyTask lowers a taskwait with nowait: it holds up the later tasks that
// depend on it, and not this thread. libomp's own call for it always waits.
func (x *tasks) spawnEmptyTask(b, rt *model.Builder, deps []tasking.Dependence) {
	defer x.Because("to stand for the taskwait among the tasks that depend on each other").End()
	const name = ".omp.taskwait.nowait"
	fn := x.Module.Func(name)
	if fn == nil {
		fn = x.Module.NewFunc(name, model.FuncOf(types.I32, types.I32, model.Ptr),
			model.SymbolProps{Linkage: enum.LinkageInternal})
		b.At(fn.NewBlock("entry", nil).End()).Under(nil).Ret(b.I32(0))
	}
	allocas := x.AllocaPoint(b)
	emit.Follow(rt, b)
	ident, thread := x.runtime.Caller(rt)
	size := emit.StoreSize(rt, x.tasking.Header())
	record := x.runtime.Call(rt, "__kmpc_omp_task_alloc", ident, thread, rt.I32(int64(taskTied)), size, rt.I64(0), fn)
	var list model.Value
	if len(deps) > 0 {
		list = x.tasking.FillDependences(rt, deps, rt.At(allocas.Block.BeforeTerminator()))
	}
	x.tasking.Spawn(rt, ident, thread, record, deps, list)
	x.Mark(b, "With nowait, the thread goes on. An empty task has the dependences, and later tasks may wait for that.")
}

// lowerTaskyield emits the one call at which the thread may switch tasks.
func (x *tasks) lowerTaskyield(b, rt *model.Builder, _ *mlir.Op) {
	defer x.Because("to let the thread run another task").End()
	x.FollowDroppingLoc(rt, b)
	ident, thread := x.runtime.Caller(rt)
	x.runtime.Call(rt, "__kmpc_omp_taskyield", ident, thread, rt.I32(0))
	x.Mark(b, "__kmpc_omp_taskyield lets the thread set this task aside and run another.")
}
