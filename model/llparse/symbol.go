package llparse

import (
	"math/bits"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// symbolHead makes a global or a function from as much of its definition as
// names no other symbol.
func (p *parser) symbolHead() {
	switch {
	case p.tok.kind == tokGlobal:
		p.global()
	case p.at("define"), p.at("declare"):
		p.function()
	}
}

// linkage reads the words that say who can see a symbol. external reports that
// they declare it.
func (p *parser) linkage() (props model.SymbolProps, external bool) {
	keyword(p, &props.Linkage, enum.LinkageAppending, enum.LinkageExternWeak)
	external = props.Linkage >= enum.LinkageExternal
	if props.Linkage == enum.LinkageExternal {
		props.Linkage = enum.LinkageNone
	}
	if props.DSOLocal = p.got("dso_local"); !props.DSOLocal {
		p.got("dso_preemptable")
	}
	keyword(p, &props.Visibility, enum.VisibilityDefault, enum.VisibilityProtected)
	keyword(p, &props.DLL, enum.DLLStorageClassDLLExport, enum.DLLStorageClassDLLImport)
	return props, external
}

func (p *parser) unnamedAddr(props *model.SymbolProps) {
	keyword(p, &props.UnnamedAddr, enum.UnnamedAddrLocalUnnamedAddr, enum.UnnamedAddrUnnamedAddr)
}

// global = "@" name "=" linkage [ tls ] [ unnamed ] ( variable | alias )
func (p *parser) global() {
	id := p.next()
	p.want("=")
	props, external := p.linkage()
	if p.got("thread_local") {
		props.TLS = enum.TLSModelGeneric
		if p.got("(") {
			if !keyword(p, &props.TLS, enum.TLSModelInitialExec, enum.TLSModelLocalExec) {
				p.expected("a model of thread-local storage")
			}
			p.want(")")
		}
	}
	p.unnamedAddr(&props)
	kind, space := model.Variable, p.addrSpace(0)
	props.ExternallyInitialized = p.got("externally_initialized")
	switch {
	case p.got("alias"):
		kind = model.Alias
	case p.got("ifunc"):
		kind = model.IFunc
	case p.got("constant"):
		props.Constant = true
	case !p.got("global"):
		p.expected("'global', 'constant', 'alias' or 'ifunc'")
	}
	t := p.typ()
	if kind != model.Variable {
		p.want(",")
		space = model.AddrSpaceOf(p.aliaseeType())
	}
	g := p.m.NewGlobal(kind, id.name().own(), t, space, nil, props)
	defineOnce(p, p.symbols, id.name(), id, model.Symbol(g))
	p.postpone(func() {
		if kind != model.Variable {
			g.SetInit(p.constant(g.Type()))
		} else if !external {
			g.SetInit(p.constant(t))
		}
		p.globalClauses(g, id)
	})
}

// aliaseeType reads the type of what an alias stands for. An expression is
// printed without its type, which is then found inside it.
func (p *parser) aliaseeType() model.Type {
	op := model.OpcodeNamed(p.tok.text)
	if p.tok.kind != tokWord || op != model.OpGEP && !op.IsCast() {
		return p.typ()
	}
	start, last, ahead := p.tok, p.last, "to"
	defer func() { p.tok, p.last = start, last }()
	if op == model.OpGEP {
		ahead = ","
	}
	p.next()
	p.flagsFor(op)
	if p.got("inrange") {
		p.parenthesized()
	}
	p.want("(")
	p.typ()
	for depth := 0; depth > 0 || !p.got(ahead); p.next() {
		if p.tok.kind == tokEOF || p.atDefinition() {
			p.expected("'" + ahead + "'")
		}
		depth += btoi(p.at("(")) - btoi(p.at(")"))
	}
	return p.typ()
}

func (p *parser) globalClauses(g *model.Global, id token) {
	props := g.Props()
	for p.got(",") {
		if p.tok.kind == tokMeta {
			g.AddMetadata(p.attachment())
		} else if !p.placement(&props, id) {
			p.expected("a section, a comdat, an alignment or metadata")
		}
	}
	props.Attrs.Func = p.attrs(onFunc)
	g.SetProps(props)
}

// placement reads one clause that says where a symbol goes, if one is there.
func (p *parser) placement(props *model.SymbolProps, id token) bool {
	switch word := p.tok.text; {
	case p.got("section"):
		props.Section = p.str()
	case p.got("partition"), p.got("code_model"):
		props.Clauses = append(props.Clauses, string(model.AppendQuoted([]byte(word+" "), p.str())))
	case p.got("no_sanitize_address"), p.got("no_sanitize_hwaddress"), p.got("sanitize_memtag"),
		p.got("sanitize_address_dyninit"):
		props.Clauses = append(props.Clauses, word)
	case p.got("prefalign"):
		props.Clauses = append(props.Clauses, word+"("+p.parenthesized()+")")
	case p.got("comdat"):
		if p.got("(") {
			id = p.wantKind(tokComdat, "the name of a comdat")
			p.want(")")
		}
		if props.Comdat = p.comdats[name{text: id.name().text}]; props.Comdat == nil {
			p.fail(id, "no comdat has the name of %s", p.spelling(id))
		}
	case p.got("align"):
		props.Align = p.alignment()
	default:
		return false
	}
	return true
}

func (p *parser) alignment() uint64 {
	n := p.uint(33)
	if bits.OnesCount64(n) != 1 {
		p.fail(p.last, "an alignment must be a power of two")
	}
	return n
}

// function = ( "define" | "declare" attachments ) linkage [ cc ] attrs type "@" name
//
//	"(" params ")" [ unnamed ] [ addrspace ] attrs clauses [ attachments body ]
func (p *parser) function() {
	defined := p.next().text == "define"
	early := p.tok
	for !defined && p.tok.kind == tokMeta {
		p.next()
		p.wantKind(tokMeta, "the number of a node")
	}
	props, _ := p.linkage()
	props.CallConv = p.callConv()
	props.Attrs.Result = p.attrs(onValue)
	result := p.baseType()
	p.checkResult(result, p.last)
	p.refuseStar()
	id := p.wantKind(tokGlobal, "the name of the function")
	sig, names := p.params(result, &props.Attrs)
	p.unnamedAddr(&props)
	f := p.m.NewFuncIn(p.addrSpace(p.m.Layout().ProgramSpace), id.name().own(), sig, props)
	defineOnce(p, p.symbols, id.name(), id, model.Symbol(f))
	if defined {
		p.newScope(f, id, names)
	}
	p.postpone(func() {
		p.functionClauses(f, id)
		if defined {
			p.attachAll(f)
			p.body(p.scopes[f])
		} else {
			end := p.tok
			p.tok = early
			p.attachAll(f)
			p.tok = end
		}
	})
}

func (p *parser) attachAll(f *model.Func) {
	for p.tok.kind == tokMeta {
		f.AddMetadata(p.attachment())
	}
}

// params reads a function's parameters. It returns the token of each one's
// name, which is the zero token if it has none.
func (p *parser) params(result model.Type, attrs *model.Attrs) (*types.FuncType, []token) {
	var params []model.Type
	var names []token
	variadic := false
	p.want("(")
	p.list(")", func() {
		if variadic {
			p.expected("')'")
		}
		if variadic = p.got("..."); variadic {
			return
		}
		params, names = append(params, p.memberType()), append(names, token{})
		p.paramAttrs(attrs, len(params)-1)
		if p.tok.kind == tokLocal {
			names[len(names)-1] = p.next()
		}
	})
	return funcOf(result, params, variadic), names
}

// paramAttrs reads the attributes of parameter i, the last so far.
func (p *parser) paramAttrs(attrs *model.Attrs, i int) {
	if set := p.attrs(onValue); set != nil {
		attrs.Params = append(append(attrs.Params, make([]model.AttrSet, i-len(attrs.Params))...), set)
	}
}

func (p *parser) functionClauses(f *model.Func, id token) {
	props := f.Props()
	props.Attrs.Func = p.attrs(onFunc)
	for more := true; more; {
		more = p.placement(&props, id)
	}
	if p.got("gc") {
		props.GC = p.str()
	}
	if p.at("prefix") || p.at("prologue") {
		p.unsupported(p.tok)
	}
	if p.got("personality") {
		props.Personality = p.typedConstant()
	}
	f.SetProps(props)
}
