package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// scans lowers the loops whose reduction has the inscan modifier.
//
// An omp.scan cuts the loop's body in two. The input phase gives the iteration's
// own value, and the scan phase sees all the values so far: with its own if the
// scan is inclusive, and without if it is exclusive. The loop is built as any
// other, and then the code between the phases is woven in.
type scans struct {
	*loopConstructs
	// cuts holds the block that follows each omp.scan.
	cuts map[*mlir.Op]*model.Block
}

// scan is one loop with an omp.scan.
type scan struct {
	directive *mlir.Op
	inclusive bool
	vars      reduce.List
	loc       *model.MDNode
	allocas   model.Point

	loop *canon.Loop
	// Each of these blocks holds only a branch, at first:
	//
	//	top → first … → cut → second … → end → the loop's latch
	top, cut, end *model.Block
	first, second *model.Block
}

// lowerScan only marks the place between the phases.
func (x *scans) lowerScan(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to part the two phases of the scan").End()
	if op.Parent().Name != "omp.loop_nest" || query.ScanOf(op.Parent()) != op {
		x.Fail(op, "omp.scan must stand directly in the body of its loop, and only once")
	}
	x.cuts[op] = b.SplitBlock("omp.scan.second", true)
	b.Point = x.cuts[op].End()
	order := "The input phase is above and the scan phase below, which sees this iteration's value too."
	if op.Operand("exclusive_vars") != nil {
		order = "The scan phase is above and the input phase below, so it sees only earlier iterations' values."
	}
	x.Mark(b, "The loop's body is cut in two. %s", order)
}

// lowerScanLoop lowers an omp.wsloop or an omp.simd with an inscan reduction.
func (x *scans) lowerScanLoop(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to set up the scan").End()
	s := &scan{directive: query.ScanOf(query.NestOf(op)), vars: x.reducer.Scanned(op), loc: b.Loc}
	if s.directive == nil {
		x.Fail(op, "%s has an inscan reduction, but no omp.scan directly in the body of its loop", op.Name)
	}
	s.inclusive = s.directive.Operand("inclusive_vars") != nil
	switch {
	case op.Name == "omp.wsloop":
		x.lowerSharedScan(b, rt, op, s)
	case query.Scans(op.Parent()): // the worksharing loop around it has the copies
		for _, r := range s.vars {
			x.Bind(r.Arg, x.Value(r.Original))
		}
		x.lowerSimd(b, rt, op)
	case query.IsLoopWrapper(op.Parent()):
		x.Fail(op, "OpenMP allows no inscan reduction under %s", op.Parent().Name)
	default:
		x.lowerSimdScan(b, rt, op, s)
	}
}

// lowerSimdScan lowers the scan of one thread.
func (x *scans) lowerSimdScan(b, rt *model.Builder, op *mlir.Op, s *scan) {
	s.allocas = x.AllocaPoint(b)
	x.reducer.Start(b, s.vars, s.allocas.Block)
	x.lowerSimd(b, rt, op)
	x.findPhases(op, s)
	x.weaveInOrder(b, s)
	x.Milestone(b.At(s.cut.Start()), "scan",
		"One thread runs the iterations in order, so the original of %s holds the result so far.", s.vars.Variables())
	x.reducer.Free(b, s.vars)
}

// findPhases gives the built loop the blocks that the scan's own code goes into.
func (x *scans) findPhases(op *mlir.Op, s *scan) {
	defer x.Because("to make room around the phases of the scan").End()
	s.loop, s.second = x.loops.TakeNest(op), x.cuts[s.directive]
	at := &model.Builder{Module: x.Module, Loc: s.loc}
	s.cut = s.second.Predecessors()[0].NewAfter("omp.scan")
	emit.RedirectAll(s.second, s.cut)
	at.At(s.cut.End()).Br(s.second)

	s.top = x.Block(query.NestOf(op).Regions[0].Entry())
	s.first = at.At(s.top.Start()).SplitBlock("omp.scan.first", true)

	s.end = s.top.Func().NewBlock("omp.scan.end", s.loop.Latch)
	emit.RedirectAll(s.loop.Latch, s.end)
	at.At(s.end.End()).Br(s.loop.Latch)
	if reach(s.first, s.cut)[s.end] || reach(s.second, s.end)[s.cut] {
		x.Fail(s.directive,
			"each iteration must pass omp.scan exactly once, but control can go around it or back over it")
	}
}

// reach returns the blocks that control can get to from start, up to and with stop.
func reach(start, stop *model.Block) map[*model.Block]bool {
	seen := map[*model.Block]bool{start: true}
	for work := []*model.Block{start}; len(work) > 0; work = work[1:] {
		for _, next := range work[0].Successors() {
			if work[0] != stop && !seen[next] {
				seen[next], work = true, append(work, next)
			}
		}
	}
	return seen
}

// weaveInOrder completes a loop whose iterations run one after another. Each is
// folded into the original at once.
func (x *scans) weaveInOrder(b *model.Builder, s *scan) {
	defer x.Because("to carry the scan's result from one iteration to the next").End()
	beforeInput, afterInput, beforeScan := s.top, s.cut, s.cut
	if !s.inclusive {
		beforeScan, beforeInput, afterInput = s.top, s.cut, s.end
	}
	cursors := map[*model.Block]*model.Builder{}
	for _, block := range [...]*model.Block{s.top, s.cut, s.end} {
		cursors[block] = b.At(block.BeforeTerminator()).Under(s.loc)
	}
	for _, r := range s.vars {
		x.reducer.Restart(cursors[beforeInput], r)
		x.reducer.Fold(cursors[afterInput], r, x.Value(r.Original), r.Object())
		x.reducer.Assign(cursors[beforeScan], r, x.Value(r.Original))
	}
	if slices.ContainsFunc(s.vars, func(r *reduce.Var) bool { return r.ByRef }) {
		emit.HoistAllocas(s.loop.Blocks(), s.allocas.Block)
	}
}
