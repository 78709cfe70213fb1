package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerTeams emits the region in place and queues it:
//
//	teams.alloca → teams.body → omp.teams.region … → teams.exit
func (x *extension) lowerTeams(b, rt *model.Builder, op *mlir.Op) {
	outside := x.AllocaPoint(b)
	var reds reductions
	if !x.reducesInDistribute(op) {
		reds = x.reductionsOf(op, "reduction")
	}
	// On a device each team runs the code around the region too. On the host only
	// the region is theirs, so that is where their copies must be.
	around, within := reds, reductions(nil)
	if len(reds) > 0 && !x.device && !x.Defect(defect.TeamsShareReduction) {
		around, within = nil, reds
	}
	x.startReductions(b, around, outside.Block)

	follow(rt, b)
	ident, entry := x.ident(rt), b.Function().Entry()
	p, allocas, body := carve(rt, "teams")
	if !x.device {
		x.pushNumTeams(rt, op, ident)
	}
	x.PushAllocas(allocas)
	moveTo(b, body)
	x.startReductions(b, within, p.Entry)
	after := x.emitBody(b, op.Regions[0], "omp.teams.region",
		"The first thread of each team in a league will run this region. It is emitted in place and outlined at finalize; its allocas go to %%%s.%s",
		p.Entry.Name(), reds)
	if len(within) > 0 {
		moveToTail(b, after)
		x.finishReductions(b, rt, combining{list: within, allocas: allocas, teams: true})
	}
	x.PopAllocas()

	p.AllocaBlock = entry
	outer := entry.Start()
	p.direct = []model.Value{x.fakeParam(rt, p, types.I32, "gid", true, outer, allocas), x.fakeParam(rt, p, types.I32, "tid", true, outer, allocas)}
	p.finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		return x.forkTeams(rt, fn, standIn, ident)
	}
	if x.device {
		p.scaffold = nil
		p.finish = func(*model.Builder, *model.Func, *model.Instr) string {
			return "The kernel is launched once for each team, so it simply calls the function."
		}
	}
	x.enqueue(p)
	moveTo(rt, p.Exit.Start())
	moveTo(b, rt.Point)
	x.finishReductions(b, rt, combining{list: around, allocas: outside, teams: true})
	x.leave(b, "The region is complete and waits to be outlined. Code goes on in %%%s.", b.Block.Name())
}

// pushNumTeams tells the runtime the size of the next league, if a clause sets it.
func (x *extension) pushNumTeams(rt *model.Builder, op *mlir.Op, ident model.Value) {
	lower, upper := x.Value(op.Operand("num_teams_lower")), x.Value(op.Operand("num_teams_upper"))
	limit, cond := x.Value(op.Operand("thread_limit")), x.Value(op.Operand("if_expr"))
	if upper == nil && limit == nil && cond == nil {
		return
	}
	if upper == nil {
		upper = rt.I32(0)
	}
	if lower == nil {
		lower = upper
	}
	if limit == nil {
		limit = rt.I32(0)
	}
	if cond != nil {
		upper = rt.Select(cond, upper, rt.Int(upper.Type(), 1), "numTeamsUpper")
		lower = rt.Select(cond, lower, rt.Int(lower.Type(), 1), "numTeamsLower")
	}
	lower, upper, limit = resize(rt, lower, types.I32), resize(rt, upper, types.I32), resize(rt, limit, types.I32)
	x.call(rt, "__kmpc_push_num_teams_51", ident, x.threadID(rt, ident), lower, upper, limit)
}

// forkTeams swaps the stand-in call for __kmpc_fork_teams.
func (x *extension) forkTeams(rt *model.Builder, fn *model.Func, standIn *model.Instr, ident model.Value) string {
	for i, param := range fn.Params() {
		param.SetName([...]string{"global.tid.ptr", "bound.tid.ptr", "data"}[i])
	}
	moveBefore(rt, standIn)
	args := []model.Value{ident, rt.I32(int64(standIn.NumArgs() - 2)), fn}
	if standIn.NumArgs() > 2 {
		args = append(args, standIn.Operand(2))
	}
	x.call(rt, "__kmpc_fork_teams", args...)
	standIn.Erase()
	return "__kmpc_fork_teams runs it once for each team of a new league."
}

// reducesInDistribute reports whether one omp.distribute holds every use of a
// teams construct's reduction variables. That loop then does the reduction, and
// the variables' debug records, which would come before their storage, are dropped.
func (x *extension) reducesInDistribute(teams *mlir.Op) bool {
	args := teams.GroupArgs("reduction_vars")
	if len(args) == 0 {
		return false
	}
	var user *mlir.Op
	var records []*mlir.Op
	for op := range teams.Walk() {
		if !usesAny(op, args) {
			continue
		}
		if op.Name == "llvm.intr.dbg.declare" || op.Name == "llvm.intr.dbg.value" {
			records = append(records, op)
			continue
		}
		around := op.Enclosing("omp.distribute")
		if around == nil || user != nil && around != user {
			return false
		}
		user = around
	}
	for _, op := range records {
		x.Omit(op)
	}
	return true
}
