package verify

import (
	"iter"
	"slices"

	"github.com/ompscope/ompscope/model"
)

// flow is the control flow of one function at a time: which blocks can be
// reached, and which dominate which. It reuses its memory between functions.
type flow struct {
	fn *model.Func
	// marks is indexed by id, and shared between workers: each touches only the
	// entities of its own function. A block's is its index in nodes, or 0 if it
	// cannot be reached.
	marks []int32
	// nodes holds the reachable blocks from index 1, in depth-first order.
	nodes []node
	// postorder holds their indices, each after those that the search reached from it.
	postorder []int32
	stack     []int32
}

type node struct {
	block *model.Block
	// cursor is the next operand of the terminator that the search looks at.
	cursor int32
	// parent is in the search tree, and idom in the dominator tree.
	parent, idom int32
	// semi, label and ancestor belong to the search for semidominators.
	semi, label, ancestor int32
	// The blocks that this one dominates have a start in [start, start+size).
	start, size int32
}

// predecessors yields the blocks of b's own function that branch to b, once for each edge.
func predecessors(b *model.Block) iter.Seq[*model.Block] {
	return func(yield func(*model.Block) bool) {
		for u := range b.Uses() {
			if user := u.User(); user.Func() == b.Func() && user.Block().Terminator() == user && !yield(user.Block()) {
				return
			}
		}
	}
}

// successors yields the blocks of b's own function that b branches to, once for each edge.
func successors(b *model.Block) iter.Seq[*model.Block] {
	return func(yield func(*model.Block) bool) {
		t := b.Terminator()
		for i := 0; t != nil && i < t.NumOperands(); i++ {
			if succ, ok := t.Operand(i).(*model.Block); ok && succ.Func() == b.Func() && !yield(succ) {
				return
			}
		}
	}
}

// analyze turns to fn. It finds dominators by the semi-NCA method, with no
// recursion, as a function may have a hundred thousand blocks in a row.
func (f *flow) analyze(fn *model.Func) {
	f.fn = fn
	f.search()
	for w := int32(len(f.nodes)) - 1; w > 1; w-- {
		for pred := range predecessors(f.nodes[w].block) {
			f.edge(f.marks[pred.ID()], w)
		}
	}
	f.finish()
}

// analyzeBackward is analyze with every edge reversed, from a root that stands
// for all the returns. A block then dominates those from which every path to a
// return passes it, and is reachable if there is such a path.
func (f *flow) analyzeBackward(fn *model.Func) {
	const root = 1
	f.fn = fn
	f.nodes = []node{{}, {semi: root, label: root, size: 1}}
	var work []node
	for b := range fn.Blocks() {
		if isOp(b.Last(), model.OpRet) {
			work = append(work, node{block: b, parent: root})
		}
	}
	for len(work) > 0 {
		next := work[len(work)-1]
		work = work[:len(work)-1]
		if !f.reachable(next.block) {
			at := f.visit(next.block, next.parent)
			for pred := range predecessors(next.block) {
				work = append(work, node{block: pred, parent: at})
			}
		}
	}
	for w := int32(len(f.nodes)) - 1; w > root; w-- {
		for succ := range successors(f.nodes[w].block) {
			f.edge(f.marks[succ.ID()], w)
		}
		if isOp(f.nodes[w].block.Last(), model.OpRet) {
			f.edge(root, w)
		}
	}
	f.finish()
}

// edge lowers the semidominator of node w by an edge from v, which is 0 if it cannot be reached.
func (f *flow) edge(v, w int32) {
	if v != 0 {
		f.nodes[w].semi = min(f.nodes[w].semi, f.nodes[f.eval(v, w)].semi)
	}
}

// finish makes the tree of dominators from the semidominators.
func (f *flow) finish() {
	nodes := f.nodes
	for w := 2; w < len(nodes); w++ {
		for nodes[w].idom > nodes[w].semi {
			nodes[w].idom = nodes[nodes[w].idom].idom
		}
	}
	for w := len(nodes) - 1; w > 1; w-- {
		nodes[nodes[w].idom].size += nodes[w].size
	}
	// A node's label now counts the places in its range that are taken.
	nodes[1].label = 1
	for w := 2; w < len(nodes); w++ {
		above := &nodes[nodes[w].idom]
		nodes[w].start, nodes[w].label = above.start+above.label, 1
		above.label += nodes[w].size
	}
}

// visit gives a block the next number.
func (f *flow) visit(b *model.Block, parent int32) int32 {
	n := int32(len(f.nodes))
	f.marks[b.ID()] = n
	f.nodes = append(f.nodes, node{block: b, parent: parent, idom: parent, ancestor: parent, semi: n, label: n,
		size: 1})
	return n
}

// search numbers the reachable blocks depth first.
func (f *flow) search() {
	f.nodes, f.postorder = append(f.nodes[:0], node{}), f.postorder[:0]
	for at := f.visit(f.fn.Entry(), 0); at != 0; {
		n := &f.nodes[at]
		t := n.block.Terminator()
		if t == nil || int(n.cursor) == t.NumOperands() {
			f.postorder, at = append(f.postorder, at), n.parent
			continue
		}
		n.cursor++
		if succ, ok := t.Operand(int(n.cursor) - 1).(*model.Block); ok && succ.Func() == f.fn &&
			f.marks[succ.ID()] == 0 {
			at = f.visit(succ, at)
		}
	}
}

// eval returns the node with the least semidominator on the path up from v
// through the nodes above w in number, and shortens that path.
func (f *flow) eval(v, w int32) int32 {
	nodes := f.nodes
	if v <= w {
		return v
	}
	f.stack = f.stack[:0]
	for at := v; nodes[at].ancestor > w; at = nodes[at].ancestor {
		f.stack = append(f.stack, at)
	}
	for _, at := range slices.Backward(f.stack) {
		n, above := &nodes[at], &nodes[nodes[at].ancestor]
		if nodes[above.label].semi < nodes[n.label].semi {
			n.label = above.label
		}
		n.ancestor = above.ancestor
	}
	return nodes[v].label
}

func (f *flow) reachable(b *model.Block) bool { return f.marks[b.ID()] != 0 }

// dominates reports whether every path to b passes a. Both are in the function.
func (f *flow) dominates(a, b *model.Block) bool {
	if !f.reachable(b) || !f.reachable(a) {
		return !f.reachable(b)
	}
	above, at := &f.nodes[f.marks[a.ID()]], f.nodes[f.marks[b.ID()]].start
	return above.start <= at && at < above.start+above.size
}

// edgeDominates reports whether every path to b takes the edge from one block to another.
func (f *flow) edgeDominates(from, to, b *model.Block) bool {
	if to.Func() != f.fn || !f.dominates(to, b) {
		return false
	}
	edges := 0
	for pred := range predecessors(to) {
		if pred == from {
			edges++
		} else if !f.dominates(to, pred) {
			return false
		}
	}
	return edges == 1
}
