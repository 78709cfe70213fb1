package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/lowering/openmp/internal/fileid"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// An offloading program is translated once for the host and once for each
// device. What the passes share hangs off the extension: reading maps (map.go)
// and making a region's function (target.go). What only one of them may do
// hangs off its own type, [hostSide] or [deviceSide], and a translation has
// just one of the two. So device code cannot build a map array, nor host code
// a kernel's argument access: there is no receiver to call it on.

// side is one pass of an offloading program.
type side interface {
	// target makes the region's function, and whatever runs it.
	target(b, rt *model.Builder, k *kernel)
	// data lowers omp.target_data, omp.target_enter_data, omp.target_exit_data
	// or omp.target_update.
	data(b, rt *model.Builder, op *mlir.Op)
	// attribute applies an omp.* attribute of a module, a function or a global.
	attribute(op *mlir.Op, attr mlir.NamedAttr)
	// finish completes the module, once the queued regions are outlined.
	finish()
}

// offloadRules holds the ops of offloading.
var offloadRules = map[string]rule{
	"omp.map.bounds":          {},
	"omp.map.info":            {},
	"omp.declare_mapper":      {},
	"omp.declare_mapper.info": {},

	"omp.target":            {lower: (*extension).lowerTarget, refuses: []clause{allocateClause, bareClause, inReductionClause}},
	"omp.target_data":       {lower: (*extension).lowerData},
	"omp.target_enter_data": {lower: (*extension).lowerData},
	"omp.target_exit_data":  {lower: (*extension).lowerData},
	"omp.target_update":     {lower: (*extension).lowerData},
	"omp.target_allocmem":   {lower: (*extension).lowerTargetAlloc},
	"omp.target_freemem":    {lower: (*extension).lowerTargetFree},
}

var bareClause = clause{"ompx_bare", "bare"}

type offloadState struct {
	side side
	// inside is the kernel whose body is being translated, or nil.
	inside *kernel
	// entries lists the kernels and the declare target variables.
	entries *entries.Table
	// places counts the target regions met so far at each place.
	places map[entries.Place]uint32
	files  map[string]fileid.ID
}

// startOffload runs when the extension is made.
func (x *extension) startOffload() {
	x.offload = offloadState{entries: &entries.Table{}, places: map[entries.Place]uint32{}, files: map[string]fileid.ID{}}
	if x.device {
		x.offload.side = newDeviceSide(x)
	} else {
		x.offload.side = newHostSide(x)
	}
}

// finishOffload runs once the queued regions are outlined.
func (x *extension) finishOffload() { x.offload.side.finish() }

// applyAttr applies an omp.* attribute of a module, a function or a global.
func (x *extension) applyAttr(op *mlir.Op, attr mlir.NamedAttr) { x.offload.side.attribute(op, attr) }

func (x *extension) lowerTarget(b, rt *model.Builder, op *mlir.Op) {
	x.offload.side.target(b, rt, x.readKernel(b, op))
}

func (x *extension) lowerData(b, rt *model.Builder, op *mlir.Op) { x.offload.side.data(b, rt, op) }

// requires reports whether the program has a requires directive with that clause.
func (x *extension) requires(clause string) bool {
	return x.Source.Op.Attr("omp.requires").HasWord(clause)
}

// recordEntries writes the table of entries to !omp_offload.info, if it has any.
func (x *extension) recordEntries() {
	if nodes := x.offload.entries.Metadata(x.Module); len(nodes) > 0 {
		x.Module.AddNamed(entries.MetadataName, nodes...)
	}
}
