// Package share divides a canonical loop among threads, teams, or both.
//
// On the host the loop stays where it is, and asks the runtime for its bounds:
// once for a static schedule (static.go), and again after each chunk for any
// other (dynamic.go). On a device the runtime owns the loop, and the body
// becomes a function that it calls (device.go), unless a clause asks for more
// than that can do (inplace.go).
package share

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/cancel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Sharer divides loops.
type Sharer struct {
	*pass.Pass
	runtime *rtcall.Runtime
	exits   *cancel.Exits
	loops   *canon.Loops
	queue   *queue.Queue
	// calls holds the answers so far, as one region may have many loops.
	calls map[question]bool
}

// New returns the Sharer of a pass.
func New(p *pass.Pass, runtime *rtcall.Runtime, exits *cancel.Exits, loops *canon.Loops, q *queue.Queue) *Sharer {
	return &Sharer{p, runtime, exits, loops, q, map[question]bool{}}
}

// sharing says among whom a loop's iterations are divided.
type sharing uint8

// The ways to share a loop.
const (
	amongThreads sharing = iota
	AmongTeams
	AmongTeamsAndThreads
)

// Loop is a loop that is about to be divided.
type Loop struct {
	Op      *mlir.Op // omp.wsloop, omp.distribute or omp.sections
	Loop    *canon.Loop
	Loc     *model.MDNode
	Allocas model.Point
	Among   sharing
	Barrier bool
	// InPlace is set by Divide if a device's loop is divided as the host's are.
	InPlace bool

	Schedule Schedule
	Chunk    model.Value // may be nil
	// Teams is the schedule of a dist_schedule clause on a loop that threads
	// share too, or 0.
	Teams     Schedule
	TeamChunk model.Value // may be nil

	// Slots are where the runtime says which iterations are this thread's.
	Slots struct{ Last, lower, upper, stride *model.Instr }
	// next is the call that asks for a chunk, if the runtime deals them out.
	next *model.Instr
}

// Divide divides a loop, and returns the point after it.
func (x *Sharer) Divide(rt *model.Builder, w *Loop) model.Point {
	if x.Device && !w.InPlace {
		if x.staysInPlace(w) {
			return x.shareInPlace(rt, w)
		}
		return x.shareOnDevice(rt, w)
	}
	// One runtime call divides a loop among teams and threads only if both
	// schedules are the default.
	plain := w.Schedule&(scheduleBase|ordered) == static && w.Teams == 0
	if w.Among == AmongTeamsAndThreads && !plain &&
		!x.DefectBy(defect.DistScheduleOverlap,
			x.Harm.DistScheduleOverlap(w.Op, w.Teams != 0 && w.Schedule.isStatic())) {
		return x.shareInTwoLevels(rt, w)
	}
	inOrder := w.Schedule&ordered != 0 && w.Teams == 0 && w.Among != AmongTeams
	switch {
	case inOrder || !w.Schedule.isStatic() && w.Among != AmongTeams:
		return x.shareDynamically(rt, w)
	case w.Chunk != nil || w.TeamChunk != nil:
		return x.shareInChunks(rt, w)
	}
	return x.Evenly(rt, w)
}

// shareInTwoLevels gives each team its iterations, and then divides those among
// the team's threads.
func (x *Sharer) shareInTwoLevels(rt *model.Builder, w *Loop) model.Point {
	league := *w
	league.Among, league.Teams, league.TeamChunk = AmongTeams, 0, nil
	league.Schedule, league.Chunk = TeamSchedule(w.TeamChunk != nil), w.TeamChunk
	after := x.Divide(rt, &league)
	if league.Chunk == nil {
		// The threads must be done with the runtime before the team is.
		emit.SplitBefore(w.Loop.Exit.First(), "omp_loop.team_exit")
	}
	w.Among, w.Teams, w.TeamChunk, w.Barrier = amongThreads, 0, nil, false
	x.Divide(rt, w)
	return after
}

// sized returns the variant of a runtime function for an unsigned loop variable.
func (x *Sharer) sized(name omprt.Func, t model.Type) omprt.Func {
	switch model.IntBits(t) {
	case 32:
		return name + "_4u"
	case 64:
		return name + "_8u"
	}
	x.Fail(x.Op(), "the runtime cannot divide a loop whose variable is %s; it needs i32 or i64", model.TypeString(t))
	return ""
}

// allocateSlots emits the memory in which the runtime gives a thread its share.
func (w *Loop) allocateSlots(rt *model.Builder, t model.Type) {
	w.Slots.Last = rt.Alloca(types.I32, "p.lastiter")
	w.Slots.lower, w.Slots.upper, w.Slots.stride = rt.Alloca(t, "p.lowerbound"), rt.Alloca(t, "p.upperbound"),
		rt.Alloca(t, "p.stride")
}

// endSharing emits the barrier that ends a loop, if it has one, at the runtime cursor.
func (x *Sharer) endSharing(rt *model.Builder, w *Loop) {
	if w.Barrier {
		x.exits.Barrier(emit.Put(rt, rt.Point, w.Loc), rtcall.ImplicitBarrier, false)
	}
}

// Sharers names those who share a loop, in a sentence.
var Sharers = [...]string{amongThreads: "team's threads", AmongTeams: "teams",
	AmongTeamsAndThreads: "teams and their threads"}

// Describe explains what Divide did to a loop.
func (x *Sharer) Describe(w *Loop) string {
	switch {
	case x.Device && !w.InPlace:
		return "On a device the runtime owns the loop, so the body is queued to become a function that it calls for " +
			"each iteration."
	case w.Among != AmongTeams && (w.Schedule&ordered != 0 || !w.Schedule.isStatic()):
		return "Each thread calls __kmpc_dispatch_next for a chunk, runs the loop over it, and asks again until " +
			"none is left."
	case w.Chunk != nil || w.TeamChunk != nil:
		return "One runtime call says where this thread's first chunk is and how far apart its chunks lie; a new " +
			"outer loop, omp_dispatch, steps through them."
	}
	return "One runtime call, in the preheader, narrows the bounds to one run of iterations for each of the " +
		Sharers[w.Among] + "."
}
