package llparse

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// maxIntBits is the width of LLVM's widest integer type.
const maxIntBits = 1 << 23

var simpleTypes = map[string]model.Type{
	"void": types.Void, "half": types.Half, "bfloat": model.BFloat, "float": types.Float, "double": types.Double,
	"x86_fp80": types.X86_FP80, "fp128": types.FP128, "ppc_fp128": types.PPC_FP128,
	"label": types.Label, "token": types.Token, "metadata": types.Metadata,
}

// isTypeWord reports whether a word starts a type.
func isTypeWord(word string) bool {
	return len(word) > 1 && word[0] == 'i' && isDigit(word[1]) ||
		word == "ptr" || word == "target" || word == "x86_amx" || simpleTypes[word] != nil
}

// type = base [ "(" [ types ] [ "..." ] ")" ]
func (p *parser) typ() model.Type {
	p.enter("type")
	t := p.baseType()
	if p.at("(") {
		p.checkResult(t, p.last)
		p.next()
		var params []model.Type
		variadic := false
		p.list(")", func() {
			if variadic {
				p.expected("')'")
			}
			if variadic = p.got("..."); !variadic {
				params = append(params, p.memberType())
			}
		})
		t = funcOf(t, params, variadic)
	}
	p.refuseStar()
	p.leave()
	return t
}

func (p *parser) refuseStar() {
	if p.at("*") || p.at("addrspace") && strings.HasPrefix(strings.TrimLeft(p.text[p.tok.end:], "(0123456789)"), "*") {
		p.fail(p.tok,
			"this is a typed pointer, which LLVM 20 to 22 do not print; pass the file through their 'opt -S' first")
	}
}

func funcOf(result model.Type, params []model.Type, variadic bool) *types.FuncType {
	if variadic {
		return model.VariadicFuncOf(result, params...)
	}
	return model.FuncOf(result, params...)
}

// memberType reads a type that a value can have.
func (p *parser) memberType() model.Type {
	start := p.tok
	t := p.typ()
	if _, isFunc := t.(*types.FuncType); isFunc || t == types.Void {
		p.fail(start, "no value has the type %s", model.TypeString(t))
	}
	return t
}

func (p *parser) baseType() model.Type {
	switch t := p.tok; {
	case t.kind == tokLocal:
		return lookup(p, p.structs, t.name(), p.next())
	case p.got("ptr"):
		return model.PtrIn(p.addrSpace(0))
	case t.kind == tokWord && isTypeWord(t.text):
		return p.wordType(p.next())
	case p.got("["):
		n := p.uint(64)
		p.want("x")
		array := model.ArrayOf(n, p.elementType())
		p.want("]")
		return array
	case p.at("{"):
		return p.literalStruct()
	case p.at("<") && p.peek().text == "{":
		fields, _ := p.structBody()
		return model.PackedStructOf(fields...)
	case p.got("<"):
		return p.vectorType()
	}
	p.expected("a type")
	return nil
}

// literalStruct reads a struct that is spelled out. One with no struct inside it is read
// only once, since each use of a region's captures spells all of them.
func (p *parser) literalStruct() model.Type {
	open := p.tok
	text := p.text[open.start:]
	if p.literalType == nil || !strings.HasPrefix(text, p.literal) {
		text = text[:strings.IndexAny(text[1:], "{}\n")+2]
		p.literal, p.literalType = text, p.literals[text]
	}
	if p.literalType != nil {
		p.tok = p.scan(open.start+len(p.literal)-1, open.line)
		p.next()
		return p.literalType
	}
	fields, _ := p.structBody()
	t := model.StructOf(fields...)
	if p.last.end == open.start+len(text) && p.errors == 0 {
		if p.literals == nil {
			p.literals = map[string]model.Type{}
		}
		p.literals[text] = t
	}
	return t
}

func (p *parser) wordType(t token) model.Type {
	switch {
	case t.text[0] == 'i':
		bits, err := strconv.ParseUint(t.text[1:], 10, 32)
		if err != nil || bits == 0 || bits > maxIntBits {
			p.fail(t, "an integer type has from 1 to %d bits", maxIntBits)
		}
		return model.IntType(bits)
	case t.text == "target":
		return model.TargetExtOf("target(" + p.parenthesized() + ")")
	case t.text == "x86_amx":
		return model.TargetExtOf(t.text)
	}
	return simpleTypes[t.text]
}

// vector = "<" [ "vscale" "x" ] number "x" type ">"
func (p *parser) vectorType() model.Type {
	scalable := p.got("vscale")
	if scalable {
		p.want("x")
	}
	n := p.uint(32)
	if n == 0 {
		p.fail(p.last, "a vector cannot be empty")
	}
	p.want("x")
	start := p.tok
	elem := p.typ()
	switch elem.(type) {
	case *types.IntType, *types.FloatType, *types.PointerType, *model.TargetExtType:
	default:
		p.fail(start, "a vector holds numbers or pointers, not %s", model.TypeString(elem))
	}
	p.want(">")
	return model.VectorOf(n, elem, scalable)
}

// body = "{" types "}" | "<" "{" types "}" ">"
func (p *parser) structBody() (fields []model.Type, packed bool) {
	packed = p.got("<")
	p.want("{")
	p.list("}", func() { fields = append(fields, p.elementType()) })
	if packed {
		p.want(">")
	}
	return fields, packed
}

// addrSpace reads addrspace(N), if it is there.
func (p *parser) addrSpace(otherwise types.AddrSpace) types.AddrSpace {
	if !p.got("addrspace") {
		return otherwise
	}
	p.want("(")
	space := types.AddrSpace(p.uint(24))
	p.want(")")
	return space
}

// definition = "%" name "=" "type" ( "opaque" | body )
func (p *parser) defineType() {
	if p.tok.kind != tokLocal {
		return
	}
	t := p.structs[p.next().name()]
	p.want("=")
	p.want("type")
	if !p.got("opaque") {
		t.Fields, t.Packed = p.structBody()
		t.Opaque = false
	}
	p.endDefinition()
}

// extent measures a type with its named structs written out.
type extent struct{ depth, parts int }

// checkType refuses a struct that no walk of it would get through.
func (p *parser) checkType() {
	if p.tok.kind == tokLocal && p.errors == 0 {
		p.measure(p.structs[p.tok.name()])
	}
}

func (p *parser) measure(t model.Type) extent {
	var members []model.Type
	switch t := t.(type) {
	case *types.ArrayType:
		members = []model.Type{t.ElemType}
	case *types.StructType:
		members = t.Fields
	}
	s, _ := t.(*types.StructType)
	if e, seen := p.extents[s]; seen && e.parts == 0 {
		p.fail(p.tok, "%s holds itself", model.TypeString(s))
	} else if seen {
		return e
	} else if s != nil {
		p.extents[s] = extent{}
	}
	p.enter("type")
	e := extent{parts: 1}
	for _, member := range members {
		inner := p.measure(member)
		if e = (extent{max(e.depth, inner.depth+1), e.parts + inner.parts}); e.parts > source.MaxExpansion {
			p.fail(p.tok, "this type expands to more than the limit of %d parts", source.MaxExpansion)
		}
	}
	p.leave()
	if e.depth >= source.MaxDepth {
		p.fail(p.tok, "this type is nested deeper than the limit of %d levels", source.MaxDepth)
	}
	if s != nil {
		p.extents[s] = e
	}
	return e
}
