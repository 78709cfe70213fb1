package mapinfo

import (
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// In LLVM 22, the map of a pointer's target also sets the device's pointer. Later
// releases map the target on its own, and add an attach map for the pointer.

// readAttachment fills in what a map of a later release says about attaching.
func (x *Reader) readAttachment(m *Mapping) {
	if !m.ViaPointer() {
		return
	}
	if holder := m.Op.Attr("var_ptr_type"); holder != nil && m.Flags&Attach != 0 {
		m.Holder = x.Type(holder.Type())
		return
	}
	if x.attachesApart == nil {
		x.attachesApart = new(bool)
		for op := range x.Source.Op.Walk() {
			if op.Name == "omp.map.info" && op.Has("var_ptr_type") {
				*x.attachesApart = true
				break
			}
		}
	}
	// libomptarget 22 makes each entry of a mapper a member, so there a target still sets its pointer.
	m.Detached = *x.attachesApart && m.Op.Enclosing("omp.declare_mapper") == nil
}

// PrivatePointer reports whether the map gives a kernel a descriptor of its own,
// which points to the device's copy of the data.
func (m *Mapping) PrivatePointer() bool {
	return m.Holder != nil && m.Op.Attr("map_type").HasWord("target_param")
}

// ReadOne reads the map that an iterator yields, with its members and their attach maps.
func (x *Reader) ReadOne(b *model.Builder, v *mlir.Value) []*Mapping {
	defer x.Because("to work out the size of each map").End()
	values := append([]*mlir.Value{v}, x.Info(v).Group("members")...)
	return x.sized(b, x.mappingsOf(values))
}
