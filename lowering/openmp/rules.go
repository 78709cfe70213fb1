package openmp

// hostRules holds the ops that are not about offloading.
var hostRules = map[string]rule{
	"omp.terminator":        {},
	"omp.yield":             {},
	"omp.private":           {},
	"omp.declare_reduction": {},
	"omp.critical.declare":  {},
	"omp.new_cli":           {},

	"omp.parallel":   {(*extension).lowerParallel, []clause{allocateClause}},
	"omp.teams":      {(*extension).lowerTeams, []clause{allocateClause, privateClause}},
	"omp.distribute": {(*extension).lowerDistribute, []clause{allocateClause}},
	"omp.wsloop":     {(*extension).lowerWsloop, []clause{allocateClause}},
	"omp.sections":   {(*extension).lowerSections, []clause{allocateClause, privateClause}},
	"omp.simd":       {lower: (*extension).lowerSimd},
	"omp.loop_nest":  {lower: (*extension).lowerLoopNest},

	"omp.canonical_loop":   {lower: (*extension).lowerCanonicalLoop},
	"omp.tile":             {lower: (*extension).lowerTile},
	"omp.unroll_heuristic": {lower: (*extension).lowerUnroll},

	"omp.single":         {(*extension).lowerSingle, []clause{allocateClause, privateClause}},
	"omp.master":         {lower: (*extension).lowerMaster},
	"omp.masked":         {lower: (*extension).lowerMasked},
	"omp.critical":       {lower: (*extension).lowerCritical},
	"omp.ordered.region": {(*extension).lowerOrderedRegion, []clause{simdClause}},
	"omp.ordered":        {lower: (*extension).lowerDoacross},
	"omp.barrier":        {lower: (*extension).lowerBarrier},
	"omp.flush":          {lower: (*extension).lowerFlush},
	"omp.threadprivate":  {lower: (*extension).lowerThreadprivate},

	"omp.atomic.read":    {lower: (*extension).lowerAtomicRead},
	"omp.atomic.write":   {lower: (*extension).lowerAtomicWrite},
	"omp.atomic.update":  {lower: (*extension).lowerAtomicUpdate},
	"omp.atomic.capture": {lower: (*extension).lowerAtomicCapture},

	"omp.task":      {(*extension).lowerTask, []clause{allocateClause}},
	"omp.taskloop":  {(*extension).lowerTaskloop, []clause{allocateClause}},
	"omp.taskgroup": {(*extension).lowerTaskgroup, []clause{allocateClause}},
	"omp.taskwait":  {lower: (*extension).lowerTaskwait},
	"omp.taskyield": {lower: (*extension).lowerTaskyield},

	"omp.cancel":             {lower: (*extension).lowerCancel},
	"omp.cancellation_point": {lower: (*extension).lowerCancellationPoint},
}
