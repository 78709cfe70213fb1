package mlir

import "slices"

// laterWriter returns the writers of the hooks that know spellings after LLVM 22's.
func laterWriter(name string) writer {
	switch name {
	case "affinity":
		return func(p *printer, w *written, group int) {
			p.typedItems(w, slices.Concat(w.groupAt(group), w.groupAt(group+1)))
		}
	case "typedItems":
		return func(p *printer, w *written, group int) { p.typedItems(w, w.groupAt(group)) }
	case "depend":
		return (*printer).depend
	case "iteratorRanges":
		return (*printer).iteratorRanges
	}
	return nil
}

func (p *printer) typedItems(w *written, values []*Value) {
	w.parts += len(values)
	p.put(joined(values, p.typedUse))
}

// depend writes the plain items, and then the iterated ones.
func (p *printer) depend(w *written, group int) {
	values := slices.Concat(w.groupAt(group), w.groupAt(group+1))
	kinds := slices.Concat(w.take("depend_kinds").List(), w.take("depend_iterated_kinds").List())
	w.parts += len(values)
	p.put(joinedAt(values, func(i int, v *Value) string { return words(kinds[i].Str(), "->", p.typedUse(v)) }))
}

func (p *printer) iteratorRanges(w *written, _ int) {
	p.attach("(" + joined(w.Regions[0].Entry().Args, p.typedUse) + ")")
	p.put("=", "("+joinedAt(w.groupAt(0), func(i int, lower *Value) string {
		return words(p.name(lower), "to", p.name(w.groupAt(1)[i]), "step", p.name(w.groupAt(2)[i]))
	})+")")
	w.argsNamed = true
}
