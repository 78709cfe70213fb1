package ui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// This file is about a program's two passes, the host's and the device's.

// switchPass steps through the other pass from here on, from the step that pick
// chooses. Then it carries out a request.
func (x *explorer) switchPass(pick func(*walk.Index) int, then tea.Msg) {
	old := x.Walk
	show := func(w *walk.Walk) {
		x.twin.Walk, x.twin.Selected, x.Selected, x.Mark = old, walk.Selection{}, walk.Selection{}, -1
		x.adopt(w)
		x.whenIdle(then)
	}
	if w := x.twin.Walk; w != nil {
		x.worker.work("Switching passes", func() { w.Seek(w.At(pick(w.Index))) }, func() { show(w) })
		return
	}
	x.load(request{
		name: "Loading the other pass", from: old.Input.OtherPass, opened: show,
		step: func(other *walk.Index) (int, error) { return pick(other), nil },
	}, headStart)
}

// switched tells if the pass that was switched to lacks the construct of a step of the other.
type switched struct {
	old  *walk.Index
	step int
}

func (s switched) act(x *explorer) {
	if _, same := x.Walk.InOtherPass(s.old, s.step); !same {
		x.footer.say("The %s pass has no %s here; this is the nearest target.", x.Walk.Run.Side,
			s.old.Steps[s.step].Title)
	}
}

func (x *explorer) otherPass() {
	from := switched{x.Walk.Index, x.Want.Step}
	x.switchPass(func(other *walk.Index) int {
		step, _ := other.InOtherPass(from.old, from.step)
		return step
	}, from)
}

// togglePasses shows both passes side by side, or only one again.
func (x *explorer) togglePasses() {
	show := func(other *walk.Walk) {
		other.Window.Inherit(&x.Walk.Window)
		x.twin.Walk, x.twin.Selected = other, walk.Selection{}
		x.toggleExtra(pane.Ties)
	}
	if x.twin.Walk != nil {
		show(x.twin.Walk)
		return
	}
	x.load(request{
		name: "Loading the other pass", from: x.Walk.Input.OtherPass, opened: show,
		step: func(other *walk.Index) (int, error) { return other.Start(), nil },
	}, headStart)
}

// showTie selects the host's store of a map entry, and the parameter that it is on the device.
func (x *explorer) showTie(tie walk.Tie) {
	for _, id := range [...]pane.ID{pane.Module, pane.Twin} {
		scene := x.Scene
		if id == pane.Twin {
			scene = x.twin
		}
		line := -1
		switch host := scene.Walk.Run.Side == model.Host; {
		case host && tie.Store != nil:
			line = scene.Walk.LineOfEntity(tie.Store)
		case !host && tie.Param != nil:
			line = scene.Walk.LineOfEntity(tie.Param)
		}
		scene.Selected = walk.Selection{}
		if line < 0 {
			continue
		}
		x.send(id, pane.Revealed{Line: line, Top: -1})
		scene.Selected, scene.From = scene.Walk.SelectLine(line, true), pane.Ties
		if scene.Walk.Run.Side == model.Device {
			scene.Selected.Param = tie.Param
		}
	}
	if tie.Store == nil {
		x.footer.say("The host fills entry %d at the stage \"map arrays\".", tie.Entry)
	}
}

// crossing is a map entry, followed to its other end.
type crossing struct {
	kernel string
	entry  view.MapRow
}

// crossTo follows a map entry to the other pass: from the launch to the kernel's
// parameter, or back. With one pass only, it goes to the parameter there.
func (x *explorer) crossTo(c crossing) {
	if x.Walk.HasOtherPass {
		x.switchPass(func(other *walk.Index) int { return other.LaunchStep(c.kernel) }, c)
	} else {
		c.act(x)
	}
}

func (c crossing) act(x *explorer) {
	w := x.Walk
	launch, param := w.LaunchOf(c.kernel), w.KernelParam(c.kernel, c.entry)
	switch {
	case w.HasOtherPass && w.Run.Side == model.Host && launch != nil && w.LineOfEntity(launch.Call) >= 0:
		x.showLine(w.LineOfEntity(launch.Call))
		x.footer.say("The host maps %s at this launch.", c.entry.Variable)
	case param != nil && w.LineOfEntity(param) >= 0:
		x.showLine(w.LineOfEntity(param))
		x.Selected.Param = param
		x.footer.say("%s arrives in the kernel as %s.", c.entry.Variable, w.Name(param))
	}
}
