package lowering

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// SortedBlocks returns a region's blocks in the order to translate them, in
// which each comes after those that dominate it.
func SortedBlocks(r *mlir.Region) []*mlir.Block {
	if len(r.Blocks) < 2 {
		return r.Blocks
	}
	type visit struct {
		block *mlir.Block
		next  int
	}
	sorted := make([]*mlir.Block, 0, len(r.Blocks))
	seen := make(map[*mlir.Block]bool, len(r.Blocks))
	for _, root := range r.Blocks {
		if seen[root] {
			continue
		}
		seen[root] = true
		start := len(sorted)
		for stack := []visit{{block: root}}; len(stack) > 0; {
			top := &stack[len(stack)-1]
			succs := top.block.Terminator().Succs
			if top.next == len(succs) {
				sorted, stack = append(sorted, top.block), stack[:len(stack)-1]
				continue
			}
			succ := succs[top.next].Block
			top.next++
			if !seen[succ] {
				seen[succ] = true
				stack = append(stack, visit{block: succ})
			}
		}
		slices.Reverse(sorted[start:])
	}
	return sorted
}

// TranslateBlock translates a block's ops at the end of the block that it is
// bound to, and leaves b after the last, under its location. Unless the
// arguments are bound already, each becomes a phi for ConnectPhis to fill in.
func (t *Translator) TranslateBlock(b *model.Builder, block *mlir.Block, argsBound bool) {
	b.Point = t.Block(block).End()
	scope := b.Function().Subprogram()
	if !argsBound {
		phis := t.Because("to stand for an argument of an MLIR block")
		for _, arg := range block.Args {
			b.Loc = t.placed(arg.Loc(), scope)
			t.Bind(arg, b.Phi(t.Type(arg.Type), ""))
		}
		phis.End()
	}
	for _, op := range block.Ops {
		b.Loc = t.placed(op.Loc, scope)
		t.translateOp(b, op)
	}
}

// placed is Location, unless a location is pinned.
func (t *Translator) placed(loc *mlir.Loc, scope *model.MDNode) *model.MDNode {
	if t.llvm.pinned != nil {
		return t.llvm.pinned
	}
	return t.Location(loc, scope)
}

// translateOp translates one op at b, under b's location.
func (t *Translator) translateOp(b *model.Builder, op *mlir.Op) {
	if t.omitted[op] {
		return
	}
	previous := t.WorkOn(op)
	if d := t.dialectOf(op.Name); d != nil {
		own := t.Because("") // a dialect gives its own reasons
		d.Op(t, b, op)
		own.End()
	} else {
		t.stepThrough(b, op)
	}
	t.applyDialectAttrs(op)
	t.WorkOn(previous)
}

// stepThrough translates an op of the llvm dialect, as a step of its own. In a
// quiet stretch the op is part of some larger job, and keeps that job's purpose.
func (t *Translator) stepThrough(b *model.Builder, op *mlir.Op) {
	if t.Recording() && op.Name == "llvm.alloca" {
		t.Module.Place(b.Block, "an alloca of the input is translated in place, with the ops around it")
	}
	if !t.Recording() || t.steps.muted > 0 {
		t.translateLLVMOp(b, op)
		t.Step(b, model.StepOp, op.Name, "")
		return
	}
	defer t.Because("as that op's translation").End()
	var last *model.Instr
	if b.Block != nil {
		last = b.Block.Last()
	}
	t.translateLLVMOp(b, op)
	t.Step(b, model.StepOp, op.Name, "%s", explainOp(op, b.Block, last))
}

// ConnectPhis gives the phis of a translated region's blocks their edges.
// They list the last branch first.
func (t *Translator) ConnectPhis(r *mlir.Region) {
	defer t.Because("to give each phi the values that its branches pass").End()
	for _, from := range slices.Backward(r.Blocks) {
		for _, succ := range slices.Backward(from.Terminator().Succs) {
			for i, arg := range succ.Args {
				phi := t.Value(succ.Block.Args[i]).(*model.Instr)
				phi.AddIncoming(t.Value(arg), t.llvm.branches[from.ID].Block())
			}
		}
	}
}
