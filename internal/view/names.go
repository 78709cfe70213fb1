package view

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Namer returns the printed name of a local value or a symbol, with its sigil.
type Namer func(model.Value) string

// BlockName returns a block's name as its label has it.
func BlockName(b *model.Block, name Namer) string { return strings.TrimPrefix(name(b), "%") }

func symbolName(s model.Symbol) string { return string(model.AppendName([]byte("@"), s.Name())) }

// Numbering returns a Namer for the module as it stands. It numbers each function
// once, when first asked.
func Numbering() Namer {
	numbers := map[model.Value]int{}
	return func(v model.Value) string {
		if s, ok := v.(model.Symbol); ok {
			return symbolName(s)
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

// ScopeName describes a scope in a few words: "main :3" or "block 12:5".
func ScopeName(role Role, scope *model.MDNode) Text {
	switch {
	case scope == nil:
		return Say(role, "no scope")
	case scope.Kind() == model.DISubprogram:
		return withLine(Say(role, cmp.Or(scope.Text("name"), scope.Text("linkageName"))), int(scope.Int("line")))
	case scope.Get("line") != nil:
		return Say(role, "block "+LineAndColumn(scope))
	}
	return Say(role, "block in "+scope.Ref("file").Text("filename"))
}

// LineAndColumn returns where a location or a lexical block is: "7:9".
func LineAndColumn(node *model.MDNode) string {
	return fmt.Sprintf("%d:%d", node.Int("line"), node.Int("column"))
}

// maxChain bounds a walk along scopes, which in text that was read may not end.
const maxChain = 4096

// HomeScope returns the scope that ties a location to its function: its own, or
// that of the outermost call that it was inlined at. It is nil for nil.
func HomeScope(loc *model.MDNode) *model.MDNode {
	for i := 0; i < maxChain && loc.Ref("inlinedAt") != nil; i++ {
		loc = loc.Ref("inlinedAt")
	}
	return loc.Ref("scope")
}

// IsKernel reports whether a function is the one that a target region became.
func IsKernel(fn *model.Func) bool {
	return strings.HasPrefix(fn.Name(), omprt.KernelPrefix) && !omprt.IsOutlined(fn) &&
		!strings.Contains(fn.Name(), "$")
}

// TargetOf returns the target construct that an op is, or is in, or nil.
func TargetOf(op *mlir.Op) *mlir.Op {
	if op == nil || op.Name == "omp.target" {
		return op
	}
	return op.Enclosing("omp.target")
}

// IsRuntime reports whether a function is one of the OpenMP runtime's own.
func IsRuntime(fn *model.Func) bool {
	return strings.HasPrefix(fn.Name(), "__kmpc_") || strings.HasPrefix(fn.Name(), "__tgt_")
}

var kernelIDs = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_offloading_[0-9a-f]+_[0-9a-f]+_`) })

// Brief takes from the names of kernels the numbers of their file, which tell a reader nothing.
func Brief(text string) string {
	if !strings.Contains(text, "_offloading_") {
		return text
	}
	return kernelIDs().ReplaceAllString(text, "…")
}
