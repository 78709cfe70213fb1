package mlir

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/source"
)

// opState gathers the parts of the op being read.
type opState struct {
	op        *Op
	line, col uint32
	names     []resultBinding
	groups    [maxGroups][]use
	args      [maxGroups][]argument // for the entry block, by the group that they stand for
	uses      []use                 // scratch
	attrs     []NamedAttr
	inherent  []NamedAttr // those of attrs that were written as properties
	results   []*Type
	succs     []Successor
	lastType  *Type
}

// resultBinding is a name for one or more results.
type resultBinding struct {
	name  string
	pos   int
	count uint64
}

func (st *opState) set(name string, a *Attr) { st.attrs = append(st.attrs, NamedAttr{name, a}) }
func (st *opState) add(group int, u use)     { st.groups[group] = append(st.groups[group], u) }

// take removes an attribute and returns it, or nil.
func (st *opState) take(name string) *Attr {
	for i, a := range st.attrs {
		if a.Name == name {
			st.attrs = slices.Delete(st.attrs, i, i+1)
			return a.Attr
		}
	}
	return nil
}

func (st *opState) allUses() []use {
	st.uses = st.uses[:0]
	for _, g := range st.groups[:len(st.op.def.groups)] {
		st.uses = append(st.uses, g...)
	}
	return st.uses
}

func (st *opState) entryArgs() []argument {
	for i := 1; i < maxGroups; i++ {
		st.args[0], st.args[i] = append(st.args[0], st.args[i]...), st.args[i][:0]
	}
	args := st.args[0]
	st.args[0] = args[:0]
	return args
}

func (p *parser) beginOp() *opState {
	if p.depth == len(p.states) {
		p.states = append(p.states, &opState{})
	}
	st := p.states[p.depth]
	p.depth++
	st.op = &p.opSlab.take(1)[0]
	st.names, st.attrs, st.results, st.succs = st.names[:0], st.attrs[:0], st.results[:0], st.succs[:0]
	st.inherent = st.inherent[:0]
	return st
}

// op reads an op onto opStack.
//
//	op = [binding {"," binding} "="] (string generic-form | name custom-form) [location]
//	binding = "%" name [":" integer]
func (p *parser) op() {
	st := p.beginOp()
	op := st.op
	if p.peek() == '%' {
		for more := true; more; more = p.got(',') {
			b := resultBinding{pos: p.pos, count: 1}
			b.name = p.sigilName('%', "a result's name")
			if p.got(':') {
				b.count = p.count("the number of results", source.MaxExpansion)
			}
			st.names = append(st.names, b)
		}
		p.want('=')
	}
	op.Pos = source.Pos(p.pos)
	st.line, st.col = p.placeOf(p.pos)
	generic := p.peek() == '"'
	if op.Name = p.wordOrString("an op"); op.Name == "module" {
		op.Name = "builtin.module"
	} else if op.Name == "" {
		p.failAt(int(op.Pos), "an op's name cannot be empty")
	}
	if op.def = p.opNamed(op.Name); op.def != nil {
		op.Name = op.def.name
	}
	if generic {
		p.genericForm(st)
	} else {
		p.customForm(st)
	}
	if op.Loc = p.trailingLoc(); op.Loc == nil {
		op.Loc = p.textLoc(st.line, st.col)
	}
	op.End = source.Pos(p.last)
	if op.def != nil {
		p.normalize(st)
		p.refuseUnknownAttrs(st)
	}
	op.Attrs = p.pairSlab.clone(p.sorted(int(op.Pos), st.attrs))
	op.Succs = p.succSlab.clone(st.succs)
	p.bindResults(st)
	p.depth--
	if outer := p.current.Op; len(op.Regions) > 0 && len(p.forward) > 0 && (outer == nil || outer.is(symbolTable)) {
		p.reportUndefined()
	}
	p.opStack = append(p.opStack, op)
}

// opNamed is the function of that name behind a small cache, since a file uses few ops many times.
func (p *parser) opNamed(name string) *opDef {
	n := len(name)
	recent := &p.recentOps[(31*n+7*int(name[n-1])+int(name[n*2/3]))%len(p.recentOps)]
	if *recent == nil || (*recent).name != name {
		*recent = opNamed(name)
	}
	return *recent
}

func (p *parser) customForm(st *opState) {
	op, def := st.op, st.op.def
	if def == nil {
		p.failAt(int(op.Pos), "%s", unknownOp(op.Name))
	}
	if def.row.syntax == "" {
		p.failAt(int(op.Pos), "%s has only the generic form, with its name in quotes", op.Name)
	}
	op.Regions = p.regionsSlab.take(len(def.regions))
	for i := range op.Regions {
		op.Regions[i] = p.regionSlab.new(Region{Op: op})
	}
	p.steps(st, def.syntax)
	st.takeSegments() // flang leaves those of the FIR op
	if def.result.declared && def.result.arity == single && len(st.results) == 0 &&
		!strings.Contains(def.row.syntax, "T(->)") {
		st.results = append(st.results, p.impliedType(def.result.types))
	}

	total := 0
	for i := range def.groups {
		total += len(st.groups[i])
	}
	op.Operands = p.valuesSlab.take(total)
	if def.open > 1 {
		op.ends = &p.endsSlab.take(1)[0]
	}
	n := 0
	for i := range def.groups {
		if len(st.groups[i]) == 0 && def.groups[i].arity == single {
			p.report(int(op.Pos), "%s needs its operand '%s'", op.Name, def.groups[i].name)
		}
		for _, u := range st.groups[i] {
			op.Operands[n] = u.value
			n++
		}
		st.groups[i] = st.groups[i][:0]
		if op.ends != nil {
			op.ends[i] = int32(n)
		}
	}
}

// genericForm reads what follows an op's quoted name.
//
//	generic-form = "(" [use {"," use}] ")" ["[" block {"," block} "]"] ["<" dictionary ">"]
//	               ["(" region {"," region} ")"] [dictionary] ":" signature
func (p *parser) genericForm(st *opState) {
	op := st.op
	if dialect, _, _ := strings.Cut(op.Name, "."); op.def == nil &&
		(dialect == "llvm" || dialect == "omp" || isFIR(dialect)) {
		p.failAt(int(op.Pos), "%s", unknownOp(op.Name))
	}
	st.uses = st.uses[:0]
	p.want('(')
	p.list(')', func() { st.uses = append(st.uses, p.use()) })
	if p.got('[') {
		p.list(']', func() { st.succs = append(st.succs, Successor{Block: p.blockRef()}) })
	}
	p.attrDict(st)
	if p.got('(') {
		p.list(')', func() {
			r := p.regionSlab.new(Region{Op: op})
			op.Regions = append(op.Regions, r)
			p.region(r, nil)
		})
		p.attrDict(st)
	}
	p.want(':')
	p.opSignature(st, st.uses)
	op.Operands = p.valuesOf(st.uses)
	if op.def != nil {
		p.splitOperands(st)
	}
}

func (p *parser) valuesOf(uses []use) []*Value {
	values := p.valuesSlab.take(len(uses))
	for i, u := range uses {
		values[i] = u.value
	}
	return values
}

func (p *parser) bindResults(st *opState) {
	op := st.op
	named := uint64(0)
	for _, b := range st.names {
		named += b.count
	}
	if len(st.names) == 0 {
		st.names = append(st.names, resultBinding{pos: int(op.Pos), count: uint64(len(st.results))})
	} else if named != uint64(len(st.results)) {
		p.failAt(st.names[0].pos, "%s has %s here, not %d", quote(op.Name), plural(len(st.results), "result"), named)
	}
	op.Results = p.valuesSlab.take(len(st.results))
	i := 0
	for _, b := range st.names {
		for n := range b.count {
			name := b.name
			if name != "" {
				name = resultName(name, n)
			}
			v := p.define(name, b.pos, st.results[i])
			v.Def, v.Index, op.Results[i] = op, int32(i), v
			i++
		}
	}
}
