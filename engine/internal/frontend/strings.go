package frontend

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// The LLVM dialect has no character type: a string of unknown length is an
// integer behind a descriptor. This file tells one by what is done with it.

// characterCodes are CFI_type_char, CFI_type_char16_t and CFI_type_char32_t.
var characterCodes = []int64{40, 43, 44}

// place is a descriptor: an object, and the last step to a component of it, if any.
type place struct {
	object *mlir.Value
	in     *mlir.Type
	path   *mlir.Attr
}

// placeOf returns the place of the descriptor that an address is, or is a copy of.
func (f *flow) placeOf(descriptor *mlir.Value) place {
	const maxConstructs = 16
	for range maxConstructs {
		descriptor = f.original(descriptor)
		outer := f.outside(descriptor)
		if outer == nil {
			break
		}
		descriptor = outer
	}
	if defName(descriptor) != "llvm.getelementptr" {
		return place{object: f.base(descriptor)}
	}
	step := descriptor.Def
	at := place{in: step.Attr("elem_type").Type(), path: step.Attr("rawConstantIndices")}
	if !at.in.Identified { // a component is the same in every variable of its type
		at.object = f.base(descriptor)
	}
	return at
}

// isString reports whether a descriptor is known to be that of characters.
func (f *flow) isString(descriptor *mlir.Value) bool {
	if f.characters == nil {
		f.characters = map[place]bool{}
		for op := range f.module.Op.Walk() {
			if shown := f.shownAsString(op); shown != nil {
				f.characters[f.placeOf(shown)] = true
			}
		}
	}
	at := f.placeOf(descriptor)
	return f.characters[at] || at.path == nil && hasCharacterCode(initialValue(f.global(at.object)))
}

// shownAsString returns the descriptor that an op shows to be of characters, or nil.
func (f *flow) shownAsString(op *mlir.Op) *mlir.Value {
	switch op.Name {
	case "llvm.store", "llvm.intr.memcpy":
		if to, from := transfer(op); hasCharacterCode(from) || hasCharacterCode(f.built(from)) {
			return to
		}
	case "llvm.getelementptr":
		if t := op.Attr("elem_type").Type(); t.Kind == mlir.TypeArray && t.Len == 1 && t.Elem.Kind == mlir.TypeInt {
			return loadedFrom(f.base(op.Operands[0]), dataField) // a substring
		}
	case "llvm.call":
		return f.passedAsString(op)
	case "llvm.intr.dbg.declare":
		if isStringType(op.Attr("varInfo").Get("type")) {
			return op.Operands[0]
		}
	}
	return nil
}

// passedAsString returns the descriptor whose data and length a call is given, or
// that the runtime is asked to set up for characters. It is nil if there is none.
func (f *flow) passedAsString(call *mlir.Op) *mlir.Value {
	name := callee(call)
	if strings.HasPrefix(name, "_FortranA") && strings.Contains(name, "InitCharacter") && len(call.Operands) > 0 {
		return call.Operands[0]
	}
	data := map[*mlir.Value]bool{}
	for _, arg := range call.Operands {
		if descriptor := loadedFrom(arg, dataField); descriptor != nil {
			data[f.original(descriptor)] = true
		} else if descriptor := loadedFrom(arg, lengthField); descriptor != nil && data[f.original(descriptor)] {
			return descriptor
		}
	}
	return nil
}

// hasCharacterCode reports whether a value, which may be nil, is a descriptor that was built for characters.
func hasCharacterCode(aggregate *mlir.Value) bool {
	if aggregate == nil || !isDescriptor(aggregate.Type) {
		return false
	}
	code, ok := constant(member(aggregate, codeField))
	return ok && slices.Contains(characterCodes, code)
}

// isStringType reports whether a debug type is a string, an array of them or a pointer to either.
func isStringType(t *mlir.Attr) bool {
	const maxWrappers = 3
	for range maxWrappers {
		if t.Name() == "llvm.di_string_type" {
			return true
		}
		t = t.Get("baseType")
	}
	return false
}
