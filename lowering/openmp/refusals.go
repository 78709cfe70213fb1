package openmp

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// refusal is a clause that is lowered here, and that LLVM 22 refuses as not yet implemented.
type refusal struct {
	has    func(*mlir.Op) bool
	defect defect.ID
}

// withField returns the test for an operand group or an attribute.
func withField(name string) func(*mlir.Op) bool {
	return func(op *mlir.Op) bool { return len(op.Group(name)) > 0 || op.Has(name) }
}

var (
	orderRefused       = refusal{withField("order"), defect.OrderRefused}
	inReductionRefused = refusal{withField("in_reduction_vars"), defect.TaskReductionRefused}
	dependRefused      = refusal{withField("depend_vars"), defect.DataDependRefused}
	modifierRefused    = refusal{
		func(op *mlir.Op) bool { return op.Attr("reduction_mod").Str() == "task" }, defect.TaskReductionRefused,
	}
)

// refusals holds what LLVM 22 refuses of each op.
var refusals = map[string][]refusal{
	"omp.parallel":   {modifierRefused},
	"omp.sections":   {modifierRefused},
	"omp.wsloop":     {modifierRefused, orderRefused},
	"omp.distribute": {orderRefused},
	"omp.task":       {inReductionRefused},
	"omp.taskloop":   {inReductionRefused, {withField("reduction_vars"), defect.TaskReductionRefused}},
	"omp.taskgroup":  {{withField("task_reduction_vars"), defect.TaskReductionRefused}},
	"omp.taskwait": {
		{withField("depend_vars"), defect.TaskwaitDependRefused}, {withField("nowait"), defect.TaskwaitDependRefused},
	},
	"omp.loop_nest": {{
		func(op *mlir.Op) bool {
			return op.Parent().Name == "omp.taskloop" && op.Attr("collapse_num_loops").Int() > 1
		},
		defect.TaskloopCollapseRefused,
	}},
	"omp.target_enter_data": {dependRefused},
	"omp.target_exit_data":  {dependRefused},
	"omp.target_update":     {dependRefused},
}

// noteRefusals notes the defect of each clause of op at which LLVM 22 would stop.
func (x *extension) noteRefusals(op *mlir.Op) {
	for _, r := range refusals[op.Name] {
		if r.has(op) {
			x.Defect(r.defect)
		}
	}
}
