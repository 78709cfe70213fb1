package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// taskloop is a task that the runtime copies, giving each copy a part of a
// range. The range leads the struct of captures, where the runtime can set it.
type taskloop struct {
	*task
	loop *canon.Loop
	// whole is the range that the runtime divides: lower, upper and step.
	whole [3]model.Value
	// numbered means that the range numbers the iterations from 1. Otherwise it
	// is the source loop's own.
	numbered bool
	// copier is the function that gives a copy its own private variables, or null.
	copier model.Value
}

// lowerTaskloop is lowerTask for a region that is a loop.
func (x *tasks) lowerTaskloop(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to work out the range that the runtime divides").End()
	nest := x.loops.NestBounds(query.NestOf(op))
	nest = nest[:max(1, min(len(nest), int(query.NestOf(op).Attr("collapse_num_loops").Int())))]
	t := &taskloop{whole: [3]model.Value{nest[0].Start, nest[0].Stop, nest[0].Step},
		numbered: x.numbersIterations(nest)}
	if t.numbered {
		total := model.Value(b.I64(1))
		for i, r := range nest {
			count := emit.ResizeUnsigned(b, r.TripCount(b, "taskloop"), types.I64)
			if i == 0 {
				total = count
			} else {
				total = b.Mul(total, count, "")
			}
		}
		t.whole = [3]model.Value{b.I64(1), total, b.I64(1)}
	}

	t.task = x.openTask(b, rt, op, "taskloop")
	t.context.destructor = x.taskDestructor(op, t.context)
	x.fillTask(b, rt, t.task, "omp.taskloop.region", "The runtime will cut this loop into tasks.")
	t.loop = x.loops.TakeNest(op)
	x.hoistTemporaries(t)
	for _, name := range [...]string{"lb", "ub", "step"} {
		t.First = append(t.First, x.queue.FakeParam(rt, t.Pending, types.I64, name, false, t.outer, t.inner))
	}
	t.copier = b.Zero(model.Ptr)
	if t.context.memory != nil {
		t.First = append(t.First, t.context.memory)
		t.copier = x.taskCopier(b, rt, t.task)
	}
	t.Finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		return x.createTaskloop(rt, t, fn, standIn)
	}
	x.closeTask(b, rt, t.task)
}

// hoistTemporaries moves the allocas of fixed size that start a taskloop's body
// to the task's own block. A taskloop has no region around its loop, so that is
// where flang puts the body's temporaries.
func (x *tasks) hoistTemporaries(t *taskloop) {
	defer x.Because("since it would take more stack in each iteration").End()
	var allocas []*model.Instr
	var bytes int64
	for _, op := range query.NestOf(t.op).Regions[0].Entry().Ops {
		if op.Name != "llvm.alloca" {
			continue
		}
		in, ok := x.Lookup(op.Results[0]).(*model.Instr)
		if !ok || in.Op() != model.OpAlloca {
			continue
		}
		if count, fixed := model.IntValue(in.Operand(0)); fixed {
			const stackAlign = 16
			allocas, bytes = append(allocas, in), bytes+max(count*int64(x.Module.Layout().Size(in.Props().Elem)),
				stackAlign)
		}
	}
	if len(allocas) == 0 || x.DefectBy(defect.TaskloopGrowsStack, x.Harm.TaskloopGrowsStack(t.op, bytes)) {
		return
	}
	for _, in := range allocas {
		in.MoveTo(t.Entry.BeforeTerminator())
	}
}

// numbersIterations reports whether to give the runtime the iterations' numbers.
// LLVM always gives it the loop's own bounds, which is right only for one loop
// that is known to count upwards, over a range that is not empty.
func (x *tasks) numbersIterations(nest []canon.Bounds) bool {
	r := nest[0]
	start, knownStart := model.IntValue(r.Start)
	stop, knownStop := model.IntValue(r.Stop)
	step, knownStep := model.IntValue(r.Step)
	switch {
	case len(nest) > 1:
		return true
	case !knownStep:
		return !x.Defect(defect.TaskloopStepEscapes)
	case knownStart && knownStop && r.Inclusive && step > 0 && 0 <= start && start <= stop:
		return false
	}
	return !x.DefectBy(defect.TaskloopBounds, x.Harm.TaskloopBounds(query.NestOf(x.Op()), step))
}

// createTaskloop swaps the stand-in call for __kmpc_taskloop.
func (x *tasks) createTaskloop(rt *model.Builder, t *taskloop, fn *model.Func, standIn *model.Instr) string {
	defer x.Because("to have the runtime cut the loop into tasks").End()
	op := t.op
	emit.MoveTo(rt, standIn.Block().Start())
	for i, name := range [...]string{"lb64", "ub64", "step64"} {
		t.First[i].(*model.Instr).ReplaceAllUses(rt.Resize(model.OpSExt, t.whole[i], types.I64, name))
	}

	emit.MoveBefore(rt, standIn)
	x.runtime.Declare("__kmpc_omp_task_alloc")
	thread := x.runtime.ThreadID(rt, t.ident)
	if !op.Has("nogroup") {
		x.runtime.Call(rt, "__kmpc_taskgroup", t.ident, thread)
	}
	x.reducer.RegisterForTasks(rt, thread, x.reducer.Of(op, "reduction"), t.AllocaBlock)
	record, shareds := x.allocateTask(rt, t.task, thread, fn, standIn)
	x.storePriority(rt, t.task, record)
	var fields [3]model.Value
	for i := range fields {
		fields[i] = rt.GEP(0, queue.ArgStruct(standIn, 1).Props().Elem, shareds, "", rt.I32(0), rt.I32(int64(i)))
	}
	step := rt.Load(types.I64, fields[2], "")

	cond, by, amount := model.Value(rt.I32(1)), int64(0), model.Value(rt.I64(0))
	if t.cond != nil {
		cond = emit.Resize(rt, t.cond, types.I32)
	}
	strict := false
	for i, clause := range [...]string{"grainsize", "num_tasks"} {
		if v := op.Operand(clause); v != nil {
			by, amount, strict = int64(i+1), emit.Resize(rt, x.Value(v), types.I64), op.Attr(clause+"_mod") != nil
		}
	}
	args := []model.Value{t.ident, thread, record, cond, fields[0], fields[1], step, rt.I32(1), rt.I32(by), amount}
	if strict && !x.DefectBy(defect.StrictIgnored, x.Harm.StrictIgnored(op)) {
		x.runtime.Call(rt, "__kmpc_taskloop_5", append(args, rt.I32(1), t.copier)...)
	} else {
		x.runtime.Call(rt, "__kmpc_taskloop", append(args, t.copier)...)
	}
	if !op.Has("nogroup") {
		x.runtime.Call(rt, "__kmpc_end_taskgroup", t.ident, thread)
	}
	x.enterTask(rt, fn, standIn)
	x.narrowTaskloop(rt, t, fn)
	return "__kmpc_taskloop copies the task, and gives each copy its own bounds for the loop."
}

// narrowTaskloop makes the outlined loop run over the part that its task was given.
func (x *tasks) narrowTaskloop(rt *model.Builder, t *taskloop, fn *model.Func) {
	defer x.Because("to run only the part of the loop that this task was given").End()
	// The function starts by loading the captures in order, after their address.
	var loads []model.Value
	for in := range fn.Entry().Instrs() {
		if in.Op() == model.OpLoad && len(loads) < 3 {
			loads = append(loads, in)
		}
	}
	lower, upper, l := loads[1], loads[2], t.loop
	emit.MoveToTail(rt, l.Preheader())
	span := rt.Sub(upper, lower, "")
	if !t.numbered {
		span = rt.Binary(model.OpSDiv, 0, span, t.firstStep(rt), "")
	}
	l.SetTripCount(emit.Resize(rt, rt.Add(span, rt.I64(1), "trip_cnt"), l.IVType()))
	if t.numbered {
		skipped := emit.Resize(rt, rt.Sub(lower, rt.I64(1), ""), l.IVType())
		l.MapIV(func(iv model.Value) model.Value { return emit.CursorAt(rt, l.Body().Start()).Add(iv, skipped, "") })
		return
	}
	// The body starts with iv × step + start, and the task's bound is the new start.
	l.Body().First().Next().SetOperand(1, emit.Resize(rt, lower, l.IVType()))
}

// firstStep returns the step as the creator of the tasks has it.
func (t *taskloop) firstStep(rt *model.Builder) model.Value {
	if step, known := model.IntValue(t.whole[2]); known {
		return rt.I64(step)
	}
	if step, ok := t.whole[2].(interface{ Users() []*model.Instr }); ok && t.whole[2].Type() != types.I64 {
		users := step.Users()
		return users[slices.IndexFunc(users, func(in *model.Instr) bool { return in.Op() == model.OpSExt })]
	}
	return t.whole[2]
}
