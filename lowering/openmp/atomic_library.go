package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// The atomic library takes a size, the variable's address, and the addresses of
// values of that size.

// reserveName uses up a name, as an instruction that LLVM makes and drops again
// does. If the name is taken, later numbered names are one higher.
func reserveName(b *model.Builder, name string) { b.Alloca(types.I8, name).Erase() }

// callLibrary calls a function of the atomic library, whose type is that of the arguments.
func (x *atomics) callLibrary(rt *model.Builder, name string, result model.Type, args ...model.Value) *model.Instr {
	params := make([]model.Type, len(args))
	for i, arg := range args {
		if model.IsPointer(arg.Type()) && arg.Type() != model.Ptr && !x.Defect(defect.AtomicPrivatePointer) {
			args[i] = emit.Generic(rt, arg)
		}
		params[i] = args[i].Type()
	}
	sig := model.FuncOf(result, params...)
	return rt.CallValue(sig, x.LibraryFunc(name, sig), "", args...)
}

// temporary allocates room for a value of the variable, and brings the runtime cursor back.
func (x *atomics) temporary(rt *model.Builder, a *atomic, name string) *model.Instr {
	defer x.Because("since the atomic library takes values by address").End()
	back := rt.Point
	emit.MoveTo(rt, a.allocas)
	room := rt.Alloca(a.typ, name)
	emit.MoveTo(rt, back)
	return room
}

// librarySize returns a size as the size_t that the atomic library takes.
func (x *atomics) librarySize(size uint64) model.Value {
	return x.Module.Int(x.Module.Layout().IndexType(0), int64(size))
}

// libraryLoad returns the variable's value, and the room that it was read into.
func (x *atomics) libraryLoad(rt *model.Builder, a *atomic, order memoryOrder, size uint64) (v, room model.Value) {
	address := emit.Generic(rt, a.address)
	slot := x.temporary(rt, a, a.named("atomic.temp.load"))
	align := x.Module.Layout().PrefAlign(model.IntType(size * 8))
	slot.SetAlign(align)
	x.callLibrary(rt, "__atomic_load", types.Void, x.librarySize(size), address, slot, rt.I32(order.c))
	value := rt.Load(a.typ, slot, "")
	value.SetAlign(align)
	return value, slot
}

// libraryStore emits __atomic_store, which takes the value by its address.
func (x *atomics) libraryStore(rt *model.Builder, a *atomic, v model.Value) {
	address := emit.Generic(rt, a.address)
	slot := x.temporary(rt, a, "")
	rt.Store(v, slot)
	x.callLibrary(rt, "__atomic_store", types.Void, x.librarySize(x.Module.Layout().StoreSize(a.typ)), address,
		emit.Generic(rt, slot), rt.I32(a.order.c))
}

// libraryExchange returns whether the variable held what is at expected, and was replaced.
func (x *atomics) libraryExchange(
	rt *model.Builder, a *atomic, size uint64, expected, desired model.Value,
) model.Value {
	onFailure := memoryOrders[a.order.reading]
	success, failure := a.order.c, onFailure.c
	// A number that C has too is that of a stronger order, which does no harm.
	if !a.invalid && x.DefectIf(defect.AtomicLibcallOrder, a.order.internal > memoryOrders["seq_cst"].c) {
		success, failure = a.order.internal, onFailure.internal
	}
	call := x.callLibrary(rt, "__atomic_compare_exchange", types.I1, rt.I64(int64(size)), a.address, expected, desired,
		rt.I32(success), rt.I32(failure))
	call.CalledFunc().AddAttrs(model.Keywords("nounwind", "willreturn")...)
	return call
}
