package mlir

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/source"
)

func openMPHook(name string) hook {
	return map[string]hook{
		"args":               (*parser).blockArgClause,
		"aligned":            (*parser).aligned,
		"allocate":           (*parser).allocate,
		"copyprivate":        (*parser).copyprivate,
		"depend":             (*parser).depend,
		"hint":               (*parser).hint,
		"linear":             (*parser).linear,
		"strict":             (*parser).strict,
		"scheduleModifiers":  (*parser).scheduleModifiers,
		"mapWords":           (*parser).mapWords,
		"memberIndices":      (*parser).memberIndices,
		"loopVariables":      (*parser).loopVariables,
		"inductionVariable":  (*parser).inductionVariable,
		"loopBoundTypes":     (*parser).loopBoundTypes,
		"tileSizes":          (*parser).tileSizes,
		"implicitTerminator": (*parser).implicitTerminator,
		"oldPrivatizer":      (*parser).oldPrivatizer,
	}[name]
}

// blockArgClause reads a clause whose operands each have an entry block argument.
//
//	"(" ["mod" ":" word ","] item {"," item} ":" type {"," type} ")"
//	item = [word] ["byref"] [symbol] use "->" argument ["[" "map_idx" "=" integer "]"]
//
// After LLVM 22 an item may have its own modifier, and the in_reduction of an omp.target has no arguments.
func (p *parser) blockArgClause(st *opState, group int) {
	clause := strings.TrimSuffix(st.op.def.groups[group].name, "_vars")
	reduces, private := strings.HasSuffix(clause, "reduction"), clause == "private"
	var syms, byref, maps []*Attr
	mapped := false
	p.want('(')
	if clause == "reduction" && p.gotToken("mod") {
		p.want(':')
		st.set("reduction_mod", p.enumValue(enumNamed("omp.reduction_modifier"), false))
		p.want(',')
	}
	for more := true; more; more = p.got(',') {
		if clause == "reduction" {
			p.itemModifier(st)
		}
		if reduces {
			byref = append(byref, p.boolAttr(p.gotToken("byref")))
		}
		if reduces || private {
			syms = append(syms, p.symbolAttr())
		}
		st.add(group, p.use())
		if len(st.groups[group]) == 1 {
			mapped = clause == "in_reduction" && st.op.Name == "omp.target" && !p.at("->")
		}
		if mapped {
			continue
		}
		p.wantToken("->")
		st.args[group] = append(st.args[group], p.located(p.argumentName()))
		if private && st.op.Name == "omp.target" {
			maps = append(maps, p.mapIndex())
		}
	}
	p.want(':')
	for i, u := range st.groups[group] {
		if i > 0 {
			p.want(',')
		}
		t := p.typ()
		p.expectType(u, t)
		if !mapped {
			st.args[group][i].typ = t
		}
	}
	p.want(')')
	if syms != nil {
		st.set(clause+"_syms", p.listAttr(syms))
	}
	if byref != nil {
		st.set(clause+"_byref", p.arrayAttr(p.i1, byref))
	}
	if maps != nil {
		st.set("private_maps", p.arrayAttr(p.i64, maps))
	}
}

func (p *parser) mapIndex() *Attr {
	if !p.got('[') {
		return p.scalar(p.i64, -1)
	}
	p.wantToken("map_idx")
	p.want('=')
	index := p.count64()
	p.want(']')
	return index
}

// items reads one or more items with commas between, and makes a list of the attribute that each gives.
func (p *parser) items(item func() *Attr) *Attr {
	var list []*Attr
	for more := true; more; more = p.got(',') {
		list = append(list, item())
	}
	return p.listAttr(list)
}

// aligned reads items of: use ":" type "->" attribute
func (p *parser) aligned(st *opState, group int) {
	st.set("alignments", p.items(func() *Attr {
		st.add(group, p.typedUse())
		p.wantToken("->")
		return p.attr()
	}))
}

// allocate reads items of: allocator ":" type "->" variable ":" type
func (p *parser) allocate(st *opState, group int) {
	for more := true; more; more = p.got(',') {
		st.add(group+1, p.typedUse())
		p.wantToken("->")
		st.add(group, p.typedUse())
	}
}

// copyprivate reads items of: use "->" symbol ":" type
func (p *parser) copyprivate(st *opState, group int) {
	st.set("copyprivate_syms", p.items(func() *Attr {
		u := p.use()
		st.add(group, u)
		p.wantToken("->")
		sym := p.symbolAttr()
		p.want(':')
		p.expectType(u, p.typ())
		return sym
	}))
}

// depend reads items of: kind "->" use ":" type
func (p *parser) depend(st *opState, group int) {
	var kinds [2][]*Attr // of the plain items, and of the iterated ones
	for more := true; more; more = p.got(',') {
		kind := p.enumValue(enumNamed("omp.clause_task_depend"), false)
		p.wantToken("->")
		u, iterated := p.locator()
		i := 0
		if iterated {
			i = 1
		}
		st.add(group+i, u)
		kinds[i] = append(kinds[i], kind)
	}
	for i, name := range [...]string{"depend_kinds", "depend_iterated_kinds"} {
		if kinds[i] != nil {
			st.set(name, p.listAttr(kinds[i]))
		}
	}
}

func (p *parser) hint(st *opState, _ int) {
	st.set("hint", p.scalar(p.i64, p.enumValue(enumNamed("omp.sync_hint"), true).num))
}

// linear reads items of: use "=" use ":" type, or later: use ":" type "=" use ":" type,
// which may stand in: modifier "(" ... ")". Later still, the first use may be: symbol use "->" argument
func (p *parser) linear(st *opState, group int) {
	var modifiers, syms []*Attr
	for more := true; more; more = p.got(',') {
		modifier := p.gotEnum(enumNamed("omp.linear_modifier"))
		if modifier != nil {
			p.want('(')
		}
		variable, later := p.linearVariable(st, group, &syms)
		p.want('=')
		step := p.use()
		p.want(':')
		if later {
			p.expectType(step, p.typ())
		} else {
			p.expectType(variable, p.typ())
		}
		st.add(group, variable)
		st.add(group+1, step)
		if modifier != nil {
			p.want(')')
		}
		modifiers = append(modifiers, cmp.Or(modifier, p.unit))
	}
	if slices.ContainsFunc(modifiers, func(a *Attr) bool { return a != p.unit }) {
		st.set("linear_modifiers", p.listAttr(modifiers))
	}
	if syms != nil {
		st.set("linear_syms", p.listAttr(syms))
	}
}

// strict records the modifier of grainsize or num_tasks.
func (p *parser) strict(st *opState, group int) {
	def := st.op.def
	mod := &def.attrs[indexOfAttr(def.attrs, def.groups[group].name+"_mod")]
	st.set(mod.name, p.enumAttr(mod.sort.enum, 0))
}

// scheduleModifiers reads: ["," modifier] ["," "simd"]
func (p *parser) scheduleModifiers(st *opState, _ int) {
	if !p.got(',') {
		return
	}
	e := enumNamed("omp.sched_mod")
	mod := p.enumValue(e, false)
	if mod.str == "simd" {
		mod = p.enumAttr(e, 0)
		st.set("schedule_simd", p.unit)
	} else if p.got(',') {
		p.wantToken("simd")
		st.set("schedule_simd", p.unit)
	}
	st.set("schedule_mod", mod)
}

// mapWords reads the words of map_clauses. LLVM drops those that it does not
// know, the generic form's del and priv among them; here they are refused.
func (p *parser) mapWords(st *opState, _ int) {
	e := enumNamed("omp.clause_map_flags")
	var flags int64
	for more := true; more; more = p.got(',') {
		start := p.pos
		word := p.word("a map type such as tofrom")
		if value, ok := e.value(word); ok && word != "del" && word != "priv" {
			flags |= value
		} else {
			p.report(start, "there is no map type %s, and the map would mean something else without it", quote(word))
		}
	}
	st.set("map_type", p.enumAttr(e, flags))
}

// memberIndices reads items of: "[" integer {"," integer} "]"
func (p *parser) memberIndices(st *opState, _ int) {
	if p.at(":") { // flang prints "members( : : )" for a map that has lost its members
		return
	}
	st.set("members_index", p.items(func() *Attr {
		p.want('[')
		return p.attrList(nil, ']', p.count64)
	}))
}

// loopVariables reads: "(" argument {"," argument} ")" ":" type
func (p *parser) loopVariables(st *opState, _ int) {
	p.want('(')
	p.list(')', func() {
		st.args[0] = append(st.args[0], p.located(p.argumentName()))
	})
	p.want(':')
	st.lastType = p.typ()
	for i := range st.args[0] {
		st.args[0][i].typ = st.lastType
	}
}

func (p *parser) inductionVariable(st *opState, _ int) {
	arg := p.argument()
	st.args[0], st.lastType = append(st.args[0], arg), arg.typ
}

// loopBoundTypes gives a loop's bounds the type of its variables.
func (p *parser) loopBoundTypes(st *opState, _ int) {
	for i, g := range st.op.def.groups {
		if g.name != "cli" {
			for _, u := range st.groups[i] {
				p.expectType(u, st.lastType)
			}
		}
	}
}

func (p *parser) tileSizes(st *opState, _ int) {
	p.want('(')
	st.set("tile_sizes", p.attrList(p.i64, ')', p.count64))
}

// implicitTerminator adds the omp.terminator that the custom form leaves out.
func (p *parser) implicitTerminator(st *opState, _ int) {
	blocks := st.op.Regions[0].Blocks
	if len(blocks) != 1 || len(blocks[0].Ops) == 0 || blocks[0].Terminator().is(terminator) {
		return
	}
	p.terminate(st, blocks[0])
}

// terminate ends a block of the op being read with an omp.terminator.
func (p *parser) terminate(st *opState, b *Block) {
	def := opNamed("omp.terminator")
	end := Op{Name: def.name, def: def, Block: b, Loc: p.textLoc(st.line, st.col), Pos: source.Pos(p.last - 1),
		End: source.Pos(p.last)}
	b.Ops = append(slices.Clip(b.Ops), p.opSlab.new(end))
}

func (p *parser) oldPrivatizer(*opState, int) {
	if p.at("alloc") {
		p.failAt(p.pos, "an omp.private with an alloc region comes from LLVM 20 or earlier; LLVM 21 and 22 write an "+
			"init region instead")
	}
}
