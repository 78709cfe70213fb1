package defect_test

import "github.com/ompscope/ompscope/defect"

var targetProofs = []proof{
	{defect.ClauseEscapesKernel, breaks, "", "cross-function"},
	// The task's function takes the sizes third, and the mappers fourth.
	{defect.DeferredArraysSwapped, finds(`%struct.privates = type \{ \[3 x ptr\], \[3 x ptr\], (.*) \}`),
		"[3 x i64], [3 x ptr]", "[3 x ptr], [3 x i64]"},
	{defect.TargetTaskDeadFrame, breaks, "", "task-outlives-frame"},
	{defect.DeviceLoopWithoutBarrier, inOrder(`call .*@__kmpc_(for_static_loop|barrier)`),
		"for_static_loop barrier for_static_loop", "for_static_loop for_static_loop"},
	{defect.DeclareTargetPointerSkipped, finds(`load .*@_QMsettingsE(factor\w*)`),
		"factor_decl_tgt_ref_ptr", "factor"},
	{defect.DeviceScheduleIgnored, printsOffloaded(), "000111000111 001100110011", "000000111111 000000111111"},
	{defect.DeviceLinearCrash, stopsLLVM(`(Stack dump)`), "", "Stack dump"},
	{defect.FallbackReadsLate, prints(), "1", "2"},
	{defect.FallbackSharesScalar, prints(), "6 3", "6 0"},
	{defect.FallbackUnlimited, prints(), "2", "4"},
	{defect.LaunchIgnoresTeamsIf, printsOffloaded(), "1", "3"},
	{defect.KernelTakesHostTeams, printsOffloaded(), "2", "8"},
	{defect.FallbackJoinsTeam, prints(), "16", "8"},
}
