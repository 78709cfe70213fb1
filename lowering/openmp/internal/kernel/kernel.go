// Package kernel makes the function of a target region, for either pass.
//
// Unlike other regions, a target is not queued: it gets its function at once, so
// that the constructs inside it find their allocas there. Packages host and
// device add what is theirs, the launch and the kernel's prologue.
package kernel

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/cancel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/lowering/openmp/internal/symbols"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Builder makes kernels.
type Builder struct {
	*pass.Pass
	exits    *cancel.Exits
	queue    *queue.Queue
	privates *private.Privatizer
	maps     *mapinfo.Reader
	symbols  *symbols.Table
}

// New returns the Builder of a pass.
func New(
	p *pass.Pass, exits *cancel.Exits, q *queue.Queue, privates *private.Privatizer, maps *mapinfo.Reader,
	table *symbols.Table,
) *Builder {
	return &Builder{p, exits, q, privates, maps, table}
}

// Kernel is a target region on its way to being a function: the kernel on a
// device, and on the host the fallback that runs if the launch fails.
//
// Either side makes it in the same four moves: Read, Open,
// Fill and PassInputs. The body is first translated against the parent's
// own values, and PassInputs then swaps those for the parameters.
type Kernel struct {
	Op     *mlir.Op
	Place  entries.Place
	Shape  shape.Shape
	Maps   []*mapinfo.Mapping
	Inputs []Input
	// received holds what stands for each input in the kernel, after PassInputs.
	received []model.Value
	// A target has two locations, with one line and column. launchLoc is in the
	// parent's subprogram, for the code that stays there. OwnLoc is in the
	// kernel's, and is nil if the parent has none.
	launchLoc, OwnLoc *model.MDNode
	Parent, Fn        *model.Func
}

// Input is a value of the parent that the kernel gets as a parameter.
type Input struct {
	Value model.Value
	// from is nil for a value of the host_eval clause.
	from *mapinfo.Mapping
	// variable is the first debug variable that describes the value, or nil.
	variable *model.MDNode
}

// Read reads a target's clauses, and puts b under the launch's location.
func (x *Builder) Read(b *model.Builder, op *mlir.Op) *Kernel {
	k := &Kernel{Op: op, Parent: b.Function(), Place: x.symbols.PlaceOf(op), Shape: shape.Of(x.Pass, op)}
	if scope := k.Parent.Subprogram(); scope != nil && b.Loc != nil {
		k.OwnLoc = b.Loc
		k.launchLoc = x.Module.Location(uint32(b.Loc.Int("line")), uint32(b.Loc.Int("column")), scope,
			b.Loc.Ref("inlinedAt"))
	}
	b.Loc = k.launchLoc
	k.Maps = x.maps.Read(b, op)

	for i, v := range op.Group("host_eval_vars") {
		value := x.Value(v)
		x.Bind(op.GroupArgs("host_eval_vars")[i], value)
		if _, constant := value.(model.Constant); !constant {
			k.Inputs = append(k.Inputs, Input{Value: value})
		}
	}
	for _, m := range k.Maps {
		if m.PrivatePointer() {
			k.Inputs = append(k.Inputs, Input{Value: x.Value(m.Op.Operand("var_ptr")), from: m})
		} else if m.Declared == nil && !m.Member && m.Holder == nil {
			k.Inputs = append(k.Inputs, Input{Value: m.Original, from: m})
		}
	}
	return k
}

// Open makes the kernel's function, and leaves rt at the
// end of its empty entry block, under no location.
func (x *Builder) Open(rt *model.Builder, k *Kernel, params []model.Type) {
	defer x.Because("to hold the target region").End()
	k.Fn = x.Module.NewFunc(k.Place.KernelName(), model.FuncOf(types.Void, params...),
		model.SymbolProps{Linkage: enum.LinkageInternal})
	for _, name := range [...]string{"target-cpu", "target-features"} {
		if attr, ok := k.Parent.Props().Attrs.Func.Get(name); ok {
			k.Fn.AddAttrs(attr)
		}
	}
	if k.OwnLoc != nil {
		k.Fn.SetMetadata("dbg", k.OwnLoc.Subprogram())
	}
	emit.Put(rt, k.Fn.NewBlock("entry", nil).End(), nil)
	x.Module.Place(rt.Block, "that is the entry block of the region's own function")
}

// CallLoc returns the location for the runtime calls that open and close
// a device's kernel. They need one as soon as a device runtime with debug info
// is linked in, and it must be in the kernel's subprogram.
func (x *Builder) CallLoc(k *Kernel) *model.MDNode {
	switch {
	case k.OwnLoc == nil:
		return nil
	case x.Defect(defect.KernelLocationInParent):
		return k.launchLoc
	case x.Defect(defect.KernelCallsWithoutDbg):
		return nil
	}
	return k.OwnLoc
}

// Fill translates the region at the runtime cursor, whose block gets the
// allocas of the private variables, and marks the construct's stage with the
// explanation. It leaves the runtime cursor after the region, and b alone.
func (x *Builder) Fill(b, rt *model.Builder, k *Kernel, format string, args ...any) {
	defer x.exits.Suspend()()
	defer x.queue.AfterLaunch(func(launch []*model.Block) { x.passLateInputs(k, launch) })()
	allocas := rt.Block
	inner := b.At(rt.SplitBlock("outlined.body", true).End()).Under(nil)
	for _, group := range [...]string{"map_vars", "has_device_addr_vars"} {
		for i, v := range k.Op.Group(group) {
			x.Bind(k.Op.GroupArgs(group)[i], x.Value(v.Def.Operand("var_ptr")))
		}
	}
	vars := x.kernelPrivates(k.Op)
	x.privates.Allocate(inner, vars, allocas)
	x.privates.Init(inner, vars)
	for _, p := range vars { // the originals are read again, all together, for copying
		if p.Source != nil {
			original := p.Source(inner)
			p.Source = func(*model.Builder) model.Value { return original }
		}
	}
	x.privates.CopyIn(inner, rt, k.Op, vars)
	inner.Point = x.EmitBodyUnder(inner, k.OwnLoc, k.Op.Regions[0], "omp.target", format+"%s",
		append(args, vars)...).End()
	x.privates.FreeIn(inner, vars, "omp.targetop.private.cleanup")
	rt.Point = inner.Point
}

// kernelPrivates returns a target's private variables. One whose privatizer
// reads the original finds it through a map, as the kernel has no other way to it.
func (x *Builder) kernelPrivates(op *mlir.Op) private.List {
	vars, mapped := x.privates.Of(op), op.GroupArgs("map_vars")
	for i, p := range vars {
		index := op.Attr("private_maps").At(i)
		if !p.NeedsOriginal() || index == nil || index.Int() < 0 || index.Int() >= int64(len(mapped)) {
			continue
		}
		arg := mapped[index.Int()]
		p.Source = func(b *model.Builder) model.Value {
			if p.Original.Type.Kind != mlir.TypePtr {
				return b.Load(x.Type(p.Original.Type), x.Value(arg), "")
			}
			if p.Original.Type != arg.Type {
				return x.Value(p.Original)
			}
			return x.Value(arg)
		}
	}
	return vars
}
