package ui

import (
	"strings"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
)

// goTo goes to a step, and marks its own edits.
func (x *explorer) goTo(step int) { x.seek(x.s.At(step), nil) }

// seek heads for a position, and calls arrival, if it is not nil, once the
// module is there. What needs no module moves at once.
func (x *explorer) seek(p walk.Position, arrival func()) {
	if x.focus == diffPane && x.mark >= 0 {
		p.Base = x.mark
	}
	x.want, x.arrival, x.moved = p, arrival, true
	x.search.scan, x.diff.comparison = nil, nil
	x.layOut()
	x.steps.follow()
	x.showOp()
	x.catchUp()
}

// catchUp brings the module and its panes to where the user is, unless a job has them.
func (x *explorer) catchUp() {
	switch s, p := x.s, x.want; {
	case x.busy() || s == nil:
	case s.Position != p:
		x.diff.view = nil
		x.work("Going to "+s.Steps[p.Step].Title, func() { s.Seek(p) }, x.catchUp)
	case x.focus == diffPane && x.diff.stale():
		x.diff.rebuild()
	case x.moved:
		arrival := x.arrival
		x.moved, x.arrival = false, nil
		if x.showStep(); arrival != nil {
			arrival()
		}
	case x.sel.unlinked:
		x.link()
	}
}

func (x *explorer) current() *model.Step { return x.s.Steps[x.want.Step] }

func (x *explorer) advance(to int) {
	switch {
	case to == x.want.Step && to == 0, to < 0:
		x.refuse("This is the first step.")
	case to == x.want.Step, to >= len(x.s.Steps):
		x.refuse("This is the last step.")
	default:
		x.goTo(to)
	}
}

func (x *explorer) stage(direction int) { x.advance(x.s.NextStage(x.want.Step, direction)) }

func (x *explorer) step(direction int) { x.advance(x.want.Step + direction) }

func (x *explorer) end(direction int) { x.goTo(max(direction, 0) * (len(x.s.Steps) - 1)) }

// runTo goes forward to a step, and marks all that happens on the way.
func (x *explorer) runTo(step int) {
	if step <= x.want.Step+1 {
		x.advance(step)
	} else {
		x.seek(walk.Position{Step: step, Base: x.want.Step}, nil)
	}
}

func (x *explorer) stepOver() { x.runTo(x.s.Over(x.want.Step)) }

func (x *explorer) stepOut() { x.runTo(x.s.Out(x.want.Step)) }

// jump goes to a step that is not next door, so that b can come back.
func (x *explorer) jump(step int, arrival func()) {
	x.remember()
	x.seek(x.s.At(step), arrival)
}

// runToLine goes to the step that translates the selected line of source, or
// that made the selected line of the module.
func (x *explorer) runToLine() {
	if x.focus == fortranPane || x.focus == mlirPane {
		x.focused().content.pick(x.focused().Cursor)
		if step := x.s.StepOf(x.sel.mlirLines(x.s)...); step >= 0 {
			x.jump(step, nil)
		} else {
			x.refuse("No step translates this line.")
		}
	} else if step := x.s.NextEdit(x.sel.entity, -1, 1); step >= 0 {
		x.sel.pinned = true
		x.jump(step, nil)
	} else {
		x.refuse("No step made this line. Select one in a source pane or in the module.")
	}
}

func (x *explorer) nextEdit(direction int) {
	switch step := x.s.NextEdit(x.sel.entity, x.want.Step, direction); {
	case x.sel.entity == nil:
		x.refuse("Select a line of the module first.")
	case step >= 0:
		x.sel.pinned = true
		x.jump(step, nil)
	case direction > 0:
		x.refuse("No later step changes this line.")
	default:
		x.refuse("No earlier step changes this line.")
	}
}

func (x *explorer) nextFinding() {
	if len(x.s.Findings) == 0 {
		x.say("%s", findingsSummary(x.s.Index))
		return
	}
	x.finding = (x.finding + 1) % len(x.s.Findings)
	f := x.s.Findings[x.finding]
	x.sel = selection{}
	x.jump(f.Step, func() {
		if line := x.s.LineOfEntity(f.Entity); line >= 0 {
			x.showLine(line)
		} else if f.Line > 0 {
			x.focusOn(mlirPane)
			x.focused().Jump(f.Line - 1)
		}
		x.say("Finding %d of %d.", x.finding+1, len(x.s.Findings))
	})
}

func (x *explorer) askStep() {
	x.prompt = &prompt{label: "go to step: ", hint: "a number, or a kind such as parallel:2", done: func(text string) {
		if text = strings.TrimSpace(text); text == "" {
			return
		}
		if step, err := x.s.Run.Resolve(text); err != nil {
			x.fail(err)
		} else {
			x.jump(step.Index, nil)
		}
	}}
}

func (x *explorer) toggleMark() {
	if x.mark == x.want.Step {
		x.mark = -1
		x.say("The mark is gone: d shows each step's own changes.")
	} else {
		x.mark = x.want.Step
		x.say("Marked %s. Go to another step, and d shows what differs.", x.current().Title)
	}
	if x.focus == diffPane {
		x.goTo(x.want.Step)
	}
}

// place is somewhere to come back to.
type place struct {
	at    walk.Position
	sel   selection
	focus paneID
	top   int
}

func (x *explorer) remember() {
	x.trail = append(x.trail, place{x.want, x.sel, x.focus, x.panes[modulePane].Top})
}

func (x *explorer) back() {
	if len(x.trail) == 0 {
		x.refuse("There is nowhere to go back to.")
		return
	}
	to := x.trail[len(x.trail)-1]
	x.trail = x.trail[:len(x.trail)-1]
	x.sel = to.sel
	x.focusOn(to.focus)
	x.seek(to.at, func() {
		if line := x.s.Listing.Find(to.sel.key); line >= 0 {
			p, row := x.pane(modulePane), x.s.Window.Reveal(line)
			p.Top, x.sel = to.top, to.sel
			x.pane(modulePane).Select(row)
		}
	})
}
