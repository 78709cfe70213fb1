package ui

import (
	"slices"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// The sizes at which the layout changes.
const (
	// wideColumns is where the module, the allocas and the scopes go side by side.
	wideColumns = 120
	// tallRows is where Fortran and MLIR each get a box.
	tallRows = 40
	// Below these there is room for one pane only.
	fewColumns, fewRows = 60, 18
)

// slot is a box, and the panes that take turns in it.
type slot struct {
	box   paint.Rect
	panes []paneID
}

// areas are the bands of the screen, from the top.
type areas struct {
	header, body, story, keys paint.Rect
	slots                     []slot
	storyLines                []paint.Line
}

// layOut divides the screen, and gives each pane its box.
func (x *explorer) layOut() areas {
	var a areas
	rest := paint.Rect{W: x.width, H: x.height}
	a.header, rest = rest.CutTop(1)
	rest, a.keys = rest.CutTop(rest.H - 1)
	a.body, a.story = rest.CutTop(rest.H - x.storyHeight())
	if x.s == nil {
		return a
	}
	// The panes at the bottom take the rows that this step's words do not need.
	slots, floor := x.slots(a.body), a.story.Y
	a.storyLines = x.storyLines()
	a.body, a.story = rest.CutTop(rest.H - min(max(len(a.storyLines), min(a.story.H, 2)), x.storyLimit()))
	x.panes[diffPane].box = a.body
	for _, s := range slots {
		if s.box.Y+s.box.H == floor {
			s.box.H += a.story.Y - floor
		}
		s.panes = slices.DeleteFunc(s.panes, func(id paneID) bool { return !x.exists(id) })
		for _, id := range s.panes {
			x.panes[id].box = s.box
		}
		if len(s.panes) > 0 {
			a.slots = append(a.slots, s)
		}
	}
	if x.zoomed || x.focus == diffPane || x.width < fewColumns || x.height < fewRows {
		x.panes[x.focus].box = a.body
		a.slots = []slot{{a.body, []paneID{x.focus}}}
	}
	return a
}

func (x *explorer) slots(body paint.Rect) []slot {
	if x.width < wideColumns {
		module, below := body.CutTop(body.H - min(max(body.H*2/5, 7), 14))
		left, right := below.CutLeft(min(below.W*2/5, 40))
		return []slot{
			{module, []paneID{modulePane}},
			{left, []paneID{fortranPane, mlirPane, stepsPane}},
			{right, []paneID{detailsPane, allocasPane, scopesPane}},
		}
	}
	left, middle := body.CutLeft(min(body.W/4, 56))
	if x.s.IsLLVMIR() {
		middle, left = body, paint.Rect{}
	}
	middle, right := middle.CutLeft(middle.W - min(26+body.W/14-3, 44))
	allocas, scopes := right.CutTop((right.H + 1) / 2)
	module, details := middle, paint.Rect{}
	if x.exists(detailsPane) {
		module, details = middle.CutTop(middle.H - min(max(middle.H*3/10, 6), 14))
	}
	slots := []slot{
		{module, []paneID{modulePane}}, {details, []paneID{detailsPane}},
		{allocas, []paneID{allocasPane}}, {scopes, []paneID{scopesPane}},
	}
	if x.height >= tallRows && x.exists(fortranPane) {
		fortran, rest := left.CutTop(left.H * 36 / 100)
		mlir, steps := rest.CutTop(left.H * 30 / 100)
		return append(slots, slot{fortran, []paneID{fortranPane}}, slot{mlir, []paneID{mlirPane}}, slot{steps, []paneID{stepsPane}})
	}
	source, steps := left.CutTop((left.H + 1) / 2)
	return append(slots, slot{source, []paneID{fortranPane, mlirPane}}, slot{steps, []paneID{stepsPane}})
}

// front returns the pane that a slot shows.
func (x *explorer) front(s slot) paneID {
	return slices.MaxFunc(s.panes, func(a, b paneID) int { return x.panes[a].used - x.panes[b].used })
}

func (x *explorer) draw() {
	a := x.layOut()
	x.buttons = x.buttons[:0]
	if x.s == nil {
		x.drawWelcome(a)
	} else {
		x.drawHeader(a.header)
		for _, s := range a.slots {
			x.drawPane(x.front(s), s.panes)
		}
		x.keepStill(a.slots)
		x.drawStory(a.story, a.storyLines)
	}
	if x.menu != nil {
		area := paint.Rect{Y: 1, W: x.width, H: x.height - 1}
		x.canvas.Dim(area)
		x.menu.Draw(&x.canvas, area)
	} else {
		x.drawKeys(a.keys)
	}
}

// keepStill saves the picture of the panes, for the time that a job has the module.
func (x *explorer) keepStill(slots []slot) {
	if x.busy() {
		return
	}
	x.still.Reset(x.width, x.height)
	x.still.Copy(&x.canvas, x.canvas.Rect)
	for id := range x.panes {
		x.panes[id].drawn = paint.Rect{}
	}
	for _, s := range slots {
		x.panes[x.front(s)].drawn = s.box
	}
}
