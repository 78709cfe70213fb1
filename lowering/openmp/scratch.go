package openmp

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// scratch allocates a construct's own variable at b, as LLVM does. If the
// construct is in a loop, where that would grow the stack on every round, the
// variable goes to the alloca block instead.
func (x *extension) scratch(b *model.Builder, allocas model.Point, t model.Type, name string) *model.Instr {
	if repeats(x.Op()) && !x.Defect(defect.AllocaInLoop) {
		if allocas.Block == nil {
			allocas = x.AllocaPoint(b)
		}
		b = b.At(allocas.Block.BeforeTerminator())
	}
	return b.Alloca(t, name)
}

// repeats reports whether op can run twice in one call of the function that it
// will end up in.
func repeats(op *mlir.Op) bool {
	for ; op.Parent() != nil; op = op.Parent() {
		if onCycle(op.Block) {
			return true
		}
		switch op.Parent().Name {
		case "omp.parallel", "omp.task", "omp.teams", "omp.target", "llvm.func":
			return false
		case "omp.loop_nest", "omp.canonical_loop", "omp.section":
			return true
		}
	}
	return false
}

func onCycle(block *mlir.Block) bool {
	if block == block.Region.Entry() {
		return false
	}
	seen := map[*mlir.Block]bool{}
	for work := []*mlir.Block{block}; len(work) > 0 && !seen[block]; work = work[1:] {
		for _, succ := range work[0].Terminator().Succs {
			if !seen[succ.Block] {
				seen[succ.Block], work = true, append(work, succ.Block)
			}
		}
	}
	return seen[block]
}
