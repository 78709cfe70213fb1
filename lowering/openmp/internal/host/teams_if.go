package host

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// The number of teams is settled at the launch, so the host must know the if
// clause of a kernel's teams construct. flang works that out inside the kernel,
// ahead of the construct. The host repeats that code on its own variables, which
// OpenMP allows: it leaves open how often a clause's expression is evaluated.

// oneTeamUnless returns the number of teams to launch: 1 if the teams construct's
// condition is false, and otherwise teams.
func (h *Side) oneTeamUnless(b, rt *model.Builder, l *launch, teams model.Value) model.Value {
	construct := l.Shape.Teams
	if construct == nil || construct.Operand("if_expr") == nil {
		return teams
	}
	condition := construct.Operand("if_expr")
	if shape.HoldsOnDevice(l.Op, condition) ||
		h.DefectBy(defect.LaunchIgnoresTeamsIf, h.Harm.LaunchIgnoresTeamsIf(l.Op, construct)) {
		return teams
	}
	defer h.Because("to launch one team if the teams construct's condition is false").End()
	ops, ok := feeding(construct, condition)
	if !ok {
		h.Fail(construct, "the launch needs the if clause of omp.teams, which has a loop or a branch; "+
			"put its value in a variable ahead of the target")
	}
	defer h.bindToHost(l.Kernel, ops)()
	at := b.At(rt.Point).Under(rt.Loc)
	for _, op := range ops {
		if op.Name == "llvm.alloca" {
			count, _ := model.IntValue(h.Value(op.Operands[0]))
			t := model.ArrayOf(uint64(count), h.Type(op.Attr("elem_type").Type()))
			h.Bind(op.Results[0], at.At(l.allocas).Alloca(t, ""))
		} else {
			h.Repeat(at, op)
		}
	}
	return rt.Select(h.Value(condition), teams, rt.I32(1), "num_teams")
}

// feeding returns, in order, the ops ahead of a teams construct that a value is
// made from, with those that fill its temporaries. ok is false if the value needs
// more than the straight code of the kernel's first block.
func feeding(teams *mlir.Op, v *mlir.Value) (ops []*mlir.Op, ok bool) {
	block := teams.Block
	if block != block.Region.Entry() {
		return nil, v.Def != nil && v.Def.Name == "llvm.mlir.constant"
	}
	ahead := block.Ops[:slices.Index(block.Ops, teams)]
	temporary := map[*mlir.Value]*mlir.Value{} // for each address in an alloca, that alloca
	for _, op := range ahead {
		switch op.Name {
		case "llvm.alloca":
			temporary[op.Results[0]] = op.Results[0]
		case "llvm.getelementptr":
			temporary[op.Results[0]] = temporary[op.Operands[0]]
		}
	}
	needed := map[*mlir.Value]bool{v: true}
	for _, op := range slices.Backward(ahead) {
		fills := op.Name == "llvm.store" && needed[temporary[op.Operands[1]]] ||
			op.Name == "llvm.intr.memcpy" && needed[temporary[op.Operands[0]]]
		if !fills && !slices.ContainsFunc(op.Results, func(r *mlir.Value) bool { return needed[r] }) {
			continue
		}
		if query.Construct(op) != op.Name || op.Name == "llvm.alloca" && !isConstant(op.Operands[0]) {
			return nil, false
		}
		ops = append(ops, op)
		for _, operand := range op.Operands {
			needed[operand] = true
			if alloca := temporary[operand]; alloca != nil {
				needed[alloca] = true
			}
		}
	}
	slices.Reverse(ops)
	return ops, true
}

func isConstant(v *mlir.Value) bool { return v.Def != nil && v.Def.Name == "llvm.mlir.constant" }

// bindToHost has a kernel's private and mapped variables stand for the host's
// own. The returned function undoes that, and the binding of what ops make.
func (h *Side) bindToHost(k *kernel.Kernel, ops []*mlir.Op) (undo func()) {
	saved := map[*mlir.Value]model.Value{}
	for _, op := range ops {
		for _, result := range op.Results {
			saved[result] = h.Lookup(result)
		}
	}
	for i, arg := range k.Op.GroupArgs("private_vars") {
		saved[arg] = h.Lookup(arg)
		h.Bind(arg, h.Value(k.Op.Group("private_vars")[i]))
	}
	for i, arg := range k.Op.GroupArgs("map_vars") {
		saved[arg] = h.Lookup(arg)
		h.Bind(arg, h.Value(k.Op.Group("map_vars")[i].Def.Operand("var_ptr")))
	}
	return func() {
		for v, value := range saved {
			h.Bind(v, value)
		}
	}
}
