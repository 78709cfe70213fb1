package ui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ompscope/ompscope/samples"
)

func (d *driver) shows(text string) bool { return strings.Contains(ansi.Strip(d.frame), text) }

func TestKeysWorkWhileAJobHasTheModule(t *testing.T) {
	d := drive(t, "sample:nested", 160, 45)
	release := make(chan struct{})
	d.send(event(func() bool {
		d.work("Waiting", func() { <-release }, func() {})
		return true
	}))
	for _, c := range []struct{ key, want string }{
		{"right", "[task]"}, {"end", "[verify]"}, {"?", "next and previous stage"}, {"esc", "define void @_QQmain"},
	} {
		if d.send(keyPress(c.key)); !d.busy() || !d.shows(c.want) {
			t.Fatalf("after %s, the screen lacks %q:\n%s", c.key, c.want, ansi.Strip(d.frame))
		}
	}
	// These need the module, so they wait, and the last key must not overtake them.
	for _, key := range []string{"/", "f", "o", "r", "k", "q", "backspace", "enter", "left"} {
		d.send(keyPress(key))
	}
	close(release)
	if d.settle(); !d.shows("[finalize]") || !d.shows("__kmpc_fork_call  ") {
		t.Fatalf("the waiting keys were lost:\n%s", ansi.Strip(d.frame))
	}
}

func TestAnInternalErrorLosesNothing(t *testing.T) {
	d := drive(t, "sample:nested", 160, 45)
	for _, fault := range []event{
		func() bool { panic("in a key") },
		func() bool { d.work("Failing", func() { panic("in a job") }, nil); return true },
	} {
		d.send(fault)
		if d.settle(); !d.shows("internal error at explorer_test.go:") {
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
	keys := strings.Fields("right right right left . . . , end home i o O r c C ! w enter enter u b e esc d m ] [ s j j k pgdown pgup g G l h tab 1 2 3 4 4 5 6 7 n N f z space F H W I v y p D ?")
	sizes := [][2]int{{80, 24}, {120, 35}, {200, 55}, {59, 17}, {10, 4}, {1, 1}}
	for seed, sample := range samples.All()[:12] {
		t.Run(sample.Name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			d := drive(t, "sample:"+sample.Name, 160, 45)
			d.keys("/", "c", "a", "l", "l", "enter")
			var log []tea.Msg
			for range 300 {
				var msg tea.Msg = keyPress(keys[random.IntN(len(keys))])
				at := tea.Mouse{X: random.IntN(d.width), Y: random.IntN(d.height), Button: tea.MouseLeft}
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
					if d.menu != nil {
						msg = keyPress("enter")
					}
				}
				log = append(log, msg)
				d.send(msg)
				d.settle()
				lines := strings.Split(d.frame, "\n")
				if strings.Contains(d.status.String(), "internal error") || len(lines) != d.height ||
					slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidthWc(line) != d.width }) {
					t.Fatalf("after %v: %s\n%s", log[max(len(log)-12, 0):], d.status, ansi.Strip(d.frame))
				}
			}
		})
	}
}
