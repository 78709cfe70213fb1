//go:build unix

package ui_test

import (
	"fmt"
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
		return x > 80 && strings.Contains(text(s.Cells[y][:80]), "- omp.par.exit:") && s.Cells[y][x].Style.Bg != s.Cells[y][x+26].Style.Bg
	})
	u.press("s").in("Diff", "not │", "moved from").press("g").marked("Diff", "unchanged lines").in("Diff", "not ModuleID")
	u.press("<enter>").in("Diff", "; ModuleID")
	u.press("/^-omp.par.entry<enter>").marked("Diff", "← omp.par.entry:", "moved to").press("<enter>").marked("Diff", "→ omp.par.entry:")
	u.press("]").marked("Diff", "not omp.par.entry").press("[").marked("Diff", "not unchanged")
	u.press("/^.define.*omp_par<enter><enter>").marked("Module", "define internal")

	// The mark is the base, and globals and metadata are covered.
	u.press("<esc><esc>:target<enter>m:parallel<enter>dg").see("◆ target → parallel").in("Diff", "+ @")
	u.press("G").in("Diff", "+ !", "DILocation")
	u.press("<left>").see("no difference").press("<right>m").see("◆ parallel → parallel").press("m").see("target → parallel", "not ◆")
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
	u := open(t, "sample:bug-hunt")
	u.press("=<enter>").see("without defects → with 1 defect", "Difference 1 of", ", from step").in("Diff", "@__atomic_load(i64 16", "@__atomic_load(i64 8")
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
	u.press("g/@__kmpc_for_static_(init|fini)").see("Match 1 of 4.").press("<enter>").marked("Module", "call", "static_init")
	u.press("n").see("Match 2 of 4.").marked("Module", "static_fini").press("NN").see("Match 4 of 4.")
	u.press("/nothing like it").see("No match in Module.").press("<esc>").marked("Module", "declare")
	u.press("/@main(").see("not a regular expression").marked("Module", "@main(").press("<enter><esc>")

	u.press("f").in("Functions", "@_QQmain", "@main").press("l7 par").in("Functions", "not @main").press("<enter>")
	u.marked("Module", "define", "_l7..omp_par(").press("j ").marked("Module", "▸ omp.par.entry:", "lines folded").in("Module", "not %p.lastiter = alloca")
	u.press(" ").in("Module", "%p.lastiter = alloca")
	u.press("FHG").see("code only").in("Module", "lines folded", "not alloca", "not declare", "not !DI")
	u.press("/= mul<enter>").marked("Module", "= mul").see("code only")
	u.press("/DICompileUnit<enter>").marked("Module", "DICompileUnit").see("not code only")

	u.press("z").see("not Alloca stack").press("z").see("Alloca stack")
	u.press("I").see("not Details").press("5").see("5 Details")
}

func TestLongLines(t *testing.T) {
	t.Parallel()
	u := open(t, tempFile(t, "long.ll", fmt.Sprintf("@first = global i8 0\n@%s = global [3 x i8] c\"end\"\n", strings.Repeat("x", 150))))
	u.in("Module", "xxx…", `not c"end"`)
	u.press("llllllll").in("Module", `c"end"`, "not @first").see("← column 97").press("hhhhhhhh").in("Module", "@first")
	u.press("W").in("Module", `c"end"`, "@first").press("W").in("Module", `not c"end"`)
	u.press("G").in("Module", `c"end"`)
}

func TestMouse(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested")
	u.press(":taskwait<enter>").point(leftButton, "outline parallel ▸").see("[outline parallel]")
	u.point(leftButton, "%gep_, align").marked("Module", "%loadgep_ = load").point(leftButton, "%gep_, align").marked("Module", "%gep_ = getelementptr")
	u.point(leftButton, "a(i) = i * i").marked("Module", "= mul")
	u.point(wheelDown, "llvm.mul").in("MLIR", "not llvm.mul %80", "llvm.getelementptr")
	u.point(leftButton, "? help").in("Keys", "quit").point(leftButton, "ompscope").see("not Keys")
	u.point(leftButton, "do i = 1, 8").marked("Fortran", "do i").point(leftDrag, "end do").press("y").see("Copied 3 lines.")
	u.copied("  do i = 1, 8\n    a(i) = i * i\n  end do")
}

func TestCopying(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline")
	u.press("/p.lastiter =<enter>y").copied("  %p.lastiter = alloca i32, align 4")
	u.press("vjy").copied("  %p.lastiter = alloca i32, align 4\n  %p.lowerbound = alloca i32, align 4")
}
