package frontend

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// uninitializedCopy holds that a private copy is set up before the runtime
// assigns to it: an assignment first frees what its target's components point at.
func (c *checker) uninitializedCopy(op *mlir.Op) {
	judge := func(fresh, variable *mlir.Value) {
		list := c.accesses[fresh]
		if len(list) == 0 || list[0].effect != writes || !isAssignment(list[0].op) {
			return
		}
		if c.needsDestruction(list[0].op.Operands[0]) {
			c.warn(defect.FirstprivateUninitialized, op, variable,
				"flang assigns %s to a firstprivate copy whose allocatable components it never set up",
				c.called(variable))
		}
	}
	for it := range c.items(op, private) {
		if copying := it.recipe.Region("copy_region"); copying != nil && !c.initializes(it.recipe) {
			judge(copying.Entry().Args[1], it.outer)
		}
	}
	// A single and sections have no privatizer: their copies are made in line.
	for _, object := range c.touched[op] {
		if isPrivateCopy(object) && c.accesses[object][0].op.Parent() == op {
			judge(object, object)
		}
	}
}

// isPrivateCopy reports whether a value is a variable that flang has made for one construct.
func isPrivateCopy(v *mlir.Value) bool {
	return defName(v) == "llvm.alloca" && v.Def.Has("pinned") && !isTemporary(v)
}

// initializes reports whether a privatizer does anything to a new copy before it copies into it.
func (f *flow) initializes(recipe *mlir.Op) bool {
	init := recipe.Region("init_region")
	return init != nil && len(f.accesses[init.Entry().Args[1]]) > 0
}

// needsDestruction reports whether a temporary descriptor is of a derived type
// that has allocatable components or a final procedure, as its type info says.
func (f *flow) needsDestruction(descriptor *mlir.Value) bool {
	const noDestructionField = 12
	aggregate := f.built(descriptor)
	if aggregate == nil {
		return false
	}
	info := f.global(member(aggregate, dimsField+int64(min(rank(aggregate.Type), 1))))
	return isConstant(member(initialValue(info), noDestructionField), 0)
}

// initialValue returns the value that a global's region gives it, or nil. The global may be nil.
func initialValue(global *mlir.Op) *mlir.Value {
	if global == nil || global.Region("initializer") == nil {
		return nil
	}
	return global.Region("initializer").Entry().Terminator().Operand("arg")
}
