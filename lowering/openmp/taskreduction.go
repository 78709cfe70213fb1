package openmp

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// A task reduction is the runtime's work. A taskgroup describes each variable,
// with functions that start, combine and free a copy; the runtime keeps a copy
// for each thread, and a task asks for its thread's by the variable's address.
// LLVM 22 refuses all of this, so there is no output of its to match.

// registerTaskReductions describes the variables to the innermost taskgroup.
func (x *extension) registerTaskReductions(rt *model.Builder, thread model.Value, list reductions, allocas *model.Block) {
	if len(list) > 0 {
		items := x.describeTaskReductions(rt, list, allocas, func(r *reduction) model.Value { return x.Value(r.original) })
		x.call(rt, "__kmpc_taskred_init", thread, rt.I32(int64(len(list))), items)
	}
}

// startTaskModifier opens a taskgroup over this thread's copies, if the
// construct's reduction has the task modifier.
func (x *extension) startTaskModifier(b, rt *model.Builder, op *mlir.Op, list reductions, allocas model.Point) {
	if op.Attr("reduction_mod").Str() != "task" {
		return
	}
	follow(rt, b)
	items := x.describeTaskReductions(rt, list, allocas.Block, func(r *reduction) model.Value { return x.Value(r.arg) })
	ident, thread := x.caller(rt)
	x.call(rt, "__kmpc_taskred_modifier_init", ident, thread, isWorksharing(rt, op), rt.I32(int64(len(list))), items)
}

// finishTaskModifier closes what startTaskModifier opened.
func (x *extension) finishTaskModifier(b, rt *model.Builder, op *mlir.Op, list reductions) {
	if len(list) > 0 && op.Attr("reduction_mod").Str() == "task" {
		follow(rt, b)
		ident, thread := x.caller(rt)
		x.call(rt, "__kmpc_task_reduction_modifier_fini", ident, thread, isWorksharing(rt, op))
	}
}

func isWorksharing(b *model.Builder, op *mlir.Op) model.Value {
	return resizeUnsigned(b, b.Bool(op.Name != "omp.parallel"), types.I32)
}

// describeTaskReductions fills in the runtime's array of items.
func (x *extension) describeTaskReductions(rt *model.Builder, list reductions, allocas *model.Block, shared func(*reduction) model.Value) model.Value {
	item := x.Module.Struct("struct.kmp_taskred_input_t", model.Ptr, model.Ptr, types.I64, model.Ptr, model.Ptr, model.Ptr, types.I32)
	t := model.ArrayOf(uint64(len(list)), item)
	array := rt.At(allocas.BeforeTerminator()).Alloca(t, ".taskred.input")
	for i, r := range list {
		at := arrayElement(rt, t, array, i, "")
		size := rt.I64(int64(x.Module.Layout().Size(x.copyType(r))))
		start, free, combine := x.taskReductionHelpers(r)
		for field, v := range [...]model.Value{shared(r), x.Value(r.original), size, start, free, combine, rt.I32(0)} {
			rt.Store(v, rt.FieldAddr(item, at, field, ""))
		}
	}
	return generic(rt, array)
}

// copyType returns the type of a copy's storage.
func (x *extension) copyType(r *reduction) model.Type {
	if !r.byRef {
		return r.typ
	}
	if alloc := r.decl.Region("allocRegion"); alloc != nil {
		for _, op := range alloc.Entry().Ops {
			if op.Name == "llvm.alloca" {
				return x.Type(op.Attr("elem_type").Type())
			}
		}
	}
	x.Fail(x.Op(), "a task reduction by reference needs an alloca in the alloc region of @%s", r.decl.Attr("sym_name").Str())
	return nil
}

// taskReductionHelpers returns the functions that start, free and combine a copy.
func (x *extension) taskReductionHelpers(r *reduction) (start, free, combine model.Value) {
	value := func(b *model.Builder, address model.Value) model.Value {
		if r.byRef {
			return address
		}
		return b.Load(r.typ, address, "")
	}
	keep := func(b *model.Builder, v, address model.Value) {
		if !r.byRef {
			b.Store(v, address)
		}
	}
	start = x.reductionHelper(r, "init", 2, func(b *model.Builder, p []*model.Param) {
		keep(b, x.inlineValue(b, r.decl.Region("initializerRegion"), "omp.reduction.neutral", value(b, p[1]), p[0]), p[0])
	})
	combine = x.reductionHelper(r, "comb", 2, func(b *model.Builder, p []*model.Param) {
		keep(b, x.inlineValue(b, r.decl.Region("reductionRegion"), "omp.reduction.nonatomic.body", value(b, p[0]), value(b, p[1])), p[0])
	})
	if free = x.Module.Zero(model.Ptr); r.decl.Region("cleanupRegion") != nil {
		free = x.reductionHelper(r, "fini", 1, func(b *model.Builder, p []*model.Param) {
			x.inline(b, r.decl.Region("cleanupRegion"), "omp.reduction.cleanup", value(b, p[0]))
		})
	}
	return start, free, combine
}

// reductionHelper returns a declaration's function for one job, writing it on first use.
func (x *extension) reductionHelper(r *reduction, job string, params int, fill func(*model.Builder, []*model.Param)) *model.Func {
	name := fmt.Sprintf(".omp.taskred.%s.%s", job, r.decl.Attr("sym_name").Str())
	if fn := x.Module.Func(name); fn != nil {
		return fn
	}
	fn := x.Module.NewFunc(name, model.FuncOf(types.Void, []model.Type{model.Ptr, model.Ptr}[:params]...), model.SymbolProps{Linkage: enum.LinkageInternal})
	b := &model.Builder{Module: x.Module, Point: fn.NewBlock("entry", nil).End(), FoldWithLayout: true}
	fill(b, fn.Params())
	b.Ret()
	return fn
}

// joinTaskReductions binds a task's reduction arguments to its thread's copies,
// and returns a space and a sentence about them, or nothing.
func (x *extension) joinTaskReductions(b *model.Builder, op *mlir.Op) lazy {
	list := append(x.reductionsOf(op, "in_reduction"), x.reductionsOf(op, "reduction")...)
	if len(list) == 0 {
		return sentenceIf(false, "")
	}
	_, thread := x.caller(b)
	for _, r := range list {
		x.Bind(r.arg, x.call(b, "__kmpc_task_reduction_get_th_data", thread, b.Zero(model.Ptr), generic(b, x.Value(r.original))))
	}
	return func() string {
		return fmt.Sprintf(" It asks the runtime for its thread's copy of %s.", list.variables())
	}
}
