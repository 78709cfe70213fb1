package frontend

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// singleTemporaries holds that memory of which each thread has its own is not
// filled by the one thread of a single and then read by the others. It judges
// flang's temporaries only: with a variable, that may be what the user meant.
func (c *checker) singleTemporaries(single *mlir.Op) {
	if single.Name != "omp.single" {
		return
	}
	broadcast := map[*mlir.Value]bool{}
	for _, v := range single.Group("copyprivate_vars") {
		broadcast[c.object(v)] = true
	}
	for _, object := range c.objectsIn(single) {
		if broadcast[object] || !isTemporary(object) || contains(single, holder(object)) {
			continue
		}
		if frameOf(holder(object)) != frameOf(single) || !c.fillsAlone(single, object) {
			continue
		}
		if next := c.firstAfter(object, single); next != nil && next.effect != writes {
			c.warn(defect.WorkshareTemporary, next.op, nil,
				"flang has one thread fill its own copy of a temporary for this statement, and all threads read theirs")
		}
	}
}

// fillsAlone reports whether a single may write an object that the threads did not all fill before it.
func (f *flow) fillsAlone(single *mlir.Op, object *mlir.Value) bool {
	if f.any(f.within(object, single), func(a access) bool { return a.effect&writes != 0 }) {
		return true
	}
	first := f.accesses[object][0]
	return contains(single, first.op) && first.effect == passes
}

// firstAfter returns an object's first access after an op in the text, or nil.
func (f *flow) firstAfter(object *mlir.Value, op *mlir.Op) *access {
	all := f.accesses[object]
	if i, _ := slices.BinarySearchFunc(all, op.End, accessAt); i < len(all) {
		return &all[i]
	}
	return nil
}

// sectionsBarrier holds that no barrier of flang's own follows sections with a
// nowait. It only costs time, unless a section waits for a thread that is held there.
func (c *checker) sectionsBarrier(sections *mlir.Op) {
	if sections.Name != "omp.sections" || !sections.Has("nowait") {
		return
	}
	after := following(sections)
	if len(after) < 2 || after[0].Name != "omp.barrier" || after[1].Name == "omp.barrier" {
		return
	}
	if after[1].Name == "omp.terminator" || !c.hasLastprivate(sections, after[0]) {
		return
	}
	impact := defect.Cost
	if c.synchronizes(sections) {
		impact = defect.Result
	}
	c.report(subject{defect: defect.SectionsNowaitBarrier, op: sections}, impact,
		"flang puts a barrier after sections that have a lastprivate clause, so no thread goes past the nowait")
}

// hasLastprivate reports whether sections copy a variable out, and so whether the
// barrier after them is flang's. That barrier has the location of the variable.
func (f *flow) hasLastprivate(sections, barrier *mlir.Op) bool {
	at, start := barrier.Loc.Find(mlir.LocFile), sections.Loc.Find(mlir.LocFile)
	if at != nil && start != nil && at.Name == start.Name && at.Line < start.Line {
		return true
	}
	named := map[string]bool{}
	for _, object := range f.objectsIn(sections) {
		name := f.name(object)
		if name == "" || f.variable(object) != object || contains(sections, holder(object)) {
			continue
		}
		if named[name] {
			return true
		}
		named[name] = true
	}
	return false
}

// synchronizes reports whether a construct holds anything with which a thread can watch another or the clock.
func (f *flow) synchronizes(construct *mlir.Op) bool {
	for op := range construct.Walk() {
		name := callee(op)
		switch {
		case !f.spend():
			return false
		case op.Name == "omp.atomic.read", op.Name == "omp.atomic.capture", op.Name == "omp.flush", op.Has("volatile_"):
			return true
		case strings.HasPrefix(name, "omp_") && strings.HasSuffix(name, "_lock"), slices.Contains(clocks, name):
			return true
		}
	}
	return false
}

// clocks are the functions with which a program lets time pass.
var clocks = []string{"omp_get_wtime", "_FortranASystemClockCount", "_FortranACpuTime", "_FortranASleep", "sleep_"}
