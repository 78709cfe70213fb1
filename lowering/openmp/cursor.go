package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// A cursor's Point and Loc are plain fields, and assigning one leaves the other
// alone. LLVM's builder differs in one habit: moved ahead of an instruction, it
// takes that instruction's location, even none. moveTo and its kin do that.

// follow puts rt at b, under b's location, and returns it.
func follow(rt, b *model.Builder) *model.Builder { return put(rt, b.Point, b.Loc) }

// put puts b at p, under loc, and returns it.
func put(b *model.Builder, p model.Point, loc *model.MDNode) *model.Builder {
	b.Point, b.Loc = p, loc
	return b
}

// moveTo moves b to p and, unless p is a block's end, takes the location there.
func moveTo(b *model.Builder, p model.Point) {
	b.Point = p
	if in := skipRecords(p.Before); in != nil {
		b.Loc = in.Loc()
	}
}

// moveBefore moves b ahead of an instruction and takes its location.
func moveBefore(b *model.Builder, in *model.Instr) { moveTo(b, model.Before(in)) }

// moveToTail moves b ahead of a block's terminator, or to its end if it has none.
func moveToTail(b *model.Builder, block *model.Block) { moveTo(b, block.BeforeTerminator()) }

// cursorAt returns a copy of b that has moved to p.
func cursorAt(b *model.Builder, p model.Point) *model.Builder {
	c := *b
	moveTo(&c, p)
	return &c
}

func skipRecords(in *model.Instr) *model.Instr {
	for in != nil && in.Op().IsDebugRecord() {
		in = in.Next()
	}
	return in
}

// pastAllocas returns the point after a block's phis and, in an entry block,
// after its leading allocas of constant size.
func pastAllocas(block *model.Block) model.Point {
	in := skipRecords(block.AfterPhis().Before)
	for block.Prev() == nil && in != nil && in.Op() == model.OpAlloca {
		if _, fixed := model.IntValue(in.Operand(0)); !fixed {
			break
		}
		in = skipRecords(in.Next())
	}
	return model.Point{Block: block, Before: in}
}

// splitBefore moves an instruction and those after it to a new block, and
// branches there under the instruction's location.
func splitBefore(in *model.Instr, name string) *model.Block {
	b := model.Builder{Module: in.Module()}
	moveBefore(&b, in)
	return b.SplitBlock(name, true)
}

// splitIfElse splits the block ahead of an instruction into a diamond on cond.
// It returns the terminators of the two arms.
func splitIfElse(cond model.Value, in *model.Instr) (then, otherwise *model.Instr) {
	head := in.Block()
	tail := model.Before(in).Split("")
	b := model.Builder{Module: in.Module(), Loc: in.Loc()}
	then = b.At(head.Func().NewBlock("", tail).End()).Br(tail)
	otherwise = b.At(head.Func().NewBlock("", tail).End()).Br(tail)
	b.At(head.End()).CondBr(cond, then.Block(), otherwise.Block())
	return then, otherwise
}

// placeholder ends a block with an unreachable that has no location, to split at.
func placeholder(block *model.Block) *model.Instr {
	b := model.Builder{Module: block.Module(), Point: block.End()}
	return b.Unreachable()
}

// redirect makes a block branch to target: by changing its unconditional
// branch, or by a new one under loc if it has no terminator.
func redirect(from, target *model.Block, loc *model.MDNode) {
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

// redirectAll makes every branch to old go to target.
func redirectAll(old, target *model.Block) {
	for _, pred := range old.Predecessors() {
		if br := pred.Terminator(); br.NumOperands() == 1 {
			redirect(pred, target, nil)
		} else {
			br.ReplaceOperand(old, target)
		}
	}
}

// mergeIntoPredecessor joins a block to the one block that leads to it, if that
// leads nowhere else. It returns the block that holds the instructions.
func mergeIntoPredecessor(block *model.Block) *model.Block {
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

// resize brings an integer to another width, keeping its sign.
func resize(b *model.Builder, v model.Value, to model.Type) model.Value {
	return b.Resize(model.OpSExt, v, to, "")
}

// resizeUnsigned brings an integer to another width, filling with zeros.
func resizeUnsigned(b *model.Builder, v model.Value, to model.Type) model.Value {
	return b.Resize(model.OpZExt, v, to, "")
}

// generic casts a pointer to address space 0.
func generic(b *model.Builder, v model.Value) model.Value { return b.PtrCast(v, model.Ptr, "") }

// memcpy emits a copy of size bytes. An alignment of 0 is left unsaid.
func (x *extension) memcpy(b *model.Builder, to, from, size model.Value, toAlign, fromAlign uint64) *model.Instr {
	fn := x.Intrinsic("llvm.memcpy", to.Type(), from.Type(), size.Type())
	call := b.Call(fn, "", to, from, size, b.Int(types.I1, 0))
	var attrs model.Attrs
	for i, align := range [...]uint64{toAlign, fromAlign} {
		if align != 0 {
			attrs = attrs.WithParam(i, alignAttr(align))
		}
	}
	call.SetExtra(model.Extra{Attrs: attrs})
	return call
}
