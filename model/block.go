package model

import (
	"iter"

	"github.com/llir/llvm/ir/types"
)

// Block is a basic block. While it is being built it may lack a terminator.
type Block struct {
	entity
	fn          *Func
	prev, next  *Block
	first, last *Instr
}

// Point is a place to insert instructions: ahead of Before, or at the end of
// Block if Before is nil. The zero Point is nowhere.
type Point struct {
	Block  *Block
	Before *Instr
}

// Before returns the point just ahead of an instruction.
func Before(in *Instr) Point { return Point{in.block, in} }

// After returns the point just past an instruction.
func After(in *Instr) Point { return Point{in.block, in.next} }

// NewBlock makes a block that is in no function yet.
func (m *Module) NewBlock(name string) *Block {
	b := &m.slabs.blocks.take(1)[0]
	b.entity = m.newEntity()
	b.name = name
	return b
}

// NewBlock makes a block ahead of before, or at the end if that is nil.
func (f *Func) NewBlock(name string, before *Block) *Block {
	b := f.module.NewBlock(name)
	b.MoveTo(f, before)
	return b
}

// NewAfter makes a block that follows b in its function.
func (b *Block) NewAfter(name string) *Block { return b.fn.NewBlock(name, b.next) }

// Type returns the type of a label.
func (*Block) Type() Type { return types.Label }

// Func returns the function that holds the block, or nil.
func (b *Block) Func() *Func { return b.fn }

// Next returns the following block in the function, or nil.
func (b *Block) Next() *Block { return b.next }

// Prev returns the preceding block in the function, or nil.
func (b *Block) Prev() *Block { return b.prev }

// First returns the first instruction or debug record, or nil.
func (b *Block) First() *Instr { return b.first }

// Last returns the last instruction or debug record, or nil.
func (b *Block) Last() *Instr { return b.last }

// Terminator returns the block's terminator, or nil if it has none yet.
func (b *Block) Terminator() *Instr {
	if b.last != nil && b.last.op.IsTerminator() {
		return b.last
	}
	return nil
}

// Instrs yields the instructions and debug records. The loop may move or erase
// the one that it is at.
func (b *Block) Instrs() iter.Seq[*Instr] {
	return func(yield func(*Instr) bool) {
		for in := b.first; in != nil; {
			next := in.next
			if !yield(in) {
				return
			}
			in = next
		}
	}
}

// Phis yields the phis at the top of the block.
func (b *Block) Phis() iter.Seq[*Instr] {
	return func(yield func(*Instr) bool) {
		for in := range b.Instrs() {
			if in.op != OpPhi || !yield(in) {
				return
			}
		}
	}
}

// Start returns the point ahead of everything in the block.
func (b *Block) Start() Point { return Point{b, b.first} }

// AfterPhis returns the first point at which any instruction may stand.
func (b *Block) AfterPhis() Point {
	in := b.first
	for in != nil && (in.op == OpPhi || in.op == OpLandingPad) {
		in = in.next
	}
	return Point{b, in}
}

// BeforeTerminator returns the point ahead of the terminator, or the end of a
// block that has none.
func (b *Block) BeforeTerminator() Point { return Point{b, b.Terminator()} }

// End returns the point past everything in the block.
func (b *Block) End() Point { return Point{Block: b} }

// Successors returns the blocks that the terminator can branch to.
func (b *Block) Successors() []*Block {
	if t := b.Terminator(); t != nil {
		return t.Successors()
	}
	return nil
}

// Predecessors returns the blocks that branch here, once for each edge and
// newest first, as LLVM lists them.
func (b *Block) Predecessors() []*Block {
	var preds []*Block
	for u := b.uses; u != nil; u = u.next {
		if u.user.block != nil {
			preds = append(preds, u.user.block)
		}
	}
	return preds
}

// SetName renames the block.
func (b *Block) SetName(name string) { b.rename(b, b.fn, name) }

// SetTextLine names the line of LLVM IR that holds the block's label, which may
// follow the branch that the block was made for.
func (b *Block) SetTextLine(line int) {
	if b.line != int32(line) {
		b.ownSite().line = int32(line)
	}
}

// MoveTo puts the block in fn ahead of before, or at its end if that is nil.
// A nil fn takes the block out of its function.
func (b *Block) MoveTo(fn *Func, before *Block) {
	if before == b {
		return
	}
	from, kind := b.fn, EditMove
	switch {
	case from == nil:
		kind = EditInsert
	case fn == nil:
		kind = EditRemove
	}
	if j := b.module.journal; j != nil {
		j.add(b, kind, &blockPlace{b, from, b.next})
	}
	b.place(fn, before)
	if from != fn {
		for in := b.first; in != nil; in = in.next {
			in.rehome(in, from, fn)
		}
		b.rehome(b, from, fn)
	}
}

// Erase takes the block out of its function and erases its instructions.
func (b *Block) Erase() {
	for in := range b.Instrs() {
		in.Erase()
	}
	b.MoveTo(nil, nil)
}

// MoveTail moves everything from p to the end of its block to the start of to.
func (p Point) MoveTail(to *Block) {
	start := to.Start()
	for in := p.Before; in != nil; {
		next := in.next
		in.MoveTo(start)
		in = next
	}
}

// Split moves everything from p on into a new block that follows p's, and
// updates the phis of its successors. The old block is left unterminated.
func (p Point) Split(name string) *Block {
	tail := p.Block.NewAfter(name)
	p.MoveTail(tail)
	tail.TakeEdgesOf(p.Block)
	return tail
}

// TakeEdgesOf makes the phis in b's successors name b where they named old.
func (b *Block) TakeEdgesOf(old *Block) {
	t := b.Terminator()
	if t == nil {
		return
	}
	for i := range t.operands {
		if succ, ok := t.Operand(i).(*Block); ok {
			for phi := range succ.Phis() {
				phi.ReplaceIncoming(old, b)
			}
		}
	}
}

// linkAfter returns the pointer to what follows in; for nil, to the first.
func (b *Block) linkAfter(in *Instr) **Instr {
	if in == nil {
		return &b.first
	}
	return &in.next
}

// linkBefore returns the pointer to what precedes in; for nil, to the last.
func (b *Block) linkBefore(in *Instr) **Instr {
	if in == nil {
		return &b.last
	}
	return &in.prev
}

func (b *Block) place(fn *Func, before *Block) {
	if f := b.fn; f != nil {
		*f.linkAfter(b.prev), *f.linkBefore(b.next) = b.next, b.prev
	}
	b.fn, b.prev, b.next = fn, nil, before
	if fn != nil {
		b.prev = *fn.linkBefore(before)
		*fn.linkAfter(b.prev), *fn.linkBefore(before) = b, b
	}
}

// blockPlace holds a block's other place.
type blockPlace struct {
	block  *Block
	fn     *Func
	before *Block
}

func (e *blockPlace) swap() {
	fn, before := e.block.fn, e.block.next
	e.block.place(e.fn, e.before)
	e.fn, e.before = fn, before
}
