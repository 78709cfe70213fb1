// Package harm says what an input suffers from a defect that it meets.
//
// The two paths of a defect differ in text wherever its switch is reached, but
// in effect only for some values. Each function here is named for a defect, and
// reads the MLIR for those values. What they allow is what LLVM 22's output was
// seen to do with its runtime.
package harm

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/mlir"
)

// Harm is what an op suffers. The zero Harm is all that the defect's record says.
type Harm struct {
	none      bool
	impact    defect.Impact // if not the record's
	condition string        // see [lowering.Translator.DefectWhen]
}

var (
	full = Harm{}
	none = Harm{none: true}
)

// Switch is the switch of a defect that does this harm to the op at work.
func (h Harm) Switch(t *lowering.Translator, id defect.ID) bool {
	switch {
	case h.none:
		return t.DefectIf(id, false)
	case h.impact != "":
		return t.DefectAs(id, h.impact)
	}
	return t.DefectWhen(id, h.condition)
}

// Judge judges the ops of one module.
type Judge struct {
	src  *mlir.Module
	flow *flow.Facts
	// loops holds what [Judge.rounds] has worked out of each region.
	loops map[*mlir.Region]map[*mlir.Block]count
}

// New returns the Judge of a module.
func New(src *mlir.Module, facts *flow.Facts) *Judge { return &Judge{src: src, flow: facts} }

// bounds returns the least and the greatest value of an integer, which may be
// nil, or a target's copy of a value that the host works out.
func (j *Judge) bounds(v *mlir.Value) (low, high int64, known bool) {
	if v == nil {
		return 0, 0, false
	}
	if v.Def == nil && v.Block.Region.Op.Name == "omp.target" {
		target := v.Block.Region.Op
		if i := slices.Index(target.GroupArgs("host_eval_vars"), v); i >= 0 {
			v = target.Group("host_eval_vars")[i]
		}
	}
	return j.flow.Range(v)
}

// exactly returns an integer's value, if it has only one.
func (j *Judge) exactly(v *mlir.Value) (n int64, known bool) {
	low, high, known := j.bounds(v)
	return low, known && low == high
}

// isOne reports whether a clause of op is there, and is known to be 1.
func (j *Judge) isOne(op *mlir.Op, clause string) bool {
	n, known := j.exactly(op.Operand(clause))
	return known && n == 1
}

// definedIn reports whether a value is made inside a construct, or is an argument of its region.
func definedIn(v *mlir.Value, construct *mlir.Op) bool {
	at := v.Def
	if at == nil {
		at = v.Block.Region.Op
	}
	for at != nil && at != construct {
		at = at.Parent()
	}
	return at != nil
}
