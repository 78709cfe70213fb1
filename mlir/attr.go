package mlir

import "math/big"

// AttrKind says which of an [Attr]'s accessors apply.
type AttrKind uint8

// The kinds of attribute.
const (
	AttrNone     AttrKind = iota // what a nil *Attr is
	AttrUnit                     //
	AttrInt                      // Int, Big, Type; true and false are i1
	AttrFloat                    // Big is the bit pattern in Type's format
	AttrString                   // Str
	AttrType                     // Type
	AttrSymbol                   // Str is the root; List holds the nested references
	AttrList                     // List: [a, b] and array<i32: 1, 2>
	AttrDict                     // Fields, Get
	AttrDense                    // Type is the shaped type; List is flat, with one element for a splat
	AttrWord                     // Str: a bare keyword; List if it has arguments, as in DW_OP_plus_uconst(8)
	AttrDialect                  // Name, and Fields or List for its parameters
	AttrDistinct                 // distinct[N]<...>: one *Attr for each N
	AttrLoc                      // Loc
	AttrOpaque                   // an unknown dialect's: Name, and Str is its text
)

// NamedAttr is an attribute under a name.
type NamedAttr struct {
	Name string
	Attr *Attr
}

// Attr is an attribute. An alias resolves to the same *Attr at every use.
//
// A dialect attribute keeps its key = value parameters in Fields and those
// without a key in List, and a parameter that is a comma-separated run of
// attributes is an AttrList. An enum is read by Str, whether it was written
// as a keyword or as #omp<kind word>, and a set of flags by HasWord.
type Attr struct {
	kind   AttrKind
	num    int64
	str    string
	name   string
	typ    *Type
	big    *big.Int // only if num cannot hold the value
	list   []*Attr
	fields []NamedAttr
	loc    *Loc
	enum   *enum // of an enum or a set of flags
	extent
}

var noAttr Attr

func (a *Attr) orNone() *Attr {
	if a == nil {
		return &noAttr
	}
	return a
}

// Kind returns the attribute's kind.
func (a *Attr) Kind() AttrKind { return a.orNone().kind }

// Name returns a dialect attribute's name, such as "llvm.di_file".
func (a *Attr) Name() string { return a.orNone().name }

// Int returns the low 64 bits of an integer or a float, or the number that
// MLIR gives to an enum's keyword or to a set of flags.
func (a *Attr) Int() int64 { return a.orNone().num }

// Bool reports whether the attribute is a unit or a non-zero integer.
func (a *Attr) Bool() bool { return a.Kind() == AttrUnit || a.Int() != 0 }

// Big returns an integer's whole value, or a float's bits.
func (a *Attr) Big() *big.Int {
	if a = a.orNone(); a.big != nil {
		return a.big
	}
	if a.kind == AttrFloat {
		return new(big.Int).SetUint64(uint64(a.num))
	}
	return big.NewInt(a.num)
}

// Str returns a string's bytes, a symbol's name or an enum's keyword.
func (a *Attr) Str() string { return a.orNone().str }

// HasWord reports whether a set of flags holds the word.
func (a *Attr) HasWord(word string) bool {
	if e := a.orNone().enum; e != nil && e.flags {
		bits, ok := e.value(word)
		return ok && a.num&bits == bits && (bits != 0 || a.num == 0)
	}
	for _, w := range a.List() {
		if w.Str() == word {
			return true
		}
	}
	return a.Str() == word
}

// Type returns the type that the attribute is, or has.
func (a *Attr) Type() *Type { return a.orNone().typ }

// List returns the elements, or the parameters that have no key.
func (a *Attr) List() []*Attr { return a.orNone().list }

// At returns element i of List, or nil if there is none.
func (a *Attr) At(i int) *Attr {
	if l := a.List(); i >= 0 && i < len(l) {
		return l[i]
	}
	return nil
}

// Fields returns a dictionary's entries, or the parameters that have a key.
func (a *Attr) Fields() []NamedAttr { return a.orNone().fields }

// Get returns the field with that name, or nil.
func (a *Attr) Get(name string) *Attr { return lookup(a.Fields(), name) }

// Loc returns the location that the attribute is.
func (a *Attr) Loc() *Loc { return a.orNone().loc }

func lookup(attrs []NamedAttr, name string) *Attr {
	for i := range attrs {
		if attrs[i].Name == name {
			return attrs[i].Attr
		}
	}
	return nil
}
