package mlir

import (
	"slices"
	"strings"
)

// attachWords are the map words of a release that attaches a pointer apart from its target.
var attachWords = [...]string{"attach", "attach_none", "ref_ptr", "ref_ptee"}

func laterHook(name string) hook {
	return map[string]hook{
		"accessGroup":    (*parser).accessGroup,
		"affinity":       (*parser).affinity,
		"allocatedSize":  (*parser).allocatedSize,
		"iteratorRanges": (*parser).iteratorRanges,
		"switchWeights":  (*parser).switchWeights,
		"typedItems":     (*parser).typedItems,
		"visibility":     (*parser).visibility,
	}[name]
}

// accessGroup reads the modifier of dyn_groupprivate where it follows the fallback.
func (p *parser) accessGroup(st *opState, _ int) {
	if group := p.gotEnum(enumNamed("omp.access_group_modifier")); group != nil {
		st.set("dyn_groupprivate_access_group", group)
		p.want(',')
	}
}

// locator reads an item of depend or affinity, and tells whether it stands for many: use ":" type
func (p *parser) locator() (u use, iterated bool) {
	u = p.use()
	p.want(':')
	t := p.typ()
	p.expectType(u, t)
	return u, isIterated(t)
}

// affinity reads locators: the iterated ones into group, and the others into the next.
func (p *parser) affinity(st *opState, group int) {
	for more := true; more; more = p.got(',') {
		if u, iterated := p.locator(); iterated {
			st.add(group, u)
		} else {
			st.add(group+1, u)
		}
	}
}

// allocatedSize gives an omp.free_shared_mem that names no size the size of its allocation.
func (p *parser) allocatedSize(st *opState, group int) {
	size := st.op.def.groupIndex("mem_array_size")
	if len(st.groups[size]) > 0 {
		return
	}
	memory := st.groups[group][0]
	alloc := memory.value.Def
	if !named(alloc, "omp.alloc_shared_mem") || len(alloc.Operands) != 1 {
		p.failAt(memory.pos, "omp.free_shared_mem needs a size, or the result of an omp.alloc_shared_mem above it")
	}
	st.add(size, use{alloc.Operands[0], memory.pos})
	for _, name := range [...]string{"mem_elem_type", "mem_alignment"} {
		if a := lookup(alloc.Attrs, name); a != nil {
			st.set(name, a)
		}
	}
}

// typedItems reads items of: use ":" type
func (p *parser) typedItems(st *opState, group int) {
	for more := true; more; more = p.got(',') {
		st.add(group, p.typedUse())
	}
}

// iteratorRanges reads the head of an omp.iterator.
//
//	"(" argument {"," argument} ")" "=" "(" range {"," range} ")"
//	range = use "to" use "step" use
func (p *parser) iteratorRanges(st *opState, _ int) {
	p.want('(')
	p.list(')', func() { st.args[0] = append(st.args[0], p.argument()) })
	p.want('=')
	p.want('(')
	for i, arg := range st.args[0] {
		if i > 0 {
			p.want(',')
		}
		for group, word := range [...]string{"", "to", "step"} {
			if word != "" {
				p.wantToken(word)
			}
			u := p.use()
			p.expectType(u, arg.typ)
			st.add(group, u)
		}
	}
	p.want(')')
}

// linearVariable reads an item of linear up to its "=", and tells whether its type was there.
// It adds the item's privatizer, if it has one, to syms.
func (p *parser) linearVariable(st *opState, group int, syms *[]*Attr) (u use, typed bool) {
	if p.peek() != '@' || !st.op.def.groups[group].hasArgs {
		u = p.use()
		if typed = p.got(':'); typed {
			p.expectType(u, p.typ())
		}
		return u, typed
	}
	*syms = append(*syms, p.symbolAttr())
	u = p.use()
	p.wantToken("->")
	arg := p.located(p.argumentName())
	p.want(':')
	arg.typ = p.typ()
	p.expectType(u, arg.typ)
	st.args[group] = append(st.args[group], arg)
	return u, true
}

// visibility reads the word that may stand ahead of a declaration's name.
func (p *parser) visibility(st *opState, _ int) {
	for _, word := range [...]string{"private", "public", "nested"} {
		if p.gotToken(word) {
			st.set("sym_visibility", p.stringAttr(word))
			return
		}
	}
}

// itemModifier reads the modifier of one item of a reduction, if it has one.
func (p *parser) itemModifier(st *opState) {
	start := p.pos
	if mod := p.gotEnum(enumNamed("omp.reduction_modifier")); mod != nil {
		p.joinModifier(st, start, mod)
	}
}

// joinModifier makes an item's modifier that of its whole clause. Nothing is lost:
// the omp.scan names the items that are inscan, and task only allows more.
func (p *parser) joinModifier(st *opState, at int, mod *Attr) {
	switch earlier := lookup(st.attrs, "reduction_mod"); {
	case mod.Str() == "defaultmod", mod == earlier:
	case earlier != nil:
		p.report(at, "a reduction cannot be both %s and %s", earlier.Str(), mod.Str())
	default:
		st.set("reduction_mod", mod)
	}
}

// countLater returns how many of an op's groups LLVM 22 lacks.
func (d *opDef) countLater() (n int) {
	for _, name := range laterGroups {
		if d.groupIndex(name) >= 0 {
			n++
		}
	}
	return n
}

// widen turns the operandSegmentSizes of any release, for total operands, into a
// size for each group. It returns sizes that fit no release as they are.
func (d *opDef) widen(sizes []int, total int) []int {
	switch {
	case len(sizes) == 0 && len(d.groups)-d.countLater() == 1: // one group needs no sizes
		sizes = []int{total}
	case len(sizes) == 0:
		return make([]int, len(d.groups))
	}
	var lacking []int
	for _, name := range laterGroups {
		if i := d.groupIndex(name); i >= 0 && len(sizes)+len(lacking) < len(d.groups) {
			lacking = append(lacking, i)
		}
	}
	if len(sizes)+len(lacking) != len(d.groups) {
		return sizes
	}
	slices.Sort(lacking)
	for _, i := range lacking {
		sizes = slices.Insert(sizes, i, 0)
	}
	return sizes
}

// takesArgs reports whether the operands of the op's group i each have an entry block argument.
func (op *Op) takesArgs(i int) bool {
	switch g := &op.def.groups[i]; {
	case !g.hasArgs:
		return false
	case g.name == "linear_vars":
		return lookup(op.Attrs, "linear_syms") != nil
	default:
		return g.name != "in_reduction_vars" || !op.Has("in_reduction_mapped")
	}
}

// normalizeLater brings what a release after LLVM 22 spells its own way into the canonical form.
func (p *parser) normalizeLater(st *opState) {
	op := st.op
	for _, name := range [...]string{"reduction_mod", "reduction_mods"} {
		if each := lookup(st.attrs, name); each.Kind() == AttrList {
			for _, mod := range st.take(name).List() {
				p.joinModifier(st, int(op.Pos), mod)
			}
		}
	}
	// These only tell MLIR's own passes what they may move.
	st.attrs = slices.DeleteFunc(st.attrs, func(a NamedAttr) bool {
		return strings.HasSuffix(a.Name, "assume_bounded_recipe_effects")
	})
	switch op.Name {
	case "omp.alloc_shared_mem", "omp.free_shared_mem":
		for _, name := range [...]string{"elem_type", "alignment"} {
			if lookup(st.attrs, name) != nil && lookup(st.attrs, "mem_"+name) == nil {
				st.set("mem_"+name, st.take(name))
			}
		}
	case "omp.taskloop.context":
		p.mergeTaskloop(st)
	case "omp.target":
		if op.ends == nil || len(op.Regions[0].Blocks) == 0 || lookup(st.attrs, "in_reduction_mapped") != nil {
			return
		}
		missing := -len(op.Regions[0].Entry().Args)
		for i, g := range op.def.groups {
			if g.hasArgs {
				missing += len(op.groupAt(i))
			}
		}
		if missing > 0 && missing == len(op.group("in_reduction_vars")) {
			st.set("in_reduction_mapped", p.unit)
		}
	}
}

// wrapsTaskloop reports whether op can be the wrapper in a context, which at first kept the name omp.taskloop.
func wrapsTaskloop(op *Op) bool {
	return op.Name == "omp.taskloop.wrapper" || op.Name == "omp.taskloop" && len(op.Operands) == 0
}

// mergeTaskloop turns the two ops of later releases into one omp.taskloop.
func (p *parser) mergeTaskloop(st *opState) {
	op := st.op
	var ops []*Op
	if len(op.Regions[0].Blocks) == 1 {
		ops = op.Regions[0].Entry().Ops
	}
	n := len(ops) - 2
	if n < 0 || !wrapsTaskloop(ops[n]) || ops[n+1].Name != "omp.terminator" ||
		len(ops[n].Regions) != 1 || len(ops[n].Regions[0].Blocks) != 1 || len(ops[n].Regions[0].Entry().Args) > 0 {
		p.report(int(op.Pos),
			"omp.taskloop.context must be one block that ends with omp.taskloop.wrapper and omp.terminator")
		return
	}
	wrapper := ops[n]
	p.opStack = append(p.opStack, p.sinkTaskLocals(ops[:n], wrapper)...)
	base := len(p.opStack)
	p.opStack = append(p.opStack, wrapper.Regions[0].Entry().Ops...)
	p.fillBlock(op.Regions[0].Entry(), op.Regions[0], base)
	op.def = opNamed("omp.taskloop")
	op.Name = op.def.name
	st.take("omp.combined")
	for _, a := range wrapper.Attrs {
		if lookup(st.attrs, a.Name) == nil {
			st.set(a.Name, a.Attr)
		}
	}
}

// sinkTaskLocals divides the ops that a context has ahead of its wrapper. Those that
// are each task's own (its allocas, and what uses them or its private variables)
// move to the top of the loop's body, where an alloca is marked task_local. It
// returns the rest, such as the loop's bounds, which belong ahead of the taskloop.
func (p *parser) sinkTaskLocals(ops []*Op, wrapper *Op) (ahead []*Op) {
	nest := wrapper
	for nest.is(loopWrapper) && nest.Region("region") != nil && len(nest.Regions[0].Entry().Ops) > 0 {
		nest = nest.Regions[0].Entry().Ops[0]
	}
	if nest.Name != "omp.loop_nest" || nest.Region("region") == nil {
		return ops
	}
	body := nest.Regions[0].Entry()
	isOwn := func(v *Value) bool {
		return v.Def == nil && v.Block == wrapper.Block || v.Def != nil && v.Def.Block == body
	}
	var own []*Op
	for _, op := range ops {
		if op.Name == "llvm.alloca" {
			op.Attrs = append(slices.Clip(op.Attrs), NamedAttr{"task_local", p.unit})
			sortByName(op.Attrs)
		}
		if op.Name == "llvm.alloca" || slices.ContainsFunc(op.Operands, isOwn) {
			op.Block, own = body, append(own, op)
		} else {
			ahead = append(ahead, op)
		}
	}
	body.Ops = slices.Concat(own, body.Ops)
	return ahead
}
