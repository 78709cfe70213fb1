package openmp_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// generator writes a module with a random nesting of constructs. Every op has a
// line of its own, so a !dbg taken from the wrong op shows.
type generator struct {
	*rand.Rand
	text         strings.Builder
	line, serial int
	debug        bool
}

// scope is what a region can use, and what it is inside.
type scope struct {
	pointers []string // to i32
	number   string   // an i32
	cond     string
	parent   string // the nearest construct, where that matters
	inTarget bool
	depth    int
}

const declarations = `
omp.private {type = private} @plain : i32
omp.private {type = firstprivate} @copied : i32 copy {
^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
  %v = llvm.load %from : !llvm.ptr -> i32 loc("r.f90":1:1)
  llvm.store %v, %to : i32, !llvm.ptr loc("r.f90":1:2)
  omp.yield(%to : !llvm.ptr) loc("r.f90":1:3)
}
omp.private {type = private} @branching : i32 init {
^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
  llvm.call @work(%from) : (!llvm.ptr) -> () loc("r.f90":2:1)
  llvm.br ^done loc("r.f90":2:2)
^done:
  omp.yield(%to : !llvm.ptr) loc("r.f90":2:3)
} dealloc {
^bb0(%it: !llvm.ptr):
  llvm.call @work(%it) : (!llvm.ptr) -> () loc("r.f90":2:4)
  omp.yield loc("r.f90":2:5)
}
omp.declare_reduction @sum : i32 init {
^bb0(%mold: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32 loc("r.f90":3:1)
  omp.yield(%zero : i32) loc("r.f90":3:2)
} combiner {
^bb0(%a: i32, %b: i32):
  %s = llvm.add %a, %b : i32 loc("r.f90":3:3)
  omp.yield(%s : i32) loc("r.f90":3:4)
}
omp.declare_reduction @boxed : !llvm.ptr attributes {byref_element_type = i32} alloc {
  %one = llvm.mlir.constant(1 : i64) : i64 loc("r.f90":4:1)
  %box = llvm.alloca %one x i32 : (i64) -> !llvm.ptr loc("r.f90":4:2)
  omp.yield(%box : !llvm.ptr) loc("r.f90":4:3)
} init {
^bb0(%mold: !llvm.ptr, %box: !llvm.ptr):
  llvm.call @work(%box) : (!llvm.ptr) -> () loc("r.f90":4:4)
  omp.yield(%box : !llvm.ptr) loc("r.f90":4:5)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  llvm.call @work(%b) : (!llvm.ptr) -> () loc("r.f90":4:6)
  llvm.br ^done loc("r.f90":4:7)
^done:
  omp.yield(%a : !llvm.ptr) loc("r.f90":4:8)
} cleanup {
^bb0(%box: !llvm.ptr):
  llvm.call @work(%box) : (!llvm.ptr) -> () loc("r.f90":4:9)
  omp.yield loc("r.f90":4:10)
}
omp.critical.declare @lock hint(contended)
llvm.func @work(!llvm.ptr)
llvm.mlir.global internal @shared(0 : i32) : i32
`

// randomModule returns the module for a seed.
func randomModule(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), line: 10, debug: seed%2 == 0}
	g.printf(`#file = #llvm.di_file<"r.f90" in "/">`)
	g.printf(`#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = false, emissionKind = Full>`)
	g.printf(`module attributes {omp.is_target_device = false, omp.target_triples = [%s]} {`,
		g.pick("", `"amdgcn-amd-amdhsa"`))
	g.printf("%s", declarations)
	for i := range 2 {
		g.printf("llvm.func @f%d(%%p: !llvm.ptr, %%q: !llvm.ptr, %%n: i32, %%c: i1) {", i)
		g.statements(scope{pointers: []string{"%p", "%q"}, number: "%n", cond: "%c"})
		g.op("llvm.return")
		g.closeScope()
	}
	g.printf("}")
	return g.text.String()
}

// randomGPUModule returns a module for a GPU: one kernel, and one procedure that a kernel may call.
func randomGPUModule(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), line: 10}
	g.printf(`module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {`)
	g.printf("%s", declarations)
	for _, side := range []string{"host", "any"} {
		g.printf("llvm.func @on_%s(%%p: !llvm.ptr, %%q: !llvm.ptr, %%n: i32, %%c: i1) attributes "+
			"{omp.declare_target = "+
			"#omp.declaretarget<device_type = (%[1]s), capture_clause = (to)>} {", side)
		s := scope{pointers: []string{"%p", "%q"}, number: "%n", cond: "%c", inTarget: side == "any"}
		if s.inTarget {
			g.statements(s)
		} else {
			s.depth = 1 // so that it holds no teams, of which it could have only one
			g.target(s)
		}
		g.op("llvm.return")
		g.closeScope()
	}
	g.printf("}")
	return g.text.String()
}

func (g *generator) printf(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) op(format string, args ...any) {
	g.line++
	g.printf(`%s loc("r.f90":%d:1)`, fmt.Sprintf(format, args...), g.line)
}

// closeScope ends a function or a target region, which has a subprogram of its own.
func (g *generator) closeScope() {
	if !g.debug {
		g.op("}")
		return
	}
	g.line++
	g.printf(`} loc(fused<#llvm.di_subprogram<id = distinct[%d]<>, compileUnit = #unit, scope = #file, name = "s%[1]d", file = #file, `+
		`subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>>["r.f90":%[1]d:1])`, g.line)
}

func (g *generator) fresh() string {
	g.serial++
	return fmt.Sprintf("%%v%d", g.serial)
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// maybe returns a clause one time in three.
func (g *generator) maybe(format string, args ...any) string {
	if g.IntN(3) > 0 {
		return ""
	}
	return " " + fmt.Sprintf(format, args...)
}

func (g *generator) constant(n int) string {
	v := g.fresh()
	g.op("%s = llvm.mlir.constant(%d : i32) : i32", v, n)
	return v
}

// data returns a private or reduction clause, or nothing, and adds its copy to the scope.
func (g *generator) data(s *scope, clause string, recipes ...string) string {
	if g.IntN(2) == 0 {
		return ""
	}
	original, inside := g.pick(s.pointers...), g.fresh()
	s.pointers = append(slices.DeleteFunc(slices.Clone(s.pointers), func(p string) bool {
		return p == original
	}), inside)
	return fmt.Sprintf(" %s(%s %s -> %s : !llvm.ptr)", clause, g.pick(recipes...), original, inside)
}

// clauses returns private and reduction clauses on different variables of s,
// and the scope inside them.
func (g *generator) clauses(s scope, private, reduce bool) (string, scope) {
	first, second := scope{pointers: s.pointers[:1]}, scope{pointers: s.pointers[1:]}
	text := ""
	if private {
		text += g.data(&first, "private", "@plain", "@copied", "@branching")
	}
	if reduce {
		text += g.data(&second, "reduction", "@sum", "byref @boxed")
	}
	s.pointers = slices.Concat(second.pointers, first.pointers)
	return text, s
}

func (g *generator) region(s scope, name, clauses string) {
	g.printf("omp.%s%s {", name, clauses)
	s.parent = name
	g.statements(s)
	g.op("omp.terminator")
	g.op("}")
}

func (g *generator) statements(s scope) {
	s.depth++
	for range 1 + g.IntN(3) {
		if s.depth > 4 || g.IntN(3) == 0 {
			g.simple(s)
		} else {
			g.construct(s)
		}
	}
}

func (g *generator) simple(s scope) {
	p, v := g.pick(s.pointers...), g.fresh()
	switch g.IntN(10) {
	case 0:
		g.op("%s", g.pick("omp.barrier", "omp.taskwait", "omp.taskyield", "omp.flush"))
	case 1:
		g.printf("omp.atomic.update%s %s : !llvm.ptr {\n^bb0(%s: i32):", g.maybe("memory_order(seq_cst)"), p, v)
		g.op("%s_new = llvm.%s %[1]s, %[3]s : i32", v, g.pick("add", "mul"), s.number)
		g.op("omp.yield(%s_new : i32)", v)
		g.op("}")
	case 2:
		g.op("omp.atomic.read %s = %s%s : !llvm.ptr, !llvm.ptr, i32", s.pointers[0], s.pointers[1],
			g.maybe("memory_order(acquire)"))
	case 3:
		if kind := map[string]string{"parallel": "parallel", "wsloop": "loop", "section": "sections"}[s.parent]; kind !=
			"" {
			g.op("omp.cancel cancellation_construct_type(%s)%s", kind, g.maybe("if(%s)", s.cond))
			g.op("omp.cancellation_point cancellation_construct_type(%s)", kind)
		}
	case 4:
		if !s.inTarget {
			g.op("%s = llvm.mlir.addressof @shared : !llvm.ptr", v)
			g.op("%s_mine = omp.threadprivate %[1]s : !llvm.ptr -> !llvm.ptr", v)
			g.op("llvm.call @work(%s_mine) : (!llvm.ptr) -> ()", v)
		}
	case 5:
		g.op("%s = llvm.alloca %s x i32 : (i32) -> !llvm.ptr", v, g.constant(1))
		g.op("llvm.call @work(%s) : (!llvm.ptr) -> ()", v)
	case 6:
		g.op("llvm.store %s, %s : i32, !llvm.ptr", s.number, p)
	default:
		g.op("llvm.call @work(%s) : (!llvm.ptr) -> ()", p)
	}
}

func (g *generator) construct(s scope) {
	switch g.IntN(14) {
	case 0, 1:
		clauses, inner := g.clauses(s, true, true)
		g.region(inner, "parallel", g.maybe("if(%s)", s.cond)+g.maybe("num_threads(%s : i32)", s.number)+
			g.maybe("proc_bind(close)")+clauses)
	case 2, 3:
		clauses, inner := g.clauses(s, true, false)
		g.region(inner, "task", g.maybe("depend(taskdependinout -> %s : !llvm.ptr)", s.pointers[0])+
			g.maybe("final(%s)", s.cond)+
			g.maybe("if(%s)", s.cond)+g.maybe("priority(%s : i32)", s.number)+g.maybe("untied")+clauses)
	case 4:
		g.region(s, g.pick("single", "single nowait", "master", "masked", "critical", "critical(@lock)", "taskgroup"),
			"")
	case 5, 6:
		g.wsloop(s)
	case 7:
		g.simd(s)
	case 8:
		g.sections(s)
	case 9:
		clauses, inner := g.clauses(s, true, false)
		bounds := g.bounds(s, 1)
		g.wrap("taskloop", g.maybe("grainsize(%s : i32)", s.number)+g.maybe("nogroup")+clauses, func() {
			g.nest(inner, "taskloop", bounds)
		})
	case 10:
		if !s.inTarget {
			g.target(s)
		}
	case 11:
		if s.depth == 1 {
			g.teams(s)
		}
	default:
		g.branch(s)
	}
}

// branch writes an if, or a loop, of plain blocks.
func (g *generator) branch(s scope) {
	label := "^" + g.fresh()[1:]
	g.op("llvm.cond_br %s, %s, %[2]s_end", s.cond, label)
	g.printf("%s:", label)
	g.statements(s)
	if g.IntN(2) == 0 {
		g.op("llvm.br %s_end", label)
	} else {
		g.op("llvm.cond_br %s, %s, %[2]s_end", s.cond, label)
	}
	g.printf("%s_end:", label)
}

// bounds writes the constants for a nest, and returns the text after its variables.
func (g *generator) bounds(s scope, loops int) []string {
	lower, upper := g.constant(g.IntN(3)), g.pick(s.number, g.constant(20))
	step := g.constant(1 + g.IntN(2))
	list := func(v string) string { return strings.Repeat(", "+v, loops)[2:] }
	text := fmt.Sprintf("(%s) to (%s)%s step (%s)", list(lower), list(upper), g.pick("", " inclusive"), list(step))
	if loops > 1 {
		text += fmt.Sprintf(" collapse(%d)", loops)
	}
	variables := make([]string, loops)
	for i := range variables {
		variables[i] = g.fresh()
	}
	return append(variables, text)
}

func (g *generator) nest(s scope, parent string, bounds []string) {
	variables := bounds[:len(bounds)-1]
	g.printf("omp.loop_nest (%s) : i32 = %s {", strings.Join(variables, ", "), bounds[len(variables)])
	s.parent, s.number = parent, g.pick(variables...)
	if parent == "simd" {
		s.depth = 10
	}
	g.statements(s)
	g.op("omp.yield")
	g.op("}")
}

// wrap writes a loop wrapper. A name that ends in + is part of a composite construct.
func (g *generator) wrap(name, clauses string, inside func()) {
	name, composite := strings.CutSuffix(name, "+")
	g.printf("omp.%s%s {", name, clauses)
	inside()
	if composite {
		g.op("} {omp.composite}")
	} else {
		g.op("}")
	}
}

func (g *generator) schedule(s scope) string {
	return g.maybe("schedule(%s%s%s)", g.pick("static", "dynamic", "guided"), g.maybe("= %s : i32", s.number),
		g.pick("", ", monotonic", ", none, simd"))
}

func (g *generator) wsloop(s scope) {
	bounds := g.bounds(s, 1+g.IntN(3))
	clauses, inner := g.clauses(s, true, true)
	waiting, parent := g.maybe("nowait")+g.maybe("ordered(0)"), ""
	clauses = waiting + g.schedule(s) + clauses
	if waiting == "" {
		parent = "wsloop"
	}
	if g.IntN(4) > 0 {
		g.wrap("wsloop", clauses, func() { g.nest(inner, parent, bounds) })
		return
	}
	g.wrap("wsloop+", clauses, func() {
		g.wrap("simd+", g.maybe("if(%s)", s.cond), func() { g.nest(inner, "simd", bounds) })
	})
}

func (g *generator) simd(s scope) {
	bounds := g.bounds(s, 1+g.IntN(2))
	reduced := g.data(&s, "reduction", "@sum", "byref @boxed")
	g.wrap("simd", g.maybe("if(%s)", s.cond)+g.maybe("safelen(8)")+g.maybe("simdlen(4)")+reduced, func() {
		g.nest(s, "simd", bounds)
	})
}

func (g *generator) sections(s scope) {
	nowait := g.maybe("nowait")
	g.printf("omp.sections%s {", nowait)
	for range 1 + g.IntN(2) {
		g.printf("omp.section {")
		s.parent = "section" + nowait
		g.statements(s)
		g.op("omp.terminator")
		g.op("}")
	}
	g.op("omp.terminator")
	g.op("}")
}

func (g *generator) teams(s scope) {
	clauses, s := g.clauses(s, false, true)
	g.printf("omp.teams%s%s%s {", g.maybe("num_teams(to %s : i32)", s.number),
		g.maybe("thread_limit(%s : i32)", s.number), clauses)
	bounds, schedule := g.bounds(s, 1+g.IntN(2)),
		g.pick("", " dist_schedule_static", " dist_schedule_static dist_schedule_chunk_size("+s.number+" : i32)")
	if g.IntN(2) == 0 {
		clauses, inner := g.clauses(s, true, false)
		g.wrap("distribute", schedule+clauses, func() { g.nest(inner, "distribute", bounds) })
	} else {
		g.wrap("parallel+", "", func() {
			g.wrap("distribute+", schedule, func() {
				g.wrap("wsloop+", g.schedule(s), func() { g.nest(s, "", bounds) })
			})
			g.op("omp.terminator")
		})
	}
	g.op("omp.terminator")
	g.op("}")
}

func (g *generator) target(s scope) {
	maps := [2]string{g.fresh(), g.fresh()}
	for i, m := range maps {
		g.op(`%s = omp.map.info var_ptr(%s : !llvm.ptr, i32) map_clauses(%s) capture(ByRef) -> !llvm.ptr {name = "m%d"}`,
			m, s.pointers[i], g.pick("to", "tofrom"), i)
	}
	inner := scope{pointers: []string{g.fresh(), g.fresh()}, number: g.fresh(), cond: g.fresh(), parent: "target",
		inTarget: true, depth: s.depth}
	g.printf("omp.target%s%s map_entries(%s -> %s, %s -> %s : !llvm.ptr, !llvm.ptr) {",
		g.maybe("if(%s)", s.cond), g.maybe("nowait"), maps[0], inner.pointers[0], maps[1], inner.pointers[1])
	g.op("%s = llvm.load %s : !llvm.ptr -> i32", inner.number, inner.pointers[0])
	g.op("%s = llvm.trunc %s : i32 to i1", inner.cond, inner.number)
	g.statements(inner)
	g.op("omp.terminator")
	g.closeScope()
}
