package mlir

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/source"
)

func TestEveryLaterOpAndClauseIsRead(t *testing.T) {
	file := readFiles(t, "testdata/later/omp.mlir")[0]
	m, said := read(file)
	if len(said) > 0 {
		t.Fatal(said)
	}
	seen := map[string]bool{}
	for op := range m.Op.Walk() {
		seen[op.Name] = true
		for _, group := range laterGroups {
			seen[group] = seen[group] || len(op.Group(group)) > 0
		}
	}
	for _, name := range slices.Concat(laterOpNames(), laterGroups[:]) {
		if !seen[name] {
			t.Errorf("the test data has no %s", name)
		}
	}
}

func TestLaterOpsArePrintedAsRead(t *testing.T) {
	m := mustRead(t, readFiles(t, "testdata/later/omp.mlir")[0])
	again := mustRead(t, &source.File{Name: "printed", Text: m.String()})
	requireSame(t, dump(again, false), dump(m, false))
}

// TestLaterGenericForms reads the generic form of each later op and clause as its custom form.
func TestLaterGenericForms(t *testing.T) {
	const (
		end      = " { omp.terminator }"
		iterated = "!omp.iterated<!llvm.ptr>"
		iterator = "%it = omp.iterator(%i: i32) = (%n to %n step %n) { omp.yield(%p : !llvm.ptr) } -> " + iterated +
			"\n"
		mapped = "%m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr\n"
	)
	read := func(body string) *Module {
		return mustRead(t, &source.File{Text: `llvm.mlir.global @g() : i32
			omp.declare_reduction @add : i32 init { ^a(%x: i32): omp.yield(%x : i32) }
				combiner { ^a(%x: i32, %y: i32): omp.yield(%x : i32) }
			llvm.func @f(%p: !llvm.ptr, %n: i32) {` + body + "\nllvm.return }"})
	}
	for generic, custom := range map[string]string{
		`"omp.error"(%p) <{severity = #omp<severity(fatal)>}> : (!llvm.ptr) -> ()`: "omp.error severity(fatal) " +
			"message_expr(%p : !llvm.ptr)",

		`"omp.scope"() <{nowait, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> (` + end +
			`) : () -> ()`: "omp.scope nowait" + end,

		`%a = "omp.alloc_shared_mem"(%n) <{mem_elem_type = i64}> : (i32) -> !llvm.ptr`: "%a = omp.alloc_shared_mem " +
			"%n x i64 : (i32) -> !llvm.ptr",

		`%a = "omp.groupprivate"() <{device_type = #omp<device_type(any)>, sym_name = @g}> : () -> !llvm.ptr`: "" +
			"%a = omp.groupprivate @g device_type(any) : !llvm.ptr",

		`"omp.interop.use"(%p, %n) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!llvm.ptr, i32) -> ()`: "" +
			"omp.interop.use %p : !llvm.ptr device(%n : i32)",

		`"omp.declare_simd"(%p, %n) <{linear_modifiers = [#omp<linear_modifier(ref)>], ` +
			`operandSegmentSizes = array<i32: 0, 1, 1, 0>}> : (!llvm.ptr, i32) -> ()`: "omp.declare_simd " +
			"linear(ref(%p : !llvm.ptr = %n : i32))",

		`"omp.teams"(%n, %n, %n) <{dyn_groupprivate_fallback = #omp<fallback_modifier(null)>, ` +
			`operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 2, 0, 0, 0>}> (` + end + `) : (i32, i32, i32) -> ()`: "" +
			"omp.teams dyn_groupprivate(fallback(null), %n : i32) num_teams(to %n, %n : i32, i32)" + end,

		`%it = "omp.iterator"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1>}> ({ ^a(%i: i32): omp.yield(%p : !llvm.ptr) })
			: (i32, i32, i32) -> ` + iterated + `
			"omp.taskwait"(%it) <{depend_iterated_kinds = [#omp<clause_task_depend(taskdependin)>], operandSegmentSizes = array<i32: 0, 1>}>
			: (` + iterated + `) -> ()`: iterator + "omp.taskwait depend(taskdependin -> %it : " + iterated + ")",

		mapped + `"omp.target"(%p, %m) <{in_reduction_byref = array<i1: false>, in_reduction_syms = [@add],
			kernel_type = #omp.kernel_type<generic>, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0>}>
			({ ^a(%x: !llvm.ptr): omp.terminator }) : (!llvm.ptr, !llvm.ptr) -> ()`: mapped +
			"omp.target kernel_type(generic) in_reduction(@add %p : !llvm.ptr) map_entries(%m -> %x : !llvm.ptr)" + end,
	} {
		requireSame(t, dump(read(generic), false), dump(read(custom), false))
	}
}

// TestLatestSpellingsAreReadAsLLVM22s reads each spelling as the one beside it.
func TestLatestSpellingsAreReadAsLLVM22s(t *testing.T) {
	const (
		end  = " { omp.terminator }"
		fast = "{fastmathFlags = #llvm.fastmath<nnan, contract>}"
		loop = "#llvm.loop_annotation<mustProgress = true>"
		sink = "omp.wsloop ordered(1) { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {\n" +
			"omp.ordered depend_type(dependsink) depend_vec(%n : i32) "
	)
	read := func(text string) string {
		outside, inside, _ := strings.Cut(text, "IN ")
		return dump(mustRead(t, &source.File{Text: outside + "\nllvm.func @f(%x: f32, %n: i32, %c: i1) {" + inside +
			"\nllvm.return }"}), false)
	}
	for _, c := range [][3]string{ // the text, and what stands for $ in each spelling
		{"IN %y = llvm.fmul %x, %x $ : f32", "fastmath<nnan, contract>", fast},
		{"IN %y = llvm.fneg %x $ : f32", "fastmath<nnan, contract>", fast},
		{`IN %y = llvm.fcmp "olt" %x, %x $ : f32`, "fastmath<nnan, contract>", fast},
		{"IN %y = llvm.select %c, %x, %x $ : i1, f32", "fastmath<nnan, contract>", fast},
		{"IN %y = llvm.fpext %x $ : f32 to f64", "fastmath<nnan, contract>", fast},
		{"IN %y = llvm.intr.sqrt(%x) $ : (f32) -> f32", "fastmath<nnan, contract>", fast},
		{"IN llvm.br ^b $\n^b:", "loop_annotation = " + loop, "{loop_annotation = " + loop + "}"},
		{"IN llvm.cond_br %c, ^b, ^b $\n^b:", "loop_annotation = " + loop, "{loop_annotation = " + loop + "}"},
		{"IN llvm.switch %n : i32, ^b [1: ^b] $\n^b:", "weights([1, 2])", "{branch_weights = array<i32: 1, 2>}"},
		{"llvm.mlir.global internal $ @g() : i32", "thread_local(localexec)", "thread_local"},
		{"llvm.func @g() attributes {$}", "denormal_fpenv = #llvm.denormal_fpenv<default_output_mode = ieee, " +
			"default_input_mode = ieee, float_output_mode = preservesign, float_input_mode = dynamic>",
			`denormal_fp_math = "ieee,ieee", denormal_fp_math_f32 = "preserve-sign,dynamic"`},
		{`module attributes {llvm.target_triple = "$-amd-amdhsa"} {}`, "amdgpu9.0a", "amdgcn"},
		{"IN " + sink + "$\nomp.yield } }", "num_loops(1)", "{doacross_num_loops = 1 : i64}"},
		{"IN omp.teams dyn_groupprivate($, %n : i32)" + end, "fallback(null), cgroup", "cgroup, fallback(null)"},
		{"IN %p = llvm.mlir.zero : !llvm.ptr\n%m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) " +
			"capture(ByRef) $ -> !llvm.ptr", "members( :  : )", ""},
		{"IN %m = omp.alloc_shared_mem %n x i8 $ -> !llvm.ptr", "{alignment = 32} : (i32)", ": (i32) align(32)"},
		{"IN %m = omp.alloc_shared_mem %n x i8 : (i32) align(4) -> !llvm.ptr\nomp.free_shared_mem $ %m : !llvm.ptr",
			"", "[%n x i8 : (i32) align(4)]"},
		{"IN omp.taskloop.context final(%c) { $ { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }\n" +
			"omp.terminator }", "omp.taskloop", "omp.taskloop.wrapper"},
		{"IN omp.single" + end + "$", " <private_assume_bounded_recipe_effects>", ""},
	} {
		requireSame(t, read(strings.Replace(c[0], "$", c[1], 1)), read(strings.Replace(c[0], "$", c[2], 1)))
	}
}

func TestSharedMemoryOfUnknownSizeIsNotFreed(t *testing.T) {
	_, said := readText("llvm.func @f(%p: !llvm.ptr) { omp.free_shared_mem %p : !llvm.ptr\nllvm.return }")
	if !strings.Contains(fmt.Sprint(said), "needs a size") {
		t.Errorf("got %v", said)
	}
}

func TestWhatIsIgnoredIsNamed(t *testing.T) {
	for name, text := range map[string]string{
		"omp.unheard": "llvm.func @f() { omp.barrier {omp.unheard}\nllvm.return }",
		"unheard": "llvm.func @f(%p: !llvm.ptr) { %v = llvm.load %p <unheard = 1> : !llvm.ptr -> " +
			"i32\nllvm.return }",
		"optsize":   "llvm.func @f() attributes {optsize}",
		"omp.novel": "module attributes {omp.novel} {}",
	} {
		if _, said := readText(text); !strings.Contains(fmt.Sprint(said), "'"+name+"'") {
			t.Errorf("%s: got %v", name, said)
		}
	}
}

func laterOpNames() (names []string) {
	for name, def := range allOps() {
		if slices.Contains(laterOps, *def.row) || slices.Contains(laterIntrinsics, *def.row) {
			names = append(names, name)
		}
	}
	return names
}

// TestSegmentsOfEachRelease reads a task's generic form with the operand groups of three releases.
func TestSegmentsOfEachRelease(t *testing.T) {
	for _, sizes := range []string{"0, 0, 1, 0, 1, 0, 0, 0, 0", "0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0",
		"0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0"} {
		m, said := readText(`llvm.func @f(%p: !llvm.ptr, %c: i1) {
			"omp.task"(%p, %c) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], operandSegmentSizes = array<i32: ` +
			sizes + `>}> ({ omp.terminator }) : (!llvm.ptr, i1) -> ()
			llvm.return }`)
		if len(said) > 0 {
			t.Fatalf("%s: %v", sizes, said)
		}
		body := m.Symbol("f").Regions[0].Entry()
		if task := body.Ops[0]; task.Operand("depend_vars") != body.Args[0] || task.Operand("if_expr") != body.Args[1] {
			t.Errorf("%s: the operands are in the wrong groups", sizes)
		}
	}
}

// TestAllocasOfATaskloopStayInItsTasks guards against all the tasks sharing one temporary.
func TestAllocasOfATaskloopStayInItsTasks(t *testing.T) {
	m, said := readText(`llvm.func @f(%n: i32) {
		omp.taskloop.context {
			%one = llvm.mlir.constant(1 : i32) : i32
			%t = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
			omp.taskloop.wrapper { omp.loop_nest (%i) : i32 = (%one) to (%n) step (%one) {
				llvm.store %i, %t : i32, !llvm.ptr
				omp.yield
			} }
			omp.terminator
		}
		llvm.return }`)
	if len(said) > 0 {
		t.Fatal(said)
	}
	for op := range m.Op.Walk() {
		if inside := op.Enclosing("omp.taskloop") != nil; op.Name == "llvm.alloca" && !inside ||
			op.Name == "llvm.mlir.constant" && inside {
			t.Errorf("%s is on the wrong side of the taskloop", op.Name)
		}
	}
}
