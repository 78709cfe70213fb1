// Package emit moves cursors and reshapes blocks in the ways that LLVM's builder
// does. It knows nothing of OpenMP, and has no state.
//
// The habits matter because they decide which !dbg an instruction gets, and the
// order and the names of blocks.
package emit

import (
	"github.com/ompscope/ompscope/model"
)

// A cursor's Point and Loc are plain fields, and assigning one leaves the other
// alone. LLVM's builder differs in one habit: moved ahead of an instruction, it
// takes that instruction's location, even none. MoveTo and its kin do that.

// Follow puts rt at b, under b's location, and returns it.
func Follow(rt, b *model.Builder) *model.Builder { return Put(rt, b.Point, b.Loc) }

// Put puts b at p, under loc, and returns it.
func Put(b *model.Builder, p model.Point, loc *model.MDNode) *model.Builder {
	b.Point, b.Loc = p, loc
	return b
}

// MoveTo moves b to p and, unless p is a block's end, takes the location there.
func MoveTo(b *model.Builder, p model.Point) {
	b.Point = p
	if in := SkipRecords(p.Before); in != nil {
		b.Loc = in.Loc()
	}
}

// MoveBefore moves b ahead of an instruction and takes its location.
func MoveBefore(b *model.Builder, in *model.Instr) { MoveTo(b, model.Before(in)) }

// MoveToTail moves b ahead of a block's terminator, or to its end if it has none.
func MoveToTail(b *model.Builder, block *model.Block) { MoveTo(b, block.BeforeTerminator()) }

// MoveBeforeTerminator moves b ahead of its block's terminator, if there is one.
func MoveBeforeTerminator(b *model.Builder) {
	if end := b.Block.Terminator(); end != nil {
		MoveBefore(b, end)
	}
}

// CursorAt returns a copy of b that has moved to p.
func CursorAt(b *model.Builder, p model.Point) *model.Builder {
	c := *b
	MoveTo(&c, p)
	return &c
}

// SkipRecords returns the first instruction from in on that is no debug record, or nil.
func SkipRecords(in *model.Instr) *model.Instr {
	for in != nil && in.Op().IsDebugRecord() {
		in = in.Next()
	}
	return in
}

// PastAllocas returns the point after a block's phis and, in an entry block,
// after its leading allocas of constant size.
func PastAllocas(block *model.Block) model.Point {
	in := SkipRecords(block.AfterPhis().Before)
	for block.Prev() == nil && in != nil && in.Op() == model.OpAlloca {
		if _, fixed := model.IntValue(in.Operand(0)); !fixed {
			break
		}
		in = SkipRecords(in.Next())
	}
	return model.Point{Block: block, Before: in}
}
