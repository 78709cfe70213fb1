package defect_test

import "github.com/ompscope/ompscope/defect"

var teamProofs = []proof{
	// Only one thread of a team would reach the barrier, and the one in __kmpc_end_reduce.
	{defect.TeamsReductionHangs, finds(`call .*@__kmpc_(end_reduce\w*|barrier)`), "end_reduce_nowait",
		"barrier end_reduce"},
	// The copies are combined by each team, or once after the league has ended.
	{defect.TeamsShareReduction, holder("@__kmpc_reduce_nowait("), "_QQmain..omp_par", "_QQmain"},
	{defect.ProcBindPrimary, finds(`call void @__kmpc_push_proc_bind\(.*i32 (\d+)\)`), "2", "5"},
	{defect.ClauseKindInvalid, stopsLLVM(`(Call parameter type) does not match`), "", "Call parameter type"},
}
