package llprint

import (
	"slices"

	"github.com/ompscope/ompscope/model"
)

// Kind says what a line is.
type Kind uint8

// The kinds of line, each with the type of its [Line.Entity].
const (
	Blank         Kind = iota // nil
	Header                    // *model.Module
	Asm                       // *model.Module
	TypeDef                   // nil
	Comdat                    // nil
	Global                    // *model.Global
	FuncAttrs                 // *model.Func: the comment that lists its attributes
	Func                      // *model.Func: define or declare
	Label                     // *model.Block
	Instruction               // *model.Instr, which may be a debug record
	FuncEnd                   // *model.Func: the closing brace
	AttrGroup                 // nil
	NamedMetadata             // *model.NamedMetadata
	Metadata                  // *model.MDNode
)

// Key is the identity of a line. It is the same at every step, in a listing
// and in its clones.
type Key struct {
	id  int32  // an entity's id, or an index in one of the tables
	tag uint32 // the part, above eight bits of kind
}

func makeKey(kind Kind, id int32, part int) Key { return Key{id, uint32(part)<<8 | uint32(kind)} }

// blankBefore returns the key of the empty line ahead of an entity's lines, or
// with id 0 ahead of a section.
func blankBefore(kind Kind, id int32) Key { return makeKey(Blank, id, int(kind)) }

// Kind returns the kind of line.
func (k Key) Kind() Kind { return Kind(k.tag) }

// Part counts the lines of a header, a switch, an invoke or a landingpad from 0.
func (k Key) Part() int { return int(k.tag >> 8) }

// Owner returns the id of the entity that the line belongs to, or 0. An empty
// line belongs to the block or function that it stands ahead of.
func (k Key) Owner() model.ID {
	kind := k.Kind()
	if kind == Blank {
		kind = Kind(k.Part())
	}
	if kind == TypeDef || kind == Comdat || kind == AttrGroup {
		return 0
	}
	return model.ID(k.id)
}

// Line describes a line.
type Line struct {
	Kind   Kind
	Entity model.Entity // what the line prints, or nil; see [Kind]
	Func   *model.Func  // the function that the line is part of, or nil
	Part   int          // see [Key.Part]
}

// Span is a name or a number in a line's text.
type Span struct {
	Start, End int          // byte offsets
	Entity     model.Entity // nil for a named type or an attribute group
	Def        Key          // the line that defines it, for [Listing.Find]
}

// Listing is a module at one step, as the lines that [Write] prints. Lines are
// counted from 0.
//
// After a [model.Journal.Seek], call Sync. Until then Len, Keys, Find and Index
// still describe the old step, and the other methods must not be called. All
// but Sync may be called from several goroutines at once.
type Listing struct {
	module *model.Module
	step   int
	keys   []Key
	tables *tables

	// These three are indexed by id.
	entities []model.Entity
	records  []record
	places   []place

	funcs    model.FuncOrder
	segments []segment

	refs    []ref         // the lists that records point into
	others  map[Key]int32 // the lines that belong to no entity, plus 1
	headLen int           // the number of lines ahead of the globals
	groups  []int32       // the number of each attribute group plus 1, or 0
	pass    numbering
	brief   *brief // nil in any listing that is handed out
}

// place is where an entity is printed. It is stale unless the key at line is
// the entity's. Its line counts from the first global, and both numbers are off
// by its segment's shifts.
type place struct{ line, slot, segment int32 }

// NewListing lists the module as it stands.
func NewListing(m *model.Module) *Listing {
	l := &Listing{module: m, tables: &tables{}}
	l.reset()
	return l
}

// Clone returns a listing of the same step that can be synced apart from l.
// The two share tables, so they must not be synced at the same time.
func (l *Listing) Clone() *Listing {
	c := *l
	c.keys, c.entities, c.records = slices.Clone(l.keys), slices.Clone(l.entities), slices.Clone(l.records)
	c.places, c.refs, c.groups = slices.Clone(l.places), slices.Clone(l.refs), slices.Clone(l.groups)
	c.funcs, c.segments, c.pass = slices.Clone(l.funcs), slices.Clone(l.segments), numbering{count: l.pass.count}
	return &c
}

// Module returns the module that is listed.
func (l *Listing) Module() *model.Module { return l.module }

// Step returns the step that the listing describes; 0 if there is no journal.
func (l *Listing) Step() int { return l.step }

// Sync brings the listing to the module's current step. For a module with no
// journal it lists everything again.
func (l *Listing) Sync() {
	j := l.module.Journal()
	switch {
	case j == nil || len(j.Steps()) == 0 || l.module.NumIDs() != len(l.records):
		l.reset()
	case j.At() != l.step:
		edits := j.Edits(min(l.step, j.At()), max(l.step, j.At()))
		l.step = j.At()
		if len(edits) > 0 {
			l.invalidate(edits)
			l.funcs = l.funcs.After(l.module, edits)
			l.number()
		}
	}
}

func (l *Listing) reset() { l.start(l.module.NumIDs()) }

// start lists the module from nothing, with room for n entities.
func (l *Listing) start(n int) {
	l.entities, l.records, l.places = make([]model.Entity, n), make([]record, n), make([]place, n)
	l.keys, l.refs = make([]Key, 0, n+n/4+16), make([]ref, 1, 64)
	l.funcs, l.segments, l.pass = nil, make([]segment, 1), numbering{}
	for f := range l.module.Funcs() {
		l.funcs = append(l.funcs, model.ID(l.known(f)))
	}
	if j := l.module.Journal(); j != nil {
		l.step = j.At()
	}
	l.number()
}

// Len returns the number of lines.
func (l *Listing) Len() int { return len(l.keys) }

// Keys returns each line's key. The slice is the listing's own, until Sync.
func (l *Listing) Keys() []Key { return l.keys }

// Line describes line i.
func (l *Listing) Line(i int) Line {
	key := l.keys[i]
	line := Line{Kind: key.Kind(), Part: key.Part()}
	if line.Kind == Header || line.Kind == Asm {
		line.Entity = l.module
		return line
	}
	line.Entity = l.entities[key.Owner()]
	switch e := line.Entity.(type) {
	case *model.Instr:
		line.Func = e.Func()
	case *model.Block:
		line.Func = e.Func()
	case *model.Func:
		if line.Kind != Blank {
			line.Func = e
		}
	}
	if line.Kind == Blank {
		line.Entity, line.Part = nil, 0
	}
	return line
}

// Text returns the text of line i, without its ending.
func (l *Listing) Text(i int) string { return string(l.appendText(make([]byte, 0, 128), i)) }

// appendText appends the text of line i.
func (l *Listing) appendText(buf []byte, i int) []byte {
	p := printer{listing: l, buf: buf}
	p.line(l.keys[i])
	return p.buf
}

// Spans returns the text of line i and the names and numbers in it, from left
// to right. The name that the line defines is one of them.
func (l *Listing) Spans(i int) (string, []Span) {
	var spans []Span
	p := printer{listing: l, buf: make([]byte, 0, 128), spans: &spans}
	p.line(l.keys[i])
	return string(p.buf), spans
}

// AppendSpans is Spans for a reader of many lines: it appends to the text and the
// spans that it is given. The offsets count from the start of text.
func (l *Listing) AppendSpans(text []byte, spans *[]Span, i int) []byte {
	p := printer{listing: l, buf: text, spans: spans}
	p.line(l.keys[i])
	return p.buf
}

// Index returns the line that defines an entity, or -1 if it is not listed.
// For a parameter, and an entry block with no label, that is the function's.
func (l *Listing) Index(e model.Entity) int {
	if b, ok := e.(*model.Block); ok && l.Find(keyOf(e)) < 0 && b.Func() != nil && b.Prev() == nil {
		e = b.Func()
	}
	return l.Find(keyOf(e))
}

// Find returns the line with that key, or -1.
func (l *Listing) Find(key Key) int {
	id := key.Owner()
	if id == 0 {
		return int(l.others[key]) - 1
	}
	if int(id) >= len(l.places) {
		return -1
	}
	lineIn := func(segment, line int32) int { return l.headLen + int(line+l.segments[segment].lineShift) }
	at := lineIn(l.places[id].segment, l.places[id].line)
	switch key.Kind() {
	case Instruction:
		at += key.Part()
	case FuncAttrs:
		at--
	case FuncEnd:
		at = lineIn(l.records[id].prev, l.records[id].next)
	case Blank:
		at--
		if 0 < at && at < len(l.keys) && l.keys[at].Kind() == FuncAttrs {
			at--
		}
	}
	if at < 0 || at >= len(l.keys) || l.keys[at] != key {
		return -1
	}
	return at
}

// keyOf returns the key of the line that defines an entity.
func keyOf(e model.Entity) Key {
	var kind Kind
	switch e := e.(type) {
	case *model.Instr:
		kind = Instruction
	case *model.Block:
		kind = Label
	case *model.Param:
		return keyOf(e.Func())
	case *model.Func:
		kind = Func
	case *model.Global:
		kind = Global
	case *model.MDNode:
		kind = Metadata
	case *model.NamedMetadata:
		kind = NamedMetadata
	case *model.Module:
		kind = Header
	default:
		return Key{}
	}
	return makeKey(kind, int32(e.ID()), 0)
}

// slot returns the number of an unnamed entity, or -1 if it is not listed.
func (l *Listing) slot(e model.Entity) int32 {
	if l.brief != nil {
		return l.briefSlot(e)
	}
	id := e.ID()
	if int(id) >= len(l.places) || l.Index(e) < 0 {
		return -1
	}
	return l.places[id].slot + l.segments[l.places[id].segment].slotShift
}
