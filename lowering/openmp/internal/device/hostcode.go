package device

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// PassOver handles, in the device pass, an op that is host code, and
// reports whether op was one. Such code never runs. It is kept, as plain blocks,
// only for the target regions within it and the values that they name.
func (d *Side) PassOver(b *model.Builder, op *mlir.Op) bool {
	switch op.Name {
	case "omp.target", "omp.target_data", "omp.threadprivate", "omp.target_allocmem", "omp.target_freemem",
		"omp.iterator", "omp.groupprivate":
		return false
	}
	if query.RunsOnDevice(op) {
		return false
	}
	if b == nil || b.Block == nil || len(op.Regions) == 0 {
		return true
	}
	d.bindHostArgs(b, op)
	for _, r := range op.Regions {
		after := d.EmitBody(b, r, op.Name+".fake.region",
			"This %s is the host's, and the device pass makes no runtime call for it. Its region becomes plain "+
				"blocks, which are walked only for the target regions in them.",
			query.Construct(op))
		b.Point = after.End()
		d.Leave(b, "The host's %s ends here, and has left no runtime call.", query.Construct(op))
	}
	return true
}

// bindHostArgs gives the arguments of a host construct's region values that
// will do for code that never runs.
func (d *Side) bindHostArgs(b *model.Builder, op *mlir.Op) {
	defer d.Because("to stand for a value of host code, which never runs here").End()
	for _, arg := range op.Regions[0].Entry().Args {
		if op.Name == "omp.atomic.update" {
			d.Bind(arg, b.Load(d.Type(arg.Type), d.Value(op.Operand("x")), ""))
		} else {
			d.Bind(arg, b.Poison(d.Type(arg.Type)))
		}
	}
	if op.Name == "omp.section" {
		for i, arg := range op.Regions[0].Entry().Args {
			d.Bind(arg, d.Value(op.Parent().Regions[0].Entry().Args[i]))
		}
	}
	for _, group := range [...]string{"private_vars", "reduction_vars", "in_reduction_vars", "task_reduction_vars"} {
		for i, arg := range op.GroupArgs(group) {
			d.Bind(arg, d.Value(op.Group(group)[i]))
		}
	}
}

// MapIterated emits nothing: moving data is the host's work.
func (*Side) MapIterated(*model.Builder, *mlir.Op, bool) {}

// Data passes over a data construct: moving data is the host's work.
func (d *Side) Data(b, rt *model.Builder, op *mlir.Op) {
	d.maps.Read(b, op)
	d.AllocaPoint(b)
	emit.Follow(rt, b)
	if len(op.Regions) == 0 {
		d.Mark(b, "The host's pass moves the data; the device pass emits nothing for it.")
		return
	}
	for _, group := range [...]string{"use_device_addr_vars", "use_device_ptr_vars"} {
		for i, arg := range op.GroupArgs(group) {
			d.Bind(arg, d.Value(mapinfo.MappedAddress(d.maps.Info(op.Group(group)[i]))))
		}
	}
	d.Enter(b, "The host's pass maps the data. The device pass only goes through the region, for the target "+
		"regions in it.")
	d.InlineSteps(b, op.Regions[0], "omp.data.region")
	d.Leave(b, "The data region ends here, and has left no runtime call.")
}
