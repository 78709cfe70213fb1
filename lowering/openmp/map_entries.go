package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// mapEntry is one row of the arrays that the runtime reads.
type mapEntry struct {
	// begin is the first byte to map. base is the address that the program knows
	// it by: the start of the variable, or the pointer that leads to it.
	base, begin, size model.Value
	flags             mapFlags
	name              model.Constant
	mapper            *mlir.Op
	use               deviceUse
}

// located is a mapping whose addresses have been worked out.
type located struct {
	*mapping
	base, begin model.Value
}

// entryList turns a construct's mappings into entries. A plain variable gives
// one entry, and a variable with members gives several.
type entryList struct {
	h *hostSide
	b *model.Builder
	// directive is the name of the op that the entries are for.
	directive string
	byOp      map[*mlir.Op]*located
	maps      []*located
	entries   []mapEntry
}

// listEntries emits the addresses and sizes of the entries for maps at b.
func (h *hostSide) listEntries(b *model.Builder, directive string, maps []*mapping) *entryList {
	l := &entryList{h: h, b: b, directive: directive, byOp: map[*mlir.Op]*located{}}
	for _, m := range maps {
		at := h.locate(b, m)
		if l.maps = append(l.maps, at); l.byOp[m.op] == nil {
			l.byOp[m.op] = at
		}
	}
	for _, m := range l.maps {
		switch members := l.membersOf(m); {
		case m.member:
		case len(members) == 0:
			l.addWhole(m, m.base)
		case len(members) == 1 && m.partial():
			l.addWhole(members[0].located, m.base)
		default:
			l.addMembers(m, members, l.addParent(m, members))
		}
	}
	return l
}

// locate emits the address of what a mapping covers, or the value that it passes.
func (h *hostSide) locate(b *model.Builder, m *mapping) *located {
	at := &located{m, m.original, m.original}
	switch capture := m.op.Attr("map_capture_type").Str(); {
	case m.declared != nil:
		if pointer := h.Module.Global(h.pointerName(m.declared)); pointer != nil && captureClause(m.declared) != "enter" {
			at.base = pointer
		}
	case capture == "ByRef":
		unit, offset := h.sectionOffset(b, m)
		if m.viaPointer() {
			at.begin = b.Load(model.Ptr, at.begin, "")
		}
		if len(offset) > 0 {
			at.begin = b.GEP(model.InBounds, unit, at.begin, "array_offset", offset...)
		}
	case capture == "ByCopy":
		at.begin = b.Load(m.typ, m.original, "")
		if !m.viaPointer() { // the value travels in the bits of a pointer
			slot := cursorAt(b, h.AllocaPoint(b)).Alloca(model.Ptr, ".casted")
			b.Store(at.begin, slot)
			at.begin = b.Load(model.Ptr, slot, "")
		}
		at.base = at.begin
	default:
		h.Fail(m.op, "capture(%s) of omp.map.info is not lowered, here or in LLVM 22", capture)
	}
	return at
}

// sectionOffset returns the indices of an array section's first element, and the
// type that they index. The bounds list the fastest dimension first.
func (h *hostSide) sectionOffset(b *model.Builder, m *mapping) (model.Type, []model.Value) {
	dims := h.boundsOf(m.op)
	if len(dims) == 0 {
		return nil, nil
	}
	if _, shaped := m.typ.(*types.ArrayType); shaped {
		indices := []model.Value{b.I64(0)}
		for t := m.typ; len(dims) > 0; t, dims = model.MemberType(t, 0), dims[:len(dims)-1] {
			if _, ok := t.(*types.ArrayType); !ok {
				h.Fail(m.op, "the map has more bounds than its type has dimensions")
			}
			indices = append(indices, h.bound(b, dims[len(dims)-1], "lower_bound"))
		}
		return m.typ, indices
	}
	if extentsMislead(dims) && !h.Defect(defect.SectionOffsetWrong) {
		bytes := model.Value(b.I64(0))
		for _, dim := range dims {
			bytes = b.Add(bytes, b.Mul(h.bound(b, dim, "lower_bound"), h.bound(b, dim, "stride"), ""), "")
		}
		return types.I8, []model.Value{bytes}
	}
	offset := h.bound(b, dims[len(dims)-1], "lower_bound")
	for _, dim := range slices.Backward(dims[:len(dims)-1]) {
		offset = b.Add(b.Mul(offset, h.bound(b, dim, "extent"), ""), h.bound(b, dim, "lower_bound"), "")
	}
	return m.typ, []model.Value{offset}
}

// extentsMislead reports whether only the strides tell where a section starts.
// For a single subscript, flang gives the extent 1 in place of the array's.
func extentsMislead(dims []*mlir.Op) bool {
	single := func(dim *mlir.Op) bool { return dim.Operand("lower_bound") == dim.Operand("upper_bound") }
	unknown := func(dim *mlir.Op) bool { return dim.Operand("stride") == nil || !dim.Attr("stride_in_bytes").Bool() }
	return slices.ContainsFunc(dims[:len(dims)-1], single) && !slices.ContainsFunc(dims, unknown)
}

// attached reports whether the runtime must also set a device pointer to what is mapped.
func (m *mapping) attached() bool {
	return m.viaPointer() || m.declared != nil && captureClause(m.declared) == "link"
}

// param returns the flag that makes m's entry a kernel's argument, if it is to be one.
func (l *entryList) param(m *located) mapFlags {
	if l.directive == "omp.target" && m.declared == nil {
		return mapTargetParam
	}
	return 0
}

// addWhole adds the one entry of something that is mapped in one piece.
func (l *entryList) addWhole(m *located, base model.Value) {
	flags := m.flags | l.param(m)
	if m.attached() {
		flags |= mapPtrAndObj
	} else if m.byCopy() {
		flags |= mapLiteral
	}
	l.entries = append(l.entries, mapEntry{base, m.begin, m.size, flags, m.name, m.mapper, m.use})
}

// addParent adds the entry that allocates a variable with members, from the
// first mapped byte to the last, and those that copy the variable's own bytes.
// It returns the flag that ties other entries to the first.
func (l *entryList) addParent(m *located, members []member) (memberOf mapFlags) {
	b := l.b
	whole := mapEntry{base: m.base, begin: m.begin, flags: l.param(m), name: m.name, mapper: m.mapper, use: m.use}
	if m.mapper != nil { // the mapper decides what to copy, by these flags
		whole.flags |= m.flags & (mapTo | mapFrom | mapAlways | mapClose | mapPresent | mapHold)
	}
	if m.partial() {
		span := l.outermost(members, members)
		last := span[len(span)-1]
		whole.begin = span[0].begin
		whole.size = byteDistance(b, generic(b, whole.begin), generic(b, b.GEP(0, last.typ, last.begin, "", b.I64(1))))
	} else {
		whole.size = byteDistance(b, generic(b, m.begin), generic(b, past(b, m.typ, m.begin)))
	}
	l.entries = append(l.entries, whole)
	memberOf = mapFlags(len(l.entries)) << mapMemberOfBits
	if m.partial() {
		return memberOf
	}

	own := mapEntry{base: m.base, begin: m.begin, size: m.size, flags: m.flags | memberOf, name: m.name, mapper: m.mapper, use: m.use}
	if l.directive == "omp.target_update" || m.flags&mapClose != 0 {
		l.entries = append(l.entries, own)
		return memberOf
	}
	// Copy only the gaps between the members, so that a pointer that is attached
	// on the device keeps its device value.
	own.begin = generic(b, m.begin)
	end := generic(b, past(b, m.typ, m.begin))
	for _, hole := range l.outermost(members, llvmHoles(members)) {
		own.size, own.use = byteDistance(b, own.begin, hole.original), hole.use
		l.entries = append(l.entries, own)
		if hole.attached() {
			own.begin = past(b, model.Ptr, hole.base)
		} else {
			own.begin = past(b, hole.typ, hole.base)
		}
	}
	own.size, own.use = byteDistance(b, own.begin, end), m.use
	l.entries = append(l.entries, own)
	return memberOf
}

// addMembers adds an entry for each member, and for a pointer two: one for the
// pointer itself and one for its target, which may be absent.
func (l *entryList) addMembers(parent *located, members []member, memberOf mapFlags) {
	b := l.b
	// The pointer in a declare target variable is attached already when a data region or an update meets it.
	settled := parent.declared != nil && captureClause(parent.declared) != "link" &&
		(l.directive == "omp.target_update" || l.directive == "omp.target_data")
	for _, m := range members {
		entry := mapEntry{parent.base, m.begin, m.size, flagsOf(m.op)&^mapTargetParam | memberOf, m.name, m.mapper, m.use}
		if m.attached() {
			pointerSize := b.I64(int64(b.Layout().Size(model.Ptr)))
			l.entries = append(l.entries, mapEntry{base: parent.base, begin: m.base, size: pointerSize, flags: entry.flags, name: m.name})
			if entry.base = m.base; !settled {
				entry.flags |= mapPtrAndObj
			}
			entry.size = b.Select(b.ICmp(enum.IPredEQ, m.begin, b.Zero(m.begin.Type()), ""), b.I64(0), m.size, "")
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
	next := &model.Expr{Op: model.OpGEP, Typ: model.Ptr, Elem: types.I8, Operands: []model.Constant{b.Zero(model.Ptr), b.I32(1)}}
	byteSize := &model.Expr{Op: model.OpPtrToInt, Typ: types.I64, Operands: []model.Constant{next}}
	return b.Binary(model.OpSDiv, model.Exact, b.Sub(high, low, ""), byteSize, "")
}
