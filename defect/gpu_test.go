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
}
