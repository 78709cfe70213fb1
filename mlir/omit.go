package mlir

import (
	"slices"
	"strings"
)

// structuralAttrs are optional, but say how an op's operands or successors are to be read.
var structuralAttrs = []string{"callee", "case_values", "op_bundle_sizes", "op_bundle_tags", "collapse_num_loops"}

// Omissions returns an edit for each part that an op's form can do without: an
// item of a clause, an optional attribute, a region of a symbol, or the location of a
// block argument. Any of them may be applied, in any order. The module can then be
// printed, and must be read again to learn whether it is valid.
func (op *Op) Omissions() []func() {
	var edits []func()
	for _, c := range slices.Concat(op.droppables(), op.otherLists()) {
		if len(c.groups) > 0 && op.def.groups[c.groups[0]].arity == variadic {
			for _, v := range op.groupAt(c.groups[0]) {
				edits = append(edits, func() { op.omitItem(c, v) })
			}
		}
	}
	for _, a := range op.Attrs {
		if op.canOmit(a) {
			edits = append(edits, func() { op.dropAttr(a.Name, nil, false) })
		}
	}
	for _, r := range op.Regions {
		if len(r.Blocks) > 0 && op.is(topLevel) {
			edits = append(edits, func() { r.Blocks = nil })
		}
		for _, b := range r.Blocks {
			for _, arg := range b.Args {
				edits = append(edits, func() { arg.loc = nil })
			}
		}
	}
	return edits
}

// otherLists returns an op's lists of operands that stand for no clause of the source, as if they did.
func (op *Op) otherLists() []droppable {
	switch op.Name {
	case "omp.map.info":
		return []droppable{
			{groups: []int{op.def.groupIndex("members")}, attrs: []string{"members_index"}},
			{groups: []int{op.def.groupIndex("bounds")}},
		}
	case "omp.target":
		return []droppable{{groups: []int{op.def.groupIndex("host_eval_vars")}}}
	}
	return nil
}

// omitItem takes a variable from a clause, with its entries in the clause's other lists.
func (op *Op) omitItem(c droppable, v *Value) {
	at := slices.Index(op.groupAt(c.groups[0]), v)
	if at < 0 {
		return
	}
	goes := func(i int) bool { return i == at }
	for _, g := range c.groups {
		op.dropOperands(g, goes)
	}
	attrs := c.attrs
	if c.name == privateClause {
		attrs = append(slices.Clone(attrs), "private_maps")
	}
	for _, name := range attrs {
		op.dropAttr(name, goes, len(op.groupAt(c.groups[0])) > 0)
	}
}

// canOmit reports whether an op can be printed without one of its attributes.
func (op *Op) canOmit(a NamedAttr) bool {
	if op.def == nil {
		return true
	}
	i := indexOfAttr(op.def.attrs, a.Name)
	if i < 0 {
		return true
	}
	listsItems := strings.HasPrefix(op.Name, "omp.") && a.Attr.kind == AttrList
	return op.def.attrs[i].optional && !listsItems && !slices.Contains(structuralAttrs, a.Name)
}
