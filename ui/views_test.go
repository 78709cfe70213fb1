//go:build unix

package ui_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

func TestDiff(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline").in("Module", "→ omp.par.entry: from @__omp…_QQmain_l7")
	u.press("g]").see("Change 1 of").press("]").see("Change 2 of").press("[").see("Change 1 of")

	u.press("d").see("taskwait → outline parallel", "not 4 Module").in("Diff", "moved from @__omp…_QQmain_l7")
	u.until("a changed word to stand out, side by side", func(s termtest.Screen) bool {
		x, y := s.Find("omp.par.exit:  ; preds = %omp_parallel")
		return x > 80 && strings.Contains(text(s.Cells[y][:80]), "- omp.par.exit:") &&
			s.Cells[y][x].Style.Bg != s.Cells[y][x+26].Style.Bg
	})
	u.press("s").in("Diff", "not │", "moved from").press("g").marked("Diff", "unchanged lines").
		in("Diff", "not ModuleID")
	u.press("<enter>").in("Diff", "; ModuleID")
	u.press("/^-omp.par.entry<enter>").marked("Diff", "← omp.par.entry:", "moved to").press("<enter>").
		marked("Diff", "→ omp.par.entry:")
	u.press("]").marked("Diff", "not omp.par.entry").press("[").marked("Diff", "not unchanged")
	u.press("/^.define.*omp_par<enter><enter>").marked("Module", "define internal")

	// The mark is the base, and globals and metadata are covered.
	u.press("<esc><esc>:target<enter>m:parallel<enter>dg").see("◆ target → parallel").in("Diff", "+ @")
	u.press("G").in("Diff", "+ !", "DILocation")
	u.press("<left>").see("no difference").press("<right>m").see("◆ parallel → parallel").press("m").
		see("target → parallel", "not ◆")
	u.press("<esc>").see("4 Module")
}

func TestRenumberingIsNoChange(t *testing.T) {
	t.Parallel()
	// A new alloca in the entry block renumbers the loads after it.
	u := open(t, tempFile(t, "a.mlir", `llvm.func @f(%p: !llvm.ptr) {
  %a = llvm.load %p : !llvm.ptr -> i32
  llvm.br ^next
^next:
  %b = llvm.add %a, %a : i32
  llvm.store %b, %p : i32, !llvm.ptr
  llvm.return
}
`))
	u.press(":op:2<enter>").see("[llvm.br]").in("Module", "+ br label %3", "not →")
	u.press(",").in("Module", "+ %2 = load", "not ~")
}

func TestComparisons(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:atomic-libcall-size", "--defect", "atomic-libcall-size")
	u.press("=<enter>").see("without defects → with 1 defect", "Difference 1 of", ", from step").
		in("Diff", "@__atomic_load(i64 16", "@__atomic_load(i64 8")
	u.press("/atomic_load.i64 8<enter><enter>").marked("Module", "@__atomic_load(i64 8")

	right := tempFile(t, "theirs.ll", output(t, "translate", "sample:nested"))
	u = open(t, "sample:nested", "--defect", "stale-alloca-point")
	u.press("=G<enter>"+right+"<enter>").see("theirs.ll → ours", "Defect stale-alloca-point:").in("Diff", "%structArg")
	u.press("=G<enter>missing.ll<enter>").see("cannot read missing.ll")
}

func TestComparisonWithLLVM(t *testing.T) {
	t.Parallel()
	llvmtest.Tool(t, "mlir-translate")
	u := open(t, "sample:runtime-calls-without-dbg")
	u.press("=<enter>").see("mlir-translate → ours", "Defect runtime-calls-without-dbg:")
	u = open(t, "sample:atomic-load-release")
	u.press("=<enter>").in("Error", "rejected the input", "The defect atomic-load-release applies")
}

func TestFindingTheWay(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "verify")
	u.press("g/@__kmpc_for_static_(init|fini)").see("Match 1 of 4.").press("<enter>").
		marked("Module", "call", "static_init")
	u.press("n").see("Match 2 of 4.").marked("Module", "static_fini").press("NN").see("Match 4 of 4.")
	u.press("/nothing like it").see("No match in Module.").press("<esc>").marked("Module", "declare")
	u.press("/@main(").see("not a regular expression").marked("Module", "@main(").press("<enter><esc>")

	u.press("f").in("Functions", "@_QQmain", "@main").press("l7 par").in("Functions", "not @main").press("<enter>")
	u.marked("Module", "define", "_l7..omp_par(").press("j ").marked("Module", "▸ omp.par.entry:", "lines folded").
		in("Module", "not %p.lastiter = alloca")
	u.press(" ").in("Module", "%p.lastiter = alloca")
	u.press("FHG").see("code only").in("Module", "lines folded", "not alloca", "not declare", "not !DI")
	u.press("/= mul<enter>").marked("Module", "= mul").see("code only")
	u.press("/DICompileUnit<enter>").marked("Module", "DICompileUnit").see("not code only")

	u.press("z").see("not Alloca stack").press("z").see("Alloca stack")
	u.press("I").see("not Details").press("5").see("5 Details")
}

func TestLongLines(t *testing.T) {
	t.Parallel()
	u := open(t, tempFile(t, "long.ll",
		fmt.Sprintf("@first = global i8 0\n@%s = global [3 x i8] c\"end\"\n", strings.Repeat("x", 150))))
	u.in("Module", "xxx…", `not c"end"`)
	u.press("llllllll").in("Module", `c"end"`, "not @first").see("← column 97").press("hhhhhhhh").in("Module", "@first")
	u.press("W").in("Module", `c"end"`, "@first").press("W").in("Module", `not c"end"`)
	u.press("G").in("Module", `c"end"`)
}

func TestMouse(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested")
	u.press(":taskwait<enter>").point(leftButton, "outline parallel :8 ▸").see("[outline parallel]")
	u.point(leftButton, "%gep_, align").marked("Module", "%loadgep_ = load").point(leftButton, "%gep_, align").
		marked("Module", "%gep_ = getelementptr")
	u.point(leftButton, "a(i) = i * i").marked("Module", "= mul")
	u.point(wheelDown, "llvm.mul").in("MLIR", "not llvm.mul %80", "llvm.getelementptr")
	u.point(leftButton, "? help").in("Keys", "quit").point(leftButton, "ompscope").see("not Keys")
	u.point(leftButton, "do i = 1, 8").marked("Fortran", "do i").point(leftDrag, "end do").press("y").
		see("Copied 3 lines.")
	u.copied("  do i = 1, 8\n    a(i) = i * i\n  end do")
}

func TestCopying(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline")
	u.press("/p.lastiter =<enter>y").copied("  %p.lastiter = alloca i32, align 4")
	u.press("vjy").copied("  %p.lastiter = alloca i32, align 4\n  %p.lowerbound = alloca i32, align 4")
}

// alike waits until a box holds the lines that a command prints, but for the numbers in kernels' names.
func (u user) alike(title string, args ...string) user {
	u.t.Helper()
	brief := regexp.MustCompile(`_offloading_[0-9a-f]+_[0-9a-f]+_`).ReplaceAllString(output(u.t, args...), "…")
	for line := range strings.Lines(brief) {
		u.in(title, strings.Join(strings.Fields(line), " "))
	}
	return u
}

func TestCallsAndVariables(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "verify").see("not 8 Calls")
	u.press("8").alike("Calls", "show", "sample:nested", "--pane", "calls")
	u.press("G").marked("Module", "define internal", "_l7..omp_par(")
	u.press("9").alike("Variables", "show", "sample:nested", "--pane", "variables").see("not 8 Calls")
	u.press("G").marked("Module", "%omp.private.alloc = alloca")
	u.press("<esc>:target<enter>").in("Variables", "▶ target :7 tofrom", "field 0 of %structArg (not yet)")
	u.press("<esc>").see("6 Alloca stack", "not 9 Variables")
}

func TestControlFlow(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "taskwait").press("0<right>").see("[outline parallel]")
	u.in("Control flow", "parallel :8 → @", "omp_parallel ◀ __kmpc_fork_call", "╭─▶┿ omp_loop.header")
	u.press("/omp_loop.body<enter>").marked("Module", "omp_loop.body:")
	u.press(" ").in("Control flow", "▸ wsloop :8", "not omp_loop.body").press(" ").in("Control flow", "omp_loop.body")
	u.press("4/call.*for_static_fini<enter>").marked("Control flow", "omp_loop.exit")
	u.press("P").in("Control flow", "not omp.region.after_alloca", "omp_loop.exit")
}

func TestBothPasses(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:maps", "--at", "target").press("|").
		see("4 Module · host", "Module · device amdgcn", "amdgpu_kernel")
	u.press("<right><right>").see("[launch]").in("Module · host", "@__tgt_target_kernel")
	u.in("Map entries", "x to 4 B host: entry 0 = %", "→ device: argument %1", "y from 4 B")
	u.press("j").marked("Module · host", "store ptr").marked("Module · device", "amdgpu_kernel")
	u.press("Dkernel-calls<enter>").see("1 defect", "Module · device amdgcn").press("|").
		see("6 Alloca stack", "not Map entries")
}

func TestPlainView(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline").in("Module", "omp.region.after_alloca", "!dbg")
	u.press("P").see("plain").in("Module", "not omp.region.after_alloca", "not !dbg", "not #dbg", "not noalias",
		"br label %omp_loop.preheader")
	u.press("P").in("Module", "omp.region.after_alloca")
}

func TestMovedBlocksFaceEachOther(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline").press("d")
	u.until("a moved line on both sides", func(s termtest.Screen) bool {
		x, y := s.Find("→   %p.lastiter = alloca")
		return x > 80 && strings.Contains(text(s.Cells[y][:80]), "←   %p.lastiter = alloca")
	})
}

func TestWithoutAClause(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:private").press("2/omp.parallel<enter>x").
		in("Translate again without", "private of parallel", "firstprivate")
	u.press("<enter>").see("without ", "→ with it", "Difference 1 of")
	u.press("d1gx").see("There is no OpenMP clause here")
}

func TestFromALineOfSource(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "nested.f90:10").see("[llvm.store]").press(":nested.f90:7<enter>").
		see("[target]")
	u.press("<end>1/i \\* i<enter>w")
	u.in("What became of nested.f90:10", "12 ops of MLIR", "9 instructions", "moves with the region of parallel :8",
		"= mul i32")

	u = start(t, command(t, "sample:teams"), termtest.Options{Width: 120, Height: 35}).see("q quit")
	u.press("<home>1gg").in("Fortran", "!$omp target teams distribute parallel do")
}

func TestFaultsAreShownWhereTheyHappen(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--defect", "stale-alloca-point", "--at", "parallel")
	u.in("Alloca stack", "✗ chosen for parallel :8, in the wrong function")
	u.press(":outline<enter>").
		in("Alloca stack", "✗ caller's allocas go to", "✗ %structArg is used in", "not ◀ caller's")
	u.press("<end>").see("[verify]").marked("Module", "✗", "%structArg").in("Alloca stack", "✗ %structArg is used in")
	open(t, "sample:nested", "--at", "verify").in("Details", "LLVM's verifier ✓ terminator")
}

func TestAClauseIsShownByItsCodeFirst(t *testing.T) {
	t.Parallel()
	open(t, "sample:private", "--at", "parallel").press("x").see("firstprivate of").press("j<enter>").
		see("without firstprivate → with it", "allocates offset here")
}
