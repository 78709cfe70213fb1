package flow

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
)

// Answer is the answer to a question that the input may not settle.
type Answer uint8

// The answers.
const (
	No Answer = iota
	Maybe
	Yes
)

// searchBudget is the most ops that one search looks at.
const searchBudget = 4096

// ReadAfter tells whether the value that op leaves in a variable is read. It is
// Maybe if that hangs on code that is not followed, as for a global.
func (f *Facts) ReadAfter(variable *mlir.Value, op *mlir.Op) Answer {
	a := f.accessesOf(variable)
	scope := op.Enclosing("llvm.func")
	if variable.Def == nil {
		scope = owner(variable)
	}
	found, leaves := f.search(op, scope, a.around, a.writes)
	switch local := variable.Def == nil || variable.Def.Name == "llvm.alloca"; {
	case found != No:
		return found
	case leaves && isParameter(variable):
		return Yes
	case a.escapes || !local:
		return Maybe
	}
	return No
}

// MayFollow reports whether one of the ops in a set, which also holds the ops
// around them, may run after op in one run of scope's region.
func (f *Facts) MayFollow(op, scope *mlir.Op, around map[*mlir.Op]bool) bool {
	found, _ := f.search(op, scope, around, nil)
	return found != No
}

// Around returns a set of the ops and of those around them, for [Facts.MayFollow].
func Around(ops ...*mlir.Op) map[*mlir.Op]bool {
	set := map[*mlir.Op]bool{}
	for _, op := range ops {
		markAround(set, op)
	}
	return set
}

// search follows control from the end of op, within scope, for one of the goals.
// A path ends at any of the stops. leaves says that a path reaches scope's end.
func (f *Facts) search(op, scope *mlir.Op, goals, stops map[*mlir.Op]bool) (found Answer, leaves bool) {
	type stretch struct {
		block *mlir.Block
		from  int
	}
	work := []stretch{{op.Block, f.placeOf(op) + 1}}
	seen := map[stretch]bool{}
	add := func(s stretch) {
		if !seen[s] {
			seen[s], work = true, append(work, s)
		}
	}
	budget := searchBudget
next:
	for ; len(work) > 0; work = work[1:] {
		block := work[0].block
		for _, later := range block.Ops[work[0].from:] {
			budget--
			switch {
			case stops[later]:
				continue next
			case goals[later]:
				return Yes, leaves
			case budget < 0:
				return Maybe, true
			}
		}
		end, parent := block.Terminator(), block.Region.Op
		for _, succ := range end.Succs {
			add(stretch{succ.Block, 0})
		}
		switch {
		case len(end.Succs) > 0 || end.Name == "llvm.unreachable":
		case parent == scope || parent.Block == nil:
			leaves = true
		default:
			if parent.Name == "omp.loop_nest" || parent.Name == "omp.canonical_loop" {
				add(stretch{block.Region.Entry(), 0})
			}
			add(stretch{parent.Block, f.placeOf(parent) + 1})
		}
	}
	return No, leaves
}

// RunsOnce reports whether each thread runs op only a few times in the whole
// program: it is in no loop, and nor is any call on the way to it from main.
func (f *Facts) RunsOnce(op *mlir.Op) bool {
	budget := 32
	for work := []*mlir.Op{op}; len(work) > 0; work = work[1:] {
		at := work[0]
		for ; at.Name != "llvm.func"; at = at.Parent() {
			if at.Parent() == nil || query.Repeats(at) {
				return false
			}
		}
		if at.Attr("sym_name").Str() == "main" {
			continue
		}
		calls := f.CallsOf(at)
		if budget -= len(calls); len(calls) == 0 || budget < 0 {
			return false
		}
		work = append(work, calls...)
	}
	return true
}
