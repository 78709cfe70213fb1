// Package shape works out how a target region will run: its mode, its one loop
// if it has one, and the bounds on its teams and threads. Both passes must come
// to the same answer, so it reads only the input.
package shape

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
)

// Mode says which of a device's threads run a kernel's code. The values
// are the device runtime's.
type Mode int64

const (
	Bare        Mode = 0 // all of them, with no runtime
	Generic     Mode = 1 // one thread a team, which wakes the others for a parallel region
	SPMD        Mode = 2 // all of them
	GenericSPMD Mode = 3 // all of them, though the code is shaped as generic
	NoLoop      Mode = 6 // all of them, for one iteration each
)

// The values of a launch bound that are not counts.
const (
	boundUnset   = -1 // no clause applies
	boundUnknown = 0  // a clause applies, and its value comes at run time
)

// Shape is what a target's nest of constructs tells of its launch.
type Shape struct {
	Mode Mode
	// captured is the innermost construct that runs exactly once whenever the
	// region does, with no other construct beside it. It may be nil.
	captured *mlir.Op
	// Teams and Loop are the omp.teams and the omp.loop_nest among the captured ops, or nil.
	Teams, Loop *mlir.Op
	// Parallel is the omp.parallel among them or, in a generic-SPMD kernel, in the loop. It may be nil.
	Parallel *mlir.Op
	// Counted means that the launch passes the loop's trip count.
	Counted bool
	// The clauses that the launch needs, as values from outside the region on
	// the host. Each may be nil.
	NumTeams, ThreadLimit, NumThreads *mlir.Value
	// MinTeams, MaxTeams and MaxThreads are the bounds known at compile time.
	MinTeams, MaxTeams, MaxThreads int64
}

// Of works out how a target's kernel runs. Host and device both ask, and must get the same
// answer, so it reads only the MLIR.
func Of(x *pass.Pass, target *mlir.Op) Shape {
	s := Shape{captured: innermostAlone(target)}
	s.Teams, s.Loop = SelfOrEnclosing(s.captured, "omp.teams", target),
		SelfOrEnclosing(s.captured, "omp.loop_nest", target)
	s.Mode, s.Counted = modeOf(x, target, s.captured)

	parallel := SelfOrEnclosing(s.captured, "omp.parallel", target)
	s.Parallel = parallel
	if s.Mode == GenericSPMD {
		s.Parallel = onlyConstruct(s.Loop)
	}
	s.setBounds(x, target, parallel)
	return s
}

// setBounds reads the launch's clauses, and works out the bounds that are known at compile time.
func (s *Shape) setBounds(x *pass.Pass, target, parallel *mlir.Op) {
	teams := s.Teams
	if teams == nil && s.captured != nil {
		teams = takenFromHost(x, target, "omp.teams")
	}
	if parallel == nil && s.captured != nil && x.Device {
		parallel = takenFromHost(x, target, "omp.parallel")
	}
	s.NumTeams = launchOperand(x, target, teams, "num_teams_upper")
	s.ThreadLimit = launchOperand(x, target, teams, "thread_limit")
	s.NumThreads = launchOperand(x, target, parallel, "num_threads")

	directly := func(name string) bool {
		return s.captured != nil && (s.captured.Name == name || s.captured.Parent().Name == name)
	}
	switch n, known := constantOf(s.NumTeams); {
	case teams != nil && (known || s.NumTeams == nil):
		s.MinTeams, s.MaxTeams = n, n
	case teams != nil:
		s.MinTeams, s.MaxTeams = 1, boundUnset
	case directly("omp.parallel") || directly("omp.simd"):
		s.MinTeams, s.MaxTeams = 1, 1
	default:
		s.MinTeams, s.MaxTeams = boundUnset, boundUnset
	}

	threads := threadBound(s.NumThreads)
	if parallel == nil && directly("omp.simd") {
		threads = 1
	}
	s.MaxThreads = threadBound(target.Operand("thread_limit"))
	for _, bound := range [...]int64{threadBound(s.ThreadLimit), threads} {
		if s.MaxThreads < 0 || bound >= 0 && bound < s.MaxThreads {
			s.MaxThreads = bound
		}
	}
}

// takenFromHost returns the construct around target that LLVM 22 takes for the kernel's own, if that is replayed.
func takenFromHost(x *pass.Pass, target *mlir.Op, name string) *mlir.Op {
	if around := target.Enclosing(name); around != nil && x.DefectIf(defect.KernelTakesHostTeams, x.Offloads()) {
		return around
	}
	return nil
}

// launchOperand returns a clause of a construct, which may be nil.
// The host knows only those that come through the host_eval clause.
func launchOperand(x *pass.Pass, target, op *mlir.Op, name string) *mlir.Value {
	if op == nil {
		return nil
	}
	if x.Device {
		return op.Operand(name)
	}
	return HostEvaluated(target, op.Operand(name))
}

// HostEvaluated returns the host_eval operand that a value in target stands for, or nil.
func HostEvaluated(target *mlir.Op, v *mlir.Value) *mlir.Value {
	if i := slices.Index(target.GroupArgs("host_eval_vars"), v); i >= 0 {
		return target.Group("host_eval_vars")[i]
	}
	return nil
}

// threadBound returns the most threads that a clause allows. The clause may be nil.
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

// SelfOrEnclosing returns op, which may be nil, or the nearest op between it and
// target that has the name.
func SelfOrEnclosing(op *mlir.Op, name string, target *mlir.Op) *mlir.Op {
	for ; op != nil && op != target; op = op.Parent() {
		if op.Name == name {
			return op
		}
	}
	return nil
}

// namedModes holds the modes that a later LLVM states in kernel_type.
var namedModes = map[string]Mode{"bare": Bare, "generic": Generic, "spmd": SPMD, "spmd_no_loop": NoLoop}

// modeOf returns a kernel's mode, and whether its launch passes a trip count.
func modeOf(x *pass.Pass, target, captured *mlir.Op) (mode Mode, counted bool) {
	mode, counted = inferMode(x, target, captured)
	if stated := target.Attr("kernel_type"); stated != nil {
		mode = namedModes[stated.Str()]
	}
	if target.Has("bare") {
		mode = Bare
	}
	return mode, counted
}

// inferMode goes by the constructs between a target and its captured loop.
func inferMode(x *pass.Pass, target, loop *mlir.Op) (mode Mode, counted bool) {
	if loop == nil || loop.Name != "omp.loop_nest" {
		return Generic, false
	}
	nest, reduces := "", false
	for op := loop.Parent(); op != target; op = op.Parent() {
		if op != loop.Parent() || op.Name != "omp.simd" {
			nest = " " + query.Construct(op) + nest
			reduces = reduces || op.Name != "omp.parallel" && len(op.Group("reduction_vars")) > 0
		}
	}
	switch nest {
	case " teams parallel distribute wsloop":
		flags := x.Source.Op.Attr("omp.flags")
		if !reduces && loop.Enclosing("omp.teams").Operand("num_teams_upper") == nil &&
			flags.Get("assume_teams_oversubscription").Bool() && flags.Get("assume_threads_oversubscription").Bool() {
			return NoLoop, true
		}
		return SPMD, true
	case " teams loop":
		return SPMD, true
	case " teams distribute":
		if inner := onlyConstruct(loop); inner != nil && inner.Name == "omp.parallel" {
			return GenericSPMD, true
		}
		return Generic, true
	case " parallel wsloop":
		return SPMD, false
	}
	return Generic, false
}

// innermostAlone follows the constructs that are alone in their regions down
// from root, as far as a loop, and returns the last or nil. Each must also
// run exactly once.
func innermostAlone(root *mlir.Op) *mlir.Op {
	var last *mlir.Op
	for op := onlyConstruct(root); op != nil && runsOnce(op.Block); op = onlyConstruct(op) {
		last = op
		if op.Name == "omp.loop_nest" {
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
			if query.Construct(op) == op.Name || op.Name == "omp.terminator" || op.Name == "omp.yield" {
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
		!reaches([]mlir.Successor{{Block: block.Region.Entry()}}, func(b *mlir.Block) bool {
			return b != block && exits(b)
		})
}
