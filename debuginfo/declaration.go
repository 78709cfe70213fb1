package debuginfo

import (
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// Declaration follows an MLIR value back to the source variable that it is, points
// into or was loaded from. It returns the variable's name, or "" if there is none,
// and the value at which the trail ends.
func Declaration(v *mlir.Value) (name string, root *mlir.Value) {
	const maxHops = 64
	for range maxHops {
		name, from := traceOnce(v)
		if name != "" || from == nil {
			return name, v
		}
		v = from
	}
	return "", v
}

// traceOnce returns the name that a value is declared with, or else the value that it comes from.
func traceOnce(v *mlir.Value) (name string, from *mlir.Value) {
	op := v.Def
	if op == nil {
		return traceArgument(v)
	}
	switch op.Name {
	case "llvm.alloca":
		return op.Attr("bindc_name").Str(), nil
	case "llvm.mlir.addressof":
		return unmangled(op.Attr("global_name").Str()), nil
	case "omp.map.info":
		return op.Attr("name").Str(), op.Operands[0]
	case "llvm.load", "llvm.getelementptr", "llvm.addrspacecast", "omp.threadprivate":
		return "", op.Operands[0]
	}
	return "", nil
}

// argumentGroups are the clauses whose operands have a block argument each.
var argumentGroups = [...]string{
	"private_vars", "reduction_vars", "in_reduction_vars", "task_reduction_vars", "map_vars", "host_eval_vars",
	"has_device_addr_vars", "use_device_addr_vars", "use_device_ptr_vars", "linear_vars",
}

func traceArgument(arg *mlir.Value) (name string, from *mlir.Value) {
	region := arg.Block.Region
	if arg.Block != region.Entry() {
		return "", nil
	}
	if region.Op.Name == "llvm.func" {
		return region.Op.Attr("arg_attrs").At(int(arg.Index)).Get("fir.bindc_name").Str(), nil
	}
	if region.Op.Name == "omp.section" { // it repeats the arguments of its omp.sections
		if outer := region.Op.Block.Args; int(arg.Index) < len(outer) {
			return "", outer[arg.Index]
		}
		return "", nil
	}
	for _, group := range argumentGroups {
		args := region.Op.GroupArgs(group)
		if len(args) > 0 && args[0].Index <= arg.Index && int(arg.Index-args[0].Index) < len(args) {
			return "", region.Op.Group(group)[arg.Index-args[0].Index]
		}
	}
	return "", nil
}

// unmangled returns the variable in a global's name. flang spells one as _Q, its
// scopes, E and the name in lower case. What it makes for itself has none.
func unmangled(global string) string {
	if !strings.HasPrefix(global, "_Q") {
		return global
	}
	at := strings.LastIndexByte(global, 'E')
	name := strings.TrimPrefix(global[at+1:], "C")
	if at < 0 || strings.HasPrefix(global, "_QQ") || name != strings.ToLower(name) || strings.Contains(name, ".") {
		return ""
	}
	return name
}
