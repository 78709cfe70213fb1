package openmp

import (
	"math/bits"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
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
}

// openAtomic describes op's access to a variable, and has the runtime cursor follow b.
func (x *extension) openAtomic(b, rt *model.Builder, op *mlir.Op, variable *mlir.Value, t *mlir.Type) *atomic {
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
	}
	follow(rt, b)
	return a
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

func (a *atomic) load(rt *model.Builder, order memoryOrder, name string) *model.Instr {
	return rt.Emit(model.OpLoad, a.word, model.Props{Align: rt.Layout().Align(a.word), Ordering: order.ir}, name, a.address)
}

// closeAtomic emits the flush that an ordering implies, under the site of b.
func (x *extension) closeAtomic(b, rt *model.Builder, needed bool) {
	if needed {
		x.call(rt, "__kmpc_flush", x.ident(b))
	}
}

func (a *atomic) String() string {
	if a.word == nil {
		return "No instruction can access a " + model.TypeString(a.typ) + " atomically, so the atomic library is called."
	}
	return "Its ordering is " + a.order.ir.String() + "."
}

func (x *extension) lowerAtomicRead(b, rt *model.Builder, op *mlir.Op) {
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
	x.stage(b, "%s is read in one piece. %s", variables{op.Operand("x")}, a)
}

func (x *extension) lowerAtomicWrite(b, rt *model.Builder, op *mlir.Op) {
	a := x.openAtomic(b, rt, op, op.Operand("x"), op.Operand("expr").Type)
	if v := x.Value(op.Operand("expr")); a.word == nil {
		reserveName(rt, "omp.atomic.read")
		x.libraryStore(rt, a, v)
	} else {
		if !model.IsPointer(a.typ) {
			v = rt.Cast(model.OpBitCast, v, a.word, "atomic.src.int.cast")
		}
		rt.Emit(model.OpStore, types.Void, model.Props{Align: rt.Layout().Align(v.Type()), Ordering: a.order.ir}, "", v, a.address)
	}
	x.closeAtomic(b, rt, a.order.releases)
	x.stage(b, "%s is written in one piece. %s", variables{op.Operand("x")}, a)
}

func (x *extension) lowerAtomicUpdate(b, rt *model.Builder, op *mlir.Op) {
	a := x.openAtomic(b, rt, op, op.Operand("x"), op.Regions[0].Entry().Args[0].Type)
	_, _, how := x.update(rt, a, op)
	x.closeAtomic(b, rt, a.order.releases)
	b.Point = rt.Point
	x.stage(b, "%s is updated by %s. %s", variables{op.Operand("x")}, how, a)
}

// lowerAtomicCapture lowers a read together with a write or an update.
func (x *extension) lowerAtomicCapture(b, rt *model.Builder, op *mlir.Op) {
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
	x.stage(b, "%s is updated by %s, and %s gets the %s value. %s", variables{read.Operand("x")}, how, variables{read.Operand("v")}, kept, a)
}

// rmwOps holds the integer updates that are one instruction.
var rmwOps = map[string]model.Opcode{
	"llvm.add": model.OpAdd, "llvm.sub": model.OpSub, "llvm.and": model.OpAnd, "llvm.or": model.OpOr, "llvm.xor": model.OpXor,
}

// update emits an omp.atomic.update, or the write of a capture, at the runtime
// cursor. It returns the variable's values before and after, and says how.
func (x *extension) update(rt *model.Builder, a *atomic, op *mlir.Op) (old, updated model.Value, how string) {
	const oneInstruction, retrying = "one atomicrmw", "a loop that works out the new value, and tries again if another thread got in first"
	if op.Name == "omp.atomic.write" {
		updated = x.Value(op.Operand("expr"))
		if a.word == a.typ {
			return x.readModifyWrite(rt, a, op, "xchg", updated), updated, oneInstruction
		}
		old, _ = x.exchangeLoop(rt, a, func(model.Value) model.Value { return updated })
		return old, updated, retrying
	}

	body := op.Regions[0].Entry()
	if opcode, ok := rmwOps[body.Ops[0].Name]; ok && len(body.Ops) == 2 && a.word == a.typ {
		self, other := body.Ops[0].Operands[0], body.Ops[0].Operands[1]
		if other == body.Args[0] && opcode != model.OpSub {
			self, other = other, self
		}
		if self == body.Args[0] && other != self {
			old = x.readModifyWrite(rt, a, op, model.RMWOp(opcode.String()), x.Value(other))
			return old, rt.Binary(opcode, 0, old, x.Value(other), ""), oneInstruction
		}
	}
	old, updated = x.exchangeLoop(rt, a, func(old model.Value) model.Value { return x.inlineValue(rt, op.Regions[0], "omp.atomic.update", old) })
	return old, updated, retrying
}

func (x *extension) readModifyWrite(rt *model.Builder, a *atomic, op *mlir.Op, operation model.RMWOp, v model.Value) *model.Instr {
	props := model.Props{Align: x.Module.Layout().StoreSize(a.typ), Ordering: a.order.ir, Extra: &model.Extra{RMW: operation}}
	in := rt.Emit(model.OpAtomicRMW, a.typ, props, "", a.address, v)
	if strings.HasPrefix(x.Module.Header().Triple, "amdgcn") {
		control := op.Attr("atomic_control")
		for _, promise := range [...]struct {
			kind  string
			holds bool
		}{
			{"amdgpu.ignore.denormal.mode", control.Get("ignore_denormal_mode").Bool()},
			{"amdgpu.no.fine.grained.memory", !control.Get("fine_grained_memory").Bool()},
			{"amdgpu.no.remote.memory", !control.Get("remote_memory").Bool()},
		} {
			if promise.holds {
				in.SetMetadata(promise.kind, x.Module.Tuple())
			}
		}
	}
	return in
}

// exchangeLoop reads the variable, works out its new value with compute, and
// stores that if the variable has not changed meanwhile; if it has, it goes round again.
func (x *extension) exchangeLoop(rt *model.Builder, a *atomic, compute func(old model.Value) model.Value) (old, updated model.Value) {
	onFailure := memoryOrders[a.order.reading]
	first := onFailure
	if first != a.order && x.Defect(defect.AtomicLoadRelease) {
		first = a.order
	}
	var seen, expected model.Value
	size := x.Module.Layout().StoreSize(a.typ)
	if a.word != nil {
		seen = a.load(rt, first, a.named(".atomic.load"))
	} else {
		if pointer := x.Module.Layout().StoreSize(a.address.Type()); pointer != size && x.Defect(defect.AtomicLibcallSize) {
			size = pointer
		}
		reserveName(rt, a.named(".atomic.load"))
		seen, expected = x.libraryLoad(rt, a, first, size)
	}

	head, anchor := rt.Block, rt.Unreachable()
	done := splitBefore(anchor, a.named(".atomic.exit"))
	again := splitBefore(head.Terminator(), a.named(".atomic.cont"))
	again.Terminator().Erase()
	moveTo(rt, a.allocas)
	desired := rt.Alloca(a.typ, a.named("x.new.val"))
	rt.Point = again.End()
	current := rt.Phi(seen.Type(), "")
	current.AddIncoming(seen, head)
	old = a.fromWord(rt, current, a.named(".atomic.fltCast"), a.named(".atomic.ptrCast"))
	updated = compute(old)
	rt.Store(updated, desired)

	var stored model.Value
	if a.word != nil {
		props := model.Props{Align: size, Ordering: a.order.ir, Failure: onFailure.ir}
		result := rt.Emit(model.OpCmpXchg, model.StructOf(a.word, types.I1), props, "", a.address, current, rt.Load(a.word, desired, ""))
		seen, stored = rt.ExtractValue(result, "", 0), rt.ExtractValue(result, "", 1)
	} else {
		stored = x.libraryExchange(rt, a, size, expected, desired)
		seen = rt.Load(a.typ, expected, "")
	}
	current.AddIncoming(seen, rt.Block)
	rt.CondBr(stored, done, again)
	anchor.Erase()
	rt.Point = done.End()
	return old, updated
}
