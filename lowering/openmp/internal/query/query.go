// Package query answers questions about the input that several constructs ask.
// It reads MLIR and emits nothing.
package query

import (
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// CaptureClause returns how a function or a global is declare target: "to",
// "enter", "link" or "none". It is "" for one that is not.
func CaptureClause(op *mlir.Op) string {
	return op.Attr("omp.declare_target").Get("capture_clause").Str()
}

// ForDevice reports whether a function or a global is declare target for the device.
func ForDevice(op *mlir.Op) bool {
	declared := op.Attr("omp.declare_target")
	return declared != nil && declared.Get("device_type").Str() != "host"
}

// Indirect reports whether op is a function that the device may call through the host's pointer to it.
func Indirect(op *mlir.Op) bool {
	return op.Name == "llvm.func" && op.Attr("omp.declare_target").Get("indirect").Bool()
}

// RunsOnDevice reports whether an op is in a kernel or a declare target function.
func RunsOnDevice(op *mlir.Op) bool {
	for p := op.Parent(); p != nil; p = p.Parent() {
		if p.Name == "omp.target" || p.Name == "llvm.func" && ForDevice(p) {
			return true
		}
	}
	return false
}

// Construct returns an op's name without its dialect.
func Construct(op *mlir.Op) string { return strings.TrimPrefix(op.Name, "omp.") }

// NestOf returns the omp.loop_nest inside a loop wrapper.
func NestOf(wrapper *mlir.Op) *mlir.Op {
	for IsLoopWrapper(wrapper) {
		wrapper = wrapper.Regions[0].Entry().Ops[0]
	}
	return wrapper
}

// RunsOnOneThread reports whether op is where the threads of its team never are together.
func RunsOnOneThread(op *mlir.Op) bool {
	for p := op.Parent(); p != nil && p.Name != "omp.parallel"; p = p.Parent() {
		if p.Name == "omp.single" || p.Name == "omp.critical" {
			return true
		}
	}
	return false
}

// IsLoopWrapper reports whether an op holds a loop and no terminator.
func IsLoopWrapper(op *mlir.Op) bool {
	switch op.Name {
	case "omp.wsloop", "omp.simd", "omp.distribute", "omp.taskloop":
		return true
	}
	return false
}

// Repeats reports whether op can run twice in one call of the function that it
// will end up in.
func Repeats(op *mlir.Op) bool {
	for ; op.Parent() != nil; op = op.Parent() {
		if onCycle(op.Block) {
			return true
		}
		switch op.Parent().Name {
		case "omp.parallel", "omp.task", "omp.teams", "omp.target", "llvm.func":
			return false
		case "omp.loop_nest", "omp.canonical_loop", "omp.section":
			return true
		}
	}
	return false
}

// onCycle reports whether control can come back to a block within its region.
func onCycle(block *mlir.Block) bool {
	if block == block.Region.Entry() {
		return false
	}
	seen := map[*mlir.Block]bool{}
	for work := []*mlir.Block{block}; len(work) > 0 && !seen[block]; work = work[1:] {
		for _, succ := range work[0].Terminator().Succs {
			if !seen[succ.Block] {
				seen[succ.Block], work = true, append(work, succ.Block)
			}
		}
	}
	return seen[block]
}

// IsUsed reports whether any op within another uses v.
func IsUsed(v *mlir.Value, within *mlir.Op) bool {
	for op := range within.Walk() {
		if UsesAny(op, []*mlir.Value{v}) {
			return true
		}
	}
	return false
}

// UsesAny reports whether op uses one of the values, for itself or a successor.
func UsesAny(op *mlir.Op, values []*mlir.Value) bool {
	among := func(operands []*mlir.Value) bool {
		for _, operand := range operands {
			for _, v := range values {
				if operand == v {
					return true
				}
			}
		}
		return false
	}
	for _, succ := range op.Succs {
		if among(succ.Args) {
			return true
		}
	}
	return among(op.Operands)
}

// UsedInside reports whether an op in one of op's regions uses a value.
func UsedInside(v *mlir.Value, op *mlir.Op) bool {
	for inner := range op.Walk() {
		if inner != op && UsesAny(inner, []*mlir.Value{v}) {
			return true
		}
	}
	return false
}
