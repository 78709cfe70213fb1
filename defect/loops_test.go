package defect_test

import "github.com/ompscope/ompscope/defect"

var loopProofs = []proof{
	{defect.DistScheduleOverlap, prints(), "50", "75 fails"},
	{defect.SerialDistributeWrong, finds(`call .*@__kmpc_(fork_call\w*)`), "fork_call", "fork_call_if"},
	{defect.LinearRewritesOutside, breaks, "", "dominance"},
	{defect.LinearRewritesOutside, prints(), "0 0 0 0 11 12 13 14 14", broken},
	// The flag starts at 0, and the schedule is monotonic, so that no thread steals a chunk.
	{defect.LinearFlagUnset, finds(`store i32 (\d+), ptr %p.lastiter`), "0", ""},
	{defect.LinearFlagUnset, finds(`call void @__kmpc_dispatch_init_4u\(ptr @\d+, i32 %\w+, i32 (\d+)`),
		"536870947", "1073741859"},
	{defect.EmptyChunkedLoop, prints("OMP_NUM_THREADS=2"), "0", "fails"},
	{defect.LinearZeroTrip, only("12345", prints()), "12345", other},
	// The block that writes to the shared variable: the last iteration's, or one that every thread comes to.
	{defect.LinearWrittenByAll,
		finds(`(?m)^([a-z_.]+)\d*:.*\n(?:  .*\n)*?.*load i32, ptr %.linear_result.*\n.*store .* ptr %loadgep_`),
		"omp_loop.linear_last", "omp.region.cont"},
	{defect.SimdIndexLost, prints(), "11", "-1"},
	{defect.ChunkedLoopVectorized, finds(`"llvm.loop.(parallel_accesses)"`), "", "parallel_accesses"},
	{defect.SimdLanesShareArray, finds(`"llvm.loop.(parallel_accesses)"`), "", "parallel_accesses"},
	{defect.DoacrossNotStarted, prints("OMP_NUM_THREADS=2"), "ok", "fails"},
	{defect.CollapseOverflows, prints(), "1 1", "none"},
	// One barrier comes ahead of the loop, and one ends it.
	{defect.PrivateBarrierDropped, inOrder(`call void @__kmpc_(barrier)`), "barrier barrier", "barrier"},
	{defect.EmptySectionsNoBarrier, inOrder(`call void @(produce|consume|__kmpc_barrier)`),
		"produce __kmpc_barrier consume", "produce consume"},
}
