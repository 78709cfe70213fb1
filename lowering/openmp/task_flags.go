package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/model"
)

// taskFlags are the runtime's flags for a new task.
type taskFlags int64

const (
	taskTied  taskFlags = 0x01
	taskFinal taskFlags = 0x02
	// taskAtOnce has the thread that starts the task run it. The runtime calls it merged_if0.
	taskAtOnce     taskFlags = 0x04
	taskDestructor taskFlags = 0x08
	taskPriority   taskFlags = 0x20
	taskDetachable taskFlags = 0x40
)

// flagsOf emits the flags that a task's clauses ask for.
func (x *tasks) flagsOf(rt *model.Builder, t *task) model.Value {
	flags := model.Value(rt.I32(int64(taskTied)))
	add := func(more model.Value) { flags = rt.Binary(model.OpOr, 0, more, flags, "") }
	if t.op.Has("untied") {
		flags = rt.I32(0)
	}
	if final := t.final; final != nil {
		if t.op.Name == "omp.taskloop" && final != rt.Bool(true) &&
			x.DefectBy(defect.TaskloopAlwaysFinal, x.Harm.TaskloopAlwaysFinal(t.op)) {
			final = rt.Bool(true)
		}
		add(rt.Select(final, rt.I32(int64(taskFinal)), rt.I32(0), ""))
	}
	if t.op.Has("mergeable") && x.DefectWhen(defect.MergeableRunsAtOnce, x.worthDeferring(t)) {
		add(rt.I32(int64(taskAtOnce)))
	}
	if t.priority != nil {
		add(rt.I32(int64(taskPriority)))
	}
	if t.event != nil && !x.DefectBy(defect.DetachIgnored, x.Harm.DetachIgnored(t.op)) {
		add(rt.I32(int64(taskDetachable)))
	}
	if t.staysInGraph {
		add(rt.Select(t.cond, rt.I32(0), rt.I32(int64(taskAtOnce)), ""))
	}
	if t.context.destructor != nil {
		add(rt.I32(int64(taskDestructor)))
	}
	return flags
}

// worthDeferring returns the condition under which a task is slower for running
// at once. It is "" if a loop makes many, which other threads could share.
func (x *tasks) worthDeferring(t *task) string {
	if t.cond == nil && t.final == nil && query.Repeats(t.op) {
		return ""
	}
	return "another thread could have run the task"
}

// storePriority puts a task's priority in its record, where the runtime reads 32 bits.
func (x *tasks) storePriority(rt *model.Builder, t *task, record model.Value) {
	priority := t.priority
	if priority == nil || t.op.Name == "omp.taskloop" && x.Defect(defect.PriorityLost) {
		return
	}
	if model.IntBits(priority.Type()) < 32 && !x.Defect(defect.PriorityLost) {
		priority = emit.Resize(rt, priority, types.I32)
	}
	zero := rt.I32(0)
	at := rt.GEP(model.InBounds, model.StructOf(model.Ptr), record, "", zero, zero)
	at = rt.GEP(model.InBounds, model.StructOf(x.tasking.Header().Fields...), at, "", zero, rt.I32(4))
	rt.Store(priority, rt.GEP(model.InBounds, model.StructOf(model.Ptr, model.Ptr), at, "", zero, zero))
}
