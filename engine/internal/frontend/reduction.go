package frontend

import (
	"fmt"
	"math/big"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// simdReduction holds that the simd of a composite loop reduces into the copy
// that the loop around it made, and not into the variable that all threads share.
func (c *checker) simdReduction(simd *mlir.Op) {
	loop := simd.Parent()
	if simd.Name != "omp.simd" || loop.Name != "omp.wsloop" && loop.Name != "omp.taskloop" {
		return
	}
	shared := map[*mlir.Value]bool{}
	for it := range c.items(loop, reduction) {
		shared[c.variable(it.outer)] = true
	}
	for it := range c.items(simd, reduction) {
		if shared[c.variable(it.outer)] {
			c.warn(defect.SimdReductionShared, simd, it.outer,
				"flang has the simd reduce into the shared %s and not into the thread's copy, so updates are lost",
				c.called(it.outer))
		}
	}
}

// reductionTypes holds that a reduction works on the type of its variable.
func (c *checker) reductionTypes(op *mlir.Op) {
	for _, kind := range []clause{reduction, inReduction, taskReduction} {
		for it := range c.items(op, kind) {
			name, declared := it.recipe.Attr("sym_name").Str(), it.recipe.Attr("type").Type()
			if declared.Kind == mlir.TypePtr {
				continue
			}
			if it.byRef {
				c.report(subject{defect.ReductionWrongType, op, it.outer}, defect.Build, fmt.Sprintf(
					"flang applies the reduction '%s', which combines %s values, to the descriptor of %s",
					name, declared, c.called(it.outer)))
			} else if actual := c.valueType(it); actual != nil && actual != declared {
				c.warn(defect.ReductionWrongType, op, it.outer,
					"flang combines %s, which is %s, with the reduction '%s' for %s",
					c.called(it.outer), actual, name, declared)
			}
		}
	}
}

// reductionSections holds that the reduction of an array section leaves the rest
// alone. flang reduces the whole array, which shows where that has no known end, or
// where another section has another operator.
func (c *checker) reductionSections(op *mlir.Op) {
	recipes := map[*mlir.Value]*mlir.Op{}
	for it := range c.items(op, reduction) {
		whole := c.described(it.outer)
		if whole == nil {
			continue
		}
		if other := recipes[whole]; other != nil && other != it.recipe {
			c.warn(defect.ReductionSectionWidened, op, whole,
				"flang applies the operator of each section of %s to the whole array", c.called(whole))
		}
		recipes[whole] = it.recipe
		if hasNoEnd(c.built(it.outer)) {
			c.warn(defect.ReductionSectionWidened, op, whole,
				"flang reduces all of the assumed-size %s and not its section, with -1 as the extent", c.called(whole))
		}
	}
}

// identities holds, for the ops of a combiner, the value that changes nothing. Each takes half the type's range.
var identities = map[string]func(half *big.Int) *big.Int{
	"llvm.intr.smax": func(half *big.Int) *big.Int { return half.Neg(half) },
	"llvm.intr.smin": func(half *big.Int) *big.Int { return half.Sub(half, big.NewInt(1)) },
	"llvm.and":       func(*big.Int) *big.Int { return big.NewInt(-1) },
}

// reductionIdentities holds that a copy starts from the identity of its operator. It
// judges only integers past 64 bits, since a declared reduction may start anywhere.
func (c *checker) reductionIdentities(op *mlir.Op) {
	for _, kind := range []clause{reduction, inReduction, taskReduction} {
		for it := range c.items(op, kind) {
			combine := c.wideOp(it.recipe, "reductionRegion", func(op *mlir.Op) bool {
				return identities[op.Name] != nil
			})
			start := c.wideOp(it.recipe, "initializerRegion", func(op *mlir.Op) bool {
				return op.Name == "llvm.mlir.constant"
			})
			if combine == nil || start == nil {
				continue
			}
			half := new(big.Int).Lsh(big.NewInt(1), uint(combine.Results[0].Type.Bits-1))
			if value := start.Attr("value").Big(); value.Cmp(identities[combine.Name](half)) != 0 {
				c.warn(defect.ReductionWrongIdentity, op, it.outer,
					"flang starts each copy of %s at %s, which is not the identity of its operator", c.called(it.outer),
					value)
			}
		}
	}
}

// wideOp returns the first op in a recipe's region that makes an integer past 64 bits and passes a test, or nil.
func (f *flow) wideOp(recipe *mlir.Op, region string, test func(*mlir.Op) bool) *mlir.Op {
	for _, block := range recipe.Region(region).Blocks {
		for _, op := range block.Ops {
			if !f.spend() {
				return nil
			}
			if len(op.Results) == 1 && op.Results[0].Type.Kind == mlir.TypeInt && op.Results[0].Type.Bits > 64 &&
				test(op) {
				return op
			}
		}
	}
	return nil
}

// valueType returns the type of a scalar in a clause, from its declaration or
// else from how the region reads and writes it. It is nil if neither tells.
func (f *flow) valueType(it item) *mlir.Type {
	if t := f.declaredType(it.outer); t != nil && t.Kind != mlir.TypeArray {
		return t
	}
	for _, address := range []*mlir.Value{it.inner, it.outer} {
		for _, a := range f.accesses[address] {
			switch {
			case !f.spend():
				return nil
			case a.address != address:
			case a.op.Name == "llvm.load":
				return a.op.Results[0].Type
			case a.op.Name == "llvm.store":
				return a.op.Operands[0].Type
			}
		}
	}
	return nil
}

// linearDescriptor holds that what a linear clause steps is a number.
func (c *checker) linearDescriptor(op *mlir.Op) {
	for _, v := range op.Group("linear_vars") {
		if c.holdsDescriptor(v) {
			c.warn(defect.LinearDescriptor, op, v,
				"flang applies the linear clause to the descriptor of %s and not to its value", c.called(v))
		}
	}
}
