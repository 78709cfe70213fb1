package bitcode

import (
	"slices"

	"github.com/ompscope/ompscope/model"
)

// The blocks that are read.
const (
	moduleBlock    = 8
	constantsBlock = 11
	metadataBlock  = 15
	typesBlock     = 17
)

// The codes of the records that are read, by block.
const (
	moduleVariable = 7
	moduleFunction = 8
	moduleOldAlias = 9
	moduleAlias    = 14
	moduleIFunc    = 18

	typeCount      = 1
	typeInteger    = 7
	typeStructName = 19

	constantSetType = 1
	constantNull    = 2
	constantInteger = 4

	metadataValue        = 2
	metadataTuple        = 3
	metadataName         = 4
	metadataDistinct     = 5
	metadataKind         = 6
	metadataNamed        = 10
	metadataStrings      = 35
	metadataAttachment   = 36
	metadataIndexOffset  = 38
	metadataIndexEntries = 39
)

// reader gathers what a list of named metadata can refer to. Types, values and
// metadata are each numbered in the order of their records.
type reader struct {
	stream
	m    *model.Module
	name string

	widths   []uint32         // of each type; 0 if it is no integer
	values   []model.Constant // nil for all but integers
	metadata []entry
	kept     int // entries of those three, and operands of tuples

	current model.Type // of the constants that follow, or nil if it is no integer
	named   bool       // the last name was the one wanted
	list    []uint64
}

// entry is a piece of metadata, as far as it is read.
type entry struct {
	leaf     model.Metadata // a string or an integer
	isTuple  bool
	operands []uint64 // of a tuple: each one's number plus 1, or 0 for null
}

// keep counts what is stored against the limit.
func (r *reader) keep(n int) {
	if r.kept += n; r.kept > maxEntries {
		r.fail("it has more than the limit of %d types, constants and pieces of metadata", maxEntries)
	}
}

// module reads the first module in the stream.
func (r *reader) module() {
	for r.left() > 0 {
		if r.fixed(2) != enterBlock {
			r.fail("expected a block")
		}
		b := r.heading()
		if b.id == moduleBlock {
			r.read(b, r.symbol, r.part)
			return
		}
		r.skip(b.bits)
	}
	r.fail("it holds no module")
}

func (r *reader) symbol(rec record) {
	switch rec.code {
	case moduleVariable, moduleFunction, moduleOldAlias, moduleAlias, moduleIFunc:
		r.keep(1)
		r.values = append(r.values, nil)
	}
}

// part reads a block of the module, if it is one that matters.
func (r *reader) part(b block) bool {
	switch b.id {
	case infoBlock:
		r.read(b, nil, nil)
	case typesBlock:
		r.read(b, r.typ, nil)
	case constantsBlock:
		r.current = model.IntType(32)
		r.read(b, r.constant, nil)
	case metadataBlock:
		r.read(b, r.node, nil)
	default:
		return false
	}
	return true
}

// operand returns operand i of a record that must have it.
func (r *reader) operand(rec record, i int) uint64 {
	if i >= len(rec.operands) {
		r.fail("a record is too short")
	}
	return rec.operands[i]
}

// lookup returns an element of a table by its number.
func lookup[T any](r *reader, table []T, i uint64, what string) T {
	if i >= uint64(len(table)) {
		r.fail("%s %d is not defined", what, i)
	}
	return table[i]
}

func (r *reader) typ(rec record) {
	if rec.code == typeCount || rec.code == typeStructName {
		return
	}
	var width uint32
	if rec.code == typeInteger && r.operand(rec, 0) <= 64 {
		width = uint32(rec.operands[0])
	}
	r.keep(1)
	r.widths = append(r.widths, width)
}

func (r *reader) constant(rec record) {
	var c model.Constant
	switch {
	case rec.code == constantSetType:
		r.current = nil
		if width := lookup(r, r.widths, r.operand(rec, 0), "type"); width > 0 {
			r.current = model.IntType(uint64(width))
		}
		return
	case r.current == nil:
	case rec.code == constantNull:
		c = r.m.Int(r.current, 0)
	case rec.code == constantInteger:
		// The sign is in the lowest bit, and -0 stands for the least number.
		n := r.operand(rec, 0)
		value := int64(n >> 1)
		if n == 1 {
			value = -1 << 63
		} else if n&1 == 1 {
			value = -value
		}
		c = r.m.Int(r.current, value)
	}
	r.keep(1)
	r.values = append(r.values, c)
}

func (r *reader) node(rec record) {
	var e entry
	switch rec.code {
	case metadataKind, metadataAttachment, metadataIndexOffset, metadataIndexEntries:
		return
	case metadataStrings:
		r.strings(rec)
		return
	case metadataName:
		r.named = slices.EqualFunc(rec.operands, []byte(r.name), func(n uint64, c byte) bool { return n == uint64(c) })
		return
	case metadataNamed:
		if r.named {
			r.list = append(r.list, r.whole(rec)...)
		}
		return
	case metadataValue:
		if c := lookup(r, r.values, r.operand(rec, 1), "value"); c != nil {
			e.leaf = model.MDValue{Value: c}
		}
	case metadataTuple, metadataDistinct:
		e.isTuple, e.operands = true, slices.Clone(r.whole(rec))
	}
	r.keep(1)
	r.metadata = append(r.metadata, e)
}

// whole returns the operands of a record that is to be kept.
func (r *reader) whole(rec record) []uint64 {
	if len(rec.operands) >= maxOperands {
		r.fail("a node has more than the limit of %d operands", maxOperands-1)
	}
	r.keep(len(rec.operands))
	return rec.operands
}

// strings reads a record that holds all the strings: their lengths, and from an
// offset on their bytes.
func (r *reader) strings(rec record) {
	count, offset := r.operand(rec, 0), r.operand(rec, 1)
	if offset > uint64(len(rec.blob)) {
		r.fail("the strings start past their end")
	}
	lengths, text := stream{data: rec.blob[:offset]}, string(rec.blob[offset:])
	for ; count > 0; count-- {
		n := lengths.variable(6)
		if n > uint64(len(text)) {
			r.fail("a string runs past the end of the strings")
		}
		r.keep(1)
		r.metadata, text = append(r.metadata, entry{leaf: model.MDString(text[:n])}), text[n:]
	}
}

// nodes returns the nodes of the list, or false if one is no tuple of strings
// and integers.
func (r *reader) nodes() ([]*model.MDNode, bool) {
	var nodes []*model.MDNode
	for _, id := range r.list {
		tuple := lookup(r, r.metadata, id, "metadata")
		if !tuple.isTuple {
			return nil, false
		}
		r.keep(len(tuple.operands))
		elems := make([]model.Metadata, len(tuple.operands))
		for i, operand := range tuple.operands {
			if operand == 0 {
				continue
			}
			if elems[i] = lookup(r, r.metadata, operand-1, "metadata").leaf; elems[i] == nil {
				return nil, false
			}
		}
		nodes = append(nodes, r.m.FreshNode(model.Tuple, false, model.Elements(elems...)...))
	}
	return nodes, true
}
