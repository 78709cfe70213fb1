package reduce

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A task reduction is the runtime's work. A taskgroup describes each variable,
// with functions that start, combine and free a copy; the runtime keeps a copy
// for each thread, and a task asks for its thread's by the variable's address.
// A GPU's runtime has none of this. There a task runs at once, on the thread that
// made it, so it reduces straight into that thread's variable.
// LLVM 22 refuses all of this, so there is no output of its to match.

// RegisterForTasks describes the variables to the innermost taskgroup.
func (x *Reducer) RegisterForTasks(rt *model.Builder, thread model.Value, list List, allocas *model.Block) {
	defer x.Because("to describe a task reduction to the runtime").End()
	if len(list) > 0 && !x.GPU {
		items := x.describeTaskReductions(rt, list, allocas, func(r *Var) model.Value { return x.Value(r.Original) })
		x.runtime.Call(rt, "__kmpc_taskred_init", thread, rt.I32(int64(len(list))), items)
	}
}

// StartTaskModifier opens a taskgroup over this thread's copies, if the
// construct's reduction has the task modifier.
func (x *Reducer) StartTaskModifier(b, rt *model.Builder, op *mlir.Op, list List, allocas model.Point) {
	defer x.Because("to let tasks join this thread's reduction").End()
	if op.Attr("reduction_mod").Str() != "task" || x.GPU {
		return
	}
	emit.Follow(rt, b)
	items := x.describeTaskReductions(rt, list, allocas.Block, func(r *Var) model.Value { return x.Value(r.Arg) })
	ident, thread := x.runtime.Caller(rt)
	x.runtime.Call(rt, "__kmpc_taskred_modifier_init", ident, thread, isWorksharing(rt, op), rt.I32(int64(len(list))),
		items)
}

// FinishTaskModifier closes what StartTaskModifier opened.
func (x *Reducer) FinishTaskModifier(b, rt *model.Builder, op *mlir.Op, list List) {
	defer x.Because("to gather what tasks added to the reduction").End()
	if len(list) > 0 && op.Attr("reduction_mod").Str() == "task" && !x.GPU {
		emit.Follow(rt, b)
		ident, thread := x.runtime.Caller(rt)
		x.runtime.Call(rt, "__kmpc_task_reduction_modifier_fini", ident, thread, isWorksharing(rt, op))
	}
}

// isWorksharing returns the argument that tells the runtime whether a task reduction
// belongs to a worksharing construct or to a parallel one.
func isWorksharing(b *model.Builder, op *mlir.Op) model.Value {
	return emit.ResizeUnsigned(b, b.Bool(op.Name != "omp.parallel"), types.I32)
}

// describeTaskReductions fills in the runtime's array of items.
func (x *Reducer) describeTaskReductions(
	rt *model.Builder, list List, allocas *model.Block, shared func(*Var) model.Value,
) model.Value {
	item := x.Module.Struct("struct.kmp_taskred_input_t", model.Ptr, model.Ptr, types.I64, model.Ptr, model.Ptr,
		model.Ptr, types.I32)
	t := model.ArrayOf(uint64(len(list)), item)
	array := rt.At(allocas.BeforeTerminator()).Alloca(t, ".taskred.input")
	for i, r := range list {
		at := emit.ArrayElement(rt, t, array, i, "")
		key, mold, size := shared(r), x.Value(r.Original),
			model.Value(rt.I64(int64(x.Module.Layout().Size(x.copyType(r)))))
		if box := x.boxOf(r); box != nil {
			mold = key
			key, size = box.describe(rt, mold)
		}
		start, free, combine := x.taskReductionHelpers(r)
		for field, v := range [...]model.Value{key, mold, size, start, free, combine, rt.I32(0)} {
			rt.Store(v, rt.FieldAddr(item, at, field, ""))
		}
	}
	return emit.Generic(rt, array)
}

// copyType returns the type of a copy's storage.
func (x *Reducer) copyType(r *Var) model.Type {
	if !r.ByRef {
		return r.Type
	}
	if alloc := r.Decl.Region("allocRegion"); alloc != nil {
		for _, op := range alloc.Entry().Ops {
			if op.Name == "llvm.alloca" {
				return x.Type(op.Attr("elem_type").Type())
			}
		}
	}
	x.Fail(x.Op(), "a task reduction by reference needs an alloca in the alloc region of @%s",
		r.Decl.Attr("sym_name").Str())
	return nil
}

// taskReductionHelpers returns the functions that start, free and combine a copy.
func (x *Reducer) taskReductionHelpers(r *Var) (start, free, combine model.Value) {
	if box := x.boxOf(r); box != nil {
		return x.boxedHelpers(r, box)
	}
	value := func(b *model.Builder, address model.Value) model.Value {
		if r.ByRef {
			return address
		}
		return b.Load(r.Type, address, "")
	}
	keep := func(b *model.Builder, v, address model.Value) {
		if !r.ByRef {
			b.Store(v, address)
		}
	}
	start = x.reductionHelper(r, "init", 2, func(b *model.Builder, p []*model.Param) {
		keep(b, x.InlineValue(b, r.Decl.Region("initializerRegion"), "omp.reduction.neutral", value(b, p[1]), p[0]),
			p[0])
	})
	combine = x.reductionHelper(r, "comb", 2, func(b *model.Builder, p []*model.Param) {
		keep(b, x.InlineValue(b, r.Decl.Region("reductionRegion"), "omp.reduction.nonatomic.body", value(b, p[0]),
			value(b, p[1])), p[0])
	})
	free = x.Module.Zero(model.Ptr)
	if r.Decl.Region("cleanupRegion") != nil {
		free = x.reductionHelper(r, "fini", 1, func(b *model.Builder, p []*model.Param) {
			x.Inline(b, r.Decl.Region("cleanupRegion"), "omp.reduction.cleanup", value(b, p[0]))
		})
	}
	return start, free, combine
}

// reductionHelper returns a declaration's function for one job, writing it on first use.
func (x *Reducer) reductionHelper(
	r *Var, job string, params int, fill func(*model.Builder, []*model.Param),
) *model.Func {
	name := fmt.Sprintf(".omp.taskred.%s.%s", job, r.Decl.Attr("sym_name").Str())
	if fn := x.Module.Func(name); fn != nil {
		return fn
	}
	fn := x.Module.NewFunc(name, model.FuncOf(types.Void, []model.Type{model.Ptr, model.Ptr}[:params]...),
		model.SymbolProps{Linkage: enum.LinkageInternal})
	b := &model.Builder{Module: x.Module, Point: fn.NewBlock("entry", nil).End(), FoldWithLayout: true}
	fill(b, fn.Params())
	b.Ret()
	return fn
}

// Joining is the reductions that a task takes part in.
type Joining struct {
	list List
	// descriptors holds the value of each variable's descriptor, or nil.
	descriptors []model.Value
	onGPU       bool
}

// String returns a space and a sentence about the variables, or nothing.
func (j Joining) String() string {
	if len(j.list) == 0 {
		return ""
	}
	if j.onGPU {
		return fmt.Sprintf(" A GPU runs it at once, so it reduces straight into %s.", j.list.Variables())
	}
	return fmt.Sprintf(" It asks the runtime for its thread's copy of %s.", j.list.Variables())
}

// Enlist reads a task's reductions at b, in its creator. It loads their
// descriptors there, as those may be gone by the time that the task runs.
func (x *Reducer) Enlist(b *model.Builder, op *mlir.Op) Joining {
	defer x.Because("since a task may outlive the descriptor of what it reduces").End()
	j := Joining{list: append(x.Of(op, "in_reduction"), x.Of(op, "reduction")...), onGPU: x.GPU}
	j.descriptors = make([]model.Value, len(j.list))
	for i, r := range j.list {
		if box := x.boxOf(r); box != nil && !x.GPU {
			j.descriptors[i] = b.Load(box.typ, x.Value(r.Original), "omp.taskred.descriptor")
		}
	}
	return j
}

// Join binds a task's reduction arguments to its thread's copies. allocas is the task's own.
func (x *Reducer) Join(b *model.Builder, j Joining, allocas *model.Block) {
	if len(j.list) == 0 {
		return
	}
	defer x.Because("to ask the runtime for this thread's copy of a task reduction").End()
	if x.GPU {
		for _, r := range j.list {
			x.Bind(r.Arg, x.Value(r.Original))
		}
		return
	}
	_, thread := x.runtime.Caller(b)
	find := func(key model.Value) model.Value {
		return x.runtime.Call(b, "__kmpc_task_reduction_get_th_data", thread, b.Zero(model.Ptr), emit.Generic(b, key))
	}
	for i, r := range j.list {
		if descriptor := j.descriptors[i]; descriptor != nil {
			key := b.ExtractValue(descriptor, "", baseField)
			x.Bind(r.Arg, x.boxOf(r).adopt(b, descriptor, key, find(key), allocas))
		} else {
			x.Bind(r.Arg, find(x.Value(r.Original)))
		}
	}
}
