package sanitize

import (
	"slices"
	"strings"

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

// maxHops bounds the way from an address to its variable, which could be a cycle.
const maxHops = 64

// nameOf returns the name of the variable that an address lies in, or "".
func nameOf(v *mlir.Value) string {
	for hops := 0; v != nil && hops < maxHops; hops++ {
		if name := declaredName(v); name != "" {
			return name
		}
		v = towardsVariable(v)
	}
	return ""
}

// declaredName returns the name that flang has given a value itself, or "".
func declaredName(v *mlir.Value) string {
	if v.Def == nil {
		if owner := v.Block.Region.Op; owner.Name == "llvm.func" && v.Block == v.Block.Region.Entry() {
			return owner.Attr("arg_attrs").At(int(v.Index)).Get("fir.bindc_name").Str()
		}
		return ""
	}
	if v.Def.Name == "llvm.mlir.addressof" {
		return globalName(v.Def.Attr("global_name").Str())
	}
	if name := v.Def.Attr("bindc_name").Str(); !strings.HasPrefix(name, ".") { // flang's temporaries start with a dot
		return name
	}
	return ""
}

// globalName reads flang's name for a global. A variable's is _Q, its scopes, E and
// its own; a common block's is its own and an underscore.
func globalName(symbol string) string {
	switch at := strings.LastIndexByte(symbol, 'E'); {
	case strings.HasPrefix(symbol, "_QQ"):
		return ""
	case at > 0 && strings.HasPrefix(symbol, "_Q"):
		return strings.TrimPrefix(symbol[at+1:], "C")
	case symbol == "__BLNK__":
		return "blank common"
	case strings.HasSuffix(symbol, "_"):
		return "common /" + strings.TrimSuffix(symbol, "_") + "/"
	}
	return symbol
}

// towardsVariable returns the value that an address, or a descriptor, was made from, or nil.
func towardsVariable(v *mlir.Value) *mlir.Value {
	if v.Def == nil {
		owner := v.Block.Region.Op
		for _, group := range [...]string{"private_vars", "reduction_vars", "in_reduction_vars", "map_vars"} {
			if i := slices.Index(owner.GroupArgs(group), v); i >= 0 && i < len(owner.Group(group)) {
				return owner.Group(group)[i]
			}
		}
		return nil
	}
	switch op := v.Def; op.Name {
	case "llvm.getelementptr", "llvm.load", "llvm.addrspacecast", "llvm.bitcast", "omp.threadprivate", "omp.map.info":
		return op.Operands[0]
	case "llvm.insertvalue": // a descriptor is built field by field, and only one is an address
		if op.Operands[1].Type.String() == "!llvm.ptr" {
			return op.Operands[1]
		}
		return op.Operands[0]
	case "llvm.alloca":
		return copiedInto(v)
	}
	return nil
}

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
	v := addressIn(op, "")
	for hops := 0; v != nil && hops < maxHops; hops++ {
		if v.Def != nil && v.Def.Name == "omp.threadprivate" {
			return true
		}
		v = towardsVariable(v)
	}
	return false
}
