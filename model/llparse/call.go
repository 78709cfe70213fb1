package llparse

import (
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/intrinsic"
)

// call = ( "call" | "invoke" ) flags [ cc ] attrs [ addrspace ] type callee
//
//	"(" arguments ")" attrs [ bundles ] [ "to" block "unwind" block ]
func (p *parser) call(d *draft) {
	cc, attrs := p.callConv(), model.Attrs{Result: p.attrs(onValue)}
	space := p.addrSpace(p.m.Layout().ProgramSpace)
	d.typ = p.typ()
	p.checkResult(d.typ, p.last)
	var callee model.Value
	named := p.tok
	undeclared := named.kind == tokGlobal && strings.HasPrefix(named.text, "llvm.") && p.symbols[named.name()] == nil
	if undeclared {
		p.next()
	} else {
		callee = p.callee(model.PtrIn(space))
	}
	var params []model.Type
	p.want("(")
	p.list(")", func() {
		switch {
		case p.got("..."): // a musttail call forwards its caller's
		case p.got(nullOperand):
			d.operands, params = append(d.operands, nil), append(params, model.Ptr)
		default:
			t := p.memberType()
			p.paramAttrs(&attrs, len(params))
			d.operands, params = append(d.operands, p.value(t)), append(params, t)
		}
	})
	sig, spelled := d.typ.(*types.FuncType)
	if !spelled {
		sig = model.FuncOf(d.typ, params...)
	}
	if undeclared {
		callee = p.declareIntrinsic(named, sig)
	}
	d.typ, d.props.Elem = sig.RetType, sig
	if attrs.Func = p.attrs(onFunc); cc != "" || attrs.Func != nil || attrs.Result != nil || attrs.Params != nil {
		d.extra().CallConv, d.extra().Attrs = cc, attrs
	}
	if p.got("[") {
		p.list("]", func() { p.bundle(d) })
	}
	if d.op == model.OpInvoke {
		p.want("to")
		p.typed(d, nil)
		p.want("unwind")
		p.typed(d, nil)
	}
	if op := recordFor(callee); d.op == model.OpCall && len(d.operands) == recordOperands[op] && op != model.OpInvalid {
		d.op, d.typ, d.props = op, types.Void, model.Props{}
		return
	}
	d.operands = append(d.operands, callee)
}

// declareIntrinsic returns the intrinsic that a call names with no declaration.
// Its name may lack the suffixes of its overload.
func (p *parser) declareIntrinsic(named token, sig *types.FuncType) *model.Func {
	def := intrinsic.Lookup(named.text)
	if def == nil {
		p.fail(named, "%s is neither declared nor an intrinsic of LLVM %d", p.spelling(named), referenceRelease)
	}
	instance, err := def.Match(sig.RetType, sig.Params)
	if err != nil {
		p.fail(named, "%v", err)
	}
	if fn := p.m.Func(instance.Name); fn != nil {
		return fn
	}
	return p.m.NewFunc(instance.Name, instance.Sig, model.SymbolProps{Attrs: def.Attrs(p.m, sig.RetType)})
}

func (p *parser) callee(t model.Type) model.Value {
	switch {
	case p.got("asm"):
		return p.inlineAsm()
	case p.got(nullOperand):
		return nil
	case p.tok.kind == tokLocal, p.at(badRef):
		return p.value(t)
	}
	// A function may be in another address space, for the verifier to judge; a variable is no callee there.
	if g, isVariable := p.symbols[p.tok.name()].(*model.Global); isVariable && p.tok.kind == tokGlobal &&
		g.Type() != t {
		return p.constant(t)
	}
	return p.anyConstant(t)
}

// bundle = string "(" operands ")"
func (p *parser) bundle(d *draft) {
	tag, before := p.str(), len(d.operands)
	p.want("(")
	p.list(")", func() { p.typed(d, nil) })
	d.extra().Bundles = append(d.extra().Bundles, model.Bundle{Tag: tag, Len: len(d.operands) - before})
}

// recordOperands holds the number of each debug record's operands.
var recordOperands = map[model.Opcode]int{
	model.OpDbgDeclare: 3, model.OpDbgValue: 3, model.OpDbgAssign: 6, model.OpDbgLabel: 1,
}

// recordFor returns the debug record that a call of llvm.dbg.value or its like
// becomes, as it does when LLVM reads one, or else OpInvalid.
func recordFor(callee model.Value) model.Opcode {
	if f, ok := callee.(*model.Func); ok {
		if kind, ok := strings.CutPrefix(f.Name(), "llvm.dbg."); ok {
			return opcodes()["#dbg_"+kind]
		}
	}
	return model.OpInvalid
}

// record = "#dbg_" kind "(" { metadata "," } node ")"
func (p *parser) record(d *draft) {
	p.want("(")
	var listed draft
	for i := range recordOperands[d.op] {
		if i == 0 && p.tok.kind == tokMeta && p.tok.text == string(model.DIArgList) {
			p.next()
			p.want("(")
			p.list(")", func() { p.typed(&listed, nil) })
			d.operands = append(d.operands, &model.MetadataOperand{Metadata: p.m.Node(model.DIArgList)})
			d.extra().Indices = []int64{int64(len(listed.operands))}
		} else {
			d.operands = append(d.operands, p.metadataOperand())
		}
		p.want(",")
	}
	d.operands = append(d.operands, listed.operands...)
	if !p.got("null") {
		d.loc = p.node()
	}
	p.want(")")
}

// metadataOperand reads metadata, or a value with its type, which stands as itself.
func (p *parser) metadataOperand() model.Value {
	switch {
	case p.got(nullOperand):
		return nil
	case p.tok.kind == tokMeta || p.at("!") || p.at("null"):
		return &model.MetadataOperand{Metadata: p.metadata()}
	}
	start := p.tok
	t := p.memberType()
	if !isData(t) {
		p.fail(start, "metadata cannot wrap a %s", model.TypeString(t))
	}
	return p.value(t)
}
