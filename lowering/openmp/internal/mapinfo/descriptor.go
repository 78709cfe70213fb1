package mapinfo

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/constants"
)

// An allocatable, a pointer or an assumed-shape array in a use_device clause is two
// operands: its descriptor, and its data. The region is host code, so it needs a
// descriptor in the host's memory that holds the device's address of the data.

// splitDescriptors takes the descriptors out of a clause's operands. It returns the other
// operands, and for each descriptor a mapping that only asks where its data is on the device.
// maps are the construct's own.
func (x *Reader) splitDescriptors(uses, maps []*Mapping) (others, lookups []*Mapping) {
	taken := map[*Mapping]bool{}
	for _, descriptor := range uses {
		data := dataOf(descriptor, uses)
		if data == nil || x.takesDeviceDescriptor(descriptor, data, maps) {
			continue
		}
		taken[descriptor], taken[data] = true, true
		lookup := &Mapping{
			Op: data.Op, Label: data.Label, Original: data.Original, Type: data.Type, Size: x.Module.I64(0),
			Flags: ReturnParam, Name: x.mapName(data), Use: DeviceAddress, Descriptor: descriptor,
		}
		// If the construct maps a section of the data, only that is there to be found.
		for _, m := range maps {
			if mapped := dataOf(m, maps); mapped != nil && constants.Same(m.Original, descriptor.Original) {
				lookup.Op = mapped.Op
			}
		}
		lookups = append(lookups, lookup)
	}
	return slices.DeleteFunc(uses, func(m *Mapping) bool { return taken[m] }), lookups
}

// dataOf returns the mapping in a list that is a descriptor's data, or nil if m is no descriptor.
func dataOf(m *Mapping, list []*Mapping) *Mapping {
	members, path := m.Op.Group("members"), m.Op.Attr("members_index").At(0).List()
	if len(members) != 1 || m.Partial() || len(path) != 1 || path[0].Int() != 0 {
		return nil
	}
	if i := slices.IndexFunc(list, func(other *Mapping) bool { return other.Op == members[0].Def }); i >= 0 &&
		list[i].ViaPointer() {
		return list[i]
	}
	return nil
}

// takesDeviceDescriptor reports whether to give the region the device's copy of a descriptor, as LLVM does.
func (x *Reader) takesDeviceDescriptor(descriptor, data *Mapping, maps []*Mapping) bool {
	mapped := func(m *Mapping) bool {
		return slices.ContainsFunc(maps, func(other *Mapping) bool {
			return constants.Same(other.Original, m.Original)
		})
	}
	// A global and its first field are one constant, and get one answer. If the construct
	// maps the descriptor without the data, nothing asks for the data's address.
	if constants.Same(descriptor.Original, data.Original) || mapped(descriptor) && !mapped(data) {
		return x.DefectIf(defect.DeviceAddrDescriptor, x.Offloads())
	}
	if !x.Offloads() {
		return x.DefectIf(defect.DeviceAddrDescriptor, false)
	}
	return x.DefectWhen(defect.DeviceAddrDescriptor,
		"the descriptor is not on the device, or the host cannot read the device's memory")
}
