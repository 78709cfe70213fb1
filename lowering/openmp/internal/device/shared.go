package device

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// markShared notes that an alloca is to move to shared memory, and has all its users
// take a generic pointer. It stays an alloca until the regions around it are outlined.
func (d *Side) markShared(alloca *model.Instr) {
	defer d.Because("to make a variable ready to move to shared memory").End()
	if alloca.Type() != model.Ptr {
		if !canBeGeneric(alloca) {
			d.Warn(d.Op(), "a variable that other threads use stays on one thread's stack, as it is passed on as a %s",
				model.TypeString(alloca.Type()))
			return
		}
		b := &model.Builder{Module: d.Module, Point: model.After(alloca), Loc: alloca.Loc()}
		users := alloca.Users()
		makeGeneric(alloca, emit.Generic(b, alloca), users)
	}
	d.shared = append(d.shared, alloca)
}

// shareMemory moves the marked allocas to memory that all the threads of a GPU's team can reach.
func (d *Side) shareMemory() {
	defer d.Because("to keep a variable where the team's other threads can reach it").End()
	defer d.WorkOn(d.Op())
	var frames []*frame
	byFunc := map[*model.Func]*frame{}
	for _, alloca := range d.shared {
		d.WorkOn(cmp.Or(alloca.Origin(), d.Source.Op))
		fn := alloca.Func()
		if byFunc[fn] == nil {
			byFunc[fn] = openFrame(fn)
			frames = append(frames, byFunc[fn])
		}
		d.share(alloca, byFunc[fn])
	}
	for _, f := range frames {
		f.close()
	}
	if len(d.shared) > 0 {
		d.Report(fmt.Sprintf("For the team's other threads to reach, %s moved from the stack to shared memory.",
			explain.Counted(len(d.shared), "alloca")))
	}
}

// A frame is where a function takes shared memory and gives it back. That memory
// is a stack, so what is taken last is given back first.
type frame struct {
	// start is a placeholder ahead of the function's own code. In a kernel it follows __kmpc_target_init.
	start *model.Instr
	// ends holds, for each way out, the first of the instructions that end the function.
	ends []*model.Instr
}

// openFrame returns where a function takes its shared memory and where it gives that back.
// For a kernel these are inside __kmpc_target_init and __kmpc_target_deinit.
func openFrame(fn *model.Func) *frame {
	first := fn.Entry()
	var returns, deinits []*model.Instr
	for in := range fn.Instrs() {
		switch {
		case omprt.Callee(in) == "__kmpc_target_init":
			first = in.Block().Successors()[0]
		case omprt.Callee(in) == "__kmpc_target_deinit":
			deinits = append(deinits, in)
		case in.Op() == model.OpRet:
			returns = append(returns, in)
		}
	}
	b := model.Builder{Module: fn.Module(), Point: first.Start()}
	if first != fn.Entry() { // a kernel's workers return without taking any
		return &frame{b.Unreachable(), deinits}
	}
	return &frame{b.Unreachable(), returns}
}

// close drops the placeholder. What a kernel did with the memory ahead of
// __kmpc_target_init, such as storing an argument there, takes its place.
func (f *frame) close() {
	if entry := f.start.Func().Entry(); entry != f.start.Block() {
		for in := range entry.Instrs() {
			for i := range in.NumOperands() {
				if operand, ok := in.Operand(i).(*model.Instr); ok && operand.Block() != entry {
					in.MoveTo(model.Before(f.start))
					break
				}
			}
		}
	}
	f.start.Erase()
}

// atEnds has release emit code at each way out, ahead of what is there already.
func (f *frame) atEnds(b *model.Builder, release func(b *model.Builder)) {
	for i, end := range f.ends {
		previous := end.Prev()
		release(b.At(model.Before(end)))
		f.ends[i] = end.Block().First()
		if previous != nil {
			f.ends[i] = previous.Next()
		}
	}
}

// share replaces one alloca.
func (d *Side) share(alloca *model.Instr, f *frame) {
	b := &model.Builder{Module: d.Module, Point: model.Before(f.start)}
	if alloca.Func().Subprogram() != nil {
		b.Loc = d.ConstructLoc(alloca.Func())
	}
	each := b.I64(int64(d.Module.Layout().Size(alloca.Props().Elem)))
	var memory *model.Instr
	if count, fixed := model.IntValue(alloca.Operand(0)); fixed {
		size := b.Mul(b.I64(count), each, "")
		memory = d.runtime.Call(b, "__kmpc_alloc_shared", size)
		f.atEnds(b, func(b *model.Builder) { d.runtime.Call(b, "__kmpc_free_shared", memory, size) })
	} else {
		memory = d.takeFromHeap(b, f, alloca, each)
	}
	replaceAddress(alloca, memory)
}

// takeFromHeap stands in for an alloca whose size is not known when the function
// starts. It may run many times or never, so a slot holds what there is to free.
func (d *Side) takeFromHeap(b *model.Builder, f *frame, alloca *model.Instr, each model.Value) *model.Instr {
	entry := alloca.Func().Entry()
	d.Module.Place(entry, "it must last as long as the function")
	slot := b.At(entry.Start()).Under(nil).Alloca(model.Ptr, "omp.shared.slot")
	b.Store(b.Zero(model.Ptr), slot)
	release := func(b *model.Builder) {
		b.Call(d.LibraryFunc("free", model.FuncOf(types.Void, model.Ptr)), "", b.Load(model.Ptr, slot, ""))
	}
	f.atEnds(b, release)

	at := b.At(model.Before(alloca))
	release(at)
	size := at.Mul(emit.ResizeUnsigned(at, alloca.Operand(0), types.I64), each, "")
	memory := at.Call(d.LibraryFunc("malloc", model.FuncOf(model.Ptr, types.I64)), "", size)
	at.Store(memory, slot)
	return memory
}

// canBeGeneric reports whether each user of a private address could take a generic one.
func canBeGeneric(address *model.Instr) bool {
	return !slices.ContainsFunc(address.Users(), func(user *model.Instr) bool {
		switch user.Op() {
		case model.OpLoad:
			return false
		case model.OpStore:
			return user.Operand(0) == address
		case model.OpAddrSpaceCast:
			return user.Type() != model.Ptr
		case model.OpGEP:
			return !canBeGeneric(user)
		}
		return !marksLifetime(user)
	})
}

func marksLifetime(in *model.Instr) bool {
	return strings.HasPrefix(string(omprt.Callee(in)), "llvm.lifetime.")
}

// makeGeneric has the users of a private address, but for its casts, take the generic one.
func makeGeneric(private *model.Instr, generic model.Value, users []*model.Instr) {
	for _, user := range users {
		switch user.Op() {
		case model.OpLoad, model.OpStore:
			user.ReplaceOperand(private, generic)
		case model.OpGEP:
			operands := []model.Value{generic}
			for i := 1; i < user.NumOperands(); i++ {
				operands = append(operands, user.Operand(i))
			}
			b := model.Builder{Module: user.Module(), Point: model.Before(user), Loc: user.Loc()}
			gep := b.Emit(model.OpGEP, model.Ptr, user.Props(), "", operands...)
			makeGeneric(user, gep, user.Users())
			replaceAddress(user, gep)
		}
	}
}

// replaceAddress erases an address on the stack and its casts, for a generic one that takes its name.
func replaceAddress(old, generic *model.Instr) {
	for _, user := range old.Users() {
		switch {
		case marksLifetime(user):
			user.Erase()
		case user.Op() == model.OpAddrSpaceCast && user.Type() == model.Ptr:
			replaceAddress(user, generic)
		}
	}
	name := old.Name()
	old.ReplaceAllUses(generic)
	old.Erase()
	if name != "" {
		generic.SetName(name)
	}
}
