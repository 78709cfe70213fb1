package model

import (
	"strconv"

	"github.com/llir/llvm/ir/types"
)

// TypeString returns a type as LLVM 22 prints it. llir's own String methods
// know nothing of opaque pointers.
func TypeString(t Type) string { return string(AppendType(nil, t)) }

// AppendType appends the text of a type.
func AppendType(buf []byte, t Type) []byte {
	switch t := t.(type) {
	case *types.IntType:
		return strconv.AppendUint(append(buf, 'i'), t.BitSize, 10)
	case *types.PointerType:
		if t.AddrSpace == 0 {
			return append(buf, "ptr"...)
		}
		return append(strconv.AppendUint(append(buf, "ptr addrspace("...), uint64(t.AddrSpace), 10), ')')
	case *types.VoidType:
		return append(buf, "void"...)
	case *types.FloatType:
		if t.Kind == FloatKindBFloat {
			return append(buf, "bfloat"...)
		}
		return append(buf, t.Kind.String()...)
	case *types.ArrayType:
		buf = append(strconv.AppendUint(append(buf, '['), t.Len, 10), " x "...)
		return append(AppendType(buf, t.ElemType), ']')
	case *types.VectorType:
		buf = append(buf, '<')
		if t.Scalable {
			buf = append(buf, "vscale x "...)
		}
		buf = append(strconv.AppendUint(buf, t.Len, 10), " x "...)
		return append(AppendType(buf, t.ElemType), '>')
	case *types.StructType:
		if t.TypeName != "" {
			return AppendName(append(buf, '%'), t.TypeName)
		}
		return AppendStructBody(buf, t)
	case *types.FuncType:
		buf = appendTypes(append(AppendType(buf, t.RetType), " ("...), t.Params)
		if t.Variadic && len(t.Params) > 0 {
			buf = append(buf, ", "...)
		}
		if t.Variadic {
			buf = append(buf, "..."...)
		}
		return append(buf, ')')
	case *TargetExtType:
		return append(buf, t.Text...)
	case nil:
		return append(buf, "<no type>"...)
	}
	return append(buf, t.LLString()...)
}

// AppendStructBody appends a struct's fields, even if it has a name.
func AppendStructBody(buf []byte, t *types.StructType) []byte {
	if t.Opaque {
		return append(buf, "opaque"...)
	}
	if t.Packed {
		buf = append(buf, '<')
	}
	if len(t.Fields) == 0 {
		buf = append(buf, "{}"...)
	} else {
		buf = append(appendTypes(append(buf, "{ "...), t.Fields), " }"...)
	}
	if t.Packed {
		buf = append(buf, '>')
	}
	return buf
}

func appendTypes(buf []byte, list []Type) []byte {
	for i, t := range list {
		if i > 0 {
			buf = append(buf, ", "...)
		}
		buf = AppendType(buf, t)
	}
	return buf
}

// needsQuotes marks the bytes that a bare name cannot hold.
var needsQuotes = func() (marks [256]bool) {
	for c := range marks {
		bare := 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '.' || c == '_' || c == '-'
		marks[c] = !bare
	}
	return marks
}()

// AppendName appends a name without its sigil, in quotes if it needs them.
func AppendName(buf []byte, name string) []byte {
	if name != "" && '0' <= name[0] && name[0] <= '9' {
		return AppendQuoted(buf, name)
	}
	for i := range len(name) {
		if needsQuotes[name[i]] {
			return AppendQuoted(buf, name)
		}
	}
	return append(buf, name...)
}

// AppendQuoted appends a string in quotes, with LLVM's escapes.
func AppendQuoted(buf []byte, s string) []byte {
	const hex = "0123456789ABCDEF"
	buf = append(buf, '"')
	for i := range len(s) {
		switch c := s[i]; {
		case c == '\\':
			buf = append(buf, c, c)
		case c < ' ' || c > '~' || c == '"':
			buf = append(buf, '\\', hex[c>>4], hex[c&15])
		default:
			buf = append(buf, c)
		}
	}
	return append(buf, '"')
}
