package canon

import (
	"github.com/ompscope/ompscope/mlir"
)

// MapHandle ties a loop to an omp.new_cli value. A handle is mapped once.
func (x *Loops) MapHandle(handle *mlir.Value, l *Loop) {
	if _, mapped := x.handles[handle]; mapped {
		x.Fail(x.Op(), "the loop handle %s already stands for a loop", x.Source.ValueName(handle))
	}
	if x.handles == nil {
		x.handles = map[*mlir.Value]*Loop{}
	}
	x.handles[handle] = l
}

// ConsumeHandle returns a handle's loop, which is gone after the transformation
// that asks. A handle is consumed once.
func (x *Loops) ConsumeHandle(handle *mlir.Value) *Loop {
	l, mapped := x.handles[handle]
	switch {
	case !mapped:
		x.Fail(x.Op(), "the loop handle %s stands for no loop yet", x.Source.ValueName(handle))
	case l == nil:
		x.Fail(x.Op(), "the loop behind %s was already transformed", x.Source.ValueName(handle))
	}
	x.handles[handle] = nil
	return l
}

// OfferNest keeps the loop of an omp.loop_nest for the wrappers around it.
func (x *Loops) OfferNest(l *Loop) { x.nest = l }

// TakeNest returns the loop that a wrapper's region has just built.
func (x *Loops) TakeNest(wrapper *mlir.Op) *Loop {
	if x.nest == nil {
		x.Fail(wrapper, "%s holds no loop", wrapper.Name)
	}
	return x.nest
}
