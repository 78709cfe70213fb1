package llprint

import (
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

func (p *printer) typeDef(key Key) {
	t := p.listing.tables.types.list[key.id].(*types.StructType)
	p.typ(t)
	p.str(" = type ")
	start := len(p.buf)
	p.buf = model.AppendStructBody(p.buf, t)
	p.typeSpans(start, t.Fields...)
}

// linkage appends the words that say who can see a symbol, each after a space.
func (p *printer) linkage(props *model.SymbolProps) {
	if props.Linkage != enum.LinkageNone && props.Linkage != enum.LinkageExternal {
		p.str(" " + props.Linkage.String())
	}
	restricted := props.Visibility != enum.VisibilityNone && props.Visibility != enum.VisibilityDefault
	implied := props.Linkage == enum.LinkageInternal || props.Linkage == enum.LinkagePrivate ||
		restricted && props.Linkage != enum.LinkageExternWeak
	p.strIf(props.DSOLocal && !implied, " dso_local")
	if restricted {
		p.str(" " + props.Visibility.String())
	}
	if props.DLL != enum.DLLStorageClassNone {
		p.str(" " + props.DLL.String())
	}
}

func (p *printer) unnamedAddr(u enum.UnnamedAddr) {
	if u != enum.UnnamedAddrNone {
		p.str(" " + u.String())
	}
}

func (p *printer) addrSpace(space types.AddrSpace) {
	p.str(" addrspace(")
	p.uint(uint64(space))
	p.char(')')
}

// codeSpace appends the address space of a function or a callee, unless a
// reader would assume it.
func (p *printer) codeSpace(m *model.Module, v model.Value) {
	if v == nil {
		return
	}
	if space := model.AddrSpaceOf(v.Type()); space != 0 || m.Layout().ProgramSpace != 0 {
		p.addrSpace(space)
	}
}

// placement appends a symbol's section, comdat and alignment, each after sep.
func (p *printer) placement(sep, name string, props *model.SymbolProps) {
	if props.Section != "" {
		p.str(sep + "section ")
		p.quoted(props.Section)
	}
	for _, clause := range props.Clauses {
		p.str(sep + clause)
	}
	if c := props.Comdat; c != nil {
		p.str(sep + "comdat")
		if c.Name != name {
			p.buf = append(model.AppendName(append(p.buf, "($"...), c.Name), ')')
		}
	}
	if props.Align != 0 {
		p.str(sep + "align ")
		p.uint(props.Align)
	}
}

func (p *printer) global(g *model.Global) {
	props := g.Props()
	p.value(g)
	p.str(" =")
	external := props.Linkage == enum.LinkageNone || props.Linkage == enum.LinkageExternal
	p.strIf(external && g.Init() == nil && g.Kind() == model.Variable, " external")
	p.linkage(&props)
	switch props.TLS {
	case enum.TLSModelNone:
	case enum.TLSModelGeneric:
		p.str(" thread_local")
	default:
		p.str(" thread_local(" + props.TLS.String() + ")")
	}
	p.unnamedAddr(props.UnnamedAddr)
	if g.Kind() == model.Variable {
		p.variable(g, &props)
	} else {
		p.alias(g)
	}
	p.attachments(", ", g.Attachments())
	p.group(g.Module(), props.Attrs.Func)
}

func (p *printer) variable(g *model.Global, props *model.SymbolProps) {
	if space := model.AddrSpaceOf(g.Type()); space != 0 {
		p.addrSpace(space)
	}
	p.strIf(props.ExternallyInitialized, " externally_initialized")
	p.strIf(props.Constant, " constant ")
	p.strIf(!props.Constant, " global ")
	p.typ(g.ValueType())
	if g.Init() != nil {
		p.char(' ')
		p.value(g.Init())
	}
	p.placement(", ", g.Name(), props)
}

func (p *printer) alias(g *model.Global) {
	p.strIf(g.Kind() == model.Alias, " alias ")
	p.strIf(g.Kind() == model.IFunc, " ifunc ")
	p.typ(g.ValueType())
	p.str(", ")
	if _, isExpr := g.Init().(*model.Expr); isExpr {
		p.value(g.Init())
	} else {
		p.typed(g.Init())
	}
}

func (p *printer) function(f *model.Func) {
	props, defined := f.Props(), f.Entry() != nil
	if defined {
		p.str("define")
	} else {
		p.str("declare")
		p.attachments(" ", f.Attachments())
	}
	p.linkage(&props)
	p.callConv(props.CallConv)
	p.attrs(props.Attrs.Result, false)
	p.char(' ')
	p.typ(f.Sig().RetType)
	p.char(' ')
	p.value(f)
	p.params(f, props.Attrs)
	p.unnamedAddr(props.UnnamedAddr)
	p.codeSpace(f.Module(), f)
	p.group(f.Module(), props.Attrs.Func)
	p.placement(" ", f.Name(), &props)
	if props.GC != "" {
		p.str(" gc ")
		p.quoted(props.GC)
	}
	if props.Personality != nil {
		p.str(" personality ")
		p.typed(props.Personality)
	}
	if defined {
		p.attachments(" ", f.Attachments())
		p.str(" {")
	}
}

func (p *printer) callConv(cc model.CallConv) {
	if cc != "" && cc != "ccc" {
		p.str(" " + string(cc))
	}
}

func (p *printer) params(f *model.Func, attrs model.Attrs) {
	p.char('(')
	for i, param := range f.Params() {
		p.comma(i)
		p.typ(param.Type())
		p.attrs(attrs.Param(i), false)
		if f.Entry() != nil {
			p.char(' ')
			p.value(param)
		}
	}
	if f.Sig().Variadic {
		p.comma(len(f.Params()))
		p.str("...")
	}
	p.char(')')
}

// predsIndent reaches to where the comment after a label starts.
var predsIndent = strings.Repeat(" ", 50)

func (p *printer) label(b *model.Block) {
	start := len(p.buf)
	p.name(b, b.Name(), b.Module(), "")
	p.char(':')
	if b.Prev() == nil {
		return
	}
	p.str(predsIndent[:max(len(predsIndent)-(len(p.buf)-start), 1)])
	n := 0
	for use := range b.Uses() {
		if from := use.User().Block(); from != nil && use.User().Op().IsTerminator() {
			p.strIf(n == 0, "; preds = ")
			p.comma(n)
			p.value(from)
			n++
		}
	}
	p.strIf(n == 0, "; No predecessors!")
}
