package frontend

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// copyTypes holds that the private copy of an allocatable has the original's dynamic type.
// flang gives it the declared one, which is wrong if the program gives the original another.
func (c *checker) copyTypes(op *mlir.Op) {
	judge := func(original, own, made *mlir.Value) {
		declared := c.firstType(made)
		differs := func(a access) bool {
			given := c.typeGiven(a, original)
			return given != nil && given != declared
		}
		renews := func(a access) bool { return a.address == own && setsType(a.op) && a.op.Operands[0] == own }
		if declared != nil && c.any(c.accesses[original], differs) && !c.any(c.accesses[own], renews) {
			c.warn(defect.PrivateLosesType, located(op), original,
				"flang gives the private copy of %s its declared type, and not the one that it was allocated with",
				c.called(original))
		}
	}
	for it := range c.items(op, private) {
		init := it.recipe.Region("init_region")
		if init != nil && it.recipe.Region("dealloc_region") != nil && it.inner != nil {
			judge(c.base(it.outer), it.inner, init.Entry().Args[1])
		}
	}
	// A copy that is made in line is first given the shape of its original's components.
	for _, own := range c.copiesOf(op) {
		for _, a := range c.accesses[own] {
			if to, _ := transfer(a.op); to != nil && to != own {
				for _, user := range c.users[to.ID] {
					if c.spend() && callee(user) == "_FortranAInitializeClone" && len(user.Operands) > 1 {
						judge(c.base(c.original(user.Operands[1])), own, own)
					}
				}
			}
		}
	}
}

// setsType reports whether an op has the runtime give its first argument a dynamic type.
func setsType(op *mlir.Op) bool {
	name := strings.TrimPrefix(callee(op), "_FortranA")
	setters := []string{"AllocatableInitDerivedForAllocate", "AllocatableApplyMold", "AssignPolymorphic"}
	return len(op.Operands) > 1 && slices.Contains(setters, name)
}

// typeGiven returns the type info that an access gives a descriptor, or nil if it gives none that is known.
func (f *flow) typeGiven(a access, descriptor *mlir.Value) *mlir.Op {
	if !setsType(a.op) || f.base(a.op.Operands[0]) != descriptor {
		return nil
	}
	if info := f.global(a.op.Operands[1]); info != nil && strings.HasSuffix(callee(a.op), "ForAllocate") {
		return info
	}
	return f.typeInfo(f.built(a.op.Operands[1]))
}

// firstType returns the type info of the first descriptor that is copied to an address, or nil.
func (f *flow) firstType(descriptor *mlir.Value) *mlir.Op {
	list := f.accesses[descriptor]
	if len(list) == 0 || list[0].op.Name != "llvm.intr.memcpy" || list[0].effect != writes {
		return nil
	}
	return f.typeInfo(f.built(list[0].op.Operands[1]))
}

// typeInfo returns the global that describes the derived type of a descriptor's value, or nil. The value may be nil.
func (f *flow) typeInfo(aggregate *mlir.Value) *mlir.Op {
	if aggregate == nil || !isDescriptor(aggregate.Type) {
		return nil
	}
	return f.global(member(aggregate, dimsField+int64(min(rank(aggregate.Type), 1))))
}
