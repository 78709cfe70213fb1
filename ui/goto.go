package ui

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// pickLine visits one of some lines: at once, if there is only one.
func (d *dialogs) pickLine(title string, lines []int) {
	const (
		width       = 130
		highlighted = 100 // entries; the rest are plain
	)
	if len(lines) == 1 {
		d.request(pane.Visit{Line: lines[0]})
		return
	}
	var items []menu.Item
	var last *model.Func
	w, here := d.Walk, d.Walk.FuncOf(d.Selected)
	for i, line := range lines {
		if fn := w.Listing.Line(line).Func; fn != last && fn != nil && fn != here && w.Listing.Index(fn) != line {
			items, last = append(items, menu.Item{Head: paint.Text(paint.Faint, "in "+w.Name(fn))}), fn
		}
		text := d.Code.Line(syntax.LLVM, strings.TrimSpace(w.Listing.Text(line)), max(min(highlighted-i, 1), 0)*width)
		head := pane.LineNumber(line+1, w.Listing.Len()).Add(paint.Plain, " ").Join(pane.TightenLabel(text))
		items = append(items, menu.Item{Head: head, Msg: pane.Visit{Line: line}})
	}
	d.menu = menu.NewPicker(menu.Frame{Title: title, Hint: "↑/↓ choose · enter go · esc close", Width: width}, items, 0)
}

// pickDefinition goes to the definition of something that a line names.
func (d *dialogs) pickDefinition(line int) {
	var lines []int
	seen := map[int]bool{line: true, -1: true}
	_, spans := d.Walk.Listing.Spans(line)
	for _, span := range spans {
		if def := d.Walk.Definition(span); !seen[def] {
			lines, seen[def] = append(lines, def), true
		}
	}
	if len(lines) == 0 {
		d.footer.refuse("This line names nothing that is defined elsewhere; u lists its uses.")
		return
	}
	d.pickLine("Go to the definition of", lines)
}

func (d *dialogs) uses() {
	const most = 5000
	w, e := d.Walk, d.Selected.Entity
	line := w.Listing.Find(d.Selected.Key)
	if e == nil || line < 0 {
		d.footer.refuse("Select an instruction, a block, a function, a global or a node first.")
		return
	}
	name := "this line"
	text, spans := w.Listing.Spans(line)
	if i := slices.IndexFunc(spans, func(s llprint.Span) bool { return s.Entity == e }); i >= 0 {
		name = text[spans[i].Start:spans[i].End]
	}
	var lines []int
	d.worker.work("Finding the uses", func() { lines = w.Uses(e) }, func() {
		title := view.Counted(len(lines), "use") + " of " + name
		switch {
		case len(lines) == 0:
			d.footer.refuse("Nothing uses %s at this step.", name)
			return
		case len(lines) == 1:
			d.footer.say("This is the only use of %s.", name)
		case len(lines) > most:
			lines, title = lines[:most], title+": the first "+view.Counted(most, "line")
		}
		d.pickLine(title, lines)
	})
}

func (d *dialogs) pickFunction() {
	w, here := d.Walk, d.Walk.FuncOf(d.Selected)
	var defined, declared []menu.Item
	chosen := 0
	d.worker.work("Listing the functions", func() {
		for fn := range w.Run.Module.Funcs() {
			first, last := w.Extent(fn)
			if fn.Entry() == nil {
				declared = append(declared,
					menu.Item{Head: paint.Text(paint.Faint, w.Name(fn)+"  declared"), Msg: pane.Visit{Line: first}})
				continue
			}
			if fn == here {
				chosen = len(defined)
			}
			head := paint.Text(paint.Symbol, w.Name(fn)).Add(paint.Faint, "  "+view.Counted(last-first+1, "line"))
			defined = append(defined, menu.Item{Head: head, Msg: pane.Visit{Line: first}})
		}
	}, func() {
		frame := menu.Frame{Title: "Functions", Hint: "type to filter · ↑/↓ choose · enter go · esc close", Width: 100}
		d.menu = menu.NewPicker(frame, slices.Concat(defined, declared), chosen).Filtered()
	})
}
