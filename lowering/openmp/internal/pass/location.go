package pass

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// ConstructLoc returns the location of the op at work in fn, which has a subprogram.
func (x *Pass) ConstructLoc(fn *model.Func) *model.MDNode {
	scope := fn.Subprogram()
	loc := x.Location(x.Op().Loc, scope)
	if loc.Subprogram() != scope {
		loc = x.Module.Location(uint32(loc.Int("line")), uint32(loc.Int("column")), scope, nil)
	}
	return loc
}

// FollowDroppingLoc is [emit.Follow] for the places where LLVM hands over the point
// and forgets the location.
func (x *Pass) FollowDroppingLoc(rt, b *model.Builder) *model.Builder {
	if b.Loc != nil && x.Defect(defect.RuntimeCallsWithoutDbg) {
		return emit.Put(rt, b.Point, nil)
	}
	return emit.Follow(rt, b)
}

// HelperLoc returns the location for code in a helper function, given the one
// in force outside it. A helper has no subprogram, so its code has none.
func (x *Pass) HelperLoc(outside *model.MDNode) *model.MDNode {
	if outside != nil && x.Defect(defect.HelpersInKernelScope) {
		return outside
	}
	return nil
}
