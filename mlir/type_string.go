package mlir

import (
	"fmt"
	"strconv"
	"strings"
)

// String returns the type as MLIR writes it.
func (t *Type) String() string {
	var w typeWriter
	w.typ(t, true)
	return w.String()
}

// brief returns the type, quoted and short enough for a message.
func brief(t *Type) string {
	w := typeWriter{limit: 100}
	w.typ(t, true)
	return quote(w.String())
}

type typeWriter struct {
	strings.Builder
	limit int // if not 0, the length after which types are left out
}

func (w *typeWriter) put(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

// typ writes t; an llvm type takes its prefix only if it is outermost.
func (w *typeWriter) typ(t *Type, outermost bool) {
	if t == nil || w.limit > 0 && w.Len() > w.limit {
		return
	}
	switch t.Kind {
	case TypeOpaque:
		w.put(t.Name)
	case TypeInt:
		w.put(strings.TrimSuffix(t.Name, "i"), "i", strconv.Itoa(int(t.Bits)))
	case TypeIndex:
		w.put("index")
	case TypeVector, TypeTensor, TypeComplex:
		w.shaped(t)
	default:
		if outermost && (t.Kind != TypeFloat || t.Name == "ppc_fp128") {
			w.put("!llvm.")
		}
		w.llvm(t)
	}
}

func (w *typeWriter) shaped(t *Type) {
	w.put([...]string{TypeVector: "vector", TypeTensor: "tensor", TypeComplex: "complex"}[t.Kind], "<")
	for i, n := range t.Shape {
		size := strconv.FormatInt(n, 10)
		if t.Scalable && i == len(t.Shape)-1 {
			size = "[" + size + "]"
		}
		w.put(size, "x")
	}
	w.typ(t.Elem, true)
	w.put(">")
}

func (w *typeWriter) llvm(t *Type) {
	switch t.Kind {
	case TypeFloat:
		w.put(t.Name)
	case TypePtr:
		w.put("ptr")
		if t.AddrSpace != 0 {
			w.put("<", strconv.Itoa(int(t.AddrSpace)), ">")
		}
	case TypeArray:
		w.put("array<", strconv.FormatUint(t.Len, 10), " x ")
		w.typ(t.Elem, false)
		w.put(">")
	case TypeStruct:
		w.structure(t)
	case TypeFunc:
		w.put("func<")
		w.typ(t.Elem, false)
		w.put(" (")
		w.types(t.Fields)
		if t.Variadic && len(t.Fields) > 0 {
			w.put(", ")
		}
		if t.Variadic {
			w.put("...")
		}
		w.put(")>")
	case TypeTargetExt:
		w.put("target<", literal(t.Name))
		if len(t.Fields) > 0 {
			w.put(", ")
		}
		w.types(t.Fields)
		for _, n := range t.Shape {
			w.put(", ", strconv.FormatInt(n, 10))
		}
		w.put(">")
	default:
		w.put([...]string{TypeVoid: "void", TypeToken: "token", TypeLabel: "label", TypeMetadata: "metadata"}[t.Kind])
	}
}

func (w *typeWriter) structure(t *Type) {
	w.put("struct<")
	if t.Identified {
		w.put(literal(t.Name), ", ")
	}
	if t.Opaque {
		w.put("opaque>")
		return
	}
	if t.Packed {
		w.put("packed ")
	}
	w.put("(")
	w.types(t.Fields)
	w.put(")>")
}

func (w *typeWriter) types(list []*Type) {
	for i, t := range list {
		if i > 0 {
			w.put(", ")
		}
		w.typ(t, false)
	}
}

// literal returns s as an MLIR string.
func literal(s string) string {
	text := []byte{'"'}
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			text = fmt.Appendf(text, `\%02X`, c)
		} else {
			text = append(text, c)
		}
	}
	return string(text) + `"`
}
