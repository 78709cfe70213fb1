package device

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// A GPU's runtime has fewer functions than the host's, and constructs are lowered
// alike for both. Once they are, each call that would not link is replaced: by
// another call, by nothing, or by a function of the module's own.

// A substitute stands in for a function that a GPU's runtime lacks.
type substitute struct {
	// replace emits what stands for a call, and returns what stands for its result, or nil.
	replace func(d *Side, b *model.Builder, call *model.Instr) model.Value
	// beyondLLVM means that LLVM 22 never emits the call.
	beyondLLVM bool
}

// A GPU runs a task at once, and gives an ordered loop to one thread, so there is nothing to wait for.
func dropCall(*Side, *model.Builder, *model.Instr) model.Value { return nil }

var substitutes = map[omprt.Func]substitute{
	"__atomic_load":               {replace: (*Side).callLocked},
	"__atomic_store":              {replace: (*Side).callLocked},
	"__atomic_exchange":           {replace: (*Side).callLocked},
	"__atomic_compare_exchange":   {replace: (*Side).callLocked},
	"__kmpc_doacross_wait":        {replace: dropCall},
	"__kmpc_doacross_post":        {replace: dropCall},
	"__kmpc_doacross_init":        {dropCall, true},
	"__kmpc_doacross_fini":        {dropCall, true},
	"__kmpc_omp_taskwait_deps_51": {dropCall, true},
	"__kmpc_taskloop_5":           {(*Side).callPlainTaskloop, true},
}

// supplyRuntime replaces the calls that constructs make of what a GPU's runtime
// lacks. One with no substitute is refused at its construct.
func (d *Side) supplyRuntime() {
	defer d.Because("since a GPU's runtime lacks the function that the host would call").End()
	defer d.WorkOn(d.Op())
	for _, fn := range slices.Collect(d.Module.Funcs()) {
		name := omprt.Func(fn.Name())
		if fn.Entry() != nil || !d.runtime.Lacks(name) {
			continue
		}
		s := substitutes[name]
		replaced := false
		for _, call := range slices.Backward(fn.Users()) {
			op := call.Origin()
			if op == nil || query.Construct(op) == op.Name || call.Func() == nil || !call.Func().Live() {
				continue
			}
			d.WorkOn(op)
			if !s.beyondLLVM && d.Defect(defect.GPUCallMissing) {
				continue
			}
			if s.replace == nil {
				d.Fail(op, "%s needs %s here, which a GPU's runtime does not have", op.Name, name)
			}
			b := &model.Builder{Module: d.Module, Point: model.Before(call), Loc: call.Loc()}
			if result := s.replace(d, b, call); result != nil {
				call.ReplaceAllUses(result)
			}
			call.Erase()
			replaced = true
		}
		if replaced && len(fn.Users()) == 0 {
			d.Report(fmt.Sprintf("A GPU's runtime has no %s, so its calls were replaced.", name))
			fn.Erase()
		}
	}
}

func argsOf(call *model.Instr) []model.Value {
	args := make([]model.Value, call.NumArgs())
	for i := range args {
		args[i] = call.Operand(i)
	}
	return args
}

// callPlainTaskloop leaves out the strict flag. A GPU makes one task of the loop whatever it is told.
func (d *Side) callPlainTaskloop(b *model.Builder, call *model.Instr) model.Value {
	const strict = 10
	return d.runtime.Call(b, "__kmpc_taskloop", slices.Delete(argsOf(call), strict, strict+1)...)
}

// callOwn calls the module's own version of a runtime function, which write fills on first use.
func (d *Side) callOwn(b *model.Builder, call *model.Instr, write func(*model.Builder, []*model.Param)) model.Value {
	args := argsOf(call)
	name := ".omp.gpu." + strings.TrimPrefix(strings.TrimLeft(string(omprt.Callee(call)), "_"), "kmpc_")
	fn := d.Module.Func(name)
	if fn == nil {
		attrs := model.Keywords("convergent", "nounwind")
		for _, inherited := range [...]string{"target-cpu", "target-features"} {
			if attr, ok := call.Func().Props().Attrs.Func.Get(inherited); ok {
				attrs = attrs.With(attr)
			}
		}
		fn = d.Module.NewFunc(name, omprt.Lookup(omprt.Callee(call)).Signature(d.Module),
			model.SymbolProps{Linkage: enum.LinkageInternal, Attrs: model.Attrs{Func: attrs}})
		for i, param := range omprt.Lookup(omprt.Callee(call)).Params {
			fn.Params()[i].SetName(param.Name)
		}
		entry := fn.NewBlock("entry", nil)
		d.Module.Place(entry, "it is the function's entry block")
		write(&model.Builder{Module: d.Module, Point: entry.End()}, fn.Params())
	}
	for i, t := range fn.Sig().Params {
		if model.IsPointer(t) {
			args[i] = emit.Generic(b, args[i])
		}
	}
	return b.Call(fn, "", args...)
}

// callLocked stands for a function of the atomic library. It copies the bytes under one lock.
func (d *Side) callLocked(b *model.Builder, call *model.Instr) model.Value {
	name := omprt.Callee(call)
	return d.callOwn(b, call, func(b *model.Builder, p []*model.Param) {
		size, object := p[0], p[1]
		move := func(to, from model.Value) { d.Memcpy(b, to, from, size, 1, 1) }
		var equal *model.Instr
		if name == "__atomic_compare_exchange" {
			equal = b.Alloca(types.I1, "equal")
		}
		ident, thread := d.runtime.Caller(b)
		lock := emit.GenericConstant(d.runtime.CriticalLock(".atomic"))
		d.runtime.InTurns(b, func() {
			d.runtime.Call(b, "__kmpc_critical", ident, thread, lock)
			switch name {
			case "__atomic_load":
				move(p[2], object)
			case "__atomic_store":
				move(object, p[2])
			case "__atomic_exchange":
				move(p[3], object)
				move(object, p[2])
			default:
				same := sameBytes(b, object, p[2], size)
				b.Store(same, equal)
				move(b.Select(same, object, p[2], ""), b.Select(same, p[3], object, ""))
			}
			d.runtime.Call(b, "__kmpc_end_critical", ident, thread, lock)
		})
		if equal == nil {
			b.Ret()
		} else {
			b.Ret(b.Load(types.I1, equal, ""))
		}
	})
}

// sameBytes emits a loop that compares two objects, whose size is not 0. b must be at a block's end.
func sameBytes(b *model.Builder, x, y, size model.Value) model.Value {
	before, loop := b.Block, b.Block.NewAfter("compare")
	done := loop.NewAfter("compare.done")
	b.Br(loop)
	b.Point = loop.End()
	i := b.Phi(size.Type(), "")
	byteOf := func(object model.Value) model.Value {
		return b.Load(types.I8, b.GEP(model.InBounds, types.I8, object, "", i), "")
	}
	same := b.ICmp(enum.IPredEQ, byteOf(x), byteOf(y), "same")
	next := b.Add(i, b.Int(size.Type(), 1), "")
	i.AddIncoming(b.Int(size.Type(), 0), before)
	i.AddIncoming(next, loop)
	b.CondBr(b.Binary(model.OpAnd, 0, same, b.ICmp(enum.IPredULT, next, size, ""), ""), loop, done)
	b.Point = done.End()
	return same
}
