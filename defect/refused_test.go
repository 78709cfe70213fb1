package defect_test

import "github.com/ompscope/ompscope/defect"

var unhandled = stopsLLVM(`not yet implemented: Unhandled clause (\w+)`)

var refusedProofs = []proof{
	{defect.OrderRefused, unhandled, "", "order"},
	{defect.TaskReductionRefused, unhandled, "", "task_reduction"},
	{defect.TaskloopCollapseRefused, unhandled, "", "collapse"},
	{defect.TaskwaitDependRefused, unhandled, "", "depend nowait"},
	{defect.DataDependRefused, unhandled, "", "depend"},
}
