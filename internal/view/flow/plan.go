// Package flow lays out the control flow of a function, with a box around each
// construct's blocks.
//
// Blocks stand in one column, each after those that lead to it. An edge to the next
// block is the column's own line, and any other runs in a lane beside it. So the
// picture is as narrow as the names are, and scrolls like text.
//
// The order and the boxes are a [Plan], made once from the module as it is just
// before outlining, when every region is whole and still in place. A [Graph] is the
// blocks that a function has at some step, in that order. A block therefore keeps
// its column and its neighbours from step to step, and outlining takes out a box.
package flow

import (
	"slices"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Plan is the place of each block of a run.
type Plan struct {
	journal *model.Journal
	places  map[*model.Block]*place
}

// column is the blocks that one function had, in order.
type column struct {
	blocks []*model.Block
	// depth is how deep its boxes nest.
	depth int
}

type place struct {
	column *column
	rank   int
	// box is the innermost one around the block, or nil.
	box *box
}

// box is the ranks from first to last that hold a construct.
type box struct {
	op          *mlir.Op
	title       string
	first, last int
	parent      *box
	depth       int // 1 for the outermost
}

// NewPlan plans the blocks of a recorded module, which it leaves at the step where it is.
func NewPlan(m *model.Module, constructs *view.Constructs) *Plan {
	p := &Plan{m.Journal(), map[*model.Block]*place{}}
	steps := p.journal.Steps()
	whole := len(steps) - 1
	finishing := func(s *model.Step) bool { return s.Kind == model.StepOutline || s.Kind == model.StepFinalize }
	if i := slices.IndexFunc(steps, finishing); i > 0 {
		whole = i - 1
	}
	view.AtStep(p.journal, whole, func() {
		for fn := range m.Funcs() {
			p.rank(fn)
		}
	})
	p.findBoxes(steps[:whole+1], constructs)
	return p
}

// ordered returns a function's blocks: those that its entry leads to, and then the rest.
func ordered(fn *model.Func) []*model.Block {
	var blocks []*model.Block
	placed := map[*model.Block]bool{}
	for root := range fn.Blocks() {
		if placed[root] {
			continue
		}
		for _, b := range order(root, func(b *model.Block) bool { return !placed[b] && b.Func() == fn }) {
			placed[b], blocks = true, append(blocks, b)
		}
	}
	return blocks
}

func (p *Plan) rank(fn *model.Func) {
	c := &column{blocks: ordered(fn)}
	for i, b := range c.blocks {
		p.places[b] = &place{column: c, rank: i}
	}
}

func (p *Plan) findBoxes(steps []*model.Step, constructs *view.Constructs) {
	born := map[*model.Block]int{}
	for _, step := range steps {
		for _, edit := range p.journal.Edits(step.Index-1, step.Index) {
			if b, ok := edit.Entity.(*model.Block); ok && edit.Kind == model.EditInsert {
				born[b] = step.Index
			}
		}
	}
	boxes := map[*column][]*box{}
	for _, opening := range steps {
		closing := constructs.Closing(opening)
		if closing == nil || opening.Kind == model.StepFunction || opening.Kind == "loop_nest" ||
			opening.Kind == "target" {
			continue
		}
		own := false
		for _, region := range constructs.Regions(opening.Op) {
			entry, exit := p.places[region.Entry], p.places[region.Exit]
			if entry == nil || exit == nil || entry.column != exit.column || exit.rank <= entry.rank {
				continue
			}
			b := &box{op: opening.Op, title: view.Construct(opening.Op), first: entry.rank, last: exit.rank - 1}
			if region.Entry.Origin() == opening.Op {
				own = true
			} else {
				b.title = "loop body"
			}
			boxes[entry.column] = append(boxes[entry.column], b)
		}
		// A construct that stays in place is the blocks that it made, up to where code goes on.
		if after := p.places[closing.Point.Block]; after != nil && !own {
			first := after.rank
			for first > 0 && born[after.column.blocks[first-1]] >= opening.Index &&
				born[after.column.blocks[first-1]] <= closing.Index {
				first--
			}
			if first < after.rank {
				b := &box{op: opening.Op, title: view.Construct(opening.Op), first: first, last: after.rank - 1}
				boxes[after.column] = append(boxes[after.column], b)
			}
		}
	}
	for c, list := range boxes {
		p.nest(c, list)
	}
}

// nest puts a column's boxes in each other, and its blocks in them.
func (p *Plan) nest(c *column, boxes []*box) {
	slices.SortStableFunc(boxes, func(a, b *box) int {
		if a.first != b.first {
			return a.first - b.first
		}
		return b.last - a.last
	})
	var open *box
	for rank, block := range c.blocks {
		for open != nil && open.last < rank {
			open = open.parent
		}
		for ; len(boxes) > 0 && boxes[0].first == rank; boxes = boxes[1:] {
			b := boxes[0]
			b.parent, b.depth = open, 1
			if open != nil {
				b.last, b.depth = min(b.last, open.last), open.depth+1
			}
			open, c.depth = b, max(c.depth, b.depth)
		}
		p.places[block].box = open
	}
}
