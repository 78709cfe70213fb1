//go:build unix

package ui_test

import (
	"encoding/base64"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

const twoRegions = `llvm.func @work(i32)
llvm.func @f(%n: i32) {
  omp.parallel {
    llvm.call @work(%n) : (i32) -> ()
    omp.terminator
  }
  omp.task {
    %twice = llvm.add %n, %n : i32
    llvm.call @work(%twice) : (i32) -> ()
    omp.terminator
  }
  llvm.return
}
`

// copied waits for text to be sent to the terminal's clipboard.
func (u user) copied(text string) {
	u.t.Helper()
	sequence := "\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(text))
	u.until("the clipboard", func(termtest.Screen) bool { return strings.Contains(u.Raw(), sequence) })
}

func TestReloading(t *testing.T) {
	t.Parallel()
	path := tempFile(t, "a.mlir", twoRegions)
	u := open(t, path, "--at", "outline:2").see("[outline task]").press("/= add<enter>").marked("Module", "= add")

	save(t, path, strings.Replace(twoRegions, "  omp.parallel",
		"  omp.barrier\n  omp.task {\n    omp.terminator\n  }\n  omp.parallel", 1))
	u.see("Reloaded a.mlir.", "[outline task]", "barrier").marked("Module", "= add").in("MLIR", "11▶ omp.task")

	save(t, path, strings.Replace(twoRegions, "%n, %n", "%n, %m", 1))
	u.see("Not reloaded:", "a.mlir:8:27: error:", "[outline task]").marked("Module", "= add")
	u.press("<left>").see("[outline", "Not reloaded:").press("<right>")

	save(t, path, strings.Replace(twoRegions, "llvm.add", "llvm.mul", 1))
	u.see("not Not reloaded", "not barrier", "[outline task]").in("Module", "= mul")
}

func TestAFailedRunOpensAtItsFailure(t *testing.T) {
	t.Parallel()
	path := tempFile(t, "a.mlir", strings.Replace(twoRegions, "llvm.add", "llvm.nonsense", 1))
	u := open(t, path).see("[error]", "error: 8:", "llvm.nonsense").in("MLIR", "8▶")
	u.press("dd]wuf<esc>!").see("Finding 1 of 1.", "not internal error")
	save(t, path, twoRegions)
	u.see("Reloaded", "[function f]")

	// This one fails in translation, and keeps the steps before that.
	u = open(t, tempFile(t, "b.mlir", strings.Replace(twoRegions, "  omp.task {", "  omp.workshare {", 1)), "--at",
		"verify")
	u.see("[error]", "omp.workshare").in("Module", "omp.par.region").press("<left>").see("[parallel]")
}

func TestWhatDoesNotOpen(t *testing.T) {
	t.Parallel()
	start(t, command(t, "missing.mlir"), large).exits(1).see("cannot read missing.mlir")
	start(t, command(t, "sample:nested", "--at", "teams"), large).exits(2).see(`--at: there is no step "teams"`)
	cmd := command(t, "sample:nested")
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 ||
		!strings.Contains(string(out), "translate, steps, show") {
		t.Errorf("without a terminal: status %d, and %q", cmd.ProcessState.ExitCode(), out)
	}
}

func TestPipedInput(t *testing.T) {
	t.Parallel()
	cmd := command(t, "-")
	cmd.Stdin = strings.NewReader(twoRegions)
	start(t, cmd, large).see("<stdin> · host").press("<right>").see("[parallel]").press("<ctrl+c>").exits(0)
}

func TestProgressWhileLoading(t *testing.T) {
	t.Parallel()
	// A named pipe makes the loading last for as long as the test needs.
	path := filepath.Join(t.TempDir(), "slow.mlir")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	start(t, command(t, path), large).see("Opening", "slow.mlir…").press("q").exits(0)
	u := start(t, command(t, path), large).see("Opening")
	if err := os.WriteFile(path, []byte(shapes.Regions.Text(5000)), 0o600); err != nil {
		t.Fatal(err)
	}
	u.see("[function").press("<end><home><end>/^define<enter>").see("[verify]").marked("Module", "define")
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for signal, status := range map[syscall.Signal]int{syscall.SIGHUP: 129, syscall.SIGINT: 130, syscall.SIGQUIT: 131,
		syscall.SIGTERM: 143} {
		u := open(t, "sample:parallel")
		if err := u.Signal(signal); err != nil {
			t.Fatal(err)
		}
		u.exits(status)
	}
}

func TestSuspendAndResume(t *testing.T) {
	t.Parallel()
	// Only a shell with job control can stop a program and bring it back.
	shell := exec.Command("sh", "-m", "-c", `"$0" sample:nested --at target; echo suspended; read line; fg`,
		command(t).Path)
	u := start(t, shell, large).see("[target]").press("<ctrl+z>")
	u.until("the shell's screen",
		func(s termtest.Screen) bool { return !s.Alt && strings.Contains(s.String(), "suspended") })
	u.press("<enter>").see("[target]", "q quit").press("<right>").see("[parallel]").press("q").exits(0)
}

func TestSuspendWithNoShell(t *testing.T) {
	t.Parallel()
	open(t, "sample:nested").press("<ctrl+z>").see("There is no shell to go back to").press("<right>").see("[task]").
		press("q").exits(0)
}

func TestAFolderOpensAsAList(t *testing.T) {
	t.Parallel()
	folder := filepath.Dir(tempFile(t, "a.mlir", twoRegions))
	save(t, filepath.Join(folder, "b.mlir"), strings.Replace(twoRegions, "llvm.add", "llvm.nonsense", 1))
	u := start(t, command(t, folder), large).see("a.mlir", "b.mlir ✗ does not translate", "not a.mlir ✗")
	u.press("<enter>").see("a.mlir · host", "[function f]").press("S").see("does not translate").press("j<enter>").
		see("b.mlir", "[error]")
}

func TestColours(t *testing.T) {
	t.Parallel()
	const trueColour, palette, basic = `[\[;][34]8;2;`, `[\[;][34]8;5;`, `\x1b\[([0-9]+;)*[349][0-7](;[0-9]+)*m`
	for _, c := range []struct {
		env          []string
		want, banned string
	}{
		{nil, trueColour, palette},
		{[]string{"COLORTERM="}, palette, trueColour},
		{[]string{"COLORTERM=", "TERM=xterm"}, basic, trueColour + "|" + palette},
		{[]string{"NO_COLOR=yes"}, `[\[;]7m`, trueColour + "|" + palette + "|" + basic},
	} {
		u := start(t, command(t, "sample:nested", "--at", "outline"),
			termtest.Options{Width: 160, Height: 45, Env: c.env})
		u.in("Module", "+ define", "→ omp.par.entry:").see("q quit") // signs tell what colours do
		u.until(c.want, func(termtest.Screen) bool { return regexp.MustCompile(c.want).MatchString(u.Raw()) })
		if found := regexp.MustCompile(c.banned).FindString(u.Raw()); found != "" {
			t.Errorf("with %v, the output has %q", c.env, found)
		}
	}
}

func TestDarkAndLight(t *testing.T) {
	t.Parallel()
	tint := func(u user, light bool) {
		u.t.Helper()
		u.until("the tint of a new line", func(s termtest.Screen) bool {
			x, y := s.Find("%gep_ =")
			if x < 0 || s.Cells[y][x].Style.Bg == nil {
				return false
			}
			return color.GrayModel.Convert(s.Cells[y][x].Style.Bg).(color.Gray).Y > 128 == light
		})
	}
	tint(open(t, "sample:nested", "--at", "outline"), false)
	u := start(t, command(t, "sample:nested", "--at", "outline"),
		termtest.Options{Width: 160, Height: 45, Foreground: color.Black, Background: color.White})
	tint(u, true)
	tint(u.press("T"), false)
}

func TestWideCharacters(t *testing.T) {
	t.Parallel()
	u := open(t, tempFile(t, "並列.mlir", "// 並列の例 é\n// "+strings.Repeat("漢", 90)+"\n"+twoRegions)).see("並列.mlir")
	u.in("MLIR", "並列の例", "漢…").press("2ggl").see("← column 13")
	u.until("straight borders", func(s termtest.Screen) bool {
		x, top := s.Find("╭ 4 Module")
		return x > 0 && s.Cells[top+1][x].Content == "│" && s.Cells[top+2][x].Content == "│"
	})
}

func TestEscapeSequencesStayText(t *testing.T) {
	t.Parallel()
	const title, escaped = "\x1b]0;title\a", `\1B]0;title\07`
	source := "// " + title + "\n" + strings.ReplaceAll(twoRegions, "@f(", `@"f`+escaped+`"(`)
	u := open(t, tempFile(t, title+".mlir", source)).in("MLIR", `\x1b]0;title\x07`)
	u.press("f").in("Functions", escaped).press("<esc>e").in("Step", "title").press("<esc>2gy").
		copied(`// \x1b]0;title\x07`)
	u.press("/\x1b[200~a\tb\x1b[201~").see("/a b").press("<esc>q").exits(0)
	if strings.Contains(u.Raw(), "\x1b]0;") {
		t.Error("an escape sequence of the input reached the terminal")
	}
}
