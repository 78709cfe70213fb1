package mlir

import (
	"slices"
	"strings"
)

// laterSpellings are the keywords that only releases after LLVM 22 read. What
// they would introduce goes into the op's dictionary.
var laterSpellings = []string{
	"byref_element_type", "linear_var_types", "name", "partial_map", "stride_in_bytes", "atomic_control", "uniq_name",
	"bindc_name", "fastmath", "loop_annotation", "num_loops",
}

// looseKeywords are those that MLIR's style sets off from the bracket after them.
var looseKeywords = []string{"to", "step"}

// steps writes part of an op's custom form.
func (p *printer) steps(w *written, elements []element) {
	lastHadParts := false
	for i := range elements {
		before := w.parts
		if e := &elements[i]; e.step == stepOptional {
			p.optional(w, e.inner, lastHadParts)
		} else {
			p.step(w, e, i == 0 || elements[i-1].opensBracket())
		}
		lastHadParts = w.parts > before
	}
}

// opensBracket reports whether a bracket follows the element with no space.
func (e *element) opensBracket() bool {
	return e.step == stepOperands || e.step == stepToken && !slices.Contains(looseKeywords, e.text)
}

// step writes one element that is not optional. tight says that a bracket needs no space before it.
func (p *printer) step(w *written, e *element, tight bool) {
	switch e.step {
	case stepPunct, stepToken:
		p.bracket(e.text, tight)
	case stepOperands:
		p.put(p.operands(w, e.index))
	case stepAttr, stepKeyword:
		if a := w.Attr(e.attr.name); a != nil && !e.attr.isDefault(a) {
			text := p.shortAttr(w.take(e.attr.name), e.attr.sort)
			if e.attr.name == "tail_call_kind" { // a call has the same enum as a bare keyword
				text = "<" + text + ">"
			}
			p.bracket(text, tight)
		}
	case stepUnit:
		if w.take(e.attr.name) != nil {
			p.put(e.text)
		}
	case stepRegion:
		if r := w.Regions[e.index]; len(r.Blocks) > 0 {
			w.parts++
			p.region(r, w.argsNamed || w.def.hasArgs)
		}
	case stepType:
		if g := e.targets[0]; g >= 0 {
			p.put(joined(w.groupAt(g), typeOf))
		} else {
			p.put(joined(w.Results, typeOf))
		}
	case stepSignature:
		p.put(signature(w.Operands, w.Results))
	case stepDict:
		w.dictAt = len(p.text)
	case stepClauses:
		p.clauses(w)
	case stepHook:
		if write := writerNamed(e.text); write != nil {
			write(p, w, e.index)
		}
	default:
	}
}

// bracket writes text, with no space before it if tight is set and it opens with a bracket.
func (p *printer) bracket(text string, tight bool) {
	if tight && text != "" && strings.IndexByte("([<", text[0]) >= 0 {
		p.attach(text)
	} else {
		p.put(text)
	}
}

// operands spells the operands of a group.
func (p *printer) operands(w *written, group int) string {
	w.parts += len(w.groupAt(group))
	return joined(w.groupAt(group), p.name)
}

// optional writes steps, and takes them back if they held no part of the op.
// Mere punctuation is kept if it follows a part.
func (p *printer) optional(w *written, elements []element, followsPart bool) {
	switch first := &elements[0]; {
	case first.text == "attributes":
		w.dictAt, w.dictWord = len(p.text), " attributes"
	case first.step == stepToken && slices.Contains(laterSpellings, first.text):
	default:
		start, before := len(p.text), w.parts
		p.steps(w, elements)
		if w.parts == before && (len(elements) > 1 || first.step != stepPunct || !followsPart) {
			p.text = p.text[:start]
		}
	}
}

// clauses writes an op's clauses in an order that LLVM 22 reads: those that a map
// must have come first, and those with block arguments last.
func (p *printer) clauses(w *written) {
	rank := func(c clause) int {
		switch {
		case c.keyword == "map_clauses" || c.keyword == "capture":
			return 0
		case c.syntax[0].text == "args":
			return 2
		}
		return 1
	}
	byRank := func(a, b clause) int { return rank(a) - rank(b) }
	for _, c := range slices.SortedStableFunc(slices.Values(w.def.clauses), byRank) {
		p.optional(w, slices.Concat([]element{{step: stepToken, text: c.keyword}}, c.syntax), false)
	}
}
