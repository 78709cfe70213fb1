package openmp_test

import "strings"

const clauseDeclarations = `
llvm.func @work(!llvm.ptr)
llvm.func @copy(%to: !llvm.ptr, %from: !llvm.ptr) attributes {
  omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} { llvm.return }
omp.critical.declare @plain
omp.critical.declare @hinted hint(contended)
omp.private {type = private} @own : i32
omp.private {type = private} @shaped : i32 init {
^bb0(%mold: !llvm.ptr, %new: !llvm.ptr):
  llvm.call @work(%mold) : (!llvm.ptr) -> ()
  omp.yield(%new : !llvm.ptr)
}
omp.private {type = firstprivate} @first : i32 copy {
^bb0(%old: !llvm.ptr, %new: !llvm.ptr):
  %v = llvm.load %old : !llvm.ptr -> i32
  llvm.store %v, %new : i32, !llvm.ptr
  omp.yield(%new : !llvm.ptr)
}
omp.declare_reduction @add : i32 init {
^bb0(%old: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %sum = llvm.add %a, %b : i32
  omp.yield(%sum : i32)
}`

const clauseValues = `
%one = llvm.mlir.constant(1 : i32) : i32
%ten = llvm.mlir.constant(10 : i32) : i32
%p = llvm.alloca %ten x i64 : (i32) -> !llvm.ptr
%q = llvm.alloca %ten x i64 : (i32) -> !llvm.ptr
%n = llvm.load %p : !llvm.ptr -> i32
%k = llvm.load %q : !llvm.ptr -> i32
%long = llvm.load %q : !llvm.ptr -> i64
%wide = llvm.load %p : !llvm.ptr -> i64
%c = llvm.icmp "sgt" %n, %k : i32
`

// expand spells out the words that the constructs are abbreviated with.
var expand = strings.NewReplacer(
	"BODY", "{\nllvm.call @work(%p) : (!llvm.ptr) -> ()\nomp.terminator\n}",
	"NEST", "omp.loop_nest (%i) : i32 = (%one) to (%ten) inclusive step (%one) {\nllvm.store %i, %q : i32, "+
		"!llvm.ptr\nomp.yield\n}",
	"END", "\nomp.terminator\n}",
	"MAP", "%m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr\n",
	"PTR", "!llvm.ptr",
)

// The clauses that several constructs have.
var (
	allocates = []string{"allocate(%long : i64 -> %p : PTR)"}
	placed    = []string{"allocate(%long : i64 -> %p : PTR) private(@own %p -> %a : PTR) / private(@own %p -> " +
		"%a : PTR)"}
	conditions = []string{"if(%c)"}
	privates   = []string{"private(@own %p -> %a : PTR)"}
	copies     = []string{
		"private(@own %p -> %a : PTR)",
		"firstprivate is private(@first %p -> %a : PTR) / private(@own %p -> %a : PTR)",
	}
	barriers = []string{
		"private_barrier is private(@first %p -> %a : PTR) private_barrier / private(@first %p -> %a : PTR)",
		"private_barrier is private(@shaped %p -> %a : PTR) private_barrier / private(@shaped %p -> %a : PTR)",
	}
	reductions = []string{"reduction(@add %p -> %a : PTR)"}
	modifiers  = []string{
		"task is reduction(mod: task, @add %p -> %a : PTR) / reduction(@add %p -> %a : PTR)",
	}
	orders = []string{"order(concurrent)", "order is order(reproducible: concurrent) / order(concurrent)"}
	linear = []string{"linear(%p = %n : PTR)", "linear(%p = %n : PTR) / linear(%p = %k : PTR)"}
	depend = []string{
		"depend(taskdependin -> %p : PTR)",
		"depend(taskdependout -> %p : PTR) / depend(taskdependin -> %p : PTR)",
		"depend(taskdependinoutset -> %p : PTR) / depend(taskdependmutexinoutset -> %p : PTR)",
	}
	tasking = []string{
		"final(%c)", "final(%c) / final(%c2)", "mergeable", "untied", "priority(%n : i32)",
		"priority(%n : i32) / priority(%k : i32)",
		"in_reduction(@add %p -> %a : PTR)",
	}
	atomicity = []string{"memory_order(seq_cst)", "hint(contended)"}
	moving    = []string{"if(%c)", "device(%n : i32)", "nowait"}
)

func all(lists ...[]string) (joined []string) {
	for _, list := range lists {
		joined = append(joined, list...)
	}
	return joined
}

// constructs holds each op with its clauses. The text has $ where a clause goes,
// and # where its attribute does. A clause is "[NAME is] WITH [/ WITHOUT]", so a
// modifier or a value is tried against the clause that lacks it.
var constructs = []struct {
	op, text string
	clauses  []string
}{
	{"parallel", "omp.parallel $ BODY", all(placed, conditions, copies, barriers, reductions, modifiers, []string{
		"num_threads(%n : i32)", "proc_bind(close)", "proc_bind(spread) / proc_bind(primary)",
	})},
	{"teams", "omp.teams $ {\nllvm.store %n, %a : i32, PTR END",
		[]string{reductions[0] + " / reduction(@add %q -> %a : PTR)"}},
	{"teams", "omp.teams $ BODY", all(placed, conditions, copies, []string{
		"num_teams( to %n : i32)", "num_teams(%k : i32 to %n : i32) / num_teams( to %n : i32)",
		"thread_limit(%n : i32)",
	})},
	{"distribute", "omp.teams {\nomp.distribute $ { NEST } END", all(placed, copies, orders, []string{
		"dist_schedule is dist_schedule_static",
		"dist_schedule_chunk_size is dist_schedule_static dist_schedule_chunk_size(%n : i32) / dist_schedule_static",
	})},
	{"distribute", "omp.teams {\nomp.parallel {\nomp.distribute $ {\nomp.wsloop { NEST } {omp.composite}\n} " +
		"{omp.composite} END {omp.composite} END",
		all(copies, orders, []string{
			"dist_schedule_chunk_size is dist_schedule_static dist_schedule_chunk_size(%n : i32) / " +
				"dist_schedule_static",
		})},
	{"wsloop", "omp.parallel {\nomp.wsloop $ { NEST } {#}\nomp.flush END",
		all(placed, copies, barriers, reductions, modifiers, orders, linear, []string{
			"nowait", "nowait with a reduction is nowait reduction(@add %p -> %a : PTR) / reduction(@add %p -> " +
				"%a : PTR)",
			"ordered(0)",
			"schedule(static = %n : i32)", "schedule(dynamic)", "schedule(guided) / schedule(dynamic)",
			"schedule(runtime)",
			"auto is schedule(auto)",
			"schedule(dynamic = %n : i32) / schedule(dynamic)",
			"monotonic is schedule(dynamic, monotonic) / schedule(dynamic, nonmonotonic)",
			"simd modifier is schedule(guided, simd) / schedule(guided)",
			"simd modifier is schedule(static = %n : i32, simd) / schedule(static = %n : i32)",
		})},
	{"simd", "omp.simd $ { NEST } {#}", all(conditions, privates, barriers[1:], reductions, orders, linear, []string{
		"safelen(4)", "simdlen(4)", "simdlen with if is if(%c) simdlen(4) / if(%c)",
		"aligned(%p : PTR -> 32 : i64)", "nontemporal(%p : PTR)",
	})},
	{"simd", "omp.parallel {\nomp.wsloop {\nomp.simd $ { NEST } {#, omp.composite}\n} {omp.composite} END",
		all(conditions, privates, reductions, linear, []string{"safelen(4)"})},
	{"loop_nest", "omp.wsloop {\nomp.loop_nest (%i, %j) : i32 = (%one, %one) to (%n, %k) $ {\nllvm.store %j, %q : " +
		"i32, PTR\nomp.yield\n}\n}", []string{
		"inclusive step (%one, %one) / step (%one, %one)",
		"collapse is step (%one, %one) collapse(2) / step (%one, %one)",
		"tiles is step (%one, %one) tiles(2, 2) / step (%one, %one)",
	}},
	{"loop_nest", "omp.taskloop {\nomp.loop_nest (%i, %j) : i32 = (%one, %one) to (%ten, %ten) inclusive step (%one, " +
		"%one) $ {\nomp.yield\n}\n}",
		[]string{"collapse(2)"}},
	{"sections", "omp.parallel {\nomp.sections $ {\nomp.section BODY END\nomp.flush END",
		[]string{"nowait"}},
	{"sections", "omp.parallel {\nomp.sections $ {\nomp.section {\n^bb0(%b: PTR): END END END", []string{
		placed[0], copies[1], barriers[0]}},
	{"sections", "omp.parallel {\nomp.sections $ { END\nomp.flush END", []string{"nowait"}},
	{"sections", "omp.parallel {\nomp.sections $ {\nomp.section {\n^bb0(%b: PTR): END END END", []string{
		"reduction(@add %p -> %a : PTR) / reduction(@add %q -> %a : PTR)", modifiers[0],
		"nowait with a reduction is nowait reduction(@add %p -> %a : PTR) / reduction(@add %p -> %a : PTR)",
	}},
	{"single", "omp.single $ BODY", all(placed, copies, []string{"nowait",
		"copyprivate(%p -> @copy : PTR)",
		"nowait with copyprivate is nowait copyprivate(%p -> @copy : PTR) / copyprivate(%p -> @copy : PTR)",
	})},
	{"masked", "omp.masked $ BODY", []string{"filter(%n : i32)"}},
	{"critical", "omp.critical $ BODY", []string{"name is (@plain)"}},
	{"ordered.region", "omp.ordered.region $ BODY", []string{"simd is par_level_simd"}},
	{"cancel", "omp.parallel {\nomp.cancel cancellation_construct_type(parallel) $ END", conditions},
	{"flush", "omp.flush $", []string{"list is (%p : PTR)"}},
	{"atomic.read", "omp.atomic.read %q = %p $ : PTR, PTR, i32", atomicity},
	{"atomic.write", "omp.atomic.write %p = %n $ : PTR, i32", atomicity},
	{"atomic.update",
		"omp.atomic.update $ %p : PTR {\n^bb0(%old: i32):\n%new = llvm.add %old, %n : i32\nomp.yield(%new : i32)\n}",
		atomicity},
	{"atomic.capture",
		"omp.atomic.capture $ {\nomp.atomic.read %q = %p : PTR, PTR, i32\nomp.atomic.write %p = %n : PTR, i32\n}",
		atomicity},
	{"task", "%c2 = llvm.icmp \"eq\" %n, %k : i32\nomp.task $ BODY",
		all(placed, conditions, copies, depend, tasking, []string{"detach(%q : PTR)"})},
	{"taskloop", "%c2 = llvm.icmp \"eq\" %n, %k : i32\nomp.taskloop $ { NEST }",
		all(placed, conditions, copies, barriers[:1], reductions, tasking, []string{
			"nogroup", "grainsize(%n : i32)", "strict is grainsize(strict, %n : i32) / grainsize(%n : i32)",
			"num_tasks(%n : i32)", "strict is num_tasks(strict, %n : i32) / num_tasks(%n : i32)",
		})},
	{"taskgroup", "omp.taskgroup $ BODY", all(allocates, []string{"task_reduction(@add %p -> %a : PTR)"})},
	{"taskwait", "omp.taskwait $", all(depend, []string{"nowait is " + depend[0] + " nowait / " + depend[0]})},

	{"target", "MAP omp.target $ { END", all(allocates, moving, depend, privates, []string{
		"private_barrier is " + privates[0] + " private_barrier / " + privates[0],
		"map is map_entries(%m -> %a : PTR)", "has_device_addr(%m -> %a : PTR)", "ompx_bare",
		"in_reduction(@add %p -> %a : PTR)",
	})},
	{"target", "omp.target $ {\nomp.parallel { END END", []string{"thread_limit(%n : i32)"}},
	{"teams", "omp.target host_eval(%n -> %h, %k -> %g : i32, i32) {\n%no = llvm.mlir.constant(false) : " +
		"i1\nomp.teams $ { END END", []string{
		"if is if(%no) num_teams(%g : i32 to %h : i32) / num_teams(%g : i32 to %h : i32)",
		"num_teams(%g : i32 to %h : i32) / num_teams(%h : i32 to %g : i32)",
	}},
	{"target_data", "MAP omp.target_data map_entries(%m : PTR) $ BODY", all(moving[:2], []string{
		"use_device_ptr(%m -> %a : PTR)", "use_device_addr(%m -> %a : PTR)",
	})},
	{"target_enter_data", "MAP omp.target_enter_data map_entries(%m : PTR) $", all(moving, depend)},
	{"target_update", "MAP omp.target_update map_entries(%m : PTR) $", all(moving, depend)},
	{"target_exit_data", "%m = omp.map.info var_ptr(%p : PTR, i32) map_clauses(from) capture(ByRef) -> PTR\n" +
		"omp.target_exit_data map_entries(%m : PTR) $", all(moving, depend)},
	{"map.info", "%m = omp.map.info var_ptr(%p : PTR, i32) $ -> PTR\nomp.target map_entries(%m -> %a : PTR) { END",
		[]string{
			"map_clauses(tofrom) capture(ByRef) / map_clauses(to) capture(ByRef)",
			"map_clauses(always, to) capture(ByRef) / map_clauses(to) capture(ByRef)",
			"map_clauses(close, to) capture(ByRef) / map_clauses(to) capture(ByRef)",
			"map_clauses(present, to) capture(ByRef) / map_clauses(to) capture(ByRef)",
			"map_clauses(ompx_hold, to) capture(ByRef) / map_clauses(to) capture(ByRef)",
			"capture is map_clauses(to) capture(ByCopy) / map_clauses(to) capture(ByRef)",
		}},
	{"map.bounds", "%b = omp.map.bounds $\n%m = omp.map.info var_ptr(%p : PTR, !llvm.array<10 x i32>) " +
		"map_clauses(to) capture(ByRef) " +
		"bounds(%b) -> PTR\nomp.target_update map_entries(%m : PTR)", []string{
		"lower_bound(%long : i64) upper_bound(%wide : i64) / lower_bound(%wide : i64) upper_bound(%wide : i64)",
		"upper_bound(%long : i64) lower_bound(%wide : i64) / lower_bound(%wide : i64) upper_bound(%wide : i64)",
		"stride(%long : i64) lower_bound(%long : i64) upper_bound(%wide : i64) / lower_bound(%long : i64) " +
			"upper_bound(%wide : i64)",
	}},
}
