package llparse

import (
	"slices"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

func (p *parser) typedConstant() model.Constant { return p.constant(p.memberType()) }

// constant reads a constant whose type has been read.
func (p *parser) constant(t model.Type) model.Constant {
	start := p.tok
	c := p.anyConstant(t)
	if c.Type() != t {
		p.fail(start, "'%s' has the type %s, not %s", p.spelling(start), model.TypeString(c.Type()),
			model.TypeString(t))
	}
	return c
}

// anyConstant reads a constant. Only one that does not tell its own type gets t.
func (p *parser) anyConstant(t model.Type) model.Constant {
	switch tok := p.tok; tok.kind {
	case tokNumber:
		return p.number(t, p.next())
	case tokGlobal:
		return p.symbol()
	case tokWord:
		return p.wordConstant(t)
	case tokPunct:
		if p.at("[") || p.at("{") || p.at("<") {
			return p.aggregate(t)
		}
	}
	p.expected("a value")
	return nil
}

func (p *parser) symbol() model.Symbol {
	t := p.wantKind(tokGlobal, "the name of a function or a global")
	return lookup(p, p.symbols, t.name(), t)
}

func (p *parser) wordConstant(t model.Type) model.Constant {
	switch word := p.tok; {
	case p.got("true"), p.got("false"):
		return p.m.Bool(word.text == "true")
	case p.got("null"):
		return p.m.Zero(model.PtrIn(model.AddrSpaceOf(t)))
	case p.got("none"):
		return constant.None
	case p.got("zeroinitializer"):
		return p.m.Zero(t)
	case p.got("undef"):
		return p.m.Undef(t)
	case p.got("poison"):
		return p.m.Poison(t)
	case p.got("c"):
		return p.m.Bytes(p.str())
	case p.at("splat"):
		return p.splat(t)
	case p.got("blockaddress"):
		return p.blockAddress()
	case p.got("dso_local_equivalent"), p.got("no_cfi"):
		s := p.symbol()
		return &model.Expr{Op: model.OpcodeNamed(word.text), Typ: s.Type(), Operands: []model.Constant{s}}
	case p.at("ptrauth"):
		p.unsupported(word)
	}
	return p.expr()
}

// aggregate = "[" constants "]" | "{" constants "}" | "<" constants ">" | "<{" constants "}>"
func (p *parser) aggregate(t model.Type) model.Constant {
	start, n, brackets := p.tok, uint64(0), []string(nil)
	switch t := t.(type) {
	case *types.ArrayType:
		n, brackets = t.Len, []string{"[", "]"}
	case *types.VectorType:
		n, brackets = t.Len, []string{"<", ">"}
	case *types.StructType:
		n, brackets = uint64(len(t.Fields)), []string{"{", "}"}
		if t.Packed {
			brackets = []string{"<", "{", "}", ">"}
		}
	default:
		p.expected("a value of the type " + model.TypeString(t))
	}
	p.enter("constant")
	half := len(brackets) / 2
	for _, open := range brackets[:half] {
		p.want(open)
	}
	var members []model.Constant
	p.list(brackets[half], func() {
		at := p.tok
		c := p.typedConstant()
		if want := model.MemberType(t, int64(len(members))); want != nil && want != c.Type() {
			p.fail(at, "this member must have the type %s", model.TypeString(want))
		}
		members = append(members, c)
	})
	if half == 2 {
		p.want(">")
	}
	p.leave()
	if uint64(len(members)) != n {
		p.fail(start, "%s has %d members, not %d", model.TypeString(t), n, len(members))
	}
	return p.m.Aggregate(t, members...)
}

// splat = "splat" "(" constant ")"
func (p *parser) splat(t model.Type) model.Constant {
	start := p.next()
	vector, ok := t.(*types.VectorType)
	if !ok {
		p.fail(start, "a splat is a vector, not %s", model.TypeString(t))
	}
	p.want("(")
	at := p.tok
	if p.typ() != vector.ElemType {
		p.fail(at, "this member must have the type %s", model.TypeString(vector.ElemType))
	}
	p.enter("constant")
	c := p.constant(vector.ElemType)
	p.leave()
	p.want(")")
	p.expand(start, vector.Len)
	return p.m.Aggregate(t, slices.Repeat([]model.Constant{c}, int(vector.Len))...)
}

// blockaddress = "blockaddress" "(" global "," local ")"
func (p *parser) blockAddress() model.Constant {
	p.want("(")
	f, _ := p.symbol().(*model.Func)
	s := p.scopes[f]
	if s == nil {
		p.fail(p.last, "%s is not a function with a body", p.spelling(p.last))
	}
	p.want(",")
	label := p.wantKind(tokLocal, "the name of a block")
	address := &model.BlockAddress{Func: f, Block: s.block(label.name(), label)}
	p.want(")")
	return address
}

// expr = opcode flags "(" [ type "," ] constants [ "to" type ] ")"
func (p *parser) expr() model.Constant {
	start, e := p.tok, &model.Expr{Op: model.OpcodeNamed(p.tok.text)}
	operands := 2
	switch {
	case e.Op.IsCast(), e.Op == model.OpGEP:
		operands = 1
	case e.Op == model.OpInsertElement:
		operands = 3
	case e.Op == model.OpShuffleVector:
		p.unsupported(start)
	case !e.Op.IsBinary() && e.Op != model.OpExtractElement:
		p.expected("a value")
	}
	p.enter("constant")
	p.next()
	e.Flags = p.flagsFor(e.Op)
	if e.Op == model.OpGEP && p.got("inrange") {
		e.InRange = p.parenthesized()
	}
	p.want("(")
	if e.Op == model.OpGEP {
		e.Elem = p.typ()
		p.want(",")
	}
	for e.Operands = append(e.Operands, p.typedConstant()); len(e.Operands) < operands || e.Op == model.OpGEP &&
		p.at(","); {
		p.want(",")
		e.Operands = append(e.Operands, p.typedConstant())
	}
	switch e.Typ = e.Operands[0].Type(); {
	case e.Op.IsCast():
		p.want("to")
		e.Typ = p.memberType()
	case e.Op == model.OpGEP:
		for _, index := range e.Operands {
			e.Typ = gepType(e.Typ, index.Type())
		}
	case e.Op == model.OpExtractElement:
		e.Typ = model.ScalarOf(e.Typ)
	}
	p.want(")")
	p.leave()
	return e
}

// gepType returns the type of a getelementptr after one more index: a vector,
// if any operand is one.
func gepType(t, index model.Type) model.Type {
	if model.IsPointer(t) {
		return shapedLike(index, t)
	}
	return t
}

// shapedLike returns scalar, or a vector of it if shape is a vector.
func shapedLike(shape, scalar model.Type) model.Type {
	if v, ok := shape.(*types.VectorType); ok {
		return model.VectorOf(v.Len, scalar, v.Scalable)
	}
	return scalar
}

var flagWords = map[string]model.Flags{
	"nuw": model.NUW, "nsw": model.NSW, "exact": model.Exact, "disjoint": model.Disjoint, "nneg": model.NNeg,
	"samesign": model.SameSign, "inbounds": model.InBounds, "nusw": model.NUSW, "volatile": model.Volatile,
	"weak": model.Weak, "inalloca": model.InAlloca, "swifterror": model.SwiftError,
	"fast": model.Fast, "reassoc": model.Reassoc, "nnan": model.NNaN, "ninf": model.NInf, "nsz": model.NSZ,
	"arcp": model.ARcp, "contract": model.Contract, "afn": model.AFn,
}

// asm = "asm" { keyword } string "," string
func (p *parser) inlineAsm() *model.InlineAsm {
	asm := &model.InlineAsm{
		SideEffect: p.got("sideeffect"), AlignStack: p.got("alignstack"),
		Intel: p.got("inteldialect"), Unwind: p.got("unwind"), Text: p.str(),
	}
	p.want(",")
	asm.Constraints = p.str()
	return asm
}
