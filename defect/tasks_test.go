package defect_test

import (
	"testing"

	"github.com/ompscope/ompscope/defect"
)

var taskProofs = []proof{
	{defect.SharedDependArray, holder(".dep.arr.addr = alloca"), "_QQmain..omp_par.1", "_QQmain"},
	// The runtime is given the lower bound, the upper bound and the step.
	{defect.TaskloopBounds, inOrder(`store i64 (-?\d+), ptr %gep_\w+\.val`), "1 4 1", "10 1 -3"},
	{defect.TaskloopBounds, prints(), "1 0 0 1 0 0 1 0 0 1", "fails"},
	{defect.TaskloopStepEscapes, breaks, "", "cross-function"},
	{defect.TaskloopStepEscapes, prints(), "5", broken},
	{defect.TaskloopAlwaysFinal, prints(), "0", "8"},
	{defect.StrictIgnored, prints(), "1 2 3 4 1 2 3 4 1 2", "1 2 3 4 5 1 2 3 4 5"},
	// Flag 0x40 has the runtime wait for the event.
	{defect.DetachIgnored, inOrder(`call ptr @__kmpc_omp_task_alloc\(ptr @\d+, i32 %\w+, i32 (\d+)`), "65 1", "1 1"},
	{defect.DetachStaleHandle, prints(), "1", "fails"},
	{defect.DetachUndeferred, prints(), "2", "1"},
	// The only integers that are stored in a task's record are the two priorities.
	{defect.PriorityLost, inOrder(`getelementptr inbounds \{ ptr, ptr \}.*\n\s*store i32 (\d+)`), "1 9", ""},
	{defect.MergeableRunsAtOnce, prints(), "0", "4"},
	{defect.TaskloopLeaks, prints(), "T", "F"},
	{defect.TaskloopCopyCrash, stopsLLVM(`(PLEASE submit a bug report)`), "", "PLEASE submit a bug report"},
	{defect.PrivateBarrierHangs, holder("@__kmpc_barrier("), "", "_QQmain..omp_par.1 omp_taskloop_dup"},
	{defect.TaskloopInitCrash, stopsLLVM(`(PLEASE submit a bug report)`), "", "PLEASE submit a bug report"},
	{defect.TaskloopGrowsStack, prints(), "2000001", "fails"},
}

// TestDependencesHold runs a program whose defect is a race, and so shows reliably only in its IR.
func TestDependencesHold(t *testing.T) {
	if got := prints()(subject{t, defect.SharedDependArray.Info(), nil}); got != "0" {
		t.Errorf("tasks out of order: %s", got)
	}
}
