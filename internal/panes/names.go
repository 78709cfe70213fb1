package panes

import (
	"fmt"
	"strconv"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// numbering returns a Namer that numbers each function once, when first asked.
func numbering() Namer {
	numbers := map[model.Value]int{}
	return func(v model.Value) string {
		if _, ok := v.(model.Symbol); ok {
			return string(model.AppendName([]byte("@"), v.Ident()))
		}
		if v.Ident() != "" {
			return string(model.AppendName([]byte("%"), v.Ident()))
		}
		fn := model.FuncOfValue(v)
		if fn == nil {
			return "<badref>"
		}
		if _, ok := numbers[v]; !ok {
			next := 0
			number := func(v model.Value) {
				if v.Ident() == "" && v.Type() != types.Void {
					numbers[v] = next
					next++
				}
			}
			for _, p := range fn.Params() {
				number(p)
			}
			for b := range fn.Blocks() {
				number(b)
				for in := range b.Instrs() {
					number(in)
				}
			}
		}
		return "%" + strconv.Itoa(numbers[v])
	}
}

// SourceName returns the name of the source variable that a value stands for,
// or "". It asks the op that made the value, and then its debug records.
func SourceName(v model.Value) string {
	in, ok := v.(*model.Instr)
	if ok && in.Op() == model.OpAlloca && in.Origin() != nil {
		if name := in.Origin().Attr("bindc_name").Str(); name != "" {
			return name
		}
	}
	var users func(func(*model.Use) bool)
	if ok {
		users = in.Uses()
	} else if p, ok := v.(*model.Param); ok {
		users = p.Uses()
	} else {
		return ""
	}
	for use := range users {
		if record := use.User(); record.Op().IsDebugRecord() && record.NumOperands() > 1 {
			if operand, ok := record.Operand(1).(*model.MetadataOperand); ok {
				variable, _ := operand.Metadata.(*model.MDNode)
				return variable.Text("name")
			}
		}
	}
	return ""
}

// ScopeName describes a scope in a few words: "main:3" or "block 12:5".
func ScopeName(scope *model.MDNode) string {
	switch {
	case scope == nil:
		return "no scope"
	case scope.Kind() == model.DISubprogram:
		name := scope.Text("name")
		if name == "" {
			name = scope.Text("linkageName")
		}
		return fmt.Sprintf("%s:%d", name, scope.Int("line"))
	case scope.Get("line") != nil:
		return fmt.Sprintf("block %d:%d", scope.Int("line"), scope.Int("column"))
	}
	return "block in " + scope.Ref("file").Text("filename")
}
