package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// taskContext holds a task's private variables. A task may start after its
// creator has returned, so those that are made from their originals are made
// when it is created, in a struct on the heap. The rest are made as it starts.
type taskContext struct {
	all, early private.List
	typ        model.Type
	memory     model.Value // nil if the struct is empty
	// handle is the field for the handle of the task's own event, or noHandle.
	handle int
	// destructor, if not nil, frees the struct in place of the task's body.
	destructor *model.Func
}

// taskContextOf lays out what a task must be given when it is made: each private copy that
// needs its original, which may be gone by the time that the task runs.
func (x *tasks) taskContextOf(op *mlir.Op) *taskContext {
	c := &taskContext{all: x.privates.Of(op)}
	var fields []model.Type
	for _, p := range c.all {
		if p.NeedsOriginal() {
			c.early, fields = append(c.early, p), append(fields, x.TypeOf(p.Decl))
		}
	}
	if c.handle = x.handleField(op, c.early); c.handle == len(fields) {
		fields = append(fields, types.I64)
	}
	c.typ = model.StructOf(fields...)
	return c
}

// createContext makes the early variables at b, and leaves b in a new block,
// called name, that follows.
func (x *tasks) createContext(b, rt *model.Builder, op *mlir.Op, c *taskContext, name string) {
	defer x.Because("to keep the task's copies on the heap, as it may outlive its creator").End()
	start := b.Function().NewBlock(name, nil)
	emit.MoveBefore(b, b.Br(start))
	copying := b.SplitBlock("omp.private.copy", true)
	emit.MoveToTail(b, b.SplitBlock("omp.private.init", true))
	if len(c.early) > 0 || c.handle != noHandle {
		c.memory = x.Malloc(b, c.typ, "omp.task.context_ptr")
		x.initEarly(b, c.early, c.fields(b, c.memory))
	}
	emit.MoveToTail(b, copying)
	x.privates.CopyIn(b, rt, op, c.early)
	b.Point = start.End()
}

// fields returns the address of each early variable in a context.
func (c *taskContext) fields(b *model.Builder, memory model.Value) []model.Value {
	fields := make([]model.Value, len(c.early))
	for i := range fields {
		fields[i] = b.GEP(0, c.typ, memory, "", b.I32(0), b.I32(int64(i)))
	}
	return fields
}

// initEarly sets up each copy of the list in its field of the context.
func (x *tasks) initEarly(b *model.Builder, list private.List, fields []model.Value) {
	for i, p := range list {
		made := x.privates.InitOne(b, p, fields[i])
		emit.MoveToTail(b, b.Block)
		// A variable that is passed by value, such as a character's address and
		// length, lives in its field.
		if p.Copy = fields[i]; made != p.Copy && p.Arg.Type.Kind != mlir.TypePtr {
			b.Store(made, p.Copy)
			p.Copy = b.Load(made.Type(), p.Copy, "")
		}
	}
}

// enterContext makes the late variables, and binds the region's arguments to
// all of them. b is at the start of the task's body.
func (x *tasks) enterContext(b *model.Builder, c *taskContext, allocas *model.Block) {
	defer x.Because("to reach the task's private variables").End()
	for _, p := range c.all {
		if !p.NeedsOriginal() {
			at := emit.CursorAt(b, allocas.BeforeTerminator())
			p.Copy = x.privates.InitOne(at, p, at.Alloca(x.TypeOf(p.Decl), "omp.private.alloc"))
			x.Bind(p.Arg, p.Copy)
		}
	}
	for i, field := range c.fields(b, c.memory) {
		c.early[i].Copy = field
	}
	for _, p := range c.early {
		if p.Arg.Type.Kind != mlir.TypePtr {
			p.Copy = b.Load(x.Type(p.Arg.Type), p.Copy, "")
		}
		x.Bind(p.Arg, p.Copy)
	}
	x.privates.Move(b, c.all)
}

// leaveContext frees the variables at the end of the block that ends the task.
func (x *tasks) leaveContext(b *model.Builder, c *taskContext, last *model.Block) {
	defer x.Because("to free the task's copies").End()
	emit.MoveToTail(b, last)
	if c.destructor != nil {
		x.privates.Free(b, slices.DeleteFunc(slices.Clone(c.all), (*private.Var).NeedsOriginal))
		return
	}
	x.privates.Free(b, c.all)
	if c.memory != nil {
		x.free(b, c.memory)
	}
}

// free frees a context at the end of b's block.
func (x *tasks) free(b *model.Builder, memory model.Value) {
	free := x.LibraryFunc("free", model.FuncOf(types.Void, model.Ptr))
	emit.TailCall(emit.CursorAt(b, b.Block.BeforeTerminator()), free, "", memory)
}
