package defect_test

import "github.com/ompscope/ompscope/defect"

var mapProofs = []proof{
	// The size is that of the descriptor, or the distance from the variable to the heap.
	{defect.MapSpanWrong, finds(`sub i64 %\d+, ptrtoint \(ptr (@_QFEx) to i64\)`), "", "@_QFEx"},
	{defect.SectionOffsetWrong, only("35", printsOffloaded()), "35", other},
	{defect.MapSizeUnpadded, finds(`@.offload_sizes = .*\[i64 (\d+)\]`), "64", "40"},
	{defect.DataRegionSkipped, prints(), "1", "0"},
	{defect.UpdateIgnoresGaps, printsOffloaded(), "1 2 3 4", "1 2 0 0"},
	{defect.DeviceAddrDescriptor, only("1 1 7 1", printsOffloaded()), "1 1 7 1", other},
	{defect.DeclaredSectionFromStart, printsOffloaded(), "0 0 3 4 0", "1 2 0 0 0"},
	{defect.MemberSectionOverruns, printsOffloaded(), "5 6", "fails"},
	{defect.DataRegionChangesDevice, printsOffloaded(), "2", "1"},
	{defect.StringSectionOffset, printsOffloaded(), "aaaaaaaabbbb", "aabbbbaaaaaa"},
	{defect.RepeatedMapNotCopied, printsOffloaded(), "2", "1"},
	{defect.MemberRestNotCopied, printsOffloaded(), "2 2 2 2", "1 2 2 1"},
}
