package openmp

import (
	"iter"
	"slices"

	"github.com/llir/llvm/ir/constant"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
)

// passInputs makes the kernel's body use received[i] where it used input i. The
// inputs are the function's last parameters. It costs time in proportion to the
// kernel, however much the rest of the module uses the inputs.
func (x *extension) passInputs(k *kernel, received []model.Value) {
	k.received = received
	x.swapInputs(k, k.fn.Instrs())
}

// passLateInputs is passInputs for the code that launches an outlined region,
// which is emitted at finalize from clause values that were read before the swap.
func (x *extension) passLateInputs(k *kernel, blocks []*model.Block) {
	var code []*model.Instr
	for _, block := range blocks {
		code = slices.AppendSeq(code, block.Instrs())
	}
	if slices.ContainsFunc(code, k.feeds) && !x.Defect(defect.ClauseEscapesKernel) {
		x.swapInputs(k, slices.Values(code))
	}
}

// feeds reports whether an instruction still uses one of the kernel's inputs.
func (k *kernel) feeds(in *model.Instr) bool {
	for i := range in.NumOperands() {
		for _, input := range k.inputs {
			c, isConstant := input.value.(model.Constant)
			if sameValue(in.Operand(i), input.value) || isConstant && madeOf(in.Operand(i), c) {
				return true
			}
		}
	}
	return false
}

func (x *extension) swapInputs(k *kernel, code iter.Seq[*model.Instr]) {
	// A global goes last: another input may be a constant address within it, and
	// must be found whole.
	var early, late []int
	for i, input := range k.inputs {
		switch withoutCast(input.value).(type) {
		case model.Symbol:
			late = append(late, i)
		case *model.Instr, *model.Param, *model.Expr:
			early = append(early, i)
		}
	}
	plain, holders := map[model.Value]model.Value{}, holdersOfExprs(code)
	for _, i := range append(early, late...) {
		value := k.inputs[i].value
		if c, ok := value.(model.Constant); ok {
			holders = unfoldUses(holders, c)
		}
		if _, ok := value.(*model.Expr); ok {
			for _, in := range holders {
				replaceOperands(in, value, k.received[i])
			}
		} else if plain[value] == nil {
			plain[value] = k.received[i]
		}
	}
	swap := func(in *model.Instr) {
		for i := range in.NumOperands() {
			if to := plain[in.Operand(i)]; to != nil {
				in.SetOperand(i, to)
			}
		}
	}
	for in := range code {
		if in.Op().IsDebugRecord() {
			x.describeParam(k, in)
		} else {
			swap(in)
		}
	}
	for _, in := range holders { // code may lack those that unfolding made
		swap(in)
	}
}

// describeParam makes a record of an input describe the parameter that it is now.
func (x *extension) describeParam(k *kernel, record *model.Instr) {
	if record.Op() == model.OpDbgLabel || k.fn.Subprogram() == nil {
		return
	}
	for i, input := range slices.Backward(k.inputs) {
		if !sameValue(record.Operand(0), input.value) {
			continue
		}
		record.SetOperand(0, k.received[i])
		variable := record.Operand(1).(*model.MetadataOperand).Metadata.(*model.MDNode)
		position := model.MDInt(len(k.fn.Params()) - len(k.inputs) + i + 1)
		if first := k.inputs[i].variable; first == nil {
			k.inputs[i].variable = variable
		} else if first != variable && !x.Defect(defect.AliasIsSecondArgument) {
			return // it stays a local variable
		}
		if variable.Get("arg") != position {
			record.SetOperand(1, &model.MetadataOperand{Metadata: x.Module.Node(variable.Kind(), variable.FieldsWith("arg", position)...)})
		}
		return
	}
}

func withoutCast(v model.Value) model.Value {
	if e, ok := v.(*model.Expr); ok && e.Op == model.OpAddrSpaceCast {
		return e.Operands[0]
	}
	return v
}

// sameValue is == for values, and compares compound constants by their parts.
func sameValue(a, b model.Value) bool {
	if a == b {
		return true
	}
	parts, others := model.ConstantOperands(a), model.ConstantOperands(b)
	if len(parts) == 0 || len(parts) != len(others) || a.Type() != b.Type() {
		return false
	}
	e, isExpr := a.(*model.Expr)
	f, alsoExpr := b.(*model.Expr)
	if isExpr != alsoExpr || isExpr && (e.Op != f.Op || e.Elem != f.Elem || e.Flags != f.Flags) {
		return false
	}
	return slices.EqualFunc(parts, others, func(p, q model.Constant) bool { return sameValue(p, q) })
}

// replaceOperands is ReplaceOperand by sameValue.
func replaceOperands(in *model.Instr, old, v model.Value) {
	for i := range in.NumOperands() {
		if sameValue(in.Operand(i), old) {
			in.SetOperand(i, v)
		}
	}
}

// holdersOfExprs returns the instructions that have a compound constant for an operand.
func holdersOfExprs(code iter.Seq[*model.Instr]) []*model.Instr {
	var holders []*model.Instr
	for in := range code {
		for i := range in.NumOperands() {
			if len(model.ConstantOperands(in.Operand(i))) > 0 && !in.Op().IsDebugRecord() {
				holders = append(holders, in)
				break
			}
		}
	}
	return holders
}

// madeOf reports whether c is a part of v, at any depth.
func madeOf(v model.Value, c model.Constant) bool {
	return slices.ContainsFunc(model.ConstantOperands(v), func(part model.Constant) bool { return sameValue(part, c) || madeOf(part, c) })
}

// unfoldUses turns the holders' compound constants that are made of c into
// instructions, so that c is a plain operand and can be replaced. It returns
// the holders and the new instructions.
func unfoldUses(holders []*model.Instr, c model.Constant) []*model.Instr {
	u := unfolder{of: c, holders: holders, done: map[*model.Block]map[model.Value][]unfolded{}}
	for _, phis := range [...]bool{false, true} {
		for _, user := range holders {
			if (user.Op() == model.OpPhi) == phis {
				u.operandsOf(user)
			}
		}
	}
	return u.holders
}

// unfolder unfolds each constant once in a block, ahead of its first use there.
type unfolder struct {
	of      model.Constant
	holders []*model.Instr
	// done holds what was unfolded, by block and then by the constant's last leaf.
	done map[*model.Block]map[model.Value][]unfolded
}

type unfolded struct {
	constant model.Value
	made     []*model.Instr
}

func (u *unfolder) operandsOf(user *model.Instr) {
	for i := range user.NumOperands() {
		v := user.Operand(i)
		if !madeOf(v, u.of) {
			continue
		}
		at := model.Before(user)
		if user.Op() == model.OpPhi {
			at = user.Incoming()[i].AfterPhis()
		}
		key := lastLeaf(v)
		var made []*model.Instr
		for _, old := range u.done[at.Block][key] {
			if sameValue(old.constant, v) && (user.Op() != model.OpPhi || old.made[0] == skipRecords(at.Before)) {
				made = old.made
			}
		}
		if made == nil {
			if u.done[at.Block] == nil || user.Op() == model.OpPhi { // nothing unfolded so far comes before this
				u.done[at.Block] = map[model.Value][]unfolded{}
			}
			made = unfold(&model.Builder{Module: user.Module(), Point: at}, v)
			u.done[at.Block][key] = append(u.done[at.Block][key], unfolded{v, made})
			u.holders = append(u.holders, made...)
		}
		user.SetOperand(i, made[len(made)-1])
		for _, in := range made {
			in.SetLoc(user.Loc())
			u.operandsOf(in)
		}
	}
}

// lastLeaf returns the last of the simple constants that v is made of. Unlike
// compound ones, those are equal only if they are identical.
func lastLeaf(v model.Value) model.Value {
	for parts := model.ConstantOperands(v); len(parts) > 0; parts = model.ConstantOperands(v) {
		v = parts[len(parts)-1]
	}
	return v
}

// unfold emits the instructions that compute a compound constant from its parts.
func unfold(b *model.Builder, v model.Value) []*model.Instr {
	var parts []model.Value
	for _, part := range model.ConstantOperands(v) {
		parts = append(parts, part)
	}
	if e, ok := v.(*model.Expr); ok {
		return []*model.Instr{b.Emit(e.Op, e.Typ, model.Props{Elem: e.Elem, Flags: e.Flags}, "", parts...)}
	}
	made := make([]*model.Instr, len(parts))
	var whole model.Value = b.Poison(v.Type())
	for i, part := range parts {
		if _, ok := v.(*constant.Vector); ok {
			made[i] = b.Emit(model.OpInsertElement, v.Type(), model.Props{}, "", whole, part, b.I32(int64(i)))
		} else {
			made[i] = b.Emit(model.OpInsertValue, v.Type(), model.Props{Extra: &model.Extra{Indices: []int64{int64(i)}}}, "", whole, part)
		}
		whole = made[i]
	}
	return made
}
