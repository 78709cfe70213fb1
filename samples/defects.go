package samples

// defects holds a program for each known defect, under the defect's name. It
// comes out right unless the defect is replayed.
var defects = []Sample{
	{Name: "stale-alloca-point", Summary: "A parallel region in a target in a task", Passes: hostFirst, program: "nested"},
	{Name: "verify-before-finalize", Summary: "Regions that are not valid until they are outlined", Passes: hostFirst, program: "nested"},
	{Name: "kernel-calls-without-dbg", Summary: "A kernel's calls to the device runtime", Passes: amdgcnOnly},
	{Name: "kernel-location-in-parent", Summary: "A kernel with a subprogram of its own", Passes: deviceFirst, program: "kernel-debug"},
	{Name: "runtime-calls-without-dbg", Summary: "The runtime calls that end a reduction", Passes: hostOnly},
	{Name: "shared-depend-array", Summary: "Threads that each make a chain of dependent tasks", Passes: hostOnly},
	{Name: "atomic-libcall-size", Summary: "An atomic update of a 16-byte complex number", Passes: hostOnly},
	{Name: "atomic-libcall-order", Summary: "A seq_cst atomic update through the atomic library", Passes: hostOnly},
	{Name: "atomic-load-release", Summary: "An atomic capture with release ordering", Passes: hostOnly},
	{Name: "taskloop-bounds", Summary: "A taskloop that counts down", Passes: hostOnly},
	{Name: "taskloop-step-escapes", Summary: "A taskloop whose step is not a constant", Passes: hostOnly},
	{Name: "dist-schedule-overlap", Summary: "A chunked dist_schedule on distribute parallel do", Passes: hostFirst},
	{Name: "linear-rewrites-outside", Summary: "A linear variable that an earlier simd loop reads", Passes: hostOnly},
	{Name: "reduction-foreign-line", Summary: "Two procedures that share one declared reduction", Passes: hostOnly},
	{Name: "alloca-in-loop", Summary: "A simd loop with a linear variable, run many times", Passes: hostOnly},
	{Name: "helpers-in-kernel-scope", Summary: "The helper functions of a GPU reduction", Passes: amdgcnOnly},
	{Name: "teams-private-pointers", Summary: "A teams region on a GPU whose stack has its own address space", Passes: amdgcnOnly},
	{Name: "gpu-reduction-by-ref", Summary: "A reduction of an array across the teams of a GPU", Passes: amdgcnOnly},
	{Name: "gpu-reduction-odd-bytes", Summary: "A GPU reduction of six bytes", Passes: amdgcnOnly},
	{Name: "device-loop-without-barrier", Summary: "A kernel's loop that reads what the loop before it wrote", Passes: deviceFirst},
	{Name: "declare-target-pointer-skipped", Summary: "A device function that reads a link variable", Passes: deviceFirst},
	{Name: "map-names-swapped", Summary: "Mapped variables, whose names the runtime reports", Passes: hostFirst, program: "maps"},
	{Name: "launch-without-location", Summary: "A kernel launch, whose line the runtime reports", Passes: hostFirst, program: "maps"},
	{Name: "map-code-wrong-line", Summary: "A data directive that follows other statements", Passes: hostOnly},
	{Name: "map-span-wrong", Summary: "Two members of an allocatable member of a derived type", Passes: hostOnly},
	{Name: "map-size-unpadded", Summary: "A mapped array of x87 reals", Passes: hostOnly},
	{Name: "deferred-arrays-swapped", Summary: "A nowait target with a mapper and an array section", Passes: hostOnly},
	{Name: "data-region-skipped", Summary: "A data region with use_device_addr and a false if clause", Passes: hostOnly},
}
