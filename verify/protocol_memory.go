package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// touch is an access at one address, in one iteration of its loop if it is in one.
type touch struct {
	*access
	iteration uint64
}

// spot is an address during one interval.
type spot struct {
	interval model.ID
	address  uint64
}

// maxRivals is the most accesses that are kept for one spot.
const maxRivals = 8

// missingBarriers reports two accesses to one shared address by different
// threads, one of them a write and one in a construct, with no wait between.
func (t *team) missingBarriers() {
	touches := map[spot][]touch{}
	blamed := map[*opened]bool{}
	judge := func(first, second touch) {
		if construct := cmp.Or(first.within, second.within); !blamed[construct] && t.race(first, second) {
			blamed[construct] = true
			t.missingBarrier(first.access, second.access)
		}
	}
	for i := range t.accesses {
		a := &t.accesses[i]
		for _, k := range t.iterations(a) {
			at, this := spot{t.intervals[a.in], a.address.at(k)}, touch{a, k}
			kept := len(touches[at]) == maxRivals
			for _, earlier := range touches[at] {
				kept = kept || earlier.within == a.within && earlier.writes == a.writes && earlier.last == a.last
				judge(earlier, this)
			}
			if !kept {
				touches[at] = append(touches[at], this)
			}
		}
	}
	// The end of a loop's round runs on into the start of the next.
	for i := range t.accesses {
		a := &t.accesses[i]
		loop, ends := t.repeats[t.intervals[a.in]]
		if !ends || !t.recurs(a, loop) {
			continue
		}
		for _, k := range t.iterations(a) {
			for _, next := range touches[spot{loop.header.ID(), a.address.at(k)}] {
				if t.recurs(next.access, loop) {
					judge(touch{a, k}, next)
				}
			}
		}
	}
}

// recurs reports whether an access is in a loop, and at the same address on every round.
func (t *team) recurs(a *access, loop repeat) bool {
	return a.address.rounds <= t.earliness(loop.header) && t.cells.shape.dominates(loop.header, a.in.Block()) &&
		t.cells.guards.follows(loop.latch, a.in.Block())
}

// iterations returns some values of k at which an access happens: the first few and the last.
func (t *team) iterations(a *access) []uint64 {
	if a.address.step == 0 {
		return []uint64{0}
	}
	first, last := t.bound(a.within.call, "lower"), t.bound(a.within.call, "upper")
	if !first.invariant() {
		return nil
	}
	ks := []uint64{first.base, first.base + 1, first.base + 2}
	if last.invariant() {
		ks = append(ks[:min(last.base-first.base, uint64(len(ks)))], last.base)
	}
	return ks
}

// bound returns the lower or the upper bound that a loop's opening call is given.
func (t *team) bound(call omprt.Call, name string) form {
	if v := call.Arg(name); v != nil {
		return t.formOf(v)
	}
	uses := t.cells.of[t.Locate(call.Arg("p_"+name)).Alloca()]
	if uses == nil || len(uses.writes) > maxWrites {
		return form{}
	}
	var set *model.Instr
	for _, w := range uses.writes {
		if t.cells.before(w, call.Instr) && (set == nil || t.cells.before(set, w)) {
			set = w
		}
	}
	if !isOp(set, model.OpStore) {
		return form{}
	}
	return t.formOf(set.Operand(0))
}

// race reports whether two touches of one spot can be by different threads, in either order.
func (t *team) race(x, y touch) bool {
	if !x.writes && !y.writes || x.within == y.within && x.last == y.last || x.last && y.last ||
		t.cells.guards.exclude(x.in.Block(), y.in.Block()) {
		return false
	}
	if x.within == nil || y.within == nil {
		return !idleBeside(x.access, y.access) && !idleBeside(y.access, x.access)
	}
	switch runners := x.within.pair.Runners; {
	case runners != y.within.pair.Runners || runners == omprt.AnyOneThread:
		return true
	case runners != omprt.SharingThreads:
		return false // it may be the same thread, or the same lock
	case x.within.call.OnDemand() || y.within.call.OnDemand():
		return true
	}
	// Two static loops give the same iteration to the same thread.
	if x.address.step == 0 || y.address.step == 0 {
		return !x.someIterations && !y.someIterations
	}
	return x.iteration-t.bound(x.within.call, "lower").base != y.iteration-t.bound(y.within.call, "lower").base
}

// idleBeside reports whether a read only hands a reduction's initializer a value
// that it ignores, and a write is a reduction's.
func idleBeside(read, write *access) bool {
	return read.in.Op() == model.OpLoad && len(read.in.Users()) == 0 &&
		write.within != nil && hasPrefix(string(write.within.call.Name), "__kmpc_reduce")
}

func (t *team) missingBarrier(first, second *access) {
	verbs := map[bool]string{false: "reads", true: "writes"}
	t.add(weigh(!fromInput(first.in) || !fromInput(second.in)), MissingBarrier, second.in,
		"%s %s %s in %s, and %s %s it here, with no barrier between",
		first.who(), verbs[first.writes], t.variable(first.in), first.in.Block(), second.who(), verbs[second.writes])
}

// who says which threads make an access.
func (a *access) who() string {
	switch {
	case a.within != nil:
		return withArticle(a.within.pair.Name)
	case a.last:
		return "the thread with a loop's last iteration"
	}
	return "every thread"
}

// variable names the memory that an instruction reads or writes.
func (t *team) variable(in *model.Instr) string {
	base := t.Locate(addressOf(in)).Base
	if name := debuginfo.VariableName(base); name != "" && !isCopy(in) {
		return "the shared variable " + name
	}
	return "shared memory"
}

// sharedTemporaries reports a shared scalar that every iteration of a
// worksharing loop writes and reads. If it is the loop's index, privatizing it
// was the compiler's job; any other is the program's own race.
func (t *team) sharedTemporaries() {
	type use struct {
		loop    *opened
		address uint64
	}
	firsts, blamed := map[use]access{}, map[use]bool{}
	for _, a := range t.accesses {
		if a.within == nil || a.within.pair.Runners != omprt.SharingThreads || a.address.step != 0 ||
			a.someIterations || a.last || t.intervals[a.in] != t.intervals[a.within.call.Instr] {
			continue
		}
		key := use{a.within, a.address.base}
		first, seen := firsts[key]
		if !seen {
			firsts[key] = a
		}
		if !seen || first.writes == a.writes || blamed[key] {
			continue
		}
		blamed[key] = true
		index := first.in.Op() == model.OpStore && !fromInput(first.in) && t.isIndex(first.in.Operand(0), maxIndexDepth)
		t.add(weigh(index), SharedAsPrivate, first.in,
			"every iteration of %s writes and reads %s, so the threads overwrite each other's value",
			withArticle(a.within.pair.Name), t.variable(first.in))
	}
}

// maxIndexDepth is the most operations that lie between a loop's bound and its index.
const maxIndexDepth = 6

// isIndex reports whether v is computed from a loop's lower bound, within depth
// operations and through no variable of the program.
func (t *team) isIndex(v model.Value, depth int) bool {
	in, ok := v.(*model.Instr)
	switch {
	case !ok || depth == 0 || t.formOf(v).step == 0:
		return false
	case in.Op() == model.OpLoad:
		// Clang counts in an alloca that starts as a copy of the bound.
		write, _ := t.cells.reaching(in)
		return t.loadsScratch(in, "p_lower") || isOp(write, model.OpStore) &&
			t.loadsScratch(write.Operand(0), "p_lower")
	}
	return (in.Op().IsBinary() || in.Op().IsCast() || in.Op() == model.OpPhi) &&
		(t.isIndex(in.Operand(0), depth-1) || t.isIndex(in.Operand(in.NumOperands()-1), depth-1))
}

// unsharedCopies reports a thread's own memory that only a single or a master
// region fills, and that other threads then read in their own frames.
func (t *team) unsharedCopies() {
	within := map[*model.Instr]*opened{}
	for b := range t.fn.Blocks() {
		t.nest.each(b, func(in *model.Instr, open *opened) {
			if t.intervals[in] != 0 {
				within[in] = open.divider()
			}
		})
	}
	byOne := func(in *model.Instr) bool {
		o := within[in]
		return o != nil && (o.pair.Runners == omprt.AnyOneThread || o.pair.Runners == omprt.ChosenThread)
	}
	byMany := func(in *model.Instr) bool { return !byOne(in) }
	readByAll := func(in *model.Instr) bool {
		_, reached := within[in]
		c := t.conditionOf(t.cells.guards.of[in.Block()])
		return reached && byMany(in) && !c.unsure
	}
	for alloca := range t.fn.Instrs() {
		uses := t.cells.of[alloca]
		if uses == nil || fromInput(alloca) || len(uses.writes) == 0 ||
			slices.ContainsFunc(uses.writes, byMany) || len(uses.escapes) > 0 {
			continue
		}
		if i := slices.IndexFunc(uses.reads, readByAll); i >= 0 {
			t.add(weigh(!fromInput(uses.reads[i])), PrivateAsShared, uses.reads[i],
				"every thread reads its own %s here, but only the thread that ran the %s in %s has filled it",
				alloca, within[uses.writes[0]].pair.Name, uses.writes[0].Block())
		}
	}
}

// borrowedNumber checks that a call is given the number of the thread that makes it.
func (l *linter) borrowedNumber(call omprt.Call) {
	asked := asOp(l.Origin(call.Arg("gtid")), model.OpCall)
	if asked == nil || omprt.Callee(asked) != "__kmpc_global_thread_num" || asked.Func() == l.fn {
		return
	}
	if launch := l.Launch(l.fn); l.startsTeam(launch) || omprt.Callee(launch) == "__kmpc_omp_task_alloc" {
		l.warnf(PrivateAsShared, call.Instr,
			"%s is given %s as gtid, the number of the thread in %s, but other threads run %s",
			call.Instr.Callee(), asked, asked.Func(), l.fn)
	}
}

// globalBounds checks that the runtime writes a thread's share of a loop to no global.
func (l *linter) globalBounds(call omprt.Call) {
	if call.Arg("schedule") == nil && call.Arg("p_stride") == nil {
		return
	}
	for _, param := range call.Params {
		g, ok := l.Locate(call.Arg(param.Name)).Base.(*model.Global)
		if ok && strings.HasPrefix(param.Name, "p_") && g.Props().TLS == enum.TLSModelNone {
			l.add(weigh(!fromInput(call.Instr)), SharedAsPrivate, call.Instr,
				"%s writes each thread's %s to %s, which all threads share", call.Instr.Callee(), param.Name, g)
			return
		}
	}
}
