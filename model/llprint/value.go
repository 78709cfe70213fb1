package llprint

import (
	"bytes"
	"slices"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

const nullOperand = "<null operand!>"

// wideFields is how many fields make a struct's text worth keeping: the code that
// fills one with N fields spells it N times.
const wideFields = 16

// wideStruct is the text of a literal struct with many fields.
type wideStruct struct {
	text string
	// plain says that no struct is among them, and so no name.
	plain bool
}

func (p *printer) typ(t model.Type) {
	start := len(p.buf)
	if s, ok := t.(*types.StructType); ok && s.TypeName == "" && len(s.Fields) > wideFields && p.listing != nil {
		wide := p.listing.tables.wideStruct(s)
		p.str(wide.text)
		if wide.plain {
			return
		}
	} else {
		p.buf = model.AppendType(p.buf, t)
	}
	if p.spans != nil {
		p.typeSpans(start, t)
	}
}

func (t *tables) wideStruct(s *types.StructType) wideStruct {
	kept, ok := t.wide.Load(s)
	if !ok {
		kept = wideStruct{model.TypeString(s), !slices.ContainsFunc(s.Fields, isCompound)}
		t.wide.Store(s, kept)
	}
	return kept.(wideStruct)
}

// typeSpans notes the named structs among types that were printed from at on.
// It returns where the last one ends.
func (p *printer) typeSpans(at int, list ...model.Type) int {
	if p.spans == nil {
		return at
	}
	for _, t := range list {
		switch t := t.(type) {
		case *types.ArrayType:
			at = p.typeSpans(at, t.ElemType)
		case *types.FuncType:
			at = p.typeSpans(p.typeSpans(at, t.RetType), t.Params...)
		case *types.StructType:
			if t.TypeName == "" {
				at = p.typeSpans(at, t.Fields...)
			} else if index, ok := p.listing.tables.types.index[t]; ok {
				name := model.AppendType(nil, t)
				at += bytes.Index(p.buf[at:], name) + len(name)
				*p.spans = append(*p.spans, Span{Start: at - len(name), End: at, Def: makeKey(TypeDef, index, 0)})
			}
		}
	}
	return at
}

// name appends an entity's name, or else its number.
func (p *printer) name(e model.Entity, name string, m *model.Module, sigil string) {
	start := len(p.buf)
	if name != "" {
		p.buf = model.AppendName(append(p.buf, sigil...), name)
	} else if slot := p.numbers(m).slot(e); slot >= 0 {
		p.str(sigil)
		p.int(int64(slot))
	} else {
		p.str("<badref>")
	}
	if p.spans != nil {
		def := keyOf(e)
		if at := p.listing.Index(e); at >= 0 {
			def = p.listing.keys[at]
		}
		p.span(start, e, def)
	}
}

// typed appends a value after its type.
func (p *printer) typed(v model.Value) {
	if v != nil {
		p.typ(v.Type())
		p.char(' ')
	}
	p.value(v)
}

func (p *printer) value(v model.Value) {
	switch v := v.(type) {
	case nil:
		p.str(nullOperand)
	case *model.Instr:
		p.name(v, v.Name(), v.Module(), "%")
	case *model.Param:
		p.name(v, v.Name(), v.Module(), "%")
	case *model.Block:
		if v == nil {
			p.str(nullOperand)
		} else {
			p.name(v, v.Name(), v.Module(), "%")
		}
	case *model.Func:
		p.name(v, v.Name(), v.Module(), "@")
	case *model.Global:
		p.name(v, v.Name(), v.Module(), "@")
	case *constant.Int:
		p.integer(v)
	case *model.MetadataOperand:
		p.metadata(v.Metadata)
	default:
		p.constant(v)
	}
}

func (p *printer) integer(c *constant.Int) {
	switch {
	case c.Typ.BitSize == 1 && c.X.Sign() == 0:
		p.str("false")
	case c.Typ.BitSize == 1:
		p.str("true")
	case c.X.IsInt64():
		p.int(c.X.Int64())
	default:
		p.buf = c.X.Append(p.buf, 10)
	}
}

func (p *printer) constant(c model.Value) {
	switch c := c.(type) {
	case *model.Float:
		p.buf = appendFloat(p.buf, c)
	case *constant.CharArray:
		p.char('c')
		p.quoted(string(c.X))
	case *constant.Array:
		p.members("[", c.Elems, "]")
	case *constant.Struct:
		p.strIf(c.Typ.Packed, "<")
		if len(c.Fields) == 0 {
			p.str("{}")
		} else {
			p.members("{ ", c.Fields, " }")
		}
		p.strIf(c.Typ.Packed, ">")
	case *constant.Vector:
		if isSplat(c.Elems) {
			p.members("splat (", c.Elems[:1], ")")
		} else {
			p.members("<", c.Elems, ">")
		}
	case *model.Expr:
		p.expr(c)
	case *model.BlockAddress:
		p.str("blockaddress(")
		p.value(c.Func)
		p.str(", ")
		p.value(c.Block)
		p.char(')')
	case *model.InlineAsm:
		p.inlineAsm(c)
	default:
		p.str(c.Ident()) // null, undef, poison, none and zeroinitializer
	}
}

func (p *printer) members(open string, list []model.Constant, end string) {
	p.str(open)
	for i, c := range list {
		p.comma(i)
		p.typed(c)
	}
	p.str(end)
}

// isSplat reports whether the elements are all one number.
func isSplat(elems []model.Constant) bool {
	for _, c := range elems {
		switch c := c.(type) {
		case *constant.Int:
			if first, ok := elems[0].(*constant.Int); !ok || first.X.Cmp(c.X) != 0 {
				return false
			}
		case *model.Float:
			if first, ok := elems[0].(*model.Float); !ok || *first != *c {
				return false
			}
		default:
			return false
		}
	}
	return len(elems) > 0
}

func (p *printer) expr(c *model.Expr) {
	p.str(c.Op.String())
	if (c.Op == model.OpDSOLocalEquivalent || c.Op == model.OpNoCFI) && len(c.Operands) == 1 {
		p.char(' ')
		p.value(c.Operands[0])
		return
	}
	p.flags(c.Flags)
	if c.InRange != "" {
		p.str(" inrange(" + c.InRange + ")")
	}
	p.str(" (")
	if c.Op == model.OpGEP {
		p.typ(c.Elem)
		p.str(", ")
	}
	p.members("", c.Operands, "")
	if c.Op.IsCast() {
		p.str(" to ")
		p.typ(c.Typ)
	}
	p.char(')')
}

func (p *printer) inlineAsm(c *model.InlineAsm) {
	p.str("asm ")
	p.strIf(c.SideEffect, "sideeffect ")
	p.strIf(c.AlignStack, "alignstack ")
	p.strIf(c.Intel, "inteldialect ")
	p.strIf(c.Unwind, "unwind ")
	p.quoted(c.Text)
	p.str(", ")
	p.quoted(c.Constraints)
}
