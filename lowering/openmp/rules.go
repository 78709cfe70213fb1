package openmp

// hostRules holds the ops that are not about offloading.
var hostRules = map[string]rule{
	"omp.terminator":        {},
	"omp.yield":             {},
	"omp.private":           {},
	"omp.declare_reduction": {},
	"omp.critical.declare":  {},

	"omp.cancel":             {lower: (*extension).lowerCancel},
	"omp.cancellation_point": {lower: (*extension).lowerCancellationPoint},
}
