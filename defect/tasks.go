package defect

// The defects of tasks and taskloops.
const (
	SharedDependArray   ID = "shared-depend-array"
	TaskloopBounds      ID = "taskloop-bounds"
	TaskloopStepEscapes ID = "taskloop-step-escapes"
	TaskloopAlwaysFinal ID = "taskloop-always-final"
	StrictIgnored       ID = "strict-ignored"
	DetachIgnored       ID = "detach-ignored"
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
		Summary:    "A taskloop that counts down, or is empty, aborts or runs wrong iterations",
		Cause:      "The loop's own bounds and step go to the runtime, which takes the bounds as unsigned 64-bit numbers.",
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
}
