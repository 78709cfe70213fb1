package mlir

import (
	"cmp"
	"slices"
)

// splitOperands divides the generic form's one list of operands among the
// successors and the operand groups.
func (p *parser) splitOperands(st *opState) {
	op, def := st.op, st.op.def
	sizes := counts(st.takeSegments())
	if op.Name == "omp.loop_nest" {
		n := len(op.Operands) / 3
		sizes = []int{n, n, n}
	}
	sizes, ok := splitSuccessors(st, sizes)
	switch {
	case !ok:
		p.report(int(op.Pos), "the successors of %s do not match its operands and their segment sizes", op.Name)
	case def.open > 1:
		p.splitGroups(op, sizes)
	default:
		extra := len(op.Operands) - (len(def.groups) - def.open)
		ok = extra == 0
		for _, g := range def.groups {
			ok = ok || g.arity == variadic && extra > 0 || g.arity == optional && extra == 1
		}
		if !ok {
			p.report(int(op.Pos), "%s cannot take %s", op.Name, plural(len(op.Operands), "operand"))
		}
	}
}

func (st *opState) takeSegments() *Attr {
	return cmp.Or(st.take("operandSegmentSizes"), st.take("operand_segment_sizes"))
}

// counts returns the numbers of a list of sizes.
func counts(list *Attr) []int {
	sizes := make([]int, len(list.List()))
	for i, n := range list.List() {
		sizes[i] = int(int32(n.Int()))
		if n.Kind() != AttrInt {
			sizes[i] = -1
		}
	}
	return sizes
}

// divides reports whether the sizes add up to total.
func divides(sizes []int, total int) bool {
	for _, n := range sizes {
		total -= n
		if n < 0 {
			return false
		}
	}
	return total == 0
}

func (p *parser) splitGroups(op *Op, sizes []int) {
	groups := op.def.groups
	sizes = op.def.widen(sizes, len(op.Operands))
	if len(sizes) != len(groups) || !divides(sizes, len(op.Operands)) {
		p.report(int(op.Pos), "%s needs operandSegmentSizes to divide its %s into %d groups",
			op.Name, plural(len(op.Operands), "operand"), len(groups)-op.def.countLater())
		return
	}
	op.ends = &p.endsSlab.take(1)[0]
	end := 0
	for i, n := range sizes {
		if g := groups[i]; g.arity == single && n != 1 || g.arity == optional && n > 1 {
			p.report(int(op.Pos), "%s cannot take %s as '%s'", op.Name, plural(n, "operand"), g.name)
		}
		end += n
		op.ends[i] = int32(end)
	}
}

// splitSuccessors moves the successors' operands to them, and returns the sizes of the groups that are left.
func splitSuccessors(st *opState, sizes []int) (left []int, ok bool) {
	op := st.op
	var each []int // the number of operands of each successor
	before, after := 1, 0
	switch name := op.Name; {
	case name == "llvm.br":
		before, each = 0, []int{len(op.Operands)}
	case name == "llvm.indirectbr":
		each = counts(st.take("indbr_operand_segments"))
	case name == "llvm.cond_br" && len(sizes) == 3:
		each = sizes[1:]
	case name == "llvm.switch" && len(sizes) == 3:
		each = append([]int{sizes[1]}, counts(st.take("case_operand_segments"))...)
	case name == "llvm.invoke" && len(sizes) == 4:
		before, each, after = sizes[0], sizes[1:3], sizes[3]
	default:
		return sizes, len(st.succs) == 0 && name != "llvm.cond_br" && name != "llvm.switch" && name != "llvm.invoke"
	}
	if len(each) != len(st.succs) || !divides(append([]int{before, after}, each...), len(op.Operands)) {
		return nil, false
	}
	rest := op.Operands[before:]
	for i, n := range each {
		st.succs[i].Args, rest = rest[:n:n], rest[n:]
	}
	op.Operands = append(op.Operands[:before:before], rest...)
	return []int{before, after}, true
}

// normalize brings a known op into its canonical form, however it was spelled.
func (p *parser) normalize(st *opState) {
	op, def := st.op, st.op.def
	if op.Name == "omp.private" && len(op.Regions) == len(def.regions)-1 { // LLVM 22 has no data_address
		op.Regions = append(op.Regions, p.regionSlab.new(Region{Op: op}))
	}
	switch n := len(st.results); {
	case len(op.Regions) != len(def.regions):
		p.report(int(op.Pos), "%s has %s, not %d", op.Name, plural(len(def.regions), "region"), len(op.Regions))
		return
	case n > 1 || n == 1 && !def.result.declared || n == 0 && def.result.declared && def.result.arity == single:
		p.report(int(op.Pos), "%s cannot have %s", op.Name, plural(n, "result"))
	}
	switch {
	case op.Name[0] == 'o':
		p.normalizeOpenMP(st)
	case op.Name == "llvm.blocktag":
		p.module.blockTags = append(p.module.blockTags, op)
	case len(op.Regions) > 0:
		p.normalizeLaterSymbol(st)
	}
	for i, a := range st.attrs {
		if a.Attr.kind != AttrInt {
			continue
		}
		if at := indexOfAttr(def.attrs, a.Name); at >= 0 && def.attrs[at].sort.class == sortEnum {
			if word := p.enumAttr(def.attrs[at].sort.enum, a.Attr.num); word != nil {
				st.attrs[i].Attr = word
			}
		}
	}
	for _, attr := range def.defaults {
		if lookup(st.attrs, attr.name) == nil {
			st.set(attr.name, p.defaultOf(attr))
		}
	}
}

func (p *parser) normalizeOpenMP(st *opState) {
	switch op := st.op; op.Name {
	case "omp.map.info":
		if pointee := st.take("var_ptr_ptr_type"); pointee != nil {
			holder := cmp.Or(st.take("var_type"), st.take("var_ptr_type"))
			st.set("var_type", pointee)
			if words := lookup(st.attrs, "map_type"); holder != nil &&
				slices.ContainsFunc(attachWords[:], words.HasWord) {
				st.set("var_ptr_type", holder)
			}
		} else if lookup(st.attrs, "var_type") == nil && lookup(st.attrs, "var_ptr_type") != nil {
			st.set("var_type", st.take("var_ptr_type"))
		}
		if bits := lookup(st.attrs, "map_type"); bits.Kind() == AttrInt {
			st.take("map_type")
			st.set("map_type", p.runtimeMapFlags(st.op, bits.num))
		}
	case "omp.target_data":
		if r := op.Regions[0]; len(r.Blocks) == 0 { // it only maps and unmaps
			r.Blocks = []*Block{p.newBlock()}
			r.Blocks[0].Region = r
			p.terminate(st, r.Blocks[0])
		}
	case "omp.wsloop", "omp.simd":
		p.loops = append(p.loops, op)
	}
	p.normalizeLater(st)
}

// runtimeMapFlags converts LLVM 21's map_type, which holds the offloading runtime's own bits.
func (p *parser) runtimeMapFlags(op *Op, bits int64) *Attr {
	const known = 0x37ff // with those that translation works out for itself
	if bits&^known != 0 {
		p.report(int(op.Pos), "the map type %#x has bits that no map of LLVM 21 has", bits)
	}
	e := enumNamed("omp.clause_map_flags")
	var flags int64
	for bit, word := range [...]string{0: "to", "from", "always", "delete", 6: "return_param", "private", "literal",
		"implicit", "close", 12: "present", "ompx_hold"} {
		value, _ := e.value(word)
		if bits>>bit&1 != 0 {
			flags |= value
		}
	}
	return p.enumAttr(e, flags)
}

// completeOlderOps supplies what LLVM 21 left implicit and needs the whole
// module to work out: the types of linear variables.
func (p *parser) completeOlderOps() {
	for _, op := range p.loops {
		vars, steps := op.Group("linear_vars"), op.Group("linear_step_vars")
		if len(vars) == 0 || len(vars) != len(steps) || op.Has("linear_var_types") {
			continue
		}
		types := make([]*Attr, len(vars))
		for i, v := range vars {
			t := p.module.storedType(v)
			if t == nil {
				t = steps[i].Type
			}
			if t == nil { // the step is not defined, which has been reported
				t = p.i32
			}
			types[i] = p.typeAttr(t)
		}
		op.Attrs = append(op.Attrs, NamedAttr{"linear_var_types", p.listAttr(types)})
		sortByName(op.Attrs)
	}
}

// storedType returns the type of the variable that a pointer is the address of, or nil if that is not plain to see.
func (m *Module) storedType(v *Value) *Type {
	switch def := v.Def; {
	case !v.isDefined():
	case def == nil:
		owner := v.Block.Region.Op
		for i, arg := range owner.GroupArgs("private_vars") {
			if private := m.Symbol(owner.Attr("private_syms").At(i).Str()); arg == v && private != nil {
				return private.Attr("type").Type()
			}
		}
	case def.Name == "llvm.alloca":
		return def.Attr("elem_type").Type()
	case def.Name == "llvm.mlir.addressof":
		if global := m.Symbol(def.Attr("global_name").Str()); global != nil {
			return global.Attr("global_type").Type()
		}
	}
	return nil
}
