package mlir

import (
	"encoding/hex"
	"math/big"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/source"
)

// resourceUse is a dense_resource attribute that awaits its bytes, which come at the end of the file.
type resourceUse struct {
	attr *Attr
	pos  int
}

// element reads one number, boolean or complex pair of that type.
func (p *parser) element(t *Type) *Attr {
	start := p.pos
	if t.Kind == TypeComplex {
		p.want('(')
		re := p.element(t.Elem)
		p.want(',')
		im := p.element(t.Elem)
		p.want(')')
		return p.arrayAttr(t, []*Attr{re, im})
	}
	if truth := p.gotToken("true"); truth || p.gotToken("false") {
		if t != p.i1 {
			p.failAt(start, "true and false have the type 'i1', not %s", brief(t))
		}
		return p.boolAttr(truth)
	}
	return p.numberAttr(p.number(), t)
}

// denseArray reads a list of numbers.
//
//	dense-array = "array" "<" type [":" element {"," element}] ">"
func (p *parser) denseArray() *Attr {
	p.wantToken("array")
	p.want('<')
	elem := p.typ()
	if p.peek() != '>' {
		p.want(':')
	}
	return p.attrList(elem, '>', func() *Attr { return p.element(elem) })
}

// typedBody reads the type after keyword<...> and then, knowing it, the body.
func (p *parser) typedBody(keyword string, body func(t *Type)) *Type {
	p.wantToken(keyword)
	if p.peek() != '<' {
		p.expected("'<'")
	}
	open := p.pos
	p.skipBalanced()
	p.want(':')
	at := p.pos
	t := p.typ()
	if t.Kind != TypeVector && t.Kind != TypeTensor || !isNumeric(t.Elem) {
		p.failAt(at, "a %s attribute needs a vector or a tensor of numbers, not %s", keyword, brief(t))
	}
	end := p.last
	p.advance(open + 1)
	body(t)
	p.want('>')
	p.advance(end)
	return t
}

func isNumeric(t *Type) bool {
	if t.Kind == TypeComplex {
		t = t.Elem
	}
	return t.Kind == TypeInt && t.Bits > 0 || t.Kind == TypeIndex || t.Kind == TypeFloat
}

// dense reads a constant with all of its elements, or one for all.
//
//	dense = "dense" "<" [element | hex-string | "[" ... "]"] ">" ":" type
func (p *parser) dense() *Attr {
	start := p.pos
	var elements []*Attr
	t := p.typedBody("dense", func(t *Type) {
		switch p.peek() {
		case '>':
			if t.Len != 0 {
				p.expected("the elements")
			}
		case '"':
			at := p.pos
			elements = p.unpack(at, t, p.hexString(), t.Elem.Bits == 1)
		case '[':
			p.mayExpand(start, t.Len)
			elements = p.rows(nil, t.Elem, t.Shape)
		default:
			elements = []*Attr{p.element(t.Elem)}
		}
	})
	return p.denseAttr(start, t, elements)
}

func (p *parser) denseAttr(at int, t *Type, elements []*Attr) *Attr {
	return p.intern(Attr{kind: AttrDense, typ: t, list: p.compact(at, t, elements)})
}

// compact keeps one element of a splat, and holds the constant to the limits.
func (p *parser) compact(at int, t *Type, elements []*Attr) []*Attr {
	if t.Len == 0 {
		return nil
	}
	if !slices.ContainsFunc(elements, func(e *Attr) bool { return e != elements[0] }) {
		if elements = elements[:1]; isZero(elements[0]) {
			return elements
		}
	}
	p.mayExpand(at, t.Len)
	p.elements += t.Len
	return elements
}

func isZero(a *Attr) bool {
	return a.num == 0 && a.big == nil && !slices.ContainsFunc(a.list, func(part *Attr) bool { return !isZero(part) })
}

func (p *parser) mayExpand(at int, n uint64) {
	if n > source.MaxElements-p.elements {
		p.failAt(at, "the constants of this module expand to more than the limit of %d elements", source.MaxElements)
	}
}

func (p *parser) appendElement(to []*Attr, e *Attr) []*Attr {
	if len(p.scalars)+len(p.attrs) > maxListed {
		p.failAt(p.last-1, "the constants of this module hold more than the limit of %d different numbers", maxListed)
	}
	p.mayExpand(p.last-1, uint64(len(to)))
	return append(to, e)
}

// rows appends the elements of nested lists that must have the shape.
func (p *parser) rows(to []*Attr, elem *Type, shape []int64) []*Attr {
	if len(shape) == 0 {
		return p.appendElement(to, p.element(elem))
	}
	start, n := p.pos, int64(0)
	p.want('[')
	p.list(']', func() { to, n = p.rows(to, elem, shape[1:]), n+1 })
	if n != shape[0] {
		p.failAt(start, "this list has %d elements, but its type asks for %d", n, shape[0])
	}
	return to
}

func (p *parser) hexString() []byte {
	start := p.pos
	digits, ok := strings.CutPrefix(p.str(), "0x")
	data, err := hex.DecodeString(digits)
	if !ok || err != nil {
		p.failAt(start, "expected a string of hexadecimal bytes that starts with 0x")
	}
	return data
}

// unpack decodes little-endian elements: all of them, or one for a splat.
// Packed booleans take a bit each.
func (p *parser) unpack(at int, t *Type, data []byte, packed bool) []*Attr {
	n, size := t.Len, storedSize(t.Elem)
	switch {
	case packed && len(data) == 1 && (data[0] == 0 || data[0] == 0xff), !packed && len(data) == size:
		n = 1
	case packed && uint64(len(data)) == (n+7)/8:
	case len(data)%size == 0 && uint64(len(data)/size) == n:
		packed = false
	default:
		p.failAt(at, "%d bytes do not make a constant of type %s", len(data), brief(t))
	}
	p.mayExpand(at, n)
	elements := make([]*Attr, 0, n)
	for i := range int(n) {
		if packed {
			elements = append(elements, p.scalar(t.Elem, int64(data[i/8]>>(i%8)&1)))
		} else {
			elements = p.appendElement(elements, p.decode(t.Elem, data[i*size:][:size]))
		}
	}
	return elements
}

func storedSize(t *Type) int {
	if t.Kind == TypeComplex {
		return 2 * storedSize(t.Elem)
	}
	return int(intWidth(t)+7) / 8
}

func (p *parser) decode(t *Type, data []byte) *Attr {
	if t.Kind == TypeComplex {
		half := len(data) / 2
		return p.arrayAttr(t, []*Attr{p.decode(t.Elem, data[:half]), p.decode(t.Elem, data[half:])})
	}
	width := intWidth(t)
	if width > 64 || t.Name == "ui" {
		bigEndian := slices.Clone(data)
		slices.Reverse(bigEndian)
		return p.bitsAttr(t, new(big.Int).SetBytes(bigEndian))
	}
	var bits uint64
	for i, b := range data {
		bits |= uint64(b) << (8 * i)
	}
	bits <<= 64 - width
	if t.Kind == TypeFloat || width == 1 {
		return p.scalar(t, int64(bits>>(64-width)))
	}
	return p.scalar(t, int64(bits)>>(64-width))
}

// sparse reads a constant that lists only some elements, and makes it dense.
//
//	sparse = "sparse" "<" [indices "," values] ">" ":" type
func (p *parser) sparse() *Attr {
	start := p.pos
	var elements []*Attr
	t := p.typedBody("sparse", func(t *Type) {
		zero := p.decode(t.Elem, make([]byte, storedSize(t.Elem)))
		elements = []*Attr{zero}
		if p.peek() == '>' {
			return
		}
		p.mayExpand(start, t.Len)
		elements = slices.Repeat(elements, int(t.Len))
		indices := p.flat(nil, p.i64)
		p.want(',')
		values, rank := p.flat(nil, t.Elem), max(len(t.Shape), 1)
		if len(indices) == 1 {
			indices = slices.Repeat(indices, rank)
		}
		if len(values) == 1 {
			values = slices.Repeat(values, len(indices)/rank)
		}
		if len(indices) != len(values)*rank {
			p.failAt(start, "this sparse constant needs one index of rank %d for each value", rank)
		}
		for i, value := range slices.Backward(values) {
			offset := int64(0)
			for d, size := range t.Shape {
				index := indices[i*rank+d].num
				if index < 0 || index >= size {
					p.failAt(start, "the index %d is outside %s", index, brief(t))
				}
				offset = offset*size + index
			}
			elements[offset] = value
		}
	})
	return p.denseAttr(start, t, elements)
}

// flat appends the elements of nested lists of any shape.
func (p *parser) flat(to []*Attr, elem *Type) []*Attr {
	if !p.got('[') {
		return p.appendElement(to, p.element(elem))
	}
	p.enter("attribute")
	p.list(']', func() { to = p.flat(to, elem) })
	p.leave()
	return to
}

// denseResource reads a constant whose bytes are in the file's metadata.
//
//	dense-resource = "dense_resource" "<" name ">" ":" type
func (p *parser) denseResource() *Attr {
	start, name := p.pos, ""
	t := p.typedBody("dense_resource", func(*Type) { name = p.wordOrString("a resource's name") })
	a := p.intern(Attr{kind: AttrDense, typ: t, str: name})
	p.resourceUses = append(p.resourceUses, resourceUse{a, start})
	return a
}

// metadata reads the entries of {-# ... #-}, keeping the builtin dialect's blobs.
//
//	entry = name ":" ("{" [entry {"," entry}] "}" | string | "true" | "false")
func (p *parser) metadata(path string) {
	p.enter("metadata")
	defer p.leave()
	name := p.wordOrString("a key")
	p.want(':')
	switch {
	case p.got('{'):
		p.list('}', func() { p.metadata(path[:min(len(path), 64)] + name + "/") })
	case path == "dialect_resources/builtin/":
		p.resources[name] = p.hexString()
	default:
		p.wordOrString("a value")
	}
}

func (p *parser) resolveResources() {
	const alignmentBytes = 4
	for _, use := range p.resourceUses {
		a := use.attr
		blob := p.resources[a.str]
		if len(blob) < alignmentBytes {
			p.failAt(use.pos, "the resource %s has no data in this file", quote(a.str))
		}
		if a.list == nil {
			a.list = p.compact(use.pos, a.typ, p.unpack(use.pos, a.typ, blob[alignmentBytes:], false))
		}
	}
}
