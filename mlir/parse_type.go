package mlir

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/source"
)

// commonTypes are the types that the reader itself needs.
type commonTypes struct {
	i1, i8, i32, i64, f64, ptr, void *Type
}

func (p *parser) makeCommonTypes() {
	p.commonTypes = commonTypes{
		i1: p.intType(1), i8: p.intType(8), i32: p.intType(32), i64: p.intType(64),
		f64:  p.builtinScalar("f64"),
		ptr:  p.internType(Type{Kind: TypePtr}),
		void: p.internType(Type{Kind: TypeVoid}),
	}
}

func (p *parser) intType(width uint32) *Type { return p.internType(Type{Kind: TypeInt, Bits: width}) }

// typ reads a type.
//
//	type = builtin-type | "!llvm." llvm-type | "!" alias | "!" dialect-type
func (p *parser) typ() *Type {
	if p.peek() != '!' {
		return p.builtinType()
	}
	start := p.pos
	if strings.HasPrefix(p.text[start:], "!llvm.") {
		p.pos += len("!llvm.")
		return p.llvmType()
	}
	name := p.sigilName('!', "a type")
	hasBody := p.byteAt(p.last) == '<'
	switch {
	case name == "!llvm" && hasBody:
		p.want('<')
		t := p.llvmType()
		p.want('>')
		return t
	case hasBody:
		p.skipBalanced()
	case !strings.Contains(name, "."):
		t := p.typeAliases[name]
		if t == nil {
			p.failAt(start, "the type alias %s is not defined before this use", name)
		}
		return t
	}
	return p.opaqueType(p.text[start:p.last])
}

func (p *parser) opaqueType(text string) *Type {
	return p.internType(Type{Kind: TypeOpaque, Name: text})
}

// innerType reads a type inside an llvm type, where "!llvm." may be left out.
func (p *parser) innerType() *Type {
	switch p.peekWord() {
	case "ptr", "array", "struct", "func", "target", "void", "token", "label", "metadata", "ppc_fp128", "x86_amx":
		return p.llvmType()
	}
	return p.typ()
}

func (p *parser) builtinType() *Type {
	start := p.pos
	if p.peek() == '(' {
		p.enter("type")
		p.signature(nil)
		p.leave()
		return p.opaqueType(p.text[start:p.last])
	}
	word := p.word("a type")
	switch word {
	case "i32":
		return p.i32
	case "i64":
		return p.i64
	case "vector":
		return p.shapedType(TypeVector)
	case "tensor":
		return p.shapedType(TypeTensor)
	case "complex":
		p.enter("type")
		p.want('<')
		elem := p.typ()
		p.want('>')
		p.leave()
		return p.internType(Type{Kind: TypeComplex, Elem: elem})
	case "memref", "tuple":
		p.skipBalanced()
		return p.opaqueType(p.text[start:p.last])
	}
	t := p.builtinScalar(word)
	if t == nil {
		p.pos = start
		p.expected("a type")
	}
	return t
}

// builtinScalar returns the type that is spelled as this one word, or nil.
func (p *parser) builtinScalar(word string) *Type {
	if sign, digits, ok := strings.Cut(word, "i"); ok && (sign == "" || sign == "s" || sign == "u") &&
		digits != "" && span(digits, 0, classDigit) == len(digits) {
		width, err := strconv.ParseUint(digits, 10, 32)
		if err != nil || width > source.MaxIntBits {
			p.failAt(p.last-len(word), "this integer type is wider than the limit of %d bits", source.MaxIntBits)
		}
		t := Type{Kind: TypeInt, Bits: uint32(width)}
		if sign != "" {
			t.Name = word[:2]
		}
		return p.internType(t)
	}
	switch format := floatFormatOf(word); {
	case format != nil:
		return p.internType(Type{Kind: TypeFloat, Name: word, Bits: format.width})
	case word == "index":
		return p.internType(Type{Kind: TypeIndex})
	case word == "none":
		return p.opaqueType(word)
	}
	return nil
}

// shapedType reads the rest of a vector or a tensor.
//
//	shaped-type = "<" { (size | "[" size "]") "x" } type ">"
func (p *parser) shapedType(kind TypeKind) *Type {
	p.enter("type")
	defer p.leave()
	t := Type{Kind: kind, Len: 1}
	p.want('<')
	for is(p.peek(), classDigit) || p.peek() == '[' {
		start := p.pos
		scalable := p.got('[')
		n := p.count("a dimension", math.MaxInt64)
		if scalable {
			t.Scalable = true
			p.want(']')
		}
		p.want('x')
		over, product := bits.Mul64(t.Len, n)
		switch {
		case n == 0 && kind == TypeVector:
			p.failAt(start, "a vector cannot be empty")
		case over != 0 || product > math.MaxInt64:
			p.failAt(start, "this shape has more than 2^63 elements")
		case len(t.Shape) == source.MaxDepth:
			p.tooDeep("shape")
		}
		t.Shape, t.Len = append(t.Shape, int64(n)), product
	}
	t.Elem = p.typ()
	p.want('>')
	return p.internType(t)
}

// llvmType reads what follows "!llvm.".
func (p *parser) llvmType() *Type {
	start := p.pos
	word := p.word("a type")
	switch word {
	case "ptr":
		return p.pointerType()
	case "void":
		return p.void
	case "token":
		return p.internType(Type{Kind: TypeToken})
	case "label":
		return p.internType(Type{Kind: TypeLabel})
	case "metadata":
		return p.internType(Type{Kind: TypeMetadata})
	case "ppc_fp128":
		return p.builtinScalar(word)
	case "x86_amx":
		return p.opaqueType("!llvm.x86_amx")
	case "array", "struct", "func", "target":
	default:
		p.failAt(start, "the llvm dialect of LLVM 22 has no type %s", quote(word))
	}
	p.enter("type")
	p.want('<')
	var t *Type
	switch word {
	case "array":
		n := p.count("an array's length", math.MaxUint64)
		p.want('x')
		t = p.internType(Type{Kind: TypeArray, Len: n, Elem: p.memberType("an array's element")})
	case "struct":
		t = p.structType()
	case "func":
		t = p.funcType()
	default:
		t = p.targetType()
	}
	p.want('>')
	p.leave()
	return t
}

func (p *parser) pointerType() *Type {
	if !p.got('<') {
		return p.ptr
	}
	if is(p.peek(), classLetter) || p.peek() == '!' {
		p.failAt(p.pos, "typed pointers were removed in LLVM 18; write !llvm.ptr")
	}
	space := p.count("an address space", maxAddrSpace)
	p.want('>')
	return p.internType(Type{Kind: TypePtr, AddrSpace: uint32(space)})
}

// memberType reads a type that an aggregate can hold.
func (p *parser) memberType(what string) *Type {
	start := p.pos
	t := p.innerType()
	switch t.Kind {
	case TypeVoid, TypeLabel, TypeMetadata, TypeFunc, TypeToken:
		p.failAt(start, "%s cannot have the type %s", what, brief(t))
	}
	return t
}

// structType reads the inside of struct<...>.
//
//	struct = [string ","] ["packed"] "(" [type {"," type}] ")" | string "," "opaque" | string
func (p *parser) structType() *Type {
	start := p.pos
	if p.peek() != '"' {
		body := p.structBody()
		return p.internType(body)
	}
	name := p.str()
	known := p.structs[name]
	if !p.got(',') {
		// Pointers are opaque, so a struct that names itself would hold itself.
		if known == nil {
			p.failAt(start, "the struct %s has no body here, or holds itself", quote(name))
		}
		return known
	}
	t := Type{Kind: TypeStruct, Opaque: true}
	if !p.gotToken("opaque") {
		t = p.structBody()
	}
	if known = p.structs[name]; known != nil {
		if known.Opaque != t.Opaque || known.Packed != t.Packed || !slices.Equal(known.Fields, t.Fields) {
			p.failAt(start, "the struct %s already has a different body", quote(name))
		}
		return known
	}
	made := t
	made.Name, made.Identified, made.Fields = name, true, slices.Clone(t.Fields)
	for _, f := range t.Fields {
		made.include(f.extent)
	}
	p.admit(&made.extent, "type")
	made.classify()
	p.structs[name] = &made
	return &made
}

// structBody returns a type whose Fields are valid until the next type is read.
func (p *parser) structBody() Type {
	t := Type{Kind: TypeStruct, Packed: p.gotToken("packed")}
	base := len(p.typeStack)
	p.want('(')
	p.list(')', func() {
		field := p.memberType("a struct's member")
		p.typeStack = append(p.typeStack, field)
	})
	t.Fields, p.typeStack = p.typeStack[base:], p.typeStack[:base]
	return t
}

// funcType reads the inside of func<...>.
//
//	func = type "(" [type {"," type}] ["..."] ")"
func (p *parser) funcType() *Type {
	start := p.pos
	t := Type{Kind: TypeFunc, Elem: p.innerType()}
	p.want('(')
	p.list(')', func() {
		if t.Variadic {
			p.expected("')' after '...'")
		}
		if t.Variadic = p.gotToken("..."); !t.Variadic {
			t.Fields = append(t.Fields, p.innerType())
		}
	})
	return p.internFunc(start, t)
}

func (p *parser) internFunc(at int, t Type) *Type {
	if k := t.Elem.Kind; k == TypeFunc || k == TypeLabel || k == TypeMetadata {
		p.failAt(at, "a function cannot return %s", brief(t.Elem))
	}
	for _, param := range t.Fields {
		if param.Kind == TypeVoid || param.Kind == TypeFunc {
			p.failAt(at, "a parameter cannot have the type %s", brief(param))
		}
	}
	return p.internType(t)
}

// targetType reads the inside of target<...>.
//
//	target = string {"," type} {"," integer}
func (p *parser) targetType() *Type {
	t := Type{Kind: TypeTargetExt, Name: p.str()}
	for p.got(',') {
		if len(t.Shape) > 0 || is(p.peek(), classDigit) {
			t.Shape = append(t.Shape, int64(p.count("a type's parameter", math.MaxUint32)))
		} else {
			t.Fields = append(t.Fields, p.innerType())
		}
	}
	return p.internType(t)
}

// signature reads a function type. If each is not nil, it is called after
// every type in parentheses, to read what may follow one. The slices are valid
// until the next type is read.
//
//	signature = "(" [type {"," type}] ")" "->" (type | "(" [type {"," type}] ")")
func (p *parser) signature(each func(result bool)) (params, results []*Type) {
	base := len(p.typeStack)
	push := func() {
		t := p.typ()
		p.typeStack = append(p.typeStack, t)
	}
	types := func(result bool) {
		p.list(')', func() {
			push()
			if each != nil {
				each(result)
			}
		})
	}
	p.want('(')
	types(false)
	middle := len(p.typeStack)
	p.wantToken("->")
	if p.got('(') {
		types(true)
	} else {
		push()
	}
	params, results = p.typeStack[base:middle], p.typeStack[middle:]
	p.typeStack = p.typeStack[:base]
	return params, results
}
