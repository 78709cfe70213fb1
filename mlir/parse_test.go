package mlir

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/source"
)

// TestEveryOpIsInTheTestData also fixes the number of ops, which is LLVM 22's.
func TestEveryOpIsInTheTestData(t *testing.T) {
	missing := maps.Clone(allOps())
	delete(missing, "omp.taskloop.context") // those two are a later release's
	delete(missing, "omp.taskloop.wrapper")
	for _, name := range laterOpNames() {
		delete(missing, name)
	}
	counts := map[string]int{}
	for _, file := range readFiles(t, "testdata/valid/*.mlir") {
		for op := range mustRead(t, file).Op.Walk() {
			if missing[op.Name] == nil {
				continue
			}
			delete(missing, op.Name)
			family, _, _ := strings.Cut(strings.Replace(op.Name, "llvm.intr.", "intrinsic.", 1), ".")
			counts[family]++
		}
	}
	if want := map[string]int{"builtin": 1, "llvm": 80, "intrinsic": 204, "omp": 54}; len(missing) > 0 ||
		!maps.Equal(counts, want) {
		t.Errorf("read %v, want %v; missing %v", counts, want, slices.Sorted(maps.Keys(missing)))
	}
}

func TestEveryRuleNamesAnOpOrAClause(t *testing.T) {
	var clauses []string
	for _, row := range ompClauses {
		clauses = append(clauses, row.name)
	}
	require := func(names []string, rows []checkRow) {
		for _, row := range rows {
			for pattern := range strings.FieldsSeq(row.names) {
				if !slices.ContainsFunc(names, func(name string) bool {
					return checksFor(name, []checkRow{{names: pattern}}) != nil
				}) {
					t.Errorf("nothing is named %s", pattern)
				}
			}
		}
	}
	require(clauses, clauseChecks)
	require(slices.Collect(maps.Keys(allOps())), slices.Concat(instructionChecks, symbolChecks, constructChecks,
		loopChecks, targetChecks, laterChecks))
}

// TestSpellings reads each spelling of another release, and LLVM 22's, as the same module.
func TestSpellings(t *testing.T) {
	const (
		loop    = " { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } } "
		mapped  = "%m = omp.map.info var_ptr(%p : !llvm.ptr, i32) "
		reducer = " init { ^a(%x: !llvm.ptr): omp.yield(%x : !llvm.ptr) } combiner { ^a(%x: !llvm.ptr, %y: " +
			"!llvm.ptr): omp.yield(%x : !llvm.ptr) }"
		tbaa = `tbaa = [#llvm.tbaa_tag<base_type = <id = "t", members = {}>, access_type = <id = "t", members = {}>, offset = 0>]`
	)
	inFunc := func(body string) string {
		return "llvm.func @f(%p: !llvm.ptr, %n: i32) {\n" + body + "\nllvm.return\n}"
	}
	for _, c := range []struct{ name, other, llvm22 string }{
		{"21 map with no transfer",
			inFunc(mapped + "map_clauses(exit_release_or_enter_alloc) capture(ByRef) -> !llvm.ptr"),
			inFunc(mapped + "map_clauses(none) capture(ByRef) -> !llvm.ptr")},
		{"21 generic map type",
			inFunc(`%m = "omp.map.info"(%p) <{map_capture_type = #omp<variable_capture_kind(ByRef)>, map_type = 519 : ui64, ` +
				`operandSegmentSizes = array<i32: 1, 0, 0, 0>, var_type = i32}> : (!llvm.ptr) -> !llvm.ptr`),
			inFunc(mapped + "map_clauses(always, implicit, tofrom) capture(ByRef) -> !llvm.ptr")},
		{"21 linear",
			inFunc("%a = llvm.alloca %n x i64 : (i32) -> !llvm.ptr omp.wsloop linear(%a = %n : !llvm.ptr, %p = %n : " +
				"!llvm.ptr)" + loop),
			inFunc("%a = llvm.alloca %n x i64 : (i32) -> !llvm.ptr omp.wsloop linear(%a = %n : !llvm.ptr, %p = %n : " +
				"!llvm.ptr)" + loop +
				"{linear_var_types = [i64, i32]}")},
		{"21 collapsing is read as 22 reads it",
			inFunc("omp.wsloop { omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) step (%n, %n) { omp.yield } }"),
			inFunc("omp.wsloop { omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) step (%n, %n) collapse(1) { " +
				"omp.yield } }")},
		{"21 declare target",
			"llvm.func @f() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), " +
				"capture_clause = (to)>}",
			"llvm.func @f() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause " +
				"= (to), automap = false>}"},
		{"21 lifetime", inFunc("llvm.intr.lifetime.start 4, %p : !llvm.ptr"),
			inFunc("llvm.intr.lifetime.start %p : !llvm.ptr")},
		{"later map name",
			inFunc(mapped + `map_clauses(to) capture(ByRef) name("x") partial_map(true) -> !llvm.ptr`),
			inFunc(mapped + `map_clauses(to) capture(ByRef) -> !llvm.ptr {name = "x", partial_map = true}`)},
		{"later pointer member",
			inFunc("%m = omp.map.info var_ptr(%p : !llvm.ptr, !llvm.struct<(ptr)>) map_clauses(to) capture(ByRef) " +
				"var_ptr_ptr(%p : !llvm.ptr, i32) -> !llvm.ptr"),
			inFunc(mapped + "map_clauses(to) capture(ByRef) var_ptr_ptr(%p : !llvm.ptr) -> !llvm.ptr")},
		{"later linear",
			inFunc("omp.simd linear(%p : !llvm.ptr = %n : i32) linear_var_types([i64])" + loop),
			inFunc("omp.simd linear(%p = %n : !llvm.ptr)" + loop + "{linear_var_types = [i64]}")},
		{"later taskloop",
			inFunc("omp.taskloop.context nogroup { %c = llvm.mlir.zero : i32 omp.taskloop.wrapper" + loop +
				"omp.terminator } {omp.combined}"),
			inFunc("%c = llvm.mlir.zero : i32 omp.taskloop nogroup" + loop)},
		{"later by-reference reduction",
			"omp.declare_reduction @r byref_element_type(i32) : !llvm.ptr" + reducer,
			"omp.declare_reduction @r : !llvm.ptr attributes {byref_element_type = i32}" + reducer},
		{"later declare target",
			"llvm.func @f() attributes {omp.declare_target = #omp.declaretarget<device_type = any, capture_clause = " +
				"to, implicit = false>}",
			"llvm.func @f() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), " +
				"capture_clause = (to)>}"},
		{"later requires",
			"module attributes {omp.requires = #omp.clause_requires<unified_address|reverse_offload>} {}",
			"module attributes {omp.requires = #omp<clause_requires reverse_offload|unified_address>} {}"},
		{"later load and store properties",
			inFunc("%0 = llvm.load %p <" + tbaa + "> : !llvm.ptr -> i32 llvm.store %0, %p <alignment = 4, " + tbaa +
				"> : i32, !llvm.ptr"),
			inFunc("%0 = llvm.load %p {" + tbaa + "} : !llvm.ptr -> i32 llvm.store %0, %p {alignment = 4 : i64, " +
				tbaa + "} : i32, !llvm.ptr")},
	} {
		t.Run(c.name, func(t *testing.T) {
			other, said := readText(c.other)
			if len(said) > 0 {
				t.Fatal(said[0])
			}
			requireSame(t, dump(other, false), dump(mustRead(t, &source.File{Text: c.llvm22}), false))
		})
	}
	for _, kind := range []string{"generic", "spmd", "spmd_no_loop", "bare"} {
		m := mustRead(t, &source.File{Text: inFunc("omp.target kernel_type(" + kind + ") { omp.terminator }")})
		if got := m.Ops()[0].Regions[0].Entry().Ops[0].Attr("kernel_type").Str(); got != kind {
			t.Errorf("kernel_type(%s) is read as %q", kind, got)
		}
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"255 : i8":                    "-1",
		"255 : ui8":                   "ff",
		"-0x80 : i8":                  "-80",
		"true":                        "1",
		"18446744073709551616 : i128": "10000000000000000",
		"0.1 : f32":                   "3dcccccd",
		"-0.0":                        "8000000000000000",
		"65520.0 : f16":               "7c00",
		"6.0e-8 : f16":                "1",
		"1.00390625 : bf16":           "3f80",
		"1.5 : f80":                   "3fffc000000000000000",
		"-2.0 : f128":                 "c0000000000000000000000000000000",
		"0x7FF8000000000001 : f64":    "7ff8000000000001",
	} {
		m := mustRead(t, &source.File{Text: "module attributes {a.n = " + text + "} {}"})
		if got := m.Op.Attr("a.n").Big().Text(16); got != want {
			t.Errorf("%s is read as %s, want %s", text, got, want)
		}
	}
}

func TestForeignTextAndLateLocations(t *testing.T) {
	m := mustRead(t, &source.File{Text: `
		llvm.func @f() attributes {fir.a = #fir.var_attrs<target, "a>b">, fir.t = !fir.ref<!fir.array<?xi32>>} {
			%0:2 = "test.pair"() : () -> (i32, i64)
			%1 = llvm.add %0#1, %0#1 : i64 loc(#late)
			llvm.return
		}
		#late = loc(callsite("name"("a.f90":3:4) at fused["b.f90":1:2, unknown]))`})
	f := m.Symbol("f")
	if a, typ := f.Attr("fir.a").Str(), f.Attr("fir.t").Type().String(); a != `#fir.var_attrs<target, "a>b">` ||
		typ != "!fir.ref<!fir.array<?xi32>>" {
		t.Errorf("foreign text is carried as %s and %s", a, typ)
	}
	ops := f.Region("body").Entry().Ops
	if ops[1].Operands[0] != ops[0].Results[1] {
		t.Error("%0#1 is not the second result")
	}
	if at := ops[1].Loc.Find(LocFile); at == nil || at.Name != "a.f90" || at.Line != 3 || at.Col != 4 ||
		ops[1].Loc.Children[1].Kind != LocFile {
		t.Errorf("the location is %+v", ops[1].Loc)
	}
}
