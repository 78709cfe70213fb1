package export

import (
	"context"

	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// pass is the walk through the host's or the device's translation.
type pass struct {
	Side model.Side `json:"side"`
	Name string     `json:"name"`
	// Start is the step to open at.
	Start    int               `json:"start"`
	Steps    table[step]       `json:"steps"`
	Lines    table[line]       `json:"lines"`
	Versions table[version]    `json:"versions"`
	Fortran  table[sourceLine] `json:"fortran"`
	MLIR     table[sourceLine] `json:"mlir"`
	Findings table[finding]    `json:"findings"`
	// Tally counts the findings, in words.
	Tally string `json:"tally"`
	// Hints has the story of each, and Recording says what the Timeline is of.
	Hints     []listID     `json:"hints"`
	Timeline  table[entry] `json:"timeline"`
	Recording string       `json:"recording"`

	// Order is the module's lines, and Flows the shapes of each function, by its line.
	Order     track            `json:"order"`
	Allocas   track            `json:"allocas"`
	Scopes    track            `json:"scopes"`
	Flows     map[lineID]track `json:"flows"`
	Calls     []rowID          `json:"calls"`
	Variables []rowID          `json:"variables"`
}

// step is a [model.Step], and what the page shows there.
type step struct {
	Title textID
	// Story lists the telling and then the text of each paragraph.
	Story listID
	// Base is the step that Marks are against, Parent the one above or -1, and Over and Out
	// are where those keys go.
	Base, Parent, Over, Out int
	Depth                   int
	// Mlir and Fortran are the lines that it works on.
	Mlir, Fortran int
	// First, Main and Last are the places in the listing of what best shows it, or -1.
	First, Main, Last int
	// Func is the line of the function at hand.
	Func lineID
	// Marks has the fields of each [mark], and Stats counts the added, removed, changed and moved lines.
	Marks, Stats listID
	// Terms are those of the glossary in its story.
	Terms listID
	Stage bool
	// A stage has the details of its main line, its like in the other pass, and the rows that tie the two.
	Details listID
	Other   int
	Ties    listID
	// Answer is the story that answers a lesson's question.
	Answer listID
	// Ending counts the paragraphs that end the lesson, which come after the answer.
	Ending int
	// Pane names a pane that the lesson speaks of.
	Pane string
	// Run marks the stage after the last step, which is the program's run.
	Run bool
}

// finding is a [walk.Finding].
type finding struct {
	Severity   source.Severity
	Sign, Text textID
	Step       int
	Line       lineID
	Mlir       int
}

// reader makes a pass from a walk.
type reader struct {
	*pool
	pass
	walk *walk.Walk

	lineIDs map[llprint.Key]lineID
	// latest holds the last version of each line, with the last step that it was read at.
	latest          []version
	counters        map[counted]counterID
	allocas, scopes recorder[rowID]
	pictures        pictures
}

// readPass reads a walk from its first step to its last. The program's other pass may be nil.
func readPass(ctx context.Context, p *pool, w, other *walk.Walk, part bool) (*pass, error) {
	r := &reader{
		pool: p, walk: w, lineIDs: map[llprint.Key]lineID{}, latest: []version{{}},
		counters: map[counted]counterID{}, pictures: pictures{tracks: map[lineID]*recorder[shapeID]{}},
		pass: pass{Side: w.Run.Side, Name: safetext.Line(w.Pass()), Start: w.Start(), Tally: w.Tally(),
			Lines: table[line]{{}}, Flows: map[lineID]track{}, Hints: []listID{}},
	}
	w.Survey()
	for _, s := range w.Steps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		r.readStep(s, other)
	}
	r.Allocas, r.Scopes = r.allocas.track, r.scopes.track
	for fn, pictures := range r.pictures.tracks {
		r.Flows[fn] = pictures.track
	}
	r.Calls, r.Variables = r.rows(w.Calls), r.rows(w.Variables)
	for _, f := range w.Findings {
		r.Findings = append(r.Findings, finding{f.Severity, r.text(view.Text{view.Sign(f.Severity)}),
			r.text(f.Words()), f.Step, r.lineOf(f.Entity), f.Line})
	}
	r.readSources(part)
	r.readLesson(other)
	return &r.pass, nil
}

func (r *reader) readStep(s *model.Step, other *walk.Walk) {
	w := r.walk
	w.Seek(walk.Position{Step: s.Index, Base: max(s.Index-1, w.At(s.Index).Base)})
	r.readModule()
	w.Seek(w.At(s.Index))

	stats, story := w.Changes.Stats, w.Story(s.Index, -1)
	stored := step{
		Title: r.text(view.Say(view.Plain, s.Title)), Story: r.story(story), Stage: s.Stage,
		Base: w.Position.Base, Parent: -1, Over: w.Over(s.Index), Out: w.Out(s.Index), Depth: s.Depth,
		Mlir: w.StepLine(s), Fortran: w.FortranLine(s.Op), Func: r.readFlow(), Marks: r.marks(),
		Stats: listOf(r.pool, []int{stats.Added, stats.Removed, stats.Changed, stats.Moved}),
		Pane:  w.Lessons[s.Index].Pane, Answer: r.story(w.Answer(s.Index)), Terms: r.termsOf(s.Title, story),
	}
	if s.Parent != nil {
		stored.Parent = s.Parent.Index
	}
	stored.First, stored.Main, stored.Last = w.Highlight()
	if s.Stage && stored.Main >= 0 {
		stored.Details = r.details(w.SelectLine(stored.Main, false))
	} else if s.Kind == model.StepVerify {
		stored.Details = r.details(walk.Selection{})
	}
	if s.Stage && other != nil {
		stored.Other, _ = other.InOtherPass(w.Index, s.Index)
		stored.Ties = r.ties(other, stored.Other)
	}
	r.Steps = append(r.Steps, stored)
	r.allocas.record(s.Index, r.pane(w.Allocas))
	r.scopes.record(s.Index, r.pane(w.Scopes))
}

// story stores some paragraphs.
func (r *reader) story(paragraphs []walk.Paragraph) listID {
	var fields []int
	for _, p := range paragraphs {
		fields = append(fields, int(p.Telling), int(r.text(p.Text)))
	}
	return listOf(r.pool, fields)
}
