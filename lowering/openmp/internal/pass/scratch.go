package pass

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/model"
)

// Scratch allocates a construct's own variable at b, as LLVM does. If the
// construct is in a loop, where that would grow the stack on every round, the
// variable goes to the alloca block instead.
func (x *Pass) Scratch(b *model.Builder, allocas model.Point, t model.Type, name string) *model.Instr {
	if query.Repeats(x.Op()) && !x.DefectBy(defect.AllocaInLoop, x.Harm.AllocaInLoop(x.Op())) {
		if allocas.Block == nil {
			allocas = x.AllocaPoint(b)
		}
		b = b.At(allocas.Block.BeforeTerminator())
	} else {
		x.Module.Place(b.Block, "the construct allocates where it stands, and not by the alloca stack")
	}
	return b.Alloca(t, name)
}
