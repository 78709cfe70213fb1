package view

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
		if scope.Int("line") == 0 {
			return name
		}
		return fmt.Sprintf("%s:%d", name, scope.Int("line"))
	case scope.Get("line") != nil:
		return fmt.Sprintf("block %d:%d", scope.Int("line"), scope.Int("column"))
	}
	return "block in " + scope.Ref("file").Text("filename")
}
