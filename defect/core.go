package defect

// The defects of outlining, allocas and constants, which belong to no one construct.
const (
	StaleAllocaPoint     ID = "stale-alloca-point"
	VerifyBeforeFinalize ID = "verify-before-finalize"
	AllocaInLoop         ID = "alloca-in-loop"
	WideRealsRounded     ID = "wide-reals-rounded"
	RecipeAllocaInLoop   ID = "recipe-alloca-in-loop"
)

var core = []Defect{
	{
		ID: StaleAllocaPoint, Impact: Build, Releases: []Release{LLVM20}, Report: 145051, sample: "nested",
		Summary: "An alloca lands in one function and its users in another",
		Cause: "The alloca lookup takes the top of the stack even when that frame's block belongs to another " +
			"function, as it does in a target inside a task.",
		Workaround: "Move the target region into a procedure of its own, and call that from the task",
		Example:    Example{Shows: "A parallel region in a target in a task", Passes: hostFirst, Program: "nested"},
	},
	{
		ID: VerifyBeforeFinalize, Impact: Build, Report: 145051, sample: "nested",
		Summary: "The module is verified before its regions are outlined",
		Cause: "Verification runs ahead of finalize, so it judges half-built code and never sees what " +
			"outlining makes of it.",
		Example: Example{
			Shows: "Regions that are not valid until they are outlined", Passes: hostFirst, Program: "nested",
		},
	},
	{
		ID: AllocaInLoop, Impact: Result, Releases: llvm22,
		Summary: "A construct in a loop takes more stack on every round",
		Cause: "Its own variables, such as those of a linear clause or of copyprivate, are allocated where the " +
			"builder stands and not in the alloca block.",
		Workaround: "Move the construct into a procedure of its own, and call that from the loop",
		Example:    Example{Shows: "A simd loop with a linear variable, run many times", Passes: hostOnly},
	},
	{
		ID: WideRealsRounded, Impact: Result, Releases: llvm22,
		Summary: "A real(10) or real(16) constant loses all but a double's digits, or becomes infinite",
		Cause: "MLIR's reader takes every decimal literal as a double. So mlir-translate has this defect, and " +
			"flang, which never reads the text, does not.",
		Workaround: "Compile with flang itself, or write the constant in hexadecimal in the MLIR",
		Example:    Example{Shows: "Constants that no double can hold", Passes: hostOnly},
	},
	{
		ID: RecipeAllocaInLoop, Impact: Result, Releases: llvm22,
		Summary: "A construct in a loop takes more stack on every round for its private or reduced arrays",
		Cause: "The code that makes, copies and combines such an array has temporaries, which are allocated where " +
			"the construct stands.",
		Workaround: "Move the construct into a procedure of its own, and call that from the loop",
		Example:    Example{Shows: "Many tasks with a firstprivate allocatable", Passes: hostOnly},
	},
}
