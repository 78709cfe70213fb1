package ui

import (
	"fmt"
	"path"
	"strings"

	"github.com/ompscope/ompscope/internal/blame"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

const whyWidth = 110

// why shows the history of the selected line. Each entry goes to its step.
func (x *explorer) why() {
	if x.pickSource() {
		x.showFate()
		return
	}
	w, line := x.Walk, x.Walk.Listing.Find(x.Selected.Key)
	if line < 0 {
		x.footer.refuse("Select a line of the module first.")
		return
	}
	var history blame.History
	x.work("Tracing the line", func() { history = blame.OfLine(w.Run, w.Listing, line) }, func() {
		frame := menu.Frame{
			Title: fmt.Sprintf("Why is line %d here?", line+1), Hint: "↑/↓ choose · enter go to that step · esc close",
			Opener: "w", Width: whyWidth,
		}
		intro := x.provenance(line, history)
		if len(history.Events) == 0 {
			frame.Hint = "esc close"
			x.menu = menu.NewReader(frame, append(intro, paint.Text(paint.Faint, "No step made this line.")))
			return
		}
		var items []menu.Item
		for _, event := range history.Events {
			head := x.stepHeading(event.Step.Index, event.Step.Title)
			items = append(items, menu.Item{Head: head, Body: x.Prose(event.Text),
				Msg: followLine{line, event.Step.Index}})
		}
		picker := menu.NewPicker(frame, items, 0)
		picker.Intro = intro
		x.menu = picker
	})
}

func (x *explorer) stepHeading(step int, title string) paint.Line {
	head := paint.Textf(paint.Accent, "step %d, %s", step, title).Bolded()
	if step > x.Want.Step {
		head = head.Add(paint.Faint, "  still to come")
	}
	return head
}

func (x *explorer) quote(language syntax.Language, text string) paint.Line {
	return x.Code.Line(language, paint.Shorten(strings.TrimSpace(text), 3*whyWidth), 3*whyWidth)
}

// provenance quotes a line of the module, and those of the source and the input that it comes from.
func (x *explorer) provenance(line int, history blame.History) []paint.Line {
	w, lines := x.Walk, []paint.Line{pane.TightenLabel(x.quote(syntax.LLVM, x.Walk.Listing.Text(line)))}
	field := func(label string, value paint.Line) {
		lines = append(lines, paint.Textf(paint.Faint, "%-10s", label).Join(value).Truncate(min(whyWidth, x.Width)-5))
	}
	if at := w.FortranLine(history.Op); at > 0 {
		field(fmt.Sprint("line ", at), x.quote(syntax.Fortran, w.Fortran.Line(at)))
	} else if at := history.Source; at.Line > 0 {
		field("source", paint.Textf(paint.Plain, "%s:%d", path.Base(at.File), at.Line))
	}
	if at := w.LineOf(history.Op); at > 0 {
		field(fmt.Sprint("MLIR ", at), x.quote(syntax.MLIR, w.Run.File.Line(at)))
	}
	return append(lines, nil)
}

// followLine goes to a step, with a line of the module selected.
type followLine struct{ line, step int }

func (f followLine) act(x *explorer) {
	x.Selected, x.From = x.Walk.SelectLine(f.line, true), pane.Module
	x.jump(f.step, nil)
}

// showFate tells what became of the selected line of source.
func (x *explorer) showFate() {
	const mostLines = 500
	w, selected, language := x.Walk, x.Selected, syntax.Fortran
	if x.Focus == pane.MLIR {
		language = syntax.MLIR
	}
	var fate *view.Fate
	var err error
	x.work("Tracing the line", func() { fate, err = w.Fate(selected) }, func() {
		if err != nil {
			x.footer.refuse("No step translates this line.")
			return
		}
		lines := []paint.Line{x.quote(language, fate.Text), x.Prose(fate.Summary)}
		for _, e := range fate.Events {
			lines = append(lines, nil, x.stepHeading(e.Step, e.Title), x.Prose(e.Message))
		}
		for i, code := range fate.Code[:min(len(fate.Code), mostLines)] {
			if i == 0 || code.Function != fate.Code[i-1].Function {
				lines = append(lines, nil, x.Prose(code.Place()))
			}
			lines = append(lines, pane.LineNumber(code.Line, w.Listing.Len()).Add(paint.Plain, "  ").
				Join(x.quote(syntax.LLVM, code.Text)))
		}
		title := fmt.Sprintf("What became of %s:%d?", fate.File, fate.Line)
		x.menu = menu.NewReader(menu.Frame{Title: title, Hint: "↑/↓ scroll · esc close", Opener: "w", Width: whyWidth},
			lines)
	})
}
