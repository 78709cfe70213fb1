package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// This file holds the directives that are one runtime call.

func (x *extension) lowerBarrier(b, rt *model.Builder, _ *mlir.Op) {
	x.barrier(x.followDroppingLoc(rt, b), identExplicitBarrier, true)
	moveTo(b, rt.Point)
	x.stage(b, "No thread goes on until every thread of the team has arrived and the team's tasks are done.")
}

func (x *extension) lowerTaskwait(b, rt *model.Builder, op *mlir.Op) {
	deps := x.dependencesOf(op)
	if len(deps) == 0 {
		x.followDroppingLoc(rt, b)
		ident, thread := x.caller(rt)
		x.call(rt, "__kmpc_omp_taskwait", ident, thread)
		x.stage(b, "__kmpc_omp_taskwait waits for this task's children. The thread may run other tasks meanwhile.")
		return
	}
	allocas := x.AllocaPoint(b)
	follow(rt, b)
	ident, thread := x.caller(rt)
	nowait := resizeUnsigned(rt, rt.Bool(op.Has("nowait")), types.I32)
	list := x.fillDependences(rt, deps, rt.At(allocas.Block.BeforeTerminator()))
	x.call(rt, "__kmpc_omp_taskwait_deps_51", ident, thread, rt.I32(int64(len(deps))), list, rt.I32(0), rt.Zero(model.Ptr), nowait)
	x.stage(b, "__kmpc_omp_taskwait_deps_51 waits only for the children that the depend clause names.")
}

func (x *extension) lowerTaskyield(b, rt *model.Builder, _ *mlir.Op) {
	x.followDroppingLoc(rt, b)
	ident, thread := x.caller(rt)
	x.call(rt, "__kmpc_omp_taskyield", ident, thread, rt.I32(0))
	x.stage(b, "__kmpc_omp_taskyield lets the thread set this task aside and run another.")
}

func (x *extension) lowerFlush(b, rt *model.Builder, op *mlir.Op) {
	x.flush(x.followDroppingLoc(rt, b))
	x.stage(b, "__kmpc_flush is a full memory fence.%s", sentenceIf(len(op.Operands) > 0, "It covers all memory, not only the listed variables."))
}

func (x *extension) flush(rt *model.Builder) { x.call(rt, "__kmpc_flush", x.ident(rt)) }

// lowerDoacross lowers an ordered construct with a depend clause: the end of
// this iteration's part, or a wait for each of the named iterations.
func (x *extension) lowerDoacross(b, rt *model.Builder, op *mlir.Op) {
	depth, indices := int(op.Attr("doacross_num_loops").Int()), x.Values(op.Group("doacross_depend_vars"))
	source := op.Attr("doacross_depend_type").Str() == "dependsource"
	if depth <= 0 || len(indices)%depth != 0 {
		x.Fail(op, "omp.ordered needs a whole number of iteration vectors")
	}
	t := model.ArrayOf(uint64(depth), types.I64)
	for ; len(indices) > 0; indices = indices[depth:] {
		vector := cursorAt(b, x.AllocaPoint(b)).Alloca(t, ".cnt.addr")
		vector.SetAlign(8)
		follow(rt, b)
		for i, index := range indices[:depth] {
			rt.Store(resize(rt, index, types.I64), arrayElement(rt, t, vector, i, "")).SetAlign(8)
		}
		start := arrayElement(rt, t, vector, 0, "")
		if ident, thread := x.caller(rt); source {
			x.call(rt, "__kmpc_doacross_post", ident, thread, start)
		} else {
			x.call(rt, "__kmpc_doacross_wait", ident, thread, start)
		}
	}
	if source {
		x.stage(b, "__kmpc_doacross_post releases the iterations that wait for this one.")
	} else {
		x.stage(b, "__kmpc_doacross_wait holds this iteration until the ones that it names have posted.")
	}
}

// lowerThreadprivate finds this thread's copy of a global.
func (x *extension) lowerThreadprivate(b, _ *model.Builder, op *mlir.Op) {
	address := op.Operands[0].Def
	if address != nil && address.Name == "llvm.addrspacecast" {
		address = address.Operands[0].Def
	}
	var global *model.Global
	if address != nil && address.Name == "llvm.mlir.addressof" {
		global, _ = x.Symbol(x.declaration(op, address.Attr("global_name"))).(*model.Global)
	}
	if global == nil {
		x.Fail(op, "omp.threadprivate needs the address of a global variable")
	}
	if x.device {
		x.Bind(op.Results[0], global)
		x.stage(b, "A device keeps no copy for each thread, so this is @%s itself.", global.Name())
		return
	}
	ident, thread := x.caller(b)
	size := b.I64(int64(x.Module.Layout().StoreSize(global.ValueType())))
	cache := x.commonVariable(global.Name()+".cache", model.Ptr)
	x.Bind(op.Results[0], x.call(b, "__kmpc_threadprivate_cached", ident, thread, global, size, cache))
	x.stage(b, "__kmpc_threadprivate_cached finds this thread's copy of %s, and remembers it in @%s.", variables(op.Operands), cache.Name())
}
