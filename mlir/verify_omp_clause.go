package mlir

import (
	"github.com/ompscope/ompscope/source"
)

// clauseChecks go by the names in ompClauses.
var clauseChecks = []checkRow{
	{"allocate", func(v *verifier, op *Op) { v.onePer(op, "allocate", "allocator", len(op.Group("allocator_vars"))) }},
	{"depend", func(v *verifier, op *Op) { v.onePer(op, "depend", "kind", len(op.Attr("depend_kinds").List())) }},
	{"align", (*verifier).alignClause},
	{"aligned", (*verifier).alignedClause},
	{"copyprivate", (*verifier).copyprivateClause},
	{"dist_schedule_chunk_size", (*verifier).distScheduleClause},
	{"hint", (*verifier).hintClause},
	{"linear", (*verifier).linearClause},
	{"nontemporal", func(v *verifier, op *Op) { v.distinct(op, "nontemporal") }},
	{"num_teams", (*verifier).numTeamsClause},
	{"ordered", atLeast("ordered", 0)},
	{"private", (*verifier).privateClause},
	{"reduction", reductionClause("reduction")},
	{"in_reduction", reductionClause("in_reduction")},
	{"task_reduction", reductionClause("task_reduction")},
	{"safelen", atLeast("safelen", 1)},
	{"simdlen", atLeast("simdlen", 1)},
	{"map_entries*", (*verifier).mapClause},
	{"has_device_addr", mapsIn("has_device_addr_vars")},
	{"use_device_addr", mapsIn("use_device_addr_vars")},
	{"use_device_ptr", mapsIn("use_device_ptr_vars")},
	{"members", mapsIn("members")},
}

// onePer reports whether a clause has n variables, one for each of something else.
func (v *verifier) onePer(op *Op, clause, what string, n int) bool {
	vars := len(op.Group(clause + "_vars"))
	if vars != n {
		v.errorf(op, "has %s for %s in its clause '%s'", plural(n, what), plural(vars, "variable"), clause)
	}
	return vars == n
}

func (v *verifier) distinct(op *Op, clause string) {
	if x := repeated(op.Group(clause + "_vars")); x != nil {
		v.errorf(op, "names %s twice in its clause '%s'", v.name(x), clause)
	}
}

// repeated returns a value that comes twice in the lists, or nil.
func repeated(lists ...[]*Value) *Value {
	seen := map[*Value]bool{}
	for _, list := range lists {
		for _, x := range list {
			if seen[x] {
				return x
			}
			seen[x] = true
		}
	}
	return nil
}

// atLeast returns the rule that an integer attribute, if it is there, has a lower bound.
func atLeast(name string, least int64) check {
	return func(v *verifier, op *Op) {
		if a := op.Attr(name); a != nil && a.num < least {
			v.errorf(op, "needs '%s' to be at least %d, not %d", name, least, a.num)
		}
	}
}

func (v *verifier) alignClause(op *Op) { v.powerOfTwo(op, op.Attr("align")) }

func (v *verifier) alignedClause(op *Op) {
	alignments := op.Attr("alignments").List()
	v.onePer(op, "aligned", "alignment", len(alignments))
	v.distinct(op, "aligned")
	for _, a := range alignments {
		if a.num <= 0 {
			v.errorf(op, "needs a positive alignment, not %d", a.num)
		}
	}
}

func (v *verifier) copyprivateClause(op *Op) {
	syms := op.Attr("copyprivate_syms").List()
	if !v.onePer(op, "copyprivate", "copy function", len(syms)) {
		return
	}
	for i, x := range op.Group("copyprivate_vars") {
		if f := v.symbol(op, syms[i], "llvm.func"); f != nil {
			v.passes(op, []*Value{x, x}, "the copy function "+symbolText(syms[i].str), signatureOf(f).Fields)
		}
	}
}

func (v *verifier) distScheduleClause(op *Op) {
	if op.Operand("dist_schedule_chunk_size") != nil && !op.Has("dist_schedule_static") {
		v.errorf(op, "has a chunk size without dist_schedule_static")
	}
}

func (v *verifier) hintClause(op *Op) {
	const contention, speculation = 0b0011, 0b1100
	if hint := op.Attr("hint").Int(); hint&contention == contention || hint&speculation == speculation {
		v.errorf(op, "has hints that contradict each other")
	}
}

func (v *verifier) linearClause(op *Op) {
	types := op.Attr("linear_var_types").List()
	if len(op.Group("linear_vars"))+len(op.Group("linear_step_vars")) == 0 ||
		!v.onePer(op, "linear", "step", len(op.Group("linear_step_vars"))) ||
		!v.onePer(op, "linear", "type", len(types)) {
		return
	}
	for i, x := range op.Group("linear_vars") {
		t, stored := types[i].typ, v.module.storedType(x)
		switch {
		case !isSized(t):
			v.errorf(op, "cannot step a linear variable of type %s", brief(t))
		case stored != nil && stored.Kind == TypeStruct && len(stored.Fields) > 0 && isPtr(stored.Fields[0]) &&
			isInt(t) && !op.Has("linear_syms"):
			v.report(op, source.Warning,
				"steps %s as an %s, but that holds a descriptor, whose address the loop will corrupt; "+
					"flang 22 emits this for an allocatable or a pointer in a linear clause", v.name(x), t)
		}
	}
}

func (v *verifier) numTeamsClause(op *Op) {
	switch lower, upper := op.Operand("num_teams_lower"), op.Operand("num_teams_upper"); {
	case lower == nil:
	case upper == nil:
		v.errorf(op, "has a lower bound for num_teams but no upper one")
	default:
		v.sameType(op, lower, upper)
	}
}

func (v *verifier) privateClause(op *Op) {
	syms := op.Attr("private_syms").List()
	if !v.onePer(op, "private", "privatizer", len(syms)) {
		return
	}
	for i, x := range op.Group("private_vars") {
		private := v.symbol(op, syms[i], "omp.private")
		if private == nil {
			continue
		}
		// Only omp.parallel is strict about address spaces.
		if t := argumentType(private, privatizerRegions...); t != nil && t != x.Type &&
			(op.Name == "omp.parallel" || !isPtr(t) || !isPtr(x.Type)) {
			v.passes(op, []*Value{x}, "the privatizer "+symbolText(syms[i].str), []*Type{t})
		}
		if op.Name == "omp.simd" && private.Attr("data_sharing_type").Str() == "firstprivate" {
			v.errorf(op, "cannot have the firstprivate variable %s", v.name(x))
		}
	}
}

func reductionClause(clause string) check {
	vars, symsName, byrefName := clause+"_vars", clause+"_syms", clause+"_byref"
	return func(v *verifier, op *Op) {
		syms, byref := op.Attr(symsName).List(), op.Attr(byrefName)
		if !v.onePer(op, clause, "symbol", len(syms)) || len(syms) == 0 || byref != nil &&
			!v.onePer(op, clause, "byref flag", len(byref.list)) {
			return
		}
		v.distinct(op, clause)
		for i, x := range op.Group(vars) {
			reducer := v.symbol(op, syms[i], "omp.declare_reduction")
			if reducer == nil {
				continue
			}
			if t := argumentType(reducer, "atomicReductionRegion"); t != nil && t != x.Type {
				v.passes(op, []*Value{x}, "the atomic region of "+symbolText(syms[i].str), []*Type{t})
			}
			if t := reducer.Attr("type").Type(); byref.At(i).Bool() && !isPtr(t) {
				v.report(op, source.Warning,
					"reduces %s by reference, but %s combines values of type %s, so the result will be invalid; "+
						"flang 22 emits this for an allocatable with a user-defined reduction", v.name(x),
					symbolText(syms[i].str), brief(t))
			}
		}
	}
}
