package verify

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// shape answers questions about the paths through a function. Each kind of
// answer is worked out for all blocks at once, when it is first asked for.
type shape struct {
	flow
	leaking, single map[*model.Block]bool
	// unwaited holds the instructions from which a return is reached with no wait.
	unwaited map[*model.Instr]bool
	guards   *guards
	cells    *cells
}

func (l *linter) shapeOf(fn *model.Func) *shape {
	s := l.shapes[fn]
	if s == nil {
		if l.marks == nil {
			l.marks = make([]int32, l.m.NumIDs())
		}
		s = &shape{flow: flow{marks: l.marks}}
		s.analyze(fn)
		l.shapes[fn] = s
	}
	return s
}

// calls reports whether a block calls a function whose name starts with prefix.
func calls(b *model.Block, prefix string) bool {
	for in := range b.Instrs() {
		if strings.HasPrefix(string(omprt.Callee(in)), prefix) {
			return true
		}
	}
	return false
}

// leaksStack reports whether b is in a loop that never restores the stack pointer.
func (s *shape) leaksStack(b *model.Block) bool {
	if s.leaking != nil {
		return s.leaking[b]
	}
	s.leaking = map[*model.Block]bool{}
	// In reverse postorder, the blocks that lead to one and are not yet taken
	// are its strongly connected component.
	taken := map[*model.Block]bool{}
	for _, n := range slices.Backward(s.postorder) {
		head := s.nodes[n].block
		if taken[head] {
			continue
		}
		taken[head] = true
		component, cyclic, restores := []*model.Block{head}, false, false
		for i := 0; i < len(component); i++ {
			restores = restores || calls(component[i], "llvm.stackrestore")
			for pred := range predecessors(component[i]) {
				cyclic = cyclic || pred == head
				if !taken[pred] && s.reachable(pred) {
					taken[pred], component = true, append(component, pred)
				}
			}
		}
		for _, member := range component {
			s.leaking[member] = cyclic && !restores
		}
	}
	return s.leaking[b]
}

// exclusive reports whether only one thread of a team at a time runs b.
func (s *shape) exclusive(b *model.Block) bool {
	if s.single == nil {
		s.single = map[*model.Block]bool{}
		for _, n := range s.nodes[2:] {
			above := s.nodes[n.idom].block
			s.single[n.block] = s.single[above] || admitsOne(above, n.block)
		}
	}
	return s.single[b]
}

// admitsOne reports whether the branch from one block to another opens a
// single, a master or a masked region, or a section.
func admitsOne(from, to *model.Block) bool {
	branch := from.Terminator()
	if branch.Op() == model.OpSwitch {
		return strings.HasPrefix(to.Name(), "omp_section_loop.body.case")
	}
	if branch.NumOperands() != 3 || branch.Operand(1) != model.Value(to) {
		return false
	}
	test, ok := branch.Operand(0).(*model.Instr)
	if !ok || test.Op() != model.OpICmp || test.Props().IPred != enum.IPredNE {
		return false
	}
	call, ok := test.Operand(0).(*model.Instr)
	return ok && slices.Contains([]omprt.Func{"__kmpc_single", "__kmpc_master", "__kmpc_masked"}, omprt.Callee(call))
}

// waitsForTasks lists the runtime calls that wait for the current task's children.
var waitsForTasks = []omprt.Func{
	"__kmpc_omp_taskwait", "__kmpc_omp_taskwait_deps_51", "__kmpc_end_taskgroup", "__kmpc_barrier",
	"__kmpc_cancel_barrier", "__kmpc_copyprivate", "__kmpc_reduce", "__kmpc_task_reduction_modifier_fini",
}

// returnsWithoutWait reports whether some path from an instruction returns with no wait for tasks.
func (s *shape) returnsWithoutWait(from *model.Instr) bool {
	if s.unwaited != nil {
		return s.unwaited[from]
	}
	s.unwaited = map[*model.Instr]bool{}
	var work []*model.Block
	for b := range s.fn.Blocks() {
		if isOp(b.Last(), model.OpRet) {
			work = append(work, b)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		in := work[0].Last()
		for ; in != nil && !s.unwaited[in] && !slices.Contains(waitsForTasks, omprt.Callee(in)); in = in.Prev() {
			s.unwaited[in] = true
		}
		if in == nil {
			work = slices.AppendSeq(work, predecessors(work[0]))
		}
	}
	return s.unwaited[from]
}
