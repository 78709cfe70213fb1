package defect

// The defects of code that only a GPU gets.
const (
	TeamsPrivatePointers ID = "teams-private-pointers"
	GPUReductionByRef    ID = "gpu-reduction-by-ref"
	GPUReductionOddBytes ID = "gpu-reduction-odd-bytes"
	GPUTaskCrash         ID = "gpu-task-crash"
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
}
