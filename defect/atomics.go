package defect

// The defects of atomic constructs.
const (
	AtomicLibcallSize    ID = "atomic-libcall-size"
	AtomicLibcallOrder   ID = "atomic-libcall-order"
	AtomicLoadRelease    ID = "atomic-load-release"
	AtomicPrivatePointer ID = "atomic-private-pointer"
	AtomicUpdateFolded   ID = "atomic-update-folded"
	AtomicTypeInvalid    ID = "atomic-type-invalid"
)

var atomics = []Defect{
	{
		ID: AtomicLibcallSize, Impact: Result, Releases: llvm22, Report: 192404,
		Summary: "An atomic library call is given the wrong size",
		Cause: "The size is taken from the pointer's type, not from the type of the value, so half of a " +
			"16-byte complex is updated.",
		Workaround: "Update the variable in a critical region, or its real and imaginary parts in two atomic " +
			"constructs",
		Example: Example{Shows: "An atomic update of a 16-byte complex number", Passes: hostOnly},
	},
	{
		ID: AtomicLibcallOrder, Impact: Result, Releases: llvm22, Report: 191857,
		Summary:    "An atomic library call is given the wrong memory order",
		Cause:      "LLVM's own numbering of orderings is passed where C's belongs: seq_cst becomes 7, not 5.",
		Workaround: "Update the variable in a critical region",
		Example:    Example{Shows: "A seq_cst atomic update through the atomic library", Passes: hostOnly},
	},
	{
		ID: AtomicLoadRelease, Impact: Build, Releases: llvm22, Report: 199490,
		Summary:    "An atomic load has release ordering, which is invalid IR",
		Cause:      "The construct's ordering is copied to the load that starts a compare-and-exchange loop.",
		Workaround: "Write seq_cst in place of release or acq_rel",
		Example:    Example{Shows: "An atomic capture with release ordering", Passes: hostOnly},
	},
	{
		ID: AtomicPrivatePointer, Impact: Build, Releases: llvm22, Device: true,
		Summary:    "On an AMD GPU, an atomic library call is given pointers in the private address space",
		Cause:      "Its temporaries are passed as they were allocated, and not cast to generic pointers.",
		Workaround: "Update the real and imaginary parts in two atomic constructs",
		Example:    Example{Shows: "An atomic update of a complex number in a kernel", Passes: amdgcnOnly},
	},
	{
		ID: AtomicUpdateFolded, Impact: Build, Releases: llvm22, Stops: true,
		Summary: "An atomic update whose result does not depend on the variable is refused",
		Cause: "flang folds an expression such as l .or. .true. to a constant, and translation takes the one op " +
			"of an update for an operation on the variable.",
		Workaround: "Store the constant with atomic write",
		Example:    Example{Shows: "An atomic update that sets a flag", Passes: hostOnly},
	},
	{
		ID: AtomicTypeInvalid, Impact: Build, Releases: llvm22, Stops: true,
		Summary: "An atomic on a real(10), or a capture that swaps a complex number, gives invalid IR",
		Cause: "The variable is accessed as an integer of its width, which is 80 bits for the one and is taken " +
			"as 0 for the other.",
		Workaround: "Access the variable in a critical region",
		Example:    Example{Shows: "An atomic capture that exchanges a complex number", Passes: hostOnly},
	},
}
