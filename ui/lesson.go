package ui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/view/glossary"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// This file is about teaching: the run, questions, hints, the next lesson and the glossary.

// runStage names the program's run where a STEP is asked for.
const runStage = "run"

// toRun goes to the last stage, which is the program's run.
func (x *explorer) toRun() {
	if !x.Walk.HasRun() {
		x.footer.refuse("There is no program to run: that takes a sound module of the host's, made from MLIR.")
		return
	}
	x.goTo(len(x.Walk.Steps) - 1)
	x.Selected, x.Zoomed, x.Answered, x.Extra = walk.Selection{}, false, false, pane.Run
	x.focusOn(pane.Run)
}

// execute builds the program and runs it. Nothing else in the explorer does.
func (x *explorer) execute() {
	x.toRun()
	if x.Extra != pane.Run {
		return
	}
	in, defects := x.Walk.Input, x.defects()
	x.loader.tools.Add(1)
	x.start("Building and running "+in.Name, headStart, func(ctx context.Context, _ *task) func() {
		defer x.loader.tools.Done()
		recording, err := in.Record(ctx, defects)
		return func() {
			if err != nil {
				x.failLoad(err)
				return
			}
			x.send(pane.Run, pane.Ran{Recording: recording})
			x.toRun()
		}
	})
}

// layRun has the timeline laid out if it needs to be, and reports whether it did.
func (x *explorer) layRun() bool {
	recording, stale := x.panes[pane.Run].(*pane.RunModel).Wanted()
	if stale {
		var timed pane.Timed
		run := x.Walk.Index
		x.worker.work("Reading the run", func() { timed.Entries = run.Timeline(recording) }, func() {
			x.send(pane.Run, timed)
			x.catchUp()
		})
	}
	return stale
}

func (x *explorer) nextLesson() {
	switch next := x.Walk.Input.NextLesson(); {
	case next != "":
		openInput{input.Spec{Arg: next}}.act(x)
	case x.Walk.Input.Lesson != nil:
		x.footer.refuse("This is the last lesson. S lists them all, and the programs that LLVM gets wrong.")
	default:
		x.footer.refuse("This is no lesson; S lists those.")
	}
}

// toggleAnswer shows the answer to the question that is asked here, or hides it again.
func (x *explorer) toggleAnswer() {
	if x.Walk.Answer(x.Stage()) == nil {
		x.footer.refuse("No question is asked here.")
		return
	}
	x.Answered = !x.Answered
	x.layout.arrange()
	x.send(pane.Module, pane.Arrived{}) // its box may have shrunk
}

// hint shows the hints that have been given, and one more.
func (d *dialogs) hint() {
	l := d.Walk.Input.Lesson
	if l == nil || len(l.Hints) == 0 {
		d.footer.refuse("There are no hints here.")
		return
	}
	d.hints = min(d.hints+1, len(l.Hints))
	var lines []paint.Line
	for i, hint := range slices.Backward(l.Hints[:d.hints]) {
		for _, paragraph := range walk.Told(fmt.Sprint("Hint ", i+1), hint) {
			lines = append(lines, d.Ink(paragraph.Text))
		}
		lines = append(lines, nil)
	}
	frame := menu.Frame{Title: fmt.Sprintf("Hint %d of %d", d.hints, len(l.Hints)), Hint: "esc close", Width: 90}
	reader := menu.NewReader(frame, lines[:len(lines)-1])
	if d.hints < len(l.Hints) {
		reader.Hint, reader.Again, reader.More = "A next hint · esc close", "A", pane.Press{Key: "A"}
	}
	d.menu = reader
}

// spoils refuses a key that would name the defect of a hunt, until its last hint has been read.
func (d *dialogs) spoils() bool {
	if !d.Walk.Hunt() || d.hints >= len(d.Walk.Input.Lesson.Hints) {
		return false
	}
	d.footer.refuse("That would give the hunt away, so it waits for the last hint. A gives one.")
	return true
}

var termInks = map[glossary.Kind]paint.Ink{
	glossary.Construct: paint.Directive, glossary.Clause: paint.Directive, glossary.Runtime: paint.Symbol,
}

// glossary lists the terms of a line, then those of the words under the panes, and then all the others.
func (d *dialogs) glossary(line string, story []walk.Paragraph) {
	var words strings.Builder
	for _, paragraph := range story {
		words.WriteString(paragraph.Text.String() + " ")
	}
	others := glossary.All()
	for fn := range d.Walk.Run.Module.Funcs() {
		if term, ok := glossary.Function(fn.Name()); ok {
			others = append(others, term)
		}
	}
	listed := map[glossary.Term]bool{}
	entries := func(terms []glossary.Term) (items []menu.Item) {
		for _, term := range terms {
			if !listed[term] {
				head := paint.Text(termInks[term.Kind], term.Name).Bolded()
				listed[term], items = true, append(items, menu.Item{Head: head, Body: d.Prose(term.Means)})
			}
		}
		return items
	}
	items := slices.Concat(section("On this line", entries(glossary.In(line))),
		section("In the words about this step", entries(glossary.In(words.String()))),
		section("All the others", entries(others)))
	frame := menu.Frame{Title: "Glossary", Hint: "type to filter · ↑/↓ scroll · esc close", Width: 120}
	d.menu = menu.NewIndex(frame, items)
}

func (x *explorer) lookUp() {
	line := ""
	if w := x.focused(); w.Rows() > 0 {
		line = x.panes[x.Focus].Text(w.Cursor)
	}
	x.dialogs.glossary(line, x.Story(-1))
}
