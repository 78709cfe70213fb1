package walk

import (
	"context"
	"fmt"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// HostLaunches reads the launches from the finished host module, so that a target's
// table can be shown before its launch is emitted, and in the device pass.
func HostLaunches(ctx context.Context, in *input.Input, run *engine.Run) map[string]*view.Launch {
	host := run
	if in.Host != nil {
		host = engine.Translate(ctx, in.Host, engine.Options{Defects: run.Options.Defects, NoVerify: true})
	}
	if !host.Complete() {
		return nil
	}
	return view.Launches(host.Module)
}

func (x *Index) findKernels(ctx context.Context) {
	x.launches = HostLaunches(ctx, x.Input, x.Run)
	x.kernels, x.targets = map[*mlir.Op]*model.Func{}, map[string]*mlir.Op{}
	for fn := range x.Run.Module.Funcs() {
		if op := fn.Origin(); op != nil && view.IsKernel(fn) {
			x.kernels[op], x.targets[fn.Name()] = fn, op
		}
	}
}

// LaunchOf returns the launch of the kernel with that name, or nil.
func (x *Index) LaunchOf(kernel string) *view.Launch { return x.launches[kernel] }

// KernelParam returns the parameter of a kernel that a row of its map table is passed in, or nil.
func (w *Walk) KernelParam(kernel string, row view.MapRow) *model.Param {
	return view.KernelParam(w.Run.Side, w.Run.Module.Func(kernel), row)
}

// LaunchStep returns the step to see a kernel at: in the host pass the one that
// emits its launch, and in a device pass the one that completes it.
func (x *Index) LaunchStep(kernel string) int {
	if launch := x.LaunchOf(kernel); launch != nil && x.Run.Side == model.Host {
		for step := range x.Run.Journal.History(launch.Call) {
			return step.Index
		}
	}
	if opening := x.Constructs.Opening(x.targets[kernel]); opening != nil && opening.Op != nil {
		return x.Last(opening.Index)
	}
	return len(x.Steps) - 1
}

// KernelAt returns the name of the kernel that a step is about: that of the target
// around it, or else of the next one, or else of the last. It is "" if there is none.
func (x *Index) KernelAt(step int) string {
	kernel := x.kernels[view.TargetOf(x.Steps[step].Op)]
	if kernel != nil {
		return kernel.Name()
	}
	name := ""
	for _, stage := range x.Stages {
		if kernel := x.kernels[stage.Op]; kernel != nil && stage.Kind == "target" {
			name = kernel.Name()
			if stage.Index > step {
				break
			}
		}
	}
	return name
}

// Tie is a map entry of the host, and the kernel's argument that it becomes on the device.
type Tie struct {
	view.MapRow
	// Address is what the host stores in the entry, or "" if it has not yet.
	Address string `json:"address,omitempty"`
	// Argument is the kernel's parameter, or "" for an entry that is not passed.
	Argument string `json:"argument,omitempty"`
	// Store and Param are those two in the modules. Either may be nil.
	Store *model.Instr `json:"-"`
	Param *model.Param `json:"-"`
}

// Ties returns a kernel's map entries, as both passes have them at their steps.
func Ties(host, device *Walk, kernel string) []Tie {
	ties, launch := []Tie{}, host.LaunchOf(kernel)
	if launch == nil {
		return ties
	}
	for _, row := range launch.Maps {
		tie := Tie{MapRow: row, Param: device.KernelParam(kernel, row)}
		if store := launch.Stores[row.Entry]; store != nil && store.Func() != nil {
			tie.Store, tie.Address = store, host.Name(store.Operand(0))
		}
		if tie.Param != nil {
			tie.Argument = fmt.Sprint("%", tie.Param.Index()) // a kernel's parameters have no names
		}
		ties = append(ties, tie)
	}
	return ties
}

// TieRows returns a row for each tie.
func TieRows(ties []Tie) []view.Row {
	if len(ties) == 0 {
		return []view.Row{view.NewRow(0, view.Say(view.Faint, "Nothing is mapped here."))}
	}
	rows := make([]view.Row, len(ties))
	for i, tie := range ties {
		host := view.Sayf(view.Plain, "host: entry %d", tie.Entry)
		device := view.Say(view.Faint, "→ no argument of its own")
		if tie.Address != "" {
			host = host.Add(view.Faint, " = ").Add(view.Local, tie.Address)
		}
		if tie.Argument != "" {
			device = view.Say(view.Faint, "→ ").Add(view.Plain, "device: argument ").Add(view.Local, tie.Argument)
		}
		size := view.Say(view.Number, tie.Size)
		if tie.Passed == "by copy" {
			size = size.Add(view.Plain, " by copy")
		}
		rows[i] = view.NewRow(0, view.Say(view.Heading, tie.Variable), view.Say(view.Directive, tie.Direction), size,
			host, device)
	}
	return rows
}
