package defect

// The defects of target regions: their launch, and the code of any device.
const (
	ClauseEscapesKernel         ID = "clause-escapes-kernel"
	DeferredArraysSwapped       ID = "deferred-arrays-swapped"
	TargetTaskDeadFrame         ID = "target-task-dead-frame"
	DeviceLoopWithoutBarrier    ID = "device-loop-without-barrier"
	DeclareTargetPointerSkipped ID = "declare-target-pointer-skipped"
	DeviceScheduleIgnored       ID = "device-schedule-ignored"
	DeviceLinearCrash           ID = "device-linear-crash"
	FallbackReadsLate           ID = "fallback-reads-late"
	FallbackSharesScalar        ID = "fallback-shares-scalar"
	FallbackUnlimited           ID = "fallback-unlimited"
	LaunchIgnoresTeamsIf        ID = "launch-ignores-teams-if"
	KernelTakesHostTeams        ID = "kernel-takes-host-teams"
	FallbackJoinsTeam           ID = "fallback-joins-team"
)

var target = []Defect{
	{
		ID: ClauseEscapesKernel, Impact: Build, Releases: llvm22,
		Summary: "A clause of a task in a target region refers to a value of the function around the target",
		Cause: "The clause's code is emitted at finalize, after the kernel's body was made to use its " +
			"parameters in place of the parent's values.",
		Workaround: "Move the tasks into a declare target procedure, and call that from the region",
		Example:    Example{Shows: "Tasks in a target that depend on a mapped variable", Passes: hostOnly},
	},
	{
		ID: DeferredArraysSwapped, Impact: Result, Releases: llvm22,
		Summary: "A nowait construct with a mapper passes its sizes and its mappers in each other's place",
		Cause: "The task stores its copies of the map arrays in one order, and its function takes them " +
			"in another.",
		Workaround: "Drop nowait",
		Example:    Example{Shows: "A nowait target with a mapper and an array section", Passes: hostOnly},
	},
	{
		ID: TargetTaskDeadFrame, Impact: Result, Releases: []Release{LLVM20}, Report: 133499,
		Summary:    "A nowait target reads its map arrays from a stack frame that is gone",
		Cause:      "The deferred task is given the arrays' addresses, not copies of them.",
		Workaround: "Put a taskwait before the procedure returns",
		Example:    Example{Shows: "A procedure that returns before its nowait target has run", Passes: hostOnly},
	},
	{
		ID: DeviceLoopWithoutBarrier, Impact: Result, Releases: llvm22, Device: true,
		Summary: "On a device, threads do not wait for each other after a worksharing loop",
		Cause: "The loop becomes one call to the device runtime, which has no barrier, and none is emitted " +
			"after it.",
		Workaround: "Put a barrier after the loop",
		Example:    Example{Shows: "A kernel's loop that reads what the loop before it wrote", Passes: deviceFirst},
	},
	{
		ID: DeclareTargetPointerSkipped, Impact: Result, Releases: llvm22, Device: true,
		Summary: "Device code misses the data of a link or unified-memory variable",
		Cause: "Such a variable is reached through a pointer. Only a kernel's own code is rewritten to use it, " +
			"and under unified_shared_memory the pointer is not loaded.",
		Workaround: "Declare the variable with enter, not link, or pass it as an argument",
		Example:    Example{Shows: "A device function that reads a link variable", Passes: deviceFirst},
	},
	{
		ID: DeviceScheduleIgnored, Impact: Result, Releases: llvm22, Report: 214303, Device: true,
		Summary:    "On a device, schedule and dist_schedule have no effect",
		Cause:      "The loop becomes one call to the device runtime, which is given no schedule and a chunk of 0.",
		Workaround: "Work out each thread's or team's iterations from its number, with no worksharing construct",
		Example:    Example{Shows: "A kernel's loops that note who ran each iteration", Passes: deviceFirst},
	},
	{
		ID: DeviceLinearCrash, Impact: Build, Releases: llvm22, Report: 213905, Device: true, Stops: true,
		Summary: "Translation crashes on a worksharing loop with a linear clause in device code",
		Cause: "The variable is written back under the runtime's flag for the last iteration, and a device's " +
			"loop has no such flag.",
		Workaround: "Work the variable out from the loop's index",
		Example:    Example{Shows: "A kernel's loop with a linear variable", Passes: deviceFirst},
	},
	{
		ID: FallbackReadsLate, Impact: Result, Releases: llvm22,
		Summary: "A nowait target that falls back to the host reads its scalars when its task runs",
		Cause: "The task holds a scalar's address. Only the map arrays, which the host's version does not read, " +
			"hold the value that it had at the directive.",
		Workaround: "Leave the scalar unchanged until a taskwait, or drop nowait",
		Example:    Example{Shows: "A scalar that changes while a nowait target waits for its turn", Passes: hostOnly},
	},
	{
		ID: FallbackSharesScalar, Impact: Result, Releases: llvm22,
		Summary: "A target region that runs on the host changes the scalars that should be its own copies",
		Cause: "A scalar with no map clause is firstprivate, and a device gets its value. The host's version of " +
			"the region gets its address.",
		Workaround: "Copy the scalar to another in the region, and change that one",
		Example:    Example{Shows: "A target region that counts an unmapped scalar down", Passes: hostOnly},
	},
	{
		ID: FallbackUnlimited, Impact: Result, Releases: llvm22,
		Summary:    "A target region that runs on the host ignores its thread_limit",
		Cause:      "The limit goes only to __tgt_target_kernel, and nothing calls __kmpc_set_thread_limit.",
		Workaround: "Put num_threads on the parallel construct, or thread_limit on teams",
		Example: Example{Shows: "A parallel region that asks for more threads than its target allows",
			Passes: hostOnly},
	},
	{
		ID: LaunchIgnoresTeamsIf, Impact: Result, Releases: llvm22, Report: 208672,
		Summary:    "A kernel is launched with many teams although the if clause of its teams is false",
		Cause:      "The clause is worked out inside the kernel, where nothing reads it, and not for the launch.",
		Workaround: "Drop the if clause, and write num_teams(merge(n, 1, c))",
		Example:    Example{Shows: "A kernel whose teams construct has a false if clause", Passes: hostFirst},
	},
	{
		ID: KernelTakesHostTeams, Impact: Result, Releases: llvm22,
		Summary: "A target inside the host's teams is launched with many teams, though it has no teams construct",
		Cause: "The search for the kernel's teams construct goes on past the target, and finds the host's. On the " +
			"device so does that for its parallel, and the kernel takes its bounds from their clauses.",
		Workaround: "Move the target construct into a procedure of its own",
		Example:    Example{Shows: "A target parallel region inside a host league", Passes: hostFirst},
	},
	{
		ID: FallbackJoinsTeam, Impact: Result, Releases: llvm22,
		Summary: "A target region that runs on the host shares its loops with the parallel region around it",
		Cause: "Its function is simply called, so a worksharing construct or a thread's number in it is that " +
			"of the enclosing team, and not of a new initial thread.",
		Workaround: "Put a parallel construct around the body of the region",
		Example:    Example{Shows: "Two threads, each with a target that holds a worksharing loop", Passes: hostOnly},
	},
}
