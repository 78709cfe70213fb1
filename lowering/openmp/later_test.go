package openmp_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model/llprint"
)

const (
	onHost = `llvm.target_triple = "x86_64-pc-linux-gnu", omp.target_triples = ["nvptx64-nvidia-cuda"]`
	onGPU  = `llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true`
)

// laterModule puts a construct in a function, with values for it to use.
func laterModule(attributes, construct string) string {
	return fmt.Sprintf(`module attributes {%s} {
		llvm.mlir.global internal @g(0 : i32) : i32
		omp.private {type = private} @own : i32
		omp.declare_reduction @add : i32 init { ^a(%%x: i32): omp.yield(%%x : i32) }
			combiner { ^a(%%x: i32, %%y: i32): omp.yield(%%x : i32) }
		llvm.func @f(%%p: !llvm.ptr, %%n: i32, %%c: i1) attributes {
			omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} {
		%s
		llvm.return } }`, attributes, construct)
}

func scanLoop(wrapper, body string) string {
	return wrapper + ` reduction(mod: inscan, @add %p -> %s : !llvm.ptr) {
		omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {` + body + "\nomp.yield } }"
}

const (
	inclusive = "\nomp.scan inclusive(%s : !llvm.ptr)\n"
	oneLoop   = "%h = omp.new_cli\nomp.canonical_loop(%h) %i : i32 in range(%n) { omp.terminator }\n"
	compared  = "%p : !llvm.ptr { ^a(%x: i32): %t = llvm.icmp \"eq\" %x, %n : i32\n" +
		"%r = llvm.select %t, %n, %x : i1, i32\nomp.yield(%r : i32) }"
)

// TestWhatNoRunShows checks the parts of the later constructs that a program's result does not depend on.
func TestWhatNoRunShows(t *testing.T) {
	for name, c := range map[string]struct{ pass, construct, has, lacks string }{
		"a scan of scalars has two passes": {onHost, scanLoop("omp.wsloop", inclusive), "omp_scan.buffer",
			"omp_scan.mine"},
		"arithmetic is shared by the passes": {onHost,
			scanLoop("omp.wsloop", "%k = llvm.add %i, %n : i32"+inclusive+"llvm.store %k, %p : i32, !llvm.ptr"),
			"omp_scan.buffer", "omp_scan.mine"},
		"a load is not": {onHost, scanLoop("omp.wsloop", "%k = llvm.load %s : !llvm.ptr -> i32"+inclusive+
			"llvm.store %k, %p : i32, !llvm.ptr"),
			"omp_scan.mine", "omp_scan.buffer"},
		"a GPU scans in turns":         {onGPU, scanLoop("omp.wsloop", inclusive), "omp_scan.mine", "malloc"},
		"a simd scan promises nothing": {onHost, scanLoop("omp.simd", inclusive), "omp.scan", "llvm.loop"},
		"nor does ordered simd": {onHost, "omp.simd { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {\n" +
			"omp.ordered.region par_level_simd { omp.terminator }\nomp.yield } }", "omp.ordered.region",
			"llvm.loop|__kmpc_ordered"},
		"unroll full": {onHost, oneLoop + "omp.unroll_full(%h)", `"llvm.loop.unroll.full"`, "unroll.count"},
		"unroll partial": {onHost, oneLoop + "omp.unroll_partial(%h) {unroll_factor = 4}",
			`"llvm.loop.unroll.count", i32 4`, "unroll.full"},
		"a weak compare": {onHost, "omp.atomic.compare memory_order(seq_cst) " + compared +
			" weak fail_memory_order(acquire)",
			"cmpxchg weak .* seq_cst acquire", "atomic.cont"},
		"a fatal error": {onHost, "omp.error severity(fatal) message_expr(%p : !llvm.ptr)",
			`@__kmpc_error\(ptr @\d, i32 2, ptr %0\)`, "message"},
		"affinity": {onHost,
			"%e = omp.affinity_entry %p, %n : (!llvm.ptr, i32) -> !omp.affinity_entry_ty<!llvm.ptr, i32>\n" +
				"omp.task affinity(%e : !omp.affinity_entry_ty<!llvm.ptr, i32>) { omp.terminator }",
			`(?s)call .*reg_task_with_affinity\([^)]*, i32 1, ptr %\d+\).*call void @free`, "with_deps"},
		"interop": {onHost,
			"omp.interop.init %p : !llvm.ptr interop_types([#omp.interop_type<target>]) device(%n : i32) nowait",
			`@__tgt_interop_init\(.*, ptr %0, i32 1, i32 %1, i32 0, ptr null, i32 1\)`, "dep_info"},
		"a bare kernel": {onGPU, "omp.target kernel_type(bare) { omp.teams { omp.terminator } omp.terminator }",
			"_exec_mode = .* i8 0", "__kmpc_target_|kernel_environment"},
		"groupprivate": {onGPU, "%a = omp.groupprivate @g : !llvm.ptr\nllvm.store %n, %a : i32, !llvm.ptr",
			`@g.groupprivate = internal addrspace\(3\) global i32 poison`, "ptr @g,"},
		"shared memory": {onGPU, "%a = omp.alloc_shared_mem %n x i16 : (i32) align(8) -> !llvm.ptr\n" +
			"omp.free_shared_mem [%n x i16 : (i32) align(8)] %a : !llvm.ptr",
			`(?s)mul i64 8, .*@__kmpc_alloc_shared.*@__kmpc_free_shared`, "alloca "},
		"an indirect function": {onGPU, "llvm.return }\nllvm.func @h() attributes {omp.declare_target = " +
			"#omp.declaretarget<device_type = any, capture_clause = enter, indirect = true>} {",
			`_h_l\d+ = protected constant ptr @h`, "_f_l"},
		"a directive's variable is freed": {onHost, "%v = llvm.alloca %n x i32 : (i32) -> !llvm.ptr\n" +
			"omp.allocate_dir(%v : !llvm.ptr)\nomp.allocate_free(%v : !llvm.ptr)",
			`(?s)call .*aligned_alloc.*call void @__kmpc_free`, "alloca "},
	} {
		t.Run(name, func(t *testing.T) {
			run := translateText(t, laterModule(c.pass, c.construct), engine.Options{Lint: true, Record: true})
			if run.Err != nil {
				t.Fatal(run.Err, run.Findings)
			}
			for _, f := range run.Findings {
				if f.Fails() {
					t.Error(f.Message)
				}
			}
			ll := llprint.String(run.Module)
			if !regexp.MustCompile(c.has).MatchString(ll) || regexp.MustCompile(c.lacks).MatchString(ll) {
				t.Errorf("want %s and no %s in:\n%s", c.has, c.lacks, ll)
			}
			llvmtest.Run(t, ll, "llvm-as", "-disable-output")
		})
	}
}

func TestLaterConstructsAreRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct{ pass, construct, reason string }{
		{onHost, "omp.parallel num_threads(%n, %n : i32, i32) { omp.terminator }",
			"has 2 dimensions, and LLVM 22's runtime takes only one"},
		{onHost, "omp.teams dyn_groupprivate(%n : i32) { omp.terminator }", "needs a runtime after LLVM 22's"},
		{onHost, "omp.teams { %a = omp.groupprivate @g : !llvm.ptr\nomp.terminator }",
			"libomp 22 has no storage for each team"},
		{onHost, "%e = omp.iterator(%i: i32) = (%n to %n step %n) {\n" +
			"%m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr\n" +
			"omp.yield(%m : !llvm.ptr) } -> !omp.iterated<!llvm.ptr>\n" +
			"omp.target nowait map_iterated(%e : !omp.iterated<!llvm.ptr>) { omp.terminator }", "with nowait is not"},
		{onHost, "llvm.return }\nllvm.func @h() attributes {omp.declare_target = #omp.declaretarget<" +
			"device_type = host, capture_clause = enter, indirect = true>} {", "a function that the device has"},
		{onGPU, "omp.error severity(fatal)", "device runtime has no __kmpc_error"},
		{onGPU, "omp.interop.use %p : !llvm.ptr", "device runtime has no __tgt_interop_use"},
		{onGPU, "omp.target kernel_type(bare) { omp.parallel { omp.terminator } omp.terminator }",
			"an ompx_bare kernel does not start"},
		{onHost, scanLoop("omp.wsloop", ""), "no omp.scan directly in the body"},
		{onHost, scanLoop("omp.wsloop", inclusive+inclusive), "only once"},
		{onHost, scanLoop("omp.wsloop schedule(dynamic)", inclusive), "no schedule or ordered clause"},
		{onHost, scanLoop("omp.simd", "llvm.cond_br %c, ^a, ^b\n^a:"+inclusive+"llvm.br ^b\n^b:"),
			"control can go around it"},
		{onHost, "%k = llvm.add %n, %n : i32\nomp.declare_simd uniform(%k : i32)", "no parameter of its function"},
	} {
		run := translateText(t, laterModule(c.pass, c.construct), engine.Options{})
		if run.Err == nil || !strings.Contains(run.Err.Error(), c.reason) {
			t.Errorf("%s: got %v, want %q", c.construct, run.Err, c.reason)
		}
	}
}

func TestACalleeFromMemoryIsNotTakenForAnIndirectFunction(t *testing.T) {
	run := translateText(t, laterModule(onGPU, `%callee = llvm.load %p : !llvm.ptr -> !llvm.ptr
		llvm.call %callee() : !llvm.ptr, () -> ()
		llvm.return }
		llvm.func @h() attributes {
			omp.declare_target = #omp.declaretarget<device_type = any, capture_clause = enter, indirect = true>} {`),
		engine.Options{})
	if said := fmt.Sprint(run.Diagnostics); run.Err != nil || !strings.Contains(said, "callee from memory") {
		t.Errorf("%v: got %s", run.Err, said)
	}
}

func variantNames(ll string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`_ZGV\w+`).FindAllString(ll, -1))))
}

func TestVectorVariantsAreClangs(t *testing.T) {
	want := variantNames(llvmtest.Run(t, `
		#pragma omp declare simd
		#pragma omp declare simd simdlen(8) uniform(n) linear(p : 2) aligned(q : 32) inbranch
		#pragma omp declare simd uniform(n) linear(k : n) notinbranch
		#pragma omp declare simd linear(k : -3) notinbranch
		double f(int *p, int *q, int n, int k) { return 0; }
		#pragma omp declare simd uniform(n)
		void g(int n, short s) {}`, "clang", "--target=x86_64-pc-linux-gnu", "-fopenmp", "-S", "-emit-llvm", "-xc", "-", "-o-"))
	run := translateText(t, `module attributes {`+onHost+`} {
		llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %k: i32) -> f64 {
			%row = llvm.mlir.constant(8 : i32) : i32
			%back = llvm.mlir.constant(-3 : i32) : i32
			omp.declare_simd
			omp.declare_simd simdlen(8) uniform(%n : i32) linear(%p : !llvm.ptr = %row : i32) linear_var_types([i32])
				aligned(%q : !llvm.ptr -> 32 : i64) inbranch
			omp.declare_simd uniform(%n : i32) linear(%k : i32 = %n : i32) notinbranch
			omp.declare_simd linear(%k : i32 = %back : i32) notinbranch
			%zero = llvm.mlir.constant(0.0 : f64) : f64
			llvm.return %zero : f64
		}
		llvm.func @g(%n: i32, %s: i16) {
			omp.declare_simd uniform(%n : i32)
			llvm.return
		} }`, engine.Options{})
	if got := variantNames(llprint.String(run.Module)); run.Err != nil || len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("%v\n got %v\nwant %v", run.Err, got, want)
	}
}

func TestArmVectorVariantsAreClangs(t *testing.T) {
	for _, feature := range []string{"neon", "sve"} {
		want := variantNames(llvmtest.Run(t, `
			#pragma omp declare simd
			#pragma omp declare simd simdlen(1)
			#pragma omp declare simd simdlen(12) inbranch
			#pragma omp declare simd simdlen(64) notinbranch
			#pragma omp declare simd uniform(q) linear(p)
			float f(short *p, double *q, int k) { return 0; }
			#pragma omp declare simd
			void g(char c) {}`,
			"clang", "-cc1", "-triple", "aarch64-linux-gnu", "-target-feature", "+"+feature, "-fopenmp", "-w",
			"-emit-llvm", "-xc", "-", "-o", "-"))
		features := `attributes {target_features = #llvm.target_features<["+` + feature + `"]>}`
		run := translateText(t, `module attributes {llvm.target_triple = "aarch64-linux-gnu"} {
			llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %k: i32) -> f32 `+features+` {
				%two = llvm.mlir.constant(2 : i32) : i32
				omp.declare_simd
				omp.declare_simd simdlen(1)
				omp.declare_simd simdlen(12) inbranch
				omp.declare_simd simdlen(64) notinbranch
				omp.declare_simd uniform(%q : !llvm.ptr) linear(%p : !llvm.ptr = %two : i32) arg_types([i16, f64, i32])
				%zero = llvm.mlir.zero : f32
				llvm.return %zero : f32
			}
			llvm.func @g(%c: i8) `+features+` {
				omp.declare_simd
				llvm.return
			} }`, engine.Options{})
		if got := variantNames(llprint.String(run.Module)); run.Err != nil || len(want) == 0 ||
			!slices.Equal(got, want) {
			t.Errorf("%s: %v\n got %v\nwant %v", feature, run.Err, got, want)
		}
	}
}

// The ABI has this parameter, and clang 22 leaves it out of the name.
func TestArmVariantTakesAnAggregateResultAsAParameter(t *testing.T) {
	run := translateText(t, `module attributes {llvm.target_triple = "aarch64-linux-gnu"} {
		llvm.func @f(%n: i64) -> !llvm.array<5 x i32> attributes {target_features = #llvm.target_features<["+sve"]>} {
			omp.declare_simd uniform(%n : i64)
			%zero = llvm.mlir.zero : !llvm.array<5 x i32>
			llvm.return %zero : !llvm.array<5 x i32>
		} }`, engine.Options{})
	if got := variantNames(llprint.String(run.Module)); !slices.Equal(got, []string{"_ZGVsMxvu_f"}) {
		t.Errorf("%v: got %v", run.Err, got)
	}
}

func TestAMapWithNoNameIsTraced(t *testing.T) {
	run := translateText(t, laterModule(onHost, `%e = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
		%g = llvm.mlir.addressof @g : !llvm.ptr
		%m = omp.map.info var_ptr(%e : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
		%o = omp.map.info var_ptr(%g : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
		omp.target_update map_entries(%m, %o : !llvm.ptr, !llvm.ptr)`), engine.Options{Record: true})
	var said strings.Builder
	for _, step := range run.Steps() {
		said.WriteString(step.Explanation)
	}
	if want := "%p (to, 4 bytes) and g (to, 4 bytes)"; !strings.Contains(said.String(), want) {
		t.Errorf("no %q in %s", want, &said)
	}
}
