package sanitize

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// variableAt returns the source's name for what an instruction reads or writes, or "".
// It asks the MLIR, where no outlining stands between an address and its variable.
func variableAt(in *model.Instr, deed string) string {
	op := in.Origin()
	if op == nil {
		return ""
	}
	return nameOf(addressIn(op, deed))
}

// addressIn returns the address that an op reads or writes, or nil if that is not clear.
func addressIn(op *mlir.Op, deed string) *mlir.Value {
	switch op.Name {
	case "llvm.load", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.intr.memset", "omp.atomic.write", "omp.atomic.update":
		return op.Operands[0]
	case "llvm.store":
		return op.Operands[1]
	case "omp.atomic.read":
		if deed == "write" {
			return op.Operands[1]
		}
		return op.Operands[0]
	case "llvm.intr.memcpy", "llvm.intr.memmove":
		if deed == "write" {
			return op.Operands[0]
		}
		return op.Operands[1]
	case "llvm.call":
		if op.Attr("callee").Str() == "free" && len(op.Operands) == 1 {
			return op.Operands[0]
		}
	}
	return nil
}

// maxCopies bounds the way from an address to its variable, which could be a cycle.
const maxCopies = 64

// nameOf returns the name of the variable that an address lies in, or "". It follows
// the temporary descriptors through which flang reaches an array.
func nameOf(v *mlir.Value) string {
	for copies := 0; v != nil && copies < maxCopies; copies++ {
		name, root := debuginfo.Declaration(v)
		switch op := root.Def; {
		case op != nil && op.Attr("global_name").Str() == name && strings.HasSuffix(name, "_"):
			return "common /" + strings.TrimSuffix(strings.TrimPrefix(name, blankCommon), "_") + "/"
		case name != "" && !strings.HasPrefix(name, "."): // flang's temporaries start with a dot
			return name
		case op != nil && op.Name == "llvm.alloca":
			v = copiedInto(root)
		case op != nil && op.Name == "llvm.insertvalue":
			// A descriptor is built field by field, and only one is an address.
			v = op.Operands[0]
			if op.Operands[1].Type.String() == "!llvm.ptr" {
				v = op.Operands[1]
			}
		default:
			return ""
		}
	}
	return ""
}

// blankCommon is flang's name for the common block that has none.
const blankCommon = "__BLNK__"

// copiedInto returns what is first put in a temporary, such as a copy of a descriptor, or nil.
func copiedInto(temporary *mlir.Value) *mlir.Value {
	for op := range temporary.Def.Parent().Walk() {
		switch {
		case op.Name == "llvm.intr.memcpy" && op.Operands[0] == temporary:
			return op.Operands[1]
		case op.Name == "llvm.store" && op.Operands[1] == temporary:
			return op.Operands[0]
		}
	}
	return nil
}

// constructOf returns the innermost OpenMP construct that an op is or is in, or nil.
func constructOf(op *mlir.Op) *mlir.Op {
	parts := []string{"omp.loop_nest", "omp.terminator", "omp.yield", "omp.threadprivate", "omp.map.info"}
	for ; op != nil; op = op.Parent() {
		if strings.HasPrefix(op.Name, "omp.") && !slices.Contains(parts, op.Name) {
			return op
		}
	}
	return nil
}

func isAtomicConstruct(op *mlir.Op) bool {
	construct := constructOf(op)
	return construct != nil && strings.HasPrefix(construct.Name, "omp.atomic.")
}

// isCopyin reports whether an op is a part of the copy that a copyin clause asks
// for: it touches a threadprivate variable, in a parallel region, and
// has the location of the variable's declaration and not one in that region.
func isCopyin(op *mlir.Op) bool {
	construct := constructOf(op)
	if construct == nil || construct.Name != "omp.parallel" {
		return false
	}
	own, directive := op.Loc.Find(mlir.LocFile), construct.Loc.Find(mlir.LocFile)
	if own == nil || directive == nil || own.Name == directive.Name && own.Line > directive.Line {
		return false
	}
	for v := addressIn(op, ""); v != nil && v.Def != nil && len(v.Def.Operands) > 0; v = v.Def.Operands[0] {
		if v.Def.Name == "omp.threadprivate" {
			return true
		}
	}
	return false
}
