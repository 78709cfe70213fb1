package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/widget"
	"github.com/ompscope/ompscope/verify"
)

func (x *explorer) menuKey(key, text string) {
	menu := x.menu
	closes := key == "esc" || !menu.Filtered && (key == "q" || key == menu.Opener && key != "")
	switch {
	case closes && x.s == nil:
		x.ask(tea.Quit)
	case closes:
		x.menu = nil
	default:
		if item := menu.Key(key, text); item != nil {
			x.choose(item)
		}
	}
}

func (x *explorer) choose(item *widget.Item) {
	x.menu = nil
	x.inTurn(item.Do)
}

func heading(text string) widget.Item {
	return widget.Item{Head: paint.Text(paint.Accent, text).Bolded()}
}

// appendSection starts a section of a list, after a gap if it is not the first.
func appendSection(items []widget.Item, title string) []widget.Item {
	if len(items) > 0 {
		items = append(items, widget.Item{})
	}
	return append(items, heading(title))
}

// showText opens a box of text to read.
func (x *explorer) showText(title, text string) {
	x.menu = &widget.List{Title: title, Hint: "esc close", Width: 110, Wrapped: true}
	for line := range strings.Lines(text) {
		x.menu.Items = append(x.menu.Items, widget.Item{Head: paint.Text(paint.Plain, strings.TrimRight(line, "\r\n"))})
	}
}

func (x *explorer) help() {
	var items []widget.Item
	for i, b := range x.bindings {
		if i == 0 || b.section != x.bindings[i-1].section {
			items = appendSection(items, b.section)
		}
		items = append(items, widget.Item{Head: paint.Text(paint.Label, fmt.Sprintf("%-10s", b.Help().Key)).Add(paint.Plain, b.Help().Desc)})
	}
	items = appendSection(items, "Signs")
	for _, sign := range [...]struct {
		ink        paint.Ink
		sign, text string
	}{
		{paint.Good, "+ - ~", "added, removed, changed"},
		{paint.Moved, "→ ←", "moved here, moved away"},
		{paint.Bad, "✗ ▲ •", "an error, a warning, a note"},
		{paint.Accent, "▶ ▌", "where the step is; the selection"},
	} {
		items = append(items, widget.Item{Head: paint.Text(sign.ink, fmt.Sprintf("%-10s", sign.sign)).Add(paint.Plain, sign.text)})
	}
	const column = 48
	columns := min(max((x.width-5)/column, 1), 3)
	x.menu = &widget.List{Title: "Keys", Hint: "↑/↓ scroll · esc close", Opener: "?", Width: columns*column + 5, Items: inColumns(items, columns, column)}
}

// inColumns sets sections of text side by side, and keeps each whole.
func inColumns(items []widget.Item, columns, width int) []widget.Item {
	var rows []widget.Item
	for column := 0; len(items) > 0; column++ {
		n := len(items)
		for even, i := n/(columns-column), 0; i < len(items); i++ {
			if len(items[i].Head) == 0 && max(i-even, even-i) < max(n-even, even-n) {
				n = i
			}
		}
		for i, item := range items[:n] {
			if i == len(rows) {
				rows = append(rows, widget.Item{})
			}
			rows[i].Head = rows[i].Head.Add(paint.Plain, strings.Repeat(" ", max(column*width-rows[i].Head.Width(), 0))).Join(item.Head)
		}
		items = items[min(n+1, len(items)):]
	}
	return rows
}

// explain shows all there is to say about the step, which the rows under the panes may cut short.
func (x *explorer) explain() {
	step := x.current()
	var items []widget.Item
	add := func(line paint.Line) { items = append(items, widget.Item{Head: line}, widget.Item{}) }
	if x.broken != nil {
		items = append(items, heading("The file has changed, and this is why it was not reloaded"))
		for line := range strings.SplitSeq(x.broken.Error(), "\n") {
			items = append(items, widget.Item{Head: paint.Text(paint.Bad, line)})
		}
		items = append(items, widget.Item{})
	}
	if x.focus == diffPane && x.diff.comparison != nil {
		for _, line := range x.diff.story() {
			add(line)
		}
	}
	add(prose(x.explanation()))
	if note := x.s.Lessons[step.Index]; note != "" {
		add(lessonLine(note))
	}
	for _, f := range x.s.FindingsAt(step.Index) {
		add(findingLine(f))
	}
	if fn := x.selectedFunc(); fn != nil && fn.Entry() != nil {
		pending := slices.DeleteFunc(x.s.Run.FindingsNow(fn, x.s.Listing), func(f verify.Finding) bool { return !f.Pending })
		if len(pending) > 0 {
			items = append(items, heading("Pending in "+x.s.Name(fn)+": not valid yet, and mended by later steps"))
		}
		for _, f := range pending {
			items = append(items, widget.Item{Head: paint.Text(paint.Faint, "· ").Join(prose(f.Message))})
		}
	}
	if len(items[len(items)-1].Head) == 0 {
		items = items[:len(items)-1]
	}
	x.menu = &widget.List{Title: fmt.Sprintf("Step %d: %s", step.Index, step.Title), Hint: "esc close", Opener: "e", Width: 100, Wrapped: true, Items: items}
}

func (x *explorer) pickSample() {
	menu := &widget.List{Title: "Samples", Hint: "↑/↓ choose · enter open · q quit", Opener: "S", Width: 104, Chosen: -1}
	if x.s != nil {
		menu.Hint = "↑/↓ choose · enter open · esc close"
	}
	menu.Items = appendSection(nil, "Lessons")
	all, longest := samples.All(), 0
	for _, sample := range all {
		longest = max(longest, len(sample.Name))
	}
	for i, sample := range all {
		head := paint.Textf(paint.Faint, "%2d ", sample.Lesson).Addf(paint.Symbol, "%-14s", sample.Name)
		if sample.Lesson == 0 {
			if head = paint.Textf(paint.Symbol, "%-*s", longest+2, sample.Name); i > 0 && all[i-1].Lesson > 0 {
				menu.Items = appendSection(menu.Items, "Programs that LLVM gets wrong: open one, and D replays its defect")
			}
		}
		if x.s != nil && x.s.Input.Sample != nil && x.s.Input.Sample.Name == sample.Name {
			menu.Chosen = len(menu.Items)
		}
		menu.Items = append(menu.Items, widget.Item{Head: head.Add(paint.Plain, sample.Summary), Do: func() {
			spec := input.Spec{Arg: input.SamplePrefix + sample.Name}
			if device := x.opts.Input.Device; slices.Contains(sample.Passes, string(device)) {
				spec.Device = device
			}
			x.open(spec.Arg, loaded(spec), "")
		}})
	}
	x.menu = menu
}

func (x *explorer) pickDefect() {
	if x.s.IsLLVMIR() {
		x.refuse("The input is LLVM IR: there is no translation to replay a defect in.")
		return
	}
	met := map[defect.ID]bool{}
	for _, e := range x.s.Run.Encounters {
		met[e.Defect] = true
	}
	box := func(on bool) paint.Line {
		if on {
			return paint.Text(paint.Caution, "[x] ").Bolded()
		}
		return paint.Text(paint.Faint, "[ ] ")
	}
	var items []widget.Item
	for _, reached := range []bool{true, false} {
		title := "Other defects"
		if reached {
			title = "Defects that this input meets"
		}
		for _, d := range defect.All() {
			if (met[d.ID] || x.defects[d.ID]) != reached {
				continue
			}
			if title != "" {
				items, title = appendSection(items, title), ""
			}
			head := box(x.defects[d.ID]).Add(paint.Symbol, string(d.ID))
			for _, release := range d.Releases {
				head = head.Add(paint.Faint, " "+string(release))
			}
			items = append(items, widget.Item{Head: head, Body: paint.Text(paint.Plain, d.Summary), Do: func() { x.toggleDefect(d.ID) }})
		}
	}
	like, _ := defect.Like(string(defect.LLVM22))
	items = append(appendSection(items, "All at once"),
		widget.Item{Head: box(maps.Equal(like, x.defects)).Add(paint.Symbol, "like llvm-22"), Do: func() { x.setDefects(like, "Every defect of LLVM 22 is on.") }},
		widget.Item{Head: box(len(x.defects) == 0).Add(paint.Symbol, "none"), Do: func() { x.setDefects(defect.Set{}, "Every defect is off.") }})
	x.menu = &widget.List{Title: "Replay a defect of LLVM", Hint: "↑/↓ choose · enter turn on or off · esc close", Width: 96, Filtered: true, Items: items}
}
