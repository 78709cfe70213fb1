package pass

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// The regions of privatizers and reductions have allocas of their own, and are
// translated where the construct stands. If that is in a loop, each round takes
// more stack. Whether it is shows only once the regions are outlined: a copy that
// a parallel region makes is in no loop of the function that it ends up in.

// recipeAlloca is an alloca from such a region, of the construct that began in site.
type recipeAlloca struct {
	alloca    *model.Instr
	construct *mlir.Op
	site      *model.Block
}

// noteAllocas remembers the allocas of fixed size in a region that was just translated.
func (x *Pass) noteAllocas(r *mlir.Region) {
	for _, op := range r.Entry().Ops {
		if op.Name != "llvm.alloca" || x.Site == nil {
			continue
		}
		if in, ok := x.Lookup(op.Results[0]).(*model.Instr); ok && in.Op() == model.OpAlloca {
			if _, fixed := model.IntValue(in.Operand(0)); fixed {
				x.recipeAllocas = append(x.recipeAllocas, recipeAlloca{in, x.Op(), x.Site})
			}
		}
	}
}

// HoistRecipeAllocas moves those that are in a loop to their function's entry.
// It runs once the regions are outlined.
func (x *Pass) HoistRecipeAllocas() {
	defer x.Because("since it would take more stack on each round of the loop around the construct").End()
	defer x.WorkOn(x.Op())
	var last *mlir.Op
	hoist := false
	for _, r := range x.recipeAllocas {
		fn := r.alloca.Func()
		if fn == nil || fn != r.site.Func() || r.alloca.Block() == fn.Entry() {
			continue
		}
		if r.construct != last {
			last = r.construct
			x.WorkOn(last)
			hoist = query.Repeats(last) && !x.DefectBy(defect.RecipeAllocaInLoop, x.Harm.RecipeAllocaInLoop(last))
		}
		if hoist {
			r.alloca.MoveTo(fn.Entry().Start())
			r.alloca.SetLoc(nil)
		}
	}
}
