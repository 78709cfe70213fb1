package mlir

// TypeKind says which of a [Type]'s fields apply.
type TypeKind uint8

// The kinds of type.
const (
	TypeOpaque    TypeKind = iota // another dialect's, or omp's: Name is its text, "!omp.cli"
	TypeInt                       // Bits; Name is "si" or "ui" if it has a sign, which only an attribute's type can
	TypeIndex                     //
	TypeFloat                     // Name is f16, bf16, f32, f64, f80, f128, ppc_fp128 or an 8-bit kind; Bits
	TypePtr                       // AddrSpace
	TypeVoid                      //
	TypeToken                     //
	TypeLabel                     //
	TypeMetadata                  //
	TypeArray                     // Len, Elem
	TypeVector                    // Shape, Elem, Scalable; Len is the product of Shape
	TypeTensor                    // Shape, Elem; only as the type of a dense attribute
	TypeComplex                   // Elem; only in a dense attribute
	TypeStruct                    // Fields, Packed; Name and Opaque if Identified
	TypeFunc                      // Elem is the result, Fields the parameters; Variadic
	TypeTargetExt                 // Name, Fields, and the integer parameters in Shape
)

// Type is a type. Types are interned per module, so == compares them.
type Type struct {
	Kind                                           TypeKind
	Packed, Identified, Opaque, Variadic, Scalable bool
	Bits, AddrSpace                                uint32
	Len                                            uint64
	Name                                           string
	Elem                                           *Type
	Fields                                         []*Type
	Shape                                          []int64

	foreign, unsized bool
	extent
}
