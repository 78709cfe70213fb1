package defect_test

import "github.com/ompscope/ompscope/defect"

var laterProofs = []proof{
	{defect.ScanRefused, stopsLLVM(`Unhandled clause (reduction with modifier)`), "", "reduction with modifier"},
	{defect.AllocateRefused, stopsLLVM(`Unhandled clause (allocate)`), "", "allocate"},
	{defect.BareRefused, stopsLLVM(`Unhandled clause (ompx_bare)`), "", "ompx_bare"},
	{defect.NewerRefused, stopsLLVM(`custom op '(omp.scope)' is unknown`), "", "omp.scope"},
}
