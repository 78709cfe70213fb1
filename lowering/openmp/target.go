package openmp

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// kernel is a target region on its way to being a function: the kernel on a
// device, and on the host the fallback that runs if the launch fails.
//
// Either side makes it in the same four moves: readKernel, openKernel,
// fillKernel and passInputs. The body is first translated against the parent's
// own values, and passInputs then swaps those for the parameters.
type kernel struct {
	op     *mlir.Op
	place  entries.Place
	shape  shape
	maps   []*mapping
	inputs []kernelInput
	// received holds what stands for each input in the kernel, after passInputs.
	received []model.Value
	// A target has two locations, with one line and column. launchLoc is in the
	// parent's subprogram, for the code that stays there. ownLoc is in the
	// kernel's, and is nil if the parent has none.
	launchLoc, ownLoc *model.MDNode
	parent, fn        *model.Func
}

// kernelInput is a value of the parent that the kernel gets as a parameter.
type kernelInput struct {
	value model.Value
	// from is nil for a value of the host_eval clause.
	from *mapping
	// variable is the first debug variable that describes the value, or nil.
	variable *model.MDNode
}

// readKernel reads a target's clauses, and puts b under the launch's location.
func (x *extension) readKernel(b *model.Builder, op *mlir.Op) *kernel {
	k := &kernel{op: op, parent: b.Function(), place: x.placeOf(op), shape: x.shapeOf(op)}
	if scope := k.parent.Subprogram(); scope != nil && b.Loc != nil {
		k.ownLoc = b.Loc
		k.launchLoc = x.Module.Location(uint32(b.Loc.Int("line")), uint32(b.Loc.Int("column")), scope, b.Loc.Ref("inlinedAt"))
	}
	b.Loc = k.launchLoc
	k.maps = x.readMaps(b, op)

	for i, v := range op.Group("host_eval_vars") {
		value := x.Value(v)
		x.Bind(op.GroupArgs("host_eval_vars")[i], value)
		if _, constant := value.(model.Constant); !constant {
			k.inputs = append(k.inputs, kernelInput{value: value})
		}
	}
	for _, m := range k.maps {
		if m.declared == nil && !m.member {
			k.inputs = append(k.inputs, kernelInput{value: m.original, from: m})
		}
	}
	return k
}

// placeOf returns the place of a target region, which its name is made from.
func (x *extension) placeOf(op *mlir.Op) entries.Place {
	function := op.Enclosing("llvm.func")
	if function == nil {
		x.Fail(op, "omp.target must be inside a function")
	}
	place := entries.Place{File: x.fileOf(op), Parent: function.Attr("sym_name").Str()}
	if at := op.Loc.Find(mlir.LocFile); at != nil {
		place.Line = at.Line
	}
	count := x.offload.places[place]
	x.offload.places[place]++
	place.Count = count
	return place
}

// openKernel makes the kernel's function, and leaves rt at the
// end of its empty entry block, under no location.
func (x *extension) openKernel(rt *model.Builder, k *kernel, params []model.Type) {
	k.fn = x.Module.NewFunc(k.place.KernelName(), model.FuncOf(types.Void, params...), model.SymbolProps{Linkage: enum.LinkageInternal})
	for _, name := range [...]string{"target-cpu", "target-features"} {
		if attr, ok := k.parent.Props().Attrs.Func.Get(name); ok {
			k.fn.AddAttrs(attr)
		}
	}
	if k.ownLoc != nil {
		k.fn.SetMetadata("dbg", k.ownLoc.Subprogram())
	}
	put(rt, k.fn.NewBlock("entry", nil).End(), nil)
}

// kernelCallLoc returns the location for the runtime calls that open and close
// a device's kernel. They need one as soon as a device runtime with debug info
// is linked in, and it must be in the kernel's subprogram.
func (x *extension) kernelCallLoc(k *kernel) *model.MDNode {
	switch {
	case k.ownLoc == nil:
		return nil
	case x.Defect(defect.KernelLocationInParent):
		return k.launchLoc
	case x.Defect(defect.KernelCallsWithoutDbg):
		return nil
	}
	return k.ownLoc
}

// fillKernel translates the region at the runtime cursor, whose block gets the
// allocas of the private variables, and marks the construct's stage with the
// explanation. It leaves the runtime cursor after the region, and b alone.
func (x *extension) fillKernel(b, rt *model.Builder, k *kernel, format string, args ...any) {
	// A cancelled thread cannot leave the kernel for a construct around it.
	defer func(outer *kernel, exits []*finalizer) { x.offload.inside, x.finalizers = outer, exits }(x.offload.inside, x.finalizers)
	x.offload.inside, x.finalizers = k, nil
	allocas := rt.Block
	inner := b.At(rt.SplitBlock("outlined.body", true).End()).Under(nil)
	for _, group := range [...]string{"map_vars", "has_device_addr_vars"} {
		for i, v := range k.op.Group(group) {
			x.Bind(k.op.GroupArgs(group)[i], x.Value(v.Def.Operand("var_ptr")))
		}
	}
	vars := x.kernelPrivates(k.op)
	x.allocatePrivates(inner, vars, allocas)
	x.initPrivates(inner, vars)
	for _, p := range vars { // the originals are read again, all together, for copying
		if p.source != nil {
			original := p.source(inner)
			p.source = func(*model.Builder) model.Value { return original }
		}
	}
	x.copyFirstprivates(inner, rt, k.op, vars)
	inner.Point = x.emitBody(inner, k.op.Regions[0], "omp.target", format+"%s", append(args, vars)...).End()
	x.freePrivatesIn(inner, vars, "omp.targetop.private.cleanup")
	rt.Point = inner.Point
}

// kernelPrivates returns a target's private variables. One whose privatizer
// reads the original finds it through a map, as the kernel has no other way to it.
func (x *extension) kernelPrivates(op *mlir.Op) privates {
	vars, mapped := x.privatesOf(op), op.GroupArgs("map_vars")
	for i, p := range vars {
		index := op.Attr("private_maps").At(i)
		if !p.needsOriginal() || index == nil || index.Int() < 0 || index.Int() >= int64(len(mapped)) {
			continue
		}
		arg := mapped[index.Int()]
		p.source = func(b *model.Builder) model.Value {
			if p.original.Type.Kind != mlir.TypePtr {
				return b.Load(x.Type(p.original.Type), x.Value(arg), "")
			}
			if p.original.Type != arg.Type {
				return x.Value(p.original)
			}
			return x.Value(arg)
		}
	}
	return vars
}
