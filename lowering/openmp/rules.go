package openmp

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// rule says how an op is lowered.
type rule struct {
	// lower is nil for an op that emits nothing: another op reads it.
	lower func(x *extension, b, rt *model.Builder, op *mlir.Op)
	// refuses lists the clauses that are not lowered.
	refuses []clause
}

// rules holds every op that is lowered.
var rules = map[string]rule{
	"omp.terminator":        {},
	"omp.yield":             {},
	"omp.private":           {},
	"omp.declare_reduction": {},
	"omp.critical.declare":  {},
	"omp.new_cli":           {},

	"omp.parallel":   {lower: (*extension).lowerParallel},
	"omp.teams":      {lower: (*extension).lowerTeams},
	"omp.distribute": {lower: (*extension).lowerDistribute},
	"omp.wsloop":     {lower: (*extension).lowerWsloop},
	"omp.sections":   {lower: (*extension).lowerSections},
	"omp.simd":       {lower: (*extension).lowerSimd},
	"omp.loop_nest":  {lower: (*extension).lowerLoopNest},

	"omp.canonical_loop":   {lower: (*extension).lowerCanonicalLoop},
	"omp.tile":             {lower: (*extension).lowerTile},
	"omp.unroll_heuristic": {lower: (*extension).lowerUnroll},

	"omp.single":         {lower: (*extension).lowerSingle},
	"omp.master":         {lower: (*extension).lowerMaster},
	"omp.masked":         {lower: (*extension).lowerMasked},
	"omp.critical":       {lower: (*extension).lowerCritical},
	"omp.ordered.region": {lower: (*extension).lowerOrderedRegion},
	"omp.ordered":        {lower: (*extension).lowerDoacross},
	"omp.barrier":        {lower: (*extension).lowerBarrier},
	"omp.flush":          {lower: (*extension).lowerFlush},
	"omp.threadprivate":  {lower: (*extension).lowerThreadprivate},

	"omp.atomic.read":    {lower: (*extension).lowerAtomicRead},
	"omp.atomic.write":   {lower: (*extension).lowerAtomicWrite},
	"omp.atomic.update":  {lower: (*extension).lowerAtomicUpdate},
	"omp.atomic.capture": {lower: (*extension).lowerAtomicCapture},

	"omp.task":      {lower: (*extension).lowerTask},
	"omp.taskloop":  {lower: (*extension).lowerTaskloop},
	"omp.taskgroup": {lower: (*extension).lowerTaskgroup},
	"omp.taskwait":  {lower: (*extension).lowerTaskwait},
	"omp.taskyield": {lower: (*extension).lowerTaskyield},

	"omp.cancel":             {lower: (*extension).lowerCancel},
	"omp.cancellation_point": {lower: (*extension).lowerCancellationPoint},

	"omp.map.bounds":          {},
	"omp.map.info":            {},
	"omp.declare_mapper":      {},
	"omp.declare_mapper.info": {},

	"omp.target":            {(*extension).lowerTarget, []clause{allocateClause}},
	"omp.target_data":       {lower: (*extension).lowerData},
	"omp.target_enter_data": {lower: (*extension).lowerData},
	"omp.target_exit_data":  {lower: (*extension).lowerData},
	"omp.target_update":     {lower: (*extension).lowerData},
	"omp.target_allocmem":   {lower: (*extension).lowerTargetAlloc},
	"omp.target_freemem":    {lower: (*extension).lowerTargetFree},
}
