package model

import (
	"cmp"
	"slices"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// outcome is a set of ways in which one value can stand to another.
type outcome uint8

const (
	less outcome = 1 << iota
	equal
	greater
	unordered

	anyOrder = less | equal | greater
)

func outcomeOf(sign int) outcome { return less << (cmp.Compare(sign, 0) + 1) }

// swapped returns the outcomes with the operands changed over.
func (o outcome) swapped() outcome { return o&^(less|greater) | o&less<<2 | o&greater>>2 }

// relation is a predicate, as the outcomes for which it holds.
type relation struct {
	holds         outcome
	signed, float bool
}

func (r relation) isEquality() bool { return !r.float && (r.holds == equal || r.holds == less|greater) }

func (r relation) swapped() relation {
	r.holds = r.holds.swapped()
	return r
}

var intRelations = [...]relation{
	enum.IPredEQ: {holds: equal}, enum.IPredNE: {holds: less | greater},
	enum.IPredULT: {holds: less}, enum.IPredULE: {holds: less | equal},
	enum.IPredUGT: {holds: greater}, enum.IPredUGE: {holds: greater | equal},
	enum.IPredSLT: {holds: less, signed: true}, enum.IPredSLE: {holds: less | equal, signed: true},
	enum.IPredSGT: {holds: greater, signed: true}, enum.IPredSGE: {holds: greater | equal, signed: true},
}

var floatOutcomes = [...]outcome{
	enum.FPredFalse: 0, enum.FPredTrue: anyOrder | unordered, enum.FPredORD: anyOrder, enum.FPredUNO: unordered,
	enum.FPredOEQ: equal, enum.FPredONE: less | greater,
	enum.FPredOLT: less, enum.FPredOLE: less | equal, enum.FPredOGT: greater, enum.FPredOGE: greater | equal,
	enum.FPredUEQ: unordered | equal, enum.FPredUNE: unordered | less | greater,
	enum.FPredULT: unordered | less, enum.FPredULE: unordered | less | equal,
	enum.FPredUGT: unordered | greater, enum.FPredUGE: unordered | greater | equal,
}

func intRelation(p enum.IPred) relation { return intRelations[p] }

func floatRelation(p enum.FPred) relation { return relation{holds: floatOutcomes[p], float: true} }

// compare folds a comparison.
func (f folder) compare(r relation, x, y Constant) Constant {
	if f.layout != nil && r.float && (mayBeSubnormal(x) || mayBeSubnormal(y)) {
		return nil // the function might flush it to zero
	}
	if f.layout == nil || !isExpr(x) && !isExpr(y) {
		return f.plain().decide(r, x, y)
	}
	if !isExpr(x) {
		r, x, y = r.swapped(), y, x
	}
	if inner := f.uncast(x); inner != nil {
		if IsZero(y) {
			return f.compare(r, inner, f.Zero(inner.Type()))
		}
		if other := f.uncast(y); other != nil && other.Type() == inner.Type() {
			return f.compare(r, inner, other)
		}
	}
	if IsPointer(x.Type()) && !r.signed {
		xBase, xOffset := f.stripOffsets(x, !r.isEquality())
		if yBase, yOffset := f.stripOffsets(y, !r.isEquality()); sameConstant(xBase, yBase) {
			return f.Bool(r.holds&outcomeOf(cmp.Compare(xOffset, yOffset)) != 0)
		}
	}
	return f.plain().decide(r, x, y)
}

func mayBeSubnormal(c Constant) bool {
	switch c := c.(type) {
	case *Float:
		format, bits := formatOf(c.Typ), c.bits()
		return lowBits(bits, format.fraction).Sign() != 0 &&
			lowBits(bits.Rsh(bits, format.exponentAt()), format.exponent).Sign() == 0
	case *constant.Vector:
		return slices.ContainsFunc(c.Elems, func(e Constant) bool { return isExpr(e) || mayBeSubnormal(e) })
	}
	return false
}

// uncast returns what a cast between a pointer and an integer was made of, if
// comparing that is the same, or nil.
func (f folder) uncast(c Constant) Constant {
	if e := exprOf(c, OpIntToPtr); e != nil {
		return f.resize(OpZExt, e.Operands[0], f.pointerInt(e.Typ))
	}
	if e := exprOf(c, OpPtrToInt); e != nil && e.Typ == f.pointerInt(e.Operands[0].Type()) {
		return e.Operands[0]
	}
	return nil
}

func (f folder) decide(r relation, x, y Constant) Constant {
	t := shapedLike(x.Type(), types.I1)
	// given returns the result if it is the same for all the possible outcomes.
	given := func(possible outcome) Constant {
		if held := r.holds & possible; held == 0 || held == possible {
			return f.splat(t, f.Bool(held != 0))
		}
		return nil
	}
	if c := given(anyOrder | unordered); c != nil {
		return c
	}
	switch {
	case isPoison(x) || isPoison(y):
		return f.Poison(t)
	case !isUndef(x) && !isUndef(y):
	case r.float:
		return given(unordered)
	case r.isEquality() || x == y:
		return f.Undef(t)
	default:
		return given(equal)
	}
	switch x := x.(type) {
	case *constant.Int:
		if y, ok := y.(*constant.Int); ok && r.signed {
			return given(outcomeOf(signed(x).Cmp(signed(y))))
		} else if ok {
			return given(outcomeOf(unsigned(x).Cmp(unsigned(y))))
		}
	case *Float:
		if y, ok := y.(*Float); ok {
			return given(x.exact().order(y.exact()))
		}
	}
	switch {
	case IsZero(y) && !r.float && !r.signed && given(greater|equal) != nil:
		return given(greater | equal)
	case isVector(t):
		return f.lanewise(t, x, y, func(x, y Constant) Constant { return f.decide(r, x, y) })
	case r.float && sameConstant(x, y):
		return given(equal | unordered)
	case r.float:
		return nil
	case x.Type() == types.I1 && r.holds == equal:
		if _, ok := y.(*constant.Int); ok {
			return f.binary(OpXor, 0, x, f.binary(OpXor, 0, y, f.Bool(true)))
		}
		return f.binary(OpXor, 0, f.binary(OpXor, 0, x, f.Bool(true)), y)
	case x.Type() == types.I1 && r.isEquality():
		return f.binary(OpXor, 0, x, y)
	}
	possible := addressOrder(x, y) & addressOrder(y, x).swapped()
	if r.signed && possible != equal {
		return nil
	}
	return given(possible)
}

// addressOrder returns how x can stand to y, as unsigned numbers.
func addressOrder(x, y Constant) outcome {
	if sameConstant(x, y) {
		return equal
	}
	s, isSymbol := x.(Symbol)
	_, isBlock := x.(*BlockAddress)
	if IsZero(y) {
		e := exprOf(x, OpGEP)
		if e != nil && e.Flags&InBounds != 0 {
			s, isSymbol = e.Operands[0].(Symbol)
		}
		if isSymbol && s.Props().Linkage != enum.LinkageExternWeak &&
			(e != nil || !isAlias(s) && AddrSpaceOf(s.Type()) == 0) || isBlock {
			return greater
		}
		return greater | equal
	}
	other, ok := y.(Symbol)
	if ok && (isBlock || isSymbol && hasOwnAddress(s) && hasOwnAddress(other)) {
		return less | greater
	}
	return anyOrder
}

func isAlias(s Symbol) bool {
	g, ok := s.(*Global)
	return ok && g.kind == Alias
}

// hasOwnAddress reports whether no other symbol can be at the same address.
func hasOwnAddress(s Symbol) bool {
	if p := s.Props(); isAlias(s) || mayBeReplaced(p.Linkage) || p.UnnamedAddr == enum.UnnamedAddrUnnamedAddr {
		return false
	}
	g, ok := s.(*Global)
	return !ok || g.kind != Variable || g.module.Layout().Bits(g.valueType) > 0
}
