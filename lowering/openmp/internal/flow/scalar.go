package flow

import (
	"maps"
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// isByCopy reports whether an op is a map that passes a variable's value.
func isByCopy(op *mlir.Op) bool {
	return op.Name == "omp.map.info" && op.Attr("map_capture_type").Str() == "ByCopy"
}

// copiedFrom returns the variable whose value a target's argument starts with, or nil.
func copiedFrom(arg *mlir.Value) *mlir.Value {
	target := owner(arg)
	i := slices.Index(target.GroupArgs("map_vars"), arg)
	if target.Name != "omp.target" || i < 0 || !isByCopy(owner(target.Group("map_vars")[i])) {
		return nil
	}
	return target.Group("map_vars")[i].Def.Operand("var_ptr")
}

// copiedUnread reports whether a map passes a value to a region that sets the variable
// before it reads it, or never reads it. A loop's index is such a one.
func (f *Facts) copiedUnread(info *mlir.Op) bool {
	return !slices.ContainsFunc(f.usersOf(info.Results[0]), func(u use) bool {
		i := slices.Index(u.op.Group("map_vars"), u.address)
		return u.op.Name != "omp.target" || i < 0 || f.ReadsFirst(u.op.GroupArgs("map_vars")[i])
	})
}

// ReadsFirst reports whether the first op in the text to read or write a variable reads it.
func (f *Facts) ReadsFirst(variable *mlir.Value) bool {
	a := f.accessesOf(variable)
	for _, u := range f.usersOf(variable) {
		if a.reads[u.op] || a.writes[u.op] {
			return a.reads[u.op]
		}
	}
	return a.escapes
}

// IsSet reports whether a variable may be given a value by anything but a construct.
func (f *Facts) IsSet(variable *mlir.Value) bool {
	a := f.accessesOf(variable)
	return len(a.writes) > 0 || len(a.passed) > 0 || a.escapes || !isLocal(variable)
}

// LostBeforeWait tells whether a variable is set anew, or its frame ends, after op
// has made a task and before anything waits for that task.
func (f *Facts) LostBeforeWait(variable *mlir.Value, op *mlir.Op) Answer {
	scope := op.Parent()
	for !endsInWait(scope) && scope.Name != "omp.parallel" && scope.Name != "omp.task" && scope.Name != "llvm.func" {
		scope = scope.Parent()
	}
	a := f.accessesOf(variable)
	if a.changers == nil {
		a.changers = Around(slices.Collect(maps.Keys(a.writes))...)
	}
	found, leaves := f.search(op, scope, a.changers, f.waits)
	switch {
	case found != No:
		return found
	case leaves && !endsInWait(scope) && livesIn(variable, scope):
		return Yes
	case leaves && !endsInWait(scope) && scope.Name != "omp.parallel", len(a.passed) > 0, a.escapes:
		return Maybe
	}
	return No
}

// endsInWait reports whether a construct waits for the tasks made in it, while its variables are still there.
func endsInWait(op *mlir.Op) bool {
	switch op.Name {
	case "omp.single", "omp.wsloop", "omp.sections":
		return !op.Has("nowait")
	}
	return op.Name == "omp.taskgroup"
}

// livesIn reports whether a variable ends with a construct or a function.
func livesIn(variable *mlir.Value, scope *mlir.Op) bool {
	if isParameter(variable) || variable.Def != nil && variable.Def.Name != "llvm.alloca" {
		return false
	}
	op := owner(variable)
	for op != nil && op != scope {
		op = op.Parent()
	}
	return op != nil
}
