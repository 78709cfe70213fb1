package explain

import (
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Labelled returns a space and a sentence that lists the variables, or nothing.
func (vs Variables) Labelled(label string) Lazy {
	return func() string {
		if len(vs) == 0 {
			return ""
		}
		return fmt.Sprintf(" %s: %s.", label, vs)
	}
}

// Block names a block in a sentence.
func Block(b *model.Block) string {
	if b.Prev() == nil {
		return "the entry block"
	}
	return "%" + b.Name()
}

// Variables names MLIR values as the source does.
type Variables []*mlir.Value

func (vs Variables) String() string {
	names := make([]string, len(vs))
	for i, v := range vs {
		names[i] = Variable(v)
	}
	return Listed(names)
}

// Variable returns the source variable that a value is or points into.
func Variable(v *mlir.Value) string {
	for at, hops := v, 0; at != nil && hops < 64; hops++ {
		if at.Def == nil {
			at = operandForArg(at)
			continue
		}
		if name := declaredName(at.Def); name != "" {
			return name
		}
		if at.Def.Name == "llvm.mlir.constant" && at.Def.Attr("value").Kind() == mlir.AttrInt {
			return fmt.Sprint(at.Def.Attr("value").Int())
		}
		switch at.Def.Name {
		case "llvm.load", "llvm.getelementptr", "llvm.addrspacecast", "omp.threadprivate", "omp.map.info":
			at = at.Def.Operands[0]
		default:
			at = nil
		}
	}
	return "a value"
}

// operandForArg returns the operand that a region's argument stands for, or nil.
func operandForArg(arg *mlir.Value) *mlir.Value {
	op := arg.Block.Region.Op
	for _, group := range [...]string{"private_vars", "reduction_vars", "in_reduction_vars", "map_vars", "host_eval_vars"} {
		for i, candidate := range op.GroupArgs(group) {
			if candidate == arg {
				return op.Group(group)[i]
			}
		}
	}
	return nil
}

// declaredName returns the source name that an op gives its result, or "".
func declaredName(op *mlir.Op) string {
	switch op.Name {
	case "llvm.alloca":
		return op.Attr("bindc_name").Str()
	case "omp.map.info":
		return op.Attr("name").Str()
	case "llvm.mlir.addressof":
		// flang spells a variable as _Q, its scopes, E and its name.
		name := op.Attr("global_name").Str()
		if i := strings.LastIndexByte(name, 'E'); i >= 0 && strings.HasPrefix(name, "_Q") {
			return name[i+1:]
		}
		return name
	}
	return ""
}

// Capture returns the source's name for a captured value, or else its own.
func Capture(v model.Value) string {
	if model.FuncOfValue(v) == nil {
		return "a constant"
	}
	if name := debuginfo.VariableName(v); name != "" {
		return name
	}
	if v.Ident() == "" {
		return "an unnamed " + model.TypeString(v.Type())
	}
	return "%" + v.Ident()
}
