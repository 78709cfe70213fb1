package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// taskFlags are the runtime's flags for a new task.
type taskFlags int64

const (
	taskTied       taskFlags = 0x01
	taskFinal      taskFlags = 0x02
	taskMergeable  taskFlags = 0x04
	taskPriority   taskFlags = 0x20
	taskDetachable taskFlags = 0x40
)

// task is a task or a taskloop on its way to being a call that creates tasks.
type task struct {
	*pending
	op      *mlir.Op
	context *taskContext
	ident   model.Value
	// The clauses' values; each may be nil.
	cond, final, priority, event model.Value
	deps                         []dependence
	// outer is the creator's place for allocas, and inner the task's.
	outer, inner model.Point
}

// lowerTask emits the region in place and queues it:
//
//	omp.private.init → omp.private.copy → omp.task.start →
//	task.alloca → task.body → omp.task.region … → task.exit
func (x *extension) lowerTask(b, rt *model.Builder, op *mlir.Op) {
	t := x.openTask(b, rt, op, "task")
	x.fillTask(b, rt, t, "omp.task.region", "This region may run later, on any thread.")
	t.finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		return x.createTask(rt, t, fn, standIn)
	}
	x.closeTask(b, rt, t)
}

// openTask makes the task's blocks, and leaves b at the start of its body.
func (x *extension) openTask(b, rt *model.Builder, op *mlir.Op, name string) *task {
	t := &task{
		op: op, context: x.taskContextOf(op), outer: x.AllocaPoint(b), deps: x.dependencesOf(op),
		cond: x.Value(op.Operand("if_expr")), final: x.Value(op.Operand("final")),
		priority: x.Value(op.Operand("priority")), event: x.Value(op.Operand("event_handle")),
	}
	x.createContext(b, rt, op, t.context, "omp."+name+".start")
	follow(rt, b)
	t.ident = x.ident(rt)
	var body model.Point
	t.pending, t.inner, body = carve(rt, name)
	t.AllocaBlock = t.outer.Block
	moveTo(b, body)
	return t
}

// fillTask translates the task's region.
func (x *extension) fillTask(b, rt *model.Builder, t *task, name, purpose string) {
	closeExit := x.pushLateExit(b)
	x.PushAllocas(t.inner)
	x.enterContext(b, t.context, t.Entry)
	joined := x.joinTaskReductions(b, t.op)
	last := x.emitBody(b, t.op.Regions[0], name,
		"%s It is emitted in place, in @%s, and outlined at finalize; its allocas go to %%%s.%s%s%s",
		purpose, b.Function().Name(), t.Entry.Name(), t.context.all, joined,
		sentenceIf(t.context.memory != nil, "What is copied in lives on the heap, as the task may outlive its creator."))
	x.leaveContext(b, t.context, last)
	x.PopAllocas()
	closeExit(t.Exit)
	t.direct = []model.Value{x.fakeParam(rt, t.pending, types.I32, "global.tid", false, t.outer, t.inner)}
}

func (x *extension) closeTask(b, rt *model.Builder, t *task) {
	x.enqueue(t.pending)
	moveTo(rt, t.Exit.Start())
	moveTo(b, rt.Point)
	x.leave(b, "The region is complete and waits to be outlined. Code goes on in %%%s.", t.Exit.Name())
}

// taskType returns the runtime's record of a task: its shared variables, its
// function, its part, and two words of data, of which the second is its priority.
func (x *extension) taskType() *types.StructType {
	return x.Module.Struct("struct.kmp_task_ompbuilder_t", model.Ptr, model.Ptr, types.I32, model.Ptr, model.Ptr)
}

// createTask swaps the stand-in call for the calls that create and start the task.
func (x *extension) createTask(rt *model.Builder, t *task, fn *model.Func, standIn *model.Instr) string {
	moveBefore(rt, standIn)
	x.declare("__kmpc_omp_task_alloc")
	thread := x.threadID(rt, t.ident)
	record, _ := x.allocateTask(rt, t, thread, fn, standIn)
	if zero := rt.I32(0); t.priority != nil {
		at := rt.GEP(model.InBounds, model.StructOf(model.Ptr), record, "", zero, zero)
		at = rt.GEP(model.InBounds, model.StructOf(x.taskType().Fields...), at, "", zero, rt.I32(4))
		rt.Store(t.priority, rt.GEP(model.InBounds, model.StructOf(model.Ptr, model.Ptr), at, "", zero, zero))
	}
	list := x.dependArray(rt, t.deps, t.AllocaBlock)

	did := "__kmpc_omp_task_alloc makes a task, and the runtime queues it"
	if len(t.Captures) > 0 {
		did = "__kmpc_omp_task_alloc makes a task with its own copy of that struct, and the runtime queues it"
	}
	if t.cond != nil {
		rt.SplitBlock("if.end", true)
		deferred, atOnce := splitIfElse(t.cond, rt.Before)
		moveBefore(rt, atOnce)
		args := []model.Value{thread, record}[:len(fn.Params())]
		x.runTaskNow(rt, t.ident, thread, record, len(t.deps), list, func() { rt.Call(fn, "", args...) })
		moveBefore(rt, deferred)
		did += ", or runs it at once if the condition is false"
	}
	x.spawn(rt, t.ident, thread, record, len(t.deps), list)
	if len(t.deps) > 0 {
		did += ", once its " + counted(len(t.deps), "dependence") + " allow"
	}
	x.enterTask(rt, fn, standIn)
	return did + "."
}

// allocateTask emits the task's record and copies its captures there. It returns
// the record and the address of the copy.
func (x *extension) allocateTask(rt *model.Builder, t *task, thread model.Value, fn *model.Func, standIn *model.Instr) (record, shareds model.Value) {
	layout := x.Module.Layout()
	flags := model.Value(rt.I32(int64(taskTied)))
	if t.op.Has("untied") {
		flags = rt.I32(0)
	}
	if final := t.final; final != nil {
		if t.op.Name == "omp.taskloop" && final != rt.Bool(true) && x.Defect(defect.TaskloopAlwaysFinal) {
			final = rt.Bool(true)
		}
		flags = rt.Binary(model.OpOr, 0, rt.Select(final, rt.I32(int64(taskFinal)), rt.I32(0), ""), flags, "")
	}
	if t.op.Has("mergeable") {
		flags = rt.Binary(model.OpOr, 0, rt.I32(int64(taskMergeable)), flags, "")
	}
	if t.priority != nil {
		flags = rt.Binary(model.OpOr, 0, rt.I32(int64(taskPriority)), flags, "")
	}
	if t.event != nil && !x.Defect(defect.DetachIgnored) {
		flags = rt.Binary(model.OpOr, 0, rt.I32(int64(taskDetachable)), flags, "")
	}
	size, captures := rt.I64(0), argStruct(standIn, 1)
	if captures != nil {
		if captures != standIn.Operand(1) && x.Defect(defect.GPUTaskCrash) {
			x.Fail(t.op, "LLVM 22 crashes here, as it takes a cast of %%%s for the alloca itself (defect %s)", captures.Name(), defect.GPUTaskCrash)
		}
		size = rt.I64(int64(layout.StoreSize(captures.Props().Elem)))
	}
	record = x.call(rt, "__kmpc_omp_task_alloc", t.ident, thread, flags, rt.I64(int64(layout.StoreSize(x.taskType()))), size, fn)
	if t.event != nil {
		event := x.call(rt, "__kmpc_task_allow_completion_event", t.ident, thread, record)
		handle := generic(rt, t.event)
		rt.Store(rt.Cast(model.OpPtrToInt, event, types.I64, ""), handle)
	}
	if captures != nil {
		shareds = rt.Load(model.Ptr, record, "")
		x.memcpy(rt, shareds, standIn.Operand(1), size, 1, 1)
	}
	return record, shareds
}

// spawn hands a task to the runtime, with an array of count dependences.
func (x *extension) spawn(rt *model.Builder, ident, thread, record model.Value, count int, list model.Value) {
	if count == 0 {
		x.call(rt, "__kmpc_omp_task", ident, thread, record)
		return
	}
	x.call(rt, "__kmpc_omp_task_with_deps", ident, thread, record, rt.I32(int64(count)), list, rt.I32(0), rt.Zero(model.Ptr))
}

// runTaskNow waits for a task's dependences and has this thread run it, by the
// call that run emits.
func (x *extension) runTaskNow(rt *model.Builder, ident, thread, record model.Value, count int, list model.Value, run func()) {
	if count > 0 {
		x.call(rt, "__kmpc_omp_wait_deps", ident, thread, rt.I32(int64(count)), list, rt.I32(0), rt.Zero(model.Ptr))
	}
	x.call(rt, "__kmpc_omp_task_begin_if0", ident, thread, record)
	run()
	x.call(rt, "__kmpc_omp_task_complete_if0", ident, thread, record)
}

// enterTask has the outlined function find its captures through the task's
// record, which is what the runtime passes, and drops the stand-in call.
func (x *extension) enterTask(rt *model.Builder, fn *model.Func, standIn *model.Instr) {
	standIn.Erase()
	if moveTo(rt, fn.Entry().Start()); len(fn.Params()) > 1 {
		record := fn.Params()[1]
		users := record.Users()
		shareds := rt.Load(model.Ptr, record, "")
		for _, user := range users {
			user.ReplaceOperand(record, shareds)
		}
	}
}

func (x *extension) lowerTaskgroup(b, rt *model.Builder, op *mlir.Op) {
	allocas := x.AllocaPoint(b)
	follow(rt, b)
	ident, thread := x.caller(rt)
	x.call(rt, "__kmpc_taskgroup", ident, thread)
	reds := x.reductionsOf(op, "task_reduction")
	for _, r := range reds {
		x.Bind(r.arg, x.Value(r.original))
	}
	x.registerTaskReductions(rt, thread, reds, allocas.Block)
	exit := rt.SplitBlock("taskgroup.exit", true)
	moveTo(b, rt.Point)
	x.emitBody(b, op.Regions[0], "omp.taskgroup.region", "__kmpc_taskgroup starts to count the tasks made in this region, and their descendants.%s", reds)
	rt.Point = exit.End()
	x.call(rt, "__kmpc_end_taskgroup", ident, thread)
	b.Point = rt.Point
	x.leave(b, "__kmpc_end_taskgroup waits for all of them.%s", sentenceIf(len(reds) > 0, "It then combines the threads' copies."))
}
