package openmp

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// rmwOps holds the integer updates that are one instruction.
var rmwOps = map[string]model.Opcode{
	"llvm.add": model.OpAdd, "llvm.sub": model.OpSub, "llvm.and": model.OpAnd, "llvm.or": model.OpOr,
	"llvm.xor": model.OpXor,
}

// update emits an omp.atomic.update, or the write of a capture, at the runtime
// cursor. It returns the variable's values before and after, and says how.
func (x *atomics) update(rt *model.Builder, a *atomic, op *mlir.Op) (old, updated model.Value, how string) {
	const oneInstruction, retrying = "one atomicrmw",
		"a loop that works out the new value, and tries again if another thread got in first"
	if op.Name == "omp.atomic.write" {
		updated = x.Value(op.Operand("expr"))
		if a.word == a.typ {
			return x.readModifyWrite(rt, a, op, "xchg", updated), updated, oneInstruction
		}
		x.noteInvalid(a, a.word == nil)
		old, _ = x.exchangeLoop(rt, a, func(model.Value) model.Value { return updated })
		return old, updated, retrying
	}

	body := op.Regions[0].Entry()
	if len(body.Ops) == 2 && !slices.Contains(body.Ops[0].Operands, body.Args[0]) {
		x.Defect(defect.AtomicUpdateFolded)
	}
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
	old, updated = x.exchangeLoop(rt, a, func(old model.Value) model.Value {
		return x.InlineValue(rt, op.Regions[0], "omp.atomic.update", old)
	})
	return old, updated, retrying
}

// readModifyWrite emits the atomicrmw, whose result is the old value. For an AMD GPU it
// adds the promises that let the back end use the hardware's own instruction.
func (x *atomics) readModifyWrite(
	rt *model.Builder, a *atomic, op *mlir.Op, operation model.RMWOp, v model.Value,
) *model.Instr {
	props := model.Props{Align: x.Module.Layout().StoreSize(a.typ), Ordering: a.order.ir,
		Extra: &model.Extra{RMW: operation}}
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
func (x *atomics) exchangeLoop(
	rt *model.Builder, a *atomic, compute func(old model.Value) model.Value,
) (old, updated model.Value) {
	defer x.Because("to compute the new value, and try again if another thread got in first").End()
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
		if pointer := x.Module.Layout().StoreSize(a.address.Type()); pointer != size && !a.invalid &&
			x.Defect(defect.AtomicLibcallSize) {
			size = pointer
		}
		reserveName(rt, a.named(".atomic.load"))
		seen, expected = x.libraryLoad(rt, a, first, size)
	}

	head, anchor := rt.Block, rt.Unreachable()
	done := emit.SplitBefore(anchor, a.named(".atomic.exit"))
	again := emit.SplitBefore(head.Terminator(), a.named(".atomic.cont"))
	again.Terminator().Erase()
	emit.MoveTo(rt, a.allocas)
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
		result := rt.Emit(model.OpCmpXchg, model.StructOf(a.word, types.I1), props, "", a.address, current,
			rt.Load(a.word, desired, ""))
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
