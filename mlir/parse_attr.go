package mlir

import (
	"math"
	"strings"
)

// attr reads an attribute of any kind.
func (p *parser) attr() *Attr {
	p.enter("attribute")
	a := p.attrBody()
	p.leave()
	return a
}

func (p *parser) attrBody() *Attr {
	switch c := p.peek(); {
	case c == '#':
		return p.hashAttr()
	case c == '"':
		s := p.stringAttr(p.str())
		if p.got(':') {
			p.typ() // a string's type has no meaning to LLVM
		}
		return s
	case c == '@':
		return p.symbolAttr()
	case c == '[':
		p.want('[')
		return p.attrList(nil, ']', p.attr)
	case c == '{':
		return p.dictAttr()
	case p.atNumber():
		n := p.number()
		switch {
		case p.got(':'):
			return p.numberAttr(n, p.typ())
		case n.float:
			return p.numberAttr(n, p.f64)
		}
		return p.numberAttr(n, p.i64)
	case c != '!' && c != '(' && !is(c, classLetter):
		p.expected("an attribute")
	}
	return p.keywordAttr()
}

func (p *parser) keywordAttr() *Attr {
	start := p.pos
	switch word := p.peekWord(); word {
	case "true", "false":
		return p.element(p.i1)
	case "unit":
		p.wantToken(word)
		return p.unit
	case "array":
		return p.denseArray()
	case "dense":
		return p.dense()
	case "sparse":
		return p.sparse()
	case "dense_resource":
		return p.denseResource()
	case "distinct":
		return p.distinct()
	case "loc":
		return p.intern(Attr{kind: AttrLoc, loc: p.wrappedLoc()})
	case "affine_map", "affine_set", "strided":
		p.wantToken(word)
		p.skipBalanced()
		return p.intern(Attr{kind: AttrOpaque, name: word, str: p.text[start:p.last]})
	}
	return p.typeAttr(p.typ())
}

// attrList reads items up to the closing byte. elem is the type of a dense array's elements, or nil.
func (p *parser) attrList(elem *Type, closer byte, item func() *Attr) *Attr {
	base := len(p.attrStack)
	p.list(closer, func() { p.push(item()) })
	return p.arrayAttr(elem, p.pop(base))
}

func (p *parser) push(a *Attr) { p.attrStack = append(p.attrStack, a) }

// pop returns what was pushed since base; it is valid until the next push.
func (p *parser) pop(base int) []*Attr {
	items := p.attrStack[base:]
	p.attrStack = p.attrStack[:base]
	return items
}

// symbolAttr reads a reference to a symbol.
//
//	symbol = "@" name {"::" "@" name}
func (p *parser) symbolAttr() *Attr {
	a := Attr{kind: AttrSymbol, str: p.symbolName()}
	for p.gotToken("::") {
		a.list = append(a.list, p.intern(Attr{kind: AttrSymbol, str: p.symbolName()}))
	}
	return p.intern(a)
}

func (p *parser) dictAttr() *Attr {
	start := p.pos
	p.want('{')
	return p.intern(Attr{kind: AttrDict, fields: p.sorted(start, p.entries(nil, '}'))})
}

// entries appends a dictionary's entries, up to the closing byte.
//
//	entry = (word | string) ["=" attribute]
func (p *parser) entries(to []NamedAttr, closer byte) []NamedAttr {
	p.list(closer, func() {
		entry := NamedAttr{p.wordOrString("an attribute's name"), p.unit}
		if p.got('=') {
			entry.Attr = p.attr()
		}
		to = append(to, entry)
	})
	return to
}

// sorted sorts attributes by name, and refuses a name that comes twice.
func (p *parser) sorted(at int, attrs []NamedAttr) []NamedAttr {
	sortByName(attrs)
	for i := 1; i < len(attrs); i++ {
		if attrs[i].Name == attrs[i-1].Name {
			p.failAt(at, "the attribute %s is given twice", quote(attrs[i].Name))
		}
	}
	return attrs
}

// distinct reads an attribute that has an identity.
//
//	distinct = "distinct" "[" integer "]" "<" [attribute] ">"
func (p *parser) distinct() *Attr {
	start := p.pos
	p.wantToken("distinct")
	p.want('[')
	a := Attr{kind: AttrDistinct, num: int64(p.count("a distinct attribute's number", math.MaxInt64))}
	p.want(']')
	p.want('<')
	if p.peek() != '>' {
		if inner := p.attr(); inner != p.unit {
			a.list = []*Attr{inner}
		}
	}
	p.want('>')
	made := p.intern(a)
	if known := p.distincts[a.num]; known != nil && known != made {
		p.failAt(start, "distinct[%d] already stands for another attribute", a.num)
	}
	p.distincts[a.num] = made
	return made
}

// hashAttr reads what starts with '#'.
//
//	"#" alias | "#" dialect "." name ["<" ... ">"] | "#" dialect "<" name ... ">"
func (p *parser) hashAttr() *Attr {
	start := p.pos
	name := p.sigilName('#', "an attribute")
	hasBody := p.byteAt(p.last) == '<'
	dialect, mnemonic, dotted := strings.Cut(name[1:], ".")
	switch {
	case !dotted && !hasBody:
		a := p.attrAliases[name]
		if a == nil {
			p.failAt(start, "the alias %s is not defined before this use", name)
		}
		return a
	case dialect != "llvm" && dialect != "omp" && dialect != "dlti":
	case dotted:
		if a := p.dialectAttr(name[1:], hasBody); a != nil {
			return a
		}
	default:
		body := p.pos
		p.want('<')
		mnemonic = p.word("an attribute's name")
		if a := p.dialectAttr(dialect+"."+mnemonic, p.peek() != '>'); a != nil {
			p.want('>')
			return a
		}
		p.pos = body
	}
	if dialect == "llvm" || dialect == "omp" {
		p.warn(start, "the %s dialect of LLVM 22 has no attribute %s; it is carried as text", dialect, quote(mnemonic))
	}
	if hasBody {
		p.skipBalanced()
	}
	a := p.intern(Attr{kind: AttrOpaque, name: name[1:], str: p.text[start:p.last]})
	if p.got(':') {
		p.typ()
	}
	return a
}
