package llparse

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// draft is an instruction that is being read.
type draft struct {
	op       model.Opcode
	typ      model.Type
	props    model.Props
	operands []model.Value
	loc      *model.MDNode
}

func (d *draft) extra() *model.Extra {
	if d.props.Extra == nil {
		d.props.Extra = &model.Extra{}
	}
	return d.props.Extra
}

var opcodes = sync.OnceValue(func() map[string]model.Opcode {
	byName := map[string]model.Opcode{}
	for op := model.OpRet; op <= model.OpDbgLabel; op++ {
		byName[op.String()] = op
	}
	return byName
})

// unsupportedInstrs are those of asm goto and of exceptions on Windows.
var unsupportedInstrs = []string{"callbr", "catchswitch", "catchret", "catchpad", "cleanuppad", "cleanupret"}

// instruction = [ "%" name "=" ] [ tail ] opcode flags operands { "," attachment }
func (p *parser) instruction(b *model.Block) {
	line := p.tok.line
	var result token
	if p.tok.kind == tokLocal {
		result = p.next()
		p.want("=")
	}
	d := draft{typ: types.Void, operands: p.operands[:0]}
	if tail := enum.TailNone; keyword(p, &tail, enum.TailMustTail, enum.TailTail) {
		d.extra().Tail = tail
		if !p.at("call") {
			p.expected("'call'")
		}
	}
	if d.op = opcodes()[p.text[p.tok.start:p.tok.end]]; d.op == model.OpInvalid {
		if slices.Contains(unsupportedInstrs, p.tok.text) {
			p.unsupported(p.tok)
		}
		p.expected("an instruction")
	}
	opcode := p.next()
	p.readOperands(&d)
	p.checkFastMath(&d, opcode)

	p.m.SetTextLine(line)
	in := p.m.NewInstr(d.op, d.typ, d.props, d.operands...)
	in.SetLoc(d.loc)
	in.MoveTo(b.End())
	p.operands = d.operands
	if d.typ != types.Void {
		p.define(result, in)
	} else if result.kind == tokLocal {
		p.fail(result, "this instruction has no result to name")
	}
	for p.got(",") {
		if kind, node := p.attachment(); kind == "dbg" {
			in.SetLoc(node)
		} else {
			in.SetMetadata(kind, node)
		}
	}
}

// value reads a value whose type has been read.
func (p *parser) value(t model.Type) model.Value {
	switch {
	case p.tok.kind == tokLocal:
		return p.local(t, p.next())
	case p.got(badRef):
		if t == types.Label {
			return p.m.NewBlock("")
		}
		return p.m.NewInstr(model.OpInvalid, t, model.Props{})
	case t == types.Label:
		p.expected("the name of a block")
	case t == types.Metadata:
		return p.metadataOperand()
	}
	return p.constant(t)
}

// typed reads a type and a value, and adds that operand. It returns the type.
// An operand that is missing has none, so fallback is returned for it.
func (p *parser) typed(d *draft, fallback model.Type) model.Type {
	if p.got(nullOperand) {
		d.operands = append(d.operands, nil)
		return fallback
	}
	t := p.memberType()
	d.operands = append(d.operands, p.value(t))
	return t
}

// typedList reads n operands with their types, and returns the type of the first.
func (p *parser) typedList(d *draft, n int) model.Type {
	first := p.typed(d, model.Ptr)
	for range n - 1 {
		p.want(",")
		p.typed(d, first)
	}
	return first
}

// pair reads two operands. The second has a type only if it differs.
func (p *parser) pair(d *draft) model.Type {
	t := p.typed(d, model.Ptr)
	p.want(",")
	if p.tok.kind == tokWord && isTypeWord(p.tok.text) || p.at(nullOperand) || p.at("<") && p.atVectorType() {
		p.typed(d, t)
	} else {
		d.operands = append(d.operands, p.value(t))
	}
	return t
}

func (p *parser) atVectorType() bool {
	next := p.peek()
	return next.kind == tokNumber || next.text == "vscale"
}

// moreOperands consumes a comma, unless attachments follow it.
func (p *parser) moreOperands() bool { return p.at(",") && p.peek().kind != tokMeta && p.got(",") }

func (p *parser) readOperands(d *draft) {
	atomic := (d.op == model.OpLoad || d.op == model.OpStore) && p.got("atomic")
	switch d.props.Flags = p.flagsFor(d.op); {
	case d.op.IsBinary():
		d.typ = p.pair(d)
	case d.op.IsCast():
		p.typed(d, nil)
		p.want("to")
		d.typ = p.memberType()
	case d.op.IsDebugRecord():
		p.record(d)
	case d.op == model.OpCall, d.op == model.OpInvoke:
		p.call(d)
	case d.op.IsTerminator():
		p.terminator(d)
	case d.op == model.OpAlloca:
		p.alloca(d)
	case d.op == model.OpLoad, d.op == model.OpStore:
		p.access(d, atomic)
	case d.op == model.OpFence, d.op == model.OpCmpXchg, d.op == model.OpAtomicRMW:
		p.access(d, true)
	default:
		p.other(d)
	}
}

func (p *parser) terminator(d *draft) {
	switch d.op {
	case model.OpRet:
		if !p.got("void") {
			p.typed(d, nil)
		}
	case model.OpBr:
		p.typed(d, nil)
		if p.moreOperands() {
			p.typedList(d, 2)
		}
	case model.OpSwitch:
		p.typedList(d, 2)
		for p.want("["); !p.got("]"); {
			p.typedList(d, 2)
		}
	case model.OpIndirectBr:
		p.typed(d, nil)
		p.want(",")
		p.want("[")
		p.list("]", func() { p.typed(d, nil) })
	case model.OpResume:
		p.typed(d, nil)
	}
}

// alloca = "alloca" type [ "," type count ] [ "," "align" number ] [ "," addrspace ]
func (p *parser) alloca(d *draft) {
	d.props.Elem = p.memberType()
	space := types.AddrSpace(0)
	for p.moreOperands() {
		switch {
		case d.props.Align == 0 && space == 0 && p.got("align"):
			d.props.Align = p.alignment()
		case p.at("addrspace"):
			space = p.addrSpace(0)
		case len(d.operands) == 0 && d.props.Align == 0 && space == 0:
			p.typed(d, nil)
		default:
			p.expected("'align' or 'addrspace'")
		}
	}
	if len(d.operands) == 0 {
		d.operands = append(d.operands, p.m.I32(1))
	}
	d.typ = model.PtrIn(space)
	if d.props.Align == 0 {
		d.props.Align = p.m.Layout().PrefAlign(d.props.Elem)
	}
}

var rmwOps = []string{
	"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin",
	"fmaximum", "fminimum", "fmaximumnum", "fminimumnum", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat",
}

// access reads an instruction that touches memory.
func (p *parser) access(d *draft, atomic bool) {
	var accessed model.Type
	switch d.op {
	case model.OpLoad:
		d.typ = p.memberType()
		p.want(",")
		p.typed(d, nil)
		accessed = d.typ
	case model.OpStore:
		accessed = p.typedList(d, 2)
	case model.OpCmpXchg:
		p.typed(d, nil)
		p.want(",")
		accessed = p.typedList(d, 2)
		d.typ = model.StructOf(accessed, types.I1)
	case model.OpAtomicRMW:
		if !slices.Contains(rmwOps, p.tok.text) {
			p.expected("an atomic operation")
		}
		d.extra().RMW = model.RMWOp(p.next().text)
		p.typed(d, nil)
		p.want(",")
		d.typ = p.typed(d, model.Ptr)
		accessed = d.typ
	}
	if atomic {
		p.orderings(d)
	}
	switch {
	case accessed == nil:
	case p.moreOperands():
		p.want("align")
		d.props.Align = p.alignment()
	case atomic:
		d.props.Align = 1 << min(bits.Len64(max(p.m.Layout().StoreSize(accessed), 1)-1), 32)
	default:
		d.props.Align = p.m.Layout().Align(accessed)
	}
}

// orderings = [ "syncscope" "(" string ")" ] ordering [ ordering ]
func (p *parser) orderings(d *draft) {
	if p.got("syncscope") {
		p.want("(")
		d.extra().SyncScope = p.str()
		p.want(")")
	}
	ordering := func(into *enum.AtomicOrdering) {
		if !keyword(p, into, enum.AtomicOrderingUnordered, enum.AtomicOrderingSequentiallyConsistent) {
			p.expected("a memory ordering")
		}
	}
	ordering(&d.props.Ordering)
	if d.op == model.OpCmpXchg {
		ordering(&d.props.Failure)
	}
}

func (p *parser) other(d *draft) {
	switch d.op {
	case model.OpFNeg, model.OpFreeze:
		d.typ = p.typedList(d, 1)
	case model.OpGEP:
		p.gep(d)
	case model.OpICmp, model.OpFCmp:
		if d.op == model.OpICmp && !keyword(p, &d.props.IPred, enum.IPredEQ, enum.IPredULT) ||
			d.op == model.OpFCmp && !keyword(p, &d.props.FPred, enum.FPredFalse, enum.FPredUNO) {
			p.expected("a predicate")
		}
		d.typ = shapedLike(p.pair(d), types.I1)
	case model.OpPhi:
		p.phi(d)
	case model.OpSelect:
		p.typed(d, nil)
		p.want(",")
		d.typ = p.typedList(d, 2)
	case model.OpVAArg:
		p.typed(d, nil)
		p.want(",")
		d.typ = p.memberType()
	case model.OpExtractElement:
		d.typ = model.ScalarOf(p.typedList(d, 2))
	case model.OpInsertElement:
		d.typ = p.typedList(d, 3)
	case model.OpShuffleVector:
		p.shuffle(d)
	case model.OpExtractValue:
		d.typ = p.indices(d, p.typedList(d, 1))
	case model.OpInsertValue:
		d.typ = p.typedList(d, 2)
		p.indices(d, d.typ)
	case model.OpLandingPad:
		d.typ = p.memberType()
		if p.got("cleanup") {
			d.props.Flags |= model.Cleanup
		}
		for p.got("catch") || p.got("filter") {
			p.typed(d, nil)
		}
	}
}

// gep = "getelementptr" flags type "," operands
func (p *parser) gep(d *draft) {
	d.props.Elem = p.typ()
	p.want(",")
	for d.typ = p.typed(d, model.Ptr); p.moreOperands(); {
		d.typ = gepType(d.typ, p.typed(d, types.I64))
	}
}

// phi = "phi" type { "[" value "," block "]" }
func (p *parser) phi(d *draft) {
	d.typ = p.memberType()
	for more := p.at("["); more; more = p.moreOperands() {
		p.want("[")
		if p.got(nullOperand) {
			d.operands = append(d.operands, nil)
		} else {
			d.operands = append(d.operands, p.value(d.typ))
		}
		p.want(",")
		d.extra().Incoming = append(d.extra().Incoming, p.value(types.Label).(*model.Block))
		p.want("]")
	}
}

// indices reads the path to a member of t, and returns that member's type.
func (p *parser) indices(d *draft, t model.Type) model.Type {
	for p.want(","); ; {
		index := int64(p.uint(32))
		member := model.MemberType(t, index)
		if member == nil {
			p.fail(p.last, "%s has no member %d", model.TypeString(t), index)
		}
		d.extra().Indices, t = append(d.extra().Indices, index), member
		if !p.moreOperands() {
			return t
		}
	}
}

// shuffle = "shufflevector" operand "," operand "," mask
func (p *parser) shuffle(d *draft) {
	elem := model.ScalarOf(p.typedList(d, 2))
	p.want(",")
	start := p.tok
	mask := p.typedConstant()
	shape, ok := mask.Type().(*types.VectorType)
	if !ok || shape.ElemType != types.I32 {
		p.fail(start, "a mask is a vector of i32")
	}
	p.expand(start, shape.Len)
	indices := make([]int64, shape.Len)
	for i := range indices {
		lane := mask
		if lanes, ok := mask.(*constant.Vector); ok {
			lane = lanes.Elems[i]
		}
		if indices[i], ok = model.IntValue(lane); !ok && !model.IsZero(lane) {
			indices[i] = -1
		}
	}
	d.extra().Indices, d.typ = indices, shapedLike(shape, elem)
}
