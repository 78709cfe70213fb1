package blame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// facts is how an entity stood after some step.
type facts struct {
	// line is "" while the entity is not in the module.
	line string
	name string
	fn   *model.Func
	// block holds an instruction; a block's is nil.
	block             *model.Block
	fnName, blockName string
	operands          []model.Value
	operandNames      []string
	loc               *model.MDNode
	// edits holds the kinds of edit that the step made to the entity itself.
	edits []model.EditKind
}

func (t *tracer) factsOf(e model.Entity) facts {
	f := facts{line: t.text(t.listing.Index(e))}
	v := e.(model.Value)
	f.name, f.fn = v.Ident(), model.FuncOfValue(v)
	if f.fn != nil {
		f.fnName = t.listing.Operand(f.fn)
	}
	if in, ok := e.(*model.Instr); ok {
		if f.block, f.loc = in.Block(), in.Loc(); f.block != nil {
			f.blockName = t.blockName(f.block)
		}
		for i := range in.NumOperands() {
			f.operands, f.operandNames = append(f.operands, in.Operand(i)), append(f.operandNames, t.listing.Operand(in.Operand(i)))
		}
	}
	for step, kind := range t.journal.History(e) {
		if step.Index == t.journal.At() {
			f.edits = append(f.edits, kind)
		}
	}
	return f
}

func (t *tracer) blockName(b *model.Block) string {
	if b.Name() == "" && b.Prev() == nil {
		return "the entry block"
	}
	return t.listing.Operand(b)
}

// describe says what a step did to an entity, or returns "" if nothing shows.
func (t *tracer) describe(e model.Entity, step *model.Step, before, now facts, first bool) string {
	switch {
	case now.line == "" && before.line == "":
		return ""
	case now.line == "":
		return "Removed."
	case first:
		return t.creation(e, step, now)
	case before.line == "":
		return "Put back, in " + now.fnName + "."
	}
	sentences := slices.Concat(moves(step, before, now), rewrites(e, before, now))
	if now.name != before.name {
		sentences = append(sentences, fmt.Sprintf("Renamed from %s to %s.", cmp.Or(before.name, "a number"), cmp.Or(now.name, "a number")))
	}
	if now.loc != before.loc {
		sentences = append(sentences, relocation(before.loc, now.loc))
	}
	if slices.Contains(now.edits, model.EditProps) {
		sentences = append(sentences, "Its attributes or flags changed.")
	}
	if slices.Contains(now.edits, model.EditMetadata) {
		sentences = append(sentences, "Its attached metadata changed.")
	}
	return strings.Join(sentences, " ")
}

func moves(step *model.Step, before, now facts) []string {
	switch {
	case now.fn != before.fn:
		text := fmt.Sprintf("Moved from %s to %s", before.fnName, now.fnName)
		if now.block != before.block {
			text += ", into " + now.blockName
		} else if now.block != nil {
			text += ", with its block " + now.blockName
		}
		if step.Kind == model.StepOutline {
			text += ", as its region was outlined"
		}
		return []string{text + "."}
	case now.block != before.block:
		return []string{fmt.Sprintf("Moved from %s to %s.", before.blockName, now.blockName)}
	case slices.Contains(now.edits, model.EditMove) && now.block != nil:
		return []string{"Moved within " + now.blockName + "."}
	case slices.Contains(now.edits, model.EditMove):
		return []string{"Moved to another place in the order."}
	}
	return nil
}

func rewrites(e model.Entity, before, now facts) (sentences []string) {
	if _, ok := e.(*model.Global); ok && slices.Contains(now.edits, model.EditOperand) {
		return []string{"Its initializer was set."}
	}
	if len(now.operands) != len(before.operands) {
		return []string{fmt.Sprintf("Its operands went from %d to %d.", len(before.operands), len(now.operands))}
	}
	for i, v := range now.operands {
		if _, isMetadata := v.(*model.MetadataOperand); v == before.operands[i] || isMetadata {
			continue
		}
		text := fmt.Sprintf("Now uses %s in place of %s", now.operandNames[i], before.operandNames[i])
		if strings.HasPrefix(v.Ident(), "loadgep_") {
			text += ", which it gets from the struct of captures"
		}
		if text += "."; !slices.Contains(sentences, text) {
			sentences = append(sentences, text)
		}
	}
	return sentences
}

func relocation(before, now *model.MDNode) string {
	switch scope := now.Subprogram(); {
	case now == nil:
		return "Its !dbg was dropped."
	case before == nil:
		return fmt.Sprintf("It got a !dbg, at line %d.", now.Int("line"))
	case scope != before.Subprogram():
		return fmt.Sprintf("Its !dbg was re-scoped to the subprogram of %s.", scope.Text("name"))
	}
	return fmt.Sprintf("Its !dbg went from line %d to line %d.", before.Int("line"), now.Int("line"))
}

// creation says where an entity was put when it was made, and why there.
func (t *tracer) creation(e model.Entity, step *model.Step, now facts) string {
	switch e := e.(type) {
	case *model.Instr:
		return fmt.Sprintf("Made%s, and inserted in %s of %s: %s.", t.purpose(e.Origin()), now.blockName, now.fnName, t.placement(e, step))
	case *model.Block:
		return fmt.Sprintf("Made%s, in %s.", t.purpose(e.Origin()), now.fnName)
	case *model.Func:
		switch op := e.Origin(); {
		case step.Region != nil && step.Region.Outlined == e:
			return fmt.Sprintf("Made to hold the region of %s.", t.opAt(op))
		case e.Entry() == nil && op != nil && op.Name != "llvm.func":
			return fmt.Sprintf("Declared on first use%s.", t.purpose(op))
		}
		return fmt.Sprintf("Made%s.", t.purpose(e.Origin()))
	}
	return fmt.Sprintf("Made%s.", t.purpose(e.(*model.Global).Origin()))
}

func (t *tracer) purpose(op *mlir.Op) string {
	if op == nil || op.Parent() == nil {
		return " for the module"
	}
	return " for " + t.opAt(op)
}

func (t *tracer) opAt(op *mlir.Op) string {
	line, _ := t.file.Position(op.Pos)
	return fmt.Sprintf("%s at MLIR line %d", op.Name, line)
}

// placement says why an instruction went into the block that it is in after the step that made it.
func (t *tracer) placement(in *model.Instr, step *model.Step) string {
	previous := t.journal.Steps()[max(step.Index-1, 0)]
	op, block := in.Origin(), in.Block()
	switch {
	case op != nil && strings.HasPrefix(op.Name, "llvm.") && op.Name != "llvm.func":
		return "that is where the op stands, at the insertion point"
	case in.Op() == model.OpAlloca:
		return t.allocaPlacement(block, previous, step)
	case step.Region != nil && step.Region.Outlined == in.Func():
		return "it is part of the way into or out of the outlined function"
	case step.Region != nil && block == step.Region.AllocaBlock:
		return "it goes with an alloca, in the allocation block that was saved with the region"
	case step.Region != nil:
		return "it is part of the code that starts the region, where the region used to be"
	case block == previous.Point.Block:
		return "the insertion point was there"
	case block.Origin() == op:
		return "the construct made that block for itself"
	}
	return "the construct completes code that was emitted earlier"
}

func (t *tracer) allocaPlacement(block *model.Block, previous, step *model.Step) string {
	if region := step.Region; region != nil && block == region.AllocaBlock {
		return "that is the allocation block which was saved with the region when it was queued, so the caller owns the memory"
	} else if region != nil {
		return "outlining keeps a function's allocas at its start"
	}
	for _, frame := range []*model.AllocaFrame{step.Allocas, previous.Allocas} {
		if frame != nil && frame.Point.Block == block {
			return "that is the top frame of the alloca stack, pushed by " + t.opAt(frame.Op)
		}
	}
	switch top := previous.Allocas; {
	case block.Prev() != nil:
		return "the construct allocates there itself, not by the alloca stack"
	case top == nil:
		return "the alloca stack was empty, so allocas go to the function's entry block"
	case top.Point.Block.Func() != block.Func():
		return fmt.Sprintf("the top frame of the alloca stack, pushed by %s, is in another function and was passed over", t.opAt(top.Op))
	default:
		return fmt.Sprintf("the construct took the function's entry block, outside the frame that %s pushed", t.opAt(top.Op))
	}
}
