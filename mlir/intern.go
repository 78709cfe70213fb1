package mlir

import (
	"encoding/binary"
	"slices"
	"strings"
)

// slab hands out small slices from large allocations.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) take(n int) []T {
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.chunk = min(max(2*s.chunk, 32), 2048)
		if n > s.chunk/2 {
			return make([]T, n)
		}
		s.free = make([]T, s.chunk)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) new(v T) *T {
	p := &s.take(1)[0]
	*p = v
	return p
}

func (s *slab[T]) clone(items []T) []T {
	taken := s.take(len(items))
	copy(taken, items)
	return taken
}

// key is the encoding under which a term is interned: its own fields, and the
// ids of its children.
type key []byte

func (k key) num(n uint64) key { return binary.AppendUvarint(k, n) }
func (k key) str(s string) key { return append(k.num(uint64(len(s))), s...) }

func (k key) bits(flags ...bool) key {
	var n uint64
	for _, flag := range flags {
		n <<= 1
		if flag {
			n++
		}
	}
	return k.num(n)
}

// child adds a child to the key, and to the extent of its parent.
func (k key) child(parent *extent, child extent) key {
	parent.include(child)
	return k.num(uint64(child.id))
}

// interner makes equal terms the same pointer.
type interner struct {
	key      key
	terms    uint32
	types    map[string]*Type
	attrs    map[string]*Attr
	locs     map[string]*Loc
	scalars  map[scalarKey]*Attr
	attrSlab slab[Attr]
	locSlab  slab[Loc]
	listSlab slab[*Attr]
	pairSlab slab[NamedAttr]
}

type scalarKey struct {
	typ  *Type
	enum *enum
	num  int64
}

// internType returns the one type equal to t. It copies t's slices.
func (p *parser) internType(t Type) *Type {
	var size extent
	k := p.key[:0].num(uint64(t.Kind)).bits(t.Packed, t.Variadic, t.Scalable).
		num(uint64(t.Bits)).num(uint64(t.AddrSpace)).num(t.Len).str(t.Name).num(uint64(len(t.Shape)))
	for _, n := range t.Shape {
		k = k.num(uint64(n))
	}
	if t.Elem != nil {
		k = k.child(&size, t.Elem.extent)
	}
	for _, f := range t.Fields {
		k = k.child(&size, f.extent)
	}
	p.key = k
	if known := p.types[string(k)]; known != nil {
		return known
	}
	p.admit(&size, "type")
	made := t
	made.extent, made.Fields, made.Shape = size, slices.Clone(t.Fields), slices.Clone(t.Shape)
	made.classify()
	p.types[string(k)] = &made
	return &made
}

// intern returns the one attribute equal to a. It copies a's slices.
func (p *parser) intern(a Attr) *Attr {
	k := p.key[:0].num(uint64(a.kind)).num(uint64(a.num)).str(a.str).str(a.name).
		bits(a.typ != nil, a.loc != nil, a.big != nil).num(uint64(len(a.list)))
	if a.typ != nil {
		k = k.num(uint64(a.typ.id))
	}
	if a.loc != nil {
		k = k.child(&a.extent, a.loc.extent)
	}
	if a.big != nil {
		k = k.str(a.big.Text(32))
	}
	for _, e := range a.list {
		k = k.child(&a.extent, e.extent)
	}
	for _, f := range a.fields {
		k = k.str(f.Name).child(&a.extent, f.Attr.extent)
	}
	p.key = k
	if known := p.attrs[string(k)]; known != nil {
		return known
	}
	if a.kind == AttrDialect || a.kind == AttrDense {
		a.parts = 0 // the first are translated once however often they are used; the second have their own limit
	}
	p.admit(&a.extent, "attribute")
	a.list, a.fields = p.listSlab.clone(a.list), p.pairSlab.clone(a.fields)
	made := p.attrSlab.new(a)
	p.attrs[string(k)] = made
	return made
}

// scalar returns the integer or the float of that type whose bits fit in num.
func (p *parser) scalar(t *Type, num int64) *Attr {
	k := scalarKey{typ: t, num: num}
	a := p.scalars[k]
	if a == nil {
		a = p.attrSlab.new(Attr{kind: AttrInt, typ: t, num: num})
		if t.Kind == TypeFloat {
			a.kind = AttrFloat
		}
		p.admit(&a.extent, "number")
		p.scalars[k] = a
	}
	return a
}

func (p *parser) internLoc(l Loc) *Loc {
	k := p.key[:0].num(uint64(l.Kind)).num(uint64(l.Line)).num(uint64(l.Col)).str(l.Name).bits(l.Meta != nil)
	if l.Meta != nil {
		k = k.num(uint64(l.Meta.id))
	}
	for _, child := range l.Children {
		k = k.child(&l.extent, child.extent)
	}
	p.key = k
	if known := p.locs[string(k)]; known != nil {
		return known
	}
	p.admit(&l.extent, "location")
	made := p.locSlab.new(l)
	p.locs[string(k)] = made
	return made
}

func (p *parser) stringAttr(s string) *Attr { return p.intern(Attr{kind: AttrString, str: s}) }
func (p *parser) wordAttr(s string) *Attr   { return p.intern(Attr{kind: AttrWord, str: s}) }
func (p *parser) listAttr(l []*Attr) *Attr  { return p.intern(Attr{kind: AttrList, list: l}) }
func (p *parser) typeAttr(t *Type) *Attr    { return p.intern(Attr{kind: AttrType, typ: t}) }

// arrayAttr returns array<elem: ...>.
func (p *parser) arrayAttr(elem *Type, l []*Attr) *Attr {
	return p.intern(Attr{kind: AttrList, typ: elem, list: l})
}

func (p *parser) boolAttr(b bool) *Attr {
	if b {
		return p.scalar(p.i1, 1)
	}
	return p.scalar(p.i1, 0)
}

func sortByName(attrs []NamedAttr) {
	if len(attrs) > 1 {
		slices.SortStableFunc(attrs, func(a, b NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	}
}
