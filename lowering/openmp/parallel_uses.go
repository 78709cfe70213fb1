package openmp

import (
	"github.com/ompscope/ompscope/model"
)

// operand is one operand of an instruction.
type operand struct {
	user  *model.Instr
	index int
}

func (o operand) value() model.Value { return o.user.Operand(o.index) }

// outerUses is what a parallel region takes from outside it, in the order in which
// the outliner will meet it: each use of a value that is no pointer, and the first
// use of each pointer.
//
// A region that is nested in another leaves this behind, and the outer one reads it
// in place of the inner one's blocks. So depth costs no more than length.
type outerUses struct {
	uses []operand
	// exit is the block after the region, or nil if no path leads there. A walk
	// from further out goes on to it after the first beforeExit of the uses.
	exit       *model.Block
	beforeExit int
}

// outerUsesOf reads a region as it stands.
func (x *forks) outerUsesOf(f *fork) outerUses {
	// A stop of the walk is a block, or else some uses in an inner region.
	type stop struct {
		block *model.Block
		uses  []operand
	}
	var found outerUses
	candidates, work := x.candidates[:0], []stop{{block: f.Entry}}
	x.queue.StartWalk(f.Entry)
	goTo := func(block *model.Block) {
		if block == f.Exit && found.exit == nil {
			found.exit, work = block, append(work, stop{block: block})
		} else if block != f.Exit && x.queue.Reach(block) {
			work = append(work, stop{block: block})
		}
	}
	for len(work) > 0 {
		at := work[len(work)-1]
		work = work[:len(work)-1]
		switch inner := x.finished[at.block]; {
		case at.block == nil:
			candidates = append(candidates, at.uses...)
		case at.block == f.Exit:
			found.beforeExit = len(candidates)
		case inner == nil:
			candidates = x.appendUses(candidates, at.block)
			for i, end := 0, at.block.Terminator(); end != nil && i < end.NumOperands(); i++ {
				if succ, ok := end.Operand(i).(*model.Block); ok {
					goTo(succ)
				}
			}
		default:
			candidates = append(candidates, inner.uses[:inner.beforeExit]...)
			work = append(work, stop{uses: inner.uses[inner.beforeExit:]})
			if inner.exit != nil {
				goTo(inner.exit)
			}
		}
	}
	x.candidates = candidates
	x.sift(&found, candidates)
	return found
}

// appendUses appends a block's uses of what is outside the blocks walked so far.
func (x *forks) appendUses(uses []operand, block *model.Block) []operand {
	for in := block.First(); in != nil; in = in.Next() {
		for i := 0; i < in.NumOperands() && !in.Op().IsDebugRecord(); i++ {
			if x.fromOutside(in.Operand(i)) {
				uses = append(uses, operand{in, i})
			}
		}
	}
	return uses
}

// sift gives found those of the candidates that belong in it, once the walk has ended.
func (x *forks) sift(found *outerUses, candidates []operand) {
	pointers, beforeExit := map[model.Value]bool{}, 0
	for i, use := range candidates {
		v := use.value()
		if !x.fromOutside(v) || pointers[v] {
			continue
		}
		if model.IsPointer(v.Type()) {
			pointers[v] = true
		}
		found.uses = append(found.uses, use)
		if i < found.beforeExit {
			beforeExit++
		}
	}
	found.beforeExit = beforeExit
}

// fromOutside reports whether v is a variable or a local value from outside
// the blocks last walked.
func (x *forks) fromOutside(v model.Value) bool {
	switch v := v.(type) {
	case *model.Instr:
		return !x.queue.InWalk(v.Block())
	case *model.Global:
		return v.ValueType().Name() != "struct.ident_t"
	case *model.Param:
		return true
	}
	return false
}
