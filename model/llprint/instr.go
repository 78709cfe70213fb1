package llprint

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// flagWords lists the flags that follow an opcode, in their printed order.
var flagWords = [...]struct {
	flag model.Flags
	word string
}{
	{model.Fast, " fast"}, {model.Reassoc, " reassoc"}, {model.NNaN, " nnan"}, {model.NInf, " ninf"},
	{model.NSZ, " nsz"}, {model.ARcp, " arcp"}, {model.Contract, " contract"}, {model.AFn, " afn"},
	{model.InBounds | model.NUSW, " inbounds"}, {model.InBounds, " inbounds"}, {model.NUSW, " nusw"},
	{model.NUW, " nuw"}, {model.NSW, " nsw"}, {model.Exact, " exact"}, {model.Disjoint, " disjoint"},
	{model.NNeg, " nneg"}, {model.SameSign, " samesign"},
	{model.Weak, " weak"}, {model.Volatile, " volatile"}, {model.InAlloca, " inalloca"},
	{model.SwiftError, " swifterror"},
}

func (p *printer) flags(flags model.Flags) {
	for i := 0; flags != 0 && i < len(flagWords); i++ {
		if w := &flagWords[i]; flags&w.flag == w.flag {
			p.str(w.word)
			flags &^= w.flag
		}
	}
}

func hasResult(in *model.Instr) bool {
	_, void := in.Type().(*types.VoidType)
	return !void && in.Type() != nil && !in.Op().IsDebugRecord()
}

// numLines returns how many lines an instruction takes.
func numLines(in *model.Instr) int {
	switch in.Op() {
	case model.OpSwitch:
		return max(in.NumOperands()/2, 1) + 1
	case model.OpInvoke:
		return 2
	case model.OpLandingPad:
		if in.Props().Flags&model.Cleanup != 0 {
			return in.NumOperands() + 2
		}
		return in.NumOperands() + 1
	}
	return 1
}

// operand returns operand i, or nil if the instruction lacks it.
func operand(in *model.Instr, i int) model.Value {
	if 0 <= i && i < in.NumOperands() {
		return in.Operand(i)
	}
	return nil
}

// instr appends one of an instruction's lines.
func (p *printer) instr(in *model.Instr, part int) {
	if in.Op().IsDebugRecord() {
		p.debugRecord(in)
		return
	}
	if part == 0 {
		p.firstLine(in)
	} else {
		p.laterLine(in, part)
	}
	if part == numLines(in)-1 {
		if in.Loc() != nil {
			p.str(", !dbg ")
			p.node(in.Loc())
		}
		p.attachments(", ", in.Attachments())
	}
}

func (p *printer) firstLine(in *model.Instr) {
	op, props := in.Op(), in.Props()
	p.str("  ")
	if hasResult(in) {
		p.name(in, in.Name(), in.Module(), "%")
		p.str(" = ")
	}
	if x := props.Extra; x != nil && x.Tail != enum.TailNone {
		p.str(x.Tail.String() + " ")
	}
	p.str(op.String())
	p.strIf((op == model.OpLoad || op == model.OpStore) && props.Ordering != enum.AtomicOrderingNone, " atomic")
	p.flags(props.Flags)
	switch op {
	case model.OpLoad, model.OpStore, model.OpFence, model.OpCmpXchg, model.OpAtomicRMW:
		p.access(in, &props)
	case model.OpCall, model.OpInvoke:
		p.call(in, &props)
	case model.OpAlloca:
		p.alloca(in, &props)
	case model.OpGEP:
		p.char(' ')
		p.typ(props.Elem)
		p.char(',')
		p.operands(in, 0, in.NumOperands())
	case model.OpICmp:
		p.char(' ')
		p.str(props.IPred.String())
		p.uniformOperands(in)
	case model.OpFCmp:
		p.char(' ')
		p.str(props.FPred.String())
		p.uniformOperands(in)
	case model.OpPhi:
		p.phi(in)
	case model.OpSwitch:
		p.operands(in, 0, 2)
		p.str(" [")
	case model.OpIndirectBr:
		p.operands(in, 0, 1)
		p.str(", [")
		p.typedList(in, 1, in.NumOperands())
		p.char(']')
	case model.OpLandingPad:
		p.char(' ')
		p.typ(in.Type())
	default:
		p.plain(in)
	}
}

// plain appends the operands of the instructions that are little else.
func (p *printer) plain(in *model.Instr) {
	op := in.Op()
	if op.IsBinary() {
		p.uniformOperands(in)
		return
	}
	p.operands(in, 0, in.NumOperands())
	switch {
	case op.IsCast():
		p.str(" to ")
		p.typ(in.Type())
	case op == model.OpRet:
		p.strIf(in.NumOperands() == 0, " void")
	case op == model.OpVAArg:
		p.str(", ")
		p.typ(in.Type())
	case op == model.OpExtractValue || op == model.OpInsertValue:
		for _, index := range in.Extra().Indices {
			p.str(", ")
			p.int(index)
		}
	case op == model.OpShuffleVector:
		p.shuffleMask(in)
	}
}

func (p *printer) laterLine(in *model.Instr, part int) {
	const indent = "          "
	switch n := in.NumOperands(); in.Op() {
	case model.OpSwitch:
		if part == numLines(in)-1 {
			p.str("  ]")
		} else {
			p.str("    ")
			p.typedList(in, 2*part, 2*part+2)
		}
	case model.OpInvoke:
		p.str(indent + "to ")
		p.typed(operand(in, n-3))
		p.str(" unwind ")
		p.typed(operand(in, n-2))
	case model.OpLandingPad:
		i := part - (numLines(in) - n)
		if i < 0 {
			p.str(indent + "cleanup")
			return
		}
		word := indent + "catch "
		if clause := in.Operand(i); clause != nil && types.IsArray(clause.Type()) {
			word = indent + "filter "
		}
		p.str(word)
		p.typed(in.Operand(i))
	}
}

// operands appends a space and the operands from from up to to, if there are any.
func (p *printer) operands(in *model.Instr, from, to int) {
	if from < to {
		p.char(' ')
		p.typedList(in, from, to)
	}
}

func (p *printer) typedList(in *model.Instr, from, to int) {
	for i := from; i < to; i++ {
		p.comma(i - from)
		p.typed(operand(in, i))
	}
}

// uniformOperands appends two operands, with one type for both if they agree.
func (p *printer) uniformOperands(in *model.Instr) {
	x, y := operand(in, 0), operand(in, 1)
	if x == nil || y == nil || x.Type() != y.Type() || in.NumOperands() != 2 {
		p.operands(in, 0, in.NumOperands())
		return
	}
	p.char(' ')
	p.typed(x)
	p.str(", ")
	p.value(y)
}

func (p *printer) align(n uint64) {
	if n != 0 {
		p.str(", align ")
		p.uint(n)
	}
}

func (p *printer) alloca(in *model.Instr, props *model.Props) {
	p.char(' ')
	p.typ(props.Elem)
	count := operand(in, 0)
	if n, _ := model.IntValue(count); n != 1 || count.Type() != types.I32 {
		p.str(", ")
		p.typed(count)
	}
	p.align(props.Align)
	if space := model.AddrSpaceOf(in.Type()); space != 0 {
		p.char(',')
		p.addrSpace(space)
	}
}

// access appends the rest of an instruction that touches memory.
func (p *printer) access(in *model.Instr, props *model.Props) {
	switch in.Op() {
	case model.OpLoad:
		p.char(' ')
		p.typ(in.Type())
		p.char(',')
	case model.OpAtomicRMW:
		p.str(" " + string(in.Extra().RMW))
	}
	p.operands(in, 0, in.NumOperands())
	if props.Ordering != enum.AtomicOrderingNone {
		if scope := in.Extra().SyncScope; scope != "" {
			p.str(" syncscope(")
			p.quoted(scope)
			p.char(')')
		}
		p.str(" " + props.Ordering.String())
	}
	if in.Op() == model.OpCmpXchg {
		p.str(" " + props.Failure.String())
	}
	p.align(props.Align)
}

func (p *printer) phi(in *model.Instr) {
	p.char(' ')
	p.typ(in.Type())
	p.char(' ')
	blocks := in.Incoming()
	for i := range in.NumOperands() {
		p.comma(i)
		p.str("[ ")
		p.value(in.Operand(i))
		p.str(", ")
		if i < len(blocks) {
			p.value(blocks[i])
		} else {
			p.value(nil)
		}
		p.str(" ]")
	}
}

func (p *printer) shuffleMask(in *model.Instr) {
	mask := in.Extra().Indices
	zero, poison := true, true
	for _, index := range mask {
		zero, poison = zero && index == 0, poison && index < 0
	}
	vector, _ := in.Type().(*types.VectorType)
	p.str(", ")
	p.typ(model.VectorOf(uint64(len(mask)), types.I32, vector != nil && vector.Scalable))
	switch {
	case zero:
		p.str(" zeroinitializer")
	case poison:
		p.str(" poison")
	default:
		p.str(" <")
		for i, index := range mask {
			p.comma(i)
			p.str("i32 ")
			if index < 0 {
				p.str("poison")
			} else {
				p.int(index)
			}
		}
		p.char('>')
	}
}

func (p *printer) call(in *model.Instr, props *model.Props) {
	x, callee := in.Extra(), operand(in, in.NumOperands()-1)
	p.callConv(x.CallConv)
	p.attrs(x.Attrs.Result, false)
	p.codeSpace(in.Module(), callee)
	p.char(' ')
	if sig, ok := props.Elem.(*types.FuncType); ok && sig.Variadic {
		p.typ(sig)
	} else {
		p.typ(in.Type())
	}
	p.char(' ')
	p.value(callee)
	p.char('(')
	args := max(in.NumArgs(), 0)
	for i := range args {
		p.comma(i)
		if arg := in.Operand(i); arg != nil {
			p.typ(arg.Type())
			p.attrs(x.Attrs.Param(i), false)
			p.char(' ')
		}
		p.value(in.Operand(i))
	}
	if x.Tail == enum.TailMustTail && in.Func() != nil && in.Func().Sig().Variadic {
		p.comma(args)
		p.str("...")
	}
	p.char(')')
	p.group(in.Module(), x.Attrs.Func)
	for i, bundle := range x.Bundles {
		p.strIf(i == 0, " [ ")
		p.comma(i)
		p.quoted(bundle.Tag)
		p.char('(')
		p.typedList(in, args, args+bundle.Len)
		p.char(')')
		args += bundle.Len
	}
	p.strIf(len(x.Bundles) > 0, " ]")
}

func (p *printer) debugRecord(in *model.Instr) {
	p.str("    ")
	p.str(in.Op().String())
	p.char('(')
	n, list := in.NumOperands(), in.Extra().Indices
	if len(list) > 0 {
		n -= int(list[0])
	}
	for i := range n {
		if i == 0 && len(list) > 0 {
			p.str("!DIArgList(")
			p.typedList(in, n, in.NumOperands())
			p.char(')')
		} else if md, ok := in.Operand(i).(*model.MetadataOperand); ok {
			p.metadata(md.Metadata)
		} else {
			p.typed(in.Operand(i))
		}
		p.str(", ")
	}
	p.node(in.Loc())
	p.char(')')
}
