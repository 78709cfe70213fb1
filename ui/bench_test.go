package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// driver stands in for Bubble Tea's loop, so that a test decides when a job's
// result arrives.
type driver struct {
	*explorer
	messages chan tea.Msg
}

func drive(tb testing.TB, arg string, width, height int) *driver {
	tb.Helper()
	d := &driver{newExplorer(tb.Context(), Options{Input: input.Spec{Arg: arg}}), make(chan tea.Msg, 1024)}
	d.openFirst()
	d.send(tea.WindowSizeMsg{Width: width, Height: height})
	d.settle()
	if d.fatal != nil {
		tb.Fatal(d.fatal)
	}
	return d
}

func (d *driver) run(cmd tea.Cmd) {
	if cmd != nil {
		go func() {
			switch msg := cmd().(type) {
			case tea.BatchMsg:
				for _, cmd := range msg {
					d.run(cmd)
				}
			default:
				d.messages <- msg
			}
		}()
	}
}

// send delivers a message and draws the screen.
func (d *driver) send(msg tea.Msg) {
	_, cmd := d.Update(msg)
	d.run(cmd)
	d.View()
}

// settle waits until the screen shows the result of every key so far.
func (d *driver) settle() {
	for d.Busy || d.loader.task != nil {
		d.send(<-d.messages)
	}
}

func keyPress(name string) tea.KeyPressMsg {
	if code, ok := map[string]rune{
		"right": tea.KeyRight, "left": tea.KeyLeft, "home": tea.KeyHome, "end": tea.KeyEnd, "pgdown": tea.KeyPgDown,
		"pgup":  tea.KeyPgUp,
		"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "space": tea.KeySpace,
		"backspace": tea.KeyBackspace,
		"up":        tea.KeyUp, "down": tea.KeyDown,
	}[name]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}
}

func (d *driver) keys(names ...string) {
	for _, name := range names {
		d.send(keyPress(name))
		d.settle()
	}
}

func shapeFile(tb testing.TB, shape shapes.Shape, lines int) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), string(shape)+".mlir")
	if err := os.WriteFile(path, []byte(shape.Text(lines)), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// BenchmarkFirstFrame measures the time from nothing to the first full picture of a sample.
func BenchmarkFirstFrame(b *testing.B) {
	for b.Loop() {
		drive(b, "sample:nested", 160, 45)
	}
}

// BenchmarkKeys presses keys on large modules. It reports the median and the
// 99th percentile of the time until the finished picture ("drawn"), and the 99th
// percentile of the time until the next key can be taken ("free").
func BenchmarkKeys(b *testing.B) {
	repeat := func(n int, keys ...string) []string { return slices.Repeat(keys, n) }
	stages := slices.Concat(repeat(100, "right"), repeat(100, "left"))
	for _, shape := range []shapes.Shape{shapes.Functions, shapes.Regions} {
		b.Run(string(shape), func(b *testing.B) {
			d := drive(b, shapeFile(b, shape, 100000), 160, 45)
			middle, late := len(d.Walk.Steps)/2, d.Walk.Stages[len(d.Walk.Stages)-250].Index
			for _, c := range []struct {
				name  string
				step  int
				first []string
				keys  []string
			}{
				{"step", middle, nil, slices.Concat(repeat(100, "."), repeat(100, ","))},
				{"stage", middle, nil, stages},
				{"outline", late, nil, stages},
				{"scroll", late, []string{"g"},
					slices.Concat(repeat(50, "pgdown"), repeat(50, "j"), repeat(50, "pgup"))},
				{"search", late, []string{"/"},
					slices.Concat([]string{"f", "o", "r", "k", ".", "*", "z"}, repeat(7, "backspace"))},
				{"plain", middle, []string{"P"}, stages},
				{"calls", middle, []string{"8"}, stages},
				{"variables", middle, []string{"9"}, stages},
				{"cfg", middle, []string{"0"}, stages},
				{"cfg-outline", late, []string{"0"}, stages},
				{"run", len(d.Walk.Steps) - 1, nil, []string{"right", "left"}},
				{"jump", middle, nil, []string{"end", "home"}},
			} {
				b.Run(c.name, func(b *testing.B) {
					d.keys("esc", "esc", "esc", "esc")
					if d.Walk.Window.Plain() {
						d.keys("P")
					}
					d.goTo(c.step)
					d.keys(append([]string{"4"}, c.first...)...)
					var drawn, free []time.Duration
					for i := 0; b.Loop(); i++ {
						start := time.Now()
						d.send(keyPress(c.keys[i%len(c.keys)]))
						free = append(free, time.Since(start))
						d.settle()
						drawn = append(drawn, time.Since(start))
					}
					percentile(b, "drawn", drawn, 50)
					percentile(b, "drawn", drawn, 99)
					percentile(b, "free", free, 99)
				})
			}
		})
	}
}

func percentile(b *testing.B, name string, times []time.Duration, p int) {
	b.Helper()
	slices.Sort(times)
	b.ReportMetric(times[(len(times)-1)*p/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, p))
}

// BenchmarkBoxes measures what it would add to each key if Lip Gloss framed the panes
// and laid them out, and not the canvas.
func BenchmarkBoxes(b *testing.B) {
	d := drive(b, "sample:nested", 160, 45)
	d.keys("right", "right")
	slots, rows := d.layout.arrange().slots, strings.Split(d.frame, "\n")
	contents := make([]string, len(slots))
	for i, s := range slots {
		var lines []string
		for _, row := range rows[s.box.Y+1 : s.box.Y+s.box.H-1] {
			lines = append(lines, ansi.Cut(row, s.box.X+1, s.box.X+s.box.W-1))
		}
		contents[i] = strings.Join(lines, "\n")
	}
	b.Run("canvas", func(b *testing.B) {
		for b.Loop() {
			for _, s := range slots {
				d.canvas.Box(s.box, paint.Rule)
			}
			d.canvas.Render(d.theme)
		}
	})
	b.Run("lipgloss", func(b *testing.B) {
		frame := lipgloss.NewStyle().Border(lipgloss.RoundedBorder())
		for b.Loop() {
			layers := make([]*lipgloss.Layer, len(slots))
			for i, s := range slots {
				layers[i] = lipgloss.NewLayer(frame.Render(contents[i])).X(s.box.X).Y(s.box.Y)
			}
			lipgloss.NewCompositor(layers...).Render()
		}
	})
}
