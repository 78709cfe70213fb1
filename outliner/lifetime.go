package outliner

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

const (
	lifetimeStart = "llvm.lifetime.start"
	lifetimeEnd   = "llvm.lifetime.end"
)

// lifetimes lists the allocas that only the region needs, by the word of their
// lifetime markers, and the markers that must follow them in.
type lifetimes struct {
	sunk      map[model.Value]bool
	sinkOrder []*model.Instr // as they will stand in the new function's first block
	hoisted   []*model.Instr // end markers, which go to the region's last block
}

func markerName(marker string, pointer model.Type) string {
	return marker + ".p" + strconv.Itoa(int(model.AddrSpaceOf(pointer)))
}

func (r *region) findSinkable() lifetimes {
	type span struct{ start, end *model.Instr }
	m := r.parent.Module()
	if m.Func(markerName(lifetimeStart, model.PtrIn(m.Layout().AllocaSpace))) == nil &&
		m.Func(markerName(lifetimeStart, model.Ptr)) == nil {
		return lifetimes{}
	}
	spans := map[*model.Instr]span{}
	var allocas []*model.Instr
	for _, v := range r.inputs(nil, nil) {
		if alloca, ok := v.(*model.Instr); ok && alloca.Op() == model.OpAlloca && alloca.Func() == r.parent {
			if start, end := r.markersOf(alloca); start != nil {
				spans[alloca], allocas = span{start, end}, append(allocas, alloca)
			}
		}
	}
	if len(allocas) > 1 { // bring them into the function's order
		allocas = allocas[:0]
		for in := range r.parent.Instrs() {
			if _, ok := spans[in]; ok {
				if allocas = append(allocas, in); len(allocas) == len(spans) {
					break
				}
			}
		}
	}
	l := lifetimes{sunk: map[model.Value]bool{}}
	var starts []*model.Instr
	for _, alloca := range allocas {
		l.sunk[alloca] = true
		s := spans[alloca]
		if !r.defines(s.start) {
			starts = append(starts, s.start)
		}
		if !r.defines(s.end) {
			l.hoisted = append(l.hoisted, s.end)
		}
	}
	l.sinkOrder = slices.Concat(starts, allocas)
	slices.Reverse(l.sinkOrder)
	return l
}

// markersOf returns an alloca's one pair of markers, if nothing else outside the
// region uses it, its size is fixed, and the pair is in the region or can move there.
func (r *region) markersOf(alloca *model.Instr) (start, end *model.Instr) {
	if _, fixed := model.IntValue(alloca.Operand(0)); !fixed {
		return nil, nil
	}
	for u := range alloca.Uses() {
		switch user := u.User(); {
		case user.Op().IsDebugRecord():
		case calls(user, lifetimeStart) && start == nil:
			start = user
		case calls(user, lifetimeEnd) && end == nil:
			end = user
		case calls(user, lifetimeStart), calls(user, lifetimeEnd), !r.defines(user):
			return nil, nil
		}
	}
	if start == nil || end == nil || !r.defines(end) && len(r.exits) != 1 ||
		(!r.defines(start) || !r.defines(end)) && r.mayBeTouchedOutside() {
		return nil, nil
	}
	return start, end
}

// mayBeTouchedOutside reports whether the rest of the parent could reach memory
// whose address the region let out. It stops at the first sign of that.
func (r *region) mayBeTouchedOutside() bool {
	for b := range r.parent.Blocks() {
		if r.holds(b) {
			continue
		}
		for in := range b.Instrs() {
			switch in.Op() {
			case model.OpLoad, model.OpStore:
				addr := in.Operand(in.NumOperands() - 1)
				if _, global := addr.(model.Constant); !global && !insideAlloca(addr) {
					return true
				}
			case model.OpCall, model.OpInvoke:
				if !calls(in, lifetimeStart) && !calls(in, lifetimeEnd) {
					return true
				}
			case model.OpFence, model.OpCmpXchg, model.OpAtomicRMW, model.OpVAArg, model.OpResume:
				return true
			}
		}
	}
	return false
}

// insideAlloca reports whether addr is a constant, in-bounds offset from an alloca.
func insideAlloca(addr model.Value) bool {
	base, ok := stripped(addr, func(gep *model.Instr, index model.Value) bool {
		_, fixed := model.IntValue(index)
		return fixed && gep.Props().Flags&model.InBounds != 0
	}).(*model.Instr)
	return ok && base.Op() == model.OpAlloca
}

// dropOuterMarkers erases the region's markers on memory that stays in the
// parent, and returns the memory whose lifetime the caller must now start.
func (r *region) dropOuterMarkers(sunk map[model.Value]bool) (started []model.Value) {
	defer r.parent.Module().Because("since the memory stays the caller's").End()
	for in := range r.instrs {
		starts := calls(in, lifetimeStart)
		if !starts && !calls(in, lifetimeEnd) {
			continue
		}
		if memory := in.Operand(in.NumArgs() - 1); !sunk[memory] && !r.defines(memory) {
			if starts && !slices.Contains(started, memory) {
				started = append(started, memory)
			}
			in.Erase()
		}
	}
	return started
}

// hoist moves end markers to the one block through which the region leaves,
// making such a block out of its exit if there are several.
func (r *region) hoist(markers []*model.Instr) {
	defer r.parent.Module().Because("to end a variable's life inside the function that takes it over").End()
	if len(markers) == 0 {
		return
	}
	exit := r.exits[0]
	leaving := slices.Compact(slices.DeleteFunc(exit.Predecessors(), func(b *model.Block) bool { return !r.holds(b) }))
	last := leaving[0]
	if len(leaving) > 1 {
		last = exit
		r.redirect(exit, split(exit.AfterPhis(), ""), false)
		r.add(exit)
		r.findExits()
	}
	for _, marker := range markers {
		marker.MoveTo(last.BeforeTerminator())
	}
}

// emitMarkers emits a lifetime marker for each piece of memory.
func emitMarkers(b *model.Builder, marker string, memory []model.Value) {
	for _, v := range memory {
		name := markerName(marker, v.Type())
		fn := b.Func(name)
		if fn == nil {
			attrs := model.Attrs{Func: model.Keywords("nocallback", "nofree", "nosync", "nounwind", "willreturn").
				With(model.Attr{Name: "memory", Arg: "argmem: readwrite"})}
			attrs = attrs.WithParam(0, model.Attr{Name: "captures", Arg: "none"})
			fn = b.NewFunc(name, model.FuncOf(types.Void, v.Type()), model.SymbolProps{Attrs: attrs})
		}
		b.Call(fn, "", v)
	}
}
