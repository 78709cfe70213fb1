package host

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/model"
)

// oneTeamUnless returns the number of teams to launch, given the number that the other
// clauses ask for: one, if the teams construct has an if clause that is false.
func (h *Side) oneTeamUnless(rt *model.Builder, k *kernel.Kernel, teams model.Value) model.Value {
	if k.Shape.Teams == nil || k.Shape.Teams.Operand("if_expr") == nil {
		return teams
	}
	cond := k.Shape.Teams.Operand("if_expr")
	if shape.HoldsOnDevice(k.Op, cond) || h.DefectBy(defect.LaunchIgnoresTeamsIf, h.Harm.MayBeFalse(cond)) {
		return teams
	}
	defer h.Because("to launch one team if the if clause of teams is false").End()
	here := repeatOutside(rt, k, h.Value(cond), map[model.Value]model.Value{})
	if here == nil {
		h.Fail(k.Shape.Teams, "the launch needs the if clause of omp.teams, which calls a procedure or branches; "+
			"put its value in a variable ahead of the target")
	}
	return rt.Select(here, teams, rt.I32(1), "")
}

// repeatOutside works out at b a value of the host's version of a region, from the
// region's inputs. It returns nil unless loads and arithmetic are all that it takes.
func repeatOutside(b *model.Builder, k *kernel.Kernel, v model.Value, done map[model.Value]model.Value) model.Value {
	if param, ok := v.(*model.Param); ok && param.Func() == k.Fn {
		return k.Inputs[param.Index()].Value
	}
	in, ok := v.(*model.Instr)
	if !ok || in.Func() != k.Fn {
		return v
	}
	if done[in] != nil {
		return done[in]
	}
	switch op := in.Op(); {
	case op.IsBinary(), op.IsCast():
	case op == model.OpLoad, op == model.OpGEP, op == model.OpICmp, op == model.OpFCmp, op == model.OpSelect:
	default:
		return nil
	}
	operands := make([]model.Value, in.NumOperands())
	for i := range operands {
		if operands[i] = repeatOutside(b, k, in.Operand(i), done); operands[i] == nil {
			return nil
		}
	}
	done[in] = b.Emit(in.Op(), in.Type(), in.Props(), "", operands...)
	return done[in]
}
