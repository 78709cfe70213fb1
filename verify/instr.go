package verify

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

func isInt(t model.Type) bool { return model.IntBits(t) > 0 }

func isFloat(t model.Type) bool {
	_, ok := t.(*types.FloatType)
	return ok
}

func isVector(t model.Type) bool { return model.ScalarOf(t) != t }

func isAggregate(t model.Type) bool {
	switch t.(type) {
	case *types.StructType, *types.ArrayType:
		return true
	}
	return false
}

// sameShape reports whether two types are both scalars, or vectors of one length.
func sameShape(a, b model.Type) bool {
	va, aIs := a.(*types.VectorType)
	vb, bIs := b.(*types.VectorType)
	return aIs == bIs && (!aIs || va.Len == vb.Len && va.Scalable == vb.Scalable)
}

// sameValue is ==, but for constants, which need not be interned.
func sameValue(a, b model.Value) bool {
	if a == b {
		return true
	}
	_, aIsEntity := a.(model.Entity)
	_, bIsEntity := b.(model.Entity)
	if a == nil || b == nil || aIsEntity || bIsEntity || a.Type() != b.Type() {
		return false
	}
	return llprint.Operand(a) == llprint.Operand(b)
}

// want checks that operand i is of a class of types, which what names.
func (c *checker) want(in *model.Instr, i int, class func(model.Type) bool, what string) bool {
	v := in.Operand(i)
	ok := class(v.Type())
	if !ok {
		c.errorf(OperandType, in, "%s needs %s, but %s is %s", in.Op(), what, v, v.Type())
	}
	return ok
}

// wantType checks that operand i has a type.
func (c *checker) wantType(in *model.Instr, i int, t model.Type) bool {
	v := in.Operand(i)
	if v.Type() != t {
		c.errorf(OperandType, in, "%s needs %s, but %s is %s", in.Op(), t, v, v.Type())
	}
	return v.Type() == t
}

func (c *checker) wantResult(in *model.Instr, t model.Type) {
	if in.Type() != t {
		c.errorf(OperandType, in, "%s yields %s, but %s is %s", in.Op(), t, in, in.Type())
	}
}

func (c *checker) wantSized(in *model.Instr, t model.Type) bool {
	ok := c.sizes.sized(t)
	if !ok {
		c.errorf(OperandType, in, "%s needs a type with a size, which %s is not", in.Op(), t)
	}
	return ok
}

// lanes turns a class of scalars into one that takes vectors of them too.
func lanes(class func(model.Type) bool) func(model.Type) bool {
	return func(t model.Type) bool { return class(model.ScalarOf(t)) }
}

var (
	ints     = lanes(isInt)
	floats   = lanes(isFloat)
	pointers = lanes(model.IsPointer)
)

// instr checks the types of an instruction that has all its operands.
func (c *checker) instr(in *model.Instr) {
	switch op := in.Op(); op {
	case model.OpAlloca, model.OpLoad, model.OpStore, model.OpFence, model.OpCmpXchg, model.OpAtomicRMW:
		c.memory(in)
	case model.OpGEP:
		c.gep(in)
	case model.OpCall:
		c.call(in)
	case model.OpInvoke:
		c.call(in)
		c.unwinding(in)
	case model.OpLandingPad, model.OpResume:
		c.unwinding(in)
	case model.OpRet, model.OpBr, model.OpSwitch, model.OpIndirectBr:
		c.terminator(in)
	case model.OpFNeg, model.OpFAdd, model.OpFSub, model.OpFMul, model.OpFDiv, model.OpFRem:
		c.uniform(in, floats, "a floating-point number")
	case model.OpPhi, model.OpFreeze:
		c.uniform(in, func(t model.Type) bool { return t != types.Void && t != types.Token }, "a value")
	case model.OpICmp:
		c.comparison(in, func(t model.Type) bool { return ints(t) || pointers(t) }, "an integer or a pointer")
	case model.OpFCmp:
		c.comparison(in, floats, "a floating-point number")
	case model.OpSelect:
		c.want(in, 0, func(t model.Type) bool {
			return t == types.I1 || model.ScalarOf(t) == types.I1 && sameShape(t, in.Type())
		}, "an i1 condition")
		_ = c.wantType(in, 1, in.Type()) && c.wantType(in, 2, in.Type())
	case model.OpExtractElement, model.OpInsertElement, model.OpShuffleVector:
		c.vector(in)
	case model.OpExtractValue, model.OpInsertValue:
		c.member(in)
	default:
		if op.IsBinary() {
			c.uniform(in, ints, "an integer")
		} else if op.IsCast() && !c.validCast(op, in.Operand(0).Type(), in.Type()) {
			c.errorf(OperandType, in, "%s cannot turn %s from %s into %s", op, in.Operand(0), in.Operand(0).Type(),
				in.Type())
		}
	}
}

// uniform checks an instruction whose operands and result are of one type.
func (c *checker) uniform(in *model.Instr, class func(model.Type) bool, what string) {
	for i := range in.NumOperands() {
		if !c.wantType(in, i, in.Type()) || i == 0 && !c.want(in, i, class, what) {
			return
		}
	}
}

func (c *checker) comparison(in *model.Instr, class func(model.Type) bool, what string) {
	t := in.Operand(0).Type()
	if c.want(in, 0, class, what) && c.wantType(in, 1, t) &&
		(model.ScalarOf(in.Type()) != types.I1 || !sameShape(t, in.Type())) {
		c.errorf(OperandType, in, "%s of %s cannot yield %s", in.Op(), t, in.Type())
	}
}

func (c *checker) terminator(in *model.Instr) {
	switch in.Op() {
	case model.OpRet:
		var got model.Type = types.Void
		if in.NumOperands() > 0 {
			got = in.Operand(0).Type()
		}
		if want := c.fn.Sig().RetType; got != want {
			c.errorf(OperandType, in, "ret gives %s, but %s returns %s", got, c.fn, want)
		}
	case model.OpBr:
		if in.NumOperands() == 3 {
			c.wantType(in, 0, types.I1)
		}
		c.targets(in, in.NumOperands()/3, 1)
	case model.OpIndirectBr:
		c.want(in, 0, model.IsPointer, "a pointer")
		c.targets(in, 1, 1)
	default:
		c.targets(in, 1, 2)
		if c.want(in, 0, isInt, "an integer") {
			c.cases(in)
		}
	}
}

// targets checks that a terminator's operands are blocks, from the first on and in steps.
func (c *checker) targets(in *model.Instr, first, step int) {
	for i := first; i < in.NumOperands(); i += step {
		c.wantType(in, i, types.Label)
	}
}

func (c *checker) cases(in *model.Instr) {
	seen := map[string]bool{}
	for i := 2; i < in.NumOperands(); i += 2 {
		on, ok := in.Operand(i).(*constant.Int)
		if want := in.Operand(0).Type(); !ok || on.Typ != want {
			c.errorf(SwitchCases, in, "case %s is not a constant %s", in.Operand(i), want)
			continue
		}
		text := on.X.String()
		if seen[text] {
			c.errorf(SwitchCases, in, "switch has case %s twice", on)
		}
		seen[text] = true
	}
}

func (c *checker) validCast(op model.Opcode, from, to model.Type) bool {
	if op == model.OpBitCast {
		return c.validBitCast(from, to)
	}
	if !sameShape(from, to) {
		return false
	}
	from, to = model.ScalarOf(from), model.ScalarOf(to)
	switch op {
	case model.OpTrunc:
		return isInt(to) && model.IntBits(from) > model.IntBits(to)
	case model.OpZExt, model.OpSExt:
		return isInt(from) && model.IntBits(from) < model.IntBits(to)
	case model.OpFPTrunc:
		return isFloat(from) && isFloat(to) && c.layout.Bits(from) > c.layout.Bits(to)
	case model.OpFPExt:
		return isFloat(from) && isFloat(to) && c.layout.Bits(from) < c.layout.Bits(to)
	case model.OpFPToUI, model.OpFPToSI:
		return isFloat(from) && isInt(to)
	case model.OpUIToFP, model.OpSIToFP:
		return isInt(from) && isFloat(to)
	case model.OpPtrToInt, model.OpPtrToAddr:
		return model.IsPointer(from) && isInt(to)
	case model.OpIntToPtr:
		return isInt(from) && model.IsPointer(to)
	default:
		return model.IsPointer(from) && model.IsPointer(to) && from != to
	}
}

func (c *checker) validBitCast(from, to model.Type) bool {
	shape := func(t model.Type) (n uint64, scalable bool) {
		if v, ok := t.(*types.VectorType); ok {
			return v.Len, v.Scalable
		}
		return 1, false
	}
	fromLanes, fromScalable := shape(from)
	toLanes, toScalable := shape(to)
	_, fromOpaque := from.(*model.TargetExtType)
	_, toOpaque := to.(*model.TargetExtType)
	switch {
	case pointers(from) || pointers(to):
		return model.ScalarOf(from) == model.ScalarOf(to) && fromLanes == toLanes && fromScalable == toScalable
	case fromOpaque || toOpaque:
		return true // only the target knows their sizes
	}
	return (ints(from) || floats(from)) && (ints(to) || floats(to)) &&
		fromScalable == toScalable && c.layout.Bits(from) == c.layout.Bits(to)
}

func (c *checker) vector(in *model.Instr) {
	if !c.want(in, 0, isVector, "a vector") {
		return
	}
	t := in.Operand(0).Type().(*types.VectorType)
	switch in.Op() {
	case model.OpExtractElement:
		c.want(in, 1, isInt, "an integer index")
		c.wantResult(in, t.ElemType)
	case model.OpInsertElement:
		c.wantType(in, 1, t.ElemType)
		c.want(in, 2, isInt, "an integer index")
		c.wantResult(in, t)
	default:
		c.wantType(in, 1, t)
		if mask := in.Extra().Indices; len(mask) > 0 && slices.Max(mask) >= 2*int64(t.Len) {
			c.errorf(OperandType, in, "shufflevector picks lane %d of two %s", slices.Max(mask), t)
		}
	}
}

// member checks an extractvalue or an insertvalue.
func (c *checker) member(in *model.Instr) {
	whole := in.Operand(0).Type()
	t := whole
	for _, i := range in.Extra().Indices {
		array, isArray := t.(*types.ArrayType)
		if !isAggregate(t) || model.MemberType(t, i) == nil || isArray && uint64(i) >= array.Len {
			c.errorf(OperandType, in, "%s names member %d of %s, which has none", in.Op(), i, t)
			return
		}
		t = model.MemberType(t, i)
	}
	if in.Op() == model.OpInsertValue {
		c.wantType(in, 1, t)
		t = whole
	}
	c.wantResult(in, t)
}

func (c *checker) gep(in *model.Instr) {
	t := in.Props().Elem
	if !c.want(in, 0, pointers, "a pointer") || in.NumOperands() > 1 && !c.wantSized(in, t) {
		return
	}
	if base := in.Operand(0); model.ScalarOf(base.Type()) != model.ScalarOf(in.Type()) {
		c.errorf(OperandType, in, "getelementptr yields %s, but its base %s is %s", in.Type(), base, base.Type())
	}
	for i := 1; i < in.NumOperands() && c.want(in, i, ints, "an integer index"); i++ {
		index := in.Operand(i)
		if isVector(index.Type()) && !sameShape(index.Type(), in.Type()) {
			c.errorf(OperandType, in, "getelementptr yields %s, but its index %s is %s", in.Type(), index, index.Type())
		}
		if i == 1 {
			continue
		}
		member := model.MemberType(t, 0)
		if _, isStruct := t.(*types.StructType); isStruct {
			member = model.MemberType(t, fieldIndex(index))
		}
		if member == nil {
			c.errorf(OperandType, in, "getelementptr cannot index %s by %s %s", t, index.Type(), index)
			return
		}
		t = member
	}
}

// fieldIndex returns the field of a struct that an index names, or -1.
func fieldIndex(index model.Value) int64 {
	if model.ScalarOf(index.Type()) != types.I32 {
		return -1
	}
	if splat := model.ConstantOperands(index); len(splat) > 0 && isVector(index.Type()) {
		index = splat[0]
	}
	if n, ok := model.IntValue(index); ok || model.IsZero(index) {
		return n
	}
	return -1
}

// amdgpuStack is the address space of an AMD GPU's stack.
const amdgpuStack = 5

func (c *checker) memory(in *model.Instr) {
	switch in.Op() {
	case model.OpAlloca:
		c.wantSized(in, in.Props().Elem)
		c.want(in, 0, isInt, "an integer count")
		if c.amdgpu && model.AddrSpaceOf(in.Type()) != amdgpuStack {
			c.errorf(OperandType, in, "alloca %s must be in addrspace(%d) on an AMD GPU", in, amdgpuStack)
		}
	case model.OpLoad:
		if c.want(in, 0, model.IsPointer, "a pointer") && c.wantSized(in, in.Type()) &&
			in.Props().Ordering != enum.AtomicOrderingNone {
			if f := c.ordering(in, in.Props().Ordering, enum.AtomicOrderingRelease,
				enum.AtomicOrderingAcquireRelease); f != nil {
				f.Defect = defect.AtomicLoadRelease
			}
			c.atomicType(in, in.Type(), lanes(isScalar), "an integer, a pointer or a floating-point number")
		}
	case model.OpStore:
		t := in.Operand(0).Type()
		if c.want(in, 1, model.IsPointer, "a pointer") && c.wantSized(in, t) &&
			in.Props().Ordering != enum.AtomicOrderingNone {
			c.ordering(in, in.Props().Ordering, enum.AtomicOrderingAcquire, enum.AtomicOrderingAcquireRelease)
			c.atomicType(in, t, lanes(isScalar), "an integer, a pointer or a floating-point number")
		}
	case model.OpFence:
		c.ordering(in, in.Props().Ordering, enum.AtomicOrderingNone, enum.AtomicOrderingUnordered,
			enum.AtomicOrderingMonotonic)
	default:
		c.update(in)
	}
}

func isScalar(t model.Type) bool { return isInt(t) || isFloat(t) || model.IsPointer(t) }

// update checks a cmpxchg or an atomicrmw.
func (c *checker) update(in *model.Instr) {
	c.want(in, 0, model.IsPointer, "a pointer")
	c.ordering(in, in.Props().Ordering, enum.AtomicOrderingNone, enum.AtomicOrderingUnordered)
	t := in.Operand(1).Type()
	if in.Op() == model.OpCmpXchg {
		switch failure := in.Props().Failure; failure {
		case enum.AtomicOrderingMonotonic, enum.AtomicOrderingAcquire, enum.AtomicOrderingSequentiallyConsistent:
		default:
			c.errorf(AtomicOrdering, in, "cmpxchg cannot have %s ordering on failure, when it only loads", failure)
		}
		c.wantType(in, 2, t)
		c.atomicType(in, t, func(t model.Type) bool {
			return isInt(t) || model.IsPointer(t)
		}, "an integer or a pointer")
		return
	}
	c.wantResult(in, t)
	switch op := in.Extra().RMW; {
	case op == "xchg":
		c.atomicType(in, t, isScalar, "an integer, a pointer or a floating-point number")
	case strings.HasPrefix(string(op), "f"):
		c.atomicType(in, t, floats, "a floating-point number")
	default:
		c.atomicType(in, t, isInt, "an integer")
	}
}

// ordering notes, and returns, the finding that an ordering is a forbidden one.
func (c *checker) ordering(in *model.Instr, got enum.AtomicOrdering, forbidden ...enum.AtomicOrdering) *Finding {
	switch {
	case !slices.Contains(forbidden, got):
		return nil
	case got == enum.AtomicOrderingNone:
		return c.errorf(AtomicOrdering, in, "%s needs an ordering", in.Op())
	}
	return c.errorf(AtomicOrdering, in, "%s cannot have %s ordering", in.Op(), got)
}

func (c *checker) atomicType(in *model.Instr, t model.Type, class func(model.Type) bool, what string) {
	if !class(t) {
		c.errorf(AtomicType, in, "this atomic %s needs %s, not %s", in.Op(), what, t)
	} else if n := c.layout.Bits(t); n < 8 || bits.OnesCount64(n) != 1 {
		c.errorf(AtomicType, in, "an atomic %s needs a power of two bytes, but %s has %d bits", in.Op(), t, n)
	}
}
