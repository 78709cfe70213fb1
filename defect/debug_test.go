package defect_test

import "github.com/ompscope/ompscope/defect"

var debugProofs = []proof{
	{defect.KernelCallsWithoutDbg, bareCalls, "", "__kmpc_target_deinit __kmpc_target_init"},
	{defect.KernelLocationInParent, breaks, "", "dbg-scope"},
	{defect.RuntimeCallsWithoutDbg, bareCalls, "", "__kmpc_end_reduce __kmpc_global_thread_num __kmpc_reduce"},
	// The loop of beta is at line 13, and that of alpha at line 4.
	{defect.ReductionForeignLine, finds(`c";[^;]*;beta;(\d+);`), "13", "13 4"},
	{defect.ReductionForeignLine, breaks, "", "foreign-line"},
	{defect.HelpersInKernelScope, breaks, "", "foreign-scope"},
	{defect.AliasIsSecondArgument, breaks, "", "dbg-record"},
	{defect.MapNamesSwapped, finds(`c";([^;]*;[^;]*);4;14;;`), "x;/ompscope/maps.f90", "/ompscope/maps.f90;x"},
	{defect.LaunchWithoutLocation, finds(`c";(unknown;unknown|[^;]*;ONE_WAY);`),
		"/ompscope/maps.f90;ONE_WAY", "unknown;unknown"},
	{defect.MapCodeWrongLine, lineOf("__tgt_target_data_update_mapper"), "8", "6"},
}

// bareCalls is the runtime functions that are called with no !dbg.
var bareCalls = finds(`(?m)call .*@(__kmpc_\w+)\([^!\n]*$`)
