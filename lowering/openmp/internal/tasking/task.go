// Package tasking emits what a task construct and a target task have in common:
// the runtime's record of a task, the array of dependences, and the calls that
// start a task later or at once.
package tasking

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Tasks emits the calls that start tasks.
type Tasks struct {
	*pass.Pass
	runtime *rtcall.Runtime
	// The lists that Expand has made for each op.
	expanded, affinities map[*mlir.Op]array
}

// New returns the Tasks of a pass.
func New(p *pass.Pass, runtime *rtcall.Runtime) *Tasks {
	return &Tasks{Pass: p, runtime: runtime, expanded: map[*mlir.Op]array{}, affinities: map[*mlir.Op]array{}}
}

// Header returns the runtime's record of a task: its shared variables, its
// function, its part, and two words of data: its destructor and its priority.
func (x *Tasks) Header() *types.StructType {
	return x.Module.Struct("struct.kmp_task_ompbuilder_t", model.Ptr, model.Ptr, types.I32, model.Ptr, model.Ptr)
}

// Spawn hands a task to the runtime, with an array of dependences.
func (x *Tasks) Spawn(rt *model.Builder, ident, thread, record model.Value, deps []Dependence, list model.Value) {
	if len(deps) == 0 {
		x.runtime.Call(rt, "__kmpc_omp_task", ident, thread, record)
		return
	}
	x.runtime.Call(rt, "__kmpc_omp_task_with_deps", ident, thread, record, x.Count(deps), list, rt.I32(0),
		rt.Zero(model.Ptr))
}

// Await waits for the tasks that an array of dependences names.
func (x *Tasks) Await(rt *model.Builder, ident, thread model.Value, deps []Dependence, list model.Value) {
	if len(deps) > 0 {
		x.runtime.Call(rt, "__kmpc_omp_wait_deps", ident, thread, x.Count(deps), list, rt.I32(0), rt.Zero(model.Ptr))
	}
}

// RunNow waits for a task's dependences and has this thread run it, by the
// call that run emits.
func (x *Tasks) RunNow(
	rt *model.Builder, ident, thread, record model.Value, deps []Dependence, list model.Value, run func(),
) {
	defer x.Because("to have this thread run the task at once").End()
	x.Await(rt, ident, thread, deps, list)
	x.runtime.Call(rt, "__kmpc_omp_task_begin_if0", ident, thread, record)
	run()
	x.runtime.Call(rt, "__kmpc_omp_task_complete_if0", ident, thread, record)
}
