package openmp

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/bitcode"
)

// What the device pass makes of the host: its table of entries, and its code.

// hostPass holds the host's module, where the caller has it.
type hostPass struct{ module *model.Module }

func (*hostPass) Finalize() {}

func hostPassOf(t *lowering.Translator) *hostPass {
	return lowering.Extend(t, func(*lowering.Translator) *hostPass { return &hostPass{} })
}

// UseHost has a device pass read the offload entries from the host's module, and
// not from the bitcode file that its input names. Call it before translating.
func UseHost(t *lowering.Translator, host *model.Module) { hostPassOf(t).module = host }

// hostEntries returns the table that the host pass recorded. Without one the
// kernels are still made, but nothing lists them.
func (x *extension) hostEntries() *entries.Table {
	host, path := hostPassOf(x.Translator).module, x.Source.Op.Attr("omp.host_ir_filepath").Str()
	if host == nil && path == "" {
		return &entries.Table{}
	}
	table, err := readEntries(host, path, filepath.Dir(x.Source.File.Name))
	if err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
		x.Warn(x.Source.Op, "cannot read the host's offload entries from %q: %v; going on without them, so the module lists no kernels or variables", path, err)
		return &entries.Table{}
	}
	return table
}

// readEntries reads the table from host or, if that is nil, from a bitcode file.
// A relative path starts from the current folder or, failing that, from beside.
func readEntries(host *model.Module, path, beside string) (*entries.Table, error) {
	if host != nil {
		return entries.Read(host.Named(entries.MetadataName).Nodes())
	}
	nodes, err := bitcode.ReadNamed(path, entries.MetadataName)
	if errors.Is(err, fs.ErrNotExist) && !filepath.IsAbs(path) {
		nodes, err = bitcode.ReadNamed(filepath.Join(beside, path), entries.MetadataName)
	}
	if err != nil {
		return nil, err
	}
	return entries.Read(nodes)
}

// runsOnDevice reports whether an op is in a kernel or a declare target function.
func runsOnDevice(op *mlir.Op) bool {
	for p := op.Parent(); p != nil; p = p.Parent() {
		if p.Name == "omp.target" || p.Name == "llvm.func" && forDevice(p) {
			return true
		}
	}
	return false
}

// lowerOutsideKernel handles, in the device pass, an op that is host code, and
// reports whether op was one. Such code never runs. It is kept, as plain blocks,
// only for the target regions within it and the values that they name.
func (x *extension) lowerOutsideKernel(b *model.Builder, op *mlir.Op) bool {
	switch op.Name {
	case "omp.target", "omp.target_data", "omp.threadprivate", "omp.target_allocmem", "omp.target_freemem":
		return false
	}
	if runsOnDevice(op) {
		return false
	}
	if b == nil || b.Block == nil || len(op.Regions) == 0 {
		return true
	}
	x.bindHostArgs(b, op)
	for _, r := range op.Regions {
		after := x.emitBody(b, r, op.Name+".fake.region",
			"This %s is the host's, and the device pass makes no runtime call for it. Its region becomes plain blocks, which are walked only for the target regions in them.",
			constructName(op))
		b.Point = after.End()
		x.leave(b, "The host's %s is passed.", constructName(op))
	}
	return true
}

// bindHostArgs gives the arguments of a host construct's region values that
// will do for code that never runs.
func (x *extension) bindHostArgs(b *model.Builder, op *mlir.Op) {
	for _, arg := range op.Regions[0].Entry().Args {
		if op.Name == "omp.atomic.update" {
			x.Bind(arg, b.Load(x.Type(arg.Type), x.Value(op.Operand("x")), ""))
		} else {
			x.Bind(arg, b.Poison(x.Type(arg.Type)))
		}
	}
	if op.Name == "omp.section" {
		for i, arg := range op.Regions[0].Entry().Args {
			x.Bind(arg, x.Value(op.Parent().Regions[0].Entry().Args[i]))
		}
	}
	for _, group := range [...]string{"private_vars", "reduction_vars", "in_reduction_vars", "task_reduction_vars"} {
		for i, arg := range op.GroupArgs(group) {
			x.Bind(arg, x.Value(op.Group(group)[i]))
		}
	}
}

// data passes over a data construct: moving data is the host's work.
func (d *deviceSide) data(b, rt *model.Builder, op *mlir.Op) {
	d.readMaps(b, op)
	d.AllocaPoint(b)
	follow(rt, b)
	if len(op.Regions) == 0 {
		d.stage(b, "The host's pass moves the data; the device pass emits nothing for it.")
		return
	}
	for _, group := range [...]string{"use_device_addr_vars", "use_device_ptr_vars"} {
		for i, arg := range op.GroupArgs(group) {
			d.Bind(arg, d.Value(mappedAddress(d.mapInfo(op.Group(group)[i]))))
		}
	}
	d.enter(b, "The host's pass maps the data. The device pass only goes through the region, for the target regions in it.")
	d.inlineSteps(b, op.Regions[0], "omp.data.region")
	d.leave(b, "The data region is passed.")
}
