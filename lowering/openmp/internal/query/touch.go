package query

import (
	"iter"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// Touch is the set of things that code does to some memory.
type Touch uint8

// The ways to touch memory.
const (
	Reads Touch = 1 << iota
	Writes
	Reduces // combines private copies into it
	Lends   // gives its address to code that may do anything
	// MayChange is all that can leave another value there.
	MayChange = Writes | Reduces | Lends
)

// Root returns the value that an address is computed from: a variable, a region's
// argument or a loaded pointer.
func Root(address *mlir.Value) *mlir.Value {
	for address.Def != nil && (address.Def.Name == "llvm.getelementptr" || address.Def.Name == "llvm.addrspacecast") {
		address = address.Def.Operands[0]
	}
	return address
}

// operandTouches holds what an op does through its first operands. With the others it does nothing.
var operandTouches = map[string][]Touch{
	"llvm.load":             {Reads},
	"llvm.store":            {Lends, Writes},
	"llvm.intr.memcpy":      {Writes, Reads},
	"llvm.intr.memmove":     {Writes, Reads},
	"llvm.intr.memset":      {Writes},
	"omp.atomic.read":       {Reads, Writes},
	"omp.atomic.write":      {Writes, Lends},
	"omp.atomic.update":     {Reads | Writes},
	"llvm.getelementptr":    {},
	"llvm.addrspacecast":    {},
	"llvm.icmp":             {},
	"llvm.intr.dbg.declare": {},
	"llvm.intr.dbg.value":   {},
	"omp.flush":             {},
}

// clauseTouches holds what a construct does to the variables of its clauses. A
// private variable counts as read, as it may be firstprivate.
var clauseTouches = [...]struct {
	group string
	touch Touch
}{
	{"private_vars", Reads}, {"reduction_vars", Reduces}, {"in_reduction_vars", Reduces},
	{"task_reduction_vars", Reduces}, {"linear_vars", Reads | Writes}, {"copyprivate_vars", Reads | Writes},
}

// Touches yields the [Root] of each address that an op itself touches, and how.
func Touches(op *mlir.Op) iter.Seq2[*mlir.Value, Touch] {
	return func(yield func(*mlir.Value, Touch) bool) {
		if len(op.Regions) > 0 && op.Name != "omp.atomic.update" {
			for _, clause := range clauseTouches {
				for _, v := range op.Group(clause.group) {
					if !yield(Root(v), clause.touch) {
						return
					}
				}
			}
			return
		}
		for i, v := range op.Operands {
			if v.Type.Kind != mlir.TypePtr {
				continue
			}
			if touch := touchOf(op, i); touch != 0 && !yield(Root(v), touch) {
				return
			}
		}
	}
}

// touchOf returns what an op does to the memory at one of its operands. An op that is not
// in the table may do anything.
func touchOf(op *mlir.Op, operand int) Touch {
	touches, known := operandTouches[op.Name]
	switch {
	case !known && !strings.HasPrefix(op.Name, "llvm.intr.lifetime"):
		return Lends
	case operand < len(touches):
		return touches[operand]
	}
	return 0
}

// TouchedIn returns what is done to each root in an op and its regions, less the op skipped and its own.
func TouchedIn(within, skipped *mlir.Op) map[*mlir.Value]Touch {
	touched := map[*mlir.Value]Touch{}
	var visit func(op *mlir.Op)
	visit = func(op *mlir.Op) {
		if op == skipped {
			return
		}
		for root, touch := range Touches(op) {
			touched[root] |= touch
		}
		for _, r := range op.Regions {
			for _, block := range r.Blocks {
				for _, inner := range block.Ops {
					visit(inner)
				}
			}
		}
	}
	visit(within)
	return touched
}

// calleeBudget is the most ops of called functions that one search looks at.
const calleeBudget = 4096

// Finds reports whether an op that matches is in within, or in a function of the
// module that within calls, however indirectly.
func Finds(src *mlir.Module, within *mlir.Op, match func(*mlir.Op) bool) bool {
	budget := calleeBudget
	work := []*mlir.Op{within}
	seen := map[*mlir.Op]bool{within: true}
	for i := 0; i < len(work); i++ {
		for op := range work[i].Walk() {
			if match(op) {
				return true
			}
			if i > 0 {
				budget--
			}
			if budget < 0 {
				return false
			}
			if name := Callee(op); name != "" && src.Symbol(name) != nil && !seen[src.Symbol(name)] {
				seen[src.Symbol(name)] = true
				work = append(work, src.Symbol(name))
			}
		}
	}
	return false
}

// Callee returns the name of the function that an op calls directly, or "".
func Callee(op *mlir.Op) string {
	if op.Name != "llvm.call" {
		return ""
	}
	return op.Attr("callee").Str()
}

// Declares reports whether a module declares one of OpenMP's routines, under its C or its Fortran name.
func Declares(src *mlir.Module, routine string) bool {
	return src.Symbol(routine) != nil || src.Symbol(routine+"_") != nil
}

// CallOf returns a match for [Finds]: a call of one of OpenMP's routines, under its C or its Fortran name.
func CallOf(routines ...string) func(*mlir.Op) bool {
	return func(op *mlir.Op) bool { return slices.Contains(routines, strings.TrimSuffix(Callee(op), "_")) }
}

// Named returns a match for [Finds]: an op with one of the names.
func Named(names ...string) func(*mlir.Op) bool {
	return func(op *mlir.Op) bool { return slices.Contains(names, op.Name) }
}

// EnclosingOnDevice returns the nearest op around op that has one of the names,
// within the same kernel or function, or nil.
func EnclosingOnDevice(op *mlir.Op, names ...string) *mlir.Op {
	for p := op.Parent(); p != nil && p.Name != "omp.target"; p = p.Parent() {
		if slices.Contains(names, p.Name) {
			return p
		}
	}
	return nil
}
