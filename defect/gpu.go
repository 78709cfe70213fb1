package defect

// The defects of code that only a GPU gets.
const (
	TeamsPrivatePointers ID = "teams-private-pointers"
	GPUReductionByRef    ID = "gpu-reduction-by-ref"
	GPUReductionOddBytes ID = "gpu-reduction-odd-bytes"
	GPUTaskCrash         ID = "gpu-task-crash"
	GenericKernelStack   ID = "generic-kernel-stack"
	TeamCodeRepeated     ID = "team-code-repeated"
	SPMDIgnoresIf        ID = "spmd-ignores-if"
	GPUCriticalLanes     ID = "gpu-critical-lanes"
	GPUOrderedIgnored    ID = "gpu-ordered-ignored"
	GPUCallMissing       ID = "gpu-call-missing"
	MainWarpOmitted      ID = "main-warp-omitted"
)

var gpu = []Defect{
	{
		ID: TeamsPrivatePointers, Impact: Debug, Releases: llvm22, Report: 222176, Device: true,
		Summary: "An outlined teams body takes pointers in the private address space",
		Cause: "Its arguments are not cast to generic pointers, which is what the runtime passes. A kernel calls the " +
			"body itself, so only a tool that expects the runtime's form is misled.",
		Example: Example{
			Shows: "A teams region on a GPU whose stack has its own address space", Passes: amdgcnOnly,
		},
	},
	{
		ID: GPUReductionByRef, Impact: Result, Releases: llvm22, Device: true,
		Summary: "A GPU reduction of an array or an allocatable reads uninitialized descriptors",
		Cause: "The helpers' descriptors get an address and no bounds or strides, a lane takes over another's " +
			"address in place of its data, and the teams' buffer is sized for a pointer.",
		Workaround: "Reduce scalars, or update the elements atomically",
		Example:    Example{Shows: "A reduction of an array across the teams of a GPU", Passes: amdgcnOnly},
	},
	{
		ID: GPUReductionOddBytes, Impact: Result, Releases: llvm22, Device: true,
		Summary: "A GPU reduction mishandles data whose size is not a multiple of four bytes",
		Cause: "A shuffled piece of one or two bytes is stored as four, and between warps the last pieces are " +
			"taken from the start of the data.",
		Workaround: "Reduce a type of four or eight bytes",
		Example:    Example{Shows: "A GPU reduction of six bytes", Passes: amdgcnOnly},
	},
	{
		ID: GPUTaskCrash, Impact: Build, Releases: llvm22, Device: true,
		Summary: "Translation crashes on a task in code for an AMD GPU",
		Cause: "The task's captures are expected in an alloca, but what the outlined call passes is that " +
			"alloca cast out of its address space.",
		Workaround: "Drop the task construct, and run its body in place",
		Example:    Example{Shows: "A task in a kernel for an AMD GPU", Passes: amdgcnOnly},
	},
	{
		ID: GenericKernelStack, Impact: Result, Releases: llvm22, Report: 150924, Device: true,
		Summary: "The workers of a generic GPU kernel cannot enter a parallel region, or reach what it shares",
		Cause: "The region is given no wrapper for them to call, and its captures stay on the stack of the " +
			"team's main thread, which no other thread can read.",
		Workaround: "Make the kernel one combined loop, such as target teams distribute parallel do",
		Example:    Example{Shows: "A team's counter that two parallel regions share", Passes: amdgcnOnly},
	},
	{
		ID: TeamCodeRepeated, Impact: Result, Releases: llvm22, Report: 137307, Device: true,
		Summary: "On a GPU, every thread runs the code around a kernel's one parallel region",
		Cause: "The kernel is marked SPMD or generic-SPMD by its constructs alone, whatever else it holds. So each " +
			"thread has its own copy of the team's variables, and repeats the team's updates.",
		Workaround: "Make the kernel one combined loop, and move the code around it to the host or into its body",
		Example:    Example{Shows: "A sum for each row, by a parallel loop in a distribute loop", Passes: amdgcnOnly},
	},
	{
		ID: SPMDIgnoresIf, Impact: Result, Releases: llvm22, Device: true,
		Summary: "On a GPU, a parallel loop whose if clause is false is run in full by every thread",
		Cause: "The kernel is SPMD and is launched with all its threads. Each comes to the region, and runs it " +
			"as a team of one.",
		Workaround: "Drop if(parallel: c), and write num_threads(merge(n, 1, c))",
		Example:    Example{Shows: "A kernel's parallel loop with a false if clause", Passes: amdgcnOnly},
	},
	{
		ID: GPUCriticalLanes, Impact: Result, Releases: llvm22, Report: 214965, Device: true,
		Summary:    "On an AMD GPU, all the lanes of a wavefront enter a critical region together",
		Cause:      "One lane takes the lock for its whole wavefront, and nothing makes the lanes take turns.",
		Workaround: "Use atomic or a reduction",
		Example:    Example{Shows: "A histogram that a critical region guards", Passes: amdgcnOnly},
	},
	{
		ID: GPUOrderedIgnored, Impact: Result, Releases: llvm22, Report: 214257, Device: true,
		Summary: "On a GPU, the ordered regions of a loop run in any order, and at the same time",
		Cause: "The runtime keeps order only for a loop that is dispatched with an ordered schedule. This one is " +
			"handed over like any other.",
		Workaround: "Run the loop on one thread, with no worksharing construct",
		Example:    Example{Shows: "A queue that an ordered region fills", Passes: amdgcnOnly},
	},
	{
		ID: GPUCallMissing, Impact: Build, Releases: llvm22, Device: true,
		Summary:    "GPU code with a named critical, a detach or a complex atomic does not link",
		Cause:      "Each calls the function that the host would, and a GPU's runtime does not define it.",
		Workaround: "Drop the critical region's name, and update a complex number's parts as two reals",
		Example:    Example{Shows: "A named critical and a complex atomic in a kernel", Passes: amdgcnOnly},
	},
	{
		ID: MainWarpOmitted, Impact: Result, Releases: llvm22, Report: 218790, Device: true,
		Summary: "A generic GPU kernel whose thread_limit is less than a warp never runs its parallel regions",
		Cause: "The bound on the block's size leaves out the main thread's warp. The runtime takes that warp " +
			"off to count the workers, and the count wraps around.",
		Workaround: "Give thread_limit at least 128, or drop it",
		Example:    Example{Shows: "A generic kernel that is limited to four threads", Passes: amdgcnOnly},
	},
}
