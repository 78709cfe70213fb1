package omprt

import (
	"cmp"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/model"
)

// MapEntry is a row of a map table.
type MapEntry struct {
	// Variable is the name that the runtime reports, or else the source's, or "".
	Variable string
	Type     MapType
	// Pointer is the address that is mapped, or the value if it goes by copy.
	// Size is in bytes. Either is nil if it cannot be told.
	Pointer, Size model.Value
	// Param is the entry's position among the kernel's mapped arguments, or -1.
	// On a device they follow the launch environment.
	Param int
}

// MapArray is one of the parallel arrays that describe map entries.
type MapArray struct {
	// Name is that of the runtime's parameter: "base_ptrs", "sizes".
	Name     string
	Place    Place
	ElemSize int64
}

// mapArrayNames is in the order of the parameters, and of the fields of a
// launch's arguments, where they follow a version and the count.
var mapArrayNames = [...]string{"base_ptrs", "ptrs", "sizes", "map_types", "map_names", "mappers"}

// MapArrays returns the number of map entries that a call passes, and the arrays
// that hold them. It returns no arrays if the number is not a constant.
func (t *Tracer) MapArrays(call Call) (count int64, arrays []MapArray) {
	pointer := int64(t.layout.Size(model.Ptr))
	number, arg := call.Arg("arg_num"), func(i int) model.Value { return call.Arg(mapArrayNames[i]) }
	if args := call.Arg("kernel_args"); args != nil {
		const countAt, arraysAt = 4, 8
		at := t.Locate(args)
		number, arg = t.Stored(at.Plus(countAt)), func(i int) model.Value {
			return t.Stored(at.Plus(arraysAt + int64(i)*pointer))
		}
	}
	count, ok := t.Int(number)
	if !ok {
		return 0, nil
	}
	for i, name := range mapArrayNames {
		size := pointer
		if name == "sizes" || name == "map_types" {
			size = int64(t.layout.Size(types.I64))
		}
		arrays = append(arrays, MapArray{name, t.Locate(arg(i)), size})
	}
	return count, arrays
}

// Element returns what an array holds for entry i, or nil.
func (t *Tracer) Element(array MapArray, i int64) model.Value {
	return t.Stored(array.Place.Plus(i * array.ElemSize))
}

// MaxEntries bounds a table whose length is read from the module.
const MaxEntries = 1 << 16

func (t *Tracer) maps(call Call) []MapEntry {
	count, arrays := t.MapArrays(call)
	var entries []MapEntry
	params := 0
	for i := range min(count, MaxEntries) {
		base, pointer, size := t.Element(arrays[0], i), t.Element(arrays[1], i), t.Element(arrays[2], i)
		flags, ok := model.IntValue(t.Element(arrays[3], i))
		if !ok {
			break
		}
		name := cmp.Or(t.site(t.Element(arrays[4], i)).variable(), debuginfo.VariableName(t.Locate(base).Base))
		entry := MapEntry{name, MapType(flags), pointer, size, -1}
		if entry.Type&mapParam != 0 {
			entry.Param = params
			params++
		}
		entries = append(entries, entry)
	}
	return entries
}
