package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerAtomicCompare lowers an update that happens only if a comparison holds.
func (x *atomics) lowerAtomicCompare(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to compare the variable and update it, in one piece").End()
	a := x.openAtomic(b, rt, op, op.Operand("x"), op.Regions[0].Entry().Args[0].Type)
	c := x.compare(rt, a, op)
	x.closeAtomic(b, rt, a.order.releases)
	b.Point = rt.Point
	x.Mark(b, "%s is compared and updated by %s. %s", explain.Variables{op.Operand("x")}, c.how, a)
}

// comparesIn returns the omp.atomic.compare of an omp.atomic.capture, or nil.
func comparesIn(capture *mlir.Op) *mlir.Op {
	for _, op := range capture.Regions[0].Entry().Ops {
		if op.Name == "omp.atomic.compare" {
			return op
		}
	}
	return nil
}

// lowerCompareCapture lowers a read together with a compare. With fail_only, the
// value is kept only if the comparison does not hold.
func (x *atomics) lowerCompareCapture(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to compare the variable, update it and keep its value, in one piece").End()
	ops, change := op.Regions[0].Entry().Ops, comparesIn(op)
	read, kept := ops[0], "the old value"
	if read == change {
		read, kept = ops[1], "the new value"
	}
	a := x.openAtomic(b, rt, op, read.Operand("x"), change.Regions[0].Entry().Args[0].Type)
	c := x.compare(rt, a, change)
	into := x.Value(read.Operand("v"))
	switch {
	case op.Has("fail_only") && c.held == nil:
		x.Fail(op, "fail_only needs the omp.atomic.compare to end by selecting between a new value and the old one")
	case op.Has("fail_only"):
		kept = "the old value if the comparison fails"
		done := rt.Block.NewAfter("omp.atomic.compare.end")
		failed := rt.Block.NewAfter("omp.atomic.compare.failed")
		rt.CondBr(c.held, done, failed)
		rt.Point = failed.End()
		rt.Store(c.old, into)
		rt.Br(done)
		rt.Point = done.End()
	case read == ops[0]:
		rt.Store(c.old, into)
	default:
		rt.Store(c.updated, into)
	}
	x.closeAtomic(b, rt, a.order.acquires || a.order.releases)
	b.Point = rt.Point
	x.Mark(b, "%s is compared and updated by %s, and %s gets %s. %s",
		explain.Variables{read.Operand("x")}, c.how, explain.Variables{read.Operand("v")}, kept, a)
}

// comparison is what came of an omp.atomic.compare.
type comparison struct {
	old, updated model.Value
	held         model.Value // whether the update happened; nil if the region does not show it
	how          string
}

// compare emits an omp.atomic.compare at the runtime cursor.
func (x *atomics) compare(rt *model.Builder, a *atomic, op *mlir.Op) comparison {
	body := op.Regions[0].Entry()
	self, choice := body.Args[0], body.Terminator().Operands[0].Def
	if choice == nil || choice.Name != "llvm.select" || choice.Operands[2] != self {
		choice = nil
	}
	failure := memoryOrders[a.order.reading]
	if stated := op.Attr("fail_memory_order"); stated != nil {
		failure = memoryOrders[memoryOrders[stated.Str()].reading]
	}
	weak := op.Has("weak")
	if expected := equalTo(choice, self); expected != nil && a.word == a.typ && len(body.Ops) == 3 {
		return x.exchangeOnce(rt, a, x.Value(expected), x.Value(choice.Operands[1]), failure, weak)
	}

	// The loop ends with an exchange either way, whose ordering must serve a failure too.
	if failure.acquires && !a.order.acquires || failure.internal > a.order.internal {
		a.order = memoryOrders["seq_cst"]
	}
	c := comparison{how: "a loop that works out the outcome, and tries again if another thread got in first"}
	c.old, c.updated = x.exchangeLoop(rt, a, func(old model.Value) model.Value {
		return x.InlineValue(rt, op.Regions[0], "omp.atomic.compare", old)
	})
	if choice != nil {
		c.held = x.Value(choice.Operands[0])
	}
	return c
}

// equalTo returns what a select tests self to be equal to, or nil. choice may be nil.
func equalTo(choice *mlir.Op, self *mlir.Value) *mlir.Value {
	if choice == nil || choice.Operands[1] == self {
		return nil
	}
	test := choice.Operands[0].Def
	if test == nil || test.Block != choice.Block || test.Name != "llvm.icmp" || test.Attr("predicate").Str() != "eq" {
		return nil
	}
	if i := slices.Index(test.Operands, self); i >= 0 && test.Operands[1-i] != self {
		return test.Operands[1-i]
	}
	return nil
}

// exchangeOnce emits the one instruction that a test for equality needs.
func (x *atomics) exchangeOnce(
	rt *model.Builder, a *atomic, expected, desired model.Value, failure memoryOrder, weak bool,
) comparison {
	props := model.Props{Align: x.Module.Layout().StoreSize(a.typ), Ordering: a.order.ir, Failure: failure.ir}
	if weak {
		props.Flags |= model.Weak
	}
	result := rt.Emit(model.OpCmpXchg, model.StructOf(a.word, types.I1), props, "", a.address, expected, desired)
	c := comparison{old: rt.ExtractValue(result, "", 0), held: rt.ExtractValue(result, "", 1), how: "one cmpxchg"}
	c.updated = rt.Select(c.held, desired, c.old, "")
	return c
}
