package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/tasking"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// task is a task or a taskloop on its way to being a call that creates tasks.
type task struct {
	*queue.Pending
	op      *mlir.Op
	context *taskContext
	ident   model.Value
	// The clauses' values; each may be nil.
	cond, final, priority, event model.Value
	deps                         []tasking.Dependence
	// staysInGraph means that the task is started in the same way whatever cond is.
	staysInGraph bool
	reductions   reduce.Joining
	// outer is the creator's place for allocas, and inner the task's.
	outer, inner model.Point
}

// lowerTask emits the region in place and queues it:
//
//	omp.private.init → omp.private.copy → omp.task.start →
//	task.alloca → task.body → omp.task.region … → task.exit
func (x *tasks) lowerTask(b, rt *model.Builder, op *mlir.Op) {
	t := x.openTask(b, rt, op, "task")
	x.fillTask(b, rt, t, "omp.task.region", "This region may run later, on any thread.")
	t.Finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		return x.createTask(rt, t, fn, standIn)
	}
	x.closeTask(b, rt, t)
}

// openTask makes the task's blocks, and leaves b at the start of its body.
func (x *tasks) openTask(b, rt *model.Builder, op *mlir.Op, name string) *task {
	defer x.Because("to give the task blocks of its own").End()
	t := &task{
		op: op, context: x.taskContextOf(op), outer: x.AllocaPoint(b), deps: x.tasking.DependencesOf(op),
		cond: x.Value(op.Operand("if_expr")), final: x.Value(op.Operand("final")),
		priority: x.Value(op.Operand("priority")), event: x.Value(op.Operand("event_handle")),
	}
	t.staysInGraph = x.staysInGraph(t)
	t.reductions = x.reducer.Enlist(b, op)
	x.createContext(b, rt, op, t.context, "omp."+name+".start")
	emit.Follow(rt, b)
	t.ident = x.runtime.Ident(rt)
	var body model.Point
	t.Pending, t.inner, body = queue.Carve(rt, name)
	t.AllocaBlock = t.outer.Block
	emit.MoveTo(b, body)
	return t
}

// fillTask translates the task's region.
func (x *tasks) fillTask(b, rt *model.Builder, t *task, name, purpose string) {
	closeExit := x.exits.PushLate(b)
	x.PushAllocas(t.inner)
	x.enterContext(b, t.context, t.Entry)
	if c := t.context; c.handle == len(c.early) {
		handle := t.op.Operand("event_handle")
		defer x.Bind(handle, t.event)
		x.Bind(handle, b.FieldAddr(c.typ, c.memory, c.handle, "omp.task.event"))
	}
	x.reducer.Join(b, t.reductions, t.Entry)
	last := x.EmitBody(b, t.op.Regions[0], name,
		"%s It is built in place, in @%s, and outlined later. Its allocas go to %%%s.%s%s%s",
		purpose, b.Function().Name(), t.Entry.Name(), t.context.all, t.reductions,
		explain.SentenceIf(t.context.memory != nil,
			"What is copied in lives on the heap, as the task may outlive its creator."))
	x.leaveContext(b, t.context, last)
	x.PopAllocas()
	closeExit(t.Exit)
	t.Direct = []model.Value{x.queue.FakeParam(rt, t.Pending, types.I32, "global.tid", false, t.outer, t.inner)}
}

// closeTask queues a finished task for outlining, and moves both cursors past it.
func (x *tasks) closeTask(b, rt *model.Builder, t *task) {
	x.queue.Add(t.Pending)
	emit.MoveTo(rt, t.Exit.Start())
	emit.MoveTo(b, rt.Point)
	x.Leave(b, "The region is complete and waits to be outlined. Code goes on in %%%s.", t.Exit.Name())
}

// createTask swaps the stand-in call for the calls that create and start the task.
func (x *tasks) createTask(rt *model.Builder, t *task, fn *model.Func, standIn *model.Instr) string {
	defer x.Because("to hand the task to the runtime").End()
	emit.MoveBefore(rt, standIn)
	x.runtime.Declare("__kmpc_omp_task_alloc")
	thread := x.runtime.ThreadID(rt, t.ident)
	record, _ := x.allocateTask(rt, t, thread, fn, standIn)
	x.storePriority(rt, t, record)
	x.tasking.RegisterAffinity(rt, t.op, t.ident, thread, record)
	list := x.tasking.DependArray(rt, t.deps, t.AllocaBlock)

	did := "__kmpc_omp_task_alloc makes a task, and the runtime queues it"
	if len(t.Captures) > 0 {
		did = "__kmpc_omp_task_alloc makes a task with its own copy of that struct, and the runtime queues it"
	}
	if t.cond != nil {
		rt.SplitBlock("if.end", true)
		join := rt.Before
		deferred, atOnce := emit.SplitIfElse(t.cond, join)
		emit.MoveBefore(rt, atOnce)
		if t.staysInGraph { // with nothing left to wait for, its flags have it run at once
			x.tasking.Await(rt, t.ident, thread, t.deps, list)
			deferred = join
		} else {
			args := []model.Value{thread, record}[:len(fn.Params())]
			x.tasking.RunNow(rt, t.ident, thread, record, t.deps, list, func() { rt.Call(fn, "", args...) })
		}
		emit.MoveBefore(rt, deferred)
		did += ", or runs it at once if the condition is false"
	}
	x.tasking.Spawn(rt, t.ident, thread, record, t.deps, list)
	if len(t.deps) > 0 {
		did += ", to start when the tasks that it depends on are done"
	}
	x.enterTask(rt, fn, standIn)
	return did + "."
}

// allocateTask emits the task's record and copies its captures there. It returns
// the record and the address of the copy.
func (x *tasks) allocateTask(
	rt *model.Builder, t *task, thread model.Value, fn *model.Func, standIn *model.Instr,
) (record, shareds model.Value) {
	defer x.Because("to make the task's record, with its own copy of the captures").End()
	layout := x.Module.Layout()
	flags := x.flagsOf(rt, t)
	size, captures := rt.I64(0), queue.ArgStruct(standIn, 1)
	if captures != nil {
		if captures != standIn.Operand(1) && x.Defect(defect.GPUTaskCrash) {
			x.Fail(t.op, "LLVM 22 crashes here, as it takes a cast of %%%s for the alloca itself (defect %s)",
				captures.Name(), defect.GPUTaskCrash)
		}
		size = rt.I64(int64(layout.StoreSize(captures.Props().Elem)))
	}
	record = x.runtime.Call(rt, "__kmpc_omp_task_alloc", t.ident, thread, flags,
		rt.I64(int64(layout.StoreSize(x.tasking.Header()))), size, fn)
	if t.event != nil {
		x.makeEvent(rt, t, thread, record)
	}
	if t.context.destructor != nil {
		rt.Store(t.context.destructor, rt.FieldAddr(x.tasking.Header(), record, 3, ""))
	}
	if captures != nil {
		shareds = rt.Load(model.Ptr, record, "")
		x.Memcpy(rt, shareds, standIn.Operand(1), size, 1, 1)
	}
	return record, shareds
}

// enterTask has the outlined function find its captures through the task's
// record, which is what the runtime passes, and drops the stand-in call.
func (x *tasks) enterTask(rt *model.Builder, fn *model.Func, standIn *model.Instr) {
	defer x.Because("since the runtime calls the function, and passes it the task's record").End()
	standIn.Erase()
	emit.MoveTo(rt, fn.Entry().Start())
	if len(fn.Params()) > 1 {
		record := fn.Params()[1]
		users := record.Users()
		shareds := rt.Load(model.Ptr, record, "")
		for _, user := range users {
			user.ReplaceOperand(record, shareds)
		}
	}
}
