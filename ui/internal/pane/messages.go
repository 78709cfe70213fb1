package pane

import (
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
)

// Event is what the explorer tells a pane. A pane passes over those that mean nothing to it.
type Event interface{ event() }

// The events of the run.
type (
	// Adopted says that the scene has another walk.
	Adopted struct{}
	// Headed says that the user has stepped. The module may not be there yet.
	Headed struct{}
	// Arrived says that the module is at the step.
	Arrived struct{}
	// Linked says that the user has made a selection, in any pane.
	Linked struct{}
)

// The events of the user, in the pane that has the focus.
type (
	// Picked says that the cursor was moved to a row.
	Picked struct{}
	// Opened is Enter on the cursor's row, or a second click on it. Column is that of the
	// click in the row, or -1.
	Opened struct{ Column int }
	// Folded asks to fold or unfold at the cursor.
	Folded struct{}
	// Skipped asks for the next change, or with a negative direction the one before.
	Skipped struct{ Direction int }
	// Switched turns one of the pane's switches.
	Switched struct{ Switch Switch }
	// Revealed asks the module to show a line, with the cursor on it. If Top is not -1,
	// that is the row to scroll to.
	Revealed struct{ Line, Top int }
)

// Switch is a way to look at a pane.
type Switch uint8

// The switches.
const (
	FoldAll Switch = iota
	Terse
	Plain
	Split
)

func (Adopted) event()  {}
func (Headed) event()   {}
func (Arrived) event()  {}
func (Linked) event()   {}
func (Picked) event()   {}
func (Opened) event()   {}
func (Folded) event()   {}
func (Skipped) event()  {}
func (Switched) event() {}
func (Revealed) event() {}
func (Laid) event()     {}
func (Compared) event() {}

// The requests that panes make.
type (
	// Select makes a selection, which the other panes scroll to.
	Select struct {
		walk.Selection
		From ID
	}
	// Settle changes the selection, and scrolls nothing. Status, if it is not "", is said.
	Settle struct {
		walk.Selection
		Status string
	}
	// Visit shows a line of the module, so that the user can come back.
	Visit struct{ Line int }
	// Define goes to the definition of something that a line of the module names.
	Define struct{ Line int }
	// GoTo goes to a step.
	GoTo struct{ Step int }
	// ToRun goes to the last stage, which is the program's run.
	ToRun struct{}
	// RunToLine goes to the step that translates the selected line.
	RunToLine struct{}
	// Follow goes where a row leads.
	Follow struct{ view.Link }
	// Tie shows both ends of a map entry.
	Tie struct{ walk.Tie }
	// Press does what a key does.
	Press struct{ Key string }
	// Raise gives a pane the focus.
	Raise struct{ ID ID }
	// Say answers the user. Refused says that what they asked for was not done.
	Say struct {
		Text    string
		Refused bool
	}
)

func refuse(text string) Say { return Say{text, true} }
