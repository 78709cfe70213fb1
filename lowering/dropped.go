package lowering

import "github.com/ompscope/ompscope/mlir"

// Dropped is an operand group or an attribute that has a meaning, and that the translation never read.
type Dropped struct {
	Op    *mlir.Op
	Field string
}

// Drop notes that a field of op has no effect on the output, although it should.
func (t *Translator) Drop(op *mlir.Op, field string) {
	t.dropped = append(t.dropped, Dropped{op, field})
}

// Dropped returns what has been dropped so far.
func (t *Translator) Dropped() []Dropped { return t.dropped }
