package mlir

import (
	"slices"
	"strings"
	"sync"
)

// maxGroups is the most operand groups that an op has.
const maxGroups = 16

// opRow is a row of the tables of ops. It is compiled when one of its ops is first read.
type opRow struct {
	names string // without the table's prefix
	// shape is "operands -> result | attributes | regions", with any part left
	// out. An operand is name:constraint, then ? if it is optional or * if it is
	// variadic; +name brings in the operands and attributes of an OpenMP clause.
	shape string
	// syntax is the custom form (see syntax.go), or "" if there is only the generic one.
	syntax string
	traits trait
}

type trait uint16

const (
	terminator   trait = 1 << iota
	isolated           // its regions use no value from outside
	noTerminator       // its one block needs none
	singleBlock
	loopWrapper
	sameTypes        // of all operands and the result
	sameOperandTypes //
	symbolTable
	topLevel // it stands directly in a module
)

type arity uint8

const (
	single arity = iota
	optional
	variadic
)

// groupDef declares a group of operands, or the result.
type groupDef struct {
	name     string
	types    *constraint
	arity    arity
	hasArgs  bool // each operand has an entry block argument that stands for it
	declared bool
}

// opDef is everything known about an op.
type opDef struct {
	name string
	row  *opRow

	groups   []groupDef
	open     int // how many groups are optional or variadic
	result   groupDef
	attrs    []attrDef
	required int // how many of those are not optional
	regions  []string
	syntax   []element
	clauses  []clause
	checks   []check
	hasArgs  bool
	defaults []*attrDef
}

// opEntry is an op whose row may be yet to compile.
type opEntry struct {
	row  *opRow
	once sync.Once
	def  *opDef
}

var opEntries struct {
	once   sync.Once
	byName map[string]*opEntry
}

func allOps() map[string]*opEntry {
	opEntries.once.Do(func() {
		opEntries.byName = make(map[string]*opEntry, 400)
		for _, table := range [...]struct {
			prefix string
			rows   []opRow
		}{
			{"builtin.", builtinOps}, {"llvm.", llvmOps}, {"llvm.intr.", intrinsicOps}, {"llvm.intr.", laterIntrinsics},
			{"omp.", ompOps}, {"omp.", laterOps},
		} {
			for i := range table.rows {
				for name := range strings.FieldsSeq(table.rows[i].names) {
					opEntries.byName[table.prefix+name] = &opEntry{row: &table.rows[i]}
				}
			}
		}
	})
	return opEntries.byName
}

// opNamed returns the definition of an op, or nil.
func opNamed(name string) *opDef {
	e := allOps()[name]
	if e == nil {
		return nil
	}
	e.once.Do(func() {
		e.def = &opDef{name: strings.Clone(name), row: e.row} // the name may be a part of a large text
		e.def.compile()
	})
	return e.def
}

func (d *opDef) compile() {
	parts := append(strings.Split(d.row.shape, "|"), "", "")
	operands, result, _ := strings.Cut(parts[0], "->")
	var clauses []*clauseRow
	for item := range strings.FieldsSeq(operands) {
		if name, ok := strings.CutPrefix(item, "+"); ok {
			row := clauseNamed(name)
			clauses = append(clauses, row)
			groups, attrs, _ := strings.Cut(row.shape, "|")
			for group := range strings.FieldsSeq(groups) {
				d.addGroup(group, strings.Contains(row.syntax, "&args") || name == "linear" &&
					group == "linear_vars:any*")
			}
			d.attrs = append(d.attrs, compileAttrs(attrs)...)
		} else {
			d.addGroup(item, false)
		}
	}
	if result = strings.TrimSpace(result); result != "" {
		d.result = compileGroup("res:" + result)
	}
	d.attrs = append(d.attrs, compileAttrs(parts[1])...)
	for i := range d.attrs {
		if !d.attrs[i].optional {
			d.required++
		}
		if d.attrs[i].hasDefault {
			d.defaults = append(d.defaults, &d.attrs[i])
		}
	}
	d.regions = strings.Fields(parts[2])
	d.syntax = d.compileSyntax(d.row.syntax)
	for _, row := range clauses {
		keyword, _, _ := strings.Cut(row.name, "/")
		d.clauses = append(d.clauses, clause{keyword, d.compileSyntax(row.syntax)})
		d.checks = append(d.checks, checksFor(row.name, clauseChecks)...)
	}
	if strings.HasPrefix(d.name, "omp.") {
		d.checks = append(d.checks, checksFor(d.name, constructChecks, loopChecks, targetChecks, laterChecks)...)
	} else {
		d.checks = checksFor(d.name, instructionChecks, symbolChecks)
	}
}

func (d *opDef) addGroup(spec string, hasArgs bool) {
	g := compileGroup(spec)
	g.hasArgs = hasArgs
	d.hasArgs = d.hasArgs || hasArgs
	if g.arity != single {
		d.open++
	}
	d.groups = append(d.groups, g)
}

func compileGroup(spec string) groupDef {
	g := groupDef{declared: true}
	g.name, spec, _ = strings.Cut(spec, ":")
	switch spec[len(spec)-1] {
	case '?':
		g.arity = optional
	case '*':
		g.arity = variadic
	}
	g.types = constraintNamed(strings.TrimRight(spec, "?*"))
	return g
}

func (d *opDef) groupIndex(name string) int {
	for i := range d.groups {
		if d.groups[i].name == name {
			return i
		}
	}
	return -1
}

func (op *Op) is(t trait) bool { return op.def != nil && op.def.row.traits&t != 0 }

// groupAt returns the operands of the op's group i.
func (op *Op) groupAt(i int) []*Value {
	if op.ends != nil {
		if i == 0 {
			return op.Operands[:op.ends[0]:op.ends[0]]
		}
		return op.Operands[op.ends[i-1]:op.ends[i]:op.ends[i]]
	}
	// At most one group is open, and it takes what the others leave.
	groups := op.def.groups
	start, end, extra := i, i+1, len(op.Operands)-len(groups)
	if groups[i].arity != single {
		end += extra
	} else if extra != 0 && slices.ContainsFunc(groups[:i], func(g groupDef) bool { return g.arity != single }) {
		start, end = start+extra, end+extra
	}
	return op.Operands[start:end:end]
}

func (op *Op) group(name string) []*Value {
	if op.def != nil && !op.amiss {
		if i := op.def.groupIndex(name); i >= 0 {
			values := op.groupAt(i)
			op.noteGroup(i, len(values) == 0)
			return values
		}
	}
	return nil
}

// groupArgs relies on the entry block's arguments being in the order of their
// operand groups. Those of an omp.section repeat those of its omp.sections.
func (op *Op) groupArgs(name string) []*Value {
	owner := op
	if op.Name == "omp.section" {
		owner = op.Parent()
	}
	if owner == nil || owner.def == nil || !owner.def.hasArgs || owner.amiss || op.amiss ||
		len(op.Regions[0].Blocks) == 0 {
		return nil
	}
	args := op.Regions[0].Entry().Args
	for i, g := range owner.def.groups {
		if owner.takesArgs(i) {
			n := min(len(owner.groupAt(i)), len(args))
			if g.name == name {
				return args[:n:n]
			}
			args = args[n:]
		}
	}
	return nil
}

func (op *Op) region(name string) *Region {
	if op.def != nil && !op.amiss {
		if i := slices.Index(op.def.regions, name); i >= 0 && len(op.Regions[i].Blocks) > 0 {
			return op.Regions[i]
		}
	}
	return nil
}
