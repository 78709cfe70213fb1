package openmp

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// mapFlags are a map entry's type, as the runtime reads it.
type mapFlags uint64

const (
	mapTo           mapFlags = 0x1
	mapFrom         mapFlags = 0x2
	mapAlways       mapFlags = 0x4
	mapDelete       mapFlags = 0x8
	mapPtrAndObj    mapFlags = 0x10
	mapTargetParam  mapFlags = 0x20
	mapReturnParam  mapFlags = 0x40
	mapPrivate      mapFlags = 0x80
	mapLiteral      mapFlags = 0x100
	mapImplicit     mapFlags = 0x200
	mapClose        mapFlags = 0x400
	mapPresent      mapFlags = 0x1000
	mapHold         mapFlags = 0x2000
	mapAttach       mapFlags = 0x4000
	mapMemberOfBits          = 48 // the bits from here up hold a parent's position, plus 1
)

// mapWords holds the flag for each word of a map clause that has one.
var mapWords = map[string]mapFlags{
	"to": mapTo, "from": mapFrom, "always": mapAlways, "delete": mapDelete, "return_param": mapReturnParam,
	"private": mapPrivate, "literal": mapLiteral, "implicit": mapImplicit, "close": mapClose,
	"present": mapPresent, "ompx_hold": mapHold, "attach": mapAttach,
}

// deviceUse says what a construct wants to know of a variable's device copy.
type deviceUse uint8

const (
	noDeviceUse   deviceUse = iota
	devicePointer           // use_device_ptr or is_device_ptr
	deviceAddress           // use_device_addr or has_device_addr
)

// mapping is one omp.map.info, as an operand of a construct.
type mapping struct {
	op *mlir.Op
	// label is the variable's name in the source, or that of the one that holds it.
	label string
	// original is the address of the variable, or of the pointer that leads to it.
	original model.Value
	// declared is the llvm.mlir.global that original is, if that is declare target.
	declared *mlir.Op
	typ      model.Type
	size     model.Value // in bytes
	flags    mapFlags
	name     model.Constant // the string that the runtime reports it by
	mapper   *mlir.Op       // its omp.declare_mapper, or nil
	use      deviceUse
	// transfers is false for an operand of a clause other than map.
	transfers bool
	// member means that another operand lists this one among its members.
	member bool
}

// byCopy reports whether the value itself is passed, and not its address.
func (m *mapping) byCopy() bool { return m.op.Attr("map_capture_type").Str() == "ByCopy" }

func (m *mapping) varType() *mlir.Type { return m.op.Attr("var_type").Type() }

// partial reports whether only the listed members of the variable are mapped.
func (m *mapping) partial() bool { return m.op.Attr("partial_map").Bool() }

// viaPointer reports whether what is mapped is the target of a pointer.
func (m *mapping) viaPointer() bool { return m.op.Operand("var_ptr_ptr") != nil }

// mappedAddress returns the operand of an omp.map.info that its entry starts from.
func mappedAddress(info *mlir.Op) *mlir.Value {
	if pointer := info.Operand("var_ptr_ptr"); pointer != nil {
		return pointer
	}
	return info.Operand("var_ptr")
}

// mapInfo returns the omp.map.info that makes a value.
func (x *extension) mapInfo(v *mlir.Value) *mlir.Op {
	if v.Def == nil || v.Def.Name != "omp.map.info" {
		x.Fail(x.Op(), "%s needs the result of an omp.map.info for each variable that it maps", x.Op().Name)
	}
	return v.Def
}

// readMaps reads a construct's operands that are maps, and emits their sizes at b.
func (x *extension) readMaps(b *model.Builder, op *mlir.Op) []*mapping {
	var list []*mapping
	for _, m := range x.mappingsIn(op, "map_vars") {
		m.transfers, m.declared = true, x.declaredTarget(mappedAddress(m.op))
		m.size, m.name = x.mappedSize(b, m), x.mapName(m)
		list = append(list, m)
	}
	list = x.readDeviceUses(list, x.mappingsIn(op, "use_device_addr_vars"), deviceAddress)
	list = x.readDeviceUses(list, x.mappingsIn(op, "use_device_ptr_vars"), devicePointer)
	for _, m := range x.mappingsIn(op, "has_device_addr_vars") {
		m.size, m.name, m.use = x.mappedBytes(m.varType()), x.mapName(m), deviceAddress
		if m.op.Attr("map_type").HasWord("is_device_ptr") {
			m.use = devicePointer
		}
		// The address is the device's already, and goes to the kernel as it is.
		// Only a descriptor, which flang marks always, has to be copied.
		if m.flags&mapAlways == 0 {
			if m.mapper = nil; m.use == deviceAddress {
				m.flags = mapLiteral
			}
		}
		list = append(list, m)
	}
	return list
}

// mappingsIn starts a mapping for each operand of a group.
func (x *extension) mappingsIn(op *mlir.Op, group string) []*mapping {
	var list []*mapping
	parents := map[*mlir.Op]*mlir.Op{}
	for _, v := range op.Group(group) {
		info := x.mapInfo(v)
		m := &mapping{op: info, original: x.Value(mappedAddress(info)), typ: x.Type(info.Attr("var_type").Type()), flags: flagsOf(info)}
		if symbol := info.Attr("mapper_id"); symbol != nil {
			m.mapper = x.declaration(info, symbol)
		}
		for _, member := range info.Group("members") {
			parents[x.mapInfo(member)] = info
		}
		list = append(list, m)
	}
	for _, m := range list {
		m.member, m.label = parents[m.op] != nil, m.op.Attr("name").Str()
		if m.label == "" && m.member {
			m.label = parents[m.op].Attr("name").Str()
		}
		if m.label == "" {
			m.label = variableName(m.op.Operand("var_ptr"))
		}
	}
	return list
}

func flagsOf(info *mlir.Op) mapFlags {
	var flags mapFlags
	words := info.Attr("map_type")
	for _, word := range words.List() {
		flags |= mapWords[word.Str()]
	}
	if words.HasWord("is_device_ptr") {
		if flags |= mapTargetParam; len(words.List()) == 1 {
			flags |= mapLiteral
		}
	}
	return flags
}

// readDeviceUses has the runtime return the device address of each variable in
// uses: through the entries that map it, or else through one that copies nothing.
func (x *extension) readDeviceUses(list, uses []*mapping, use deviceUse) []*mapping {
	for _, u := range uses {
		mapped := false
		for _, m := range list {
			if m.transfers && sameValue(m.original, u.original) {
				m.flags, m.use, mapped = m.flags|mapReturnParam, use, true
			}
		}
		if !mapped {
			u.size, u.flags, u.name, u.use, u.mapper = x.Module.I64(0), mapReturnParam, x.mapName(u), use, nil
			list = append(list, u)
		}
	}
	return list
}

// declaredTarget returns the declare target global that v is the address of, or nil.
func (x *extension) declaredTarget(v *mlir.Value) *mlir.Op {
	def := v.Def
	if def != nil && def.Name == "llvm.addrspacecast" {
		def = def.Operands[0].Def
	}
	if def == nil || def.Name != "llvm.mlir.addressof" {
		return nil
	}
	global := x.Source.Symbol(def.Attr("global_name").Str())
	if global == nil || global.Name != "llvm.mlir.global" {
		return nil
	}
	switch captureClause(global) {
	case "", "none":
		return nil
	case "link": // a variable for one device type alone gets no pointer
		if x.Module.Global(x.pointerName(global)) == nil {
			return nil
		}
	}
	return global
}

// mappedSize emits the number of bytes that a map covers.
func (x *extension) mappedSize(b *model.Builder, m *mapping) model.Value {
	dims := x.boundsOf(m.op)
	if len(dims) == 0 {
		return x.mappedBytes(m.varType())
	}
	var count model.Value = b.I64(1)
	for _, dim := range dims {
		count = b.Mul(count, b.Add(b.Sub(x.bound(b, dim, "upper_bound"), x.bound(b, dim, "lower_bound"), ""), b.I64(1), ""), "")
	}
	return b.Mul(count, x.mappedBytes(elementOf(m.varType())), "")
}

// boundsOf returns the omp.map.bounds of each of a map's dimensions.
func (x *extension) boundsOf(info *mlir.Op) []*mlir.Op {
	var dims []*mlir.Op
	for _, v := range info.Group("bounds") {
		if v.Def == nil || v.Def.Name != "omp.map.bounds" {
			x.Fail(info, "the bounds of a map must come from omp.map.bounds")
		}
		dims = append(dims, v.Def)
	}
	return dims
}

// bound returns an operand of an omp.map.bounds as an i64. A dimension that is
// given by its extent alone starts at 0.
func (x *extension) bound(b *model.Builder, dim *mlir.Op, name string) model.Value {
	if v := dim.Operand(name); v != nil {
		return resize(b, x.Value(v), types.I64)
	}
	switch {
	case name == "lower_bound":
		return b.I64(0)
	case name == "upper_bound" && dim.Operand("extent") != nil:
		return b.Sub(b.Add(x.bound(b, dim, "lower_bound"), x.bound(b, dim, "extent"), ""), b.I64(1), "")
	}
	x.Fail(dim, "omp.map.bounds needs its %s here", name)
	return nil
}

// elementOf returns the innermost element type of an array, or else t.
func elementOf(t *mlir.Type) *mlir.Type {
	for t.Kind == mlir.TypeArray {
		t = t.Elem
	}
	return t
}

// mappedBytes returns the size of a mapped type. LLVM takes MLIR's reckoning,
// which leaves out the padding after a scalar.
func (x *extension) mappedBytes(t *mlir.Type) model.Value {
	size := x.Module.Layout().Size(x.Type(t))
	if short := x.SourceBits(t) / 8; short != size && x.Defect(defect.MapSizeUnpadded) {
		size = short
	}
	return x.Module.I64(int64(size))
}
