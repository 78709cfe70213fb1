package mlir

import (
	"slices"
	"strings"
)

// constraint is a set of types that an operand or a result may have.
type constraint struct {
	name, what string
	holds      func(*Type) bool
}

const (
	cliType    = "!omp.cli"
	boundsType = "!omp.map_bounds_ty"
)

var constraints = [...]constraint{
	{"any", "any type", func(*Type) bool { return true }},
	{"llvm", "an LLVM type", isLLVM},
	{"value", "an LLVM type that a value can have", isValue},
	{"sized", "an LLVM type that has a size", isSized},
	{"scalar", "an LLVM type that is no aggregate", func(t *Type) bool { return isValue(t) && !isAggregate(t) }},
	{"aggregate", "a struct or an array", func(t *Type) bool { return isLLVM(t) && isAggregate(t) }},
	{"int", "an integer", isInt},
	{"index", "an integer", func(t *Type) bool { return t.Kind == TypeInt || t.Kind == TypeIndex }},
	{"ints", "an integer or a vector of them", func(t *Type) bool { return isInt(lane(t)) }},
	{"float", "a floating-point type", isFloat},
	{"floats", "a floating-point type or a vector of one", func(t *Type) bool { return isFloat(lane(t)) }},
	{"ptr", "a pointer", isPtr},
	{"ptrs", "a pointer or a vector of them", func(t *Type) bool { return isPtr(lane(t)) }},
	{"comparable", "an integer, a pointer or a vector of them", func(t *Type) bool {
		return isInt(lane(t)) || isPtr(lane(t))
	}},
	{"bools", "i1 or a vector of it", func(t *Type) bool { return isIntOf(lane(t), 1) }},
	{"vec", "a vector", isVector},
	{"ivec", "a vector of integers", func(t *Type) bool { return isVector(t) && isInt(t.Elem) }},
	{"fvec", "a vector of a floating-point type", func(t *Type) bool { return isVector(t) && isFloat(t.Elem) }},
	{"pvec", "a vector of pointers", func(t *Type) bool { return isVector(t) && isPtr(t.Elem) }},
	{"mask", "a vector of i1", func(t *Type) bool { return isVector(t) && isIntOf(t.Elem, 1) }},
	{"i1", "i1", func(t *Type) bool { return isIntOf(t, 1) }},
	{"i8", "i8", func(t *Type) bool { return isIntOf(t, 8) }},
	{"i32", "i32", func(t *Type) bool { return isIntOf(t, 32) }},
	{"i64", "i64", func(t *Type) bool { return isIntOf(t, 64) }},
	{"token", "!llvm.token", func(t *Type) bool { return t.Kind == TypeToken }},
	{"cli", cliType, func(t *Type) bool { return t.Kind == TypeOpaque && t.Name == cliType }},
	{"bounds", boundsType, func(t *Type) bool { return t.Kind == TypeOpaque && t.Name == boundsType }},
	{"iterated", "an !omp.iterated", isIterated},
	{"affinity", "an !omp.affinity_entry_ty", func(t *Type) bool { return isOpaque(t, "!omp.affinity_entry_ty<") }},
}

func constraintNamed(name string) *constraint {
	for i := range constraints {
		if constraints[i].name == name {
			return &constraints[i]
		}
	}
	panic("mlir: the tables name no constraint " + name)
}

// impliedType returns the type of a result that the custom form does not spell.
func (p *parser) impliedType(c *constraint) *Type {
	switch c.name {
	case "i64":
		return p.i64
	case "ptr":
		return p.ptr
	}
	return p.opaqueType(c.what)
}

func isInt(t *Type) bool                 { return t.Kind == TypeInt && t.Name == "" && t.Bits > 0 }
func isIntOf(t *Type, width uint32) bool { return isInt(t) && t.Bits == width }
func isPtr(t *Type) bool                 { return t.Kind == TypePtr }
func isAggregate(t *Type) bool           { return t.Kind == TypeStruct || t.Kind == TypeArray }

func isIterated(t *Type) bool { return isOpaque(t, "!omp.iterated<") }

func isOpaque(t *Type, prefix string) bool {
	return t.Kind == TypeOpaque && strings.HasPrefix(t.Name, prefix)
}

// isFloat leaves out the small formats, which LLVM holds as integers.
func isFloat(t *Type) bool { return t.Kind == TypeFloat && t.Bits%16 == 0 }

func isVector(t *Type) bool {
	return t.Kind == TypeVector && len(t.Shape) == 1 && t.Len < 1<<32 &&
		(isInt(t.Elem) || isFloat(t.Elem) || isPtr(t.Elem))
}

// lane returns a vector's element type, or else t.
func lane(t *Type) *Type {
	if isVector(t) {
		return t.Elem
	}
	return t
}

// isLLVM reports whether LLVM IR has the type.
func isLLVM(t *Type) bool { return !t.foreign }

func isValue(t *Type) bool { return isLLVM(t) && t.Kind != TypeVoid && t.Kind != TypeFunc }

func isSized(t *Type) bool { return isLLVM(t) && !t.unsized }

// classify works out what isLLVM and isSized report, from the type's parts.
func (t *Type) classify() {
	switch t.Kind {
	case TypeOpaque:
		t.foreign = t.Name != "!llvm.x86_amx"
	case TypeIndex, TypeTensor, TypeComplex:
		t.foreign = true
	case TypeInt, TypeFloat, TypeVector:
		t.foreign = !isInt(t) && !isFloat(t) && !isVector(t)
	case TypePtr:
	case TypeArray:
		t.foreign, t.unsized = t.Elem.foreign, t.Elem.unsized
	case TypeStruct:
		t.unsized = t.Opaque || slices.ContainsFunc(t.Fields, func(f *Type) bool { return f.unsized })
	case TypeFunc:
		t.foreign, t.unsized = t.Elem.foreign, true
	case TypeTargetExt:
	default:
		t.unsized = true
	}
	t.foreign = t.foreign || slices.ContainsFunc(t.Fields, func(f *Type) bool { return f.foreign })
}
