package openmp

import (
	"github.com/ompscope/ompscope/mlir"
)

// schedule is the runtime's number for a way to divide a loop: a base and modifiers.
type schedule int64

const (
	staticChunked     schedule = 1
	static            schedule = 2
	dynamic           schedule = 3
	guided            schedule = 4
	fromEnvironment   schedule = 5
	automatic         schedule = 6
	guidedSimd        schedule = 14
	environmentSimd   schedule = 15
	distributeChunked schedule = 27
	distribute        schedule = 28
	scheduleBase      schedule = 31

	unordered    schedule = 1 << 5
	ordered      schedule = 1 << 6
	monotonic    schedule = 1 << 29
	nonmonotonic schedule = 1 << 30
)

// scheduleKinds holds the base for each kind, and the one under the simd modifier.
var scheduleKinds = map[string][2]schedule{
	"":           {static, static},
	"static":     {static, static},
	"dynamic":    {dynamic, dynamic},
	"guided":     {guided, guidedSimd},
	"runtime":    {fromEnvironment, environmentSimd},
	"auto":       {automatic, automatic},
	"distribute": {distribute, distribute},
}

// scheduleOf returns the schedule of an omp.wsloop.
func scheduleOf(op *mlir.Op) schedule {
	bases, inOrder := scheduleKinds[op.Attr("schedule_kind").Str()], op.Has("ordered")
	s := bases[0]
	switch {
	case s == static && op.Operand("schedule_chunk") != nil:
		s = staticChunked
	case op.Has("schedule_simd") && !inOrder:
		s = bases[1]
	}
	switch modifier := op.Attr("schedule_mod").Str(); {
	case modifier == "monotonic":
		s |= monotonic
	case modifier == "nonmonotonic", !inOrder && !s.isStatic():
		s |= nonmonotonic
	}
	if inOrder {
		return s | ordered
	}
	return s | unordered
}

func (s schedule) isStatic() bool { return s&scheduleBase == static || s&scheduleBase == staticChunked }

// teamSchedule returns the schedule among teams, with or without a chunk size.
func teamSchedule(chunked bool) schedule {
	if chunked {
		return distributeChunked | ordered
	}
	return distribute | ordered
}
