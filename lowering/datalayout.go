package lowering

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// layoutLetters holds the layout entries that are one number, which 0 leaves out.
var layoutLetters = map[string]string{
	"dlti.program_memory_space": "P", "dlti.global_memory_space": "G", "dlti.alloca_memory_space": "A",
	"dlti.stack_alignment": "S",
}

// layoutText spells a #dlti.dl_spec as an LLVM data layout.
func (t *Translator) layoutText(spec *mlir.Attr) string {
	var general, ofTypes []string
	for _, entry := range spec.List() {
		key, value := entry.At(0), entry.At(1)
		if key.Kind() == mlir.AttrString {
			if part := t.generalLayout(key.Str(), value); part != "" {
				general = append(general, part)
			}
		} else if key.Type().Kind != mlir.TypeIndex {
			ofTypes = append(ofTypes, t.typeLayout(key.Type(), value))
		}
	}
	return strings.Join(append(general, ofTypes...), "-")
}

func (t *Translator) generalLayout(key string, value *mlir.Attr) string {
	switch key {
	case "dlti.endianness":
		if value.Str() == "little" {
			return "e"
		}
		return "E"
	case "dlti.mangling_mode":
		return "m:" + value.Str()
	case "dlti.legal_int_widths":
		var widths []string
		for _, width := range value.List() {
			widths = append(widths, strconv.FormatInt(width.Int(), 10))
		}
		return "n" + strings.Join(widths, ":")
	case "dlti.function_pointer_alignment":
		if value.Get("function_dependent").Bool() {
			return unlessZero("Fn", value.At(0))
		}
		return unlessZero("Fi", value.At(0))
	}
	letter, ok := layoutLetters[key]
	if !ok {
		t.Fail(t.op, "the data layout key %q has no counterpart in LLVM IR", key)
	}
	return unlessZero(letter, value)
}

func unlessZero(prefix string, n *mlir.Attr) string {
	if n.Int() == 0 {
		return ""
	}
	return prefix + strconv.FormatInt(n.Int(), 10)
}

func (t *Translator) typeLayout(of *mlir.Type, value *mlir.Attr) string {
	switch {
	case of.Kind == mlir.TypePtr:
		size := layoutNumber(value, 0, 0)
		abi := layoutNumber(value, 1, 0)
		return fmt.Sprintf("p%d:%d:%d:%d:%d", of.AddrSpace, size, abi, layoutNumber(value, 2, abi),
			layoutNumber(value, 3, size))
	case of.Kind == mlir.TypeInt && of.Name == "", of.Kind == mlir.TypeFloat && floatTypes[of.Name] != nil &&
		of.Name[0] == 'f':
		abi := layoutNumber(value, 0, 0)
		if preferred := layoutNumber(value, 1, abi); preferred != abi {
			return fmt.Sprintf("%s:%d:%d", of, abi, preferred)
		}
		return fmt.Sprintf("%s:%d", of, abi)
	}
	t.Fail(t.op, "a data layout entry for %s has no counterpart in LLVM IR", of)
	return ""
}

// layoutNumber returns element i of an entry's vector, or absent if it is shorter.
func layoutNumber(value *mlir.Attr, i int, absent uint64) uint64 {
	if value.Kind() != mlir.AttrDense || uint64(i) >= value.Type().Len {
		return absent
	}
	return uint64(value.At(min(i, len(value.List())-1)).Int())
}

// SourceBits returns a type's size in bits by MLIR's rules, which read the
// module's #dlti.dl_spec and do not always agree with LLVM's.
func (t *Translator) SourceBits(of *mlir.Type) uint64 {
	switch of.Kind {
	case mlir.TypeInt, mlir.TypeFloat:
		return uint64(of.Bits)
	case mlir.TypeIndex:
		return 64
	case mlir.TypePtr:
		return layoutNumber(t.pointerEntry(of), 0, 64)
	case mlir.TypeVector:
		return 8 * powerOfTwoAbove(of.Len) * t.sourceSize(of.Elem)
	case mlir.TypeArray:
		return 8 * of.Len * roundUp(t.sourceSize(of.Elem), t.sourceAlign(of.Elem))
	case mlir.TypeStruct:
		size, align := uint64(0), uint64(1)
		for _, field := range of.Fields {
			if !of.Packed {
				fieldAlign := t.sourceAlign(field)
				size, align = roundUp(size, fieldAlign), max(align, fieldAlign)
			}
			size += t.sourceSize(field)
		}
		return 8 * roundUp(size, align)
	}
	t.Fail(t.op, "the type %s has no size", of)
	return 0
}

func (t *Translator) sourceSize(of *mlir.Type) uint64 { return (t.SourceBits(of) + 7) / 8 }

// sourceAlign returns a type's ABI alignment in bytes, by the same rules.
func (t *Translator) sourceAlign(of *mlir.Type) uint64 {
	var entry *mlir.Attr
	switch of.Kind {
	case mlir.TypePtr:
		return max(layoutNumber(t.pointerEntry(of), 1, 64)/8, 1)
	case mlir.TypeArray:
		return t.sourceAlign(of.Elem)
	case mlir.TypeStruct:
		align := uint64(1)
		for _, field := range of.Fields {
			if !of.Packed {
				align = max(align, t.sourceAlign(field))
			}
		}
		return align
	case mlir.TypeInt, mlir.TypeIndex:
		if entry = t.integerEntry(t.SourceBits(of)); entry == nil && t.SourceBits(of) >= 64 {
			return 4
		}
	case mlir.TypeFloat:
		entry = t.sourceSpec().Get(of.Name)
	}
	if entry == nil {
		return powerOfTwoAbove(t.sourceSize(of))
	}
	return max(layoutNumber(entry, 0, 8)/8, 1)
}

func (t *Translator) sourceSpec() *mlir.Attr { return t.Source.Op.Attr("dlti.dl_spec") }

// pointerEntry returns the entry for a pointer, or else the default pointer's, or nil.
func (t *Translator) pointerEntry(of *mlir.Type) (value *mlir.Attr) {
	for _, entry := range t.sourceSpec().List() {
		switch key := entry.At(0).Type(); {
		case key == of:
			return entry.At(1)
		case key != nil && key.Kind == mlir.TypePtr && key.AddrSpace == 0:
			value = entry.At(1)
		}
	}
	return value
}

// integerEntry returns the entry for the narrowest integer that has room for
// width, or else for the widest, or nil.
func (t *Translator) integerEntry(width uint64) (value *mlir.Attr) {
	var best uint64
	for _, entry := range t.sourceSpec().List() {
		if key := entry.At(0).Type(); key != nil && key.Kind == mlir.TypeInt {
			if n := uint64(key.Bits); best < width && n > best || width <= n && n < best {
				best, value = n, entry.At(1)
			}
		}
	}
	return value
}

func powerOfTwoAbove(n uint64) uint64 { return 1 << bits.Len64(max(n, 1)-1) }

func roundUp(n, multiple uint64) uint64 { return (n + multiple - 1) / multiple * multiple }
