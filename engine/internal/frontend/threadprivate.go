package frontend

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// copyinBlocks looks for the common blocks that flang drops from a copyin clause:
// all that follow the first. The clause itself is gone. What is left is a team
// that copies one block in, and has another that it cannot have a use for as it is.
func (c *checker) copyinBlocks(parallel *mlir.Op) {
	if parallel.Name != "omp.parallel" {
		return
	}
	ops := parallel.Regions[0].Entry().Ops
	end := slices.IndexFunc(ops, func(op *mlir.Op) bool { return op.Name == "omp.barrier" })
	if end < 0 {
		return
	}
	var copied *mlir.Value
	for _, op := range ops[:end] {
		if op.Name != "omp.threadprivate" {
			continue
		}
		block := op.Results[0]
		switch {
		case c.isCopiedIn(block, ops[end]):
			if isCommon(c.global(block)) {
				copied = block
			}
		case copied != nil && c.needsCopyin(block, parallel):
			c.warn(defect.CommonBlocksDropped, parallel, block,
				"flang does not copy %s into the team, even if copyin names it: it ends the list at %s",
				c.name(block), c.name(copied))
		}
	}
}

// isCopiedIn reports whether a thread's copy is first given a value by the code of
// a copyin clause, which ends in a barrier that has the directive's location.
func (f *flow) isCopiedIn(own *mlir.Value, barrier *mlir.Op) bool {
	list := f.accesses[own]
	if len(list) == 0 || list[0].op.Pos > barrier.Pos || list[0].op.Block != barrier.Block {
		return false
	}
	return f.copiesIn(list[0])
}

// copiesIn reports whether an access gives one copy of a threadprivate variable the value of another.
func (f *flow) copiesIn(a access) bool {
	_, from := transfer(a.op)
	if isAssignment(a.op) {
		from = a.op.Operands[1]
	} else if defName(from) == "llvm.load" {
		from = from.Def.Operands[0]
	}
	own := f.variable(a.address)
	return from != nil && f.variable(from) != own && f.global(f.variable(from)) == f.global(own)
}

// needsCopyin reports whether only a clause can account for a team's copy of a
// variable: the region never uses it, or reads it when only the first thread has a value.
func (f *flow) needsCopyin(own *mlir.Value, parallel *mlir.Op) bool {
	list := f.accesses[own]
	if len(list) == 0 {
		return !slices.ContainsFunc(f.constructsIn(parallel), func(op *mlir.Op) bool {
			return op.Name == "omp.threadprivate" && op != own.Def && f.global(op.Results[0]) == f.global(own)
		})
	}
	if list[0].effect == writes || nearest(list[0].op, "omp.master", "omp.masked") != nil {
		return false
	}
	serial, byTeam := f.writersOf(f.global(own), own)
	return serial && !byTeam
}

// writersOf tells who writes a threadprivate variable other than through one
// copy: code outside any team of its procedure, and code inside one.
func (f *flow) writersOf(global *mlir.Op, except *mlir.Value) (serial, byTeam bool) {
	for _, op := range f.constructsIn(f.module.Op) {
		if op.Name != "omp.threadprivate" || op.Results[0] == except || f.global(op.Results[0]) != global {
			continue
		}
		if f.any(f.accesses[op.Results[0]], func(a access) bool { return a.effect != reads }) {
			inTeam := op.Enclosing("omp.parallel") != nil
			serial, byTeam = serial || !inTeam, byTeam || inTeam
		}
	}
	return serial, byTeam
}

// copyprivateBlocks looks for what flang drops from a copyprivate clause in the
// same way: a single broadcasts one common block, and sets another for all to read.
func (c *checker) copyprivateBlocks(single *mlir.Op) {
	var copied *mlir.Value
	broadcast := map[*mlir.Value]bool{}
	for _, v := range single.Group("copyprivate_vars") {
		broadcast[c.variable(v)] = true
		copied = c.variable(v)
	}
	if !isCommon(c.global(copied)) {
		return
	}
	for _, object := range c.objectsIn(single) {
		own := defName(object) == "omp.threadprivate" || c.isOwnedBy(frameOf(single), object) && !isTemporary(object)
		if !own || broadcast[object] || !c.fillsAlone(single, object) {
			continue
		}
		next := c.firstAfter(object, single)
		if next != nil && next.effect != writes && nearest(next.op, "omp.single", "omp.master", "omp.masked") == nil {
			c.warn(defect.CommonBlocksDropped, single, object,
				"flang does not broadcast %s, even if copyprivate names it: it ends the list at %s",
				c.name(object), c.name(copied))
		}
	}
}

// taskThreadprivate holds that a task works on the threadprivate copy of the thread
// that runs it. That matters if the copies differ, or if the task writes to one.
func (c *checker) taskThreadprivate(task *mlir.Op) {
	team := nearest(task, "omp.parallel")
	if !isDeferred(task) || team != nil && isConstant(team.Operand("num_threads"), 1) {
		return
	}
	sets := func(a access) bool { return changes(a) && !c.copiesIn(a) }
	for _, own := range c.objectsIn(task) {
		if defName(own) != "omp.threadprivate" || contains(task, own.Def) {
			continue
		}
		inner := c.within(own, task)
		if len(inner) == 0 || nearest(inner[0].op.Parent(), "omp.task", "omp.taskloop") != task {
			continue
		}
		if !c.any(c.accesses[own], sets) || team == nil && !c.calledInTeam(task.Enclosing("llvm.func")) {
			continue
		}
		c.warn(defect.TaskThreadprivate, task, own,
			"flang has the task use its creator's copy of the threadprivate %s, whichever thread runs it",
			c.called(own))
	}
}

// calledInTeam reports whether the module calls a procedure, which may be nil, from a parallel region.
func (f *flow) calledInTeam(procedure *mlir.Op) bool {
	return procedure != nil && slices.ContainsFunc(f.calls[procedure.Attr("sym_name").Str()], func(call *mlir.Op) bool {
		return f.spend() && call.Enclosing("omp.parallel") != nil
	})
}
