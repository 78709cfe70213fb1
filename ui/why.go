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
func (d *dialogs) why() {
	if d.Focus == pane.Fortran || d.Focus == pane.MLIR {
		d.showFate()
		return
	}
	w, line := d.Walk, d.Walk.Listing.Find(d.Selected.Key)
	if line < 0 {
		d.footer.refuse("Select a line of the module first.")
		return
	}
	var history blame.History
	d.worker.work("Tracing the line", func() { history = blame.OfLine(w.Run, w.Listing, line) }, func() {
		frame := menu.Frame{
			Title: fmt.Sprintf("Why is line %d here?", line+1), Hint: "↑/↓ choose · enter go to that step · esc close",
			Opener: "w", Width: whyWidth,
		}
		intro := d.provenance(line, history)
		if len(history.Events) == 0 {
			frame.Hint = "esc close"
			d.menu = menu.NewReader(frame, append(intro, paint.Text(paint.Faint, "No step made this line.")))
			return
		}
		var items []menu.Item
		for _, event := range history.Events {
			head := d.stepHeading(event.Step.Index, event.Step.Title)
			items = append(items, menu.Item{Head: head, Body: d.Prose(event.Text),
				Msg: followLine{line, event.Step.Index}})
		}
		picker := menu.NewPicker(frame, items, 0)
		picker.Intro = intro
		d.menu = picker
	})
}

func (d *dialogs) stepHeading(step int, title string) paint.Line {
	head := paint.Textf(paint.Accent, "step %d, %s", step, title).Bolded()
	if step > d.Want.Step {
		head = head.Add(paint.Faint, "  still to come")
	}
	return head
}

func (d *dialogs) quote(language syntax.Language, text string) paint.Line {
	return d.Code.Line(language, paint.Shorten(strings.TrimSpace(text), 3*whyWidth), 3*whyWidth)
}

// provenance quotes a line of the module, and those of the source and the input that it comes from.
func (d *dialogs) provenance(line int, history blame.History) []paint.Line {
	w, lines := d.Walk, []paint.Line{pane.TightenLabel(d.quote(syntax.LLVM, d.Walk.Listing.Text(line)))}
	field := func(label string, value paint.Line) {
		lines = append(lines, paint.Textf(paint.Faint, "%-10s", label).Join(value).Truncate(min(whyWidth, d.Width)-5))
	}
	if at := w.FortranLine(history.Op); at > 0 {
		field(fmt.Sprint("line ", at), d.quote(syntax.Fortran, w.Fortran.Line(at)))
	} else if at := history.Source; at.Line > 0 {
		field("source", paint.Textf(paint.Plain, "%s:%d", path.Base(at.File), at.Line))
	}
	if at := w.LineOf(history.Op); at > 0 {
		field(fmt.Sprint("MLIR ", at), d.quote(syntax.MLIR, w.Run.File.Line(at)))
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
func (d *dialogs) showFate() {
	const mostLines = 500
	w, selected, language := d.Walk, d.Selected, syntax.Fortran
	if d.Focus == pane.MLIR {
		language = syntax.MLIR
	}
	var fate *view.Fate
	var err error
	d.worker.work("Tracing the line", func() { fate, err = w.Fate(selected) }, func() {
		if err != nil {
			d.footer.refuse("No step translates this line.")
			return
		}
		lines := []paint.Line{d.quote(language, fate.Text), d.Prose(fate.Summary)}
		for _, e := range fate.Events {
			lines = append(lines, nil, d.stepHeading(e.Step, e.Title), d.Prose(e.Message))
		}
		for i, code := range fate.Code[:min(len(fate.Code), mostLines)] {
			if i == 0 || code.Function != fate.Code[i-1].Function {
				lines = append(lines, nil, d.Prose(code.Place()))
			}
			lines = append(lines, pane.LineNumber(code.Line, w.Listing.Len()).Add(paint.Plain, "  ").
				Join(d.quote(syntax.LLVM, code.Text)))
		}
		title := fmt.Sprintf("What became of %s:%d?", fate.File, fate.Line)
		d.menu = menu.NewReader(menu.Frame{Title: title, Hint: "↑/↓ scroll · esc close", Opener: "w", Width: whyWidth},
			lines)
	})
}
