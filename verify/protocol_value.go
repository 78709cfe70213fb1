package verify

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// form is a number or an address as base + step*k, where k counts the iterations
// of a worksharing loop. It is known if it is the same on every thread, at the
// same k and on the first round of all other loops.
//
// What the function is given, such as an array's address or its length, stands
// as a scrambled 64-bit number. Sums and products of those wrap, so two
// expressions are the same polynomial just when their numbers are equal.
type form struct {
	base, step uint64
	known      bool
	// rounds is the outermost loop whose first round it takes for granted. It is 0
	// for none, and otherwise the higher the earlier that loop's counter is set.
	rounds int32
}

func fixed(n uint64) form { return form{base: n, known: true} }

func (f form) at(k uint64) uint64 { return f.base + f.step*k }

// invariant reports whether the value is known, and the same in every iteration.
func (f form) invariant() bool { return f.known && f.step == 0 }

func (f form) is(n uint64) bool { return f.invariant() && f.base == n }

func (f form) plus(g form) form {
	return form{f.base + g.base, f.step + g.step, f.known && g.known, max(f.rounds, g.rounds)}
}

func (f form) times(g form) form {
	linear := f.known && g.known && (f.step == 0 || g.step == 0)
	return form{f.base * g.base, f.base*g.step + f.step*g.base, linear, max(f.rounds, g.rounds)}
}

func (f form) minus(g form) form { return f.plus(g.times(fixed(^uint64(0)))) }

// symbol returns the number that stands for something made of invariant parts. Its
// kind is an opcode, or OpInvalid for an entity's id.
func symbol(kind model.Opcode, parts ...form) form {
	const golden, odd = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	f := fixed((uint64(kind) + 1) * golden)
	for _, part := range parts {
		if !part.invariant() {
			return form{}
		}
		n := (f.base ^ part.base) * odd
		n = (n ^ n>>32) * odd
		f.base, f.rounds = n^n>>32, max(f.rounds, part.rounds)
	}
	return f
}

// maxExpression bounds the depth of an expression that is read.
const maxExpression = 128

// formOf returns the form of a value of the team's function.
func (t *team) formOf(v model.Value) form {
	if n, ok := model.IntValue(v); ok {
		return fixed(uint64(n))
	}
	switch v := v.(type) {
	case *model.Global:
		if v.Props().TLS == enum.TLSModelNone {
			return symbol(model.OpInvalid, fixed(uint64(v.ID())))
		}
	case *model.Param:
		const supplied = 2 // the thread's numbers
		if v.Index() >= supplied {
			return symbol(model.OpInvalid, fixed(uint64(v.ID())))
		}
	case *model.Expr:
		operands := make([]form, len(v.Operands))
		for i, c := range v.Operands {
			operands[i] = t.formOf(c)
		}
		return t.combine(v.Op, model.Props{Elem: v.Elem}, operands)
	case *model.Instr:
		f, done := t.forms[v]
		if !done && t.depth < maxExpression {
			t.forms[v] = form{}
			t.depth++
			f = t.evaluate(v)
			t.depth--
			t.forms[v] = f
		}
		return f
	}
	return form{}
}

func (t *team) evaluate(in *model.Instr) form {
	switch op := in.Op(); {
	case op == model.OpLoad:
		return t.loaded(in)
	case op == model.OpPhi:
		return t.firstRound(in)
	case op.IsBinary(), op.IsCast(), op == model.OpGEP, op == model.OpICmp, op == model.OpSelect:
		operands := make([]form, in.NumOperands())
		for i := range operands {
			operands[i] = t.formOf(in.Operand(i))
		}
		return t.combine(op, in.Props(), operands)
	}
	return form{}
}

// earliness is higher for a block than for any that it dominates.
func (t *team) earliness(b *model.Block) int32 {
	s := t.cells.shape
	return int32(len(s.nodes)) - s.marks[b.ID()]
}

// firstRound returns the form of a phi on entering its block from outside, if it has just one.
func (t *team) firstRound(phi *model.Instr) (first form) {
	entered := false
	for i, from := range phi.Incoming() {
		if t.cells.shape.dominates(phi.Block(), from) {
			continue
		}
		if entered {
			return form{}
		}
		first, entered = t.formOf(phi.Operand(i)), true
		first.rounds = max(first.rounds, t.earliness(from))
	}
	return first
}

func (t *team) loaded(load *model.Instr) form {
	address := t.formOf(load.Operand(0))
	if alloca := t.Locate(load.Operand(0)).Alloca(); alloca != nil && alloca.Func() == t.fn {
		if t.scratch[alloca] == "p_lower" {
			return form{step: 1, known: true}
		}
		write, offset := t.cells.reaching(load)
		if write == nil {
			return form{}
		}
		f := t.formOf(write.Operand(0))
		if isCopy(write) {
			f = t.sharedValue(write, t.formOf(write.Operand(1)).plus(fixed(uint64(offset))))
		}
		if len(t.cells.of[alloca].writes) > 1 {
			f.rounds = max(f.rounds, t.earliness(write.Block()))
		}
		return f
	}
	return t.sharedValue(load, address)
}

// sharedValue returns the form of what an instruction reads at a shared address.
// Where the region may change that, it stands for one interval only.
func (t *team) sharedValue(read *model.Instr, address form) form {
	if !t.opaque && !t.changing[address.base] {
		return symbol(model.OpLoad, address)
	}
	return symbol(model.OpLoad, address, fixed(uint64(t.intervals[read])))
}

func (t *team) combine(op model.Opcode, props model.Props, x []form) form {
	const wordBits = 64
	switch op {
	case model.OpAdd:
		return x[0].plus(x[1])
	case model.OpSub:
		return x[0].minus(x[1])
	case model.OpMul:
		return x[0].times(x[1])
	case model.OpShl:
		if x[1].invariant() && x[1].base < wordBits {
			return x[0].times(fixed(1 << x[1].base))
		}
	case model.OpSDiv, model.OpUDiv:
		if x[1].is(1) {
			return x[0]
		}
	case model.OpSExt, model.OpZExt, model.OpTrunc, model.OpAddrSpaceCast, model.OpPtrToInt, model.OpIntToPtr:
		return x[0]
	case model.OpGEP:
		return t.element(props.Elem, x[0], x[1:])
	}
	return symbol(op, append(slices.Clip(x), fixed(uint64(props.IPred)))...)
}

// element returns the address that a getelementptr computes.
func (t *team) element(elem model.Type, address form, indices []form) form {
	layout := t.m.Layout()
	for i, index := range indices {
		outer := elem
		if i > 0 {
			elem = model.MemberType(outer, int64(index.base))
		}
		if elem == nil || !index.known {
			return form{}
		}
		if fields, isStruct := outer.(*types.StructType); isStruct && i > 0 {
			address = address.plus(fixed(layout.Offset(fields, int(index.base))))
		} else {
			address = address.plus(index.times(fixed(layout.Size(elem))))
		}
	}
	return address
}
