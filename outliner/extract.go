package outliner

import (
	"cmp"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// extraction is a region on its way into fn.
type extraction struct {
	*region
	req             Request
	m               *model.Module
	inputs, outputs []model.Value

	fn *model.Func
	// packed is the type of the struct of arguments, or nil.
	packed *types.StructType
	// passed says how each input and output crosses the call.
	passed map[model.Value]*passing
}

// passing is the position of a value among the struct's fields, or else among the parameters.
type passing struct {
	inStruct bool
	index    int
	// received stands for an input in the new function.
	received model.Value
}

// notInherited lists the attributes that are true of a whole function and need
// not be true of a part of it.
var notInherited = []string{
	"alignstack", "allockind", "allocsize", "builtin", "convergent", "coro_elide_safe",
	"coro_only_destroy_when_complete", "jumptable", "memory", "naked", "nobuiltin",
	"nocreateundeforpoison", "nodivergencesource", "nofpclass", "nomerge", "noreturn", "nosync",
	"presplitcoroutine", "returns_twice", "speculatable", "thunk", "willreturn",
}

func nameOf(v model.Value) string {
	if named, ok := v.(interface{ Name() string }); ok {
		return named.Name()
	}
	return ""
}

// declare makes the new function. It takes the loose inputs, then a pointer for
// each loose output, then the struct. It returns which exit to take, if there is a choice.
func (x *extraction) declare() {
	defer x.m.Because("to hold the region").End()
	var params, fields []model.Type
	var names []string
	stack := model.PtrIn(x.m.Layout().AllocaSpace)
	passings := make([]passing, len(x.inputs)+len(x.outputs))
	x.passed = make(map[model.Value]*passing, len(passings))
	for i, v := range slices.Concat(x.inputs, x.outputs) {
		x.passed[v] = &passings[i]
		if x.req.Aggregate && !slices.Contains(x.req.Exclude, v) {
			passings[i], fields = passing{inStruct: true, index: len(fields)}, append(fields, v.Type())
			continue
		}
		passings[i].index = len(params)
		if i < len(x.inputs) {
			params, names = append(params, v.Type()), append(names, nameOf(v))
		} else {
			params, names = append(params, stack), append(names, nameOf(v)+".out")
		}
	}
	if len(fields) > 0 {
		x.packed = model.StructOf(fields...)
		if x.req.GenericArgs {
			stack = model.Ptr
		}
		params = append(params, stack)
	}
	var result model.Type = types.Void
	if len(x.exits) == 2 {
		result = types.I1
	} else if len(x.exits) > 2 {
		result = types.I16
	}
	sig := model.FuncOf(result, params...)
	if x.parent.Sig().Variadic {
		sig = model.VariadicFuncOf(result, params...)
	}

	inherited := x.parent.Props()
	attrs := inherited.Attrs.Func.Without(notInherited...)
	resumes := func(b *model.Block) bool { return b.Terminator().Op() == model.OpResume }
	if len(x.exits) == 0 && !slices.ContainsFunc(x.blocks, resumes) {
		attrs = attrs.With(model.Attr{Name: "noreturn"})
	}
	name := x.parent.Name() + "." + cmp.Or(x.req.Suffix, x.entry.Name(), "extracted")
	x.fn = x.m.NewFuncIn(model.AddrSpaceOf(x.parent.Type()), name, sig, model.SymbolProps{
		Linkage: enum.LinkageInternal, Personality: inherited.Personality, Attrs: model.Attrs{Func: attrs},
	})
	for i, name := range names {
		x.fn.Params()[i].SetName(name)
	}
}

// fieldAddr emits the address of v's field in the struct at base.
func (x *extraction) fieldAddr(b *model.Builder, base, v model.Value, prefix string) model.Value {
	return b.GEP(0, x.packed, base, prefix+nameOf(v), b.I32(0), b.I32(int64(x.passed[v].index)))
}

// structParam returns the new function's pointer to the struct.
func (x *extraction) structParam() *model.Param { return x.fn.Params()[len(x.fn.Params())-1] }

// emitBody fills the new function. It returns its first block.
func (x *extraction) emitBody(sunk []*model.Instr) (root *model.Block) {
	defer x.m.Because("to make a function of the region").End()
	root = x.fn.NewBlock("newFuncRoot", nil)
	for _, in := range sunk {
		in.MoveTo(root.End())
	}
	b := builderAt(root.End())
	unpacking := x.m.Because("to take a captured value out of the struct of captures")
	for _, v := range x.inputs {
		if how := x.passed[v]; !how.inStruct {
			how.received = x.fn.Params()[how.index]
			continue
		}
		load := b.Load(v.Type(), x.fieldAddr(b, x.structParam(), v, "gep_"), "loadgep_"+nameOf(v))
		if model.IsPointer(v.Type()) {
			load.SetMetadata("align", x.m.Tuple(model.MDValue{Value: x.m.I64(knownAlign(x.m, v))}))
		}
		x.passed[v].received = load
	}
	unpacking.End()
	for _, block := range x.blocks {
		block.MoveTo(x.fn, nil)
	}
	// LLVM rewrites an input's newest use first, which going backwards imitates.
	rewriting := x.m.Because("since the function sees the caller's values only as its captures")
	for _, block := range slices.Backward(x.blocks) {
		for in := block.Last(); in != nil; in = in.Prev() {
			for i := range in.NumOperands() {
				if v := x.receivedFor(in.Operand(i)); v != nil && !in.Op().IsDebugRecord() {
					in.SetOperand(i, v)
				}
			}
		}
	}
	rewriting.End()
	x.emitExits()
	for phi := range x.entry.Phis() {
		for _, from := range phi.Incoming() {
			if !x.holds(from) {
				phi.ReplaceIncoming(from, root)
			}
		}
	}
	b.Under(x.firstLocation()).Br(x.entry)
	for _, v := range x.outputs {
		x.storeOutput(v.(*model.Instr))
	}
	return root
}

// receivedFor returns what stands for an input in the new function, and nil for any other value.
func (x *extraction) receivedFor(v model.Value) model.Value {
	if _, isBlock := v.(*model.Block); isBlock || model.FuncOfValue(v) == x.fn {
		return nil // as most are, and it saves the lookup
	}
	if how := x.passed[v]; how != nil {
		return how.received
	}
	return nil
}

// exitCode returns the result by which the new function asks for exit i.
func (x *extraction) exitCode(i int) model.Constant {
	if len(x.exits) == 2 {
		return x.m.Bool(i == 0)
	}
	return x.m.Int(types.I16, int64(i))
}

// emitExits sends each branch out of the region to a stub that returns.
func (x *extraction) emitExits() {
	defer x.m.Because("to return where the region used to branch out").End()
	stubs := make(map[*model.Block]*model.Block, len(x.exits))
	for i, exit := range x.exits {
		stubs[exit] = x.fn.NewBlock(exit.Name()+".exitStub", nil)
		b := builderAt(stubs[exit].End())
		if len(x.exits) == 1 {
			b.Ret()
		} else {
			b.Ret(x.exitCode(i))
		}
	}
	for _, block := range x.blocks {
		t := block.Terminator()
		for i := range t.NumOperands() {
			if succ, ok := t.Operand(i).(*model.Block); ok && !x.holds(succ) && stubs[succ] != nil {
				t.SetOperand(i, stubs[succ])
			}
		}
	}
}

// firstLocation returns the location that stands for the region as a whole.
func (x *extraction) firstLocation() *model.MDNode {
	if x.parent.Subprogram() != nil {
		for in := range x.instrs {
			if in.Loc() != nil {
				return in.Loc()
			}
		}
	}
	return nil
}

// storeOutput hands a value to the caller as soon as it is defined.
func (x *extraction) storeOutput(out *model.Instr) {
	defer x.m.Because("to hand the caller a value that the region computes").End()
	b := builderAt(pastRecords(model.After(out)))
	switch out.Op() {
	case model.OpInvoke:
		b.Point = out.Successors()[0].AfterPhis()
	case model.OpPhi:
		b.Point = out.Block().AfterPhis()
	}
	if how := x.passed[out]; how.inStruct {
		b.Store(out, x.fieldAddr(b, x.structParam(), out, "gep_"))
	} else {
		b.Store(out, x.fn.Params()[how.index])
	}
}

// emitCall puts the block that calls the new function ahead of following, and
// wires it in where the region was. started is the memory whose lifetime began in the region.
func (x *extraction) emitCall(following *model.Block, loc *model.MDNode, started []model.Value) *model.Instr {
	defer x.m.Because("to call the outlined function where the region was").End()
	repl := x.parent.NewBlock("codeRepl", following)
	b := builderAt(repl.End())
	allocas := cmp.Or(x.req.AllocaBlock, x.parent.Entry())

	var args, slots []model.Value
	for i, v := range slices.Concat(x.inputs, x.outputs) {
		switch {
		case x.passed[v].inStruct:
		case i < len(x.inputs):
			args = append(args, v)
		default:
			slot := builderAt(allocas.AfterPhis()).Alloca(v.Type(), nameOf(v)+".loc")
			args, slots = append(args, slot), append(slots, slot)
		}
	}
	var packed *model.Instr
	if x.packed != nil {
		packing := x.m.Because("to pass the region's captures in one struct, which the caller owns")
		at := builderAt(allocas.AfterPhis())
		packed = at.Alloca(x.packed, "structArg")
		args = append(args, at.PtrCast(packed, x.structParam().Type(), "structArg.ascast"))
		for _, v := range x.inputs {
			if x.passed[v].inStruct {
				b.Store(v, x.fieldAddr(b, packed, v, "gep_"))
			}
		}
		packing.End()
	}
	call := b.Under(loc).Call(x.fn, "targetBlock", args...)
	for _, v := range x.outputs {
		var addr model.Value
		if how := x.passed[v]; how.inStruct {
			addr = x.fieldAddr(b, packed, v, "gep_reload_")
		} else {
			addr = args[how.index]
		}
		reload := b.Load(v.Type(), addr, nameOf(v)+".reload")
		for _, user := range v.(*model.Instr).Users() {
			if user.Func() == x.parent {
				user.ReplaceOperand(v, reload)
			}
		}
	}
	emitMarkers(b.At(model.Before(call)), lifetimeStart, slices.Concat(slots, started))
	emitMarkers(b, lifetimeEnd, slots)
	x.emitDispatch(b, call)

	for _, branch := range x.entry.Users() {
		if branch.Func() == x.parent {
			branch.ReplaceOperand(x.entry, repl)
		}
	}
	for _, exit := range x.exits {
		for phi := range exit.Phis() {
			for _, i := range x.edgesFromInside(phi) {
				phi.ReplaceIncoming(phi.Incoming()[i], repl)
			}
		}
	}
	return call
}

// emitDispatch goes on to the exit that the call names.
func (x *extraction) emitDispatch(b *model.Builder, call *model.Instr) {
	switch last := len(x.exits) - 1; last {
	case -1:
		b.Unreachable()
	case 0:
		b.Br(x.exits[0])
	case 1:
		b.CondBr(call, x.exits[0], x.exits[1])
	default:
		dispatch := b.Switch(call, x.exits[last])
		for i, exit := range x.exits[:last] {
			dispatch.AddCase(x.exitCode(i), exit)
		}
	}
}

// describeInputs keeps the source variables that live in inputs visible in the
// new function: a record in the region follows its value, and one that stays in
// the parent is repeated at the top.
func (x *extraction) describeInputs(root *model.Block) {
	defer x.m.Because("to keep a captured variable visible to the debugger").End()
	top := builderAt(root.BeforeTerminator())
	for _, v := range x.inputs {
		for _, record := range model.RecordsOf(v) {
			if record.Func() == x.fn {
				record.SetOperand(0, x.passed[v].received)
			} else if record.Func() != nil {
				plain := &model.MetadataOperand{Metadata: x.m.Node(model.DIExpression)}
				top.Under(record.Loc()).Emit(record.Op(), types.Void, model.Props{}, "", x.passed[v].received,
					record.Operand(1),
					plain)
			}
		}
	}
}
