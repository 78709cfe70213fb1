package flow

import (
	"slices"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Change says what the steps since the base did to a block.
type Change string

// The changes.
const (
	Same    Change = ""
	Added   Change = "added"
	Changed Change = "changed"
	Moved   Change = "moved"
)

// Graph is the control flow of a function at one step.
type Graph struct {
	Function string   `json:"function"`
	Blocks   []Block  `json:"blocks"`
	Regions  []Region `json:"regions"`

	fn *model.Func
	// above and below are the nearest blocks that are left out at either end, or nil.
	above, below *model.Block
	// depth is how deep boxes nest in the function, at any step.
	depth int
}

// Block is a node of a [Graph].
type Block struct {
	Name string `json:"name"`
	// Next names the blocks that it branches to.
	Next []string `json:"successors"`
	// Ends is its terminator's opcode, or "" if it has none yet.
	Ends string `json:"terminator,omitempty"`
	// Call is the runtime function that it calls last, if any matters.
	Call         string `json:"call,omitempty"`
	Instructions int    `json:"instructions"`
	Change       Change `json:"change,omitempty"`
	// Current marks the block of the insertion point.
	Current bool `json:"current,omitempty"`
	// Region is the index of the innermost region around it, or -1.
	Region int `json:"region"`

	entity *model.Block
	// next holds the index of each of Next, or -1 if it is left out.
	next []int
	box  *box
	// fold is the box that the node stands for, with folded blocks in it, or nil.
	fold   *box
	folded int
}

// Region is a box of a [Graph].
type Region struct {
	Construct string `json:"construct"`
	Line      int    `json:"line,omitempty"`
	// Parent is the index of the region around it, or -1.
	Parent int `json:"parent"`
	// LeftFor is the function that this step moved the region to, or "".
	LeftFor string `json:"left_for,omitempty"`

	op *mlir.Op
}

// Options say which graph is wanted.
type Options struct {
	Func *model.Func
	// Step is where the module is, and Base the step that changes are counted from.
	Step *model.Step
	Base int
	Name view.Namer
	// Plain leaves out the blocks that only branch.
	Plain bool
	// Focus, if it is not nil, lets a large function be cut down to what is around that block.
	Focus *model.Block
	// Toggled holds the constructs that are folded where they would not be, or the reverse.
	Toggled map[*mlir.Op]bool
}

const (
	// stretch is the unit in which a large function is cut: three of them are laid out.
	stretch = 400
	// crowd is the number of blocks from which the boxes that do not matter are folded.
	crowd = 150
)

// builder makes one graph.
type builder struct {
	*Plan
	Options
	graph *Graph
	// left is the function that this step moved blocks of Func to, or nil.
	left    *model.Func
	changes map[*model.Block]Change
	// shown holds the blocks that have a node, and those that Plain hides among them.
	shown []*model.Block
}

// Graph returns the control flow of a function that has a body.
func (p *Plan) Graph(opts Options) *Graph {
	b := &builder{Plan: p, Options: opts, graph: &Graph{Function: opts.Func.Name(), Regions: []Region{}, fn: opts.Func}}
	if r := opts.Step.Region; r != nil && r.Outlined != opts.Func && AtHand(opts.Step) == opts.Func {
		b.left = r.Outlined
	}
	blocks, boxes := b.collect()
	b.findChanges()
	b.link(b.addNodes(blocks, boxes))
	b.addRegions()
	return b.graph
}

// anchor returns the place of a block, or of the nearest one in its function that has a place.
func (b *builder) anchor(block *model.Block) *place {
	const reach = 64
	before, after := block, block
	for range reach {
		for _, candidate := range [...]*model.Block{before, after} {
			if at := b.places[candidate]; at != nil {
				return at
			}
		}
		if before != nil {
			before = before.Prev()
		}
		if after != nil {
			after = after.Next()
		}
	}
	return nil
}

// collect returns the blocks to show, in order, with the box that each is in. A block that
// has no place in the plan follows the first one that leads to it.
func (b *builder) collect() (blocks []*model.Block, boxes []*box) {
	focus := b.Focus
	if focus == nil || focus.Func() != b.Func {
		focus = b.Func.Entry()
	}
	at, taken := b.anchor(focus), map[*model.Block]bool{}
	unplanned := func(block *model.Block) bool {
		return block.Func() == b.Func && !taken[block] &&
			(at == nil || b.places[block] == nil || b.places[block].column != at.column)
	}
	addFrom := func(root *model.Block, in *box) {
		if unplanned(root) {
			for _, block := range order(root, unplanned) {
				taken[block], blocks, boxes = true, append(blocks, block), append(boxes, in)
			}
		}
	}
	var planned []*model.Block
	if at != nil {
		planned, b.graph.depth = b.window(at), at.column.depth
	}
	if b.graph.above == nil {
		addFrom(b.Func.Entry(), nil)
	}
	for _, block := range planned {
		if fn := block.Func(); fn == nil || fn != b.Func && fn != b.left {
			continue
		}
		blocks, boxes = append(blocks, block), append(boxes, b.places[block].box)
		for _, next := range block.Successors() {
			addFrom(next, b.places[block].box)
		}
	}
	if b.graph.above == nil && b.graph.below == nil {
		for block := range b.Func.Blocks() {
			addFrom(block, nil)
		}
	}
	return blocks, boxes
}

// ownBlocks returns those of a column's blocks that may be shown. It reads the function
// and not the column, which thousands of outlined functions may share.
func (b *builder) ownBlocks(c *column) (own []*model.Block) {
	for _, fn := range [...]*model.Func{b.Func, b.left} {
		if fn == nil {
			continue
		}
		for block := range fn.Blocks() {
			if at := b.places[block]; at != nil && at.column == c {
				own = append(own, block)
			}
		}
	}
	slices.SortFunc(own, func(x, y *model.Block) int { return b.places[x].rank - b.places[y].rank })
	return own
}

// window returns the part of a column that is laid out, and notes what is beyond it.
func (b *builder) window(at *place) []*model.Block {
	all := at.column.blocks
	if len(all) <= 3*stretch {
		return all
	}
	if b.Focus == nil {
		return b.ownBlocks(at.column)
	}
	first, end := max(at.rank/stretch-1, 0)*stretch, min((at.rank/stretch+2)*stretch, len(all))
	for _, block := range slices.Backward(all[max(first-stretch, 0):first]) {
		if block.Func() == b.Func {
			b.graph.above = block
			break
		}
	}
	for _, block := range all[end:min(end+stretch, len(all))] {
		if block.Func() == b.Func {
			b.graph.below = block
			break
		}
	}
	if last := b.Func.LastBlock(); b.graph.below == nil && b.places[last] != nil && b.places[last].rank >= end {
		b.graph.below = last
	}
	if entry := b.Func.Entry(); b.graph.above == nil && b.places[entry] != nil && b.places[entry].rank < first {
		b.graph.above = entry
	}
	return all[first:end]
}

func (b *builder) findChanges() {
	b.changes = map[*model.Block]Change{}
	for _, edit := range b.journal.Edits(min(b.Base, b.Step.Index), max(b.Base, b.Step.Index)) {
		switch e := edit.Entity.(type) {
		case *model.Block:
			if edit.Kind == model.EditInsert {
				b.changes[e] = Added
			} else if edit.Kind == model.EditMove && b.changes[e] != Added {
				b.changes[e] = Moved
			}
		case *model.Instr:
			if block := e.Block(); block != nil && b.changes[block] == Same {
				b.changes[block] = Changed
			}
		}
	}
}

// folds returns, for each box around some blocks, the outermost folded box that holds it, or nil.
func (b *builder) folds(blocks []*model.Block, boxes []*box) map[*box]*box {
	matters := map[*box]bool{}
	for i, block := range blocks {
		if block == b.Focus || b.changes[block] != Same {
			for in := boxes[i]; in != nil && !matters[in]; in = in.parent {
				matters[in] = true
			}
		}
	}
	crowded, folds := b.Focus != nil && len(blocks) > crowd, map[*box]*box{nil: nil}
	var find func(in *box) *box
	find = func(in *box) *box {
		fold, known := folds[in]
		if !known {
			fold = find(in.parent)
			if fold == nil && (crowded && !matters[in]) != b.Toggled[in.op] {
				fold = in
			}
			folds[in] = fold
		}
		return fold
	}
	for _, in := range boxes {
		find(in)
	}
	return folds
}

func (b *builder) hidden(block *model.Block) bool {
	return b.Plain && view.OnlyBranches(block, b.Step)
}

// addNodes makes a node of each block, or of each folded box. It returns each block's node.
func (b *builder) addNodes(blocks []*model.Block, boxes []*box) map[*model.Block]int {
	g, folds, nodes := b.graph, b.folds(blocks, boxes), make(map[*model.Block]int, len(blocks))
	for i, block := range blocks {
		if b.hidden(block) {
			continue
		}
		fold := folds[boxes[i]]
		if last := len(g.Blocks) - 1; fold == nil || last < 0 || g.Blocks[last].fold != fold {
			node := Block{Name: view.BlockName(block, b.Name), Next: []string{}, entity: block, box: boxes[i],
				fold: fold}
			if fold != nil {
				node.box = fold.parent
			} else {
				node.describe(block)
			}
			g.Blocks = append(g.Blocks, node)
		}
		nodes[block] = len(g.Blocks) - 1
		node := &g.Blocks[len(g.Blocks)-1]
		node.folded++
		node.Current = node.Current || block == b.Step.Point.Block
		if node.Change == Same {
			node.Change = b.changes[block]
		}
	}
	b.shown = blocks
	return nodes
}

func (n *Block) describe(block *model.Block) {
	for in := block.First(); in != nil; in = in.Next() {
		if !in.Op().IsDebugRecord() {
			n.Instructions++
		}
		if in.Op() != model.OpCall {
			continue
		}
		fn := in.CalledFunc()
		if fn != nil && fn.Name() != "__kmpc_global_thread_num" &&
			(view.IsRuntime(fn) || view.IsKernel(fn) || omprt.IsOutlined(fn)) {
			n.Call = fn.Name()
		}
	}
	if end := block.Terminator(); end != nil {
		n.Ends = end.Op().String()
	}
}

func (b *builder) link(nodes map[*model.Block]int) {
	for _, block := range b.shown {
		from, shown := nodes[block]
		if !shown {
			continue
		}
		node := &b.graph.Blocks[from]
		for _, next := range block.Successors() {
			if b.Plain {
				next = view.PastBranches(next, b.Step)
			}
			to, known := nodes[next]
			switch {
			case !known && next.Func() != b.Func: // it is the stub that an outlined region leaves by
				continue
			case known && (slices.Contains(node.next, to) || to == from && node.fold != nil):
				continue
			case !known:
				to = -1
			}
			node.Next, node.next = append(node.Next, view.BlockName(next, b.Name)), append(node.next, to)
		}
	}
}

func (b *builder) addRegions() {
	g, indices := b.graph, map[*box]int{nil: -1}
	var index func(in *box) int
	index = func(in *box) int {
		i, known := indices[in]
		if known {
			return i
		}
		// The boxes around the one that a function was made from stayed behind.
		if made := b.Func.Origin(); made != nil && made.Name != "llvm.func" && in.op.Pos < made.Pos {
			indices[in] = -1
			return -1
		}
		region := Region{Construct: in.title, Line: view.SourceLine(in.op), Parent: index(in.parent), op: in.op}
		if b.left != nil && b.places[b.Step.Region.Entry] != nil && b.leaves(in) {
			region.LeftFor = b.left.Name()
		}
		indices[in], g.Regions = len(g.Regions), append(g.Regions, region)
		return len(g.Regions) - 1
	}
	for i := range g.Blocks {
		g.Blocks[i].Region = index(g.Blocks[i].box)
	}
}

// leaves reports whether a box is the region that this step outlines.
func (b *builder) leaves(in *box) bool {
	return in.op == b.Step.Region.Op && in.first == b.places[b.Step.Region.Entry].rank
}

// AtHand returns the function that a step is about, or nil: at an outlining, the one that the region leaves.
func AtHand(step *model.Step) *model.Func {
	if r := step.Region; r != nil {
		// A loop's body takes its loop, and so its exit, away with it.
		for _, stays := range [...]*model.Block{r.Exit, r.AllocaBlock} {
			if stays != nil && stays.Func() != nil {
				return stays.Func()
			}
		}
	}
	return view.FuncAt(step)
}
