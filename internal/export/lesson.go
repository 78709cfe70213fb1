package export

import (
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/glossary"
	"github.com/ompscope/ompscope/internal/view/timeline"
	"github.com/ompscope/ompscope/internal/view/walk"
)

// This file reads what teaches: a lesson's hints and its recorded run, and the glossary.

// entry is a [timeline.Entry].
type entry struct {
	Kind    timeline.Kind
	Fortran int
	// Leads is 1 more than the step that made the code for it.
	Leads                              int
	Text, Host, Between, Device, Count textID
}

// term is a [glossary.Term].
type term struct {
	Name  string
	Kind  glossary.Kind
	Means textID
}

// hasRun reports whether a pass ends with the program's run. A page cannot start one, so only a lesson has it.
func hasRun(w *walk.Walk) bool { return w.Input.Lesson != nil && w.HasRun() }

// readLesson stores what a lesson has apart from its notes.
func (r *reader) readLesson(other *walk.Walk) {
	w := r.walk
	if w.Input.Lesson == nil {
		return
	}
	for i, hint := range w.Input.Lesson.Hints {
		r.Hints = append(r.Hints, r.story(walk.Told(fmt.Sprint("Hint ", i+1), hint)))
	}
	if hasRun(w) {
		r.readRun(other)
	}
	r.Steps[len(r.Steps)-1].Ending = len(w.Input.Lesson.Ending)
}

// readRun adds the run as one more stage, with the module of the last.
func (r *reader) readRun(other *walk.Walk) {
	w := r.walk
	at := w.RunStage()
	run := step{
		Title: r.text(view.Say(view.Plain, "run")), Story: r.story(w.Teaching(at)), Answer: r.story(w.Answer(at)),
		Base: at - 1, Parent: -1, Over: at, Out: at, First: -1, Main: -1, Last: -1, Stage: true, Run: true,
		Terms: r.termsOf("", w.Teaching(at)),
	}
	if other != nil && hasRun(other) {
		run.Other = other.RunStage()
	}
	r.Steps = append(r.Steps, run)
	for _, e := range w.Timeline(w.Recording()) {
		r.Timeline = append(r.Timeline, entry{e.Kind, e.Line, e.Step + 1,
			r.text(e.Text), r.text(e.Host), r.text(e.Between), r.text(e.Device), r.text(e.Count)})
		r.Recording = walk.RecordingLabel
	}
}

func (p *pool) term(t glossary.Term) termID {
	return p.Terms.add(term{t.Name, t.Kind, p.text(view.Prose(t.Means))})
}

// termsIn stores the terms of the glossary that a text has.
func (p *pool) termsIn(text string) listID {
	var ids []termID
	for _, t := range glossary.In(text[:min(len(text), highlighted)]) {
		ids = append(ids, p.term(t))
	}
	return listOf(p, ids)
}

// termsOf is termsIn for a step's title and its story.
func (p *pool) termsOf(title string, story []walk.Paragraph) listID {
	terms := p.termsIn(title)
	ids := slices.Clone(p.Lists[terms])
	for _, paragraph := range story {
		terms = p.termsIn(paragraph.Text.String())
		ids = append(ids, p.Lists[terms]...)
	}
	return listOf(p, ids)
}
