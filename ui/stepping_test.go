//go:build unix

package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/internal/testkit/termtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/samples"
)

const loopBody = "/= mul i32 %.*, %<enter>"

func TestFromTheSamplesToQuitting(t *testing.T) {
	t.Parallel()
	u := start(t, command(t), termtest.Options{Width: 120, Height: 35})
	u.marked("Samples", "1 parallel").press("jjjjjjjj").marked("Samples", "9 nested").press("<enter>")
	u.see("nested.f90 · host", "[function _QQmain]", "4 Module", "6 Alloca stack", "7 !dbg scopes")
	for _, stage := range []string{"task", "target", "parallel"} {
		u.press("<right>").see("[" + stage + "]")
	}
	u.marked("Module", "+ omp.par.entry:").in("Fortran", "8▶ !$omp parallel do")
	u.in("Alloca stack", "1 parallel :8 ◀ allocas go here", "0 task :6 skipped: other function")
	u.in("!dbg scopes", "nested.f90 ├ NESTED :2", "7:9 ◀ the launch goes here", "◀ building here")
	u.press("<left>").see("[target]").in("Module", "not omp.par.region", "▶ insertion point")

	u.resize(80, 24).see("5 Details 6 Alloca stack 7 !dbg scopes", "[target]", "q quit")
	u.press("6").in("Alloca stack", "Entry block ◀ allocas go here").press("<tab>").in("!dbg scopes", "building here")
	u.press("<tab>").in("Fortran", "!$omp target").press("<tab>").in("MLIR", "omp.target").press("<tab>").
		in("Steps", "● ▸ target")
	u.resize(20, 5).see("Steps", "not Module").resize(200, 55).see("1 Fortran ─", "2 MLIR ─")

	u.press("<end>").see("[verify]", "passes the verifier").press("<right><right>").see("The run is the last stage.")
	u.press("<home>").see("[parse]").press(".").see("[declarations]").press(",").see("[parse]")
	u.press("?").in("Keys", "next and previous stage", "why is this line here?").press("?").see("not Keys")
	u.press("Sk<enter>").see("data-region.f90")
	u.press("q").exits(0)
}

// TestEveryLessonByTheRightArrow reads each lesson as a class would, on small screens.
func TestEveryLessonByTheRightArrow(t *testing.T) {
	t.Parallel()
	for _, sample := range samples.All() {
		for _, pass := range []string{samples.HostPass, "amdgcn"} {
			if !slices.ContainsFunc(sample.Notes, func(n samples.Note) bool { return n.Device == (pass == "amdgcn") }) {
				continue
			}
			for _, size := range []termtest.Options{{Width: 80, Height: 24}, {Width: 100, Height: 28}} {
				t.Run(fmt.Sprintf("%s/%s/%d", sample.Name, pass, size.Width), func(t *testing.T) {
					t.Parallel()
					readLesson(start(t, command(t, "sample:"+sample.Name, "--device", pass), size),
						lessonIndex(t, sample.Name, pass))
				})
			}
		}
	}
}

func lessonIndex(t *testing.T, name, pass string) *walk.Index {
	t.Helper()
	spec := input.Spec{Arg: input.SamplePrefix + name, Host: pass == samples.HostPass}
	if !spec.Host {
		spec.Device = toolchain.Device(pass)
	}
	in, err := input.Load(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return walk.Open(t.Context(), in, engine.Options{Defects: in.Defects(nil)}).Index
}

// readLesson presses only the right arrow. It must meet the opening and every note, each
// whole and with the line that it speaks of selected.
func readLesson(u user, x *walk.Index) {
	u.t.Helper()
	whole := func(label string, prose lesson.Prose) {
		if prose != nil {
			u.see(label + ": " + strings.ReplaceAll(prose.String(), "`", ""))
		}
	}
	whole("This lesson", x.Input.Lesson.Opening)
	unread := len(x.Input.Notes(x.Run.Side))
	for i, stage := range x.Stages {
		screen := u.until(fmt.Sprint("stage ", i+1), func(s termtest.Screen) bool {
			return strings.Contains(s.String(), fmt.Sprintf(" %d/%d \n", i+1, len(x.Stages)+1))
		})
		if len(screen.Cells[0]) >= 100 {
			u.see("4 Module", "6 Alloca stack ─", "7 !dbg scopes ─")
		}
		if note, ok := x.Lessons[stage.Index]; ok {
			whole("Lesson", note.Text)
			whole("Question", note.Question)
			u.until(note.Line.Text+" selected", func(s termtest.Screen) bool {
				return strings.Contains(strings.ReplaceAll(markedText(s, "Module"), " ", ""),
					strings.ReplaceAll(note.Line.Text, " ", ""))
			})
			unread--
		}
		u.press("<right>")
	}
	u.see("[run]", "a recording").in("Run", strings.TrimSpace(x.Recording().Output[0]))
	whole("Lesson", x.Input.Lesson.Run.Text)
	whole("What you learned", x.Input.Lesson.Ending)
	if unread > 0 {
		u.t.Errorf("the walk never came to %d of the notes", unread)
	}
}

func TestTheArrowStopsAtTheLaunch(t *testing.T) {
	t.Parallel()
	u := start(t, command(t, "sample:maps"), termtest.Options{Width: 80, Height: 24}).see("[function _QQmain] :2")
	u.press("<right><right>").see("[map arrays] :6").press("<right>").see("[launch] :6").
		marked("Module", "+", "@__tgt_target_kernel")
}

func TestMovingLikeADebugger(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "parallel").see("[parallel]")
	u.press("i").see("[wsloop]").press("o").see("[end wsloop]", "since wsloop:").in("Module", "@__kmpc_")
	u.press("O").see("[end parallel]").press("O").see("[end target]")
	u.press(":nonsense<enter>").see(`there is no step "nonsense"`)

	u.press("<home>1/taskwait<enter>").in("Details", "is still to come").press("r").see("[taskwait]")
	u.press("b").see("[parse]").press("<esc><esc>3G").see("[verify]").press("kk").see("[outline task]")
	u.press(":loop_nest<enter>").in("Steps", "not llvm.mul").press(" ").in("Steps", "▾ loop_nest", "llvm.mul")
}

func TestASelectionFollowsItsInstruction(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "taskwait")
	u.press(loopBody).marked("Module", "= mul").in("Details", "a(i) = i * i", "not ..omp_par")
	u.press("<right>").see("[outline parallel]").marked("Module", "→", "= mul").in("Details", "_l7..omp_par, block")
	u.press("r").see("[llvm.mul]", "becomes mul in").marked("Module", "+", "= mul")
	u.press(",").in("Details", "is not made until step")
	u.press("c").see("[llvm.mul]").press("c").see("[outline parallel]").press("c").
		see("No later step changes this line.")
	u.press("C").see("[llvm.mul]")
}

func TestLinkedPanes(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline")
	u.press("1/i \\* i<enter>").marked("MLIR", "llvm.mul").marked("Module", "= mul", "store").
		marked("!dbg scopes", "..omp_par")
	u.press("2/llvm.mul<enter>").marked("Fortran", "a(i) = i * i").marked("Module", "= mul", "not store")
	u.press("4/load.*%p.lowerbound<enter>").marked("Alloca stack", "%p.lowerbound").marked("MLIR", "omp.wsloop").
		marked("Fortran", "!$omp parallel do")
	u.press("6/structArg<enter>").marked("Module", "%structArg = alloca")
	u.press("7/main :16<enter>").marked("Module", "call void @_QQmain()").marked("Fortran", "end program")
}

func TestDefinitionsAndUses(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline")
	u.press("/call void .*fork_call<enter><esc><enter>").
		in("Go to the definition of", "declare", "define internal", "%structArg = alloca")
	u.press("G<enter>").marked("Module", "not call void").press("b").marked("Module", "call void")
	u.press("<enter>jj<enter>").marked("Module", "define internal void", "..omp_par(")
	u.press("u").see("This is the only use of").marked("Module", "@__kmpc_fork_call")
	u.press("/%structArg =<enter><esc>u").in("2 uses of %structArg", "getelementptr", "@__kmpc_fork_call").
		press("<enter>").marked("Module", "%gep_ =")
	u.press("/^  ret i32<enter><esc><enter>").marked("Module", "= !DILocation(line: 16")
	u.press("<enter>").marked("Module", `!DISubprogram(name: "main"`).press("bb").marked("Module", "ret i32")
}

// TestANewUsersQuestions uses only keys that the bottom row names.
func TestANewUsersQuestions(t *testing.T) {
	t.Parallel()
	u := start(t, command(t, "sample:nested"), termtest.Options{Width: 120, Height: 35})
	u.see("←/→ stage", "w why", "/ search", "D defects")

	// Which step moved the loop body, and where to?
	u.press(strings.Repeat("<right>", 10)).
		see("[outline parallel]", "blocks moved from @__omp…_QQmain_l7 to @__omp…_QQmain_l7..omp_par")
	u.press(loopBody+"w").in("Why is line", "a(i) = i * i", "llvm.mul", "outline parallel", "..omp_par")
	u.press("<enter>").see("[llvm.mul]").press("wj<enter>").see("[outline parallel]")

	// Which subprogram does a kernel instruction belong to?
	u.in("Details", "scope subprogram __omp…_QQmain_l7..omp_par, at 10:")

	// Where does structArg live, and why?
	u.press("/structArg =<enter>").in("Details", "in @__omp…_QQmain_l7, block entry", "which the caller owns")

	// What first breaks under stale-alloca-point?
	u.press("<esc><esc><left>Dstale<enter>").see("stale-alloca-point is on.", "[taskwait]", "! goes to the first")
	u.press("!").see("[parallel]▲").press("!").see("[outline parallel]✗",
		"error: once all is outlined, alloca %structArg is in @_QQmain").
		marked("Module", "✗", "%structArg")
	u.press("Dstale<enter>").see("stale-alloca-point is off.", "[outline parallel]", "not ✗")
}

func TestDecodedCalls(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "outline").in("Details", "Captures a by reference")
	u.press("/call void .*static_init<enter>").in("Details", "__kmpc_for_static_init", "34 static", ":8:")
	u.press("<end>/call.*task_alloc<enter>").in("Details", "flags 1 tied")
	u.press("/call.*tgt_target_kernel<enter>").in("Details", "a tofrom 32 B by reference", "by copy")
	u.press("/^@.offload_maptypes<enter>").in("Details", "means", "to, from")
	u.press("1/omp target map<enter>").in("Details", "a tofrom 32 B")
}

func TestHostAndDevice(t *testing.T) {
	t.Parallel()
	u := open(t, "sample:nested", "--at", "wsloop")
	u.press("p").see("device amdgcn", "[wsloop]").press("p").see("· host", "[wsloop]")
	u.press(":taskwait<enter>p").see("device amdgcn", "has no taskwait here", "[target]")
	u.in("Details", "a tofrom 32 B by reference %1")
	u.press("5/tofrom<enter><enter>").see("· host", "The host maps a at this launch.").
		marked("Module", "@__tgt_target_kernel")
	u.press("5/tofrom<enter><enter>").see("device amdgcn", "a arrives in the kernel as %1.").
		marked("Module", "amdgpu_kernel")
	u.press("/call.*target_init<enter>").in("Details", "SPMD mode")

	open(t, "sample:parallel").press("p").see("has no device pass")
}

func TestFindings(t *testing.T) {
	t.Parallel()
	open(t, "sample:nested", "--at", "taskwait").see("not note:") // the lesson is not about that defect
	u := open(t, tempFile(t, "nested.mlir", output(t, "samples", "nested", "--mlir")), "--at", "taskwait").
		see("note:", "runtime-calls-without-dbg")
	u.press("!").see("Finding 1 of").press("!").see("Finding 2 of")
	u.press(":parallel<enter>e").in("Step", "A team of threads", "Pending in", "terminator")

	broken := tempFile(t, "broken.ll",
		output(t, "translate", "sample:nested", "--defect", "stale-alloca-point", "--no-verify"))
	u = open(t, broken).see("broken.ll", "[verify]✗", "not 2 MLIR")
	u.press("!").marked("Module", "✗", "%structArg").in("Details", "cross-function")
	u.press("w").see("No step made this line.")
}
