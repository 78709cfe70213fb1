package walk

import (
	"context"
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// MapRow is a row of a map table, in words that hold at any step and in either pass.
type MapRow struct {
	Variable, Direction, Size, Passed string
	// Param is the entry's position among the kernel's mapped arguments, or -1.
	Param int
}

// MapRows words the entries of a map table.
func MapRows(entries []omprt.MapEntry) []MapRow {
	rows := make([]MapRow, len(entries))
	for i, e := range entries {
		rows[i] = MapRow{Variable: e.Variable, Direction: e.Type.Direction(), Size: "at run time", Passed: "by reference", Param: e.Param}
		if e.Variable == "" {
			rows[i].Variable = fmt.Sprintf("entry %d", i)
		}
		if n, ok := model.IntValue(e.Size); ok {
			rows[i].Size = fmt.Sprintf("%d B", n)
		}
		if e.Type.ByCopy() {
			rows[i].Passed = "by copy"
		} else if e.Type.Parent() >= 0 {
			rows[i].Passed = "as a member"
		}
	}
	return rows
}

// Launch is what the host maps when it starts a kernel.
type Launch struct {
	Kernel string
	Maps   []MapRow
	// Call is the launch in the host's module; it is nil in a device pass.
	Call *model.Instr
}

// findLaunches reads the launches from the finished host module, so that a
// target's table can be shown before its launch is emitted, and in the device pass.
func (x *Index) findLaunches(ctx context.Context) {
	host := x.Run
	if x.Input.Host != nil {
		host = engine.Translate(ctx, x.Input.Host, engine.Options{Defects: x.Run.Options.Defects, NoVerify: true})
	}
	x.launches = map[string]*Launch{}
	x.kernelSteps = map[string]int{}
	for fn := range x.Run.Module.Funcs() {
		for step := range x.Run.Journal.History(fn) {
			if _, seen := x.kernelSteps[fn.Name()]; !seen && strings.HasPrefix(fn.Name(), omprt.KernelPrefix) {
				x.kernelSteps[fn.Name()] = step.Index
			}
		}
	}
	launcher := host.Module.Func("__tgt_target_kernel")
	if launcher == nil || !host.Complete() {
		return
	}
	for _, call := range launcher.Users() {
		if d := omprt.Decode(call); d != nil && d.Kernel != "" {
			x.launches[d.Kernel] = &Launch{Kernel: d.Kernel, Maps: MapRows(d.Maps)}
			if host == x.Run {
				x.launches[d.Kernel].Call = call
			}
		}
	}
}

// LaunchOf returns the launch of the kernel with that name, or nil.
func (x *Index) LaunchOf(kernel string) *Launch { return x.launches[kernel] }

// KernelOf returns the kernel that a target op has become by now, or nil.
func (w *Walk) KernelOf(op *mlir.Op) *model.Func {
	for _, e := range w.Made(w.LineOf(op)) {
		if fn, ok := e.(*model.Func); ok && fn.Live() && w.LaunchOf(fn.Name()) != nil {
			return fn
		}
	}
	return nil
}

// KernelParam returns the parameter of a kernel that a row of its map table is passed in, or nil.
func (w *Walk) KernelParam(kernel *model.Func, row MapRow) *model.Param {
	i := row.Param
	if w.Run.Side == model.Device {
		i++ // the launch environment comes first
	}
	if kernel == nil || row.Param < 0 || i >= len(kernel.Params()) {
		return nil
	}
	return kernel.Params()[i]
}

// LaunchStep returns the step to see a kernel at: in the host pass the one that
// emits its launch, and in a device pass the one that completes it.
func (x *Index) LaunchStep(kernel string) int {
	if launch := x.LaunchOf(kernel); launch != nil && launch.Call != nil {
		for step := range x.Run.Journal.History(launch.Call) {
			return step.Index
		}
	}
	if step, ok := x.kernelSteps[kernel]; ok {
		return x.Last(step)
	}
	return len(x.Steps) - 1
}
