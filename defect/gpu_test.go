package defect_test

import "github.com/ompscope/ompscope/defect"

var gpuProofs = []proof{
	{defect.TeamsPrivatePointers, finds(`define internal void @\S*omp_par\((ptr[^%]*) %`), "ptr", "ptr addrspace(5)"},
	// Each team's slot in the buffer holds four integers, or one pointer.
	{defect.GPUReductionByRef, finds(`_kernel_environment = .*i32 (\d+), i32 1024 \}`), "16", "8"},
	// The last two of the six bytes are stored as two, or as four.
	{defect.GPUReductionOddBytes, finds(`sext i16 (?s:.*?)@__kmpc_shuffle_int32(?s:.*?)store (i\d+)`), "i16", "i32"},
	{defect.GPUTaskCrash, refusal, "",
		"LLVM 22 crashes here, as it takes a cast of %structArg for the alloca itself (defect gpu-task-crash)"},
	// The row, the counter, and each region's struct of captures.
	{defect.GenericKernelStack, inOrder(`call .*@__kmpc_(alloc|free)_shared`),
		"alloc alloc alloc alloc free free free free", ""},
	{defect.GenericKernelStack, finds(`@__kmpc_parallel_60\(.*omp_par[.\d]*, ptr (?:@\S*\.)?(\w+),`), "wrapper",
		"null"},
	// The mode is generic, or generic-SPMD, or SPMD.
	{defect.TeamCodeRepeated, finds(`_exec_mode = .* i8 (\d)`), "1", "3"},
	{defect.SPMDIgnoresIf, finds(`_exec_mode = .* i8 (\d)`), "1", "2"},
	{defect.GPUCriticalLanes, finds(`(?m)^(\S+):.*\n(?:  .*\n)*?  .*call .*@__kmpc_critical\(`),
		"omp.turn.own", "omp.loop_nest.region"},
	// The schedule is static, ordered, with a chunk.
	{defect.GPUOrderedIgnored, finds(`call .*@__kmpc_(for_static_loop|dispatch_init)`), "dispatch_init",
		"for_static_loop"},
	{defect.GPUOrderedIgnored, finds(`call .*@__kmpc_dispatch_init_4u\(.*?, i32 %\S+, i32 (\d+)`), "65", ""},
	{defect.GPUCallMissing, finds(`call .*@(__atomic_\w+|__kmpc_critical_with_hint)`), "",
		"__atomic_compare_exchange __atomic_load __kmpc_critical_with_hint"},
	{defect.GPUCallMissing, breaks, "", "missing-runtime-call"},
	{defect.MainWarpOmitted, finds(`"amdgpu-flat-work-group-size"="1,(\d+)"`), "68", "4"},
}
