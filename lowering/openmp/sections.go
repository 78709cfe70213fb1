package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/share"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerSections shares a loop with one iteration for each section, whose body
// is a switch on the iteration's number.
func (x *loopConstructs) lowerSections(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to make each section an iteration of a shared loop").End()
	copies := x.privates.Open(b, rt, op)
	reds, allocas := x.reducer.Of(op, "reduction"), x.AllocaPoint(b)
	x.reducer.Start(b, reds, allocas.Block)
	sections := slices.DeleteFunc(slices.Clone(op.Regions[0].Entry().Ops), func(inner *mlir.Op) bool {
		return inner.Name != "omp.section"
	})
	if len(sections) == 0 {
		if !op.Has("nowait") && !x.Defect(defect.EmptySectionsNoBarrier) {
			x.exits.Barrier(emit.Follow(rt, b), rtcall.ImplicitBarrier, false)
		}
		copies.Close(b)
		x.Mark(b, "There is no section to run.")
		return
	}
	x.reducer.StartTaskModifier(b, rt, op, reds, allocas)

	w := &share.Loop{Op: op, Loc: b.Loc, Allocas: x.AllocaPoint(b), Barrier: !op.Has("nowait")}
	exit := x.exits.Push(nil)
	numbers := canon.Bounds{Start: b.I32(0), Stop: b.I32(int64(len(sections))), Step: b.I32(1)}
	w.Loop = x.loops.Insert(rt, b.Point, b.Loc, numbers.Stop, "section_loop")
	number := x.loops.UserIV(rt, w.Loop, numbers)
	done := rt.SplitBlock(rt.Block.Name()+".sections.after", false)
	choice := rt.Switch(number, done)
	x.Enter(b.At(model.Before(choice)),
		"The threads share a loop of %s, in which a switch picks the section to run.%s%s",
		explain.Lazy(func() string { return explain.Counted(len(sections), "iteration") }), copies, reds)
	for i, section := range sections {
		start := done.Func().NewBlock("omp_section_loop.body.case", done)
		choice.AddCase(b.I32(int64(i)), start)
		rt.Point = start.End()
		emit.MoveBefore(b, rt.Br(done))
		x.lowerSection(b, section, i)
	}

	next := x.sharer.Evenly(rt, w)
	x.exits.Pop()
	exit.Through(w.Loop.Exit)
	emit.MoveTo(rt, w.Loop.Exit.Start())
	emit.MoveTo(b, next)
	x.reducer.FinishTaskModifier(b, rt, op, reds)
	x.reducer.Finish(b, rt, reduce.Combining{List: reds, Allocas: w.Allocas, Nowait: op.Has("nowait")})
	copies.Close(b)
	x.Conclude(b, "__kmpc_for_static_init divides the sections among the threads.%s",
		explain.SentenceIf(w.Barrier, "A barrier follows them."))
}

// lowerSection emits one section as a case of the switch in its construct's loop. Its
// arguments are the construct's own.
func (x *loopConstructs) lowerSection(b *model.Builder, section *mlir.Op, number int) {
	outer := section.Parent().Regions[0].Entry().Args
	for i, arg := range section.Regions[0].Entry().Args {
		x.Bind(arg, x.Value(outer[i]))
	}
	previous := x.WorkOn(section)
	after := x.EmitBody(b, section.Regions[0], "omp.section.region",
		"The thread that gets iteration %d runs this section.", number)
	x.Leave(b.At(after.Start()), "The section ends, and the thread goes on to its next iteration.")
	x.WorkOn(previous)
}
