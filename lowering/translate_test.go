package lowering_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

var update = flag.Bool("update", false, "rewrite testdata/*.ll with what mlir-translate prints")

// start reads a valid module and returns a translator for it.
func start(t testing.TB, input string, opts lowering.Options) *lowering.Translator {
	t.Helper()
	file, err := source.NewFile("input.mlir", []byte(input))
	if err != nil {
		t.Fatal(err)
	}
	src, errs := mlir.Parse(file)
	if len(errs) == 0 {
		errs = mlir.Verify(src)
	}
	if len(errs) > 0 {
		t.Fatal(errs[0])
	}
	return lowering.New(src, opts)
}

// mustTranslate translates as LLVM 22 does, defects and all.
func mustTranslate(t testing.TB, input string) string {
	t.Helper()
	like, _ := defect.Like(string(defect.LLVM22))
	tr := start(t, input, lowering.Options{Defects: like})
	if err := tr.Translate(); err != nil {
		t.Fatal(err)
	}
	return llprint.String(tr.Module)
}

func firstDifference(a, b string) int {
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}

func lineAt(text string, at int) string {
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:at], '\n')+1:], "\n")
	return line
}

func difference(got, want string) string {
	at := firstDifference(got, want)
	return fmt.Sprintf("line %d\n got: %s\nwant: %s", 1+strings.Count(got[:at], "\n"), lineAt(got, at),
		lineAt(want, at))
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// eachCase runs a subtest on each module in testdata, with the path of its expected output.
func eachCase(t *testing.T, test func(t *testing.T, input, stored string)) {
	paths, err := filepath.Glob("testdata/*.mlir")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no test data: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			test(t, readFile(t, path), strings.TrimSuffix(path, ".mlir")+".ll")
		})
	}
}

func TestStoredOutputIsLLVMs(t *testing.T) {
	eachCase(t, func(t *testing.T, input, stored string) {
		want := llvmtest.Translate(t, input)
		if *update {
			if err := os.WriteFile(stored, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got := readFile(t, stored); got != want {
			t.Error(difference(got, want))
		}
	})
}

func TestTranslationMatchesStoredOutput(t *testing.T) {
	eachCase(t, func(t *testing.T, input, stored string) {
		if got, want := mustTranslate(t, input), readFile(t, stored); got != want {
			t.Error(difference(got, want))
		}
	})
}

func TestGenericFormTranslatesAlike(t *testing.T) {
	eachCase(t, func(t *testing.T, input, _ string) {
		generic := llvmtest.Run(t, input, "mlir-opt", "--mlir-print-op-generic", "--mlir-print-debuginfo")
		if got, want := mustTranslate(t, generic), llvmtest.Translate(t, generic); got != want {
			t.Error(difference(got, want))
		}
	})
}

// The test data must reach every op of LLVM 22's dialect.
func TestEveryOpIsCovered(t *testing.T) {
	seen := map[string]bool{}
	eachCase(t, func(t *testing.T, input, _ string) {
		for op := range start(t, input, lowering.Options{}).Source.Op.Walk() {
			seen[op.Name] = true
		}
	})
	core, intrinsics := 0, 0
	for name := range seen {
		if strings.HasPrefix(name, "llvm.intr.") {
			intrinsics++
		} else if strings.HasPrefix(name, "llvm.") {
			core++
		}
	}
	if core != 80 || intrinsics != 204 {
		t.Errorf("the test data has %d core ops and %d intrinsics, want 80 and 204", core, intrinsics)
	}
}

func TestWideRealsKeepTheirDigits(t *testing.T) {
	for literal, want := range map[string]string{
		"-0.1 : f80":                         "0xKBFFBCCCCCCCCCCCCCCCD",
		"1.18973149535723176502E+4932 : f80": "0xK7FFEFFFFFFFFFFFFFFFF",
		"3.64519953188247460253E-4951 : f80": "0xK00000000000000000001",
		"0.1 : f128":                         "0xL999999999999999A3FFB999999999999",
		"-0.0 : f128":                        "0xL00000000000000008000000000000000",
	} {
		_, typ, _ := strings.Cut(literal, ":")
		tr := start(t, "llvm.mlir.global @g("+literal+") :"+typ, lowering.Options{})
		if err := tr.Translate(); err != nil || !strings.Contains(llprint.String(tr.Module), want) {
			t.Errorf("%s: got error %v and\n%swant %s", literal, err, llprint.String(tr.Module), want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ input, want string }{
		{"llvm.func @f() {\n%0 = \"nvvm.read.ptx.sreg.tid.x\"() : () -> i32\nllvm.return\n}", `:2:.*nvvm dialect`},
		{`llvm.func @f() attributes {rocdl.kernel}`, `:1:.*rocdl\.kernel.*rocdl dialect`},
		{`llvm.func @f() attributes {passthrough = [["cold", "very"]]}`, `"cold" takes no value`},
		{`llvm.func @f() attributes {passthrough = ["alignstack"]}`, `"alignstack" needs a value`},
		{`llvm.func @f() attributes {passthrough = [1]}`, `a string or a pair of strings`},
		{`module attributes {llvm.data_layout = "q:1"} {}`, `data layout`},
		{`module attributes {dlti.dl_spec = #dlti.dl_spec<bf16 = dense<16> : vector<2xi64>>} {}`, `entry for bf16`},
		{`module attributes {llvm.module_asm = "nop"} {}`, `list of strings`},
		{"llvm.comdat @a { llvm.comdat_selector @s any }\nllvm.comdat @b { llvm.comdat_selector @s any }",
			`:2:.*declared twice`},
		{"llvm.mlir.global @g() : i64 {\n%0 = llvm.mlir.addressof @g : !llvm.ptr\n%1 = llvm.ptrtoint %0 : " +
			"!llvm.ptr to i64\n" +
			"%2 = llvm.mul %1, %1 : i64\nllvm.return %2 : i64\n}", `:4:.*llvm\.mul does not fold`},
		{"llvm.func @f() {\nllvm.call_intrinsic \"llvm.nothing\"() : () -> ()\nllvm.return\n}",
			`no intrinsic named "llvm\.nothing"`},
		{"llvm.func @f(%x: i8) {\nllvm.call_intrinsic \"llvm.sqrt\"(%x) : (i8) -> f32\nllvm.return\n}",
			`cannot take i8 as argument 1`},
		{"llvm.func @f(%x: f32) {\nllvm.call_intrinsic \"llvm.pow\"(%x) : (f32) -> f32\nllvm.return\n}",
			`takes 2 arguments, not 1`},
		{"llvm.func @llvm.trap(i8)\nllvm.func @f() {\nllvm.intr.trap\nllvm.return\n}",
			`:3:.*declares @llvm\.trap as void \(i8\)`},
	} {
		err := start(t, c.input, lowering.Options{}).Translate()
		if err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) {
			t.Errorf("%s\ngot %v, want %s", c.input, err, c.want)
		}
	}
}

// What LLVM 22 drops is dropped here too, but with a word.
func TestWarnings(t *testing.T) {
	for _, c := range []struct{ input, want string }{
		{"module {\nmodule {}\nllvm.func @f()\n}", "a module inside the module"},
		{readFile(t, "testdata/globals.mlir"), "the data @any of @stop becomes null"},
		{strings.Replace(readFile(t, "testdata/memory.mlir"), "[#fixed]", "[#fixed, #second]", 1),
			"2 TBAA tags are not translated"},
	} {
		tr := start(t, c.input, lowering.Options{})
		if err := tr.Translate(); err != nil || len(tr.Warnings()) != 1 ||
			!strings.Contains(tr.Warnings()[0].Message, c.want) {
			t.Errorf("got %v and %v, want one warning with %q", err, tr.Warnings(), c.want)
		}
	}
}
