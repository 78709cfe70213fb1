package mlir

// SplitRepeatedEdges makes the branches that pass arguments lead to different
// blocks, as LLVM's phis need. Where an op names one such block again, it goes
// by way of a new block, at the end of the region, that passes the arguments on.
// A second call changes nothing.
func (m *Module) SplitRepeatedEdges() {
	for op := range m.Op.Walk() {
		if len(op.Succs) < 2 {
			continue
		}
		var seen map[*Block]bool
		for i, succ := range op.Succs {
			switch {
			case len(succ.Block.Args) == 0:
			case seen[succ.Block]:
				op.Succs[i].Block = m.detour(op, succ.Block)
			case seen == nil:
				seen = map[*Block]bool{succ.Block: true}
			default:
				seen[succ.Block] = true
			}
		}
	}
}

// detour makes a block that only branches to target, on behalf of from.
func (m *Module) detour(from *Op, target *Block) *Block {
	block := &Block{ID: int32(m.NumBlocks), Region: target.Region}
	m.NumBlocks++
	for _, arg := range target.Args {
		own := *arg
		own.Block, own.ID = block, int32(m.NumValues)
		m.NumValues++
		block.Args = append(block.Args, &own)
	}
	block.Ops = []*Op{{Name: "llvm.br", Succs: []Successor{{target, block.Args}}, Loc: from.Loc, Block: block,
		Pos: from.Pos, End: from.End}}
	target.Region.Blocks = append(target.Region.Blocks, block)
	return block
}
