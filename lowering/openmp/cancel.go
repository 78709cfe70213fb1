package openmp

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// cancelKinds holds the runtime's number for each construct that can be cancelled.
var cancelKinds = map[string]int64{"parallel": 1, "loop": 2, "sections": 3, "taskgroup": 4}

// lowerCancel asks the runtime to cancel, and leaves the construct if it agrees. The
// builder goes on where it does not:
//
//	if → __kmpc_cancel, else __kmpc_cancellationpoint → the construct's end, or on
func (x *syncs) lowerCancel(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to ask that the construct end").End()
	kind := op.Attr("cancel_directive").Str()
	emit.Follow(rt, b)
	end := rt.Unreachable()
	at := end
	cond := x.Value(op.Operand("if_expr"))
	if cond != nil {
		var otherwise *model.Instr
		at, otherwise = emit.SplitIfElse(cond, end)
		x.cancellationPoint(emit.Put(rt, model.Before(otherwise), b.Loc), kind)
	}
	emit.MoveBefore(rt, at)
	ident, thread := x.runtime.Caller(rt)
	leave := x.exits.LeaveIf(rt, x.runtime.Call(rt, "__kmpc_cancel", ident, thread, rt.I32(cancelKinds[kind])))
	if kind == "loop" || kind == "sections" {
		x.forgetIfAlone(op, leave, ident, thread)
	}
	b.Point = end.Block().End()
	end.Erase()
	x.Mark(b, "__kmpc_cancel asks to end the %s construct; if cancellation is on, this thread jumps to the "+
		"construct's end.%s",
		kind, explain.SentenceIf(cond != nil, "When the if clause is false it is only a cancellation point."))
}

// forgetIfAlone has a thread that is its whole team clear its request as it leaves.
// A larger team's is cleared by the barrier that ends the construct.
func (x *syncs) forgetIfAlone(op *mlir.Op, leave *model.Instr, ident, thread model.Value) {
	condition := "the team has one thread"
	if team := op.Enclosing("omp.parallel"); team != nil && team.Operand("num_threads") != nil {
		if _, most, known := x.Flow.Range(team.Operand("num_threads")); known && most == 1 &&
			!x.Flow.RunsOnce(op.Parent().Parent()) {
			condition = ""
		}
	}
	if x.Device || x.DefectWhen(defect.CancelOutlivesLoop, condition) {
		return
	}
	defer x.Because("since the barrier of a team of one leaves the cancellation in force").End()
	const name = ".omp.cancel.forget"
	fn := x.Module.Func(name)
	if fn == nil {
		fn = x.Module.NewFunc(name, model.FuncOf(types.Void, model.Ptr, types.I32),
			model.SymbolProps{Linkage: enum.LinkageInternal})
		b := &model.Builder{Module: x.Module, Point: fn.NewBlock("entry", nil).End()}
		alone := b.ICmp(enum.IPredEQ, x.runtime.Call(b, "omp_get_num_threads"), b.I32(1), "")
		then, _ := emit.SplitIfElse(alone, b.Ret())
		x.runtime.Call(b.At(model.Before(then)), "__kmpc_cancel_barrier", fn.Params()[0], fn.Params()[1])
	}
	at := model.Builder{Module: x.Module, Point: model.Before(leave), Loc: leave.Loc()}
	at.Call(fn, "", ident, thread)
}

// lowerCancellationPoint leaves the construct if another thread has cancelled it.
func (x *syncs) lowerCancellationPoint(b, rt *model.Builder, op *mlir.Op) {
	kind := op.Attr("cancel_directive").Str()
	b.Point = x.cancellationPoint(emit.Follow(rt, b), kind).End()
	x.Mark(b, "__kmpc_cancellationpoint asks whether the %s construct was cancelled; if so, this thread jumps "+
		"to its end.", kind)
}

// cancellationPoint emits the check, and returns the block that goes on.
func (x *syncs) cancellationPoint(rt *model.Builder, kind string) *model.Block {
	defer x.Because("to ask whether the construct was cancelled").End()
	end := rt.Unreachable()
	emit.MoveBefore(rt, end)
	ident, thread := x.runtime.Caller(rt)
	x.exits.LeaveIf(rt, x.runtime.Call(rt, "__kmpc_cancellationpoint", ident, thread, rt.I32(cancelKinds[kind])))
	onward := end.Block()
	end.Erase()
	rt.Point = onward.End()
	return onward
}
