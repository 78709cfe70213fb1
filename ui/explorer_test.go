package ui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/ui/internal/menu"
)

func (d *driver) shows(text string) bool { return strings.Contains(ansi.Strip(d.frame), text) }

// deed is an action of a test's own.
type deed func(*explorer)

func (do deed) act(x *explorer) { do(x) }

// do has the explorer do something as it would for a menu's item.
func (d *driver) do(what deed) {
	d.dialogs.menu = menu.NewPicker(menu.Frame{Width: 20}, []menu.Item{{Msg: what}}, 0)
	d.send(keyPress("enter"))
}

func TestKeysWorkWhileAJobHasTheModule(t *testing.T) {
	d := drive(t, "sample:nested", 160, 45)
	release := make(chan struct{})
	d.do(func(x *explorer) { x.worker.work("Waiting", func() { <-release }, func() {}) })
	for _, c := range []struct{ key, want string }{
		{"right", "[task]"}, {"end", "[verify]"}, {"?", "next and previous stage"}, {"esc", "define void @_QQmain"},
	} {
		d.send(keyPress(c.key))
		if !d.Busy || !d.shows(c.want) {
			t.Fatalf("after %s, the screen lacks %q:\n%s", c.key, c.want, ansi.Strip(d.frame))
		}
	}
	// These need the module, so they wait, and the last key must not overtake them.
	for _, key := range []string{"/", "f", "o", "r", "k", "q", "backspace", "enter", "left"} {
		d.send(keyPress(key))
	}
	close(release)
	d.settle()
	if !d.shows("[finalize]") || !d.shows("__kmpc_fork_call  ") {
		t.Fatalf("the waiting keys were lost:\n%s", ansi.Strip(d.frame))
	}
}

func TestAnInternalErrorLosesNothing(t *testing.T) {
	d := drive(t, "sample:nested", 160, 45)
	for _, fault := range []deed{
		func(*explorer) { panic("in a key") },
		func(x *explorer) { x.worker.work("Failing", func() { panic("in a job") }, nil) },
	} {
		d.do(fault)
		d.settle()
		if !d.shows("internal error at explorer_test.go:") {
			t.Fatalf("the error is not shown:\n%s", ansi.Strip(d.frame))
		}
		d.keys("right")
	}
	if !d.shows("[target]") {
		t.Fatalf("stepping did not go on:\n%s", ansi.Strip(d.frame))
	}
}

// TestRandomUse presses keys, clicks and resizes at random in every lesson.
func TestRandomUse(t *testing.T) {
	keys := strings.Fields("right right right left . . . , end home i o O r c C ! w enter enter u b e esc d m ] " +
		"[ s j j k pgdown pgup g G l h tab 1 2 3 4 4 5 6 7 n N f z space F H W I v y p D ? 8 9 0 0 | P x a A K end " +
		"right right")
	sizes := [][2]int{{80, 24}, {120, 35}, {200, 55}, {59, 17}, {100, 28}, {10, 4}, {3, 24}, {1, 1}}
	for seed, sample := range samples.All()[:14] {
		t.Run(sample.Name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			d := drive(t, "sample:"+sample.Name, 160, 45)
			d.keys("/", "c", "a", "l", "l", "enter")
			var log []tea.Msg
			for range 300 {
				var msg tea.Msg = keyPress(keys[random.IntN(len(keys))])
				at := tea.Mouse{X: random.IntN(d.Width), Y: random.IntN(d.layout.height), Button: tea.MouseLeft}
				switch random.IntN(30) {
				case 0:
					size := sizes[min(random.IntN(len(sizes)), random.IntN(len(sizes)))]
					msg = tea.WindowSizeMsg{Width: size[0], Height: size[1]}
				case 1, 2:
					msg = tea.MouseClickMsg(at)
				case 3:
					msg = tea.MouseMotionMsg(at)
				case 4:
					at.Button = tea.MouseWheelDown
					msg = tea.MouseWheelMsg(at)
				case 5, 6, 7:
					if d.dialogs.menu != nil {
						msg = keyPress("enter")
					}
				}
				log = append(log, msg)
				d.send(msg)
				d.settle()
				if fault := d.fault(); fault != "" {
					t.Fatalf("after %v: %s\n%s", log[max(len(log)-12, 0):], fault, ansi.Strip(d.frame))
				}
			}
		})
	}
}

// fault says what is wrong with the picture, or is "".
func (d *driver) fault() string {
	lines := strings.Split(d.frame, "\n")
	switch status := d.footer.status.String(); {
	case strings.Contains(status, "internal error"):
		return status
	case len(lines) > d.layout.height:
		return "the picture is too tall"
	case slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidthWc(line) > d.Width }):
		return "the picture is too wide"
	}
	return ""
}

func TestEveryViewAtTinySizes(t *testing.T) {
	t.Parallel()
	d := drive(t, "sample:maps", 80, 24)
	d.keys(":", "l", "a", "u", "n", "c", "h", "enter")
	for _, key := range strings.Fields("1 2 3 4 5 6 7 8 9 0 | d ? e w D S f = / : P K end") {
		d.keys(key)
		for _, size := range [][2]int{{3, 24}, {1, 1}, {2, 2}, {4, 3}, {5, 40}, {200, 2}, {7, 5}, {61, 18}, {80, 24}} {
			d.send(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
			d.keys("down", "right", "left")
			if fault := d.fault(); fault != "" {
				t.Fatalf("after %s at %v: %s\n%s", key, size, fault, ansi.Strip(d.frame))
			}
		}
		d.keys("esc", "esc", "esc")
	}
}

func TestTheHuntKeepsItsSecret(t *testing.T) {
	t.Parallel()
	d := drive(t, "sample:bug-hunt", 160, 45)
	for range len(d.Walk.Stages) + 1 {
		for key := range strings.FieldsSeq("e w ! D = K") {
			d.keys(key)
			if d.shows("libcall") || d.shows("wrong size") || d.shows("▲") {
				t.Fatalf("%s gives it away:\n%s", key, ansi.Strip(d.frame))
			}
			d.keys("esc")
		}
		d.keys("right")
	}
	if !d.shows("[run]") {
		t.Errorf("the walk did not come to the run:\n%s", ansi.Strip(d.frame))
	}
}
