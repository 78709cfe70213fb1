package defect

// The defects of map clauses and data regions.
const (
	MapSpanWrong       ID = "map-span-wrong"
	SectionOffsetWrong ID = "section-offset-wrong"
	MapSizeUnpadded    ID = "map-size-unpadded"
	DataRegionSkipped  ID = "data-region-skipped"
)

var mapping = []Defect{
	{
		ID: MapSpanWrong, Impact: Result, Releases: llvm22,
		Summary: "The mapped part of a derived type is measured to a member that lies within another",
		Cause: "Inner members are weeded out as a side effect of sorting, which does not compare every pair. " +
			"One that is on the heap gives a nonsense size.",
		Workaround: "Map the allocatable member as a whole",
		Example:    Example{Shows: "Two members of an allocatable member of a derived type", Passes: hostOnly},
	},
	{
		ID: SectionOffsetWrong, Impact: Result, Releases: llvm22,
		Summary: "A section such as a(:, i, j) of an allocatable or a pointer maps the wrong elements",
		Cause: "Its start is worked out from the extents of its bounds, and that of a single subscript is 1, " +
			"not the array's.",
		Workaround: "Map the whole array, or a pointer that is associated with the section",
		Example:    Example{Shows: "One column of a three-dimensional allocatable", Passes: hostFirst},
	},
	{
		ID: MapSizeUnpadded, Impact: Result, Releases: llvm22,
		Summary:    "A map of x87 reals is too short, so its last elements are not copied",
		Cause:      "The size counts the 10 bytes of each value, not the 16 that it takes in memory.",
		Workaround: "Use real(8) or real(16)",
		Example:    Example{Shows: "A mapped array of x87 reals", Passes: hostOnly},
	},
	{
		ID: DataRegionSkipped, Impact: Result, Releases: llvm22,
		Summary:    "A data region with use_device_addr or use_device_ptr does not run if its if clause is false",
		Cause:      "The body is emitted only in the branch that gets the device addresses.",
		Workaround: "Test the condition outside the construct, and drop the if clause",
		Example:    Example{Shows: "A data region with use_device_addr and a false if clause", Passes: hostOnly},
	},
}
