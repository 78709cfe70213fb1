package host

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/constants"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/model"
)

// mapArrays are the parallel arrays that hand a construct's entries to the
// runtime. With no entries, all are nil.
type mapArrays struct {
	count                         int
	bases, begins, sizes, mappers model.Value
	flags, flagsForEnd, names     model.Value
	// hasMapper means that some entry has a user-defined mapper.
	hasMapper bool
	// returned lists where the runtime leaves the device addresses that were asked for.
	returned []returnedAddress
}

// returnedAddress is an element of the array of bases, which the runtime
// overwrites with the device's address.
type returnedAddress struct {
	base, element model.Value
	// copy is the region's own copy of a use_device_ptr pointer, or nil.
	copy model.Value
}

// emitArrays allocates the arrays at allocas and fills them at the runtime cursor.
func (h *Side) emitArrays(rt *model.Builder, l *entryList, allocas model.Point) *mapArrays {
	defer h.Because("to list the map entries in the arrays that the runtime takes").End()
	a := &mapArrays{count: len(l.entries)}
	if a.count == 0 {
		return a
	}
	code := *rt
	pointers := model.ArrayOf(uint64(a.count), model.Ptr)
	emit.MoveTo(rt, allocas)
	a.bases, a.begins = rt.Alloca(pointers, ".offload_baseptrs"), rt.Alloca(pointers, ".offload_ptrs")
	a.mappers = rt.Alloca(pointers, ".offload_mappers")
	a.sizes = h.emitSizes(rt, l.entries, code)
	h.emitFlagsAndNames(a, l.entries)

	align := rt.Layout().PrefAlign(model.Ptr)
	store := func(v, array model.Value, t model.Type, index model.Type, i int) model.Value {
		element := rt.GEP(model.InBounds, t, array, "", rt.Int(index, 0), rt.Int(index, int64(i)))
		rt.Emit(model.OpStore, types.Void, model.Props{Align: align}, "", v, element)
		return element
	}
	for i, e := range l.entries {
		element := store(e.base, a.bases, pointers, types.I32, i)
		if e.use != mapinfo.NoDeviceUse && l.directive == "omp.target_data" {
			r := returnedAddress{base: e.base, element: element}
			if e.use == mapinfo.DevicePointer {
				code = *rt
				emit.MoveTo(rt, allocas)
				r.copy = rt.Alloca(model.Ptr, "")
				h.resume(rt, code, rt.Loc)
			}
			a.noteReturned(r)
		}
		store(e.begin, a.begins, pointers, types.I32, i)
		if _, known := model.IntValue(e.size); !known {
			store(e.size, a.sizes, model.ArrayOf(uint64(a.count), types.I64), types.I32, i)
		}
		var mapper model.Value = rt.Zero(model.Ptr)
		if e.mapper != nil {
			mapper, a.hasMapper = emit.GenericConstant(h.mapperFunc(rt, e.mapper, l.directive)), true
		}
		store(mapper, a.mappers, pointers, rt.Layout().IndexType(0), i)
	}
	return a
}

// resume brings the runtime cursor back to a place that it left. LLVM does not
// bring the location back with it, and goes on under stray.
func (h *Side) resume(rt *model.Builder, place model.Builder, stray *model.MDNode) {
	emit.Put(rt, place.Point, place.Loc)
	if stray != place.Loc && h.Defect(defect.MapCodeWrongLine) {
		rt.Loc = stray
	}
}

// resumeAfterLast is resume where LLVM takes the location of the block's last
// instruction, if it has one.
func (h *Side) resumeAfterLast(rt *model.Builder, place model.Builder) {
	last := place.Block.Last()
	for last != nil && last.Op().IsDebugRecord() {
		last = last.Prev()
	}
	if last == nil {
		h.resume(rt, place, rt.Loc)
	} else {
		h.resume(rt, place, last.Loc())
	}
}

// emitSizes makes the array of sizes: a constant if all are known, and otherwise
// an alloca at the runtime cursor, which starts with those that are. It moves
// the cursor to code.
func (h *Side) emitSizes(rt *model.Builder, entries []mapEntry, code model.Builder) model.Value {
	t := model.ArrayOf(uint64(len(entries)), types.I64)
	sizes, known := make([]model.Constant, len(entries)), 0
	for i, e := range entries {
		n, ok := model.IntValue(e.size)
		sizes[i] = rt.I64(n)
		if ok {
			known++
		}
	}
	if known == 0 {
		array := rt.Alloca(t, ".offload_sizes")
		h.resumeAfterLast(rt, code)
		return array
	}
	constant := h.PrivateConstant(".offload_sizes", rt.Aggregate(t, sizes...), 0)
	if known == len(entries) {
		h.resumeAfterLast(rt, code)
		return constant
	}
	layout := rt.Layout()
	array := rt.Alloca(t, ".offload_sizes")
	array.SetAlign(layout.Align(types.I64))
	h.resumeAfterLast(rt, code)
	h.Memcpy(rt, array, constant, rt.Int(layout.IndexType(0), int64(layout.Size(t))), layout.PrefAlign(array.Type()),
		layout.Align(types.I64))
	return array
}

// emitFlagsAndNames makes the two arrays that are always constant. Data must be
// present where a region begins and need not be where it ends, so the end gets
// flags of its own if any entry has that modifier.
func (h *Side) emitFlagsAndNames(a *mapArrays, entries []mapEntry) {
	m := h.Module
	flagsWithout := func(dropped mapinfo.Flags) model.Value {
		flags := make([]model.Constant, len(entries))
		for i, e := range entries {
			flags[i] = m.I64(int64(e.flags &^ dropped))
		}
		return h.PrivateConstant(".offload_maptypes",
			m.Aggregate(model.ArrayOf(uint64(len(flags)), types.I64), flags...), 0)
	}
	a.flags = flagsWithout(0)

	names := make([]model.Constant, len(entries))
	for i, e := range entries {
		names[i] = emit.GenericConstant(e.name)
	}
	list := m.Aggregate(model.ArrayOf(uint64(len(names)), model.Ptr), names...)
	a.names = m.NewGlobal(model.Variable, ".offload_mapnames", list.Type(), m.Layout().GlobalsSpace, list,
		model.SymbolProps{Linkage: enum.LinkagePrivate, Constant: true})

	a.flagsForEnd = a.flags
	if slices.ContainsFunc(entries, func(e mapEntry) bool { return e.flags&mapinfo.Present != 0 }) {
		a.flagsForEnd = flagsWithout(mapinfo.Present)
	}
}

// noteReturned adds r, in place of an earlier one with the same base.
func (a *mapArrays) noteReturned(r returnedAddress) {
	if old := a.returnedFor(r.base); old != nil {
		*old = r
	} else {
		a.returned = append(a.returned, r)
	}
}

// returnedFor returns where the runtime leaves the device's address for a base pointer, or
// nil.
func (a *mapArrays) returnedFor(base model.Value) *returnedAddress {
	for i := range a.returned {
		if constants.Same(a.returned[i].base, base) {
			return &a.returned[i]
		}
	}
	return nil
}

// arrayArgs are the arrays as a runtime call takes them. One that is not needed is null.
type arrayArgs struct{ bases, begins, sizes, flags, names, mappers model.Value }

// args emits the addresses of the arrays at b, with one of the two arrays of flags.
func (a *mapArrays) args(b *model.Builder, flags model.Value) arrayArgs {
	null := b.Zero(model.Ptr)
	if a.count == 0 {
		return arrayArgs{null, null, null, null, null, null}
	}
	first := func(array model.Value, element model.Type) model.Value {
		return emit.Generic(b, b.GEP(model.InBounds, model.ArrayOf(uint64(a.count), element), array, "", b.I32(0),
			b.I32(0)))
	}
	args := arrayArgs{first(a.bases, model.Ptr), first(a.begins, model.Ptr), first(a.sizes, types.I64),
		first(flags, types.I64), first(a.names, model.Ptr), null}
	if a.hasMapper {
		args.mappers = emit.Generic(b, a.mappers)
	}
	return args
}

// inOrder returns the arrays in the order that the runtime takes them.
func (a arrayArgs) inOrder() []model.Value {
	return []model.Value{a.bases, a.begins, a.sizes, a.flags, a.names, a.mappers}
}
