package frontend

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// A descriptor is flang's form of CFI_cdesc_t. flang never works on a variable's
// own: it copies that to a temporary first, or builds a temporary one from an address.

// The fields of a descriptor. The last two are there only in some.
const (
	dataField   = 0
	lengthField = 1
	codeField   = 4
	dimsField   = 7
)

// The fields of one dimension.
const (
	lowerField  = 0
	extentField = 1
)

// isDescriptor reports whether a type, which may be nil, is that of a descriptor.
func isDescriptor(t *mlir.Type) bool {
	if t == nil || t.Kind != mlir.TypeStruct || t.Identified || len(t.Fields) < dimsField {
		return false
	}
	isByte := func(field *mlir.Type) bool { return field.Kind == mlir.TypeInt && field.Bits == 8 }
	return t.Fields[dataField].Kind == mlir.TypePtr && isByte(t.Fields[codeField]) && isByte(t.Fields[dimsField-1])
}

// rank returns the number of dimensions in a descriptor's type.
func rank(descriptor *mlir.Type) int {
	if len(descriptor.Fields) > dimsField && descriptor.Fields[dimsField].Kind == mlir.TypeArray {
		return int(descriptor.Fields[dimsField].Len)
	}
	return 0
}

// hasNoEnd reports whether a descriptor was built for an assumed-size array, whose last extent is -1.
func hasNoEnd(aggregate *mlir.Value) bool {
	return isConstant(member(aggregate, dimsField, int64(rank(aggregate.Type)-1), extentField), -1)
}

// fieldOf returns the descriptor that an address is the given field of, or nil.
func fieldOf(address *mlir.Value, field int64) *mlir.Value {
	if defName(address) != "llvm.getelementptr" || !isDescriptor(address.Def.Attr("elem_type").Type()) {
		return nil
	}
	if indices := address.Def.Attr("rawConstantIndices").List(); len(indices) != 2 || indices[1].Int() != field {
		return nil
	}
	return address.Def.Operands[0]
}

// loadedFrom returns the descriptor whose given field a value was loaded from, or nil.
func loadedFrom(v *mlir.Value, field int64) *mlir.Value {
	if defName(v) != "llvm.load" {
		return nil
	}
	return fieldOf(v.Def.Operands[0], field)
}

// extentOf returns the descriptor and the dimension whose extent a value was loaded as, or nil.
func extentOf(v *mlir.Value) (descriptor *mlir.Value, dimension int64) {
	if defName(v) != "llvm.load" || defName(v.Def.Operands[0]) != "llvm.getelementptr" {
		return nil, 0
	}
	step := v.Def.Operands[0].Def
	indices := step.Attr("rawConstantIndices").List()
	if !isDescriptor(step.Attr("elem_type").Type()) || len(indices) != 4 || indices[3].Int() != extentField {
		return nil, 0
	}
	dimension = indices[2].Int()
	if len(step.Operands) > 1 {
		dimension, _ = constant(step.Operands[1])
	}
	return step.Operands[0], dimension
}

// original follows a temporary descriptor back to the one that it is a copy of.
func (f *flow) original(descriptor *mlir.Value) *mlir.Value {
	const maxCopies = 8
	for range maxCopies {
		fill := f.fills[descriptor]
		if fill == nil || fill.Name != "llvm.intr.memcpy" {
			break
		}
		_, descriptor = transfer(fill)
	}
	return descriptor
}

// built returns the aggregate that a temporary descriptor, which may be nil, was made from, or nil.
func (f *flow) built(descriptor *mlir.Value) *mlir.Value {
	if fill := f.fills[f.original(descriptor)]; fill != nil && fill.Name == "llvm.store" {
		return fill.Operands[0]
	}
	return nil
}

// described returns the address that a temporary descriptor, which may be nil, was built around, or nil.
func (f *flow) described(descriptor *mlir.Value) *mlir.Value {
	if data := member(f.built(descriptor), dataField); data != nil && data.Type.Kind == mlir.TypePtr {
		return data
	}
	return nil
}

// variable returns the object of the source's variable that an address belongs
// to, be it that of the data or that of a descriptor.
func (f *flow) variable(address *mlir.Value) *mlir.Value {
	const maxDescriptors = 4
	for range maxDescriptors {
		address = f.original(f.base(address))
		if data := f.described(address); data != nil {
			address = data
		} else if descriptor := loadedFrom(f.base(address), dataField); descriptor != nil {
			address = descriptor
		} else {
			break
		}
	}
	return f.base(address)
}

// holdsDescriptor reports whether the memory at an address is declared or used as a descriptor.
func (f *flow) holdsDescriptor(address *mlir.Value) bool {
	if t := f.declaredType(address); t != nil {
		return isDescriptor(t)
	}
	return slices.ContainsFunc(f.users[address.ID], func(user *mlir.Op) bool {
		if !f.spend() {
			return false
		}
		to, from := transfer(user)
		if user.Name == "llvm.intr.memcpy" {
			return isDescriptor(f.declaredType(to)) || isDescriptor(f.declaredType(from))
		}
		return user.Name == "llvm.getelementptr" && isDescriptor(user.Attr("elem_type").Type())
	})
}
