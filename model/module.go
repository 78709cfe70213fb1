package model

import (
	"iter"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
)

// Module is an LLVM module.
type Module struct {
	header  Header
	journal *Journal // nil when edits are not recorded

	// These lists only grow; an entry's own flag says whether it is live.
	globals []*Global
	named   []*NamedMetadata
	funcs   Func // the head of a ring, and no function itself

	symbols      map[string]Symbol
	symbolSuffix int
	structs      map[string]*types.StructType
	structSuffix int
	ints         map[intKey]*constant.Int
	smallInts    [2][smallInts]*constant.Int // the most used of those: i32, then i64
	consts       map[constKey]Constant
	nodes        map[string]*MDNode
	locations    map[locationKey]*MDNode

	lastID     ID
	origin     *mlir.Op
	line       int32
	site       *site // of the last entity
	forms      forms
	spareNames [32]nameTable // see localNames.grow
	slabs      struct {
		instrs slab[Instr]
		blocks slab[Block]
		params slab[Param]
		sites  slab[site]
		uses   slab[Use]
	}
}

// Header is what a module says of itself ahead of its contents.
type Header struct {
	Name, SourceFile, Triple string
	Layout                   *Layout
	Asm                      []string // lines of module-level assembly
}

// NewModule returns an empty module with LLVM's default data layout.
func NewModule(name string) *Module {
	layout, _ := ParseLayout("")
	m := &Module{
		header:    Header{Name: name, SourceFile: name, Layout: layout},
		symbols:   map[string]Symbol{},
		structs:   map[string]*types.StructType{},
		ints:      map[intKey]*constant.Int{},
		consts:    map[constKey]Constant{},
		nodes:     map[string]*MDNode{},
		locations: map[locationKey]*MDNode{},
		forms:     forms{all: map[form]*form{}},
	}
	m.funcs.prev, m.funcs.next = &m.funcs, &m.funcs
	return m
}

// ID returns 0: the module itself is the entity of edits to its header.
func (m *Module) ID() ID { return 0 }

// Header returns the module's header.
func (m *Module) Header() Header { return m.header }

// SetHeader changes the module's header.
func (m *Module) SetHeader(h Header) { set(m, m, EditProps, &m.header, h) }

// Layout returns the data layout.
func (m *Module) Layout() *Layout { return m.header.Layout }

// NumIDs returns a bound on the ids handed out, for tables indexed by [ID].
func (m *Module) NumIDs() int { return int(m.lastID) + 1 }

// SetOrigin names the MLIR op that entities made from now on come from, and
// returns the previous one.
func (m *Module) SetOrigin(op *mlir.Op) (previous *mlir.Op) {
	previous, m.origin = m.origin, op
	return previous
}

// SetTextLine names the line of LLVM IR that entities made from now on come from.
func (m *Module) SetTextLine(line int) { m.line = int32(line) }

func (m *Module) newID() ID {
	m.lastID++
	return m.lastID
}

func (m *Module) newEntity() entity {
	if s := m.site; s == nil || s.origin != m.origin || s.line != m.line {
		m.site = m.slabs.sites.new(site{module: m, origin: m.origin, line: m.line})
	}
	return entity{id: m.newID(), site: m.site}
}

// Globals yields the variables, aliases and ifuncs, in the order they were made.
func (m *Module) Globals() iter.Seq[*Global] { return liveIn(&m.globals) }

// Funcs yields the functions, in order.
func (m *Module) Funcs() iter.Seq[*Func] {
	return func(yield func(*Func) bool) {
		for f := m.funcs.next; f != &m.funcs; f = f.next {
			if f.live && !yield(f) {
				return
			}
		}
	}
}

func liveIn[T interface{ Live() bool }](list *[]T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := 0; i < len(*list); i++ { //nolint:intrange // the list may grow
			if x := (*list)[i]; x.Live() && !yield(x) {
				return
			}
		}
	}
}

// Symbol returns the live symbol that has that name at the last step, or nil.
func (m *Module) Symbol(name string) Symbol {
	if s := m.symbols[name]; s != nil && s.Live() {
		return s
	}
	return nil
}

// Func is Symbol for a function.
func (m *Module) Func(name string) *Func {
	f, _ := m.Symbol(name).(*Func)
	return f
}

// Global is Symbol for a global.
func (m *Module) Global(name string) *Global {
	g, _ := m.Symbol(name).(*Global)
	return g
}

// claim enters s under base, or under base and a number if that is taken.
func (m *Module) claim(base string, s Symbol) string {
	if base == "" {
		return ""
	}
	name := base
	for m.symbols[name] != nil {
		m.symbolSuffix++
		name = base + "."
		if strings.HasPrefix(m.header.Triple, "nvptx") {
			name = base // PTX names cannot hold a dot
		}
		name += strconv.Itoa(m.symbolSuffix)
	}
	m.symbols[name] = s
	return name
}

// slab hands out zeroed elements from chunks that grow, so that a small module
// stays small and a large one makes few allocations.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		s.chunk = min(max(2*s.chunk, 32), 2048)
		s.free = make([]T, max(s.chunk, n))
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
