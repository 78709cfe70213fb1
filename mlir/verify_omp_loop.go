package mlir

import (
	"slices"
	"strings"
)

var loopChecks = []checkRow{
	{"omp.wsloop omp.taskloop", wraps("omp.simd")},
	{"omp.distribute", wraps("omp.simd", "omp.wsloop")},
	{"omp.simd omp.loop omp.workshare.loop_wrapper", wraps()},
	{"omp.taskloop.wrapper", inside("omp.taskloop.context")},
	{"omp.workshare.loop_wrapper", (*verifier).workshareLoop},
	{"omp.simd", (*verifier).simd},
	{"omp.taskloop", (*verifier).taskloop},
	{"omp.loop_nest", (*verifier).loopNest},
	{"omp.ordered omp.ordered.region", (*verifier).ordered},
	{"omp.scan", (*verifier).scan},
	{"omp.canonical_loop", (*verifier).canonicalLoop},
	{"omp.tile", (*verifier).tile},
	{"omp.unroll_*", func(v *verifier, op *Op) { v.consume(op, op.Operands[0]) }},
}

// wraps returns the rule for a loop wrapper that holds an omp.loop_nest or one of these other wrappers.
func wraps(wrappers ...string) check {
	allowed := append([]string{"omp.loop_nest"}, wrappers...)
	return func(v *verifier, op *Op) {
		r := op.Region("region")
		if r == nil {
			return
		}
		ops := r.Entry().Ops
		if len(ops) != 1 || !slices.Contains(allowed, ops[0].Name) {
			v.errorf(op, "must hold exactly one op: %s", strings.Join(allowed, " or "))
			return
		}
		parent := op.Parent()
		if op.Name != "omp.loop" && op.Name != "omp.workshare.loop_wrapper" {
			v.composite(op, ops[0].is(loopWrapper) || parent.is(loopWrapper))
		}
		if ops[0].Name == "omp.wsloop" && (parent.Name != "omp.parallel" || !parent.Has("omp.composite")) {
			v.errorf(op, "can hold omp.wsloop only directly in a composite omp.parallel")
		}
	}
}

func (v *verifier) workshareLoop(op *Op) {
	if op.Enclosing("omp.workshare") == nil {
		v.errorf(op, "must be inside omp.workshare")
	}
}

func (v *verifier) simd(op *Op) {
	if simdlen, safelen := op.Attr("simdlen").Int(), op.Attr("safelen").Int(); safelen > 0 && simdlen > safelen {
		v.errorf(op, "has a simdlen of %d, above its safelen of %d", simdlen, safelen)
	}
}

func (v *verifier) taskloop(op *Op) {
	reduced, joined := op.Group("reduction_vars"), op.Group("in_reduction_vars")
	if len(reduced) > 0 && op.Has("nogroup") {
		v.errorf(op, "cannot have both a reduction and nogroup")
	}
	if x := repeated(reduced, joined); x != nil && slices.Contains(reduced, x) && slices.Contains(joined, x) {
		v.errorf(op, "has %s in both reduction and in_reduction", v.name(x))
	}
	if op.Operand("grainsize") != nil && op.Operand("num_tasks") != nil {
		v.errorf(op, "cannot have both grainsize and num_tasks")
	}
}

func (v *verifier) loopNest(op *Op) {
	if !op.Parent().is(loopWrapper) {
		v.errorf(op, "must stand directly in a loop wrapper such as omp.wsloop")
	}
	lower, r := op.Group("loop_lower_bounds"), op.Region("region")
	n := len(lower)
	if n == 0 || len(op.Group("loop_upper_bounds")) != n || len(op.Group("loop_steps")) != n {
		v.errorf(op, "needs at least one loop, each with a lower bound, an upper bound and a step")
		return
	}
	v.sameType(op, op.Operands...)
	if r != nil {
		v.passes(op, lower, "its region", typesOf(r.Entry().Args))
	}
	if collapsed := op.Attr("collapse_num_loops").Int(); collapsed < 1 || collapsed > int64(n) {
		v.errorf(op, "cannot collapse %d of its %s", collapsed, plural(n, "loop"))
	}
	if sizes := op.Attr("tile_sizes").List(); len(sizes) > n {
		v.errorf(op, "has %s for %s", plural(len(sizes), "tile size"), plural(n, "loop"))
	}
}

// ordered checks an ordered region or a doacross dependence against the loop around it.
func (v *verifier) ordered(op *Op) {
	doacross, loop := op.Name == "omp.ordered", op.Enclosing("omp.loop_nest")
	if loop == nil {
		if doacross {
			v.errorf(op, "must be inside a loop")
		}
		return
	}
	wrapper := loop.Parent()
	if wrapper.Name == "omp.simd" && !doacross {
		return
	}
	if wrapper.Name == "omp.simd" {
		wrapper = wrapper.Parent()
	}
	depth, vars := wrapper.Attr("ordered").Int(), int64(len(op.Operands))
	switch {
	case wrapper.Name != "omp.wsloop" || !wrapper.Has("ordered"):
		v.errorf(op, "must be in the loop of an omp.wsloop that has an ordered clause")
	case !doacross:
		if depth != 0 {
			v.errorf(op, "needs its loop to have ordered(0), not ordered(%d)", depth)
		}
	case depth <= 0 || op.Attr("doacross_num_loops").Int() != depth:
		v.errorf(op, "needs a positive doacross_num_loops that equals its loop's ordered(%d)", depth)
	case !op.Has("doacross_depend_type") || vars == 0 || vars%depth != 0:
		v.errorf(op, "needs a depend_type, and a depend_vec with %s for each dependence", plural(int(depth), "value"))
	}
}

func (v *verifier) scan(op *Op) {
	if len(op.Group("inclusive_vars")) == 0 == (len(op.Group("exclusive_vars")) == 0) {
		v.errorf(op, "needs exactly one of the clauses inclusive and exclusive")
	}
	for _, name := range [...]string{"omp.wsloop", "omp.simd"} {
		if loop := op.Enclosing(name); loop != nil && loop.Attr("reduction_mod").Str() == "inscan" {
			return
		}
	}
	v.errorf(op, "must be inside an omp.wsloop or omp.simd whose reduction has 'mod: inscan'")
}

// loopHandle is the life of an !omp.cli value so far.
type loopHandle struct{ generator, consumer *Op }

// generate maps a handle to the loop that op makes.
func (v *verifier) generate(op *Op, cli *Value) {
	switch known := v.loops[cli]; {
	case !named(cli.Def, "omp.new_cli") || v.loops == nil:
		v.errorf(op, "needs a loop handle from omp.new_cli, which %s is not", v.name(cli))
	case known != nil:
		v.errorf(op, "maps the loop handle %s a second time, after the %s on line %d", v.name(cli),
			known.generator.Name, v.line(known.generator.Pos))
	default:
		v.loops[cli] = &loopHandle{generator: op}
	}
}

// consume returns the op that made a handle's loop, or nil.
func (v *verifier) consume(op *Op, cli *Value) *Op {
	switch known := v.loops[cli]; {
	case known == nil:
		v.errorf(op, "consumes the loop handle %s, which no loop has been mapped to by then", v.name(cli))
	case known.consumer != nil:
		v.errorf(op, "consumes the loop handle %s a second time, after the %s on line %d", v.name(cli),
			known.consumer.Name, v.line(known.consumer.Pos))
	default:
		known.consumer = op
		return known.generator
	}
	return nil
}

func (v *verifier) canonicalLoop(op *Op) {
	if r := op.Region("region"); r != nil {
		v.passes(op, op.Group("tripCount"), "its region", typesOf(r.Entry().Args))
	}
	if cli := op.Operand("cli"); cli != nil {
		v.generate(op, cli)
	}
}

func (v *verifier) tile(op *Op) {
	loops, made := op.Group("applyees"), op.Group("generatees")
	if len(loops) == 0 || len(op.Group("sizes")) != len(loops) || len(made) != 0 && len(made) != 2*len(loops) {
		v.errorf(op, "needs at least one loop, and for each a size and two new handles or none")
	}
	v.nest(op, "tile")
}

// nest consumes the loops of a perfect, rectangular nest, and maps the handles of those that op makes of it.
func (v *verifier) nest(op *Op, verb string) {
	loops, made := op.Group("applyees"), op.Group("generatees")
	var outer *Op
	variables := map[*Value]bool{}
	for _, cli := range loops {
		loop := v.consume(op, cli)
		switch {
		case loop == nil:
		case loop.Name != "omp.canonical_loop":
			if !madeAsNest(loop, loops) {
				v.errorf(op, "can %s %s, which comes from %s, only alone or in a rectangular nest that it made",
					verb, v.name(cli), loop.Name)
			}
			loop = nil
		case outer != nil && (loop.Parent() != outer || len(outer.Regions[0].Blocks) != 1 || len(loop.Block.Ops) != 2):
			v.errorf(op, "needs the loop of %s to be all that the loop before it holds", v.name(cli))
		case variables[loop.Operand("tripCount")]:
			v.errorf(op, "needs a rectangular nest, but the trip count of %s is an outer loop's variable", v.name(cli))
		}
		outer = loop
		if loop != nil && loop.Region("region") != nil {
			for _, arg := range loop.Regions[0].Entry().Args {
				variables[arg] = true
			}
		}
	}
	for _, cli := range made {
		v.generate(op, cli)
	}
}

// madeAsNest reports whether handles are those of a rectangular nest that a
// transformation made. The loops within a tile depend on those that pick it.
func madeAsNest(maker *Op, handles []*Value) bool {
	made := maker.Group("generatees")
	first := slices.Index(made, handles[0])
	end, half := first+len(handles), len(made)/2
	switch {
	case len(handles) == 1:
		return true
	case first < 0 || end > len(made) || !slices.Equal(made[first:end], handles):
		return false
	}
	return maker.Name == "omp.interchange" || maker.Name == "omp.tile" && (end <= half || first >= half)
}
