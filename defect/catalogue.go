package defect

import (
	"fmt"
	"slices"
	"strings"
)

// Release names a release of LLVM, as --like takes it.
type Release string

// The releases that defects are recorded against.
const (
	LLVM20 Release = "llvm-20"
	LLVM21 Release = "llvm-21"
	LLVM22 Release = "llvm-22"
)

// Defect is an entry of the catalogue.
type Defect struct {
	ID ID
	// Summary says what goes wrong, in a line; Cause says why.
	Summary, Cause string
	// Releases lists those in which the defect was seen. It is empty for a
	// mistake that was caught before any release had it.
	Releases []Release
	// Report is an issue or pull request of llvm/llvm-project, or 0.
	Report int
	// Device says that the defect shows only in code for a target device.
	Device bool
	sample string
}

var llvm22 = []Release{LLVM22}

var catalogue = []Defect{
	{ID: StaleAllocaPoint, Releases: []Release{LLVM20}, Report: 145051, sample: "nested",
		Summary: "An alloca lands in one function and its users in another",
		Cause:   "The alloca lookup takes the top of the stack even when that frame's block belongs to another function, as it does in a target inside a task."},
	{ID: VerifyBeforeFinalize, Report: 145051, sample: "nested",
		Summary: "The module is verified before its regions are outlined",
		Cause:   "Verification runs ahead of finalize, so it judges half-built code and never sees what outlining makes of it."},
	{ID: KernelCallsWithoutDbg, Releases: llvm22, Report: 217467, Device: true,
		Summary: "__kmpc_target_init and __kmpc_target_deinit have no !dbg",
		Cause:   "The debug location is cleared on entering the kernel. The calls fail verification once a device runtime with debug info is linked in."},
	{ID: KernelLocationInParent, Report: 217407, Device: true,
		Summary: "A kernel's runtime calls carry a location in the parent's subprogram",
		Cause:   "The location of the host's launch code is reused inside the kernel, which has a subprogram of its own."},
	{ID: RuntimeCallsWithoutDbg, Releases: llvm22, Report: 222299,
		Summary: "Runtime calls have no !dbg in a function with debug info",
		Cause:   "The debug location is dropped when the builder moves, as it does for a reduction's epilogue."},
	{ID: SharedDependArray, Releases: llvm22,
		Summary: "Threads share one dependence array, so tasks run out of order",
		Cause:   "The array is allocated in the function's entry block, outside the parallel region, and every thread writes its own dependences to it."},
	{ID: AtomicLibcallSize, Releases: llvm22, Report: 192404,
		Summary: "An atomic library call is given the wrong size",
		Cause:   "The size is taken from the pointer's type, not from the type of the value, so half of a 16-byte complex is updated."},
	{ID: AtomicLibcallOrder, Releases: llvm22, Report: 191857,
		Summary: "An atomic library call is given the wrong memory order",
		Cause:   "LLVM's own numbering of orderings is passed where C's belongs: seq_cst becomes 7, not 5."},
	{ID: AtomicLoadRelease, Releases: llvm22, Report: 199490,
		Summary: "An atomic load has release ordering, which is invalid IR",
		Cause:   "The construct's ordering is copied to the load that starts a compare-and-exchange loop."},
	{ID: AtomicPrivatePointer, Releases: llvm22, Device: true,
		Summary: "On an AMD GPU, an atomic library call is given pointers in the private address space",
		Cause:   "Its temporaries are passed as they were allocated, and not cast to generic pointers."},
	{ID: WideRealsRounded, Releases: llvm22,
		Summary: "A real(10) or real(16) constant loses all but a double's digits, or becomes infinite",
		Cause:   "MLIR's reader takes every decimal literal as a double. So mlir-translate has this defect, and flang, which never reads the text, does not."},
	{ID: TaskloopBounds, Releases: llvm22,
		Summary: "A taskloop that counts down aborts in the runtime",
		Cause:   "The loop's own bounds and step go to the runtime, which takes the bounds as unsigned 64-bit numbers."},
	{ID: TaskloopStepEscapes, Releases: llvm22, Report: 190198,
		Summary: "A taskloop's body refers to an instruction in another function",
		Cause:   "The step is not reloaded in the outlined body."},
	{ID: TaskloopAlwaysFinal, Releases: llvm22,
		Summary: "A taskloop with a final clause makes final tasks even when the condition is false",
		Cause:   "The flag is set because the clause is there; its condition is never read."},
	{ID: StrictIgnored, Releases: llvm22,
		Summary: "A taskloop with a strict grainsize or num_tasks is cut up as if it had none",
		Cause:   "The modifier is never read, and the runtime function that takes it is never called."},
	{ID: DetachIgnored, Releases: llvm22,
		Summary: "A task with a detach clause completes before its event is fulfilled",
		Cause:   "The event is made, but the task lacks the flag that has the runtime wait for it."},
	{ID: DistScheduleOverlap, Releases: llvm22,
		Summary: "A distribute parallel do with dist_schedule runs iterations twice",
		Cause:   "The threads' schedule is not confined to the chunk that their team was given."},
	{ID: SerialDistributeWrong, Releases: llvm22,
		Summary: "On the host, a distribute parallel do whose if clause is false aborts, or skips iterations",
		Cause:   "The loop is divided among the teams from inside the parallel region, and once that is serialized the runtime no longer finds the league."},
	{ID: TeamsReductionHangs, Releases: llvm22,
		Summary: "On the host, a teams distribute with a reduction never ends if a team has several threads",
		Cause:   "The reduction ends in a barrier, but only the first thread of each team runs a teams region."},
	{ID: TeamsShareReduction, Releases: llvm22,
		Summary: "The teams of a host league race on one copy of a reduction variable",
		Cause:   "Unless one distribute loop holds every use, the copy is made and combined outside the region, which on the host only one thread runs."},
	{ID: LinearRewritesOutside, Releases: llvm22, Report: 188851,
		Summary: "A second linear loop rewrites a load in the first, which its copy does not dominate",
		Cause:   "Uses of a linear variable are picked by the name of their block, and the earlier loop's blocks have that name too."},
	{ID: LinearFlagUnset, Releases: llvm22,
		Summary: "After a dynamic loop, a linear variable is written back by the wrong thread, or by none",
		Cause:   "The flag that says who ran the last iteration is not initialized for a thread that gets no chunk, and is cleared if that thread goes on to steal an earlier one."},
	{ID: ReductionForeignLine, Releases: llvm22, Report: 222305,
		Summary: "One procedure carries a source line of another",
		Cause:   "A reduction is declared once for the file, and its code keeps the location of its first use wherever it is inlined."},
	{ID: AllocaInLoop, Releases: llvm22,
		Summary: "A construct in a loop takes more stack on every round",
		Cause:   "Its own variables, such as those of a linear clause or of copyprivate, are allocated where the builder stands and not in the alloca block."},
	{ID: HelpersInKernelScope, Releases: llvm22, Report: 211385,
		Summary: "The helper functions of a reduction or a taskloop carry the scope of the kernel or procedure that needed them",
		Cause:   "The builder keeps that location while it fills the helpers. They have no subprogram, so LLVM's verifier does not look."},
	{ID: TeamsPrivatePointers, Releases: llvm22, Report: 222176, Device: true,
		Summary: "An outlined teams body takes pointers in the private address space",
		Cause:   "Its arguments are not cast to generic pointers, which is what the runtime passes."},
	{ID: GPUReductionByRef, Releases: llvm22, Device: true,
		Summary: "A GPU reduction of an array or an allocatable reads uninitialized descriptors",
		Cause:   "The helpers' descriptors get an address and no bounds or strides, a lane takes over another's address in place of its data, and the teams' buffer is sized for a pointer."},
	{ID: GPUReductionOddBytes, Releases: llvm22, Device: true,
		Summary: "A GPU reduction mishandles data whose size is not a multiple of four bytes",
		Cause:   "A shuffled piece of one or two bytes is stored as four, and between warps the last pieces are taken from the start of the data."},
	{ID: DeviceLoopWithoutBarrier, Releases: llvm22, Device: true,
		Summary: "On a device, threads do not wait for each other after a worksharing loop",
		Cause:   "The loop becomes one call to the device runtime, which has no barrier, and none is emitted after it."},
	{ID: DeclareTargetPointerSkipped, Releases: llvm22, Device: true,
		Summary: "Device code misses the data of a link or unified-memory variable",
		Cause:   "Such a variable is reached through a pointer. Only a kernel's own code is rewritten to use it, and under unified_shared_memory the pointer is not loaded."},
	{ID: GPUTaskCrash, Releases: llvm22, Device: true,
		Summary: "Translation crashes on a task in code for an AMD GPU",
		Cause:   "The task's captures are expected in an alloca, but what the outlined call passes is that alloca cast out of its address space."},
	{ID: ClauseEscapesKernel, Releases: llvm22,
		Summary: "A clause of a task in a target region refers to a value of the function around the target",
		Cause:   "The clause's code is emitted at finalize, after the kernel's body was made to use its parameters in place of the parent's values."},
	{ID: AliasIsSecondArgument, Releases: llvm22,
		Summary: "Two names for one mapped variable give conflicting debug info for an argument",
		Cause:   "Every variable that describes an input is made the kernel's argument, but an argument may have only one."},
	{ID: MapNamesSwapped, Releases: llvm22,
		Summary: "A map entry's name string has the variable and the file in each other's place",
		Cause:   "The two are passed in the wrong order when the source location string is built."},
	{ID: LaunchWithoutLocation, Releases: llvm22,
		Summary: "A kernel launch tells the runtime that its source location is unknown",
		Cause:   "The launch is given the default ident_t, not one made from the construct's location."},
	{ID: MapCodeWrongLine, Releases: llvm22,
		Summary: "Map arrays, transfers and launches carry another statement's line, or none",
		Cause:   "The builder comes back from the allocas with the location of whatever instruction it finds. With none, the call to the host fallback fails verification."},
	{ID: MapSpanWrong, Releases: llvm22,
		Summary: "The mapped part of a derived type is measured to a member that lies within another",
		Cause:   "Inner members are weeded out as a side effect of sorting, which does not compare every pair. One that is on the heap gives a nonsense size."},
	{ID: SectionOffsetWrong, Releases: llvm22,
		Summary: "A section such as a(:, i, j) of an allocatable or a pointer maps the wrong elements",
		Cause:   "Its start is worked out from the extents of its bounds, and that of a single subscript is 1, not the array's."},
	{ID: MapSizeUnpadded, Releases: llvm22,
		Summary: "A map of x87 reals is too short, so its last elements are not copied",
		Cause:   "The size counts the 10 bytes of each value, not the 16 that it takes in memory."},
	{ID: DeferredArraysSwapped, Releases: llvm22,
		Summary: "A nowait construct with a mapper passes its sizes and its mappers in each other's place",
		Cause:   "The task stores its copies of the map arrays in one order, and its function takes them in another."},
	{ID: DataRegionSkipped, Releases: llvm22,
		Summary: "A data region with use_device_addr or use_device_ptr does not run if its if clause is false",
		Cause:   "The body is emitted only in the branch that gets the device addresses."},
	{ID: EmptyChunkedLoop, Releases: []Release{LLVM20, LLVM21}, Report: 170863,
		Summary: "A loop with a chunked static schedule and no iterations divides by zero",
		Cause:   "Its last iteration is reckoned as the trip count less one, which wraps round, and the runtime answers with a stride of 0."},
	{ID: TargetTaskDeadFrame, Releases: []Release{LLVM20}, Report: 133499,
		Summary: "A nowait target reads its map arrays from a stack frame that is gone",
		Cause:   "The deferred task is given the arrays' addresses, not copies of them."},
}

// All returns the catalogue, which the caller must not change.
func All() []Defect { return catalogue }

// Info returns the defect's entry in the catalogue.
func (id ID) Info() Defect {
	d, _ := Lookup(string(id))
	return d
}

// Sample returns the name of the sample that shows the defect.
func (d Defect) Sample() string {
	if d.sample != "" {
		return d.sample
	}
	return string(d.ID)
}

// ReportURL returns the address of the defect's report, or "".
func (d Defect) ReportURL() string {
	if d.Report == 0 {
		return ""
	}
	return fmt.Sprintf("https://github.com/llvm/llvm-project/issues/%d", d.Report)
}

// In reports whether the defect was seen in a release.
func (d Defect) In(release Release) bool { return slices.Contains(d.Releases, release) }

// Like returns the defects of a release that the engine can imitate, which is
// LLVM 22 alone: older releases differ in much besides their defects.
func Like(release string) (Set, bool) {
	if Release(release) != LLVM22 {
		return nil, false
	}
	set := Set{}
	for _, d := range catalogue {
		if d.In(LLVM22) {
			set[d.ID] = true
		}
	}
	return set, true
}

// Lookup returns the defect with that name. Its error suggests names that come close.
func Lookup(name string) (Defect, error) {
	var near []string
	for _, d := range catalogue {
		if string(d.ID) == name {
			return d, nil
		}
	}
	wanted := strings.ReplaceAll(strings.ToLower(name), "_", "-")
	for _, d := range catalogue {
		if id := string(d.ID); len(wanted) >= 3 && strings.Contains(id, wanted) || distance(id, wanted) <= 3 {
			near = append(near, id)
		}
	}
	if len(near) == 0 {
		return Defect{}, fmt.Errorf("no defect is named %q; `ompscope defects` lists them", name)
	}
	return Defect{}, fmt.Errorf("no defect is named %q; did you mean %s?", name, strings.Join(near, " or "))
}

// distance counts the single-byte edits that turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
