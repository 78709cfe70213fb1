package frontend

import (
	"sync"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// taskFrame holds that what a deferred task reads of its creator's own memory
// stays as it was until the task has run.
func (c *checker) taskFrame(task *mlir.Op) {
	if !isDeferred(task) || task.Name == "omp.taskloop" && !task.Has("nogroup") || c.isSerial(task) {
		return
	}
	future := sync.OnceValue(func() future { return c.futureOf(task) })
	overwritten := func(object *mlir.Value) bool {
		return c.any(c.accesses[object], func(a access) bool {
			return a.effect&writes != 0 && !contains(task, a.op) && future().ops[a.op]
		})
	}
	for _, object := range c.objectsIn(task) {
		if !c.isOwnedBy(frameOf(task.Parent()), object) {
			continue
		}
		uses := c.within(object, task)
		switch {
		case len(uses) == 0:
		case isTemporary(object):
			if uses[0].effect != writes && future().leaves {
				c.warn(defect.TaskReadsTemporary, task, nil,
					"flang has the task read a temporary in its creator's frame, which may be gone when the task runs")
			}
		case c.onlyCopiedInside(uses) && (future().leaves || overwritten(object)):
			c.warn(defect.NestedTaskCapture, task, object,
				"flang does not make %s firstprivate in this task, so the construct inside it copies a later value",
				c.called(object))
		case isBlockVariable(object) && c.onlyRead(uses) && (future().leaves || overwritten(object)):
			c.warn(defect.BlockVariableShared, task, object,
				"flang does not make the block's %s firstprivate, so the task reads it when it has changed or is gone",
				c.called(object))
		}
	}
}

// isDeferred reports whether an op makes tasks that may run later, and on another thread.
func isDeferred(op *mlir.Op) bool {
	return (op.Name == "omp.task" || op.Name == "omp.taskloop") && !isConstant(op.Operand("if_expr"), 0)
}

// isSerial reports whether an op is known to run outside any team, where the
// runtime runs each task at once: no call on the way to it from main is in one.
func (f *flow) isSerial(op *mlir.Op) bool {
	seen := map[*mlir.Op]bool{}
	for todo := []*mlir.Op{op}; len(todo) > 0; todo = todo[1:] {
		around := nearest(todo[0], "omp.parallel", "omp.teams", "llvm.func")
		if around == nil || around.Name != "llvm.func" || !f.spend() {
			return false
		}
		name := around.Attr("sym_name").Str()
		if name == "_QQmain" || seen[around] {
			continue
		}
		if len(f.calls[name]) == 0 || f.globals[name] != nil {
			return false // its callers are elsewhere, or it is called by its address
		}
		seen[around], todo = true, append(todo, f.calls[name]...)
	}
	return f.module.Symbol("_QQmain") != nil
}

// isBlockVariable reports whether an object is declared in a block construct inside
// an OpenMP one. Every other variable there is a private copy.
func isBlockVariable(object *mlir.Value) bool {
	return defName(object) == "llvm.alloca" && isConstruct(holder(object)) && !isTemporary(object) &&
		!isPrivateCopy(object)
}

// onlyRead reports whether accesses read a variable plainly, or pass it to a procedure.
func (f *flow) onlyRead(uses []access) bool {
	return !f.any(uses, func(a access) bool { return a.effect&writes != 0 || a.op.Name == "omp.atomic.read" })
}

// isOwnedBy reports whether an object is private to the code that runs in a frame.
func (f *flow) isOwnedBy(frame *mlir.Op, object *mlir.Value) bool {
	if frame == nil || frameOf(holder(object)) != frame {
		return false
	}
	if defName(object) == "llvm.alloca" {
		return true
	}
	_, kind := f.itemOf(object)
	return kind == private
}

// onlyCopiedInside reports whether a task uses a variable only to give the
// tasks and target regions inside it their copies.
func (f *flow) onlyCopiedInside(uses []access) bool {
	copies := func(a access) bool {
		switch a.op.Name {
		case "omp.task", "omp.taskloop":
			return a.effect == reads
		case "omp.map.info":
			return a.op.Attr("map_capture_type").Str() == "ByCopy"
		}
		return false
	}
	return f.any(uses, copies) && f.onlyRead(uses)
}
