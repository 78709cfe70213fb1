package mlir

import (
	"math"
	"slices"
)

// hook reads an irregular part of an op's custom form. group is the operand
// group that the table hands it, or -1.
type hook = func(p *parser, st *opState, group int)

func hookNamed(name string) hook {
	for _, hooks := range [...]func(string) hook{llvmHook, openMPHook, laterHook} {
		if h := hooks(name); h != nil {
			return h
		}
	}
	panic("mlir: the tables name no hook " + name)
}

func llvmHook(name string) hook {
	return map[string]hook{
		"module":            (*parser).moduleBody,
		"operandList":       (*parser).operandList,
		"boolResult":        (*parser).boolResult,
		"pairResult":        (*parser).pairResult,
		"shuffleResult":     (*parser).shuffleResult,
		"memberType":        (*parser).memberResult,
		"laneType":          (*parser).laneResult,
		"dropZeroAlignment": (*parser).dropZeroAlignment,
		"gepIndices":        (*parser).gepIndices,
		"successor":         (*parser).successor,
		"successorList":     (*parser).successorList,
		"switchCases":       (*parser).switchCases,
		"landingClauses":    (*parser).landingClauses,
		"callee":            (*parser).callee,
		"bundles":           (*parser).bundles,
		"callType":          (*parser).callType,
		"funcSignature":     (*parser).funcSignature,
		"vscaleRange":       (*parser).vscaleRange,
		"funcBody":          (*parser).funcBody,
		"threadLocal":       (*parser).threadLocal,
		"globalValue":       (*parser).globalValue,
		"globalType":        (*parser).globalType,
		"lifetimeSize":      (*parser).lifetimeSize,
		"probability":       (*parser).probability,
	}[name]
}

// moduleBody reads: ["@" name] ["attributes" dictionary] region
func (p *parser) moduleBody(st *opState, _ int) {
	if p.peek() == '@' {
		st.set("sym_name", p.stringAttr(p.symbolName()))
	}
	if p.gotToken("attributes") {
		p.attrDict(st)
	}
	body := st.op.Regions[0]
	p.region(body, nil)
	if len(body.Blocks) == 0 {
		body.Blocks = []*Block{p.newBlock()}
		body.Entry().Region = body
	}
}

// operandList reads all of the op's operands, with commas between. Only the last group may be open.
func (p *parser) operandList(st *opState, _ int) {
	groups := st.op.def.groups
	for i, g := range groups {
		if g.arity != single && p.peek() != ',' {
			return
		}
		if i > 0 {
			p.want(',')
		}
		p.operands(st, i)
	}
}

// yield gives an inferred type to the operand group, or else to the result.
func (p *parser) yield(st *opState, group int, t *Type) {
	if group >= 0 {
		p.expectType(st.groups[group][0], t)
	} else {
		st.results = append(st.results, t)
	}
}

func (p *parser) boolResult(st *opState, group int) {
	t := p.i1
	if v := st.lastType; v.Kind == TypeVector {
		t = p.internType(Type{Kind: TypeVector, Shape: v.Shape, Len: v.Len, Scalable: v.Scalable, Elem: t})
	}
	p.yield(st, group, t)
}

func (p *parser) pairResult(st *opState, group int) {
	p.yield(st, group, p.internType(Type{Kind: TypeStruct, Fields: []*Type{st.lastType, p.i1}}))
}

func (p *parser) lastVector(st *opState) *Type {
	if st.lastType.Kind != TypeVector {
		p.failAt(int(st.op.Pos), "%s needs a vector, not %s", st.op.Name, brief(st.lastType))
	}
	return st.lastType
}

func (p *parser) shuffleResult(st *opState, group int) {
	v, n := p.lastVector(st), len(lookup(st.attrs, "mask").List())
	if n == 0 {
		p.failAt(int(st.op.Pos), "the mask of llvm.shufflevector cannot be empty")
	}
	p.yield(st, group, p.internType(Type{Kind: TypeVector, Shape: []int64{int64(n)}, Len: uint64(n),
		Scalable: v.Scalable, Elem: v.Elem}))
}

func (p *parser) laneResult(st *opState, group int) { p.yield(st, group, p.lastVector(st).Elem) }

func (p *parser) memberResult(st *opState, group int) {
	t := memberAt(st.lastType, lookup(st.attrs, "position").List())
	if t == nil {
		p.failAt(int(st.op.Pos), "%s has no member at this position", brief(st.lastType))
	}
	p.yield(st, group, t)
}

// memberAt returns the type at a position in an aggregate, or nil.
func memberAt(t *Type, position []*Attr) *Type {
	for _, index := range position {
		switch i := uint64(index.num); {
		case t.Kind == TypeArray && i < t.Len:
			t = t.Elem
		case t.Kind == TypeStruct && i < uint64(len(t.Fields)):
			t = t.Fields[i]
		default:
			return nil
		}
	}
	return t
}

func (p *parser) dropZeroAlignment(st *opState, _ int) {
	if a := lookup(st.attrs, "alignment"); a.Kind() == AttrInt && a.num == 0 {
		st.take("alignment")
	}
}

// DynamicIndex marks the places in an llvm.getelementptr's rawConstantIndices
// that take the next operand of its dynamicIndices.
const DynamicIndex = math.MinInt32

// gepIndices reads: "[" [(use | integer) {"," (use | integer)}] "]"
func (p *parser) gepIndices(st *opState, group int) {
	p.want('[')
	st.set("rawConstantIndices", p.attrList(p.i32, ']', func() *Attr {
		if p.peek() != '%' {
			return p.numberAttr(p.number(), p.i32)
		}
		st.add(group, p.use())
		return p.scalar(p.i32, DynamicIndex)
	}))
}

// typedUses reads: [use {"," use} ":" type {"," type}] ")"
func (p *parser) typedUses(st *opState) []use {
	st.uses = st.uses[:0]
	if !p.got(')') {
		for more := true; more; more = p.got(',') {
			st.uses = append(st.uses, p.use())
		}
		p.want(':')
		p.useTypes(st.uses)
		p.want(')')
	}
	return st.uses
}

// successor reads: block ["(" typed-uses ")"]
func (p *parser) successor(st *opState, _ int) {
	s := Successor{Block: p.blockRef()}
	if p.got('(') {
		s.Args = p.valuesOf(p.typedUses(st))
	}
	st.succs = append(st.succs, s)
}

func (p *parser) successorList(st *opState, group int) {
	p.want('[')
	p.list(']', func() { p.successor(st, group) })
}

// switchCases reads: "[" [integer ":" successor {"," integer ":" successor}] "]"
func (p *parser) switchCases(st *opState, group int) {
	start, t := p.pos, st.lastType
	var values []*Attr
	p.want('[')
	p.list(']', func() {
		values = append(values, p.numberAttr(p.number(), t))
		p.want(':')
		p.successor(st, group)
	})
	if n := len(values); n > 0 {
		shaped := p.internType(Type{Kind: TypeVector, Shape: []int64{int64(n)}, Len: uint64(n), Elem: t})
		st.set("case_values", p.denseAttr(start, shaped, values))
	}
}

// landingClauses reads: {"(" ("catch" | "filter") use ":" type ")"}
func (p *parser) landingClauses(st *opState, group int) {
	for p.got('(') {
		if !p.gotToken("catch") && !p.gotToken("filter") {
			p.expected("'catch' or 'filter'")
		}
		st.add(group, p.typedUse())
		p.want(')')
	}
}

// typedUse reads: use ":" type
func (p *parser) typedUse() use {
	u := p.use()
	p.want(':')
	p.expectType(u, p.typ())
	return u
}

// callee reads: (symbol | use) "(" [use {"," use}] ")"
func (p *parser) callee(st *opState, _ int) {
	if p.peek() == '%' {
		st.add(0, p.use())
	} else {
		st.set("callee", p.symbolAttr())
	}
	p.want('(')
	p.operands(st, 0)
	p.want(')')
}

// bundles reads: ["[" [string "(" typed-uses ")" {"," ...}] "]"]
func (p *parser) bundles(st *opState, group int) {
	if !p.got('[') {
		return
	}
	var tags, sizes []*Attr
	p.list(']', func() {
		tags = append(tags, p.stringAttr(p.str()))
		p.want('(')
		uses := p.typedUses(st)
		sizes = append(sizes, p.scalar(p.i32, int64(len(uses))))
		st.groups[group] = append(st.groups[group], uses...)
	})
	if len(tags) > 0 {
		st.set("op_bundle_tags", p.listAttr(tags))
		st.set("op_bundle_sizes", p.arrayAttr(p.i32, sizes))
	}
}

// callType reads: [type ","] signature, in which each type may have a dictionary.
func (p *parser) callType(st *opState, _ int) {
	uses := st.groups[0]
	if st.op.Name != "llvm.call_intrinsic" && lookup(st.attrs, "callee") == nil {
		p.expectType(uses[0], p.typ())
		p.want(',')
		uses = uses[1:]
	}
	start := p.pos
	var argDicts, resDicts paramDicts
	params, results := p.signature(func(result bool) {
		if result {
			resDicts.read(p)
		} else {
			argDicts.read(p)
		}
	})
	p.expectTypes(start, uses, params)
	st.results = append(st.results, results...)
	argDicts.store(p, st, "arg_attrs")
	resDicts.store(p, st, "res_attrs")
}

// paramDicts gathers the dictionaries of a list of parameters. It holds nothing until one has entries.
type paramDicts struct {
	count int
	dicts []*Attr
}

func (d *paramDicts) read(p *parser) {
	if p.peek() == '{' {
		if dict := p.dictAttr(); len(dict.fields) > 0 {
			d.pad(p)
			d.dicts = append(d.dicts, dict)
		}
	}
	d.count++
}

func (d *paramDicts) pad(p *parser) {
	d.dicts = append(d.dicts, slices.Repeat([]*Attr{p.intern(Attr{kind: AttrDict})}, d.count-len(d.dicts))...)
}

func (d *paramDicts) store(p *parser, st *opState, name string) {
	if d.dicts != nil {
		d.pad(p)
		st.set(name, p.listAttr(d.dicts))
	}
}

// funcSignature reads a function's parameters and result.
//
//	"(" [parameter {"," parameter}] ["..."] ")" ["->" (type | "(" [type [dictionary]] ")")]
//	parameter = ["%" name ":"] type [dictionary] [location]
func (p *parser) funcSignature(st *opState, _ int) {
	start := p.pos
	t := Type{Kind: TypeFunc, Elem: p.void}
	var argDicts, resDicts paramDicts
	p.want('(')
	named := p.peek() == '%'
	p.list(')', func() {
		if t.Variadic {
			p.expected("')' after '...'")
		}
		if t.Variadic = p.gotToken("..."); t.Variadic {
			return
		}
		var arg argument
		if named {
			arg = p.argumentName()
			p.want(':')
		}
		arg.typ = p.typ()
		argDicts.read(p)
		arg = p.located(arg)
		t.Fields = append(t.Fields, arg.typ)
		if named {
			st.args[0] = append(st.args[0], arg)
		}
	})
	if p.gotToken("->") {
		if !p.got('(') {
			t.Elem = p.typ()
		} else if !p.got(')') {
			t.Elem = p.typ()
			resDicts.read(p)
			p.want(')')
		}
	}
	st.set("function_type", p.typeAttr(p.internFunc(start, t)))
	argDicts.store(p, st, "arg_attrs")
	resDicts.store(p, st, "res_attrs")
}

// vscaleRange reads: ["vscale_range" "(" integer "," integer ")"]
func (p *parser) vscaleRange(st *opState, _ int) {
	if !p.gotToken("vscale_range") {
		return
	}
	p.want('(')
	low := p.element(p.i32)
	p.want(',')
	fields := []NamedAttr{{"minRange", low}, {"maxRange", p.element(p.i32)}}
	p.want(')')
	st.set("vscale_range", p.intern(Attr{kind: AttrDialect, name: "llvm.vscale_range", fields: fields}))
}

func (p *parser) funcBody(st *opState, _ int) {
	args := st.entryArgs()
	if p.peek() == '{' && !p.at("{-#") {
		p.region(st.op.Regions[0], args)
	}
}

// threadLocal reads "thread_local" and the unnamed_addr keyword, which releases have had in either order.
func (p *parser) threadLocal(st *opState, _ int) {
	local := p.gotToken("thread_local")
	if local && p.got('(') { // a later release's model of access; the general one serves for each
		p.word("a thread-local model")
		p.want(')')
	}
	if a := p.gotEnum(enumNamed("llvm.unnamed_addr")); a != nil {
		st.set("unnamed_addr", a)
	}
	if local || p.gotToken("thread_local") {
		st.set("thread_local_", p.unit)
	}
}

// globalValue reads: "(" [attribute] ")"
func (p *parser) globalValue(st *opState, _ int) {
	p.want('(')
	if !p.got(')') {
		st.set("value", p.attr())
		p.want(')')
	}
}

// globalType reads ":" type, which a string may leave out.
func (p *parser) globalType(st *opState, _ int) {
	if value := lookup(st.attrs, "value"); value.Kind() == AttrString && p.peek() != ':' {
		st.set("global_type", p.typeAttr(p.internType(Type{Kind: TypeArray, Len: uint64(len(value.str)), Elem: p.i8})))
		return
	}
	p.want(':')
	st.set("global_type", p.typeAttr(p.typ()))
}

// lifetimeSize passes over the size that LLVM 21 gave to a lifetime marker, which now covers its whole alloca.
func (p *parser) lifetimeSize(*opState, int) {
	if p.atNumber() {
		p.number()
		p.want(',')
	}
}

func (p *parser) probability(st *opState, _ int) { st.set("prob", p.element(p.f64)) }
