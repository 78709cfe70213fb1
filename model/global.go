package model

import (
	"iter"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Symbol is a [Func] or a [Global].
type Symbol interface {
	Constant
	Entity
	Name() string
	ValueType() Type
	Props() SymbolProps
	SetProps(SymbolProps)
	SetName(string)
	Live() bool
	Uses() iter.Seq[*Use]
	Attachments() []Attachment
}

// SymbolProps holds the properties of a function or a global.
type SymbolProps struct {
	Linkage     enum.Linkage // LinkageNone is external
	Visibility  enum.Visibility
	UnnamedAddr enum.UnnamedAddr
	// DSOLocal need not be set where linkage or visibility imply it.
	DSOLocal bool
	DLL      enum.DLLStorageClass
	Align    uint64
	Section  string
	// Clauses follow the section as they are printed: code_model "large".
	Clauses []string
	Comdat  *Comdat
	Attrs   Attrs // a variable's are in Attrs.Func

	// Of a variable:
	Constant, ExternallyInitialized bool
	TLS                             enum.TLSModel

	// Of a function:
	CallConv    CallConv
	GC          string
	Personality Constant
}

// Comdat is a COMDAT group. It is printed if a symbol is in it.
type Comdat struct {
	Name string
	Kind enum.SelectionKind
}

// symbol is what functions and globals share.
type symbol struct {
	entity
	attachments
	self      Symbol
	live      bool
	typ       Type
	valueType Type
	props     SymbolProps
}

// IsConstant marks the symbol's address as a constant.
func (*symbol) IsConstant() {}

// Live reports whether the symbol is in the module at the current step.
func (s *symbol) Live() bool { return s.live }

// Type returns the type of the symbol's address.
func (s *symbol) Type() Type { return s.typ }

// ValueType returns the type of what the symbol points at.
func (s *symbol) ValueType() Type { return s.valueType }

// Props returns the symbol's properties.
func (s *symbol) Props() SymbolProps { return s.props }

// SetProps changes the symbol's properties.
func (s *symbol) SetProps(p SymbolProps) { set(s.module, s.self, EditProps, &s.props, p) }

// SetAttrs changes the symbol's attributes.
func (s *symbol) SetAttrs(a Attrs) { set(s.module, s.self, EditProps, &s.props.Attrs, a) }

// AddAttrs adds function attributes, or those of a variable.
func (s *symbol) AddAttrs(attrs ...Attr) {
	set(s.module, s.self, EditProps, &s.props.Attrs.Func, s.props.Attrs.Func.With(attrs...))
}

// SetName renames the symbol. A name that is taken gets a numbered suffix.
func (s *symbol) SetName(name string) {
	if name != s.name {
		delete(s.module.symbols, s.name)
		set(s.module, s.self, EditName, &s.name, s.module.claim(name, s.self))
	}
}

// SetMetadata attaches a node under a kind, in place of any other; nil removes it.
func (s *symbol) SetMetadata(kind string, node *MDNode) {
	set(s.module, s.self, EditMetadata, &s.attachments, s.with(kind, node, true))
}

// AddMetadata attaches a node under a kind, beside any others.
func (s *symbol) AddMetadata(kind string, node *MDNode) {
	set(s.module, s.self, EditMetadata, &s.attachments, s.with(kind, node, false))
}

func (s *symbol) init(m *Module, self Symbol, name string, t Type, space types.AddrSpace, props SymbolProps) {
	s.entity, s.typ, s.self, s.valueType, s.props = m.newEntity(), PtrIn(space), self, t, props
	s.name = m.claim(name, self)
	set(m, self, EditInsert, &s.live, true)
}

func (s *symbol) erase() {
	delete(s.module.symbols, s.name)
	set(s.module, s.self, EditRemove, &s.live, false)
}

// GlobalKind tells the kinds of [Global] apart.
type GlobalKind uint8

// The kinds of global.
const (
	Variable GlobalKind = iota
	Alias
	IFunc
)

// Global is a global variable, an alias or an ifunc.
type Global struct {
	symbol
	kind  GlobalKind
	value Constant
}

// NewGlobal adds a global at the end of the module. With no name it gets a
// number in print; with no init a variable is a declaration.
func (m *Module) NewGlobal(
	kind GlobalKind, name string, t Type, space types.AddrSpace, init Constant, props SymbolProps,
) *Global {
	g := &Global{kind: kind, value: init}
	g.init(m, g, name, t, space, props)
	m.globals = append(m.globals, g)
	return g
}

// Kind returns the kind of global.
func (g *Global) Kind() GlobalKind { return g.kind }

// Init returns the initializer, the aliasee or the resolver, or nil.
func (g *Global) Init() Constant { return g.value }

// SetInit changes what Init returns.
func (g *Global) SetInit(c Constant) { set(g.module, g, EditOperand, &g.value, c) }

// Erase takes the global out of the module.
func (g *Global) Erase() { g.erase() }

// Func is a function. One with no blocks is a declaration.
type Func struct {
	symbol
	params      []*Param
	first, last *Block
	names       localNames
	prev, next  *Func // in the module's ring, erased functions included
}

// NewFunc adds a function at the end of the module, in its program address space.
func (m *Module) NewFunc(name string, t *types.FuncType, props SymbolProps) *Func {
	return m.NewFuncIn(m.Layout().ProgramSpace, name, t, props)
}

// NewFuncIn is NewFunc for a given address space.
func (m *Module) NewFuncIn(space types.AddrSpace, name string, t *types.FuncType, props SymbolProps) *Func {
	f := &Func{params: make([]*Param, len(t.Params))}
	f.init(m, f, name, t, space, props)
	for i, pt := range t.Params {
		f.params[i] = m.slabs.params.new(Param{entity: m.newEntity(), typ: pt, fn: f, index: i})
	}
	f.prev, f.next = f, f
	apply(m, f, EditCreate, &funcPlace{f, m.funcs.prev})
	return f
}

// MoveAfter puts the function just after another in the module.
func (f *Func) MoveAfter(other *Func) { apply(f.module, f, EditMove, &funcPlace{f, other}) }

// funcPlace holds the other function that one follows; itself, if it is in no ring.
type funcPlace struct{ fn, after *Func }

func (e *funcPlace) swap() {
	f, was := e.fn, e.fn.prev
	f.prev.next, f.next.prev = f.next, f.prev
	f.prev, f.next = f, f
	if e.after != f {
		f.prev, f.next = e.after, e.after.next
		f.prev.next, f.next.prev = f, f
	}
	e.after = was
}

// Sig returns the function's type.
func (f *Func) Sig() *types.FuncType { return f.valueType.(*types.FuncType) }

// Params returns the parameters.
func (f *Func) Params() []*Param { return f.params }

// Entry returns the first block, or nil for a declaration.
func (f *Func) Entry() *Block { return f.first }

// LastBlock returns the last block, or nil for a declaration.
func (f *Func) LastBlock() *Block { return f.last }

// Subprogram returns the function's !dbg attachment, or nil.
func (f *Func) Subprogram() *MDNode { return f.Metadata("dbg") }

// Blocks yields the blocks. The loop may move or erase the one that it is at.
func (f *Func) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for b := f.first; b != nil; {
			next := b.next
			if !yield(b) {
				return
			}
			b = next
		}
	}
}

// Instrs yields the instructions and debug records of every block.
func (f *Func) Instrs() iter.Seq[*Instr] {
	return func(yield func(*Instr) bool) {
		for b := f.first; b != nil; {
			following := b.next
			for in := b.first; in != nil; {
				next := in.next
				if !yield(in) {
					return
				}
				in = next
			}
			b = following
		}
	}
}

// Erase takes the function out of the module and erases its blocks.
func (f *Func) Erase() {
	for b := range f.Blocks() {
		b.Erase()
	}
	f.erase()
}

func (f *Func) linkAfter(b *Block) **Block {
	if b == nil {
		return &f.first
	}
	return &b.next
}

func (f *Func) linkBefore(b *Block) **Block {
	if b == nil {
		return &f.last
	}
	return &b.prev
}
