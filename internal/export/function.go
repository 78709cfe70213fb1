package export

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/internal/reference"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/source"
)

// hasBody reports whether an op is a function that is defined.
func hasBody(op *mlir.Op) bool {
	return op.Name == "llvm.func" && op.Region("body") != nil && len(op.Region("body").Blocks) > 0
}

// isNamed reports whether a function goes by a name: its symbol's, or that of its source.
func isNamed(fn *mlir.Op, name string) bool {
	if fused := fn.Loc.Find(mlir.LocFused); fused != nil && strings.EqualFold(fused.Meta.Get("name").Str(), name) {
		return true
	}
	return reference.BelongsTo(fn.Attr("sym_name").Str(), name)
}

var kernelName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^` + omprt.KernelPrefix + `[0-9a-f]+_[0-9a-f]+_(.+)_l\d+(_\d+)?$`)
})

// parentOf returns the name of the function that a kernel or an outlined function was made from.
// It returns any other name as it is.
func parentOf(name string) string {
	name, _, _ = strings.Cut(name, "..omp_")
	return kernelName().ReplaceAllString(name, "$1")
}

// keepFunction cuts a module down to the functions with a name, and the symbols that they need.
// Another function that they name stays as a declaration. It reports whether there is such a
// function; if not, nothing stays.
func keepFunction(m *mlir.Module, name string) bool {
	name = parentOf(strings.TrimPrefix(name, "@"))
	kept := map[*mlir.Op]bool{}
	var todo []*mlir.Op
	for _, op := range m.Ops() {
		if hasBody(op) && isNamed(op, name) {
			kept[op], todo = true, append(todo, op)
		}
	}
	found := len(todo) > 0
	var reach func(a *mlir.Attr)
	reach = func(a *mlir.Attr) {
		if a.Kind() == mlir.AttrSymbol {
			if op := m.Symbol(a.Str()); op != nil && !kept[op] {
				kept[op], todo = true, append(todo, declared(op))
			}
		} else if a.Kind() == mlir.AttrList {
			for _, element := range a.List() {
				reach(element)
			}
		}
	}
	for ; len(todo) > 0; todo = todo[1:] {
		for op := range todo[0].Walk() {
			for _, a := range op.Attrs {
				reach(a.Attr)
			}
		}
	}
	if len(m.Ops()) > 0 {
		m.Op.Regions[0].Blocks[0].Ops = slices.DeleteFunc(m.Ops(), func(op *mlir.Op) bool {
			return !kept[op] && op.Name != "llvm.module_flags"
		})
	}
	return found
}

// declared takes from a function its body, and what only one with a body may have. It leaves any other op alone.
func declared(op *mlir.Op) *mlir.Op {
	if hasBody(op) {
		op.Region("body").Blocks, op.Loc = nil, &mlir.Loc{Kind: mlir.LocUnknown}
		op.Attrs = slices.DeleteFunc(op.Attrs, func(a mlir.NamedAttr) bool {
			return a.Name == "linkage" || a.Name == "comdat" || a.Name == "personality"
		})
		op.Attrs = append(op.Attrs, mlir.NamedAttr{Name: "linkage", Attr: external()})
	}
	return op
}

// external returns the linkage of a declaration. Only the parser makes attributes.
var external = sync.OnceValue(func() *mlir.Attr {
	m, _ := mlir.Parse(&source.File{Text: "llvm.func external @f()"})
	return m.Ops()[0].Attr("linkage")
})
