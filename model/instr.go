package model

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
)

// Instr is an instruction or a debug record.
type Instr struct {
	// What a walk over the code reads comes first, to share a cache line.
	op         Opcode
	live       bool // false before the edit that made it
	block      *Block
	prev, next *Instr
	operands   []Use
	*form
	entity
	loc *MDNode
}

// Props holds what an instruction has besides its operands.
type Props struct {
	// Elem is the type that an alloca allocates, the source element type of a
	// getelementptr, or the function type of a call.
	Elem     Type
	Align    uint64
	Flags    Flags
	IPred    enum.IPred
	FPred    enum.FPred
	Ordering enum.AtomicOrdering // on success, for a cmpxchg
	Failure  enum.AtomicOrdering
	// Extra may be nil. It is never changed in place.
	Extra *Extra
}

// Extra holds the properties that few instructions have.
type Extra struct {
	Indices   []int64 // of extractvalue, insertvalue and shufflevector
	Incoming  []*Block
	RMW       RMWOp
	SyncScope string
	CallConv  CallConv
	Tail      enum.Tail
	Attrs     Attrs
	Bundles   []Bundle
}

// RMWOp is an atomicrmw's operation as it is printed: "add", "fmax".
type RMWOp string

// Bundle names a run of a call's operands, which follow its arguments.
type Bundle struct {
	Tag string
	Len int
}

// NewInstr makes an instruction that is in no block yet. It checks and folds
// nothing; see [Builder] for that.
func (m *Module) NewInstr(op Opcode, typ Type, props Props, operands ...Value) *Instr {
	in := &m.slabs.instrs.take(1)[0]
	in.entity, in.op, in.form = m.newEntity(), op, m.forms.share(op, &form{typ: typ, props: props})
	room := len(operands)
	if op == OpPhi {
		room = max(room, 2)
	}
	in.operands = m.slabs.uses.take(room)[:len(operands)]
	for i, v := range operands {
		in.operands[i].value, in.operands[i].user = v, in
	}
	apply(m, in, EditCreate, (*instrLife)(in))
	return in
}

// instrLife is the edit that makes an instruction, and with it its uses.
type instrLife Instr

func (in *instrLife) swap() {
	in.live = !in.live
	for i := range in.operands {
		u := &in.operands[i]
		if in.live {
			u.linkFirst()
		} else {
			u.unlink()
		}
	}
}

// Op returns the opcode.
func (in *Instr) Op() Opcode { return in.op }

// Type returns the type of the result.
func (in *Instr) Type() Type { return in.typ }

// Block returns the block that holds the instruction, or nil.
func (in *Instr) Block() *Block { return in.block }

// Func returns the function that holds the instruction, or nil.
func (in *Instr) Func() *Func {
	if in.block == nil {
		return nil
	}
	return in.block.fn
}

// Next returns the following instruction or debug record in the block, or nil.
func (in *Instr) Next() *Instr { return in.next }

// Prev returns the preceding instruction or debug record in the block, or nil.
func (in *Instr) Prev() *Instr { return in.prev }

// Loc returns the !dbg location, or nil.
func (in *Instr) Loc() *MDNode { return in.loc }

// SetLoc sets the !dbg location; nil removes it.
func (in *Instr) SetLoc(loc *MDNode) {
	if loc != in.loc {
		set(in.module, in, EditLoc, &in.loc, loc)
	}
}

// SetName renames the instruction.
func (in *Instr) SetName(name string) { in.rename(in, in.Func(), name) }

// SetMetadata attaches a node under a kind other than dbg; nil removes it.
func (in *Instr) SetMetadata(kind string, node *MDNode) {
	in.reform(EditMetadata, form{in.typ, in.props, in.with(kind, node, true)})
}

// Props returns the instruction's properties.
func (in *Instr) Props() Props { return in.props }

// SetProps changes the instruction's properties.
func (in *Instr) SetProps(p Props) {
	in.reform(EditProps, form{in.typ, p, in.attachments})
}

// SetAlign changes the instruction's alignment.
func (in *Instr) SetAlign(align uint64) {
	p := in.props
	p.Align = align
	in.SetProps(p)
}

// Extra returns the rarer properties.
func (in *Instr) Extra() Extra {
	if in.props.Extra == nil {
		return Extra{}
	}
	return *in.props.Extra
}

// SetExtra changes the rarer properties.
func (in *Instr) SetExtra(x Extra) {
	p := in.props
	p.Extra = &x
	in.SetProps(p)
}

// NumOperands returns the number of operands.
func (in *Instr) NumOperands() int { return len(in.operands) }

// Operand returns operand i; [Opcode] lists their order.
func (in *Instr) Operand(i int) Value { return in.operands[i].value }

// SetOperand changes operand i.
func (in *Instr) SetOperand(i int, v Value) { in.operands[i].Set(v) }

// ReplaceOperand changes every operand that is old to v.
func (in *Instr) ReplaceOperand(old, v Value) {
	for i := range in.operands {
		u := &in.operands[i]
		if u.value == old {
			u.Set(v)
		}
	}
}

func (in *Instr) appendOperand(v Value) {
	n, operands := len(in.operands), in.operands
	if n == cap(operands) {
		operands = make([]Use, n, 2*n+2)
		for i := range operands {
			operands[i].user = in
			apply(in.module, in, EditOperand, &useMove{&in.operands[i], &operands[i]})
		}
	}
	set(in.module, in, EditOperand, &in.operands, operands[:n+1])
	in.operands[n].user = in
	in.SetOperand(n, v)
}

// Callee returns what a call or an invoke calls, and nil for other instructions.
func (in *Instr) Callee() Value {
	if in.op != OpCall && in.op != OpInvoke {
		return nil
	}
	return in.Operand(len(in.operands) - 1)
}

// CalledFunc returns the function that the instruction calls directly, or nil.
func (in *Instr) CalledFunc() *Func {
	fn, _ := in.Callee().(*Func)
	return fn
}

// NumArgs returns the number of a call's arguments, its first operands.
func (in *Instr) NumArgs() int {
	n := len(in.operands) - 1
	if in.op == OpInvoke {
		n -= 2
	}
	if x := in.props.Extra; x != nil {
		for _, bundle := range x.Bundles {
			n -= bundle.Len
		}
	}
	return n
}

// Successors returns the blocks that a terminator can branch to, in order.
func (in *Instr) Successors() []*Block {
	var blocks []*Block
	for i := range in.operands {
		u := &in.operands[i]
		if b, ok := u.value.(*Block); ok {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// AddCase adds a case to a switch.
func (in *Instr) AddCase(on Constant, target *Block) {
	in.appendOperand(on)
	in.appendOperand(target)
}

// Incoming returns the block of each of a phi's operands.
func (in *Instr) Incoming() []*Block {
	if in.props.Extra == nil {
		return nil
	}
	return in.props.Extra.Incoming
}

// AddIncoming adds an edge to a phi.
func (in *Instr) AddIncoming(v Value, from *Block) {
	in.appendOperand(v)
	in.SetExtra(Extra{Incoming: append(in.Incoming(), from)})
}

// RemoveIncoming drops edge i of a phi. As in LLVM, the last takes its place.
func (in *Instr) RemoveIncoming(i int) {
	in.SetOperand(i, nil)
	last := len(in.operands) - 1
	apply(in.module, in, EditOperand, &useMove{&in.operands[last], &in.operands[i]})
	set(in.module, in, EditOperand, &in.operands, in.operands[:last])
	in.SetExtra(Extra{Incoming: swapRemoved(in.Incoming(), i)})
}

func swapRemoved[T any](list []T, i int) []T {
	list = slices.Clone(list)
	list[i] = list[len(list)-1]
	return list[:len(list)-1]
}

// ReplaceIncoming makes a phi's edges from old come from b.
func (in *Instr) ReplaceIncoming(old, b *Block) {
	if !slices.Contains(in.Incoming(), old) {
		return
	}
	blocks := slices.Clone(in.Incoming())
	for i := range blocks {
		if blocks[i] == old {
			blocks[i] = b
		}
	}
	in.SetExtra(Extra{Incoming: blocks})
}

// MoveTo puts the instruction at p, taking it out of the block that it is in.
func (in *Instr) MoveTo(p Point) {
	if p.Before == in {
		return
	}
	chosen := p.Block
	if p.Before != nil {
		p.Block = p.Before.block // a split may have carried it off since p was taken
	}
	from, kind := in.Func(), EditMove
	switch {
	case in.block == nil:
		kind = EditInsert
	case p.Block == nil:
		kind = EditRemove
	}
	if j := in.module.journal; j != nil {
		j.add(in, kind, &instrPlace{in, Point{in.block, in.next}})
		if kind == EditInsert && in.op == OpAlloca {
			j.edits[len(j.edits)-1].reason = j.reasons.placed(in.module.origin, chosen, p.Block)
		}
	}
	in.place(p)
	in.rehome(in, from, in.Func())
}

// Erase takes the instruction out of its block and drops its operands.
func (in *Instr) Erase() {
	in.MoveTo(Point{})
	for i := range in.operands {
		u := &in.operands[i]
		if tracked(u.value) != nil {
			u.Set(nil)
		}
	}
}

// Clone returns a copy of the instruction, with no name and in no block.
func (in *Instr) Clone() *Instr {
	operands := make([]Value, len(in.operands))
	for i := range operands {
		operands[i] = in.Operand(i)
	}
	props := in.props
	if in.op == OpPhi {
		props.Extra = &Extra{Incoming: slices.Clone(in.Incoming())}
	}
	c := in.module.NewInstr(in.op, in.typ, props, operands...)
	c.form = in.module.forms.share(in.op, &form{in.typ, props, in.attachments})
	c.loc, c.ownSite().origin = in.loc, in.origin
	return c
}

func (in *Instr) place(p Point) {
	if b := in.block; b != nil {
		*b.linkAfter(in.prev), *b.linkBefore(in.next) = in.next, in.prev
	}
	in.block, in.prev, in.next = p.Block, nil, p.Before
	if b := p.Block; b != nil {
		in.prev = *b.linkBefore(in.next)
		*b.linkAfter(in.prev), *b.linkBefore(in.next) = in, in
	}
}

// instrPlace holds an instruction's other place.
type instrPlace struct {
	instr *Instr
	at    Point
}

func (e *instrPlace) swap() {
	was := Point{e.instr.block, e.instr.next}
	e.instr.place(e.at)
	e.at = was
}
