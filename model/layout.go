package model

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/llir/llvm/ir/types"
)

// Layout is a parsed data layout. Sizes and alignments are in bytes.
type Layout struct {
	// Text is the layout string; it is empty for LLVM's default layout.
	Text                                    string
	AllocaSpace, GlobalsSpace, ProgramSpace types.AddrSpace
	BigEndian                               bool

	// specs holds the alignments under their letter: i, f, v, a or p.
	specs *['z'][]alignSpec
	// wide holds a *wideStruct for each struct of many fields that was asked about.
	wide *sync.Map
}

// wideStruct is the layout of a struct whose fields are too many to go through
// for each instruction that names one.
type wideStruct struct {
	offsets []uint64 // of each field, and then the end of the last
	align   uint64
}

const mostNarrowFields = 16

// alignSpec applies to one width, or for a pointer to one address space.
type alignSpec struct {
	key, abi, pref uint64
	bits, index    uint64 // of a pointer
}

const defaultLayout = "i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:8:64-p:64:64"

// ParseLayout reads a data layout string.
func ParseLayout(text string) (*Layout, error) {
	l := &Layout{Text: text, specs: new(['z'][]alignSpec), wide: new(sync.Map)}
	for part := range strings.SplitSeq(defaultLayout+"-"+text, "-") {
		if (part != "" || text != "") && (!isSpec(part) || !l.read(part)) {
			return nil, fmt.Errorf("malformed data layout specification %q", part)
		}
	}
	return l, nil
}

// isSpec reports whether LLVM takes a part of a layout string. It leaves the
// shape of the parts that read knows to that.
func isSpec(part string) bool {
	if part == "" {
		return false
	}
	fields := strings.Split(part[1:], ":")
	numbers := make([]uint64, len(fields))
	for i, field := range fields {
		numbers[i], _ = strconv.ParseUint(field, 10, 24) // what is no number counts as 0
	}
	switch part[0] {
	case 'i', 'f', 'v':
		return numbers[0] > 0 && areAlignments(numbers[1:]) && (part[0] != 'i' || numbers[0] != 8 || numbers[1] == 8)
	case 'a':
		if len(fields) > 1 && fields[1] == "0" {
			numbers[1] = 8
		}
		return (fields[0] == "" || fields[0] == "0") && areAlignments(numbers[1:])
	case 'p':
		const sized, indexed = 2, 5
		return len(fields) > sized && areAlignments(numbers[sized:min(len(fields), indexed-1)]) &&
			(len(fields) < indexed || len(fields) == indexed && numbers[indexed-1] > 0 &&
				numbers[indexed-1] <= numbers[1])
	case 'S':
		return len(fields) == 1 && areAlignments(numbers)
	case 'F':
		return (strings.HasPrefix(part, "Fi") || strings.HasPrefix(part, "Fn")) && isSpec("S"+part[2:])
	case 'm':
		return len(part) == 3 && part[1] == ':' && strings.Contains("elomxwa", part[2:])
	case 'n':
		if fields[0] == "i" {
			numbers = numbers[1:]
		}
		return len(numbers) > 0 && !slices.Contains(numbers, 0)
	case 'A', 'G', 'P':
		return len(fields) == 1 && fields[0] != ""
	}
	return true
}

// areAlignments reports whether numbers of bits are an alignment, and perhaps a preferred one after it.
func areAlignments(list []uint64) bool {
	const limit = 1 << 16
	odd := func(n uint64) bool { return n < 8 || n >= limit || bits.OnesCount64(n) != 1 }
	return len(list) > 0 && len(list) <= 2 && !slices.ContainsFunc(list, odd) && slices.IsSorted(list)
}

func (l *Layout) read(part string) bool {
	letter := part[0]
	switch letter {
	case 'e', 'E':
		l.BigEndian = letter == 'E'
		return len(part) == 1
	case 'm', 'n', 'S', 'F', 's':
		return true
	}
	var nums []uint64
	for field := range strings.SplitSeq(strings.TrimLeft(part[1:], "ue"), ":") {
		field, _, _ = strings.Cut(field, "(")
		n, err := strconv.ParseUint(field, 10, 24)
		if err != nil && field != "" {
			return false
		}
		nums = append(nums, n)
	}
	spec := alignSpec{key: nums[0]}
	switch letter {
	case 'A':
		l.AllocaSpace = types.AddrSpace(spec.key)
		return true
	case 'G':
		l.GlobalsSpace = types.AddrSpace(spec.key)
		return true
	case 'P':
		l.ProgramSpace = types.AddrSpace(spec.key)
		return true
	case 'p':
		if nums = nums[1:]; len(nums) == 0 || nums[0] == 0 {
			return false
		}
		spec.bits, spec.index = nums[0], nums[0]
		if len(nums) > 3 {
			spec.index = nums[3]
		}
	case 'i', 'f', 'v', 'a':
	default:
		return false
	}
	if len(nums) < 2 {
		return false
	}
	spec.abi, spec.pref = max(nums[1]/8, 1), max(nums[min(2, len(nums)-1)]/8, 1)
	list := l.specs[letter]
	if i, found := findSpec(list, spec.key); found {
		list[i] = spec
	} else {
		l.specs[letter] = slices.Insert(list, i, spec)
	}
	return true
}

// findSpec returns where a key is in a short sorted list, or would be.
func findSpec(list []alignSpec, key uint64) (i int, found bool) {
	for i < len(list) && list[i].key < key {
		i++
	}
	return i, i < len(list) && list[i].key == key
}

func (l *Layout) pointer(space types.AddrSpace) alignSpec {
	list := l.specs['p']
	if i, found := findSpec(list, uint64(space)); found {
		return list[i]
	}
	return list[0]
}

// IndexType returns the integer type that indexes pointers of an address space.
func (l *Layout) IndexType(space types.AddrSpace) *types.IntType {
	return IntType(l.pointer(space).index)
}

// Bits returns the number of bits that a value of the type holds.
func (l *Layout) Bits(t Type) uint64 {
	switch t := t.(type) {
	case *types.IntType:
		return t.BitSize
	case *types.FloatType:
		return FloatBits(t)
	case *types.PointerType:
		return l.pointer(t.AddrSpace).bits
	case *types.ArrayType:
		return 8 * t.Len * l.Size(t.ElemType)
	case *types.VectorType:
		return t.Len * l.Bits(t.ElemType)
	case *types.StructType:
		size := l.Offset(t, len(t.Fields))
		return 8 * alignTo(size, l.fieldsAlign(t))
	case *TargetExtType:
		return l.Bits(t.laidOutAs())
	}
	return 0
}

// laidOutAs returns a type with the same size; it is void if t has none.
func (t *TargetExtType) laidOutAs() Type {
	switch name := strings.TrimPrefix(t.Text, `target("`); {
	case name == "x86_amx":
		return IntType(8192)
	case strings.HasPrefix(name, "spirv."), strings.HasPrefix(name, "dx."):
		return Ptr
	case strings.HasPrefix(name, `aarch64.svcount"`):
		return VectorOf(16, types.I1, true)
	case strings.HasPrefix(name, `amdgcn.named.barrier"`):
		return VectorOf(4, types.I32, false)
	}
	return types.Void
}

// FloatBits returns the width of a floating-point type.
func FloatBits(t *types.FloatType) uint64 {
	switch t.Kind {
	case types.FloatKindHalf, FloatKindBFloat:
		return 16
	case types.FloatKindFloat:
		return 32
	case types.FloatKindDouble:
		return 64
	case types.FloatKindX86_FP80:
		return 80
	}
	return 128
}

// StoreSize returns the number of bytes that a store of the type writes.
func (l *Layout) StoreSize(t Type) uint64 { return (l.Bits(t) + 7) / 8 }

// Size returns the distance between elements in an array of the type.
func (l *Layout) Size(t Type) uint64 { return alignTo(l.StoreSize(t), l.Align(t)) }

// Offset returns where a field starts; for one past the last, where that ends.
func (l *Layout) Offset(t *types.StructType, field int) uint64 {
	if len(t.Fields) > mostNarrowFields {
		return l.wideLayout(t).offsets[min(field, len(t.Fields))]
	}
	var at uint64
	for i, f := range t.Fields {
		if !t.Packed {
			at = alignTo(at, l.Align(f))
		}
		if i == field {
			break
		}
		at += l.Size(f)
	}
	return at
}

// Align returns the type's ABI alignment.
func (l *Layout) Align(t Type) uint64 { return l.alignment(t).abi }

// PrefAlign returns the type's preferred alignment.
func (l *Layout) PrefAlign(t Type) uint64 { return l.alignment(t).pref }

func (l *Layout) alignment(t Type) alignSpec {
	letter := byte('v')
	switch t := t.(type) {
	case *types.PointerType:
		return l.pointer(t.AddrSpace)
	case *types.ArrayType:
		return l.alignment(t.ElemType)
	case *TargetExtType:
		if t.Text == "x86_amx" {
			return alignSpec{abi: 64, pref: 64}
		}
		return l.alignment(t.laidOutAs())
	case *types.StructType:
		fields, aggregate := l.fieldsAlign(t), l.specs['a'][0]
		if t.Packed {
			aggregate.abi = 1
		}
		return alignSpec{abi: max(fields, aggregate.abi), pref: max(fields, aggregate.pref)}
	case *types.IntType:
		list := l.specs['i']
		i, _ := findSpec(list, t.BitSize)
		return list[min(i, len(list)-1)]
	case *types.FloatType:
		letter = 'f'
	}
	if i, found := findSpec(l.specs[letter], l.Bits(t)); found {
		return l.specs[letter][i]
	}
	natural := uint64(1) << min(bits.Len64(max(l.StoreSize(t), 1)-1), 32)
	return alignSpec{abi: natural, pref: natural}
}

func (l *Layout) fieldsAlign(t *types.StructType) uint64 {
	if len(t.Fields) > mostNarrowFields {
		return l.wideLayout(t).align
	}
	align := uint64(1)
	if !t.Packed {
		for _, f := range t.Fields {
			align = max(align, l.Align(f))
		}
	}
	return align
}

// wideLayout lays a struct out once, and again if it has gained fields since.
func (l *Layout) wideLayout(t *types.StructType) *wideStruct {
	kept, _ := l.wide.Load(t)
	if w, ok := kept.(*wideStruct); ok && len(w.offsets) == len(t.Fields)+1 {
		return w
	}
	w := &wideStruct{offsets: make([]uint64, 0, len(t.Fields)+1), align: 1}
	var at uint64
	for _, f := range t.Fields {
		if !t.Packed {
			align := l.Align(f)
			at, w.align = alignTo(at, align), max(w.align, align)
		}
		w.offsets = append(w.offsets, at)
		at += l.Size(f)
	}
	w.offsets = append(w.offsets, at)
	l.wide.Store(t, w)
	return w
}

func alignTo(n, align uint64) uint64 { return (n + align - 1) / align * align }
