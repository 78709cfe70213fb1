package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A simd loop that one thread runs whole writes its linear variables back after
// the loop. One that another construct divides, as in do simd, writes them back
// in its last iteration, whichever thread runs that.
//
// Up to OpenMP 4.5, flang lists the loop's own index as both linear and private.
// Later releases list it only as linear, and the body stores the loop's counter in it.

// findIndex marks the linear variable that is the loop's index, and has it work on its copy.
func (x *loopConstructs) findIndex(op *mlir.Op, list linears, vars private.List) {
	for _, v := range list {
		i := slices.IndexFunc(vars, func(p *private.Var) bool { return p.Original == v.variable })
		switch nest := query.NestOf(op); {
		case i >= 0:
			v.original, v.inBody, v.isIndex = vars[i].Copy, vars[i].Copy, true
		case v.own != nil && getsCounter(v.own.Arg, nest),
			v.own == nil && getsCounter(v.variable, nest) && !x.Replays(defect.SimdIndexLost):
			v.original, v.isIndex = v.current, true
		}
	}
}

// getsCounter reports whether a loop of one level starts by storing its counter in
// a variable, or through the descriptor that the variable is.
func getsCounter(variable *mlir.Value, nest *mlir.Op) bool {
	body, leads := nest.Regions[0].Entry(), []*mlir.Value{variable}
	for _, op := range body.Ops {
		switch {
		case len(body.Args) > 1 || !query.UsesAny(op, leads):
		case op.Name == "llvm.store" && op.Operands[0] == body.Args[0]:
			return true
		case op.Name == "llvm.intr.memcpy":
			leads = append(leads, op.Operands[0])
		case op.Name == "llvm.load" || op.Name == "llvm.getelementptr" || op.Name == "llvm.extractvalue":
			if result := op.Results[0]; result.Type.Kind != mlir.TypeInt {
				leads = append(leads, result)
			}
		}
	}
	return false
}

// splitLinear sorts a simd loop's variables into those that its last iteration
// writes back and those that are written after it. The index is in both, if its
// value is needed: after the loop only its private copy is written.
func (x *loopConstructs) splitLinear(op *mlir.Op, list linears) (inLast, after linears) {
	divided := query.IsLoopWrapper(op.Parent())
	for _, v := range list {
		switch {
		case v.isIndex:
			v.needsEnd = x.indexOutlives(op, v)
			after = append(after, v)
			if v.needsEnd && divided {
				inLast = append(inLast, v)
			}
		case divided && !x.Defect(defect.LinearWrittenByAll):
			inLast = append(inLast, v)
		default:
			after = append(after, v)
		}
	}
	return inLast, after
}

// indexOutlives reports whether to give a simd loop's index the value that a
// serial loop would leave. An index that nothing reads is left alone: the
// threads of a team may share it.
func (x *loopConstructs) indexOutlives(op *mlir.Op, v *linear) bool {
	if len(query.NestOf(op).Group("loop_steps")) > 1 || model.IntBits(v.typ) == 0 {
		return false
	}
	if v.original == v.current { // only its clause writes it back
		return true
	}
	if query.UsedInside(v.variable, op) { // it is lastprivate too, and the body writes it back
		return false
	}
	switch x.Flow.ReadAfter(v.variable, op) {
	case flow.Yes:
		return !x.Defect(defect.SimdIndexLost)
	case flow.Maybe:
		return !x.DefectWhen(defect.SimdIndexLost, "another procedure reads the index")
	}
	return false
}

// storeIndex gives the index its value after a loop of that many iterations.
func (x *loopConstructs) storeIndex(b *model.Builder, op *mlir.Op, v *linear, count model.Value) {
	defer x.Because("to leave the loop's index as a serial loop would").End()
	r := x.loops.NestBounds(query.NestOf(op))[0]
	b.Store(emit.Resize(b, b.Add(r.Start, b.Mul(count, r.Step, ""), ""), v.typ), v.home)
}

// storeInLastIteration ends the body of a loop that is still to be divided with
// the writing back of the variables. The body must already use their copies.
func (x *loopConstructs) storeInLastIteration(b, rt *model.Builder, op *mlir.Op, list linears, l *canon.Loop) {
	defer x.Because("to have the last iteration write the linear variables back").End()
	at := emit.CursorAt(b, l.Preheader().BeforeTerminator())
	if op.Parent().Name == "omp.wsloop" && slices.ContainsFunc(list, func(v *linear) bool { return !v.isIndex }) {
		// all read the start before any writes the end
		x.exits.Barrier(emit.Follow(rt, at), rtcall.ImplicitBarrier, false)
	}
	last := at.Sub(l.TripCount(), at.Int(l.IVType(), 1), "")
	fn := l.Latch.Func()
	test, write := fn.NewBlock("omp_loop.linear_test", l.Latch), fn.NewBlock("omp_loop.linear_last", l.Latch)
	emit.RedirectAll(l.Latch, test)
	at.Point = test.End()
	at.CondBr(at.ICmp(enum.IPredEQ, l.IV(), last, ""), write, l.Latch)
	at.Point = write.End()
	for _, v := range list {
		if v.isIndex {
			x.storeIndex(at, op, v, l.TripCount())
		} else {
			storeLinear(at, linears{v})
		}
	}
	at.Br(l.Latch)
}
