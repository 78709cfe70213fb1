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
func (x *explorer) pickLine(title string, lines []int) {
	const (
		width       = 130
		highlighted = 100 // entries; the rest are plain
	)
	if len(lines) == 1 {
		x.carryOut(pane.Visit{Line: lines[0]})
		return
	}
	var items []menu.Item
	var last *model.Func
	w, here := x.Walk, x.Walk.FuncOf(x.Selected)
	for i, line := range lines {
		if fn := w.Listing.Line(line).Func; fn != last && fn != nil && fn != here && w.Listing.Index(fn) != line {
			items, last = append(items, menu.Item{Head: paint.Text(paint.Faint, "in "+w.Name(fn))}), fn
		}
		text := x.Code.Line(syntax.LLVM, strings.TrimSpace(w.Listing.Text(line)), max(min(highlighted-i, 1), 0)*width)
		head := pane.LineNumber(line+1, w.Listing.Len()).Add(paint.Plain, " ").Join(pane.TightenLabel(text))
		items = append(items, menu.Item{Head: head, Msg: pane.Visit{Line: line}})
	}
	x.menu = menu.NewPicker(menu.Frame{Title: title, Hint: "↑/↓ choose · enter go · esc close", Width: width}, items, 0)
}

// pickDefinition goes to the definition of something that a line names.
func (x *explorer) pickDefinition(line int) {
	var lines []int
	seen := map[int]bool{line: true, -1: true}
	_, spans := x.Walk.Listing.Spans(line)
	for _, span := range spans {
		if def := x.Walk.Definition(span); !seen[def] {
			lines, seen[def] = append(lines, def), true
		}
	}
	if len(lines) == 0 {
		x.footer.refuse("This line names nothing that is defined elsewhere; u lists its uses.")
		return
	}
	x.pickLine("Go to the definition of", lines)
}

func (x *explorer) uses() {
	const most = 5000
	w, e := x.Walk, x.Selected.Entity
	line := w.Listing.Find(x.Selected.Key)
	if e == nil || line < 0 {
		x.footer.refuse("Select an instruction, a block, a function, a global or a node first.")
		return
	}
	name := "this line"
	text, spans := w.Listing.Spans(line)
	if i := slices.IndexFunc(spans, func(s llprint.Span) bool { return s.Entity == e }); i >= 0 {
		name = text[spans[i].Start:spans[i].End]
	}
	var lines []int
	x.work("Finding the uses", func() { lines = w.Uses(e) }, func() {
		title := view.Counted(len(lines), "use") + " of " + name
		switch {
		case len(lines) == 0:
			x.footer.refuse("Nothing uses %s at this step.", name)
			return
		case len(lines) == 1:
			x.footer.say("This is the only use of %s.", name)
		case len(lines) > most:
			lines, title = lines[:most], title+": the first "+view.Counted(most, "line")
		}
		x.pickLine(title, lines)
	})
}

func (x *explorer) pickFunction() {
	w, here := x.Walk, x.Walk.FuncOf(x.Selected)
	var defined, declared []menu.Item
	chosen := 0
	x.work("Listing the functions", func() {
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
		x.menu = menu.NewPicker(frame, slices.Concat(defined, declared), chosen).Filtered()
	})
}
