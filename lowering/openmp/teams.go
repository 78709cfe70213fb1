package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerTeams emits the region in place and queues it:
//
//	teams.alloca → teams.body → omp.teams.region … → teams.exit
func (x *forks) lowerTeams(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to give the teams region blocks of its own").End()
	outside := x.AllocaPoint(b)
	var reds reduce.List
	if !x.reducer.InDistribute(op) {
		reds = x.reducer.Of(op, "reduction")
	}
	// On a device each team runs the code around the region too. On the host only
	// the region is theirs, so that is where their copies must be.
	around, within := reds, reduce.List(nil)
	if len(reds) > 0 && !x.Device && !x.DefectBy(defect.TeamsShareReduction, x.Harm.SeveralTeams(op)) {
		around, within = nil, reds
	}
	x.reducer.Start(b, around, outside.Block)

	emit.Follow(rt, b)
	ident, entry := x.runtime.Ident(rt), b.Function().Entry()
	p, allocas, body := queue.Carve(rt, "teams")
	if !x.Device {
		x.pushNumTeams(rt, op, ident)
	}
	x.PushAllocas(allocas)
	emit.MoveTo(b, body)
	copies := x.privates.Open(b, rt, op)
	x.reducer.Start(b, within, p.Entry)
	after := x.EmitBody(b, op.Regions[0], "omp.teams.region",
		"%s will run this region. It is built in place and outlined later. Its allocas go to %%%s.%s%s",
		x.Runners(), p.Entry.Name(), copies, reds)
	end := after.Terminator()
	if len(within) > 0 {
		emit.MoveToTail(b, after)
		x.reducer.Finish(b, rt, reduce.Combining{List: within, Allocas: allocas, Teams: true})
	}
	copies.Close(b.At(model.Before(end)))
	x.PopAllocas()

	p.AllocaBlock = entry
	x.Module.Place(entry, "a teams construct takes its function's entry block, whatever the alloca stack holds")
	outer := entry.Start()
	p.Direct = []model.Value{x.queue.FakeParam(rt, p, types.I32, "gid", true, outer, allocas),
		x.queue.FakeParam(rt, p, types.I32, "tid", true, outer, allocas)}
	p.Finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		return x.forkTeams(rt, fn, standIn, ident)
	}
	if x.Device {
		p.Scaffold = nil
		p.Finish = func(*model.Builder, *model.Func, *model.Instr) string {
			return "The launch has made the teams already, so the kernel simply calls the function."
		}
	}
	x.queue.Add(p)
	emit.MoveTo(rt, p.Exit.Start())
	emit.MoveTo(b, rt.Point)
	x.reducer.Finish(b, rt, reduce.Combining{List: around, Allocas: outside, Teams: true})
	x.Leave(b, "The region is complete and waits to be outlined. Code goes on in %%%s.", b.Block.Name())
}

// pushNumTeams tells the runtime the size of the next league, if a clause sets it.
func (x *forks) pushNumTeams(rt *model.Builder, op *mlir.Op, ident model.Value) {
	defer x.Because("to tell the runtime the size of the next league").End()
	lower, upper := x.Value(op.Operand("num_teams_lower")), x.Value(op.Operand("num_teams_upper"))
	limit, cond := x.Value(op.Operand("thread_limit")), x.Value(op.Operand("if_expr"))
	if target := op.Enclosing("omp.target"); limit == nil && target != nil && target.Operand("thread_limit") != nil &&
		!x.Replays(defect.FallbackUnlimited) { // a league does not heed the limit that the target's task has set
		limit = rt.Call(x.LibraryFunc("omp_get_thread_limit", model.FuncOf(types.I32)), "")
	}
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
	lower, upper, limit = x.ClauseInt32(rt, lower), x.ClauseInt32(rt, upper), x.ClauseInt32(rt, limit)
	x.runtime.Call(rt, "__kmpc_push_num_teams_51", ident, x.runtime.ThreadID(rt, ident), lower, upper, limit)
}

// forkTeams swaps the stand-in call for __kmpc_fork_teams.
func (x *forks) forkTeams(rt *model.Builder, fn *model.Func, standIn *model.Instr, ident model.Value) string {
	defer x.Because("to have the runtime start a league that runs the outlined function").End()
	for i, param := range fn.Params() {
		param.SetName([...]string{"global.tid.ptr", "bound.tid.ptr", "data"}[i])
	}
	emit.MoveBefore(rt, standIn)
	args := []model.Value{ident, rt.I32(int64(standIn.NumArgs() - 2)), fn}
	if standIn.NumArgs() > 2 {
		args = append(args, standIn.Operand(2))
	}
	x.runtime.Call(rt, "__kmpc_fork_teams", args...)
	standIn.Erase()
	return "__kmpc_fork_teams runs it once for each team of a new league."
}
