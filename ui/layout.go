package ui

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// The sizes at which the layout changes.
const (
	// threeColumns is where the module, the allocas and the scopes go side by side, and
	// wideColumns where the sources go beside them.
	threeColumns, wideColumns = 100, 120
	// tallRows is where Fortran and MLIR each get a box.
	tallRows = 40
	// Below these there is room for one pane only.
	fewColumns, fewRows = 60, 18
)

// layout divides the screen among the panes.
type layout struct {
	scene     *pane.Scene
	panes     *pane.Set
	height    int
	noDetails bool
	// raised orders the panes that share a box: the last one raised is in front.
	raised [pane.Count]int

	// broken is why the input's file as it is now cannot be shown, or nil.
	broken error
	// finding is the index of the finding that was last jumped to, or -1.
	finding int
	// storyRows is the room that the words under the panes need, given storyFor.
	storyRows int
	storyFor  storySize
}

// storySize is what the height of the story depends on.
type storySize struct {
	index         *walk.Index
	width, height int
	broken        bool
}

// slot is a box, and the panes that take turns in it.
type slot struct {
	box   paint.Rect
	panes []pane.ID
}

func holding(box paint.Rect, panes ...pane.ID) slot { return slot{box, panes} }

// areas are the bands of the screen above its bottom row.
type areas struct {
	header, body, words paint.Rect
	slots               []slot
	story               pane.Story
}

func (l *layout) reset() {
	l.raised, l.finding = [pane.Count]int{}, -1
}

func (l *layout) raise(id pane.ID) { l.raised[id] = slices.Max(l.raised[:]) + 1 }

// front returns the pane that a slot shows. At verify no line of source is at hand, and
// the details say what was checked.
func (l *layout) front(s slot) pane.ID {
	if l.scene.Step().Kind == model.StepVerify && slices.Contains(s.panes, pane.Details) &&
		slices.Contains(s.panes, pane.Steps) && !slices.Contains(s.panes, l.scene.Focus) {
		return pane.Details
	}
	return slices.MaxFunc(s.panes, func(a, b pane.ID) int { return l.raised[a] - l.raised[b] })
}

// exists reports whether one of the usual panes has anything to show for this input.
func (l *layout) exists(id pane.ID) bool {
	switch id {
	case pane.Fortran:
		return l.scene.Walk.Fortran != nil
	case pane.MLIR:
		return !l.scene.Walk.IsLLVMIR()
	case pane.Details:
		return !l.noDetails
	default:
		return true
	}
}

// open returns the panes that Tab goes through.
func (l *layout) open() []pane.ID {
	switch l.scene.Extra {
	case pane.Module:
		all := []pane.ID{pane.Fortran, pane.MLIR, pane.Steps, pane.Module, pane.Details, pane.Allocas, pane.Scopes}
		return slices.DeleteFunc(all, func(id pane.ID) bool { return !l.exists(id) })
	case pane.Run:
		return slices.DeleteFunc([]pane.ID{pane.Run, pane.Fortran}, func(id pane.ID) bool { return !l.exists(id) })
	case pane.Ties:
		return []pane.ID{pane.Module, pane.Twin, pane.Ties}
	default:
		return []pane.ID{pane.Module, l.scene.Extra}
	}
}

// detailsShareWithSource reports whether the details take turns with the source panes.
func (l *layout) detailsShareWithSource() bool {
	return threeColumns <= l.scene.Width && l.scene.Width < wideColumns
}

// arrange divides the screen, and gives each pane its box.
func (l *layout) arrange() areas {
	var a areas
	s, rest := l.scene, paint.Rect{W: l.scene.Width, H: max(l.height-1, 0)}
	a.header, rest = rest.CutTop(1)
	if s.Walk == nil {
		a.body = rest
		return a
	}
	// The panes at the bottom take the rows that this step's words do not need.
	reserved := min(l.storyHeight(), rest.H/2)
	a.body, _ = rest.CutTop(rest.H - reserved)
	slots, floor := l.usualSlots(a.body), a.body.Y+a.body.H
	if l.scene.Extra != pane.Module {
		l.assign(slots, 0, 0) // the hidden panes keep a size to scroll by
		slots = l.extraSlots(a.body)
	}
	paragraphs := l.panes[pane.Diff].(*pane.DiffModel).Story()
	if paragraphs == nil {
		paragraphs = s.Story(l.finding)
	}
	a.story = l.tell(paragraphs)
	a.body, a.words = rest.CutTop(rest.H - min(max(len(a.story.Lines), min(reserved, 2)), rest.H/2))
	if s.Extra == pane.Run { // it is one stage, so its boxes need not keep still
		slots, floor = l.runSlots(a.body), a.words.Y
	}
	a.slots = l.assign(slots, floor, a.words.Y-floor)
	pane.WindowOf(l.panes[pane.Diff]).Box = a.body
	if s.Zoomed || s.Focus == pane.Diff || s.Width < fewColumns || l.height < fewRows {
		pane.WindowOf(l.panes[s.Focus]).Box = a.body
		a.slots = []slot{holding(a.body, s.Focus)}
	}
	return a
}

// assign gives the panes of some slots their boxes, and returns the slots that are in sight.
// Those that end at floor grow by some rows.
func (l *layout) assign(slots []slot, floor, growth int) (shown []slot) {
	for _, s := range slots {
		if s.box.Y+s.box.H == floor {
			s.box.H = max(s.box.H+growth, 0)
		}
		s.panes = slices.DeleteFunc(s.panes, func(id pane.ID) bool { return !l.exists(id) })
		for _, id := range s.panes {
			pane.WindowOf(l.panes[id]).Box = s.box
		}
		if len(s.panes) > 0 && s.box.W > 0 {
			shown = append(shown, s)
		}
	}
	return shown
}

// sourceWidth returns the width of the box that has the Fortran: the usual one or, while
// that pane has the focus, as much as its directives need up to a limit.
func (l *layout) sourceWidth(usual, limit int) int {
	if l.scene.Focus != pane.Fortran {
		return usual
	}
	return max(usual, min(l.panes[pane.Fortran].(*pane.SourceModel).Needs(), limit))
}

func (l *layout) usualSlots(body paint.Rect) []slot {
	const factsWidth = 33
	if body.W < threeColumns {
		module, below := body.CutTop(body.H - min(max(body.H*2/5, 7), 14))
		width := l.sourceWidth(min(below.W*2/5, 40), below.W)
		if below.W-width < factsWidth {
			width = below.W
		}
		left, right := below.CutLeft(width)
		return []slot{
			holding(module, pane.Module), holding(left, pane.Fortran, pane.MLIR, pane.Steps),
			holding(right, pane.Details, pane.Allocas, pane.Scopes),
		}
	}
	middle, right := body.CutLeft(body.W - min(max(23+body.W/14, factsWidth), 44))
	allocas, scopes := right.CutTop((right.H + 1) / 2)
	slots := []slot{holding(allocas, pane.Allocas), holding(scopes, pane.Scopes)}
	lower := min(max(middle.H*3/10, 6), 14)
	if body.W < wideColumns {
		module, below := middle.CutTop(middle.H - max(lower, 7))
		return append(slots, holding(module, pane.Module),
			holding(below, pane.Fortran, pane.MLIR, pane.Steps, pane.Details))
	}
	left, module := middle.CutLeft(l.sourceWidth(min(body.W/4, 56), middle.W*2/3))
	if l.scene.Walk.IsLLVMIR() && l.scene.Focus != pane.Steps {
		left, module = middle.CutLeft(0)
	}
	var details paint.Rect
	if l.exists(pane.Details) {
		module, details = module.CutTop(module.H - lower)
	}
	slots = append(slots, holding(module, pane.Module), holding(details, pane.Details))
	if l.height >= tallRows && l.exists(pane.Fortran) {
		fortran, rest := left.CutTop(left.H * 36 / 100)
		mlir, steps := rest.CutTop(left.H * 30 / 100)
		return append(slots, holding(fortran, pane.Fortran), holding(mlir, pane.MLIR), holding(steps, pane.Steps))
	}
	source, steps := left.CutTop((left.H + 1) / 2)
	return append(slots, holding(source, pane.Fortran, pane.MLIR), holding(steps, pane.Steps))
}

// extraSlots puts the picture beside the module, and a table under it.
func (l *layout) extraSlots(body paint.Rect) []slot {
	if l.scene.Extra == pane.Flow {
		module, flow := body.CutLeft(body.W - min(max(body.W*2/5, 46), 72))
		return []slot{holding(module, pane.Module), holding(flow, pane.Flow)}
	}
	most := body.H * 3 / 5
	if l.scene.Extra == pane.Ties {
		most = body.H / 3
	}
	module, table := body.CutTop(body.H - max(pane.Lines(l.panes[l.scene.Extra], body.W, most-2), 1) - 2)
	if l.scene.Extra != pane.Ties {
		return []slot{holding(module, pane.Module), holding(table, l.scene.Extra)}
	}
	host, device := module.CutLeft(module.W / 2)
	if l.scene.Walk.Run.Side == model.Device {
		host, device = device, host
	}
	return []slot{holding(host, pane.Module), holding(device, pane.Twin), holding(table, pane.Ties)}
}

// runSlots puts the source beside the run, or in the rows that the run leaves.
func (l *layout) runSlots(body paint.Rect) []slot {
	const runWidth, fewLines = 78, 5
	rest := body.H - max(pane.Lines(l.panes[pane.Run], body.W, body.H), 1) - 2
	switch {
	case !l.exists(pane.Fortran):
	case body.W >= wideColumns:
		source, run := body.CutLeft(min(body.W-runWidth, body.W/2))
		return []slot{holding(source, pane.Fortran), holding(run, pane.Run)}
	case rest >= fewLines:
		run, source := body.CutTop(body.H - rest)
		return []slot{holding(run, pane.Run), holding(source, pane.Fortran)}
	}
	return []slot{holding(body, pane.Run, pane.Fortran)}
}

// tell fits some paragraphs under the panes.
func (l *layout) tell(paragraphs []walk.Paragraph) pane.Story {
	if l.broken != nil {
		text := view.Say(view.Bad, "✗ Not reloaded: ").Add(view.Plain, strings.ReplaceAll(l.broken.Error(), "\n", " "))
		paragraphs = slices.Insert(paragraphs, 0, walk.Paragraph{Telling: walk.Alarm, Text: text})
	}
	limit := max(min(l.height/4, 5), l.height/6)
	if l.height < fewRows {
		limit = max(l.height/7, 1)
	}
	return l.scene.Tell(paragraphs, max(l.scene.Width-2, 8), limit, (l.height-2)/2)
}

// storyHeight returns the rows that are set aside for the words under the panes. It goes
// by every stage, or by a sample of them, so that the panes keep still.
func (l *layout) storyHeight() int {
	const sample = 64
	w := l.scene.Walk
	if key := (storySize{w.Index, l.scene.Width, l.height, l.broken != nil}); l.storyFor != key {
		l.storyFor, l.storyRows = key, min(2, l.height/7)
		for i := 0; i < len(w.Stages); i += 1 + len(w.Stages)/sample {
			l.storyRows = max(l.storyRows, len(l.tell(w.Story(w.Stages[i].Index, l.finding)).Lines))
		}
	}
	return l.storyRows
}
