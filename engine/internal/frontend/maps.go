package frontend

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// offloads reports whether the module is a pass of a build for a device.
func (f *flow) offloads() bool {
	module := f.module.Op
	return len(module.Attr("omp.target_triples").List()) > 0 || module.Attr("omp.is_target_device").Bool()
}

// maps yields the items of a clause that are an omp.map.info. It yields none in a
// build for no device, where a region works on the host's own variables.
func (f *flow) maps(op *mlir.Op, c clause) iter.Seq[item] {
	return func(yield func(item) bool) {
		if !f.offloads() {
			return
		}
		for it := range f.items(op, c) {
			if defName(it.outer) == "omp.map.info" && !yield(it) {
				return
			}
		}
	}
}

// stringMaps holds that the map of a string covers its length.
func (c *checker) stringMaps(construct *mlir.Op) {
	for it := range c.maps(construct, mapped) {
		info := it.outer.Def
		bounds, name := info.Group("bounds"), c.mapName(info)
		kind, byCopy := info.Attr("var_type").Type().Kind, info.Attr("map_capture_type").Str() == "ByCopy"
		if kind == mlir.TypeArray && byCopy && c.any(c.accesses[it.inner], changes) {
			c.warn(defect.StringMapLength, construct, it.outer,
				"flang passes the character %s to the region by value, so the host does not see it change", name)
		}
		if kind != mlir.TypeInt {
			continue
		}
		descriptor := fieldOf(info.Operand("var_ptr_ptr"), dataField)
		switch {
		case descriptor != nil:
			dimensions := rank(info.Operand("var_ptr_ptr").Def.Attr("elem_type").Type())
			if len(bounds) <= dimensions && c.isString(descriptor) {
				c.warn(defect.StringMapLength, construct, it.outer,
					"flang leaves the length out of the map of %s, so a string counts as one character", name)
			}
		case len(bounds) > 0 && byCopy:
			c.warn(defect.StringMapLength, construct, it.outer,
				"flang passes the string %s to the region by value, as if it were one character", name)
		case len(bounds) > 0 && c.stepsOverStrings(bounds[len(bounds)-1]):
			c.warn(defect.StringMapLength, construct, it.outer,
				"flang leaves the length out of the map of %s, so a string counts as one character", name)
		case slices.ContainsFunc(bounds, hasUnknownLength):
			c.warn(defect.StringMapLength, construct, it.outer,
				"flang maps the strings of %s with its mark for an unknown length, 4294967295, as their length", name)
		}
	}
}

func changes(a access) bool { return a.effect&writes != 0 }

// stepsOverStrings reports whether bounds are those of an array of strings, and
// not those of one string: their stride is read from such an array's descriptor.
func (f *flow) stepsOverStrings(bounds *mlir.Value) bool {
	if bounds.Def == nil || defName(bounds.Def.Operand("stride")) != "llvm.load" {
		return false
	}
	descriptor := f.built(f.base(bounds.Def.Operand("stride").Def.Operands[0]))
	return hasCharacterCode(descriptor) && !isConstant(member(descriptor, lengthField), 1)
}

func hasUnknownLength(bounds *mlir.Value) bool {
	return bounds.Def != nil && isConstant(bounds.Def.Operand("extent"), math.MaxUint32)
}

// mapName names the variable of an omp.map.info for a message.
func (f *flow) mapName(info *mlir.Op) string {
	if name := info.Attr("name").Str(); name != "" {
		return quoted(name)
	}
	return f.called(info.Operands[0])
}

// devicePointers holds that use_device_ptr looks up the address that a c_ptr
// holds, and not the address of the c_ptr.
func (c *checker) devicePointers(data *mlir.Op) {
	for it := range c.maps(data, useDevicePtr) {
		info := it.outer.Def
		if !c.any(c.accesses[it.inner], c.needsAddress) {
			continue
		}
		isPointer := strings.HasSuffix(info.Attr("var_type").Type().Name, "__builtin_c_ptr")
		if isPointer && info.Attr("map_capture_type").Str() == "ByRef" {
			c.warn(defect.DevicePtrByReference, data, it.outer,
				"flang has use_device_ptr look up the address of the c_ptr %s, and not the address that it holds",
				c.mapName(info))
		}
	}
}

// needsAddress reports whether an access to a c_ptr does more than ask whether it is null.
func (f *flow) needsAddress(a access) bool {
	return a.op.Name != "llvm.load" || slices.ContainsFunc(f.users[a.op.Results[0].ID], func(user *mlir.Op) bool {
		return user.Name != "llvm.icmp" || !isConstant(user.Operands[1], 0)
	})
}

// deviceCopyprivate finds in the host pass what the device pass will lack: flang
// drops the copy function there as host code, and with it the whole single.
func (c *checker) deviceCopyprivate(single *mlir.Op) {
	if len(single.Group("copyprivate_vars")) == 0 || !c.offloads() {
		return
	}
	scope := nearest(single, "omp.target", "llvm.func")
	if scope == nil {
		return
	}
	declared := scope.Attr("omp.declare_target")
	if scope.Name == "omp.target" || declared != nil && declared.Get("device_type").Str() != "host" {
		c.warn(defect.DeviceSingleDropped, single, nil,
			"flang leaves a single that has copyprivate out of the device's code, body and all")
	}
}
