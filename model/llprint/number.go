package llprint

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// numbering is the state of one pass over the module. Most of its slices are
// kept only to be used again.
type numbering struct {
	nodes, groups, structs, comdats []int32 // in the order of their lines
	nodeSeen, typeSeen              bitset
	local                           int32 // the next number in the function

	globals [model.IFunc + 1][]int32
	named   []int32
	stack   []int32
	spare   []Key // the lines of the pass before last

	count    int32   // of the passes so far
	segment  int32   // the one being laid out, or 0
	mentions []ref   // its refs
	unused   []int32 // the segments that the last pass did not list
}

type bitset []uint64

// add reports whether i is new to the set.
func (s *bitset) add(i int32) bool {
	word, bit := int(i>>6), uint64(1)<<(i&63)
	for word >= len(*s) {
		*s = append(*s, 0)
	}
	was := (*s)[word]
	(*s)[word] = was | bit
	return was&bit == 0
}

// number lays out the lines and hands out every number, in LLVM's order.
func (l *Listing) number() {
	n := &l.pass
	n.nodes, n.groups, n.structs, n.comdats = n.nodes[:0], n.groups[:0], n.structs[:0], n.comdats[:0]
	clear(n.nodeSeen)
	clear(n.typeSeen)
	clear(l.groups)
	l.gather()
	l.numberSymbols()

	// The types are known only after the bodies, and stand ahead of them. Their
	// number seldom changes, so leave the room that they took last time.
	old := l.keys
	if len(old) > 0 {
		l.keys, n.spare = slices.Grow(n.spare[:0], len(old)), old
		old = old[l.headLen:]
	}
	l.keys = append(l.keys, make([]Key, l.headLen)...)
	l.listBody(old)
	l.listHead()
}

// gather collects the live globals and named metadata.
func (l *Listing) gather() {
	n := &l.pass
	for kind := range n.globals {
		n.globals[kind] = n.globals[kind][:0]
	}
	n.named = n.named[:0]
	for g := range l.module.Globals() {
		n.globals[g.Kind()] = append(n.globals[g.Kind()], l.known(g))
	}
	for list := range l.module.NamedMetadata() {
		n.named = append(n.named, l.known(list))
	}
}

// numberSymbols numbers what LLVM numbers before it enters any function.
func (l *Listing) numberSymbols() {
	n := &l.pass
	unnamed := int32(0)
	symbol := func(id int32) *record {
		r := l.record(id)
		if r.flags&numbered != 0 {
			l.places[id].slot = unnamed
			unnamed++
		}
		return r
	}
	for _, ids := range n.globals {
		for _, id := range ids {
			l.follow(symbol(id).refs)
		}
	}
	for _, id := range n.named {
		l.follow(l.record(id).refs)
	}
	ofGlobals := slices.Clone(n.comdats)
	n.comdats = n.comdats[:0]
	for _, id := range l.funcs {
		for at := symbol(int32(id)).refs; l.refs[at] != 0; at++ {
			if r := l.refs[at]; r.kind() == refGroup || r.kind() == refComdat {
				l.visit(r)
			}
		}
	}
	n.comdats = append(n.comdats, ofGlobals...)
}

func (l *Listing) follow(at int32) {
	for ; l.refs[at] != 0; at++ {
		l.visit(l.refs[at])
	}
}

func (l *Listing) visit(r ref) {
	n, i := &l.pass, r.index()
	switch r.kind() {
	case refNode:
		l.visitNode(i)
	case refType:
		if n.typeSeen.add(i) {
			l.visitType(i)
		}
	case refGroup:
		for int(i) >= len(l.groups) {
			l.groups = append(l.groups, 0)
		}
		if l.groups[i] == 0 {
			n.groups = append(n.groups, i)
			l.groups[i] = int32(len(n.groups))
		}
	case refParam:
		l.numberLocal(model.ID(i))
	case refComdat:
		n.comdats = append(n.comdats, i)
	}
}

// numberLocal gives a value of the function at hand the next number.
func (l *Listing) numberLocal(id model.ID) {
	if l.brief != nil {
		l.brief.slots[id] = l.pass.local + 1
	} else {
		l.places[id].slot = l.pass.local
	}
	l.pass.local++
}

// visitNode numbers a node and then what it leads to, depth first.
func (l *Listing) visitNode(id int32) {
	n := &l.pass
	if !n.nodeSeen.add(id) {
		return
	}
	n.nodes = append(n.nodes, id)
	stack := n.stack[:0]
	for at := l.record(id).refs; ; {
		r := l.refs[at]
		at++
		switch {
		case r == 0 && len(stack) == 0:
			n.stack = stack
			return
		case r == 0:
			at, stack = stack[len(stack)-1], stack[:len(stack)-1]
		case r.kind() != refNode:
			l.visit(r)
		case n.nodeSeen.add(r.index()):
			n.nodes = append(n.nodes, r.index())
			stack, at = append(stack, at), l.record(r.index()).refs
		}
	}
}

// visitType finds the named structs in a type. As in LLVM, a member counts as
// seen from the time that it is queued, which decides the order of some.
func (l *Listing) visitType(index int32) {
	n := &l.pass
	work := []int32{index}
	queue := func(members ...model.Type) {
		for _, t := range slices.Backward(members) {
			if isCompound(t) {
				if i := l.tables.types.add(t); n.typeSeen.add(i) {
					work = append(work, i)
				}
			}
		}
	}
	for len(work) > 0 {
		index, work = work[len(work)-1], work[:len(work)-1]
		switch t := l.tables.types.list[index].(type) {
		case *types.StructType:
			if t.TypeName != "" {
				n.structs = append(n.structs, index)
			}
			queue(t.Fields...)
		case *types.ArrayType:
			queue(t.ElemType)
		case *types.FuncType:
			queue(t.Params...)
			queue(t.RetType)
		}
	}
}

// emit adds the line that defines an entity.
func (l *Listing) emit(kind Kind, id int32) {
	l.places[id].line, l.places[id].segment = l.line(), l.pass.segment
	l.keys = append(l.keys, Key{id, uint32(kind)})
}

// line returns the number of the next line, counted from the first global.
func (l *Listing) line() int32 { return int32(len(l.keys) - l.headLen) }

// emitOther adds a line that belongs to no entity.
func (l *Listing) emitOther(key Key) {
	l.keys = append(l.keys, key)
	l.others[key] = int32(len(l.keys))
}

// listBody adds every line from the globals on.
func (l *Listing) listBody(old []Key) {
	n := &l.pass
	l.others = map[Key]int32{}
	for kind, ids := range n.globals {
		if len(ids) > 0 {
			l.emitOther(makeKey(Blank, 0, int(Metadata)+1+kind))
		}
		for _, id := range ids {
			l.emit(Global, id)
		}
	}
	if l.brief != nil {
		l.listBriefly()
	} else {
		l.listCode(old)
	}
	if len(n.groups) > 0 {
		l.emitOther(blankBefore(AttrGroup, 0))
	}
	for _, index := range n.groups {
		l.emitOther(makeKey(AttrGroup, index, 0))
	}
	if len(n.named) > 0 {
		l.emitOther(blankBefore(NamedMetadata, 0))
	}
	for _, id := range n.named {
		l.emit(NamedMetadata, id)
	}
	if len(n.nodes) > 0 {
		l.emitOther(blankBefore(Metadata, 0))
	}
	for slot, id := range n.nodes {
		l.places[id].slot = int32(slot)
		l.emit(Metadata, id)
	}
}

// listHead puts the lines ahead of the globals in the room left for them.
func (l *Listing) listHead() {
	head := l.headKeys()
	if shift := int32(len(head) - l.headLen); shift != 0 {
		for key := range l.others {
			l.others[key] += shift
		}
	}
	l.keys, l.headLen = slices.Replace(l.keys, 0, l.headLen, head...), len(head)
	for i, key := range head {
		l.others[key] = int32(i + 1)
	}
}

func (l *Listing) headKeys() []Key {
	var head []Key
	h := l.module.Header()
	for part, present := range [...]bool{
		headerName:   h.Name != "" && !strings.Contains(h.Name, "\n"),
		headerSource: h.SourceFile != "",
		headerLayout: h.Layout != nil && h.Layout.Text != "",
		headerTriple: h.Triple != "",
	} {
		if present {
			head = append(head, makeKey(Header, 0, part))
		}
	}
	for i := range h.Asm {
		if i == 0 {
			head = append(head, blankBefore(Asm, 0))
		}
		head = append(head, makeKey(Asm, 0, i))
	}
	for i, index := range l.pass.structs {
		if i == 0 {
			head = append(head, blankBefore(TypeDef, 0))
		}
		head = append(head, makeKey(TypeDef, index, 0))
	}
	var seen bitset
	for _, index := range l.pass.comdats {
		if seen.add(index) {
			head = append(head, blankBefore(Comdat, index), makeKey(Comdat, index, 0))
		}
	}
	return head
}
