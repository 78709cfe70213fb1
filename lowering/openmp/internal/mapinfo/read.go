// Package mapinfo reads map clauses: what each omp.map.info maps, how large it
// is, and with which flags.
//
// Both passes read the maps, since they decide a kernel's parameters. Only the
// host turns them into the runtime's arrays, so none of that is here.
package mapinfo

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/constants"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/symbols"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Reader reads the maps of constructs.
type Reader struct {
	*pass.Pass
	runtime *rtcall.Runtime
	symbols *symbols.Table
	// attachesApart tells, once it is set, whether the input has attach maps.
	attachesApart *bool
}

// New returns the Reader of a pass.
func New(p *pass.Pass, runtime *rtcall.Runtime, table *symbols.Table) *Reader {
	return &Reader{Pass: p, runtime: runtime, symbols: table}
}

// DeviceUse says what a construct wants to know of a variable's device copy.
type DeviceUse uint8

// The uses of a device copy.
const (
	NoDeviceUse   DeviceUse = iota
	DevicePointer           // use_device_ptr or is_device_ptr
	DeviceAddress           // use_device_addr or has_device_addr
)

// Mapping is one omp.map.info, as an operand of a construct.
type Mapping struct {
	Op *mlir.Op
	// Label is the variable's name in the source, or that of the one that holds it.
	Label string
	// Original is the address of the variable, or of the pointer that leads to it.
	Original model.Value
	// Declared is the llvm.mlir.global that Original is, if that is declare target.
	Declared *mlir.Op
	Type     model.Type
	Size     model.Value // in bytes
	Flags    Flags
	Name     model.Constant // the string that the runtime reports it by
	Mapper   *mlir.Op       // its omp.declare_mapper, or nil
	Use      DeviceUse
	// transfers is false for an operand of a clause other than map.
	transfers bool
	// Member means that another operand lists this one among its members.
	Member bool
	// Holder is set in an attach map, which maps nothing: it is the type of the descriptor whose pointer is attached.
	Holder model.Type
	// Detached means that this maps a pointer's target, and leaves the pointer to an attach map.
	Detached bool
	// Descriptor, if not nil, means that the mapping only asks where that one's data is on the device.
	Descriptor *Mapping
	// InRuns means that Size is that of one run of a section's elements.
	InRuns bool
}

// ByCopy reports whether the value itself is passed, and not its address.
func (m *Mapping) ByCopy() bool { return m.Op.Attr("map_capture_type").Str() == "ByCopy" }

func (m *Mapping) varType() *mlir.Type { return m.Op.Attr("var_type").Type() }

// Partial reports whether only the listed members of the variable are mapped.
func (m *Mapping) Partial() bool { return m.Op.Attr("partial_map").Bool() }

// ViaPointer reports whether what is mapped is the target of a pointer.
func (m *Mapping) ViaPointer() bool { return m.Op.Operand("var_ptr_ptr") != nil }

// MappedAddress returns the operand of an omp.map.info that its entry starts from.
func MappedAddress(info *mlir.Op) *mlir.Value {
	if pointer := info.Operand("var_ptr_ptr"); pointer != nil {
		return pointer
	}
	return info.Operand("var_ptr")
}

// Info returns the omp.map.info that makes a value.
func (x *Reader) Info(v *mlir.Value) *mlir.Op {
	if v.Def == nil || v.Def.Name != "omp.map.info" {
		x.Fail(x.Op(), "%s needs the result of an omp.map.info for each variable that it maps", x.Op().Name)
	}
	return v.Def
}

// Read reads a construct's operands that are maps, and emits their sizes at b.
func (x *Reader) Read(b *model.Builder, op *mlir.Op) []*Mapping {
	defer x.Because("to work out the size of each map").End()
	list := x.sized(b, x.mappingsIn(op, "map_vars"))
	if op.Name != "omp.target_update" && !x.Device {
		x.joinDirections(list)
	}
	addresses, described := x.splitDescriptors(x.mappingsIn(op, "use_device_addr_vars"), list)
	pointers, describedPointers := x.splitDescriptors(x.mappingsIn(op, "use_device_ptr_vars"), list)
	list = x.readDeviceUses(x.readDeviceUses(list, addresses, DeviceAddress), pointers, DevicePointer)
	list = append(append(list, described...), describedPointers...)
	for _, m := range x.mappingsIn(op, "has_device_addr_vars") {
		m.Size, m.Name, m.Use = x.mappedBytes(m.varType(), false), x.mapName(m), DeviceAddress
		if m.Op.Attr("map_type").HasWord("is_device_ptr") {
			m.Use = DevicePointer
		}
		// The address is the device's already, and goes to the kernel as it is.
		// Only a descriptor, which flang marks always, has to be copied.
		if m.Flags&Always == 0 {
			m.Mapper = nil
			if m.Use == DeviceAddress {
				m.Flags = Literal
			}
		}
		list = append(list, m)
	}
	return list
}

// joinDirections gives the first map of each item the directions of its later ones. The
// runtime copies in only for the entry that allocates, and back only for the one that
// frees, and both are the first.
func (x *Reader) joinDirections(list []*Mapping) {
	type item struct {
		variable *mlir.Value
		label    string
		data     bool
	}
	if len(list) < 2 {
		return
	}
	firsts := make(map[item]*Mapping, len(list))
	for _, m := range list {
		key := item{m.Op.Operand("var_ptr"), m.Label, m.ViaPointer()}
		first := firsts[key]
		if first == nil {
			firsts[key] = m
			continue
		}
		missing := m.Flags &^ first.Flags & (To | From)
		if missing != 0 && !first.ByCopy() && !x.DefectIf(defect.RepeatedMapNotCopied, x.Offloads()) {
			first.Flags |= missing
		}
	}
}

// sized completes the mappings of a map clause, and emits their sizes at b.
func (x *Reader) sized(b *model.Builder, list []*Mapping) []*Mapping {
	for _, m := range list {
		m.transfers, m.Declared = true, x.declaredTarget(MappedAddress(m.Op))
		m.Size, m.Name = x.mappedSize(b, m), x.mapName(m)
		x.readAttachment(m)
	}
	return list
}

// mappingsIn starts a mapping for each operand of a group.
func (x *Reader) mappingsIn(op *mlir.Op, group string) []*Mapping {
	return x.mappingsOf(op.Group(group))
}

// mappingsOf reads the omp.map.info behind each value. A member with no name takes its
// parent's.
func (x *Reader) mappingsOf(values []*mlir.Value) []*Mapping {
	var list []*Mapping
	parents := map[*mlir.Op]*mlir.Op{}
	for _, v := range values {
		info := x.Info(v)
		m := &Mapping{Op: info, Original: x.Value(MappedAddress(info)), Type: x.Type(info.Attr("var_type").Type()),
			Flags: FlagsOf(info)}
		if symbol := info.Attr("mapper_id"); symbol != nil {
			m.Mapper = x.Declaration(info, symbol)
		}
		for _, member := range info.Group("members") {
			parents[x.Info(member)] = info
		}
		list = append(list, m)
	}
	for _, m := range list {
		m.Member, m.Label = parents[m.Op] != nil, m.Op.Attr("name").Str()
		if m.Label == "" && m.Member {
			m.Label = parents[m.Op].Attr("name").Str()
		}
		if m.Label == "" {
			m.Label = explain.Traced(x.Source, m.Op.Operand("var_ptr"))
		}
	}
	return list
}

// readDeviceUses has the runtime return the device address of each variable in
// uses: through the entries that map it, or else through one that copies nothing.
func (x *Reader) readDeviceUses(list, uses []*Mapping, use DeviceUse) []*Mapping {
	for _, u := range uses {
		mapped := false
		for _, m := range list {
			if m.transfers && constants.Same(m.Original, u.Original) {
				m.Flags, m.Use, mapped = m.Flags|ReturnParam, use, true
			}
		}
		if !mapped {
			u.Size, u.Flags, u.Name, u.Use, u.Mapper = x.Module.I64(0), ReturnParam, x.mapName(u), use, nil
			list = append(list, u)
		}
	}
	return list
}

// declaredTarget returns the declare target global that v is the address of, or nil.
func (x *Reader) declaredTarget(v *mlir.Value) *mlir.Op {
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
	switch query.CaptureClause(global) {
	case "", "none":
		return nil
	case "link": // a variable for one device type alone gets no pointer
		if x.Module.Global(x.symbols.PointerName(global)) == nil {
			return nil
		}
	}
	return global
}

// Attached reports whether the runtime must also set a device pointer to what is mapped.
func (m *Mapping) Attached() bool {
	return m.ViaPointer() && m.Descriptor == nil || m.Declared != nil && query.CaptureClause(m.Declared) == "link"
}
