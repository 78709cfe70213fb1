package omprt

import (
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// Tracer follows values back through outlining: from a function that the runtime
// calls, through the struct of its captures, to the function that launched it.
// It remembers what it learns, so it serves one module at one step, and one goroutine.
type Tracer struct {
	layout   *model.Layout
	infos    map[*model.Func]*Info
	launches map[*model.Func]*model.Instr
	values   map[model.Value]model.Value
	writes   map[block]*writes
}

// NewTracer returns a tracer for a module as it stands.
func NewTracer(m *model.Module) *Tracer {
	return &Tracer{
		layout: m.Layout(), infos: map[*model.Func]*Info{}, launches: map[*model.Func]*model.Instr{},
		values: map[model.Value]model.Value{}, writes: map[block]*writes{},
	}
}

// Call is a call of a runtime function.
type Call struct {
	Instr *model.Instr
	*Info
}

// Call returns an instruction as a runtime call, if it is one.
func (t *Tracer) Call(in *model.Instr) (Call, bool) {
	fn := in.CalledFunc()
	if fn == nil {
		return Call{}, false
	}
	info, known := t.infos[fn]
	if !known {
		info = Lookup(Func(fn.Name()))
		t.infos[fn] = info
	}
	return Call{in, info}, info != nil
}

// Arg returns the argument with that name, or nil if the call has none.
func (c Call) Arg(name string) model.Value {
	if i := c.paramIndex(name); i >= 0 && i < c.Instr.NumArgs() {
		return c.Instr.Operand(i)
	}
	return nil
}

// intArg returns the argument with that name, if it is a constant.
func (c Call) intArg(name string) (n int64, fixed bool) { return model.IntValue(c.Arg(name)) }

// IsOutlined reports whether a function has the name of an outlined region.
func IsOutlined(fn *model.Func) bool { return strings.Contains(fn.Name(), ".omp_par") }

// Launch returns the instruction that starts a region's function: the runtime
// call that is given it, or else a direct call. It is nil for other functions.
func (t *Tracer) Launch(fn *model.Func) *model.Instr {
	launch, known := t.launches[fn]
	if known {
		return launch
	}
	for _, user := range fn.Users() {
		if user.Func() == nil || user.Func() == fn {
			continue
		}
		if call, ok := t.Call(user); ok && call.Body() == fn {
			launch = user
			break
		}
		if user.CalledFunc() == fn && (IsOutlined(fn) || strings.HasPrefix(fn.Name(), KernelPrefix)) {
			launch = user
		}
	}
	t.launches[fn] = launch
	return launch
}

// argument returns what the launch of a function passes for a parameter, or nil.
func (t *Tracer) argument(p *model.Param) model.Value {
	launch, i := t.Launch(p.Func()), p.Index()
	if launch == nil {
		return nil
	}
	// The runtime supplies a team's first two arguments itself.
	const supplied = 2
	switch call, ok := t.Call(launch); {
	case !ok:
	case call.Arg("task_entry") != nil && i == 1:
		return launch
	case call.Arg("body") != nil && i == 1:
		return call.Arg("body_arg")
	case i < supplied:
		return nil
	case call.Arg("region") != nil:
		return t.Stored(t.Locate(call.Arg("args")).Plus(int64(i-supplied) * int64(t.layout.Size(model.Ptr))))
	default:
		i += call.paramIndex("microtask") + 1 - supplied
		if call.Arg("cond") != nil {
			i++
		}
	}
	if i >= launch.NumArgs() {
		return nil
	}
	return launch.Operand(i)
}

// Origin returns the value that v stands for, in the outermost function that has
// it: it looks through parameters of outlined functions, and loads of captures.
func (t *Tracer) Origin(v model.Value) model.Value {
	p, isParam := v.(*model.Param)
	load := as(v, model.OpLoad)
	if !isParam && load == nil {
		return v
	}
	if origin, known := t.values[v]; known {
		return origin
	}
	t.values[v] = v // in case a broken module leads back here
	var outer model.Value
	if isParam {
		outer = t.argument(p)
	} else if t.unpacks(load) {
		outer = t.Stored(t.Locate(load.Operand(0)))
	}
	if outer != nil && outer.Type() == v.Type() {
		t.values[v] = t.Origin(outer)
	}
	return t.values[v]
}

// unpacks reports whether a load reads the captures of its function.
func (t *Tracer) unpacks(load *model.Instr) bool {
	if load.Func() == nil || strings.HasPrefix(load.Func().Name(), KernelPrefix) && !IsOutlined(load.Func()) {
		return false // a kernel's parameters point at the variables themselves
	}
	base := t.strip(load.Operand(0)).Base
	if _, isParam := base.(*model.Param); isParam {
		return t.Launch(load.Func()) != nil
	}
	inner := as(base, model.OpLoad)
	if inner == nil {
		return false
	}
	task, isParam := t.strip(inner.Operand(0)).Base.(*model.Param)
	return isParam && t.isTask(t.Origin(task))
}

// as returns v if it is an instruction with that opcode, or nil.
func as(v model.Value, op model.Opcode) *model.Instr {
	if in, ok := v.(*model.Instr); ok && in.Op() == op {
		return in
	}
	return nil
}

func (t *Tracer) isTask(v model.Value) bool {
	if in := as(v, model.OpCall); in != nil {
		call, ok := t.Call(in)
		return ok && call.Arg("task_entry") != nil
	}
	return false
}

// block is a piece of memory.
type block struct {
	// Base is an alloca, a global, a task, or a pointer that cannot be followed.
	Base model.Value
	// Shareds says that the memory is not the task at Base, but its captures.
	Shareds bool
}

// Place is what a pointer points at.
type Place struct {
	block
	// Offset is in bytes. It means nothing unless Exact is set.
	Offset int64
	Exact  bool
}

// Plus returns the place n bytes further on.
func (p Place) Plus(n int64) Place {
	p.Offset += n
	return p
}

// Alloca returns the alloca that the place is in, or nil.
func (p Place) Alloca() *model.Instr { return as(p.Base, model.OpAlloca) }

// TaskPlace returns the start of the task that a call allocates, or of its captures.
func TaskPlace(task *model.Instr, shareds bool) Place { return Place{block{task, shareds}, 0, true} }

// maxChain bounds a chain of casts and offsets, which in dead code may be a cycle.
const maxChain = 64

// strip looks through pointer casts and offsets, within one function.
func (t *Tracer) strip(v model.Value) Place {
	p := Place{block{Base: v}, 0, true}
	for range maxChain {
		var op model.Opcode
		var elem model.Type
		var operands []model.Value
		switch v := p.Base.(type) {
		case *model.Instr:
			if op, elem = v.Op(), v.Props().Elem; op == model.OpGEP || op.IsCast() {
				for i := range v.NumOperands() {
					operands = append(operands, v.Operand(i))
				}
			}
		case *model.Expr:
			op, elem = v.Op, v.Elem
			for _, c := range v.Operands {
				operands = append(operands, c)
			}
		}
		switch op {
		case model.OpGEP:
			offset, exact := t.offsetOf(elem, operands[1:])
			p.Offset, p.Exact = p.Offset+offset, p.Exact && exact
		case model.OpAddrSpaceCast, model.OpBitCast:
		default:
			return p
		}
		p.Base = operands[0]
	}
	return p
}

// offsetOf returns the offset that a getelementptr's indices add, if it is a constant.
func (t *Tracer) offsetOf(elem model.Type, indices []model.Value) (offset int64, exact bool) {
	for i, index := range indices {
		n, ok := model.IntValue(index)
		outer := elem
		if i > 0 {
			elem = model.MemberType(outer, n)
		}
		if !ok || elem == nil {
			return 0, false
		}
		if s, isStruct := outer.(*types.StructType); isStruct && i > 0 {
			offset += int64(t.layout.Offset(s, int(n)))
		} else if n != 0 {
			offset += n * int64(t.layout.Size(elem))
		}
	}
	return offset, true
}

// Locate returns what a pointer points at, in whichever function that is.
func (t *Tracer) Locate(v model.Value) Place {
	p := t.strip(v)
	for range maxChain {
		if load := as(p.Base, model.OpLoad); load != nil {
			from := t.strip(load.Operand(0))
			if task := t.Origin(from.Base); from.Exact && from.Offset == 0 && t.isTask(task) {
				p.block = block{task, true}
				return p
			}
		}
		origin := t.Origin(p.Base)
		if origin == p.Base {
			break
		}
		outer := t.strip(origin)
		p = Place{outer.block, p.Offset + outer.Offset, p.Exact && outer.Exact}
	}
	return p
}

// writes is what the function that owns a piece of memory puts in it.
type writes struct {
	// at holds the value stored at each offset; nil if there are several.
	at map[int64]model.Value
	// values holds all that is stored, at any offset.
	values []model.Value
	copies []Copy
}

// Copy is a memcpy into a piece of memory.
type Copy struct {
	Call *model.Instr
	// Offset is where it starts in that memory. Size is 0 if it is not a constant.
	Offset, Size int64
}

func (t *Tracer) writesTo(b block) *writes {
	w := t.writes[b]
	if w != nil {
		return w
	}
	w = &writes{at: map[int64]model.Value{}}
	t.writes[b] = w
	note := func(user *model.Instr, pointer model.Value, at Place) {
		switch {
		case user.Op() == model.OpStore && user.Operand(1) == pointer:
			v := user.Operand(0)
			w.values = append(w.values, v)
			if !at.Exact {
				return
			}
			if other, taken := w.at[at.Offset]; taken && other != v {
				v = nil
			}
			w.at[at.Offset] = v
		case strings.HasPrefix(string(Callee(user)), "llvm.memcpy.") && user.NumArgs() > 2 &&
			user.Operand(0) == pointer && at.Exact:
			size, _ := model.IntValue(user.Operand(2))
			w.copies = append(w.copies, Copy{user, at.Offset, size})
		}
	}
	t.eachUse(b.Base, func(user *model.Instr, pointer model.Value, at Place) {
		if !b.Shareds {
			note(user, pointer, at)
		} else if user.Op() == model.OpLoad && at.Exact && at.Offset == 0 {
			t.eachUse(user, note)
		}
	})
	return w
}

// eachUse visits the users of an instruction's result and of the pointers made
// from it, with where in it each pointer is.
func (t *Tracer) eachUse(base model.Value, visit func(user *model.Instr, pointer model.Value, at Place)) {
	root, ok := base.(*model.Instr)
	if !ok {
		return
	}
	seen := map[*model.Instr]bool{root: true}
	for work := []*model.Instr{root}; len(work) > 0; work = work[1:] {
		pointer, at := work[0], t.strip(work[0])
		for _, user := range pointer.Users() {
			switch op := user.Op(); {
			case user.Block() == nil || seen[user]:
			case (op == model.OpGEP || op == model.OpAddrSpaceCast || op == model.OpBitCast) &&
				user.Operand(0) == model.Value(pointer):
				seen[user], work = true, append(work, user)
			default:
				visit(user, pointer, at)
			}
		}
	}
}

// Stored returns the one value that the owner of a place's memory puts there,
// itself or by a copy, or nil.
func (t *Tracer) Stored(p Place) model.Value {
	for range maxChain {
		if !p.Exact {
			break
		}
		if g, ok := p.Base.(*model.Global); ok && g.Props().Constant {
			return t.constantAt(g.Init(), p.Offset)
		}
		w := t.writesTo(p.block)
		if v, ok := w.at[p.Offset]; ok {
			return v
		}
		at := p.Offset
		p = Place{}
		for _, c := range w.copies {
			if c.Offset <= at && at < c.Offset+c.Size {
				p = t.Locate(c.Call.Operand(1)).Plus(at - c.Offset)
			}
		}
	}
	return nil
}

// Contents returns what the owner of a place's memory stores anywhere in it, and
// the copies that it makes into it.
func (t *Tracer) Contents(p Place) ([]model.Value, []Copy) {
	w := t.writesTo(p.block)
	return w.values, w.copies
}

// constantAt returns the scalar at an offset in a constant, or nil.
func (t *Tracer) constantAt(c model.Constant, offset int64) model.Value {
	for c != nil && offset >= 0 {
		var index int64
		switch typ := c.Type().(type) {
		case *types.ArrayType:
			size := max(int64(t.layout.Size(typ.ElemType)), 1)
			if index, offset = offset/size, offset%size; uint64(index) >= typ.Len {
				return nil
			}
		case *types.StructType:
			for int(index)+1 < len(typ.Fields) && int64(t.layout.Offset(typ, int(index)+1)) <= offset {
				index++
			}
			offset -= int64(t.layout.Offset(typ, int(index)))
		default:
			if offset > 0 {
				return nil
			}
			return c
		}
		c = member(c, int(index))
	}
	return nil
}

// member returns a member of a constant aggregate, or nil.
func member(c model.Constant, i int) model.Constant {
	if members := model.ConstantOperands(c); i < len(members) {
		return members[i]
	}
	if _, zeroed := c.(*constant.ZeroInitializer); !zeroed {
		return nil
	}
	switch t := model.MemberType(c.Type(), int64(i)).(type) {
	case nil:
		return nil
	case *types.IntType:
		return constant.NewInt(t, 0)
	default:
		return constant.NewZeroInitializer(t)
	}
}

// Int returns the number that a value is known to be, through outlining.
func (t *Tracer) Int(v model.Value) (n int64, ok bool) {
	return model.IntValue(t.Origin(v))
}

// Extent returns how many bytes there are from a place to the end of its alloca
// or global, if that is known.
func (t *Tracer) Extent(p Place) (size int64, ok bool) {
	if g, isGlobal := p.Base.(*model.Global); isGlobal && g.Init() != nil {
		return int64(t.layout.Size(g.ValueType())) - p.Offset, p.Exact
	}
	if alloca := p.Alloca(); alloca != nil {
		count, fixed := model.IntValue(alloca.Operand(0))
		return count*int64(t.layout.Size(alloca.Props().Elem)) - p.Offset, fixed && p.Exact
	}
	return 0, false
}
