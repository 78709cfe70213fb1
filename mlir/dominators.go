package mlir

// domNode is a block in a dominator tree. Nodes are numbered from 1 in the
// preorder of a depth-first search, and 0 stands for none.
type domNode struct {
	block                *Block
	idom, child, sibling int32

	// The working state of Lengauer and Tarjan's algorithm.
	parent, semi, ancestor, best, bucket, nextInBucket int32
	preds                                              []int32
}

// successors returns the branches that end a block.
func (b *Block) successors() []Successor {
	if len(b.Ops) == 0 {
		return nil
	}
	return b.Terminator().Succs
}

// search numbers, from first, the blocks with no number yet that root reaches.
// It calls enter with each and its parent's number, and leave when it is done with it.
func search(root *Block, numbers []int32, first int32, enter func(b *Block, parent int32), leave func(*Block)) {
	type frame struct {
		block *Block
		left  []Successor
	}
	var stack []frame
	visit := func(b *Block, parent int32) {
		if b.Region != nil && numbers[b.ID] == 0 {
			numbers[b.ID] = first
			first++
			enter(b, parent)
			stack = append(stack, frame{b, b.successors()})
		}
	}
	for visit(root, 0); len(stack) > 0; {
		top := &stack[len(stack)-1]
		if len(top.left) == 0 {
			leave(top.block)
			stack = stack[:len(stack)-1]
			continue
		}
		next := top.left[0].Block
		top.left = top.left[1:]
		visit(next, numbers[top.block.ID])
	}
}

// dominatorTree returns the tree of the blocks that a region's entry reaches,
// and leaves their numbers in numbers. It takes time m log n and never recurses.
func dominatorTree(r *Region, numbers []int32) []domNode {
	tree := make([]domNode, 1, len(r.Blocks)+1)
	search(r.Entry(), numbers, 1, func(b *Block, parent int32) {
		n := int32(len(tree))
		tree = append(tree, domNode{block: b, parent: parent, semi: n, best: n})
	}, func(*Block) {})
	last := int32(len(tree) - 1)
	for n := int32(1); n <= last; n++ {
		for _, s := range tree[n].block.successors() {
			to := &tree[numbers[s.Block.ID]]
			to.preds = append(to.preds, n)
		}
	}

	// lowest returns the node of least semidominator between n and its root in the forest so far.
	var path []int32
	lowest := func(n int32) int32 {
		for at := n; tree[tree[at].ancestor].ancestor != 0; at = tree[at].ancestor {
			path = append(path, at)
		}
		for ; len(path) > 0; path = path[:len(path)-1] {
			node := &tree[path[len(path)-1]]
			above := &tree[node.ancestor]
			if tree[above.best].semi < tree[node.best].semi {
				node.best = above.best
			}
			node.ancestor = above.ancestor
		}
		return tree[n].best
	}
	for n := last; n > 1; n-- {
		node := &tree[n]
		for _, pred := range node.preds {
			node.semi = min(node.semi, tree[lowest(pred)].semi)
		}
		node.nextInBucket, tree[node.semi].bucket = tree[node.semi].bucket, n
		node.ancestor = node.parent
		for w := tree[node.parent].bucket; w != 0; w = tree[w].nextInBucket {
			if tree[w].idom = lowest(w); tree[tree[w].idom].semi >= tree[w].semi {
				tree[w].idom = node.parent
			}
		}
		tree[node.parent].bucket = 0
	}
	for n := int32(2); n <= last; n++ {
		node := &tree[n]
		if node.idom != node.semi {
			node.idom = tree[node.idom].idom
		}
		node.sibling, tree[node.idom].child = tree[node.idom].child, n
	}
	return tree
}
