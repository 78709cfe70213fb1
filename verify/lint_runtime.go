package verify

import (
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/source"
)

// signature checks a call's arguments against the table, and reports whether
// they can be taken for what their names say.
func (l *linter) signature(call omprt.Call) bool {
	in := call.Instr
	if in.CalledFunc().Entry() != nil {
		return false // the module has a function of its own by that name
	}
	if call.Reshaped() {
		return true
	}
	want := call.Signature(l.m)
	// A later release has a runtime of its own, which may take other parameters.
	severity := weigh(!fromInput(in) && !l.later)
	if n := in.NumArgs(); n < len(want.Params) || n > len(want.Params) && !want.Variadic {
		l.add(severity, RuntimeSignature, in, "%s is given %d arguments, but the runtime takes %d", in.Callee(), n,
			len(want.Params))
		return false
	}
	for i, t := range want.Params {
		if arg := in.Operand(i); arg == nil {
			return false
		} else if arg.Type() != t {
			f := l.add(severity, RuntimeSignature, in, "the runtime takes %s of %s as %s, but %s is %s",
				call.Params[i].Name, in.Callee(), t, arg, arg.Type())
			if strings.HasPrefix(string(call.Name), "__atomic_") && model.IsPointer(arg.Type()) {
				f.Defect = defect.AtomicPrivatePointer
			}
			return false
		}
	}
	return !fromInput(in)
}

// contract checks what a call tells the runtime against what the module holds.
func (l *linter) contract(call omprt.Call) {
	if strings.HasPrefix(string(call.Name), "__atomic_") {
		l.atomicSize(call)
		l.atomicOrders(call)
		return
	}
	for _, param := range call.Params {
		arg := call.Arg(param.Name)
		if n, ok := model.IntValue(arg); ok {
			if _, known := param.Meaning(n); !known {
				l.warnf(RuntimeArgument, call.Instr, "%s is given %s %d, which the runtime does not know",
					call.Instr.Callee(), param.Name, n)
			}
		} else if fn, ok := arg.(*model.Func); ok {
			l.callback(call, param.Name, fn)
		}
	}
	l.mapArrays(call)
	l.listLength(call, "ndeps", "dep_list", l.DependSize())
	l.listLength(call, "num_vars", "reduce_data", int64(l.m.Layout().Size(model.Ptr)))
	l.forkArguments(call)
	l.taskSize(call)
	l.taskloopStep(call)
}

// atomicSize compares the size with each temporary that a value passes through.
func (l *linter) atomicSize(call omprt.Call) {
	size, ok := model.IntValue(call.Arg("size"))
	layout := l.m.Layout()
	for _, name := range [...]string{"result", "expected", "value"} {
		at := l.Locate(call.Arg(name))
		if extent, known := l.Extent(at); ok && known && at.Alloca() != nil && at.Offset == 0 {
			if t := at.Alloca().Props().Elem; size != extent && size != int64(layout.StoreSize(t)) {
				l.warnf(AtomicCallSize, call.Instr, "%s is given size %d, but the value in %s is a %s of %d bytes",
					call.Instr.Callee(), size, at.Base, t, extent).Defect = defect.AtomicLibcallSize
				return
			}
		}
	}
}

// C's memory orders.
const (
	relaxed = iota
	consume
	acquire
	release
	acquireRelease
)

func (l *linter) atomicOrders(call omprt.Call) {
	for _, name := range [...]string{"order", "failure_order"} {
		n, ok := model.IntValue(call.Arg(name))
		loads, stores := name == "failure_order" || call.Name == "__atomic_load", call.Name == "__atomic_store"
		var f *Finding
		switch order := omprt.MemoryOrder(n); {
		case !ok:
			continue
		case order == "":
			f = l.warnf(AtomicCallOrder, call.Instr,
				"%s is given %s %d, but C's memory orders run from 0 (relaxed) to 5 (seq_cst)",
				call.Instr.Callee(), name, n)
		case loads && (n == release || n == acquireRelease),
			stores && (n == consume || n == acquire || n == acquireRelease):
			f = l.warnf(AtomicCallOrder, call.Instr, "%s is given %s %d, which is %s in C and is not allowed there",
				call.Instr.Callee(), name, n, order)
		case name == "failure_order" && n == acquire && l.startsRelaxed(call):
			f = l.add(source.Note, AtomicCallOrder, call.Instr,
				"%s is given %s 2 after a relaxed load: that is LLVM's number for relaxed, but acquire in C",
				call.Instr.Callee(), name)
		default:
			continue
		}
		f.Defect = defect.AtomicLibcallOrder
		return
	}
}

// startsRelaxed reports whether a compare-and-exchange loop gets its first value from a relaxed load.
func (l *linter) startsRelaxed(exchange omprt.Call) bool {
	expected, ok := exchange.Arg("expected").(*model.Instr)
	if !ok {
		return false
	}
	for _, user := range expected.Users() {
		if load, ok := l.Call(user); ok && load.Name == "__atomic_load" {
			order, fixed := model.IntValue(load.Arg("order"))
			return fixed && order == relaxed
		}
	}
	return false
}

// callback checks a function that the runtime will call. It may leave out last
// parameters that it has no use for.
func (l *linter) callback(call omprt.Call, role string, fn *model.Func) {
	passed, known := call.Passes(role)
	if !known {
		return
	}
	params := fn.Params()
	if len(params) > len(passed) {
		l.warnf(CallbackSignature, call.Instr, "%s takes %d parameters, but %s passes its %s only %d", fn, len(params),
			call.Instr.Callee(), role, len(passed))
		return
	}
	for i, p := range params {
		// A capture by value travels in the bits of a pointer.
		byValue := role == "region" && i >= 2 && model.IntBits(p.Type()) == l.m.Layout().Bits(model.Ptr)
		// outlinedParams reports those
		if p.Type() != passed[i] && !byValue && (!omprt.IsOutlined(fn) || model.AddrSpaceOf(p.Type()) == 0) {
			l.warnf(CallbackSignature, call.Instr, "parameter %d of %s is %s, but %s passes %s", i+1, fn, p.Type(),
				call.Instr.Callee(), passed[i])
		}
	}
}

// outlinedParams checks the address spaces of an outlined function's parameters.
// On a device the call may be direct, but the function keeps the runtime's form.
func (l *linter) outlinedParams() {
	if !omprt.IsOutlined(l.fn) {
		return
	}
	for _, p := range l.fn.Params() {
		if model.IsPointer(p.Type()) && p.Type() != model.Ptr {
			f := l.warnf(CallbackSignature, l.fn,
				"the outlined region %s takes %s as %s, but the runtime's convention is a generic pointer",
				l.fn, p, p.Type())
			f.Defect = defect.TeamsPrivatePointers
			if launch := l.Launch(l.fn); launch != nil && launch.CalledFunc() == l.fn {
				f.Impact = defect.Debug // the caller passes what it takes
			}
			return
		}
	}
}

func (l *linter) mapArrays(call omprt.Call) {
	count, arrays := l.MapArrays(call)
	for _, array := range arrays {
		size, known := l.Extent(array.Place)
		if known && size != count*array.ElemSize {
			l.warnf(ArrayLength, call.Instr, "%s is told of %d map entries, but its %s array %s holds %d",
				call.Instr.Callee(), count, array.Name, array.Place.Base, size/array.ElemSize)
		} else if known && array.Name == "map_types" {
			l.mapParents(call, array, count)
		}
	}
}

func (l *linter) mapParents(call omprt.Call, array omprt.MapArray, count int64) {
	const placeholder = 0xfffe // a member whose parent a mapper fills in
	for i := range min(count, omprt.MaxEntries) {
		flags, _ := model.IntValue(l.Element(array, i))
		if parent := int64(omprt.MapType(flags).Parent()); parent >= count && parent != placeholder {
			l.warnf(ArrayLength, call.Instr, "map entry %d in %s is a member of entry %d, but there are only %d", i,
				array.Place.Base, parent, count)
		}
	}
}

// listLength checks that the array in one argument has as many elements as another says.
func (l *linter) listLength(call omprt.Call, countName, listName string, elemSize int64) {
	count, fixed := l.Int(call.Arg(countName))
	at := l.Locate(call.Arg(listName))
	if size, known := l.Extent(at); fixed && known && size/elemSize < count {
		l.warnf(ArrayLength, call.Instr, "%s is given %s %d, but its %s %s holds %d", call.Instr.Callee(), countName,
			count, listName, at.Base, size/elemSize)
	}
}

func (l *linter) forkArguments(call omprt.Call) {
	count, fixed := model.IntValue(call.Arg("argc"))
	if passed := int64(call.Instr.NumArgs() - len(call.Params)); fixed && call.Variadic && count != passed {
		l.warnf(ArrayLength, call.Instr, "%s is given argc %d, but %d arguments follow", call.Instr.Callee(), count,
			passed)
	}
	l.listLength(call, "nargs", "args", int64(l.m.Layout().Size(model.Ptr)))
}

// taskSize checks that what is copied into a task fits the room that was asked for.
func (l *linter) taskSize(call omprt.Call) {
	for _, name := range [...]string{"sizeof_task", "sizeof_shareds"} {
		room, fixed := model.IntValue(call.Arg(name))
		if !fixed {
			continue
		}
		_, copies := l.Contents(omprt.TaskPlace(call.Instr, name == "sizeof_shareds"))
		for _, c := range copies {
			if end := c.Offset + c.Size; end > room {
				l.warnf(ArrayLength, call.Instr, "%s is given %s %d, but %d bytes are written there",
					call.Instr.Callee(), name, room, end)
			}
		}
	}
}

func (l *linter) taskloopStep(call omprt.Call) {
	step := call.Arg("step")
	if step == nil || step.Type() != types.I64 {
		return
	}
	if isOp(step, model.OpLoad) {
		step = l.Stored(l.Locate(step.(*model.Instr).Operand(0)))
	}
	if n, fixed := model.IntValue(step); fixed && n <= 0 {
		l.warnf(RuntimeArgument, call.Instr, "%s is given step %d, but the runtime splits only a range that counts up",
			call.Instr.Callee(), n).Defect = defect.TaskloopBounds
	}
}
