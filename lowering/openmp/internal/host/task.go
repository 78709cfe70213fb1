package host

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/tasking"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// targetTask is the task around a launch or a transfer that has a nowait or a
// depend clause, or a thread limit.
type targetTask struct {
	op    *mlir.Op
	outer model.Point // where the construct's allocas go
	// device is nil if the work stays on the host. Such a task is never deferred.
	device model.Value
	arrays arrayArgs
	// limited means that the work sets a thread limit, which must end with it.
	limited bool
}

// deferred reports whether the encountering thread goes on without waiting.
func (t targetTask) deferred() bool { return t.device != nil && t.op.Has("nowait") }

// carried returns the map arrays that are on the stack. A deferred task takes
// copies, as it may run when their frame is gone.
func (h *Side) carried(t targetTask) []model.Value {
	if !t.deferred() || h.Defect(defect.TargetTaskDeadFrame) {
		return nil
	}
	return slices.DeleteFunc([]model.Value{t.arrays.bases, t.arrays.begins, t.arrays.sizes, t.arrays.mappers},
		func(v model.Value) bool {
			_, constant := v.(model.Constant)
			return constant
		})
}

// inTargetTask has work emit its code at the runtime cursor, with its allocas at
// the point that it is given. If the construct needs a task, that code becomes
// a region of its own and is queued:
//
//	target.task.alloca → target.task.body … → target.task.cont
func (h *Side) inTargetTask(rt *model.Builder, t targetTask, work func(allocas model.Point)) {
	if !t.op.Has("nowait") && len(h.tasking.DependencesOf(t.op)) == 0 && !t.limited {
		work(t.outer)
		return
	}
	defer h.Because("to wrap the work in a task, for its nowait, depend or thread_limit clause").End()
	body := rt.SplitBlock("target.task.body", true)
	p := &queue.Pending{}
	p.Entry, p.AllocaBlock = rt.SplitBlock("target.task.alloca", true), t.outer.Block
	allocas := p.Entry.Start()
	h.Module.Place(p.Entry, queue.OwnEntry)
	thread := h.queue.FakeParam(rt, p, types.I32, "global.tid", false, t.outer, allocas)
	rt.Point = body.End()
	work(allocas)
	p.Exit = h.continueIn(rt, "target.task.cont")

	p.Direct = append([]model.Value{thread}, h.carried(t)...)
	deps := h.tasking.DependencesOf(t.op)
	p.Finish = func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string {
		return h.spawnTargetTask(rt, t, deps, fn, standIn)
	}
	h.queue.Add(p)
	h.Part(rt, "target task", "The work is wrapped in a task, which is outlined later.%s%s",
		explain.SentenceIf(t.deferred(), "With nowait, this thread will not wait for it."),
		explain.SentenceIf(len(deps) > 0, "It starts once the tasks that it depends on are done."))
}

// taskLayout is the memory of a target task: the runtime's header, and then the
// copies of the map arrays.
type taskLayout struct {
	whole, header model.Type
	copies        *types.StructType // nil if there are none
	// shareds is the struct of the other captures, or nil.
	shareds *model.Instr
}

// sharedsOf emits the address of the task's own copy of the captures.
func (l taskLayout) sharedsOf(b *model.Builder, task model.Value) model.Value {
	field := b.FieldAddr(l.whole, task, 0, "")
	if l.copies != nil {
		field = b.FieldAddr(l.header, field, 0, "")
	}
	return b.Load(model.Ptr, field, "")
}

// sharedsSize returns how many bytes of captures the runtime must add to the task's
// record.
func (l taskLayout) sharedsSize(b *model.Builder) model.Value {
	if l.shareds == nil {
		return b.I64(0)
	}
	return emit.StoreSize(b, l.shareds.Props().Elem)
}

// arrayAllocaOf returns the alloca that a map array's address leads back to.
func arrayAllocaOf(v model.Value) *model.Instr {
	in := v.(*model.Instr)
	for in.Op() != model.OpAlloca {
		in = in.Operand(0).(*model.Instr)
	}
	return in
}

// spawnTargetTask swaps the stand-in call for the calls that make the task and run it.
func (h *Side) spawnTargetTask(
	rt *model.Builder, t targetTask, deps []tasking.Dependence, fn *model.Func, standIn *model.Instr,
) string {
	defer h.Because("to have the runtime do the work as a task").End()
	m, carried := h.Module, h.carried(t)
	if len(carried) == 4 && h.Defect(defect.DeferredArraysSwapped) {
		carried[2], carried[3] = carried[3], carried[2]
	}
	header := h.tasking.Header()
	l := taskLayout{whole: header, header: header, shareds: queue.ArgStruct(standIn, 1+len(carried))}
	if len(carried) > 0 {
		l.copies = m.NewStruct("struct.privates")
		for _, array := range carried {
			l.copies.Fields = append(l.copies.Fields, arrayAllocaOf(array).Props().Elem)
		}
		whole := m.NewStruct("struct.task_with_privates")
		whole.Fields = []model.Type{header, l.copies}
		l.copies.Opaque, whole.Opaque, l.whole = false, false, whole
	}
	proxy := h.taskProxy(rt, fn, l)

	emit.MoveBefore(rt, standIn)
	ident := h.runtime.Ident(rt)
	allocator, extra := omprt.Func("__kmpc_omp_task_alloc"), []model.Value(nil)
	if t.deferred() {
		allocator, extra = "__kmpc_omp_target_task_alloc", []model.Value{t.device}
	}
	h.runtime.Declare(allocator)
	thread := h.runtime.ThreadID(rt, ident)
	task := h.runtime.Call(rt, allocator, append([]model.Value{ident, thread, rt.I32(0), emit.StoreSize(rt, l.whole),
		l.sharedsSize(rt), proxy}, extra...)...)
	if l.shareds != nil {
		h.Memcpy(rt, l.sharedsOf(rt, task), l.shareds, l.sharedsSize(rt), 1, 1)
	}
	if l.copies != nil {
		copies := rt.FieldAddr(l.whole, task, 1, "")
		for i, array := range carried {
			h.Memcpy(rt, rt.FieldAddr(l.copies, copies, i, ""), array, emit.StoreSize(rt, l.copies.Fields[i]), 1, 1)
		}
	}

	list := h.tasking.DependArray(rt, deps, t.outer.Block)
	did := "The runtime runs it later, through @" + proxy.Name() + "." +
		explain.SentenceIf(len(carried) > 0, "The task carries its own copies of the map arrays.")()
	if t.deferred() {
		h.tasking.Spawn(rt, ident, thread, task, deps, list)
	} else {
		h.tasking.RunNow(rt, ident, thread, task, deps, list, func() { rt.Call(proxy, "", thread, task) })
		did = "This thread runs it itself, through @" + proxy.Name() + ", as soon as its dependences allow."
	}
	standIn.Erase()
	return did
}

// taskProxy makes the function that the runtime calls to run a target task. It
// unpacks the task and calls fn.
func (h *Side) taskProxy(rt *model.Builder, fn *model.Func, l taskLayout) *model.Func {
	defer h.Because("to unpack a target task's record, and call its function").End()
	proxy := h.Module.NewFunc(".omp_target_task_proxy_func", model.FuncOf(types.Void, types.I32, model.Ptr),
		model.SymbolProps{Linkage: enum.LinkageInternal})
	thread, task := proxy.Params()[0], proxy.Params()[1]
	thread.SetName("thread.id")
	task.SetName("task")
	b, args := h.helperCursor(rt, proxy), []model.Value{thread}
	if l.copies != nil {
		copies := b.FieldAddr(l.whole, task, 1, "")
		for i := range l.copies.Fields {
			args = append(args, b.FieldAddr(l.copies, copies, i, ""))
		}
	}
	if l.shareds != nil {
		local := b.Alloca(l.shareds.Props().Elem, "structArg")
		h.Memcpy(b, local, l.sharedsOf(b, task), l.sharedsSize(b), local.Props().Align, 1)
		args = append(args, local)
	}
	b.Call(fn, "", args...)
	b.Ret()
	return proxy
}
