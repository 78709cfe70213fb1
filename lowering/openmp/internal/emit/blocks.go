package emit

import (
	"slices"

	"github.com/ompscope/ompscope/model"
)

// SplitBefore moves an instruction and those after it to a new block, and
// branches there under the instruction's location.
func SplitBefore(in *model.Instr, name string) *model.Block {
	b := model.Builder{Module: in.Module()}
	MoveBefore(&b, in)
	return b.SplitBlock(name, true)
}

// SplitIfElse splits the block ahead of an instruction into a diamond on cond.
// It returns the terminators of the two arms.
func SplitIfElse(cond model.Value, in *model.Instr) (then, otherwise *model.Instr) {
	head := in.Block()
	tail := model.Before(in).Split("")
	b := model.Builder{Module: in.Module(), Loc: in.Loc()}
	then = b.At(head.Func().NewBlock("", tail).End()).Br(tail)
	otherwise = b.At(head.Func().NewBlock("", tail).End()).Br(tail)
	b.At(head.End()).CondBr(cond, then.Block(), otherwise.Block())
	return then, otherwise
}

// Placeholder ends a block with an unreachable that has no location, to split at.
func Placeholder(block *model.Block) *model.Instr {
	b := model.Builder{Module: block.Module(), Point: block.End()}
	return b.Unreachable()
}

// Redirect makes a block branch to target: by changing its unconditional
// branch, or by a new one under loc if it has no terminator.
func Redirect(from, target *model.Block, loc *model.MDNode) {
	br := from.Terminator()
	if br == nil {
		b := model.Builder{Module: from.Module(), Point: from.End(), Loc: loc}
		b.Br(target)
		return
	}
	for phi := range br.Successors()[0].Phis() {
		for i, pred := range phi.Incoming() {
			if pred == from {
				phi.RemoveIncoming(i)
				break
			}
		}
	}
	br.SetOperand(0, target)
}

// RedirectAll makes every branch to old go to target.
func RedirectAll(old, target *model.Block) {
	for _, pred := range old.Predecessors() {
		if br := pred.Terminator(); br.NumOperands() == 1 {
			Redirect(pred, target, nil)
		} else {
			br.ReplaceOperand(old, target)
		}
	}
}

// MergeIntoPredecessor joins a block to the one block that leads to it, if that
// leads nowhere else. It returns the block that holds the instructions.
func MergeIntoPredecessor(block *model.Block) *model.Block {
	preds := block.Predecessors()
	if len(preds) != 1 || preds[0] == block || preds[0].Terminator().NumOperands() != 1 {
		return block
	}
	pred := preds[0]
	pred.Terminator().Erase()
	for in := range block.Instrs() {
		in.MoveTo(pred.End())
	}
	pred.TakeEdgesOf(block)
	name := block.Name()
	block.Erase()
	if pred.Name() == "" {
		pred.SetName(name)
	}
	return pred
}

// EraseUnreached erases those of the blocks that only the others lead to.
func EraseUnreached(blocks []*model.Block) {
	dead := make(map[*model.Block]bool, len(blocks))
	for _, block := range blocks {
		dead[block] = true
	}
	for changed := true; changed; {
		changed = false
		for _, block := range blocks {
			if dead[block] && slices.ContainsFunc(block.Predecessors(), func(pred *model.Block) bool {
				return !dead[pred]
			}) {
				dead[block], changed = false, true
			}
		}
	}
	for _, block := range blocks {
		if dead[block] && block.Func() != nil {
			for in := range block.Instrs() {
				in.ReplaceAllUses(block.Module().Poison(in.Type()))
			}
			block.Erase()
		}
	}
}

// CloneBlocks copies blocks ahead of another, and returns the copy of the
// first, which gets the name. The copies refer to each other.
func CloneBlocks(blocks []*model.Block, before *model.Block, name string) *model.Block {
	copies := map[model.Value]model.Value{}
	var instrs []*model.Instr
	for i, block := range blocks {
		clone := before.Func().NewBlock(block.Name(), before)
		copies[block] = clone
		for in := range block.Instrs() {
			c := in.Clone()
			c.MoveTo(clone.End())
			c.SetName(in.Name())
			copies[in], instrs = c, append(instrs, c)
		}
		if i == 0 {
			clone.SetName(name)
		}
	}
	for _, in := range instrs {
		for i := range in.NumOperands() {
			if c := copies[in.Operand(i)]; c != nil {
				in.SetOperand(i, c)
			}
		}
		for _, from := range in.Incoming() {
			if c, ok := copies[from].(*model.Block); ok {
				in.ReplaceIncoming(from, c)
			}
		}
	}
	return copies[blocks[0]].(*model.Block)
}

// HoistAllocas moves the blocks' allocas of constant size to the end of another
// block, so that a loop does not grow the stack.
func HoistAllocas(blocks []*model.Block, to *model.Block) {
	for _, block := range blocks {
		for _, in := range slices.Collect(block.Instrs()) {
			if in.Op() != model.OpAlloca {
				continue
			}
			if _, fixed := model.IntValue(in.Operand(0)); fixed {
				in.MoveTo(to.BeforeTerminator())
			}
		}
	}
}
