package defect_test

import "github.com/ompscope/ompscope/defect"

var atomicProofs = []proof{
	{defect.AtomicLibcallSize, finds(`call .*@__atomic_\w+\(i64 (\d+)`), "16", "8"},
	{defect.AtomicLibcallSize, prints(), "6000000", "0"},
	{defect.AtomicLibcallOrder, finds(`call i1 @__atomic_compare_exchange\(.*, i32 (\d), i32 \d\)`), "5", "7"},
	{defect.AtomicUpdateFolded, stopsLLVM(`error: (no atomic update operation)`), "", "no atomic update operation"},
	{defect.AtomicLoadRelease, finds(`load atomic .* (\w+), align`), "monotonic", "release"},
	{defect.AtomicPrivatePointer, beside(defect.GPUCallMissing, finds(`declare void @__atomic_load\((.*)\)`)),
		"i64, ptr, ptr, i32", "i64, ptr, ptr addrspace(5), i32"},
	{defect.AtomicTypeInvalid, stopsLLVM(`size must be (byte-sized)`), "", "byte-sized"},
}
