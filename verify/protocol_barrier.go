package verify

import (
	"slices"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// guard is a branch that decides whether a block runs.
type guard struct {
	branch *model.Instr
	// arm is the first block of the side that the guarded block is on.
	arm *model.Block
	// outer decides whether the branch itself runs. It may be nil.
	outer *guard
	// mixed says that other branches lead to arm too, as in "a or b".
	mixed bool
	// repeats says that the arm comes back to the branch: it is a loop's body.
	repeats bool
	depth   int
}

// guards is the control dependence of one function. A path that never returns,
// such as one that stops the program, makes nothing conditional.
type guards struct {
	back flow
	// of holds the innermost guard of each block that has one.
	of map[*model.Block]*guard
}

func (l *linter) guardsOf(fn *model.Func) *guards {
	s := l.shapeOf(fn)
	if s.guards != nil {
		return s.guards
	}
	if l.backMarks == nil {
		l.backMarks = make([]int32, l.m.NumIDs())
	}
	g := &guards{back: flow{marks: l.backMarks}, of: map[*model.Block]*guard{}}
	g.back.analyzeBackward(fn)
	for _, n := range s.nodes[2:] {
		above := s.nodes[n.idom].block
		inner := g.of[above]
		if branch := above.Terminator(); branch.NumOperands() > 1 && !g.follows(n.block, above) {
			inner = &guard{branch: branch, arm: n.block, outer: inner, repeats: g.follows(above, n.block), depth: 1}
			if inner.outer != nil {
				inner.depth += inner.outer.depth
			}
			for pred := range predecessors(n.block) {
				inner.mixed = inner.mixed || pred != above && !s.dominates(n.block, pred)
			}
		}
		g.of[n.block] = inner
	}
	s.guards = g
	return g
}

// follows reports whether every path from earlier to a return passes later, and there is one.
func (g *guards) follows(later, earlier *model.Block) bool {
	return g.back.reachable(earlier) && g.back.dominates(later, earlier)
}

// maxGuards is the deepest nest of conditions that is looked into.
const maxGuards = 32

// exclude reports whether two blocks may be on different sides of one branch.
func (g *guards) exclude(a, b *model.Block) bool {
	x, y := g.of[a], g.of[b]
	for x != y && x != nil && y != nil {
		switch {
		case x.branch == y.branch, x.depth > maxGuards, y.depth > maxGuards:
			return true
		case x.depth > y.depth:
			x = x.outer
		default:
			y = y.outer
		}
	}
	return false
}

// divergentBarriers reports the barriers that only some threads of a team come to.
func (l *linter) divergentBarriers(nest *nesting) {
	inTask := l.Launch(l.fn) != nil && omprt.Callee(l.Launch(l.fn)) == "__kmpc_omp_task_alloc"
	var conditional []*model.Instr
	for b := range l.fn.Blocks() {
		nest.each(b, func(in *model.Instr, open *opened) {
			if call, ok := l.Call(in); !ok || !call.Role().Barrier {
				return
			}
			severity := weigh(!fromInput(in))
			switch around := open.divider(); {
			case around != nil:
				l.add(severity, DivergentBarrier, in,
					"%s waits for the whole team inside %s, where the threads are not together",
					in.Callee(), withArticle(around.pair.Name))
			case open.find(isNewTeam) != nil:
			case inTask:
				l.add(severity, DivergentBarrier, in,
					"%s waits for the whole team inside the task %s, which one thread runs",
					in.Callee(), l.fn)
			case l.guardsOf(l.fn).of[b] != nil:
				conditional = append(conditional, in)
			}
		})
	}
	if len(conditional) > 0 {
		l.barriersByNumber(conditional)
	}
}

// barriersByNumber reports those barriers that hang on a test of the thread's
// number, unless the other side of the test has a barrier to meet them.
func (l *linter) barriersByNumber(barriers []*model.Instr) {
	guards, cells := l.guardsOf(l.fn), l.cellsOf(l.fn)
	tests := map[*model.Instr]*guard{}
	arms := map[*model.Instr]*model.Block{}
	met := map[*model.Instr]bool{}
	for _, barrier := range barriers {
		for g := guards.of[barrier.Block()]; g != nil && g.depth <= maxGuards; g = g.outer {
			if g.mixed || !cells.singlesOut(g.branch) {
				continue
			}
			met[g.branch] = met[g.branch] || arms[g.branch] != nil && arms[g.branch] != g.arm
			arms[g.branch], tests[barrier] = g.arm, g
		}
	}
	for _, barrier := range barriers {
		if g := tests[barrier]; g != nil && !met[g.branch] && guards.back.reachable(barrier.Block()) {
			met[g.branch] = true // one finding stands for all on that side
			l.add(weigh(!fromInput(g.branch)), DivergentBarrier, barrier,
				"%s waits for the whole team, but the branch in %s lets threads past it by their number",
				barrier.Callee(), g.branch.Block())
		}
	}
}

// threadNumbers lists the functions that return another number on each thread of a team.
var threadNumbers = []omprt.Func{
	"omp_get_thread_num", "omp_get_thread_num_", "__kmpc_global_thread_num", "__kmpc_get_hardware_thread_id_in_block",
}

// singlesOut reports whether a branch compares the thread's number, or a remainder of it, with a constant.
func (c *cells) singlesOut(branch *model.Instr) bool {
	v := branch.Operand(0)
	if test := asOp(v, model.OpICmp); isEquality(test) {
		if _, fixed := model.IntValue(test.Operand(1)); !fixed {
			return false
		}
		v = test.Operand(0)
	}
	for range maxGuards {
		in, ok := v.(*model.Instr)
		if !ok {
			return false
		}
		switch in.Op() {
		case model.OpSExt, model.OpZExt, model.OpTrunc:
			v = in.Operand(0)
		case model.OpSRem, model.OpURem:
			if n, _ := model.IntValue(in.Operand(1)); n < 2 {
				return false
			}
			v = in.Operand(0)
		case model.OpLoad:
			write, _ := c.reaching(in)
			if !isOp(write, model.OpStore) {
				return false
			}
			v = write.Operand(0)
		default:
			return slices.Contains(threadNumbers, omprt.Callee(in))
		}
	}
	return false
}

// copiesBetweenWarps reports whether the function at hand is the one that a GPU
// reduction calls to pass each warp's value to the first warp.
func (l *linter) copiesBetweenWarps() bool {
	for _, user := range l.fn.Users() {
		if call, ok := l.Call(user); ok && l.Locate(call.Arg("warp_copy_func")).Base == model.Value(l.fn) {
			return true
		}
	}
	return false
}

// warpBarriers checks that a barrier separates each write to the team's memory
// from the reads around it. Those of the previous reduction come before the entry.
func (l *linter) warpBarriers() {
	const teamSpace = 3
	// visit is a block, entered with the last access since a barrier: a load, a store or none.
	type visit struct {
		block *model.Block
		last  model.Opcode
	}
	seen, blamed := map[visit]bool{}, map[*model.Instr]bool{}
	for work := []visit{{l.fn.Entry(), model.OpLoad}}; len(work) > 0; work = work[1:] {
		last := work[0].last
		for in := range work[0].block.Instrs() {
			if call, ok := l.Call(in); ok && call.Role().Barrier {
				last = model.OpInvalid
			}
			medium, ok := l.Locate(addressOf(in)).Base.(*model.Global)
			if !ok || model.AddrSpaceOf(medium.Type()) != teamSpace {
				continue
			}
			if last != model.OpInvalid && last != in.Op() && !blamed[in] {
				blamed[in] = true
				l.warnf(MissingBarrier, in, "no barrier separates this %s from another warp's %s at %s", in.Op(), last,
					medium)
			}
			last = in.Op()
		}
		for succ := range successors(work[0].block) {
			if next := (visit{succ, last}); !seen[next] {
				seen[next], work = true, append(work, next)
			}
		}
	}
}
