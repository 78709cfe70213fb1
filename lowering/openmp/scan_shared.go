package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/share"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerSharedScan lowers the scan of a worksharing loop. Each thread gets one run
// of iterations, in the order of the threads' numbers, and the divided loop goes
// into an outer one: of two passes if its phases can run apart, and else of a
// turn for each thread.
func (x *scans) lowerSharedScan(b, rt *model.Builder, op *mlir.Op, s *scan) {
	x.refuseForScan(op)
	vars, plain := x.privates.Of(op), x.reducer.Of(op, "reduction")
	all := slices.Concat(plain, s.vars)
	s.allocas = x.AllocaPoint(b)
	x.privates.Allocate(b, vars, s.allocas.Block)
	x.reducer.Allocate(b, all, s.allocas.Block)
	x.privates.Start(b, rt, op, vars)
	x.reducer.Init(b, all, s.allocas.Block)
	after := x.EmitBody(b, op.Regions[0], "omp.wsloop.region",
		"The team's threads will share this loop, which scans %s. It is first built as if one thread ran it all.%s%s",
		s.vars.Variables(), vars, plain)
	x.findPhases(op, s)

	w := &share.Loop{Op: op, Loop: s.loop, Loc: s.loc, Allocas: s.allocas}
	nowait := op.Has("nowait")
	if obstacle := x.separatePhases(s); obstacle == "" {
		x.scanInTwoPasses(b, rt, s, w, nowait)
	} else {
		x.scanInTurns(b, rt, s, w, obstacle)
	}
	emit.MoveTo(b, after.Start())
	x.reducer.Finish(b, rt, reduce.Combining{List: plain, Allocas: s.allocas, Nowait: nowait})
	x.reducer.Free(b, s.vars)
	x.privates.Free(b, vars)
	x.Leave(b, "The scan is complete, and the original holds its total. Code goes on in %%%s.", b.Block.Name())
}

// refuseForScan fails at a clause that cannot stand beside an inscan reduction.
func (x *scans) refuseForScan(op *mlir.Op) {
	switch kind := op.Attr("schedule_kind").Str(); {
	case kind != "" && kind != "static", op.Operand("schedule_chunk") != nil, op.Has("ordered"):
		x.Fail(op, "OpenMP allows no schedule or ordered clause beside an inscan reduction")
	case op.Parent().Name == "omp.distribute":
		x.Fail(op, "OpenMP allows no inscan reduction under omp.distribute")
	case op.Operand("linear_vars") != nil:
		x.Fail(op, "the linear clause of an omp.wsloop with an inscan reduction is not lowered, here or in LLVM 22")
	case x.exits.Cancellable(op):
		x.Fail(op, "cancelling an omp.wsloop with an inscan reduction is not lowered, here or in LLVM 22")
	}
}

// repeat puts the loop, not yet divided, inside a new one of count rounds.
func (x *scans) repeat(rt *model.Builder, s *scan, count model.Value, name string) *canon.Loop {
	emit.Put(rt, s.loop.Preheader().BeforeTerminator(), s.loc)
	each := rt.SplitBlock("omp_"+name+".share", true)
	rounds := x.loops.Insert(rt, rt.Point, s.loc, count, name)
	emit.Redirect(rounds.After(), s.loop.After(), s.loc)
	emit.Redirect(s.loop.Exit, rounds.Latch, s.loc)
	emit.Redirect(rounds.Body(), each, s.loc)
	return rounds
}

// placeInTeam emits this thread's number and the size of its team, ahead of the loop.
func (x *scans) placeInTeam(rt *model.Builder, s *scan) (number, size model.Value) {
	emit.Put(rt, s.loop.Preheader().BeforeTerminator(), s.loc)
	number = rt.Call(x.LibraryFunc("omp_get_thread_num", model.FuncOf(types.I32)), "omp_scan.thread")
	return number, x.runtime.CallNamed(rt, "omp_scan.threads", "omp_get_num_threads")
}

// scanInTurns has one thread after another run its share, while the others wait.
func (x *scans) scanInTurns(b, rt *model.Builder, s *scan, w *share.Loop, obstacle string) {
	defer x.Because("to let the threads scan their shares one after another").End()
	x.weaveInOrder(b, s)
	thread, threads := x.placeInTeam(rt, s)
	x.exits.Barrier(rt, rtcall.ImplicitBarrier, false) // all have read the original before any changes it
	turns := x.repeat(rt, s, threads, "scan.turn")
	w.Barrier = true
	x.sharer.Evenly(rt, w)
	emit.Put(rt, s.loop.Preheader().BeforeTerminator(), s.loc)
	mine := rt.ICmp(enum.IPredEQ, turns.IV(), thread, "omp_scan.mine")
	s.loop.SetTripCount(rt.Select(mine, s.loop.TripCount(), rt.Int(s.loop.IVType(), 0), ""))
	x.Milestone(rt, "scan",
		"The phases cannot run in two passes, since %s. So the threads take turns, a barrier apart, "+
			"and each folds its iterations straight into the original.", obstacle)
}

// scanInTwoPasses runs all of a thread's input phases, and keeps their values.
// The threads then learn what came before their shares, and run the scan phases.
func (x *scans) scanInTwoPasses(b, rt *model.Builder, s *scan, w *share.Loop, nowait bool) {
	thread, threads := x.placeInTeam(rt, s)
	kept := x.keepValues(rt, s, threads)
	passes := x.repeat(rt, s, rt.I32(2), "scan.pass")
	emit.Put(rt, passes.Body().BeforeTerminator(), s.loc)
	second := rt.ICmp(enum.IPredEQ, passes.IV(), rt.I32(1), "omp_scan.second_pass")
	x.sharer.Evenly(rt, w)
	x.Milestone(rt, "divide", "Each thread gets one run of iterations, and goes over it twice: %%%s counts the passes.",
		passes.IV().Name())

	x.weavePasses(b, s, kept, second)
	x.Milestone(b.At(s.top.BeforeTerminator()), "two passes",
		"The first pass runs only the input phases. It keeps each "+
			"iteration's value in a buffer, and adds them up. The second runs only the scan phases, from that buffer.")

	emit.Put(rt, passes.Body().BeforeTerminator(), s.loc)
	x.exchangeTotals(b, rt, s, kept, thread, rt.Select(second, threads, rt.I32(0), ""))
	emit.Put(rt, passes.After().BeforeTerminator(), s.loc)
	x.FreeHeap(rt, kept.buffer)
	if !nowait {
		x.exits.Barrier(rt, rtcall.ImplicitBarrier, false)
	}
	x.Milestone(rt, "scan",
		"Between the passes the threads take turns, a barrier apart. Each takes the original as what came "+
			"before its share, and folds its own total in.%s",
		explain.SentenceIf(!nowait, "A barrier follows the loop."))
}

// keptValues is what a thread keeps between the passes. The slices go by variable.
type keptValues struct {
	// buffer is an array of record, with one for each of the thread's iterations.
	buffer model.Value
	record model.Type
	// sums hold the share's total after the first pass, and the result so far in the second.
	sums    []model.Value
	neutral []model.Value
}

// keepValues emits a thread's running sums, and a buffer with a record for each iteration
// that it may get.
func (x *scans) keepValues(rt *model.Builder, s *scan, threads model.Value) *keptValues {
	defer x.Because("to keep each iteration's value from the first pass for the second").End()
	kept := &keptValues{}
	var fields []model.Type
	for _, r := range s.vars {
		sum := rt.At(s.allocas.Block.BeforeTerminator()).Alloca(r.Type, "omp_scan.sum")
		neutral := rt.Load(r.Type, r.Copy, "omp_scan.neutral")
		rt.Store(neutral, sum)
		fields, kept.sums, kept.neutral = append(fields, r.Type), append(kept.sums, sum), append(kept.neutral, neutral)
	}
	kept.record = model.StructOf(fields...)
	all, among := emit.ResizeUnsigned(rt, s.loop.TripCount(), types.I64), emit.ResizeUnsigned(rt, threads, types.I64)
	most := rt.Add(rt.Binary(model.OpUDiv, 0, all, among, ""), rt.I64(1), "omp_scan.most")
	kept.buffer = x.MallocArray(rt, kept.record, most, "omp_scan.buffer")
	return kept
}

// weavePasses sends each iteration through one phase alone, by the pass.
func (x *scans) weavePasses(b *model.Builder, s *scan, kept *keptValues, second model.Value) {
	defer x.Because("to run the input phase in the first pass, and the scan phase in the second").End()
	inputStart, inputEnd, scanStart := s.first, s.cut, s.second
	if !s.inclusive {
		inputStart, inputEnd, scanStart = s.second, s.end, s.first
	}
	emit.Redirect(s.cut, s.loop.Latch, s.loc)
	s.top.Terminator().Erase()
	at := b.At(s.top.End()).Under(s.loc)
	record := at.GEP(model.InBounds, kept.record, kept.buffer, "omp_scan.kept",
		emit.ResizeUnsigned(at, s.loop.IV(), types.I64))
	feeding, reading := s.top.NewAfter("omp.scan.input"), s.top.NewAfter("omp.scan.result")
	at.CondBr(second, reading, feeding)
	beforeInput := at.At(model.Before(at.At(feeding.End()).Br(inputStart)))
	beforeScan := at.At(model.Before(at.At(reading.End()).Br(scanStart)))
	afterInput := at.At(inputEnd.BeforeTerminator())

	for i, r := range s.vars {
		beforeInput.Store(kept.neutral[i], r.Copy)
		afterInput.Store(afterInput.Load(r.Type, r.Copy, ""), afterInput.FieldAddr(kept.record, record, i, ""))
		x.reducer.Fold(afterInput, r, kept.sums[i], r.Copy)

		if !s.inclusive {
			x.reducer.Assign(beforeScan, r, kept.sums[i])
		}
		x.reducer.Fold(beforeScan, r, kept.sums[i], beforeScan.FieldAddr(kept.record, record, i, ""))
		if s.inclusive {
			x.reducer.Assign(beforeScan, r, kept.sums[i])
		}
	}
}

// exchangeTotals emits, at rt, a loop in which each thread has one of the turns at the originals.
func (x *scans) exchangeTotals(b, rt *model.Builder, s *scan, kept *keptValues, thread, count model.Value) {
	defer x.Because("to hand each thread the total of the shares before its own").End()
	turns := x.loops.Insert(rt, rt.Point, s.loc, count, "scan.turn")
	emit.Put(rt, turns.Body().BeforeTerminator(), s.loc)
	x.exits.Barrier(rt, rtcall.ImplicitBarrier, false)
	mine, onward := turns.Body().NewAfter("omp_scan.turn.mine"), rt.Before
	rt.CondBr(rt.ICmp(enum.IPredEQ, turns.IV(), thread, ""), mine, turns.Latch)
	onward.MoveTo(mine.End())
	at := b.At(model.Before(onward)).Under(s.loc)
	for i, r := range s.vars {
		earlier := at.Load(r.Type, x.Value(r.Original), "omp_scan.earlier")
		x.reducer.Fold(at, r, x.Value(r.Original), kept.sums[i])
		at.Store(earlier, kept.sums[i])
	}
}
