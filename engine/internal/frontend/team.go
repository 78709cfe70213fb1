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

// impliedDoIndex holds that the index of an implied do in an I/O statement is private
// to each thread. The lock on the unit hides a shared one, unless the statement is
// on an internal file or the variable's old value is read after the region.
func (c *checker) impliedDoIndex(team *mlir.Op) {
	if team.Name != "omp.parallel" {
		return
	}
	for _, object := range c.objectsIn(team) {
		isOwn := defName(object) == "omp.threadprivate" || c.global(object) == nil && contains(team, holder(object))
		if isOwn {
			continue
		}
		for _, a := range c.within(object, team) {
			begin := c.statementLoopedBy(a)
			if begin == nil || frameOf(a.op) != team {
				continue
			}
			races := strings.Contains(callee(begin), "Internal") && nearest(a.op, oneAtATime...) == nil
			next := c.firstAfter(object, team)
			if races || next != nil && next.effect == reads && next.op.Block == team.Block {
				c.warn(defect.ImpliedDoShared, a.op, object,
					"flang has all threads share %s, the index of this implied do", c.called(object))
			}
		}
	}
}

// oneAtATime are the constructs that two threads of a team are never in at once.
var oneAtATime = []string{"omp.single", "omp.master", "omp.masked", "omp.critical", "omp.ordered.region"}

// statementLoopedBy returns the call that begins an I/O statement, if an access sets
// the index of an implied do in that statement, or else nil.
func (f *flow) statementLoopedBy(a access) *mlir.Op {
	if a.op.Name != "llvm.store" || uncast(a.op.Operands[0]).Def != nil || !f.spend() {
		return nil
	}
	for _, op := range following(a.op) {
		name := callee(op)
		if !f.spend() || strings.HasPrefix(name, "_FortranAioBegin") {
			break
		}
		if !strings.HasPrefix(name, "_FortranAioOutput") && !strings.HasPrefix(name, "_FortranAioInput") {
			continue
		}
		if len(op.Operands) > 0 && defName(op.Operands[0]) == "llvm.call" && op.Operands[0].Def.Block != a.op.Block {
			return op.Operands[0].Def
		}
	}
	return nil
}
