package defect

// The defects of tasks and taskloops.
const (
	SharedDependArray   ID = "shared-depend-array"
	TaskloopBounds      ID = "taskloop-bounds"
	TaskloopStepEscapes ID = "taskloop-step-escapes"
	TaskloopAlwaysFinal ID = "taskloop-always-final"
	StrictIgnored       ID = "strict-ignored"
	DetachIgnored       ID = "detach-ignored"
	DetachStaleHandle   ID = "detach-stale-handle"
	DetachUndeferred    ID = "detach-undeferred"
	PriorityLost        ID = "priority-lost"
	MergeableRunsAtOnce ID = "mergeable-runs-at-once"
	TaskloopLeaks       ID = "taskloop-leaks"
	TaskloopCopyCrash   ID = "taskloop-copy-crash"
	PrivateBarrierHangs ID = "private-barrier-hangs"
	TaskloopInitCrash   ID = "taskloop-init-crash"
	TaskloopGrowsStack  ID = "taskloop-grows-stack"
)

var tasks = []Defect{
	{
		ID: SharedDependArray, Impact: Result, Releases: llvm22,
		Summary: "Threads share one dependence array, so tasks run out of order",
		Cause: "The array is allocated in the function's entry block, outside the parallel region, and every " +
			"thread writes its own dependences to it.",
		Workaround: "Create the task in a procedure of its own, or from one thread only",
		Example:    Example{Shows: "Threads that each make a chain of dependent tasks", Passes: hostOnly},
	},
	{
		ID: TaskloopBounds, Impact: Result, Releases: llvm22,
		Summary: "A taskloop that counts down, or is empty, aborts or runs wrong iterations",
		Cause: "The loop's own bounds and step go to the runtime, which takes the bounds as unsigned " +
			"64-bit numbers.",
		Workaround: "Count up from 1, and compute the index from the counter",
		Example:    Example{Shows: "A taskloop that counts down", Passes: hostOnly},
	},
	{
		ID: TaskloopStepEscapes, Impact: Build, Releases: llvm22, Report: 190198,
		Summary:    "A taskloop's body refers to an instruction in another function",
		Cause:      "The step is not reloaded in the outlined body.",
		Workaround: "Count in steps of 1, and compute the index from the counter",
		Example:    Example{Shows: "A taskloop whose step is not a constant", Passes: hostOnly},
	},
	{
		ID: TaskloopAlwaysFinal, Impact: Result, Releases: llvm22,
		Summary:    "A taskloop with a final clause makes final tasks even when the condition is false",
		Cause:      "The flag is set because the clause is there; its condition is never read.",
		Workaround: "Test the condition outside, and write the taskloop once with final and once without",
		Example:    Example{Shows: "A taskloop whose final clause is false", Passes: hostOnly},
	},
	{
		ID: StrictIgnored, Impact: Result, Releases: llvm22,
		Summary:    "A taskloop with a strict grainsize or num_tasks is cut up as if it had none",
		Cause:      "The modifier is never read, and the runtime function that takes it is never called.",
		Workaround: "Loop over the chunks yourself, with a task for each",
		Example:    Example{Shows: "A taskloop with a strict grainsize", Passes: hostOnly},
	},
	{
		ID: DetachIgnored, Impact: Result, Releases: llvm22,
		Summary:    "A task with a detach clause completes before its event is fulfilled",
		Cause:      "The event is made, but the task lacks the flag that has the runtime wait for it.",
		Workaround: "Drop detach, and have the task wait until the work is done",
		Example:    Example{Shows: "A task that depends on a detached one", Passes: hostOnly},
	},
	{
		ID: DetachStaleHandle, Impact: Result, Releases: llvm22, Report: 194563,
		Summary: "A detached task that fulfils its own event has the wrong handle",
		Cause: "The handle is firstprivate in the task, but its copy is taken before the event is made, or not at " +
			"all.",
		Workaround: "Have another task or the creator fulfil the event",
		Example:    Example{Shows: "A detached task that fulfils its own event", Passes: hostOnly},
	},
	{
		ID: DetachUndeferred, Impact: Result, Releases: llvm22, Report: 194563,
		Summary: "Tasks do not wait for a detached task whose if clause is false",
		Cause: "An undeferred task only waits for its dependences and never records them, although a detached one " +
			"outlasts its body.",
		Workaround: "Drop the if clause from the detached task",
		Example:    Example{Shows: "A task that depends on an undeferred detached one", Passes: hostOnly},
	},
	{
		ID: PriorityLost, Impact: Cost, Releases: llvm22,
		Summary: "A taskloop's priority, or one of a narrow kind, does not reach the runtime",
		Cause: "The task has the priority flag, but a taskloop's value is never stored, and a narrow one fills only " +
			"part of its field.",
		Workaround: "Loop over the chunks yourself, with a task for each and a priority of default kind",
		Example:    Example{Shows: "An urgent taskloop between two ordinary ones", Passes: hostOnly},
	},
	{
		ID: MergeableRunsAtOnce, Impact: Cost, Releases: llvm22,
		Summary:    "A mergeable task is never deferred, so its creator runs every one",
		Cause:      "The clause sets a flag that the runtime takes to mean an if clause that is false.",
		Workaround: "Drop the mergeable clause",
		Example:    Example{Shows: "Mergeable tasks made in a loop", Passes: hostOnly},
	},
	{
		ID: TaskloopLeaks, Impact: Cost, Releases: llvm22,
		Summary:    "Each taskloop loses one set of its firstprivate copies",
		Cause:      "A task's body frees its copies, and the pattern that the runtime makes the tasks from never runs.",
		Workaround: "Share the variable, and copy it to a private one inside the loop",
		Example:    Example{Shows: "A taskloop with a firstprivate array, met many times", Passes: hostOnly},
	},
	{
		ID: TaskloopCopyCrash, Impact: Build, Releases: llvm22, Stops: true, Report: 205479,
		Summary: "A taskloop with a private string of run-time length crashes the compiler",
		Cause: "The function that copies the task hands the privatizer the address of a string where it expects the " +
			"address and the length.",
		Workaround: "Copy the string to one of constant length, and make that private",
		Example:    Example{Shows: "A taskloop with a firstprivate string of assumed length", Passes: hostOnly},
	},
	{
		ID: PrivateBarrierHangs, Impact: Result, Releases: llvm22,
		Summary: "A taskloop with a variable that is both firstprivate and lastprivate hangs",
		Cause: "A barrier follows the copying in, as for a worksharing loop, although only one thread of the team " +
			"is there.",
		Workaround: "Write the taskloop directly inside single, or use two variables",
		Example:    Example{Shows: "A taskloop inside masked", Passes: hostOnly},
	},
	{
		ID: TaskloopInitCrash, Impact: Build, Releases: llvm22, Stops: true,
		Summary: "A taskloop that copies an allocatable after an array, a pointer or a derived type crashes the " +
			"compiler",
		Cause: "In the function that copies the task, a privatizer's code with a branch is placed after the end of " +
			"the block that the one before it filled.",
		Workaround: "List the allocatables first in the firstprivate clause",
		Example:    Example{Shows: "A taskloop with a firstprivate pointer and allocatable", Passes: hostOnly},
	},
	{
		ID: TaskloopGrowsStack, Impact: Result, Releases: llvm22,
		Summary: "A taskloop whose body has temporaries takes more stack in each iteration",
		Cause: "flang allocates them at the top of the loop's body, and they are not moved to the start of the " +
			"task.",
		Workaround: "Move the body into a procedure of its own, or give a small grainsize",
		Example:    Example{Shows: "A long taskloop that passes an expression to a procedure", Passes: hostOnly},
	},
}
