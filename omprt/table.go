package omprt

// row is a runtime function. A name that ends in _* stands for the variants
// _4, _4u, _8 and _8u, which differ in the types called index and step.
type row struct {
	name      Func
	attrs     string
	signature string
	summary   string
}

// The function attributes that LLVM gives runtime functions.
const (
	bare     = ""
	plain    = "nounwind"
	syncing  = "convergent nounwind"
	inlined  = "alwaysinline"
	unsynced = "nosync nounwind"
)

// Runs of parameters that many functions share.
const (
	thread    = "ptr loc, int gtid"
	mapArrays = "ptr loc, i64 device_id, int arg_num, ptr base_ptrs, ptr ptrs, ptr sizes, ptr map_types, ptr " +
		"map_names, ptr mappers"
	depLists    = "int ndeps, ptr dep_list, int ndeps_noalias, ptr noalias_dep_list"
	reduction   = "int(" + thread + ", int num_vars, size reduce_size, ptr reduce_data, ptr reduce_func, ptr lock)"
	newTask     = thread + ", int task_flags, size sizeof_task, size sizeof_shareds, ptr task_entry"
	launch      = "ptr loc, i64 device_id, int num_teams, int thread_limit, ptr region_id, ptr kernel_args"
	interopTail = "int device_id, int ndeps, ptr dep_list, int has_nowait"
	gpuReduce   = "i64 reduce_size, ptr reduce_data, ptr shuffle_func, ptr warp_copy_func"
)

var hostRows = []row{
	{"__kmpc_global_thread_num", plain, "int(ptr loc)",
		"Returns the runtime's number for this thread, which most other calls take as gtid."},
	{"__kmpc_fork_call", plain, "void(ptr loc, int argc, ptr microtask, ...)",
		"Starts a team of threads, runs the outlined region on each, and waits for all of them."},
	{"__kmpc_fork_call_if", bare, "void(ptr loc, int argc, ptr microtask, int cond, ptr args)",
		"Runs the outlined region on a new team if cond is not zero, and on this thread alone otherwise."},
	{"__kmpc_fork_teams", plain, "void(ptr loc, int argc, ptr microtask, ...)",
		"Starts a league of teams, and runs the outlined region on the first thread of each."},
	{"__kmpc_serialized_parallel", plain, "void(" + thread + ")",
		"Opens a parallel region whose team is this thread alone."},
	{"__kmpc_end_serialized_parallel", plain, "void(" + thread + ")",
		"Closes a parallel region that ran on one thread."},
	{"__kmpc_push_num_threads", plain, "void(" + thread + ", int num_threads)",
		"Sets the size of the team that this thread starts next."},
	{"__kmpc_push_proc_bind", plain, "void(" + thread + ", int proc_bind)",
		"Sets how the next team's threads are bound to processors."},
	{"__kmpc_push_num_teams", plain, "void(" + thread + ", int num_teams, int thread_limit)",
		"Sets the number of teams in the next league, and the threads in each; 0 leaves the choice open."},
	{"__kmpc_push_num_teams_51", bare,
		"void(ptr loc, i32 gtid, i32 num_teams_lower, i32 num_teams_upper, i32 thread_limit)",
		"Sets a range for the number of teams in the next league, and the threads in each; 0 leaves the choice open."},
	{"__kmpc_set_thread_limit", plain, "void(" + thread + ", int thread_limit)",
		"Caps the number of threads that the current task may use."},
	{"__kmpc_barrier", syncing, "void(" + thread + ")",
		"Waits until every thread of the team has arrived and the team's tasks are done."},
	{"__kmpc_cancel_barrier", syncing, "int(" + thread + ")",
		"A barrier that also returns non-zero if the region has been cancelled."},
	{"__kmpc_cancel", plain, "int(" + thread + ", int cancel_kind)",
		"Asks to cancel the enclosing construct; returns non-zero if this thread is to leave it."},
	{"__kmpc_cancellationpoint", plain, "int(" + thread + ", int cancel_kind)",
		"Returns non-zero if the enclosing construct has been cancelled."},
	{"__kmpc_flush", syncing, "void(ptr loc)", "A full memory fence."},
	{"__kmpc_error", bare, "void(ptr loc, int severity, ptr message)",
		"Prints an error directive's message, and ends the program if it is fatal."},
	{"__kmpc_master", plain, "int(" + thread + ")", "Returns 1 on the team's primary thread and 0 on the others."},
	{"__kmpc_end_master", plain, "void(" + thread + ")", "Marks the end of a master region."},
	{"__kmpc_masked", plain, "int(" + thread + ", int filter)",
		"Returns 1 on the thread numbered filter and 0 on the others."},
	{"__kmpc_end_masked", plain, "void(" + thread + ")", "Marks the end of a masked region."},
	{"__kmpc_single", syncing, "int(" + thread + ")", "Returns 1 on the first thread to arrive and 0 on the others."},
	{"__kmpc_end_single", syncing, "void(" + thread + ")", "Marks the end of a single region; it is not a barrier."},
	{"__kmpc_critical", syncing, "void(" + thread + ", ptr lock)",
		"Waits for the lock of a critical region, and takes it."},
	{"__kmpc_critical_with_hint", syncing, "void(" + thread + ", ptr lock, uint hint)",
		"Waits for the lock of a critical region, and takes it; the hint picks the kind of lock."},
	{"__kmpc_end_critical", syncing, "void(" + thread + ", ptr lock)", "Releases the lock of a critical region."},
	{"__kmpc_reduce", syncing, reduction,
		"Starts to combine the threads' private values. Returns 1 to combine here, 2 to combine atomically, 0 if " +
			"nothing is left to do."},
	{"__kmpc_reduce_nowait", syncing, reduction,
		"Starts a reduction that ends with no barrier. Returns 1 to combine here, 2 to combine atomically, 0 if " +
			"nothing is left to do."},
	{"__kmpc_end_reduce", syncing, "void(" + thread + ", ptr lock)",
		"Ends a reduction, and releases the threads that wait for it."},
	{"__kmpc_end_reduce_nowait", syncing, "void(" + thread + ", ptr lock)", "Ends a reduction that nobody waits for."},
	{"__kmpc_copyprivate", plain, "void(" + thread + ", size copy_size, ptr copy_data, ptr copy_func, int did_it)",
		"Copies a value from the thread that ran a single region to all the others, and acts as a barrier."},
	{"__kmpc_threadprivate_cached", plain, "ptr(" + thread + ", ptr data, size size, ptr cache)",
		"Returns the address of this thread's copy of a threadprivate variable, making it on first use."},
	{"__kmpc_alloc", plain, "fresh(int gtid, size size, ptr allocator)", "Allocates memory from an OpenMP allocator."},
	{"__kmpc_aligned_alloc", plain, "fresh(int gtid, size alignment, size size, ptr allocator)",
		"Allocates aligned memory from an OpenMP allocator."},
	{"__kmpc_free", plain, "void(int gtid, ptr memory, ptr allocator)", "Returns memory to an OpenMP allocator."},
}

var loopRows = []row{
	{"__kmpc_for_static_init_*", plain,
		"void(" + thread +
			", int schedule, ptr p_last, ptr p_lower, ptr p_upper, ptr p_stride, step increment, step chunk)",
		"Narrows the bounds in place to this thread's share of a statically scheduled loop."},
	{"__kmpc_dist_for_static_init_*", plain,
		"void(" + thread + ", int schedule, ptr p_last, ptr p_lower, ptr p_upper, ptr p_team_upper, ptr p_stride, " +
			"step increment, step chunk)",
		"Splits a loop among the teams and then among each team's threads, and narrows the bounds in place."},
	{"__kmpc_for_static_fini", plain, "void(" + thread + ")",
		"Marks the end of a statically scheduled loop; it is not a barrier."},
	{"__kmpc_distribute_static_init_*", plain,
		"void(" + thread +
			", int schedule, ptr p_last, ptr p_lower, ptr p_upper, ptr p_stride, step increment, step chunk)",
		"Narrows the bounds in place to this team's share of a distribute loop."},
	{"__kmpc_distribute_static_fini", plain, "void(" + thread + ")", "Marks the end of a distribute loop."},
	{"__kmpc_dispatch_init_*", plain,
		"void(" + thread + ", int schedule, index lower, index upper, step stride, step chunk)",
		"Registers a loop whose chunks the runtime hands out on request."},
	{"__kmpc_dist_dispatch_init_*", plain,
		"void(" + thread + ", int schedule, ptr p_last, index lower, index upper, step stride, step chunk)",
		"Takes this team's share of a loop, and registers it for chunks to be handed out on request."},
	{"__kmpc_dispatch_next_*", plain, "int(" + thread + ", ptr p_last, ptr p_lower, ptr p_upper, ptr p_stride)",
		"Writes the bounds of this thread's next chunk; returns 0 when none is left."},
	{"__kmpc_dispatch_fini_*", plain, "void(" + thread + ")", "Marks the end of one iteration of an ordered loop."},
	{"__kmpc_dispatch_deinit", plain, "void(" + thread + ")", "Releases what the runtime kept for a dispatched loop."},
	{"__kmpc_ordered", syncing, "void(" + thread + ")",
		"Waits until earlier iterations have passed their ordered region."},
	{"__kmpc_end_ordered", syncing, "void(" + thread + ")", "Lets the next iteration enter its ordered region."},
	{"__kmpc_doacross_init", syncing, "void(" + thread + ", int num_dims, ptr dims)",
		"Prepares to track dependences between the iterations of a loop nest."},
	{"__kmpc_doacross_wait", syncing, "void(" + thread + ", ptr iteration)",
		"Waits until the named iteration has posted."},
	{"__kmpc_doacross_post", syncing, "void(" + thread + ", ptr iteration)",
		"Releases the iterations that wait for this one."},
	{"__kmpc_doacross_fini", syncing, "void(" + thread + ")", "Stops tracking dependences between iterations."},
}

var taskRows = []row{
	{"__kmpc_omp_task_alloc", plain, "fresh(" + newTask + ")",
		"Allocates a task and room for its captured values. The task does not run yet."},
	{"__kmpc_omp_target_task_alloc", plain, "fresh(" + newTask + ", i64 device_id)",
		"Allocates the task that carries out a nowait target construct. The task does not run yet."},
	{"__kmpc_omp_task", plain, "int(" + thread + ", ptr task)",
		"Hands a task to the scheduler. It may run at any time, on any thread of the team."},
	{"__kmpc_omp_task_with_deps", plain, "int(" + thread + ", ptr task, " + depLists + ")",
		"Hands a task to the scheduler, to run once the tasks that it depends on are done."},
	{"__kmpc_omp_wait_deps", syncing,
		"void(" + thread + ", int ndeps, ptr dep_list, int ndeps_noalias, ptr noalias_dep_list)",
		"Waits for the sibling tasks that the listed dependences name."},
	{"__kmpc_omp_taskwait_deps_51", syncing, "void(" + thread + ", " + depLists + ", int has_nowait)",
		"A taskwait for just the sibling tasks that the listed dependences name."},
	{"__kmpc_omp_task_begin_if0", plain, "void(" + thread + ", ptr task)",
		"Makes a task current, for the caller to run its body at once."},
	{"__kmpc_omp_task_complete_if0", plain, "void(" + thread + ", ptr task)",
		"Retires a task that the caller ran itself."},
	{"__kmpc_task_allow_completion_event", plain, "ptr(" + thread + ", ptr task)",
		"Returns the event that must be fulfilled before a detached task counts as done."},
	{"__kmpc_omp_reg_task_with_affinity", plain, "int(" + thread + ", ptr task, int num_items, ptr affinity_list)",
		"Tells the scheduler which data a task should run close to."},
	{"__kmpc_omp_taskwait", syncing, "int(" + thread + ")",
		"Waits for the current task's children, but not for theirs."},
	{"__kmpc_omp_taskyield", plain, "int(" + thread + ", int end_part)",
		"Lets this thread run another task for a while."},
	{"__kmpc_taskgroup", syncing, "void(" + thread + ")", "Opens a group that collects the tasks made from here on."},
	{"__kmpc_end_taskgroup", syncing, "void(" + thread + ")", "Waits for the group's tasks and all their descendants."},
	{"__kmpc_taskloop", plain,
		"void(" + thread + ", ptr task, int if_value, ptr p_lower, ptr p_upper, i64 step, int nogroup, int " +
			"grain_kind, i64 grain, ptr task_dup)",
		"Splits a range of iterations among copies of a pattern task, and schedules them."},
	{"__kmpc_taskloop_5", bare,
		"void(ptr loc, i32 gtid, ptr task, i32 if_value, ptr p_lower, ptr p_upper, i64 step, i32 nogroup, i32 " +
			"grain_kind, i64 grain, i32 strict, ptr task_dup)",
		"Splits a range of iterations among copies of a pattern task, with an exact grain if strict, and " +
			"schedules them."},
	{"__kmpc_taskred_init", plain, "ptr(int gtid, int num_items, ptr items)",
		"Registers the task reductions of the current taskgroup, and returns the group."},
	{"__kmpc_taskred_modifier_init", plain, "ptr(" + thread + ", int is_worksharing, int num_items, ptr items)",
		"Opens a taskgroup for the reductions that have the task modifier, and returns it."},
	{"__kmpc_task_reduction_modifier_fini", syncing, "void(" + thread + ", int is_worksharing)",
		"Closes the taskgroup of reductions that have the task modifier, and combines their values."},
	{"__kmpc_task_reduction_get_th_data", plain, "ptr(int gtid, ptr taskgroup, ptr item)",
		"Returns this thread's private copy of a task reduction's variable."},
}

var offloadRows = []row{
	{"__tgt_target_kernel", plain, "int(" + launch + ")",
		"Maps the arguments, runs a kernel on the device and maps them back. Returns non-zero if the host must run " +
			"the region itself."},
	{"__tgt_target_kernel_nowait", plain, "int(" + launch + ", " + depLists + ")",
		"Launches a kernel without waiting for it. Returns non-zero if the host must run the region itself."},
	{"__tgt_target_data_begin_mapper", plain, "void(" + mapArrays + ")",
		"Makes data present on the device, and copies there what is mapped to."},
	{"__tgt_target_data_begin_nowait_mapper", plain, "void(" + mapArrays + ", " + depLists + ")",
		"Makes data present on the device, without waiting for the copies."},
	{"__tgt_target_data_end_mapper", plain, "void(" + mapArrays + ")",
		"Drops a reference to data on the device; with the last one, copies back what is mapped from and frees it."},
	{"__tgt_target_data_end_nowait_mapper", plain, "void(" + mapArrays + ", " + depLists + ")",
		"Drops a reference to data on the device, without waiting for the copies."},
	{"__tgt_target_data_update_mapper", plain, "void(" + mapArrays + ")",
		"Copies data that is already present to or from the device."},
	{"__tgt_target_data_update_nowait_mapper", plain, "void(" + mapArrays + ", " + depLists + ")",
		"Copies data that is already present to or from the device, without waiting."},
	{"__tgt_interop_init", bare, "void(" + thread + ", ptr interop, int interop_type, " + interopTail + ")",
		"Makes an object through which a foreign runtime can reach a device."},
	{"__tgt_interop_use", bare, "void(" + thread + ", ptr interop, " + interopTail + ")",
		"Waits for the work that a foreign runtime has queued on an interop object."},
	{"__tgt_interop_destroy", bare, "void(" + thread + ", ptr interop, " + interopTail + ")",
		"Waits for an interop object's work, and frees the object."},
	{"__tgt_mapper_num_components", plain, "i64(ptr handle)",
		"Returns how many map entries a user-defined mapper has pushed so far."},
	{"__tgt_push_mapper_component", plain,
		"void(ptr handle, ptr base, ptr begin, i64 size, i64 map_type, ptr map_name)",
		"Adds one map entry on behalf of a user-defined mapper."},
}

var deviceRows = []row{
	{"__kmpc_target_init", bare, "int(ptr kernel_environment, ptr launch_environment)",
		"Sets up a kernel's thread. Returns -1 to the threads that are to run the user's code; the others serve " +
			"as workers."},
	{"__kmpc_target_deinit", bare, "void()", "Ends a kernel, and dismisses its worker threads."},
	{"__kmpc_parallel_60", inlined,
		"void(" + thread + ", int if_value, int num_threads, int proc_bind, code region, code wrapper, ptr args, " +
			"size nargs, i32 strict)",
		"Runs an outlined parallel region on the threads of this block."},
	{"__kmpc_parallel_51", inlined,
		"void(" + thread +
			", int if_value, int num_threads, int proc_bind, code region, code wrapper, ptr args, size nargs)",
		"Runs an outlined parallel region on the threads of this block, up to LLVM 21."},
	{"__kmpc_for_static_loop_*", inlined,
		"void(ptr loc, ptr body, ptr body_arg, index num_iters, index num_threads, index thread_chunk, byte " +
			"one_iteration_per_thread)",
		"Calls an outlined loop body for each of this thread's iterations."},
	{"__kmpc_distribute_static_loop_*", inlined,
		"void(ptr loc, ptr body, ptr body_arg, index num_iters, index block_chunk, byte one_iteration_per_thread)",
		"Calls an outlined loop body for each of this team's iterations."},
	{"__kmpc_distribute_for_static_loop_*", inlined,
		"void(ptr loc, ptr body, ptr body_arg, index num_iters, index num_threads, index block_chunk, index " +
			"thread_chunk, byte one_iteration_per_thread)",
		"Splits a loop over teams and threads at once, and calls its outlined body for this thread's iterations."},
	{"omp_get_num_threads", plain, "int()", "Returns the number of threads in the current team."},
	{"__kmpc_get_hardware_thread_id_in_block", plain, "uint()", "Returns this thread's position in its block."},
	{"__kmpc_get_hardware_num_threads_in_block", plain, "uint()", "Returns the number of threads in a block."},
	{"__kmpc_get_hardware_num_blocks", plain, "uint()", "Returns the number of blocks in the grid."},
	{"__kmpc_get_warp_size", plain, "uint()", "Returns the number of threads that run in lockstep."},
	{"__kmpc_warp_active_thread_mask", syncing, "i64()",
		"Returns a bit for each lane of the warp that has come here with this one."},
	{"__kmpc_syncwarp", syncing, "void(i64 lanes)", "Waits for those lanes of the warp."},
	{"__kmpc_get_shared_variables", bare, "void(ptr p_args)",
		"Tells a worker of a generic kernel where the arguments of its parallel region are."},
	{"__kmpc_is_spmd_exec_mode", bare, "i8()", "Returns non-zero if every thread runs the kernel's code."},
	{"__kmpc_barrier_simple_spmd", syncing, "void(" + thread + ")",
		"Waits for all the threads of a block, in SPMD mode."},
	{"__kmpc_barrier_simple_generic", syncing, "void(" + thread + ")",
		"Waits for all the threads of a block, in generic mode."},
	{"__kmpc_shuffle_int32", bare, "int(int value, short lane_offset, short warp_size)",
		"Returns the 32-bit value that a higher lane of the warp passed."},
	{"__kmpc_shuffle_int64", bare, "i64(i64 value, short lane_offset, short warp_size)",
		"Returns the 64-bit value that a higher lane of the warp passed."},
	{"__kmpc_nvptx_parallel_reduce_nowait_v2", bare, "int(ptr loc, " + gpuReduce + ")",
		"Combines the threads' values within each warp and then across warps. Returns 1 on the thread that holds " +
			"the result."},
	{"__kmpc_nvptx_teams_reduce_nowait_v2", bare,
		"int(ptr loc, ptr buffer, uint num_records, " + gpuReduce + ", ptr list_to_buffer_copy, ptr " +
			"list_to_buffer_reduce, ptr buffer_to_list_copy, ptr buffer_to_list_reduce)",
		"Combines the teams' values through a buffer in global memory. Returns 1 on the thread that holds the result."},
	{"__kmpc_reduction_get_fixed_buffer", plain, "ptr()", "Returns the global buffer that teams reduce through."},
	{"__kmpc_alloc_shared", unsynced + " allocsize(0)", "fresh(size size)",
		"Allocates memory that the other threads of the team can reach."},
	{"__kmpc_free_shared", unsynced, "void(freed memory, size size)", "Frees memory that was shared with the team."},
}

// atomicRows is the C atomic library, which serves the types that have no atomic instruction.
var atomicRows = []row{
	{"__atomic_load", bare, "void(size size, ptr object, ptr result, int order)",
		"Copies an object to result, atomically."},
	{"__atomic_store", bare, "void(size size, ptr object, ptr value, int order)",
		"Copies a value to an object, atomically."},
	{"__atomic_exchange", bare, "void(size size, ptr object, ptr value, ptr result, int order)",
		"Copies an object to result and a value to the object, as one atomic step."},
	{"__atomic_compare_exchange", bare,
		"i1(size size, ptr object, ptr expected, ptr value, int order, int failure_order)",
		"Replaces an object by a value if it still equals expected, and returns true. Otherwise it copies the object " +
			"to expected."},
}
