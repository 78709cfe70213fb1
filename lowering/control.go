package lowering

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// branch returns the rule for a terminator that has the op's operands and then
// its successors.
func branch(code model.Opcode) opRule {
	return func(t *Translator, b *model.Builder, op *mlir.Op) model.Value {
		var few [3]model.Value
		operands := t.successors(t.operands(few[:0], op), op)
		t.endBlock(b.Emit(code, types.Void, model.Props{}, "", operands...), op)
		return nil
	}
}

// successors appends the blocks that an op branches to.
func (t *Translator) successors(buf []model.Value, op *mlir.Op) []model.Value {
	for _, succ := range op.Succs {
		buf = append(buf, t.Block(succ.Block))
	}
	return buf
}

// endBlock notes the terminator that op became, for the phis of its successors.
func (t *Translator) endBlock(in *model.Instr, op *mlir.Op) {
	t.llvm.branches[op.Block.ID] = in
	t.attachMetadata(in, op)
}

func (t *Translator) switchOp(b *model.Builder, op *mlir.Op) model.Value {
	on, cases := t.Value(op.Operands[0]), op.Attr("case_values").List()
	operands := append(make([]model.Value, 0, 2*len(op.Succs)), on, t.Block(op.Succs[0].Block))
	for i, succ := range op.Succs[1:] {
		operands = append(operands, t.constant(on.Type(), cases[min(i, len(cases)-1)]), t.Block(succ.Block))
	}
	t.endBlock(b.Emit(model.OpSwitch, types.Void, model.Props{}, "", operands...), op)
	return nil
}

func (t *Translator) landingPad(b *model.Builder, op *mlir.Op) model.Value {
	return b.Emit(model.OpLandingPad, t.resultType(op), model.Props{Flags: flagsOf(op)}, "", t.Values(op.Operands)...)
}

// blockTag names a block from outside its function.
type blockTag struct {
	function string
	id       int64
}

// taggedBlock is a block's address, which may be taken before the block is made.
type taggedBlock struct {
	address model.BlockAddress
	takenBy *mlir.Op // the first op to take it
}

func (t *Translator) tagged(tag blockTag) *taggedBlock {
	block := t.llvm.addresses[tag]
	if block == nil {
		block = &taggedBlock{}
		t.llvm.addresses[tag] = block
	}
	return block
}

func (t *Translator) blockAddress(_ *model.Builder, op *mlir.Op) model.Value {
	a := op.Attr("block_addr")
	block := t.tagged(blockTag{a.Get("function").Str(), a.Get("tag").Get("id").Int()})
	fn, ok := t.symbolNamed(a.Get("function")).(*model.Func)
	if !ok {
		t.Fail(op, "@%s is no function", a.Get("function").Str())
	}
	if block.takenBy == nil {
		block.address.Func, block.takenBy = fn, op
	}
	return &block.address
}

func (t *Translator) blockTag(b *model.Builder, op *mlir.Op) model.Value {
	tag := blockTag{op.Enclosing("llvm.func").Attr("sym_name").Str(), op.Attr("tag").Get("id").Int()}
	t.tagged(tag).address.Block = b.Block
	return nil
}

// checkBlockAddresses fails at the first address whose block never came.
func (t *Translator) checkBlockAddresses() {
	var first *mlir.Op
	for _, block := range t.llvm.addresses {
		if block.address.Block == nil && (first == nil || block.takenBy.Pos < first.Pos) {
			first = block.takenBy
		}
	}
	if first != nil {
		t.Fail(first, "no block has the llvm.blocktag that this address names")
	}
}
