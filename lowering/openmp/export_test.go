package openmp

import "slices"

// IsHint reports whether the table of hints lets a pass drop a clause of an op.
func IsHint(op, clause string, offloads, device, gpu bool) bool {
	return slices.ContainsFunc(hints, func(h hint) bool {
		return (h.clause == clause || h.clause == "*") && h.covers(op, passOf(offloads, device, gpu))
	})
}
