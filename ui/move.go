package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// course is how far the panes lag behind the user, and where the user has been.
type course struct {
	// moved says that the panes have yet to show the step, and arrival is a request for then, or nil.
	moved   bool
	arrival tea.Msg
	// unlinked says that the live panes have yet to scroll to the selection.
	unlinked bool
	// twinAt is the position that the other pass was last brought level with.
	twinAt walk.Position
	trail  []place
}

// goTo goes to a step, and marks its changes.
func (x *explorer) goTo(step int) { x.seek(x.Walk.At(step), nil) }

// seek heads for a position, and carries out arrival, if it is not nil, once the
// module is there. What needs no module moves at once.
func (x *explorer) seek(p walk.Position, arrival tea.Msg) {
	if x.Focus == pane.Diff && x.Mark >= 0 {
		p.Base = x.Mark
	}
	if x.Extra == pane.Run {
		x.Extra, x.Selected = pane.Module, walk.Selection{}
	}
	if x.Focus == pane.Run {
		x.Focus = pane.Module
	}
	x.Answered = x.Answered && p.Step == x.Want.Step && x.Walk.Answer(p.Step) != nil
	x.Want, x.arrival, x.moved, x.search.scan = p, arrival, true, nil
	x.send(pane.Diff, pane.Headed{})
	x.layout.arrange()
	x.broadcast(pane.Headed{}, pane.Steps, pane.Fortran, pane.MLIR)
	x.catchUp()
}

func (x *explorer) broadcast(event pane.Event, ids ...pane.ID) {
	for _, id := range ids {
		x.send(id, event)
	}
}

// catchUp brings the modules and their panes to where the user is, unless a job has them.
func (x *explorer) catchUp() {
	w, other, p, extra := x.Walk, x.twin.Walk, x.Want, x.Extra
	switch {
	case x.Busy || w == nil:
	case w.Position != p:
		x.worker.work("Going to "+w.Steps[p.Step].Title, func() { w.Seek(p) }, x.catchUp)
	case extra == pane.Ties && x.twinAt != p:
		x.worker.work("Going there in the other pass", func() {
			step, _ := other.InOtherPass(w.Index, p.Step)
			other.Seek(other.At(step))
		}, func() {
			x.twinAt, x.twin.Want = p, other.Position
			x.catchUp()
		})
	case extra == pane.Run && x.layRun():
	case (extra == pane.Calls || extra == pane.Variables || extra == pane.Flow) && w.Plan == nil:
		x.worker.work("Reading the whole run", w.Survey, x.catchUp)
	case x.Focus == pane.Diff && x.layDiff():
	case x.moved:
		arrival := x.arrival
		x.moved, x.arrival = false, nil
		x.showStep()
		x.carryOut(arrival)
	case x.unlinked:
		x.link()
	}
}

// layDiff has the diff laid out if it needs to be, and reports whether it did.
func (x *explorer) layDiff() bool {
	d, split, stale := x.diff().Wanted()
	if stale {
		var laid pane.Laid
		x.worker.work("Making the diff", func() { laid.DiffLayout = walk.NewDiffLayout(d, split) }, func() {
			x.send(pane.Diff, laid)
			x.catchUp()
		})
	}
	return stale
}

// lessonPanes are the panes that a lesson's note may speak of.
var lessonPanes = map[string]pane.ID{"allocas": pane.Allocas, "scopes": pane.Scopes}

// showStep scrolls the panes to what the step did, or to the line that is being followed.
func (x *explorer) showStep() {
	if id, ok := lessonPanes[x.Walk.Lessons[x.Want.Step].Pane]; ok && x.Focus == pane.Module {
		x.layout.raise(id)
	}
	if x.Extra == pane.Ties {
		x.send(pane.Ties, pane.Arrived{}) // its size decides the others'
	}
	x.layout.arrange()
	x.broadcast(pane.Arrived{}, pane.Steps, pane.Fortran, pane.MLIR, pane.Module, pane.Allocas, pane.Scopes)
	switch x.Extra {
	case pane.Module:
	case pane.Ties:
		x.send(pane.Twin, pane.Arrived{})
	default:
		x.send(x.Extra, pane.Arrived{})
	}
}

func (x *explorer) advance(to int) {
	switch {
	case to == x.Want.Step && to == 0, to < 0:
		x.footer.refuse("This is the first step.")
	case to == x.Want.Step, to >= len(x.Walk.Steps):
		x.footer.refuse("This is the last step.")
	default:
		x.goTo(to)
	}
}

func (x *explorer) stage(direction int) {
	switch last := len(x.Walk.Steps) - 1; {
	case x.Extra == pane.Run:
		x.step(direction)
	case direction > 0 && x.Want.Step == last && x.Walk.HasRun():
		x.toRun()
	default:
		x.advance(x.Walk.NextStage(x.Want.Step, direction))
	}
}

func (x *explorer) step(direction int) {
	switch {
	case x.Extra != pane.Run:
		x.advance(x.Want.Step + direction)
	case direction < 0:
		x.goTo(x.Want.Step)
	case x.Walk.Input.NextLesson() != "":
		x.footer.refuse("The run is the last stage. > opens the next lesson.")
	default:
		x.footer.refuse("The run is the last stage.")
	}
}

func (x *explorer) end(direction int) { x.goTo(max(direction, 0) * (len(x.Walk.Steps) - 1)) }

// runTo goes forward to a step, and marks all that happens on the way.
func (x *explorer) runTo(step int) {
	if step <= x.Want.Step+1 {
		x.advance(step)
	} else {
		x.seek(walk.Position{Step: step, Base: x.Want.Step}, nil)
	}
}

func (x *explorer) stepOver() { x.runTo(x.Walk.Over(x.Want.Step)) }

func (x *explorer) stepOut() { x.runTo(x.Walk.Out(x.Want.Step)) }

// jump goes to a step that is not next door, so that b can come back.
func (x *explorer) jump(step int, arrival tea.Msg) {
	x.remember()
	x.seek(x.Walk.At(step), arrival)
}

// follow goes where a row of a pane leads.
func (x *explorer) follow(link view.Link) {
	switch link.To {
	case view.ToStep:
		x.Selected.Pinned = x.Selected.Pinned || x.Focus == pane.Details && x.Selected.Entity != nil
		x.jump(link.Step, nil)
	case view.ToHistory:
		x.dialogs.why()
	case view.ToOtherPass:
		x.crossTo(crossing{link.Kernel, link.Entry})
	}
}

// pickSource selects the cursor's line if a source pane has the focus, and reports whether one has.
func (x *explorer) pickSource() bool {
	inSource := x.Focus == pane.Fortran || x.Focus == pane.MLIR
	if inSource {
		x.sendFocused(pane.Picked{})
	}
	return inSource
}

// runToLine goes to the step that translates the selected line of source, or
// that made the selected line of the module.
func (x *explorer) runToLine() {
	if x.pickSource() {
		if step := x.Walk.StepOf(x.Walk.LinesOf(x.Selected)...); step >= 0 {
			x.jump(step, nil)
		} else {
			x.footer.refuse("No step translates this line.")
		}
	} else if step := x.Walk.NextEdit(x.Selected.Entity, -1, 1); step >= 0 {
		x.Selected.Pinned = true
		x.jump(step, nil)
	} else {
		x.footer.refuse("No step made this line. Select one in a source pane or in the module.")
	}
}

func (x *explorer) nextEdit(direction int) {
	switch step := x.Walk.NextEdit(x.Selected.Entity, x.Want.Step, direction); {
	case x.Selected.Entity == nil:
		x.footer.refuse("Select a line of the module first.")
	case step >= 0:
		x.Selected.Pinned = true
		x.jump(step, nil)
	case direction > 0:
		x.footer.refuse("No later step changes this line.")
	default:
		x.footer.refuse("No earlier step changes this line.")
	}
}

func (x *explorer) nextFinding() {
	if len(x.Walk.Findings) == 0 {
		x.footer.say("%s", findingsSummary(x.Walk.Index))
		return
	}
	x.layout.finding = (x.layout.finding + 1) % len(x.Walk.Findings)
	x.Selected = walk.Selection{}
	x.jump(x.Walk.Findings[x.layout.finding].Step, showFinding(x.layout.finding))
}

// showFinding shows what the finding with this index is about.
type showFinding int

func (i showFinding) act(x *explorer) {
	f := x.Walk.Findings[i]
	if line := x.Walk.LineOfEntity(f.Entity); line >= 0 {
		x.showLine(line)
	} else if f.Line > 0 && x.layout.exists(pane.MLIR) {
		x.focusOn(pane.MLIR)
		x.focused().Jump(f.Line - 1)
	}
	x.footer.say("Finding %d of %d.", i+1, len(x.Walk.Findings))
}

func (x *explorer) goToNamed(spec string) {
	if spec == runStage {
		x.toRun()
	} else if step, err := x.Walk.Run.Resolve(spec); err != nil {
		x.footer.fail(err)
	} else {
		x.jump(step.Index, nil)
	}
}

func (x *explorer) toggleMark() {
	if x.Mark == x.Want.Step {
		x.Mark = -1
		x.footer.say("The mark is gone: d shows each step's own changes.")
	} else {
		x.Mark = x.Want.Step
		x.footer.say("Marked %s. Go to another step, and d shows what differs.", x.Step().Title)
	}
	if x.Focus == pane.Diff {
		x.goTo(x.Want.Step)
	}
}

// place is somewhere to come back to.
type place struct {
	at          walk.Position
	selected    walk.Selection
	from, focus pane.ID
	top         int
	atRun       bool
}

func (x *explorer) remember() {
	x.trail = append(x.trail, place{x.Want, x.Selected, x.From, x.Focus, pane.WindowOf(x.panes[pane.Module]).Top,
		x.Extra == pane.Run})
}

func (x *explorer) back() {
	if len(x.trail) == 0 {
		x.footer.refuse("There is nowhere to go back to.")
		return
	}
	to := x.trail[len(x.trail)-1]
	x.trail = x.trail[:len(x.trail)-1]
	if to.atRun {
		x.toRun()
		return
	}
	x.Selected, x.From = to.selected, to.from
	if to.focus != pane.Diff && !slices.Contains(x.layout.open(), to.focus) {
		to.focus = pane.Module
	}
	x.focusOn(to.focus)
	x.seek(to.at, to)
}

// act scrolls the module to where it was.
func (p place) act(x *explorer) {
	if line := x.Walk.Listing.Find(p.selected.Key); line >= 0 {
		x.send(pane.Module, pane.Revealed{Line: line, Top: p.top})
		x.Selected = p.selected
	}
}
