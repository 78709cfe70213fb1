package queue

import (
	"slices"

	"github.com/ompscope/ompscope/model"
)

// hoistAllocas moves to the entry block each alloca of one element whose block
// is on every path through the function.
func hoistAllocas(fn *model.Func) {
	defer fn.Module().Because("since an alloca that always runs belongs in the entry block").End()
	var found []*model.Instr
	for block := fn.Entry().Next(); block != nil; block = block.Next() {
		for in := range block.Instrs() {
			if in.Op() != model.OpAlloca {
				continue
			}
			if n, _ := model.IntValue(in.Operand(0)); n == 1 {
				found = append(found, in)
			}
		}
	}
	if len(found) == 0 {
		return
	}
	unavoidable := unavoidableBlocks(fn)
	for _, in := range found {
		if unavoidable[in.Block()] {
			in.MoveTo(fn.Entry().BeforeTerminator())
		}
	}
}

// unavoidableBlocks returns the blocks that post-dominate the entry. They all
// lie on any one path to an exit, at the places that no detour jumps over.
func unavoidableBlocks(fn *model.Func) map[*model.Block]bool {
	from := map[*model.Block]*model.Block{fn.Entry(): nil}
	var last *model.Block
	for work := []*model.Block{fn.Entry()}; len(work) > 0; work = work[1:] {
		last = work[0]
		succs := last.Successors()
		if len(succs) == 0 {
			break
		}
		for _, succ := range succs {
			if _, seen := from[succ]; !seen {
				from[succ], work = last, append(work, succ)
			}
		}
	}
	var path []*model.Block
	for ; last != nil; last = from[last] {
		path = append(path, last)
	}
	slices.Reverse(path)
	place := make(map[*model.Block]int, len(from))
	for i, block := range path {
		place[block] = i
	}
	unavoidable, reach := map[*model.Block]bool{}, 0
	for i, block := range path {
		unavoidable[block] = reach <= i
		for work := []*model.Block{block}; len(work) > 0; work = work[1:] {
			succs := work[0].Successors()
			if len(succs) == 0 {
				reach = len(path)
			}
			for _, succ := range succs {
				if at, seen := place[succ]; seen {
					reach = max(reach, at)
				} else {
					place[succ], work = 0, append(work, succ)
				}
			}
		}
	}
	return unavoidable
}
