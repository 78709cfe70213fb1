package ui

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
	"github.com/ompscope/ompscope/ui/internal/widget"
)

// visit shows a line of the module, so that b can come back.
func (x *explorer) visit(line int) {
	x.remember()
	x.showLine(line)
}

// maxHighlighted is how many entries of a list get their colours; the rest are plain.
const maxHighlighted = 100

// pickLine visits one of some lines: at once, if there is only one.
func (x *explorer) pickLine(title string, lines []int) {
	if len(lines) == 1 {
		x.visit(lines[0])
		return
	}
	x.menu = &widget.List{Title: title, Hint: "↑/↓ choose · enter go · esc close", Width: 130}
	var last *model.Func
	for i, line := range lines {
		if fn := x.s.Listing.Line(line).Func; fn != last && fn != nil && fn != x.selectedFunc() && x.s.Listing.Index(fn) != line {
			x.menu.Items, last = append(x.menu.Items, widget.Item{Head: paint.Text(paint.Faint, "in "+x.s.Name(fn))}), fn
		}
		text := x.code.Line(syntax.LLVM, strings.TrimSpace(x.s.Listing.Text(line)), max(min(maxHighlighted-i, 1), 0)*x.menu.Width)
		x.menu.Items = append(x.menu.Items, widget.Item{
			Head: lineNumber(line+1, x.s.Listing.Len()).Add(paint.Plain, " ").Join(tightenLabel(text)),
			Do:   func() { x.visit(line) },
		})
	}
}

// pickDefinition goes to the definition of something that a line names.
func (x *explorer) pickDefinition(line int) {
	var lines []int
	seen := map[int]bool{line: true, -1: true}
	_, spans := x.s.Listing.Spans(line)
	for _, span := range spans {
		if def := x.definition(span); !seen[def] {
			lines, seen[def] = append(lines, def), true
		}
	}
	if len(lines) == 0 {
		x.refuse("This line names nothing that is defined elsewhere; u lists its uses.")
		return
	}
	x.pickLine("Go to the definition of", lines)
}

func (x *explorer) definition(span llprint.Span) int {
	if line := x.s.Listing.Find(span.Def); line >= 0 {
		return line
	}
	return x.s.LineOfEntity(span.Entity)
}

// followName goes to the definition of the name at a column of the module's row i.
func (x *explorer) followName(i, column int) {
	c := moduleContent{x}
	if at := x.s.Window.Row(i); at.Line >= 0 && at.Folded == 0 {
		column -= c.row(i, 0).gutter.Width()
		text, spans := x.s.Listing.Spans(at.Line)
		hit := slices.IndexFunc(spans, func(s llprint.Span) bool { return column < paint.Width(text[:s.End]) })
		if hit >= 0 && column >= paint.Width(text[:spans[hit].Start]) {
			if def := x.definition(spans[hit]); def >= 0 && def != at.Line {
				x.visit(def)
				return
			}
		}
	}
	c.open(i)
}

// maxUses is the most uses that are listed.
const maxUses = 5000

func (x *explorer) uses() {
	e, line := x.selectedEntity()
	if e == nil {
		return
	}
	s, name := x.s, "this line"
	if _, spans := s.Listing.Spans(line); len(spans) > 0 {
		if i := slices.IndexFunc(spans, func(s llprint.Span) bool { return s.Entity == e }); i >= 0 {
			name = s.Listing.Text(line)[spans[i].Start:spans[i].End]
		}
	}
	var lines []int
	x.work("Finding the uses", func() { lines = s.Uses(e) }, func() {
		title := counted(len(lines), "use") + " of " + name
		switch {
		case len(lines) == 0:
			x.refuse("Nothing uses %s at this step.", name)
			return
		case len(lines) == 1:
			x.say("This is the only use of %s.", name)
		case len(lines) > maxUses:
			lines, title = lines[:maxUses], title+": the first "+counted(maxUses, "line")
		}
		x.pickLine(title, lines)
	})
}

func (x *explorer) pickFunction() {
	s, here := x.s, x.selectedFunc()
	menu := &widget.List{Title: "Functions", Hint: "type to filter · ↑/↓ choose · enter go · esc close", Width: 100, Filtered: true}
	x.work("Listing the functions", func() {
		var declared []widget.Item
		for fn := range s.Run.Module.Funcs() {
			first, last := s.Extent(fn)
			item := widget.Item{Head: paint.Text(paint.Symbol, s.Name(fn)), Do: func() { x.visit(first) }}
			if fn.Entry() == nil {
				item.Head = paint.Text(paint.Faint, s.Name(fn)+"  declared")
				declared = append(declared, item)
				continue
			}
			if fn == here {
				menu.Chosen = len(menu.Items)
			}
			item.Head = item.Head.Add(paint.Faint, "  "+counted(last-first+1, "line"))
			menu.Items = append(menu.Items, item)
		}
		menu.Items = append(menu.Items, declared...)
	}, func() { x.menu = menu })
}
