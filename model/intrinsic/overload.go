package intrinsic

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// Instance is an intrinsic with its overloaded types chosen.
type Instance struct {
	Name string // "llvm.memcpy.p0.p0.i64"
	Sig  *types.FuncType
}

// Match returns the instance that takes args and gives result.
func (d *Def) Match(result model.Type, args []model.Type) (Instance, error) {
	if len(args) < len(d.params) || len(args) > len(d.params) && !d.variadic {
		return Instance{}, fmt.Errorf("%s takes %d arguments, not %d", d.Name, len(d.params), len(args))
	}
	args = args[:len(d.params)]
	patterns, given := []string{d.result}, []model.Type{result}
	if s, ok := result.(*types.StructType); ok && s.TypeName == "" && len(s.Fields) == strings.Count(d.result, ",") &&
		len(s.Fields) > 0 {
		patterns, given = strings.Split(strings.TrimSuffix(d.result, ","), ","), append(given[:0], s.Fields...)
	}
	results := len(given)
	patterns, given = append(patterns, d.params...), append(given, args...)
	var overloads []model.Type
	for i, pattern := range patterns {
		if pattern[0] == '*' {
			overloads = append(overloads, given[i])
		}
	}
	for i, pattern := range patterns {
		switch {
		case fits(given[i], pattern, overloads):
		case i < results:
			return Instance{}, fmt.Errorf("%s cannot return %s", d.Name, model.TypeString(result))
		default:
			return Instance{}, fmt.Errorf("%s cannot take %s as argument %d", d.Name, model.TypeString(given[i]),
				i-results+1)
		}
	}
	return d.instance(result, args, overloads), nil
}

// Overload returns the instance with those overloaded types. It panics if the
// signature does not follow from them plainly.
func (d *Def) Overload(overloads ...model.Type) Instance {
	next := 0
	typeOf := func(pattern string) model.Type {
		switch pattern[0] {
		case '*':
			next++
			return overloads[next-1]
		case '=':
			return overloads[pattern[1]-'0']
		}
		t := plainType(pattern)
		if t == nil {
			panic(d.Name + " needs the types of a call")
		}
		return t
	}
	var list []model.Type
	for pattern := range strings.SplitSeq(strings.TrimSuffix(d.result, ","), ",") {
		list = append(list, typeOf(pattern))
	}
	result := list[0]
	if len(list) > 1 {
		result = model.StructOf(list...)
	}
	params := make([]model.Type, len(d.params))
	for i, pattern := range d.params {
		params[i] = typeOf(pattern)
	}
	return d.instance(result, params, overloads)
}

// FixedResult returns the result type if it is one scalar for all overloads, or nil.
func (d *Def) FixedResult() model.Type { return plainType(d.result) }

func (d *Def) instance(result model.Type, params, overloads []model.Type) Instance {
	name := []byte(d.Name)
	for _, t := range overloads {
		name = appendMangled(append(name, '.'), t)
	}
	if d.variadic {
		return Instance{string(name), model.VariadicFuncOf(result, params...)}
	}
	return Instance{string(name), model.FuncOf(result, params...)}
}

func fits(t model.Type, pattern string, overloads []model.Type) bool {
	switch pattern {
	case "?", "*":
		return true
	case "*i":
		return types.IsInt(model.ScalarOf(t))
	case "*f":
		return types.IsFloat(model.ScalarOf(t))
	case "*v":
		return types.IsVector(t)
	case "*p":
		return model.IsPointer(t)
	}
	if len(pattern) == 2 && pattern[0] == '=' {
		return t == overloads[pattern[1]-'0']
	}
	return string(appendMangled(nil, t)) == pattern
}

// spellings holds the types that are spelled with no number of their own.
var spellings = [...]struct {
	typ  model.Type
	text string
}{
	{types.Void, "isVoid"}, {types.Metadata, "Metadata"}, {types.Token, "token"},
	{types.Half, "f16"}, {model.BFloat, "bf16"}, {types.Float, "f32"}, {types.Double, "f64"},
	{types.X86_FP80, "f80"}, {types.FP128, "f128"}, {types.PPC_FP128, "ppcf128"},
}

// plainType returns the scalar type that a pattern spells, or nil.
func plainType(pattern string) model.Type {
	for _, s := range spellings {
		if s.text == pattern {
			return s.typ
		}
	}
	switch n, err := strconv.ParseUint(pattern[1:], 10, 32); {
	case err == nil && pattern[0] == 'i':
		return model.IntType(n)
	case err == nil && pattern[0] == 'p':
		return model.PtrIn(types.AddrSpace(n))
	}
	return nil
}

// appendMangled appends a type as the name of an overload spells it.
func appendMangled(buf []byte, t model.Type) []byte {
	switch t := t.(type) {
	case *types.IntType:
		return strconv.AppendUint(append(buf, 'i'), t.BitSize, 10)
	case *types.PointerType:
		return strconv.AppendUint(append(buf, 'p'), uint64(t.AddrSpace), 10)
	case *types.ArrayType:
		return appendMangled(strconv.AppendUint(append(buf, 'a'), t.Len, 10), t.ElemType)
	case *types.VectorType:
		if t.Scalable {
			buf = append(buf, "nx"...)
		}
		return appendMangled(strconv.AppendUint(append(buf, 'v'), t.Len, 10), t.ElemType)
	case *types.StructType:
		if t.TypeName != "" {
			return append(buf, "s_"+t.TypeName+"s"...)
		}
		buf = append(buf, "sl_"...)
		for _, field := range t.Fields {
			buf = appendMangled(buf, field)
		}
		return append(buf, 's')
	case *model.TargetExtType:
		if inner, ok := strings.CutPrefix(t.Text, "target("); ok {
			return append(buf, "t"+strings.NewReplacer(`"`, "", ", ", "_", ")", "").Replace(inner)+"t"...)
		}
		return append(buf, "x86amx"...)
	}
	for _, s := range spellings {
		if s.typ == t {
			return append(buf, s.text...)
		}
	}
	return buf
}
