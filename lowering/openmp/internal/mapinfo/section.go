package mapinfo

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Layout says whether the elements of a section lie side by side.
type Layout uint8

// The layouts, from the surest to be contiguous to the surest not to be.
const (
	Contiguous     Layout = iota
	AsItsArray            // it is whole columns of an array that may itself be a section of another
	MaybeScattered        // it hangs on bounds that are known only at run time
	Scattered
)

// LayoutOf judges a map's bounds. A section is contiguous if it takes the whole of
// each dimension before the last one of which it takes more than one element.
func (x *Reader) LayoutOf(m *Mapping) Layout {
	dims, _ := x.Dims(m)
	last := len(dims) - 1
	for last >= 0 && isSingle(dims[last]) {
		last--
	}
	if last < 0 {
		return Contiguous
	}
	layout, lengths := Contiguous, m.lengths(len(dims))
	if def := m.Op.Operand("var_ptr").Def; lengths == nil && dims[0].Attr("stride_in_bytes").Bool() &&
		(m.ViaPointer() || def != nil && def.Name == "llvm.load") {
		layout = AsItsArray
	}
	for i, dim := range dims[:last] {
		length, fixed := constantOf(dim.Operand("extent"))
		if lengths != nil {
			length, fixed = lengths[i], true
		}
		lower, knownLower := constantOf(dim.Operand("lower_bound"))
		upper, knownUpper := constantOf(dim.Operand("upper_bound"))
		switch {
		case lengths == nil && isSingle(dim): // its extent is not the array's
			return Scattered
		case startsAtZero(dim) && (knownUpper && fixed && upper == length-1 || endsAtExtent(dim)):
		case isSingle(dim), knownLower && lower > 0, knownUpper && fixed:
			return Scattered
		default:
			layout = MaybeScattered
		}
	}
	return layout
}

// lengths returns the first rank dimensions of a mapped array, fastest first, or nil if its type has no shape.
func (m *Mapping) lengths(rank int) []int64 {
	var lengths []int64
	for t := m.Type; len(lengths) < rank; t = model.MemberType(t, 0) {
		array, ok := t.(*types.ArrayType)
		if !ok {
			return nil
		}
		lengths = append(lengths, int64(array.Len))
	}
	slices.Reverse(lengths)
	return lengths
}

// Dims returns the bounds of an array's dimensions, fastest first. For an array of strings flang
// adds the bounds of their length, last although it is the fastest; those are returned apart.
// They alone have the upper bound for an extent.
func (x *Reader) Dims(m *Mapping) (dims []*mlir.Op, length *mlir.Op) {
	dims = x.BoundsOf(m.Op)
	if n := len(dims) - 1; n > 0 && model.IntBits(m.Type) > 0 && startsAtZero(dims[n]) &&
		dims[n].Operand("extent") != nil && dims[n].Operand("extent") == dims[n].Operand("upper_bound") {
		return dims[:n], dims[n]
	}
	return dims, nil
}

// Steps emits the size of an array's element, and for each dimension the bytes from one element to the next.
func (x *Reader) Steps(b *model.Builder, m *Mapping) (element model.Value, steps []model.Value) {
	dims, length := x.Dims(m)
	lengths, t := m.lengths(len(dims)), m.Type
	for range lengths {
		t = model.MemberType(t, 0)
	}
	element = b.I64(int64(x.Module.Layout().Size(t)))
	if length != nil {
		element = b.Mul(element, x.Count(b, length), "")
	}
	step := element
	for i, dim := range dims {
		switch {
		case lengths == nil && dim.Attr("stride_in_bytes").Bool():
			step = x.Bound(b, dim, "stride")
		case i > 0 && lengths == nil:
			step = b.Mul(step, x.Bound(b, dims[i-1], "extent"), "")
		case i > 0:
			step = b.Mul(step, b.I64(lengths[i-1]), "")
		}
		steps = append(steps, step)
	}
	return element, steps
}

// Count emits the number of elements that a section takes in one dimension. It is negative for some empty ones.
func (x *Reader) Count(b *model.Builder, dim *mlir.Op) model.Value {
	return b.Add(b.Sub(x.Bound(b, dim, "upper_bound"), x.Bound(b, dim, "lower_bound"), ""), b.I64(1), "")
}

// Offset reports whether a section may start past the start of its array.
func (x *Reader) Offset(m *Mapping) bool {
	return slices.ContainsFunc(x.BoundsOf(m.Op), func(dim *mlir.Op) bool { return !startsAtZero(dim) })
}

// startsAtZero reports whether a dimension's section is known to start at its first
// element.
func startsAtZero(dim *mlir.Op) bool {
	lower, known := constantOf(dim.Operand("lower_bound"))
	return dim.Operand("lower_bound") == nil || known && lower == 0
}

// isSingle reports whether a dimension's section is known to be one element.
func isSingle(dim *mlir.Op) bool {
	lower, knownLower := constantOf(dim.Operand("lower_bound"))
	upper, knownUpper := constantOf(dim.Operand("upper_bound"))
	return knownLower && knownUpper && lower == upper ||
		dim.Operand("upper_bound") != nil && dim.Operand("lower_bound") == dim.Operand("upper_bound")
}

// endsAtExtent reports whether a dimension's upper bound is its extent less one.
func endsAtExtent(dim *mlir.Op) bool {
	upper := dim.Operand("upper_bound")
	if upper == nil {
		return true
	}
	if upper.Def == nil || upper.Def.Name != "llvm.sub" || upper.Def.Operands[0] != dim.Operand("extent") {
		return false
	}
	one, known := constantOf(upper.Def.Operands[1])
	return known && one == 1
}

// constantOf returns the value of an integer constant. v may be nil.
func constantOf(v *mlir.Value) (n int64, known bool) {
	if v == nil || v.Def == nil || v.Def.Name != "llvm.mlir.constant" {
		return 0, false
	}
	return v.Def.Attr("value").Int(), true
}
