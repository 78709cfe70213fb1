package mlir

import (
	"slices"
	"strings"
)

// droppable is a clause as a programmer knows it, with the operand groups and the attributes that hold it.
type droppable struct {
	name   string
	groups []int
	attrs  []string
}

// clauseOwners gives the clause that each row of the tables is a part of, where that
// is not the row's keyword. A row that stands for no clause of the source has "".
var clauseOwners = map[string]string{
	"dist_schedule_static": "dist_schedule", "dist_schedule_chunk_size": "dist_schedule", "linear_var_types": "linear",
	"map_entries": "map", "par_level_simd": "simd", "host_eval": "", "kernel_type": "", "sizes": "",
}

// The names of the two clauses that share the group of private operands.
const (
	privateClause      = "private"
	firstprivateClause = "firstprivate"
)

// droppables returns the clauses that an op may have.
func (op *Op) droppables() (list []droppable) {
	if op.Name == "omp.loop_nest" {
		return []droppable{{name: "collapse", attrs: []string{"collapse_num_loops"}}}
	}
	if op.def == nil || !strings.HasPrefix(op.Name, "omp.") || strings.HasPrefix(op.Name, "omp.map.") {
		return nil
	}
	for item := range strings.FieldsSeq(op.def.row.shape) {
		name, isClause := strings.CutPrefix(item, "+")
		if !isClause {
			continue
		}
		groups, attrs, _ := strings.Cut(clauseNamed(name).shape, "|")
		name, _, _ = strings.Cut(name, "/")
		if owner, ok := clauseOwners[name]; ok {
			name = owner
		}
		if name == "" {
			continue
		}
		if len(list) == 0 || list[len(list)-1].name != name {
			list = append(list, droppable{name: name})
		}
		last := &list[len(list)-1]
		for group := range strings.FieldsSeq(groups) {
			last.groups = append(last.groups, op.def.groupIndex(compileGroup(group).name))
		}
		for _, attr := range compileAttrs(attrs) {
			last.attrs = append(last.attrs, attr.name)
		}
	}
	return list
}

// Clauses returns the names of the OpenMP clauses that an op of a valid module has.
// They are the source's names, so firstprivate is told from private.
func (m *Module) Clauses(op *Op) (names []string) {
	hasOperands := func(group int) bool { return len(op.groupAt(group)) > 0 }
	for _, c := range op.droppables() {
		switch {
		case c.name == privateClause:
			for _, name := range [...]string{privateClause, firstprivateClause} {
				if slices.Contains(m.privateKinds(op), name) {
					names = append(names, name)
				}
			}
		case c.name == "collapse":
			if op.Attr(c.attrs[0]).Int() > 1 {
				names = append(names, c.name)
			}
		case slices.ContainsFunc(c.attrs, op.Has), slices.ContainsFunc(c.groups, hasOperands):
			names = append(names, c.name)
		}
	}
	return names
}

// privateKinds returns the name of the clause that each private operand comes from.
func (m *Module) privateKinds(op *Op) (kinds []string) {
	for _, symbol := range op.Attr("private_syms").List() {
		kind := privateClause
		recipe := m.Symbol(symbol.Str())
		if recipe != nil && recipe.Attr("data_sharing_type").Str() == firstprivateClause {
			kind = firstprivateClause
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

// DropClause takes from an op one of its [Module.Clauses]. What used the clause's block
// arguments uses its operands instead. The module must be verified again, since not
// every op can do without a clause. Its text stays as it was.
func (m *Module) DropClause(op *Op, name string) {
	for _, c := range op.droppables() {
		goes := func(int) bool { return true }
		if c.name == privateClause && (name == privateClause || name == firstprivateClause) {
			kinds := m.privateKinds(op)
			goes = func(i int) bool { return kinds[i] == name }
			c.attrs = append(c.attrs, "private_maps")
		} else if c.name != name {
			continue
		}
		for _, g := range c.groups {
			op.dropOperands(g, goes)
		}
		left := len(c.groups) > 0 && len(op.groupAt(c.groups[0])) > 0
		for _, attr := range c.attrs {
			op.dropAttr(attr, goes, left)
		}
	}
}

// dropOperands removes some operands of a group, each with its block arguments.
func (op *Op) dropOperands(group int, goes func(i int) bool) {
	operands, start := op.groupAt(group), 0
	for g := range group {
		start += len(op.groupAt(g))
	}
	// The sections of an omp.sections repeat its arguments. They go first, since they are found by its operands.
	holders := []*Op{op}
	if op.Name == "omp.sections" {
		holders = slices.Insert(holders, 0, slices.Collect(op.children())...)
	}
	standsFor := map[*Value]*Value{}
	for _, holder := range holders {
		args := holder.groupArgs(op.def.groups[group].name)
		for i, arg := range args {
			if goes(i) {
				standsFor[arg] = operands[i]
			}
		}
		if len(args) > 0 {
			entry := holder.Regions[0].Entry()
			entry.Args = keep(entry.Args, func(i int) bool { return standsFor[entry.Args[i]] != nil })
			for i, arg := range entry.Args {
				arg.Index = int32(i)
			}
		}
	}
	kept := keep(operands, goes)
	op.Operands = slices.Concat(op.Operands[:start], kept, op.Operands[start+len(operands):])
	for g := group; op.ends != nil && g < len(op.def.groups); g++ {
		op.ends[g] -= int32(len(operands) - len(kept))
	}
	op.replaceUses(standsFor)
}

// replaceUses replaces values wherever an op, or an op within it, uses them.
func (op *Op) replaceUses(with map[*Value]*Value) {
	replace := func(values []*Value) {
		for i, v := range values {
			if other := with[v]; other != nil {
				values[i] = other
			}
		}
	}
	for inner := range op.Walk() {
		replace(inner.Operands)
		for _, successor := range inner.Succs {
			replace(successor.Args)
		}
	}
}

// dropAttr removes an attribute or, if some of its clause is left, the entries of a list that go.
func (op *Op) dropAttr(name string, goes func(i int) bool, left bool) {
	at := slices.IndexFunc(op.Attrs, func(a NamedAttr) bool { return a.Name == name })
	if at < 0 {
		return
	}
	op.Attrs = slices.Clone(op.Attrs)
	edited := *op.Attrs[at].Attr
	switch {
	case left:
		edited.list = keep(edited.list, goes)
		op.Attrs[at].Attr = &edited
	case name == "collapse_num_loops":
		edited.num = 1
		op.Attrs[at].Attr = &edited
	default:
		op.Attrs = slices.Delete(op.Attrs, at, at+1)
	}
}

// keep returns a new list of the elements that do not go.
func keep[T any](list []T, goes func(i int) bool) (kept []T) {
	for i, element := range list {
		if !goes(i) {
			kept = append(kept, element)
		}
	}
	return kept
}
