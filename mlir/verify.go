package mlir

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/ompscope/ompscope/source"
)

// Verify returns everything that is wrong with a module, in source order. The
// result is the same on any number of threads.
//
// A module with no error holds to these invariants, on which translation relies:
//
//   - An op has the operands, result, attributes and regions that its row declares.
//   - A block is not empty and ends with its only terminator, unless its op needs none.
//   - A branch passes what its target takes, and no branch enters an entry block.
//   - A definition dominates its uses, and no use crosses into an isolated op.
//   - Symbols are unique, and each reference finds a symbol of the right kind.
//   - The types of an llvm op fit together as LLVM IR requires.
//   - OpenMP constructs nest as they may, and a clause's lists are equally long.
//   - A loop handle is mapped once, and after that consumed at most once.
//
// Verify refuses what mlir-opt refuses. It also refuses input that mlir-opt lets
// through but that has no meaning, on which mlir-translate mostly crashes.
func Verify(m *Module) []source.Diagnostic { return verify(m, nil) }

// verifier checks one top-level op. Verifiers share their slices, in which each
// touches only the entries of its own values and blocks.
type verifier struct {
	module  *Module
	owners  []*Op   // by Value.ID: the isolated op in which the value is now in sight, or nil
	numbers []int32 // by Block.ID: its place in a depth-first search of its region, from 1
	context

	found   []source.Diagnostic
	unsound map[*Op]bool // ops that do not match their rows, besides those in context.table
}

// context is what the ops around the current one mean to it.
type context struct {
	table          *symbols
	isolation      *Op // the nearest isolated op
	function       *function
	workdistribute bool
	loops          map[*Value]*loopHandle
	hostEvaluated  []*Value // the host_eval arguments of the omp.target
}

// symbols is a module's symbol table. It is complete before any verifier shares it.
type symbols struct {
	byName  map[string]*Op
	comdats map[*Op]map[string]*Op
	unsound map[*Op]bool
	tags    map[blockTag]bool
}

// check is a rule for one kind of op or clause. It is applied only to an op that
// matches its row, after the ops inside it.
type check = func(*verifier, *Op)

// checkRow gives the ops or the clauses of some names a rule. A name that ends with * is a prefix.
type checkRow struct {
	names string
	check check
}

func checksFor(name string, tables ...[]checkRow) (checks []check) {
	for _, table := range tables {
		for _, row := range table {
			if !strings.Contains(row.names, name) && !strings.Contains(row.names, "*") {
				continue // as most do, and this is a part of every start
			}
			for pattern := range strings.FieldsSeq(row.names) {
				if prefix, wild := strings.CutSuffix(pattern, "*"); pattern == name ||
					wild && strings.HasPrefix(name, prefix) {
					checks = append(checks, row.check)
					break
				}
			}
		}
	}
	return checks
}

// verify adds its findings to those that the parser has made.
func verify(m *Module, known []source.Diagnostic) []source.Diagnostic {
	root := &verifier{module: m, owners: make([]*Op, m.NumValues), numbers: make([]int32, m.NumBlocks)}
	if root.matchesRow(m.Op) {
		root.moduleOp(m.Op)
	}
	return inSourceOrder(append(known, root.found...))
}

func inSourceOrder(list []source.Diagnostic) []source.Diagnostic {
	slices.SortStableFunc(list, func(a, b source.Diagnostic) int { return cmp.Compare(a.Pos, b.Pos) })
	return list
}

// moduleOp checks the outside of each op in a module, and then their insides concurrently.
func (v *verifier) moduleOp(module *Op) {
	outer := v.context
	v.context = context{isolation: module, table: v.declare(module)}
	v.moduleAttrs(module)
	var units []*Op
	for op := range module.children() {
		switch {
		case op.def != nil && !op.is(topLevel) && op.Name != "builtin.module":
			v.errorf(op, "cannot stand directly in a module")
		case op.is(isolated):
			units = append(units, op)
		default:
			v.op(op)
		}
		v.show(op.Results, module)
	}
	found := make([][]source.Diagnostic, len(units))
	concurrently(len(units), func(i int) {
		unit := verifier{module: v.module, owners: v.owners, numbers: v.numbers, context: v.context}
		unit.op(units[i])
		found[i] = unit.found
	})
	v.found = append(v.found, slices.Concat(found...)...)
	v.context = outer
}

// concurrently calls work for each number below n, on this goroutine and some more.
// A panic comes back on the caller's goroutine.
func concurrently(n int, work func(int)) {
	var (
		next    atomic.Int64
		failure atomic.Pointer[any]
		workers sync.WaitGroup
	)
	worker := func() {
		defer func() {
			if cause := recover(); cause != nil {
				failure.Store(&cause)
			}
		}()
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		workers.Go(worker)
	}
	worker()
	workers.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}

// op checks an op and everything in it.
func (v *verifier) op(op *Op) {
	inModule := op.Parent().Name == "builtin.module"
	if !inModule && !v.matchesRow(op) {
		if v.unsound == nil {
			v.unsound = map[*Op]bool{}
		}
		v.unsound[op] = true
	}
	if !inModule && (op.is(topLevel) || op.Name == "builtin.module") {
		v.errorf(op, "must stand directly in a module")
	}
	v.uses(op)
	if op.Name == "builtin.module" {
		if v.sound(op) {
			v.moduleOp(op)
		}
		return
	}
	if len(op.Regions) == 0 {
		v.apply(op)
		return
	}
	outer := v.context
	v.enter(op)
	for _, r := range op.Regions {
		v.region(r)
	}
	if !op.is(isolated) {
		v.context = outer
	}
	v.apply(op)
	v.context = outer
}

func (v *verifier) apply(op *Op) {
	if v.sound(op) {
		for _, check := range op.def.checks {
			check(v, op)
		}
	}
}

// enter sets the context for the ops inside op.
func (v *verifier) enter(op *Op) {
	if op.is(isolated) {
		v.isolation, v.loops, v.hostEvaluated = op, map[*Value]*loopHandle{}, op.GroupArgs("host_eval_vars")
	}
	switch op.Name {
	case "llvm.func":
		v.function = &function{op: op}
	case "omp.workdistribute":
		v.workdistribute = true
	}
}

// sound reports whether an op that has been visited is known and matches its row.
func (v *verifier) sound(op *Op) bool {
	return op != nil && op.def != nil && !op.amiss && !v.unsound[op] && !v.table.unsound[op]
}

// matchesRow holds an op to the types and the attributes in its row.
func (v *verifier) matchesRow(op *Op) bool {
	def := op.def
	if def == nil {
		return true
	}
	if op.amiss || slices.ContainsFunc(op.Operands, func(x *Value) bool { return !x.isDefined() }) {
		return false
	}
	before := len(v.found)
	for i := range def.groups {
		g := &def.groups[i]
		for _, x := range op.groupAt(i) {
			if !g.types.holds(x.Type) {
				v.errorf(op, "needs %s as '%s', but %s is %s", g.types.what, g.name, v.name(x), brief(x.Type))
			}
		}
	}
	for _, x := range op.Results {
		if !def.result.types.holds(x.Type) {
			v.errorf(op, "must give %s, not %s", def.result.types.what, brief(x.Type))
		}
	}
	if !def.takes(op.Attrs) {
		v.explainAttrs(op)
	}
	if len(v.found) == before && op.is(sameTypes|sameOperandTypes) {
		v.sameType(op, op.Operands...)
	}
	if len(v.found) == before && op.is(sameTypes) {
		v.gives(op, op.Operands[0].Type)
	}
	if op.is(singleBlock) && len(op.Regions[0].Blocks) > 1 {
		v.errorf(op, "can hold only one block")
	}
	return len(v.found) == before
}

func (v *verifier) sameType(op *Op, values ...*Value) {
	for _, x := range values {
		if first := values[0]; x.Type != first.Type {
			v.errorf(op, "needs %s and %s to have one type, but they are %s and %s", v.name(first), v.name(x),
				brief(first.Type), brief(x.Type))
			return
		}
	}
}

// gives holds an op's result to a type.
func (v *verifier) gives(op *Op, want *Type) {
	if got := op.Results[0].Type; got != want {
		v.errorf(op, "must give %s, not %s", brief(want), brief(got))
	}
}

// passes holds the values that an op hands over to the types that their taker has for them.
func (v *verifier) passes(op *Op, values []*Value, taker string, types []*Type) {
	if len(values) != len(types) {
		v.errorf(op, "passes %s, but %s takes %d", plural(len(values), "value"), taker, len(types))
		return
	}
	for i, x := range values {
		if x.isDefined() && x.Type != types[i] {
			v.errorf(op, "passes %s of type %s where %s takes %s", v.name(x), brief(x.Type), taker, brief(types[i]))
		}
	}
}

func typesOf(values []*Value) []*Type {
	types := make([]*Type, len(values))
	for i, x := range values {
		types[i] = x.Type
	}
	return types
}

func (v *verifier) name(x *Value) string { return cmp.Or(v.module.ValueName(x), "a value") }

func (v *verifier) line(pos source.Pos) int {
	line, _ := v.module.File.Position(pos)
	return line
}

// errorf reports a sentence whose subject is the op.
func (v *verifier) errorf(op *Op, format string, args ...any) {
	v.report(op, source.Error, format, args...)
}

func (v *verifier) report(op *Op, severity source.Severity, format string, args ...any) {
	message := op.subject() + " " + fmt.Sprintf(format, args...)
	v.found = append(v.found, source.Diagnostic{File: v.module.File, Pos: op.Pos, Severity: severity, Message: message})
}

// subject returns the op's name for a message; another dialect's may hold anything.
func (op *Op) subject() string {
	if op.def == nil {
		return quote(op.Name)
	}
	return op.Name
}

// takes reports whether an op's attributes are as its row says. It reads those that the
// op has, which are far fewer than those that it may have.
func (d *opDef) takes(attrs []NamedAttr) bool {
	missing := d.required
	for _, a := range attrs {
		switch i := indexOfAttr(d.attrs, a.Name); {
		case i < 0:
		case a.Attr == nil || !d.attrs[i].sort.holds(a.Attr):
			return false
		case !d.attrs[i].optional:
			missing--
		}
	}
	return missing == 0
}

func (v *verifier) explainAttrs(op *Op) {
	for _, attr := range op.def.attrs {
		if a := op.Attr(attr.name); a == nil && !attr.optional {
			v.errorf(op, "needs the attribute '%s'", attr.name)
		} else if a != nil && !attr.sort.holds(a) {
			v.errorf(op, "needs its attribute '%s' to be %s", attr.name, attr.sort)
		}
	}
}
