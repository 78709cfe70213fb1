package share

import (
	"cmp"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A device's runtime has a call that runs a whole loop, and that is all that LLVM
// uses. It knows one schedule, and its chunk arguments are of no use: given any,
// it skips some iterations and repeats others. So a loop that asks for more
// stays in place and asks for its bounds, as on the host.

// staysInPlace reports whether a device's loop needs more than that call can do.
func (x *Sharer) staysInPlace(w *Loop) bool {
	// In a generic kernel the call takes a thread's place in the block for its
	// number, which is wrong for the main thread when it runs a region alone.
	stays := w.Among == AmongTeamsAndThreads && x.GPU && !x.SPMD && !x.Replays(defect.GenericKernelStack)
	// A GPU's __kmpc_ordered is empty. It keeps order by giving one thread the whole loop.
	if x.GPU && w.Among == amongThreads && w.Schedule&ordered != 0 {
		waits := query.Finds(x.Source, w.Op, query.Named("omp.ordered.region", "omp.ordered"))
		stays = !x.DefectIf(defect.GPUOrderedIgnored, waits) || stays
	}
	if forThreads, forTeams := x.ignoredSchedules(w); forThreads || forTeams {
		stays = !x.DefectAs(defect.DeviceScheduleIgnored, x.harmOfIgnoring(w, forThreads, forTeams)) || stays
	}
	return stays
}

// ignoredSchedules reports whether a loop's clauses ask for another schedule than
// the runtime's own, among threads and among teams. A GPU deals out one iteration
// at a time, and the CPU device gives each a block.
func (x *Sharer) ignoredSchedules(w *Loop) (forThreads, forTeams bool) {
	other := func(chunk model.Value) bool {
		size, known := model.IntValue(chunk)
		if x.GPU {
			return !known || size != 1
		}
		return chunk != nil
	}
	if w.Among == AmongTeams {
		return false, w.Op.Has("dist_schedule_static") && other(w.Chunk)
	}
	if kind := w.Op.Attr("schedule_kind").Str(); kind != "" && kind != "auto" {
		forThreads = kind != "static" || other(w.Chunk)
	}
	return forThreads, w.Teams != 0 && (x.GPU || w.TeamChunk != nil)
}

// A question is whether a construct calls one of OpenMP's routines.
type question struct {
	within  *mlir.Op
	routine string
}

// harmOfIgnoring says what it costs a loop to run under the wrong schedule. The
// answer can be wrong only if the clause fixes who runs what, and the loop asks who it is.
func (x *Sharer) harmOfIgnoring(w *Loop, forThreads, forTeams bool) defect.Impact {
	size, known := model.IntValue(w.Chunk)
	kind := w.Op.Attr("schedule_kind").Str()
	anyWillDo := (kind == "dynamic" || kind == "guided") && (w.Chunk == nil || known && size == 1)
	asks := func(construct, routine string) bool {
		q := question{cmp.Or(query.EnclosingOnDevice(w.Op, construct), w.Op), routine}
		answer, known := x.calls[q]
		if !known {
			answer = query.Finds(x.Source, q.within, query.CallOf(routine))
			x.calls[q] = answer
		}
		return answer
	}
	if forThreads && !anyWillDo && asks("omp.parallel", "omp_get_thread_num") ||
		forTeams && asks("omp.teams", "omp_get_team_num") {
		return defect.Result
	}
	return defect.Cost
}

// shareInPlace divides a device's loop as the host would, and returns the point after it.
func (x *Sharer) shareInPlace(rt *model.Builder, w *Loop) model.Point {
	w.InPlace = true
	w.Barrier = w.Barrier && !meetsAnyway(w.Op)
	if w.Among != AmongTeams {
		x.fitSchedule(rt, w)
	}
	// A GPU's own flag is wrong for some chunks, and its arithmetic for an empty loop.
	if len(w.Op.Group("linear_vars")) > 0 {
		x.flagLastIteration(rt, w)
		defer func(own *model.Instr) { w.Slots.Last = own }(w.Slots.Last)
	}
	if w.Among == AmongTeamsAndThreads {
		return x.shareInTwoLevels(rt, w)
	}
	return x.Divide(rt, w)
}

// fitSchedule picks the threads' schedule from those that a GPU's runtime knows.
func (x *Sharer) fitSchedule(rt *model.Builder, w *Loop) {
	switch base := w.Schedule & scheduleBase; {
	case base == guidedSimd:
		w.Schedule += guided - guidedSimd
	case base == environmentSimd:
		w.Schedule += fromEnvironment - environmentSimd
	case x.GPU && !w.Op.Has("schedule_kind"): // neighbouring threads get neighbouring iterations
		w.Schedule += staticChunked - static
		w.Chunk = rt.Int(w.Loop.IVType(), 1)
	}
}
