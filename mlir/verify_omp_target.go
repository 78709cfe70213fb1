package mlir

import "slices"

var targetChecks = []checkRow{
	{"omp.target", (*verifier).target},
	{"omp.target_data", (*verifier).targetData},
	{"omp.target_update", (*verifier).targetUpdate},
	{"omp.target_allocmem", sizedAttr("in_type")},
	{"omp.map.bounds", (*verifier).mapBounds},
	{"omp.map.info", sizedAttr("var_type")},
	{"omp.map.info", (*verifier).mapInfo},
	{"omp.declare_mapper", sizedAttr("type")},
	{"omp.declare_mapper", (*verifier).mapper},
	{"omp.declare_mapper.info", inside("omp.declare_mapper")},
}

// forbiddenMapTypes are the map types that make no sense on each op.
var forbiddenMapTypes = [...]struct {
	op    string
	words []string
}{
	{"omp.target", []string{"delete"}},
	{"omp.target_data", []string{"delete"}},
	{"omp.target_enter_data", []string{"from", "delete"}},
	{"omp.target_exit_data", []string{"to"}},
	{"omp.target_update", []string{"delete", "always", "close", "implicit"}},
}

// mapsIn returns the rule that an operand group holds only maps.
func mapsIn(group string) check {
	return func(v *verifier, op *Op) { v.madeBy(op, group, "omp.map.info") }
}

func (v *verifier) madeBy(op *Op, group, maker string) {
	for _, x := range op.Group(group) {
		if !named(x.Def, maker) {
			v.errorf(op, "needs the results of %s as '%s', which %s is not", maker, group, v.name(x))
		}
	}
}

func (v *verifier) mapClause(op *Op) {
	v.madeBy(op, "map_vars", "omp.map.info")
	for _, row := range forbiddenMapTypes {
		if row.op != op.Name {
			continue
		}
		for _, x := range op.Group("map_vars") {
			for _, word := range row.words {
				if x.Def != nil && x.Def.Attr("map_type").HasWord(word) {
					v.errorf(op, "cannot take the map type '%s', which %s has", word, v.name(x))
				}
			}
		}
	}
}

func (v *verifier) targetUpdate(op *Op) {
	toDevice := map[*Value]bool{}
	for _, x := range op.Group("map_vars") {
		if !named(x.Def, "omp.map.info") || !v.sound(x.Def) {
			continue
		}
		words, variable := x.Def.Attr("map_type"), x.Def.Operand("var_ptr")
		to, from := words.HasWord("to"), words.HasWord("from")
		switch earlier, seen := toDevice[variable]; {
		case !to && !from:
			if !words.HasWord("attach") {
				v.errorf(op, "needs the map type 'to' or 'from' on %s", v.name(x))
			}
		case to && from || seen && earlier != to:
			v.errorf(op, "moves %s both to and from the device", v.name(variable))
		default:
			toDevice[variable] = to
		}
	}
}

func (v *verifier) targetData(op *Op) {
	if len(op.Group("map_vars"))+len(op.Group("use_device_addr_vars"))+len(op.Group("use_device_ptr_vars")) == 0 &&
		op.Operand("map_iterated") == nil {
		v.errorf(op, "needs one of the clauses map_entries, use_device_addr and use_device_ptr")
	}
}

func (v *verifier) target(op *Op) {
	teams := 0
	for inner := range op.children() {
		if inner.Name == "omp.teams" {
			teams++
			if teams > 1 {
				v.errorf(inner, "is the second in its omp.target, which can hold only one")
			}
		}
	}
	indices := op.Attr("private_maps")
	if indices == nil || !v.onePer(op, "private", "map_idx", len(indices.list)) {
		return
	}
	for _, index := range indices.list {
		if maps := len(op.Group("map_vars")); index.num < -1 || index.num >= int64(maps) {
			v.errorf(op, "has map_idx=%d, but only %s", index.num, plural(maps, "map"))
		}
	}
}

// hostEvalUse checks the use of a block argument in an omp.target. One that the
// host evaluates exists only in the clauses that decide how to launch the kernel.
func (v *verifier) hostEvalUse(op *Op, x *Value) {
	first := v.hostEvaluated[0]
	if x.Block != first.Block || x.Index < first.Index || int(x.Index-first.Index) >= len(v.hostEvaluated) ||
		!v.sound(op) {
		return
	}
	in := func(groups ...string) bool {
		return slices.ContainsFunc(groups, func(g string) bool { return slices.Contains(op.Group(g), x) })
	}
	switch {
	case op.Name == "omp.teams" && in("num_teams_lower", "num_teams_upper", "thread_limit"):
	case op.Name == "omp.parallel" && in("num_threads"):
	case op.Name == "omp.loop_nest":
	default:
		v.errorf(op, "cannot use the host_eval argument %s, which is only for num_teams, thread_limit, num_threads "+
			"and a loop's bounds", v.name(x))
	}
}

func (v *verifier) mapBounds(op *Op) {
	if op.Operand("extent") == nil && op.Operand("upper_bound") == nil {
		v.errorf(op, "needs an extent or an upper bound")
	}
}

func (v *verifier) mapInfo(op *Op) {
	v.madeBy(op, "bounds", "omp.map.bounds")
	if mapper := op.Attr("mapper_id"); mapper != nil {
		v.symbol(op, mapper, "omp.declare_mapper")
	}
	members, paths := op.Group("members"), op.Attr("members_index").List()
	if len(members) > len(paths) || slices.ContainsFunc(paths, func(path *Attr) bool { return len(path.list) == 0 }) {
		v.errorf(op, "needs a list of indices for each of its %s", plural(len(members), "member"))
	}
}

func (v *verifier) mapper(op *Op) {
	r := op.Region("body")
	if r == nil || len(r.Entry().Args) != 1 || !isPtr(r.Entry().Args[0].Type) ||
		len(r.Entry().Ops) == 0 || r.Entry().Terminator().Name != "omp.declare_mapper.info" {
		v.errorf(op, "needs a region that takes one pointer and ends with omp.declare_mapper.info")
	}
}
