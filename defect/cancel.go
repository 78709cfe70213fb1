package defect

// The defects of cancellation.
const (
	CancelMissedAtBarrier ID = "cancel-missed-at-barrier"
	CancelledLoopNotEnded ID = "cancelled-loop-not-ended"
	CancelOutlivesLoop    ID = "cancel-outlives-loop"
	CancelCleanupCrash    ID = "cancel-cleanup-crash"
)

var cancellation = []Defect{
	{
		ID: CancelMissedAtBarrier, Impact: Result, Releases: llvm22,
		Summary: "After cancel parallel, the other threads run on past a barrier, or hang",
		Cause: "The barrier that ends a loop, sections or single does not look for the cancellation. A thread that " +
			"does leave from a barrier waits at a second one, to which the cancelling thread never comes.",
		Workaround: "Set a shared flag in place of cancel, and have every thread test it after the barrier",
		Example:    Example{Shows: "A cancelled region with a worksharing loop in it", Passes: hostOnly},
	},
	{
		ID: CancelledLoopNotEnded, Impact: Result, Releases: llvm22,
		Summary:    "After a loop with a dynamic schedule is cancelled, later loops hang or skip iterations",
		Cause:      "The threads stop asking for chunks, so the runtime never frees its record of the loop.",
		Workaround: "Use schedule(static) on a loop that can be cancelled",
		Example:    Example{Shows: "A dynamic loop that is cancelled many times", Passes: hostOnly},
	},
	{
		ID: CancelOutlivesLoop, Impact: Result, Releases: llvm22,
		Summary:    "In a team of one thread, cancel do or cancel sections also cancels the next such construct",
		Cause:      "The construct ends in a plain barrier, which clears the request only in a larger team.",
		Workaround: "Give the team at least two threads",
		Example:    Example{Shows: "A loop that one thread cancels, and then runs again", Passes: hostOnly},
	},
	{
		ID: CancelCleanupCrash, Impact: Build, Releases: llvm22, Stops: true,
		Summary: "A parallel region with a cancel in it and a private string of run-time length crashes the " +
			"compiler",
		Cause: "Where the code that frees the last copy has no branch, the barrier for cancelled threads is placed " +
			"after the end of its block.",
		Workaround: "Declare the variable in a block inside the region, in place of the private clause",
		Example:    Example{Shows: "A cancellable region with a private string of assumed length", Passes: hostOnly},
	},
}
