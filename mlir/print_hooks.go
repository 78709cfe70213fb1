package mlir

import (
	"slices"
	"strings"
)

// writer writes what the hook of the same name reads.
type writer func(p *printer, w *written, group int)

// writerNamed returns a hook's writer, or nil if the hook reads no text.
func writerNamed(name string) writer {
	switch name {
	case "module":
		return (*printer).moduleBody
	case "operandList":
		return func(p *printer, w *written, _ int) { p.put(joined(w.Operands, p.name)) }
	case "gepIndices":
		return (*printer).gepIndices
	case "successor":
		return (*printer).nextSuccessor
	case "successorList":
		return func(p *printer, w *written, _ int) { p.put("[" + joined(w.Succs, p.successor) + "]") }
	case "switchCases":
		return (*printer).switchCases
	case "landingClauses":
		return (*printer).landingClauses
	case "callee":
		return (*printer).callee
	case "bundles":
		return (*printer).bundles
	case "callType":
		return (*printer).callType
	case "funcSignature":
		return (*printer).funcSignature
	case "vscaleRange":
		return (*printer).vscaleRange
	case "funcBody":
		return (*printer).funcBody
	case "threadLocal":
		return (*printer).threadLocal
	case "globalValue":
		return (*printer).globalValue
	case "globalType":
		return func(p *printer, w *written, _ int) { p.put(":", w.take("global_type").typ.String()) }
	case "probability":
		return func(p *printer, w *written, _ int) { p.put(numberText(w.take("prob"))) }
	}
	return openMPWriter(name)
}

func (p *printer) moduleBody(w *written, _ int) {
	if name := w.take("sym_name"); name != nil {
		p.put(symbolRef(name.str))
	}
	w.dictAt, w.dictWord = len(p.text), " attributes"
	p.region(w.Regions[0], true)
}

func (p *printer) gepIndices(w *written, group int) {
	dynamic := w.groupAt(group)
	p.attach("[" + joined(w.take("rawConstantIndices").list, func(index *Attr) string {
		if index.num != DynamicIndex {
			return numberText(index)
		}
		v := dynamic[0]
		dynamic = dynamic[1:]
		return p.name(v)
	}) + "]")
}

// typedUses spells values and then their types, or is "" if there are none.
func (p *printer) typedUses(values []*Value) string {
	if len(values) == 0 {
		return ""
	}
	return joined(values, p.name) + " : " + joined(values, typeOf)
}

func (p *printer) typedUse(v *Value) string { return p.typedUses([]*Value{v}) }

func (p *printer) successor(s Successor) string {
	if len(s.Args) == 0 {
		return p.label(s.Block)
	}
	return p.label(s.Block) + "(" + p.typedUses(s.Args) + ")"
}

func (p *printer) nextSuccessor(w *written, _ int) {
	p.put(p.successor(w.Succs[w.successors]))
	w.successors++
}

func (p *printer) switchCases(w *written, _ int) {
	values := w.take("case_values").List()
	p.put("[" + joinedAt(w.Succs[1:], func(i int, s Successor) string {
		return values[min(i, len(values)-1)].Big().String() + ": " + p.successor(s)
	}) + "]")
}

func (p *printer) landingClauses(w *written, group int) {
	for _, v := range w.groupAt(group) {
		kind := "catch"
		if v.Type.Kind == TypeArray {
			kind = "filter"
		}
		p.put("("+kind, p.typedUse(v), ")")
	}
}

func (p *printer) callee(w *written, _ int) {
	args := w.groupAt(0)
	if callee := w.take("callee"); callee != nil {
		p.put(p.attr(callee))
	} else {
		p.put(p.name(args[0]))
		args = args[1:]
	}
	p.attach("(" + joined(args, p.name) + ")")
}

func (p *printer) bundles(w *written, group int) {
	values, sizes, tags := w.groupAt(group), w.take("op_bundle_sizes"), w.take("op_bundle_tags").List()
	if len(tags) == 0 {
		return
	}
	p.put("[" + joinedAt(tags, func(i int, tag *Attr) string {
		own := values[:sizes.At(i).Int()]
		values = values[len(own):]
		return literal(tag.str) + "(" + p.typedUses(own) + ")"
	}) + "]")
}

// paramDict spells the attributes of a parameter or a result, or is "" if it has none.
func (p *printer) paramDict(dicts *Attr, i int) string {
	if fields := dicts.At(i).Fields(); len(fields) > 0 {
		return p.dict(fields)
	}
	return ""
}

// resultText spells a result's type and attributes.
func (p *printer) resultText(w *written, t *Type) string {
	if dict := p.paramDict(w.take("res_attrs"), 0); dict != "" {
		return "(" + t.String() + " " + dict + ")"
	}
	return t.String()
}

func (p *printer) callType(w *written, _ int) {
	args, dicts := w.groupAt(0), w.take("arg_attrs")
	if w.Name != "llvm.call_intrinsic" && !w.Has("callee") {
		p.put(typeOf(args[0]), ",")
		args = args[1:]
	}
	p.put("("+joinedAt(args, func(i int, v *Value) string { return words(typeOf(v), p.paramDict(dicts, i)) })+")", "->")
	if len(w.Results) == 0 {
		p.put("()")
	} else {
		p.put(p.resultText(w, w.Results[0].Type))
	}
}

func (p *printer) funcSignature(w *written, _ int) {
	t, dicts, body := w.take("function_type").typ, w.take("arg_attrs"), w.Regions[0]
	params := joinedAt(t.Fields, func(i int, param *Type) string {
		if len(body.Blocks) == 0 {
			return words(param.String(), p.paramDict(dicts, i))
		}
		v := body.Entry().Args[i]
		return words(p.name(v)+":", param.String(), p.paramDict(dicts, i), p.trailingLoc(v.loc))
	})
	if t.Variadic {
		params = strings.TrimPrefix(params+", ...", ", ")
	}
	p.attach("(" + params + ")")
	if t.Elem.Kind != TypeVoid {
		p.put("->", p.resultText(w, t.Elem))
	}
}

func (p *printer) vscaleRange(w *written, _ int) {
	if r := w.take("vscale_range"); r != nil {
		p.put("vscale_range(" + numberText(r.Get("minRange")) + ", " + numberText(r.Get("maxRange")) + ")")
	}
}

func (p *printer) funcBody(w *written, _ int) {
	if body := w.Regions[0]; len(body.Blocks) > 0 {
		p.region(body, true)
	}
}

func (p *printer) threadLocal(w *written, _ int) {
	if w.take("thread_local_") != nil {
		p.put("thread_local")
	}
	p.put(w.take("unnamed_addr").Str())
}

func (p *printer) globalValue(w *written, _ int) {
	p.attach("(")
	if value := w.take("value"); value != nil {
		p.attach(p.attr(value))
	}
	p.attach(")")
}

func openMPWriter(name string) writer {
	switch name {
	case "args":
		return (*printer).blockArgClause
	case "aligned", "allocate", "copyprivate", "linear":
		return func(p *printer, w *written, group int) {
			w.parts += len(w.groupAt(group))
			p.put(joinedAt(w.groupAt(group), func(i int, _ *Value) string { return p.clauseItem(w, name, group, i) }))
		}
	case "hint":
		return (*printer).hint
	case "strict":
		return func(_ *printer, w *written, group int) { w.take(w.def.groups[group].name + "_mod") }
	case "scheduleModifiers":
		return (*printer).scheduleModifiers
	case "mapWords":
		return (*printer).mapWords
	case "memberIndices":
		return func(p *printer, w *written, _ int) { p.put(joined(w.take("members_index").List(), numberList)) }
	case "loopVariables", "inductionVariable":
		return (*printer).loopVariables
	case "tileSizes":
		return func(p *printer, w *written, _ int) {
			p.attach("(" + joined(w.take("tile_sizes").List(), numberText) + ")")
		}
	}
	return laterWriter(name)
}

func (p *printer) blockArgClause(w *written, group int) {
	name := w.def.groups[group].name
	clause, values, args := strings.TrimSuffix(name, "_vars"), w.groupAt(group), w.groupArgs(name)
	if len(values) == 0 {
		return
	}
	w.parts++
	syms, byref := w.take(clause+"_syms"), w.take(clause+"_byref")
	p.attach("(")
	if mod := w.take(clause + "_mod"); mod != nil {
		p.put("mod:", mod.str, ",")
	}
	p.put(joinedAt(values, func(i int, v *Value) string {
		item := p.name(v)
		if args != nil { // a later in_reduction of omp.target has none
			item = words(item, "->", p.name(args[i]))
		}
		if sym := syms.At(i); sym != nil {
			item = p.attr(sym) + " " + item
		}
		if byref.At(i).Bool() {
			item = "byref " + item
		}
		if index := w.take(clause + "_maps").At(i); index != nil && index.num >= 0 {
			item += " [map_idx=" + numberText(index) + "]"
		}
		return item
	}), ":", joined(values, typeOf), ")")
}

// clauseItem spells item i of a clause whose items each have a second part.
func (p *printer) clauseItem(w *written, clause string, group, i int) string {
	v := w.groupAt(group)[i]
	switch clause {
	case "aligned":
		return words(p.typedUse(v), "->", p.attr(w.take("alignments").At(i)))
	case "allocate":
		return words(p.typedUse(w.groupAt(group + 1)[i]), "->", p.typedUse(v))
	case "copyprivate":
		return words(p.name(v), "->", p.attr(w.take("copyprivate_syms").At(i)), ":", typeOf(v))
	}
	if args := w.groupArgs("linear_vars"); args != nil {
		return words(p.attr(w.take("linear_syms").At(i)), p.name(v), "->", p.typedUse(args[i]), "=",
			p.typedUse(w.groupAt(group + 1)[i]))
	}
	return words(p.name(v), "=", p.name(w.groupAt(group + 1)[i]), ":", typeOf(v))
}

func (p *printer) hint(w *written, _ int) {
	hint := w.take("hint")
	if hint == nil {
		return
	}
	cases := slices.DeleteFunc(slices.Clone(enumNamed("omp.sync_hint").all()), func(c enumCase) bool {
		return c.value&hint.num == 0 && c.value != hint.num
	})
	p.put(joined(cases, func(c enumCase) string { return c.word }))
}

func (p *printer) scheduleModifiers(w *written, _ int) {
	mod, simd := w.take("schedule_mod"), w.take("schedule_simd")
	if mod != nil {
		p.put(",", mod.str)
	}
	if simd != nil {
		p.put(",", "simd")
	}
}

func (p *printer) mapWords(w *written, _ int) {
	text := strings.ReplaceAll(w.take("map_type").str, "|", ", ")
	p.put(strings.Replace(text, "to, from", "tofrom", 1))
}

// loopVariables writes the variables of an omp.loop_nest, or the one of an omp.canonical_loop.
func (p *printer) loopVariables(w *written, _ int) {
	args := w.Regions[0].Entry().Args
	names := joined(args, p.name)
	if w.Name == "omp.loop_nest" {
		names = "(" + names + ")"
	}
	p.put(names, ":", typeOf(args[0]))
	w.argsNamed = true
}
