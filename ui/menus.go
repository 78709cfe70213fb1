package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
	"github.com/ompscope/ompscope/verify"
)

// dialogs makes the boxes that open over the panes, and holds the one that is open. Like a
// pane, it reads the scene and never changes it: what is picked is a request to the explorer.
type dialogs struct {
	*pane.Scene
	footer *footer
	worker *worker
	// request carries out a choice that needs no box, because it is the only one.
	request func(tea.Msg)

	// menu is the open box, or nil.
	menu menu.Menu
	// hints counts those of the lesson that have been given.
	hints int
}

func plainLines(ink paint.Ink, text string) (lines []paint.Line) {
	for line := range strings.Lines(text) {
		lines = append(lines, paint.Text(ink, strings.TrimRight(line, "\r\n")))
	}
	return lines
}

// showText opens a box of text to read.
func (d *dialogs) showText(title, text string) {
	d.menu = menu.NewReader(menu.Frame{Title: title, Hint: "esc close", Width: 110}, plainLines(paint.Plain, text))
}

func (d *dialogs) help(bindings []binding) {
	var sections []menu.Section
	for i, b := range bindings {
		if i == 0 || b.section != bindings[i-1].section {
			sections = append(sections, menu.Section{Title: b.section})
		}
		last := &sections[len(sections)-1]
		last.Keys = append(last.Keys, b.Binding)
	}
	sections = append(sections, menu.Section{Title: "Signs", Keys: []key.Binding{
		hint("+ - ~", "added, removed, changed"), hint("→ ←", "moved here, moved away"),
		hint("✗ ▲ •", "an error, a warning, a note"), hint("▶ ▌", "where the step is; the selection"),
	}})
	d.menu = menu.NewHelp(menu.Frame{Title: "Keys", Hint: "↑/↓ scroll · esc close", Opener: "?"}, sections)
}

// explain shows all there is to say about the step, which the rows under the panes may cut short.
// broken is why the file was not reloaded, or nil, and diff the words about an open diff.
func (d *dialogs) explain(broken error, diff []walk.Paragraph) {
	w, step := d.Walk, d.Step()
	var lines []paint.Line
	if broken != nil {
		lines = append(lines, menu.Heading("The file has changed, and this is why it was not reloaded").Head)
		lines = append(append(lines, plainLines(paint.Bad, broken.Error())...), nil)
	}
	title, account := fmt.Sprintf("Step %d: %s", step.Index, step.Title), w.Account(d.Stage())
	if d.Extra == pane.Run {
		title = "The run"
	}
	if d.Answered {
		account = w.WithAnswer(account, d.Stage())
	}
	for _, paragraph := range slices.Concat(diff, account) {
		lines = append(lines, d.Ink(paragraph.Text), nil)
	}
	for _, f := range w.FindingsAt(d.Stage()) {
		lines = append(lines, d.Ink(f.Words()), nil)
	}
	if fn := w.FuncOf(d.Selected); fn != nil && fn.Entry() != nil {
		pending := slices.DeleteFunc(w.Run.FindingsNow(fn, w.Listing),
			func(f verify.Finding) bool { return !f.Pending })
		if len(pending) > 0 {
			heading := menu.Heading("Pending in " + w.Name(fn) + ": not valid yet, and mended by later steps")
			lines = append(lines, heading.Head)
		}
		for _, f := range pending {
			lines = append(lines, paint.Text(paint.Faint, "· ").Join(d.Prose(f.Message)))
		}
	}
	if last := len(lines) - 1; last >= 0 && lines[last] == nil {
		lines = lines[:last]
	}
	d.menu = menu.NewReader(menu.Frame{Title: title, Hint: "esc close", Opener: "e", Width: 100}, lines)
}

// inputFrame is the frame of a list of inputs to open.
func (d *dialogs) inputFrame(title string) menu.Frame {
	frame := menu.Frame{Title: title, Hint: "↑/↓ choose · enter open · q quit", Opener: "S", Width: 104}
	if d.Walk != nil {
		frame.Hint = "↑/↓ choose · enter open · esc close"
	}
	return frame
}

func (x *explorer) pickInput() {
	if isFolder(x.opts.Input.Arg) {
		x.pickFile()
	} else {
		x.dialogs.pickSample(x.opts.Input.Device)
	}
}

func (d *dialogs) pickSample(device toolchain.Device) {
	all, longest := samples.All(), 0
	for _, sample := range all {
		longest = max(longest, len(sample.Name))
	}
	items, chosen := []menu.Item{menu.Heading("Lessons")}, 0
	for i, sample := range all {
		head := paint.Textf(paint.Faint, "%2d ", sample.Lesson).Addf(paint.Symbol, "%-14s", sample.Name)
		if sample.Lesson == 0 {
			head = paint.Textf(paint.Symbol, "%-*s", longest+2, sample.Name)
			if i > 0 && all[i-1].Lesson > 0 {
				items = append(items, menu.Item{},
					menu.Heading("Programs that LLVM gets wrong: open one, and D replays its defect"))
			}
		}
		if d.Walk != nil && d.Walk.Input.Sample != nil && d.Walk.Input.Sample.Name == sample.Name {
			chosen = len(items)
		}
		spec := input.Spec{Arg: input.SamplePrefix + sample.Name}
		if slices.Contains(sample.Passes, string(device)) {
			spec.Device = device
		}
		items = append(items, menu.Item{Head: head.Add(paint.Plain, sample.Summary), Msg: openInput{spec}})
	}
	d.menu = menu.NewPicker(d.inputFrame("Samples"), items, chosen)
}

func checkBox(on bool) paint.Line {
	if on {
		return paint.Text(paint.Caution, "[x] ").Bolded()
	}
	return paint.Text(paint.Faint, "[ ] ")
}

func (d *dialogs) pickDefect() {
	if d.Walk.IsLLVMIR() {
		d.footer.refuse("The input is LLVM IR: there is no translation to replay a defect in.")
		return
	}
	if d.spoils() {
		return
	}
	on, met := d.Walk.Run.Options.Defects, map[defect.ID]bool{}
	for _, e := range d.Walk.Run.Encounters {
		met[e.Defect] = true
	}
	var reached, others []menu.Item
	for _, known := range defect.All() {
		head := checkBox(on[known.ID]).Add(paint.Symbol, string(known.ID))
		for _, release := range known.Releases {
			head = head.Add(paint.Faint, " "+string(release))
		}
		item := menu.Item{Head: head, Body: paint.Text(paint.Plain, known.Summary), Msg: toggled(on, known.ID)}
		if met[known.ID] || on[known.ID] {
			reached = append(reached, item)
		} else {
			others = append(others, item)
		}
	}
	like, _ := defect.Like(string(defect.LLVM22))
	all := []menu.Item{
		{Head: checkBox(maps.Equal(like, on)).Add(paint.Symbol, "like llvm-22"),
			Msg: replay{like, "Every defect of LLVM 22 is on."}},
		{Head: checkBox(len(on) == 0).Add(paint.Symbol, "none"), Msg: replay{defect.Set{}, "Every defect is off."}},
	}
	items := slices.Concat(section("Defects that this input meets", reached), section("Other defects", others),
		section("All at once", all))
	frame := menu.Frame{Title: "Replay a defect of LLVM", Hint: "↑/↓ choose · enter turn on or off · esc close",
		Width: 96}
	d.menu = menu.NewPicker(frame, items, 0).Filtered().Compact()
}

// section returns items under a heading, or nothing if there are none.
func section(title string, items []menu.Item) []menu.Item {
	if len(items) == 0 {
		return nil
	}
	return slices.Insert(items, 0, menu.Heading(title))
}
