package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// kernelMode says which of a device's threads run a kernel's code. The values
// are the device runtime's.
type kernelMode int64

const (
	genericMode     kernelMode = 1 // one thread a team, which wakes the others for a parallel region
	spmdMode        kernelMode = 2 // all of them
	genericSPMDMode kernelMode = 3 // all of them, though the code is shaped as generic
	noLoopMode      kernelMode = 6 // all of them, for one iteration each
)

// The values of a launch bound that are not counts.
const (
	boundUnset   = -1 // no clause applies
	boundUnknown = 0  // a clause applies, and its value comes at run time
)

// shape is what a target's nest of constructs tells of its launch.
type shape struct {
	mode kernelMode
	// captured is the innermost construct that runs exactly once whenever the
	// region does, with no other construct beside it. It may be nil.
	captured *mlir.Op
	// teams and loop are the omp.teams and the omp.loop_nest among the captured ops, or nil.
	teams, loop *mlir.Op
	// counted means that the launch passes the loop's trip count.
	counted bool
	// The clauses that the launch needs, as values from outside the region on
	// the host. Each may be nil.
	numTeams, threadLimit, numThreads *mlir.Value
	// minTeams, maxTeams and maxThreads are the bounds known at compile time.
	minTeams, maxTeams, maxThreads int64
}

func (x *extension) shapeOf(target *mlir.Op) shape {
	s := shape{captured: innermostAlone(target)}
	s.teams, s.loop = selfOrEnclosing(s.captured, "omp.teams", target), selfOrEnclosing(s.captured, "omp.loop_nest", target)
	s.mode, s.counted = x.modeOf(target, s.captured)

	parallel := selfOrEnclosing(s.captured, "omp.parallel", target)
	s.numTeams = x.launchOperand(target, s.teams, "num_teams_upper")
	s.threadLimit = x.launchOperand(target, s.teams, "thread_limit")
	s.numThreads = x.launchOperand(target, parallel, "num_threads")

	directly := func(name string) bool {
		return s.captured != nil && (s.captured.Name == name || s.captured.Parent().Name == name)
	}
	switch n, known := constantOf(s.numTeams); {
	case s.teams != nil && (known || s.numTeams == nil):
		s.minTeams, s.maxTeams = n, n
	case s.teams != nil:
		s.minTeams, s.maxTeams = 1, boundUnset
	case s.captured != nil && target.Enclosing("omp.teams") != nil: // LLVM takes the host's teams for the kernel's
		s.minTeams, s.maxTeams = boundUnknown, boundUnknown
	case directly("omp.parallel") || directly("omp.simd"):
		s.minTeams, s.maxTeams = 1, 1
	default:
		s.minTeams, s.maxTeams = boundUnset, boundUnset
	}

	threads := threadBound(s.numThreads)
	if parallel == nil && directly("omp.simd") {
		threads = 1
	}
	s.maxThreads = threadBound(target.Operand("thread_limit"))
	for _, bound := range [...]int64{threadBound(s.threadLimit), threads} {
		if s.maxThreads < 0 || bound >= 0 && bound < s.maxThreads {
			s.maxThreads = bound
		}
	}
	return s
}

// launchOperand returns a clause of a construct inside target, which may be
// nil. The host knows only those that come through the host_eval clause.
func (x *extension) launchOperand(target, op *mlir.Op, name string) *mlir.Value {
	if op == nil {
		return nil
	}
	if x.device {
		return op.Operand(name)
	}
	return hostEvaluated(target, op.Operand(name))
}

// hostEvaluated returns the host_eval operand that a value in target stands for, or nil.
func hostEvaluated(target *mlir.Op, v *mlir.Value) *mlir.Value {
	if i := slices.Index(target.GroupArgs("host_eval_vars"), v); i >= 0 {
		return target.Group("host_eval_vars")[i]
	}
	return nil
}

func threadBound(clause *mlir.Value) int64 {
	if clause == nil {
		return boundUnset
	}
	n, _ := constantOf(clause)
	return max(n, boundUnknown)
}

// constantOf returns the low 32 bits of a value that an llvm.mlir.constant makes.
func constantOf(v *mlir.Value) (n int64, ok bool) {
	if v == nil || v.Def == nil || v.Def.Name != "llvm.mlir.constant" || v.Def.Attr("value").Kind() != mlir.AttrInt {
		return 0, false
	}
	return int64(int32(v.Def.Attr("value").Int())), true
}

// selfOrEnclosing returns op, which may be nil, or the nearest op between it and
// target that has the name.
func selfOrEnclosing(op *mlir.Op, name string, target *mlir.Op) *mlir.Op {
	for ; op != nil && op != target; op = op.Parent() {
		if op.Name == name {
			return op
		}
	}
	return nil
}

// namedModes holds the modes that a later LLVM states in kernel_type.
var namedModes = map[string]kernelMode{"generic": genericMode, "spmd": spmdMode, "spmd_no_loop": noLoopMode}

// modeOf returns a kernel's mode, and whether its launch passes a trip count.
func (x *extension) modeOf(target, captured *mlir.Op) (mode kernelMode, counted bool) {
	mode, counted = x.inferMode(target, captured)
	if stated := target.Attr("kernel_type"); stated != nil {
		if mode = namedModes[stated.Str()]; mode == 0 {
			x.Fail(target, "kernel_type(%s) of omp.target is not lowered, here or in LLVM 22", stated.Str())
		}
	}
	return mode, counted
}

// inferMode goes by the constructs between a target and its captured loop.
func (x *extension) inferMode(target, loop *mlir.Op) (mode kernelMode, counted bool) {
	if loop == nil || loop.Name != "omp.loop_nest" {
		return genericMode, false
	}
	nest, reduces := "", false
	for op := loop.Parent(); op != target; op = op.Parent() {
		if op != loop.Parent() || op.Name != "omp.simd" {
			nest = " " + constructName(op) + nest
			reduces = reduces || op.Name != "omp.parallel" && len(op.Group("reduction_vars")) > 0
		}
	}
	switch nest {
	case " teams parallel distribute wsloop":
		flags := x.Source.Op.Attr("omp.flags")
		if !reduces && loop.Enclosing("omp.teams").Operand("num_teams_upper") == nil &&
			flags.Get("assume_teams_oversubscription").Bool() && flags.Get("assume_threads_oversubscription").Bool() {
			return noLoopMode, true
		}
		return spmdMode, true
	case " teams loop":
		return spmdMode, true
	case " teams distribute":
		if inner := onlyConstruct(loop); inner != nil && inner.Name == "omp.parallel" {
			return genericSPMDMode, true
		}
		return genericMode, true
	case " parallel wsloop":
		return spmdMode, false
	}
	return genericMode, false
}

// innermostAlone follows the constructs that are alone in their regions down
// from root, as far as a loop, and returns the last or nil. Each must also
// run exactly once.
func innermostAlone(root *mlir.Op) *mlir.Op {
	var last *mlir.Op
	for op := onlyConstruct(root); op != nil && runsOnce(op.Block); op = onlyConstruct(op) {
		if last = op; op.Name == "omp.loop_nest" {
			break
		}
	}
	return last
}

// onlyConstruct returns the omp op with a region that is the only omp op in
// parent's region, terminators aside. It returns nil if there is no such op.
func onlyConstruct(parent *mlir.Op) *mlir.Op {
	var only *mlir.Op
	for _, block := range parent.Regions[0].Blocks {
		for _, op := range block.Ops {
			if constructName(op) == op.Name || op.Name == "omp.terminator" || op.Name == "omp.yield" {
				continue
			}
			if only != nil || len(op.Regions) == 0 {
				return nil
			}
			only = op
		}
	}
	return only
}

// runsOnce reports whether a block is in no cycle, and on every way out of its region.
func runsOnce(block *mlir.Block) bool {
	exits := func(b *mlir.Block) bool { return len(b.Terminator().Succs) == 0 }
	if len(block.Region.Blocks) == 1 && exits(block) {
		return true
	}
	// reaches searches from start without going through block.
	reaches := func(start []mlir.Successor, goal func(*mlir.Block) bool) bool {
		seen := map[*mlir.Block]bool{}
		for work := slices.Clone(start); len(work) > 0; work = work[1:] {
			at := work[0].Block
			if goal(at) {
				return true
			}
			if !seen[at] && at != block {
				seen[at], work = true, append(work, at.Terminator().Succs...)
			}
		}
		return false
	}
	return !reaches(block.Terminator().Succs, func(b *mlir.Block) bool { return b == block }) &&
		!reaches([]mlir.Successor{{Block: block.Region.Entry()}}, func(b *mlir.Block) bool { return b != block && exits(b) })
}
