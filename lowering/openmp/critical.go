package openmp

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// lowerCritical puts the region under a lock, which all criticals of one name share:
//
//	__kmpc_critical → the region → __kmpc_end_critical
func (x *syncs) lowerCritical(b, rt *model.Builder, op *mlir.Op) {
	name := op.Attr("name").Str()
	g := guard{begin: "__kmpc_critical", end: "__kmpc_end_critical", block: "omp.critical.region"}
	g.shared = func() model.Value { return emit.GenericConstant(x.runtime.CriticalLock(name)) }
	const hinted = "__kmpc_critical_with_hint"
	if name != "" && (!x.runtime.Lacks(hinted) || x.Defect(defect.GPUCallMissing)) {
		g.begin, g.extra = hinted, b.I32(x.Declaration(op, op.Attr("name")).Attr("hint").Int())
	}
	guarded := func() {
		x.lowerGuarded(b, rt, op, g,
			"%s lets one thread at a time into this region, under the lock @.gomp_critical_user_%s.var.",
			g.begin, name)
	}
	// Since Volta, NVIDIA's lanes can wait for each other at a lock.
	if !x.GPU || !lanesMeet(op) || x.DefectIf(defect.GPUCriticalLanes, x.Arch() != pass.NVPTX) {
		guarded()
		x.Conclude(b, "__kmpc_end_critical releases the lock.")
		return
	}
	x.runtime.InTurns(b, guarded)
	emit.Follow(rt, b)
	x.Conclude(b, "__kmpc_end_critical releases the lock. It keeps only warps apart, so a loop around the region "+
		"gives each lane of a warp its turn.")
}

// lanesMeet reports whether several threads of a team may come to an op on a device.
func lanesMeet(op *mlir.Op) bool {
	around := query.EnclosingOnDevice(op, "omp.parallel", "omp.single", "omp.master", "omp.masked", "omp.critical")
	if around == nil {
		return op.Enclosing("omp.target") == nil // a procedure may be called from anywhere
	}
	return around.Name == "omp.parallel"
}
