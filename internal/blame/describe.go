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
	// reasons holds, for each kind of edit that the step made to the entity, the
	// reason of its first. carried is why the step moved the instruction's block.
	reasons map[model.EditKind]model.Reason
	carried model.Reason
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
			f.operands, f.operandNames = append(f.operands, in.Operand(i)),
				append(f.operandNames, t.listing.Operand(in.Operand(i)))
		}
	}
	f.reasons = t.reasonsOf(e)
	if f.block != nil {
		f.carried = t.reasonsOf(f.block)[model.EditMove]
	}
	return f
}

// reasonsOf returns why the current step first made each kind of edit to an entity.
func (t *tracer) reasonsOf(e model.Entity) map[model.EditKind]model.Reason {
	reasons := map[model.EditKind]model.Reason{}
	for step, edit := range t.journal.EditsOf(e) {
		if _, seen := reasons[edit.Kind]; !seen && step.Index == t.journal.At() {
			reasons[edit.Kind] = t.journal.Reason(edit)
		}
	}
	return reasons
}

func (t *tracer) blockName(b *model.Block) string {
	if b.Name() == "" && b.Prev() == nil {
		return "the entry block"
	}
	return t.listing.Operand(b)
}

// because ends a sentence with the purpose of an edit.
func because(what string, reason model.Reason) string {
	if reason.Purpose == "" {
		return what + "."
	}
	return what + ", " + string(reason.Purpose) + "."
}

// describe says what a step did to an entity, or returns "" if nothing shows.
func (t *tracer) describe(e model.Entity, before, now facts, first bool) string {
	switch {
	case now.line == "" && before.line == "":
		return ""
	case now.line == "":
		return because("Removed", now.reasons[model.EditRemove])
	case first:
		return t.creation(e, now)
	case before.line == "":
		return because("Put back, in "+now.fnName, now.reasons[model.EditInsert])
	}
	var sentences []string
	if what := move(before, now); what != "" {
		reason := now.reasons[model.EditMove]
		if now.block == before.block {
			reason = cmp.Or(now.carried, reason)
		}
		sentences = append(sentences, because(what, reason))
	}
	renaming := ""
	if now.name != before.name {
		renaming = fmt.Sprintf("Renamed from %s to %s", cmp.Or(before.name, "a number"), cmp.Or(now.name, "a number"))
	}
	for _, change := range [...]struct {
		kind model.EditKind
		what string
	}{
		{model.EditOperand, rewrite(e, before, now)},
		{model.EditName, renaming},
		{model.EditLoc, relocation(before.loc, now.loc)},
		{model.EditProps, "Its attributes or flags changed"},
		{model.EditMetadata, "Its attached metadata changed"},
	} {
		reason, edited := now.reasons[change.kind]
		if change.what != "" && (edited || change.kind == model.EditName) {
			sentences = append(sentences, because(change.what, reason))
		}
	}
	return strings.Join(sentences, " ")
}

// move says where an entity went, or returns "" if it stayed.
func move(before, now facts) string {
	_, moved := now.reasons[model.EditMove]
	between := fmt.Sprintf("Moved from %s to %s", before.fnName, now.fnName)
	switch {
	case now.fn != before.fn && now.block != before.block:
		return between + ", into " + now.blockName
	case now.fn != before.fn && now.block != nil:
		return between + ", with its block " + now.blockName
	case now.fn != before.fn:
		return between
	case now.block != before.block:
		return fmt.Sprintf("Moved from %s to %s", before.blockName, now.blockName)
	case moved && now.block != nil:
		return "Moved within " + now.blockName
	case moved:
		return "Moved to another place in the order"
	}
	return ""
}

// rewrite says which operands changed, or returns "" if none that shows did.
func rewrite(e model.Entity, before, now facts) string {
	if _, ok := e.(*model.Global); ok {
		return "Its initializer was set"
	}
	if len(now.operands) != len(before.operands) {
		return fmt.Sprintf("Its operands went from %d to %d", len(before.operands), len(now.operands))
	}
	var swaps []string
	for i, v := range now.operands {
		_, isMetadata := v.(*model.MetadataOperand)
		swap := now.operandNames[i] + " in place of " + before.operandNames[i]
		if v != before.operands[i] && !isMetadata && !slices.Contains(swaps, swap) {
			swaps = append(swaps, swap)
		}
	}
	if len(swaps) == 0 {
		return ""
	}
	return "Now uses " + strings.Join(swaps, " and ")
}

// relocation says how a !dbg changed, or returns "" if it did not.
func relocation(before, now *model.MDNode) string {
	switch scope := now.Subprogram(); {
	case now == before:
		return ""
	case now == nil:
		return "Its !dbg was dropped"
	case before == nil:
		return fmt.Sprintf("It got a !dbg, at line %d", now.Int("line"))
	case scope != before.Subprogram():
		return "Its !dbg was re-scoped to the subprogram of " + scope.Text("name")
	}
	return fmt.Sprintf("Its !dbg went from line %d to line %d", before.Int("line"), now.Int("line"))
}

// creation says what an entity was made for, where it was put and, for an alloca, why there.
func (t *tracer) creation(e model.Entity, now facts) string {
	reason := cmp.Or(now.reasons[model.EditInsert], now.reasons[model.EditCreate])
	made := because("Made for "+t.opAt(e.(interface{ Origin() *mlir.Op }).Origin()), reason)
	moved, wasMoved := now.reasons[model.EditMove]
	switch {
	case now.block == nil && now.fn == e:
		return made
	case now.block == nil && now.fn != nil:
		return made + " It is in " + now.fnName + "."
	case now.block == nil:
		return made
	}
	where := fmt.Sprintf(" It is in %s of %s", now.blockName, now.fnName)
	switch {
	case wasMoved && moved.Purpose != reason.Purpose:
		return made + because(where+", where the same step moved it", moved)
	case reason.Placement != "":
		return made + where + ": " + string(reason.Placement) + "."
	}
	return made + where + "."
}

func (t *tracer) opAt(op *mlir.Op) string {
	if op == nil || op.Parent() == nil {
		return "the module"
	}
	line, _ := t.file.Position(op.Pos)
	return fmt.Sprintf("%s at MLIR line %d", op.Name, line)
}
