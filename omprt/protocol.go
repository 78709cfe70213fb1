package omprt

import (
	"strings"
	"sync"
)

// Pair is something that one runtime call opens and another must close, in the
// same function and on every path.
type Pair struct {
	// Name says what is open between the calls: "critical region".
	Name string
	// Runners says which threads of the team run the code between them.
	Runners Runners
	// Key is the closing call's parameter that tells one such pair from another,
	// or "". It repeats the opening call's argument of that name, or its result.
	Key string
	// Loose marks a pair that need not nest with the others, and whose closing
	// call may also stand alone.
	Loose bool
	// Cancellable marks a pair that a cancelled thread leaves with no call.
	Cancellable bool

	// opens and closes list the calls at each end, and inside those that have a
	// meaning only in between. A name may end in _*, as in the table of functions.
	opens, closes, inside string
}

// Runners says which threads of a team run a piece of code.
type Runners uint8

// The kinds of runners.
const (
	// SameThreads are whichever threads came to the opening call.
	SameThreads Runners = iota
	// AnyOneThread is whichever thread the runtime picks.
	AnyOneThread
	// ChosenThread is a thread that the program names.
	ChosenThread
	// ThreadsInTurn enter one at a time.
	ThreadsInTurn
	// SharingThreads each run a different share of a loop.
	SharingThreads
	// NewTeam is the calling thread, as a team of its own.
	NewTeam
)

// Divides reports whether the threads of the team part ways there.
func (r Runners) Divides() bool { return r != SameThreads && r != NewTeam }

const startsTeam = "fork_call fork_call_if serialized_parallel parallel_51 parallel_60"

// pairs is the protocol of the runtime. Every name lacks the prefix __kmpc_.
var pairs = []Pair{
	{Name: "single region", Runners: AnyOneThread, opens: "single", closes: "end_single"},
	{Name: "master region", Runners: ChosenThread, opens: "master", closes: "end_master"},
	{Name: "masked region", Runners: ChosenThread, opens: "masked", closes: "end_masked"},
	{Name: "critical region", Runners: ThreadsInTurn, Key: "lock", opens: "critical critical_with_hint",
		closes: "end_critical"},
	{Name: "ordered region", Runners: ThreadsInTurn, opens: "ordered", closes: "end_ordered"},
	{Name: "reduction", Runners: ThreadsInTurn, Key: "lock", opens: "reduce", closes: "end_reduce"},
	{Name: "nowait reduction", Runners: ThreadsInTurn, Key: "lock", opens: "reduce_nowait",
		closes: "end_reduce_nowait"},
	{
		Name: "static loop", Runners: SharingThreads,
		opens:  "for_static_init_* dist_for_static_init_* distribute_static_init_*",
		closes: "for_static_fini distribute_static_fini",
	},
	{
		Name: "dispatched loop", Runners: SharingThreads, Cancellable: true,
		opens: "dispatch_init_* dist_dispatch_init_*", closes: "dispatch_next_*",
		inside: "dispatch_next_* dispatch_fini_*",
	},
	{
		Name: "doacross loop", Cancellable: true,
		opens: "doacross_init", closes: "doacross_fini", inside: "doacross_wait doacross_post",
	},
	{Name: "serialized region", Runners: NewTeam, opens: "serialized_parallel", closes: "end_serialized_parallel"},
	{Name: "taskgroup", opens: "taskgroup", closes: "end_taskgroup", inside: "taskred_init"},
	{Name: "task reduction", Cancellable: true, opens: "taskred_modifier_init", closes: "task_reduction_modifier_fini"},
	{Name: "undeferred task", Key: "task", opens: "omp_task_begin_if0", closes: "omp_task_complete_if0"},
	{Name: "kernel", opens: "target_init", closes: "target_deinit"},
	{
		Name: "new task", Key: "task", Loose: true, opens: "omp_task_alloc omp_target_task_alloc",
		closes: "omp_task omp_task_with_deps omp_task_begin_if0 taskloop taskloop_5",
	},
	{Name: "request for threads", Loose: true, opens: "push_num_threads", closes: startsTeam},
	{Name: "request for a binding", Loose: true, opens: "push_proc_bind", closes: startsTeam},
	{Name: "request for teams", Loose: true, opens: "push_num_teams push_num_teams_51", closes: "fork_teams"},
	{Name: "shared allocation", Key: "memory", Loose: true, opens: "alloc_shared", closes: "free_shared"},
}

// Closer returns the name of the usual closing call.
func (p *Pair) Closer() Func {
	first, _, _ := strings.Cut(p.closes, " ")
	return Func(runtimePrefix + strings.TrimSuffix(first, "_*"))
}

// Role is a runtime function's part in the protocol. Its zero value is no part.
type Role struct {
	// Opens is the pair that a call opens, and Inside the one that must be open. Either may be nil.
	Opens, Inside *Pair
	// Closes lists the pairs that it closes.
	Closes []*Pair
	// Results lists what a call may return, if its part depends on that.
	Results []Result
	// Barrier says that every thread of the team must make the call, or none.
	Barrier bool
}

// Result is a number that a call may return, and what follows from it.
type Result struct {
	Value  int64
	Effect Effect
}

// Effect says whether a call played its part.
type Effect uint8

// The effects.
const (
	// Acts means that it opened or closed its pair.
	Acts Effect = iota
	// Passes means that it did neither.
	Passes
	// Permits means that the closing call may follow, but need not.
	Permits
	// Cancels means that the thread is to leave the construct that it is in.
	Cancels
)

var (
	admitted  = []Result{{1, Acts}, {0, Passes}}
	cancelled = []Result{{0, Passes}, {1, Cancels}}
	// With 2 the threads combine atomically and no lock is held. Clang closes that
	// case of a blocking reduction, and LLVM's own builder does not.
	combined = []Result{{1, Acts}, {2, Permits}, {0, Passes}}
)

var results = map[string][]Result{
	"single": admitted, "master": admitted, "masked": admitted, "reduce": combined, "reduce_nowait": combined,
	"cancel": cancelled, "cancellationpoint": cancelled, "cancel_barrier": cancelled,
	"dispatch_next_*": {{1, Passes}, {0, Acts}},
	"target_init":     {{-1, Acts}, {0, Passes}},
}

const (
	runtimePrefix = "__kmpc_"
	barriers      = "barrier cancel_barrier barrier_simple_spmd barrier_simple_generic copyprivate reduce"
)

var rolesByName = sync.OnceValue(func() map[Func]Role {
	roles := map[Func]Role{}
	give := func(names string, part func(*Role)) {
		for name := range strings.FieldsSeq(names) {
			role := roles[Func(runtimePrefix+name)]
			part(&role)
			roles[Func(runtimePrefix+name)] = role
		}
	}
	for i := range pairs {
		p := &pairs[i]
		give(p.opens, func(r *Role) { r.Opens = p })
		give(p.closes, func(r *Role) { r.Closes = append(r.Closes, p) })
		give(p.inside, func(r *Role) { r.Inside = p })
	}
	for name, list := range results {
		give(name, func(r *Role) { r.Results = list })
	}
	give(barriers, func(r *Role) { r.Barrier = true })
	return roles
})

// Role returns the function's part in the protocol. The caller must not change its lists.
func (info *Info) Role() Role { return rolesByName()[info.row] }

// The parts of a schedule's number.
const (
	scheduleKind     = 0x1f
	scheduleOrdered  = 0x40
	firstDistributed = 27
	lastDistributed  = 28
)

// AmongTeams reports whether the call starts a loop that is split among teams
// alone, so that the threads of one team stay together.
func (c Call) AmongTeams() bool {
	n, fixed := c.intArg("schedule")
	return fixed && n&scheduleKind >= firstDistributed && n&scheduleKind <= lastDistributed
}

// Ordered reports whether the call starts a dispatched loop that has the ordered clause.
func (c Call) Ordered() bool {
	n, fixed := c.intArg("schedule")
	return fixed && n&scheduleOrdered != 0 && n&scheduleKind < firstDistributed && c.Arg("lower") != nil
}

// OnDemand reports whether the call starts a loop whose chunks go to whichever thread asks.
func (c Call) OnDemand() bool {
	const dynamic, guided = 3, 4
	n, fixed := c.intArg("schedule")
	return fixed && (n&scheduleKind == dynamic || n&scheduleKind == guided)
}
