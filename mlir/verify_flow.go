package mlir

import "slices"

// region checks a region's blocks, each while the values that dominate it are in sight.
func (v *verifier) region(r *Region) {
	switch len(r.Blocks) {
	case 0:
		return
	case 1:
		v.block(r.Entry())
		v.showBlock(r.Entry(), nil)
		return
	}
	tree := dominatorTree(r, v.numbers)
	for i := int32(1); i != 0; {
		v.block(tree[i].block)
		if tree[i].child != 0 {
			i = tree[i].child
			continue
		}
		for v.showBlock(tree[i].block, nil); i != 1 && tree[i].sibling == 0; v.showBlock(tree[i].block, nil) {
			i = tree[i].idom
		}
		i = tree[i].sibling
	}
	if len(tree) <= len(r.Blocks) {
		v.unreachable(r, tree)
	}
}

// unreachable checks the blocks that the entry does not reach. Anything dominates
// those, but translation still needs to meet each definition before its uses.
func (v *verifier) unreachable(r *Region, reached []domNode) {
	for _, node := range reached[1:] {
		v.showBlock(node.block, v.isolation)
	}
	for _, root := range r.Blocks {
		var postorder []*Block
		search(root, v.numbers, 1, func(*Block, int32) {}, func(b *Block) { postorder = append(postorder, b) })
		for _, b := range slices.Backward(postorder) {
			v.block(b)
		}
	}
	for _, b := range r.Blocks {
		v.showBlock(b, nil)
	}
}

// show puts values in sight within an isolated op, or out of sight if that is nil.
func (v *verifier) show(values []*Value, owner *Op) {
	for _, x := range values {
		v.owners[x.ID] = owner
	}
}

func (v *verifier) showBlock(b *Block, owner *Op) {
	v.show(b.Args, owner)
	for _, op := range b.Ops {
		v.show(op.Results, owner)
	}
}

func (v *verifier) block(b *Block) {
	owner := b.Region.Op
	v.show(b.Args, v.isolation)
	for _, arg := range b.Args {
		if owner.def != nil && !isValue(arg.Type) {
			v.errorf(owner, "has a block argument %s of type %s, which no LLVM value can have", v.name(arg),
				brief(arg.Type))
		}
	}
	for i, op := range b.Ops {
		if i < len(b.Ops)-1 && (op.is(terminator) || len(op.Succs) > 0) {
			v.errorf(op, "ends its block, but more ops follow it")
		}
		v.op(op)
		v.show(op.Results, v.isolation)
	}
	switch {
	case owner.def == nil || owner.is(noTerminator):
	case len(b.Ops) == 0:
		v.errorf(owner, "has an empty block, which needs at least a terminator")
	case b.Terminator().def != nil && !b.Terminator().is(terminator):
		v.errorf(b.Terminator(), "is the last op of its block, which needs a terminator such as %s",
			usualTerminator(owner))
	}
}

func usualTerminator(owner *Op) string {
	switch {
	case slices.Contains(yielders, owner.Name):
		return "omp.yield"
	case owner.Name == "omp.declare_mapper":
		return "omp.declare_mapper.info"
	case owner.isOpenMP():
		return "omp.terminator"
	}
	return "llvm.return"
}

// uses checks an op's operands and branches.
func (v *verifier) uses(op *Op) {
	for _, x := range op.Operands {
		v.use(op, x)
	}
	for _, s := range op.Succs {
		for _, x := range s.Args {
			v.use(op, x)
		}
		switch {
		case s.Block.Region == nil: // the parser has reported it
		case s.Block == s.Block.Region.Entry():
			v.errorf(op, "branches to the entry block of its region")
		case v.sound(op) && len(s.Args)+len(s.Block.Args) > 0:
			v.passes(op, s.Args, "the block that it branches to", typesOf(s.Block.Args))
		}
	}
}

func (v *verifier) use(op *Op, x *Value) {
	switch owner := v.owners[x.ID]; {
	case owner == v.isolation:
		if x.Def == nil && len(v.hostEvaluated) > 0 {
			v.hostEvalUse(op, x)
		}
	case !x.isDefined(): // the parser has reported it
	case owner == nil:
		v.errorf(op, "uses %s, whose definition on line %d does not dominate it", v.name(x), v.line(x.Pos))
	case v.isolation.Name == "omp.target":
		v.errorf(op, "uses %s from outside the omp.target on line %d, which a value enters only through a clause "+
			"such as map_entries",
			v.name(x), v.line(v.isolation.Pos))
	default:
		v.errorf(op, "uses %s from outside the %s on line %d, which is isolated from above", v.name(x),
			v.isolation.Name, v.line(v.isolation.Pos))
	}
}
