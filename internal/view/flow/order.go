package flow

import (
	"slices"

	"github.com/ompscope/ompscope/model"
)

// vertex is a block as the ordering sees it.
type vertex struct {
	block *model.Block
	// next holds the edges that lead on; those that close a loop are left out.
	next, preds []*vertex
	// first and last are the places in the search of the vertex and of its last descendant.
	first, last int
	onPath      bool
	latches     []*vertex
	loops       int // how many loops it is in
	waiting     int // how many edges lead here from vertices that are not placed
	seenFrom    *vertex
}

// order returns the blocks that can be reached from entry through those that
// belong. Each comes after all that lead to it but by the edge that closes a loop,
// and the blocks of a loop, or of a region with one way out, stay together.
func order(entry *model.Block, belongs func(*model.Block) bool) []*model.Block {
	vertices := search(entry, belongs)
	for _, header := range vertices {
		markLoop(header)
	}
	blocks := make([]*model.Block, 0, len(vertices))
	for ready := vertices[:1:1]; len(ready) > 0; {
		v := ready[len(ready)-1]
		ready, blocks = ready[:len(ready)-1], append(blocks, v.block)
		// What stays in the loop comes first, and then what leads nowhere.
		slices.SortStableFunc(v.next, func(a, b *vertex) int {
			if a.loops != b.loops {
				return b.loops - a.loops
			}
			return min(len(a.next), 1) - min(len(b.next), 1)
		})
		for _, next := range slices.Backward(v.next) {
			next.waiting--
			if next.waiting == 0 {
				ready = append(ready, next)
			}
		}
	}
	return blocks
}

// search visits the blocks depth first, and tells the edges that close a loop from the others.
func search(entry *model.Block, belongs func(*model.Block) bool) []*vertex {
	type visit struct {
		*vertex
		left []*model.Block
	}
	var vertices []*vertex
	var path []visit
	known := map[*model.Block]*vertex{}
	enter := func(b *model.Block) *vertex {
		v := &vertex{block: b, first: len(vertices), onPath: true}
		known[b], vertices, path = v, append(vertices, v), append(path, visit{v, b.Successors()})
		return v
	}
	for enter(entry); len(path) > 0; {
		top := &path[len(path)-1]
		from := top.vertex
		if len(top.left) == 0 {
			from.onPath, from.last, path = false, len(vertices)-1, path[:len(path)-1]
			continue
		}
		block := top.left[0]
		top.left = top.left[1:]
		to := known[block]
		switch {
		case to != nil && to.onPath:
			to.latches = append(to.latches, from)
			continue
		case to == nil && !belongs(block):
			continue
		case to == nil:
			to = enter(block)
		}
		from.next, to.preds = append(from.next, to), append(to.preds, from)
		to.waiting++
	}
	// The loops around a loop are found through its latches too.
	for _, v := range vertices {
		v.preds = append(v.preds, v.latches...)
	}
	return vertices
}

// markLoop counts the loop that a vertex heads, if it does, for each vertex in it.
func markLoop(header *vertex) {
	if len(header.latches) == 0 {
		return
	}
	header.loops++
	header.seenFrom = header
	for work := slices.Clone(header.latches); len(work) > 0; {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if v.seenFrom != header && header.first <= v.first && v.first <= header.last {
			v.seenFrom = header
			v.loops++
			work = append(work, v.preds...)
		}
	}
}
