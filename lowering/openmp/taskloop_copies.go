package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// The runtime makes a taskloop's tasks by copying a pattern, which itself never
// runs. It calls one function of ours for each copy, and another as each task or
// pattern ends.

// leadingCaptures returns the start of a taskloop's captures: its range, and its context.
func leadingCaptures() model.Type { return model.StructOf(types.I64, types.I64, types.I64, model.Ptr) }

// taskCopier writes the function that gives each copy of a taskloop's task a
// context of its own, made from the first one's.
func (x *tasks) taskCopier(b, rt *model.Builder, t *task) *model.Func {
	defer x.Because("to give each task of the loop its own private copies").End()
	fn := x.Module.NewFunc("omp_taskloop_dup", model.FuncOf(types.Void, model.Ptr, model.Ptr, types.I32),
		model.SymbolProps{Linkage: enum.LinkageInternal})
	for i, name := range [...]string{"dest_task", "src_task", "lastprivate_flag"} {
		fn.Params()[i].SetName(name)
	}
	at := rt.At(fn.NewBlock("entry", nil).End()).Under(x.HelperLoc(rt.Loc))
	leading := leadingCaptures()
	var slots [2]model.Value
	for i, name := range [...]string{"destPtr", "srcPtr"} {
		shareds := at.GEP(0, model.StructOf(x.tasking.Header(), leading), fn.Params()[i], "", at.I32(0), at.I32(1))
		slots[i] = at.GEP(0, leading, shareds, name, at.I32(0), at.I32(3))
	}

	inner, c := b.At(at.Point).Under(x.HelperLoc(b.Loc)), t.context
	from := inner.Load(model.Ptr, slots[1], "omp.taskloop.context.src")
	to := x.Malloc(inner, c.typ, "omp.taskloop.context.dest")
	inner.Store(to, slots[0])
	copies := make(private.List, len(c.early))
	for i, field := range c.fields(inner, from) {
		p := *c.early[i]
		p.Source = func(b *model.Builder) model.Value {
			if p.Arg.Type.Kind != mlir.TypePtr {
				return b.Load(x.Type(p.Arg.Type), field, "")
			}
			return field
		}
		copies[i] = &p
	}
	x.noteCopierCrashes(c.early)
	x.initEarly(inner, copies, c.fields(inner, to))
	x.privates.CopyIn(inner, at, t.op, copies)
	at.At(inner.Block.End()).Ret()
	return fn
}

// noteCopierCrashes notes the defects at which LLVM 22 stops as it writes that function.
func (x *tasks) noteCopierCrashes(early private.List) {
	afterStraight := false
	for _, p := range early {
		init := p.Decl.Region("init_region")
		if init == nil {
			continue
		}
		if p.Arg.Type.Kind != mlir.TypePtr && p.InitReadsOriginal() {
			x.Defect(defect.TaskloopCopyCrash)
		}
		if afterStraight && len(init.Blocks) > 1 {
			x.Defect(defect.TaskloopInitCrash)
		}
		afterStraight = len(init.Blocks) == 1
	}
}

// taskDestructor writes the function that frees a task's context, which the
// runtime calls for a pattern too. It returns nil if the body is to do that.
func (x *tasks) taskDestructor(op *mlir.Op, c *taskContext) *model.Func {
	// A device's runtime runs the pattern itself, and calls no destructor.
	if c.memory == nil || x.Device || x.DefectWhen(defect.TaskloopLeaks, x.leakShows(op, c)) {
		return nil
	}
	defer x.Because("to free the copies of each task of the loop, and of their pattern").End()
	fn := x.Module.NewFunc("omp_taskloop_free", model.FuncOf(types.I32, types.I32, model.Ptr),
		model.SymbolProps{Linkage: enum.LinkageInternal})
	fn.Params()[1].SetName("task")
	b := &model.Builder{Module: x.Module, Point: fn.NewBlock("entry", nil).End(), FoldWithLayout: true}
	captures := b.Load(model.Ptr, fn.Params()[1], "")
	memory := b.Load(model.Ptr, b.FieldAddr(leadingCaptures(), captures, 3, ""), "omp.taskloop.context")
	copies := make(private.List, len(c.early))
	for i, field := range c.fields(b, memory) {
		p := *c.early[i]
		p.Copy = field
		if p.Arg.Type.Kind != mlir.TypePtr {
			p.Copy = b.Load(x.Type(p.Arg.Type), field, "")
		}
		copies[i] = &p
	}
	x.privates.Free(b, copies)
	x.free(b, memory)
	b.At(b.Block.End()).Ret(b.I32(0))
	return fn
}

// smallContext is the most bytes that a program can lose with each taskloop and hardly notice.
const smallContext = 256

// leakShows returns the condition under which losing one context for each run of
// a taskloop costs much, or "" if that is to be expected.
func (x *tasks) leakShows(op *mlir.Op, c *taskContext) string {
	ownsMemory := func(p *private.Var) bool { return p.Decl.Region("dealloc_region") != nil }
	large := x.Module.Layout().Size(c.typ) > smallContext || slices.ContainsFunc(c.early, ownsMemory)
	if large && !x.Flow.RunsOnce(op) {
		return ""
	}
	return "the taskloop is met very many times"
}
