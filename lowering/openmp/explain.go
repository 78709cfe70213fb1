package openmp

import (
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// The arguments of an explanation are formatted only if steps are recorded, so
// the types below put off their work until then.

func constructName(op *mlir.Op) string { return strings.TrimPrefix(op.Name, "omp.") }

// stage marks the stage of a construct that has no region.
func (x *extension) stage(b *model.Builder, format string, args ...any) {
	name := constructName(x.Op())
	x.Stage(b, model.StepKind(name), name, format, args...)
}

// enter marks the stage of a construct whose region is open at b. Later steps
// go beneath it until leave.
func (x *extension) enter(b *model.Builder, format string, args ...any) {
	x.stage(b, format, args...)
	x.Descend()
}

// leave marks the closing of the construct.
func (x *extension) leave(b *model.Builder, format string, args ...any) { x.Ascend(b, format, args...) }

// part marks a step within a construct.
func (x *extension) part(b *model.Builder, title, format string, args ...any) {
	x.Step(b, model.StepPart, title, format, args...)
}

// lazy is text that is worked out when it is printed.
type lazy func() string

func (l lazy) String() string { return l() }

// sentenceIf returns a space and the sentence if cond holds, and otherwise nothing.
func sentenceIf(cond bool, sentence string) lazy {
	return func() string {
		if cond {
			return " " + sentence
		}
		return ""
	}
}

// counted returns "1 block" or "3 blocks".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// listed returns "a", "a and b" or "a, b and c", cut short if it is long.
func listed(words []string) string {
	const most = 6
	if len(words) > most {
		words = append(words[:most-1:most-1], fmt.Sprintf("%d more", len(words)-most+1))
	}
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

func blockName(b *model.Block) string {
	if b.Prev() == nil {
		return "the entry block"
	}
	return "%" + b.Name()
}

// variables names MLIR values as the source does.
type variables []*mlir.Value

func (vs variables) String() string {
	names := make([]string, len(vs))
	for i, v := range vs {
		names[i] = variableName(v)
	}
	return listed(names)
}

// variableName returns the source variable that a value is or points into.
func variableName(v *mlir.Value) string {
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

// captureName returns the source's name for a captured value, or else its own.
func captureName(v model.Value) string {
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
