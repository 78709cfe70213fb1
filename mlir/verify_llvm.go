package mlir

import (
	"math/bits"
	"strings"
)

var instructionChecks = []checkRow{
	{"llvm.icmp llvm.fcmp llvm.trunc llvm.sext llvm.zext llvm.fpext llvm.fptrunc llvm.fptosi llvm.fptoui llvm.sitofp " +
		"llvm.uitofp " +
		"llvm.ptrtoint llvm.inttoptr llvm.addrspacecast llvm.intr.is.fpclass llvm.intr.lrint llvm.intr.llrint " +
		"llvm.intr.lround " +
		"llvm.intr.scmp llvm.intr.ucmp", (*verifier).elementwise},
	{"llvm.select llvm.getelementptr llvm.intr.vp.* llvm.intr.experimental.vp.* llvm.intr.masked.*",
		(*verifier).equalLanes},
	{"llvm.trunc llvm.fptrunc llvm.sext llvm.zext llvm.fpext", (*verifier).resize},
	{"llvm.bitcast", (*verifier).bitcast},
	{"llvm.select", (*verifier).selectOp},
	{"llvm.alloca llvm.getelementptr", sizedAttr("elem_type")},
	{"llvm.getelementptr", (*verifier).gep},
	{"llvm.alloca llvm.load llvm.store llvm.atomicrmw llvm.cmpxchg llvm.func llvm.mlir.global llvm.intr.masked.*",
		(*verifier).alignment},
	{"llvm.load llvm.store", (*verifier).access},
	{"llvm.atomicrmw", (*verifier).atomicRMW},
	{"llvm.cmpxchg", (*verifier).cmpxchg},
	{"llvm.fence", func(v *verifier, op *Op) { v.keyword(op, "ordering", "acquire release acq_rel seq_cst") }},
	{"llvm.extractvalue llvm.insertvalue", (*verifier).member},
	{"llvm.extractelement llvm.insertelement", (*verifier).vectorElement},
	{"llvm.shufflevector", (*verifier).shuffle},
	{"llvm.cond_br llvm.switch llvm.invoke", (*verifier).weights},
	{"llvm.switch", (*verifier).switchOp},
	{"llvm.invoke", (*verifier).unwind},
	{"llvm.call_intrinsic", (*verifier).intrinsicName},
	{"llvm.inline_asm", (*verifier).inlineAsm},
	{"llvm.mlir.constant", (*verifier).constant},

	{"llvm.intr.abs llvm.intr.ldexp llvm.intr.powi llvm.intr.ptrmask llvm.intr.annotation llvm.intr.ptr.annotation " +
		"llvm.intr.vector.insert",
		func(v *verifier, op *Op) { v.gives(op, op.Operands[0].Type) }},
	{"llvm.intr.vector.reduce.*", func(v *verifier, op *Op) { v.gives(op, op.Operands[len(op.Operands)-1].Type.Elem) }},
	{"llvm.intr.sadd.with.overflow llvm.intr.ssub.with.overflow llvm.intr.smul.with.overflow " +
		"llvm.intr.uadd.with.overflow " +
		"llvm.intr.usub.with.overflow llvm.intr.umul.with.overflow", givesPair("bools")},
	{"llvm.intr.frexp", givesPair("ints")},
	{"llvm.intr.sincos", givesPair("floats")},
	{"llvm.intr.vector.insert llvm.intr.vector.extract", (*verifier).subvector},
	{"llvm.intr.vector.interleave2", (*verifier).interleave},
}

func sameLanes(a, b *Type) bool {
	return isVector(a) == isVector(b) && (!isVector(a) || a.Len == b.Len && a.Scalable == b.Scalable)
}

// elementwise checks an op that gives a lane for each lane of its operand.
func (v *verifier) elementwise(op *Op) {
	if from, to := op.Operands[0].Type, op.Results[0].Type; !sameLanes(from, to) {
		v.errorf(op, "cannot make %s of %s, which has another number of elements", brief(to), brief(from))
	}
}

// equalLanes checks that the vectors among an op's operands and results are equally long.
func (v *verifier) equalLanes(op *Op) {
	var first *Type
	for _, values := range [...][]*Value{op.Operands, op.Results} {
		for _, x := range values {
			switch {
			case x.Type.Kind != TypeVector:
			case first == nil:
				first = x.Type
			case !sameLanes(first, x.Type):
				v.errorf(op, "needs vectors of one length, but has %s and %s", brief(first), brief(x.Type))
				return
			}
		}
	}
}

// resize checks the direction of an extension or a truncation. All but the integer extensions may keep their type.
func (v *verifier) resize(op *Op) {
	from, to := lane(op.Operands[0].Type), lane(op.Results[0].Type)
	narrows := strings.HasSuffix(op.Name, "trunc")
	switch {
	case from == to && op.Name != "llvm.sext" && op.Name != "llvm.zext":
	case narrows && to.Bits >= from.Bits:
		v.errorf(op, "must narrow, but goes from %s to %s", brief(from), brief(to))
	case !narrows && to.Bits <= from.Bits:
		v.errorf(op, "must widen, but goes from %s to %s", brief(from), brief(to))
	}
}

func (v *verifier) bitcast(op *Op) {
	from, to := op.Operands[0].Type, op.Results[0].Type
	width := func(t *Type) uint64 { return max(t.Len, 1) * uint64(lane(t).Bits) }
	switch {
	case isPtr(lane(from)) != isPtr(lane(to)):
		v.errorf(op, "casts a pointer only to a pointer; use llvm.ptrtoint or llvm.inttoptr")
	case lane(from).AddrSpace != lane(to).AddrSpace:
		v.errorf(op, "cannot change the address space; use llvm.addrspacecast")
	case isPtr(lane(from)):
		v.elementwise(op)
	case from.Kind == TypeOpaque || to.Kind == TypeOpaque: // x86_amx
	case from != to && (width(from) != width(to) || width(to) == 0 || from.Scalable != to.Scalable):
		v.errorf(op, "needs types of one size, not %s and %s", brief(from), brief(to))
	}
}

func (v *verifier) selectOp(op *Op) {
	v.sameType(op, op.Operands[1], op.Operands[2], op.Results[0])
	if isVector(op.Operands[0].Type) && !isVector(op.Results[0].Type) {
		v.errorf(op, "has a vector of conditions, and so needs vectors to choose from")
	}
}

// sizedAttr returns the rule that a type attribute has a size.
func sizedAttr(name string) check {
	return func(v *verifier, op *Op) {
		if t := op.Attr(name).Type(); t != nil && !isSized(t) {
			v.errorf(op, "needs an LLVM type that has a size as '%s', not %s", name, brief(t))
		}
	}
}

func (v *verifier) gep(op *Op) {
	t, dynamic := op.Attr("elem_type").Type(), 0
	for i, index := range op.Attr("rawConstantIndices").List() {
		if index.num == DynamicIndex {
			dynamic++
		}
		switch {
		case i == 0:
		case t.Kind == TypeArray || t.Kind == TypeVector:
			t = t.Elem
		case t.Kind != TypeStruct:
			v.errorf(op, "has too many indices: %s has no members", brief(t))
			return
		case index.num == DynamicIndex:
			v.errorf(op, "needs a constant to index %s", brief(t))
			return
		case uint64(index.num) >= uint64(len(t.Fields)):
			v.errorf(op, "asks for member %d of %s, which has %d", index.num, brief(t), len(t.Fields))
			return
		default:
			t = t.Fields[index.num]
		}
	}
	if given := len(op.Operands) - 1; given != dynamic {
		v.errorf(op, "has %s for %d dynamic indices", plural(given, "operand"), dynamic)
	}
}

func (v *verifier) alignment(op *Op) {
	if n := op.Attr("alignment").Int(); n&(n-1) != 0 || n < 0 || n > 1<<32 {
		v.errorf(op, "needs an alignment that is a power of 2 up to 2^32, not %d", n)
	}
}

// isAtomic reports whether LLVM can access a value of the type atomically.
func isAtomic(t *Type) bool {
	return isPtr(t) || (isInt(t) || isFloat(t)) && t.Bits >= 8 && bits.OnesCount32(t.Bits) == 1
}

func (v *verifier) atomicType(op *Op, t *Type) {
	if !isAtomic(t) {
		v.errorf(op, "cannot access %s atomically", brief(t))
	}
}

// access checks a load or a store.
func (v *verifier) access(op *Op) {
	if op.Attr("ordering").Int() == 0 {
		if op.Has("syncscope") {
			v.errorf(op, "has a syncscope but is not atomic")
		}
		return
	}
	if op.Name == "llvm.load" {
		v.atomicType(op, op.Results[0].Type)
		v.keyword(op, "ordering", "unordered monotonic acquire seq_cst")
	} else {
		v.atomicType(op, op.Operands[0].Type)
		v.keyword(op, "ordering", "unordered monotonic release seq_cst")
	}
	if !op.Has("alignment") {
		v.errorf(op, "needs an alignment to be atomic")
	}
}

const strongOrderings = "monotonic acquire release acq_rel seq_cst"

func (v *verifier) atomicRMW(op *Op) {
	t, operation := op.Operand("val").Type, op.Attr("bin_op").Str()
	v.gives(op, t)
	v.keyword(op, "ordering", strongOrderings)
	ok := isAtomic(t) && (isInt(t) || operation == "xchg")
	if operation[0] == 'f' {
		ok = isFloat(lane(t)) && !t.Scalable
	}
	if !ok {
		v.errorf(op, "cannot apply '%s' to %s", operation, brief(t))
	}
}

func (v *verifier) cmpxchg(op *Op) {
	v.sameType(op, op.Operand("cmp"), op.Operand("val"))
	v.atomicType(op, op.Operand("val").Type)
	v.pair(op, op.Operand("val").Type, constraintNamed("i1"))
	v.keyword(op, "success_ordering", strongOrderings)
	v.keyword(op, "failure_ordering", "monotonic acquire seq_cst")
}

// givesPair returns the rule that an op gives a struct of its first operand's type and one more.
func givesPair(second string) check {
	return func(v *verifier, op *Op) { v.pair(op, op.Operands[0].Type, constraintNamed(second)) }
}

func (v *verifier) pair(op *Op, first *Type, second *constraint) {
	if t := op.Results[0].Type; len(t.Fields) != 2 || t.Fields[0] != first || !second.holds(t.Fields[1]) {
		v.errorf(op, "must give a struct of %s and %s, not %s", brief(first), second.what, brief(t))
	}
}

// member checks an extractvalue or an insertvalue.
func (v *verifier) member(op *Op) {
	container, position := op.Operand("container").Type, op.Attr("position").List()
	if t := memberAt(container, position); t == nil || len(position) == 0 {
		v.errorf(op, "finds no member of %s at its position", brief(container))
	} else {
		v.part(op, container, t)
	}
}

func (v *verifier) vectorElement(op *Op) {
	vector := op.Operand("vector").Type
	v.part(op, vector, vector.Elem)
}

// part checks an op that takes a part out of a whole, or puts its 'value' in.
func (v *verifier) part(op *Op, whole, part *Type) {
	value := op.Group("value")
	if len(value) == 0 {
		v.gives(op, part)
		return
	}
	v.gives(op, whole)
	if value[0].Type != part {
		v.passes(op, value, brief(whole), []*Type{part})
	}
}

func (v *verifier) shuffle(op *Op) {
	from, to, mask := op.Operands[0].Type, op.Results[0].Type, op.Attr("mask").List()
	if to.Elem != from.Elem || to.Scalable != from.Scalable || to.Len != uint64(len(mask)) {
		v.errorf(op, "must give one element of its vectors for each in its mask, not %s", brief(to))
	}
	for _, index := range mask {
		if index.num < -1 || index.num >= 2*int64(from.Len) || from.Scalable && index.num != 0 {
			v.errorf(op, "cannot select element %d of two %s", index.num, brief(from))
			return
		}
	}
}

func (v *verifier) weights(op *Op) {
	if n := len(op.Attr("branch_weights").List()); n > 0 && n != len(op.Succs) {
		v.errorf(op, "has %s for %s", plural(n, "branch weight"), plural(len(op.Succs), "successor"))
	}
}

func (v *verifier) switchOp(op *Op) {
	values, n := op.Attr("case_values").Type(), uint64(0)
	if values != nil {
		n = values.Len
	}
	if n != uint64(len(op.Succs)-1) || values != nil && values.Elem != op.Operands[0].Type {
		v.errorf(op, "needs one value of type %s for each case", brief(op.Operands[0].Type))
	}
}

func (v *verifier) unwind(op *Op) {
	if b := op.Succs[1].Block; b.Region != nil && (len(b.Ops) == 0 || b.Ops[0].Name != "llvm.landingpad") {
		v.errorf(op, "must unwind to a block that starts with llvm.landingpad")
	}
}

func (v *verifier) intrinsicName(op *Op) {
	if name := op.Attr("intrin").Str(); !strings.HasPrefix(name, "llvm.") {
		v.errorf(op, "needs a name that starts with 'llvm.', not %s", quote(name))
	}
}

func (v *verifier) inlineAsm(op *Op) {
	v.keyword(op, "tail_call_kind", "none tail notail")
	if len(op.Attr("operand_attrs").List()) > len(op.Operands) {
		v.errorf(op, "has more operand_attrs than operands")
	}
}

func (v *verifier) subvector(op *Op) {
	whole, part := op.Operands[0].Type, op.Results[0].Type
	if len(op.Operands) == 2 {
		part = op.Operands[1].Type
	}
	if part.Elem != whole.Elem || part.Scalable && !whole.Scalable {
		v.errorf(op, "needs %s to be a part of %s", brief(part), brief(whole))
	}
}

func (v *verifier) interleave(op *Op) {
	if from, to := op.Operands[0].Type, op.Results[0].Type; to.Elem != from.Elem || to.Scalable != from.Scalable ||
		to.Len != 2*from.Len {
		v.errorf(op, "must give a vector twice as long as %s, not %s", brief(from), brief(to))
	}
}
