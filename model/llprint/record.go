package llprint

import (
	"slices"
	"sync"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// record is all that numbering needs to know of an entity.
type record struct {
	// next is the id of the following instruction in the block, or of the
	// following block. For a function it is the line of the closing brace.
	next int32
	// prev is the id of the preceding instruction, or else of the block; for a
	// block, of the preceding one. For a function it is the segment of the brace.
	prev int32
	// first is a block's first instruction, and an instruction's location.
	first int32
	refs  int32 // where its list starts in Listing.refs; 0 is the empty list
	flags recordFlags
}

type recordFlags uint8

const (
	fresh     recordFlags = 1 << iota // the record matches the entity
	numbered                          // the entity has a number for a name
	multiline                         // an instruction of several lines
	commented                         // a function with a FuncAttrs line
)

// ref is something that an entity brings into the listing. 0 ends a list.
type ref uint32

// The kinds of ref are in the low bits, under an id or an index.
const (
	refNode ref = 1 + iota
	refType
	refGroup
	refParam
	refComdat

	refBits = 3
)

func (r ref) kind() ref    { return r & (1<<refBits - 1) }
func (r ref) index() int32 { return int32(r >> refBits) }

// table gives each of its values a lasting index.
type table[T comparable] struct {
	index map[T]int32
	list  []T
}

func (t *table[T]) add(x T) int32 {
	i, ok := t.index[x]
	if !ok {
		if t.index == nil {
			t.index = map[T]int32{}
		}
		i = int32(len(t.list))
		t.index[x], t.list = i, append(t.list, x)
	}
	return i
}

// tables index what has lines but no id.
type tables struct {
	types   table[model.Type] // aggregates and function types
	groups  table[string]
	comdats table[*model.Comdat]
	wide    sync.Map // a wideStruct for each that was printed
	text    []byte   // scratch
}

// addGroup returns the index of a set of function attributes.
func (t *tables) addGroup(set model.AttrSet) int32 {
	t.text = appendGroup(t.text[:0], set)
	if i, known := t.groups.index[string(t.text)]; known {
		return i
	}
	return t.groups.add(string(t.text))
}

// invalidate marks the records that the edits may have put out of date: those
// of the edited entities, and of their neighbours before and after.
func (l *Listing) invalidate(edits []model.Edit) {
	for _, edit := range edits {
		id := int32(edit.Entity.ID())
		r := &l.records[id]
		l.spoil(id)
		switch e := edit.Entity.(type) {
		case *model.Func:
			l.known(e)
		case *model.Param:
			l.spoil(idOf(e.Func()))
		case *model.Instr:
			if edit.Kind.Places() {
				l.spoil(r.prev, r.next, instrBefore(e), idOf(e.Next()))
			}
		case *model.Block:
			if edit.Kind.Places() {
				l.spoil(r.prev, r.next, idOf(e.Prev()), idOf(e.Next()))
			}
			if edit.Kind.Places() && e.Prev() == nil {
				l.spoil(idOf(e.Func())) // it may have been a declaration
			}
		}
	}
}

func (l *Listing) spoil(ids ...int32) {
	for _, id := range ids {
		l.records[id].flags &^= fresh
		l.segments[l.places[id].segment].pass = 0
	}
}

// idOf returns an entity's id, or 0 for nil.
func idOf[T any, P interface {
	*T
	model.Entity
}](e P) int32 {
	if e == nil {
		return 0
	}
	return int32(e.ID())
}

func instrBefore(in *model.Instr) int32 {
	if prev := in.Prev(); prev != nil {
		return int32(prev.ID())
	}
	return idOf(in.Block())
}

// known enters an entity that a record is about to point at, and returns its id.
func (l *Listing) known(e model.Entity) int32 {
	if l.brief != nil {
		return l.knownBriefly(e)
	}
	id := e.ID()
	l.entities[id] = e
	return int32(id)
}

// record returns the up-to-date record of a known entity.
func (l *Listing) record(id int32) *record {
	if l.records[id].flags&fresh == 0 {
		l.read(id)
	}
	return &l.records[id]
}

func (l *Listing) read(id int32) {
	old, start := l.records[id].refs, len(l.refs)
	r := record{flags: fresh}
	switch e := l.entities[id].(type) {
	case *model.Instr:
		l.readInstr(e, &r)
	case *model.MDNode:
		l.readNode(e)
	case *model.Block:
		l.readBlock(e, &r)
	case *model.Func:
		r.next, r.prev = l.records[id].next, l.records[id].prev
		l.readFunc(e, &r)
	case *model.Global:
		l.addType(e.ValueType())
		l.addConstant(e.Init())
		l.readSymbol(e, &r)
	case *model.NamedMetadata:
		for _, n := range e.Nodes() {
			l.addMetadata(n)
		}
	}
	r.refs = l.closeRefs(start, old)
	l.records[id] = r
}

// closeRefs ends the list that began at start, and returns where it is. It
// goes in place of the entity's old list if it fits.
func (l *Listing) closeRefs(start int, old int32) int32 {
	n := len(l.refs) - start
	if n == 0 && old == 0 {
		return 0
	}
	l.refs = append(l.refs, 0)
	for i := range n {
		if l.refs[int(old)+i] == 0 {
			return int32(start)
		}
	}
	copy(l.refs[old:], l.refs[start:])
	l.refs = l.refs[:start]
	return old
}

func (l *Listing) add(kind ref, index int32) { l.refs = append(l.refs, ref(index)<<refBits|kind) }

func (l *Listing) readBlock(b *model.Block, r *record) {
	r.prev = idOf(b.Prev())
	if b.Next() != nil {
		r.next = l.known(b.Next())
	}
	if b.First() != nil {
		r.first = l.known(b.First())
	}
	if b.Name() == "" {
		r.flags |= numbered
	}
}

func (l *Listing) readInstr(in *model.Instr, r *record) {
	r.prev = instrBefore(in)
	if in.Next() != nil {
		r.next = l.known(in.Next())
	}
	if in.Name() == "" && hasResult(in) {
		r.flags |= numbered
	}
	if numLines(in) > 1 {
		r.flags |= multiline
	}
	if loc := l.addMentions(in); loc != nil {
		r.first = l.known(loc)
	}
}

// addMentions adds the refs of an instruction. If its location would be the last of
// them, it returns that instead.
func (l *Listing) addMentions(in *model.Instr) (loc *model.MDNode) {
	l.addType(in.Type())
	for i := range in.NumOperands() {
		switch v := in.Operand(i).(type) {
		case *model.Instr, *model.Block, *model.Param, *model.Func, *constant.Int:
		case *model.MetadataOperand:
			l.addMetadata(v.Metadata)
		default:
			l.addConstant(v)
		}
	}
	props := in.Props()
	if in.Op() == model.OpGEP || in.Op() == model.OpAlloca {
		l.addType(props.Elem)
	}
	if x := props.Extra; x != nil {
		l.addAttrTypes(x.Attrs)
		l.addGroup(x.Attrs.Func)
	}
	if attached := in.Attachments(); len(attached) > 0 {
		l.addMetadata(in.Loc())
		l.addAttachments(attached)
		return nil
	}
	return in.Loc()
}

func (l *Listing) readFunc(f *model.Func, r *record) {
	props := f.Props()
	l.addType(f.Sig())
	l.addAttrTypes(props.Attrs)
	l.addConstant(props.Personality)
	for _, param := range f.Params() {
		if param.Name() == "" {
			l.add(refParam, int32(param.ID()))
		}
	}
	if slices.ContainsFunc(props.Attrs.Func, func(a model.Attr) bool { return !a.Quoted }) {
		r.flags |= commented
	}
	l.readSymbol(f, r)
}

func (l *Listing) readSymbol(s model.Symbol, r *record) {
	if s.Name() == "" {
		r.flags |= numbered
	}
	props := s.Props()
	if props.Comdat != nil {
		l.add(refComdat, l.tables.comdats.add(props.Comdat))
	}
	l.addGroup(props.Attrs.Func)
	l.addAttachments(s.Attachments())
}

func (l *Listing) readNode(n *model.MDNode) {
	for _, f := range operandOrder(n) {
		l.addMetadata(f.Value)
	}
}

func (l *Listing) addAttachments(list []model.Attachment) {
	for _, a := range sortedAttachments(list) {
		l.addMetadata(a.Node)
	}
}

func (l *Listing) addMetadata(md model.Metadata) {
	switch md := md.(type) {
	case *model.MDNode:
		if md != nil && !isInline(md) {
			l.add(refNode, l.known(md))
		}
	case model.MDValue:
		l.addConstant(md.Value)
	}
}

func (l *Listing) addGroup(set model.AttrSet) {
	if len(set) > 0 {
		l.add(refGroup, l.tables.addGroup(set))
	}
}

func (l *Listing) addAttrTypes(attrs model.Attrs) {
	for _, set := range attrs.Params {
		for _, a := range set {
			l.addType(a.Type)
		}
	}
}

// addType notes a type that may hold a named struct.
func (l *Listing) addType(t model.Type) {
	if isCompound(t) {
		l.add(refType, l.tables.types.add(t))
	}
}

func isCompound(t model.Type) bool {
	switch t := t.(type) {
	case *types.StructType, *types.FuncType:
		return true
	case *types.ArrayType:
		return isCompound(t.ElemType)
	}
	return false
}

func (l *Listing) addConstant(c model.Value) {
	switch c := c.(type) {
	case nil, *model.Func, *model.Global:
		return
	case *model.Expr:
		l.addType(c.Typ)
		l.addType(c.Elem)
	default:
		l.addType(c.Type())
	}
	for _, operand := range model.ConstantOperands(c) {
		l.addConstant(operand)
	}
}
