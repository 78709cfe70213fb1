// Package pane holds the explorer's panes, each a model of its own.
//
// A pane reads the [Scene], which it never changes, and keeps only its own state:
// where it is scrolled to, what it has unfolded. The explorer sends it an [Event],
// and it answers with requests, such as [Select] or [GoTo], which the explorer
// carries out. So no pane knows of another.
//
// A pane says only what its row i looks like, and is asked for the rows in sight,
// so a redraw costs the same for any size of module. What the rows say comes from
// package view.
package pane

import (
	"regexp"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// ID names a pane. Tab goes through them in this order.
type ID uint8

// The panes. Those from Calls on are shown only when they are asked for.
const (
	Fortran ID = iota
	MLIR
	Steps
	Module
	Details
	Allocas
	Scopes
	Calls
	Variables
	Flow
	Twin // the module of the other pass
	Ties // the map entries that tie the two passes
	Run  // what the program did
	Diff
	Count
)

var names = [Count]string{
	"Fortran", "MLIR", "Steps", "Module", "Details", "Alloca stack", "!dbg scopes",
	"Calls", "Variables", "Control flow", "Module", "Map entries", "Run", "Diff",
}

func (id ID) String() string { return names[id] }

// Key returns the digit that goes to the pane, or "".
func (id ID) Key() string {
	if id > Flow {
		return ""
	}
	return "1234567890"[id : id+1]
}

// Live reports whether a pane reads the live module, and so must wait for a job.
func (id ID) Live() bool { return id >= Module }

// Screen is what all panes share, whichever pass they show.
type Screen struct {
	Width int
	Focus ID
	// Extra is the pane that is shown in place of the usual ones: Calls, Variables, Flow or Ties,
	// each with the module, or Run. It is Module if there is none.
	Extra ID
	// Zoomed says that one pane has the whole screen.
	Zoomed bool
	// Answered says that the answer to this stage's question is shown.
	Answered bool
	// Busy says that a job has the modules. Only a walk's Index may be read then.
	Busy bool
	// Pattern is what a search highlights, or nil.
	Pattern *regexp.Regexp
	Code    syntax.Highlighter
}

// Scene is one pass of a program, and where the user is in it.
type Scene struct {
	*Screen
	// Walk is nil until an input is open.
	Walk *walk.Walk
	// Want is where the user has stepped to; Walk follows it.
	Want walk.Position
	// Mark is the step that the diff is against, or -1.
	Mark int
	// Selected is the selection, and From the pane that it was made in.
	Selected walk.Selection
	From     ID
}

// Step returns the step that the user is at.
func (s *Scene) Step() *model.Step { return s.Walk.Steps[s.Want.Step] }

// Stage returns the index of the step that the user is at, or the one that stands for the run.
func (s *Scene) Stage() int {
	if s.Extra == Run {
		return s.Walk.RunStage()
	}
	return s.Want.Step
}

// Story returns the words about where the user is. They tell of the finding with the index asked, if that is here.
func (s *Scene) Story(asked int) []walk.Paragraph {
	story := s.Walk.Story(s.Stage(), asked)
	if s.Answered {
		return s.Walk.WithAnswer(story, s.Stage())
	}
	return story
}

// Model is a pane.
type Model interface {
	// Update takes an event, and returns what the pane asks of the explorer, or nil.
	Update(Event) tea.Msg
	// Len returns the number of rows, and Text a row as it is searched and copied.
	Len() int
	Text(i int) string

	window() *Window
	// row says how row i looks. Text past limit bytes is out of sight.
	row(i, limit int) row
	// captions returns what to write at the right of the top and bottom borders.
	captions(width int) (top, bottom paint.Line)
}

// Set is all the panes.
type Set [Count]Model

// NewSet returns the panes of a scene, and of the scene of its other pass.
func NewSet(scene, twin *Scene) Set {
	at := func(id ID) base { return newBase(id, scene) }
	return Set{
		Fortran: &SourceModel{base: at(Fortran)}, MLIR: &SourceModel{base: at(MLIR)},
		Steps:  &stepsModel{base: at(Steps)},
		Module: &moduleModel{at(Module)}, Details: &detailsModel{base: at(Details)},
		Allocas: &factsModel{at(Allocas)}, Scopes: &factsModel{at(Scopes)},
		Calls: &tableModel{base: at(Calls)}, Variables: &tableModel{base: at(Variables)},
		Flow: &flowModel{base: at(Flow)},
		Twin: &moduleModel{newBase(Twin, twin)}, Ties: &tiesModel{base: at(Ties), twin: twin},
		Run: &RunModel{base: at(Run)}, Diff: newDiff(at(Diff)),
	}
}

// base is what every pane has.
type base struct {
	Window
	*Scene
}

func newBase(id ID, scene *Scene) base {
	return base{Window{id: id, screen: scene.Screen, Anchor: -1}, scene}
}

func (*base) captions(int) (top, bottom paint.Line) { return nil, nil }

// chosenHere reports whether the user is at work in this pane, which is then not scrolled for them.
func (b *base) chosenHere() bool { return b.Focus == b.id && b.From == b.id && b.Selected.Pinned }

// Fit returns a pane's window, fitted to its box and its content as they are now.
func Fit(m Model) *Window {
	w := m.window()
	if !w.id.Live() || !w.screen.Busy {
		w.fit(m.Len(), w.Box.H-2-w.lost)
	}
	return w
}

// WindowOf returns a pane's window as it was last fitted.
func WindowOf(m Model) *Window { return m.window() }
