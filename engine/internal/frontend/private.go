package frontend

import (
	"math"
	"slices"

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
	return isConstant(member(initialValue(f.typeInfo(f.built(descriptor))), noDestructionField), 0)
}

// initialValue returns the value that a global's region gives it, or nil. The global may be nil.
func initialValue(global *mlir.Op) *mlir.Value {
	if global == nil || global.Region("initializer") == nil {
		return nil
	}
	return global.Region("initializer").Entry().Terminator().Operand("arg")
}

// simdCopy holds that the simd of a composite loop starts from the value of the loop's firstprivate copy.
func (c *checker) simdCopy(simd *mlir.Op) {
	if simd.Name != "omp.simd" {
		return
	}
	copied := map[*mlir.Value]bool{}
	for it := range c.items(simd.Parent(), private) {
		if it.recipe.Region("copy_region") != nil {
			copied[it.inner], copied[c.variable(it.outer)] = true, true
		}
	}
	for it := range c.items(simd, private) {
		uses := c.accesses[it.inner]
		if copied[c.variable(it.outer)] && it.recipe.Region("copy_region") == nil && len(uses) > 0 &&
			uses[0].effect != writes {
			c.warn(defect.SimdCopyUnset, simd, it.outer,
				"flang gives the simd its own copy of the firstprivate %s, and never sets it", c.called(it.outer))
		}
	}
}

// copyBounds holds that a copy which is sized from a descriptor's extents has its lower bounds too.
func (c *checker) copyBounds(op *mlir.Op) {
	for _, object := range c.copiesOf(op) {
		if c.dropsLowerBound(object.Def.Operands[0], maxRank) {
			c.warn(defect.PrivateLosesBounds, located(op), object,
				"flang starts the private copy of %s at 1, whatever the array's own lower bounds are", c.called(object))
		}
	}
}

// copiesOf returns the private copies that flang makes in line, for the constructs that have no privatizer.
func (f *flow) copiesOf(op *mlir.Op) []*mlir.Value {
	if op.Name != "omp.single" && op.Name != "omp.sections" && op.Name != "omp.teams" {
		return nil
	}
	// Those of sections are made just outside them.
	return slices.DeleteFunc(f.objectsIn(op), func(v *mlir.Value) bool {
		maker := f.accesses[v][0].op.Parent()
		makes := func(op *mlir.Op) bool { return holder(v) == op || maker == op }
		return !isPrivateCopy(v) || !makes(op) && (op.Name != "omp.sections" || !makes(op.Parent()))
	})
}

// maxRank is the most dimensions of an array, and one more for its elements' length.
const maxRank = 16

// dropsLowerBound reports whether a size is a product with an extent whose
// descriptor was given a lower bound other than 1.
func (f *flow) dropsLowerBound(size *mlir.Value, factors int) bool {
	if factors == 0 || !f.spend() {
		return false
	}
	if defName(size) == "llvm.mul" {
		return slices.ContainsFunc(size.Def.Operands, func(v *mlir.Value) bool {
			return f.dropsLowerBound(v, factors-1)
		})
	}
	descriptor, dimension := extentOf(size)
	if descriptor == nil {
		return false
	}
	lower := member(f.built(descriptor), dimsField, dimension, lowerField)
	// flang has 1 for an empty dimension, and else the bound that was declared.
	return defName(lower) == "llvm.select" && !isConstant(lower.Def.Operands[2], 1)
}

// broadcastLength holds that the function which copies a string for copyprivate gives it a length.
func (c *checker) broadcastLength(single *mlir.Op) {
	for i, v := range single.Group("copyprivate_vars") {
		for op := range c.module.Symbol(single.Attr("copyprivate_syms").At(i).Str()).Walk() {
			if !c.spend() || !isAssignment(op) {
				continue
			}
			length := member(c.built(op.Operands[1]), lengthField)
			if defName(length) == "llvm.mul" && isConstant(length.Def.Operands[1], math.MinInt64) {
				c.warn(defect.CopyprivateLosesLength, single, v,
					"flang broadcasts the string %s with its mark for an unknown length as the length", c.called(v))
			}
		}
	}
}
