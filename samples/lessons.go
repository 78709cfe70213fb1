package samples

// The passes that samples have. Those that can be run have an x86_64 pass, for
// run --offload.
var (
	hostOnly    = []string{HostPass}
	hostFirst   = []string{HostPass, "amdgcn", "nvptx", "x86_64"}
	deviceFirst = []string{"amdgcn", "nvptx", "x86_64", HostPass}
)

func onHost(step, text string) Note   { return Note{Step: step, Text: text} }
func onDevice(step, text string) Note { return Note{Device: true, Step: step, Text: text} }

var lessons = []Sample{
	{Name: "parallel", Summary: "A first parallel region: outlining and captures", Passes: hostOnly, Notes: []Note{
		onHost("function", "A thread can only start in a function, so the body of `!$omp parallel` must become one. Follow it there, stage by stage."),
		onHost("parallel", "The region is first built in place, in the main program, where it can use visits and bonus like any other code. It waits in a queue to be outlined."),
		onHost("outline", "The blocks move to a new function. What they used from outside is captured: the addresses of visits and bonus travel in %structArg. That is all that `shared` means."),
		onHost("finalize", "__kmpc_fork_call now stands where the region was. The runtime calls the new function once on each thread, and returns when all are done."),
	}},
	{Name: "private", Summary: "Private copies, and a loop shared among threads", Passes: hostOnly, Notes: []Note{
		onHost("parallel", "A private variable is an alloca in the region's own entry block, so each thread will have one on its stack. Only firstprivate adds a copy of the outer value."),
		onHost("wsloop", "The loop is renumbered to run from 0 to 11. __kmpc_for_static_init narrows those bounds to this thread's share, and a barrier follows the loop."),
		onHost("outline", "Only offset is captured, to be copied. The outer scratch is never touched, and flang made a a global, which needs no capture."),
	}},
	{Name: "tasks", Summary: "Tasks, their data and their dependences", Passes: hostOnly, Notes: []Note{
		onHost("single", "Every thread asks __kmpc_single, and one is told yes. Without it, each thread would make its own pair of tasks."),
		onHost("task", "A task may run after its parent has moved on. So seed is copied now, to the heap, and the task frees that copy when it ends."),
		onHost("task:2", "A dependence is an address and a direction. This task's `in` on x matches the first one's `out`, so the runtime holds it back."),
		onHost("outline", "A task is outlined like a parallel region, but it is not called: __kmpc_omp_task_alloc makes a record, the captures are copied into it, and it is queued."),
		onHost("outline:3", "The parallel region goes last. Regions are outlined innermost first, because each leaves code behind in the one around it."),
	}},
	{Name: "reduction", Summary: "A reduction: private sums, and two ways to combine them", Passes: hostOnly, Notes: []Note{
		onHost("wsloop", "Each thread gets a private total that starts at 0, the identity of +. The loop adds to that copy, with no lock."),
		onHost("outline", "After the loop, __kmpc_reduce says how to combine: 1 is under a lock, 2 is with atomics. flang gives no atomic combiner, so that case is `unreachable`."),
		onHost("finalize", "The runtime may also merge two threads' totals by itself, in a tree. For that it is handed @.omp.reduction.func, at the end of the module."),
	}},
	{Name: "maps", Summary: "A first target region: what a map clause copies", Passes: hostFirst, Notes: []Note{
		onHost("function", "A program that offloads is compiled twice. This is the host pass, which launches the kernel; the device pass holds the kernel itself."),
		onHost("target", "Unlike a parallel region, a target gets its own function at once. On the host that function is only the fallback, for when the launch fails."),
		onHost("finalize", "Each map is a column of the offload arrays: an address, a size and flags. In @.offload_maptypes, 33 is `to` (1) and 34 is `from` (2), each plus 32 for a kernel argument."),
		onHost("verify", "Try `ompscope run sample:maps`, and then add --offload --trace. The fallback shares the host's x and prints 2; a device changes its own copy, which never comes back."),
		onDevice("target", "The kernel's arguments are the device's addresses of x and y, after one for the launch itself. It knows nothing of `to` or `from`: the host does all the copying."),
	}},
	{Name: "data-region", Summary: "Keeping data on the device between kernels", Passes: hostFirst, Notes: []Note{
		onHost("target_data", "A data region is two calls with the same arrays: one that allocates a and copies it over, and one that copies it back and frees it. The code between them stays on the host."),
		onHost("target", "This target has no map clause, so flang maps a `tofrom` by itself. But a is on the device already, and the runtime only counts one more reference."),
		onHost("target:2", "The second kernel sees what the first wrote, and the host's a is stale. `ompscope run sample:data-region --offload --trace` shows one copy each way."),
		onDevice("target", "The data region has left no trace in the device pass. There are only the two kernels."),
	}},
	{Name: "nested", Summary: "task > target > parallel loop: the alloca stack at work", Passes: hostFirst, Notes: []Note{
		onHost("task", "The task will be outlined, so its allocas must go with it. It pushes its own block on the alloca stack."),
		onHost("target", "The target starts a new function, but the top of the stack is still the task's block, in the main program. The lookup must pass over it."),
		onHost("parallel", "The region's %structArg belongs in the target's function. LLVM 20 put it in the task's block: open this lesson with --defect stale-alloca-point to see what that does."),
		onHost("outline", "Innermost first: the parallel region leaves the target's function, and its allocas leave with it."),
		onHost("outline:2", "Now the task, which holds only the launch. Only after this is the module finished, and fit to be verified."),
		onDevice("target", "The task is the host's business. The device pass keeps nothing but the target region inside it."),
	}},
	{Name: "kernel-debug", Summary: "A device kernel with debug info: one line in two scopes", Passes: deviceFirst, Notes: []Note{
		onDevice("target", "The kernel has a subprogram of its own, and every !dbg in it must lead there. That includes __kmpc_target_init, which no line of the source asks for."),
		onDevice("verify", "LLVM 22 gives that call no location, which fails once a runtime with debug info is linked in. Compare --defect kernel-calls-without-dbg and --defect kernel-location-in-parent."),
		onHost("target", "Line 6 is in two scopes at once: the launch is in the main program's, and the fallback function has its own. The scopes pane counts the instructions of each."),
	}},
	{Name: "kernels", Summary: "Generic and SPMD kernels", Passes: deviceFirst, Notes: []Note{
		onDevice("target", "A GPU starts all its threads at once, but this region has serial code. So the kernel is generic (exec_mode 1): __kmpc_target_init lets one thread through and keeps the rest as workers."),
		onDevice("parallel", "No thread is made here. __kmpc_parallel_60 will hand the outlined region to the waiting workers, which costs two barriers each time."),
		onDevice("target:2", "This region is one loop and nothing else. So the kernel is SPMD (exec_mode 2): every thread runs it from the start, and none waits."),
		onDevice("outline", "On a device, a loop's body is outlined too. The loop itself is deleted: the runtime calls the body once for each iteration."),
		onHost("target:2", "For the SPMD kernel the host works out the loop's trip count and passes it with the launch, so that the runtime can choose how many teams to start."),
	}},
	{Name: "teams", Summary: "Teams and a reduction on a GPU", Passes: deviceFirst, Notes: []Note{
		onDevice("teams", "On a GPU a team is a block of threads, and the launch has made them all. So this region needs no fork: it becomes a plain call."),
		onDevice("distribute", "distribute shares the loop among the teams, and wsloop shares each team's part among its threads. One runtime call will do both."),
		onDevice("finalize", "On a GPU the reduction climbs three levels: shuffles within a warp, shared memory within a team, and a global buffer between teams. The helper functions are its steps."),
		onHost("target", "num_teams(4) is evaluated on the host, because the launch needs it. x and y are only mapped `to`; the reduction maps total both ways."),
	}},
	{Name: "bug-hunt", Summary: "A right program, a wrong answer: find the compiler's bug", Passes: hostOnly, Defect: "atomic-libcall-size", Notes: []Note{
		onHost("function", "`ompscope run sample:bug-hunt` prints 0, not 10. The program is right: one of LLVM 22's real defects is being replayed. Find it in the module."),
		onHost("atomic.update", "No instruction can update a complex(8) atomically, so the code calls a library. Read the arguments of those calls. How large is z, and where is its imaginary part?"),
		onHost("verify", "The module is valid, and still wrong: a verifier knows types, not intent. When you have an answer, see if `ompscope check sample:bug-hunt` agrees."),
	}},
}
