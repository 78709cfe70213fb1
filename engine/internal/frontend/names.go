package frontend

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/ompscope/ompscope/mlir"
)

// name returns the source's name for the variable at an address, or "".
func (f *flow) name(address *mlir.Value) string {
	const maxConstructs = 16
	for range maxConstructs {
		object := f.variable(address)
		if global := f.global(object); global != nil {
			return globalName(global)
		}
		if defName(object) == "llvm.alloca" && !isTemporary(object) {
			return object.Def.Attr("bindc_name").Str()
		}
		if attrs := dummyAttrs(object); attrs != nil {
			return attrs.Get("fir.bindc_name").Str()
		}
		if address = f.outside(object); address == nil {
			break
		}
	}
	return ""
}

// called names the variable at an address for a message.
func (f *flow) called(address *mlir.Value) string { return quoted(f.name(address)) }

// quoted sets off a variable's name, which may be "", in a message.
func quoted(name string) string {
	if name == "" {
		return "a variable"
	}
	return "'" + name + "'"
}

// isCommon reports whether a global, which may be nil, is a common block.
func isCommon(global *mlir.Op) bool {
	if global == nil || strings.HasPrefix(global.Attr("sym_name").Str(), "_Q") {
		return false
	}
	return global.Attr("linkage").Str() == "common" || strings.HasSuffix(global.Attr("sym_name").Str(), "_")
}

// globalName undoes flang's mangling, in which capitals set off the parts of a name.
func globalName(global *mlir.Op) string {
	symbol := global.Attr("sym_name").Str()
	if isCommon(global) {
		return "/" + strings.TrimSuffix(symbol, "_") + "/"
	}
	return cmp.Or(symbol[strings.LastIndexFunc(symbol, unicode.IsUpper)+1:], symbol)
}

// directive returns the name of a construct in the source.
func directive(op *mlir.Op) string {
	if op.Name == "omp.wsloop" {
		return "do"
	}
	return strings.ReplaceAll(strings.TrimPrefix(op.Name, "omp."), "_", " ")
}
