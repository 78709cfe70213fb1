package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// severities holds the runtime's number for each severity.
var severities = map[string]int64{"warning": 1, "fatal": 2}

// lowerError lowers an error directive that takes effect at run time.
func (x *syncs) lowerError(b, rt *model.Builder, op *mlir.Op) {
	defer x.Because("to have the runtime print the directive's message").End()
	x.refuseOnDevice(op, "__kmpc_error")
	emit.Follow(rt, b)
	message := x.Value(op.Operand("message_expr"))
	if text := op.Attr("message"); text != nil {
		message = emit.GenericConstant(x.PrivateConstant(".omp.error.message", x.Module.Bytes(text.Str()+"\x00"), 1))
	} else if message == nil {
		message = rt.Zero(model.Ptr)
	}
	severity := op.Attr("severity").Str()
	x.runtime.Call(rt, "__kmpc_error", x.runtime.Ident(rt), rt.I32(severities[severity]), message)
	x.Mark(b, "__kmpc_error prints the message, with the place in the source.%s",
		explain.SentenceIf(severity == "fatal", "It then ends the program."))
}

// refuseOnDevice fails in a device's pass, for an op that needs a function of the host's runtime.
func (x *syncs) refuseOnDevice(op *mlir.Op, needs omprt.Func) {
	if x.Device {
		x.Fail(op, "%s cannot run on a device: LLVM 22's device runtime has no %s", op.Name, needs)
	}
}
