package explain

import (
	"cmp"
	"fmt"
	"strconv"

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
	if v == nil {
		return "a value"
	}
	name, root := debuginfo.Declaration(v)
	switch op := root.Def; {
	case name != "":
		return name
	case op != nil && op.Name == "llvm.mlir.constant" && op.Attr("value").Kind() == mlir.AttrInt:
		return strconv.FormatInt(op.Attr("value").Int(), 10)
	}
	return "a value"
}

// Traced is Variable, but where the source has no name it gives the input's own,
// for the value that v is worked out from.
func Traced(input *mlir.Module, v *mlir.Value) string {
	name, root := debuginfo.Declaration(v)
	if name == "" && root.Def != nil && root.Def.Name == "llvm.mlir.addressof" {
		name = "@" + root.Def.Attr("global_name").Str()
	}
	return cmp.Or(name, input.ValueName(root), Variable(v))
}

// Capture names a captured value that stands for no variable of the source.
func Capture(v model.Value) string {
	if model.FuncOfValue(v) == nil {
		return "a constant"
	}
	if in, ok := v.(*model.Instr); ok && v.Ident() == "" &&
		(in.Op() == model.OpGEP || in.Op() == model.OpAddrSpaceCast) {
		return Capture(in.Operand(0))
	}
	if v.Ident() == "" {
		return "a temporary " + model.TypeString(v.Type())
	}
	return "%" + v.Ident()
}
