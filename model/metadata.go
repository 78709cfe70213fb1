package model

import (
	"encoding/binary"
	"fmt"
	"iter"
	"slices"
)

// Metadata is an operand of a node: an [*MDNode], an [MDString], an [MDInt], an
// [MDWord] or an [MDValue]. nil is null.
type Metadata interface{ isMetadata() }

// MDString is a string: !"text" in a tuple and "text" in a field.
type MDString string

// MDInt is a number printed with no type, as in line: 7.
type MDInt int64

// MDWord is printed as it is: true, DW_TAG_member, DIFlagPublic | DIFlagVector.
type MDWord string

// MDValue is a constant printed with its type, as in i32 7.
type MDValue struct{ Value Constant }

func (*MDNode) isMetadata()  {}
func (MDString) isMetadata() {}
func (MDInt) isMetadata()    {}
func (MDWord) isMetadata()   {}
func (MDValue) isMetadata()  {}

// MDKind is a node's kind as it is printed: "DISubprogram". A tuple's is "".
type MDKind string

// The kinds that have a meaning outside debug info.
const (
	Tuple        MDKind = ""
	DILocation   MDKind = "DILocation"
	DIExpression MDKind = "DIExpression"
	DIArgList    MDKind = "DIArgList"
	DISubprogram MDKind = "DISubprogram"
)

// Field is a part of a node. Those of tuples and expressions have no name.
type Field struct {
	Name  string
	Value Metadata
}

// MDNode is a metadata node. It holds just the fields that are printed, under
// their printed names; the printer knows their order.
type MDNode struct {
	id       ID
	distinct bool
	module   *Module
	kind     MDKind
	fields   []Field
}

// Node returns the one node with that kind and those fields, in that order.
// It keeps the slice.
func (m *Module) Node(kind MDKind, fields ...Field) *MDNode {
	key := append(make([]byte, 0, 256), kind...)
	for _, f := range fields {
		key = append(append(key, 0), f.Name...)
		switch v := f.Value.(type) {
		case *MDNode:
			key = binary.AppendVarint(append(key, 1), int64(v.id))
		case MDString:
			key = append(binary.AppendVarint(append(key, 2), int64(len(v))), v...)
		case MDInt:
			key = binary.AppendVarint(append(key, 3), int64(v))
		case MDWord:
			key = append(append(key, 4), v...)
		case MDValue:
			key = fmt.Appendf(append(key, 5), "%p", v.Value)
		}
	}
	n := m.nodes[string(key)]
	if n == nil {
		n = m.FreshNode(kind, false, fields...)
		m.nodes[string(key)] = n
	}
	return n
}

// FreshNode makes a node that is shared with no other: a distinct one, or one
// whose fields are still to come because they lead back to it.
func (m *Module) FreshNode(kind MDKind, distinct bool, fields ...Field) *MDNode {
	return &MDNode{id: m.newID(), distinct: distinct, module: m, kind: kind, fields: fields}
}

// Tuple returns the one tuple with those elements.
func (m *Module) Tuple(elems ...Metadata) *MDNode { return m.Node(Tuple, Elements(elems...)...) }

// Elements returns metadata as fields with no names.
func Elements(elems ...Metadata) []Field {
	fields := make([]Field, len(elems))
	for i, e := range elems {
		fields[i].Value = e
	}
	return fields
}

type locationKey struct {
	line, col        uint32
	scope, inlinedAt *MDNode
}

// Location returns the one DILocation with those parts. inlinedAt may be nil.
func (m *Module) Location(line, col uint32, scope, inlinedAt *MDNode) *MDNode {
	if col >= 1<<16 {
		col = 0 // LLVM keeps 16 bits, and drops a column that does not fit
	}
	key := locationKey{line, col, scope, inlinedAt}
	n := m.locations[key]
	if n == nil {
		fields := append(make([]Field, 0, 3), Field{"line", MDInt(line)})
		if col != 0 {
			fields = append(fields, Field{"column", MDInt(col)})
		}
		fields = append(fields, Field{"scope", scope})
		if inlinedAt != nil {
			fields = append(fields, Field{"inlinedAt", inlinedAt})
		}
		n = m.FreshNode(DILocation, false, fields...)
		m.locations[key] = n
	}
	return n
}

// ID returns the node's id.
func (n *MDNode) ID() ID { return n.id }

// Module returns the module that the node belongs to.
func (n *MDNode) Module() *Module { return n.module }

// Kind returns the node's kind.
func (n *MDNode) Kind() MDKind { return n.kind }

// Distinct reports whether the node is printed as distinct.
func (n *MDNode) Distinct() bool { return n.distinct }

// Fields returns the node's fields, which the caller must not change.
// A nil node has none.
func (n *MDNode) Fields() []Field {
	if n == nil {
		return nil
	}
	return n.fields
}

// Get returns the field with that name, or nil.
func (n *MDNode) Get(name string) Metadata {
	for _, f := range n.Fields() {
		if f.Name == name {
			return f.Value
		}
	}
	return nil
}

// Ref returns the field if it is a node, or nil.
func (n *MDNode) Ref(name string) *MDNode {
	ref, _ := n.Get(name).(*MDNode)
	return ref
}

// Int returns the field if it is a number, or 0.
func (n *MDNode) Int(name string) int64 {
	i, _ := n.Get(name).(MDInt)
	return int64(i)
}

// Text returns the field if it is a string or a word, or "".
func (n *MDNode) Text(name string) string {
	switch v := n.Get(name).(type) {
	case MDString:
		return string(v)
	case MDWord:
		return string(v)
	}
	return ""
}

// SetFields changes a fresh node's fields.
func (n *MDNode) SetFields(fields ...Field) { set(n.module, n, EditOperand, &n.fields, fields) }

// FieldsWith returns a copy of the node's fields with one changed or added.
func (n *MDNode) FieldsWith(name string, v Metadata) []Field {
	fields := slices.Clone(n.fields)
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		fields[i].Value = v
		return fields
	}
	return append(fields, Field{name, v})
}

// Subprogram returns the subprogram around a location, a local scope or a
// local variable, or nil. It does not follow inlinedAt.
func (n *MDNode) Subprogram() *MDNode {
	// Text that was read may hold a cycle; slow trails n to notice one.
	for slow, i := n, 0; n != nil && n.kind != DISubprogram; i++ {
		if n = n.Ref("scope"); n == slow {
			return nil
		}
		if i%2 == 1 {
			slow = slow.Ref("scope")
		}
	}
	return n
}

// Attachment is a node attached to an instruction or a symbol.
type Attachment struct {
	Kind string // without the !
	Node *MDNode
}

type attachments struct{ list *[]Attachment }

// Attachments returns what is attached, oldest first. An instruction's !dbg is
// not among them.
func (a attachments) Attachments() []Attachment {
	if a.list == nil {
		return nil
	}
	return *a.list
}

// Metadata returns the first node attached under a kind, or nil.
func (a attachments) Metadata(kind string) *MDNode {
	for _, at := range a.Attachments() {
		if at.Kind == kind {
			return at.Node
		}
	}
	return nil
}

// with returns the attachments with a node under a kind, beside or in place of any others.
func (a attachments) with(kind string, node *MDNode, replace bool) attachments {
	list := slices.DeleteFunc(slices.Clone(a.Attachments()), func(at Attachment) bool {
		return replace && at.Kind == kind
	})
	if node != nil {
		list = append(list, Attachment{kind, node})
	}
	return attachments{&list}
}

// NamedMetadata is a module-level list of nodes, such as !llvm.module.flags.
type NamedMetadata struct {
	id     ID
	live   bool
	module *Module
	name   string
	nodes  []*MDNode
}

// NamedMetadata yields the module's lists, in the order they were made.
func (m *Module) NamedMetadata() iter.Seq[*NamedMetadata] { return liveIn(&m.named) }

// Named returns the list with that name, or nil.
func (m *Module) Named(name string) *NamedMetadata {
	for n := range m.NamedMetadata() {
		if n.name == name {
			return n
		}
	}
	return nil
}

// AddNamed appends nodes to the list with that name, making it if need be.
func (m *Module) AddNamed(name string, nodes ...*MDNode) {
	n := m.Named(name)
	if n == nil {
		n = &NamedMetadata{id: m.newID(), module: m, name: name}
		m.named = append(m.named, n)
		set(m, n, EditInsert, &n.live, true)
	}
	set(m, n, EditOperand, &n.nodes, append(n.nodes, nodes...))
}

// ID returns the list's id.
func (n *NamedMetadata) ID() ID { return n.id }

// Live reports whether the list is in the module at the current step.
func (n *NamedMetadata) Live() bool { return n.live }

// Name returns the list's name, without the !.
func (n *NamedMetadata) Name() string { return n.name }

// Nodes returns the nodes; a nil list has none.
func (n *NamedMetadata) Nodes() []*MDNode {
	if n == nil {
		return nil
	}
	return n.nodes
}
