package defect

// The defects of worksharing, simd and distribute loops.
const (
	DistScheduleOverlap   ID = "dist-schedule-overlap"
	SerialDistributeWrong ID = "serial-distribute-wrong"
	LinearRewritesOutside ID = "linear-rewrites-outside"
	LinearFlagUnset       ID = "linear-flag-unset"
	EmptyChunkedLoop      ID = "empty-chunked-loop"
)

var loops = []Defect{
	{
		ID: DistScheduleOverlap, Impact: Result, Releases: llvm22,
		Summary:    "A distribute parallel do with dist_schedule runs iterations twice",
		Cause:      "The threads' schedule is not confined to the chunk that their team was given.",
		Workaround: "Drop the dist_schedule clause",
		Example:    Example{Shows: "A chunked dist_schedule on distribute parallel do", Passes: hostFirst},
	},
	{
		ID: SerialDistributeWrong, Impact: Result, Releases: llvm22,
		Summary: "On the host, a distribute parallel do whose if clause is false aborts, or skips iterations",
		Cause: "The loop is divided among the teams from inside the parallel region, and once that is " +
			"serialized the runtime no longer finds the league.",
		Workaround: "Drop the if clause, and ask for num_threads(1) where it would be false",
		Example:    Example{Shows: "A distribute parallel do with a false if clause", Passes: hostOnly},
	},
	{
		ID: LinearRewritesOutside, Impact: Build, Releases: llvm22, Report: 188851,
		Summary: "A linear loop rewrites a load in an earlier loop, which breaks the IR, or misses one of its own",
		Cause: "Uses of a linear variable are picked by the name of their block, and the earlier loop's blocks " +
			"have that name too.",
		Workaround: "Put each of the loops in a procedure of its own",
		Example:    Example{Shows: "A linear variable that an earlier simd loop reads", Passes: hostOnly},
	},
	{
		ID: LinearFlagUnset, Impact: Result, Releases: llvm22,
		Summary: "After a dynamic loop, a linear variable is written back by the wrong thread, or by none",
		Cause: "The flag that says who ran the last iteration is not initialized for a thread that gets no " +
			"chunk, and is cleared if that thread goes on to steal an earlier one.",
		Workaround: "Use schedule(static), or compute the variable from the loop index",
		Example:    Example{Shows: "A linear variable in a dynamic loop", Passes: hostOnly},
	},
	{
		ID: EmptyChunkedLoop, Impact: Result, Releases: []Release{LLVM20, LLVM21}, Report: 170863,
		Summary: "A loop with a chunked static schedule and no iterations divides by zero",
		Cause: "Its last iteration is reckoned as the trip count less one, which wraps round, and the runtime " +
			"answers with a stride of 0.",
		Workaround: "Skip the construct when the loop is empty",
		Example:    Example{Shows: "A chunked loop with no iterations", Passes: hostOnly},
	},
}
