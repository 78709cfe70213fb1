package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A detached task completes once its body has ended and its event is fulfilled.
// The event's handle is firstprivate in the task, and exists only after the task
// does. So the creator stores it twice: in the variable, and in the task's context.

// noHandle is the field of a context that holds no event's handle.
const noHandle = -1

// handleField returns the field of a task's context for its own event's handle,
// or noHandle if the body has no use for one. flang lists the handle as
// firstprivate only where the creator has it as private; otherwise the field is
// a new one, after the early variables.
func (x *tasks) handleField(op *mlir.Op, early private.List) int {
	handle := op.Operand("event_handle")
	if handle == nil {
		return noHandle
	}
	field := slices.IndexFunc(early, func(p *private.Var) bool { return p.Original == handle })
	var used bool
	suffers := true
	if field >= 0 {
		used = query.IsUsed(early[field].Arg, op)
	} else {
		// A shared handle stays right until the next task's takes its place.
		field, suffers = len(early), !x.Flow.RunsOnce(op)
		used = query.UsedInside(handle, op) && !childShares(op, handle)
	}
	if !used || x.DefectIf(defect.DetachStaleHandle, suffers) {
		return noHandle
	}
	return field
}

// childShares reports whether a task inside a task uses a variable in place. The
// child may run after its parent's context is freed, so the variable cannot move there.
func childShares(task *mlir.Op, variable *mlir.Value) bool {
	for op := range task.Walk() {
		if op != task && (op.Name == "omp.task" || op.Name == "omp.taskloop") && query.UsedInside(variable, op) {
			return true
		}
	}
	return false
}

// makeEvent has the runtime make a task's event, and stores its handle.
func (x *tasks) makeEvent(rt *model.Builder, t *task, thread, record model.Value) {
	defer x.Because("to make the event that completes the task").End()
	event := x.runtime.Call(rt, "__kmpc_task_allow_completion_event", t.ident, thread, record)
	variable := emit.Generic(rt, t.event)
	handle := rt.Cast(model.OpPtrToInt, event, types.I64, "")
	rt.Store(handle, variable)
	if c := t.context; c.handle != noHandle {
		rt.Store(handle, rt.FieldAddr(c.typ, c.memory, c.handle, "omp.task.event"))
	}
}

// staysInGraph reports whether a task that may be undeferred must still have its
// dependences recorded. A detached one must: it outlasts its body, and later tasks wait for it.
func (x *tasks) staysInGraph(t *task) bool {
	undeferred := t.cond != nil && t.cond != x.Module.Bool(true)
	return undeferred && t.event != nil && len(t.deps) > 0 && !x.Device && !x.Defect(defect.DetachUndeferred)
}
