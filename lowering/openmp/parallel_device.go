package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/model"
)

// forkOnDevice swaps a parallel region's stand-in call for __kmpc_parallel_60.
// A device has no variadic calls, so the captures go in an array.
func (x *forks) forkOnDevice(rt *model.Builder, f *fork, fn *model.Func, standIn *model.Instr) string {
	defer x.Because("to have the kernel's threads run the outlined function").End()
	exclusive := model.Keywords("noalias", "noundef")
	fn.SetAttrs(fn.Props().Attrs.WithParam(0, exclusive...).WithParam(1, exclusive...))
	fn.AddAttrs(model.Attr{Name: "nounwind"})
	standIn.Block().SetName("omp_parallel")

	count := standIn.NumArgs() - len(f.Direct)
	arrayType := model.ArrayOf(uint64(count), model.Ptr)
	emit.MoveTo(rt, f.AllocaBlock.AfterPhis())
	array := emit.Generic(rt, rt.Alloca(arrayType, ""))
	emit.MoveBefore(rt, standIn)
	for i := range count {
		rt.Store(standIn.Operand(len(f.Direct)+i), emit.ArrayElement(rt, arrayType, array, i, ""))
	}

	unset := rt.I32(-1)
	cond, threads := model.Value(rt.I32(1)), model.Value(unset)
	if f.cond != nil {
		cond = emit.Resize(rt, f.cond, types.I32)
	}
	if f.numThreads != nil {
		threads = emit.ResizeUnsigned(rt, f.numThreads, types.I32)
	}
	var wrapper model.Value = rt.Zero(model.Ptr)
	if f.Wrapper != nil {
		wrapper = f.Wrapper(fn, queue.ArgStruct(standIn, len(f.Direct)))
	}
	x.runtime.Call(rt, "__kmpc_parallel_60", f.ident, f.thread, cond, threads, unset, fn, wrapper, array,
		rt.I64(int64(count)), rt.I32(0))
	x.enterFork(rt, f, fn, standIn)
	return "The device makes no threads: __kmpc_parallel_60 runs it on those that the kernel was launched with." +
		explain.SentenceIf(f.Wrapper != nil, "They wait for work, and enter through @"+fn.Name()+".wrapper.").String() +
		explain.SentenceIf(f.cond != nil, "If the condition is false, one thread runs it.").String()
}
