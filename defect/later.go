package defect

// What LLVM 22 has not implemented yet, of what flang 22 or a later release emits.
const (
	ScanRefused     ID = "scan-refused"
	AllocateRefused ID = "allocate-refused"
	BareRefused     ID = "bare-kernel-refused"
	NewerRefused    ID = "newer-construct-refused"
)

var later = []Defect{
	{
		ID: ScanRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary:    "A loop with an inscan reduction is refused",
		Cause:      "flang emits omp.scan and the modifier, and their translation is not yet implemented.",
		Workaround: "Split the loop in two, and work out the running result in a serial loop between them",
		Example:    Example{Shows: "A running sum, in two passes over each thread's share", Passes: hostOnly},
	},
	{
		ID: AllocateRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary:    "An allocate clause or directive is refused",
		Cause:      "Its translation is not yet implemented: a private copy is always an alloca.",
		Workaround: "Remove the clause, and call omp_alloc where the kind of memory matters",
		Example:    Example{Shows: "A private copy from an allocator", Passes: hostOnly},
	},
	{
		ID: BareRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary:    "A target with ompx_bare is refused",
		Cause:      "Translation can make only kernels that start the device's runtime.",
		Workaround: "Write target teams distribute parallel do over the teams and their threads",
		Example:    Example{Shows: "A kernel that every thread runs, with no runtime", Passes: hostOnly},
	},
	{
		ID: NewerRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary:    "An op, a clause or an attach map of a later release is refused",
		Cause:      "It came to the omp dialect, or to its translation, after LLVM 22.",
		Workaround: "Translate the file with the release of LLVM that made it",
		Example:    Example{Shows: "A scope with a reduction", Passes: hostOnly},
	},
}
