package defect

// The defects of worksharing, simd and distribute loops.
const (
	DistScheduleOverlap    ID = "dist-schedule-overlap"
	SerialDistributeWrong  ID = "serial-distribute-wrong"
	LinearRewritesOutside  ID = "linear-rewrites-outside"
	LinearFlagUnset        ID = "linear-flag-unset"
	EmptyChunkedLoop       ID = "empty-chunked-loop"
	LinearZeroTrip         ID = "linear-zero-trip"
	LinearWrittenByAll     ID = "linear-written-by-all"
	SimdIndexLost          ID = "simd-index-lost"
	ChunkedLoopVectorized  ID = "chunked-loop-vectorized"
	SimdLanesShareArray    ID = "simd-lanes-share-array"
	DoacrossNotStarted     ID = "doacross-not-started"
	CollapseOverflows      ID = "collapse-overflows"
	PrivateBarrierDropped  ID = "private-barrier-dropped"
	EmptySectionsNoBarrier ID = "empty-sections-no-barrier"
)

var loops = []Defect{
	{
		ID: DistScheduleOverlap, Impact: Result, Releases: llvm22,
		Summary:    "A distribute parallel do with a schedule or a dist_schedule runs iterations twice",
		Cause:      "The threads' schedule is not confined to the chunk that their team was given.",
		Workaround: "Drop the schedule and dist_schedule clauses",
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
	{
		ID: LinearZeroTrip, Impact: Result, Releases: llvm22,
		Summary:    "A loop with no iterations leaves garbage in its linear variable",
		Cause:      "The variable's copy is set only in the body, and is written back all the same.",
		Workaround: "Skip the construct when the loop is empty",
		Example:    Example{Shows: "A simd loop with a linear variable and no iterations", Passes: hostOnly},
	},
	{
		ID: LinearWrittenByAll, Impact: Result, Releases: llvm22, Report: 180093,
		Summary:    "In a do simd loop, every thread writes the linear variables back",
		Cause:      "The clause is on the simd construct, which knows nothing of the threads that share its loop.",
		Workaround: "Drop simd from the directive, or compute the variable from the loop index",
		Example:    Example{Shows: "A linear variable in a parallel do simd", Passes: hostOnly},
	},
	{
		ID: SimdIndexLost, Impact: Result, Releases: llvm22, Report: 183800,
		Summary: "After a simd loop, its index still has the value from before the loop",
		Cause: "Up to OpenMP 4.5 the index is both linear and private, and its last value goes to the " +
			"private copy.",
		Workaround: "Compile with -fopenmp-version=50 or later",
		Example: Example{Shows: "An index that is read after its simd loop", Passes: hostOnly,
			Flags: []string{"-fopenmp-version=45"}},
	},
	{
		ID: ChunkedLoopVectorized, Impact: Result, Releases: llvm22,
		Summary: "With optimization, a loop with a chunked static schedule loses updates to a thread's own array",
		Cause: "The loop is marked as having independent iterations, which only simd promises, so the vectorizer " +
			"lets several lanes write one element.",
		Workaround: "Drop the chunk size, or use schedule(dynamic)",
		Example:    Example{Shows: "A histogram by array reduction, in chunks", Passes: hostOnly},
	},
	{
		ID: SimdLanesShareArray, Impact: Result, Releases: llvm22,
		Summary:    "With optimization, the lanes of a simd loop overwrite each other in a private or reduced array",
		Cause:      "The loop has one copy of the array, and is still marked as having independent iterations.",
		Workaround: "Add a safelen clause, or drop simd",
		Example:    Example{Shows: "A histogram by array reduction, in a simd loop", Passes: hostOnly},
	},
	{
		ID: DoacrossNotStarted, Impact: Result, Releases: llvm22,
		Summary:    "A doacross loop aborts in the runtime",
		Cause:      "Its iterations wait and post, but the runtime is never told the bounds of the loop.",
		Workaround: "Use an ordered clause with no number, and an ordered region",
		Example:    Example{Shows: "A loop in which each iteration waits for the one before", Passes: hostOnly},
	},
	{
		ID: CollapseOverflows, Impact: Result, Releases: llvm22,
		Summary:    "Collapsed loops with 2^32 iterations or more between them skip most, or all",
		Cause:      "Their trip counts are multiplied in the 32 bits of the loops' own variables.",
		Workaround: "Make the loop variables integer(8)",
		Example:    Example{Shows: "Two collapsed loops of 65,536 iterations each", Passes: hostOnly},
	},
	{
		ID: PrivateBarrierDropped, Impact: Result, Releases: llvm22,
		Summary: "A slow thread takes the shape of a lastprivate allocatable from the loop's result",
		Cause: "flang asks for a barrier between making the copies and writing one back, but it is emitted only if " +
			"some variable is firstprivate.",
		Workaround: "Add a firstprivate clause, for any variable, to the loop",
		Example:    Example{Shows: "A lastprivate allocatable that the loop allocates", Passes: hostOnly},
	},
	{
		ID: EmptySectionsNoBarrier, Impact: Result, Releases: llvm22,
		Summary:    "A sections construct with no section does not make the threads wait",
		Cause:      "Nothing at all is emitted for it, not even its barrier.",
		Workaround: "Write a barrier in its place",
		Example:    Example{Shows: "A sections construct with nothing in it", Passes: hostOnly},
	},
}
