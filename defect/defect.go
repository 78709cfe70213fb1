// Package defect is the catalogue of known LLVM defects.
//
// Each defect is a named switch at the place in the engine where it happens.
// With the switch off the engine does the right thing; with it on, it does what
// LLVM did.
package defect

// ID is a defect's name, as --defect takes it.
type ID string

// The defects.
const (
	StaleAllocaPoint            ID = "stale-alloca-point"
	VerifyBeforeFinalize        ID = "verify-before-finalize"
	KernelCallsWithoutDbg       ID = "kernel-calls-without-dbg"
	KernelLocationInParent      ID = "kernel-location-in-parent"
	RuntimeCallsWithoutDbg      ID = "runtime-calls-without-dbg"
	SharedDependArray           ID = "shared-depend-array"
	AtomicLibcallSize           ID = "atomic-libcall-size"
	AtomicLibcallOrder          ID = "atomic-libcall-order"
	AtomicLoadRelease           ID = "atomic-load-release"
	TaskloopBounds              ID = "taskloop-bounds"
	TaskloopStepEscapes         ID = "taskloop-step-escapes"
	TaskloopAlwaysFinal         ID = "taskloop-always-final"
	DetachIgnored               ID = "detach-ignored"
	DistScheduleOverlap         ID = "dist-schedule-overlap"
	LinearRewritesOutside       ID = "linear-rewrites-outside"
	ReductionForeignLine        ID = "reduction-foreign-line"
	AllocaInLoop                ID = "alloca-in-loop"
	HelpersInKernelScope        ID = "helpers-in-kernel-scope"
	TeamsPrivatePointers        ID = "teams-private-pointers"
	GPUReductionByRef           ID = "gpu-reduction-by-ref"
	GPUReductionOddBytes        ID = "gpu-reduction-odd-bytes"
	DeviceLoopWithoutBarrier    ID = "device-loop-without-barrier"
	DeclareTargetPointerSkipped ID = "declare-target-pointer-skipped"
	ClauseEscapesKernel         ID = "clause-escapes-kernel"
	GPUTaskCrash                ID = "gpu-task-crash"
	EmptyChunkedLoop            ID = "empty-chunked-loop"
	TargetTaskDeadFrame         ID = "target-task-dead-frame"
	TeamsShareReduction         ID = "teams-share-reduction"
	AliasIsSecondArgument       ID = "alias-is-second-argument"
	LinearFlagUnset             ID = "linear-flag-unset"
	StrictIgnored               ID = "strict-ignored"
	SectionOffsetWrong          ID = "section-offset-wrong"
	TeamsReductionHangs         ID = "teams-reduction-hangs"
	SerialDistributeWrong       ID = "serial-distribute-wrong"
	WideRealsRounded            ID = "wide-reals-rounded"
	AtomicPrivatePointer        ID = "atomic-private-pointer"
	MapNamesSwapped             ID = "map-names-swapped"
	LaunchWithoutLocation       ID = "launch-without-location"
	MapCodeWrongLine            ID = "map-code-wrong-line"
	MapSpanWrong                ID = "map-span-wrong"
	MapSizeUnpadded             ID = "map-size-unpadded"
	DeferredArraysSwapped       ID = "deferred-arrays-swapped"
	DataRegionSkipped           ID = "data-region-skipped"
)

// Set is a set of defects to replay. The zero Set is empty.
type Set map[ID]bool
