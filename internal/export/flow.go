package export

import (
	"maps"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/flow"
	"github.com/ompscope/ompscope/model"
)

// shape is a [flow.Shape].
type shape struct {
	Form flow.Form
	// Name and Note are the row's words, in two parts for a narrow pane.
	Name textID
	Line lineID
	// Edges lists the rows and then the lane of each.
	Edges listID
	Depth int
	Mlir  int
	Note  textID
	// Bypass, if the plain view leaves the block out, is the line of the one that it leads to.
	Bypass          lineID
	Change          flow.Change
	Current, Leaves bool
}

// pictures follows the control flow of each function.
type pictures struct {
	tracks map[lineID]*recorder[shapeID]
	// marked holds the functions whose last picture has marks, which the next step takes off.
	marked []*model.Func
	// settled is the block that the step before only added to, or nil.
	settled *model.Block
}

// readFlow stores the picture of each function that the step may have changed, and returns the one at hand.
func (r *reader) readFlow() lineID {
	w, p := r.walk, &r.pictures
	atHand, settled := flow.AtHand(w.Step()), r.settledBlock()
	if settled != nil && settled == p.settled {
		return r.lineOf(atHand)
	}
	touched := map[*model.Func]bool{atHand: true}
	for _, edit := range w.Run.Journal.Edits(w.Position.Base, w.Position.Step) {
		if v, ok := edit.Entity.(model.Value); ok {
			touched[model.FuncOfValue(v)] = true
		}
	}
	if w.Position.Step == 0 {
		for fn := range w.Run.Module.Funcs() {
			touched[fn] = true
		}
	}
	delete(touched, nil)
	stale := slices.DeleteFunc(p.marked, func(fn *model.Func) bool { return touched[fn] })
	p.marked = slices.SortedFunc(maps.Keys(touched), func(a, b *model.Func) int { return int(a.ID()) - int(b.ID()) })
	for _, fn := range slices.Concat(stale, p.marked) {
		r.draw(fn)
	}
	p.settled = settled
	if atHand == nil {
		return 0
	}
	return r.lineOf(atHand)
}

// settledBlock returns the block of the insertion point if the step did no more to the control
// flow than add plain instructions there. Two such steps in a row have one picture.
func (r *reader) settledBlock() *model.Block {
	w := r.walk
	block, adds := w.Step().Point.Block, false
	for _, edit := range w.Run.Journal.Edits(w.Position.Base, w.Position.Step) {
		switch e := edit.Entity.(type) {
		case *model.Block:
			return nil
		case *model.Instr:
			if e.Block() != block || e.Op().IsTerminator() || e.Op() == model.OpCall {
				return nil
			}
			adds = true
		}
	}
	if !adds || w.Step().Region != nil {
		return nil
	}
	return block
}

// draw stores a function's picture at the walk's position.
func (r *reader) draw(fn *model.Func) {
	w, id := r.walk, r.lineOf(fn)
	if id == 0 || fn.Entry() == nil {
		return
	}
	focus := w.Step().Point.Block
	if focus == nil || focus.Func() != fn {
		focus = fn.Entry()
	}
	graph := w.Plan.Graph(flow.Options{Func: fn, Step: w.Step(), Base: w.Position.Base, Name: w.Name, Focus: focus})
	var ids []shapeID
	for _, s := range flow.NewPicture(graph).Shapes() {
		var edges []int
		for _, e := range s.Edges {
			edges = append(edges, e.Rows, e.Lane)
		}
		cut := slices.IndexFunc(s.Words, startsNote)
		if cut < 0 {
			cut = len(s.Words)
		}
		var bypass lineID
		if b, ok := s.About.Entity.(*model.Block); ok && s.Form == flow.Node && view.OnlyBranches(b, w.Step()) {
			bypass = r.lineOf(view.PastBranches(b, w.Step()))
		}
		ids = append(ids, r.Shapes.add(shape{
			Form: s.Form, Name: r.phrase(s.Words[:cut], s.About.Entity), Note: r.text(s.Words[cut:]),
			Line: r.lineOf(s.About.Entity), Mlir: w.LineOf(s.About.Op), Edges: listOf(r.pool, edges),
			Depth: s.Depth, Change: s.Change, Current: s.About.Current, Leaves: s.Leaves, Bypass: bypass,
		}))
	}
	if r.pictures.tracks[id] == nil {
		r.pictures.tracks[id] = &recorder[shapeID]{}
	}
	r.pictures.tracks[id].record(w.Position.Step, ids)
}

// startsNote reports whether a span starts what follows a name in a picture: a call, or where a box goes.
func startsNote(span view.Span) bool {
	return strings.HasPrefix(span.Text, "  ") || span.Role == view.Moved
}
