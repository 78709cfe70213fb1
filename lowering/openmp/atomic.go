package openmp

import (
	"math/bits"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// memoryOrder is an ordering under its three numberings, and what follows from it.
type memoryOrder struct {
	ir enum.AtomicOrdering
	// c is the number that the atomic library expects, and internal LLVM's own.
	c, internal int64
	// reading is the strongest ordering that a load may take from this one.
	reading            string
	acquires, releases bool
}

var memoryOrders = map[string]memoryOrder{
	"relaxed": {enum.AtomicOrderingMonotonic, 0, 2, "relaxed", false, false},
	"acquire": {enum.AtomicOrderingAcquire, 2, 4, "acquire", true, false},
	"release": {enum.AtomicOrderingRelease, 3, 5, "relaxed", false, true},
	"acq_rel": {enum.AtomicOrderingAcquireRelease, 4, 6, "acquire", true, true},
	"seq_cst": {enum.AtomicOrderingSequentiallyConsistent, 5, 7, "seq_cst", true, true},
}

// atomic is an access to one variable. It is an instruction where the variable
// fits an integer, and otherwise a call of the atomic library.
type atomic struct {
	address model.Value
	typ     model.Type
	order   memoryOrder
	allocas model.Point
	// word is the integer type of the variable's size, or nil if the library is needed.
	word model.Type
	// invalid means that LLVM 22 has no code for the access that verifies, and so none to replay.
	invalid bool
}

// openAtomic describes op's access to a variable, and has the runtime cursor follow b.
func (x *atomics) openAtomic(b, rt *model.Builder, op *mlir.Op, variable *mlir.Value, t *mlir.Type) *atomic {
	if op.Attr("hint").Int() != 0 {
		x.Warn(op, "the hint clause of %s has no effect", op.Name)
	}
	a := &atomic{address: x.Value(variable), typ: x.Type(t), order: memoryOrders["relaxed"], allocas: x.AllocaPoint(b)}
	if order, ok := memoryOrders[op.Attr("memory_order").Str()]; ok {
		a.order = order
	}
	switch size := x.Module.Layout().Bits(a.typ); a.typ.(type) {
	case *types.IntType, *types.FloatType, *types.PointerType:
		if bits.OnesCount64(size) == 1 {
			a.word = model.IntType(size)
		}
		x.noteInvalid(a, a.word == nil || model.IsPointer(a.typ))
	}
	emit.Follow(rt, b)
	return a
}

// noteInvalid notes, if it holds, that LLVM 22 accesses the variable as an integer that cannot be atomic.
func (x *atomics) noteInvalid(a *atomic, holds bool) {
	if holds {
		a.invalid = true
		x.Defect(defect.AtomicTypeInvalid)
	}
}

// named returns a name that starts with the variable's.
func (a *atomic) named(suffix string) string {
	if v, ok := a.address.(interface{ Name() string }); ok {
		return v.Name() + suffix
	}
	return suffix
}

// fromWord gives an integer that was read the variable's own type.
func (a *atomic) fromWord(rt *model.Builder, v model.Value, floatName, pointerName string) model.Value {
	if model.IsPointer(a.typ) {
		return rt.Cast(model.OpIntToPtr, v, a.typ, pointerName)
	}
	return rt.Cast(model.OpBitCast, v, a.typ, floatName)
}

// load emits an atomic load of the variable, as the integer or pointer that stands for its
// type.
func (a *atomic) load(rt *model.Builder, order memoryOrder, name string) *model.Instr {
	return rt.Emit(model.OpLoad, a.word, model.Props{Align: rt.Layout().Align(a.word), Ordering: order.ir}, name,
		a.address)
}

// closeAtomic emits the flush that an ordering implies, under the site of b.
func (x *atomics) closeAtomic(b, rt *model.Builder, needed bool) {
	defer x.Because("to flush memory, as the ordering implies").End()
	if needed {
		x.runtime.Call(rt, "__kmpc_flush", x.runtime.Ident(b))
	}
}

// String says, for an explanation, how the variable is accessed.
func (a *atomic) String() string {
	if a.word == nil {
		return "No instruction can access a " + model.TypeString(a.typ) +
			" atomically, so the atomic library is called."
	}
	return "Its ordering is " + a.order.ir.String() + "."
}

// lowerAtomicRead lowers v = x. Only the read of x is atomic:
//
//	load atomic x → a flush, if the ordering acquires → store to v
func (x *atomics) lowerAtomicRead(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to read the variable in one piece").End()
	a := x.openAtomic(b, rt, op, op.Operand("x"), op.Attr("element_type").Type())
	var v model.Value
	switch a.word {
	case nil:
		reserveName(rt, "omp.atomic.read")
		v, _ = x.libraryLoad(rt, a, a.order, x.Module.Layout().StoreSize(a.typ))
	case a.typ:
		v = a.load(rt, a.order, "omp.atomic.read")
	default:
		v = a.fromWord(rt, a.load(rt, a.order, "omp.atomic.load"), "atomic.flt.cast", "atomic.ptr.cast")
	}
	x.closeAtomic(b, rt, a.order.acquires)
	rt.Store(v, x.Value(op.Operand("v")))
	x.Mark(b, "%s is read in one piece. %s", explain.Variables{op.Operand("x")}, a)
}

// lowerAtomicWrite lowers x = expr. A type that no instruction can store goes to the
// atomic library.
//
//	store atomic x → a flush, if the ordering releases
func (x *atomics) lowerAtomicWrite(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to write the variable in one piece").End()
	a := x.openAtomic(b, rt, op, op.Operand("x"), op.Operand("expr").Type)
	v := x.Value(op.Operand("expr"))
	if a.word == nil {
		reserveName(rt, "omp.atomic.read")
		x.libraryStore(rt, a, v)
	} else {
		if !model.IsPointer(a.typ) {
			v = rt.Cast(model.OpBitCast, v, a.word, "atomic.src.int.cast")
		}
		rt.Emit(model.OpStore, types.Void, model.Props{Align: rt.Layout().Align(v.Type()), Ordering: a.order.ir}, "", v,
			a.address)
	}
	x.closeAtomic(b, rt, a.order.releases)
	x.Mark(b, "%s is written in one piece. %s", explain.Variables{op.Operand("x")}, a)
}

// lowerAtomicUpdate lowers x = f(x), where f is the op's region: as one atomicrmw if there
// is one for f, and else as a loop that tries until no other thread came between.
func (x *atomics) lowerAtomicUpdate(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to update the variable in one piece").End()
	a := x.openAtomic(b, rt, op, op.Operand("x"), op.Regions[0].Entry().Args[0].Type)
	_, _, how := x.update(rt, a, op)
	x.closeAtomic(b, rt, a.order.releases)
	b.Point = rt.Point
	x.Mark(b, "%s is updated by %s. %s", explain.Variables{op.Operand("x")}, how, a)
}

// lowerAtomicCapture lowers a read together with a write or an update.
func (x *atomics) lowerAtomicCapture(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to update the variable and keep its value, in one piece").End()
	read, change := op.Regions[0].Entry().Ops[0], op.Regions[0].Entry().Ops[1]
	kept := "old"
	if read.Name != "omp.atomic.read" {
		read, change, kept = change, read, "new"
	}
	a := x.openAtomic(b, rt, op, read.Operand("x"), read.Attr("element_type").Type())
	v, updated, how := x.update(rt, a, change)
	if kept == "new" {
		v = updated
	}
	rt.Store(v, x.Value(read.Operand("v")))
	x.closeAtomic(b, rt, a.order.acquires || a.order.releases)
	b.Point = rt.Point
	x.Mark(b, "%s is updated by %s, and %s gets the %s value. %s", explain.Variables{read.Operand("x")}, how,
		explain.Variables{read.Operand("v")}, kept, a)
}
