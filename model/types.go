package model

import (
	"encoding/binary"
	"strconv"
	"sync"

	"github.com/llir/llvm/ir/types"
)

// Type is an interned LLVM type.
type Type = types.Type

// FloatKindBFloat extends llir's float kinds with bfloat.
const FloatKindBFloat types.FloatKind = 100

// Types that llir does not predeclare. For the rest, use llir's: types.I32,
// types.Double, types.Void.
var (
	Ptr    = &types.PointerType{ElemType: types.I8}
	BFloat = &types.FloatType{Kind: FloatKindBFloat}
)

// TargetExtType is a target extension type, or x86_amx if Text says so.
type TargetExtType struct {
	types.VoidType
	// Text is the type as it is printed.
	Text string
}

// typeKey describes a derived type. parts encodes the ids of its members.
type typeKey struct {
	kind  byte
	flag  bool
	n     uint64
	parts string
}

var interned struct {
	sync.Mutex
	types map[typeKey]Type
	ids   map[Type]uint32
}

func intern[T Type](key typeKey, members []Type, build func() T) T {
	interned.Lock()
	defer interned.Unlock()
	if interned.types == nil {
		interned.types, interned.ids = map[typeKey]Type{}, map[Type]uint32{}
	}
	if len(members) > 0 {
		parts := make([]byte, 0, 64)
		for _, t := range members {
			id, ok := interned.ids[t]
			if !ok {
				id = uint32(len(interned.ids))
				interned.ids[t] = id
			}
			parts = binary.LittleEndian.AppendUint32(parts, id)
		}
		key.parts = string(parts)
	}
	t, ok := interned.types[key].(T)
	if !ok {
		t = build()
		interned.types[key] = t
	}
	return t
}

// IntType returns the integer type of that width.
func IntType(bits uint64) *types.IntType {
	for _, t := range [...]*types.IntType{types.I32, types.I64, types.I1, types.I8, types.I16, types.I128} {
		if t.BitSize == bits {
			return t
		}
	}
	return intern(typeKey{kind: 'i', n: bits}, nil, func() *types.IntType { return types.NewInt(bits) })
}

// PtrIn returns the pointer type of an address space.
func PtrIn(space types.AddrSpace) *types.PointerType {
	if space == 0 {
		return Ptr
	}
	return intern(typeKey{kind: 'p', n: uint64(space)}, nil, func() *types.PointerType {
		return &types.PointerType{ElemType: types.I8, AddrSpace: space}
	})
}

// ArrayOf returns the type [n x elem].
func ArrayOf(n uint64, elem Type) *types.ArrayType {
	return intern(typeKey{kind: 'a', n: n}, []Type{elem}, func() *types.ArrayType { return types.NewArray(n, elem) })
}

// VectorOf returns the type <n x elem>, or <vscale x n x elem>.
func VectorOf(n uint64, elem Type, scalable bool) *types.VectorType {
	return intern(typeKey{kind: 'v', n: n, flag: scalable}, []Type{elem}, func() *types.VectorType {
		return &types.VectorType{Len: n, ElemType: elem, Scalable: scalable}
	})
}

// StructOf returns the literal struct type with those fields.
func StructOf(fields ...Type) *types.StructType { return literalStruct(false, fields) }

// PackedStructOf returns the packed literal struct type with those fields.
func PackedStructOf(fields ...Type) *types.StructType { return literalStruct(true, fields) }

func literalStruct(packed bool, fields []Type) *types.StructType {
	return intern(typeKey{kind: 's', flag: packed}, fields, func() *types.StructType {
		return &types.StructType{Packed: packed, Fields: append([]Type(nil), fields...)}
	})
}

// FuncOf returns a function type.
func FuncOf(result Type, params ...Type) *types.FuncType { return funcType(false, result, params) }

// VariadicFuncOf returns a function type that takes more arguments after params.
func VariadicFuncOf(result Type, params ...Type) *types.FuncType {
	return funcType(true, result, params)
}

func funcType(variadic bool, result Type, params []Type) *types.FuncType {
	members := append(append(make([]Type, 0, 16), result), params...)
	return intern(typeKey{kind: 'f', flag: variadic}, members, func() *types.FuncType {
		return &types.FuncType{RetType: result, Params: append([]Type{}, params...), Variadic: variadic}
	})
}

// TargetExtOf returns the target extension type that is printed as text.
func TargetExtOf(text string) *TargetExtType {
	return intern(typeKey{kind: 't', parts: text}, nil, func() *TargetExtType { return &TargetExtType{Text: text} })
}

// IsPointer reports whether t is a pointer type, in any address space.
func IsPointer(t Type) bool {
	_, ok := t.(*types.PointerType)
	return ok
}

// AddrSpaceOf returns a pointer type's address space, and 0 for other types.
func AddrSpaceOf(t Type) types.AddrSpace {
	if p, ok := ScalarOf(t).(*types.PointerType); ok {
		return p.AddrSpace
	}
	return 0
}

// IntBits returns an integer type's width, and 0 for other types.
func IntBits(t Type) uint64 {
	if i, ok := t.(*types.IntType); ok {
		return i.BitSize
	}
	return 0
}

// ScalarOf returns a vector's element type, and any other type itself.
func ScalarOf(t Type) Type {
	if v, ok := t.(*types.VectorType); ok {
		return v.ElemType
	}
	return t
}

// shapedLike returns scalar, or a vector of it if shape is a vector.
func shapedLike(shape, scalar Type) Type {
	if v, ok := shape.(*types.VectorType); ok {
		return VectorOf(v.Len, scalar, v.Scalable)
	}
	return scalar
}

// MemberType returns the type of member i of an aggregate or a vector, or nil
// if t has no such member. An array's bounds are not checked.
func MemberType(t Type, i int64) Type {
	switch t := t.(type) {
	case *types.StructType:
		if 0 <= i && i < int64(len(t.Fields)) {
			return t.Fields[i]
		}
	case *types.ArrayType:
		return t.ElemType
	case *types.VectorType:
		return t.ElemType
	}
	return nil
}

// NewStruct makes a named struct type with no body, for the caller to fill in
// before its first use. A name that is taken gets a numbered suffix.
func (m *Module) NewStruct(name string) *types.StructType {
	unique := name
	for m.structs[unique] != nil {
		unique = name + "." + strconv.Itoa(m.structSuffix)
		m.structSuffix++
	}
	t := &types.StructType{TypeName: unique, Opaque: true}
	m.structs[unique] = t
	return t
}

// Struct returns the named struct type, making it with those fields if the
// module does not have it.
func (m *Module) Struct(name string, fields ...Type) *types.StructType {
	t := m.structs[name]
	if t == nil {
		t = m.NewStruct(name)
		t.Opaque, t.Fields = false, fields
	}
	return t
}
