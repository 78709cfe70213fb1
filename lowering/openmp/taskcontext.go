package openmp

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// taskContext holds a task's private variables. A task may start after its
// creator has returned, so those that are made from their originals are made
// when it is created, in a struct on the heap. The rest are made as it starts.
type taskContext struct {
	all, early privates
	typ        model.Type
	memory     model.Value // nil if there are no early variables
}

func (x *extension) taskContextOf(op *mlir.Op) *taskContext {
	c := &taskContext{all: x.privatesOf(op)}
	var fields []model.Type
	for _, p := range c.all {
		if p.needsOriginal() {
			c.early, fields = append(c.early, p), append(fields, x.typeOf(p.decl))
		}
	}
	c.typ = model.StructOf(fields...)
	return c
}

// needsOriginal reports whether making the copy reads the original.
func (p *private) needsOriginal() bool {
	if p.decl.Region("copy_region") != nil {
		return true
	}
	if init := p.decl.Region("init_region"); init != nil {
		for op := range p.decl.Walk() {
			if usesAny(op, init.Entry().Args[:1]) {
				return true
			}
		}
	}
	return false
}

// usesAny reports whether op uses one of the values, for itself or a successor.
func usesAny(op *mlir.Op, values []*mlir.Value) bool {
	among := func(operands []*mlir.Value) bool {
		for _, operand := range operands {
			for _, v := range values {
				if operand == v {
					return true
				}
			}
		}
		return false
	}
	for _, succ := range op.Succs {
		if among(succ.Args) {
			return true
		}
	}
	return among(op.Operands)
}

// createContext makes the early variables at b, and leaves b in a new block,
// called name, that follows.
func (x *extension) createContext(b, rt *model.Builder, op *mlir.Op, c *taskContext, name string) {
	start := b.Function().NewBlock(name, nil)
	moveBefore(b, b.Br(start))
	copying := b.SplitBlock("omp.private.copy", true)
	moveToTail(b, b.SplitBlock("omp.private.init", true))
	if len(c.early) > 0 {
		c.memory = x.malloc(b, c.typ, "omp.task.context_ptr")
		x.initEarly(b, c.early, c.fields(b, c.memory))
	}
	moveToTail(b, copying)
	x.copyFirstprivates(b, rt, op, c.early)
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

func (x *extension) initEarly(b *model.Builder, list privates, fields []model.Value) {
	for i, p := range list {
		made := x.initPrivate(b, p, fields[i])
		moveToTail(b, b.Block)
		// A variable that is passed by value, such as a character's address and
		// length, lives in its field.
		if p.copy = fields[i]; made != p.copy && p.arg.Type.Kind != mlir.TypePtr {
			b.Store(made, p.copy)
			p.copy = b.Load(made.Type(), p.copy, "")
		}
	}
}

// enterContext makes the late variables, and binds the region's arguments to
// all of them. b is at the start of the task's body.
func (x *extension) enterContext(b *model.Builder, c *taskContext, allocas *model.Block) {
	for _, p := range c.all {
		if !p.needsOriginal() {
			at := cursorAt(b, allocas.BeforeTerminator())
			p.copy = x.initPrivate(at, p, at.Alloca(x.typeOf(p.decl), "omp.private.alloc"))
			x.Bind(p.arg, p.copy)
		}
	}
	for i, field := range c.fields(b, c.memory) {
		c.early[i].copy = field
	}
	for _, p := range c.early {
		if p.arg.Type.Kind != mlir.TypePtr {
			p.copy = b.Load(x.Type(p.arg.Type), p.copy, "")
		}
		x.Bind(p.arg, p.copy)
	}
}

// leaveContext frees the variables at the end of the block that ends the task.
func (x *extension) leaveContext(b *model.Builder, c *taskContext, last *model.Block) {
	moveToTail(b, last)
	x.freePrivates(b, c.all)
	if c.memory != nil {
		free := x.libraryFunc("free", model.FuncOf(types.Void, model.Ptr))
		tailCall(cursorAt(b, b.Block.BeforeTerminator()), free, "", c.memory)
	}
}

// malloc emits the allocation of one t on the heap.
func (x *extension) malloc(b *model.Builder, t model.Type, name string) model.Value {
	word := x.Module.Layout().IndexType(0)
	end := &model.Expr{Op: model.OpGEP, Typ: model.Ptr, Elem: t, Operands: []model.Constant{b.Zero(model.Ptr), b.I32(1)}}
	size := &model.Expr{Op: model.OpPtrToInt, Typ: word, Operands: []model.Constant{end}}
	fn := x.libraryFunc("malloc", model.FuncOf(model.Ptr, word))
	attrs := fn.Props().Attrs
	if !attrs.Result.Has("noalias") {
		attrs.Result = attrs.Result.With(model.Attr{Name: "noalias"})
		fn.SetAttrs(attrs)
	}
	return tailCall(b, fn, name, size)
}

func tailCall(b *model.Builder, fn *model.Func, name string, args ...model.Value) *model.Instr {
	call := b.Call(fn, name, args...)
	call.SetExtra(model.Extra{Tail: enum.TailTail, CallConv: fn.Props().CallConv})
	return call
}
