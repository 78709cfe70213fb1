package kernel

import (
	"iter"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/constants"
	"github.com/ompscope/ompscope/model"
)

// PassInputs makes the kernel's body use received[i] where it used input i. The
// inputs are the function's last parameters. It costs time in proportion to the
// kernel, however much the rest of the module uses the inputs.
func (x *Builder) PassInputs(k *Kernel, received []model.Value) {
	k.received = received
	for i, input := range k.Inputs {
		if input.from != nil {
			x.StandsFor(received[i], input.from.Op.Results[0])
		}
	}
	x.swapInputs(k, k.Fn.Instrs())
}

// passLateInputs is PassInputs for the code that launches an outlined region,
// which is emitted at finalize from clause values that were read before the swap.
func (x *Builder) passLateInputs(k *Kernel, blocks []*model.Block) {
	var code []*model.Instr
	for _, block := range blocks {
		code = slices.AppendSeq(code, block.Instrs())
	}
	if slices.ContainsFunc(code, k.feeds) && !x.Defect(defect.ClauseEscapesKernel) {
		x.swapInputs(k, slices.Values(code))
	}
}

// feeds reports whether an instruction still uses one of the kernel's inputs.
func (k *Kernel) feeds(in *model.Instr) bool {
	for i := range in.NumOperands() {
		for _, input := range k.Inputs {
			c, isConstant := input.Value.(model.Constant)
			if constants.Same(in.Operand(i), input.Value) || isConstant && constants.MadeOf(in.Operand(i), c) {
				return true
			}
		}
	}
	return false
}

// swapInputs makes code use the kernel's parameters in place of its parent's values. A
// constant that is made of such a value is first unfolded into instructions.
func (x *Builder) swapInputs(k *Kernel, code iter.Seq[*model.Instr]) {
	defer x.Because("since a kernel sees its parent's values only as its parameters").End()
	// A global goes last: another input may be a constant address within it, and
	// must be found whole.
	var early, late []int
	for i, input := range k.Inputs {
		switch withoutCast(input.Value).(type) {
		case model.Symbol:
			late = append(late, i)
		case *model.Instr, *model.Param, *model.Expr:
			early = append(early, i)
		}
	}
	plain, holders := map[model.Value]model.Value{}, constants.HoldersOfExprs(code)
	for _, i := range append(early, late...) {
		value := k.Inputs[i].Value
		if c, ok := value.(model.Constant); ok {
			holders = constants.UnfoldUses(holders, c)
		}
		if _, ok := value.(*model.Expr); ok {
			for _, in := range holders {
				constants.ReplaceOperands(in, value, k.received[i])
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
func (x *Builder) describeParam(k *Kernel, record *model.Instr) {
	if record.Op() == model.OpDbgLabel || k.Fn.Subprogram() == nil {
		return
	}
	for i, input := range slices.Backward(k.Inputs) {
		if !constants.Same(record.Operand(0), input.Value) {
			continue
		}
		record.SetOperand(0, k.received[i])
		variable := record.Operand(1).(*model.MetadataOperand).Metadata.(*model.MDNode)
		position := model.MDInt(len(k.Fn.Params()) - len(k.Inputs) + i + 1)
		if first := k.Inputs[i].variable; first == nil {
			k.Inputs[i].variable = variable
		} else if first != variable && !x.Defect(defect.AliasIsSecondArgument) {
			return // it stays a local variable
		}
		if variable.Get("arg") != position {
			record.SetOperand(1, &model.MetadataOperand{Metadata: x.Module.Node(variable.Kind(),
				variable.FieldsWith("arg", position)...)})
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
