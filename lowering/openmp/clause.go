package openmp

import (
	"github.com/ompscope/ompscope/mlir"
)

// clause is a clause's name, and the operand group or attribute that shows it.
type clause struct{ name, field string }

var allocateClause = clause{"allocate", "allocate_vars"}

// refuse fails if op has one of the clauses.
func (x *extension) refuse(op *mlir.Op, clauses []clause) {
	for _, c := range clauses {
		if len(op.Group(c.field)) > 0 || op.Attr(c.field).Bool() {
			x.Fail(op, "the %s clause of %s is not lowered, here or in LLVM 22", c.name, op.Name)
		}
	}
}
