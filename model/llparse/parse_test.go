package llparse_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llparse"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

func parse(text string) (*model.Module, []source.Diagnostic) {
	return llparse.Parse(&source.File{Name: "x.ll", Text: text})
}

func mustParse(t testing.TB, text string) *model.Module {
	t.Helper()
	m, diagnostics := parse(text)
	if m == nil {
		t.Fatalf("%v\nin\n%s", diagnostics, text)
	}
	return m
}

func wantPrint(t *testing.T, input, want string) {
	t.Helper()
	got, wanted := strings.Split(llprint.String(mustParse(t, input)), "\n"), strings.Split(want, "\n")
	for i := range min(len(got), len(wanted)) {
		if got[i] != wanted[i] {
			t.Fatalf("line %d is\n%s\nwant\n%s", i+1, got[i], wanted[i])
		}
	}
	if len(got) != len(wanted) {
		t.Fatalf("got %d lines, want %d", len(got), len(wanted))
	}
}

// printed returns the files of testdata, which LLVM 22's opt printed.
func printed(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/*.ll")
	if len(paths) == 0 {
		t.Fatal("testdata has no modules")
	}
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = string(data)
	}
	return texts
}

func TestPrintsBackUnchanged(t *testing.T) {
	for name, text := range printed(t) {
		t.Run(name, func(t *testing.T) {
			wantPrint(t, text, text)
			wantPrint(t, strings.ReplaceAll(text, "\n", "\r\n"), text)
			wantPrint(t, strings.ReplaceAll(strings.TrimSpace(text), "\n  ", "\n\t"), text)
		})
	}
}

func TestPrintsBackLLVMsRandomModules(t *testing.T) {
	for seed := range 6 {
		text := llvmtest.Run(t, "", "llvm-stress", "-size=300", fmt.Sprint("-seed=", seed))
		wantPrint(t, text, text)
	}
}

func TestPrintsBackClangsOutput(t *testing.T) {
	const source = `
		struct A { virtual int f(); virtual ~A(); };
		int A::f() { return 1; }
		double sum(A *a, double *x, int n) {
			double s = 0;
			try { s = a->f(); } catch (int e) { s = e; }
			#pragma omp parallel for simd reduction(+: s)
			for (int i = 0; i < n; i++) s += x[i] * 0.7;
			return s;
		}`
	for _, level := range []string{"-O0", "-O2"} {
		text := llvmtest.Run(t, source, "clang", "-xc++", "--target=x86_64-linux-gnu", "-fopenmp", "-g", level, "-S",
			"-emit-llvm", "-o-", "-")
		wantPrint(t, text, text)
	}
}

func TestKeepsTheOrderOfPredecessors(t *testing.T) {
	for _, preds := range []string{"%a, %b, %0", "%0, %b, %a", "%b, %0, %a"} {
		text := fmt.Sprintf("\ndefine void @f() {\n  br label %%c\n\n%-50s; No predecessors!\n  br label %%c\n\n"+
			"%-50s; preds = %s\n  ret void\n\n%-50s; No predecessors!\n  br label %%c\n}\n", "a:", "c:", preds, "b:")
		wantPrint(t, text, text)
	}
}

func TestReadsWhatPeopleWrite(t *testing.T) {
	wantPrint(t, `
		declare void @llvm.dbg.value(metadata, metadata, metadata)
		define ccc half @f(ptr, i32) nounwind { ; a comment
		  alloca double
		  %9 = load i64, ptr %0
		  call void @llvm.dbg.value(metadata i64 %9, metadata !7, metadata !DIExpression()), !dbg !7
		  br label %10
		  ret half -0.5
		}
		!7 = !{}`, `
declare void @llvm.dbg.value(metadata, metadata, metadata)

; Function Attrs: nounwind
define half @f(ptr %0, i32 %1) #0 {
  %3 = alloca double, align 8
  %4 = load i64, ptr %0, align 4
    #dbg_value(i64 %4, !0, !DIExpression(), !0)
  br label %5

5:                                                ; preds = %2
  ret half 0xHB800
}

attributes #0 = { nounwind }

!0 = !{}
`)
}

func TestReadsCommentsHexadecimalAndUndeclaredIntrinsics(t *testing.T) {
	m := mustParse(t, `/* a comment; on
		two lines */ define i16 @f(i16 %x) {
		  %a = add i16 %x, /* here too */ u0x8001
		  %b = call i16 @llvm.smax(i16 %a, i16 s0x0F)
		  ret i16 %b
		}`)
	first := m.Func("f").Entry().First()
	got := fmt.Sprint(first.TextLine(), llprint.Instr(first), llprint.Instr(first.Next()))
	for _, want := range []string{"3", "add i16 %x, -32767", "call i16 @llvm.smax.i16(i16 %a, i16 -1)"} {
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestReadsTheFloatsOfLaterReleases(t *testing.T) {
	for later, want := range map[string]string{
		"float f0x3F4C422A": "float 0x3FE9884540000000", "half f0x3C00": "half 0xH3C00",
		"double f0x4000000000000000": "double 2.000000e+00", "float f0x00000000": "float 0.000000e+00",
		"fp128 f0x3FFF0000000000000000000000000001": "fp128 0xL00000000000000013FFF000000000000",
		"x86_fp80 f0x3FFF8000000000000000":          "x86_fp80 0xK3FFF8000000000000000",

		"float 1.000000e-01": "float 0x3FB99999A0000000", "double -0x1.8p+1": "double -3.000000e+00",
		"float -inf": "float 0xFFF0000000000000", "double +qnan": "double 0x7FF8000000000000",
		"half +nan(0x1)": "half 0xH7E01", "half -snan(0x2)": "half 0xHFC02",
		"fp128 +inf": "fp128 0xL00000000000000007FFF000000000000", "x86_fp80 1.5": "x86_fp80 0xK3FFFC000000000000000",
	} {
		if got := llprint.String(mustParse(t, "@g = global "+later)); !strings.Contains(got, want) {
			t.Errorf("%s is read as %s, want %s", later, got, want)
		}
	}
}

const ofLaterRelease = `target triple = "amdgpu9.0a-amd-amdhsa"
	@g = global { float, half, double } { float f0x3F4C422A, half -snan(0x2), double -0x1.8p+1 }
	define void @f() #0 prefalign(16) { ret void }
	attributes #0 = { denormal_fpenv(float: preservesign) unheard_of }
	!llvm.ident = !{!0}
	!0 = !{!"flang version 23.0.0git"}
	!1 = !DIBasicType(name: "int", line: 3)`

func TestKeepsWhatALaterReleaseAdds(t *testing.T) {
	m, diagnostics := parse(ofLaterRelease)
	if m == nil || len(diagnostics) > 0 || !m.Func("f").Props().Attrs.Func.Has("unheard_of") {
		t.Fatalf("got %v", diagnostics)
	}
	if triple := m.Header().Triple; triple != "amdgcn-amd-amdhsa" {
		t.Errorf("the triple is %s, which no check takes for a GPU's", triple)
	}
}

// broken is a module that LLVM would not read, as it would print it.
const broken = `
define void @parent(i32 %n) {
entry:
  %step = add i32 %n, i64 1
  %early = add i32 %late, <badref>
  %late = load atomic i32, ptr <badref> release, align 4
  store i32 0, <null operand!>, align 4

open:                                             ; preds = %body
}

define void @outlined() {
body:
  %x = phi i32 [ %step, %entry ]
  ret i32 %n
  br label %open
}
`

func TestReadsBrokenModules(t *testing.T) {
	wantPrint(t, broken, broken)
	m, diagnostics := parse(broken)
	phi, parent := m.Func("outlined").Entry().First(), m.Func("parent")
	if phi.Operand(0) != parent.Entry().First() || phi.Incoming()[0] != parent.Entry() {
		t.Errorf("%s does not refer to @parent", llprint.Instr(phi))
	}
	const want = "x.ll:14:18: warning: %step is not defined in @outlined; it is taken to be the one in @parent"
	if len(diagnostics) != 4 || diagnostics[0].Error() != want {
		t.Errorf("got %v, want four warnings from %s on", diagnostics, want)
	}
}

func TestEntitiesKnowTheirLines(t *testing.T) {
	m := mustParse(t,
		"@g = global i8 0\ndefine void @f() {\n  br label %end\n\nend:\n  switch i8 0, label %end [\n ]\n}")
	f := m.Func("f")
	got := [...]int{m.Global("g").TextLine(), f.TextLine(), f.Entry().First().TextLine(), f.LastBlock().TextLine(),
		f.LastBlock().First().TextLine()}
	if want := [...]int{1, 2, 3, 5, 6}; got != want {
		t.Errorf("got lines %v, want %v", got, want)
	}
}

const from22 = "\n!llvm.ident = !{!0}\n!0 = !{!\"clang version 22.1.8\"}"

// mistakes holds inputs with a ‸ where their error is, and a part of that error.
var mistakes = [...]struct{ text, message string }{
	{"module ‸{", "expected 'asm'"},
	{"‸hello", "expected a function, a global"},
	{"‸\x1b[31m", "colour code (U+001B)"},
	{"‸\x07", `unexpected character "\a"`},
	{`source_filename = ‸"open`, "does not end on its line"},
	{`target datalayout = ‸"q"`, "malformed data layout"},
	{"define void @f() {\n  ret void‸\n", "is it cut off?"},
	{"@g = global i8 0\n‸@g = global i8 1", "@g is defined twice"},
	{"@g = global ptr ‸@h", "@h is not defined"},
	{"@g = global ‸%t zeroinitializer", "%t is not defined"},
	{"@g = global i8 0, !a ‸!3", "!3 is not defined"},
	{"declare void @f() ‸#1", "#1 is not defined"},
	{"‸@g = global i8 0, comdat", "no comdat"},
	{"@g = global ptr addrspace(1) ‸@g", "has the type ptr, not ptr addrspace(1)"},
	{"@g = global i8‸* null", "typed pointer"},
	{"declare i8 ‸addrspace(1)* @f()", "typed pointer"},
	{"@g = global ‸i0 0", "from 1 to"},
	{"@g = global [2 x ‸void] undef", "no value has the type void"},
	{"@g = global <‸0 x i8> undef", "cannot be empty"},
	{"@g = global <2 x ‸{}> undef", "numbers or pointers"},
	{"‸%t = type { [2 x %u] }\n%u = type { %t }", "%t holds itself"},
	{"@g = global float ‸0.1" + from22, "not a value of the type float"},
	{"@g = global half ‸65536.0", "not a value of the type half"},
	{"@g = global ptr ‸0", "not a value of the type ptr"},
	{"@g = global [2 x i8] ‸[i8 1]", "has 2 members, not 1"},
	{"@g = global { i8 } { ‸i16 1 }", "must have the type i8"},
	{`@g = global [2 x i8] ‸c"abc"`, "has the type [3 x i8]"},
	{"@g = global i8 0, align ‸3", "power of two"},
	{"@g = global ptr blockaddress(‸@g, %a)", "not a function with a body"},
	{"declare void @f() ‸quick", "found 'quick'"},
	{"define void @f() ‸prefix i8 0 {", "'prefix' is not supported"},
	{"define void @f() {\n ‸jump\n}", "expected an instruction, found 'jump'"},
	{"define void @f() {\n ‸callbr void asm", "'callbr' is not supported"},
	{"define void @f() {\n ret i8 ‸%x\n}", "%x is not defined in @f"},
	{"define void @f() {\n br label ‸%x\n}", "%x is not defined in @f"},
	{"define void @f(ptr %x) {\n ret i8 ‸%x\n}", "%x has the type ptr in @f, not i8"},
	{"define void @f(ptr %x) {\n‸x:\n}", "defined twice in @f"},
	{"define void @f() {\n ‸%x = ret void\n}", "no result to name"},
	{"define void @f() {\n extractvalue { i8 } undef, ‸1\n}", "has no member 1"},
	{"define void @f() {\n icmp ‸oeq i8 0, 0\n}", "expected a predicate"},
	{"define void @f() {\n fence ‸soon\n}", "expected a memory ordering"},
	{"!0 = !DIFile(‸\"a\")", "the name of a field"},
	{"!0 = !DIFile(line: ‸1.5)", "a whole number"},
	{"‸/* open", "has no end"},
	{"@g =‸\u00a0global i8 0", "a non-breaking space (U+00A0)"},
	{"module ‸attributes {} {\n llvm.func @f()\n}", "looks like MLIR"},
	{`!0 = !DIFile(filename: "a", ‸cc: "b")`, "has no field 'cc'"},
	{`!0 = !DIFile(filename: "a"‸)`, "needs the field 'directory'"},
	{`!0 = !DIBasicType(name: "a", ‸name: "b")`, "given twice"},
	{"!0 = distinct !DISubprogram(scope: ‸alloca)", "cannot hold 'alloca'"},
	{"!0 = !DILocation(column: ‸65536, scope: !0)", "cannot hold '65536'"},
	{"!0 = ‸!DIThing()", "no kind of node"},
	{"attributes #0 = { ‸quick }" + from22, "no attribute 'quick'"},
	{"define void @f() {\n call ‸label @f()\n}", "cannot return a label"},
	{"define void @f() {\n and ‸nsw i8 0, 0\n}", "and cannot be 'nsw'"},
	{"define void @f() {\n ‸call fast void @f()\n}", "has fast-math flags"},
	{"define void @f() {\n call void ‸@llvm.unheard.of()\n}", "neither declared nor an intrinsic"},
	{"define void @f() {\n call i8 ‸@llvm.sqrt(i8 0)\n}", "llvm.sqrt cannot return i8"},
	{"@g = global float ‸f0x3F80", "not a value of the type float"},
}

func TestErrorsAreLocated(t *testing.T) {
	for _, c := range mistakes {
		before, after, _ := strings.Cut(c.text, "‸")
		m, diagnostics := parse(before + after)
		if m != nil || len(diagnostics) != 1 {
			t.Errorf("%q: got %v, want one error", c.text, diagnostics)
		} else if d := diagnostics[0]; int(d.Pos) != len(before) || !strings.Contains(d.Message, c.message) {
			t.Errorf("%q: got %v, want %q", c.text, d, c.message)
		}
	}
}

func TestReportsAnErrorForEachFunction(t *testing.T) {
	_, diagnostics := parse(
		"define void @f() {\n add i8 ,\n}\ndefine void @g() {\n ret void\n}\ndefine void @h() {\n sub\n}")
	if len(diagnostics) != 2 || !strings.HasPrefix(diagnostics[0].Error(), "x.ll:2:") ||
		!strings.HasPrefix(diagnostics[1].Error(), "x.ll:9:") {
		t.Errorf("got %v, want errors on lines 2 and 9", diagnostics)
	}
}

func TestLimits(t *testing.T) {
	nest := func(n int, open, core, end string) string {
		return strings.Repeat(open, n) + core + strings.Repeat(end, n)
	}
	chain := func(n int, members string) string {
		var text strings.Builder
		text.WriteString("%t0 = type { i8 }\n")
		for i := range n {
			fmt.Fprintf(&text, "%%t%d = type { %s }\n", i+1, strings.ReplaceAll(members, "T", fmt.Sprintf("%%t%d", i)))
		}
		return text.String()
	}
	const deep = "nested deeper than the limit of 4096 levels"
	for _, c := range []struct {
		text        func(n int) string
		fine, great int
		message     string
	}{
		{func(n int) string { return "@g = external global " + nest(n, "[1 x ", "i8", "]") }, 2000, 100000, deep},
		{func(n int) string { return "!0 = " + nest(n, "!{", "", "}") }, 2000, 100000, deep},
		{func(n int) string { return "@g = global i8 " + nest(n, "add (i8 1, i8 ", "1", ")") }, 2000, 100000, deep},
		{func(n int) string {
			return "@g = global <1 x i8> " + nest(n, "splat (i8 extractelement (<1 x i8> ", "undef", ", i8 0))")
		}, 2000, 100000, deep},
		{func(n int) string { return chain(n, "T") }, 2000, 5000, deep},
		{func(n int) string { return chain(n, "T, T") }, 15, 80, "more than the limit of 1048576 parts"},
		{func(n int) string {
			return fmt.Sprintf("@g = global <%d x i8> splat (i8 1)", n)
		}, 4096, 1 << 30, "more than the limit of 16777216 elements"},
		{func(n int) string {
			return "@g = global i65536 " + strings.Repeat("9", n)
		}, 10000, 1000000, "wider than the limit of 65536 bits"},
	} {
		mustParse(t, c.text(c.fine))
		if m, diagnostics := parse(c.text(c.great)); m != nil || !strings.Contains(diagnostics[0].Message, c.message) {
			t.Errorf("%s: got %v, want %q", c.text(2), diagnostics, c.message)
		}
	}
}

// FuzzParse checks that any text gives an error in the file, or else a module
// whose print reads back as itself.
func FuzzParse(f *testing.F) {
	for _, text := range printed(f) {
		f.Add(text)
		for line := range strings.Lines(text) {
			if strings.HasPrefix(line, "  ") {
				line = "define void @f(i32 %a, i32 %x, ptr %p, ptr %f) {\n" + line + "}"
			}
			f.Add(line)
		}
	}
	f.Add(broken)
	f.Add(ofLaterRelease)
	for _, c := range mistakes {
		f.Add(strings.Replace(c.text, "‸", "", 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, diagnostics := parse(text)
		for _, d := range diagnostics {
			if int(d.Pos) > len(text) {
				t.Fatalf("%q is past the end", d.Message)
			}
		}
		if m == nil && len(diagnostics) == 0 {
			t.Fatal("no module and no error")
		}
		if m == nil {
			return
		}
		// A value of another function may print as one of this function does.
		first := llprint.String(m)
		if len(diagnostics) == 0 {
			wantPrint(t, first, first)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	var text strings.Builder
	text.WriteString("define void @f(ptr %p) {\n")
	for i := 1; i <= 100000; i += 2 {
		fmt.Fprintf(&text, "  %%%d = load i32, ptr %%p, align 4\n  %%%d = add nsw i32 %%%d, %d\n", i, i+1, i, i)
	}
	text.WriteString("  ret void\n}\n")
	b.SetBytes(int64(text.Len()))
	for b.Loop() {
		mustParse(b, text.String())
	}
}
