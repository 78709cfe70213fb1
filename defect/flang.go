package defect

// The faults that are already in flang's MLIR.
const (
	SimdReductionShared       ID = "simd-reduction-shared"
	ReductionWrongType        ID = "reduction-wrong-type"
	ReductionSectionWidened   ID = "reduction-section-widened"
	LinearDescriptor          ID = "linear-descriptor"
	FirstprivateUninitialized ID = "firstprivate-uninitialized"
	CommonBlocksDropped       ID = "common-blocks-dropped"
	SectionsNowaitBarrier     ID = "sections-nowait-barrier"
	WorkshareTemporary        ID = "workshare-temporary"
	ImpliedDoShared           ID = "implied-do-shared"
	TaskReadsTemporary        ID = "task-reads-temporary"
	NestedTaskCapture         ID = "nested-task-capture"
	BlockVariableShared       ID = "block-variable-shared"
	TaskThreadprivate         ID = "task-threadprivate"
	DeviceSingleDropped       ID = "device-single-dropped"
	StringMapLength           ID = "string-map-length"
	DevicePtrByReference      ID = "device-ptr-by-reference"
	AbsentArgumentCopied      ID = "absent-argument-copied"
	SimdCopyUnset             ID = "simd-copy-unset"
	ReductionWrongIdentity    ID = "reduction-wrong-identity"
	CopyprivateLosesLength    ID = "copyprivate-loses-length"
	PrivateLosesBounds        ID = "private-loses-bounds"
	PrivateLosesType          ID = "private-loses-type"
)

var hostAndCPU = []string{"host", "x86_64"}

// flang holds the faults that are already in flang's MLIR. Each has [Defect.Flang] set.
var flang = []Defect{
	{
		ID: SimdReductionShared, Flang: true, Impact: Result, Releases: llvm22, Report: 192077,
		Summary: "An array reduction on a do simd loses updates",
		Cause: "flang gives the simd a second descriptor of the original array, not the loop's private copy, so " +
			"the threads add to the original with no lock.",
		Workaround: "Drop simd from the directive, or make the array allocatable",
		Example:    Example{Shows: "An array reduction on a parallel do simd", Passes: hostOnly},
	},
	{
		ID: ReductionWrongType, Flang: true, Impact: Result, Releases: llvm22, Report: 192896,
		Summary: "A declared reduction is applied to a variable of another type",
		Cause: "flang makes one omp.declare_reduction for each identifier, for scalars of the first type that it " +
			"meets. It uses that for other types too, and for the descriptors of arrays and allocatables.",
		Workaround: "Give the reduction of each type a name of its own, and reduce into plain scalars only",
		Example:    Example{Shows: "One reduction name for an integer and a real", Passes: hostOnly},
	},
	{
		ID: ReductionSectionWidened, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "The reduction of an array section takes in the whole array",
		Cause:      "flang ignores the section's bounds, even where the array has no known size.",
		Workaround: "Reduce into an array of the section's size, and combine that with the section afterwards",
		Example:    Example{Shows: "Two sections of an array, each with its own operator", Passes: hostOnly},
	},
	{
		ID: LinearDescriptor, Flang: true, Impact: Result, Releases: llvm22, Report: 182401,
		Summary:    "A linear clause on an allocatable crashes the program",
		Cause:      "flang gives the clause the variable's descriptor, so the loop steps the address of the data.",
		Workaround: "Name a plain scalar in the clause, and assign it to the allocatable after the loop",
		Example:    Example{Shows: "A simd loop with a linear allocatable", Passes: hostOnly},
	},
	{
		ID: FirstprivateUninitialized, Flang: true, Impact: Result, Releases: llvm22, Report: 204300,
		Summary: "A firstprivate structure with allocatables in an array component crashes the program",
		Cause: "flang's privatizer has a copy region and no init region, so the runtime's assignment reads the " +
			"uninitialized descriptors of the new copy.",
		Workaround: "Make the variable private, and assign a shared copy of the original to it",
		Example:    Example{Shows: "A firstprivate structure with nested allocatables", Passes: hostOnly},
	},
	{
		ID: CommonBlocksDropped, Flang: true, Impact: Result, Releases: llvm22, Report: 207126,
		Summary:    "A copyin or copyprivate clause ignores whatever follows a common block",
		Cause:      "flang stops reading the clause's list once it has copied the members of a common block.",
		Workaround: "Give each common block a clause of its own",
		Example:    Example{Shows: "A copyin of two common blocks", Passes: hostOnly},
	},
	{
		ID: SectionsNowaitBarrier, Flang: true, Impact: Result, Releases: llvm22, Report: 192907,
		Summary:    "Sections with lastprivate and nowait still end in a barrier",
		Cause:      "flang adds a barrier after the copy out, so a section that waits for a thread beyond it hangs.",
		Workaround: "Make the variable private, and assign it to a shared one at the end of the last section",
		Example:    Example{Shows: "A section that waits for a thread to pass the nowait", Passes: hostOnly},
	},
	{
		ID: WorkshareTemporary, Flang: true, Impact: Result, Releases: llvm22, Report: 187416,
		Summary: "An optimized workshare reads a temporary that only one thread has filled",
		Cause: "flang puts the temporary on each thread's stack, fills it in a single with no copyprivate, and " +
			"shares out the loop that reads it.",
		Workaround: "Move the statement out of the workshare or into a single, or compile with -O0",
		Example:    Example{Shows: "ubound in a workshare", Passes: hostOnly, Flags: []string{"-O1"}},
	},
	{
		ID: ImpliedDoShared, Flang: true, Impact: Result, Releases: llvm22, Report: 113107,
		Summary:    "The index of an implied do in an I/O statement is shared between threads",
		Cause:      "flang makes the index of a do construct private, but not that of an implied do.",
		Workaround: "Name the index in a private clause",
		Example:    Example{Shows: "An implied do in a parallel region", Passes: hostOnly},
	},
	{
		ID: TaskReadsTemporary, Flang: true, Impact: Result, Releases: llvm22, Report: 183636,
		Summary: "A deferred task reads a descriptor in a frame that is gone",
		Cause: "flang merges a temporary descriptor of the task with an equal one that was built before it, on the " +
			"stack of the task's creator.",
		Workaround: "Put a taskwait before the creator ends, or move the task's body into a procedure",
		Example:    Example{Shows: "A task and its creator that each allocate a private pointer", Passes: hostOnly},
	},
	{
		ID: NestedTaskCapture, Flang: true, Impact: Result, Releases: llvm22,
		Summary: "A variable that only a nested task uses is not firstprivate in the outer task",
		Cause: "flang finds a task's implicit firstprivate variables without looking into the tasks and target " +
			"regions inside it, so those copy the creator's variable when it has changed or is gone.",
		Workaround: "Name the variable in a firstprivate clause of the outer task",
		Example:    Example{Shows: "Nested tasks, of which only the inner uses the loop's index", Passes: hostOnly},
	},
	{
		ID: BlockVariableShared, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "A task shares a variable of the block construct around it",
		Cause:      "flang does not count a block's variable as private to the thread, so the task gets no copy.",
		Workaround: "Name the variable in a firstprivate clause of the task",
		Example:    Example{Shows: "Tasks that read a variable of a block", Passes: hostOnly},
	},
	{
		ID: TaskThreadprivate, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "A task uses the threadprivate copy of the thread that made it",
		Cause:      "flang looks up the copy at the start of the parallel region or procedure, and not in the task.",
		Workaround: "Move the task's body into a procedure, which looks up the copy again",
		Example:    Example{Shows: "A task that reads a threadprivate on another thread", Passes: hostOnly},
	},
	{
		ID: DeviceSingleDropped, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "A single with copyprivate does not run on the device",
		Cause:      "The device pass takes the clause's copy function for host code, and erases it with its users.",
		Workaround: "Drop copyprivate, and pass the value through a shared variable",
		Example:    Example{Shows: "A single with copyprivate in a target region", Passes: hostAndCPU},
	},
	{
		ID: StringMapLength, Flang: true, Impact: Result, Releases: llvm22,
		Summary: "A string is mapped as one character, unless it has a constant length and a map clause",
		Cause: "flang maps the data as single characters, and leaves out the bound for a length that only the " +
			"descriptor holds. With no map clause it passes the first character by value.",
		Workaround: "Copy the string to a variable of constant length, and name that in a map clause",
		Example:    Example{Shows: "A deferred-length string that a target region changes", Passes: hostAndCPU},
	},
	{
		ID: DevicePtrByReference, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "use_device_ptr does not turn a c_ptr into a device address",
		Cause:      "flang maps the c_ptr by reference, so the runtime looks up where it is and not what it points at.",
		Workaround: "Name the data in use_device_addr and take c_loc of it inside, or call omp_get_mapped_ptr",
		Example:    Example{Shows: "A c_ptr to mapped data in use_device_ptr", Passes: hostAndCPU},
	},
	{
		ID: AbsentArgumentCopied, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "An absent optional argument is mapped or privatized as if it were there",
		Cause:      "flang does not test for presence, so it copies from a null pointer, and present() sees a copy.",
		Workaround: "Test present() outside, and write the construct once with the argument and once without",
		Example:    Example{Shows: "A target region that uses an optional array", Passes: hostAndCPU},
	},
	{
		ID: SimdCopyUnset, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "A variable that is both firstprivate and lastprivate on a do simd starts with no value",
		Cause:      "flang gives the simd a plain private copy of the loop's firstprivate one.",
		Workaround: "Drop simd from the directive, or use two variables",
		Example:    Example{Shows: "A do simd whose last iteration adds to such a variable", Passes: hostOnly},
	},
	{
		ID: ReductionWrongIdentity, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "A max, min or iand reduction of an integer(16) starts from the wrong value",
		Cause:      "flang cuts the operator's identity down to its low 64 bits.",
		Workaround: "Reduce an integer(8), or combine private copies in a critical region",
		Example:    Example{Shows: "The greatest of some negative integer(16) values", Passes: hostOnly},
	},
	{
		ID: CopyprivateLosesLength, Flang: true, Impact: Result, Releases: llvm22,
		Summary: "copyprivate hands on an allocatable string with no characters in it",
		Cause: "flang's copy function takes its mark for an unknown length as the length, unless that is a " +
			"constant.",
		Workaround: "Give the string a constant length, or pass it through a shared variable",
		Example:    Example{Shows: "A deferred-length string that a single broadcasts", Passes: hostOnly},
	},
	{
		ID: PrivateLosesBounds, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "On single, sections or teams, the private copy of an assumed-shape array starts at 1",
		Cause:      "flang gives the copy the extents of the array and not its lower bounds, so each subscript is off.",
		Workaround: "Declare the dummy argument with no lower bound, or copy it to an allocatable first",
		Example:    Example{Shows: "A firstprivate dummy array that starts at 0", Passes: hostOnly},
	},
	{
		ID: PrivateLosesType, Flang: true, Impact: Result, Releases: llvm22,
		Summary:    "The private copy of a polymorphic allocatable has its declared type, not its dynamic one",
		Cause:      "flang allocates the copy with a size and a type that it fixes at compile time.",
		Workaround: "Allocate a variable of a block inside the region, with mold=",
		Example:    Example{Shows: "A private shape that was allocated as a square", Passes: hostOnly},
	},
}
