package private

import (
	"slices"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// LLVM 22 makes no copies for teams, sections or single. flang 22 makes them itself,
// as allocas with the variable's name, and later releases write a private clause.

// Copies are those of one such construct.
type Copies struct {
	x    *Privatizer
	list List
	// moved holds flang's copies that an allocate clause takes off the stack.
	moved []*movedCopy
}

// movedCopy is an alloca of flang's, and the allocator's memory that stands in for it.
type movedCopy struct {
	placement
	alloca *mlir.Value
	// slot is the alloca's own memory, if it is made ahead of the construct. Code
	// around the construct goes on using that, so the value is copied in and out.
	slot *model.Instr
}

// Open makes a construct's copies at b, where its threads enter. It emits nothing
// for a construct with no private clause and no allocate clause.
func (x *Privatizer) Open(b, rt *model.Builder, op *mlir.Op) *Copies {
	defer x.Because("to take a private copy from the allocator that its clause names").End()
	c := &Copies{x: x, list: x.Of(op)}
	if len(c.list) > 0 {
		x.Allocate(b, c.list, x.AllocaPoint(b).Block)
		x.Start(b, rt, op, c.list)
	}
	for i, v := range op.Group("allocate_vars") {
		alloca, _ := x.flangsCopy(op, v)
		if alloca == nil || c.list.named(op, i) != nil ||
			slices.ContainsFunc(c.moved, func(m *movedCopy) bool { return m.alloca == alloca }) {
			continue
		}
		m := &movedCopy{placement: *placementOf(op, i), alloca: alloca}
		m.handle, c.moved = x.runtime.Allocator(b, m.allocator), append(c.moved, m)
		if alloca.Def.Parent() != op {
			m.slot = x.Value(alloca).(*model.Instr)
			m.memory = x.runtime.AllocateLike(b, m.handle, m.slot, m.align)
			x.Memcpy(b, m.memory, m.slot, m.size(), 0, 0)
			x.Bind(alloca, m.memory)
		}
	}
	return c
}

// size returns the bytes that were asked of the allocator.
func (m *movedCopy) size() model.Value { return m.memory.(*model.Instr).Operand(2) }

// Close frees the copies at b, once the construct's region is translated.
func (c *Copies) Close(b *model.Builder) {
	x := c.x
	defer x.Because("to give a private copy back to its allocator").End()
	for _, m := range c.moved {
		if m.slot != nil {
			x.Memcpy(b, m.slot, m.memory, m.size(), 0, 0)
			x.Bind(m.alloca, m.slot)
		} else {
			slot := x.Value(m.alloca).(*model.Instr)
			m.memory = x.runtime.AllocateLike(emit.CursorAt(b, model.Before(slot)), m.handle, slot, m.align)
			slot.ReplaceAllUses(m.memory)
			slot.Erase()
			x.Bind(m.alloca, m.memory)
		}
		x.runtime.Release(b, m.handle, m.memory)
	}
	x.Free(b, c.list)
}

// String returns a space and a sentence about each kind of copy, or nothing.
func (c *Copies) String() string {
	var moved explain.Variables
	for _, m := range c.moved {
		moved = append(moved, m.alloca)
	}
	return c.list.String() + moved.Labelled("Moved from flang's alloca to an allocator's memory")()
}

// flangsCopy returns the alloca that flang has made as op's copy of v, or else
// why there is none that an allocator can stand in for.
func (x *Privatizer) flangsCopy(op *mlir.Op, v *mlir.Value) (alloca *mlir.Value, obstacle string) {
	name, original := debuginfo.Declaration(v)
	var found []*mlir.Value
	for inner := range op.Walk() {
		for _, used := range slices.Concat(inner.Operands, inner.Results) {
			def := used.Def
			if inner != op && used != original && def != nil && def.Name == "llvm.alloca" && def.Has("pinned") &&
				name != "" && def.Attr("bindc_name").Str() == name && !slices.Contains(found, used) &&
				(def.Block == op.Regions[0].Entry() || !isWithin(def, op)) {
				found = append(found, used)
			}
		}
	}
	switch {
	case x.Device:
		return nil, noAllocators
	case len(found) != 1 || op.Name != "omp.teams" && op.Name != "omp.sections" && op.Name != "omp.single":
		return nil, "the construct has no private copy of it in use, or only a reduction's"
	case isDescriptor(found[0].Def.Attr("elem_type").Type()):
		return nil, mayBeFreed
	case reachedAnotherWay(found[0], op):
		return nil, "flang takes the address of its copy ahead of the construct"
	}
	return found[0], ""
}

func isWithin(inner, outer *mlir.Op) bool {
	for inner != nil && inner != outer {
		inner = inner.Parent()
	}
	return inner != nil
}

func isDescriptor(t *mlir.Type) bool {
	const fewestFields = 7
	return t.Kind == mlir.TypeStruct && len(t.Fields) >= fewestFields && t.Fields[0].Kind == mlir.TypePtr
}

// reachedAnotherWay reports whether a construct uses an address in an alloca, or
// a descriptor of it, that was worked out ahead of the construct.
func reachedAnotherWay(alloca *mlir.Value, construct *mlir.Op) bool {
	leads := []*mlir.Value{alloca}
	for op := range alloca.Def.Parent().Walk() {
		switch {
		case !query.UsesAny(op, leads):
		case isWithin(op, construct):
			if query.UsesAny(op, leads[1:]) {
				return true
			}
		case op.Name == "llvm.store":
			if slices.Contains(leads, op.Operands[0]) {
				leads = append(leads, op.Operands[1])
			}
		case op.Name == "llvm.intr.memcpy":
			if slices.Contains(leads[1:], op.Operands[1]) {
				leads = append(leads, op.Operands[0])
			}
		case op.Name != "llvm.load" || op.Operands[0] != alloca:
			leads = append(leads, op.Results...)
		}
	}
	return false
}
