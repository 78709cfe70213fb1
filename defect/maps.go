package defect

// The defects of map clauses and data regions.
const (
	MapSpanWrong             ID = "map-span-wrong"
	SectionOffsetWrong       ID = "section-offset-wrong"
	MapSizeUnpadded          ID = "map-size-unpadded"
	DataRegionSkipped        ID = "data-region-skipped"
	UpdateIgnoresGaps        ID = "update-ignores-gaps"
	DeviceAddrDescriptor     ID = "device-addr-descriptor"
	DeclaredSectionFromStart ID = "declared-section-from-start"
	MemberSectionOverruns    ID = "member-section-overruns"
	DataRegionChangesDevice  ID = "data-region-changes-device"
	StringSectionOffset      ID = "string-section-offset"
	RepeatedMapNotCopied     ID = "repeated-map-not-copied"
	MemberRestNotCopied      ID = "member-rest-not-copied"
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
	{
		ID: UpdateIgnoresGaps, Impact: Result, Releases: llvm22,
		Summary:    "A target update of a section that is not contiguous, such as a row, copies the wrong elements",
		Cause:      "The bounds become one entry, of as many adjacent elements as the section has.",
		Workaround: "Update whole columns, or the whole array",
		Example:    Example{Shows: "An update of one row of a matrix", Passes: hostFirst},
	},
	{
		ID: DeviceAddrDescriptor, Impact: Result, Releases: llvm22,
		Summary: "With use_device_addr, an allocatable, a pointer or an assumed-shape array gets a wrong descriptor",
		Cause: "The region is given the address that the runtime returns for the descriptor. For a global that is " +
			"the data's, for an assumed-shape array a descriptor of the host's data, and at best it is on the device.",
		Workaround: "Pass the array to an explicit-shape dummy, and name that in the clause",
		Example:    Example{Shows: "A kernel that gets an allocatable by its device address", Passes: hostFirst},
	},
	{
		ID: DeclaredSectionFromStart, Impact: Result, Releases: llvm22,
		Summary:    "A map or an update of a section of a declare target array copies the array's first elements",
		Cause:      "The entry has the section's length, but its address is not moved to where the section starts.",
		Workaround: "Name the whole array",
		Example:    Example{Shows: "An update of the middle of a declare target array", Passes: hostFirst},
	},
	{
		ID: MemberSectionOverruns, Impact: Result, Releases: llvm22,
		Summary: "A map of several members ends in the wrong place if the last is a section or an array of strings",
		Cause: "The end is taken to be the whole member's length, or one character, from where its section " +
			"starts. The runtime refuses a range that only overlaps what it has mapped.",
		Workaround: "Map the whole variable",
		Example:    Example{Shows: "Sections of two members of a variable that is on the device", Passes: hostFirst},
	},
	{
		ID: DataRegionChangesDevice, Impact: Result, Releases: llvm22,
		Summary:    "A data region that changes the default device is ended on the new one, so nothing is copied back",
		Cause:      "Both of its calls are given -1, which the runtime takes for the default device of that moment.",
		Workaround: "Give the region a device clause",
		Example:    Example{Shows: "A data region that calls omp_set_default_device", Passes: hostFirst},
	},
	{
		ID: StringSectionOffset, Impact: Result, Releases: llvm22,
		Summary: "A section of an array of strings is mapped from the wrong address",
		Cause: "Its bounds end with those of the strings' length. That is taken for the slowest dimension, so " +
			"the start is moved by one character for each element.",
		Workaround: "Map the whole array",
		Example:    Example{Shows: "An update of the last of three words", Passes: hostFirst},
	},
	{
		ID: RepeatedMapNotCopied, Impact: Result, Releases: llvm22,
		Summary: "A variable in two map clauses of one construct is copied only as the first says",
		Cause: "Each clause gets an entry. The runtime copies in only for the entry that allocates, and back " +
			"only for the one that frees.",
		Workaround: "Name the variable once, with the map type that covers both",
		Example:    Example{Shows: "A variable that is mapped to, and again from", Passes: hostFirst},
	},
	{
		ID: MemberRestNotCopied, Impact: Result, Releases: llvm22,
		Summary: "If a variable is mapped with a section of one of its members, the rest of that member is " +
			"not copied",
		Cause:      "The variable's own entries go around the whole member, and the member's covers only the section.",
		Workaround: "Drop the section, which the variable's map covers",
		Example: Example{Shows: "A variable that is mapped whole, and a section of its member too",
			Passes: hostFirst},
	},
}
