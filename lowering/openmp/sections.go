package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerSections shares a loop with one iteration for each section, whose body
// is a switch on the iteration's number.
func (x *extension) lowerSections(b, rt *model.Builder, op *mlir.Op) {
	reds, allocas := x.reductionsOf(op, "reduction"), x.AllocaPoint(b)
	x.startReductions(b, reds, allocas.Block)
	sections := slices.DeleteFunc(slices.Clone(op.Regions[0].Entry().Ops), func(inner *mlir.Op) bool { return inner.Name != "omp.section" })
	if len(sections) == 0 {
		x.stage(b, "There is no section to run.")
		return
	}
	x.startTaskModifier(b, rt, op, reds, allocas)

	w := &workshare{op: op, loc: b.Loc, allocas: x.AllocaPoint(b), barrier: !op.Has("nowait")}
	exit := x.pushFinalizer(nil)
	numbers := bounds{start: b.I32(0), stop: b.I32(int64(len(sections))), step: b.I32(1)}
	w.loop = x.insertLoop(rt, b.Point, b.Loc, numbers.stop, "section_loop")
	number := x.userIV(rt, w.loop, numbers)
	done := rt.SplitBlock(rt.Block.Name()+".sections.after", false)
	choice := rt.Switch(number, done)
	x.enter(b.At(model.Before(choice)), "The threads share a loop of %s, in which a switch picks the section to run.%s",
		lazy(func() string { return counted(len(sections), "iteration") }), reds)
	for i, section := range sections {
		start := done.Func().NewBlock("omp_section_loop.body.case", done)
		choice.AddCase(b.I32(int64(i)), start)
		rt.Point = start.End()
		moveBefore(b, rt.Br(done))
		x.lowerSection(b, section, i)
	}

	next := x.shareEvenly(rt, w)
	x.popFinalizer()
	exit.exitThrough(w.loop.exit)
	moveTo(rt, w.loop.exit.Start())
	moveTo(b, next)
	x.finishTaskModifier(b, rt, op, reds)
	x.finishReductions(b, rt, combining{list: reds, allocas: w.allocas, nowait: op.Has("nowait")})
	x.leave(b, "__kmpc_for_static_init divides the sections among the threads.%s", sentenceIf(w.barrier, "A barrier follows them."))
}

func (x *extension) lowerSection(b *model.Builder, section *mlir.Op, number int) {
	outer := section.Parent().Regions[0].Entry().Args
	for i, arg := range section.Regions[0].Entry().Args {
		x.Bind(arg, x.Value(outer[i]))
	}
	previous := x.WorkOn(section)
	after := x.emitBody(b, section.Regions[0], "omp.section.region", "The thread that gets iteration %d runs this section.", number)
	x.leave(b.At(after.Start()), "The section ends, and the thread goes on to its next iteration.")
	x.WorkOn(previous)
}
