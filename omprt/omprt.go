// Package omprt describes the OpenMP runtime as generated code sees it: the
// functions of the host, offloading and device libraries, their flags and
// enums, and how to put a call to one into words.
//
// One table serves three readers. Translation declares functions from it, the
// checks hold calls to it, and the explorer takes its argument names and
// summaries from it. A row's signature is a line of text, parsed on first use,
// so the table costs nothing at start-up. A second table, of [Pair], says which
// calls open and close what.
package omprt

import (
	"strings"
	"sync"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// Func is the symbol name of a runtime function.
type Func string

// Info describes a runtime function.
type Info struct {
	Name Func
	// Summary says what a call does.
	Summary  string
	Params   []Param
	Variadic bool
	result   slot
	attrs    string
	// row is the name in the table, which may stand for several variants.
	row Func
}

// Param is a parameter of a runtime function.
type Param struct {
	Name string
	slot slot
}

// slot is a parameter's or a result's type, as the table spells it: an LLVM
// type, or one of the constants below.
type slot string

const (
	sizeSlot  slot = "size"  // an integer as wide as a pointer
	codeSlot  slot = "code"  // a pointer in the program's address space
	freshSlot slot = "fresh" // a noalias pointer
	freedSlot slot = "freed" // the pointer that a deallocator takes
	// C integers, which some targets extend to a whole register.
	intSlot   slot = "int"
	uintSlot  slot = "uint"
	shortSlot slot = "short"
	byteSlot  slot = "byte"
)

var rowsByName = sync.OnceValue(func() map[Func]*row {
	byName := make(map[Func]*row, 128)
	for _, table := range [][]row{hostRows, loopRows, taskRows, offloadRows, deviceRows, atomicRows} {
		for i := range table {
			byName[table[i].name] = &table[i]
		}
	}
	return byName
})

// Lookup returns the description of a runtime function, or nil.
func Lookup(name Func) *Info {
	if !strings.HasPrefix(string(name), "__") && name != "omp_get_num_threads" {
		return nil
	}
	if r := rowsByName()[name]; r != nil {
		return r.parse("", "")
	}
	// One row stands for the four variants of a loop function.
	for _, v := range [...]struct{ suffix, index, step string }{
		{"_4", "int", "int"}, {"_4u", "uint", "int"}, {"_8", "i64", "i64"}, {"_8u", "i64", "i64"},
	} {
		if stem, ok := strings.CutSuffix(string(name), v.suffix); ok {
			if r := rowsByName()[Func(stem+"_*")]; r != nil {
				info := r.parse(slot(v.index), slot(v.step))
				info.Name = name
				if r.attrs == inlined && v.index == "i64" {
					info.attrs = bare // LLVM marks only the 32-bit device loops
				}
				return info
			}
		}
	}
	return nil
}

// parse reads a row's signature, with index and step in place of those words.
func (r *row) parse(index, step slot) *Info {
	result, params, _ := strings.Cut(strings.TrimSuffix(r.signature, ")"), "(")
	info := &Info{Name: r.name, Summary: r.summary, result: slot(result), attrs: r.attrs, row: r.name}
	for param := range strings.SplitSeq(params, ", ") {
		kind, name, _ := strings.Cut(param, " ")
		switch kind {
		case "":
		case "...":
			info.Variadic = true
		case "index":
			info.Params = append(info.Params, Param{name, index})
		case "step":
			info.Params = append(info.Params, Param{name, step})
		default:
			info.Params = append(info.Params, Param{name, slot(kind)})
		}
	}
	return info
}

// paramIndex returns the position of the parameter with that name, or -1.
func (info *Info) paramIndex(name string) int {
	for i, p := range info.Params {
		if p.Name == name {
			return i
		}
	}
	return -1
}

// Signature returns the function's type in a module.
func (info *Info) Signature(m *model.Module) *types.FuncType {
	params := make([]model.Type, len(info.Params))
	for i, p := range info.Params {
		params[i] = p.slot.typeIn(m)
	}
	if info.Variadic {
		return model.VariadicFuncOf(info.result.typeIn(m), params...)
	}
	return model.FuncOf(info.result.typeIn(m), params...)
}

func (s slot) typeIn(m *model.Module) model.Type {
	switch s {
	case "void":
		return types.Void
	case "i1":
		return types.I1
	case byteSlot, "i8":
		return types.I8
	case shortSlot:
		return types.I16
	case intSlot, uintSlot, "i32":
		return types.I32
	case "i64":
		return types.I64
	case sizeSlot:
		return model.IntType(m.Layout().Bits(model.Ptr))
	case codeSlot:
		return model.PtrIn(m.Layout().ProgramSpace)
	}
	return model.Ptr
}

// attrsIn returns the attributes of a parameter or a result of this slot.
func (s slot) attrsIn(m *model.Module, result bool) model.AttrSet {
	extension := "zeroext"
	switch s {
	case freshSlot:
		return model.Keywords("noalias")
	case freedSlot:
		return model.AttrSet{{Name: "allocptr"}, {Name: "captures", Arg: "none"}}
	case intSlot, shortSlot:
		extension = "signext"
	case uintSlot, byteSlot:
	case sizeSlot:
		if m.Layout().Bits(model.Ptr) >= 64 {
			return nil
		}
	default:
		return nil
	}
	arch, _, _ := strings.Cut(m.Header().Triple, "-")
	switch arch {
	case "powerpc64", "powerpc64le", "ppc64", "ppc64le", "sparcv9", "sparc64", "s390x", "systemz":
		return model.Keywords(extension)
	case "riscv64", "loongarch32", "loongarch64":
		return model.Keywords("signext")
	}
	if strings.HasPrefix(arch, "mips") && !result {
		return model.Keywords("signext")
	}
	return nil
}

// Declare returns the module's declaration of a runtime function, making it if
// there is none. One that the input declared is used as it is. Declare panics
// on a name that is not in the table.
func Declare(m *model.Module, name Func) *model.Func {
	if fn := m.Func(string(name)); fn != nil {
		return fn
	}
	info := Lookup(name)
	if info == nil {
		panic("omprt: no runtime function is named " + string(name))
	}
	attrs := model.Attrs{Result: info.result.attrsIn(m, true)}
	for word := range strings.FieldsSeq(info.attrs) {
		keyword, arg, _ := strings.Cut(strings.TrimSuffix(word, ")"), "(")
		attrs.Func = append(attrs.Func, model.Attr{Name: keyword, Arg: arg})
	}
	for i, p := range info.Params {
		if set := p.slot.attrsIn(m, false); set != nil {
			attrs = attrs.WithParam(i, set...)
		}
	}
	fn := m.NewFunc(string(name), info.Signature(m), model.SymbolProps{Attrs: attrs})
	if at := info.paramIndex("microtask"); at >= 0 {
		// The callee is argument at. The runtime supplies its first two
		// arguments, and forwards the variadic ones.
		unknown := model.MDValue{Value: m.I64(-1)}
		fn.SetMetadata("callback", m.Tuple(m.Tuple(
			model.MDValue{Value: m.I64(int64(at))}, unknown, unknown, model.MDValue{Value: m.Bool(true)})))
	}
	return fn
}

// KernelPrefix starts the name of the function that a target region becomes.
const KernelPrefix = "__omp_offloading_"

// Callee returns the name of the function that an instruction calls directly, or "".
func Callee(in *model.Instr) Func {
	if fn := in.CalledFunc(); fn != nil {
		return Func(fn.Name())
	}
	return ""
}
