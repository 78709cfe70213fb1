package openmp

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerDistribute divides a loop among teams, unless an omp.wsloop inside it
// divides it among teams and threads at once:
//
//	distribute.alloca → distribute.body → omp.distribute.region … → distribute.exit
//
// Only a device outlines the region.
func (x *extension) lowerDistribute(b, rt *model.Builder, op *mlir.Op) {
	outside := x.AllocaPoint(b)
	var reds reductions
	if teams := op.Enclosing("omp.teams"); teams != nil && x.reducesInDistribute(teams) {
		reds = x.reductionsOf(teams, "reduction")
		x.startReductions(b, reds, outside.Block)
	}

	p, allocas, body := carve(follow(rt, b), "distribute")
	if !x.device && repeats(op) && !x.Defect(defect.AllocaInLoop) {
		allocas = outside.Block.BeforeTerminator()
	}
	x.PushAllocas(allocas)
	moveTo(b, body)
	vars := x.privatesOf(op)
	x.allocatePrivates(b, vars, allocas.Block)
	x.privatize(b, rt, op, vars)

	w := &workshare{op: op, loc: b.Loc, allocas: allocas, among: amongTeams, chunk: x.Value(op.Operand("dist_schedule_chunk_size"))}
	w.schedule = teamSchedule(w.chunk != nil)
	composite := op.Regions[0].Entry().Ops[0].Name == "omp.wsloop"
	after := x.emitBody(b, op.Regions[0], "omp.distribute.region",
		"The teams will share this loop; its allocas go to %s.%s%s%s", lazy(func() string { return blockName(allocas.Block) }),
		sentenceIf(composite, "The worksharing loop inside does the dividing, for teams and threads at once."), vars, reds)
	moveTo(b, after.Start())
	if !composite {
		w.loop = x.takeNest(op)
		x.share(rt, w)
		x.part(b, "divide", "%s", lazy(func() string { return x.describeSharing(w) }))
	}
	x.freePrivates(b, vars)
	x.PopAllocas()

	if x.device {
		p.AllocaBlock = outside.Block
		p.finish = func(*model.Builder, *model.Func, *model.Instr) string { return "Each team calls it directly." }
		x.enqueue(p)
	}
	moveTo(rt, p.Exit.Start())
	moveTo(b, rt.Point)
	x.finishReductions(b, rt, combining{list: reds, allocas: outside, teams: true})
	x.leave(b, "The distributed loop is complete. Code goes on in %%%s.", b.Block.Name())
}
