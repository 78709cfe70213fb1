package verify

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// team reads the body of a parallel region as all its threads run it: which of
// them touch which shared address, and between which waits.
//
// It lists only the accesses that it is sure of, so that what the rules find in
// the list is there. An address that it cannot compute, or a condition that may
// differ between threads, leaves an access out.
type team struct {
	*linter
	nest  *nesting
	cells *cells
	// intervals holds, for each load, store and call, a number that two
	// instructions share only if no thread waits between them.
	intervals map[*model.Instr]model.ID
	// repeats holds the loop whose back edge ends an interval, by that interval.
	repeats map[model.ID]repeat
	// changing holds the shared addresses that the region writes, and opaque
	// says that it calls code which may write any.
	changing map[uint64]bool
	opaque   bool
	forms    map[*model.Instr]form
	depth    int
	verdicts map[*guard]condition
	// accesses has each one after those that dominate it.
	accesses []access
}

// repeat is a loop that has a wait in it, so that its header starts an interval.
type repeat struct{ header, latch *model.Block }

// access is a load or a store of shared memory.
type access struct {
	in      *model.Instr
	address form
	writes  bool
	// within is the construct that says who runs it, or nil if all threads do.
	within *opened
	condition
}

// condition is what the guards of a block amount to.
type condition struct {
	// unsure says that it may be that no thread, or only some, get there.
	unsure bool
	// someIterations says that only some iterations of a worksharing loop do.
	someIterations bool
	// last says that only the thread that ran a loop's last iteration does.
	last bool
}

func (l *linter) newTeam(nest *nesting) *team {
	t := &team{
		linter: l, nest: nest, cells: l.cellsOf(l.fn),
		repeats:   map[model.ID]repeat{},
		intervals: map[*model.Instr]model.ID{}, forms: map[*model.Instr]form{}, verdicts: map[*guard]condition{},
	}
	if !t.findIntervals() {
		return t
	}
	t.findChanges()
	s := t.cells.shape
	for _, n := range slices.Backward(s.postorder) {
		nest.each(s.nodes[n].block, func(in *model.Instr, open *opened) {
			t.record(in, addressOf(in), in.Op() != model.OpLoad, open)
			if isCopy(in) {
				t.record(in, in.Operand(1), false, open)
			}
		})
	}
	return t
}

// findChanges notes what shared memory the region writes. It reads the addresses
// as if nothing changed, and then forgets those forms.
func (t *team) findChanges() {
	changing, opaque := map[uint64]bool{}, false
	for in := range t.fn.Instrs() {
		_, isRuntime := t.Call(in)
		if at := addressOf(in); at != nil && in.Op() != model.OpLoad {
			changing[t.formOf(at).base] = true
			opaque = opaque || isCopy(in) && t.formOf(at).known
		} else if in.Callee() != nil && !isRuntime {
			opaque = opaque || !leavesMemory(in.CalledFunc())
		}
	}
	t.changing, t.opaque = changing, opaque
	clear(t.forms)
}

func (t *team) record(in *model.Instr, address model.Value, writes bool, open *opened) {
	if address == nil || orders(in) || in.Props().Ordering != enum.AtomicOrderingNone || open.find(isNewTeam) != nil {
		return
	}
	a := access{in, t.formOf(address), writes, open.divider(), t.conditionOf(t.cells.guards.of[in.Block()])}
	inLoop := a.within != nil && a.within.pair.Runners == omprt.SharingThreads
	if a.address.known && !a.unsure && (a.address.step == 0 || inLoop && !a.someIterations) {
		t.accesses = append(t.accesses, a)
	}
}

func isNewTeam(o *opened) bool { return o.pair.Runners == omprt.NewTeam }

func (t *team) conditionOf(g *guard) condition {
	if g == nil {
		return condition{}
	}
	c, done := t.verdicts[g]
	if done {
		return c
	}
	if g.depth > maxGuards || g.mixed || g.branch.Op() != model.OpBr && g.branch.Op() != model.OpSwitch {
		return condition{unsure: true}
	}
	c = t.conditionOf(g.outer)
	tested := []model.Value{g.branch.Operand(0)}
	if test := asOp(tested[0], model.OpICmp); test != nil {
		tested = []model.Value{test.Operand(0), test.Operand(1)}
	}
	for _, v := range tested {
		switch f := t.formOf(v); {
		case g.repeats, t.isGate(v), t.loadsScratch(v, "p_upper"):
		case t.loadsScratch(v, "p_last"):
			c.last = true
		case !f.known:
			c.unsure = true
		case f.step != 0:
			c.someIterations = true
		}
	}
	t.verdicts[g] = c
	return c
}

// isGate reports whether v is the runtime's word on whether this thread goes in.
func (t *team) isGate(v model.Value) bool {
	if in := asOp(v, model.OpCall); in != nil {
		call, ok := t.Call(in)
		return ok && call.Role().Results != nil
	}
	return false
}

// loadsScratch reports whether v is loaded from what the runtime fills in as a parameter.
func (t *team) loadsScratch(v model.Value, param string) bool {
	load := asOp(v, model.OpLoad)
	return load != nil && t.scratch[t.Locate(load.Operand(0)).Alloca()] == param
}

// maxRounds bounds the passes that findIntervals makes; loops nested that deep need more.
const maxRounds = 12

// findIntervals numbers the stretches between waits, and reports whether it
// could. A wait starts one, and so does a block where different ones meet.
func (t *team) findIntervals() bool {
	s := t.cells.shape
	entering, leaving := make([]model.ID, len(s.nodes)), make([]model.ID, len(s.nodes))
	meets, done := make([]bool, len(s.nodes)), make([]bool, len(s.nodes))
	for range maxRounds {
		clear(done)
		clear(t.repeats)
		changed := false
		for _, n := range slices.Backward(s.postorder) {
			b := s.nodes[n].block
			now := leaving[s.nodes[n].parent]
			for pred := range predecessors(b) {
				// A back edge brings the number of the round before, so it is held to that round's.
				other, want := leaving[s.marks[pred.ID()]], now
				if !done[s.marks[pred.ID()]] {
					want = entering[n]
				}
				meets[n] = meets[n] || other != 0 && other != want
				if meets[n] && s.dominates(b, pred) {
					t.repeats[other] = repeat{b, pred}
				}
			}
			if meets[n] || now == 0 {
				now = b.ID()
			}
			entering[n], done[n] = now, true
			for in := range b.Instrs() {
				if t.mayWait(in) {
					now = in.ID()
				}
				if addressOf(in) != nil || in.Callee() != nil {
					t.intervals[in] = now
				}
			}
			changed = changed || leaving[n] != now
			leaving[n] = now
		}
		if !changed {
			return true
		}
	}
	return false
}

// orders reports whether an instruction is one that threads can signal each other
// with. A relaxed atomic is not: it needs a flush beside it.
func orders(in *model.Instr) bool {
	ordering := in.Props().Ordering
	return ordering != enum.AtomicOrderingNone && ordering != enum.AtomicOrderingMonotonic ||
		in.Props().Flags&model.Volatile != 0
}

// plainLibrary lists functions of C that change no variable of the program.
// Unoptimized code declares them with no attribute to say so.
var plainLibrary = strings.Fields(`printf fprintf puts putchar fflush malloc calloc free abort exit __assert_fail
	sqrt cbrt pow exp log log2 log10 sin cos tan asin acos atan atan2 sinh cosh tanh fmod hypot erf`)

// leavesMemory reports whether a function, which may be nil, is known to change no variable and wait for no thread.
func leavesMemory(fn *model.Func) bool {
	if fn == nil || fn.Entry() != nil {
		return false
	}
	attrs := fn.Props().Attrs.Func
	if memory, _ := attrs.Get("memory"); memory.Arg == "none" || isIntrinsic(fn) {
		return !attrs.Has("convergent") || attrs.Has("nosync")
	}
	return hasPrefix(fn.Name(), "omp_get_", "omp_in_") || slices.Contains(plainLibrary, fn.Name()) ||
		slices.Contains(plainLibrary, strings.TrimSuffix(fn.Name(), "f"))
}

// mayWait reports whether a thread may wait for another at an instruction, or signal one.
func (l *linter) mayWait(in *model.Instr) bool {
	if in.Callee() == nil {
		return orders(in)
	}
	if call, ok := l.Call(in); ok {
		role := call.Role()
		pair := role.Opens
		if len(role.Closes) > 0 {
			pair = role.Closes[0]
		}
		deals := pair != nil && pair.Runners.Divides() && pair.Runners != omprt.ThreadsInTurn
		return !deals && !slices.Contains(bookkeeping, call.Name)
	}
	fn := in.CalledFunc()
	if fn == nil {
		return true
	}
	waits, known := l.waits[fn]
	if known {
		return waits
	}
	l.waits[fn] = true // in case it calls itself
	waits = fn.Entry() == nil && !leavesMemory(fn) && !fn.Props().Attrs.Func.Has("nosync") &&
		!strings.HasPrefix(fn.Name(), "_FortranA")
	for inner := range fn.Instrs() {
		waits = waits || l.mayWait(inner)
	}
	l.waits[fn] = waits
	return waits
}

// bookkeeping lists the other runtime calls that put no order on the team's work.
var bookkeeping = []omprt.Func{
	"__kmpc_global_thread_num", "omp_get_num_threads", "__kmpc_threadprivate_cached", "__kmpc_dispatch_deinit",
	"__kmpc_reduce_nowait", "__kmpc_end_reduce_nowait",
}
