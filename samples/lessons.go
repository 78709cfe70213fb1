package samples

// The passes that samples have. Those that can be run have an x86_64 pass, for
// run --offload.
var (
	hostOnly    = []string{HostPass}
	hostFirst   = []string{HostPass, "amdgcn", "nvptx", "x86_64"}
	deviceFirst = []string{"amdgcn", "nvptx", "x86_64", HostPass}
)

// onHost returns a note on a stage of the host pass, about the line of the module that holds look.
func onHost(step, look, text string) Note { return Note{Step: step, Text: text, Look: look} }

func onDevice(step, look, text string) Note {
	return Note{Device: true, Step: step, Text: text, Look: look}
}

// about returns a note that speaks of another pane too.
func (n Note) about(pane string) Note {
	n.Pane = pane
	return n
}

// A note fills at most three rows of 80 columns.
var lessons = []Sample{
	{Name: "parallel", Summary: "A first parallel region: outlining and captures", Passes: hostOnly, Notes: []Note{
		onHost("function", "define void @_QQmain",
			"A thread can only start in a function, so the body of `!$omp parallel` must become one. Follow it "+
				"there, stage by stage."),
		onHost("parallel", "omp.par.entry:",
			"The region is first built in place, where it can use visits and bonus like any other code. It waits "+
				"in a queue to be outlined."),
		onHost("outline", "%gep_ = getelementptr",
			"What the blocks used from outside is captured: the addresses of visits and bonus travel in "+
				"%structArg. That is all that `shared` means."),
		onHost("finalize", "@__kmpc_fork_call(ptr @",
			"__kmpc_fork_call stands where the region was. The runtime calls the new function once on each "+
				"thread, and returns when all are done."),
	}},
	{Name: "private", Summary: "Private copies, and a loop shared among threads", Passes: hostOnly, Notes: []Note{
		onHost("parallel", "%omp.private.alloc",
			"A private variable is an alloca in the region's own entry block, so each thread has one. Only "+
				"firstprivate copies the outer value in."),
		onHost("loop_nest", "%omp_loop.iv = phi",
			"The source's loop is renumbered to run from 0 to 11, whatever its bounds and step. So far one "+
				"thread would run all of it."),
		onHost("divide", "call void @__kmpc_for_static_init",
			"__kmpc_for_static_init narrows 0 to 11 to this thread's share, in %p.lowerbound and %p.upperbound. "+
				"The loop's body is untouched."),
		onHost("outline", "%loadgep_",
			"Only offset is captured, to be copied. The outer scratch is never touched, and the array is a "+
				"global, which needs no capture."),
	}},
	{Name: "tasks", Summary: "Tasks, their data and their dependences", Passes: hostOnly, Notes: []Note{
		onHost("single", "call i32 @__kmpc_single",
			"Every thread asks __kmpc_single, and one is told yes. Without it, each thread would make its own "+
				"pair of tasks."),
		onHost("task", "call ptr @malloc",
			"A task may run after its parent has moved on. So seed is copied at once, to the heap, and the task "+
				"frees that copy when it ends."),
		onHost("outline", "call ptr @__kmpc_omp_task_alloc",
			"A task is outlined like a parallel region, but not called: __kmpc_omp_task_alloc makes a record, "+
				"and its captures are copied into it."),
		onHost("outline:2", "call i32 @__kmpc_omp_task_with_deps",
			"A dependence is an address and a direction. This task's `in` on x matches the first one's `out`, so "+
				"the runtime holds it back."),
		onHost("outline:3", "@__kmpc_fork_call(ptr @",
			"The parallel region goes last. Regions are outlined innermost first, because each leaves code "+
				"behind in the one around it."),
	}},
	{Name: "reduction", Summary: "A reduction: private sums, and two ways to combine them", Passes: hostOnly,
		Notes: []Note{
			onHost("wsloop", "store i32 0, ptr",
				"Each thread gets a private total that starts at 0, the identity of +. The loop adds to that copy, "+
					"with no lock."),
			onHost("combine", "call i32 @__kmpc_reduce",
				"__kmpc_reduce says how to combine: 1 is right here, 2 is with atomics. flang gives no atomic "+
					"combiner, so that case is `unreachable`."),
			onHost("finalize", "define internal void @.omp.reduction.func",
				"The runtime may also merge two threads' totals by itself, in a tree. For that it is handed "+
					"@.omp.reduction.func."),
		}},
	{Name: "maps", Summary: "A first target region: what a map clause copies", Passes: hostFirst, Notes: []Note{
		onHost("function", "define void @_QQmain",
			"A program that offloads is compiled twice. This is the host pass, which launches the kernel; `p` "+
				"goes to the device pass, which holds it."),
		onHost("target", "define internal void @__omp_offloading",
			"Unlike a parallel region, a target gets its own function at once. On the host that is only the "+
				"fallback, for when the launch fails."),
		onHost("map-arrays", "@.offload_maptypes =",
			"Each map is an address, a size and flags. In @.offload_maptypes, 33 is `to` (1) and 34 is `from` "+
				"(2), each plus 32 for a kernel argument."),
		onHost("launch", "call i32 @__tgt_target_kernel",
			"One call copies x over, runs the kernel and copies y back. `|` shows the device's kernel beside it, "+
				"with each map tied to its argument."),
		onHost("verify", "call void @__omp_offloading",
			"This fallback shares the host's x, so `ompscope run sample:maps` prints 2. With --offload a device "+
				"changes only its own copy of x."),
		onDevice("target", "define weak_odr protected",
			"After one argument for the launch itself come the device's addresses of x and y. Of `to` and `from` "+
				"it knows nothing: the host copies."),
	}},
	{Name: "data-region", Summary: "Keeping data on the device between kernels", Passes: hostFirst, Notes: []Note{
		onHost("target_data", "call void @__tgt_target_data_begin_mapper",
			"A data region is two calls with the same arrays. This one allocates the array on the device and "+
				"copies it over."),
		onHost("launch", "call i32 @__tgt_target_kernel",
			"This target has no map clause, so flang maps the array `tofrom`. But it is on the device already, "+
				"and only a count of references goes up."),
		onHost("launch:2", "call i32 @__tgt_target_kernel",
			"The second kernel sees what the first wrote. The host's array is stale all this while."),
		onHost("end-target_data", "call void @__tgt_target_data_end_mapper",
			"The last reference goes, and the array is copied back. `ompscope run sample:data-region --offload "+
				"--trace` shows one copy each way."),
		onDevice("target", "define weak_odr protected",
			"The data region has left no trace in the device pass. There are only the two kernels."),
	}},
	{Name: "nested", Summary: "task > target > parallel loop: the alloca stack at work", Passes: hostFirst,
		Notes: []Note{
			onHost("task", "task.alloca:",
				"The task will be outlined, so its allocas must go with it. It pushes its own block on the "+
					"alloca stack.").
				about("allocas"),
			onHost("target", "define internal void @__omp_offloading",
				"The target starts a new function, but the top of the stack is still the task's block, in the main "+
					"program. The lookup must pass over it.").about("allocas"),
			onHost("parallel", "omp.par.entry:",
				"Its %structArg belongs in the target's function. LLVM 20 put it in the task's block: press `D` and "+
					"pick stale-alloca-point to see that.").about("allocas"),
			onHost("outline", "..omp_par(ptr noalias",
				"Innermost first: the parallel region leaves the target's function, and its allocas leave with it.").
				about("allocas"),
			onHost("outline:2", "define internal void @_QQmain..omp_par",
				"The task goes next; it holds only the launch. Only after this is the module finished, and fit to be "+
					"verified."),
			onDevice("target", "define weak_odr protected",
				"The task is the host's business. The device pass keeps nothing but the target region inside it."),
		}},
	{Name: "kernel-debug", Summary: "A device kernel with debug info: one line in two scopes", Passes: deviceFirst,
		Notes: []Note{
			onDevice("target", "call i32 @__kmpc_target_init",
				"The kernel has its own subprogram, and every !dbg in it must lead there. So must that of "+
					"__kmpc_target_init, which no source line asks for.").about("scopes"),
			onDevice("verify", "call i32 @__kmpc_target_init",
				"LLVM 22 gives this call no location. Press `D`, and watch the scopes under kernel-calls-without-dbg "+
					"and kernel-location-in-parent.").about("scopes"),
			onHost("target", "define internal void @__omp_offloading",
				"Line 6 is in two scopes at once: the launch is in the main program's, and the fallback function has "+
					"its own. The scopes pane shows both.").about("scopes"),
		}},
	{Name: "kernels", Summary: "Generic and SPMD kernels", Passes: deviceFirst, Notes: []Note{
		onDevice("target", "call i32 @__kmpc_target_init",
			"A GPU starts all its threads at once, but this region has serial code. So __kmpc_target_init lets "+
				"one through and keeps the rest as workers."),
		onDevice("parallel", "omp.par.entry:",
			"No thread is made here. __kmpc_parallel_60 will hand the outlined region to the waiting workers, "+
				"which costs two barriers each time."),
		onDevice("target:2", "_l16_exec_mode =",
			"This region is one loop and nothing else. So the kernel is SPMD (exec_mode 2): every thread runs it "+
				"from the start, and none waits."),
		onDevice("outline", "call void @__kmpc_for_static_loop",
			"On a device, a loop's body is outlined too. The loop itself is deleted: the runtime calls the body "+
				"once for each iteration."),
		onHost("launch:2", "store i64 64, ptr",
			"For the SPMD kernel the host passes the loop's trip count, 64, with the launch, so that the runtime "+
				"can choose how many teams to start."),
	}},
	{Name: "teams", Summary: "Teams and a reduction on a GPU", Passes: deviceFirst, Notes: []Note{
		onDevice("teams", "teams.alloca:",
			"On a GPU a team is a block of threads, and the launch has made them all. So this region needs no "+
				"fork: it becomes a plain call."),
		onDevice("distribute", "distribute.alloca:",
			"distribute shares the loop among the teams, and wsloop shares each team's part among its threads. "+
				"One runtime call will do both."),
		onDevice("combine", "call i32 @__kmpc_nvptx_parallel_reduce",
			"The reduction climbs three levels. This call does two: shuffles within a warp, and then shared "+
				"memory within a team."),
		onDevice("combine:2", "call i32 @__kmpc_nvptx_teams_reduce",
			"The third level is a global buffer between the teams. The helper functions that this call is handed "+
				"are its steps; `8` lists them."),
		onHost("launch", "call i32 @__tgt_target_kernel",
			"num_teams(4) is evaluated on the host, because the launch needs it. x and y are only mapped `to`; "+
				"the reduction maps total both ways."),
	}},
	{Name: "bug-hunt", Summary: "A right program, a wrong answer: find the compiler's bug", Passes: hostOnly,
		Defect: "atomic-libcall-size", Notes: []Note{
			onHost("function", "define void @_QQmain",
				"`ompscope run sample:bug-hunt` prints 0, not 10. The program is right: one of LLVM 22's real "+
					"defects is being replayed. Find it."),
			onHost("atomic.update", "call void @__atomic_load",
				"No instruction can update a complex(8) atomically, so a library is called. Read the arguments: how "+
					"large is z, and where is its imaginary part?"),
			onHost("verify", "@__atomic_compare_exchange(i64",
				"The module is valid, and still wrong: a verifier knows types, not intent. When you have an answer, "+
					"see if `ompscope check sample:bug-hunt` agrees."),
		}},
}
