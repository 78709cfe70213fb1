package ui

import (
	"fmt"
	"path"
	"strings"

	"github.com/ompscope/ompscope/internal/blame"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
	"github.com/ompscope/ompscope/ui/internal/widget"
)

// why shows the history of the selected line. Each entry goes to its step.
func (x *explorer) why() {
	s, line := x.s, x.s.Listing.Find(x.sel.key)
	if line < 0 {
		x.refuse("Select a line of the module first.")
		return
	}
	var history blame.History
	x.work("Tracing the line", func() { history = blame.OfLine(s.Run, s.Listing, line) }, func() {
		const width = 110
		code := func(language syntax.Language, text string) paint.Line {
			return x.code.Line(language, paint.Shorten(strings.TrimSpace(text), 3*width), 3*width)
		}
		items := []widget.Item{{Head: tightenLabel(code(syntax.LLVM, s.Listing.Text(line)))}, {}}
		field := func(label string, value paint.Line) {
			items = append(items, widget.Item{Head: paint.Textf(paint.Faint, "%-10s", label).Join(value)})
		}
		if at := s.FortranLine(history.Op); at > 0 {
			field(fmt.Sprint("line ", at), code(syntax.Fortran, s.Fortran.Line(at)))
		} else if at := history.Source; at.Line > 0 {
			field("source", paint.Textf(paint.Plain, "%s:%d", path.Base(at.File), at.Line))
		}
		if at := s.LineOf(history.Op); at > 0 {
			op, room := code(syntax.MLIR, s.Run.File.Line(at)), min(width, x.width)-19
			if op.Width() > room {
				op = op.Slice(0, room).Add(paint.Faint, "…")
			}
			field(fmt.Sprint("MLIR ", at), op)
		}
		if len(items) > 2 {
			items = append(items, widget.Item{})
		}
		if len(history.Events) == 0 {
			items = append(items, widget.Item{Head: paint.Text(paint.Faint, "No step made this line.")})
		}
		for _, event := range history.Events {
			head := paint.Textf(paint.Accent, "step %d, %s", event.Step.Index, event.Step.Title).Bolded()
			if event.Step.Index > s.Position.Step {
				head = head.Add(paint.Faint, "  still to come")
			}
			items = append(items, widget.Item{Head: head, Body: prose(event.Text), Do: func() {
				x.selectLine(line, true)
				x.jump(event.Step.Index, nil)
			}})
		}
		x.menu = &widget.List{
			Title: fmt.Sprintf("Why is line %d here?", line+1), Hint: "↑/↓ choose · enter go to that step · esc close",
			Opener: "w", Width: width, Wrapped: true, Items: items,
		}
	})
}

// quickHistory is the size of module, in lines, up to which a history can be
// traced between two keys.
const quickHistory = 5000

// describePlacement says why an alloca is where it is.
func (c *detailsContent) describePlacement(alloca *model.Instr) {
	x := c.x
	if x.s.Listing.Len() > quickHistory {
		c.field("why", paint.Text(paint.Faint, "w tells why it is here"), x.why)
	} else if events := blame.Of(x.s.Run, alloca).Events; len(events) > 0 {
		c.field("why", prose(events[0].Text), x.why)
	}
}
