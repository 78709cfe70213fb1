package frontend

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// The budget of all searches is leastBudget, and stepsPerOp for each op of the module.
const (
	leastBudget = 1 << 16
	stepsPerOp  = 32
)

// spend takes a step from the budget, and reports whether there was one.
func (f *flow) spend() bool {
	f.budget--
	return f.budget >= 0
}

// future is what a thread may do after it has made a task, before it waits for it.
type future struct {
	// ops holds what it may run, those inside constructs too.
	ops map[*mlir.Op]bool
	// leaves says that it may leave the frame in which it made the task.
	leaves bool
}

// search finds a future.
type search struct {
	*flow
	future
	entered map[*mlir.Block]bool
	left    map[*mlir.Op]bool
	// todo holds the runs of ops that are yet to be followed, each the end of a block.
	todo [][]*mlir.Op
}

// futureOf returns what may happen while a task is still to run.
func (f *flow) futureOf(task *mlir.Op) future {
	s := &search{
		flow: f, future: future{ops: map[*mlir.Op]bool{}}, entered: map[*mlir.Block]bool{}, left: map[*mlir.Op]bool{},
		todo: [][]*mlir.Op{following(task)},
	}
	for len(s.todo) > 0 {
		ops := s.todo[len(s.todo)-1]
		s.todo = s.todo[:len(s.todo)-1]
		s.follow(ops)
	}
	return s.future
}

// follow runs through the end of a block, unless it waits on the way.
func (s *search) follow(ops []*mlir.Op) {
	if len(ops) == 0 {
		return
	}
	for _, op := range ops {
		for inner := range op.Walk() {
			if !s.spend() || s.waits(inner) && frameOf(inner.Parent()) == frameOf(op.Parent()) {
				return
			}
			s.ops[inner] = true
		}
	}
	last := ops[len(ops)-1]
	for _, next := range last.Succs {
		s.enter(next.Block)
	}
	if len(last.Succs) == 0 && last.Name != "llvm.unreachable" {
		s.leave(last.Parent())
	}
}

func (s *search) enter(block *mlir.Block) {
	if !s.entered[block] {
		s.entered[block] = true
		s.todo = append(s.todo, block.Ops)
	}
}

// leave goes on from the end of an op's region.
func (s *search) leave(op *mlir.Op) {
	if s.left[op] || op.Block == nil {
		return
	}
	s.left[op] = true
	if op.Name == "omp.loop_nest" {
		s.enter(op.Regions[0].Entry())
	}
	switch {
	case frameOf(op) == op:
		s.leaves = true
	case op.Name == "omp.taskgroup", endsInBarrier(op):
	case op.Name == "omp.section", len(following(op)) == 0:
		s.leave(op.Parent())
	default:
		s.todo = append(s.todo, following(op))
	}
}

// waits reports whether an op waits for the tasks that were made before it. A
// procedure of the module does if it holds such an op.
func (f *flow) waits(op *mlir.Op) bool {
	direct := func(op *mlir.Op) bool {
		return op.Name == "omp.taskwait" || op.Name == "omp.barrier" || endsInBarrier(op)
	}
	if op.Name != "llvm.call" {
		return direct(op)
	}
	procedure := f.module.Symbol(callee(op))
	return procedure != nil && slices.ContainsFunc(f.constructsIn(procedure), direct)
}

func endsInBarrier(op *mlir.Op) bool {
	return (op.Name == "omp.single" || op.Name == "omp.wsloop" || op.Name == "omp.sections") && !op.Has("nowait")
}

// reaches reports whether a path from the start of a region comes to a block
// that passes the goal. It takes the edges that next returns.
func (f *flow) reaches(region *mlir.Region, next func(*mlir.Block) []mlir.Successor, goal func(*mlir.Block) bool) bool {
	todo := []*mlir.Block{region.Entry()}
	seen := map[*mlir.Block]bool{region.Entry(): true}
	for ; len(todo) > 0 && f.spend(); todo = todo[1:] {
		if goal(todo[0]) {
			return true
		}
		for _, edge := range next(todo[0]) {
			if !seen[edge.Block] {
				seen[edge.Block] = true
				todo = append(todo, edge.Block)
			}
		}
	}
	return false
}
