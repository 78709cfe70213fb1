package mlir

import (
	"math/bits"
	"slices"
)

func (v *verifier) constant(op *Op) {
	if value := op.Attr("value"); value.kind == AttrDialect || value.kind == AttrSymbol {
		v.errorf(op, "takes a number, a string, a list or dense elements")
	} else {
		v.fits(op, value, op.Results[0].Type)
	}
}

// fits reports whether an attribute can be a constant of that type, and if not, says why.
func (v *verifier) fits(op *Op, a *Attr, t *Type) bool {
	what := "this attribute"
	switch n := len(a.list); {
	case a.kind == AttrInt || a.kind == AttrFloat:
		if numberFits(a.typ, t) {
			return true
		}
		what = "a number of type " + brief(a.typ)
	case a.kind == AttrString:
		if t.Kind == TypeArray && isIntOf(t.Elem, 8) && t.Len == uint64(len(a.str)) {
			return true
		}
		what = "a string of " + plural(len(a.str), "byte")
	case a.kind == AttrDense:
		if denseFits(a, t) {
			return true
		}
		what = "the elements of " + brief(a.typ)
	case a.kind == AttrList && a.typ == nil:
		if t.Kind == TypeArray && t.Len == uint64(n) || t.Kind == TypeStruct && len(t.Fields) == n {
			return v.membersFit(op, a.list, t)
		}
		what = "a list of " + plural(n, "element")
	case a.kind == AttrSymbol && isPtr(t):
		return v.symbol(op, a, "llvm.func") != nil
	case a.name == "llvm.zero" || a.name == "llvm.undef" || a.name == "llvm.poison":
		return true
	}
	v.errorf(op, "cannot make a constant of type %s from %s", brief(t), what)
	return false
}

func (v *verifier) membersFit(op *Op, members []*Attr, t *Type) bool {
	for i, a := range members {
		member := t.Elem
		if t.Kind == TypeStruct {
			member = t.Fields[i]
		}
		if !v.fits(op, a, member) {
			return false
		}
	}
	return true
}

// numberFits lets an integer take any width, and a float be the integer that has its bits.
func numberFits(number, t *Type) bool {
	if number.Kind == TypeFloat {
		return number == t || isIntOf(t, number.Bits)
	}
	return isInt(t)
}

func denseFits(a *Attr, t *Type) bool {
	if t.Kind != TypeArray && t.Kind != TypeVector {
		return false
	}
	count, scalable := uint64(1), false
	for ; t.Kind == TypeArray || t.Kind == TypeVector; t = t.Elem {
		over, product := bits.Mul64(count, t.Len)
		if over != 0 {
			return false
		}
		count, scalable = product, scalable || t.Scalable
	}
	if count != a.typ.Len || scalable && len(a.list) != 1 {
		return false
	}
	if elem := a.typ.Elem; elem.Kind == TypeComplex {
		return len(t.Fields) == 2 && !slices.ContainsFunc(t.Fields, func(f *Type) bool {
			return !numberFits(elem.Elem, f)
		})
	}
	return numberFits(a.typ.Elem, t)
}
