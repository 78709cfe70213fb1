package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// memories lowers the ops that say where a variable lives.
type memories struct {
	*pass.Pass
	runtime *rtcall.Runtime
	// allocators holds the handle that each variable of an allocate directive came from.
	allocators map[model.Value]model.Value
}

// lowerAllocateDir moves each of its variables from the stack to an allocator's memory.
func (x *memories) lowerAllocateDir(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to take a variable from the allocator that its directive names").End()
	allocator, align := op.Operand("allocator"), uint64(op.Attr("align").Int())
	var moved explain.Variables
	for _, v := range op.Group("varList") {
		if why := x.moveToAllocator(b, v, allocator, align); why == "" {
			moved = append(moved, v)
		} else {
			x.Warn(op, "the allocator of omp.allocate_dir has no effect on %s, since %s", explain.Traced(x.Source, v),
				why)
		}
	}
	if len(moved) == 0 {
		x.Mark(b, "No variable of this directive can move to an allocator.")
		return
	}
	x.Mark(b, "__kmpc_aligned_alloc takes the place of the alloca of %s.", moved)
}

// moveToAllocator swaps a variable's alloca for a call. If it cannot, it only
// aligns the variable, and says why.
func (x *memories) moveToAllocator(b *model.Builder, v, allocator *mlir.Value, align uint64) (obstacle string) {
	if global, ok := x.Value(v).(*model.Global); ok {
		if props := global.Props(); align > max(props.Align, x.Module.Layout().Align(global.ValueType())) {
			props.Align = align
			global.SetProps(props)
		}
		return "it is static"
	}
	slot, ok := x.Value(v).(*model.Instr)
	if !ok || slot.Op() != model.OpAlloca {
		return "it is not this procedure's own"
	}
	align = max(align, slot.Props().Align)
	slot.SetAlign(align)
	at := b
	_, constant := x.Value(allocator).(model.Constant)
	switch used := slices.ContainsFunc(slot.Users(), func(in *model.Instr) bool { return !in.Op().IsDebugRecord() }); {
	case x.Device:
		return "a device's runtime of LLVM 22 has no allocators"
	case v.Def == nil:
		return "it is a construct's private copy"
	case !used && v.Def.Block == x.Op().Block:
	case constant || allocator == nil:
		at = b.At(model.After(slot))
	default:
		return "it may be in use before its allocator is known"
	}
	handle := x.runtime.Allocator(at, allocator)
	memory := x.runtime.AllocateLike(at, handle, slot, align)
	for _, record := range slot.Users() {
		if at == b { // a record of the variable must follow its address
			record.MoveTo(b.Point)
		}
	}
	slot.ReplaceAllUses(memory)
	slot.Erase()
	x.Bind(v, memory)
	x.allocators[memory] = handle
	return ""
}

// lowerAllocateFree frees the variables that an omp.allocate_dir has moved.
func (x *memories) lowerAllocateFree(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to give a variable back to its allocator").End()
	var freed explain.Variables
	for _, v := range slices.Backward(op.Group("varList")) {
		if handle := x.allocators[x.Value(v)]; handle != nil {
			x.runtime.Release(b, handle, x.Value(v))
			freed = append(freed, v)
		}
	}
	if len(freed) == 0 {
		x.Mark(b, "No variable of this directive came from an allocator, so there is nothing to free.")
		return
	}
	x.Mark(b, "__kmpc_free gives %s back to the allocator.", freed)
}
