package omprt

import (
	"strings"
	"sync"
)

// Runtime is the libraries that one pass of a program is linked with.
type Runtime uint8

// The runtimes, each a bit of a set.
const (
	// HostRuntime is libomp, libomptarget and the C atomic library.
	HostRuntime Runtime = 1 << iota
	// GPURuntime is LLVM's device runtime, which is the same for AMD and NVIDIA.
	GPURuntime
)

// inBoth lists the functions that both runtimes define. Any other is in the one
// that its table of rows is for. The GPU's are as LLVM's openmp/device has them.
var inBoth = []Func{
	"__kmpc_global_thread_num", "__kmpc_push_proc_bind", "__kmpc_push_num_teams", "omp_get_num_threads",
	"__kmpc_barrier", "__kmpc_cancel_barrier", "__kmpc_cancel", "__kmpc_cancellationpoint", "__kmpc_flush",
	"__kmpc_master", "__kmpc_end_master", "__kmpc_masked", "__kmpc_end_masked", "__kmpc_single", "__kmpc_end_single",
	"__kmpc_critical", "__kmpc_end_critical", "__kmpc_ordered", "__kmpc_end_ordered",
	"__kmpc_for_static_init_*", "__kmpc_for_static_fini",
	"__kmpc_dispatch_init_*", "__kmpc_dispatch_next_*", "__kmpc_dispatch_fini_*", "__kmpc_dispatch_deinit",
	"__kmpc_omp_task_alloc", "__kmpc_omp_task", "__kmpc_omp_task_with_deps", "__kmpc_omp_wait_deps",
	"__kmpc_omp_task_begin_if0", "__kmpc_omp_task_complete_if0", "__kmpc_omp_taskwait", "__kmpc_omp_taskyield",
	"__kmpc_taskgroup", "__kmpc_end_taskgroup", "__kmpc_taskloop",
}

// onGPUAlone lists the functions among the loop rows that libomp does not define.
var onGPUAlone = []Func{"__kmpc_distribute_static_init_*", "__kmpc_distribute_static_fini"}

// homes holds the set of runtimes that define each row's function.
var homes = sync.OnceValue(func() map[Func]Runtime {
	all := make(map[Func]Runtime, len(rowsByName()))
	for name := range rowsByName() {
		all[name] = HostRuntime
	}
	for _, r := range deviceRows {
		all[r.name] = GPURuntime
	}
	for _, name := range onGPUAlone {
		all[name] = GPURuntime
	}
	for _, name := range inBoth {
		all[name] = HostRuntime | GPURuntime
	}
	return all
})

// Lacks reports whether a function of the table is not defined in the runtime, so
// that a call to it does not link. It is false for a name that is not in the table.
func (r Runtime) Lacks(name Func) bool {
	in, known := homes()[name]
	i := strings.LastIndexByte(string(name), '_')
	if !known && Lookup(name) != nil {
		in, known = homes()[name[:i]+"_*"]
	}
	return known && in&r == 0
}
