//go:build unix

package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

var small = termtest.Options{Width: 80, Height: 24}

func TestTheWalkEndsOnTheTimelineWithoutLLVM(t *testing.T) {
	t.Parallel()
	opts := small
	opts.Env = []string{"OMPSCOPE_LLVM=" + t.TempDir(), "PATH="}
	u := start(t, command(t, "sample:maps"), opts).see("This lesson: What a map clause copies.")
	u.press("<right><right>").see("Question: What would", "a answer", "not Answer:")
	u.press("a").see("Answer: 35").press("<right><left>").see("[map arrays]", "not Answer:")
	u.press(strings.Repeat("<right>", 9)).see("[run]", "a recording", "The run is the last stage.")
	u.in("Run", "1 11", "copy x ──── 4 B ────▶ x", "1 reference", "10 ▲ The host reads x")
	u.press("jjjjj<enter>").see("[launch]").press("b").see("[run]").press("<left>").see("[verify]")
	u.press("X").see("flang", "not run on this machine").press("<esc>")
	u.press(":run<enter>").see("> next lesson").press(">").see("wrong-map.f90", "This lesson:")
}

func TestHints(t *testing.T) {
	t.Parallel()
	u := start(t, command(t, "sample:bug-hunt", "--at", "run"), small).in("Run", "0").see("A hint")
	u.press("A").see("Hint 1 of 4", "not Hint 2:").press("AA").see("Hint 3:", "not libcall")
	u.press("A").see("atomic-libcall-size").press("<esc>").see("[run]", "not Hint")
	u.press("D<enter>").see("atomic-libcall-size is off", "recording was made with other defects")
}

func TestTheGlossary(t *testing.T) {
	t.Parallel()
	u := start(t, command(t, "sample:maps", "--at", "launch"), small).see("[launch]")
	u.press("K").in("Glossary", "On this line __tgt_target_kernel Maps the arguments")
	u.press("nowait").in("Glossary", "Drops the barrier", "not __tgt").press("<enter>").see("not Glossary ─")
	u.press("1K").in("Glossary", "On this line target Runs the region", "to Copies the variable to the device")
}

const ownLesson = "# Mine\n\n- format: 1\n- input: a.mlir\n- next: sample:tasks\n\nAt first.\n\n" +
	"## a.mlir:8\n\n- line: `= add`\n\nA sum \x1b[2J<b>.\n"

func TestALessonOfOnesOwn(t *testing.T) {
	t.Parallel()
	path := filepath.Join(filepath.Dir(tempFile(t, "a.mlir", twoRegions)), "mine.md")
	u := start(t, command(t, save(t, path, ownLesson)), small).see("This lesson: At first.")
	u.press(":a.mlir:8<enter><left><right>").see("[llvm.add]", "Lesson: A sum", "[2J<b>.").marked("Module", "= add")

	save(t, path, strings.Replace(ownLesson, "A sum", strings.Repeat("Long. ", 300)+"The end", 1))
	u.see("Reloaded", "e more", "4 Module", "not The end").press("eG").see("The end").press("<esc>")
	save(t, path, strings.Replace(ownLesson, "= add", "= mul", 1))
	u.see("Not reloaded:", "mine.md:11:9: error:").press(">").see("tasks.f90")
}

func TestOnlyAKeyRunsAProgram(t *testing.T) {
	t.Parallel()
	llvmtest.Tool(t, "flang")
	path := tempFile(t, "a.f90", "open(7, file='ran')\nwrite(7, *) 1\nprint *, 'six is', 2 * 3\nerror stop 4\nend\n")
	cmd, ran := command(t, path, "--at", "run"), filepath.Join(filepath.Dir(path), "ran")
	cmd.Dir = filepath.Dir(path)
	u := start(t, cmd, small).in("Run", "The program has not been run.")
	if _, err := os.Stat(ran); err == nil {
		t.Fatal("opening the file ran it")
	}
	u.press("X").see("run on this machine").in("Run", "six is 6", "exit status was 4")
	if _, err := os.Stat(ran); err != nil {
		t.Error(err)
	}
}
