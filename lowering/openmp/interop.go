package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// The runtime's numbers for what an interop object gives access to. The second includes the first.
const (
	interopTarget     = 1
	interopTargetSync = 2
)

// interopCalls holds the call for each action, and what it does.
var interopCalls = map[string]struct {
	fn   omprt.Func
	does string
}{
	"omp.interop.init": {"__tgt_interop_init",
		"makes an object through which a foreign runtime can reach the device"},
	"omp.interop.use": {"__tgt_interop_use",
		"waits for the work that the foreign runtime has queued on the object"},
	"omp.interop.destroy": {"__tgt_interop_destroy", "waits for the object's work, and frees it"},
}

// lowerInterop lowers one action of an interop construct.
func (x *tasks) lowerInterop(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to have the offloading runtime act on an interop object").End()
	call := interopCalls[op.Name]
	if x.Device {
		x.Fail(op, "%s cannot run on a device: LLVM 22's device runtime has no %s", op.Name, call.fn)
	}
	deps, allocas := x.tasking.DependencesOf(op), x.AllocaPoint(b)
	emit.Follow(rt, b)
	ident, thread := x.runtime.Caller(rt)
	args := []model.Value{ident, thread, x.Value(op.Operand("interop_var"))}
	if op.Name == "omp.interop.init" {
		kind := int64(interopTarget)
		if slices.ContainsFunc(op.Attr("interop_types").List(), func(a *mlir.Attr) bool {
			return a.Str() == "targetsync"
		}) {
			kind = interopTargetSync
		}
		args = append(args, rt.I32(kind))
	}
	device, list := model.Value(rt.I32(-1)), model.Value(rt.Zero(model.Ptr))
	if number := op.Operand("device"); number != nil {
		device = emit.Resize(rt, x.Value(number), types.I32)
	}
	if len(deps) > 0 {
		list = x.tasking.FillDependences(rt, deps, rt.At(allocas.Block.BeforeTerminator()))
	}
	nowait := emit.ResizeUnsigned(rt, rt.Bool(op.Has("nowait")), types.I32)
	x.runtime.Call(rt, call.fn, append(args, device, x.tasking.Count(deps), list, nowait)...)
	x.Mark(b, "%s %s.%s", call.fn, call.does,
		explain.SentenceIf(len(deps) > 0, "It first waits for the tasks that it depends on."))
}
