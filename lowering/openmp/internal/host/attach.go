package host

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
)

// addTarget adds the entry of what a pointer points to, where an attach map sets
// the pointer. The data is mapped on its own, and is no member of its descriptor.
func (l *entryList) addTarget(m *located, flags mapinfo.Flags) {
	b := l.b
	size := b.Select(b.ICmp(enum.IPredEQ, m.begin, b.Zero(m.begin.Type()), ""), b.I64(0), m.Size, "")
	l.entries = append(l.entries, mapEntry{m.begin, m.begin, size, flags, m.Name, m.Mapper, m.Use})
}

// splitTargets parts the members that lie in a variable from those that its
// pointers point to, and that an attach map ties to it.
func splitTargets(members []member) (inside, targets []member) {
	for _, m := range members {
		if m.Detached {
			targets = append(targets, m)
		} else {
			inside = append(inside, m)
		}
	}
	return inside, targets
}

// addWithTargets adds the entries of a variable with members, of which some may be mapped apart.
func (l *entryList) addWithTargets(m *located, members []member) {
	inside, targets := splitTargets(members)
	if len(inside) == 0 && m.Partial() {
		l.h.Fail(m.Op, "a partial map of %s needs a member that lies in it", m.Label)
	}
	l.addMembers(m, inside, l.addParent(m, inside))
	for _, target := range targets {
		l.addTarget(target.located, target.Flags&^mapinfo.TargetParam)
	}
}

// addAttachments adds an entry for each attach map. Once all else is mapped, the
// runtime copies the descriptor to the device, with its pointer set to the device's data.
func (l *entryList) addAttachments() {
	if l.directive != "omp.target" && l.directive != "omp.target_data" && l.directive != "omp.target_enter_data" {
		return
	}
	for _, m := range l.maps {
		if m.Holder == nil || m.PrivatePointer() || m.Op.Enclosing("omp.declare_mapper") != nil {
			continue
		}
		flags := mapinfo.Attach | m.Flags&mapinfo.Always
		if m.Op.Attr("map_type").HasWord("attach_always") {
			flags |= mapinfo.Always
		}
		l.addAttachment(m, flags)
	}
}

// addAttachment adds the entry that has the runtime point a descriptor at the device's
// copy of its data.
func (l *entryList) addAttachment(m *located, flags mapinfo.Flags) {
	descriptor, size := l.h.Value(m.Op.Operand("var_ptr")), l.b.I64(int64(l.b.Layout().Size(m.Holder)))
	l.entries = append(l.entries, mapEntry{base: descriptor, begin: m.begin, size: size, flags: flags, name: m.Name})
}

// addPrivatePointer adds the entries of a descriptor that a kernel gets by copy, and of its data.
func (l *entryList) addPrivatePointer(m *located, members []member) {
	l.addAttachment(m, mapinfo.Attach|mapinfo.Private|mapinfo.TargetParam)
	for _, target := range members {
		l.addTarget(target.located, target.Flags)
	}
}
