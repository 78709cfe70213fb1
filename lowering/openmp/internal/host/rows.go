package host

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// mapEntry is one row of the arrays that the runtime reads.
type mapEntry struct {
	// begin is the first byte to map. base is the address that the program knows
	// it by: the start of the variable, or the pointer that leads to it.
	base, begin, size model.Value
	flags             mapinfo.Flags
	name              model.Constant
	mapper            *mlir.Op
	use               mapinfo.DeviceUse
}

// located is a mapping whose addresses have been worked out.
type located struct {
	*mapinfo.Mapping
	base, begin model.Value
}

// entryList turns a construct's mappings into entries. A plain variable gives
// one entry, and a variable with members gives several.
type entryList struct {
	h *Side
	b *model.Builder
	// directive is the name of the op that the entries are for.
	directive string
	byOp      map[*mlir.Op]*located
	maps      []*located
	entries   []mapEntry
}

// listEntries emits the addresses and sizes of the entries for maps at b.
func (h *Side) listEntries(b *model.Builder, directive string, maps []*mapinfo.Mapping) *entryList {
	defer h.Because("to work out the address and the size of a map entry").End()
	l := &entryList{h: h, b: b, directive: directive, byOp: map[*mlir.Op]*located{}}
	for _, m := range maps {
		at := h.locate(b, m)
		l.maps = append(l.maps, at)
		if l.byOp[m.Op] == nil {
			l.byOp[m.Op] = at
		}
	}
	for _, m := range l.maps {
		switch members := l.membersOf(m); {
		case m.PrivatePointer():
			l.addPrivatePointer(m, members)
		case m.Member, m.Holder != nil:
		case len(members) == 0 && m.Detached:
			l.addTarget(m, m.Flags|l.param(m))
		case len(members) == 0:
			l.addWhole(m, m.base)
		case len(members) == 1 && m.Partial():
			l.addWhole(members[0].located, m.base)
		default:
			l.addWithTargets(m, members)
		}
	}
	l.addAttachments()
	return l
}

// locate emits the address of what a mapping covers, or the value that it passes.
func (h *Side) locate(b *model.Builder, m *mapinfo.Mapping) *located {
	at := &located{m, m.Original, m.Original}
	switch capture := m.Op.Attr("map_capture_type").Str(); {
	case m.Declared != nil:
		if pointer := h.Module.Global(h.symbols.PointerName(m.Declared)); pointer != nil &&
			query.CaptureClause(m.Declared) != "enter" {
			at.base = pointer
		}
		if h.maps.Offset(m) && !m.ViaPointer() && !h.Defect(defect.DeclaredSectionFromStart) {
			unit, offset := h.sectionOffset(b, m)
			at.begin = b.GEP(model.InBounds, unit, at.begin, "array_offset", offset...)
		}
	case capture == "ByRef":
		unit, offset := h.sectionOffset(b, m)
		if m.ViaPointer() {
			at.begin = b.Load(model.Ptr, at.begin, "")
		}
		if m.Descriptor != nil {
			at.base = at.begin
		}
		if len(offset) > 0 {
			at.begin = b.GEP(model.InBounds, unit, at.begin, "array_offset", offset...)
		}
	case capture == "ByCopy":
		at.begin = b.Load(m.Type, m.Original, "")
		if !m.ViaPointer() { // the value travels in the bits of a pointer
			slot := emit.CursorAt(b, h.AllocaPoint(b)).Alloca(model.Ptr, ".casted")
			b.Store(at.begin, slot)
			at.begin = b.Load(model.Ptr, slot, "")
		}
		at.base = at.begin
	default:
		h.Fail(m.Op, "capture(%s) of omp.map.info is not lowered, here or in LLVM 22", capture)
	}
	return at
}

// sectionOffset returns the indices of an array section's first element, and the
// type that they index. The bounds list the fastest dimension first.
func (h *Side) sectionOffset(b *model.Builder, m *mapinfo.Mapping) (model.Type, []model.Value) {
	dims := h.maps.BoundsOf(m.Op)
	if len(dims) == 0 {
		return nil, nil
	}
	if _, shaped := m.Type.(*types.ArrayType); shaped {
		indices := []model.Value{b.I64(0)}
		for t := m.Type; len(dims) > 0; t, dims = model.MemberType(t, 0), dims[:len(dims)-1] {
			if _, ok := t.(*types.ArrayType); !ok {
				h.Fail(m.Op, "the map has more bounds than its type has dimensions")
			}
			indices = append(indices, h.maps.Bound(b, dims[len(dims)-1], "lower_bound"))
		}
		return m.Type, indices
	}
	own, length := h.maps.Dims(m)
	if m.InRuns || length != nil && h.maps.Offset(m) && !h.Defect(defect.StringSectionOffset) ||
		extentsMislead(dims) && !h.Defect(defect.SectionOffsetWrong) {
		_, steps := h.maps.Steps(b, m)
		bytes := model.Value(b.I64(0))
		for i, dim := range own {
			bytes = b.Add(bytes, b.Mul(h.maps.Bound(b, dim, "lower_bound"), steps[i], ""), "")
		}
		return types.I8, []model.Value{bytes}
	}
	offset := h.maps.Bound(b, dims[len(dims)-1], "lower_bound")
	for _, dim := range slices.Backward(dims[:len(dims)-1]) {
		offset = b.Add(b.Mul(offset, h.maps.Bound(b, dim, "extent"), ""), h.maps.Bound(b, dim, "lower_bound"), "")
	}
	return m.Type, []model.Value{offset}
}

// extentsMislead reports whether only the strides tell where a section starts.
// For a single subscript, flang gives the extent 1 in place of the array's.
func extentsMislead(dims []*mlir.Op) bool {
	single := func(dim *mlir.Op) bool { return dim.Operand("lower_bound") == dim.Operand("upper_bound") }
	unknown := func(dim *mlir.Op) bool { return dim.Operand("stride") == nil || !dim.Attr("stride_in_bytes").Bool() }
	return slices.ContainsFunc(dims[:len(dims)-1], single) && !slices.ContainsFunc(dims, unknown)
}

// param returns the flag that makes m's entry a kernel's argument, if it is to be one.
func (l *entryList) param(m *located) mapinfo.Flags {
	if l.directive == "omp.target" && m.Declared == nil {
		return mapinfo.TargetParam
	}
	return 0
}

// addWhole adds the one entry of something that is mapped in one piece.
func (l *entryList) addWhole(m *located, base model.Value) {
	flags := m.Flags | l.param(m)
	if m.Attached() {
		flags |= mapinfo.PtrAndObj
	} else if m.ByCopy() {
		flags |= mapinfo.Literal
	}
	l.entries = append(l.entries, mapEntry{base, m.begin, m.Size, flags, m.Name, m.Mapper, m.Use})
}

// addParent adds the entry that allocates a variable with members, from the
// first mapped byte to the last, and those that copy the variable's own bytes.
// It returns the flag that ties other entries to the first.
func (l *entryList) addParent(m *located, members []member) (memberOf mapinfo.Flags) {
	b := l.b
	whole := mapEntry{base: m.base, begin: m.begin, flags: l.param(m), name: m.Name, mapper: m.Mapper, use: m.Use}
	if m.Mapper != nil { // the mapper decides what to copy, by these flags
		whole.flags |= m.Flags & (mapinfo.To | mapinfo.From | mapinfo.Always | mapinfo.Close | mapinfo.Present |
			mapinfo.Hold)
	}
	if m.Partial() {
		span := l.outermost(members, members)
		last := span[len(span)-1]
		whole.begin = span[0].begin
		whole.size = byteDistance(b, emit.Generic(b, whole.begin), emit.Generic(b, l.endOf(m, last.located)))
	} else {
		whole.size = byteDistance(b, emit.Generic(b, m.begin), emit.Generic(b, past(b, m.Type, m.begin)))
	}
	l.entries = append(l.entries, whole)
	memberOf = mapinfo.Flags(len(l.entries)) << mapinfo.MemberOfBits
	if m.Partial() {
		return memberOf
	}

	own := mapEntry{base: m.base, begin: m.begin, size: m.Size, flags: m.Flags | memberOf, name: m.Name,
		mapper: m.Mapper, use: m.Use}
	if l.directive == "omp.target_update" || m.Flags&mapinfo.Close != 0 {
		l.entries = append(l.entries, own)
		return memberOf
	}
	// Copy only the gaps between the members, so that a pointer that is attached
	// on the device keeps its device value.
	own.begin = emit.Generic(b, m.begin)
	end := emit.Generic(b, past(b, m.Type, m.begin))
	for _, hole := range l.outermost(members, llvmHoles(members)) {
		if l.leavesRest(m, hole.located) && !l.h.Defect(defect.MemberRestNotCopied) {
			continue
		}
		own.size, own.use = byteDistance(b, own.begin, hole.Original), hole.Use
		l.entries = append(l.entries, own)
		if hole.Attached() {
			own.begin = past(b, model.Ptr, hole.base)
		} else {
			own.begin = past(b, hole.Type, hole.base)
		}
	}
	own.size, own.use = byteDistance(b, own.begin, end), m.Use
	l.entries = append(l.entries, own)
	return memberOf
}

// leavesRest reports whether a member's own entry covers only a section of it, so that
// copying the rest falls to the entries of the whole variable.
func (l *entryList) leavesRest(whole, member *located) bool {
	if member.Attached() || whole.Flags&(mapinfo.To|mapinfo.From) == 0 || len(l.h.maps.BoundsOf(member.Op)) == 0 {
		return false
	}
	size, known := model.IntValue(member.Size)
	_, shaped := member.Type.(*types.ArrayType)
	return shaped && (!known || uint64(size) < l.b.Layout().Size(member.Type))
}

// endOf emits the address that follows the mapped part of a variable's last member.
// LLVM goes the length of the map's type from where its section starts.
func (l *entryList) endOf(parent, last *located) model.Value {
	h := l.h
	_, shaped := last.Type.(*types.ArrayType)
	measured := false
	switch {
	case last.ViaPointer() || l.directive == "omp.target_update":
	case !shaped && len(h.maps.BoundsOf(last.Op)) > 0: // the type of an array of strings is one character
		measured = !h.Defect(defect.MemberSectionOverruns)
	case h.maps.Offset(last.Mapping):
		measured = !h.DefectWhen(defect.MemberSectionOverruns, overrunShows(h.Op(), parent.Op))
	}
	if measured {
		return l.b.GEP(0, types.I8, last.begin, "", last.Size)
	}
	return l.b.GEP(0, last.Type, last.begin, "", l.b.I64(1))
}

// overrunShows returns the condition under which it matters that a construct's map of a
// variable runs past its end, or "" if a data region around the construct has mapped it.
func overrunShows(op, info *mlir.Op) string {
	same := func(v *mlir.Value) bool { return v.Def != nil && v.Def.Operand("var_ptr") == info.Operand("var_ptr") }
	for region := op.Enclosing("omp.target_data"); region != nil; region = region.Enclosing("omp.target_data") {
		if slices.ContainsFunc(region.Group("map_vars"), same) {
			return ""
		}
	}
	return "the variable, or what follows it in memory, is on the device already"
}

// addMembers adds an entry for each member, and for a pointer two: one for the
// pointer itself and one for its target, which may be absent.
func (l *entryList) addMembers(parent *located, members []member, memberOf mapinfo.Flags) {
	b := l.b
	// The pointer in a declare target variable is attached already when a data region or an update meets it.
	settled := parent.Declared != nil && query.CaptureClause(parent.Declared) != "link" &&
		(l.directive == "omp.target_update" || l.directive == "omp.target_data")
	for _, m := range members {
		entry := mapEntry{parent.base, m.begin, m.Size, (mapinfo.FlagsOf(m.Op)|m.Flags&(mapinfo.To|mapinfo.From))&^
			mapinfo.TargetParam | memberOf, m.Name, m.Mapper, m.Use}
		if m.Attached() {
			pointerSize := b.I64(int64(b.Layout().Size(model.Ptr)))
			l.entries = append(l.entries, mapEntry{base: parent.base, begin: m.base, size: pointerSize,
				flags: entry.flags, name: m.Name})
			entry.base = m.base
			if !settled {
				entry.flags |= mapinfo.PtrAndObj
			}
			entry.size = b.Select(b.ICmp(enum.IPredEQ, m.begin, b.Zero(m.begin.Type()), ""), b.I64(0), m.Size, "")
		}
		l.entries = append(l.entries, entry)
	}
}

// past emits the address that follows the t at addr.
func past(b *model.Builder, t model.Type, addr model.Value) model.Value {
	return b.GEP(0, t, addr, "", b.I32(1))
}

// byteDistance emits the number of bytes from one address up to another.
func byteDistance(b *model.Builder, from, to model.Value) model.Value {
	high := b.Cast(model.OpPtrToInt, to, types.I64, "")
	low := b.Cast(model.OpPtrToInt, from, types.I64, "")
	// The size of a byte, in the target-independent form that LLVM leaves unfolded.
	next := &model.Expr{Op: model.OpGEP, Typ: model.Ptr, Elem: types.I8,
		Operands: []model.Constant{b.Zero(model.Ptr), b.I32(1)}}
	byteSize := &model.Expr{Op: model.OpPtrToInt, Typ: types.I64, Operands: []model.Constant{next}}
	return b.Binary(model.OpSDiv, model.Exact, b.Sub(high, low, ""), byteSize, "")
}
