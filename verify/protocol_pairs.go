package verify

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// The walk enters each block at most maxStates times, and follows no path with
// more than maxOpen pairs open. That keeps it linear; a path beyond is not judged.
const (
	maxStates = 12
	maxOpen   = 64
)

// opened is a pair that is open, on top of those that were opened before it.
// Equal stacks are one pointer, and the empty stack is nil.
type opened struct {
	call  omprt.Call
	pair  *omprt.Pair
	below *opened
	depth int
}

// find returns the innermost open pair that passes a test, or nil.
func (o *opened) find(test func(*opened) bool) *opened {
	for o != nil && !test(o) {
		o = o.below
	}
	return o
}

// divider returns the innermost open pair in which the team's threads part ways, or nil.
func (o *opened) divider() *opened {
	o = o.find(func(o *opened) bool { return o.pair.Runners != omprt.SameThreads && !o.call.AmongTeams() })
	if o == nil || !o.pair.Runners.Divides() {
		return nil
	}
	return o
}

// nesting says which pairs are open at each place of a function whose pairs are right.
type nesting struct {
	// entering holds those on entry to a block, and after those that a call leaves.
	entering map[*model.Block]*opened
	after    map[*model.Instr]*opened
	// divides says that the threads part ways somewhere.
	divides bool
}

// each visits the instructions of a block, with what is open ahead of each.
// It visits none if no path was followed there.
func (n *nesting) each(b *model.Block, visit func(*model.Instr, *opened)) {
	open, reached := n.entering[b]
	for in := b.First(); reached && in != nil; in = in.Next() {
		visit(in, open)
		if now, changed := n.after[in]; changed {
			open = now
		}
	}
}

// path is all that the walk knows of the way that it came.
type path struct {
	open *opened
	// permitted is a pair that may be closed though it is not open, or nil.
	permitted *omprt.Pair
	// gate is the last call whose result decides branches, or nil, and result what it returned.
	gate   *model.Instr
	result int64
}

// pairWalk follows every path through one function.
type pairWalk struct {
	*linter
	nesting
	stacks map[stackKey]*opened
	seen   map[*model.Block][]path
	work   []resumption
	// blamed holds the calls that have a finding.
	blamed map[*model.Instr]bool
	// finished holds the dispatched loops in which an iteration is marked as done.
	finished map[*model.Instr]bool
	// unreadable says that paths cannot be told apart, so that nothing found stands.
	unreadable bool
}

type stackKey struct {
	call  *model.Instr
	below *opened
}

// resumption is a path that is still to be followed, from an instruction on.
type resumption struct {
	at *model.Instr
	path
}

// followPairs checks that what opens closes, on every path and in order. It
// returns nil if that is not so, or cannot be told.
func (l *linter) followPairs() *nesting {
	w := &pairWalk{
		linter:  l,
		nesting: nesting{entering: map[*model.Block]*opened{}, after: map[*model.Instr]*opened{}},
		stacks:  map[stackKey]*opened{}, seen: map[*model.Block][]path{},
		blamed: map[*model.Instr]bool{}, finished: map[*model.Instr]bool{},
	}
	before := len(l.list)
	w.enter(l.fn.Entry(), path{})
	for ; len(w.work) > 0 && !w.unreadable; w.work = w.work[1:] {
		w.follow(w.work[0].at, w.work[0].path)
	}
	if w.unreadable {
		l.list = l.list[:before]
		return nil
	}
	if len(l.list) == before {
		w.orderedLoops()
	}
	if len(l.list) > before {
		return nil
	}
	return &w.nesting
}

func (w *pairWalk) enter(b *model.Block, p path) {
	seen := w.seen[b]
	if len(seen) == maxStates || slices.Contains(seen, p) {
		return
	}
	if len(seen) == 0 {
		w.entering[b] = p.open
	}
	w.seen[b] = append(seen, p)
	w.work = append(w.work, resumption{b.First(), p})
}

// follow takes a path from an instruction to the end of its block, or to its first fault.
func (w *pairWalk) follow(in *model.Instr, p path) {
	for ; ; in = in.Next() {
		if call, ok := w.Call(in); ok {
			role := call.Role()
			if !w.isInside(call, role, p) {
				return
			}
			if role.Results != nil && (role.Opens != nil || len(in.Users()) > 0) {
				w.fork(call, role, p)
				return
			}
			if !w.act(call, role, &p) {
				return
			}
		}
		if in.Op().IsTerminator() {
			w.leave(in, p)
			return
		}
	}
}

// fork goes on from a call once for each result that it may have. Its block must
// end in the branch on that result.
func (w *pairWalk) fork(call omprt.Call, role omprt.Role, p path) {
	for in := call.Instr.Next(); in != nil; in = in.Next() {
		if later, ok := w.Call(in); ok && later.Role().Results != nil {
			w.unreadable = true
		}
	}
	for _, result := range role.Results {
		next := p
		next.gate, next.result = call.Instr, result.Value
		if len(call.Instr.Users()) > 0 && next.decide(call.Instr.Block().Terminator()) == nil ||
			call.Instr.Next() == nil {
			w.unreadable = true
			return
		}
		switch result.Effect {
		case omprt.Acts:
			if !w.act(call, role, &next) {
				continue
			}
		case omprt.Permits:
			next.permitted = role.Opens
		case omprt.Cancels:
			for {
				left := next.open.find(func(o *opened) bool { return o.pair.Cancellable })
				if left == nil {
					break
				}
				next.open, next.permitted = w.without(next.open, left), left.pair
			}
		case omprt.Passes:
		}
		w.work = append(w.work, resumption{call.Instr.Next(), next})
	}
}

// leave follows the edges out of a block. A path that unwinds or never returns owes nothing.
func (w *pairWalk) leave(end *model.Instr, p path) {
	if target := p.decide(end); target != nil {
		w.enter(target, p)
		return
	}
	switch end.Op() {
	case model.OpRet:
		for o := p.open; o != nil; o = o.below {
			w.unclosed(o, "a path returns from %s", w.fn)
		}
	case model.OpInvoke:
		w.enter(end.Successors()[0], p)
	default:
		if end.NumOperands() > 1 {
			p.gate, p.result = nil, 0
		}
		for succ := range successors(end.Block()) {
			w.enter(succ, p)
		}
	}
}

// decide returns the block that a conditional branch takes on this path, or nil if that is open.
func (p path) decide(branch *model.Instr) *model.Block {
	if p.gate == nil || branch.NumOperands() < 2 || branch.Op() != model.OpBr && branch.Op() != model.OpSwitch {
		return nil
	}
	n, known := p.valueOf(branch.Operand(0))
	if !known {
		return nil
	}
	taken := 1
	if branch.Op() == model.OpBr && n == 0 {
		taken = 2
	}
	for i := 2; branch.Op() == model.OpSwitch && i < branch.NumOperands(); i += 2 {
		if label, _ := model.IntValue(branch.Operand(i)); label == n {
			taken = i + 1
		}
	}
	target, _ := branch.Operand(taken).(*model.Block)
	return target
}

// valueOf returns the gate's result, or the outcome of comparing that with a constant.
func (p path) valueOf(v model.Value) (n int64, known bool) {
	if v == model.Value(p.gate) {
		return p.result, true
	}
	test := asOp(v, model.OpICmp)
	if !isEquality(test) || test.Operand(0) != model.Value(p.gate) {
		return 0, false
	}
	other, known := model.IntValue(test.Operand(1))
	if (p.result == other) == (test.Props().IPred == enum.IPredEQ) {
		n = 1
	}
	return n, known
}

// isEquality reports whether a comparison, which may be nil, is == or !=.
func isEquality(test *model.Instr) bool {
	return test != nil && (test.Props().IPred == enum.IPredEQ || test.Props().IPred == enum.IPredNE)
}

// isInside checks a call that has a meaning only within a pair, and reports whether the path goes on.
func (w *pairWalk) isInside(call omprt.Call, role omprt.Role, p path) bool {
	if role.Inside == nil {
		return true
	}
	around := p.open.find(func(o *opened) bool { return o.pair == role.Inside })
	switch {
	case around == nil && p.permitted == role.Inside: // a cancelled thread may still bring it to its end
		return true
	case around == nil:
		w.blame(call.Instr, "%s is called on a path where no %s is open", call.Instr.Callee(), role.Inside.Name)
	case role.Closes == nil:
		w.finished[around.call.Instr] = true
	}
	return around != nil
}

// act closes and opens what a call does, and reports whether the path goes on.
func (w *pairWalk) act(call omprt.Call, role omprt.Role, p *path) bool {
	for _, pair := range role.Closes {
		if !w.close(call, pair, p) {
			return false
		}
	}
	if role.Opens != nil && !w.open(call, role.Opens, p) {
		return false
	}
	if _, noted := w.after[call.Instr]; !noted && role.Results == nil && (role.Opens != nil || role.Closes != nil) {
		w.after[call.Instr] = p.open
	}
	return true
}

func (w *pairWalk) open(call omprt.Call, pair *omprt.Pair, p *path) bool {
	if again := p.open.find(func(o *opened) bool { return o.call.Instr == call.Instr }); again != nil {
		w.unclosed(again, "a path comes back to it")
		return false
	}
	lock, isGlobal := w.Locate(call.Arg("lock")).Base.(*model.Global)
	if held := p.open.find(func(o *opened) bool {
		return isGlobal && o.pair == pair && w.keyOf(o) == lock
	}); held != nil {
		w.unclosed(held, "a path takes its lock %s again", lock)
		return false
	}
	p.open = w.push(p.open, call, pair)
	w.divides = w.divides || pair.Runners.Divides()
	return p.open.depth <= maxOpen
}

func (w *pairWalk) close(call omprt.Call, pair *omprt.Pair, p *path) bool {
	key := w.Locate(call.Arg(pair.Key)).Base
	match := p.open.find(func(o *opened) bool { return o.pair == pair && (!isDefinite(key) || w.keyOf(o) == key) })
	switch {
	case match == nil && pair.Loose:
		// Clang's untied task hands itself back to the scheduler, and resumes in the middle of its function.
		w.unreadable = w.unreadable || pair.Key == "task" && !isDefinite(key)
		return true
	case match == nil && p.permitted == pair:
		p.permitted = nil
		return true
	case match == nil:
		if other := p.open.find(func(o *opened) bool { return o.pair == pair }); other != nil {
			w.blame(call.Instr, "%s is given %s %s, but the open %s has %s",
				call.Instr.Callee(), pair.Key, key, pair.Name, w.keyOf(other))
		} else {
			w.blame(call.Instr, "%s is called on a path where no %s is open", call.Instr.Callee(), pair.Name)
		}
		return false
	}
	if inner := p.open.find(func(o *opened) bool { return !o.pair.Loose }); inner != match && !pair.Loose {
		w.unclosed(inner, "a path closes the %s around it", pair.Name)
		return false
	}
	p.open = w.without(p.open, match)
	return true
}

// keyOf returns what a closing call must be given to close this pair.
func (w *pairWalk) keyOf(o *opened) model.Value {
	if arg := o.call.Arg(o.pair.Key); arg != nil {
		return w.Locate(arg).Base
	}
	return o.call.Instr
}

// isDefinite reports whether a pointer is known to differ from all other such pointers.
func isDefinite(v model.Value) bool {
	_, isGlobal := v.(*model.Global)
	return isGlobal || isOp(v, model.OpCall)
}

func (w *pairWalk) push(below *opened, call omprt.Call, pair *omprt.Pair) *opened {
	key := stackKey{call.Instr, below}
	if w.stacks[key] == nil {
		top := &opened{call: call, pair: pair, below: below, depth: 1}
		if below != nil {
			top.depth += below.depth
		}
		w.stacks[key] = top
	}
	return w.stacks[key]
}

// without returns a stack less one of its pairs.
func (w *pairWalk) without(stack, closed *opened) *opened {
	if stack == closed {
		return stack.below
	}
	return w.push(w.without(stack.below, closed), stack.call, stack.pair)
}

// unclosed reports a pair that is still open when something else happens.
func (w *pairWalk) unclosed(o *opened, event string, args ...any) {
	// The optimizer, which marks the declarations so, deletes an empty region and leaves its request.
	if o.pair.Loose && o.pair.Key == "" && o.call.Instr.CalledFunc().Props().UnnamedAddr != enum.UnnamedAddrNone {
		return
	}
	w.blame(o.call.Instr, "%s starts %s, but "+event+" before "+string(o.pair.Closer())+" ends it",
		append([]any{o.call.Instr.Callee(), withArticle(o.pair.Name)}, args...)...)
}

func withArticle(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an " + noun
	}
	return "a " + noun
}

func (w *pairWalk) blame(call *model.Instr, format string, args ...any) {
	if !w.blamed[call] {
		w.blamed[call] = true
		w.add(weigh(!fromInput(call)), UnpairedCall, call, format, args...)
	}
}

// orderedLoops checks that each ordered loop lets its next iteration go ahead.
func (w *pairWalk) orderedLoops() {
	for in := range w.fn.Instrs() {
		if call, ok := w.Call(in); ok && call.Ordered() && w.after[in] != nil && !w.finished[in] {
			w.blame(in, "%s starts an ordered loop, but no iteration of it calls __kmpc_dispatch_fini", in.Callee())
		}
	}
}
