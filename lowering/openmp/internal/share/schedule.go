package share

import (
	"github.com/ompscope/ompscope/mlir"
)

// Schedule is the runtime's number for a way to divide a loop: a base and modifiers.
type Schedule int64

const (
	staticChunked     Schedule = 1
	static            Schedule = 2
	dynamic           Schedule = 3
	guided            Schedule = 4
	fromEnvironment   Schedule = 5
	automatic         Schedule = 6
	guidedSimd        Schedule = 14
	environmentSimd   Schedule = 15
	distributeChunked Schedule = 27
	distribute        Schedule = 28
	scheduleBase      Schedule = 31

	unordered    Schedule = 1 << 5
	ordered      Schedule = 1 << 6
	monotonic    Schedule = 1 << 29
	nonmonotonic Schedule = 1 << 30
)

// scheduleKinds holds the base for each kind, and the one under the simd modifier.
var scheduleKinds = map[string][2]Schedule{
	"":           {static, static},
	"static":     {static, static},
	"dynamic":    {dynamic, dynamic},
	"guided":     {guided, guidedSimd},
	"runtime":    {fromEnvironment, environmentSimd},
	"auto":       {automatic, automatic},
	"distribute": {distribute, distribute},
}

// ScheduleOf returns the schedule of an omp.wsloop.
func ScheduleOf(op *mlir.Op) Schedule {
	bases, inOrder := scheduleKinds[op.Attr("schedule_kind").Str()], op.Has("ordered")
	if isReproducible(op) {
		bases = scheduleKinds["static"]
	}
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
	case modifier == "nonmonotonic" && !isReproducible(op), !inOrder && !s.isStatic():
		s |= nonmonotonic
	}
	if inOrder {
		return s | ordered
	}
	return s | unordered
}

// isReproducible reports whether a loop must give each thread the iterations that
// a like loop gave it. From OpenMP 5.1 on, an order clause says so unless it is unconstrained.
func isReproducible(op *mlir.Op) bool {
	if !op.Has("order") || op.Has("order_mod") {
		return op.Attr("order_mod").Str() == "reproducible"
	}
	return op.Enclosing("builtin.module").Attr("omp.version").Get("version").Int() >= 51
}

func (s Schedule) isStatic() bool { return s&scheduleBase == static || s&scheduleBase == staticChunked }

// TeamSchedule returns the schedule among teams, with or without a chunk size.
func TeamSchedule(chunked bool) Schedule {
	if chunked {
		return distributeChunked | ordered
	}
	return distribute | ordered
}

// DropOrder lets a loop's iterations end in any order. Each thread still gets
// its chunks in rising order, so that none waits for one that it has yet to run.
func (w *Loop) DropOrder() {
	w.Schedule = w.Schedule&^(ordered|nonmonotonic) | unordered
	if !w.Schedule.isStatic() {
		w.Schedule |= monotonic
	}
}
