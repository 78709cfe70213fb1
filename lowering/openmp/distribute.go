package openmp

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/share"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerDistribute divides a loop among teams, unless an omp.wsloop inside it
// divides it among teams and threads at once:
//
//	distribute.alloca → distribute.body → omp.distribute.region … → distribute.exit
//
// Only a device outlines the region.
func (x *loopConstructs) lowerDistribute(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to give the distributed loop blocks of its own").End()
	outside := x.AllocaPoint(b)
	var reds reduce.List
	if teams := op.Enclosing("omp.teams"); teams != nil && x.reducer.InDistribute(teams) {
		reds = x.reducer.Of(teams, "reduction")
		x.reducer.Start(b, reds, outside.Block)
	}

	p, allocas, body := queue.Carve(emit.Follow(rt, b), "distribute")
	if !x.Device && query.Repeats(op) && !x.DefectBy(defect.AllocaInLoop, x.Harm.AllocaInLoop(op)) {
		allocas = outside.Block.BeforeTerminator()
	}
	x.PushAllocas(allocas)
	emit.MoveTo(b, body)
	vars := x.privates.Of(op)
	x.privates.Allocate(b, vars, allocas.Block)
	x.privates.Start(b, rt, op, vars)

	w := &share.Loop{Op: op, Loc: b.Loc, Allocas: allocas, Among: share.AmongTeams,
		Chunk: x.Value(op.Operand("dist_schedule_chunk_size"))}
	w.Schedule = share.TeamSchedule(w.Chunk != nil)
	composite := op.Regions[0].Entry().Ops[0].Name == "omp.wsloop"
	after := x.EmitBody(b, op.Regions[0], "omp.distribute.region",
		"The teams will share this loop; its allocas go to %s.%s%s%s", explain.Lazy(func() string {
			return explain.Block(allocas.Block)
		}),
		explain.SentenceIf(composite, "The worksharing loop inside does the dividing, for teams and threads at once."),
		vars, reds)
	emit.MoveTo(b, after.Start())
	if !composite {
		w.Loop = x.loops.TakeNest(op)
		x.sharer.Divide(rt, w)
		x.Milestone(b, "divide", "%s", explain.Lazy(func() string { return x.sharer.Describe(w) }))
	}
	x.privates.Free(b, vars)
	x.PopAllocas()

	if x.Device {
		p.AllocaBlock = outside.Block
		callers := x.Runners()
		if composite {
			callers = "Every thread of every team" // it is inside the parallel region
		}
		p.Finish = func(*model.Builder, *model.Func, *model.Instr) string { return callers + " calls it directly." }
		x.queue.Add(p)
	}
	emit.MoveTo(rt, p.Exit.Start())
	emit.MoveTo(b, rt.Point)
	x.reducer.Finish(b, rt, reduce.Combining{List: reds, Allocas: outside, Teams: true})
	x.Leave(b, "The distributed loop is complete. Code goes on in %%%s.", b.Block.Name())
}
