package defect

// The defects of debug info, and the names and places that the runtime reports.
const (
	KernelCallsWithoutDbg  ID = "kernel-calls-without-dbg"
	KernelLocationInParent ID = "kernel-location-in-parent"
	RuntimeCallsWithoutDbg ID = "runtime-calls-without-dbg"
	ReductionForeignLine   ID = "reduction-foreign-line"
	HelpersInKernelScope   ID = "helpers-in-kernel-scope"
	AliasIsSecondArgument  ID = "alias-is-second-argument"
	MapNamesSwapped        ID = "map-names-swapped"
	LaunchWithoutLocation  ID = "launch-without-location"
	MapCodeWrongLine       ID = "map-code-wrong-line"
)

var debugInfo = []Defect{
	{
		ID: KernelCallsWithoutDbg, Impact: Debug, Releases: llvm22, Report: 217467, Device: true,
		Summary: "__kmpc_target_init and __kmpc_target_deinit have no !dbg",
		Cause: "The debug location is cleared on entering the kernel. The calls fail verification once a " +
			"device runtime with debug info is linked in. The other code that the kernel's directives ask for has " +
			"none either.",
		Example: Example{Shows: "A kernel's calls to the device runtime", Passes: amdgcnOnly},
	},
	{
		ID: KernelLocationInParent, Impact: Build, Report: 217407, Device: true,
		Summary: "A kernel's runtime calls carry a location in the parent's subprogram",
		Cause: "The location of the host's launch code is reused inside the kernel, which has a subprogram " +
			"of its own.",
		Workaround: "Compile without -g",
		Example: Example{
			Shows: "A kernel with a subprogram of its own", Passes: deviceFirst, Program: "kernel-debug",
		},
	},
	{
		ID: RuntimeCallsWithoutDbg, Impact: Debug, Releases: llvm22, Report: 222299,
		Summary: "Runtime calls have no !dbg in a function with debug info",
		Cause:   "The debug location is dropped when the builder moves, as it does for a reduction's epilogue.",
		Example: Example{Shows: "The runtime calls that end a reduction", Passes: hostOnly},
	},
	{
		ID: ReductionForeignLine, Impact: Debug, Releases: llvm22, Report: 222305,
		Summary: "One procedure carries a source line of another",
		Cause: "A reduction is declared once for the file, and its code keeps the location of its first use " +
			"wherever it is inlined.",
		Workaround: "Put the procedures in separate files",
		Example:    Example{Shows: "Two procedures that share one declared reduction", Passes: hostOnly},
	},
	{
		ID: HelpersInKernelScope, Impact: Debug, Releases: llvm22, Report: 211385,
		Summary: "The helper functions of a reduction or a taskloop carry the scope of the kernel or procedure " +
			"that needed them",
		Cause: "The builder keeps that location while it fills the helpers. They have no subprogram, so LLVM's " +
			"verifier does not look.",
		Example: Example{Shows: "The helper functions of a GPU reduction", Passes: amdgcnOnly},
	},
	{
		ID: AliasIsSecondArgument, Impact: Build, Releases: llvm22,
		Summary: "Two names for one mapped variable give conflicting debug info for an argument",
		Cause: "Every variable that describes an input is made the kernel's argument, but an argument may have " +
			"only one.",
		Workaround: "Use only one of the names in the region, or compile without -g",
		Example:    Example{Shows: "A variable and its associate name in one target", Passes: hostOnly},
	},
	{
		ID: MapNamesSwapped, Impact: Debug, Releases: llvm22,
		Summary: "A map entry's name string has the variable and the file in each other's place",
		Cause:   "The two are passed in the wrong order when the source location string is built.",
		Example: Example{
			Shows: "Mapped variables, whose names the runtime reports", Passes: hostFirst, Program: "maps",
		},
	},
	{
		ID: LaunchWithoutLocation, Impact: Debug, Releases: llvm22,
		Summary: "A kernel launch tells the runtime that its source location is unknown",
		Cause:   "The launch is given the default ident_t, not one made from the construct's location.",
		Example: Example{
			Shows: "A kernel launch, whose line the runtime reports", Passes: hostFirst, Program: "maps",
		},
	},
	{
		ID: MapCodeWrongLine, Impact: Debug, Releases: llvm22,
		Summary: "Map arrays, transfers and launches carry another statement's line, or none",
		Cause: "The builder comes back from the allocas with the location of whatever instruction it finds. " +
			"With none, the call to the host fallback fails verification.",
		Example: Example{Shows: "A data directive that follows other statements", Passes: hostOnly},
	},
}
